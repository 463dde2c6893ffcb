package state

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// immutable has the types that copies of a State may share.
var immutable = map[reflect.Type]bool{reflect.TypeFor[*Board](): true, reflect.TypeFor[*Stack](): true,
	reflect.TypeFor[value.Value](): true}

// fill gives every field within a value something other than zero.
func fill(t *testing.T, v reflect.Value, path string) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[value.Value]():
		v.Set(reflect.ValueOf(value.Int(1)))
	case immutable[v.Type()]:
		v.Set(reflect.New(v.Type().Elem()))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i), path+"."+v.Type().Field(i).Name)
		}
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(t, v.Index(0), path+"[0]")
	case kind == reflect.Array:
		fill(t, v.Index(0), path+"[0]")
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString("x")
	case v.CanInt() || v.CanUint():
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	default:
		require.Failf(t, "not plain data", "%s is a %s: use a slice, or list its type as immutable", path, v.Type())
	}
}

// shared lists the slices within two values that have the same memory.
func shared(a, b reflect.Value, path string) (paths []string) {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			paths = append(paths, shared(a.Field(i), b.Field(i), path+"."+a.Type().Field(i).Name)...)
		}
	case reflect.Slice, reflect.Array:
		if a.Kind() == reflect.Slice && a.UnsafePointer() == b.UnsafePointer() {
			return []string{path}
		}
		return shared(a.Index(0), b.Index(0), path+"[0]")
	default:
	}
	return paths
}

func TestCloneCopiesEveryField(t *testing.T) {
	s := &State{}
	fill(t, reflect.ValueOf(s).Elem(), "State")
	clone := s.Clone()
	require.Equal(t, s, clone)
	copiedOnWrite := []string{"State.Charters[0].Certificates"}
	assert.Equal(t, copiedOnWrite, shared(reflect.ValueOf(*s), reflect.ValueOf(*clone), "State"), "Clone must copy the others")
}
