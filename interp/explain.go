package interp

import (
	"errors"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
)

// Reason is an expression that was evaluated for an action, or an effect that it had.
type Reason = rules.Reason

// Explain says why the record's next action does what it does: each expression evaluated and each
// effect, in order. It leaves the game as it is. If the action is illegal, the reasons that led to
// that come with an [*ActionError].
func (r *Replay) Explain() ([]Reason, error) {
	if r.next == len(r.record.Actions) {
		return nil, errors.New("the record has no further action")
	}
	a := &r.record.Actions[r.next]
	reasons, err := r.Game.play.Explain(r.record, a)
	if err != nil {
		return reasons, &ActionError{*a, err}
	}
	return reasons, nil
}

// Rules lists the title's rules that can fire in a game: its values, checks, exceptions, triggers,
// bonuses, and the moves that some step offers.
func (t *Title) Rules() (all []Rule) {
	for _, rule := range t.book.Fireable() {
		all = append(all, *rule)
	}
	return all
}

// Fired lists those of the title's Rules that have made a difference in this game so far: a value
// that applied, a check that ruled something out, an exception that lifted one, a trigger that ran,
// a move that was made, a bonus that was on offer.
func (g *Game) Fired() (all []Rule) {
	for _, rule := range g.title.book.Fireable() {
		if g.play.Rules.HasFired(rule) {
			all = append(all, *rule)
		}
	}
	return all
}
