package play

import (
	"cmp"
	"fmt"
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
	for int(frame.Next) < len(ops) {
		op := &ops[frame.Next]
		frame.Next++
		if g.Watcher != nil {
			g.Watcher.Executing(op, locals)
		}
		if op.Wording != nil {
			g.tell(op, locals)
			continue
		}
		g.Rules.Calc.At = op.Site
		g.Rules.Calc.Spend(stepCost)
		if !g.flow(op, frame, locals) {
			g.perform(op, g.arguments(op, locals), locals)
		}
		if len(s.Frames) != depth {
			return
		}
	}
	g.pop()
}

func (g *Game) arguments(op *rules.Op, locals []value.Value) []value.Value {
	g.args = g.args[:0]
	for _, arg := range op.Args {
		g.args = append(g.args, g.Rules.Calc.Eval(arg, locals))
	}
	return g.args
}

// flow runs an instruction if it is a jump or part of a loop, and reports whether it was.
func (g *Game) flow(op *rules.Op, frame *state.Frame, locals []value.Value) bool {
	var jump bool
	switch op.Code {
	case rules.OpJump:
		jump = true
	case rules.OpDuring:
		jump = int32(g.World.State.Round.Kind) != op.Index
	case rules.OpUnless:
		jump = !value.AsBool(g.Rules.Calc.Eval(op.Args[0], locals))
	case rules.OpEach:
		locals[op.Index] = g.Rules.Calc.Eval(op.Args[0], locals)
		jump = !moveTo(locals[op.Index:], 0)
	case rules.OpNext:
		jump = moveTo(locals[op.Index:], value.AsInt(locals[op.Index+1])+1)
	default:
		return false
	}
	if jump {
		frame.Next = op.Target
	}
	return true
}

// moveTo sets a loop's slots, which are its list, a position and the item there. It reports whether the list has that position.
func moveTo(loop []value.Value, at int) bool {
	items := value.Items(loop[0])
	if at < len(items) {
		loop[1], loop[2] = value.Int(at), items[at]
	}
	return at < len(items)
}

func (g *Game) perform(op *rules.Op, args, locals []value.Value) {
	switch op.Code {
	case rules.OpEffect:
		g.effect(op, args)
	case rules.OpFire:
		g.Rules.Fire(op.At.Rule)
	case rules.OpSet:
		g.assign(op.Assignments, args)
	case rules.OpCall:
		g.push(op.Routine, args)
	case rules.OpLet:
		copy(locals[op.Index:], args)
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
	case rules.OpFinishStep, rules.OpFinishTurn, rules.OpFinishRound:
		g.finish(op)
	case rules.OpInsertRound:
		round := &g.World.State.Round
		if len(round.Inserted) == maxFrames {
			value.Failf("more than %d rounds are waiting to be played", maxFrames)
		}
		round.Inserted = append(round.Inserted, int16(op.Index))
	case rules.OpEndGame:
		g.World.Rule = op.At.Rule.Number()
		g.end(cmp.Or(value.AsString(args[0]), op.At.Rule.Name))
	default:
		panic(fmt.Sprintf("unknown instruction %d", op.Code))
	}
}

// effect applies a built-in effect, and starts the triggers of its events so that they run in the order raised.
func (g *Game) effect(op *rules.Op, args []value.Value) {
	logged := len(g.World.Log)
	g.World.Rule = op.At.Rule.Number()
	raised := g.World.Perform(op.Effect, args)
	g.Rules.Forget(g.World.Renewed)
	if g.World.Unbalanced {
		g.unbalancedBy = op.At
	}
	if g.Rules.Trace != nil {
		g.traceEffect(op, args, g.World.Log[logged:])
	}
	for _, r := range slices.Backward(raised) {
		g.raise(r.Event, r.Arg)
	}
}

// assign sets variables, given the owners and the value of each in turn.
func (g *Game) assign(all []rules.Assignment, args []value.Value) {
	for _, a := range all {
		g.Rules.Blame(a.Target)
		owners, to := args[:a.Owners], args[a.Owners]
		args = args[a.Owners+1:]
		if g.Rules.Trace != nil {
			g.Rules.NoteEffect(a.Target, "set", []rules.Input{{Name: a.Target.Text.S, Value: g.World.Describe(to)}}, "")
		}
		a.Variable.Set(&g.Rules, owners, to)
		if a.Variable.IsSecret() && g.making > 0 {
			g.keep(rules.Cell{Variable: a.Variable, Owners: slices.Clone(owners)})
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
