package load

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Each check is named after the line at which it must be placed.
func TestAnEntryIsPlacedWhereItIsWritten(t *testing.T) {
	const rest = `says: "S.", require: "true"`
	for name, lines := range map[string][]string{
		"after a pattern":  {`checks: [string]: moves: ["par"]`, `checks: {`, `at3: {`, rest + `}`, `at5: {` + rest + `}}`},
		"before a pattern": {`checks: at1: {` + rest + `}`, `checks: at2: {`, rest + `}`, `checks: [string]: moves: ["par"]`},
		"between patterns": {`checks: [=~"^at"]: order: 1`, `checks: at2: {` + rest + `}`, `checks: [N=string]: {moves: ["par"]}`},
		"with a template":  {`_t: {moves: ["par"]}`, `checks: at2: _t & {`, rest + `}`, `checks: at4: {` + rest + `} & _t`},
		"with a default":   {`checks: [string]: {moves: *["par"] | [...string]}`, `checks: at2: {` + rest + `, moves: ["pass"]}`},
		"in two parts":     {`checks: at1: {` + rest + `}`, `checks: at1: moves: ["par"]`},
		"in a comprehension": {`checks: {for n in [2] {`, `"at\(n)": {`, rest + `}}}`,
			`for n in [5] {`, `checks: ("at\(n)"): {` + rest + `}}`, `checks: [string]: moves: ["par"]`},
		"from a table": {`_all: {`, `at2: {` + rest + `}`, `at3: {` + rest + `}}`,
			`for name, c in _all {checks: (name): c & {moves: ["par"]}}`},
		"amended": {`amend: checks: {`, `at2: says: "A."`, `at3: {`, `says: "B."}}`, `amend: checks: [string]: order: 1`},
	} {
		t.Run(name, func(t *testing.T) {
			text := `titles: T: {language: 1, players: {min: 2, max: 2}, ` + strings.Join(lines, "\n") + "\n}"
			file, err := Evaluate(Folder{FS: fstest.MapFS{"t.cue": {Data: []byte(text)}}}, "t.cue", "#File")
			require.NoError(t, err)
			layer := file.Root.Get("titles").Get("T")
			if amend := layer.Get("amend"); amend != nil {
				layer = amend
			}
			require.NotEmpty(t, layer.Get("checks").Entries())
			for _, check := range layer.Get("checks").Entries() {
				assert.Equal(t, check.Key, fmt.Sprint("at", check.Pos.Line))
			}
		})
	}
}

func TestNoTwoBuiltInChecksShareAPosition(t *testing.T) {
	for _, name := range []string{"1830", "1858"} {
		d, err := Library{BuiltIn}.Find(name)
		require.NoError(t, err)
		seen := map[diag.Pos]def.Check{}
		for _, check := range d.Merge(3, nil, &diag.Report{}).Checks {
			assert.Empty(t, seen[check.Pos].Key, "%s is at %s too", check.Key, check.Pos)
			seen[check.Pos] = check
		}
	}
}
