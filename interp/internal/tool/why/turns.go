package why

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// course is how play has gone on since a move.
type course struct {
	// turns is how many had begun when the move was made.
	turns int
	// underway has the step that each turn had got to.
	underway []*rules.Step
	// passed has the steps that had nothing to wait for, and cut what finished a turn early.
	passed []passed
	cut    []Reason
	// given is why the round gave its latest turn, if it has given one.
	given []Citation
	// read is what the round's `actor` rested on then.
	read []rules.Ground
}

func (w *witness) underway() (steps []*rules.Step) {
	for _, f := range w.state().Frames {
		if f.Kind == state.Effects {
			continue
		}
		for i, step := range w.game.Rules.Book.Sequences[f.Code] {
			if step.Kind == rules.Once && (f.Done|f.Waived)>>i&1 == 0 {
				steps = append(steps, step)
				break
			}
		}
	}
	return steps
}

type passed struct {
	step    *rules.Step
	owner   value.Value
	turn    int
	because []Citation
}

// Scanning implements play.Watcher.
func (w *witness) Scanning(step *rules.Step, owner value.Value) {
	r, waits := &w.game.Rules, true
	found := r.Inquire(func() { waits = r.Waits(step, owner) })
	if !waits && step.Kind == rules.Once {
		const mostChecks = 3
		if found.Refused == nil {
			found.Refused = w.obstacles(step, owner)
		}
		leading := append([]*rules.Rule{step.Rule}, found.Refused[:min(len(found.Refused), mostChecks)]...)
		because := w.citeGrounds(leading, onlyFrom(found.Grounds, step.Waits))
		w.course.passed = append(w.course.passed, passed{step, owner, w.state().Totals.Turns, because})
	}
}

// obstacles gives the checks that leave a step no move but a pass. A step with a `waits` of its own never asks them.
func (w *witness) obstacles(step *rules.Step, owner value.Value) []*rules.Rule {
	r, blocked := &w.game.Rules, false
	isOpen := func(m *rules.Move) bool {
		can := func(maker value.Value) bool { return r.Can(m, []value.Value{maker}) }
		return m.Action != rules.Pass && slices.ContainsFunc(r.Makers(m, owner), can)
	}
	found := r.Inquire(func() { blocked = !slices.ContainsFunc(step.Moves, isOpen) })
	if !blocked {
		return nil
	}
	return found.Refused
}

// onlyFrom keeps the value rules of some functions.
func onlyFrom(grounds []rules.Ground, functions ...*rules.Function) []rules.Ground {
	return slices.DeleteFunc(grounds, func(g rules.Ground) bool {
		return !slices.ContainsFunc(functions, func(f *rules.Function) bool { return f.IsOverriddenBy(g.Rule) })
	})
}

// finishing notes that the instruction at a depth finishes a step, unless that is not of the turn, or is over already.
func (w *witness) finishing(step *rules.Step, depth int) {
	turn := w.game.Rules.Turn(true)
	if turn == nil {
		return
	}
	if at := slices.Index(w.game.Rules.Book.Sequences[turn.Code], step); at >= 0 && turn.Done>>at&1 == 0 {
		owner := value.Entity.Of(int(turn.Entity))
		w.course.passed = append(w.course.passed, passed{step, owner, w.state().Totals.Turns, w.because(depth, nil)})
	}
}

// Advancing implements play.Watcher.
func (w *witness) Advancing(round *rules.Round) {
	w.advanced = true
	switch r := &w.game.Rules; w.state().Round.Stage {
	case state.Playing:
		w.course.read = r.Inquire(func() { r.Eval(round.Actor, nil) }).Grounds
		w.course.given = w.citeGrounds([]*rules.Rule{round.Rule}, w.course.read)
	case state.Ending:
		because := w.course.given
		if w.finished != nil {
			because = w.finished
		}
		w.closings, w.finished, w.course.given = append(w.closings, because), nil, nil
	case state.Starting, state.Over:
	}
}

// rounds has a reason for each round that began, with why the one before it ended, and one for the end of the game.
func (t teller) rounds() (reasons []Reason) {
	begun := len(t.headings)
	if t.game.Over() && begun > 0 {
		begun--
		r := Reason{Topic: ending, Text: sentence(t.headings[begun]), Because: t.ended}
		reasons = append(reasons, t.scores(r))
	}
	for i, heading := range t.headings[:begun] {
		r := Reason{Topic: newRound, Text: fmt.Sprintf("The round is over. Next: %s.", heading)}
		if i < len(t.closings) {
			r.Because = t.closings[i]
		}
		reasons = append(reasons, r)
	}
	return reasons
}

