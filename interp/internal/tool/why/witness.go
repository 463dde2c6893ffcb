package why

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// witness is the play.Watcher that takes the slice.
type witness struct {
	game *play.Game
	// lists has what is known of each effect list that is running, by its place among the frames.
	lists map[int]*list
	made  []made
	// causes says what lay behind the entries of the log, in order.
	causes []cause
	// notes has the variables that the first move set for itself, and overrides the value rules that took part in a move's effects.
	notes     []rules.Ground
	overrides []*rules.Rule
	// origins has those of this action, and past finds those that the round had before it.
	origins origins
	past    func() origins
	// course is how play has gone on since the last move.
	course course
	// halts has the markers that a rule put in the cells that they were in.
	halts []halt
	// closings has why each round ended.
	closings [][]Citation
	ended    []Citation // why the game ended, if a rule ended it
	advanced bool       // the round has gone on from the turn of the action
	finished []Citation // why the current round was cut short, if it was
}

// made is a move, with the reasons that could only be found before its effects.
type made struct {
	move    *rules.Move
	terms   [][]rules.Ground
	reasons []Reason
}

// cause lies behind the entries of the log from a place on.
type cause struct {
	from int
	// later says that the turn of the action was over.
	later   bool
	because []Citation
}

// list is a running effect list.
type list struct {
	// slots has the grounds of each of its locals, and passed those of the arguments of its latest call.
	slots, passed [][]rules.Ground
	params        int
	// guards has the conditions and loops that have been entered.
	guards []guard
}

// guard is what decides whether the instructions of a range run.
type guard struct {
	from, to int32
	loop     bool
	grounds  []rules.Ground
}

func (w *witness) state() *state.State { return w.game.World.State }

func (w *witness) blame(because []Citation) {
	w.causes = append(w.causes, cause{len(w.game.World.Log), w.advanced, because})
}

// Making implements play.Watcher.
func (w *witness) Making(o rules.Option) {
	terms := w.game.Rules.InquireInto(o)
	w.made = append(w.made, made{o.Move, terms.Grounds, w.judged(o, terms)})
	w.course = course{turns: w.state().Totals.Turns, underway: w.underway()}
	w.noteOverrides(slices.Concat(terms.Grounds...))
	w.blame(nil)
}

func (w *witness) noteOverrides(grounds []rules.Ground) {
	for _, g := range grounds {
		if g.Rule.Kind == "value" && isAmount(g) && !slices.Contains(w.overrides, g.Rule) {
			w.overrides = append(w.overrides, g.Rule)
		}
	}
}

// list finds what is known of the effect list at a depth. Of one that an earlier action began, nothing is.
func (w *witness) list(depth int) *list {
	if w.lists == nil {
		w.lists = map[int]*list{}
	}
	if w.lists[depth] == nil {
		routine := w.routine(depth)
		w.lists[depth] = &list{slots: make([][]rules.Ground, routine.Slots), params: routine.Params}
	}
	return w.lists[depth]
}

func (w *witness) routine(depth int) *rules.Routine {
	return w.game.Rules.Book.Routines[w.state().Frames[depth].Code]
}

// doing is the instruction that the frame at a depth is in, or nil if it is a turn or has yet to begin.
func (w *witness) doing(depth int) *rules.Op {
	if depth < 0 || w.state().Frames[depth].Kind != state.Effects || w.state().Frames[depth].Next == 0 {
		return nil
	}
	return &w.routine(depth).Ops[w.state().Frames[depth].Next-1]
}

func (w *witness) begin(depth int) {
	delete(w.lists, depth)
	l, caller := w.list(depth), w.doing(depth-1)
	if caller != nil && caller.Routine == w.routine(depth) {
		copy(l.slots, w.list(depth-1).passed)
	} else if w.made != nil && w.made[len(w.made)-1].move.Do == w.routine(depth) {
		copy(l.slots, w.made[len(w.made)-1].terms)
	}
}

