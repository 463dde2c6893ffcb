package load

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

func TestCommonSlipsAreNamed(t *testing.T) {
	const (
		lib    = `import "` + modulePath + `/defs/lib"` + "\n"
		boards = `import "` + modulePath + `/defs/boards"` + "\n"
		quotes = "a key that starts with a digit needs quotes; write "
		digits = "a number is written with digits alone; for "
		remark = "a comment starts with //, and runs to the end of its line"
		quote  = "this quote has no partner; a string needs one at each end"
		brace  = "this { is not closed; by the indentation, its } belongs "
	)
	for _, c := range []struct{ text, want string }{
		{`cash: {2: 1200, 3: 800}`, `1:8: ` + quotes + `"2"`},
		{`name: "é", supply: 57: 4`, `1:20: ` + quotes + `"57"`},
		{`1999: {}`, `1:1: ` + quotes + `"1999"`},
		{`trains: {2H: {price: 1}}`, `1:10: ` + quotes + `"2H"`},
		{`trains: 3M: price: 1`, `1:9: ` + quotes + `"3M"`},
		{`trains: 2+2: price: 1`, `1:9: ` + quotes + `"2+2"`},
		{`a: {says: "at 2: go" b: 1}`, `1:22: missing ',' in struct literal`},
		{`price: $80`, `1:8: ` + digits + `$80, write 80`},
		{`name: "é", tokens: [0, £40]`, `1:24: ` + digits + `£40, write 40`},
		{`price: 80 €`, `1:8: ` + digits + `80 €, write 80`},
		{`value: 60%`, `1:8: ` + digits + `60%, write 60`},
		{`bank: $12,000`, `1:7: ` + digits + `$12,000, write 12000`},
		{`bank: 12'000`, `1:7: ` + digits + `12'000, write 12000`},
		{`cash: {"2": 1,200, "3": 800}`, `1:13: ` + digits + `1,200, write 1200`},
		{`a: {says: "It costs $1,200. # 3" b: 1}`, `1:34: missing ',' in struct literal`},
		{"# Don't sell (yet\na: 1", `1:1: ` + remark},
		{"a: {\n\t#Trains\n}", `2:2: ` + remark},
		{`bank: 9000 # more`, `1:12: ` + remark},
		{`/* more */`, `1:1: ` + remark},
		{`a: #Pack`, `1:4: a: reference "#Pack" not found`},
		{`a: {name: "Ashby, color: "red"}`, `1:11: ` + quote},
		{`a: {name: "Ashby", color: "red}`, `1:27: ` + quote},
		{"a: \"\"\"\n\tx\nb: \"\"\"\n\ty\n\t\"\"\"", `1:4: this """ is not closed; end the text with """ on its own line`},
		{"t: {\n\ta: {\n\t\tb: 1 // }\n\n\tc: {d: \"}\"}\n}", `2:5: ` + brace + `after line 3`},
		{"t: {\n\t\tuntidy: {\n\t}\n}\nu: {\n\ta: {b: 1\n}", `6:5: ` + brace + `on this line`},
		{"a: {b: 1 c: 2}\nd: {", `1:10: missing ',' in struct literal`},
		{`a: {when: "phase.name == "2""}`, `1:26: this quote ends the string; inside an expression, write single quotes (')`},
		{`values: cheap-tokens: {}`, `1:9: a key cannot have a hyphen; write cheap_tokens`},
		{`pay: from: bank`, `1:12: pay.from: reference "bank" not found; a word or an expression is written in double quotes`},
		{`packs: [lib.standard]`, `1:9: packs: reference "lib" not found; begin the file with ` + strings.TrimSpace(lib)},
		{lib + "packs: [lib.standard]\npacks: [lib.two_lays]", "3:1: `packs` is given twice; put them all in the list at mine.cue:2:1"},
		{lib + `packs: [lib.zone]`, "2:13: `lib` has no pack \"zone\"; did you mean \"brown_zone\"?"},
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

func TestEachLostCloserIsReportedWhereItOpened(t *testing.T) {
	text, err := BuiltIn.Text("1889.cue")
	require.NoError(t, err)
	var opened []int
	lost := 0
	for at, char := range strings.Join(codeLines(text), "\n") {
		if strings.ContainsRune(openers, char) {
			opened = append(opened, strings.Count(text[:at], "\n")+1)
		} else if strings.ContainsRune(closers, char) {
			_, err := Evaluate(Folder{FS: fstest.MapFS{"mine.cue": {Data: []byte(text[:at] + text[at+1:])}}}, "mine.cue", "#File")
			var found diag.List
			require.ErrorAs(t, err, &found)
			assert.Regexp(t, fmt.Sprintf(`^mine.cue:%d:\d+: error: this . is not closed.*\n.*\n.*$`, opened[len(opened)-1]), found.Error())
			opened, lost = opened[:len(opened)-1], lost+1
		}
	}
	assert.Greater(t, lost, 50)
}
