package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/check"
	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

const importList = "import \"list\"\n"

const billionNumbers = importList + "_n: [for i in list.Range(0, 1000000000, 1) {i}]\n"

var billion = billionNumbers + houseRules("")

// hog reaches the cap on memory at once.
var hog = "import \"strings\"\n" + houseRules(`subtitle: strings.Repeat(strings.Repeat("x", 1000000), 1000)`)

func valueRule(cel string) string {
	return houseRules(`values: v: {says: "V.", point: "token_cost", value: "` + cel + `"}`)
}

func triggerRule(amount string) string {
	return houseRules(`triggers: t: {says: "T.", on: "private_bought", do: [{pay: {from: "bank", to: "buyer", amount: "` + amount + `"}}]}`)
}

func TestATitlePastALimitIsRefused(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ text, want string }{
		"a billion numbers": {billion, "ran past the limit of"},
		"one huge string":   {hog, "450 MB of memory"},
		"file size":         {houseRules("") + strings.Repeat("\n", 8<<20), "limit of 8 MB"},
		"nested values": {houseRules(`constants: c: {says: "C.", type: "int", value: ` + strings.Repeat("[", 70) +
			strings.Repeat("]", 70) + "}"), "limit of 64"},
		"nested brackets": {"_x: " + strings.Repeat("(", 100_000), "nesting depth of 10000"},
		"hexes": {importList + houseRules(`hexes: {for row in ["M", "O", "Q", "S", "U"] for i in list.Range(0, 400, `+
			`1) {"\(row)\(2*i+1)": {}}}`), "hexes; the limit is 2000"},
		"expression length": {valueRule("1" + strings.Repeat(" + 1", 3000)), "12001 bytes; the limit is 10000"},
		"expression depth":  {valueRule(strings.Repeat("(", 200) + "1" + strings.Repeat(")", 200)), "100"},
		"expression cost":   {triggerRule("range(9999).sum(i, range(9999).sum(j, i * j % 2))"), "limit of work"},
		"range":             {triggerRule("size(range(1000000))"), "limit of 10000"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found := findingsOf(t, check.Error, folderWith(t, "house.cue", c.text), "house.cue")
			require.Len(t, found, 1)
			assert.Equal(t, "house.cue", found[0].File)
			assert.Contains(t, found[0].Message, c.want)
		})
	}
}

func TestEveryCommandSurvivesARunaway(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", hog)
	for _, args := range []string{"selfplay house.cue", "selfplay House --defs=."} {
		o := run(t, dir, "trestle", strings.Fields(args)...)
		assert.Equal(t, 1, o.status)
		assert.Regexp(t, `^house.cue:1:1: error: .* 450 MB of memory \[runaway\]\n$`, o.stderr)
	}
}

func TestEachRunawayIsBlamedAndTheRestAreChecked(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "a.cue", billionNumbers, "b.cue", billionNumbers, "house.cue", houseRules(""),
		"house_a.scenarios.cue", billionNumbers+cashScenario("House", "800"), "house_b.scenarios.cue", cashScenario("House", "1"))
	report, err := check.Run(t.Context(), check.Options{Paths: []string{dir}, Caps: isolate.Caps{Memory: 100 << 20, Time: time.Minute}})
	require.NoError(t, err)
	var found []string
	for _, f := range report.Findings {
		if f.Severity == check.Error {
			found = append(found, filepath.Base(f.File)+" "+f.Code)
		}
	}
	assert.Equal(t, []string{"a.cue runaway", "b.cue runaway", "house_b.scenarios.cue scenario", "house_a.scenarios.cue runaway"}, found)
}

func TestATitleReadsNothingElse(t *testing.T) {
	t.Parallel()
	const secret = "hunter2"
	for want, head := range map[string]string{
		"the package tool/file": "import \"tool/file\"\n_r: file.Read & {filename: \"secret.txt\"}\n_s: _r.contents\n",
		"the package tool/os":   "import \"tool/os\"\n_s: (os.Getenv & {HOME: string}).HOME\n",
		"@extern":               "@extern(embed)\n_s: string @embed(file=secret.txt,type=text)\n",
		"@embed":                "_s: string @embed(file=secret.txt,type=text)\n",
		"@tag":                  "_s: string @tag(u,var=username)\n",
		"relative import":       "import \"../other\"\n_s: other.s\n",
		"cannot find package":   "import \"mine.test/other\"\n_s: other.s\n",
	} {
		dir := folderWith(t, "house.cue", head+houseRules("subtitle: _s"), "secret.txt", secret, "other/o.cue",
			"package other\ns: \""+secret+"\"",
			"cue.mod/module.cue", "module: \"mine.test\"\nlanguage: version: \"v0.17.0\"\n")
		found := findingsOf(t, check.Error, dir, "house.cue")
		require.Len(t, found, 1, want)
		assert.Equal(t, "house.cue", found[0].File)
		assert.Contains(t, found[0].Message, want)
	}
	for link, target := range map[string]string{"lib": "../private", "boards/b.cue": "../../private/s.cue", "house.cue": "../secret.txt"} {
		dir := folderWith(t, "defs/boards/.keep", "", "private/s.cue", secret+" {", "secret.txt", secret+" {")
		if os.Symlink(target, filepath.Join(dir, "defs", link)) != nil {
			unavailable(t, "symbolic links")
		}
		if link != "house.cue" {
			write(t, dir, "defs/house.cue", importLib+houseRules("packs: [lib.mine]"))
		}
		for _, o := range []outcome{run(t, dir, "validate"), run(t, dir, "trestle", "selfplay", "defs/house.cue")} {
			assert.Equal(t, 2, o.status)
			assert.Contains(t, o.stderr, "a link leads out of the title's folder")
			assert.NotContains(t, o.stdout+o.stderr, secret)
		}
	}
}

