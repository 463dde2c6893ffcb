package server

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// actionsEach is how many past actions, of about a kilobyte each, may be in memory for each game that may.
const actionsEach = 40

// setupsKept is how many compiled titles, of a megabyte or two each, the positions may keep in memory.
const setupsKept = 64

// depth is how much of a game some work needs.
type depth bool

const (
	// present is the position alone, which is small and is enough to act on.
	present depth = false
	// withPast adds the actions that led there, for the log, the record and the bot.
	withPast depth = true
)

// snapshot is a stored game after some number of its actions. It never changes, and is only cloned.
type snapshot struct {
	rewritten int64
	at        int
	game      *interp.Game
}

// leadsTo reports whether a snapshot is on the way to a game's position after some actions.
func (s snapshot) leadsTo(g store.Game, at int) bool {
	return s.game != nil && s.rewritten == g.Rewritten && s.at <= at
}

// overtakes reports whether a snapshot is later in a game's life than another.
func (s snapshot) overtakes(other snapshot) bool {
	return s.rewritten > other.rewritten || s.rewritten == other.rewritten && s.at > other.at
}

// slot holds a game's latest position, or the earlier one that was last asked for.
type slot struct {
	game    string
	earlier bool
}

// positions keeps the snapshots that were used most recently: many of the present, and as many with
// their past as fit in a number of actions.
type positions struct {
	mu            sync.Mutex
	present, past *simplelru.LRU[slot, snapshot]
	actions, most int
	setups        *simplelru.LRU[*interp.Title, struct{}]
}

func newPositions(games int) *positions {
	p := &positions{most: max(games*actionsEach, maxActions)}
	// The only error is a size under 1.
	p.present, _ = simplelru.NewLRU[slot, snapshot](games, nil)
	p.past, _ = simplelru.NewLRU(games, func(_ slot, s snapshot) { p.actions -= s.at })
	p.setups, _ = simplelru.NewLRU(setupsKept, func(t *interp.Title, _ struct{}) { p.drop(t) })
	return p
}

// nearest is the closest snapshot from which a position can be reached. Without one, its game is nil.
func (p *positions) nearest(g store.Game, at int, need depth) (best snapshot) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if need == present {
		if s, _ := p.present.Get(slot{game: g.ID}); s.leadsTo(g, at) {
			return s
		}
	}
	for _, earlier := range []bool{false, true} {
		if s, _ := p.past.Get(slot{g.ID, earlier}); s.leadsTo(g, at) && s.overtakes(best) {
			best = s
		}
	}
	return best
}

// keep remembers a position that is in the store. The copies leave the game's caches behind.
func (p *positions) keep(g store.Game, at int, game *interp.Game, has depth) {
	s, key := snapshot{g.Rewritten, at, game.Fork()}, slot{g.ID, at < g.Actions}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.setups.Add(game.Title(), struct{}{})
	if old, _ := p.present.Peek(key); !key.earlier && !old.overtakes(s) {
		p.present.Add(key, s)
	}
	if old, _ := p.past.Peek(key); has == withPast && (key.earlier || !old.overtakes(s)) {
		s.game = game.Clone()
		p.actions += at - old.at
		for p.past.Add(key, s); p.actions > p.most; {
			p.past.RemoveOldest()
		}
	}
}

// forget drops the positions that would keep a version of a title in memory.
func (p *positions) forget(d *interp.Definition) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, t := range p.setups.Keys() {
		if t.Definition() == d {
			p.setups.Remove(t)
		}
	}
}

func (p *positions) drop(of *interp.Title) {
	for _, kept := range []*simplelru.LRU[slot, snapshot]{p.present, p.past} {
		for _, key := range kept.Keys() {
			if s, _ := kept.Peek(key); s.game.Title() == of {
				kept.Remove(key)
			}
		}
	}
}

func (p *positions) count() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.present.Len()
}
