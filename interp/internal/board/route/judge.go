package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Breach is the reason that a route is illegal.
type Breach struct {
	// Rule is the index of the train's rule that the route breaks, or -1 for a matter of track or distance.
	Rule int
	// What completes "the route ...", where Rule is -1.
	What string
	// At is the stop at fault, or nil.
	At *track.Place
}

// Judge returns what a train earns on a path, before any award, or why it may not run there.
func (m Map) Judge(t *Train, p Path) (Earnings, *Breach) {
	if breach := m.judgeTrack(t, p); breach != nil {
		return Earnings{}, breach
	}
	visits := make([]visit, 0, 12)
	for _, place := range p.Stops {
		visits = append(visits, visit{m.terms(t, place), m.stop(place).Kind})
	}
	for i, rule := range t.Rules {
		if !rule.Met(p) {
			continue
		}
		if at, broken := rule.brokenBy(i, visits); broken && at < 0 {
			return Earnings{}, &Breach{Rule: i}
		} else if broken {
			return Earnings{}, &Breach{Rule: i, At: &p.Stops[at]}
		}
	}
	sum, _ := t.earn(p, visits)
	return sum, nil
}

func (m Map) judgeTrack(t *Train, p Path) *Breach {
	var counts [3]int
	for i, place := range p.Stops {
		stop := m.stop(place)
		counts[stop.Kind] += t.Distance.cost(stop)
		if slices.Contains(p.Stops[:i], place) {
			return &Breach{Rule: -1, What: "visits a stop twice", At: &p.Stops[i]}
		}
		if i > 0 && i < len(p.Legs) && (stop.Kind == track.Offboard || p.Legs[i-1].Terminal[1] || p.Legs[i].Terminal[0]) {
			return &Breach{Rule: -1, What: "passes through a stop that can only be an end", At: &p.Stops[i]}
		}
	}
	crossed := 0
	for i, leg := range p.Legs {
		crossed += len(leg.Hexes) - 1
		if leg.Gauges&t.Gauge == 0 {
			return &Breach{Rule: -1, What: "uses track of the wrong gauge", At: &p.Stops[i]}
		}
		if leg.overlapsAny(p.Legs[:i]) {
			return &Breach{Rule: -1, What: "uses the same track twice", At: &p.Stops[i]}
		}
	}
	if room := t.Distance.capacity(false); crossed > t.Distance.Hexes || !room.holds(counts) {
		return &Breach{Rule: -1, What: "is too long for the train"}
	}
	return nil
}

// brokenBy tests the rule with the given index. It returns the stop at fault, or -1.
func (r Rule) brokenBy(index int, visits []visit) (at int, broken bool) {
	count := 0
	for i := range visits {
		v := &visits[i]
		tagged, isEnd := v.Tags>>index&1 != 0, i == 0 || i == len(visits)-1
		if tagged {
			count++
		}
		switch r.Kind {
		case Count:
			broken = count > r.Max
		case Ends:
			broken = isEnd && !tagged
		case OnlyEnds:
			broken = tagged && !isEnd
		case Distinct:
			broken = slices.ContainsFunc(v.Words, func(w Word) bool {
				hasWord := func(earlier visit) bool { return slices.Contains(earlier.Words, w) }
				return w.Rule == index && slices.ContainsFunc(visits[:i], hasWord)
			})
		}
		if broken {
			return i, true
		}
	}
	return -1, r.Kind == Count && count < r.Min
}
