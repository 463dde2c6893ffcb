// Package def holds a title after CUE has been evaluated and before anything is resolved.
//
// A Definition is a list of layers, each a tree of plain values with source positions. It can be
// stored as JSON. Merging its layers for a player count and a set of options gives a Spec,
// the same tables as Go types.
package def

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// Kind is the sort of value that a Node holds.
type Kind string

// The kinds of Node.
const (
	Struct Kind = "struct"
	List   Kind = "list"
	String Kind = "string"
	Int    Kind = "int"
	Bool   Kind = "bool"
)

// Node is a value from a title file. Nodes are never changed once built.
type Node struct {
	Kind   Kind     `json:"kind"`
	Text   string   `json:"text,omitempty"` // a string, or an int or bool as CUE writes it
	Items  []*Node  `json:"items,omitempty"`
	Fields []Field  `json:"fields,omitempty"`
	Pos    diag.Pos `json:"pos,omitzero"`
}

// Field is one entry of a struct.
type Field struct {
	Key   string   `json:"key"`
	Pos   diag.Pos `json:"pos,omitzero"`
	Value *Node    `json:"value"`
}

// Name is the field's key with its position.
func (f Field) Name() diag.Text { return diag.Text{S: f.Key, Pos: f.Pos} }

// Get returns a field of a struct, or nil. It may be called on nil.
func (n *Node) Get(key string) *Node {
	for _, f := range n.Entries() {
		if f.Key == key {
			return f.Value
		}
	}
	return nil
}

// Entries returns the fields of a struct. It may be called on nil.
func (n *Node) Entries() []Field {
	if n == nil {
		return nil
	}
	return n.Fields
}

// Elements returns the items of a list. It may be called on nil.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Flattened returns the items of a list, with those of any list among them in its place.
func (n *Node) Flattened() (items []*Node) {
	for _, item := range n.Elements() {
		if item.Kind == List {
			items = append(items, item.Flattened()...)
		} else {
			items = append(items, item)
		}
	}
	return items
}

// AsText returns a scalar with its position. It may be called on nil.
func (n *Node) AsText() diag.Text {
	if n == nil {
		return diag.Text{}
	}
	return diag.Text{S: n.Text, Pos: n.Pos}
}

// AsInt returns the value of an int, and 0 for anything else. It may be called on nil.
func (n *Node) AsInt() int {
	if n == nil || n.Kind != Int {
		return 0
	}
	i, _ := strconv.Atoi(n.Text)
	return i
}

// String writes the value on one line, much as CUE would, with a struct's fields in order of name.
func (n *Node) String() string {
	var parts []string
	switch n.Kind {
	case String:
		return strconv.Quote(strings.Join(strings.Fields(n.Text), " "))
	case List:
		for _, item := range n.Items {
			parts = append(parts, item.String())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case Struct:
		for _, f := range n.Fields {
			parts = append(parts, f.Key+": "+f.Value.String())
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return n.Text
}

// with returns a copy of a struct that has another value for one of its fields.
func (n *Node) with(key string, value *Node) *Node {
	changed := n.Without()
	changed.Fields[slices.IndexFunc(n.Fields, func(f Field) bool { return f.Key == key })].Value = value
	return changed
}

// Without returns a copy of a struct that lacks the named fields.
func (n *Node) Without(keys ...string) *Node {
	fields := slices.DeleteFunc(slices.Clone(n.Fields), func(f Field) bool { return slices.Contains(keys, f.Key) })
	return &Node{Kind: Struct, Fields: fields, Pos: n.Pos}
}
