package track

import "math/bits"

// Walk says where a trace starts and what it may use.
type Walk struct {
	Stops []Place // cities to start from; every edge of their hexes is open
	Hexes []int   // hexes to start from, on all their track
	Exits []Exit  // edges to start from, outwards only, whether or not their hexes have track there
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

// Exit is an edge of a hex.
type Exit struct{ Hex, Edge int }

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
	// Sure has the pieces of the Watched hex that the last trace followed to a stop, a junction or an edge not yet met.
	// Another piece that it reached may only lead back to an edge already crossed. A trace with that edge Barred decides.
	Sure uint32

	grid     *Grid
	layout   Layout
	walk     Walk
	reached  []Reached
	index    [][Ports]int32 // by hex and port, the position in vertices; 0 if not yet met
	vertices []vertex       // vertex 0 is the root; the others come in pairs
	queue    []int32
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
	clear(into)
	t.reached = into
	t.reset(grid, layout, walk)
	for _, s := range walk.Stops {
		t.start(s.Hex, StopPort(s.Stop))
	}
	for _, hex := range walk.Hexes {
		t.reached[hex].Open = 63
		for _, piece := range layout.On(hex).Pieces {
			if piece.Gauge&walk.Gauge != 0 {
				t.start(hex, piece.A)
				t.start(hex, piece.B)
			}
		}
	}
	for _, exit := range walk.Exits {
		t.startBeyond(exit)
	}
	for next := 0; next < len(t.queue); next++ {
		t.leave(t.queue[next])
	}
}

func (t *Tracer) reset(grid *Grid, layout Layout, walk Walk) {
	t.grid, t.layout, t.walk = grid, layout, walk

	if len(t.index) != layout.Len() {
		t.index, t.vertices = make([][Ports]int32, layout.Len()), t.vertices[:0]
	}
	for index, vertices, i := t.index, t.vertices, 1; i < len(vertices); i++ {
		index[vertices[i].hex][vertices[i].port] = 0
	}
	t.vertices, t.queue = append(t.vertices[:0], vertex{even: true}), t.queue[:0]
	t.stamp, t.Sure = 0, 0
}

// start merges a port into the root.
func (t *Tracer) start(hex int, p Port) {
	if p.IsStop() {
		t.reached[hex].Stops |= 1 << p.Stop()
		t.reached[hex].Open = 63
	}
	if t.index[hex][p] == 0 {
		v := t.pair(hex, p, 0)
		t.vertices[v].even, t.vertices[v].base, t.vertices[v+1].base = true, 0, 0
		t.queue = append(t.queue, v)
	}
}

// startBeyond enters the next hex by every lane of an edge. The odd vertices stand for the side that the walk has left.
func (t *Tracer) startBeyond(exit Exit) {
	next, edge := t.grid.Hexes[exit.Hex].Neighbor[exit.Edge], Opposite(exit.Edge)
	if next < 0 {
		return
	}
	t.open(exit.Hex, exit.Edge)
	for lane := range t.layout.On(next).Lanes(edge) {
		v, near, far := int32(len(t.vertices)), edgePort(exit.Edge, lane), edgePort(edge, lane)
		t.index[exit.Hex][near], t.index[next][far] = v, v+1
		t.vertices = append(t.vertices, vertex{hex: int32(exit.Hex), port: near, base: v},
			vertex{hex: int32(next), port: far, base: v + 1, even: true})
		t.queue = append(t.queue, v+1)
	}
}

// pair adds the vertex at which a walk arrives, and the one from which it goes on.
func (t *Tracer) pair(hex int, p Port, parent int32) int32 {
	v := int32(len(t.vertices))
	t.index[hex][p] = v
	next, port, goesOn := hex, p, true
	if p.IsEdge() {
		next, port, goesOn = t.grid.Cross(t.layout, hex, p)
		if bar := t.walk.Barred; !goesOn || bar != nil && (*bar == Gate{hex, p} || *bar == Gate{next, port}) {
			next, port, goesOn = hex, p, false
		} else {
			t.index[next][port] = v + 1
		}
	}
	t.vertices = append(t.vertices, vertex{hex: int32(hex), port: p, base: v, parent: parent},
		vertex{hex: int32(next), port: port, base: v + 1, even: true})
	if goesOn {
		t.queue = append(t.queue, v+1)
	}
	return v
}

// leave follows every piece from an even vertex.
func (t *Tracer) leave(u int32) {
	hex, from := int(t.vertices[u].hex), t.vertices[u].port
	face, reached, index := t.layout.On(hex), &t.reached[hex], &t.index[hex]
	pieces := face.at[from] & face.InGauge(t.walk.Gauge)
	if from.IsEdge() {
		reached.Entered |= 1 << from.Edge()
	} else if from.IsStop() {
		reached.Left |= 1 << from.Stop()
		pieces &^= face.ignored
		if pieces&face.terminal != 0 && !t.isStart(u) {
			pieces &^= face.terminal
		}
	}
	reached.Pieces |= pieces
	for ; pieces != 0; pieces &= pieces - 1 {
		piece, to := pieces&-pieces, face.Pieces[bits.TrailingZeros32(pieces)].Other(from)
		v := index[to]
		if hex == t.walk.Watched && (!to.IsEdge() || v == 0) {
			t.Sure |= piece
		}
		if to.IsEdge() {
			if v == 0 || len(t.walk.Hexes) > 0 { // a start is the only way to meet an edge without opening it
				t.open(hex, to.Edge())
			}
			if v == 0 {
				t.pair(hex, to, u)
			} else if t.vertices[v].even {
				t.join(u, v)
			}
			continue
		}
		if to.IsStop() {
			stop := uint8(1) << to.Stop()
			reached.Stops |= stop
			if face.terminal&piece != 0 || t.walk.Blocked[hex]&stop != 0 || face.Tile.Stops[to.Stop()].Kind == Offboard {
				continue
			}
		}
		if v == 0 {
			v = t.pair(hex, to, u)
		}
		t.join(u, mate(v)) // a piece meets both vertices of a stop, and only the even one can close a blossom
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

func (t *Tracer) open(hex, edge int) {
	t.reached[hex].Open |= 1 << edge
	if next := t.grid.Hexes[hex].Neighbor[edge]; next >= 0 {
		t.reached[next].Open |= 1 << Opposite(edge)
	}
}

// join closes the blossom that a piece between two even vertices makes.
func (t *Tracer) join(u, v int32) {
	u, v = t.find(u), t.find(v)
	if u != v {
		base := t.commonBase(u, v)
		t.shrink(u, base)
		t.shrink(v, base)
	}
}

func (t *Tracer) find(v int32) int32 {
	for vertices := t.vertices; vertices[v].base != v; {
		at := &vertices[v]
		at.base = vertices[at.base].base
		v = at.base
	}
	return v
}

// above is the base of the blossom from which a base was reached.
func (t *Tracer) above(base int32) int32 { return t.find(t.vertices[mate(base)].parent) }

// commonBase is where the ways back from two bases meet.
func (t *Tracer) commonBase(u, v int32) int32 {
	if u == 0 || v == 0 {
		return 0
	}
	t.stamp++
	for ; u != 0; u = t.above(u) {
		t.vertices[u].seen = t.stamp
	}
	for v != 0 && t.vertices[v].seen != t.stamp {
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
