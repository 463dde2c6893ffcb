package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// The log is read a passage at a time: an action or a heading, and the entries up to the next. No line depends on another passage,
// or on the position, so the log of a Fork is the tail of the whole.

// Line is a line of the log.
type Line struct {
	// Action is the number of the action that it belongs to or follows, or 0.
	Action int
	Kind   string
	Text   string
	// Player is the id of who decided on it, if anyone did.
	Player          string
	Rule            *rules.Rule
	Caution, Secret bool
	Correction      bool
}

// story is a line with the entries that are its details.
type story struct {
	Line
	details []builtin.Entry
	end     int // the place in the log after its last detail
}

// reader puts the log into words.
type reader struct {
	game   *Game
	world  *builtin.World
	viewer Viewer
	number int // of the latest action
	lines  []Line
}

// Lines is the log in words, as a viewer may read it: a heading for each round, a line for each move and each event,
// and after those their details.
func (g *Game) Lines(v Viewer) []Line {
	log := g.World.Log
	r := reader{game: g, world: g.World, viewer: v, lines: make([]Line, 0, len(log))}
	for from, to := 0, 1; from < len(log); from, to = to, to+1 {
		for to < len(log) && log[to].Verb != builtin.Acted && log[to].Verb != builtin.Heading {
			to++
		}
		r.passage(from, to)
	}
	return r.lines
}

// Rounds names the kind of each round that has begun, in order.
func (g *Game) Rounds() (names []string) {
	for _, e := range g.World.Log {
		if e.Verb == builtin.Heading && e.Amount != value.None {
			names = append(names, g.Rules.Book.Rounds[e.Amount].Name)
		}
	}
	return names
}

// rule is the one behind an entry. Which rule applied can give a secret away.
func (r *reader) rule(e builtin.Entry) *rules.Rule {
	if book := r.game.Rules.Book; !book.HasSecrets() || r.game.Over() && len(r.game.secrets) > 0 {
		return book.Numbered(e.Rule)
	}
	return nil
}

func (r *reader) sentence(e builtin.Entry) Line {
	s := r.game.Rules.Book.Sentences[e.Amount]
	return Line{Action: r.number, Kind: "event", Text: s.Fill(r.world, r.world.ValuesOf(e)), Rule: r.rule(e), Caution: s.Caution}
}

func (r *reader) passage(from, to int) {
	head := r.world.Log[from]
	acted := head.Verb == builtin.Acted
	if acted {
		r.number = r.game.forgotten + head.Amount + 1
	}
	hidden := acted && r.game.hides(from, r.viewer)
	own, events := r.sort(from, to, hidden)
	switch {
	case acted:
		r.action(head, own, hidden)
	case head.Verb == builtin.Heading && head.Amount == value.None:
		r.ending(head, own.details)
	case head.Verb == builtin.Heading:
		r.lines = append(r.lines, Line{Action: r.number, Kind: "heading", Text: cmp.Or(own.Text, r.roundName(head)), Rule: r.rule(head)})
	}
	for _, s := range events {
		r.add(*s)
	}
}

// sort divides a passage into what belongs to its action or heading, and the events.
func (r *reader) sort(from, to int, hidden bool) (own story, events []*story) {
	var open []*story // events whose details may still follow, outermost first
	log := r.world.Log
	for at := from; at < to; at++ {
		e := log[at]
		for len(open) > 0 && open[len(open)-1].end <= at {
			open = open[:len(open)-1]
		}
		switch worded := e.Verb == builtin.Worded || e.Verb == builtin.Told || e.Verb == builtin.Ran; {
		case e.Verb == builtin.Acted, e.Verb == builtin.Heading, e.Verb == builtin.Kept, hidden && worded && !e.Apart:
		case e.Verb == builtin.Corrected:
			own.Text, own.Correction = r.world.Line(e), true
		case e.Verb == builtin.Worded:
			own.Line = r.sentence(e)
		case e.Verb == builtin.Told:
			s := &story{Line: r.sentence(e), end: at + 1 + int(e.To)}
			open, events = append(open, s), append(events, s)
		case e.Verb == builtin.Scored:
			own.details = append(own.details, e)
		case r.world.IsNews(e, len(open) > 0) || len(open) == 0 && (e.Apart || log[from].Verb != builtin.Acted):
			e, at = joined(log[:to], at)
			events = append(events, &story{Line: Line{Action: r.number, Kind: "event", Text: r.world.News(e), Rule: r.rule(e)}})
		case len(open) > 0:
			open[len(open)-1].details = append(open[len(open)-1].details, e)
		default:
			own.details = append(own.details, e)
		}
	}
	return own, events
}

