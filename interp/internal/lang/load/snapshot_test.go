package load

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var update = flag.Bool("update", false, "rewrite the snapshot")

// asOwn has the built-in files as if they were a designer's, so they are searched for duplicates and named by their paths.
var asOwn = Folder{FS: BuiltIn.FS}

func TestTheSnapshotIsFresh(t *testing.T) {
	values := shippedPacks(t)
	for _, name := range filename.Titles(asOwn.FS) {
		file, err := evaluateWith(nil, asOwn, name, "#File")
		require.NoError(t, err)
		outline := file.Root.Get("titles").Without()
		for i, title := range outline.Fields {
			names := &def.Node{Kind: def.Struct, Pos: title.Pos}
			for _, f := range title.Value.Fields {
				if f.Key == "record_name" || f.Key == "aliases" {
					names.Fields = append(names.Fields, f)
				}
			}
			outline.Fields[i].Value = names
		}
		values[name], values[outlineKey(name)] = file.Root, outline
	}
	data := writeSnapshot(values)
	read := readSnapshot(data, stampOf(asOwn.FS))
	for key, want := range values {
		require.True(t, reflect.DeepEqual(want, read.node(key, asOwn.shown)), "%s does not come back whole", key)
	}
	if *update {
		require.NoError(t, os.WriteFile("snapshot.bin", []byte(data), 0o600))
		return
	}
	fresh := data == snapshotFile // a difference would fill the screen
	require.True(t, fresh, "snapshot.bin is stale; run: go generate ./...")
}

// shippedPacks evaluates each field of the packs' files that a title can list.
func shippedPacks(t *testing.T) map[string]*def.Node {
	t.Helper()
	files, values := fstest.MapFS{}, map[string]*def.Node{}
	sources, err := asOwn.packs()
	require.NoError(t, err)
	for _, file := range sources {
		files[file.name] = &fstest.MapFile{Data: file.data}
	}
	for _, file := range sources {
		for _, name := range topNames(file.text) {
			key := packKey(path.Dir(file.name), name)
			text := fmt.Sprintf("import \"%s/defs/%s\"\ntitles: T: {language: 1, packs: [%s]}", modulePath, path.Dir(file.name), key)
			files["mine.cue"] = &fstest.MapFile{Data: []byte(text)}
			if title, err := evaluateWith(nil, Folder{FS: files}, "mine.cue", "#File"); err == nil {
				values[key] = title.Root.Get("titles").Get("T").Get("packs").Items[0]
			}
		}
	}
	return values
}

// writeSnapshot writes each pack once, and its key wherever else it stands.
func writeSnapshot(values map[string]*def.Node) string {
	all, keys := def.Packer{}, map[diag.Text]string{}
	all.Text(stampOf(asOwn.FS))
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if name := values[key].Get("pack"); name != nil {
			keys[name.AsText()] = key
		}
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		one := def.Packer{NameOf: func(n *def.Node) string {
			if pack := keys[n.Get("pack").AsText()]; pack != "" && n != values[key] && reflect.DeepEqual(n.Fields, values[pack].Fields) {
				return pack
			}
			return ""
		}}
		one.Node(values[key])
		all.Text(key)
		all.Text(string(one.Data))
	}
	return string(all.Data)
}

func TestAnyEditOfTheBuiltInFilesSetsTheSnapshotAside(t *testing.T) {
	require.NotEmpty(t, builtInSnapshot())
	for _, edited := range []string{"1830.cue", "lib/core.cue", "boards/iberia.cue"} {
		files := fstest.MapFS{}
		for _, name := range slices.Concat(filename.Titles(asOwn.FS), filename.Packs(asOwn.FS)) {
			data, err := fs.ReadFile(asOwn.FS, name)
			require.NoError(t, err)
			files[name] = &fstest.MapFile{Data: data}
		}
		require.NotEmpty(t, readSnapshot(snapshotFile, stampOf(files)))
		files[edited].Data[100]++
		assert.Empty(t, readSnapshot(snapshotFile, stampOf(files)), edited)
	}
}

