package track

import "math/bits"

// Face is a tile in one rotation.
type Face struct {
	Tile      *Tile
	Rotation  int
	Pieces    []Piece
	Exits     Edges
	StopExits [MaxStops]Edges

	lanes       [6]uint8
	singleLanes bool
	// These are sets of pieces, with a bit for each.
	inGauge           [Dual + 1]uint32
	terminal, ignored uint32
	at                [Ports]uint32 // those that end at each port
}

// Face returns the tile in a rotation from 0 to 5.
func (t *Tile) Face(rotation int) *Face { return &t.faces[rotation] }

// At returns the pieces that end at a port, a bit for each.
func (f *Face) At(p Port) uint32 { return f.at[p] }

// AtEdge returns the pieces that end at the first lane of an edge.
func (f *Face) AtEdge(edge int) uint32 { return f.at[edgePort(edge, 0)] }

// InGauge returns the pieces that a gauge can use, a bit for each.
func (f *Face) InGauge(gauge Gauge) uint32 { return f.inGauge[gauge&Dual] }

// Lanes is how many parallel tracks an edge has.
func (f *Face) Lanes(edge int) int { return int(f.lanes[edge]) }

// SingleLanes reports whether no edge has parallel lanes.
func (f *Face) SingleLanes() bool { return f.singleLanes }

// EdgePorts counts the lanes of all its edges.
func (f *Face) EdgePorts() (n int) {
	for _, lanes := range f.lanes {
		n += int(lanes)
	}
	return n
}

func (t *Tile) buildFaces() {
	for r := range t.faces {
		f := &t.faces[r]
		f.Tile, f.Rotation, f.Exits = t, r, t.exits.rotated(r)
		for edge, n := range t.lanes {
			f.lanes[(edge+r)%6] = n
		}
		f.singleLanes = f.EdgePorts() == bits.OnesCount8(uint8(f.Exits))
		for _, piece := range t.Pieces {
			piece.A, piece.B = piece.A.rotated(r), piece.B.rotated(r)
			f.add(piece)
		}
	}
}

func (f *Face) add(piece Piece) {
	bit := uint32(1) << len(f.Pieces)
	f.Pieces = append(f.Pieces, piece)
	f.at[piece.A] |= bit
	f.at[piece.B] |= bit
	for gauge := range f.inGauge {
		if piece.Gauge&Gauge(gauge) != 0 {
			f.inGauge[gauge] |= bit
		}
	}
	if piece.Terminal {
		f.terminal |= bit
	}
	if piece.Ignored {
		f.ignored |= bit
	}
	if piece.A.IsEdge() && piece.B.IsStop() {
		f.StopExits[piece.B.Stop()] |= 1 << piece.A.Edge()
	}
}

func (p Port) rotated(by int) Port {
	if !p.IsEdge() {
		return p
	}
	return edgePort((p.Edge()+by)%6, p.Lane())
}
