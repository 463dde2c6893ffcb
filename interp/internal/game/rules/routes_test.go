package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

func TestMistakesInRouteRulesAndBonuses(t *testing.T) {
	bonus := func(fields string) string { return `bonuses: b: {says: "B.", ` + fields + `}` }
	rule := func(fields string) string { return `routes: r: {says: "R.", ` + fields + `}` }
	several := func(n int, table, fields string) (text string) {
		for i := range n {
			text += fmt.Sprintf("%s: n%d: {says: \"N.\", %s}\n", table, i, fields)
		}
		return text
	}
	for _, c := range []struct{ entries, want string }{
		{bonus(`amount: "route.revenue / 2"`), "`percent` and `round_down` for a share"},
		{bonus(`amount: "company.route.cash"`), `no field "route"`},
		{rule(`when: "size(route.stops) > 2", count: true, min: 3`), "write `touches` for the routes that it binds"},
		{bonus(`amount: 1, percent: 1`), "exactly one of `amount` and `percent`"},
		{bonus(`when: true`), "exactly one of `amount` and `percent`"},
		{bonus(`amount: 1, touches: ["companies"]`), "list(Hex) or list(Stop)"},
		{bonus(`amount: "stop.revenue"`), `nothing here is named "stop"`},
		{bonus(`amount: 1, extra: true`), "can be `extra`"},
		{bonus(`percent: 1, per: "run"`), "write `per: \"one_route\"`"},
		{bonus(`amount: 1, each_stop: true, each_hex: true`), "write two bonuses"},
		{bonus(`percent: 1, each_stop: true`), "go with `amount`"},
		{bonus(`amount: 1, round_down: 10`), "`round_down` goes with `percent`"},
		{bonus(`amount: 1, tie: "train.id"`), "`tie` goes with"},
		{bonus(`amount: 1, paid: true, per: "one_route"`), "can be `paid`"},
		{bonus(`amount: 1, paid: true, each_hex: true`), "`paid` goes with `each_stop`"},
		{rule(`exclusive: true, touches: ["hexes"]`), "`touches` goes with `count`"},
		{rule(`exclusive: true, separate_track: true`), "exactly one of"},
		{rule(`one_route: true`), "`one_route` needs `touches`"},
		{rule(`also_visits: [{stops: ["town"], visit: 1, multiplier: 2}]`), "takes no `multiplier`"},
		{bonus(`amount: 1, instead_of: "nothing"`), "nothing"},
		{several(6, "bonuses", `amount: 1, per: "one_route"`), "which is 2 over the limit of 4"},
		{several(23, "routes", `ends: true`), "27 route rules, which is 3 over the limit of 24"},
		{`amend: trains: "2": distance: [{stops: ["city", "town"], visit: 2, multiplier: 2}, {stops: ["town"], visit: 1}]`,
			`that pay for "town" stops must have the same`},
	} {
		_, err := sample.Extend(t, "1830", c.entries, nil)
		assert.ErrorContains(t, err, c.want, c.entries)
	}
}
