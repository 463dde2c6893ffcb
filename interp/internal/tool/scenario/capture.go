package scenario

import (
	"errors"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// A game is captured as a position and the moves that follow it. Its whole record would also lead there, but only until the
// designer changes a rule: then some early action costs more or is refused, and the script stops short. A position alone
// would last, but could not show the last action under the new rule, nor hold an effect list that is waiting for a decision.
// So the position is that at the start of the last action's turn, and the script plays on from it.

// ErrUnwritable is the error for a game that no script leads to.
var ErrUnwritable = errors.New("this position cannot be written as a scenario; try one a few actions earlier or later")

// Capture is a script that leads to a game's position, and what its last action brought about.
type Capture struct {
	position *def.Node // or nil, for a script from the start of the game
	moves    []*def.Node
	outcome  *def.Node
}

// move is an action, or one of its automatic actions, with where the game stood before it.
type move struct {
	action record.Action
	// made is how many actions came before its own, and turn how many turns had begun.
	made, turn int
	// plain says that the game was in a round's turn, and in nothing within that.
	plain bool
}

type capturer struct {
	game   *play.Game
	header record.Header
	moves  []move // and last, one with no action for the end
	// last is the first move of the last action.
	last int
}

// Of captures a game, which must have its whole history. The script plays at least the actions after some number of them.
func Of(g *play.Game, after int) (*Capture, error) {
	c := capturer{game: g, header: record.Header{FirstRelease: g.World.Title.FirstRelease, UncheckedRevenue: len(g.Claims) > 0}}
	if err := c.survey(); err != nil {
		return nil, err
	}
	first := min(c.last, slices.IndexFunc(c.moves, func(m move) bool { return m.made >= min(after, len(g.History)) }))
	for _, start := range c.starts(first) {
		if capture, err := c.from(start); capture != nil || err != nil {
			return capture, err
		}
	}
	return nil, ErrUnwritable
}

// begin starts a game with the same rules and seed.
func (c *capturer) begin(people []builtin.Player) (*play.Game, error) {
	g, err := play.New(c.game.Rules.Book, people, c.game.Seed)
	if err == nil {
		g.Rules.Context, g.Refereed = c.game.Rules.Context, true
	}
	return g, err
}

func (c *capturer) people() []builtin.Player { return c.game.World.Players[:c.game.World.Title.People] }

// survey replays the game a move at a time.
func (c *capturer) survey() error {
	g, err := c.begin(c.people())
	if err != nil {
		return err
	}
	note := func(a record.Action, made int) {
		a.AutoActions = nil
		c.moves = append(c.moves, move{a, made, g.World.State.Totals.Turns, len(g.World.State.Frames) == 1})
	}
	for made := range c.game.History {
		whole, first := c.game.Played(made), len(c.moves)
		for _, a := range append([]record.Action{*whole}, whole.AutoActions...) {
			if a.IsNote() {
				continue
			}
			note(a, made)
			c.last = first
			if err := c.replay(g, len(c.moves)-1, len(c.moves)); err != nil {
				return err
			}
		}
	}
	note(record.Action{}, len(c.game.History))
	return nil
}

func (c *capturer) replay(g *play.Game, from, to int) error {
	var actions []record.Source
	for _, m := range c.moves[from:to] {
		actions = append(actions, &m.action)
	}
	_, err := g.ReplayAll(c.header, actions)
	return err
}

// starts lists the moves before which the script might begin, best first. If the start of the turn has something that a
// position cannot hold, an earlier one may not. If a move cannot be written, as a revenue without routes cannot, a later start avoids it.
func (c *capturer) starts(first int) (starts []int) {
	var turns []int
	for i, m := range c.moves[:first+1] {
		if m.plain && (turns == nil || m.turn != c.moves[turns[len(turns)-1]].turn) {
			turns = append(turns, i)
		}
	}
	for back := 1; back <= len(turns); back *= 2 {
		starts = append(starts, turns[len(turns)-back])
	}
	var later []int
	for i := len(c.moves) - 1; i > 0 && (starts == nil || i > starts[0]) && len(later) < mostLaterStarts; i-- {
		if c.moves[i].plain {
			later = append(later, i)
		}
	}
	slices.Reverse(later)
	near := min(len(starts), 2)
	return slices.Compact(slices.Concat(starts[:near], later[:max(0, len(later)-1)], starts[near:], []int{0}, later))
}

const mostLaterStarts = 8

// from writes the script that begins before a move, and plays it beside the game. It gives nil if the two part.
func (c *capturer) from(start int) (*Capture, error) {
	original, err := c.begin(c.people())
	if err != nil {
		return nil, err
	}
	r := runner{report: &diag.Report{}, rule: &rules.Rule{}}
	r.game, err = c.begin(cast(len(c.people())))
	if err = errors.Join(err, c.replay(original, 0, start)); err != nil {
		return nil, err
	}
	capture := &Capture{}
	if start > 0 {
		lettered := &builtin.World{Title: original.World.Title, State: original.World.State, Players: r.game.World.Players}
		capture.position = positionOf(original, names{lettered})
		r.play(put(table(), "position", capture.position))
	}
	before := r.game.Fork(0)
	for at := start; at < len(c.moves)-1 && r.report.Count() == 0; {
		if at <= c.last {
			before = r.game.Fork(0)
		}
		cue, made, err := c.cue(original, &r, at)
		if err != nil {
			return nil, err
		}
		capture.moves, at = append(capture.moves, cue), at+made
	}
	if ctx := c.game.Rules.Context; ctx != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if r.report.Count() > 0 || !samePosition(c.game, r.game) {
		return nil, nil
	}
	capture.outcome = outcome(before, r.game)
	return capture, nil
}

// cue writes a move and plays it in both games. It also plays the automatic moves that follow it, if they are those that the
// game had next, and says how many it made in all.
func (c *capturer) cue(original *play.Game, r *runner, at int) (cue *def.Node, made int, err error) {
	line, err := c.line(original, r.game.World, at)
	if err != nil {
		return nil, 0, err
	}
	live := runner{game: r.game.Fork(0), report: &diag.Report{}, rule: r.rule}
	live.game.Rules.Context = r.game.Rules.Context
	live.play(line)
	if live.report.Count() == 0 {
		made = 1 + len(live.game.Played(len(live.game.History)-1).AutoActions)
	}
	if made > 1 && (at+made >= len(c.moves) || !c.leadsTo(original.Fork(0), at, at+made, live.game)) || made == 0 {
		line, made = put(table(), "alone", line), 1
		r.play(line)
	} else {
		r.game = live.game
	}
	return line, made, c.replay(original, at, at+made)
}

func (c *capturer) leadsTo(g *play.Game, from, to int, other *play.Game) bool {
	return c.replay(g, from, to) == nil && samePosition(g, other)
}

// line is a move in shorthand, for the players of a scenario's world.
func (c *capturer) line(original *play.Game, w *builtin.World, at int) (*def.Node, error) {
	a := c.moves[at].action
	if a.IsCorrection() {
		correction, err := record.ReadCorrection(&a)
		return text(recast(correction, c.people()).Action().String()), err
	}
	if a.Type == "end_game" {
		actor, err := codec.ReadActor(original.World, &a)
		return text(record.Action{Type: a.Type, Entity: record.ID(w.ID(actor))}.String()), err
	}
	a, err := original.Recast(c.header, &a, w.Players[:w.Title.People])
	if a.EntityType != usualType(w, a.Entity) {
		a.Entity = record.ID(a.EntityType) + ":" + a.Entity
	}
	return text(a.String()), err
}

// recast gives a correction the players of a scenario. Records always give a player there with their role.
func recast(c record.Correction, people []builtin.Player) record.Correction {
	rename := func(id string) string {
		if seat := slices.IndexFunc(people, func(p builtin.Player) bool { return id == "player:"+p.ID }); seat >= 0 {
			return "player:" + cast(len(people))[seat].ID
		}
		return id
	}
	c.From, c.To, c.What = rename(c.From), rename(c.To), rename(c.What)
	for _, ids := range [][]string{c.Of, c.Value} {
		for i, id := range ids {
			ids[i] = rename(id)
		}
	}
	return c
}
