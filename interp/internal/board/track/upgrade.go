package track

import "slices"

// Upgrade compares the face on a hex with one that would replace it.
type Upgrade struct {
	Old, New *Face
	// SameLanes says that a piece is kept only in the lane that it had, even where its edge gains one.
	SameLanes bool
}

// sameEnd reports whether an old end and a new one are the same edge or the same kind of stop.
func (u Upgrade) sameEnd(before, after Port) bool {
	if before.IsStop() && after.IsStop() {
		return u.Old.Tile.Stops[before.Stop()].Kind == u.New.Tile.Stops[after.Stop()].Kind
	}
	return u.meets(before, after)
}

// meets reports whether two ports are the same, or are lanes of an edge that has gained one.
func (u Upgrade) meets(before, after Port) bool {
	if before.IsEdge() && after.IsEdge() && !u.SameLanes && u.Old.lanes[before.Edge()] < u.New.lanes[before.Edge()] {
		return before.Edge() == after.Edge()
	}
	return before == after
}

func (u Upgrade) sameEnds(before, after Piece) bool {
	return u.sameEnd(before.A, after.A) && u.sameEnd(before.B, after.B) ||
		u.sameEnd(before.A, after.B) && u.sameEnd(before.B, after.A)
}

// successors returns the new pieces that take the place of an old one: one with the same ends, or
// the two that join its edges through a junction.
func (u Upgrade) successors(before Piece, anyGauge bool) (pieces uint32) {
	var halves [2]uint32
	for i, after := range u.New.Pieces {
		switch {
		case !anyGauge && after.Gauge&before.Gauge != before.Gauge:
		case u.sameEnds(before, after):
			pieces |= 1 << i
		case after.B == junctionPort && u.meets(before.A, after.A):
			halves[0] |= 1 << i
		case after.B == junctionPort && u.meets(before.B, after.A):
			halves[1] |= 1 << i
		}
	}
	if pieces == 0 && halves[0] != 0 && halves[1] != 0 {
		return halves[0] | halves[1]
	}
	return pieces
}

// KeepsTrack reports whether every old piece survives, in its gauge unless anyGauge is set.
func (u Upgrade) KeepsTrack(anyGauge bool) bool {
	return !slices.ContainsFunc(u.Old.Pieces, func(p Piece) bool { return u.successors(p, anyGauge) == 0 })
}

// KeepsStopExits reports whether the edges of each old stop all belong to one new stop.
func (u Upgrade) KeepsStopExits() bool {
	for i := range u.Old.Tile.Stops {
		if u.Old.StopExits[i] != 0 && u.successorStop(i) < 0 {
			return false
		}
	}
	return true
}

// successorStop finds the first new stop of an old stop's kind that has all its edges.
func (u Upgrade) successorStop(old int) int {
	exits := u.Old.StopExits[old]
	for i := range u.New.Tile.Stops {
		if u.sameEnd(StopPort(old), StopPort(i)) && u.New.StopExits[i]&exits == exits {
			return i
		}
	}
	return -1
}

// Added returns the new face's pieces that the old face lacks in that gauge, a bit for each.
// Every lane of an edge that gains one counts.
func (u Upgrade) Added() (pieces uint32) {
	u.SameLanes = true
	for i, after := range u.New.Pieces {
		if !slices.ContainsFunc(u.Old.Pieces, func(before Piece) bool { return before.Gauge == after.Gauge && u.sameEnds(before, after) }) {
			pieces |= 1 << i
		}
	}
	return pieces
}

// StopMap gives the new stop that each old stop becomes, or -1 if it has none.
func (u Upgrade) StopMap() (to [MaxStops]int) {
	var claimed [MaxStops]bool
	for i := range u.Old.Tile.Stops {
		to[i] = -1
		if u.Old.StopExits[i] != 0 {
			to[i] = u.successorStop(i)
			if to[i] >= 0 {
				claimed[to[i]] = true
			}
		}
	}
	var position [3]int
	for i, stop := range u.Old.Tile.Stops {
		if to[i] < 0 {
			to[i] = u.fallbackStop(stop.Kind, position[stop.Kind], claimed)
			if to[i] >= 0 {
				claimed[to[i]] = true
			}
		}
		position[stop.Kind]++
	}
	return to
}

// fallbackStop chooses a new stop for an old one that track does not decide: the one in the same position among its kind
// if that is unclaimed, or else the first unclaimed one, or else the first.
func (u Upgrade) fallbackStop(kind StopKind, position int, claimed [MaxStops]bool) int {
	choice := -1
	for i, stop := range u.New.Tile.Stops {
		if stop.Kind != kind {
			continue
		}
		if position == 0 && !claimed[i] {
			return i
		}
		if choice < 0 || claimed[choice] && !claimed[i] {
			choice = i
		}
		position--
	}
	return choice
}
