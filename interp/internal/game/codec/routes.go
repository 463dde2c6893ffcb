package codec

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

const (
	local   = "local" // marks the leg of a route that visits one city
	maxLegs = 1000
)

// Map is the track of a game as it stands.
func Map(w *builtin.World) route.Map {
	return route.Map{Grid: w.Title.Grid, Layout: w.State.Board.Layout}
}

// Readings lists the paths that a recorded route could mean, those with its `nodes` first.
func Readings(w *builtin.World, r *record.Route) ([]route.Path, error) {
	if len(r.Connections) == 0 && len(r.Hexes) == 1 {
		return localReadings(w, r.Hexes[0])
	}
	if len(r.Connections) == 0 || len(r.Connections) > maxLegs {
		return nil, fmt.Errorf("it must have from 1 to %d `connections`", maxLegs)
	}
	if first := r.Connections[0]; len(r.Connections) == 1 && len(first) == 2 && first[0] == local {
		return localReadings(w, first[1])
	}
	legs := make([]route.WrittenLeg, 0, route.UsualLegs)
	hexes := w.Title.Domain(component.DomainHex)
	for _, ids := range r.Connections {
		leg, err := readLeg(w, hexes, ids)
		if err != nil {
			return nil, err
		}
		legs = append(legs, leg)
	}
	paths, failed := Map(w).Readings(legs)
	if len(paths) == 0 {
		return nil, fmt.Errorf("no track continues it from stop to stop along %s", strings.Join(r.Connections[failed], "-"))
	}
	if len(paths) > 1 {
		slices.SortStableFunc(paths, func(a, b route.Path) int { return unlistedStops(w, a, r) - unlistedStops(w, b, r) })
	}
	return paths, nil
}

// ReadHexes finds the hexes that a recorded route lists, each once.
func ReadHexes(w *builtin.World, r *record.Route) (hexes []int, err error) {
	for _, id := range r.Hexes {
		hex, err := lookup(w.Title, component.DomainHex, id)
		if err != nil {
			return nil, err
		}
		hexes = append(hexes, value.Index(hex))
	}
	slices.Sort(hexes)
	return slices.Compact(hexes), nil
}

// unlistedStops counts the stops of a path that a recorded route's `nodes` do not list.
func unlistedStops(w *builtin.World, p route.Path, r *record.Route) (n int) {
	for _, stop := range p.Stops {
		if !slices.Contains(r.Nodes, w.StopID(stop)) {
			n++
		}
	}
	return n
}

func localReadings(w *builtin.World, id string) (paths []route.Path, err error) {
	hex, err := lookup(w.Title, component.DomainHex, id)
	if err != nil {
		return nil, err
	}
	for i := range w.State.Board.Layout.On(value.Index(hex)).Tile.Stops {
		paths = append(paths, route.Path{Stops: []track.Place{{Hex: value.Index(hex), Stop: i}}})
	}
	if paths == nil {
		return nil, fmt.Errorf("%s has no stop", id)
	}
	return paths, nil
}

func readLeg(w *builtin.World, hexes map[string]value.Value, ids []string) (route.WrittenLeg, error) {
	leg := route.WrittenLeg{Hexes: make([]int, 0, len(ids))}
	if len(ids) == 0 {
		return leg, errors.New("one of its `connections` is empty")
	}
	for i, id := range ids {
		if hex, ok := hexes[id]; ok { // nearly all are a bare hex, and need no parsing
			leg.Hexes = append(leg.Hexes, value.Index(hex))
			continue
		}
		id, stops, named := strings.Cut(id, " ")
		if named {
			first, second, _ := strings.Cut(stops, ".")
			a, errA := strconv.Atoi(first)
			b, errB := strconv.Atoi(second)
			if errA != nil || errB != nil {
				return leg, fmt.Errorf("%q is not a hex, or of the form \"E4 0.1\"", ids[i])
			}
			leg.Between = []int{a, b}
		}
		hex, err := lookup(w.Title, component.DomainHex, id)
		if err != nil {
			return leg, err
		}
		leg.Hexes = append(leg.Hexes, value.Index(hex))
	}
	return leg, nil
}

func writeRun(w *builtin.World, a *record.Action, v value.Value) {
	run := v.(*builtin.Run)
	a.Routes, a.ExtraRevenue, a.Subsidy = make([]record.Route, 0, len(run.Routes)), record.Num(run.Extra), record.Num(run.Total().Subsidy)
	for _, r := range run.Routes {
		a.Routes = append(a.Routes, writeRoute(w, r))
	}
}

func writeRoute(w *builtin.World, r builtin.Route) record.Route {
	out := record.Route{Train: record.ID(w.Describe(value.Train.Of(r.Train))), Revenue: record.Num(r.Revenue)}
	stops := 0
	for range r.Course.Stops {
		stops++
	}
	out.Hexes, out.Nodes = slices.Grow(out.Hexes, stops), slices.Grow(out.Nodes, stops)
	out.Connections = slices.Grow(out.Connections, stops)
	for stop := range r.Course.Stops {
		out.Hexes, out.Nodes = append(out.Hexes, w.Title.Grid.Hexes[stop.Hex].ID), append(out.Nodes, w.StopID(stop))
	}
	out.RevenueText = strings.Join(out.Hexes, "-")
	if len(r.Course) == 1 {
		out.Connections = [][]string{{local, out.Hexes[0]}}
	}
	for leg := range r.Course.Legs {
		out.Connections = append(out.Connections, Connection(w, leg))
	}
	return out
}

// Connection is a leg as records write it.
func Connection(w *builtin.World, leg *route.Leg) []string {
	written := Map(w).Write(leg)
	ids := make([]string, len(written.Hexes))
	for i, hex := range written.Hexes {
		ids[i] = w.Title.Grid.Hexes[hex].ID
	}
	if written.Between != nil {
		ids[0] += fmt.Sprintf(" %d.%d", written.Between[0], written.Between[1])
	}
	return ids
}
