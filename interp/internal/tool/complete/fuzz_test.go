package complete

import (
	"iter"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
)

// An editor asks about every offset of half-typed text.
func FuzzHintsStayInsideTheText(f *testing.F) {
	const text = "titles: T: values: v: {value: #\"\"\"\n\tcompanies.map(c, hex('A1').\\#n\n\t\"\"\"#, when: \"a\\\"\" // x\n}\n" +
		"titles: T: moves: m: do: [{set: \"bank.\\"
	for offset := range len(text) + 1 {
		f.Add(text, offset)
	}
	f.Fuzz(func(t *testing.T, text string, offset int) {
		h := At("t.cue", text, offset, func(string) iter.Seq[*rules.Compiler] { return func(func(*rules.Compiler) bool) {} })
		require.True(t, 0 <= h.Start && h.Start <= h.End && h.End <= len(text), "%d to %d", h.Start, h.End)
	})
}
