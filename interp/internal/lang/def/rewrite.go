package def

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// rewritten returns a layer with a function applied to each entry that it adds, replaces or amends, and to each key that
// it removes, which has no Value. It goes into the layers of its options, variants and quirks.
func (n *Node) rewritten(rewrite func(table string, entry Field) []Field) *Node {
	out := n.Without()
	for i, f := range out.Fields {
		switch {
		case f.Key == "replace" || f.Key == "amend" || f.Key == "remove":
			out.Fields[i].Value = f.Value.rewritten(rewrite)
		case f.Key == "options" || f.Key == "variants" || f.Key == "quirks":
			for _, inner := range f.Value.Fields {
				out.Fields[i].Value = out.Fields[i].Value.with(inner.Key, inner.Value.rewritten(rewrite))
			}
		case slices.Contains(Tables, f.Key):
			table := &Node{Kind: f.Value.Kind, Pos: f.Value.Pos}
			for _, e := range f.Value.Fields {
				table.Fields = append(table.Fields, rewrite(f.Key, e)...)
			}
			for _, key := range f.Value.Items {
				for _, kept := range rewrite(f.Key, Field{Key: key.Text, Pos: key.Pos}) {
					table.Items = append(table.Items, &Node{Kind: String, Text: kept.Key, Pos: kept.Pos})
				}
			}
			out.Fields[i].Value = table
		}
	}
	return out
}

var (
	keyWord   = regexp.MustCompile(`\S+`)
	signature = regexp.MustCompile(`^(\w+)\((.*?)\)(?: *: *(.+))?$`)
)

// Expanded returns a layer with its short forms written out: an entry for each hex of a key that lists several,
// and `takes` and `gives` for a key that is a signature.
func (n *Node) Expanded(report *diag.Report) *Node {
	return n.rewritten(func(table string, e Field) (all []Field) {
		within := func(offset int) diag.Pos { return report.Sources.Locate(e.Name(), offset) }
		switch {
		case table == "hexes" && strings.Contains(e.Key, " "):
			for _, span := range keyWord.FindAllStringIndex(e.Key, -1) {
				all = append(all, Field{Key: e.Key[span[0]:span[1]], Pos: within(span[0]), Value: e.Value})
			}
			return all
		case e.Value == nil || !slices.Contains([]string{"points", "helpers", "hooks", "events"}, table) || !signature.MatchString(e.Key):
			return []Field{e}
		}
		spans, body := signature.FindStringSubmatchIndex(e.Key), e.Value.Without()
		for i, field := range []string{"takes", "gives"} {
			if from, to := spans[4+2*i], spans[5+2*i]; body.Get(field) != nil || from < to && table == "events" && field == "gives" {
				report.Add(e.Pos, "schema", "%s cannot have `%s` as well as this signature", e.Key[:spans[3]], field)
			} else if from < to {
				body.Fields = append(body.Fields, Field{field, within(from), &Node{Kind: String, Text: e.Key[from:to], Pos: within(from)}})
			}
		}
		return []Field{{Key: e.Key[:spans[3]], Pos: e.Pos, Value: body}}
	})
}

// board is the name under which a title leaves out the map and the tiles of the one that it extends.
const board = "board"

// LeaveOut takes a pack, a table or the board out of the title, with every later change to what it held.
func (d *Definition) LeaveOut(name diag.Text, report *diag.Report) {
	at := slices.IndexFunc(d.Layers, func(l Layer) bool { return l.Name == name.S })
	switch {
	case slices.Contains(Tables, name.S):
		d.drop(0, func(table, _ string) bool { return table == name.S }, nil)
	case name.S == board:
		d.drop(0, func(table, key string) bool {
			return table == "hexes" || table == "tiles" || table == "supply" || table == "setup" && (key == "layout" || key == "letters")
		}, nil)
	case at >= 0:
		held := map[address]bool{}
		pack := d.Layers[at].Body
		pack.noteAdded(held)
		d.Layers = slices.Delete(d.Layers, at, at+1)
		d.drop(at, func(table, key string) bool { return held[address{table, key}] }, pack.Get("constants"))
	default:
		known := append([]string{board}, Tables...)
		for _, l := range d.Layers {
			known = append(known, l.Name)
		}
		report.Unknown(name, "pack or table", known)
	}
}

// noteAdded notes the entries that a layer adds, itself or in a layer inside it. Those that it only changes are another's.
func (n *Node) noteAdded(added map[address]bool) {
	for _, table := range n.Fields {
		for _, e := range table.Value.Fields {
			if slices.Contains(Tables, table.Key) {
				added[address{table.Key, e.Key}] = true
			} else if table.Key == "options" || table.Key == "variants" || table.Key == "quirks" {
				e.Value.noteAdded(added)
			}
		}
	}
}

// drop takes some entries out of the layers from one on, and out of components the data for some constants.
func (d *Definition) drop(from int, unwanted func(table, key string) bool, constants *Node) {
	for i, l := range d.Layers[from:] {
		if l.Name == Catalogue {
			continue
		}
		d.Layers[from+i].Body = l.Body.rewritten(func(table string, e Field) []Field {
			if unwanted(table, e.Key) {
				return nil
			}
			if data := e.Value.Get("data"); data != nil {
				data = data.Without()
				data.Fields = slices.DeleteFunc(data.Fields, func(f Field) bool { return constants.Get(f.Key) != nil })
				e.Value = e.Value.with("data", data)
			}
			return []Field{e}
		})
	}
}
