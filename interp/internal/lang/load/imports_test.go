package load

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/cuecontext"
	cueload "cuelang.org/go/cue/load"
	"cuelang.org/go/cue/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

const (
	importSchema = `import "` + schemaPackage + `"` + "\n"
	importBoards = `import "` + modulePath + `/defs/boards"` + "\n"
	importLib    = `import "` + modulePath + `/defs/lib"` + "\n"
	smallTitle   = "\ntitles: T: {language: 1, players: {min: 2, max: 4}}\n"
)

// folderOf holds mine.cue, and other files given as a name and a text in turn.
func folderOf(text string, others ...string) fstest.MapFS {
	files := fstest.MapFS{"mine.cue": {Data: []byte(text)}}
	for i := 0; i < len(others); i += 2 {
		files[others[i]] = &fstest.MapFile{Data: []byte(others[i+1])}
	}
	return files
}

// exported is what stock CUE makes of mine.cue, in a module with the whole schema and every pack.
func exported(t *testing.T, own fstest.MapFS) ([]byte, error) {
	t.Helper()
	files, err := wholeSchema()
	require.NoError(t, err)
	files["cue.mod/module.cue"] = &fstest.MapFile{Data: []byte(moduleFile)}
	shipped, err := builtInPacks()
	require.NoError(t, err)
	for _, file := range shipped {
		files["defs/"+file.name] = &fstest.MapFile{Data: file.data}
	}
	for name, file := range own {
		files["defs/"+name] = file
	}
	config := &cueload.Config{FS: files, ModuleRoot: "/", Env: []string{}, Registry: noRegistry{}}
	v := cuecontext.New().BuildInstance(cueload.Instances([]string{"./defs/mine.cue"}, config)[0])
	if err := v.Validate(cue.Concrete(true)); err != nil {
		return nil, err
	}
	return json.Marshal(v.LookupPath(cue.ParsePath("titles.T.subtitle")))
}

func TestImportsMeanWhatTheyMeanToStockCUE(t *testing.T) {
	const (
		usual     = "titles: [string]: schema.#Title\n"
		either    = `titles: T: subtitle: [if ok {"yes"}, "no"][0]`
		packStart = "package lib\n" + importSchema
	)
	for name, c := range map[string]struct {
		text   string
		others []string
		want   string // the subtitle, or "" for a refusal
	}{
		"a condition":        {text: importSchema + `let ok = ("Not a name" & schema.#Name) != _|_` + "\n" + either, want: "no"},
		"a default":          {text: importSchema + `titles: T: subtitle: *("Not a name" & schema.#Name) | "other"`, want: "other"},
		"a default apart":    {text: importSchema + `_n: schema.#Count, _n: *0 | 3, titles: T: subtitle: "\(_n)"`, want: "3"},
		"a default in place": {text: importSchema + `titles: T: subtitle: schema.#Name & (*"A" | "b")`, want: "b"},
		"another name":       {text: `import s "` + schemaPackage + `:schema"` + "\nlet ok = (0 & s.#Count) != _|_\n" + either, want: "no"},
		"the whole package":  {text: importSchema + "let s = schema\nlet ok = (0 & s.#Count) != _|_\n" + either, want: "no"},
		"a hidden title":     {text: importSchema + "_t: schema.#Title\nlet ok = (_t & {odd: 1}) != _|_\n" + either, want: "no"},
		"a part of the title": {text: importSchema + usual +
			"titles: T: setup: {}\nlet ok = (titles.T.setup & {bank: -1}) != _|_\n" + either,
			want: "no"},
		"a sibling": {text: importSchema + usual + `titles: T: {setup: {}, subtitle: *"\((setup & {bank: -1}).bank)" | "none"}`,
			want: "none"},
		"in a pack": {text: importLib + "titles: T: subtitle: lib.word",
			others: []string{"lib/mine.cue", packStart + `word: *("A" & schema.#Name) | "b"`}, want: "b"},
		"a test of a pack": {text: importLib + "let ok = (lib.mine & {odd: 1}) != _|_\n" + either,
			others: []string{"lib/mine.cue", packStart + `mine: schema.#Pack & {pack: "mine", says: "M."}`}, want: "no"},
		"a hidden constraint": {text: importSchema + `_cash: schema.#Money & -5`},
		"a narrower type":     {text: importSchema + `titles: T: subtitle: schema.#Name & "Not a name"`},
		"a board by index":    {text: importBoards + `titles: T: subtitle: boards["ibe" + "ria"].pack`, want: "iberia"},
		"a board after a gap": {text: importBoards + "titles: T: subtitle: boards.\n\tiberia.pack", want: "iberia"},
		"a loop over boards":  {text: importBoards + "let ok = len([for b in boards {b.pack}]) > 1\n" + either, want: "yes"},
		"a board from a board": {text: importBoards + "titles: T: subtitle: boards.mine", want: "iberia",
			others: []string{"boards/mine.cue", "package boards\nmine: iberia.pack"}},
	} {
		t.Run(name, func(t *testing.T) {
			files := folderOf(c.text+smallTitle, c.others...)
			stock, stockErr := exported(t, files)
			file, err := Evaluate(Folder{FS: files}, "mine.cue", "#File")
			if c.want == "" {
				assert.Error(t, stockErr)
				assert.ErrorContains(t, err, "mine.cue:2:")
				return
			}
			require.NoError(t, stockErr)
			require.NoError(t, err)
			assert.JSONEq(t, `"`+c.want+`"`, string(stock))
			assert.Equal(t, c.want, file.Root.Get("titles").Get("T").Get("subtitle").Text)
		})
	}
}