func (t teller) scores(r Reason) Reason {
	run := &t.game.Rules
	for _, e := range t.world.Log {
		if e.Verb == builtin.Scored {
			grounds := run.Inquire(func() { run.Consult(run.Book.Points.Worth, value.Entity.Of(int(e.To))) }).Grounds
			r.Details = append(r.Details, Reason{Topic: ending, Text: sentence(t.world.Line(e)), Because: t.citeGrounds(nil, grounds)})
		}
	}
	return r
}

// next says whom the game now waits for, why, and what it passed on the way.
func (t teller) next() []Reason {
	g, s := t.game, t.world.State
	if g.Over() || t.idle {
		return nil
	}
	r, depth, step := &g.Rules, len(s.Frames)-1, g.WaitingStep()
	turn, acting := s.Frames[depth], value.Entity.Of(g.Acting())
	reason := Reason{Topic: next, Text: t.world.Capital(t.words(acting)) + " is next"}
	if s.Totals.Turns == t.before.World.State.Totals.Turns && g.Acting() == t.before.Acting() && turn.Acting == s.Frames[0].Entity {
		reason.Text = "It is still " + t.words(acting) + "'s turn"
	}
	decider := value.None
	deciding := r.Inquire(func() { decider = r.Decider(acting) }).Grounds
	if decider != g.Acting() && decider != value.None {
		reason.Text += ", and " + t.world.Called(decider) + " decides"
	}
	reason.Text += "."
	switch {
	case step.Actor != nil:
		grounds := r.Inquire(func() { r.Eval(step.Actor, []value.Value{value.Entity.Of(int(turn.Entity))}) }).Grounds
		reason.Because = t.citeGrounds([]*rules.Rule{step.Rule}, grounds)
	case turn.Kind != state.RoundTurn && t.doing(depth-1) != nil:
		reason.Because = t.because(depth-1, nil)
	case turn.Kind == state.RoundTurn && t.course.given != nil:
		setters, grounds := t.behind(t.course.read)
		reason.Because = t.citeGrounds(append([]*rules.Rule{r.Book.Rounds[s.Round.Kind].Rule}, setters...), grounds)
	}
	waiting := r.Inquire(func() { r.Waits(step, value.Entity.Of(int(turn.Entity))) }).Grounds
	overrides := onlyFrom(append(deciding, waiting...), r.Book.Points.Decider, step.Waits)
	reason.Details = t.passedOver()
	if step.Actor == nil || len(overrides) > 0 {
		now := Reason{Topic: next, Text: "Next comes " + t.activity(step, acting) + "."}
		if s.Totals.Turns == t.course.turns && slices.Contains(t.course.underway, step) {
			now.Text = t.world.Capital(t.activity(step, acting)) + " goes on."
		}
		now.Because = t.citeGrounds([]*rules.Rule{step.Rule}, overrides)
		reason.Details = append(reason.Details, now)
	}
	return []Reason{reason}
}

func (t teller) passedOver() (details []Reason) {
	const mostTurns = 4
	details = slices.Clip(t.course.cut[:min(len(t.course.cut), 1)])
	for all, turns := t.course.passed, 0; len(all) > 0; turns++ {
		if turns == mostTurns {
			return append(details, Reason{Topic: next, Text: "Further steps are passed over in the same way."})
		}
		first := all[0]
		for ; len(all) > 0 && all[0].turn == first.turn && all[0].owner == first.owner; all = all[1:] {
			details = append(details, Reason{Topic: next, Text: t.passing(all[0]), Because: all[0].because})
		}
	}
	return details
}

func (t teller) passing(p passed) string {
	verb := "skips"
	if p.turn == t.course.turns && slices.Contains(t.course.underway, p.step) {
		verb = "is done with"
	}
	return fmt.Sprintf("%s %s %s.", t.world.Capital(t.words(p.owner)), verb, t.activity(p.step, p.owner))
}

// neverPassed has the activities of the standard actions whose steps have no pass, and so none in the log.
var neverPassed = map[string]string{"run_routes": "running trains", "dividend": "choosing a dividend"}

// activity names a step by the standard action that it offers a company, or else as the title does.
func (t teller) activity(step *rules.Step, owner value.Value) string {
	standard := ""
	if !t.world.Title.Players.Has(value.Index(owner)) && len(step.Moves) > 0 {
		standard = cmp.Or(step.Activity(), neverPassed[step.Moves[0].Action])
	}
	return cmp.Or(standard, "the “"+builtin.Spaced(step.Name)+"” step")
}