func recordOf(actions string) string {
	return `{"title": "1830", "players": [{"id": 1}, {"id": 2}], "actions": [` + actions + `]}`
}

func TestARecordPastALimitIsRefused(t *testing.T) {
	t.Parallel()
	list := func(item string, n int) string { return strings.Repeat(item+",", n-1) + item }
	automatic := func(n int) string { return `{"type": "pass", "auto_actions": [` + list("{}", n) + `]}` }
	for want, actions := range map[string]string{
		"limit of 64 MB":           strings.Repeat(" ", 64<<20),
		"limit of 200000 entries":  list("{}", 200_001),
		"limit of 3000000 values":  list("["+list("0", 100_001)+"]", 30),
		"limit of 256 KB":          automatic(100_000),
		"more than 5000 routes":    automatic(50_000),
		"over the limit of 200000": list(automatic(4000), 51),
		"nested more than 100":     strings.Repeat("[", 100_000),
	} {
		o := run(t, folderWith(t, "g.json", recordOf(actions)), "trestle", "replay", "g.json")
		assert.Equal(t, 2, o.status)
		assert.Contains(t, o.stderr, want)
	}
}

// BenchmarkTitleSize loads and compiles a title of a real one's size, and of ten times that.
func BenchmarkTitleSize(b *testing.B) {
	for _, times := range []int{1, 10} {
		var rules strings.Builder
		for i := range 150 * times {
			fmt.Fprintf(&rules, "hexes: %c%d: {track: \"city=revenue:20\"}\n", 'M'+i%10, 2*(i/10)+1+i%2)
		}
		for i := range 100 * times {
			fmt.Fprintf(&rules, "values: v%d: {says: \"V.\", point: \"token_cost\", when: \"company.cash > %[1]d\", "+
				"value: \"base + company.trains.count(t, t.owner.cash > %[1]d)\"}\n", i)
		}
		b.Run(fmt.Sprintf("x%d", times), func(b *testing.B) {
			b.ReportAllocs()
			for round := 0; b.Loop(); round++ {
				// Compiled expressions are kept by their text, so each round has its own.
				text := houseRules(strings.ReplaceAll(rules.String(), "cash >", fmt.Sprintf("cash + %d + %d >", times, round)))
				place := isolate.Place{Unsaved: map[string][]byte{"house.cue": []byte(text)}}
				found, err := interp.Library{}.File(place.Folder(), "house.cue")
				require.NoError(b, err)
				_, err = found[0].Title(interp.Setup{Players: 3})
				require.NoError(b, err)
			}
		})
	}
}

// BenchmarkRecordSize reads and replays a record of a real one's length, and of ten times that.
func BenchmarkRecordSize(b *testing.B) {
	title, err := variantOf(b, "1830", `replace: setup: bank: 100000000`).Title(interp.Setup{Players: 3})
	require.NoError(b, err)
	for _, times := range []int{1, 10} {
		var g *interp.Game
		for seed := int64(1); seed <= 20 && (g == nil || g.Over()); seed++ { // some games end early, in bankruptcy
			g, err = title.NewGame(seed)
			require.NoError(b, err)
			require.NoError(b, interp.NewBot(seed, 0).Play(g, 700*times))
		}
		r, err := g.Record()
		require.NoError(b, err)
		require.GreaterOrEqual(b, len(r.Actions), 700*times)
		var text strings.Builder
		require.NoError(b, r.Write(&text))
		b.Run(fmt.Sprintf("x%d", times), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				r, err := interp.ReadRecord(strings.NewReader(text.String()))
				require.NoError(b, err)
				_, err = title.Definition().Replay(r)
				require.NoError(b, err)
			}
		})
	}
}