func TestTheUsualUsesNeedNoSchema(t *testing.T) {
	schema, err := vet.Load()
	require.NoError(t, err)
	for _, c := range []struct{ definition, text, pack string }{
		{"#File", `titles: [string]: schema.#Title`, ""},
		{"#File", `schema.#File`, ""},
		{"#File", `titles: T: schema.#Title & {trains: [string]: schema.#Train}`, ""},
		{"#File", `_base: schema.#Title & {language: 1}, titles: T: _base`, ""},
		{"#File", `titles: [N=string]: schema.#Title & {subtitle: *N | string}, for x in _all if x.a != _|_ {}, _all: []`, ""},
		{"#File", `titles: [string]: schema.#Title`, `mine: schema.#Pack & {pack: "mine"}`},
		{"#Scenarios", `scenarios: [string]: schema.#Scenario & {players: *4 | int}`, ""},
	} {
		files := folderOf(importSchema+c.text, "lib/mine.cue", "package lib\n"+importSchema+c.pack)
		s, err := newSandbox(Folder{FS: files}, "mine.cue")
		require.NoError(t, err)
		s.schema = schema
		use, trees := s.findSchemaUse(c.definition)
		assert.NotEmpty(t, use.constraints, c.text)
		assert.False(t, use.needsSchema(trees), c.text)
	}
}

func places(n *def.Node, path string, into map[string]diag.Pos) map[string]diag.Pos {
	into[path] = n.Pos
	for _, f := range n.Fields {
		into[path+"."+f.Key+" key"] = f.Pos
		places(f.Value, path+"."+f.Key, into)
	}
	for i, item := range n.Items {
		places(item, path+"."+string(rune('0'+i)), into)
	}
	return into
}

func TestTheWholeSchemaKeepsPositionsAndMessages(t *testing.T) {
	const (
		title = importSchema + importLib + `titles: [string]: schema.#Title` + smallTitle + `titles: T: {
			packs: [lib.abilities]
			triggers: t: {says: "T.", on: "turn_ended", do: [{set: {b: "1", a: "2"}}, {log: "'x'"}]}
		}` + "\n"
		needsSchema = "_n: schema.#Count & 1\n"
	)
	stubbed, err := Evaluate(Folder{FS: folderOf(title)}, "mine.cue", "#File")
	require.NoError(t, err)
	exact, err := Evaluate(Folder{FS: folderOf(title + needsSchema)}, "mine.cue", "#File")
	require.NoError(t, err)
	assert.Equal(t, places(stubbed.Root, "", map[string]diag.Pos{}), places(exact.Root, "", map[string]diag.Pos{}))

	_, err = Evaluate(Folder{FS: folderOf(title + needsSchema + `titles: T: subtitel: "S"`)}, "mine.cue", "#File")
	assert.ErrorContains(t, err, `did you mean "subtitle"?`)
}

func TestTopNamesAreAllThatABuiltInFileDeclares(t *testing.T) {
	shipped, err := builtInPacks()
	require.NoError(t, err)
	for _, file := range shipped {
		tree, err := parser.ParseFile(file.name, file.data)
		require.NoError(t, err)
		assert.Equal(t, labels(fieldsAmong(tree.Decls)), topNames(file.text), file.name)
		for _, decl := range tree.Decls {
			switch decl.(type) {
			case *ast.Field, *ast.Package, *ast.ImportDecl, *ast.LetClause:
			default:
				assert.Fail(t, "this could declare a name that topNames does not see", "%s: %T", decl.Pos(), decl)
			}
		}
	}
}

func TestOnlyTheFilesThatATitleLeadsToAreEvaluated(t *testing.T) {
	needed := func(files fstest.MapFS) []string {
		s, err := newSandbox(Folder{FS: files}, "mine.cue")
		require.NoError(t, err)
		return slices.Collect(maps.Keys(s.needed()))
	}
	title := func(text string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("import \"" + modulePath + "/defs/lib\"\nx: " + text)}
	}
	some := needed(fstest.MapFS{"mine.cue": title("lib.debt")})
	assert.Subset(t, some, []string{"defs/lib/debt.cue", "defs/lib/emergencies.cue"})
	assert.NotContains(t, some, "defs/lib/conversion.cue")
	assert.NotContains(t, some, "defs/boards/iberia.cue")
	for _, use := range []string{"lib.det", `lib["debt"]`, "{for name, _ in lib {(name): 1}}", "1"} {
		assert.Contains(t, needed(fstest.MapFS{"mine.cue": title(use)}), "defs/lib/conversion.cue", use)
	}
	own := fstest.MapFS{"mine.cue": title("lib.mine"), "lib/mine.cue": {Data: []byte("package lib\nmine: [conversion]")}}
	assert.Contains(t, needed(own), "defs/lib/conversion.cue")
}
