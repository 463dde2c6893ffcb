package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// names spells the components of a world as a position does, and reads them back. No name is an index into the title's
// tables, so a position outlives changes to those.
type names struct{ *builtin.World }

const (
	nobody = "nobody"
	added  = "added"
)

var bankNames = []string{"bank", "pool", "ipo", "depot"}

func (n names) holder(entity int) string {
	switch {
	case entity == value.None:
		return nobody
	case entity < component.FirstPlayer:
		return bankNames[entity]
	}
	id := n.ID(entity)
	if found, err := n.findHolder(id); err == nil && found == entity {
		return id
	}
	return n.Title.Entities[entity].Role.String() + ":" + id
}

func (n names) findHolder(name string) (int, error) {
	if at := slices.Index(bankNames, name); at >= 0 || name == nobody {
		return at, nil
	}
	if seat := slices.IndexFunc(n.Players, func(p builtin.Player) bool { return p.ID == name }); seat >= 0 {
		return component.FirstPlayer + seat, nil
	}
	if domain, id, _ := strings.Cut(name, ":"); domain == component.DomainCompany || domain == component.DomainPrivate {
		return n.find(domain, id)
	}
	return n.find(component.DomainEntity, name)
}

func (n names) find(domain, name string) (int, error) {
	if v, ok := n.Title.Lookup(domain, name); ok {
		return value.Index(v), nil
	}
	return 0, codec.UnknownName(diag.NoSuch(domain, name, n.Title.Names(domain)))
}

// cutLast splits a text at the last of a separator.
func cutLast(text, separator string) (before, after string) {
	if at := strings.LastIndex(text, separator); at >= 0 {
		return text[:at], text[at+len(separator):]
	}
	return text, ""
}

// findNumbered reads a name that is a component's and then a number below a limit, as in the example.
func (n names) findNumbered(domain, name, separator string, limit int, example string) (index, number int, err error) {
	id, digits := cutLast(name, separator)
	number, err = strconv.Atoi(digits)
	if err != nil || number < 0 || number >= limit {
		return 0, 0, fmt.Errorf("%q is not of the form %q", name, example)
	}
	index, err = n.find(domain, id)
	return index, number, err
}

func (n names) token(id int) string {
	for entity, e := range n.Title.Entities {
		if id < len(e.Tokens) {
			return fmt.Sprintf("%s %d", n.holder(entity), id+1)
		}
		id -= len(e.Tokens)
	}
	return fmt.Sprintf("%s %d", added, id+1)
}

func (n names) findToken(name string, among []state.Token) (int, error) {
	if at := slices.IndexFunc(among, func(t state.Token) bool { return n.token(int(t.ID)) == name }); at >= 0 {
		return at, nil
	}
	return 0, fmt.Errorf("there is no token %q; one is written as its company and its place on the charter, from 1", name)
}

// place is a hex as a whole, a stop, or after a #, the position of a stop that an upgrade has taken away.
func (n names) place(p track.Place) string {
	switch hex := n.Title.Grid.Hexes[p.Hex].ID; {
	case p.Stop < 0:
		return hex
	case p.Stop >= len(n.State.Board.Layout.On(p.Hex).Tile.Stops):
		return fmt.Sprintf("%s#%d", hex, p.Stop)
	}
	return n.StopID(p)
}

func (n names) findStop(name string) (p track.Place, err error) {
	p.Hex, p.Stop, err = n.findNumbered(component.DomainHex, name, "-", track.MaxStops, "E19-0")
	if err != nil {
		return p, err
	}
	p.Stop = n.State.Board.Layout.On(p.Hex).Tile.StopNumbered(p.Stop)
	if p.Stop < 0 {
		return p, fmt.Errorf("the map has no stop %s", name)
	}
	return p, nil
}

const mostCopies = 10_000

func (n names) findTile(name string) (design, number int, err error) {
	return n.findNumbered(component.DomainTile, name, "-", mostCopies, "57-0")
}

func (n names) lay(hex, tile, rotation int) string {
	return fmt.Sprintf("%s %s/%d", n.Title.Grid.Hexes[hex].ID, n.Describe(value.Tile.Of(tile)), rotation)
}

func (n names) findLay(text string) (hex int, laid state.Laid, rotation int, err error) {
	parts := placedTile.FindStringSubmatch(text)
	if parts == nil {
		return 0, laid, 0, fmt.Errorf("%q is not of the form \"E19 57-0/1\"", text)
	}
	hex, noHex := n.find(component.DomainHex, parts[1])
	design, number, noTile := n.findTile(parts[2])
	return hex, state.Laid{Design: int16(design), Copy: int16(number)}, int(parts[3][0] - '0'), cmp.Or(noHex, noTile)
}

func (n names) findCertificate(name string) (company, number int, err error) {
	return n.findNumbered(component.DomainCompany, name, "_", component.CertificateNumbers, "PRR_1")
}

// ref is the name of any component, or "" for none.
func (n names) ref(r value.Ref) string {
	switch i := r.Index(); {
	case i == value.None:
		return ""
	case r.Kind() == value.Entity:
		return n.holder(i)
	case r.Kind() == value.Token:
		return n.token(i)
	case r.Kind() == value.Stop:
		return n.place(track.Place{Hex: i / track.MaxStops, Stop: i % track.MaxStops})
	}
	return n.Describe(r)
}

var domains = map[value.Kind]string{value.Hex: component.DomainHex, value.Cell: component.DomainCell,
	value.TrainType: component.DomainTrain, value.Phase: component.DomainPhase}

func (n names) findRef(kind value.Kind, name string) (value.Value, error) {
	switch {
	case name == "":
		return kind.Of(value.None), nil
	case kind == value.Entity:
		entity, err := n.findHolder(name)
		return kind.Of(entity), err
	case kind == value.Certificate:
		company, number, err := n.findCertificate(name)
		return component.CertificateRef(company, number), err
	case kind == value.Train:
		return codec.ReadTrain(n.World, name)
	case kind == value.Tile:
		design, number, err := n.findTile(name)
		return component.TileRef(design, number), err
	case kind == value.Token:
		at, err := n.findToken(name, n.State.Board.Tokens)
		if err != nil {
			return nil, err
		}
		return kind.Of(int(n.State.Board.Tokens[at].ID)), nil
	case kind == value.Stop && strings.Contains(name, "#"):
		hex, stop, err := n.findNumbered(component.DomainHex, name, "#", track.MaxStops, "E19#1")
		return builtin.StopRef(track.Place{Hex: hex, Stop: stop}), err
	case kind == value.Stop:
		p, err := n.findStop(name)
		if err != nil {
			return nil, err
		}
		return builtin.StopRef(p), nil
	}
	index, err := n.find(domains[kind], name)
	return kind.Of(index), err
}
