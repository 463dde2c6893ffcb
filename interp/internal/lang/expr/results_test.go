package expr

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func TestAResultIsReusedOnlyWhileItsVersionCoversIt(t *testing.T) {
	for _, versioned := range []bool{true, false} {
		env, host, asked := NewEnv(&Cache{}), &variables{}, 0
		tally, err := env.Declare(Declare("tally(of: Entity): int", ""))
		require.NoError(t, err)
		total, err := env.Declare(Declare("total(of: Entity): int", ""))
		require.NoError(t, err)
		bindings := make([]Binding, 2)
		bindings[tally] = Binding{Versioned: versioned, Ask: func(Host, []value.Value) value.Value {
			asked++
			return value.Int(asked)
		}}
		bindings[total].Function = &Function{Base: compiled(t, env, "[of].sum(e, tally(e))", Var{Name: "of", Type: value.Entity.Type()})}

		var e Evaluator
		call := func(entity int) int {
			e.Reset(host, bindings, 100)
			result := value.AsInt(e.Call(total, 1, value.Entity.Of(entity)))
			assert.Equal(t, 97, e.Fuel())
			return result
		}
		got := []int{call(1), call(1), call(1 + cachedResults), call(2), call(2)}
		host.version++
		got = append(got, call(2))
		assert.Equal(t, map[bool][]int{true: {1, 1, 2, 3, 3, 4}, false: {1, 2, 3, 4, 5, 6}}[versioned], got)
	}
}

func TestAResultFallsWithAVariableThatACalleeRead(t *testing.T) {
	env, host := NewEnv(&Cache{}), &variables{values: []value.Value{value.Int(1)}}
	for _, signature := range []string{"rate: int", "inner(): int", "outer(): int"} {
		_, err := env.Declare(Declare(signature, ""))
		require.NoError(t, err)
	}
	const inner, outer = 1, 2
	bindings := []Binding{{Table: Table{Count: 1}},
		{Function: &Function{Base: compiled(t, env, "[1].sum(i, rate)")}},
		{Function: &Function{Base: compiled(t, env, "[1].sum(i, inner())")}}}
	var e Evaluator
	e.Reset(host, bindings, 100)
	for _, rate := range []int{1, 2, 2, 3} {
		host.values[0] = value.Int(rate)
		e.depth = 1 // as within outer, which then finds it cached
		assert.Equal(t, rate, value.AsInt(e.Call(inner, 1)))
		e.depth = 0
		assert.Equal(t, rate, value.AsInt(e.Call(outer, 1)))
		host.values[0] = value.Int(-rate)
		assert.Equal(t, -rate, value.AsInt(e.Call(outer, 1)))
	}
}
