package play

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// judged runs some work with the move that an action makes, if it is legal.
func (g *Game) judged(a record.Action, work func(rules.Option)) error {
	if g.Over() {
		return ErrOver
	}
	return g.consult(g.actionBudget(), func() error {
		o, locals, refusal := g.judge(&a, rules.Rebuilt)
		if refusal != nil {
			return refusal
		}
		work(rules.Option{Move: o.move, Values: locals})
		return nil
	})
}

// Written is a legal action as it would be recorded. It changes nothing.
func (g *Game) Written(a record.Action) (written record.Action, err error) {
	if a.IsCorrection() {
		return g.writtenCorrection(a)
	}
	err = g.judged(a, func(o rules.Option) { written = g.Rules.Write(o) })
	return written, err
}

// Accounts gives the run of a legal action, if it has one, with the items of each route.
func (g *Game) Accounts(a record.Action) (run *builtin.Run, accounts []rules.Account, err error) {
	err = g.judged(a, func(o rules.Option) {
		if at := slices.IndexFunc(o.Move.Terms, func(t rules.Term) bool { return t.Kind == rules.Routed }); at >= 0 {
			run = o.Values[at+1].(*builtin.Run)
			accounts = g.Rules.Accounts(o.Move.Rule, o.Values[0], run, &a)
		}
	})
	return run, accounts, err
}

// Consent is the player whose agreement an action needs, or value.None. It judges the action only if it could need anyone's.
func (g *Game) Consent(a record.Action) (player int, err error) {
	player = value.None
	if slices.ContainsFunc(g.Rules.Book.Moves, func(m *rules.Move) bool { return m.Action == a.Type && m.MayNeedConsent() }) {
		err = g.judged(a, func(o rules.Option) { player = g.Rules.Consent(o) })
	}
	return player, err
}

// Outcome is the position once the effects of a legal action have run, or have stopped to ask something, and before the turn goes on.
func (g *Game) Outcome(a record.Action) (*state.State, error) {
	g = g.Fork(0)
	err := g.judged(a, g.RunEffects)
	return g.World.State, err
}

// RunEffects runs those of a legal option, until they end or stop to ask something. It must run inside Inspect,
// on a copy that is then dropped.
func (g *Game) RunEffects(o rules.Option) {
	depth := len(g.World.State.Frames)
	g.push(o.Move.Do, o.Values)
	for len(g.World.State.Frames) > depth && g.top().Kind == state.Effects {
		g.execute()
	}
}

// LegalFor lists the options that are a viewer's to make, and if it is asked to, those that need their consent.
// The moves of a dummy player, or of a company that nobody controls, fall to the person whom the game waits for, or else to anyone.
func (g *Game) LegalFor(v Viewer, offers bool) ([]rules.Option, error) {
	if len(v.Players) == 0 {
		return nil, nil
	}
	return g.legal(func(m *rules.Move, owner value.Value, found []rules.Option) []rules.Option {
		for _, maker := range g.Rules.Makers(m, owner) {
			if g.makes(v, maker) {
				found = g.Rules.OptionsFrom(m, []value.Value{maker}, found)
			} else if offers && m.MayNeedConsent() {
				others := func(o rules.Option) bool { return !v.Plays(g.Rules.Consent(o)) }
				found = append(found, slices.DeleteFunc(g.Rules.OptionsFrom(m, []value.Value{maker}, nil), others)...)
			}
		}
		return found
	})
}

// Makes reports whether an entity's moves are a viewer's to make, as in LegalFor.
func (g *Game) Makes(v Viewer, entity int) (makes bool, err error) {
	err = g.Inspect(func() { makes = !g.Over() && g.makes(v, value.Entity.Of(entity)) })
	return makes, err
}

func (g *Game) makes(v Viewer, entity value.Value) bool {
	t := g.World.Title
	for _, e := range []value.Value{entity, value.Entity.Of(g.Acting())} {
		if player := g.Rules.Decider(e); player >= t.Players.From && player < t.Players.From+t.People {
			return v.Plays(player)
		}
	}
	return len(v.Players) > 0
}
