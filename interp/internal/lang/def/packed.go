package def

import (
	"encoding/binary"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// The packed form of a node is read far sooner than its JSON. It may change with any release, so only its own build reads it.
//
// It is the node's place in packedKinds, its position, and then its text, its items or its fields. A node that
// has a name is a kind past those, its position and the name.
var packedKinds = []Kind{Struct, List, String, Int, Bool}

// Packer writes texts and nodes to its Data.
type Packer struct {
	Data []byte
	// NameOf, which may be nil, gives a name to write in place of a node, or "".
	NameOf func(*Node) string
	last   diag.Pos
}

func (p *Packer) number(n int) { p.Data = binary.AppendUvarint(p.Data, uint64(n)) }

// Text writes one.
func (p *Packer) Text(text string) {
	p.number(len(text))
	p.Data = append(p.Data, text...)
}

// pos writes how many lines lie since the last position, or 0 and a file and a line, and then a column. So an edit changes few bytes.
func (p *Packer) pos(pos diag.Pos) {
	if pos.File == p.last.File && pos.Line >= p.last.Line {
		p.number(1 + pos.Line - p.last.Line)
	} else {
		p.number(0)
		p.Text(pos.File)
		p.number(pos.Line)
	}
	p.number(pos.Column)
	p.last = pos
}

// Node writes one.
func (p *Packer) Node(n *Node) {
	if p.NameOf != nil && p.NameOf(n) != "" {
		p.number(len(packedKinds))
		p.pos(n.Pos)
		p.Text(p.NameOf(n))
		return
	}
	p.number(slices.Index(packedKinds, n.Kind))
	p.pos(n.Pos)
	if n.Kind != Struct && n.Kind != List {
		p.Text(n.Text)
		return
	}
	p.number(len(n.Fields) + len(n.Items))
	for _, f := range n.Fields {
		p.Text(f.Key)
		p.pos(f.Pos)
		p.Node(f.Value)
	}
	for _, item := range n.Items {
		p.Node(item)
	}
}

// Unpacker reads what a Packer wrote, and panics on anything else. Its texts are parts of Rest.
type Unpacker struct {
	Rest string
	// Named makes the node that has a name, and Shown, which may be nil, renames files.
	Named func(name string) *Node
	Shown func(file string) string
	last  diag.Pos
}

func (u *Unpacker) number() int {
	n, size := binary.Uvarint([]byte(u.Rest[:min(len(u.Rest), binary.MaxVarintLen32)]))
	u.Rest = u.Rest[size:]
	return int(n)
}

// Text reads one.
func (u *Unpacker) Text() (text string) {
	size := u.number()
	text, u.Rest = u.Rest[:size], u.Rest[size:]
	return text
}

func (u *Unpacker) pos() diag.Pos {
	if step := u.number(); step > 0 {
		u.last.Line += step - 1
	} else if u.last.File, u.last.Line = u.Text(), u.number(); u.Shown != nil {
		u.last.File = u.Shown(u.last.File)
	}
	u.last.Column = u.number()
	return u.last
}

// Node reads one.
func (u *Unpacker) Node() *Node {
	kind, pos := u.number(), u.pos()
	if kind == len(packedKinds) {
		n := u.Named(u.Text())
		n.Pos = pos
		return n
	}
	n := &Node{Kind: packedKinds[kind], Pos: pos}
	switch n.Kind {
	case Struct:
		size := u.number()
		n.Fields = slices.Grow(n.Fields, size)
		for range size {
			n.Fields = append(n.Fields, Field{Key: u.Text(), Pos: u.pos(), Value: u.Node()})
		}
	case List:
		size := u.number()
		n.Items = slices.Grow(n.Items, size)
		for range size {
			n.Items = append(n.Items, u.Node())
		}
	default:
		n.Text = u.Text()
	}
	return n
}
