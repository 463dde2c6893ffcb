package load

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/token"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

const maxNesting = 64

// converter copies a concrete CUE value into nodes.
type converter struct {
	report *diag.Report
	// joinedPacks says that it has met a list of `packs` that more than one field gives.
	joinedPacks bool
	// noShortCut has even literals read from CUE's result, for tests to compare.
	noShortCut bool
}

func position(p token.Pos) diag.Pos {
	full := p.Position()
	return diag.Pos{File: full.Filename, Line: full.Line, Column: full.Column}
}

// places finds where a value's key and the value itself were written.
func (c *converter) places(v cue.Value, outer diag.Pos) (key, value diag.Pos) {
	source := v.Source()
	if field, ok := source.(*ast.Field); ok {
		key, value = position(field.Pos()), position(field.Value.Pos())
	} else if source != nil && source.Pos().IsValid() {
		key = position(source.Pos())
		value = key
	} else {
		key = position(v.Pos())
		value = key
	}
	if _, ours := c.report.Sources[key.File]; !ours {
		return outer, outer
	}
	return key, value
}

// ownField finds the field that an entry is written as. CUE places a struct that has several conjuncts at the last of them,
// which may be a pattern that other entries share. Of several fields, the first with braces is the entry, and the rest add to it.
func (c *converter) ownField(entry cue.Value) (own *ast.Field) {
	if _, alone := entry.Source().(*ast.Field); alone || entry.IncompleteKind() != cue.StructKind {
		return nil
	}
	_, conjuncts := entry.Expr()
	for _, conjunct := range conjuncts {
		field, ok := conjunct.Source().(*ast.Field)
		if !ok || isPattern(field.Label) || c.report.Sources[field.Pos().Filename()] == "" {
			continue
		}
		if own == nil || !isWhole(own.Value) && isWhole(field.Value) {
			own = field
		}
	}
	return own
}

func isPattern(label ast.Label) bool {
	if alias, ok := label.(*ast.Alias); ok {
		label, _ = alias.Expr.(ast.Label)
	}
	_, ok := label.(*ast.ListLit)
	return ok
}

// fields converts those of a struct.
func (c *converter) fields(v cue.Value, pos diag.Pos, depth int) (all []def.Field) {
	path := v.Path().Selectors()
	isTable := len(path) > 0 && slices.Contains(schemaTables(), path[len(path)-1].String())
	for fields, _ := v.Fields(); fields.Next(); {
		key, at := c.places(fields.Value(), pos)
		if fields.Selector().Unquoted() == "packs" {
			_, alone := fields.Value().Source().(*ast.Field)
			c.joinedPacks = c.joinedPacks || !alone
		}
		if isTable {
			if own := c.ownField(fields.Value()); own != nil {
				key, at = position(own.Pos()), position(own.Value.Pos())
			}
		}
		all = append(all, def.Field{Key: fields.Selector().Unquoted(), Pos: key, Value: c.node(fields.Value(), at, depth+1)})
	}
	if isTable {
		tellApart(all)
	}
	return all
}

// tellApart moves entries that one comprehension made to the sentence or the name of each, where that has a place of its own.
func tellApart(entries []def.Field) {
	caption := func(e def.Field) diag.Pos { return cmp.Or(e.Value.Get("says"), e.Value.Get("name"), e.Value).Pos }
	keys, captions := map[diag.Pos]int{}, map[diag.Pos]int{}
	for _, e := range entries {
		keys[e.Pos]++
		captions[caption(e)]++
	}
	for i, e := range entries {
		if keys[e.Pos] > 1 && captions[caption(e)] == 1 {
			entries[i].Pos = caption(e)
		}
	}
}

func (c *converter) node(v cue.Value, pos diag.Pos, depth int) *def.Node {
	n := &def.Node{Kind: def.String, Pos: pos}
	if depth > maxNesting {
		c.report.Add(pos, "limit", "values are nested deeper than the limit of %d", maxNesting)
		return n
	}
	// A value's source is a field only if that field alone gives the value.
	if field, ok := v.Source().(*ast.Field); ok && !c.noShortCut && position(field.Value.Pos()) == pos {
		if written := literalNode(field.Value, depth); written != nil {
			return written
		}
	}
	// The value has been validated, so the accessors for its own kind cannot fail.
	v, _ = v.Default()
	switch v.Kind() {
	case cue.StructKind:
		n.Kind, n.Fields = def.Struct, c.fields(v, pos, depth)
	case cue.ListKind:
		n.Kind = def.List
		for items, _ := v.List(); items.Next(); {
			_, at := c.places(items.Value(), pos)
			n.Items = append(n.Items, c.node(items.Value(), at, depth+1))
		}
	case cue.StringKind:
		n.Text, _ = v.String()
	case cue.BoolKind:
		b, _ := v.Bool()
		n.Kind, n.Text = def.Bool, strconv.FormatBool(b)
	case cue.IntKind:
		i, err := v.Int64()
		if err != nil || i > math.MaxInt32 || i < math.MinInt32 {
			c.report.Add(pos, "schema", "%.40v is beyond the limit of %d for a number", fmt.Sprint(v), math.MaxInt32)
		}
		n.Kind, n.Text = def.Int, strconv.FormatInt(i, 10)
	case cue.BytesKind:
		text, _ := v.Bytes()
		n.Text = string(text)
		c.report.Add(pos, "schema", "a string needs double quotes; single quotes are for strings inside CEL")
	case cue.FloatKind:
		c.report.Add(pos, "schema", "%v is not a whole number; write digits alone, with no fraction or thousands separator", v)
	default:
		c.report.Add(pos, "schema", "%v is not a whole number, a string, true or false", v)
	}
	return n
}
