package interp

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStateIsReadBackFromItsJSON(t *testing.T) {
	for _, written := range []State{
		{Bank: 0, Players: map[string]PlayerState{"1": {Cash: 1, Debt: 2, Figures: Figures{"bids": -3}}, "2": {}}},
		{UnlimitedBank: true, Companies: map[string]CompanyState{"A": {Cash: 1, Price: new(2), Pool: 3, Figures: Figures{"loans": 0}}}},
		{Bank: 40, Phase: "2"},
	} {
		text, err := json.Marshal(written)
		require.NoError(t, err)
		var read State
		require.NoError(t, json.Unmarshal(text, &read))
		assert.Equal(t, written, read)
	}
}
