package lint

import (
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	oddSupply   = warning("odd-supply")
	oddDistance = warning("train-distance")
)

// checkSupply finds too few of what every game needs plenty of: plain yellow track, and the last train.
func checkSupply(p *pass) {
	curve, straight := p.entry("supply", "8"), p.entry("supply", "9")
	for _, pair := range [][2]def.Written{{curve, straight}, {straight, curve}} {
		if few, many := pair[0].Value.AsInt(), pair[1].Value.AsInt(); few > 0 && 2*few < many {
			p.report(oddSupply, pair[0].Key, pair[0].Pos,
				"the supply has %d of tile %s and %d of tile %s; a game needs about as many of each",
				few, pair[0].Key, many, pair[1].Key)
		}
	}
	depot := filter(p.roster(), func(c *card) bool { return c.series == 0 })
	last := depot[len(depot)-1]
	corporations := len(filter(p.companies(), func(e component.Entity) bool { return len(e.Shares) > 1 }))
	endless := slices.ContainsFunc(depot, func(c *card) bool { return c.face.Copies == component.Unlimited })
	if 2*last.face.Copies < corporations && !endless {
		p.report(oddSupply, last.Key+" train", p.at("trains", last.Key, "count"),
			"the depot ends with only %d of the %s train, for %d corporations; should its count be \"unlimited\"?",
			last.face.Copies, last.Key, corporations)
	}
}

// checkDistances expects a train that is named by a number to run at least that far.
func checkDistances(p *pass) {
	for _, t := range p.Spec.Trains {
		if n, err := strconv.Atoi(t.Key); err == nil && t.Distance.Kind == def.Int && t.Distance.AsInt() < n {
			p.report(oddDistance, t.Key, t.Distance.Pos, "the %s train has a distance of %s", t.Key, t.Distance.Text)
		}
	}
}