func (r *reader) add(s story) {
	r.lines = append(r.lines, s.Line)
	for at := 0; at < len(s.details); at++ {
		e := s.details[at]
		if e.Verb == builtin.Ran {
			for _, text := range r.world.Routes(e) {
				r.lines = append(r.lines, Line{Action: r.number, Kind: "effect", Text: text, Rule: s.Rule})
			}
			continue
		}
		e, at = joined(s.details, at)
		r.lines = append(r.lines, Line{Action: r.number, Kind: "effect", Text: r.world.Line(e), Rule: r.rule(e)})
	}
}

// joined gives one entry for that at a place and any that go on from it, and the place of the last of them.
func joined(entries []builtin.Entry, at int) (builtin.Entry, int) {
	e := entries[at]
	for ; at+1 < len(entries); at++ {
		both, joins := builtin.Joined(e, entries[at+1])
		if !joins {
			break
		}
		e = both
	}
	return e, at
}

// roundName is for a round that has no heading of its own. Traces label every unusual round "other".
func (r *reader) roundName(head builtin.Entry) string {
	label := r.world.Line(head)
	if label == "other" || label == "" {
		label = builtin.Spaced(r.game.Rules.Book.Rounds[head.Amount].Name)
	}
	return r.world.Capital(label)
}

// endings words the reasons that records give.
var endings = map[string]string{
	"bank": "the bank has broken", "bankrupt": "a player is bankrupt", "stock_market": "a price has reached the end of the market",
	"turn_limit": "play has stalled", EndedByHand: "the players have ended it",
}

func (r *reader) ending(head builtin.Entry, scores []builtin.Entry) {
	reason := r.world.Line(head)
	r.lines = append(r.lines, Line{Action: r.number, Kind: "heading", Text: "Game over: " + cmp.Or(endings[reason], builtin.Spaced(reason)),
		Rule: r.rule(head)})
	if len(scores) == 0 {
		return
	}
	slices.SortStableFunc(scores, func(a, b builtin.Entry) int { return cmp.Compare(b.Amount, a.Amount) })
	var winners []string
	for _, e := range scores {
		if e.Amount == scores[0].Amount {
			winners = append(winners, r.world.Name(int(e.To)))
		}
	}
	verb := " wins with "
	if len(winners) > 1 {
		verb = " share the win with "
	}
	text := builtin.Series(winners) + verb + r.world.Title.Money(scores[0].Amount)
	r.add(story{Line: Line{Action: r.number, Kind: "event", Text: text}, details: scores})
}

func (r *reader) action(e builtin.Entry, s story, hidden bool) {
	g, w := r.game, r.world
	a := g.Played(e.Amount)
	if e.From > 0 {
		a = &a.AutoActions[e.From-1]
	}
	name, player := string(a.Entity), int(e.To)
	actor, err := codec.ReadActor(w, a)
	if err == nil {
		name = w.Called(actor)
	}
	if player == value.None && err == nil && w.Title.Players.Has(actor) {
		player = actor
	}
	s.Action, s.Kind = r.number, "move"
	if player != value.None {
		s.Player = w.ID(player)
	}
	switch {
	case s.Correction: // its line has no secret
	case hidden:
		s.Text, s.Secret = w.Capital(name)+" makes a secret choice", true
	case a.IsNote() && a.Message == "":
		return
	case a.IsNote():
		s.Kind, s.Text = "message", fmt.Sprintf("%s says %q", name, a.Message)
	case s.Text == "":
		deed, rule := builtin.Deed{World: w, Actor: actor, Action: a, Entries: s.details}, g.Rules.Book.Numbered(e.Rule)
		text := cmp.Or(deed.Words(), "chooses "+builtin.Spaced(a.Type))
		if a.Type == rules.Pass && rule != nil && !w.Title.Players.Has(actor) {
			if activity := g.Rules.Book.Sequences[e.What>>8][e.What&0xff].Activity(); activity != "" {
				text += " on " + activity
			}
		}
		s.Text, s.details, s.Rule = w.Capital(name+" "+text), deed.Entries, r.rule(e)
		s.Caution = slices.ContainsFunc(g.Rules.Book.Moves, func(m *rules.Move) bool { return m.Caution && m.Rule == rule })
	}
	r.add(s)
}
