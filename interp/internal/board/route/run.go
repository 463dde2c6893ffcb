package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Judged is a train's legal route, with what Judge says that it earns.
type Judged struct {
	Train *Train
	Path
	Earnings
}

// Clash is why two routes cannot be in one run, or nil if they can. Its Rule is one of the first train's.
func (a *Judged) Clash(b *Judged) *Breach {
	if a.Overlaps(b.Path) && a.Train.layer() == b.Train.layer() {
		return &Breach{Rule: -1, What: "uses the same track as another"}
	}
	for i, rule := range a.Train.Rules {
		if rule.Kind == OneRoute && rule.Met(a.Path) && b.Train.alone(b.Path)>>rule.ID&1 != 0 {
			return &Breach{Rule: i}
		}
		if rule.Kind != Exclusive {
			continue
		}
		bars := func(t *Train, stop track.Place) bool { return t.exclusive(t.Terms(stop).Tags)>>rule.ID&1 != 0 }
		for j, stop := range a.Stops {
			if slices.Contains(b.Stops, stop) && bars(a.Train, stop) && bars(b.Train, stop) {
				return &Breach{Rule: i, At: &a.Stops[j]}
			}
		}
	}
	return nil
}

// layer has a bit for the ID of each SeparateTrack rule of a train. Only trains of one layer compete for track.
func (t *Train) layer() uint32 { return t.ids(t.rulesOf(SeparateTrack)) }

// exclusive has a bit for the ID of each Exclusive rule among the tags of a stop.
func (t *Train) exclusive(tags uint32) uint32 { return t.ids(tags & t.rulesOf(Exclusive)) }

// alone has a bit for the ID of each OneRoute rule whose Touches a path meets.
func (t *Train) alone(p Path) (ids uint32) {
	for _, rule := range t.Rules {
		if rule.Kind == OneRoute && rule.Met(p) {
			ids |= 1 << rule.ID
		}
	}
	return ids
}

func (t *Train) ids(rules uint32) (ids uint32) {
	eachBit(rules, func(i int) { ids |= 1 << t.Rules[i].ID })
	return ids
}

// Settle gives each award to one route of a run: of those that earn it, the one to which it adds most, or from
// which it takes least. Among equals that is the one with the greatest Tie, and then the last.
// It calls give with the route's index, the Award and the amount. A route with no stops earns none.
func Settle(run []Judged, give func(route, award, amount int)) {
	type claim struct {
		*Bonus
		route, amount int
	}
	var best []claim
	for i := range run {
		r := &run[i]
		for j := range r.Train.Bonuses {
			b := &r.Train.Bonuses[j]
			if b.Award == 0 || len(r.Stops) == 0 || !b.Met(r.Path) {
				continue
			}
			c := claim{b, i, b.pays(r.Path, r.Revenue)}
			if at := slices.IndexFunc(best, func(other claim) bool { return other.Award == b.Award }); at < 0 {
				best = append(best, c)
			} else if c.amount > best[at].amount || c.amount == best[at].amount && c.Tie >= best[at].Tie {
				best[at] = c
			}
		}
	}
	for _, c := range best {
		give(c.route, c.Award, c.amount)
	}
}

// earningsOf is what some paths earn as a run, if that is legal.
func (m Map) earningsOf(p Problem, paths []Path) (sum Earnings, legal bool) {
	var run []Judged
	for i, path := range paths {
		if len(path.Stops) > 0 {
			earnings, breach := m.Judge(p.Trains[i], path)
			if breach != nil {
				return sum, false
			}
			run = append(run, Judged{p.Trains[i], path, earnings})
		}
	}
	return runEarnings(run, p.Bonuses)
}

// runEarnings is what some routes earn together, unless two of them clash. A route with no stops is an idle train's.
func runEarnings(run []Judged, bonuses []Bonus) (sum Earnings, legal bool) {
	run = slices.DeleteFunc(slices.Clone(run), func(r Judged) bool { return len(r.Stops) == 0 })
	for i := range run {
		for j := range i {
			if run[j].Clash(&run[i]) != nil {
				return sum, false
			}
		}
		sum.Revenue, sum.Subsidy = sum.Revenue+run[i].Revenue, sum.Subsidy+run[i].Subsidy
	}
	Settle(run, func(_, _, amount int) { sum.Revenue += amount })
	for _, b := range bonuses {
		if slices.ContainsFunc(run, func(r Judged) bool { return b.Met(r.Path) }) {
			sum.Revenue += b.Amount
		}
	}
	return sum, true
}
