package track

import "slices"

// Layout is the face that lies on each hex of a Grid. It is never changed, so Layouts share the blocks of hexes that they agree on.
type Layout struct {
	blocks []*[blockSize]*Face
	hexes  int
}

const blockSize = 16

// NewLayout lays out some faces in the order of their hexes.
func NewLayout(faces []*Face) Layout {
	l := Layout{hexes: len(faces)}
	for some := range slices.Chunk(faces, blockSize) {
		block := new([blockSize]*Face)
		copy(block[:], some)
		l.blocks = append(l.blocks, block)
	}
	return l
}

// Len is the number of hexes.
func (l Layout) Len() int { return l.hexes }

// On returns the face on a hex.
func (l Layout) On(hex int) *Face { return l.blocks[uint(hex)/blockSize][uint(hex)%blockSize] }

// All yields each hex with its face.
func (l Layout) All(yield func(int, *Face) bool) {
	for hex := 0; hex < l.hexes && yield(hex, l.On(hex)); {
		hex++
	}
}

// With returns the Layout with another face on a hex.
func (l Layout) With(hex int, face *Face) Layout {
	block := *l.blocks[hex/blockSize]
	block[hex%blockSize] = face
	l.blocks = slices.Clone(l.blocks)
	l.blocks[hex/blockSize] = &block
	return l
}
