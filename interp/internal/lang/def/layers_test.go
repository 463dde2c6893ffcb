package def_test

import (
	"encoding/json"
	"strconv"
	"testing"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// parse reads plain CUE data, with no schema and no unification.
func parse(t *testing.T, name, text string) *def.Node {
	t.Helper()
	file, err := parser.ParseFile(name, text)
	require.NoError(t, err)
	return nodeOf(&ast.StructLit{Elts: file.Decls})
}

func posOf(n ast.Node) diag.Pos {
	p := n.Pos().Position()
	return diag.Pos{File: p.Filename, Line: p.Line, Column: p.Column}
}

func nodeOf(e ast.Expr) *def.Node {
	n := &def.Node{Pos: posOf(e)}
	switch e := e.(type) {
	case *ast.StructLit:
		n.Kind = def.Struct
		for _, decl := range e.Elts {
			field := decl.(*ast.Field)
			key, _, _ := ast.LabelName(field.Label)
			n.Fields = append(n.Fields, def.Field{Key: key, Pos: posOf(field), Value: nodeOf(field.Value)})
		}
	case *ast.ListLit:
		n.Kind = def.List
		for _, item := range e.Elts {
			n.Items = append(n.Items, nodeOf(item))
		}
	case *ast.BasicLit:
		n.Kind, n.Text = def.Bool, e.Value
		switch e.Kind {
		case token.INT:
			n.Kind = def.Int
		case token.STRING:
			n.Kind = def.String
			n.Text, _ = literal.Unquote(e.Value)
		}
	}
	return n
}

// layered makes a title whose layers, and their files, are called L1, L2 and so on.
func layered(t *testing.T, layers ...string) *def.Definition {
	t.Helper()
	d := &def.Definition{Language: 1, Name: "T", MinPlayers: 2, MaxPlayers: 4}
	for i, text := range layers {
		name := "L" + strconv.Itoa(i+1)
		d.Layers = append(d.Layers, def.Layer{Name: name, Body: parse(t, name, text)})
	}
	return d
}

func TestMerge(t *testing.T) {
	const (
		ab      = `checks: {a: {min: 1}, b: {min: 2}}`
		choices = `
			options: {y: {checks: y: {}}, x: {checks: x: {}}, z: {order: 1, checks: z: {}}, w: {order: 2, checks: w: {}}}
			variants: {a: {needs: ["x", "y"], checks: both: {}}, b: {players: [3], checks: three: {}}}`
		quirk = `checks: a: {min: 1}, quirks: q: {amend: checks: a: min: 2, checks: q: {}, constants: c: {}}`
	)
	for _, c := range []struct {
		name    string
		layers  []string
		players int
		options []string
		want    []string // each entry's key, value and last layer, in order
	}{
		{name: "by layer, then by key", layers: []string{`checks: {z: {}, y: {}}`, `checks: a: {}`},
			want: []string{"y {} L1", "z {} L1", "a {} L2"}},
		{name: "order comes before layer", layers: []string{`checks: a: {order: 1}`, `checks: b: {}`},
			want: []string{"b {} L2", "a {order: 1} L1"}},
		{name: "clear empties one table, before adding", layers: []string{ab + `, moves: m: {}`, `checks: a: {}, clear: ["checks"]`},
			want: []string{"m {} L1", "a {} L2"}},
		{name: "remove", layers: []string{ab, `remove: checks: ["a"]`}, want: []string{"b {min: 2} L1"}},
		{name: "an entry that is added again goes last", layers: []string{ab, `checks: a: {}, remove: checks: ["a"]`},
			want: []string{"b {min: 2} L1", "a {} L2"}},
		{name: "replace keeps the place", layers: []string{ab, `replace: checks: a: {max: 3}`},
			want: []string{"a {max: 3} L2", "b {min: 2} L1"}},
		{name: "amend keeps the other fields", layers: []string{ab, `amend: checks: {a: max: 3, b: min: 4}`},
			want: []string{"a {max: 3, min: 1} L2", "b {min: 4} L2"}},
		{name: "amend follows replace", layers: []string{`checks: a: {min: 1}`, `amend: checks: a: step: 5, replace: checks: a: max: 3`},
			want: []string{"a {max: 3, step: 5} L2"}},
		{name: "only data is amended key by key",
			layers: []string{`trains: t: {data: {a: 1, b: 2}, trade_in: {a: 1}}`, `amend: trains: t: {data: b: 3, trade_in: b: 2}`},
			want:   []string{"t {data: {a: 1, b: 3}, trade_in: {b: 2}} L2"}},
		{name: "nothing chosen", layers: []string{choices}, players: 2},
		{name: "options go by order, then by key", layers: []string{choices}, players: 2, options: []string{"w", "z", "y"},
			want: []string{"y {} option y", "z {} option z", "w {} option w"}},
		{name: "variants come first, unless they need options", layers: []string{choices}, players: 3, options: []string{"y", "x"},
			want: []string{"three {} variant b", "x {} option x", "y {} option y", "both {} variant a"}},
		{name: "a quirk that is off still declares", layers: []string{quirk}, want: []string{"c {} L1", "a {min: 1} L1"}},
		{name: "a quirk that is on", layers: []string{quirk}, options: []string{def.SiteRules},
			want: []string{"c {} quirk q", "a {min: 2} quirk q", "q {} quirk q"}},
		{name: "a later layer overrides a quirk", layers: []string{quirk, `amend: checks: a: min: 3, remove: checks: ["q"]`},
			options: []string{def.SiteRules}, want: []string{"c {} quirk q", "a {min: 3} L2"}},
		{name: "the entry of a quirk that is off can be removed", layers: []string{quirk, `remove: checks: ["q"]`},
			want: []string{"c {} L1", "a {min: 1} L1"}},
		{name: "an entry that a quirk removed can be amended",
			layers:  []string{`checks: a: {}, quirks: q: remove: checks: ["a"]`, `amend: checks: a: min: 1`},
			options: []string{def.SiteRules}},
		{name: "of takes the place of site_rules",
			layers:  []string{`options: x: {}, quirks: {p: {of: ["first_release", "x"], checks: p: {}}, q: checks: q: {}}`},
			options: []string{"x"}, want: []string{"p {} quirk p"}},
		{name: "quirks go by order, then by key",
			layers:  []string{`quirks: {a: {order: 1, checks: a: {}}, c: checks: c: {}, b: checks: b: {}}`},
			options: []string{def.SiteRules}, want: []string{"b {} quirk b", "c {} quirk c", "a {} quirk a"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d, report := layered(t, c.layers...), &diag.Report{}
			var got []string
			for _, e := range d.Merge(c.players, c.options, report).All {
				got = append(got, e.Key+" "+e.Value.String()+" "+e.Layer)
			}
			require.NoError(t, report.Err())
			assert.Equal(t, c.want, got)
			assert.Equal(t, layered(t, c.layers...), d, "merging leaves the layers as they were")
		})
	}
}

func TestMergeErrors(t *testing.T) {
	for _, c := range []struct{ layer, at, code, message string }{
		{`checks: limit: {}`, "L2:1:9", "duplicate", `checks already has "limit", from L1 (L1:1:9)`},
		{`remove: checks: ["limt"]`, "L2:1:18", "unknown-name", `nothing to remove; did you mean "limit"?`},
		{`replace: moves: limit: {}`, "L2:1:17", "unknown-name", `"limit" in moves, so there is nothing to replace`},
		{`checks: own: {}, amend: checks: own: min: 1`, "L2:1:33", "unknown-name", "itself"},
		{`options: x: excludes: ["x"]`, "L2:1:24", "cycle", "excludes itself"},
		{`options: x: excludes: ["gone"]`, "L2:1:24", "unknown-name", `"gone"`},
		{`variants: v: {players: [9], needs: ["gone"]}`, "L2:1:37", "unknown-name", `"gone"`},
		{`quirks: q: of: ["gone"]`, "L2:1:17", "unknown-name", `"gone"`},
	} {
		t.Run(c.layer, func(t *testing.T) {
			report := &diag.Report{}
			layered(t, `checks: limit: {}`, c.layer).Merge(2, nil, report)
			var found diag.List
			require.ErrorAs(t, report.Err(), &found)
			require.Len(t, found, 1)
			assert.Equal(t, c.at, found[0].Pos.String())
			assert.Equal(t, c.code, found[0].Code)
			assert.Contains(t, found[0].Message, c.message)
		})
	}
}

func TestChoicesAreListed(t *testing.T) {
	d := layered(t, `options: x: players: [2], variants: {v: players: [2], w: needs: ["x"]}`)
	var keys []string
	for _, o := range d.Options() {
		keys = append(keys, o.Key)
	}
	assert.Equal(t, []string{"x", def.FirstRelease, def.SiteRules}, keys)
	assert.True(t, d.Options()[0].Suits(2))
	assert.False(t, d.Options()[0].Suits(3))
	assert.Equal(t, [][]string{{"x"}}, d.Needs())
	assert.True(t, d.Alike(3, 4))
	assert.False(t, d.Alike(2, 3))
	assert.Equal(t, []string{"L1", "variant v", "option x", "variant w"}, d.Merge(2, []string{"x"}, &diag.Report{}).Applied)
}

func TestDecode(t *testing.T) {
	type Inner struct {
		Word string `cue:"word"`
	}
	type all struct {
		Inner
		Number   int       `cue:"number"`
		Flag     bool      `cue:"flag"`
		Maybe    *int      `cue:"maybe"`
		Text     diag.Text `cue:"text"`
		List     []Inner   `cue:"list"`
		Raw      *def.Node `cue:"raw"`
		Untagged string
	}
	column := func(n int) diag.Pos { return diag.Pos{File: "f", Line: 1, Column: n} }
	for text, want := range map[string]all{
		`Untagged: "x"`:           {},
		`word: "w", number: 7`:    {Inner: Inner{"w"}, Number: 7},
		`flag: true`:              {Flag: true},
		`flag: false`:             {},
		`maybe: 0`:                {Maybe: new(int)},
		`text: 12`:                {Text: diag.Text{S: "12", Pos: column(7)}},
		`list: [{word: "a"}, {}]`: {List: []Inner{{"a"}, {}}},
		`raw: 1`:                  {Raw: &def.Node{Kind: def.Int, Text: "1", Pos: column(6)}},
	} {
		assert.Equal(t, want, def.Decode[all](parse(t, "f", text)), text)
	}
}

func TestDigest(t *testing.T) {
	const base = `checks: a: {min: 1, moves: ["x", "y"]}`
	want := layered(t, base).Digest()
	for text, same := range map[string]bool{
		"\n// moved\n" + base:                      true,
		`checks: a: {moves: ["x", "y"], min: 1}`:   true,
		base + `, waivers: w: {}`:                  true,
		`checks: a: {min: 2, moves: ["x", "y"]}`:   false,
		`checks: a: {min: "1", moves: ["x", "y"]}`: false,
		`checks: a: {min: 1, moves: ["y", "x"]}`:   false,
		`checks: b: {min: 1, moves: ["x", "y"]}`:   false,
	} {
		assert.Equal(t, same, layered(t, text).Digest() == want, text)
	}
	for name, change := range map[string]func(*def.Definition){
		"name":           func(d *def.Definition) { d.Name = "U" },
		"language":       func(d *def.Definition) { d.Language++ },
		"fewest players": func(d *def.Definition) { d.MinPlayers++ },
		"most players":   func(d *def.Definition) { d.MaxPlayers++ },
		"layer's name":   func(d *def.Definition) { d.Layers[0].Name = "M" },
	} {
		d := layered(t, base)
		change(d)
		assert.NotEqual(t, want, d.Digest(), name)
	}
	stored, err := json.Marshal(layered(t, base))
	require.NoError(t, err)
	var read def.Definition
	require.NoError(t, json.Unmarshal(stored, &read))
	assert.Equal(t, want, read.Digest(), "storing keeps it")
}
