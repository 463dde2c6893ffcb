package track

import "math/bits"

// Walk says where a trace starts and what it may use.
type Walk struct {
	Stops []Place // cities to start from; every edge of their hexes is open
	Hexes []int   // hexes to start from, on all their track
	Gauge Gauge
	// Blocked has a bit, for each hex, for each stop that may be arrived at but not passed.
	Blocked []uint8
	// Barred, unless it is nil, is an edge that may be arrived at but not crossed.
	Barred *Gate
	// Watched is the hex for which the Tracer fills in Sure.
	Watched int
}

// Gate is a port of a hex.
type Gate struct {
	Hex  int
	Port Port
}

// Reached is what a trace found on one hex.
type Reached struct {
	Pieces uint32
	Stops  uint8
	Open   Edges
	// Entered has the edges by which a walk comes into the hex, and Left the stops that one goes on from.
	Entered Edges
	Left    uint8
}

// Tracer finds what track reaches. It keeps its working space between traces.
//
// A walk may not cross an edge twice or pass a stop twice, so a flood fill reaches too much: it
// goes round a loop and comes back the way it came. Trying every walk is exact but exponential.
// Instead, take the two sides of an edge, or the way into a stop and the way out, as a matched
// pair of vertices, and pieces as unmatched edges. Legal walks are then the alternating paths of
// a matching, and Edmonds' blossom search finds every vertex that one can leave from, in
// near-linear time.
type Tracer struct {
	// Sure has the pieces of the watched hex that the last trace followed to an end not yet used. Any
	// other that it reached may lead only back to an edge already crossed; barring the edge will tell.
	Sure uint32

	grid     *Grid
	layout   Layout
	walk     Walk
	reached  []Reached
	index    []int32 // by hex and port, the position in vertices; 0 if not yet met
	touched  []int32
	vertices []vertex // vertex 0 is the root; the others come in pairs
	queue    []int32
	left     int // how many of the queue have been left
	newStop  bool
	stamp    int32
}

type vertex struct {
	hex    int32
	port   Port
	even   bool  // a walk can leave from here
	base   int32 // union-find towards the base of its blossom
	parent int32 // for an odd vertex, the even one from which it was first reached
	seen   int32
}

// mate is the other vertex of a pair. Pairs are (1,2), (3,4) and so on, the odd one first.
func mate(v int32) int32 { return ((v - 1) ^ 1) + 1 }

// Trace finds what a walk reaches on each hex. It fills a list that has an entry for each.
func (t *Tracer) Trace(grid *Grid, layout Layout, walk Walk, into []Reached) {
	t.Begin(grid, layout, walk, into)
	t.Finish()
}

// Begin starts a Trace that is taken on in stages. Each only adds to what has been reached.
func (t *Tracer) Begin(grid *Grid, layout Layout, walk Walk, into []Reached) {
	clear(into)
	t.reached = into
	t.reset(grid, layout, walk)
	for _, s := range walk.Stops {
		t.start(s.Hex, StopPort(s.Stop))
	}
	for _, hex := range walk.Hexes {
		t.reached[hex].Open = 63
		for _, piece := range layout[hex].Pieces {
			if piece.Gauge&walk.Gauge != 0 {
				t.start(hex, piece.A)
				t.start(hex, piece.B)
			}
		}
	}
}

// Finish takes a trace to its end.
func (t *Tracer) Finish() {
	for ; t.left < len(t.queue); t.left++ {
		t.leave(t.queue[t.left])
	}
}

// Advance takes a trace on until it reaches more of a hex, or Sure grows. It reports whether that happened.
func (t *Tracer) Advance(hex int) bool {
	for before, sure := t.reached[hex], t.Sure; t.reached[hex] == before && t.Sure == sure; t.left++ {
		if t.left == len(t.queue) {
			return false
		}
		t.leave(t.queue[t.left])
	}
	return true
}

// ReachesStop takes a trace on until it has reached a stop that it did not start from, and reports whether it does.
func (t *Tracer) ReachesStop() bool {
	for ; !t.newStop && t.left < len(t.queue); t.left++ {
		t.leave(t.queue[t.left])
	}
	return t.newStop
}

func (t *Tracer) reset(grid *Grid, layout Layout, walk Walk) {
	t.grid, t.layout, t.walk = grid, layout, walk

	if len(t.index) != len(layout)*Ports {
		t.index, t.touched = make([]int32, len(layout)*Ports), nil
	}
	for _, key := range t.touched {
		t.index[key] = 0
	}
	t.touched, t.queue = t.touched[:0], t.queue[:0]
	t.vertices = append(t.vertices[:0], vertex{even: true})
	t.stamp, t.Sure, t.left, t.newStop = 0, 0, 0, false
}

// start merges a port into the root.
func (t *Tracer) start(hex int, p Port) {
	if p.IsStop() {
		t.reached[hex].Stops |= 1 << p.Stop()
		t.reached[hex].Open = 63
	}
	if t.index[hex*Ports+int(p)] == 0 {
		v := t.pair(hex, p, 0)
		t.vertices[v].even, t.vertices[v].base, t.vertices[v+1].base = true, 0, 0
		t.queue = append(t.queue, v)
	}
}

