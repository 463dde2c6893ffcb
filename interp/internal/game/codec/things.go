package codec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Thing is a component as a correction names it. One list both offers the things of a sort and reads their ids.
type Thing struct {
	ID, Label string
	// Group is what like things are listed under.
	Group string
	// Gone says that it has closed or left play.
	Gone bool
	// Place is where a stop or a placed token is.
	Place *track.Place
	Value value.Value
}

// Sorts gives the kind of each sort of Thing. They are named as a variable's `per` names them.
var Sorts = map[string]value.Kind{
	"entity": value.Entity, "player": value.Entity, "company": value.Entity, "private": value.Entity,
	"certificate": value.Certificate, "train": value.Train, "train_type": value.TrainType, "token": value.Token,
	"hex": value.Hex, "stop": value.Stop, "city": value.Stop, "tile": value.Tile, "cell": value.Cell, "phase": value.Phase,
}

// Things lists those of a sort, as the game now has them.
func Things(w *builtin.World, sort string) (all []Thing) {
	t := w.Title
	plain := func(count int) {
		for i := range count {
			v := Sorts[sort].Of(i)
			all = append(all, Thing{ID: w.Describe(v), Label: w.Words(v), Value: v})
		}
	}
	switch Sorts[sort] {
	case value.Entity:
		return entities(w, sort)
	case value.Certificate:
		return certificates(w)
	case value.Train:
		return trains(w)
	case value.Token:
		return tokens(w)
	case value.Stop:
		return stops(w, sort == "city")
	case value.Tile:
		return tiles(w)
	case value.Cell:
		return cells(w)
	case value.TrainType:
		plain(len(t.Types))
	case value.Hex:
		plain(len(t.Hexes))
	case value.Phase:
		plain(len(t.Phases))
	}
	return all
}

// A player, a company and a private may all have one id, so each is given with its role.
func entities(w *builtin.World, sort string) (all []Thing) {
	for i, e := range w.Title.Entities {
		thing := Thing{ID: w.ID(i), Label: w.InFull(i), Group: e.Role.String(), Gone: w.State.Entities[i].Closed, Value: value.Entity.Of(i)}
		if e.Role != component.RoleBank {
			thing.ID = e.Role.String() + ":" + thing.ID
		}
		if sort == "entity" || sort == thing.Group {
			all = append(all, thing)
		}
	}
	return all
}

func certificates(w *builtin.World) (all []Thing) {
	for company := w.Title.Companies.From; company < w.Title.Companies.To; company++ {
		for _, c := range w.State.Charters[company-w.Title.Companies.From].Certificates {
			v := component.CertificateRef(company, int(c.Number))
			label := fmt.Sprintf("%s, held by %s", w.Words(w.Snapshot(v)), w.Source(int(c.Holder), company))
			if c.Holder == value.None {
				label = w.Words(w.Snapshot(v)) + ", out of play"
			} else if c.Reserved {
				label += ", reserved"
			}
			all = append(all, Thing{ID: w.Describe(v), Label: label, Group: w.Called(company), Gone: c.Holder == value.None, Value: v})
		}
	}
	return all
}

func trains(w *builtin.World) (all []Thing) {
	for i, t := range w.State.Trains {
		v, where := value.Train.Of(i), "out of play"
		if t.Owner >= component.FirstPlayer {
			where = "owned by " + w.Called(int(t.Owner))
		} else if t.Owner != value.None {
			where = "in " + w.Called(int(t.Owner))
		}
		all = append(all, Thing{ID: w.Describe(v), Label: w.ATrain(int(t.Side)) + ", " + where, Gone: t.Owner == value.None, Value: v})
	}
	return all
}

// OnCharter is the place of a token that is off the map.
const OnCharter = "charter"

// A token is named by its owner and its place, since its number would shift if another version of the title had more tokens.
// Of several with one name, the first is meant.
func tokens(w *builtin.World) (all []Thing) {
	for _, t := range w.State.Board.Tokens {
		owner := int(t.Company)
		if owner == value.None || w.State.Entities[owner].Closed {
			continue
		}
		thing := Thing{ID: w.ID(owner) + "@" + OnCharter, Label: w.Called(owner) + "'s next token", Group: w.Called(owner),
			Value: value.Token.Of(int(t.ID))}
		if t.Hex != value.None {
			thing.Place = new(t.Place())
			thing.ID, thing.Label = w.ID(owner)+"@"+w.StopID(t.Place()), w.Called(owner)+"'s token on "+stopLabel(w, t.Place())
		}
		if !slices.ContainsFunc(all, func(o Thing) bool { return o.ID == thing.ID }) {
			all = append(all, thing)
		}
	}
	return all
}

func stopLabel(w *builtin.World, p track.Place) string {
	label := w.Words(value.Hex.Of(p.Hex))
	if len(w.State.Board.Layout.On(p.Hex).Tile.Stops) > 1 {
		label += fmt.Sprintf(", %s %d", track.StopKindNames[w.State.Board.Stop(p).Kind], p.Stop+1)
	}
	return label
}

func stops(w *builtin.World, citiesOnly bool) (all []Thing) {
	for hex := range w.Title.Hexes {
		for i, stop := range w.State.Board.Layout.On(hex).Tile.Stops {
			if p := (track.Place{Hex: hex, Stop: i}); stop.Kind == track.City || !citiesOnly {
				all = append(all, Thing{ID: w.StopID(p), Label: stopLabel(w, p), Place: &p, Value: builtin.StopRef(p)})
			}
		}
	}
	return all
}

// A design stands for its next copy.
func tiles(w *builtin.World) (all []Thing) {
	for i, d := range w.Title.Designs {
		left := w.State.Supply[i].Left
		all = append(all, Thing{ID: d.Name, Label: "tile " + d.Name, Group: d.Color.String(), Gone: len(left) == 0,
			Value: component.TileRef(i, int(append(slices.Clip(left), 0)[0]))})
	}
	return all
}

// A cell has slashes for its commas, since the shorthand parts the items of a list with commas.
func cells(w *builtin.World) (all []Thing) {
	for i, c := range w.Title.Cells {
		thing := Thing{ID: strings.ReplaceAll(c.ID(), ",", "/"), Label: w.Title.Money(c.Price), Value: value.Cell.Of(i)}
		if w.Title.Rows > 1 {
			thing.Group = "row " + strconv.Itoa(c.Row+1)
			thing.Label += fmt.Sprintf(" (%s, column %d)", thing.Group, c.Column+1)
		}
		if len(c.Marks) > 0 {
			thing.Label += ", " + builtin.Spaced(strings.Join(c.Marks, ", "))
		}
		all = append(all, thing)
	}
	return all
}

// FindThing reads the id of a Thing. An entity's role may be left out where only one has the id.
func FindThing(w *builtin.World, sort, id string) (Thing, error) {
	if sort == "cell" {
		id = strings.ReplaceAll(id, ",", "/")
	}
	var found []Thing
	var known []string
	for _, thing := range Things(w, sort) {
		_, bare, hasRole := strings.Cut(thing.ID, ":")
		if thing.ID == id {
			return thing, nil
		} else if hasRole && bare == id && Sorts[sort] == value.Entity {
			found = append(found, thing)
		}
		known = append(known, thing.ID)
	}
	switch len(found) {
	case 0:
		return Thing{}, UnknownName(diag.NoSuch(builtin.Spaced(sort), fmt.Sprintf("%.60s", id), known))
	case 1:
		return found[0], nil
	}
	return Thing{}, fmt.Errorf("%q could be %s or %s; write one of those", id, found[0].ID, found[1].ID)
}
