package why

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// mostPoints and mostFigures bound what one reason cites, beside its own rule and the value rules.
const mostPoints, mostFigures = 3, 2

func says(rule *rules.Rule) string { return strings.Join(strings.Fields(rule.Says), " ") }

func cite(all ...*rules.Rule) (cited []Citation) {
	for _, rule := range all {
		cited = withNew(cited, Citation{says(rule), rule})
	}
	return cited
}

func isRule(g rules.Ground) bool { return g.Rule.Kind == "value" || g.Rule.Kind == "point" }

// citeGrounds gives some leading rules, the value rules, the decision points that kept their own answers, and last the figures that
// went in. A value rule is what a title does differently, so it comes before a helper. A default answer of 0 or none has added nothing.
func (w *witness) citeGrounds(leading []*rules.Rule, grounds []rules.Ground) []Citation {
	var overrides []*rules.Rule
	var points, figures []Citation
	for _, g := range grounds {
		isBool := g.Value.Type() == value.BoolType
		varies := func(o rules.Ground) bool { return *o.Rule == *g.Rule && !o.Is(g) }
		switch {
		case g.Rule.Kind == "value":
			overrides = append(overrides, g.Rule)
		case !isBool && !value.Some(g.Value):
		case g.Rule.Kind == "point":
			points = withNew(points, citePoint(g))
		case !isBool && !slices.ContainsFunc(grounds, varies):
			if c, worded := w.figure(g); worded {
				figures = withNew(figures, c)
			}
		}
	}
	at := slices.IndexFunc(leading, func(r *rules.Rule) bool { return r.Kind == "helper" })
	if at < 0 {
		at = len(leading)
	}
	own := cite(slices.Concat(leading[:at], overrides, leading[at:])...)
	return slices.Concat(own, points[:min(len(points), mostPoints)], figures[:min(len(figures), mostFigures)])
}

func withNew(all []Citation, c Citation) []Citation {
	if slices.ContainsFunc(all, func(o Citation) bool { return o.Text == c.Text }) {
		return all
	}
	return append(all, c)
}

// citePoint qualifies a sentence that the title has made untrue of some other cases.
func citePoint(g rules.Ground) Citation {
	if g.Default {
		return Citation{"Unless a special rule applies: " + says(g.Rule), g.Rule}
	}
	return Citation{says(g.Rule), g.Rule}
}

func isAmount(g rules.Ground) bool { return isRule(g) && g.Value.Type() == value.IntType }

// forAmounts leaves out the points that only name a party, if there are some that give an amount.
func forAmounts(grounds []rules.Ground) []rules.Ground {
	if !slices.ContainsFunc(grounds, isAmount) {
		return grounds
	}
	namesParty := func(g rules.Ground) bool { return g.Rule.Kind == "point" && g.Value.Type() == value.Entity.Type() }
	return slices.DeleteFunc(slices.Clone(grounds), namesParty)
}

// figure words a constant or a variable with its value, if that is short, and one that a player could name.
func (w *witness) figure(g rules.Ground) (Citation, bool) {
	const mostItems = 12
	items := []value.Value{g.Value}
	if list, isList := g.Value.(*value.List); isList {
		items = list.Items
	}
	nameless := slices.ContainsFunc(items, func(v value.Value) bool {
		switch v.(type) {
		case types.Int, types.Bool, types.String, value.Ref:
			return false
		}
		return true
	})
	if nameless || len(items) > mostItems {
		return Citation{}, false
	}
	return Citation{fmt.Sprintf("%s%s: %s.", strings.TrimSuffix(says(g.Rule), "."), w.owners(g.Args), w.words(g.Value)), g.Rule}, true
}

func (w *witness) owners(all []value.Value) string {
	if len(all) == 0 {
		return ""
	}
	names := make([]string, len(all))
	for i, owner := range all {
		names[i] = w.words(owner)
		if owner.Type() == value.Entity.Type() {
			names[i] = w.game.World.InFull(value.Index(owner))
		}
	}
	return " (" + strings.Join(names, ", ") + ")"
}

func (w *witness) words(v value.Value) string {
	switch v := v.(type) {
	case types.Bool:
		return map[types.Bool]string{true: "yes", false: "no"}[v]
	case types.String:
		return builtin.Spaced(string(v))
	}
	return w.game.World.Words(w.game.World.Snapshot(v))
}
