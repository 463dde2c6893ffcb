package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// owners is a range of components of one kind, which a constant or a variable belongs to.
type owners struct {
	component.Span
	kind value.Kind
}

func allOf(t *component.Title, kind value.Kind) owners {
	counts := map[value.Kind]int{value.Entity: len(t.Entities), value.Hex: len(t.Hexes), value.Stop: len(t.Hexes) * track.MaxStops,
		value.Tile: len(t.Designs), value.Cell: len(t.Cells), value.TrainType: len(t.Types), value.Phase: len(t.Phases)}
	return owners{component.Span{To: counts[kind]}, kind}
}

func ownersNamed(t *component.Title, per string) owners {
	if span, ok := map[string]component.Span{"player": t.Players, "company": t.Companies, "private": t.Privates}[per]; ok {
		return owners{span, value.Entity}
	}
	return allOf(t, map[string]value.Kind{"entity": value.Entity, "hex": value.Hex, "tile": value.Tile,
		"train_type": value.TrainType, "phase": value.Phase, "cell": value.Cell,
		"train": value.Train, "certificate": value.Certificate, "token": value.Token}[per])
}

// position is a component's place among the owners.
func (o owners) position(r *Runtime, name string, v value.Value) int {
	i := value.Index(v)
	if o.kind == value.Tile && i != value.None {
		i, _ = component.SplitTile(i)
	}
	if !o.Has(i) && (i == value.None || !o.madeInPlay()) {
		panic(r.lacks(v, name))
	}
	return i - o.From
}

// alone is the owners of a global constant or variable, which has a single value.
var alone = owners{Span: component.Span{To: 1}}

// table has a value for each owner, or nil where one has no such field.
func (o owners) table(values []value.Value) expr.Table {
	t := expr.Table{Values: values, From: int32(o.From), Count: int32(o.Len()), Mask: -1}
	if o.kind == value.Tile {
		t.Mask = component.MaxDesigns - 1 // any copy stands for its design
	}
	return t
}

// data returns what a component's `data` says, most specific first.
func (o owners) data(t *component.Title, i int) []*def.Node {
	switch o.kind {
	case value.Hex:
		return []*def.Node{t.Hexes[i].Data}
	case value.Tile:
		return []*def.Node{t.Designs[i].Data}
	case value.TrainType:
		return t.Types[i].Data
	case value.Phase:
		return []*def.Node{t.Phases[i].Data}
	}
	return []*def.Node{t.Entities[i].Data}
}

func (c *Compiler) declareConstants() {
	for _, k := range c.Spec.Constants {
		t, ok := c.parseType(k.Type)
		if !ok {
			continue
		}
		d := expr.Decl{Name: k.Key, Result: t, Doc: k.Says, Source: expr.SourceOf(k.Type.S)}
		if len(k.OneOf) > 0 {
			d.Domain = wordOf + k.Key
			c.oneOf[d.Domain] = k.OneOf
		}
		fallback := c.constant(k, k.Value, t)
		if k.Per == "" {
			c.declareTable(d, k.Pos, alone, []value.Value{fallback})
			continue
		}
		o := ownersNamed(c.Book.Title, k.Per)
		table := slices.Repeat([]value.Value{fallback}, o.Len())
		for i := range table {
			for _, data := range slices.Backward(o.data(c.Book.Title, o.From+i)) {
				if own := data.Get(k.Key); own != nil {
					table[i] = c.constant(k, own, t)
				}
			}
		}
		d.Of, d.Needs = o.kind.Type(), []expr.Roles{perRole[k.Per]}
		c.declareTable(d, k.Pos, o, table)
	}
	before := c.report.Count()
	for _, per := range []string{"company", "private", "hex", "tile", "train_type", "phase"} {
		c.checkData(per)
	}
	c.dataMistakes += c.report.Count() - before
}

// constant converts one value of a constant.
func (c *Compiler) constant(k def.Constant, n *def.Node, t *value.Type) value.Value {
	before := c.report.Count()
	if n != nil && len(k.OneOf) > 0 {
		c.checkWords(k, n)
	}
	v := c.datum(n, t, k.Type.S)
	c.dataMistakes += c.report.Count() - before
	return v
}

func (c *Compiler) checkWords(k def.Constant, n *def.Node) {
	if n.Kind == def.String && !slices.Contains(k.OneOf, n.Text) {
		c.report.Unknown(n.AsText(), wordOf+k.Key, k.OneOf)
	}
	for _, item := range n.Items {
		c.checkWords(k, item)
	}
	for _, f := range n.Fields {
		c.checkWords(k, f.Value)
	}
}

