// Package play runs a game: it gives turns, waits for decisions and applies actions.
//
// Between calls a game is always at a wait, or over. An action is applied whole or not at all:
// the state is copied first, and the copy is put back if a rule refuses or goes wrong.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Budgets of evaluation steps. A busy action of a real game takes a few thousand.
const (
	actionFuel  = 3_000_000
	listingFuel = 30_000_000
)

// actionBudget is larger for a game of the first release, which counted no work for an answer that it had cached.
func (g *Game) actionBudget() int {
	if g.World.Title.FirstRelease {
		return listingFuel
	}
	return actionFuel
}

// Game is one game in progress. It is not safe for concurrent use, even to read.
type Game struct {
	// Rules evaluates the title's rules against World.
	Rules rules.Runtime
	World *builtin.World
	Seed  int64
	// Refereed says that it takes corrections.
	Refereed bool
	// Watcher is nil unless an action is being explained. A copy has none.
	Watcher Watcher
	// History is every action so far. Its entries are never changed once their action is done.
	History []record.Source
	// Claims lists the runs whose revenue was taken from a record without a route.
	Claims []Claim
	// forgotten is how many actions came before History, and logFrom the first that the log has, or 0 if it is whole.
	forgotten, logFrom int
	// secrets has those that actions have set. The list is replaced, and never changed.
	secrets []secret
	// If the title has secrets, maker is the player whose move is in hand, and making the depth of its effects while those run.
	maker, making int
	// unbalancedBy is the last effect since the game waited that may have changed the total of a company's certificates.
	unbalancedBy *rules.Expr
	telling      []telling     // events that have begun since the game waited, outermost first
	args         []value.Value // a buffer for the arguments of the current instruction
	loaded       record.Action // a buffer for the action that is being replayed
	saved        state.State   // what to roll back to if the current action fails
}

// Claim is a run without routes. Excess says how it is more than could be earned, if it is.
type Claim struct {
	Action record.Number
	Excess string
}

