package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

const faulty = `
variables: n: {says: "Always 0.", type: "int"}
hooks: failing: {says: "F.", takes: "i: int", gives: "bool"}
helpers: short: {says: "S.", takes: "i: int", gives: "int", value: "[1][i + 9]"}
helpers: long: {says: "L.", takes: "i: int", gives: "int", value: "range(3).map(j, [i, 10 / (j - 2)][1]).sum(j, j)"}
helpers: exists_one: {says: "E.", takes: "i: int", gives: "int", value: "i + 1"}
moves: odd: {says: "O.", action: "choose", do: [{log: "'odd'"}]}
checks: odd_check: {says: "C.", moves: ["odd"], require: "long(0) > 0"}
for i in [0, 1, 2] for j in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] for k in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] let at = 100*i + 10*j + k {
	helpers: "h\(at)": {says: "H.", gives: "bool", value: "[1].exists(i, h\(at+1)() || true)"}
}
helpers: h300: {says: "H.", gives: "bool", value: "true"}
`

func faultyGame(t *testing.T) sample.Variant {
	failing := rules.Hook{Params: []*value.Type{value.IntType}, Result: value.BoolType, Call: func(a []value.Value) (value.Value, error) {
		if value.AsInt(a[0]) == 2 {
			return value.Int(0), nil // of the wrong type, which the public API rules out
		}
		return nil, []error{errors.New("no answer"), rules.ErrPanicked}[value.AsInt(a[0])]
	}}
	g, err := sample.Extend(t, "1830", faulty, map[string]rules.Hook{"failing": failing})
	require.NoError(t, err)
	return g
}

func TestAFaultIsIgnoredOrChargedToItsRule(t *testing.T) {
	g := faultyGame(t)
	for cel, want := range map[string]string{
		"company('PRR').president.cash > 0 || true":             "true",
		"short(n) > 0 && n > 0":                                 "false",
		"[7, (long(n) > 0 || true) ? n + 1 : 0, 9]":             "[7, 1, 9]",
		"range(300).all(i, long(n + i) > 0 || i >= n)":          "true",
		"can.odd(players[0]) || n == 0":                         "true",
		"failing(0) || true":                                    "true",
		"exists_one(n)":                                         "1",
		"company('PRR').president.cash":                         "the test: this needs an Entity, and was given none",
		"short(n) > 0 || long(n) > 0 || false":                  "helper short: there is no item 9",
		"true && long(n) > 0 && short(n) > 0":                   "helper long: division by zero",
		"[0, 1].exists(i, i == 0 ? long(n) > 0 : short(n) > 0)": "helper long: division by zero",
		"(short(n) > 0 || true) && 1 / n > 0":                   "the test: division by zero",
		"exists_one(10 / n)":                                    "the test: division by zero",
		"failing(1) || true":                                    "the test: hook failing: it panicked",
		"h0() || true":                                          "helper h199: expressions call each other more than 200 deep",
	} {
		if got := g.Value(cel); strings.Contains(want, ": ") {
			assert.Contains(t, got, want, cel)
		} else {
			assert.Equal(t, want, got, cel)
		}
	}
}

func TestAPanicOfGoIsABugWithItsStack(t *testing.T) {
	g := faultyGame(t)
	message := g.Value("failing(2) || true")
	assert.Contains(t, message, "a bug in Trestle")
	assert.NotContains(t, message, "the test:")

	var bug *rules.Bug
	require.ErrorAs(t, g.Inspect(func() { _ = g.World.Log[len(g.World.Log)] }), &bug) //nolint:gocritic // the panic is the point
	assert.Contains(t, bug.Cause, "index out of range")
	assert.Contains(t, bug.Stack, "TestAPanicOfGoIsABugWithItsStack.func1")
}

func TestATraceGoesOnAfterAnIgnoredFault(t *testing.T) {
	g, trace := faultyGame(t), &rules.Trace{}
	g.Rules.Observe(trace)
	g.Value("long(n) > 0 || exists_one(n) > 0")
	g.Value("n + 40")
	var got []string
	for _, r := range trace.Reasons {
		got = append(got, fmt.Sprintf("%d %s %s", r.Depth, r.Rule.Name, r.Value))
	}
	assert.Equal(t, []string{"0 test true", "1 long an error", "1 exists_one 1", "0 test 40"}, got)
}