// pair adds the vertex at which a walk arrives, and the one from which it goes on.
func (t *Tracer) pair(hex int, p Port, parent int32) int32 {
	v := int32(len(t.vertices))
	in := vertex{hex: int32(hex), port: p, base: v, parent: parent}
	out := vertex{hex: int32(hex), port: p, base: v + 1, even: true}
	t.register(hex, p, v)
	goesOn := true
	if p.IsEdge() {
		var next int
		next, out.port, goesOn = t.grid.Cross(t.layout, hex, p)
		if bar := t.walk.Barred; bar != nil && (*bar == Gate{hex, p} || *bar == Gate{next, out.port}) {
			goesOn = false
		}
		if goesOn {
			out.hex = int32(next)
			t.register(next, out.port, v+1)
		}
	}
	t.vertices = append(t.vertices, in, out)
	if goesOn {
		t.queue = append(t.queue, v+1)
	}
	return v
}

func (t *Tracer) register(hex int, p Port, v int32) {
	key := int32(hex*Ports + int(p))
	t.index[key] = v
	t.touched = append(t.touched, key)
}

// leave follows every piece from an even vertex.
func (t *Tracer) leave(u int32) {
	hex, from := int(t.vertices[u].hex), t.vertices[u].port
	face, reached := t.layout[hex], &t.reached[hex]
	if from.IsEdge() {
		reached.Entered |= 1 << from.Edge()
	} else if from.IsStop() {
		reached.Left |= 1 << from.Stop()
	}
	for pieces := face.at[from]; pieces != 0; pieces &= pieces - 1 {
		i := bits.TrailingZeros32(pieces)
		piece := face.Pieces[i]
		if piece.Gauge&t.walk.Gauge == 0 || from.IsStop() && (piece.Ignored || piece.Terminal && !t.isStart(u)) {
			continue
		}
		reached.Pieces |= 1 << i
		to := piece.Other(from)
		if hex == t.walk.Watched && (!to.IsEdge() || t.index[hex*Ports+int(to)] == 0) {
			t.Sure |= 1 << i
		}
		t.open(hex, to)
		if to.IsStop() {
			t.newStop = t.newStop || reached.Stops>>to.Stop()&1 == 0
			reached.Stops |= 1 << to.Stop()
			if piece.Terminal || face.Tile.Stops[to.Stop()].Kind == Offboard || t.walk.Blocked[hex]>>to.Stop()&1 != 0 {
				continue
			}
		}
		t.arrive(u, hex, to)
	}
}

func (t *Tracer) isStart(v int32) bool {
	place := Place{int(t.vertices[v].hex), t.vertices[v].port.Stop()}
	for _, s := range t.walk.Stops {
		if s == place {
			return true
		}
	}
	for _, hex := range t.walk.Hexes {
		if hex == place.Hex {
			return true
		}
	}
	return false
}

func (t *Tracer) open(hex int, p Port) {
	if p.IsEdge() {
		t.reached[hex].Open |= 1 << p.Edge()
		if next := t.grid.Hexes[hex].Neighbor[p.Edge()]; next >= 0 {
			t.reached[next].Open |= 1 << Opposite(p.Edge())
		}
	}
}

func (t *Tracer) arrive(u int32, hex int, to Port) {
	v := t.index[hex*Ports+int(to)]
	if v == 0 {
		t.pair(hex, to, u)
		if to.IsEdge() {
			return
		}
		v = int32(len(t.vertices) - 2)
	}
	if !to.IsEdge() {
		v = mate(v) // a piece meets both vertices of a stop, and only the even one can close a blossom
	}
	if t.vertices[v].even && t.find(u) != t.find(v) {
		base := t.commonBase(u, v)
		t.shrink(u, base)
		t.shrink(v, base)
	}
}

func (t *Tracer) find(v int32) int32 {
	for t.vertices[v].base != v {
		t.vertices[v].base = t.vertices[t.vertices[v].base].base
		v = t.vertices[v].base
	}
	return v
}

// above is the base of the blossom from which a base was reached.
func (t *Tracer) above(base int32) int32 { return t.find(t.vertices[mate(base)].parent) }

func (t *Tracer) commonBase(u, v int32) int32 {
	t.stamp++
	for u = t.find(u); u != 0; u = t.above(u) {
		t.vertices[u].seen = t.stamp
	}
	for v = t.find(v); v != 0 && t.vertices[v].seen != t.stamp; {
		v = t.above(v)
	}
	return v
}

// shrink merges everything between a vertex and a base into one blossom. The odd vertices on the
// way can now be reached from the other direction, and so become even.
func (t *Tracer) shrink(v, base int32) {
	for v = t.find(v); v != base; {
		odd, next := mate(v), t.above(v)
		t.vertices[v].base, t.vertices[odd].base = base, base
		t.vertices[odd].even = true
		if t.vertices[odd].port.IsEdge() {
			t.queue = append(t.queue, odd)
		}
		v = next
	}
}
