package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// graph is the map reduced to stops, the legs between them, and the things that only one route
// may use.
type graph struct {
	Map
	stops []node
	arcs  []arc // those that leave one stop are together
	// things counts what arcs use. A stretch of track counts once, however many edges it crosses.
	things int
	lists  [][]int // the hex lists of all bonuses
}

type node struct {
	place      track.Place
	first, end int32 // its arcs
	opening    int32 // how far beyond them lie those with which a route from it opens
	touches    uint64
}

// arc is a leg in one direction.
type arc struct {
	*Leg
	from, to int32
	uses     []int32
	touches  uint64 // a bit for each bonus list that has one of its hexes
}

// newGraph takes the stops that have track, and those among `also`.
func newGraph(m Map, also []track.Place, lists [][]int, work *int) *graph {
	g := &graph{Map: m, lists: lists}
	id := make([]int32, len(m.Layout)*track.MaxStops)
	for hex, face := range m.Layout {
		for i := range face.Tile.Stops {
			if place := (track.Place{Hex: hex, Stop: i}); face.At(track.StopPort(i)) != 0 || slices.Contains(also, place) {
				id[hex*track.MaxStops+i] = int32(len(g.stops))
				g.stops = append(g.stops, node{place: place, touches: g.touched([]int{hex})})
			}
		}
	}
	w := legWalk{Map: m, work: work, found: make([]Leg, 0, 4*len(g.stops))}
	for i := range g.stops {
		g.stops[i].first = int32(len(w.found))
		w.from(g.stops[i].place)
		g.stops[i].end = int32(len(w.found))
	}
	g.arcs = make([]arc, len(w.found))
	for i := range w.found {
		leg := &w.found[i]
		g.arcs[i] = arc{Leg: leg, touches: g.touched(leg.Hexes), uses: g.withForks(leg),
			from: id[leg.From.Hex*track.MaxStops+leg.From.Stop], to: id[leg.To.Hex*track.MaxStops+leg.To.Stop]}
	}
	g.numberThings()
	return g
}

func (g *graph) touched(hexes []int) (lists uint64) {
	for i, list := range g.lists {
		if slices.ContainsFunc(hexes, func(h int) bool { return slices.Contains(list, h) }) {
			lists |= 1 << i
		}
	}
	return lists
}

// withForks adds to what a leg uses each hex of plain track with three ends that it passes. Any
// two legs through one share an edge, so this forbids nothing new, but it makes bounds tighter.
func (g *graph) withForks(leg *Leg) []int32 {
	uses := leg.Uses
	for i := 1; i < len(leg.Hexes)-1; i++ {
		if hex := leg.Hexes[i]; g.Layout[hex].EdgePorts() == 3 {
			uses = append(slices.Clip(uses), int32(-1-(len(g.Layout)+hex)*32))
		}
	}
	return uses
}

// narrow does the same for stops that only one route can pass through, having just three separate
// ways out. A route passes a stop if it takes an arc out of it, unless that is its very first arc.
// So a pivot gets copies of its arcs to open with, which leave the way through it free.
func (g *graph) narrow(isPivot func(stop int32) bool) {
	for i := range g.stops {
		n := &g.stops[i]
		if out := g.arcs[n.first:n.end]; !separate(out, nil, 3) || separate(out, nil, 4) {
			continue
		}
		if isPivot(int32(i)) {
			n.opening, g.arcs = int32(len(g.arcs))-n.first, append(g.arcs, g.arcs[n.first:n.end]...)
		}
		for j := n.first; j < n.end; j++ {
			g.arcs[j].uses = append(slices.Clip(g.arcs[j].uses), int32(g.things))
		}
		g.things++
	}
}

// separate reports whether n of some arcs share nothing with each other, or with what is used.
func separate(arcs []arc, used []int32, n int) bool {
	const mostArcs = 40 // beyond this, assume so
	if n == 0 || len(arcs) > mostArcs {
		return true
	}
	for i, a := range arcs {
		if !slices.ContainsFunc(a.uses, func(u int32) bool { return slices.Contains(used, u) }) && separate(arcs[i+1:], append(used, a.uses...), n-1) {
			return true
		}
	}
	return false
}

// numberThings gives each arc the things that it uses. An edge is left out if every leg that
// crosses it also crosses one particular other edge, for then it can cause no clash of its own.
func (g *graph) numberThings() {
	type edge struct {
		always []int32 // what all the legs that use it use
		legs   int
		thing  int32
	}
	at, total := make(map[int32]int32, len(g.arcs)), 0
	var edges []edge
	for _, a := range g.arcs {
		total += len(a.uses)
		for _, use := range a.uses {
			i, known := at[use]
			if !known {
				i, at[use] = int32(len(edges)), int32(len(edges))
				edges = append(edges, edge{always: a.uses})
			}
			lacking := func(other int32) bool { return !slices.Contains(a.uses, other) }
			if e := &edges[i]; slices.ContainsFunc(e.always, lacking) {
				e.always = slices.DeleteFunc(slices.Clone(e.always), lacking)
			}
			edges[i].legs++
		}
	}
	for i := range edges {
		e := &edges[i]
		e.thing = -1
		if !slices.ContainsFunc(e.always, func(other int32) bool { return edges[at[other]].legs > e.legs || int(at[other]) < i }) {
			e.thing = int32(g.things)
			g.things++
		}
	}
	room := make([]int32, 0, total)
	for i := range g.arcs {
		start := len(room)
		for _, use := range g.arcs[i].uses {
			if thing := edges[at[use]].thing; thing >= 0 {
				room = append(room, thing)
			}
		}
		g.arcs[i].uses = room[start:]
	}
}

// path lays the two arms of a route end to end.
func (g *graph) path(pivot int32, arcs []int32) Path {
	p := Path{Stops: []track.Place{g.stops[pivot].place}}
	for i, a := range arcs {
		if i > 0 && g.arcs[a].from == pivot {
			slices.Reverse(p.Legs)
			for j, leg := range p.Legs {
				p.Legs[j] = leg.reversed()
			}
		}
		p.Legs = append(p.Legs, g.arcs[a].Leg)
	}
	for i, leg := range p.Legs {
		p.Stops = append(p.Stops[:i], leg.From, leg.To)
	}
	return p
}

// prize is a bonus as the search sees it.
type prize struct {
	needs  uint64
	amount int
}

// listsOf gathers the hex lists of bonuses, each once.
func listsOf(lists [][]int, bonuses []Bonus) [][]int {
	for _, b := range bonuses {
		for _, list := range b.Touches {
			if listIndex(lists, list) < 0 {
				lists = append(lists, list)
			}
		}
	}
	return lists
}

func listIndex(lists [][]int, list []int) int {
	return slices.IndexFunc(lists, func(known []int) bool { return slices.Equal(known, list) })
}

// prizes leaves out the bonuses whose hexes have no track.
func (g *graph) prizes(bonuses []Bonus) (prizes []prize) {
	var touchable uint64
	for _, s := range g.stops {
		touchable |= s.touches
	}
	for _, a := range g.arcs {
		touchable |= a.touches
	}
	for _, b := range bonuses {
		p := prize{amount: b.Amount}
		for _, list := range b.Touches {
			p.needs |= 1 << listIndex(g.lists, list)
		}
		if p.needs&touchable == p.needs {
			prizes = append(prizes, p)
		}
	}
	return prizes
}
