package codec

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// split takes the number off the end of an id such as 57-2.
func split(id string, separator byte, example string) (name string, number int, err error) {
	at := strings.LastIndexByte(id, separator)
	number, err = strconv.Atoi(id[at+1:])
	if at < 0 || err != nil || number < 0 {
		return "", 0, fmt.Errorf("%q is not an id of the form %s", id, example)
	}
	return id[:at], number, nil
}

// ReadActor finds the entity that makes an action. A `minor` that is no company is a private.
func ReadActor(w *builtin.World, a *record.Action) (int, error) {
	domain := component.DomainEntity
	switch a.EntityType {
	case "player":
		seat := slices.IndexFunc(w.Players, func(p builtin.Player) bool { return p.ID == string(a.Entity) })
		if seat < 0 {
			return 0, UnknownName(fmt.Sprintf("no player has the id %q", a.Entity))
		}
		return component.FirstPlayer + seat, nil
	case "company":
		domain = component.DomainPrivate
	case "corporation", "minor":
	default:
		return 0, fmt.Errorf("entity_type must be player, corporation, minor or company, not %q", a.EntityType)
	}
	v, err := lookup(w.Title, domain, string(a.Entity))
	if err != nil {
		return 0, err
	}
	return value.Index(v), nil
}

func readTile(w *builtin.World, id string) (value.Value, error) {
	name, number, err := split(id, '-', "57-0")
	if err != nil {
		return nil, err
	}
	design, err := lookup(w.Title, component.DomainTile, name)
	if err != nil {
		return nil, err
	}
	if made := int(w.State.Supply[value.Index(design)].Made); number >= made {
		return nil, fmt.Errorf("there is no tile %s: the copies of %s are numbered from 0 to %d", id, name, made-1)
	}
	return component.TileRef(value.Index(design), number), nil
}

// ReadTrain finds a train card by its id.
func ReadTrain(w *builtin.World, id string) (value.Value, error) {
	name, number, err := split(id, '-', "3-0")
	if err != nil {
		return nil, err
	}
	card, err := lookup(w.Title, component.DomainTrain, name)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(w.State.Trains, func(t state.Train) bool { return int(t.Card) == value.Index(card) && int(t.Copy) == number })
	if i < 0 {
		return nil, fmt.Errorf("there is no train %s", id)
	}
	return value.Train.Of(i), nil
}

func readCity(w *builtin.World, a *record.Action) (value.Value, error) {
	if a.City == "" {
		return nil, nil
	}
	tile, number, err := split(string(a.City), '-', "57-0-0")
	if err != nil {
		return nil, err
	}
	board := w.State.Board
	hex := w.AsPrinted(tile)
	if hex < 0 {
		if laid, err := readTile(w, tile); err == nil {
			design, n := component.SplitTile(value.Index(laid))
			hex = slices.Index(w.State.Laid, state.Laid{Design: int16(design), Copy: int16(n)})
		}
	}
	for i := 0; hex < 0 && i < len(w.Title.Hexes); i++ {
		if w.Title.Hexes[i].Printed == tile && w.CityTile(i) == tile {
			hex = i
		}
	}
	if hex < 0 {
		return nil, fmt.Errorf("tile %s is not on the map", tile)
	}
	stop := board.Layout.On(hex).Tile.StopNumbered(number)
	if stop < 0 {
		return nil, fmt.Errorf("tile %s has no stop %d", tile, number)
	}
	return builtin.StopRef(track.Place{Hex: hex, Stop: stop}), nil
}

func writeCity(w *builtin.World, a *record.Action, v value.Value) {
	actor, _ := ReadActor(w, a) // the action is ours, and the slot is only informative
	city := w.Place(v)
	slot := w.SlotFor(actor, city)
	for token := range w.State.Board.TokensOn(city.Hex) {
		if int(token.Company) == actor && token.Place() == city { // the action is about that token, as when it is removed
			slot = int(token.Slot)
		}
	}
	a.City, a.Slot = record.ID(w.CityID(city)), cmp.Or(a.Slot, record.Num(slot))
}

func readBundle(w *builtin.World, a *record.Action) (value.Value, error) {
	if len(a.Shares) == 0 {
		return nil, nil
	}
	b, err := namedBundle(w, a)
	if err != nil {
		return nil, err
	}
	return &b, nil
}

func namedBundle(w *builtin.World, a *record.Action) (b builtin.Bundle, _ error) {
	for i, id := range a.Shares {
		name, number, err := split(string(id), '_', "X_1")
		if err != nil {
			return b, err
		}
		company, err := lookup(w.Title, component.DomainCompany, name)
		if err != nil {
			return b, err
		}
		cert, exists := w.Certificate(value.Index(company), number)
		if i == 0 {
			b.Company, b.Holder = value.Index(company), int(cert.Holder)
		}
		switch {
		case !exists || cert.Holder == value.None:
			return b, fmt.Errorf("there is no certificate %s in play", id)
		case b.Company != value.Index(company) || b.Holder != int(cert.Holder) || slices.Contains(b.Numbers(), cert.Number):
			return b, fmt.Errorf("the certificates must be different ones of one company, with one holder; %s is not", id)
		}
		b.Add(cert)
	}
	if a.Percent != nil {
		b.Percent = int(*a.Percent)
	}
	return b, nil
}

func writeBundle(w *builtin.World, a *record.Action, v value.Value) {
	b := v.(*builtin.Bundle)
	a.Shares, a.Percent = nil, record.Num(b.Percent)
	for _, number := range b.Numbers() {
		a.Shares = append(a.Shares, record.ID(w.Describe(component.CertificateRef(b.Company, int(number)))))
	}
}
