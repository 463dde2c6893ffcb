package play

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

const (
	maxFrames = 200
	// stepCost is what an instruction or a turn takes from the budget, beside its expressions.
	stepCost = 10
	allDone  = ^uint64(0)
)

// advance runs the game until it waits or ends.
func (g *Game) advance() {
	g.unbalancedBy, g.telling = nil, g.telling[:0]
	announce := len(g.Rules.Book.Events[builtin.GameWaits].Ops) > 0
	for waits := false; !waits && !g.Over(); {
		g.Rules.Calc.Spend(stepCost)
		if len(g.World.State.Frames) < g.making {
			g.making = 0
		}
		switch n := len(g.World.State.Frames); {
		case n == 0:
			g.advanceRound()
		case g.World.State.Frames[n-1].Kind == state.Effects:
			g.execute()
		default:
			waits = g.advanceTurn()
			if waits && announce {
				waits, announce = false, false
				g.World.Apart = true
				g.raise(builtin.GameWaits, nil)
			}
		}
	}
	if g.unbalancedBy == nil {
		return
	}
	if err := g.World.State.VerifyCertificates(g.World.Title); err != nil {
		g.Rules.Blame(g.unbalancedBy)
		value.Failf("%v", err)
	}
}

func (g *Game) top() *state.Frame { return &g.World.State.Frames[len(g.World.State.Frames)-1] }

func (g *Game) pushFrame(f state.Frame) {
	if len(g.World.State.Frames) == maxFrames {
		value.Failf("effects and triggers set each other off more than %d deep", maxFrames)
	}
	f.Base = int32(len(g.World.State.Locals))
	g.World.State.Frames = append(g.World.State.Frames, f)
}

func (g *Game) pop() {
	s := g.World.State
	s.Locals, s.Frames = s.Locals[:g.top().Base], s.Frames[:len(s.Frames)-1]
}

// push starts an effect list, which may be nil.
func (g *Game) push(routine *rules.Routine, args []value.Value) {
	if routine == nil || len(routine.Ops) == 0 {
		return
	}
	g.pushFrame(state.Frame{Kind: state.Effects, Code: int16(routine.Index)})
	s := g.World.State
	s.Locals = append(s.Locals, args[:routine.Params]...)
	s.Locals = append(s.Locals, make([]value.Value, routine.Slots-routine.Params)...)
}

func (g *Game) raise(event builtin.Event, arg value.Value) {
	g.push(g.Rules.Book.Events[event], []value.Value{arg})
}

func (g *Game) pushTurn(kind state.FrameKind, sequence, entity, subject int) {
	g.pushFrame(state.Frame{Kind: kind, Code: int16(sequence),
		Entity: int16(entity), Acting: int16(entity), Subject: int16(subject), Waiting: -1})
	s, vars := g.World.State, g.Rules.Book.TurnVars
	if kind == state.NestedTurn {
		s.Locals = append(s.Locals, s.Vars[vars.From:vars.To]...)
	}
	if kind != state.Ask {
		g.reset(vars)
	}
}

// reset gives some variables their first values.
func (g *Game) reset(vars component.Span) {
	copy(g.World.State.Vars[vars.From:vars.To], g.Rules.Book.Initial[vars.From:])
}

func (g *Game) beginRound(kind, resume int, inserted []int16) {
	g.World.State.Round = state.Round{Kind: int16(kind), Previous: value.None, Resume: int16(resume), Inserted: inserted}
	g.reset(g.Rules.Book.RoundVars)
}

func (g *Game) advanceRound() {
	progress := &g.World.State.Round
	round := g.Rules.Book.Rounds[progress.Kind]
	if g.Watcher != nil {
		g.Watcher.Advancing(round)
	}
	g.Rules.Blame(round.Actor)
	switch progress.Stage {
	case state.Starting:
		progress.Stage = state.Playing
		g.World.State.Totals.Rounds++
		g.noteRound(round)
		g.raise(builtin.RoundStarted, nil)
	case state.Playing:
		if actor := value.Index(g.Rules.Eval(round.Actor, nil)); actor != value.None {
			g.pushTurn(state.RoundTurn, round.Sequence, actor, value.None)
		} else {
			progress.Stage = state.Ending
		}
	case state.Ending:
		progress.Stage = state.Over
		g.raise(builtin.RoundEnded, nil)
	default:
		g.nextRound()
	}
}

// RoundLabel is how the title shows the current round. It evaluates a rule, so it must run inside Inspect.
func (g *Game) RoundLabel() string {
	return value.AsString(g.Rules.Eval(g.Rules.Book.Rounds[g.World.State.Round.Kind].Shown, nil))
}

