package server

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/trestle18xx/trestle/internal/store"
	"github.com/trestle18xx/trestle/interp"
)

// actionsEach is how many actions in memory each game that is allowed there pays for. A position
// holds its history, so long games take the room of several.
const actionsEach = 150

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

// slot holds a game's latest position, or the earlier one that was last asked for.
type slot struct {
	game    string
	earlier bool
}

// positions keeps the snapshots that were used most recently.
type positions struct {
	mu            sync.Mutex
	kept          *simplelru.LRU[slot, snapshot]
	actions, most int
}

func newPositions(games int) *positions {
	p := &positions{most: max(games*actionsEach, maxActions)}
	p.kept, _ = simplelru.NewLRU(games, func(_ slot, s snapshot) { p.actions -= s.at }) // the only error is a size under 1
	return p
}

// nearest is the closest snapshot from which a position can be reached, if there is one.
func (p *positions) nearest(g store.Game, at int) (snapshot, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, earlier := range []bool{false, true} {
		if s, _ := p.kept.Get(slot{g.ID, earlier}); s.leadsTo(g, at) {
			return s, true
		}
	}
	return snapshot{}, false
}

// keep remembers a position that is in the store. The copy leaves the game's caches behind.
func (p *positions) keep(g store.Game, at int, game *interp.Game) {
	s, key := snapshot{g.Rewritten, at, game.Clone()}, slot{g.ID, at < g.Actions}
	p.mu.Lock()
	defer p.mu.Unlock()
	old, _ := p.kept.Peek(key)
	if old.rewritten > s.rewritten || old.rewritten == s.rewritten && old.at > at && !key.earlier {
		return // a slow request has been overtaken
	}
	p.actions += at - old.at
	p.kept.Add(key, s)
	for p.actions > p.most {
		p.kept.RemoveOldest()
	}
}

// forget drops the positions that would keep a version of a title in memory.
func (p *positions) forget(d *interp.Definition) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, key := range p.kept.Keys() {
		if s, _ := p.kept.Peek(key); s.game.Title().Definition() == d {
			p.kept.Remove(key)
		}
	}
}

func (p *positions) count() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.kept.Len()
}
