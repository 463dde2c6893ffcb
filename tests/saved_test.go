package tests

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/trestle18xx/trestle/internal/check"
)

func inUTF16(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
}

var waysToSave = map[string]func(string) string{
	"BOM":        func(text string) string { return "\ufeff" + text },
	"CRLF":       func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"UTF-16":     inUTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16 BE":  inUTF16(unicode.BigEndian, unicode.UseBOM),
	"decomposed": norm.NFD.String,
}

var cafe = strings.Replace(houseRules(`privates: "Río": {order: 0, name: "Río", value: 10, income: 5}`), "House", `"Café"`, 1)

const cafeGame = `{"title": "Café", "players": [{"id": 1, "name": "Zoë"}, {"id": 2, "name": "Bo"}, {"id": 3, "name": "Cy"}],
"actions": [{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "company": "Río", "price": 10}]}`

func TestFilesWorkHoweverTheyAreSaved(t *testing.T) {
	t.Parallel()
	replay := func(title, game string) outcome {
		return run(t, folderWith(t, "cafe.cue", title, "g.json", game), "trestle", "replay", "g.json", "--log", "--defs=.")
	}
	wrong := strings.Replace(cafe, "income: 5}", "incom: 5}", 1)
	validate := func(title string) outcome { return run(t, folderWith(t, "cafe.cue", title), "validate", "cafe.cue") }
	clean, mistake := replay(cafe, cafeGame), validate(wrong)
	require.Contains(t, clean.stdout, "Zoë", clean.stderr)
	require.Contains(t, mistake.stdout, "cafe.cue:3:54:")
	for name, save := range waysToSave {
		assert.Equal(t, clean, replay(save(cafe), cafeGame), name)
		assert.Equal(t, clean, replay(cafe, save(cafeGame)), name)
		assert.Equal(t, mistake, validate(save(wrong)), name)
	}
	assert.Equal(t, clean, replay(cafe, regexp.MustCompile(`: (\d+)`).ReplaceAllString(cafeGame, `: "$1"`)), "numbers as strings")
	assert.Equal(t, clean, replay(cafe, strings.Replace(cafeGame, "Café", "CAFÉ", 1)), "the title in capitals")
}

const webPage = "\n<!DOCTYPE html>\n<html><body>Sign in</body></html>"

func TestADamagedTitleNamesTheCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, want string }{
		{"", "empty"},
		{webPage, "web page"},
		{"// Caf\xe9\n" + houseRules(""), "save it as UTF-8"},
		{strings.TrimSuffix(houseRules(""), "}\n"), "cut short"},
		{houseRules("subtitle: “Mine”"), "curly quotes"},
		{valueRule("company(‘NYC’).cash"), "curly quotes"},
		{houseRules("hexes: z9: {}"), `in capitals, as "Z9"`},
		{houseRules(`amend: companies: PRR: home: "h12"`), `in capitals, as "H12"`},
		{valueRule("hex('h12') == city.hex ? 0 : base"), `did you mean "H12"`},
	} {
		found := findingsOf(t, check.Error, folderWith(t, "house.cue", c.text), "house.cue")
		if assert.Len(t, found, 1, c.want) {
			assert.Contains(t, found[0].Message, c.want)
		}
	}
}

func TestADamagedRecordNamesTheCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, want string }{
		{"", "empty"},
		{webPage, "web page"},
		{cafeGame[:100], "cut short"},
		{cafeGame[:strings.Index(cafeGame, "ë")+1], "cut short"},
		{strings.Replace(cafeGame, `"actions"`, "“actions”", 1), "line 2: JSON needs straight quotes"},
		{`{"error": "Game does not exist"}`, "not a game record"},
	} {
		o := run(t, folderWith(t, "g.json", c.text), "trestle", "replay", "g.json")
		assert.Equal(t, 2, o.status)
		assert.Contains(t, o.stderr, c.want)
	}
}
