package interp

import (
	"fmt"
	"io"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/record"
)

type (
	// Record is a game in the format of 18xx.games.
	Record = record.Record
	// Action is one entry of a Record.
	Action = record.Action
	// Route is what one train runs in an Action.
	Route = record.Route
	// ID is an id that records write as a number or a string.
	ID = record.ID
	// Number is a whole number in a Record.
	Number = record.Number
)

// ReadRecord parses a record, and resolves its undos and redos.
func ReadRecord(from io.Reader) (*Record, error) { return record.Read(from) }

// Replay steps through a record.
type Replay struct {
	// Game is the position after the actions so far.
	Game   *Game
	record *Record
	next   int
}

// Replay sets up a record's game. The record must not be changed while the game is in use.
func (t *Title) Replay(r *Record) (*Replay, error) {
	players := make([]Player, len(r.Players))
	for i, p := range r.Players {
		players[i] = Player{ID: string(p.ID), Name: string(p.Name)}
	}
	g, err := t.NewGame(r.Seed(), players...)
	if err != nil {
		return nil, err
	}
	g.play.Expect(len(r.Actions))
	return &Replay{Game: g, record: r}, nil
}

// Done is the number of actions replayed so far.
func (r *Replay) Done() int { return r.next }

// Through replays actions until n of the record's have been made. Its error is an [*ActionError].
func (r *Replay) Through(n int) error {
	actions, before := r.record.Actions, r.next
	made, err := r.Game.play.ReplayAll(r.record, actions[r.next:max(r.next, min(n, len(actions)))])
	if r.next += made; err != nil {
		return &ActionError{actions[r.next], err}
	}
	if r.next > before && r.next == len(actions) && r.record.Settings.ImpliedPasses && r.record.Status == "finished" {
		if err := r.Game.play.PassToEnd(); err != nil {
			return &ActionError{actions[r.next-1], err}
		}
	}
	return nil
}

// Replay plays a whole record, with its own setup.
func (d *Definition) Replay(r *Record) (*Game, error) {
	t, err := d.Title(d.SetupOf(r))
	if err != nil {
		return nil, err
	}
	replay, err := t.Replay(r)
	if err != nil {
		return nil, err
	}
	return replay.Game, replay.Through(len(r.Actions))
}

// Disputes says how the game's result differs from the one that a record states. It is empty if
// they agree, or the record states none.
func (g *Game) Disputes(r *Record) string {
	if len(r.Result) == 0 {
		return ""
	}
	state, err := g.State()
	if err != nil {
		return err.Error()
	}
	if !g.Over() {
		return "the record has a result, but the game is not over"
	}
	var differences []string
	for _, p := range g.Players() {
		recorded, stated := r.Result[ID(p.ID)]
		if !stated {
			recorded, stated = r.Result[ID(p.Name)]
		}
		if worth, scored := state.Result[p.ID]; stated && scored && worth != int(recorded) {
			differences = append(differences, fmt.Sprintf("%s has %d, not %d", p.Name, worth, recorded))
		}
	}
	if differences == nil {
		return ""
	}
	return "the result differs from the record's: " + strings.Join(differences, "; ")
}
