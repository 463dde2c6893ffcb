package builtin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Name is what messages call an entity.
func (w *World) Name(entity int) string {
	switch t := w.Title; {
	case entity == value.None:
		return "nobody"
	case t.Players.Has(entity):
		return w.player(entity).Name
	case entity < component.FirstPlayer:
		return t.Entities[entity].Name
	}
	return w.Title.Entities[entity].ID
}

// ID is what records call an entity.
func (w *World) ID(entity int) string {
	if w.Title.Players.Has(entity) {
		return w.player(entity).ID
	}
	return w.Title.Entities[entity].ID
}

func (w *World) player(entity int) Player { return w.Players[entity-component.FirstPlayer] }

// CityID is a city as `place_token` names it: its tile copy and its number.
func (w *World) CityID(p track.Place) string {
	return w.CityTile(p.Hex) + "-" + strconv.Itoa(w.State.Board.Stop(p).Number)
}

// CityTile is what the ids of a hex's cities begin with. A copy of a tile can have the id of a hex that is still as printed,
// as with tile A16 and hex A16. It then goes by the id of the hex that it lies on.
func (w *World) CityTile(hex int) string {
	if laid := w.State.Laid[hex]; laid.Design != value.None {
		if id := w.Describe(component.TileRef(int(laid.Design), int(laid.Copy))); w.AsPrinted(id) == value.None {
			return id
		}
	}
	return w.Title.Hexes[hex].Printed
}

// AsPrinted is the hex that has a printed id and no tile, or value.None.
func (w *World) AsPrinted(id string) int {
	hex := slices.IndexFunc(w.Title.Hexes, func(h component.Hex) bool { return h.Printed == id })
	if hex < 0 || w.State.Laid[hex].Design != value.None {
		return value.None
	}
	return hex
}

// StopID is a stop as the `nodes` of a route name it: its hex and its number.
func (w *World) StopID(p track.Place) string {
	return w.Title.Grid.Hexes[p.Hex].ID + "-" + strconv.Itoa(w.State.Board.Stop(p).Number)
}

// Describe writes any value for people to read. Components have the ids that records give them.
func (w *World) Describe(v value.Value) string {
	switch v := v.(type) {
	case value.Ref:
		return w.describeRef(v)
	case types.String:
		return string(v)
	case types.Int:
		return strconv.FormatInt(int64(v), 10)
	case *value.List:
		parts := make([]string, len(v.Items))
		for i, item := range v.Items {
			parts[i] = w.Describe(item)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case *Bundle:
		return fmt.Sprintf("%d%% of %s from %s", v.Percent, w.Name(v.Company), w.Name(v.Holder))
	case *Lay:
		return fmt.Sprintf("%s %s/%d", w.Title.Grid.Hexes[v.Hex].ID, v.New.Tile.Name, v.New.Rotation)
	case *Border:
		return fmt.Sprintf("the %s border on edge %d of %s", v.Border.Type, v.Edge, w.Title.Grid.Hexes[v.hex].ID)
	case *Run:
		return "a run of " + w.Title.Money(v.Total().Revenue)
	case *Route:
		return "a route of " + w.Title.Money(v.Revenue)
	case *Network:
		return fmt.Sprintf("a network of %d stops", len(value.Items(w.reachedStops(v, false))))
	}
	if v.Type().TypeName() == "map" {
		return "a table"
	}
	if v.Type().TypeName() == "null_type" {
		return "none"
	}
	return fmt.Sprint(v)
}

// Mention is Describe for a refusal, which names a bundle's certificates as the action does.
// Describe cannot, since bundles that are alike must have one text in a record's own fields.
func (w *World) Mention(v value.Value) string {
	b, ok := v.(*Bundle)
	if !ok {
		return w.Describe(v)
	}
	ids := make([]string, len(b.Numbers()))
	for i, number := range b.Numbers() {
		ids[i] = w.Describe(component.CertificateRef(b.Company, int(number)))
	}
	return strings.Join(ids, ",") + " (" + w.Describe(b) + ")"
}

func (w *World) describeRef(r value.Ref) string {
	t, i := w.Title, r.Index()
	if i == value.None && r.Kind() != value.Entity {
		return "none"
	}
	switch r.Kind() {
	case value.Entity:
		return w.Name(i)
	case value.Certificate:
		company, number := component.SplitCertificate(i)
		return t.Entities[company].ID + "_" + strconv.Itoa(number)
	case value.Train:
		train := w.State.Trains[i]
		return t.Types[train.Card].Name + "-" + strconv.Itoa(int(train.Copy))
	case value.TrainType:
		return t.Types[i].Name
	case value.Token:
		return "a token of " + w.Name(int(w.token(r).Company))
	case value.Hex:
		return t.Grid.Hexes[i].ID
	case value.Stop:
		p := placeOf(r)
		if p.Stop < len(w.State.Board.Layout.On(p.Hex).Tile.Stops) {
			return w.StopID(p)
		}
		return t.Grid.Hexes[p.Hex].ID
	case value.Tile:
		design, number := component.SplitTile(i)
		return t.Designs[design].Name + "-" + strconv.Itoa(number)
	case value.Cell:
		return t.Cells[i].ID()
	}
	return t.Phases[i].Name
}
