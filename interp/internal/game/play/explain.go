package play

import (
	"cmp"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Explain replays an action on a copy of the game, and returns what was consulted and done for it.
// If the action fails, the reasons lead up to the error.
func (g *Game) Explain(r record.Header, a *record.Action) ([]rules.Reason, error) {
	ctx := g.Rules.Context
	g, trace := g.Clone(), &rules.Trace{}
	g.Rules.Context = ctx
	_ = g.Prepare(r, a) // if that fails, so does the action, and for the same reason
	g.Rules.Observe(trace)
	err := g.Replay(r, a)
	return trace.Reasons, err
}

func (g *Game) traceEffect(op *rules.Op, args []value.Value, entries []builtin.Entry) {
	inputs, lines := []rules.Input{}, make([]string, len(entries))
	for i, arg := range op.Effect.Args {
		if op.Omitted>>i&1 == 0 {
			inputs = append(inputs, rules.Input{Name: cmp.Or(arg.Name, "what"), Value: g.World.Describe(args[i])})
		}
	}
	for i, e := range entries {
		lines[i] = g.World.Line(e)
	}
	g.Rules.NoteEffect(op.At, op.Effect.Name, inputs, strings.Join(lines, "; "))
}
