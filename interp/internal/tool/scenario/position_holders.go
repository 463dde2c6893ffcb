package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func (b *builder) trainCards(extra []diag.Text, sides *def.Node) {
	s, copies := b.State, map[int]int16{}
	for _, name := range extra {
		if card, ok := b.component(component.DomainTrain, name); ok {
			copies[card]++
			s.Trains = append(s.Trains, state.Train{Card: int16(card), Side: int16(card), Copy: copies[card], Owner: component.Depot})
		}
	}
	for _, f := range sides.Entries() {
		if side, ok := b.component(component.DomainTrain, f.Value.AsText()); ok {
			b.train(f.Name()).Side = int16(side)
		}
	}
}

func (b *builder) train(name diag.Text) *state.Train {
	if v, err := b.findRef(value.Train, cmp.Or(name.S, " ")); b.check(name.Pos, err) {
		return &b.State.Trains[value.Index(v)]
	}
	return &state.Train{}
}

// certificate finds a certificate's company, and its place in that charter.
func (b *builder) certificate(name diag.Text) (company, at int, ok bool) {
	company, number, err := b.findCertificate(name.S)
	if !b.check(name.Pos, err) {
		return 0, 0, false
	}
	at = b.charter(company).Find(number)
	if at < 0 {
		b.fail(name.Pos, "there is no certificate %s", name.S)
	}
	return company, at, at >= 0
}

func (b *builder) holders(all *def.Node, closed []diag.Text) {
	for _, f := range all.Entries() { // any holder may have certificates of a later one
		b.company(f.Name(), def.Decode[holding](f.Value))
	}
	for _, name := range closed {
		if entity := b.entity(name); entity < component.FirstPlayer {
			b.fail(name.Pos, "%s cannot close", name.S)
		} else {
			b.close(entity)
		}
	}
	given := map[string]bool{}
	for _, f := range all.Entries() {
		h := def.Decode[holding](f.Value)
		b.hold(f.Name(), h)
		for sort, things := range [][]diag.Text{h.Privates, h.Certificates, h.Trains} {
			for _, thing := range things {
				key := fmt.Sprint(sort, " ", strings.TrimSuffix(thing.S, reserved))
				if given[key] {
					b.fail(thing.Pos, "%s is held twice", thing.S)
				}
				given[key] = true
			}
		}
	}
}

func (b *builder) company(name diag.Text, h holding) {
	if h.Shares == nil && h.Share == 0 && !h.President.Given() {
		return
	}
	company := b.entity(name)
	if !b.Title.Companies.Has(company) {
		b.fail(name.Pos, "only a company has a president or shares of its own")
		return
	}
	c, president := b.charter(company), b.entity(h.President)
	if president != value.None && !b.Title.Players.Has(president) {
		b.fail(h.President.Pos, "a president must be a player")
	}
	c.Share, b.State.Entities[company].Owner = cmp.Or(int16(h.Share), c.Share), int16(president)
	if h.Shares == nil {
		return
	}
	c.Certificates = nil
	for n, size := range h.Shares.Items {
		if percent := size.AsInt(); percent < -100 || percent > 100 {
			b.fail(size.Pos, "a certificate is of at most 100%%")
		} else if percent != 0 {
			c.Certificates = append(c.Certificates, state.Certificate{Holder: component.IPO, Number: uint8(n), Percent: int8(percent)})
		}
	}
	if len(c.Certificates) > component.MaxCertificates || len(h.Shares.Items) > component.CertificateNumbers {
		b.fail(h.Shares.Pos, "a company has at most %d certificates, numbered below %d",
			component.MaxCertificates, component.CertificateNumbers)
	}
}

func (b *builder) close(entity int) {
	b.State.Entities[entity] = state.Entity{Owner: value.None, Closed: true}
	if b.Title.Companies.Has(entity) {
		c := b.charter(entity)
		c.Cell = value.None
		for i := range c.Certificates {
			c.Certificates[i].Holder = value.None
		}
	}
}

const mostCash = 1_000_000_000_000

func (b *builder) hold(name diag.Text, h holding) {
	s, holder := b.State, b.entity(name)
	switch {
	case h.Cash > mostCash || h.Cash < -mostCash:
		b.fail(name.Pos, "the cash of %s is over the limit of %d", name.S, mostCash)
	case holder >= component.FirstPlayer:
		s.Entities[holder].Cash, s.Entities[holder].Overdrawn = h.Cash, h.Cash < 0
		s.Entities[component.Bank].Cash -= h.Cash
	case h.Cash != 0:
		b.fail(name.Pos, "%s takes no `cash`: the bank has whatever the others do not", name.S)
	}
	for _, id := range h.Privates {
		if holder == value.None {
			b.fail(id.Pos, "a private that has left play goes under `closed`")
		} else if private, ok := b.component(component.DomainPrivate, id); ok {
			s.Entities[private].Owner = int16(holder)
		}
	}
	for _, id := range h.Certificates {
		bare, kept := strings.CutSuffix(id.S, reserved)
		if company, at, ok := b.certificate(diag.Text{S: bare, Pos: id.Pos}); ok {
			c := b.charter(company)
			moved := c.Certificates[at]
			moved.Holder, moved.Reserved = int16(holder), kept
			c.Certificates = append(slices.Delete(c.Certificates, at, at+1), moved)
		}
	}
	for i, id := range h.Trains {
		train := b.train(id)
		train.Owner, train.Arrival = int16(holder), s.Clock+int32(i+1)
		if holder == component.Depot {
			train.Arrival = int32(i - len(h.Trains))
		}
	}
	s.Clock += int32(len(h.Trains))
}

func (b *builder) market(markers []diag.Text) {
	for _, marker := range markers {
		id, cellID := cutLast(marker.S, " ")
		company, isCompany := b.component(component.DomainCompany, diag.Text{S: id, Pos: marker.Pos})
		if cell, isCell := b.component(component.DomainCell, diag.Text{S: cellID, Pos: marker.Pos}); isCompany && isCell {
			b.State.Clock++
			b.charter(company).Cell, b.charter(company).Arrival = int16(cell), b.State.Clock
		}
	}
}
