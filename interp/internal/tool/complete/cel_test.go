package complete

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHintsKnowEveryFormOfLoop(t *testing.T) {
	for text, want := range map[string]string{
		"players.ex":                       "exists_one(x, bool): bool",
		"players.ma":                       "map(x, bool, U): list(U)",
		"players.exists_one(seat, se":      "seat: Entity",
		"players.map(seat, some(seat), se": "seat: Entity",
	} {
		var v environment
		v.declare()
		var details []string
		for _, hint := range v.hints(text, len(text)).Choices {
			details = append(details, hint.Detail)
		}
		assert.Contains(t, details, want, text)
	}
}
