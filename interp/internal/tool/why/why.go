// Package why says, in a player's words, why an action did what it did.
//
// It makes the action on a copy of the game, and takes a dynamic slice: for each effect, the rules whose answers flowed into its
// arguments, or into the conditions and loops around it. What happened is worded by the log. Why it happened is the title's own
// sentences for those rules, and nothing is inferred from a name.
package why

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Reason is one thing that an action brought about, with the rules that made it so.
type Reason struct {
	Topic   builtin.Topic
	Text    string
	Because []Citation
	Details []Reason

	// later says that it came of the game going on, after the turn of the action.
	later bool
}

// Citation is a rule's sentence. That of a constant or a variable ends with its value.
type Citation struct {
	Text string
	Rule *rules.Rule
}

// The topics that are not those of effects.
const (
	refusal   builtin.Topic = "refusal"
	ending    builtin.Topic = "ending"
	revenue   builtin.Topic = "revenue"
	limits    builtin.Topic = "limits"
	special   builtin.Topic = "rule"
	stakes    builtin.Topic = "stakes"
	automatic builtin.Topic = "automatic"
	newRound  builtin.Topic = "round"
	next      builtin.Topic = "next"
)

// The order of importance. What only repeats the action, such as where its tile went, comes after who is next.
var (
	always = []builtin.Topic{refusal, ending, revenue, builtin.NewPhase, builtin.Presidency, builtin.Pricing, builtin.Closing}
	order  = slices.Concat(always, []builtin.Topic{builtin.News, limits, builtin.Payment, special, stakes, automatic, newRound, next,
		builtin.Transfer, builtin.Building})
)

func rank(r Reason) int {
	at := slices.Index(order, r.Topic)
	if r.later && at >= len(always) {
		at += len(order)
	}
	for _, d := range r.Details {
		if slices.Contains(always, d.Topic) {
			at = min(at, rank(d))
		}
	}
	return at
}

// Explanation is an action in the log's words, with its move's rule if it has one, and its reasons, most important first.
type Explanation struct {
	Text    string
	Move    *rules.Rule
	Reasons []Reason
}

// Explain leaves the game as it is. If the action fails, the error comes with an explanation that has the rule.
func Explain(game *play.Game, header record.Header, a *record.Action) (Explanation, error) {
	g := game.Fork(0)
	g.Rules.Context = game.Rules.Context
	if err := g.Prepare(header, a); err != nil {
		return failed(err), err
	}
	before := g.Fork(0)
	g = g.Fork(0) // without the implied passes
	g.Rules.Context = game.Rules.Context
	w := &witness{game: g, origins: origins{}, past: func() origins { return pastOrigins(game, header) }}
	g.Watcher, w.course = w, course{turns: g.World.State.Totals.Turns, underway: w.underway()}
	err := g.Replay(header, a)
	g.Watcher = nil
	if err != nil {
		return failed(err), err
	}
	var e Explanation
	err = g.Inspect(func() { e = newTeller(w, before).explain() })
	return e, err
}

func failed(err error) Explanation {
	e := Explanation{Text: "The action cannot be made."}
	reason := Reason{Topic: refusal, Text: sentence(capital(err.Error()))}
	if r, refused := errors.AsType[*rules.Refusal](err); refused {
		reason.Text, reason.Because = sentence(capital(cmp.Or(r.Detail, "a rule forbids it"))), cite(r.Rule)
	} else if f, faulty := errors.AsType[*rules.Fault](err); faulty {
		reason.Text, reason.Because = sentence("A rule goes wrong: "+f.Message), cite(f.Rule)
	}
	e.Reasons = []Reason{reason}
	return e
}

// capital is for the engine's own messages, which begin with no name.
func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// sentence gives a text its full stop.
func sentence(text string) string {
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return text
	}
	return text + "."
}

// teller puts what a witness saw into words. It runs inside Inspect.
type teller struct {
	*witness
	world  *builtin.World
	before *play.Game
	// idle says that the action is only talk or a standing order.
	idle bool
	// moves and headings are the log's lines of those kinds.
	moves, headings []string
}

func newTeller(w *witness, before *play.Game) teller {
	t := teller{witness: w, world: w.game.World, before: before}
	t.idle = w.made == nil && w.game.Played(len(w.game.History)-1).IsNote()
	for _, line := range w.game.Lines(play.Referee) {
		switch line.Kind {
		case "move", "message":
			t.moves = append(t.moves, sentence(line.Text))
		case "heading":
			t.headings = append(t.headings, line.Text)
		}
	}
	return t
}

func (t teller) explain() (e Explanation) {
	e.Text = "The action leaves the game as it is."
	if t.moves != nil {
		e.Text = t.moves[0]
	}
	if t.made != nil {
		e.Move = t.made[0].move.Rule
	}
	for _, m := range t.made {
		e.Reasons = append(e.Reasons, m.reasons...)
	}
	if len(t.moves) > 1 {
		e.Reasons = append(e.Reasons, Reason{Topic: automatic, Text: "These moves follow by themselves: " + strings.Join(t.moves[1:], " ")})
	}
	e.Reasons = slices.Concat(e.Reasons, t.changes(), t.halted(), t.stakes(), t.rounds(), t.next())
	e.Reasons = append(e.Reasons, t.uncited(e.Reasons)...)
	slices.SortStableFunc(e.Reasons, func(a, b Reason) int { return rank(a) - rank(b) })
	e.Reasons = foldRoutine(e.Reasons, e.Text)
	for i := range e.Reasons {
		e.Reasons[i].dropRepeats(&[]string{})
	}
	return e
}

// foldRoutine gathers, last, the pieces that moved only as the move's own effects or the standard helpers had it.
func foldRoutine(all []Reason, headline string) (reasons []Reason) {
	folded := Reason{Topic: builtin.Transfer, Text: "These pieces move."}
	unusual := func(c Citation) bool { return c.Rule.Kind == "trigger" || c.Rule.Kind == "value" }
	for _, r := range all {
		if r.Topic != builtin.Transfer && r.Topic != builtin.Building || slices.ContainsFunc(r.Because, unusual) {
			reasons = append(reasons, r)
		} else if !strings.HasPrefix(headline, strings.TrimSuffix(r.Text, ".")) {
			folded.Details = append(folded.Details, Reason{Topic: r.Topic, Text: r.Text})
		}
	}
	if len(folded.Details) > 1 {
		return append(reasons, folded)
	}
	return append(reasons, folded.Details...)
}

// dropRepeats leaves each sentence where it first comes in a reason and its details.
func (r *Reason) dropRepeats(seen *[]string) {
	r.Because = slices.DeleteFunc(slices.Clone(r.Because), func(c Citation) bool {
		again := slices.Contains(*seen, c.Text)
		*seen = append(*seen, c.Text)
		return again
	})
	for i := range r.Details {
		r.Details[i].dropRepeats(seen)
	}
}

func (r Reason) cites(rule *rules.Rule) bool {
	return slices.ContainsFunc(r.Because, func(c Citation) bool { return c.Rule == rule }) ||
		slices.ContainsFunc(r.Details, func(d Reason) bool { return d.cites(rule) })
}

// uncited has the value rules that changed an answer for the move, and led to no effect. That may be why nothing happened.
func (t teller) uncited(reasons []Reason) []Reason {
	all := Reason{Details: reasons}
	left := slices.DeleteFunc(t.overrides, all.cites)
	if len(left) == 0 {
		return nil
	}
	return []Reason{{Topic: special, Text: "A special rule applies.", Because: cite(left...)}}
}
