package expr

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var scopeN = []Var{{Name: "n", Type: value.IntType}}

func compiled(t *testing.T, env *Env, text string, scope ...Var) *Code {
	program, err := env.Compile(text, scope)
	require.NoError(t, err, text)
	return new(program.At(1))
}

// What stock CEL has too is compared with it in stock_test.go. In each of these, n is 0.
func TestLoopsAndFunctions(t *testing.T) {
	env := NewEnv(&Cache{})
	for text, want := range map[string]string{
		"[3, 4, 6].find(i, i % 2 == n)":       "4",
		"[3].find(i, i == n)":                 "0",
		"[1, n, 2].count(i, i > 0)":           "2",
		"[1, n, 2].map(i, i > 0, 4 / i)":      "[4, 2]",
		"range(3).flat_map(i, range(i))":      "[0, 0, 1]",
		"[5, -2, 7].sum(i, i)":                "10",
		"[5, 2, 7].least(i, i)":               "2",
		"[-5, -2, -7].most(i, i)":             "-2",
		"range(n).least(i, 9)":                "0",
		"range(5).sort_by(i, [i % 2])":        "[0, 2, 4, 1, 3]",
		"range(5).sort_by(i, [i % 2, -i])":    "[4, 2, 0, 3, 1]",
		"range(5).best(i, [i % 2])":           "1",
		"(n + 2).bind(n, n.bind(m, m * n))":   "4",
		"range(2).sum(i, range(3).sum(i, i))": "6",
		"[min(n, 1), max(n, 1)]":              "[0, 1]",
		"[div_up(7, 2), div_up(-7, 2)]":       "[4, -3]",
		"[some(n), some(''), some([n])]":      "[false, false, true]",
		"[[4, 5].first(), [4, 5].last()]":     "[4, 5]",
		"[4, 5].index_of(n)":                  "-1",
		"range(3).take(2) + range(3).take(9)": "[0, 1, 0, 1, 2]",
		"range(3).after(n) + [7].after(n)":    "[1, 2, 7]",
		"[n, 1, n].without(n)":                "[1]",
		"{'a': n + 1}['a']":                   "1",

		"[-9223372036854775807, n - 1, n, 9223372036854775807].sum(i, i)": "-1",
	} {
		got, fault := outcome(compiled(t, env, text, scopeN...), 0)
		wanted, _ := outcome(compiled(t, env, want), 0)
		assert.True(t, fault == "" && value.Same(wanted, got), "%s gives %v %s", text, got, fault)
	}
}

func TestFaults(t *testing.T) {
	const runaway = "range(5000).sum(j, range(5000).sum(k, n + j + k)) > 0"
	env := NewEnv(&Cache{})
	for text, want := range map[string]string{
		"div_up(1, n)": "division by zero",
		"[1][n + 9]":   "there is no item 9 in a list of 1",
		"div_up(n - 9223372036854775807 - 1, -1)":     "integer overflow",
		"[9223372036854775807, n + 1].sum(i, i)":      "integer overflow",
		"[-9223372036854775807, n - 2].sum(i, i)":     "integer overflow",
		"range(n + 10001)":                            "over the limit",
		"[1][9] > 0 || 1 / n > 0":                     "there is no item 9",
		runaway + " || true":                          "limit of work",
		"[0, 1].exists(i, i == 1 || " + runaway + ")": "limit of work",
	} {
		_, fault := outcome(compiled(t, env, text, scopeN...), 0)
		assert.Contains(t, fault, want, text)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct {
		text, want string
		offset     int
	}{
		{"n + m", "m", 4},
		{"n + 'a'", "int", 2},
		{"2.5 * 2.0", "whole numbers", 0},
		{"[1].exists_one(i, 1)", "the body of exists_one must be of type bool, not int", -1},
		{"[1].map(i, 1, i)", "the condition of map must be of type bool, not int", -1},
		{"{1: 2}.all(k, true)", "no fixed order", 0},
		{"[1].all(1, true)", "needs a name", -1},
		{" ", "empty", 0},
		{"n * 0.5", "int and double; rules use whole numbers", 2},
		{"1 + (if n > 1 then 2 else 3)", "CEL writes `a ? b : c`", 5},
		{"50%", "no sign for a percentage", 3},
	} {
		_, err := NewEnv(&Cache{}).Compile(c.text, scopeN)
		var mistake *Error
		require.ErrorAs(t, err, &mistake, c.text)
		assert.Contains(t, mistake.Message, c.want, c.text)
		if c.offset >= 0 {
			assert.Equal(t, c.offset, mistake.Offset, c.text)
		}
	}
}

func TestTheLastOverrideThatAppliesGivesTheValue(t *testing.T) {
	env := NewEnv(&Cache{})
	rate, err := env.Declare(Declare("rate(n: int): int", ""))
	require.NoError(t, err)
	over := func(rule int, when, text string) Override {
		scope := []Var{{Name: "n", Type: value.IntType}, {Name: "base", Type: value.IntType}}
		return Override{When: compiled(t, env, when, scope...), Value: compiled(t, env, text, scope...), Rule: rule}
	}
	bindings := make([]Binding, rate+1)
	bindings[rate].Function = &Function{Base: compiled(t, env, "12 / n", scopeN...),
		Overrides: []Override{over(0, "n == 3", "2 * base"), over(1, "n > 0 && base == 8", "base + 1"), over(2, "n == 0", "-1")}}
	for _, c := range []struct {
		n, want int
		fired   []bool
	}{
		{1, 12, []bool{false, false, false}},
		{3, 9, []bool{true, true, false}},
		{0, -1, []bool{false, false, true}}, // the base, which would fail, is not worked out
	} {
		e := Evaluator{Fired: make([]bool, 3)}
		e.Reset(&variables{}, bindings, 100)
		assert.Equal(t, c.want, value.AsInt(e.Call(rate, 1, value.Int(c.n))))
		assert.Equal(t, c.fired, e.Fired)
	}
}
