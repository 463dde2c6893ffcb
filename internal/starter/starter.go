// Package starter makes the files that a designer starts from: a small title or a variant, its
// scenario, and a CUE module with copies of the schema and the packs.
//
// Trestle never reads the copies. They are for the stock `cue` tool and for editors, which would
// otherwise look for the imports on the network.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"text/template"
	"unicode"
	"unicode/utf8"

	"cuelang.org/go/cue/literal"
	"golang.org/x/text/unicode/norm"

	"github.com/trestle18xx/trestle/defs"
	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/interp"
	"github.com/trestle18xx/trestle/schema"
)

// Module is the CUE module that titles import from.
const Module = "github.com/trestle18xx/trestle"

// ModuleFile is the file that makes a folder the root of a CUE module.
const ModuleFile = "cue.mod/module.cue"

const longestName = 60

//go:embed templates
var texts embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{"quote": literal.String.Quote}).ParseFS(texts, "templates/*"))

// File is a file to write. Its path has slashes, and starts from the designer's folder.
type File struct {
	Path string
	Text []byte
}

// CheckName says why a name cannot be a title's.
func CheckName(name string) error {
	file, _ := filename.CutTitle(name)
	switch {
	case plain.Line(name) != name:
		return fmt.Errorf("the name %q is not one line of text", name)
	case utf8.RuneCountInString(name) > longestName:
		return fmt.Errorf("a name can have at most %d characters", longestName)
	case strings.ContainsAny(name, `/\`) || filename.Has(file, filename.CUE):
		return fmt.Errorf("%q looks like a path; give the name of the title, and its folder with --dir", name)
	case !strings.ContainsFunc(name, inWord):
		return errors.New("a name needs a letter or a digit")
	}
	return nil
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Stem is a title's file name without its ending. Words are joined by hyphens, since the `cue` tool
// treats files that end in _test.cue or _tool.cue specially. A plus sign is spelt out, as it tells a title from its namesake.
func Stem(name string) string {
	unaccented := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.ReplaceAll(name, "+", " plus ")))
	words := strings.FieldsFunc(unaccented, func(r rune) bool { return !inWord(r) })
	return norm.NFC.String(strings.Join(words, "-"))
}

// Title is a small playable title, and then its scenario.
func Title(name string) ([]File, error) {
	return render("title", Stem(name), struct{ Name string }{name})
}

// variant fills in the templates of a variant.
type variant struct {
	Name    string
	Base    interp.Info
	Rule    string // the name of its one rule, which gives each player the gift
	Gift    int
	Players int // in the scenario
	Cash    int // that the first of them starts with
}

// Variant is a title that differs from another by one rule, and then its scenario.
func Variant(name string, base *interp.Definition) ([]File, error) {
	setup := interp.Setup{Players: base.Info().MinPlayers}
	title, err := base.Title(setup)
	if err != nil {
		return nil, err
	}
	g, err := title.NewGame(0)
	if err != nil {
		return nil, err
	}
	state, err := g.State()
	if err != nil {
		return nil, err
	}
	const gift = 20
	return render("variant", Stem(name), variant{
		Name: name, Base: base.Info(), Rule: freeRuleName(title), Gift: gift,
		Players: setup.Players, Cash: state.Players[g.Players()[0].ID].Cash + gift,
	})
}

// freeRuleName is a name that the base has not used, as it has if it is itself a fresh variant.
func freeRuleName(base *interp.Title) string {
	taken := map[string]bool{}
	for _, entry := range base.Entries() {
		taken[entry.Key] = true
	}
	name := "extra_cash"
	for n := 2; taken[name]; n++ {
		name = fmt.Sprintf("extra_cash_%d", n)
	}
	return name
}

func render[T any](kind, stem string, data T) (files []File, err error) {
	for _, ending := range []string{".cue", interp.ScenarioSuffix} {
		var text bytes.Buffer
		if err := templates.ExecuteTemplate(&text, kind+ending+".tmpl", data); err != nil {
			return nil, err
		}
		files = append(files, File{stem + ending, text.Bytes()})
	}
	return files, nil
}

// Vendored is a CUE module that holds everything that a title can import.
func Vendored() ([]File, error) {
	files := []File{{ModuleFile, []byte("module: \"titles.example\"\nlanguage: version: \"v0.17.0\"\n")}}
	for _, source := range []struct {
		fs            fs.FS
		pattern, into string
	}{{schema.FS, "*.cue", "schema"}, {defs.FS, "*/*.cue", "defs"}} {
		names, err := fs.Glob(source.fs, source.pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			text, err := fs.ReadFile(source.fs, name)
			if err != nil {
				return nil, err
			}
			files = append(files, File{path.Join("cue.mod/pkg", Module, source.into, name), text})
		}
	}
	return files, nil
}
