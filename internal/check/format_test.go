package check

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

var hostile = Report{Findings: []Finding{{
	File: "my games/a,b:c.cue", Line: 2, Column: 3, Severity: Info, Code: "x", Message: "100%\r\n::error::\x1b[2J", Source: "line",
}}}

func written(t *testing.T, r Report, format string) string {
	var out strings.Builder
	require.NoError(t, r.Write(&out, format, false))
	return out.String()
}

func TestUsersTextStaysText(t *testing.T) {
	assert.Equal(t, "::notice file=my games/a%2Cb%3Ac.cue,line=2,col=3,title=x::100%25\ufffd ::error::\ufffd[2J\n",
		written(t, hostile, "github"))
	assert.Equal(t, "my games/a,b:c.cue:2:3: info: 100%\ufffd ::error::\ufffd[2J [x]\n", written(t, hostile, "text"))
}

func TestJSONIsAlwaysAnArray(t *testing.T) {
	assert.JSONEq(t, `[]`, written(t, Report{Passed: []string{"a"}}, "json"))
	assert.JSONEq(t, `[{"file": "my games/a,b:c.cue", "line": 2, "column": 3, "severity": "info", "code": "x",
		"message": "100%\r\n::error::\u001b[2J", "source": "line"}]`, written(t, hostile, "json"))
}

func TestSARIF(t *testing.T) {
	var log struct {
		Version string
		Runs    []struct{ Results json.RawMessage }
	}
	require.NoError(t, json.Unmarshal([]byte(written(t, hostile, "sarif")), &log))
	assert.Equal(t, "2.1.0", log.Version)
	assert.JSONEq(t, `[{"ruleId": "x", "level": "note", "message": {"text": "100%\ufffd ::error::\ufffd[2J"},
		"locations": [{"physicalLocation":
		{"artifactLocation": {"uri": "my%20games/a,b:c.cue"},
		"region": {"startLine": 2, "startColumn": 3, "endLine": 2, "endColumn": 5}}}]}]`, string(log.Runs[0].Results))
}

func TestALongLineIsCutAroundItsCaret(t *testing.T) {
	line, indent := excerpt(strings.Repeat("a", 5000)+"X"+strings.Repeat("b", 5000), 5001)
	assert.Less(t, len(line), 500)
	assert.Equal(t, len(indent), strings.Index(line, "X"))
}

func TestSpreadHasEverySetupOnce(t *testing.T) {
	for n := 1; n < 40; n++ {
		setups := make([]interp.Setup, n)
		for i := range setups {
			setups[i].Players = i
		}
		assert.ElementsMatch(t, setups, spread(setups))
	}
}
