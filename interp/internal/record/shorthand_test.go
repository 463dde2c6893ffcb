package record

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestShorthandKeepsAnyWords(t *testing.T) {
	for _, words := range []ID{"plain", "two words", "it's", "'quoted' words", "'", "''", "a=b c", "one\nline more"} {
		a := Action{Entity: "A", Type: "choose", Description: words, Target: "after"}
		read, err := ParseShorthand(a.String())
		require.NoError(t, err, a.String())
		assert.Equal(t, a, read)
	}
}