func requireSameWithoutSnapshot(t *testing.T, folder Folder, name string) {
	t.Helper()
	want, wantErr := evaluateWith(nil, folder, name, "#File")
	got, err := Evaluate(folder, name, "#File")
	require.Equal(t, wantErr, err)
	require.True(t, reflect.DeepEqual(want, got), "%s differs", name)
}

func TestShippedTitlesAreTheSameWithoutTheSnapshot(t *testing.T) {
	for _, name := range filename.Titles(asOwn.FS) {
		requireSameWithoutSnapshot(t, BuiltIn, name)
		requireSameWithoutSnapshot(t, Folder{FS: asOwn.FS, Shown: "copy"}, name)
		assert.ElementsMatch(t, asOwn.Outline(name).Names(), BuiltIn.Outline(name).Names())
	}
}

func TestNoTitleCanTellAStubFromItsPack(t *testing.T) {
	const both = "lib.debt lib.standard"
	for name, c := range map[string]struct {
		text, stubs string
		others      []string
	}{
		"only listed":      {text: `titles: [N=string]: subtitle: N`, stubs: both},
		"also read":        {text: `titles: T: subtitle: lib.debt.says`, stubs: "lib.standard"},
		"its file is read": {text: `titles: T: subtitle: lib.core.says`, stubs: both},
		"added to":         {text: `titles: T: packs: [_, {constants: c: {says: "C.", type: "int"}}]`},
		"held to its name": {text: `titles: T: packs: [_, {pack: "debt"}]`},
		"by a condition":   {text: `titles: T: packs: [_, {pack: _, if pack == "debt" {constants: c: {says: "C.", type: "int"}}}]`},
		"by a pattern":     {text: `titles: T: [=~"^pa"]: [_, *{constants: c: {says: "C.", type: "int"}} | _]`, stubs: both},
		"by a made label":  {text: `titles: T: ("pa" + "cks"): [_, {pack: !="debt"}]`, stubs: both},
		"in a choice":      {text: `titles: T: *{packs: [_, {pack: "debt"}], subtitle: "A"} | {subtitle: "B"}`},
		"a mistake":        {text: `titles: T: odd: 1`, stubs: both},
		"in an own pack": {text: `_p: {pack: "p", says: "P.", packs: [lib.draft]}, titles: U: {language: 1, packs: [_p]}`,
			stubs: "lib.debt lib.draft lib.standard"},
		"changed by a file": {text: `titles: T: {}`, stubs: both,
			others: []string{"lib/mine.cue", `package lib, debt: constants: c: {says: "C.", type: "int"}`}},
		"read from the top":   {text: `titles: T: subtitle: titles.T.packs[1].says`},
		"read by a sibling":   {text: `titles: T: {packs: _, subtitle: packs[1].says}`},
		"read through a name": {text: `titles: [string]: X={subtitle: X.packs[1].says}`},
		"read in an own pack": {text: `_p: {pack: "p", says: "P.", packs: [lib.draft]}, titles: T: subtitle: _p.packs[0].says`},
	} {
		t.Run(name, func(t *testing.T) {
			folder := Folder{FS: folderOf(importLib+smallTitle+"titles: T: packs: [lib.standard, lib.debt]\n"+c.text, c.others...)}
			s, err := newSandbox(folder, "mine.cue")
			require.NoError(t, err)
			assert.Equal(t, c.stubs, strings.Join(onlyListed(s.tree(s.sources[entryFile])), " "))
			requireSameWithoutSnapshot(t, folder, "mine.cue")
		})
	}
}

func TestAListedPackIsTakenFromTheSnapshot(t *testing.T) {
	swapped := maps.Clone(builtInSnapshot())
	swapped["lib.debt"] = swapped["lib.draft"]
	folder := Folder{FS: folderOf(importLib + importSchema + smallTitle + "titles: [string]: schema.#Title, titles: T: packs: [lib.debt]")}
	file, err := evaluateWith(swapped, folder, "mine.cue", "#File")
	require.NoError(t, err)
	assert.Equal(t, "draft", file.Root.Get("titles").Get("T").Get("packs").Items[0].Get("pack").Text)
}
