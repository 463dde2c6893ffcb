package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Turn returns the innermost turn. With asks set, a decision inside a turn counts as one.
func (r *Runtime) Turn(asks bool) *state.Frame {
	for i := len(r.World.State.Frames) - 1; i >= 0; i-- {
		if f := &r.World.State.Frames[i]; f.Kind != state.Effects && (asks || f.Kind != state.Ask) {
			return f
		}
	}
	return nil
}

// ProgressQuery is something that CEL can read about the progress of the game.
type ProgressQuery struct {
	expr.Decl
	ask expr.Ask
}

func progress(signature, doc string, answer func(r *Runtime, args []value.Value) value.Value) ProgressQuery {
	return ProgressQuery{expr.Declare(signature, doc), asking(answer)}
}

func (q ProgressQuery) in(domain string) ProgressQuery {
	q.Domain = domain
	return q
}

func ofTurn(asks bool, signature, doc string, f func(r *Runtime, turn *state.Frame, a []value.Value) value.Value) ProgressQuery {
	zero := value.Zero(expr.Declare(signature, doc).Result)
	return progress(signature, doc, func(r *Runtime, a []value.Value) value.Value {
		if turn := r.Turn(asks); turn != nil {
			return f(r, turn, a)
		}
		return zero
	})
}

// ProgressQueries lists what CEL can read about the current round, turn and step.
var ProgressQueries = []ProgressQuery{
	progress("round: string", "The name of the current round.", func(r *Runtime, _ []value.Value) value.Value {
		return r.Book.Rounds[r.World.State.Round.Kind].name
	}).in(domainRound),
	progress("ended_by: string",
		"Why the game has ended, or empty while it goes on. It is for scenarios, since no rule runs after the end.",
		func(r *Runtime, _ []value.Value) value.Value { return value.String(r.World.State.Ended) }),
	progress("round_actions: int", "How many actions have been made in this round.", func(r *Runtime, _ []value.Value) value.Value {
		return value.Int(int(r.World.State.Round.Actions))
	}),
	progress("previous: Entity", "Who had the last finished turn of this round, or nobody.", func(r *Runtime, _ []value.Value) value.Value {
		return value.Entity.Of(int(r.World.State.Round.Previous))
	}),
	ofTurn(false, "current: Entity", "Whose turn it is, or nobody between turns.",
		func(_ *Runtime, t *state.Frame, _ []value.Value) value.Value { return value.Entity.Of(int(t.Entity)) }),
	ofTurn(false, "turn_actions: int", "How many actions that entity has made in this turn.",
		func(_ *Runtime, t *state.Frame, _ []value.Value) value.Value { return value.Int(int(t.Actions)) }),
	ofTurn(true, "acting: Entity", "Whom the game waits for.",
		func(_ *Runtime, t *state.Frame, _ []value.Value) value.Value { return value.Entity.Of(int(t.Acting)) }),
	ofTurn(true, "subject: Entity", "What the innermost `ask` or `turn` effect is about.",
		func(_ *Runtime, t *state.Frame, _ []value.Value) value.Value { return value.Entity.Of(int(t.Subject)) }),
	ofTurn(true, "step: string", "The name of the step that waits, or whose wait condition is being tested.",
		func(r *Runtime, t *state.Frame, _ []value.Value) value.Value {
			if t.Waiting < 0 {
				return value.String("")
			}
			return r.Book.Sequences[t.Code][t.Waiting].name
		}).in(domainStep),
	ofTurn(false, "unfinished(step: string): bool", "Whether the current turn has that step, and has not finished it.",
		func(r *Runtime, t *state.Frame, a []value.Value) value.Value {
			at := slices.IndexFunc(r.Book.Sequences[t.Code], func(s *Step) bool { return s.Name == value.AsString(a[0]) })
			return value.Bool(at >= 0 && t.Done>>at&1 == 0)
		}).in(domainStep),
}
