package interp

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/record"
	"github.com/trestle18xx/trestle/interp/internal/tool/complete"
)

// populated gives a value in which every exported field is set, each string and number differently.
func populated[T any]() (out T) {
	const deepest = 6 // an Action holds Actions
	count := 0
	var fill func(v reflect.Value, depth int)
	fill = func(v reflect.Value, depth int) {
		count++
		switch v.Kind() {
		case reflect.String:
			v.SetString("s" + strconv.Itoa(count))
		case reflect.Bool:
			v.SetBool(true)
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem(), depth)
		case reflect.Slice:
			if depth < deepest {
				v.Set(reflect.MakeSlice(v.Type(), 1, 1))
				fill(v.Index(0), depth+1)
			}
		case reflect.Map:
			key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			fill(key, depth)
			fill(item, depth)
			v.Set(reflect.MakeMap(v.Type()))
			v.SetMapIndex(key, item)
		case reflect.Struct:
			for i := range v.NumField() {
				if v.Type().Field(i).IsExported() {
					fill(v.Field(i), depth+1)
				}
			}
		default:
			v.Set(reflect.ValueOf(count).Convert(v.Type()))
		}
	}
	fill(reflect.ValueOf(&out).Elem(), 0)
	return out
}

// leaves gives each string, number and flag in a value under its path, and the addresses of the memory that holds them.
func leaves[T any](of T) (values map[string]string, addresses map[uintptr]string) {
	values, addresses = map[string]string{}, map[uintptr]string{}
	var walk func(v reflect.Value, path string)
	walk = func(v reflect.Value, path string) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			if v.IsNil() {
				values[path] = "nil"
				return
			}
			addresses[v.Pointer()] = path
		}
		switch v.Kind() {
		case reflect.Pointer:
			walk(v.Elem(), path)
		case reflect.Slice, reflect.Map:
			values[path] = strconv.Itoa(v.Len())
			for key, item := range v.Seq2() {
				walk(item, fmt.Sprintf("%s[%v]", path, key))
			}
		case reflect.Struct:
			for i := range v.NumField() {
				if field := v.Type().Field(i); field.IsExported() {
					walk(v.Field(i), path+"."+field.Name)
				}
			}
		default:
			values[path] = fmt.Sprint(v)
		}
	}
	walk(reflect.ValueOf(of), "")
	return values, addresses
}

func assertLossless[From, To any](t *testing.T, f func(From) To, more ...From) {
	t.Helper()
	for _, from := range append(more, populated[From]()) {
		want, _ := leaves(from)
		got, _ := leaves(f(from))
		assert.Equal(t, want, got, "from %T", from)
	}
}

func TestConversionsLoseNoField(t *testing.T) {
	// A run of no trains has empty Routes, and a declared revenue has none.
	assertLossless(t, internalAction, Action{}, Action{Routes: []Route{}, Choice: Choice{Parts: map[string]ID{}}})
	assertLossless(t, publicAction, record.Action{}, record.Action{Routes: []record.Route{}})
	assertLossless(t, publicRun)
	assertLossless(t, publicRule)
	assertLossless(t, internalRule)
	assertLossless(t, publicReasons, nil)
	assertLossless(t, publicHints, complete.Hints{})
	assertLossless(t, publicDiagnostics, nil, diag.List{{Severity: diag.Warning}})
	assertLossless(t, Diagnostics.internal, nil, Diagnostics{{Severity: SeverityWarning}})
	refusal := populated[*rules.Refusal]()
	want, _ := leaves(refusal)
	got, _ := leaves(publicError(refusal))
	delete(want, ".DetailFirst") // it shows only in the message
	assert.Equal(t, want, got)
	assert.IsType(t, &Refusal{}, publicError(refusal))
	assert.EqualError(t, publicError(refusal), refusal.Error())
	assertLossless(t, func(e *rules.Fault) error { return publicError(e) })
}

func TestClonedActionSharesNoMemory(t *testing.T) {
	assertLossless(t, Action.Clone)
	a := populated[Action]()
	_, original := leaves(a)
	_, copied := leaves(a.Clone())
	for address, path := range copied {
		assert.NotContains(t, original, address, path)
	}
}

func TestReasonsOfOneRuleShareItsPointer(t *testing.T) {
	a, b := &rules.Rule{Name: "a"}, &rules.Rule{Name: "b"}
	reasons := publicReasons([]rules.Reason{{Rule: a}, {Rule: b}, {Rule: a}})
	assert.Same(t, reasons[0].Rule, reasons[2].Rule)
	assert.NotSame(t, reasons[0].Rule, reasons[1].Rule)
}

func TestWrappedErrorKeepsItsMessageAndCauses(t *testing.T) {
	wrapped := fmt.Errorf("%w: %w", play.ErrOver, populated[*rules.Fault]())
	err := publicError(wrapped)
	assert.EqualError(t, err, wrapped.Error())
	assert.ErrorIs(t, err, ErrOver)
	assert.ErrorAs(t, err, new(*Fault))
}

func TestLoadingErrorsAreDiagnostics(t *testing.T) {
	folder := Folder{FS: fstest.MapFS{
		"syntax.cue":            {Data: []byte(`titles: Syntax: {language: 1, extends: "1830" ]`)},
		"binary.cue":            {Data: []byte("\x00")},
		"syntax.scenarios.cue":  {Data: []byte(`scenarios: ]`)},
		"unknown.scenarios.cue": {Data: []byte(`scenarios: s: {title: "Nowhere", players: 3, script: []}`)},
	}}
	errs := map[string]error{}
	_, errs["Text"] = folder.Text("binary.cue")
	_, errs["File"] = Library{}.File(folder, "syntax.cue")
	_, errs["Find"] = Library{Folders: []Folder{folder}}.Find("Syntax")
	_, errs["Scenarios"] = Library{}.Scenarios(folder, "syntax.scenarios.cue")
	_, errs["a scenario's title"] = Library{}.Scenarios(folder, "unknown.scenarios.cue")
	for name, err := range errs {
		require.ErrorAs(t, err, new(Diagnostics), name)
		assert.False(t, errors.As(err, new(diag.List)), name)
	}
}
