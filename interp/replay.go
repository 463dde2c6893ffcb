package interp

import (
	"errors"
	"fmt"
	"io"
	"slices"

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

// RecordFormat is the format of a new game's record, and the newest that ReadRecord takes.
const RecordFormat = record.Format

// ErrTooLong is wrapped by the error for a record with too many actions.
var ErrTooLong = record.ErrTooLong

var errNoRecord = errors.New("there is no record")

// ReadRecord parses a record, and resolves its undos and redos.
func ReadRecord(from io.Reader) (*Record, error) { return ReadRecordUpTo(from, record.MaxActions) }

// ReadRecordUpTo is ReadRecord with a lower limit on the actions, which it applies before it parses them.
func ReadRecordUpTo(from io.Reader, actions int) (*Record, error) {
	if from == nil {
		return nil, errNoRecord
	}
	return record.Read(from, actions)
}

// Replay steps through a record.
type Replay struct {
	// Game is the position after the actions so far.
	Game   *Game
	record *Record
	next   int
}

// Replay sets up a record's game. The record must be of this title and setup, and must not be changed
// while the game is in use. The game gets `site_rules` or `first_release` if the record implies one.
func (t *Title) Replay(r *Record) (*Replay, error) {
	if r == nil {
		return nil, errNoRecord
	}
	d := t.definition
	if r.Title != "" && !d.IsNamed(string(r.Title)) {
		return nil, fmt.Errorf("the record is of %.60s, not of %s", r.Title, d.def.Name)
	}
	recorded, given := d.SetupOf(r), t.Setup()
	for _, o := range d.options {
		if d.implies(r, o) && !o.OnImport {
			given.Options = append(given.Options, o.Key)
		}
	}
	if recorded, given = recorded.sorted(), given.sorted(); recorded.Players != given.Players || !slices.Equal(recorded.Options, given.Options) {
		return nil, fmt.Errorf("the record is for %s, and the title was set up for %s", recorded, t.setup)
	}
	if len(given.Options) > len(t.setup.Options) {
		implied, err := d.Title(given)
		if err != nil {
			return nil, err
		}
		return implied.ReplayAnyway(r)
	}
	return t.ReplayAnyway(r)
}

// ReplayAnyway is Replay under this title and its options, whatever the record names.
func (t *Title) ReplayAnyway(r *Record) (*Replay, error) {
	if r == nil {
		return nil, errNoRecord
	}
	players := make([]Player, len(r.Players))
	for i, p := range r.Players {
		players[i] = Player{ID: string(p.ID), Name: string(p.Name)}
	}
	g, err := t.NewGame(r.Seed(), players...)
	if err != nil {
		return nil, err
	}
	return &Replay{Game: g, record: r}, nil
}

// Done is the number of actions replayed so far.
func (r *Replay) Done() int { return r.next }

// Through replays actions until n of the record's have been made. Its error is an [*ActionError].
func (r *Replay) Through(n int) error {
	actions, before := r.record.Actions, r.next
	made, err := r.Game.play.ReplayAll(r.record, actions[r.next:max(r.next, min(n, len(actions)))])
	r.next += made
	if err != nil {
		return actionError(actions[r.next], err)
	}
	if r.next > before && r.next == len(actions) && r.record.Settings.ImpliedPasses && r.record.Status == "finished" {
		return actionError(actions[r.next-1], r.Game.play.PassToEnd())
	}
	return nil
}

// Replay plays a whole record of this title, with its own setup. [Game.Review] then says what does not fit.
func (d *Definition) Replay(r *Record) (*Game, error) {
	if r == nil {
		return nil, errNoRecord
	}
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
