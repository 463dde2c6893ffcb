package interp

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/record"
)

var errNoRecord = errors.New("there is no record")

// Replay steps through a record. [Title.Replay] makes one.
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
	recorded, given = recorded.sorted(), given.sorted()
	if recorded.Players != given.Players || !slices.Equal(recorded.Options, given.Options) {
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
	players := each(r.Players, func(p RecordPlayer) Player { return Player{string(p.ID), string(p.Name)} })
	g, err := t.NewGame(r.Seed(), players...)
	if err != nil {
		return nil, err
	}
	g.play.Refereed = r.Settings.Corrections
	return &Replay{Game: g, record: r}, nil
}

// upcoming is the record's next action, for the engine. There must be one.
func (r *Replay) upcoming() *record.Action {
	a := internalAction(r.record.Actions[r.next])
	return &a
}

// Done is the number of actions replayed so far.
func (r *Replay) Done() int { return r.next }

// Through replays actions until n of the record's have been made. Its error is an [*ActionError].
func (r *Replay) Through(n int) error {
	actions, before := r.record.Actions, r.next
	due := make([]record.Source, max(0, min(n, len(actions))-r.next))
	for i := range due {
		due[i] = (*recorded)(&actions[r.next+i])
	}
	made, err := r.Game.play.ReplayAll(r.record.header(), due)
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
