package interp_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/interp"
)

// hintsAt gives the hints at the ‸ in a text, each as its name, its detail and its meaning.
func hintsAt(name, text string) (hints map[string]string) {
	files := fstest.MapFS{
		"house.cue":    {Data: []byte("import \"github.com/trestle18xx/trestle/defs/lib\"\n" + fmt.Sprintf(house, "packs: [lib.mine]"))},
		"lib/mine.cue": {},
	}
	if !strings.HasPrefix(name, "lib/") {
		delete(files, "lib/mine.cue")
	}
	before, after, _ := strings.Cut(text, "‸")
	h := interp.Library{}.Hints(interp.Folder{FS: files}, name, before+after, len(before))
	hints = map[string]string{}
	for _, c := range h.Choices {
		hints[c.Name] += c.Detail + " " + c.Doc
	}
	return hints
}

const house = "titles: House: {\n\tlanguage: 1, extends: \"1830\", players: {min: 3, max: 3}\n\t%s\n}\n"

func TestHints(t *testing.T) {
	title := func(body string) string { return fmt.Sprintf(house, body) }
	value := func(cel string) string {
		return title(`values: v: {says: "V.", point: "token_cost", value: ` + cel + `}`)
	}
	for _, c := range []struct {
		name, file, text   string
		has, saying, lacks string
	}{
		{"a title's fields", "", title("sub‸"), "subtitle", "second line on the box", "says"},
		{"a rule's fields", "", title("checks: c: {\nsays: \"} {\" // }\n‸"), "require", "What must hold", "subtitle"},
		{"an effect's arguments", "", title(`triggers: t: do: [{close: "x"}, {pay: {‸}}]`), "amount", "How much", "pay"},
		{"an amendment", "", title(`amend: trains: "6": {‸}`), "rusts_on", "", "trains"},
		{"an option's layer", "", title(`options: o: replace: setup: ba‸nk: 1`), "bank", "", "hexes"},
		{"an enumeration", "", title(`steps: s: kind: "‸"`), "interrupt", "", "kind"},
		{"a rule's name", "", title(`checks: c: {says: "C.", moves: ["buy_‸"], require: true}`),
			"buy_rivals_private", "another player's private", "token_cost"},
		{"a point's name", "", title(`values: v: {says: "V.", point: "‸", value: 1}`),
			"token_cost", "price on the charter", "buy_shares"},
		{"an event's name", "", title(`triggers: t: {says: "T.", on: "‸", do: []}`), "private_bought", "changed hands", "buy_private"},
		{"names in scope", "", value(`"ba‸"`), "base", "base: int", "actor"},
		{"a pack's point", "", value(`"float_per‸cent(company)"`), "float_percent", "fixed percentage", "president"},
		{"fields by type", "", value(`"city.hex.‸"`), "color", "Hex.color: string", "cash"},
		{"a title's own field", "", value(`"company.‸"`), "comes_with", "list(Certificate)", "rotation"},
		{"a loop's item", "", value(`"1 + companies.filter(c, c.trains.exists(t, t.‸"`), "owner", "Train.", "cash"},
		{"a closed loop's item", "", value(`"companies.count(c, true) + ‸"`), "company", "", "c"},
		{"the loops of a list", "", value("\"\"\"\n\tcompanies\n\t\t.filter(c, true)\n\t\t.‸\n\t\"\"\""),
			"sort_by", "rising order", "cash"},
		{"moves", "", value(`"can.‸"`), "buy_shares", "can.buy_shares(", "cash"},
		{"an id in a lookup", "", value(`"company('N‸').cash"`), "NYC", "company NYC", "E19"},
		{"an id in a comparison", "", value(`"city.hex.id in ['A9', '‸"`), "E19", "hex E19", "NYC"},
		{"an unfinished line", "", title(`values: v: {says: "V.", point: "token_cost", value: "city.‸`), "hex", "Stop.hex", "cash"},
		{"in an option", "", title(`options: o: {says: "O.", checks: c: {says: "C.", moves: ["buy_rivals_private"], require: "‸"}}`),
			"private", "private: Entity", "base"},
		{"a variable to set", "", title(`triggers: t: {says: "T.", on: "private_bought", do: [{set: "private.‸"}]}`),
			"ever_sold", "bought before", "rotation"},
		{"a title that does not load", "", value(`"bank.‸"`) + "}}", "cash", "Entity.cash", "comes_with"},
		{"a scenario's fields", "x.scenarios.cue", `scenarios: s: script: [{‸}]`, "refuse", "must be refused", "title"},
		{"a scenario's players", "x.scenarios.cue", `scenarios: s: {title: "1830", players: 3, script: [{expect: {"‸": 1}}]}`,
			"C", "C: Entity", "D"},
		{"a pack", "lib/mine.cue",
			"package lib\nmine: {pack: \"mine\", says: \"M.\", " +
				"helpers: h: {says: \"H.\", takes: \"n: int\", gives: \"int\", value: \"‸\"}}",
			"n", "n: int", "base"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			hints := hintsAt(cmp.Or(c.file, "house.cue"), c.text)
			if assert.Contains(t, hints, c.has) {
				assert.Contains(t, hints[c.has], c.saying)
			}
			assert.NotContains(t, hints, c.lacks)
		})
	}
}

func TestNoHintsInProse(t *testing.T) {
	for _, body := range []string{`// sub‸`, `subtitle: "ba‸"`, `checks: c: says: "company.‸"`} {
		hints := hintsAt("house.cue", fmt.Sprintf(house, body))
		assert.Empty(t, hints, body)
	}
}
