package load

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

func TestCommonSlipsAreNamed(t *testing.T) {
	const (
		lib    = `import "` + modulePath + `/defs/lib"` + "\n"
		boards = `import "` + modulePath + `/defs/boards"` + "\n"
		quotes = "a key that starts with a digit needs quotes; write "
	)
	for _, c := range []struct{ text, want string }{
		{`cash: {2: 1200, 3: 800}`, `1:8: ` + quotes + `"2"`},
		{`name: "é", supply: 57: 4`, `1:20: ` + quotes + `"57"`},
		{`1999: {}`, `1:1: ` + quotes + `"1999"`},
		{`trains: {2H: {price: 1}}`, `1:10: ` + quotes + `"2H"`},
		{`trains: 3M: price: 1`, `1:9: ` + quotes + `"3M"`},
		{`trains: 2+2: price: 1`, `1:9: ` + quotes + `"2+2"`},
		{`a: {says: "at 2: go" b: 1}`, `1:22: missing ',' in struct literal`},
		{lib + `packs: [lib.brown_zon]`, "2:13: `lib` has no pack \"brown_zon\"; did you mean \"brown_zone\"?"},
		{lib + `packs: [lib.house_rule]`, "2:13: `lib` has no pack \"house_rule\"; did you mean \"house_rules\"?"},
		{lib + `packs: [lib.shikoku]`, "2:13: `lib` has no pack \"shikoku\"; did you mean `boards.shikoku`?"},
		{boards + `packs: [boards.shikokku]`, "2:16: `boards` has no pack \"shikokku\"; did you mean \"shikoku\"?"},
		{lib + `a: lib.catalogue.tils`, `2:18: a: undefined field: tils`},
	} {
		t.Run(c.text, func(t *testing.T) {
			folder := Folder{FS: fstest.MapFS{
				"mine.cue":      {Data: []byte(c.text + "\n")},
				"lib/house.cue": {Data: []byte("package lib\nhouse_rules: {}\n")},
			}}
			_, err := Evaluate(folder, "mine.cue", "#File")
			var found diag.List
			require.ErrorAs(t, err, &found)
			require.Len(t, found, 1)
			require.Equal(t, c.want, fmt.Sprintf("%d:%d: %s", found[0].Line, found[0].Column, found[0].Message))
		})
	}
}
