package interp

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A bid of its own amount logs each. `n` is 0, but is not known to be until then.
var linkedCases = []struct{ cel, want string }{
	{"string(half(7) + half(n - 7))", "0"},
	{"string(-(n - 2147483648) * 4)", "8589934592"},
	{"string((n + 4611686018427387904) * 2)", "trigger probe: integer overflow"},
	{"string(1 + share_of(n))", "helper share_of: division by zero"},
	{"string(share_of(0))", "helper share_of: division by zero"},
	{"string(n > 0 ? share_of(0) : 3)", "3"},
	{"string(n == 0 || share_of(n) > 1)", "true"},
	{"string(10 / n > 1 || true)", "true"},
	{"string(ignoring(10 / n))", "trigger probe: division by zero"},
	{"string(rate(n) * 100 + rate(n + 1) * 10 + rate(n + 2))", "183"},
	{"string(companies.count(c, 100 / (c.order - company('VR').order) > 0))", "trigger probe: division by zero"},
	{"string(players.count(p, p.role == 'player')) + nobody.role", "2"},
	{"string(players[n].income > 5)", "trigger probe: "},
	{"string([1, 65537, -1023, -1025].map(i, wide(n + i)) == [2, 131074, -2046, -2050])", "true"},
	{"string(['brown', 'other', 'words'].sum(w, letters(w + (n > 0 ? 'x' : ''))))", "30"},
	{"string([n] + (n > 0 ? [1] : range(2) + [n + 5].bind(l, l + l)) == [0, 0, 1, 5, 5])", "true"},
	{"string(range(n + 3).flat_map(i, i == 1 ? [] : [i] + range(i).map(j, half(j + 4))) == [0, 2, 2, 2])", "true"},
	{"string(range(n + 5).sort_by(i, i % 2 == 0 ? [1, -i] : [1] + range(i - 1)) == [1, 4, 2, 0, 3])", "true"},
	{"string(range(n + 5).best(i, i == 3 ? [1] : range(i).map(j, min(i, 2) / 2).take(2)))", "2"},
	{"string(size([1] + [10 / n]))", "trigger probe: division by zero"},
	{"string(range(n + 2).bind(a, a.sum(b, b.bind(c, a.sum(d, d.bind(e, a.sum(f, f.bind(g, a.sum(h, (h + n).bind(i, a.sum(j, c + e + g + i + j)))))))))))", "80"},
	{"string(network(actor, cities) == network(company('VR'), cities))", "true"},
	{"string(network(actor, cities) == network(actor, cities.take(1)))", "false"},
}

const linkedRules = `titles: Variant: {
	language: 1, extends: "18Scan", players: {min: 2, max: 2}
	helpers: half: {says: "H.", takes: "i: int", gives: "int", value: "i / 2"}
	helpers: share_of: {says: "S.", takes: "i: int", gives: "int", value: "100 / i"}
	helpers: ignoring: {says: "I.", takes: "i: int", gives: "int", value: "1"}
	helpers: wide: {says: "W.", takes: "i: int", gives: "int", value: "range(2).sum(j, i)"}
	helpers: letters: {says: "L.", takes: "w: string", gives: "int", value: "range(2).sum(j, size(w))"}
	points: rate: {says: "R.", takes: "i: int", gives: "int", value: "i + 1"}
	values: a_doubled: {says: "D.", point: "rate", when: "i == 1", value: "2 * base"}
	values: b_again: {says: "A.", point: "rate", when: "base == 4", value: "2 * base"}
	triggers: probe: {says: "P.", after: "bid_for_right", do: [%s]}
}`

func linkedTitle(t *testing.T) *Title {
	t.Helper()
	var effects strings.Builder
	for i, c := range linkedCases {
		fmt.Fprintf(&effects, "{if: \"price == %d\", do: [{let: n: \"price - %[1]d\"}, {log: %q}]},\n", 5*(i+1), "'= ' + "+c.cel)
	}
	files := fstest.MapFS{"variant.cue": {Data: fmt.Appendf(nil, linkedRules, effects.String())}}
	all, err := Library{}.File(Folder{FS: files}, "variant.cue")
	require.NoError(t, err)
	title, err := all[0].Title(Setup{Players: 2})
	require.NoError(t, err)
	return title
}

// outcome is what a case logs, or its fault.
func outcome(title *Title, i int, plain bool) string {
	g, err := title.NewGame(1)
	if err == nil {
		g.play.Rules.Calc.Plainly(plain, nil)
		price := Number(5 * (i + 1))
		err = g.Apply(Action{Type: "bid", Entity: "1", EntityType: "player", Price: &price})
	}
	if err != nil {
		return err.Error()
	}
	_, logged, _ := strings.Cut(strings.Join(g.Log(), "\n"), "= ")
	logged, _, _ = strings.Cut(logged, "\n")
	return logged
}

func TestLinkingKeepsValuesAndFaults(t *testing.T) {
	title := linkedTitle(t)
	for i, c := range linkedCases {
		got := outcome(title, i, false)
		assert.Equal(t, outcome(title, i, true), got, c.cel)
		if strings.Contains(c.want, ": ") {
			assert.Contains(t, got, c.want, c.cel)
		} else {
			assert.Equal(t, c.want, got, c.cel)
		}
	}
}

func TestConcurrentGamesLinkOneTitle(t *testing.T) {
	alone, shared := linkedTitle(t), linkedTitle(t)
	var all sync.WaitGroup
	for worker := range 4 {
		all.Go(func() {
			for i := range linkedCases {
				assert.Equal(t, outcome(alone, i, true), outcome(shared, i, worker == 0))
			}
		})
	}
	all.Wait()
}
