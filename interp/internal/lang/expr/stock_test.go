package expr

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// variables is a game with nothing in it but variables.
type variables struct {
	values  []value.Value
	version uint64
}

func (v *variables) Variables() *[]value.Value { return &v.values }
func (v *variables) Version() *uint64          { return &v.version }

// generator writes well-typed expressions, many of whose parts are errors.
type generator struct {
	*rand.Rand
	names []string
}

// fill chooses a form, in which B, I and L stand for a bool, an int and a list, and X for a new name that the rest can read.
func (g generator) fill(depth int, forms ...string) string {
	var text strings.Builder
	for _, r := range forms[g.IntN(len(forms))] {
		switch r {
		case 'B':
			text.WriteString(g.boolean(depth - 1))
		case 'I':
			text.WriteString(g.integer(depth - 1))
		case 'L':
			text.WriteString(g.list(depth - 1))
		case 'X':
			name := fmt.Sprint("x", len(g.names))
			g.names = append(g.names[:len(g.names):len(g.names)], name)
			text.WriteString(name)
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

func (g generator) boolean(depth int) string {
	if depth <= 0 {
		return g.fill(0, "true", "false", "(I > 0)", "(2 / I == 1)", "([1, 2][I] == 1)")
	}
	return g.fill(depth, "(B || B)", "(B && B)", "(B || B || B)", "(B && B && B)", "!(B)", "(B ? B : B)", "(I < I)", "(I in L)", "(B == B)",
		"L.all(X, B)", "L.exists(X, B)", "L.exists_one(X, B)", "(L == L)")
}

func (g generator) integer(depth int) string {
	if depth <= 0 {
		return g.fill(0, append([]string{"0", "1", "2", "(-1)"}, g.names...)...)
	}
	return g.fill(depth, "I", "I", "(I + I)", "(I * I)", "(I / I)", "(I % I)", "L[I]", "size(L)", "(B ? I : I)", "{0: 1, 1: 2}[I]",
		"(9223372036854775807 + I)")
}

func (g generator) list(depth int) string {
	if depth <= 0 {
		return g.fill(0, "[I]", "[I, I, I]", "[0, 1, 2]")
	}
	return g.fill(depth, "[I, I]", "[2, 0, 1]", "(L + L)", "L.filter(X, B)", "L.map(X, I)", "L.map(X, B, I)")
}

// outcome is a Code's value, or its fault.
func outcome(c *Code, n int) (v value.Value, fault string) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = cause.(value.Fault).Fault()
		}
	}()
	var e Evaluator
	e.Reset(&variables{}, nil, 1_000_000)
	return e.Eval(c, []value.Value{value.Int(n)}), ""
}

func TestExpressionsMeanWhatTheyMeanToStockCEL(t *testing.T) {
	stock, err := cel.NewEnv(cel.Variable("n", cel.IntType))
	require.NoError(t, err)
	env, g := NewEnv(&Cache{}), generator{rand.New(rand.NewPCG(18, 30)), []string{"n"}}
	seen := map[string]int{}
	for i := range 1500 {
		text := g.boolean(1 + i%4)
		checked, issues := stock.Compile(text)
		require.NoError(t, issues.Err(), text)
		theirs, err := stock.Program(checked)
		require.NoError(t, err, text)
		ours, err := env.Compile(text, []Var{{Name: "n", Type: value.IntType}})
		require.NoError(t, err, text)
		code := new(ours.At(1))
		for n := range 3 {
			want, _, err := theirs.Eval(map[string]any{"n": n})
			got, fault := outcome(code, n)
			if err != nil {
				require.NotEmpty(t, fault, "n = %d in %s", n, text)
				seen["error"]++
				continue
			}
			require.Equal(t, want, got, "n = %d in %s: %s", n, text, fault)
			seen[fmt.Sprint(want == types.True)]++
		}
	}
	for _, kind := range []string{"true", "false", "error"} {
		require.Greater(t, seen[kind], 500, kind)
	}
}

func TestAPanicOfGoIsNeverIgnored(t *testing.T) {
	program, err := NewEnv(&Cache{}).Compile("n[0] || true", []Var{{Name: "n", Type: value.ListOf(value.BoolType)}})
	require.NoError(t, err)
	require.Panics(t, func() { outcome(new(program.At(1)), 0) }, "n is no list")
}
