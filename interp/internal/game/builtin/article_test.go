package builtin_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
)

func TestTheArticleSuitsATrainsName(t *testing.T) {
	for name, want := range map[string]string{"8": "an 8", "2P": "a 2P", "E": "an E", "LP": "an LP", "D": "a D", "Mail": "a Mail"} {
		assert.Equal(t, "buys "+want, builtin.Append("buys a ", name))
	}
}
