package expr

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// In each case the query `height` gives one of a list of numbers, and has a fault for one below 0.
func TestATracedResultStandsUntilAQueryGivesAnotherAnswer(t *testing.T) {
	for _, c := range []struct {
		name, text string
		heights    [][]int
		want       []int
		// evaluations is how often the function is worked out.
		evaluations int
	}{
		{"nothing changes", "[0, 1].sum(i, height(i))", [][]int{{1, 2}, {1, 2}, {1, 2}}, []int{3, 3, 3}, 1},
		{"a later answer changes", "[0, 1, 0].sum(i, height(i))", [][]int{{1, 2}, {1, 3}, {1, 3}}, []int{4, 5, 5}, 2},
		{"what it did not ask changes", "[0].sum(i, height(i))", [][]int{{1, 2}, {1, 3}}, []int{1, 1}, 1},
		{"a callee's answer changes", "[0].sum(i, second())", [][]int{{1, 2}, {1, 3}}, []int{2, 3}, 2},
		{"a query comes to fail", "[0].count(i, height(i) > 0 || true)", [][]int{{1}, {-1}}, []int{1, 1}, 2},
		{"a query stops failing", "[0, 1].exists(i, height(i) > 0) ? 1 : 0", [][]int{{-1, 1}, {0, 1}, {0, 0}}, []int{1, 1, 0}, 3},
		{"it asks too much to keep", "range(300).sum(i, height(i))", [][]int{{0: 1, 299: 1}, {0: 1, 299: 2}}, []int{2, 3}, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			env, host := NewEnv(&Cache{}), &variables{}
			for _, signature := range []string{"height(i: int): int", "second(): int", "whole(): int"} {
				_, err := env.Declare(Declare(signature, ""))
				require.NoError(t, err)
			}
			const whole = 2
			var heights, got []int
			height := func(_ Host, args []value.Value) value.Value {
				if heights[value.AsInt(args[0])] < 0 {
					value.Failf("it has no height")
				}
				return value.Int(heights[value.AsInt(args[0])])
			}
			code, evaluations := compiled(t, env, c.text), 0
			root := code.root
			code.root = func(e *Evaluator) value.Value {
				evaluations++
				return root(e)
			}
			bindings := []Binding{{Ask: height, Versioned: true},
				{Function: &Function{Base: compiled(t, env, "[1].sum(i, height(i))")}}, {Function: &Function{Base: code}}}
			var e Evaluator
			for _, heights = range c.heights {
				host.version++
				e.Reset(host, bindings, 10_000)
				got = append(got, value.AsInt(e.Call(whole, 1)))
			}
			assert.Equal(t, c.want, got)
			assert.Equal(t, c.evaluations, evaluations)
		})
	}
}