// nextRound plays the inserted rounds, and then what follows the round that they came after.
func (g *Game) nextRound() {
	progress := g.World.State.Round
	after := int(progress.Resume)
	if after == value.None {
		after = int(progress.Kind)
	}
	if len(progress.Inserted) > 0 {
		g.beginRound(int(progress.Inserted[0]), after, progress.Inserted[1:])
		return
	}
	round := g.Rules.Book.Rounds[after]
	i := slices.IndexFunc(round.Next, func(t rules.Transition) bool { return g.Rules.Holds(t.When, nil) })
	if i < 0 {
		g.Rules.Blame(round.Actor)
		value.Failf("no entry of its `next` applies, so nothing follows the round")
	}
	g.beginRound(round.Next[i].Round, value.None, nil)
}

// advanceTurn takes the innermost turn one stage on, and reports whether it waits.
func (g *Game) advanceTurn() bool {
	turn := g.top()
	switch turn.Stage {
	case state.Starting:
		turn.Stage = state.Playing
		if turn.Kind == state.RoundTurn {
			g.World.State.Totals.Turns++
			g.raise(builtin.TurnStarted, nil)
		}
	case state.Playing:
		return g.scan(turn)
	case state.Ending:
		turn.Stage = state.Over
		if turn.Kind == state.RoundTurn {
			g.World.Apart = true
			g.raise(builtin.TurnEnded, nil)
		}
	default:
		if vars := g.Rules.Book.TurnVars; turn.Kind == state.NestedTurn {
			copy(g.World.State.Vars[vars.From:vars.To], g.World.State.Locals[turn.Base:])
		} else if turn.Kind == state.RoundTurn {
			g.World.State.Round.Previous = turn.Entity
		}
		g.pop()
	}
	return false
}

// scan goes down a turn's steps from the top, finishing those with nothing to wait for.
func (g *Game) scan(turn *state.Frame) (waits bool) {
	if g.World.State.Entities[turn.Entity].Closed {
		turn.Done = allDone
	}
	owner := value.Entity.Of(int(turn.Entity))
	for i, step := range g.Rules.Book.Sequences[turn.Code] {
		if step.Kind == rules.Side || step.Kind == rules.Once && turn.Done>>i&1 != 0 || turn.Waived>>i&1 != 0 {
			continue
		}
		turn.Waiting, turn.Acting = int16(i), turn.Entity
		if g.Watcher != nil {
			g.Watcher.Scanning(step, owner)
		}
		if g.Rules.Waits(step, owner) {
			if step.Actor != nil {
				g.Rules.Blame(step.Actor)
				turn.Acting = int16(builtin.Index(g.Rules.Eval(step.Actor, []value.Value{owner})))
			}
			return true
		}
		if step.Kind == rules.Once {
			turn.Done |= 1 << i
			if step.Skip != nil || step.End != nil {
				g.World.Apart = true
				g.push(step.End, []value.Value{owner})
				g.push(step.Skip, []value.Value{owner})
				return false
			}
		}
	}
	turn.Stage, turn.Waiting = state.Ending, -1
	return false
}

// finishStep marks a step of a turn as done. Its `end` effects run next.
func (g *Game) finishStep(turn *state.Frame, at int) {
	if step := g.Rules.Book.Sequences[turn.Code][at]; step.Kind == rules.Once && turn.Done>>at&1 == 0 {
		turn.Done |= 1 << at
		g.push(step.End, []value.Value{value.Entity.Of(int(turn.Entity))})
	}
}

// lastEffects runs the triggers of the game's ending, unless it is one of them that ends it.
func (g *Game) lastEffects() {
	s, routine := g.World.State, g.Rules.Book.Events[builtin.GameEnding]
	if slices.ContainsFunc(s.Frames, func(f state.Frame) bool { return f.Kind == state.Effects && int(f.Code) == routine.Index }) {
		return
	}
	depth, rule := len(s.Frames), g.World.Rule
	for g.push(routine, nil); len(s.Frames) > depth; g.execute() {
		if g.top().Kind != state.Effects {
			value.Failf("the game is ending, and cannot wait for anyone")
		}
	}
	g.World.Rule = rule
}

func (g *Game) end(reason string) {
	g.lastEffects()
	if g.Over() {
		return
	}
	s := g.World.State
	s.Result = make([]int, g.World.Title.Players.Len())
	for seat := range s.Result {
		s.Result[seat] = value.AsInt(g.Rules.Consult(g.Rules.Book.Points.Worth, value.Entity.Of(g.World.Title.Players.From+seat)))
	}
	s.Ended, s.Frames, s.Locals = reason, s.Frames[:0], s.Locals[:0]
	g.noteEnd(reason)
}
