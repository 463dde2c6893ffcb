package scenario

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue/literal"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// A scenario is written as the nodes that loading its file would give, so it can be tried before it is printed.

func text(s string) *def.Node { return &def.Node{Kind: def.String, Text: s} }
func number(n int) *def.Node  { return &def.Node{Kind: def.Int, Text: strconv.Itoa(n)} }
func truth(b bool) *def.Node  { return &def.Node{Kind: def.Bool, Text: strconv.FormatBool(b)} }
func table() *def.Node        { return &def.Node{Kind: def.Struct} }

func listOf[T any](items []T, node func(T) *def.Node) *def.Node {
	list := &def.Node{Kind: def.List}
	for _, item := range items {
		list.Items = append(list.Items, node(item))
	}
	return list
}

// put adds a field to a table, and returns the table.
func put(into *def.Node, key string, value *def.Node) *def.Node {
	into.Fields = append(into.Fields, def.Field{Key: key, Value: value})
	return into
}

// putSome is put, unless the value is 0, false or empty.
func putSome(into *def.Node, key string, value *def.Node) {
	scalar := value.Kind == def.String && value.Text != "" || value.Kind == def.Int && value.Text != "0" || value.Text == "true"
	if scalar || len(value.Items)+len(value.Fields) > 0 {
		put(into, key, value)
	}
}

// under gives a field of a table, which it first adds if need be.
func under(into *def.Node, key string, kind def.Kind) *def.Node {
	if into.Get(key) == nil {
		put(into, key, &def.Node{Kind: kind})
	}
	return into.Get(key)
}

var (
	bareLabel = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)
	keywords  = []string{"if", "for", "in", "let", "package", "import", "true", "false", "null", "func", "try", "else", "fallback"}
)

func label(key string) string {
	if bareLabel.MatchString(key) && !slices.Contains(keywords, key) {
		return key
	}
	return literal.String.Quote(key)
}

// width is how long a value may be and still be written on one line.
const width = 100

// source writes a node as CUE, for the formatter to indent.
func source(n *def.Node) string {
	var parts []string
	switch n.Kind {
	case def.String:
		return literal.String.Quote(n.Text)
	case def.List:
		for _, item := range n.Items {
			parts = append(parts, source(item))
		}
		if line := strings.Join(parts, ", "); fits(line) {
			return "[" + line + "]"
		}
		return "[\n" + filled(parts) + ",\n]"
	case def.Struct:
		for _, f := range n.Fields {
			parts = append(parts, label(f.Key)+": "+source(f.Value))
		}
		if line := strings.Join(parts, ", "); fits(line) {
			return "{" + line + "}"
		}
		return "{\n" + strings.Join(parts, "\n") + "\n}"
	}
	return n.Text
}

func fits(line string) bool { return len(line) <= width && !strings.Contains(line, "\n") }

// filled puts as many items on each line as fit.
func filled(items []string) string {
	lines := items[:1:1]
	for _, item := range items[1:] {
		if last := &lines[len(lines)-1]; fits(*last + ", " + item) {
			*last += ", " + item
		} else {
			lines = append(lines, item)
		}
	}
	return strings.Join(lines, ",\n")
}
