package track

import "slices"

// Layout is the face that lies on each hex of a Grid. It is never changed.
type Layout struct{ faces []*Face }

// NewLayout lays out some faces in the order of their hexes.
func NewLayout(faces []*Face) Layout { return Layout{slices.Clone(faces)} }

// Len is the number of hexes.
func (l Layout) Len() int { return len(l.faces) }

// On returns the face on a hex.
func (l Layout) On(hex int) *Face { return l.faces[hex] }

// All yields each hex with its face.
func (l Layout) All(yield func(int, *Face) bool) { slices.All(l.faces)(yield) }

// With returns the Layout with another face on a hex.
func (l Layout) With(hex int, face *Face) Layout {
	next := NewLayout(l.faces)
	next.faces[hex] = face
	return next
}
