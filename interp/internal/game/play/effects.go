package play

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// execute runs the innermost effect list until it ends or starts something else.
func (g *Game) execute() {
	s, frame := g.World.State, g.top()
	depth, ops, locals := len(s.Frames), g.Rules.Book.Routines[frame.Code].Ops, s.Locals[frame.Base:]
	for mark := g.Rules.Calc.Mark(); int(frame.Next) < len(ops); {
		op := &ops[frame.Next]
		frame.Next++
		g.Rules.Calc.At = op.Site
		g.Rules.Calc.Spend(stepCost)
		switch op.Code {
		case rules.OpDuring:
			if int32(s.Round.Kind) != op.Index {
				frame.Next = op.Target
			}
		case rules.OpFire:
			g.Rules.Calc.Marks[op.Index] = true
		case rules.OpJump:
			frame.Next = op.Target
		case rules.OpNext:
			if items, at := value.Items(locals[op.Index]), value.AsInt(locals[op.Index+1])+1; at < len(items) {
				locals[op.Index+1], locals[op.Index+2], frame.Next = value.Int(at), items[at], op.Target
			}
		case rules.OpUnless:
			if !value.AsBool(g.Rules.Calc.EvalTuple(&op.Args, locals)[0]) {
				frame.Next = op.Target
			}
			g.Rules.Calc.Release(mark)
		default:
			g.perform(op, g.Rules.Calc.EvalTuple(&op.Args, locals), locals)
			if g.Rules.Calc.Release(mark); len(s.Frames) != depth {
				return
			}
		}
	}
	g.pop()
}

func (g *Game) perform(op *rules.Op, args, locals []value.Value) {
	switch op.Code {
	case rules.OpEffect:
		logged := len(g.World.Log)
		if g.Rules.Calc.Changed(g.World.Perform(op.Effect, args)); g.Rules.Witness != nil {
			g.witnessEffect(op, args, g.World.Log[logged:])
		}
		if len(g.World.Raised) > 0 {
			g.runRaised()
		}
	case rules.OpSet:
		g.assign(op.Assignments, args)
	case rules.OpCall:
		g.push(op.Routine, args)
	case rules.OpLet:
		for i, v := range args {
			locals[int(op.Index)+i] = v
		}
	case rules.OpEach:
		if items := value.Items(args[0]); len(items) > 0 {
			locals[op.Index], locals[op.Index+1], locals[op.Index+2] = args[0], value.Int(0), items[0]
		} else {
			g.top().Next = op.Target
		}
	default:
		g.steer(op, args, locals)
	}
}

// steer performs the rarer instructions: those of chance, and those that start or finish turns and rounds.
func (g *Game) steer(op *rules.Op, args, locals []value.Value) {
	switch op.Code {
	case rules.OpShuffle:
		locals[op.Index] = g.shuffled(value.Items(args[0]))
	case rules.OpDraw:
		items := value.Items(args[0])
		if len(items) == 0 {
			value.Failf("there is nothing to draw from an empty list")
		}
		locals[op.Index] = items[g.World.State.Draw()%len(items)]
	case rules.OpAsk:
		g.pushTurn(state.Ask, int(op.Index), builtin.Index(args[0]), value.Index(args[1]))
	case rules.OpTurn:
		g.pushTurn(state.NestedTurn, int(op.Index), builtin.Index(args[0]), value.Index(args[1]))
	case rules.OpInsertRound:
		if round := &g.World.State.Round; len(round.Inserted) < maxFrames {
			round.Inserted = append(slices.Clip(round.Inserted), int16(op.Index))
		} else {
			value.Failf("more than %d rounds are waiting to be played", maxFrames)
		}
	case rules.OpEndGame:
		g.end(cmp.Or(value.AsString(args[0]), op.At.Rule.Name))
	default:
		g.finish(op)
	}
}

// runRaised starts the triggers of the last effect's events, so that they run in the order raised.
func (g *Game) runRaised() {
	for _, raised := range slices.Backward(g.World.Raised) {
		g.raise(raised.Event, raised.Arg)
	}
	g.World.Raised = g.World.Raised[:0]
}

// assign sets variables, given the owners and the value of each in turn.
func (g *Game) assign(all []rules.Assignment, args []value.Value) {
	for i := range all {
		a := &all[i]
		slot, to := a.Variable.First, args[a.Owners]
		g.Rules.Blame(a.Target)
		if a.Owners > 0 {
			slot = a.Variable.Slot(&g.Rules, args)
		}
		if args = args[a.Owners+1:]; g.Rules.Witness != nil {
			g.Rules.NoteEffect(a.Target, "set", []rules.Input{{Name: a.Target.Text.S, Value: g.World.Describe(to)}}, "")
		}
		if now := &g.World.State.Vars[slot]; !value.Identical(*now, to) {
			*now = to
			g.Rules.LimitGrowth(to)
			g.Rules.Calc.Changed(a.Variable.Part)
			g.untouched &^= a.Variable.Part
		}
	}
}

func (g *Game) finish(op *rules.Op) {
	if op.Code == rules.OpFinishRound && g.World.State.Round.Stage == state.Playing {
		g.World.State.Round.Stage = state.Ending
	}
	for i := len(g.World.State.Frames) - 1; i >= 0; i-- {
		turn := &g.World.State.Frames[i]
		if turn.Kind == state.Effects {
			continue
		}
		if op.Code != rules.OpFinishStep {
			turn.Done = allDone
		} else if at := slices.Index(g.Rules.Book.Sequences[turn.Code], op.Step); at >= 0 {
			g.finishStep(turn, at)
			return
		}
		if turn.Kind != state.Ask && op.Code != rules.OpFinishRound {
			return
		}
	}
}

// shuffled makes one draw for each item, and sorts by rising draw.
func (g *Game) shuffled(items []value.Value) value.Value {
	type drawn struct {
		item value.Value
		draw int
	}
	all := make([]drawn, len(items))
	for i, item := range items {
		all[i] = drawn{item, g.World.State.Draw()}
	}
	slices.SortStableFunc(all, func(a, b drawn) int { return a.draw - b.draw })
	return value.MapList(all, func(d drawn) value.Value { return d.item })
}
