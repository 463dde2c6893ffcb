package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// ledger is what the latest run of each open company earned.
type ledger struct {
	byCompany []int // by entity
	byTrain   []int // or 0, unless the train ran for its present owner
	// total is the sum of those runs, and stops how many stops their trains could have counted.
	total, stops int
}

// latestRuns reads the ledger from the game's history.
func (j *decision) latestRuns() *ledger {
	const lately = 200 // actions, which is more than a stock round and an operating round usually take
	return j.known.ledger.get(func() *ledger {
		l := &ledger{byCompany: make([]int, j.world.Title.Companies.To), byTrain: make([]int, len(j.world.State.Trains))}
		seen := make([]record.ID, 0, 32)
		for at := len(j.game.History) - 1; at >= max(0, len(j.game.History)-lately); at-- {
			if a := j.game.Played(at); a.Routes != nil && !slices.Contains(seen, a.Entity) {
				seen = append(seen, a.Entity)
				j.enter(l, a)
			}
		}
		return l
	})
}

func (j *decision) enter(l *ledger, run *record.Action) {
	company, err := codec.ReadActor(j.world, run)
	if err != nil || !j.world.Title.Companies.Has(company) || j.world.State.Entities[company].Closed {
		return
	}
	for _, r := range run.Routes {
		train, err := codec.ReadTrain(j.world, string(r.Train))
		if err != nil || r.Revenue == nil {
			continue
		}
		revenue, t := int(*r.Revenue), j.world.State.Trains[value.Index(train)]
		l.byCompany[company] += revenue
		l.total += revenue
		l.stops += stopsOf(&j.world.Title.Types[t.Side])
		if int(t.Owner) == company {
			l.byTrain[value.Index(train)] = revenue
		}
	}
}

// lastRevenue is what a company's routes earned, if it has run lately.
func (j *decision) lastRevenue(company int) int { return j.latestRuns().byCompany[company] }
