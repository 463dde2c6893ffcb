package play

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/expr"
	"github.com/trestle18xx/trestle/interp/internal/rules"
	"github.com/trestle18xx/trestle/interp/internal/state"
	"github.com/trestle18xx/trestle/interp/internal/value"
	"github.com/trestle18xx/trestle/interp/internal/world"
)

// execute runs the innermost effect list until it ends or starts something else.
func (g *Game) execute() {
	s, frame := g.State, g.top()
	depth, ops, locals := len(s.Frames), g.Book.Routines[frame.Code].Ops, s.Locals[frame.Base:]
	for next := int(frame.Next); next < len(ops); {
		op := &ops[next]
		next++
		g.Calc.At = op.Site
		g.Calc.Spend(stepCost)
		jump := false
		switch op.Code {
		case rules.OpUnless:
			jump = !value.AsBool(g.Eval(op.Args[0], locals))
		case rules.OpDuring:
			jump = int(s.Round.Kind) != op.Index
		case rules.OpFire:
			g.Calc.Marks[op.Index] = true
		case rules.OpJump:
			jump = true
		case rules.OpEach:
			locals[op.Index], locals[op.Index+1] = g.Eval(op.Args[0], locals), value.Int(0)
		case rules.OpNext:
			items, at := value.Items(locals[op.Index]), value.AsInt(locals[op.Index+1])
			if jump = at == len(items); !jump {
				locals[op.Index+1], locals[op.Index+2] = value.Int(at+1), items[at]
			}
		case rules.OpLet:
			for i, x := range op.Args { // none is in the scope of another
				locals[op.Index+i] = g.Eval(x, locals)
			}
		default:
			frame.Next = int32(next)
			mark := g.Calc.Mark()
			g.perform(op, locals)
			if g.Calc.Release(mark); len(s.Frames) != depth {
				return
			}
		}
		if jump {
			next = op.Target
		}
	}
	g.pop()
}

func (g *Game) args(op *rules.Op, locals []value.Value) []value.Value {
	args := g.Calc.Alloc(len(op.Args))
	for i, x := range op.Args {
		if x == nil {
			args[i] = op.Zero[i]
		} else {
			args[i] = g.Eval(x, locals)
		}
	}
	return args
}

func (g *Game) passed(codes []*expr.Code, locals []value.Value) []value.Value {
	args := g.Calc.Alloc(len(codes))
	for i, c := range codes {
		args[i] = g.Calc.Eval(c, locals)
	}
	return args
}

func (g *Game) perform(op *rules.Op, locals []value.Value) {
	switch op.Code {
	case rules.OpEffect:
		args, logged := g.args(op, locals), len(g.Log)
		if g.Calc.Changed(g.Perform(op.Effect, args)); g.Witness != nil {
			g.witnessEffect(op, args, g.Log[logged:])
		}
		if len(g.Raised) > 0 {
			g.runRaised()
		}
	case rules.OpSet:
		g.assign(op.Assignments, locals)
	case rules.OpCall:
		g.Blame(op.Args[0])
		g.push(op.Routine, g.passed(op.Passed, locals))
	case rules.OpShuffle:
		locals[op.Index] = g.shuffled(value.Items(g.Eval(op.Args[0], locals)))
	case rules.OpDraw:
		items := value.Items(g.Eval(op.Args[0], locals))
		if len(items) == 0 {
			value.Failf("there is nothing to draw from an empty list")
		}
		locals[op.Index] = items[g.State.Draw()%len(items)]
	case rules.OpAsk, rules.OpTurn:
		args, kind := g.args(op, locals), state.Ask
		if op.Code == rules.OpTurn {
			kind = state.NestedTurn
		}
		g.pushTurn(kind, op.Index, world.Index(args[0]), value.Index(args[1]))
	case rules.OpInsertRound:
		if round := &g.State.Round; len(round.Inserted) < maxFrames {
			round.Inserted = append(slices.Clip(round.Inserted), int16(op.Index))
		} else {
			value.Failf("more than %d rounds are waiting to be played", maxFrames)
		}
	case rules.OpEndGame:
		g.end(cmp.Or(value.AsString(g.Eval(op.Args[0], locals)), op.At.Rule.Name))
	default:
		g.finish(op)
	}
}

// runRaised starts the triggers of the last effect's events, so that they run in the order raised.
func (g *Game) runRaised() {
	for _, raised := range slices.Backward(g.Raised) {
		g.raise(raised.Event, raised.Arg)
	}
	g.Raised = g.Raised[:0]
}

// assign computes all the places and values, and then sets them.
func (g *Game) assign(all []rules.Assignment, locals []value.Value) {
	type change struct {
		slot int
		to   value.Value
	}
	changes := make([]change, 0, 8)
	for i := range all {
		a := &all[i]
		slot := a.Variable.First
		if len(a.Owners) > 0 {
			g.Blame(a.Target)
			slot = a.Variable.Slot(&g.Runtime, g.passed(a.Owners, locals))
		}
		changes = append(changes, change{slot, g.Eval(a.Value, locals)})
	}
	for i, c := range changes {
		if g.Witness != nil {
			g.NoteEffect(all[i].Target, "set", []rules.Input{{Name: all[i].Target.Text.S, Value: g.Describe(c.to)}}, "")
		}
		if now := &g.State.Vars[c.slot]; !value.Identical(*now, c.to) {
			*now = c.to
			g.Calc.Changed(all[i].Variable.Part)
			g.untouched &^= all[i].Variable.Part
		}
	}
}

func (g *Game) finish(op *rules.Op) {
	if op.Code == rules.OpFinishRound && g.State.Round.Stage == state.Playing {
		g.State.Round.Stage = state.Ending
	}
	for i := len(g.State.Frames) - 1; i >= 0; i-- {
		turn := &g.State.Frames[i]
		if turn.Kind == state.Effects {
			continue
		}
		if op.Code != rules.OpFinishStep {
			turn.Done = allDone
		} else if at := slices.Index(g.Book.Sequences[turn.Code], op.Step); at >= 0 {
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
		all[i] = drawn{item, g.State.Draw()}
	}
	slices.SortStableFunc(all, func(a, b drawn) int { return a.draw - b.draw })
	return value.MapList(all, func(d drawn) value.Value { return d.item })
}
