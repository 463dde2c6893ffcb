package lint_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/defs"
	"github.com/trestle18xx/trestle/interp"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

// marked checks example.cue, and expects every finding at the place that a ^ marks in one of the files.
func marked(t *testing.T, files fstest.MapFS, name string) string {
	t.Helper()
	before, after, _ := strings.Cut(string(files[name].Data), "^")
	files[name].Data = []byte(before + after)
	want := interp.Pos{File: name, Line: strings.Count(before, "\n") + 1, Column: len(before) - strings.LastIndex(before, "\n")}
	found := findings(t, files, "example.cue")
	for _, d := range found {
		assert.Equal(t, want, d.Pos, d.Message)
	}
	return shown(found)
}

func TestAVariantsMistakeIsReportedInTheVariant(t *testing.T) {
	const harmless = "replace: setup: bank: 11000\namend: trains: \"5\": count: 2\nremove: supply: [\"70\"]\n"
	for _, c := range []struct{ body, want string }{
		{`remove: trains: [^"4"]`,
			`^error: this affects trains.2 \(built-in/1830.cue\), trains.D .* and phases.4 .*: there is no train "4" \[`},
		{`remove: companies: ["CPR", ^"NYC"]`, `^error: this affects privates.MH .*: there is no company "NYC" \[unknown-name\]\n$`},
		{`remove: constants: [^"floating_percent"]`, `^error: this affects points.float_percent \(built-in/lib/.*"floating_percent"`},
		{`remove: setup: [^"cash"]`, "^error: setup needs `cash` .missing.\n$"},
		{`remove: hexes: [^"H6"]`, `^warning: this affects hexes.H4 \(built-in/boards/.*: the map has no H6.*\n$`},
		{`options: o: {says: "O.", remove: phases: [^"6"]}`, `^error: this affects trains.D .*no phase "6" \(with the option o\)`},
		{`variants: v: {says: "V.", players: [3], remove: hexes: [^"H12"]}`, `^error: this affects companies.PRR .*\(with 3 players\)`},
		{`amend: hexes: H12: {name: "Altoona Gap", ^track: "path=a:1,b:4"}`, `^error: this affects companies.PRR .*: H12 has no city`},
		{`companies: ^X: {order: 0, name: "X", home: "H12", tokens: [0, 40], shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]}`,
			`no slot left for PRR`},
	} {
		t.Run(c.body, func(t *testing.T) {
			t.Parallel()
			assert.Regexp(t, c.want, marked(t, variantOf1830(harmless+c.body), "example.cue"))
		})
	}
}

func TestAMistakeIsReportedInTheLayerThatMadeIt(t *testing.T) {
	whole, err := fs.ReadFile(defs.FS, "1830.cue")
	require.NoError(t, err)
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	edited := func(pairs ...string) *fstest.MapFile {
		return file(strings.NewReplacer(pairs...).Replace(string(whole)))
	}
	with := func(entries string) *fstest.MapFile { return edited("language:  1", "language: 1\n"+entries) }
	extending := func(name, base, rest string) *fstest.MapFile {
		return file(fmt.Sprintf("titles: %s: {\nlanguage: 1, extends: %q\n%s\n}\n", name, base, rest))
	}
	const players = "players: {min: 3, max: 4}\n"
	for _, c := range []struct {
		name, in, want string
		files          fstest.MapFS
	}{
		{"a title over a board", "example.cue", `^warning: this affects supply.54 \(built-in/boards/.*leads nowhere.*\n$`,
			fstest.MapFS{"example.cue": with(`remove: supply: [^"62"]`)}},
		{"a title's own option", "example.cue", `^error: this affects trains.3 \(example.cue\), .*\n.*option optional_6_train.*\n$`,
			fstest.MapFS{"example.cue": with(`options: o: {says: "O.", remove: trains: [^"6"]}`)}},
		{"a pack that needs another", "example.cue", `^error: this affects checks.sale_order \(built-in/lib/.*nothing to remove`,
			fstest.MapFS{"example.cue": edited("lib.standard, ", "^lib.sell_buy_sell, lib.standard, ",
				"auction, lib.sell_buy_sell", "auction")}},
		{"more players than the tables have", "example.cue", `^error: this affects setup.cash .* for 7 players`,
			fstest.MapFS{"example.cue": extending("Example", "1830", "^players: {min: 3, max: 7}")}},
		{"a variant of one's own title", "example.cue", `^error: this affects privates.MH \(base.cue\)`,
			fstest.MapFS{"base.cue": with(""), "example.cue": extending("Example", "1830", players+`remove: companies: [^"NYC"]`)}},
		{"a variant in between", "base.cue", `^error: this affects privates.MH \(built-in/1830.cue\)`,
			fstest.MapFS{"base.cue": extending("Base", "1830", players+`remove: companies: [^"NYC"]`),
				"example.cue": extending("Example", "Base", players+`remove: companies: ["CPR"]`)}},
		{"the title that is extended", "base.cue", `^error: there is no company "NYX"; did you mean "NYC"`,
			fstest.MapFS{"base.cue": edited(`["NYC"]`, `["^NYX"]`),
				"example.cue": extending("Example", "1830", players+`remove: companies: ["CPR"]`)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			assert.Regexp(t, c.want, marked(t, c.files, c.in))
		})
	}
}

