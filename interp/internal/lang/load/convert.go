package load

import (
	"math"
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
		n.Kind = def.Struct
		for fields, _ := v.Fields(); fields.Next(); {
			key, at := c.places(fields.Value(), pos)
			n.Fields = append(n.Fields, def.Field{Key: fields.Selector().Unquoted(), Pos: key, Value: c.node(fields.Value(), at, depth+1)})
		}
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
			c.report.Add(pos, "schema", "this number is beyond the limit of %d", math.MaxInt32)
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
