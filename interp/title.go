package interp

import (
	"slices"
	"strconv"
	"sync"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Title is a Definition compiled for one Setup by [Definition.Title]. It never changes.
type Title struct {
	definition *Definition
	setup      Setup
	book       *rules.Book
	spec       *def.Spec
	compiler   *rules.Compiler // only for forking

	upgradesOnce sync.Once
	upgrades     [][]int // by design
}

func (d *Definition) titleOf(s Setup, c *rules.Compiler) *Title {
	return &Title{definition: d, setup: s, book: c.Book, spec: c.Spec, compiler: c}
}

// Definition is the title that this is one setup of.
func (t *Title) Definition() *Definition { return t.definition }

// Setup is its player count and options.
func (t *Title) Setup() Setup { return Setup{t.setup.Players, slices.Clone(t.setup.Options)} }

// Hooks lists the Go functions that its rules call.
func (t *Title) Hooks() []string { return slices.Clone(t.book.Hooks) }

// recordFormat is the format of its games' records. That of a game under the first release's rules is 1.
func (t *Title) recordFormat() int {
	if t.spec.FirstRelease {
		return 1
	}
	return RecordFormat
}

// Player is one seat: the id that actions use, and the name that the log shows.
type Player struct{ ID, Name string }

// NewGame starts a game. The seed decides any random set-up. With no players given, they are
// numbered from 1.
func (t *Title) NewGame(seed int64, players ...Player) (*Game, error) {
	if players == nil {
		for seat := range t.setup.Players {
			id := strconv.Itoa(seat + 1)
			players = append(players, Player{ID: id, Name: "Player " + id})
		}
	}
	g, err := play.New(t.book, each(players, func(p Player) builtin.Player { return builtin.Player(p) }), seed)
	if err != nil {
		return nil, publicError(err)
	}
	return &Game{title: t, play: g}, nil
}

// Seeds is how many different seeds its games can have. Players could try all those of 18xx.games' generator, and so
// learn a shuffle. A title with secrets therefore has more, unless it is played under site_rules.
func (t *Title) Seeds() int64 {
	if t.book.TakesLongSeeds() {
		return 1 << 53 // the most that a number in JavaScript holds exactly
	}
	return state.SiteSeeds
}
