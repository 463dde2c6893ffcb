package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func manyOptions(n int) string {
	var rules strings.Builder
	for i := range n {
		fmt.Fprintf(&rules,
			`options: o%[1]d: {says: "Dearer.", values: dearer%[1]d: {says: "Dearer.", point: "token_cost", value: "base + 1"}}`+"\n", i)
	}
	return rules.String()
}

func TestManyOptionsAreCheckedInPairs(t *testing.T) {
	t.Parallel()
	d := variantOf(t, "18Scan", manyOptions(20)+`options: o3: excludes: ["o4"]`)
	setups := slices.DeleteFunc(d.Setups(), func(s interp.Setup) bool { return s.Players > 2 })
	assert.Less(t, len(setups), 30)
	for i := range 20 {
		for j := range i {
			together := func(s interp.Setup) bool {
				return slices.Contains(s.Options, fmt.Sprint("o", i)) && slices.Contains(s.Options, fmt.Sprint("o", j))
			}
			assert.Equal(t, i != 4 || j != 3, slices.ContainsFunc(setups, together), "%d and %d", i, j)
		}
	}
	assert.Empty(t, d.Check())

	clash := variantOf(t, "18Scan", manyOptions(20)+
		`options: o2: constants: twice: {says: "A.", type: "int"}, options: o17: constants: twice: {says: "B.", type: "int"}`)
	assert.ErrorContains(t, clash.Check(), "twice")
}

func TestOnlyTheLatestSetupsAreKept(t *testing.T) {
	t.Parallel()
	d := variantOf(t, "18Scan", manyOptions(20))
	with := func(i int) *interp.Title {
		title, err := d.Title(interp.Setup{Players: 2, Options: []string{fmt.Sprint("o", i)}})
		require.NoError(t, err)
		return title
	}
	used, idle := with(0), with(1)
	for i := 2; i < 20; i++ {
		with(i)
		assert.Same(t, used, with(0))
	}
	assert.NotSame(t, idle, with(1))
}

// BenchmarkCheckOptions shows that checking grows with the options, and not with their combinations.
func BenchmarkCheckOptions(b *testing.B) {
	for _, n := range []int{10, 20, 40} {
		d := variantOf(b, "18Scan", manyOptions(n))
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				require.Empty(b, d.Check())
			}
		})
	}
}
