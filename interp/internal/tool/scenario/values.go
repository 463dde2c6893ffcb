package scenario

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/traits"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// datum writes the value of a variable. A run, a route, a network or a border has no written form, and comes out as none.
func (n names) datum(v value.Value) *def.Node {
	switch v := v.(type) {
	case types.Int:
		return number(int(v))
	case types.Bool:
		return truth(bool(v))
	case types.String:
		return text(string(v))
	case value.Ref:
		return text(n.ref(v))
	case *value.List:
		return listOf(v.Items, n.datum)
	case traits.Mapper:
		entries := table()
		for keys := v.Iterator(); value.AsBool(keys.HasNext()); {
			key := keys.Next()
			put(entries, n.datum(key).Text, n.datum(v.Get(key)))
		}
		slices.SortFunc(entries.Fields, func(a, b def.Field) int { return cmp.Compare(a.Key, b.Key) })
		return entries
	case *builtin.Bundle:
		certificates := listOf(v.Numbers(), func(c uint8) *def.Node { return n.datum(component.CertificateRef(v.Company, int(c))) })
		return put(put(put(table(), "certificates", certificates), "from", text(n.holder(v.Holder))), "percent", number(v.Percent))
	case *builtin.Lay:
		lay := put(table(), "lay", text(n.lay(v.Hex, v.Tile, v.New.Rotation)))
		if old := slices.IndexFunc(n.Title.Designs, func(d component.Design) bool { return d.Tile == v.Old.Tile }); old >= 0 {
			put(lay, "over", text(n.lay(v.Hex, old, v.Old.Rotation)))
		}
		return lay
	}
	return text("")
}

// value reads what datum writes.
func (b *builder) value(n *def.Node, t *value.Type) value.Value {
	return rules.ReadDatum(n, t, "", b.object)
}

func (b *builder) object(n *def.Node, t *value.Type, _ string) value.Value {
	switch kind, isRef := value.KindOf(t); {
	case isRef && n.Kind == def.String:
		if v, err := b.findRef(kind, n.Text); b.check(n.Pos, err) {
			return v
		}
	case t.Kind() == types.StructKind && n.Kind == def.String && n.Text == "":
	case t.IsExactType(value.BundleType) && n.Get("certificates") != nil && n.Get("from") != nil:
		return b.bundle(n)
	case t.IsExactType(value.LayType) && n.Get("lay") != nil:
		return b.pastLay(n)
	default:
		b.check(n.Pos, fmt.Errorf("this is a %s, and must be of type %s", n.Kind, expr.TypeName(t)))
	}
	return value.Zero(t)
}

func (b *builder) bundle(n *def.Node) value.Value {
	bundle := &builtin.Bundle{Holder: b.entity(n.Get("from").AsText())}
	for _, item := range n.Get("certificates").Elements() {
		if company, at, ok := b.certificate(item.AsText()); ok && len(bundle.Numbers()) < component.MaxCertificates {
			bundle.Company = company
			bundle.Add(b.charter(company).Certificates[at])
		}
	}
	if len(bundle.Numbers()) == 0 {
		b.fail(n.Pos, "a bundle needs a certificate")
	}
	bundle.Percent = cmp.Or(n.Get("percent").AsInt(), bundle.Whole)
	return bundle
}

func (b *builder) pastLay(n *def.Node) value.Value {
	hex, laid, rotation, err := b.findLay(n.Get("lay").Text)
	if !b.check(n.Pos, err) {
		return types.NullValue
	}
	t := b.Title
	upgrade := track.Upgrade{Old: t.Grid.Hexes[hex].Printed.Face(0), New: t.Designs[laid.Design].Face(rotation), SameLanes: t.FirstRelease}
	if over := n.Get("over"); over != nil {
		if _, old, rotation, err := b.findLay(over.Text); b.check(over.Pos, err) {
			upgrade.Old = t.Designs[old.Design].Face(rotation)
		}
	}
	return &builtin.Lay{Hex: hex, Tile: value.Index(component.TileRef(int(laid.Design), int(laid.Copy))), Upgrade: upgrade}
}

// identical is stricter than CEL's equality, under which two bundles can name different certificates.
func identical(a, b value.Value) bool {
	switch a := a.(type) {
	case *value.List:
		other, ok := b.(*value.List)
		return ok && slices.EqualFunc(a.Items, other.Items, identical)
	case traits.Mapper:
		return value.Same(a, b)
	}
	return a == b || reflect.DeepEqual(a, b)
}
