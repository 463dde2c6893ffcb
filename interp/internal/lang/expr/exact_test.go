package expr_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// expressionsOf gives those of a built-in title, and all that they can read.
func expressionsOf(t *testing.T, name string) (*expr.Env, []*rules.Expr) {
	t.Helper()
	d, err := load.Library{load.BuiltIn}.Find(name)
	require.NoError(t, err)
	report, options := &diag.Report{}, []string{def.SiteRules}
	spec := d.Merge(d.MinPlayers, options, report)
	c := rules.Compile(new(component.Cache).Resolve(spec, d.MinPlayers, options, d.Pos, report), spec, &expr.Cache{}, nil, d.Pos, report)
	require.NoError(t, report.Err())
	env := expr.NewEnv(&expr.Cache{})
	for _, decl := range c.Book.Names() {
		_, err := env.Declare(decl)
		require.NoError(t, err)
	}
	return env, c.Exprs
}

// typesAlike fails if the exact checker gives a text types that cel-go would not, and reports whether it gave any.
func typesAlike(t *testing.T, env *expr.Env, text string, scope []expr.Var) bool {
	t.Helper()
	exact, celGo := env.TypedBothWays(text, scope)
	require.Equal(t, celGo, exact, "%q", text)
	return exact != ""
}

func TestPlainCELIsTypedAsCelGoTypesIt(t *testing.T) {
	env, _ := expressionsOf(t, "1830")
	scope := []expr.Var{{Name: "n", Type: value.BoolType}, {Name: "n", Type: value.IntType}, {Name: "phase", Type: value.StringType},
		{Name: "can", Type: value.Entity.Type()}}
	for text, exact := range map[string]bool{
		`[]`: true, `n > 0 ? [] : [n]`: true, `[[n]] + []`: true, `n in []`: true, `phase + 'x'`: true, `{'a': [n]}['a'][0]`: true,
		`players.map(n, n.cash).map(x, [x].map(n, n + x))`: true, `can.pass(can) && can.cash > 0`: true, `[n].bind(n, n + n)`: true,
		`[[n], [n]].flat_map(x, x)`: true, `string(n).size()`: true, `{n: phase} == {1: ''}`: true,
		`[] + []`: false, `size([])`: false, `[[]]`: false, `{}`: false, `[n, phase]`: false, `n == phase`: false, `n ? 1 : 2`: false,
		`{'a': 1}.a`: false, `{1: 2}.all(k, k > 0)`: false, `n.all(x, true)`: false, `players.all(p, n)`: false, `double(n) < 1`: false,
		`dyn(n) + 1`: false, `phase.name`: false, `nothing`: false, `players.sum(p, [])`: false, `[].all(x, true)`: false, `size(n)`: false,
	} {
		require.Equal(t, exact, typesAlike(t, env, text, scope), text)
	}
}

func TestEveryExpressionOfTheTitlesIsTypedAlike(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range (load.Library{load.BuiltIn}).Names() {
		env, all := expressionsOf(t, name)
		for _, x := range all {
			seen[x.Text.S] = seen[x.Text.S] || typesAlike(t, env, x.Text.S, x.Scope)
		}
	}
	exact := 0
	for _, was := range seen {
		if was {
			exact++
		}
	}
	require.Greater(t, exact, max(2500, len(seen)*99/100))
}

func TestAlteredExpressionsAreTypedAlike(t *testing.T) {
	env, all := expressionsOf(t, "1822")
	random, part, exact := rand.New(rand.NewPCG(18, 22)), regexp.MustCompile(`[\w.]+|'[^']*'|[-+<>=!&|]+`), 0
	for range 30_000 {
		x, other := all[random.IntN(len(all))], all[random.IntN(len(all))]
		scraps := append(part.FindAllString(x.Text.S+" "+other.Text.S, -1), "[]", "["+x.Text.S+"]", "("+other.Text.S+")")
		spans := append(part.FindAllStringIndex(x.Text.S, -1), []int{0, len(x.Text.S)})
		span := spans[random.IntN(len(spans))]
		text := strings.Join([]string{x.Text.S[:span[0]], scraps[random.IntN(len(scraps))], x.Text.S[span[1]:]}, "")
		if text != x.Text.S && typesAlike(t, env, text, x.Scope) {
			exact++
		}
	}
	require.Greater(t, exact, 3000)
}
