package play

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// An action whose own effects or triggers set a secret is hidden from a viewer until they have been allowed to see that
// secret, at any wait since. What it chose can reach any later secret only through one of those.

// Viewer is someone who sees what any of some players may. With no players, they see what all may.
type Viewer struct {
	Players []int
	all     bool
}

// Referee sees everything.
var Referee = Viewer{all: true}

// Plays reports whether a player is one of the viewer's.
func (v Viewer) Plays(player int) bool { return slices.Contains(v.Players, player) }

// secret is a cell that an action has set.
type secret struct {
	rules.Cell
	// set is the count of actions when it was last set. seen has, for each person, what that was when they could last see it.
	set  int
	seen []int
}

// keep notes that the action in hand has set a secret.
func (g *Game) keep(c rules.Cell) {
	at := slices.IndexFunc(g.secrets, func(s secret) bool { return s.Is(c) })
	g.Rules.Calc.Spend(len(g.secrets))
	g.secrets = slices.Clone(g.secrets)
	if at < 0 {
		at, g.secrets = len(g.secrets), append(g.secrets, secret{Cell: c, seen: make([]int, g.World.Title.People)})
	}
	g.secrets[at].set = g.World.State.Totals.Actions
	g.World.Note(builtin.Entry{Verb: builtin.Kept, What: value.Ref(at), From: int16(g.maker), Amount: g.secrets[at].set})
}

// reveal notes who can see each secret, once the game waits.
func (g *Game) reveal() {
	if g.Over() {
		return
	}
	g.secrets = slices.Clone(g.secrets)
	for i, s := range g.secrets {
		seen, may := slices.Clone(s.seen), g.Rules.SeenBy(s.Cell)
		for person := range seen {
			if slices.Contains(may, value.Entity.Of(component.FirstPlayer+person)) {
				seen[person] = s.set
			}
		}
		g.secrets[i].seen = seen
	}
}

// knows reports whether a viewer knows something, given which people do.
func (g *Game) knows(v Viewer, known func(person int) bool) bool {
	everyone := true
	for person := range g.World.Title.People {
		if !known(person) {
			everyone = false
		} else if v.Plays(component.FirstPlayer + person) {
			return true
		}
	}
	return everyone
}

// hides reports whether the action at a place in the log is kept from a viewer.
func (g *Game) hides(at int, v Viewer) bool {
	if v.all || g.Over() || len(g.secrets) == 0 {
		return false
	}
	for _, e := range g.World.Log[at+1:] {
		if e.Verb == builtin.Acted {
			break
		}
		if e.Verb == builtin.Kept && !v.Plays(int(e.From)) &&
			!g.knows(v, func(p int) bool { return g.secrets[e.What].seen[p] >= e.Amount }) {
			return true
		}
	}
	return false
}

func (g *Game) sees(v Viewer, c rules.Cell) bool {
	if v.all || g.Over() || !c.Variable.IsSecret() {
		return true
	}
	may := g.Rules.SeenBy(c)
	return g.knows(v, func(person int) bool { return slices.Contains(may, value.Entity.Of(component.FirstPlayer+person)) })
}

// Keeps reports whether the rules now keep anything from a viewer.
func (g *Game) Keeps(v Viewer) (keeps bool, err error) {
	err = g.Inspect(func() { keeps = g.Hides(v, g.Rules.Secrets()) })
	return keeps, err
}

// Hides reports whether any of some variables is kept from a viewer. It must run inside Inspect.
func (g *Game) Hides(v Viewer, cells []rules.Cell) bool {
	return slices.ContainsFunc(cells, func(c rules.Cell) bool { return !g.sees(v, c) })
}

// Notes lists the variables that have been set, and that a viewer may see. It must run inside Inspect.
func (g *Game) Notes(v Viewer) []rules.Note {
	return slices.DeleteFunc(g.Rules.Notes(), func(n rules.Note) bool { return !g.sees(v, n.Cell) })
}

// Shown works out a display, and leaves out whatever has read a secret from a viewer. It must run inside Inspect.
func (g *Game) Shown(v Viewer, d *rules.Display) []rules.Shown {
	return slices.DeleteFunc(g.Rules.Show(d), func(s rules.Shown) bool { return g.Hides(v, s.Secrets) })
}

// Revealed changes whenever an action stops being hidden from a viewer.
func (g *Game) Revealed(v Viewer) (sum int) {
	if g.Over() && len(g.secrets) > 0 {
		return -1
	}
	for _, s := range g.secrets {
		for _, seen := range s.seen {
			if g.knows(v, func(person int) bool { return s.seen[person] >= seen }) {
				sum += seen
			}
		}
	}
	return sum
}
