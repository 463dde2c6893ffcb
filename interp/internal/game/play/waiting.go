package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Waiting says where the game waits, for whom and why. The game must not be over.
func (g *Game) Waiting() string {
	text := fmt.Sprintf("it is waiting for %s at the step %s", g.World.Name(g.Acting()), g.WaitingStep().Name)
	fork := g.Fork(0) // so that no rule counts as fired
	var causes string
	if err := fork.Inspect(func() { causes = " of " + fork.RoundLabel() + fork.causes() }); err != nil {
		return text + "; " + err.Error()
	}
	return text + causes
}

// stalled refuses an action because of where the game waits.
func (g *Game) stalled(detail string) *rules.Refusal {
	if g.Rules.Elaborating {
		detail += g.causes()
	}
	return &rules.Refusal{Rule: g.WaitingStep().Rule, Detail: detail}
}

// causes ends a sentence with the moves that are legal, and the rule that holds the waiting step open.
func (g *Game) causes() string {
	const mostListed = 8
	var legal []string
	for o := range g.offers {
		if text := g.sample(o); text != "" && !slices.Contains(legal, text) {
			legal = append(legal, text)
		}
	}
	if len(legal) > mostListed {
		legal = append(legal[:mostListed], fmt.Sprintf("and %d more", len(legal)-mostListed))
	}
	moves := "no move is legal"
	if legal != nil {
		moves = "what is still open is " + strings.Join(legal, ", ")
	}
	return "; " + moves + "; " + g.Rules.HeldBy(g.WaitingStep(), value.Entity.Of(int(g.top().Entity)))
}

// sample names a move with one legal way to make it, or is empty if it has none.
func (g *Game) sample(o offer) string {
	r, m := &g.Rules, o.move
	if slices.ContainsFunc(m.Terms, func(t rules.Term) bool { return t.Kind == rules.Routed }) { // listing it would search
		if slices.ContainsFunc(r.Makers(m, o.owner), func(maker value.Value) bool { return r.Can(m, []value.Value{maker}) }) {
			return m.Name
		}
		return ""
	}
	options := r.Options(m, o.owner, nil)
	if len(options) == 0 {
		return ""
	}
	text, a := m.Name, r.Write(options[0])
	if maker := value.Index(options[0].Values[0]); maker != g.Acting() {
		text += " by " + g.World.Name(maker)
	}
	switch fields := a.Fields(); {
	case fields == "":
		return text
	case len(options) == 1:
		return fmt.Sprintf("%s (%.100s)", text, fields)
	default:
		return fmt.Sprintf("%s (%.100s, or %d more)", text, fields, len(options)-1)
	}
}
