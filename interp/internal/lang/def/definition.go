package def

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// Format is the version of a Definition's JSON form. Format 2 added quirks and aliases.
const Format = 2

// Definition is one title with everything that it imports or extends.
type Definition struct {
	Format     int      `json:"format"`
	Language   int      `json:"language"`
	Name       string   `json:"name"`
	RecordName string   `json:"record_name"`
	Aliases    []string `json:"aliases,omitempty"`
	Subtitle   string   `json:"subtitle,omitempty"`
	Designer   string   `json:"designer,omitempty"`
	Publisher  string   `json:"publisher,omitempty"`
	MinPlayers int      `json:"min_players"`
	MaxPlayers int      `json:"max_players"`
	Pos        diag.Pos `json:"pos"`
	Layers     []Layer  `json:"layers"`
	// Inherited is how many of the layers come from the title that it extends.
	Inherited int `json:"inherited,omitempty"`

	// Sources lets diagnostics quote the files. It is not stored.
	Sources diag.Sources `json:"-"`
}

// Layer is a pack, a title or an option: tables, and changes to earlier tables.
type Layer struct {
	Name string `json:"name"`
	Body *Node  `json:"body"`
}

// Digest identifies the title's content. Comments, waivers, advice, pieces, positions and field order do not affect it.
func (d *Definition) Digest() string {
	var text []byte
	for _, s := range []string{strconv.Itoa(d.Language), d.Name, strconv.Itoa(d.MinPlayers), strconv.Itoa(d.MaxPlayers)} {
		text = appendCounted(text, s)
	}
	for _, l := range d.Layers {
		text = appendCanonical(appendCounted(text, l.Name), withoutAsides(l.Body.Without("waivers")))
	}
	sum := sha256.Sum256(text)
	return "sha256:" + hex.EncodeToString(sum[:])
}

// asides are the tables that cannot change a game.
var asides = []string{"advice", "pieces"}

// withoutAsides is a layer less all that it, and the layers inside it, say about those.
func withoutAsides(layer *Node) *Node {
	out := &Node{Kind: Struct}
	for _, f := range layer.Without(asides...).Fields {
		changed := *f.Value
		switch f.Key {
		case "amend", "replace", "remove":
			changed = *f.Value.Without(asides...)
		case "clear":
			isAside := func(table *Node) bool { return slices.Contains(asides, table.Text) }
			changed.Items = slices.DeleteFunc(slices.Clone(changed.Items), isAside)
		case "options", "variants", "quirks":
			changed.Fields = slices.Clone(changed.Fields)
			for i, inner := range changed.Fields {
				changed.Fields[i].Value = withoutAsides(inner.Value)
			}
		}
		if size := func(n *Node) int { return len(n.Fields) + len(n.Items) }; size(&changed) > 0 || size(f.Value) == 0 {
			f.Value = &changed
			out.Fields = append(out.Fields, f)
		}
	}
	return out
}

func appendCounted(text []byte, s string) []byte {
	return append(append(strconv.AppendInt(text, int64(len(s)), 10), ':'), s...)
}

func appendCanonical(text []byte, n *Node) []byte {
	text = appendCounted(append(text, n.Kind...), n.Text)
	for _, item := range n.Items {
		text = appendCanonical(text, item)
	}
	fields := slices.SortedFunc(slices.Values(n.Fields), func(a, b Field) int { return strings.Compare(a.Key, b.Key) })
	for _, f := range fields {
		text = appendCanonical(appendCounted(text, f.Key), f.Value)
	}
	return append(text, ';')
}