// Executing implements play.Watcher.
func (w *witness) Executing(op *rules.Op, locals []value.Value) {
	depth := len(w.state().Frames) - 1
	at := w.state().Frames[depth].Next - 1
	if at == 0 {
		w.begin(depth)
	}
	l := w.list(depth)
	args := w.game.Rules.GroundsOfEach(op.Args, locals, l.slots)
	all := slices.Concat(args...)
	if !w.game.World.Apart && op.Code != rules.OpUnless && op.Code != rules.OpEach {
		w.noteOverrides(all)
	}
	switch op.Code {
	case rules.OpUnless, rules.OpEach:
		l.enter(w.routine(depth), at, all)
	case rules.OpLet, rules.OpShuffle, rules.OpDraw:
		copy(l.slots[op.Index:], args)
	case rules.OpCall:
		l.passed = args
	case rules.OpSet:
		w.noteSet(op, locals)
		w.origins.note(op, args)
	case rules.OpFinishRound:
		w.finished = w.because(depth, nil)
	case rules.OpFinishTurn:
		w.course.cut = append(w.course.cut, Reason{Topic: next, Text: "A rule ends the turn.", Because: w.because(depth, nil)})
	case rules.OpFinishStep:
		w.finishing(op.Step, depth)
	case rules.OpEndGame:
		w.ended = w.because(depth, all)
	case rules.OpEffect, rules.OpTell:
		because := w.because(depth, all)
		w.blame(because)
		w.noteHalt(op, locals, because)
	default:
	}
}

// enter notes a condition or a loop. The range of a condition takes in its `else`.
func (l *list) enter(routine *rules.Routine, at int32, grounds []rules.Ground) {
	// A variable may have changed again by the time of the effect, so its value here would mislead.
	grounds = slices.DeleteFunc(grounds, func(g rules.Ground) bool { return g.Rule.Kind == "variable" })
	op, g := &routine.Ops[at], guard{from: at, to: routine.Ops[at].Target, grounds: grounds}
	if last := routine.Ops[g.to-1]; last.Code == rules.OpJump {
		g.to = last.Target
	}
	if op.Code == rules.OpEach {
		g.loop = true
		clear(l.slots[op.Index:])
	}
	l.guards = append(slices.DeleteFunc(l.guards, func(old guard) bool { return old.from >= at }), g)
}

func (w *witness) noteSet(op *rules.Op, locals []value.Value) {
	values := w.game.Rules.Asides(op.Args, locals)
	if len(w.made) != 1 || op.At.Rule != w.made[0].move.Rule || values == nil {
		return
	}
	for _, a := range op.Assignments {
		declared := a.Variable.Declaration(w.game.Rules.Book)
		w.notes = append(w.notes, rules.Ground{Rule: declared, Args: values[:a.Owners], Value: values[a.Owners]})
		values = values[a.Owners+1:]
	}
}

// because cites what led to the instruction in hand at a depth, given the grounds of its arguments. It goes out through the helpers
// to the trigger, the step or the move that called them. A helper that only does as some other rule has told it is left out.
func (w *witness) because(depth int, grounds []rules.Ground) []Citation {
	var helper, owner *rules.Rule
	told := slices.ContainsFunc(slices.Concat(w.list(depth).slots[:w.list(depth).params]...), isRule)
	for innermost := depth; w.doing(depth) != nil && owner == nil; depth-- {
		at, rule := w.state().Frames[depth].Next-1, w.doing(depth).At.Rule
		for _, g := range slices.Backward(w.list(depth).guards) {
			if g.from < at && at < g.to && (!g.loop || depth == innermost) {
				grounds = append(slices.Clip(grounds), g.grounds...)
			}
		}
		if rule.Kind != "helper" {
			owner = rule
		} else if helper == nil {
			helper = rule
		}
	}
	var leading []*rules.Rule
	if owner != nil && (owner.Kind != "move" || helper == nil && !slices.ContainsFunc(grounds, isRule)) {
		leading = append(leading, owner)
	}
	if helper != nil && !told && (owner == nil || owner.Kind != "trigger") {
		leading = append(leading, helper)
	}
	return w.citeGrounds(leading, forAmounts(grounds))
}
