package cli

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/interp"
)

func TestAnErrorKeepsOnlyItsOwnLines(t *testing.T) {
	name := errors.New("A\n\x1bB")
	list := interp.Diagnostics{{Pos: interp.Pos{File: "a\n.cue", Line: 1, Column: 2}, Code: "c", Message: name.Error(), Source: "\t\u202e"}}
	for want, err := range map[string]error{
		"x y: A \ufffdB z":          fmt.Errorf("%s: %w%s", "x\ny", name, "\nz"),
		"A \ufffdB\nA \ufffdB":      errors.Join(name, name),
		"in: A \ufffdB\nTry again.": fmt.Errorf("in: %w", advised{name, "Try again."}),
		"in: a .cue:1:2: error: A \ufffdB [c]\n    1 | \t\ufffd\n      | \t^": fmt.Errorf("in: %w", finding{list}),
	} {
		assert.Equal(t, want, plainError(err))
	}
}
