package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// A correction is read into a plan, which changes nothing. The plan applies built-in effects and starts the title's own
// effect lists, on top of whatever is suspended. The game then looks for its next wait, as after any move.

// ErrCorrection is wrapped by the error for a correction that is refused.
var ErrCorrection = errors.New("the correction is refused")

// maxWords is the most characters in a reason, or in a string that is given by hand.
const maxWords = 300

// plan is a correction that has been read: what the log says of it, and how to make it.
type plan struct {
	says string
	do   func()
}

// referee makes one correction. Its methods refuse it with value.Failf, as the effects that they apply do.
type referee struct {
	record.Correction
	game  *Game
	world *builtin.World
	// depth is the number of frames below its own.
	depth int
	// due has the effect lists that are to follow, in order.
	due []dueList
}

type dueList struct {
	routine *rules.Routine
	args    []value.Value
}

// refusing runs some work, and gives a fault that no rule is to blame for as a refusal.
func (g *Game) refusing(work func()) (err error) {
	g.Rules.Calc.At = 0
	defer func() {
		cause := recover()
		if fault, ok := cause.(value.Fault); ok && g.Rules.Calc.At == 0 {
			err = fmt.Errorf("%w: %s", ErrCorrection, fault.Fault())
		} else if cause != nil {
			panic(cause)
		}
	}()
	work()
	return nil
}

// readCorrection leaves each name in the referee's Correction as records write it.
func (g *Game) readCorrection(a *record.Action) (r *referee, p plan, err error) {
	r = &referee{game: g, world: g.World, depth: len(g.World.State.Frames)}
	err = g.refusing(func() {
		if !g.Refereed {
			value.Failf("this game was not started with corrections allowed")
		}
		read, err := record.ReadCorrection(a)
		if err != nil {
			value.Failf("%v", err)
		}
		r.Correction = read
		kind := r.kind(a)
		if r.Reason = strings.TrimSpace(r.Reason); r.Reason == "" {
			value.Failf("it needs a `reason`, which everyone will see")
		}
		checkWords("the reason", r.Reason)
		p = kind.read(r)
	})
	return r, p, err
}

// kind finds the kind of a correction, which must have just the fields for it.
func (r *referee) kind(a *record.Action) correctionKind {
	var names []string
	for _, kind := range correctionKinds {
		names = append(names, kind.name)
	}
	at := slices.Index(names, r.Kind)
	if at < 0 {
		value.Failf("`kind` is one of %s, not %.60q", strings.Join(names, ", "), r.Kind)
	}
	kind, given := correctionKinds[at], slices.Collect(a.Present)
	for _, name := range given {
		if !slices.Contains(strings.Fields("kind reason "+kind.needs+" "+kind.takes), name) {
			value.Failf("the kind %s has no `%.60s`", r.Kind, name)
		}
	}
	for name := range strings.FieldsSeq(kind.needs) {
		if !slices.Contains(given, name) {
			value.Failf("the kind %s needs `%s`", r.Kind, name)
		}
	}
	return kind
}

func checkWords(what, text string) {
	if utf8.RuneCountInString(text) > maxWords || plain.Line(text) != text {
		value.Failf("%s must be one line of plain text, of at most %d characters", what, maxWords)
	}
}

func failUnknown(what, name string, known []string) {
	value.Failf("%s", diag.NoSuch(what, fmt.Sprintf("%.60s", name), known))
}

// correct makes a correction, and plays on to the next wait. A live one is left as records write it, and may not break the game.
func (g *Game) correct(a *record.Action, live bool) error {
	r, p, err := g.readCorrection(a)
	if err != nil {
		return err
	}
	before, fresh := g.aside(), g.turnIsFresh()
	g.World.Rule, g.telling = 0, g.telling[:0]
	if r.Alone {
		p.says += ", with nothing to follow"
	}
	g.World.Say(builtin.Corrected, 0, fmt.Sprintf("The referee %s: “%s”", p.says, r.Reason))
	if g.Rules.Book.HasSecrets() {
		g.maker, g.making = value.None, r.depth+1
		defer func() { g.making = 0 }()
	}
	err = g.refusing(func() {
		p.do()
		r.flush()
	})
	if err == nil && live && r.Kind != "end" {
		err = g.uncovers(before)
	}
	if err != nil {
		return err
	}
	if fresh && r.Kind != "end" && len(g.World.State.Frames) == 1 {
		if next, known := g.nextActor(); known && next != int(g.top().Entity) {
			g.pop()
		}
	}
	g.advance()
	g.reveal()
	if err := g.World.State.Verify(g.World.Title); err != nil {
		return fmt.Errorf("%w: after it, %w", ErrCorrection, err)
	}
	if !live {
		return nil
	}
	id := a.ID
	*a = r.Action()
	a.ID = id
	return g.breaks(before, r.Kind != "end")
}

// aside is a copy of the position alone, on which rules can be tried in the middle of an action.
func (g *Game) aside() *Game {
	world := &builtin.World{Title: g.World.Title, State: g.World.State.Clone(), Players: g.World.Players}
	c := &Game{World: world, Rules: rules.Runtime{Book: g.Rules.Book, World: world, Context: g.Rules.Context}}
	c.Rules.Calc.Fired = slices.Clone(g.Rules.Calc.Fired)
	return c
}

// nextActor is whom the round would give a turn now. A title need not be able to say in the middle of one.
func (g *Game) nextActor() (entity int, known bool) {
	actor, err := g.aside().Evaluate(g.Rules.Book.Rounds[g.World.State.Round.Kind].Actor, nil)
	if err != nil {
		g.Rules.StopIfCancelled()
		return value.None, false
	}
	return value.Index(actor), true
}

