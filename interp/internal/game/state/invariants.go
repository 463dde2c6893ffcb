package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Verify reports every invariant that the state breaks: money, certificates, trains and tiles are
// conserved, nothing closed owns anything, and no city holds more tokens than it has slots.
func (s *State) Verify(t *component.Title) error {
	return errors.Join(s.verifyMoney(t), s.VerifyCertificates(t), s.verifyTrains(t), s.verifyTiles(t), s.verifyTokens(t))
}

func (s *State) isClosed(entity int16) bool { return entity != value.None && s.Entities[entity].Closed }

func (s *State) verifyMoney(t *component.Title) error {
	total := 0
	for i, e := range s.Entities {
		total += e.Cash
		if e.Cash < 0 && i != component.Bank && !e.Overdrawn || e.Cash != 0 && e.Closed {
			return fmt.Errorf("%s has %d in cash", t.Entities[i].ID, e.Cash)
		}
		if !e.Closed && s.isClosed(e.Owner) {
			return fmt.Errorf("%s belongs to %s, which has closed", t.Entities[i].ID, t.Entities[e.Owner].ID)
		}
	}
	if total-s.Printed != t.BankCash {
		return fmt.Errorf("there is %d in the game, which began with %d", total-s.Printed, t.BankCash)
	}
	return nil
}

// VerifyCertificates is the part of Verify that rules can break, by making and retiring certificates.
func (s *State) VerifyCertificates(t *component.Title) error {
	for i := range s.Charters {
		c, id := &s.Charters[i], t.Entities[t.Companies.From+i].ID
		total := 0
		for at, cert := range c.Certificates {
			total += int(cert.Percent)
			if c.Find(int(cert.Number)) != at || s.isClosed(cert.Holder) {
				return fmt.Errorf("%s_%d exists twice, or has a closed holder", id, cert.Number)
			}
		}
		if len(c.Certificates) > 0 && total != 100 {
			return fmt.Errorf("the certificates of %s come to %d%%, not 100%%", id, total)
		}
	}
	return nil
}

func (s *State) verifyTrains(t *component.Title) error {
	copies := make([]int, len(t.Types))
	for _, train := range s.Trains {
		if int(train.Copy) != copies[train.Card] || t.Types[train.Side].Card != int(train.Card) || s.isClosed(train.Owner) {
			return fmt.Errorf("train %s-%d is out of sequence, on a wrong side, or has a closed owner",
				t.Types[train.Card].Name, train.Copy)
		}
		copies[train.Card]++
	}
	for i, kind := range t.Types {
		if kind.Card == i && kind.Copies != component.Unlimited && copies[i] != kind.Copies {
			return fmt.Errorf("there are %d of the %d copies of train %s", copies[i], kind.Copies, kind.Name)
		}
	}
	return nil
}

func (s *State) verifyTiles(t *component.Title) error {
	laid := slices.DeleteFunc(slices.Clone(s.Laid), func(l Laid) bool { return l.Design == value.None })
	slices.SortFunc(laid, func(a, b Laid) int { return cmp.Compare(a.Design, b.Design) })
	var copies []int16
	for d := range t.Designs {
		design := &t.Designs[d]
		copies = append(copies[:0], s.Supply[d].Left...)
		for ; len(laid) > 0 && int(laid[0].Design) == d; laid = laid[1:] {
			copies = append(copies, laid[0].Copy)
		}
		want := int(s.Supply[d].Made)
		if design.Copies != component.Unlimited {
			want = design.Copies
		}
		slices.Sort(copies)
		if len(copies) != want || len(slices.Compact(copies)) != want {
			return fmt.Errorf("the %d copies of tile %s are not each in one place", want, design.Name)
		}
	}
	return nil
}

func (s *State) verifyTokens(t *component.Title) error {
	for _, token := range s.Board.Tokens {
		if token.Hex != value.None && (s.Board.Vacant(token.Place()) < 0 || token.Company == value.None || s.isClosed(token.Company)) {
			return fmt.Errorf("%s has more tokens than slots, or a token of a closed company", t.Grid.Hexes[token.Hex].ID)
		}
	}
	return nil
}
