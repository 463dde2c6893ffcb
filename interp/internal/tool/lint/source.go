package lint

import (
	"maps"
	"math/bits"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// inLibrary reports whether a place is in a rule pack, which is written for any title.
func inLibrary(pos diag.Pos) bool {
	folder, _ := path.Split(pos.File)
	return folder == "lib/" || strings.HasSuffix(folder, "/lib/")
}

// definition is a title, with what all its setups can share.
type definition struct {
	title     *def.Definition
	inherited map[diag.Pos]bool // the keys of the title that it extends
	sentences *sync.Map         // of *parsed, by text
}

func newDefinition(d *def.Definition) *definition {
	shared := &definition{d, map[diag.Pos]bool{}, &sync.Map{}}
	for _, l := range d.Layers[:max(0, min(d.Inherited, len(d.Layers)))] {
		walk(l.Body, func(f *def.Field) { shared.inherited[f.Pos] = true })
	}
	return shared
}

// owns reports whether the key at a place was written for this title, and is neither shipped nor inherited.
func (d *definition) owns(pos diag.Pos) bool {
	return !inLibrary(pos) && !diag.IsBuiltIn(pos) && !d.inherited[pos]
}

// walk visits every field beneath a node.
func walk(n *def.Node, visit func(*def.Field)) {
	for i := range n.Entries() {
		visit(&n.Fields[i])
		walk(n.Fields[i].Value, visit)
	}
	for _, item := range n.Elements() {
		walk(item, visit)
	}
}

// entry finds an entry as it was written.
func (p *pass) entry(table, key string) def.Written { return p.Spec.Find(table, key) }

// at is where a field of an entry was written, or else the entry.
func (p *pass) at(table, key, field string) diag.Pos {
	e := p.entry(table, key)
	if n := e.Value.Get(field); n != nil {
		return n.Pos
	}
	return e.Pos
}

// inTrack is where a pattern first matches in some track, or else a fallback.
func (p *pass) inTrack(notation diag.Text, pattern string, fallback diag.Pos) diag.Pos {
	if span := regexp.MustCompile(pattern).FindStringIndex(notation.S); span != nil {
		return p.def.title.Sources.Locate(notation, span[0])
	}
	return fallback
}

func (p *pass) inHex(hex int, pattern string) diag.Pos {
	h := p.Spec.Hexes[hex]
	return p.inTrack(h.Track, pattern, h.Pos)
}

// tileAt is the designer's own line for a tile: its design, or for a standard one its supply.
func (p *pass) tileAt(name string) diag.Pos {
	if design := p.entry("tiles", name); p.def.owns(design.Pos) {
		return design.Pos
	}
	return p.entry("supply", name).Pos
}

func has(texts []diag.Text, s string) bool {
	return slices.ContainsFunc(texts, func(t diag.Text) bool { return t.S == s })
}

func filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func mapped[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// list writes "a, b and c", and cuts a long list short.
func list(items []string, last string) string {
	const longest = 8
	if len(items) > longest {
		items = append(items[:longest-1:longest-1], "others")
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + last + " " + items[len(items)-1]
}

// usual is the value that more than half of some have, and at least two.
func usual[T comparable](values []T) (common T, ok bool) {
	counts := map[T]int{}
	for _, v := range values {
		counts[v]++
		if counts[v] >= 2 && 2*counts[v] > len(values) {
			return v, true
		}
	}
	return common, false
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

// Pos is a place in a source file.
type Pos = diag.Pos

// scalars lists the plain values at and beneath a node.
func scalars(n *def.Node) (all []*def.Node) {
	if n != nil && n.Kind != def.List && n.Kind != def.Struct {
		return []*def.Node{n}
	}
	for _, item := range n.Elements() {
		all = append(all, scalars(item)...)
	}
	for _, f := range n.Entries() {
		all = append(all, scalars(f.Value)...)
	}
	return all
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func itoa(n int) string { return strconv.Itoa(n) }

func abs(n int) int { return max(n, -n) }

func ones(set uint32) int { return bits.OnesCount32(set) }

// closeTo finds a word that one typo turns into this one.
func closeTo(word string, known []string) (string, bool) {
	near, ok := diag.Nearest(word, known)
	if !ok {
		return "", false
	}
	a, b := []byte(strings.ToLower(word)), []byte(strings.ToLower(near))
	distance := levenshtein.ComputeDistance(string(a), string(b))
	slices.Sort(a)
	slices.Sort(b)
	return near, distance <= 1 || distance == 2 && slices.Equal(a, b)
}
