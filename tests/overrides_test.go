package tests

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWorkbenchPlaysNoBrokenFile(t *testing.T) {
	t.Parallel()
	b := browse(t)
	override := strings.Replace(houseRules("replace: setup: bank: 9000"), "House", `"1830"`, 1)
	broken := strings.Replace(override, "players:", "players", 1)

	b.visit("/titles/1830")
	b.await(`$("#part svg")`)
	write(t, b.defs, "mine.cue", broken)
	b.sees("#diagnostics", "cannot be played")
	b.await(`!$("#part svg") && $("#play").disabled`)

	write(t, b.defs, "mine.cue", override)
	b.await(`$("#part svg")`)
	write(t, b.defs, "mine.cue", broken)
	b.sees("#diagnostics", "last good version")

	b.visit("/playtest?title=1830")
	b.expectRefusal()
	b.click("#start")
	b.sees("#alert", "nothing was played")
	b.sees("#diagnostics", "mine.cue:2:")

	assert.Empty(t, evaluate[string](b, `location.hash`), "a playtest has begun")
}
