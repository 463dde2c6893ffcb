// Package value holds the values that CEL expressions work with.
//
// Components are Refs: a kind and an index, with no pointer to any game. So values are immutable,
// can sit in a game's state, and are shared freely between games and goroutines.
package value

import (
	"fmt"
	"reflect"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// Value is any CEL value.
type Value = ref.Val

// Type is a CEL type.
type Type = types.Type

// Kind is a sort of component.
type Kind uint8

// The kinds of Ref.
const (
	Entity Kind = iota
	Certificate
	Train
	TrainType
	Token
	Hex
	Stop
	Tile
	Cell
	Phase
	kinds
)

var refTypes = func() (all [kinds]*Type) {
	for k, name := range []string{"Entity", "Certificate", "Train", "TrainType", "Token", "Hex", "Stop", "Tile", "Cell", "Phase"} {
		all[k] = types.NewObjectType(name)
	}
	return all
}()

// The types that are not Refs.
var (
	IntType     = types.IntType
	BoolType    = types.BoolType
	StringType  = types.StringType
	BundleType  = types.NewObjectType("Bundle")
	LayType     = types.NewObjectType("Lay")
	NetworkType = types.NewObjectType("Network")
	RunType     = types.NewObjectType("Run")
	RouteType   = types.NewObjectType("Route")
	BorderType  = types.NewObjectType("Border")
)

// ObjectTypes lists every type that has fields.
func ObjectTypes() []*Type {
	return append(refTypes[:len(refTypes):len(refTypes)], BundleType, LayType, NetworkType, RunType, RouteType, BorderType)
}

// ListOf is the type of lists of a type.
func ListOf(t *Type) *Type { return types.NewListType(t) }

// Type is the CEL type of Refs of this kind.
func (k Kind) Type() *Type { return refTypes[k] }

// KindOf returns the kind of Ref that a type describes.
func KindOf(t *Type) (Kind, bool) {
	for k, known := range refTypes {
		if known.IsExactType(t) {
			return Kind(k), true
		}
	}
	return 0, false
}

// Ref names a component. The index -1 means none.
type Ref uint32

// None is the index of no component.
const None = -1

// Small values are boxed once, so that most queries allocate nothing.
var (
	boxedRefs [kinds][1024]Value
	boxedInts [8192]Value
)

const leastBoxedInt = -512

func init() {
	for k := range boxedRefs {
		for i := range boxedRefs[k] {
			boxedRefs[k][i] = Ref(k<<24 | i)
		}
	}
	for i := range boxedInts {
		boxedInts[i] = types.Int(i + leastBoxedInt)
	}
}

// Of returns the Ref of this kind with an index.
func (k Kind) Of(index int) Value {
	if index+1 < len(boxedRefs[k]) {
		return boxedRefs[k][index+1]
	}
	return Ref(int(k)<<24 | (index + 1))
}

// Kind is the sort of component that the Ref names.
func (r Ref) Kind() Kind { return Kind(r >> 24) }

// Index is the component's index, or None.
func (r Ref) Index() int { return int(r&0xffffff) - 1 }

// Type implements ref.Val.
func (r Ref) Type() ref.Type { return refTypes[r.Kind()] }

// Equal implements ref.Val.
func (r Ref) Equal(other Value) Value {
	o, ok := other.(Ref)
	return Bool(ok && o == r)
}

// Value implements ref.Val.
func (r Ref) Value() any { return r }

// ConvertToNative implements ref.Val.
func (Ref) ConvertToNative(t reflect.Type) (any, error) { return Opaque{}.ConvertToNative(t) }

// ConvertToType implements ref.Val.
func (Ref) ConvertToType(t ref.Type) Value { return Opaque{}.ConvertToType(t) }

// Opaque supplies the parts of ref.Val that a value with no conversions needs.
type Opaque struct{}

// Value implements ref.Val.
func (Opaque) Value() any { return nil }

// ConvertToNative implements ref.Val.
func (Opaque) ConvertToNative(t reflect.Type) (any, error) {
	return nil, fmt.Errorf("no conversion to %s", t)
}

// ConvertToType implements ref.Val.
func (Opaque) ConvertToType(t ref.Type) Value { return types.NewErr("no conversion to %s", t) }

// Int boxes a number.
func Int(n int) Value { return Int64(int64(n)) }

// Int64 boxes a number of CEL's own width.
func Int64(n int64) Value {
	if i := uint64(n - leastBoxedInt); i < uint64(len(boxedInts)) {
		return boxedInts[i]
	}
	return types.Int(n)
}

// Bool boxes a truth value.
func Bool(b bool) Value {
	if b {
		return types.True
	}
	return types.False
}

// String boxes a string.
func String(s string) Value { return types.String(s) }

// AsInt unboxes a number.
func AsInt(v Value) int { return int(v.(types.Int)) }

// AsBool unboxes a truth value.
func AsBool(v Value) bool { return bool(v.(types.Bool)) }

// AsString unboxes a string.
func AsString(v Value) string { return string(v.(types.String)) }

// Index unboxes a Ref's index, which may be None.
func Index(v Value) int { return v.(Ref).Index() }

// Same reports whether two values are equal.
func Same(a, b Value) bool {
	switch a := a.(type) {
	case Ref:
		o, ok := b.(Ref)
		return ok && a == o
	case types.String:
		o, ok := b.(types.String)
		return ok && a == o
	}
	equal, _ := a.Equal(b).(types.Bool)
	return bool(equal)
}

// Identical reports whether one value can stand in for another. Equal bundles, for example, cannot.
func Identical(a, b Value) bool {
	if r, ok := a.(Ref); ok {
		return b == r
	}
	return a == b
}

// Zero is what a type holds when it holds nothing: 0, false, "", an empty list or none.
func Zero(t *Type) Value {
	if k, ok := KindOf(t); ok {
		return k.Of(None)
	}
	switch t.Kind() {
	case types.IntKind:
		return Int(0)
	case types.BoolKind:
		return types.False
	case types.StringKind:
		return String("")
	case types.ListKind:
		return Empty
	case types.MapKind:
		return NewMap(nil)
	}
	return types.NullValue
}

// Some reports whether a value is other than its type's Zero.
func Some(v Value) bool {
	switch v := v.(type) {
	case Ref:
		return v.Index() != None
	case *List:
		return len(v.Items) > 0
	case types.Int:
		return v != 0
	case interface{ IsZeroValue() bool }:
		return !v.IsZeroValue()
	}
	return true
}

// NewMap makes a table that CEL can index.
func NewMap(entries map[Value]Value) Value {
	return types.NewRefValMap(types.DefaultTypeAdapter, entries)
}

// Fault is the panic with which a query or an effect reports that a rule has gone wrong. The game
// recovers it, names the rule, and is left as it was.
type Fault interface{ Fault() string }

type message string

func (w message) Fault() string { return string(w) }

// Failf raises a Fault.
func Failf(format string, args ...any) { panic(message(fmt.Sprintf(format, args...))) }

// Misfit is a Fault that lies in a value, which may have come from the title's data.
type Misfit struct {
	Message string
	Value   Value
	// Key, unless it is nil, is what Value has no entry for.
	Key Value
}

// Fault implements Fault.
func (m Misfit) Fault() string { return m.Message }

type fatal struct{ message }

// Abortf raises a Fault that CEL's logical operators never ignore.
func Abortf(format string, args ...any) { panic(fatal{message(fmt.Sprintf(format, args...))}) }

// Ignorable returns the cause of a panic if it is a Fault that CEL may ignore, and otherwise panics with it again.
func Ignorable(cause any) Fault {
	fault, isFault := cause.(Fault)
	if _, isFatal := cause.(fatal); isFatal || !isFault {
		panic(cause)
	}
	return fault
}