// checkData reports data that no constant declares.
func (c *Compiler) checkData(per string) {
	o := ownersNamed(c.Book.Title, per)
	var known []string
	for _, k := range c.Spec.Constants {
		if k.Per == per || k.Per == "entity" && o.kind == value.Entity {
			known = append(known, k.Key)
		}
	}
	for i := o.From; i < o.To; i++ {
		for _, f := range o.data(c.Book.Title, i)[0].Entries() {
			if !slices.Contains(known, f.Key) {
				c.report.Lacking(diag.Name{Name: f.Key}, f.Pos, "unknown-name",
					"no constant %q is declared per %s%s", f.Key, per, diag.Suggest(f.Key, known))
			}
		}
	}
}

var entityWord = regexp.MustCompile(`Entity|Company|Private`)

// datum converts data to a type. Company and Private are one CEL type, so typeText says which of them an id names.
func (c *Compiler) datum(n *def.Node, t *value.Type, typeText string) value.Value {
	return ReadDatum(n, t, typeText, func(n *def.Node, t *value.Type, typeText string) value.Value {
		if kind, isRef := value.KindOf(t); isRef && n.Kind == def.String {
			return c.component(n.AsText(), kind, typeText)
		}
		c.report.Add(n.Pos, "type", "this is a %s, and must be of type %s", n.Kind, expr.TypeName(t))
		return value.Zero(t)
	})
}

// ReadDatum converts the numbers, truths, strings, lists and maps of some data to a type, and leaves all else to other.
func ReadDatum(n *def.Node, t *value.Type, typeText string, other func(*def.Node, *value.Type, string) value.Value) value.Value {
	switch {
	case n == nil:
		return value.Zero(t)
	case t.Kind() == types.IntKind && n.Kind == def.Int:
		return value.Int(n.AsInt())
	case t.Kind() == types.BoolKind && n.Kind == def.Bool:
		return value.Bool(n.Text == "true")
	case t.Kind() == types.StringKind && n.Kind == def.String:
		return value.String(n.Text)
	case t.Kind() == types.ListKind && n.Kind == def.List:
		return value.MapList(n.Items, func(item *def.Node) value.Value { return ReadDatum(item, t.Parameters()[0], typeText, other) })
	case t.Kind() == types.MapKind && n.Kind == def.Struct:
		_, valueText, _ := strings.Cut(typeText, ",")
		keys, values, entries := t.Parameters()[0], t.Parameters()[1], map[value.Value]value.Value{}
		for _, f := range n.Fields {
			entries[ReadDatum(KeyOf(f, keys), keys, typeText, other)] = ReadDatum(f.Value, values, valueText, other)
		}
		return value.NewMap(entries)
	}
	return other(n, t, typeText)
}

// KeyOf is a field's key as data of a type, since CUE writes every key as a string.
func KeyOf(f def.Field, t *value.Type) *def.Node {
	key := &def.Node{Kind: def.String, Text: f.Key, Pos: f.Pos}
	if _, err := strconv.Atoi(f.Key); err == nil && t.Kind() == types.IntKind {
		key.Kind = def.Int
	} else if t.Kind() == types.BoolKind && (f.Key == "true" || f.Key == "false") {
		key.Kind = def.Bool
	}
	return key
}

func (c *Compiler) component(name diag.Text, kind value.Kind, typeText string) value.Value {
	domain := map[value.Kind]string{value.Entity: component.DomainEntity, value.Certificate: component.DomainCertificate,
		value.Hex: component.DomainHex, value.Tile: component.DomainTile, value.Cell: component.DomainCell,
		value.TrainType: component.DomainTrain, value.Phase: component.DomainPhase}[kind]
	if kind == value.Entity {
		if word := entityWord.FindString(typeText); word != "Entity" {
			domain = strings.ToLower(word)
		}
	}
	if v, ok := c.Book.Title.Lookup(domain, name.S); ok {
		return v
	}
	if i := slices.Index([]string{"bank", "pool", "ipo", "depot"}, name.S); i >= 0 && domain == component.DomainEntity {
		return value.Entity.Of(i)
	}
	if domain == "" {
		c.report.Add(name.Pos, "type", "a value of this type cannot be written as data")
	} else {
		c.report.Unknown(name, domain, c.Book.Title.Names(domain))
	}
	return kind.Of(value.None)
}
