package route

import "sync"

// workspace is the memory of a search, which the next search uses again. A bot searches at every
// turn, and most searches are so short that allocating would be the greater part of them.
// Nothing in a workspace affects an answer, and no answer points into one.
type workspace struct {
	graph graph

	flags      stock[bool]
	indexes    stock[int32]
	scores     stock[int64]
	masks      stock[uint64]
	terms      stock[Terms]
	stops      stock[stopState]
	arcs       stock[arc]
	hops       stock[hop]
	obstacles  stock[obstacles]
	tallies    stock[tally]
	candidates stock[candidate]

	lessons lessons
	found   []candidate // those of the listing in progress
	routes  []int32     // the arcs of all candidates
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// release offers the workspace to later searches, unless it has grown too large to keep for them.
func (w *workspace) release() {
	const mostItems = 1 << 20
	if cap(w.routes)+len(w.scores.items)+len(w.indexes.items) > mostItems {
		return
	}
	w.flags.used, w.indexes.used, w.scores.used, w.masks.used, w.obstacles.used = 0, 0, 0, 0, 0
	w.terms.used, w.stops.used, w.arcs.used, w.hops.used, w.tallies.used, w.candidates.used = 0, 0, 0, 0, 0, 0
	w.routes = w.routes[:0]
	workspaces.Put(w)
}
