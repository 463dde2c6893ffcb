package tests

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// The games have undone actions and standing orders, and implied passes.
func TestAnIdNamesOnePositionInARecordAndInItsCopy(t *testing.T) {
	sharedGames(t, "r*")
	for _, game := range []sharedGame{"1858switzerland/real-189232", "18scan/rails-bankruptcy2"} {
		title, r := game.open(t)
		whole, err := title.Replay(r)
		require.NoError(t, err)
		require.NoError(t, whole.Through(len(r.Actions)))
		copied, err := whole.Game.Record()
		require.NoError(t, err)
		ids := whole.IDs()
		require.Len(t, ids, len(copied.Actions))
		require.True(t, slices.IsSorted(ids))

		byCommand, err := title.Replay(r)
		require.NoError(t, err)
		byPage, err := title.Replay(copied)
		require.NoError(t, err)
		for n, a := range r.Actions {
			made, _ := slices.BinarySearch(ids, int(a.ID)+1)
			require.NoError(t, byCommand.Through(n+1))
			require.NoError(t, byPage.Through(made))
			want, err := byCommand.Game.State()
			require.NoError(t, err)
			got, err := byPage.Game.State()
			require.NoError(t, err)
			require.Equal(t, want, got, "%s, action %d", game, a.ID)
		}
	}
}