// New sets a game up and plays to its first wait.
func New(book *rules.Book, players []builtin.Player, seed int64) (*Game, error) {
	t := book.Title
	if len(players) != t.People {
		return nil, fmt.Errorf("the title was set up for %d players, not %d", t.People, len(players))
	}
	players = slices.Clone(players)
	for _, dummy := range t.Entities[t.Players.From+t.People : t.Players.To] {
		players = append(players, builtin.Player{ID: dummy.ID, Name: dummy.Name})
	}
	for i, p := range players {
		if p.ID == "" || slices.ContainsFunc(players[:i], func(o builtin.Player) bool { return o.ID == p.ID }) {
			return nil, fmt.Errorf("each player needs an id of their own, and %q is empty or used twice", p.ID)
		}
	}
	s := book.Start(seed)
	world := &builtin.World{Title: book.Title, State: s, Players: players}
	g := &Game{Seed: seed, World: world, Rules: rules.Runtime{Book: book, World: world}}
	g.Rules.Calc.Fired = make([]bool, len(book.Rules))
	err := g.atomically(func() error {
		g.raise(builtin.GameStarted, nil)
		g.advance()
		return nil
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Clone returns an independent copy.
func (g *Game) Clone() *Game {
	w := g.World
	world := &builtin.World{Title: w.Title, State: w.State.Clone(), Players: w.Players,
		Log: slices.Clip(w.Log), Texts: slices.Clip(w.Texts), Values: slices.Clip(w.Values)}
	c := &Game{Rules: rules.Runtime{Book: g.Rules.Book, World: world}, World: world, Refereed: g.Refereed,
		Seed: g.Seed, History: slices.Clip(g.History), Claims: g.Claims, forgotten: g.forgotten, logFrom: g.logFrom, secrets: g.secrets}
	c.Rules.Calc.Fired = slices.Clone(g.Rules.Calc.Fired)
	return c
}

// Fork returns a copy with the log of only some number of the latest actions. It keeps the last action even
// so, since the next is numbered from it.
func (g *Game) Fork(recent int) *Game {
	c, first := g.Clone(), len(g.History)-recent
	if first <= 0 && recent > 0 {
		return c
	}
	dropped := max(0, min(first, len(g.History)-1))
	c.History, c.forgotten, c.logFrom = nil, g.forgotten+dropped, max(g.logFrom, g.forgotten+first+1)
	for at := dropped; at < len(g.History); at++ {
		c.History = append(c.History, g.Played(at)) // a pointer into a record would keep all of it
	}
	from := slices.IndexFunc(g.World.Log, func(e builtin.Entry) bool { return e.Verb == builtin.Acted && e.Amount >= first })
	if from < 0 {
		from = len(g.World.Log)
	}
	c.World.Log, c.World.Texts, c.World.Values = g.World.LogSince(from)
	for i, e := range c.World.Log {
		if e.Verb == builtin.Acted {
			c.World.Log[i].Amount -= dropped
		}
	}
	return c
}

// Played is the action at a place in the History. It must not be changed.
func (g *Game) Played(at int) *record.Action {
	a, ready := g.History[at].(*record.Action)
	if !ready {
		a = &record.Action{}
		g.History[at].Load(a)
	}
	return a
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.World.State.Ended != "" }

// ErrOver is the error for an action after the end of the game.
var ErrOver = errors.New("the game is over")

// atomically undoes a piece of work if it fails. It may then do it again, to find the cause.
func (g *Game) atomically(work func() error) error {
	return g.elaborate(g.attempt(g.actionBudget(), work), work)
}

// consult is atomically for work that changes nothing.
func (g *Game) consult(fuel int, work func() error) error {
	return g.elaborate(g.Rules.Guard(fuel, work), work)
}

// elaborate gives the fullest form of the error of some work, if it had one. The game must be as the work found it, and is left so.
func (g *Game) elaborate(err error, work func() error) error {
	if err == nil {
		return nil
	}
	return g.Rules.Elaborate(err, func() error { return g.attempt(listingFuel, func() error { return cmp.Or(work(), err) }) })
}

func (g *Game) attempt(fuel int, work func() error) error {
	w := g.World
	g.saved.CopyFrom(w.State)
	logged, said, played, claims, secrets := len(w.Log), len(w.Texts), len(g.History), g.Claims, g.secrets
	values := len(w.Values)
	err := g.Rules.Guard(fuel, work)
	if err != nil {
		w.Restore(&g.saved)
		w.Values = w.Values[:values]
		w.Log, w.Texts, g.History, g.Claims, g.secrets = w.Log[:logged], w.Texts[:said], g.History[:played], claims, secrets
	}
	return err
}

// Arrange runs an effect list outside any move, to set up a position. Unless round is -1, it
// first abandons the current round, and then starts that one.
func (g *Game) Arrange(effects *rules.Routine, scope []value.Value, round int) error {
	return g.atomically(func() error {
		if round >= 0 {
			g.World.State.Frames, g.World.State.Locals = g.World.State.Frames[:0], g.World.State.Locals[:0]
			g.beginRound(round, g.resumeAfter(round), nil)
		}
		g.World.Apart = true
		g.push(effects, scope)
		g.advance()
		return nil
	})
}

// resumeAfter is the round whose `next` says what follows a jump. A round with no `next` of its own
// is taken to have been inserted after the one that is abandoned.
func (g *Game) resumeAfter(round int) int {
	switch abandoned := g.World.State.Round; {
	case len(g.Rules.Book.Rounds[round].Next) > 0:
		return value.None
	case abandoned.Resume != value.None:
		return int(abandoned.Resume)
	default:
		return int(abandoned.Kind)
	}
}

// Inspect runs work that consults rules and changes nothing. After a fault it may run it again, to find the cause.
func (g *Game) Inspect(work func()) error {
	return g.consult(listingFuel, func() error {
		work()
		return nil
	})
}

// Verify reports any invariant that the position breaks, of the engine's or the title's own.
func (g *Game) Verify() error {
	if err := g.World.State.Verify(g.World.Title); err != nil || len(g.Rules.Book.Invariants) == 0 {
		return err
	}
	return g.consult(listingFuel, g.Rules.Verify)
}

// Evaluate computes an expression, given the values of its scope.
func (g *Game) Evaluate(x *rules.Expr, scope []value.Value) (v value.Value, err error) {
	err = g.Inspect(func() { v = g.Rules.Eval(x, scope) })
	return v, err
}
