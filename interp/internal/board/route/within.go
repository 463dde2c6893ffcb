package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Earning lists the legal paths of a train that earn some revenue, and stop only in some hexes. Those that
// stay in these hexes come first. The work is bounded, so a path among very many may be missed.
func (m Map) Earning(t *Train, revenue int, hexes []int) []Path {
	w := earningWalk{Map: m, train: t, revenue: revenue, hexes: hexes, legs: map[track.Place][]Leg{}, work: readingWork}
	for _, hex := range hexes {
		for stop := range m.Layout.On(hex).Tile.Stops {
			w.extend(Path{Stops: []track.Place{{Hex: hex, Stop: stop}}})
		}
	}
	slices.SortStableFunc(w.found, func(a, b Path) int { return w.strays(a) - w.strays(b) })
	return w.found
}

type earningWalk struct {
	Map
	train   *Train
	revenue int
	hexes   []int
	legs    map[track.Place][]Leg
	work    int
	found   []Path
}

func (w *earningWalk) extend(p Path) {
	w.work--
	if w.work < 0 || len(w.found) == maxReadings || w.judgeTrack(w.train, p) != nil {
		return
	}
	first, last := p.Stops[0], p.Stops[len(p.Stops)-1]
	if forwards := first.Hex < last.Hex || first.Hex == last.Hex && first.Stop <= last.Stop; forwards {
		if earnings, breach := w.Judge(w.train, p); breach == nil && w.couldEarn(p, earnings.Revenue) {
			w.found = append(w.found, Path{Stops: slices.Clone(p.Stops), Legs: slices.Clone(p.Legs)})
		}
	}
	legs, known := w.legs[last]
	if !known {
		legs = w.LegsFrom(last)
		w.legs[last] = legs
	}
	for i := range legs {
		if slices.Contains(w.hexes, legs[i].To.Hex) {
			w.extend(Path{Stops: append(p.Stops, legs[i].To), Legs: append(p.Legs, &legs[i])})
		}
	}
}

// couldEarn reports whether a path has the revenue sought, with some or none of the awards that it may get.
func (w *earningWalk) couldEarn(p Path, revenue int) bool {
	sums := []int{revenue}
	Settle([]Judged{{w.train, p, Earnings{Revenue: revenue}}}, func(_, _, amount int) {
		for _, sum := range sums {
			sums = append(sums, sum+amount)
		}
	})
	return slices.Contains(sums, w.revenue)
}

// strays counts the hexes of a path that are not among those given.
func (w *earningWalk) strays(p Path) (n int) {
	for _, leg := range p.Legs {
		for _, hex := range leg.Hexes {
			if !slices.Contains(w.hexes, hex) {
				n++
			}
		}
	}
	return n
}
