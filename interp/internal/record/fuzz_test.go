package record

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// What `trestle moves` prints can be pasted into a scenario, and means the same there.
func FuzzShorthand(f *testing.F) {
	f.Add("A bid company=CS price=45")
	f.Add("company:'N 1' run_routes route=2-0:G14-F13,F13-G12-F11 shares=A_1,A_2 choice.from='a b' share_price=67,5,6")
	f.Fuzz(func(t *testing.T, line string) {
		a, err := ParseShorthand(line)
		if err != nil {
			return
		}
		again, err := ParseShorthand("X pass " + a.Fields())
		require.NoError(t, err)
		a.Entity, a.EntityType, a.Type = "X", "", "pass"
		require.Equal(t, a, again)
	})
}
