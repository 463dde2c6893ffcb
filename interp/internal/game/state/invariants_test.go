package state_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/tool/bot"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

func TestVerifyNamesWhatIsBroken(t *testing.T) {
	g, player := sample.Game(t, "1889"), bot.New(1, 0)
	for range 200 {
		a, err := player.Choose(g)
		require.NoError(t, err)
		require.NoError(t, g.Apply(a))
	}
	require.NoError(t, g.World.State.Verify(g.World.Title))
	built := slices.IndexFunc(g.World.State.Laid, func(l state.Laid) bool { return l.Design != value.None })
	bare := slices.IndexFunc(g.World.State.Laid, func(l state.Laid) bool { return l.Design == value.None })
	station := slices.IndexFunc(g.World.State.Board.Tokens, func(t state.Token) bool { return t.Hex != value.None })
	tile := "copies of tile " + g.World.Title.Designs[g.World.State.Laid[built].Design].Name + " are not each in one place"

	for _, c := range []struct {
		name, want string
		damage     func(*state.State)
	}{
		{"money from nowhere", "which began with", func(s *state.State) { s.Entities[component.Bank].Cash++ }},
		{"a certificate that grew", "come to 110%", func(s *state.State) { s.Charters[0].Certificates[0].Percent += 10 }},
		{"a certificate twice", "exists twice", func(s *state.State) { s.Charters[0].Certificates[1] = s.Charters[0].Certificates[0] }},
		{"a train twice", "out of sequence", func(s *state.State) { s.Trains[1] = s.Trains[0] }},
		{"a tile twice", tile, func(s *state.State) { s.Laid[bare] = s.Laid[built] }},
		{"a tile lost", tile, func(s *state.State) { s.Laid[built] = s.Laid[bare] }},
		{"a token of a closed company", "a token of a closed company",
			func(s *state.State) { s.Entities[s.Board.Tokens[station].Company].Closed = true }},
	} {
		damaged := g.Clone().World.State
		c.damage(damaged)
		assert.ErrorContains(t, damaged.Verify(g.World.Title), c.want, c.name)
	}
}
