package server

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// actionsEach times Config.Games bounds the past actions in memory. Each takes about a kilobyte.
const actionsEach = 15

// recentActions is how many have their lines in each event of a stream.
const recentActions = 20

// setupsKept is how many compiled titles, of a megabyte or two each, the positions may keep in memory.
const setupsKept = 64

// detailLevel is how much of a game some work needs.
type detailLevel bool

const (
	// positionOnly is the position with the log of the recentActions, which is small and is enough to act on and to stream.
	positionOnly detailLevel = false
	// withHistory adds the actions that led there, for the log, the record and the bot.
	withHistory detailLevel = true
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

// isLaterThan reports whether a snapshot is later in a game's life than another.
func (s snapshot) isLaterThan(other snapshot) bool {
	return s.rewritten > other.rewritten || s.rewritten == other.rewritten && s.at > other.at
}

// slot is the cache key of a game's latest position, or the earlier one that was last asked for.
type slot struct {
	game    string
	earlier bool
}

// positions is two LRU caches of snapshots: one without history, bounded by a number of games, and one
// with history, bounded by a total number of actions.
type positions struct {
	mu                        sync.Mutex
	positionOnly, withHistory *simplelru.LRU[slot, snapshot]
	actions, most             int
	setups                    *simplelru.LRU[*interp.Title, struct{}]
}

func newPositions(games int) *positions {
	p := &positions{most: max(games*actionsEach, maxActions)}
	// The only error is a size under 1.
	p.positionOnly, _ = simplelru.NewLRU[slot, snapshot](games, nil)
	p.withHistory, _ = simplelru.NewLRU(games, func(_ slot, s snapshot) { p.actions -= s.at })
	p.setups, _ = simplelru.NewLRU(setupsKept, func(t *interp.Title, _ struct{}) { p.drop(t) })
	return p
}

// nearest is the closest snapshot from which a position can be reached. Without one, its game is nil.
func (p *positions) nearest(g store.Game, at int, need detailLevel) (best snapshot) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if need == positionOnly {
		if s, _ := p.positionOnly.Get(slot{game: g.ID}); s.leadsTo(g, at) {
			return s
		}
	}
	for _, earlier := range []bool{false, true} {
		if s, _ := p.withHistory.Get(slot{g.ID, earlier}); s.leadsTo(g, at) && s.isLaterThan(best) {
			best = s
		}
	}
	return best
}

// keep caches a position that is in the store. The copies leave the game's caches behind.
func (p *positions) keep(g store.Game, at int, game *interp.Game, has detailLevel) {
	s, key := snapshot{g.Rewritten, at, game.Recent(recentActions)}, slot{g.ID, at < g.Actions}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.setups.Add(game.Title(), struct{}{})
	if old, _ := p.positionOnly.Peek(key); !key.earlier && !old.isLaterThan(s) {
		p.positionOnly.Add(key, s)
	}
	if old, _ := p.withHistory.Peek(key); has == withHistory && (key.earlier || !old.isLaterThan(s)) {
		s.game = game.Clone()
		p.actions += at - old.at
		p.withHistory.Add(key, s)
		for p.actions > p.most {
			p.withHistory.RemoveOldest()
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

// remove drops the positions of a game that has been deleted.
func (p *positions) remove(id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.positionOnly.Remove(slot{game: id})
	p.withHistory.Remove(slot{id, false})
	p.withHistory.Remove(slot{id, true})
}

func (p *positions) drop(of *interp.Title) {
	for _, kept := range []*simplelru.LRU[slot, snapshot]{p.positionOnly, p.withHistory} {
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
	return p.positionOnly.Len()
}
