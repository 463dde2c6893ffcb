package plain

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLine(t *testing.T) {
	const family = "Zoë 池田 שלום 👨\u200d🔬"
	for text, want := range map[string]string{
		"a\nb\tc":                   "a b c",
		"\x1b[2J\r\a\x7f":           "\ufffd[2J\ufffd\ufffd\ufffd",
		"\u009b2J\u0085":            "\ufffd2J\ufffd",
		"\x9b2J":                    "\ufffd2J",
		"a\u202eb\u2066c\u2028\x00": "a\ufffdb\ufffdc\ufffd\ufffd",
		family:                      family,
	} {
		assert.Equal(t, want, Line(text))
	}
}

func TestOnlyTheFormatEndsALine(t *testing.T) {
	var out strings.Builder
	Fprintf(&out, "%-4s|%*d|%v|%q|%.1f|%v\n", "a\n", 3, 7, errors.New("b\nc"), "d\n", 0.25, []string{"\x1b"})
	assert.Equal(t, "a   |  7|b c|\"d\\n\"|0.2|[\ufffd]\n", out.String())
}

func TestJSONKeepsItsValues(t *testing.T) {
	const name = "é\x1b\x7f\u009b\u202e"
	var out strings.Builder
	require.NoError(t, json.NewEncoder(JSON(&out)).Encode(name))
	assert.Equal(t, `"é\u001b\u007f\u009b\u202e"`+"\n", out.String())
}
