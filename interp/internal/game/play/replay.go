package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// maxImplied bounds the passes implied between two actions.
const maxImplied = 5000

// About how much an action adds to the log.
const (
	entriesPerAction = 4
	valuesPerAction  = 2
)

// Replay applies an action of a record, with the automatic actions that the record gives it and
// no others. The action must not be changed afterwards.
func (g *Game) Replay(r record.Header, a *record.Action) error {
	return g.atomically(func() error { return g.replay(r, a) })
}

// ReplayAll is Replay for several actions. It returns how many were made. The state is saved only
// once, and after a failure the actions before it are made again.
func (g *Game) ReplayAll(r record.Header, actions []record.Source) (made int, err error) {
	if len(actions) == 0 {
		return 0, nil
	}
	g.History, g.World.Log = slices.Grow(g.History, len(actions)), slices.Grow(g.World.Log, entriesPerAction*len(actions))
	g.World.Values = slices.Grow(g.World.Values, valuesPerAction*len(actions))
	err = g.attempt(g.actionBudget(), func() error {
		for ; made < len(actions); made++ {
			g.Rules.StopIfCancelled()
			g.Rules.Calc.Refuel(g.actionBudget())
			if err := g.replay(r, actions[made]); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		return made, nil
	}
	made, earlier := g.ReplayAll(r, actions[:made])
	if earlier != nil {
		return made, earlier
	}
	return made, g.elaborate(err, func() error { return g.replay(r, actions[made]) })
}

func (g *Game) replay(r record.Header, source record.Source) error {
	a := &g.loaded
	source.Load(a)
	if len(a.AutoActions) > maxAutomatic {
		return fmt.Errorf("it has %d automatic actions; the limit is %d", len(a.AutoActions), maxAutomatic)
	}
	if a.Nests() && !r.FirstRelease {
		return errors.New("one of its automatic actions has `auto_actions` of its own, which no engine plays")
	}
	if err := g.implyPasses(r, a); err != nil {
		return err
	}
	trust := trusted(r, a)
	g.History = append(g.History, source)
	g.logAction(0)
	if err := g.act(a, trust, false); err != nil {
		return err
	}
	for i := range a.AutoActions {
		g.logAction(i + 1)
		if auto := &a.AutoActions[i]; !g.Over() || !auto.IsNote() {
			if err := g.act(auto, trust, false); err != nil {
				return err
			}
		}
	}
	return nil
}

// trusted says how far to trust a recorded revenue that has no route. Only the oldest records of
// 18xx.games, and converted ones, have such revenues.
func trusted(r record.Header, a *record.Action) rules.Trust {
	switch {
	case r.UncheckedRevenue && r.FirstRelease:
		return rules.Believed
	case r.UncheckedRevenue, r.Imported && (r.ImpliedPasses || a.Routes != nil):
		return rules.Bounded
	}
	return rules.Rebuilt
}

// Prepare makes the passes that a record implies before an action.
func (g *Game) Prepare(r record.Header, a *record.Action) error {
	return g.atomically(func() error { return g.implyPasses(r, a) })
}

func (g *Game) implyPasses(r record.Header, a *record.Action) error {
	if g.Over() || !r.ImpliedPasses && g.WaitingStep().Lapses == nil || a.IsNote() || a.Type == "end_game" || a.IsCorrection() {
		return nil
	}
	if r.ImpliedPasses {
		return g.passUntil(a, trusted(r, a))
	}
	// An action whose entity cannot be read is refused when it is judged.
	if maker, err := codec.ReadActor(g.World, a); err == nil && g.lapses(maker, a.Type) {
		g.pass()
	}
	return nil
}

func (g *Game) lapses(maker int, action string) bool {
	return g.Rules.Holds(g.WaitingStep().Lapses, []value.Value{value.Entity.Of(g.Acting()), value.Entity.Of(maker), value.String(action)})
}

// pass makes the acting entity pass, if it may.
func (g *Game) pass() bool {
	for o := range g.offers {
		if o.move.Action != rules.Pass {
			continue
		}
		if options := g.Rules.Options(o.move, o.owner, nil); len(options) > 0 {
			a := g.Rules.Write(options[0])
			a.ID = g.nextID()
			g.History = append(g.History, &a)
			g.logAction(0)
			g.make(o, options[0].Values)
			return true
		}
	}
	return false
}

// passUntil passes until the game is in an action's round and accepts it.
func (g *Game) passUntil(a *record.Action, trust rules.Trust) error {
	var best *rules.Refusal
	for passes := 0; passes < maxImplied && !g.Over(); passes++ {
		var refusal *rules.Refusal
		if a.Round == "" || a.Round == g.RoundLabel() {
			_, _, refusal = g.judge(a, trust)
			if refusal == nil {
				return nil
			}
			if best == nil || refusal.Progress > best.Progress {
				best = refusal
			}
		} else if best != nil {
			break
		}
		if !g.pass() {
			if refusal != nil && best.Progress == 0 { // the cause is the wait that cannot be passed, and not the first
				best = refusal
			}
			break
		}
	}
	switch {
	case best != nil:
		return best
	case g.Over():
		return ErrOver
	}
	return g.stalled("passes lead no further than " + g.RoundLabel() + ", and the action is in " + a.Round +
		"; the game is waiting for " + g.World.Name(g.Acting()))
}

// PassToEnd makes the passes that close a finished record with implied passes.
func (g *Game) PassToEnd() error {
	return g.atomically(func() error {
		for passes := 0; passes < maxImplied && !g.Over() && g.pass(); {
			passes++
		}
		return nil
	})
}
