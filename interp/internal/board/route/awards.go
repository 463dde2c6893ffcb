package route

import "slices"

// awarding searches a run with awards by cases, one for each way to hand them to trains. Within a case an award
// is a plain bonus of its holder. No case overrates a run, and the one in which the right trains hold the awards
// rates it exactly, so the best of the cases is the best run.
//
// The holder of a penalty would escape it by standing idle. So its routes score a premium that outweighs any run,
// and a further case has every train that is liable to the penalty stand idle.
type awarding struct {
	search  *search
	ceiling int64 // no run scores more
	bound   int64 // the greatest of the cases so far
}

// solveCases finds the best run and its bound, given the awards that some fleets are offered.
func (s *search) solveCases(fleets []*fleet, awards []int) {
	a := awarding{search: s, ceiling: s.trivialBound(s.hopeful())}
	s.premium = (a.ceiling/s.revenueWeight + 1) * s.revenueWeight
	a.assign(fleets, awards)
	s.bound = a.bound
}

// hopeful copies the fleets, and gives each every award but the penalties.
func (s *search) hopeful() (fleets []*fleet) {
	for _, f := range s.fleets {
		f = f.with(f.members)
		f.awards = slices.DeleteFunc(awardsOf(s.fleets), f.penalised)
		fleets = append(fleets, f)
	}
	return fleets
}

// assign tries each holder for the first of some awards. Trains that are alike make one case.
func (a *awarding) assign(fleets []*fleet, awards []int) {
	if len(awards) == 0 {
		a.solve(fleets)
		return
	}
	award, held := awards[0], false
	penalty := slices.ContainsFunc(fleets, func(f *fleet) bool { return f.penalised(award) })
	idled := slices.Clone(fleets)
	for i, f := range fleets {
		if len(f.pivots) == 0 || f.offerOf(award) == nil {
			continue
		}
		holder, split := f.with(f.members[:1]), slices.Clone(fleets)
		holder.awards, holder.mustRun = append(slices.Clip(f.awards), award), f.mustRun || penalty
		split[i], held = holder, true
		if len(f.members) > 1 {
			split = append(split, f.with(f.members[1:]))
		}
		a.assign(split, awards[1:])
		idled[i] = f.with(f.members)
		idled[i].pivots = nil
	}
	if penalty || !held {
		a.assign(idled, awards[1:])
	}
}

// solve searches one case for a run that beats the best of the earlier ones.
func (a *awarding) solve(fleets []*fleet) {
	s, premiums := a.search, int64(0)
	for _, f := range fleets {
		if f.mustRun && len(f.pivots) == 0 {
			return
		}
		premiums += s.premiumOf(f)
	}
	if s.work <= 0 {
		a.bound = a.ceiling
		return
	}
	s.best += premiums
	s.solveFleets(fleets)
	s.best, a.bound = s.best-premiums, max(a.bound, min(s.bound-premiums, a.ceiling))
}

func (s *search) premiumOf(f *fleet) int64 {
	if f.mustRun {
		return s.premium
	}
	return 0
}

// awardsOf lists the awards that some fleets are offered, each once.
func awardsOf(fleets []*fleet) (awards []int) {
	for _, f := range fleets {
		for i := range f.offers {
			if award := f.offers[i].Award; award != 0 && !slices.Contains(awards, award) {
				awards = append(awards, award)
			}
		}
	}
	return awards
}

// with copies a fleet for some of its trains. The two share their subgraph.
func (f *fleet) with(members []int) *fleet {
	part := *f
	part.members = members
	return &part
}

func (f *fleet) offerOf(award int) *offer {
	if i := slices.IndexFunc(f.offers, func(o offer) bool { return o.Award == award }); i >= 0 {
		return &f.offers[i]
	}
	return nil
}

func (f *fleet) penalised(award int) bool {
	o := f.offerOf(award)
	return o != nil && o.IsPenalty()
}
