package check

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/docs"
)

func TestEveryCodeIsExplained(t *testing.T) {
	codes := []string{"file", "cue", "cel", "type", "runaway", "scenario", "playout", "rule-error", "endless", "invariant", "never-fired",
		"record-breaks", "record-differs", "record-version", "record-revenue", "record-dropped", "record-ending", "record-site"}
	for _, heading := range regexp.MustCompile("(?m)^### `(.+)`$").FindAllStringSubmatch(docs.Checks, -1) {
		codes = append(codes, heading[1])
	}
	for _, code := range codes {
		e := explain(code)
		assert.NotEqual(t, explain("none").short, e.short, code)
		assert.LessOrEqual(t, len(e.full), 1024, "code scanning takes no more")
	}
	hole := explain("hole")
	assert.Equal(t, "A missing place has hexes on five or six sides.", hole.short)
	assert.Contains(t, hole.help, "```cue\nremove: hexes")
	assert.NotContains(t, hole.help, "place-name")
}

func TestAFindingEndsWithItsWord(t *testing.T) {
	for column, want := range map[int]int{1: 5, 7: 12, 8: 9, 12: 13, 99: 100} {
		assert.Equal(t, want, Finding{Source: `café: "a b", x`, Column: column}.endColumn(), column)
	}
}

func TestEachTitleHasItsOwnPlayoutFiles(t *testing.T) {
	for title, want := range map[string]string{"18 Scan": "18_scan", "18_Scan": "18%5fscan", "1830+": "1830+", "../A": "%2e%2e%2fa"} {
		assert.Equal(t, want+"-seed-2.json", recordName(title, 2))
	}
}