func TestCompilingPlacesAMistakeAsCheckingDoes(t *testing.T) {
	titles, err := interp.Library{}.File(interp.Folder{FS: variantOf1830(`remove: companies: ["NYC"]`)}, "example.cue")
	require.NoError(t, err)
	_, err = titles[0].Title(interp.Setup{Players: 3})
	require.Error(t, err)
	assert.Equal(t, titles[0].Check(), err)
}

func variantOf(name string, players int, body string) fstest.MapFS {
	return fstest.MapFS{"example.cue": {Data: fmt.Appendf(nil,
		"titles: Example: {\nlanguage: 1, extends: %q, players: {min: %[2]d, max: %[2]d}\n%s\n}\n", name, players, body)}}
}

// TestNoFindingLiesInABuiltInFile removes or spoils random entries, one at a time, in a variant of each shipped title.
func TestNoFindingLiesInABuiltInFile(t *testing.T) {
	edits := [][2]string{
		{"hexes", `amend: %s: %q: color: "gray"`}, {"trains", `amend: %s: %q: order: 0`}, {"phases", `amend: %s: %q: tiles: ["yellow"]`},
		{"companies", `amend: %s: %q: kind: "other"`}, {"hexes", `options: o: {says: "O.", replace: %s: %q: {color: "red"}}`},
	}
	for _, table := range strings.Fields("setup trains phases privates companies hexes supply constants variables rounds steps moves " +
		"points triggers helpers") {
		edits = append(edits, [2]string{table, "remove: %s: [%q]"})
	}
	var all, atTheEdit atomic.Int64
	t.Cleanup(func() {
		t.Logf("%d of %d findings are at the edit", atTheEdit.Load(), all.Load())
		assert.Greater(t, 10*atTheEdit.Load(), 9*all.Load())
	})
	for i, name := range (interp.Library{}).Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			base, err := load.Library{load.BuiltIn}.Find(name)
			require.NoError(t, err)
			random, entries := rand.New(rand.NewPCG(*seed, uint64(i))), base.Merge(base.MaxPlayers, nil, &diag.Report{}).All
			for n := i % 4; n < len(edits); n += 4 { // each title takes a quarter, to save time
				form := edits[n]
				table := slices.DeleteFunc(slices.Clone(entries), func(e def.Written) bool { return e.Table != form[0] })
				edit := fmt.Sprintf(form[1], form[0], table[random.IntN(len(table))].Key)
				for _, d := range findings(t, variantOf(name, base.MaxPlayers, edit), "example.cue") {
					assert.Equal(t, "example.cue", d.File, "%s: %v", edit, d)
					all.Add(1)
					if d.Line == 3 {
						atTheEdit.Add(1)
					} else {
						t.Logf("not at %s: %s", edit, d.Message)
					}
				}
			}
		})
	}
}

func TestATransposedMapGetsOneMessage(t *testing.T) {
	for _, name := range []string{"18Scan", "1824", "1830", "1858", "1858 India", "1889", "1846", "1867", "1817NA", "1822NRS"} {
		base, err := load.Library{load.BuiltIn}.Find(name)
		require.NoError(t, err)
		layout := base.Merge(base.MaxPlayers, nil, &diag.Report{}).Setup.Layout
		letters := map[string]string{"flat": "columns", "pointy": "rows"}[layout]
		other := map[string]string{"flat": "pointy", "pointy": "flat", "rows": "columns", "columns": "rows"}
		write := func(field, word string) string { return fmt.Sprintf("`%s: %q`", field, word) }
		turned := fmt.Sprintf("replace: setup: layout: ^%q\n", other[layout])
		for body, want := range map[string]string{
			turned: write("layout", layout),
			fmt.Sprintf("setup: letters: ^%q", other[letters]):         write("letters", letters),
			turned + fmt.Sprintf("setup: letters: %q", letters):        write("layout", layout),
			turned + fmt.Sprintf("setup: letters: %q", other[letters]): write("layout", layout) + " and " + write("letters", letters),
		} {
			t.Run(name+" "+body, func(t *testing.T) {
				t.Parallel()
				assert.Regexp(t, "^error: the map is transposed: .*write "+want+` \(waive as "layout"\) \[transposed\]\n$`,
					marked(t, variantOf(name, base.MaxPlayers, body), "example.cue"))
			})
		}
	}
}

func TestATransposedMapStillShowsItsOtherMistakes(t *testing.T) {
	assert.Regexp(t, `^error: the map is transposed.*\nwarning: .*the map has no H6.*\n$`,
		shown(findings(t, variantOf1830("setup: letters: \"columns\"\nremove: hexes: [\"H6\"]"), "example.cue")))
}