// turnIsFresh reports whether nothing has been done in the turn, and the round would give the same one again.
// If a correction changes that, as by moving the priority deal or emptying an auction, the turn is taken back.
func (g *Game) turnIsFresh() bool {
	if len(g.World.State.Frames) != 1 || g.top().Actions > 0 {
		return false
	}
	next, known := g.nextActor()
	return known && next == int(g.top().Entity)
}

// uncovers fails if anyone may now see a secret that they could not in an earlier position.
func (g *Game) uncovers(before *Game) error {
	if g.Over() {
		return nil
	}
	for _, cell := range before.Rules.Secrets() {
		var saw []value.Value
		if err := before.Inspect(func() { saw = before.Rules.SeenBy(cell) }); err != nil {
			return err
		}
		if slices.ContainsFunc(g.Rules.SeenBy(cell), func(e value.Value) bool { return !slices.Contains(saw, e) }) {
			return fmt.Errorf("%w: it would show someone what the rules keep from them", ErrCorrection)
		}
	}
	return nil
}

// breaks fails if the game cannot be shown, breaks an invariant of its title or cannot go on, unless that was so before. Ending a
// step may lead to one that is stuck, so that a referee can walk through several. The last two tests could give a secret away.
func (g *Game) breaks(before *Game, mustGoOn bool) error {
	if err := g.aside().unshowable(); err != nil && before.unshowable() == nil {
		return fmt.Errorf("%w: after it the game could not be shown: %w", ErrCorrection, err)
	}
	if keeps, err := before.Keeps(Viewer{}); keeps || err != nil {
		return err
	}
	if err := g.aside().Verify(); err != nil && before.Verify() == nil {
		return fmt.Errorf("%w: it would break an invariant of the title: %w", ErrCorrection, err)
	}
	if !mustGoOn {
		return nil
	}
	if err := g.aside().stuck(); err != nil && before.stuck() == nil {
		return fmt.Errorf("%w: after it the game could not go on, so end the step first: %w", ErrCorrection, err)
	}
	return nil
}

// unshowable is the fault of any rule that a view of the position consults.
func (g *Game) unshowable() error {
	return g.Inspect(func() {
		r, t := &g.Rules, g.World.Title
		for player := t.Players.From; player < t.Players.To; player++ {
			r.Consult(r.Book.Points.Worth, value.Entity.Of(player))
			r.Consult(r.Book.Points.Debt, value.Entity.Of(player))
		}
		for company := t.Companies.From; company < t.Companies.To; company++ {
			if !g.World.State.Entities[company].Closed {
				r.Consult(r.Book.Points.Listed, value.Entity.Of(company))
			}
		}
		for _, d := range r.Book.Displays {
			r.Show(d)
		}
		if !g.Over() {
			g.RoundLabel()
			r.Decider(value.Entity.Of(g.Acting()))
		}
	})
}

// stuck says why the waiting step has no legal move, if it has none.
func (g *Game) stuck() error {
	open := g.Over()
	if open {
		return nil
	}
	err := g.Inspect(func() {
		for o := range g.offers {
			open = g.sample(o) != "" && o.step == int(g.top().Waiting) || open
		}
	})
	if err == nil && (!open || g.Acting() < component.FirstPlayer) { // the bank makes no action
		err = fmt.Errorf("%s would have no legal move", g.World.Called(g.Acting()))
	}
	return err
}

// effect applies a built-in effect, whose optional arguments may be left out. Its triggers follow.
func (r *referee) effect(name string, args ...value.Value) {
	e := rules.BuiltinEffect(name)
	for _, arg := range e.Args[len(args):] {
		args = append(args, value.Zero(arg.Types[0]))
	}
	for _, raised := range r.world.Perform(e, args) {
		if !r.Alone {
			r.due = append(r.due, dueList{r.game.Rules.Book.Events[raised.Event], []value.Value{raised.Arg}})
		}
	}
}

// main is effect, for the one that the correction's own line tells of. That needs no second line.
func (r *referee) main(name string, args ...value.Value) {
	logged := len(r.world.Log)
	r.effect(name, args...)
	if len(r.world.Log) == logged+1 {
		r.world.Log = r.world.Log[:logged]
	}
}

// follow has a helper of the title run next, if it has one of that name and consequences are wanted, and reports whether it will.
func (r *referee) follow(helper string, args ...value.Value) bool {
	routine := r.game.Rules.Book.Helper(helper, args)
	if routine == nil || r.Alone {
		return false
	}
	r.due = append(r.due, dueList{routine, args})
	return true
}

// flush runs what is due, and reports whether all of it has run. Otherwise it has stopped to ask something, or the game is over.
func (r *referee) flush() bool {
	g, s := r.game, r.world.State
	for _, list := range slices.Backward(r.due) {
		g.push(list.routine, list.args)
	}
	r.due = nil
	for len(s.Frames) > r.depth && g.top().Kind == state.Effects {
		g.execute()
	}
	g.Rules.Calc.At, r.world.Rule = 0, 0
	return len(s.Frames) == r.depth
}

// writtenCorrection is Written for a correction. It only reads it.
func (g *Game) writtenCorrection(a record.Action) (written record.Action, err error) {
	if g.Over() {
		return written, ErrOver
	}
	err = g.consult(g.actionBudget(), func() error {
		r, _, err := g.readCorrection(&a)
		written = r.Action()
		return err
	})
	return written, err
}
