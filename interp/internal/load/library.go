package load

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"

	"github.com/trestle18xx/trestle/interp/internal/def"
	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// ScenarioSuffix ends the name of a file that holds scenario tests, and no titles.
const ScenarioSuffix = ".scenarios.cue"

const maxExtends = 8

// ErrNoTitle is wrapped by the error for a name that no folder has.
var ErrNoTitle = errors.New("unknown title")

// Library finds titles by name. Earlier folders hide later ones.
type Library []Folder

// Fold reduces a title's name to what matters when names are compared.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// listing is a title that a file appears to declare, judged by its syntax alone.
type listing struct {
	folder     Folder
	file, name string
	recordName string
	source     *source // nil unless the file can be read
	broken     bool    // the file does not parse, and name is its stem
}

// listings goes through the folders in order. Within each, files that are named like the title
// wanted come first, so that the others seldom need to be parsed.
func (l Library) listings(wanted string) iter.Seq[listing] {
	return func(yield func(listing) bool) { l.list(Fold(wanted), yield) }
}

func (l Library) list(wanted string, yield func(listing) bool) {
	likeness := func(file string) int {
		if stem := Fold(strings.TrimSuffix(file, ".cue")); strings.HasPrefix(wanted, stem) {
			return len(stem)
		}
		return 0
	}
	for _, folder := range l {
		files, _ := fs.Glob(folder.FS, "*.cue") // the only error is a bad pattern
		slices.SortStableFunc(files, func(a, b string) int { return likeness(b) - likeness(a) })
		for _, file := range files {
			if strings.HasSuffix(file, ScenarioSuffix) || strings.HasPrefix(file, ".") {
				continue
			}
			for _, found := range listFile(folder, file) {
				if !yield(found) {
					return
				}
			}
		}
	}
}

func listFile(folder Folder, file string) (found []listing) {
	read, err := folder.open(file)
	tree := &ast.File{}
	if err == nil {
		tree, err = parser.ParseFile(read.shown, read.data, parser.Version(cueVersion))
	}
	if err == nil {
		read.tree = tree
	}
	if tree != nil {
		for _, titles := range fieldsNamed(tree.Decls, "titles") {
			for _, title := range childFields(titles) {
				name, _, _ := ast.LabelName(title.Label)
				found = append(found, listing{folder: folder, file: file, name: name, recordName: recordNameOf(title), source: read})
			}
		}
	}
	if err != nil {
		found = append(found, listing{folder: folder, file: file, name: strings.TrimSuffix(file, ".cue"), broken: true})
	}
	return slices.DeleteFunc(found, func(l listing) bool { return l.name == "" })
}

func fieldsNamed(decls []ast.Decl, name string) (found []*ast.Field) {
	for _, decl := range decls {
		if f, ok := decl.(*ast.Field); ok {
			if label, _, _ := ast.LabelName(f.Label); name == "" || label == name {
				found = append(found, f)
			}
		}
	}
	return found
}

func childFields(f *ast.Field) (found []*ast.Field) {
	for _, s := range structsOf(f.Value) {
		found = append(found, fieldsNamed(s.Elts, "")...)
	}
	return found
}

func recordNameOf(title *ast.Field) string {
	for _, s := range structsOf(title.Value) {
		for _, f := range fieldsNamed(s.Elts, "record_name") {
			if lit, ok := f.Value.(*ast.BasicLit); ok {
				return lit.Value
			}
		}
	}
	return ""
}

// Names lists the titles that the library appears to hold.
func (l Library) Names() []string {
	names := map[string]string{}
	for found := range l.listings("") {
		if key := Fold(found.name); names[key] == "" && !found.broken {
			names[key] = found.name
		}
	}
	return slices.Sorted(maps.Values(names))
}

// Find loads the title with a name, in any case or spacing.
func (l Library) Find(name string) (*def.Definition, error) { return l.find(name, 0) }

func (l Library) find(name string, depth int) (*def.Definition, error) {
	for found := range l.listings(name) {
		if key := Fold(name); key == "" || key != Fold(found.name) && key != Fold(found.recordName) {
			continue
		}
		file, err := evaluate(found.folder, found.file, found.source, "#File")
		if err != nil {
			return nil, err
		}
		for _, title := range file.Root.Get("titles").Fields {
			if title.Key == found.name {
				return l.define(file, title, depth)
			}
		}
	}
	return nil, fmt.Errorf("%w %q%s", ErrNoTitle, name, diag.Suggest(name, l.Names()))
}

// File loads every title of a file. A title that it extends is looked for in the same file, and
// then in the library.
func (l Library) File(folder Folder, name string) ([]*def.Definition, error) {
	file, err := Evaluate(folder, name, "#File")
	if err != nil {
		return nil, err
	}
	titles := file.Root.Get("titles")
	if len(titles.Fields) == 0 {
		report := diag.Report{Sources: file.Sources}
		report.Add(titles.Pos, "schema", "the file declares no title")
		return nil, report.Err()
	}
	var all []*def.Definition
	var mistakes diag.List
	for _, title := range titles.Fields {
		var found diag.List
		d, err := l.define(file, title, 0)
		if err != nil && !errors.As(err, &found) {
			return nil, err
		}
		all, mistakes = append(all, d), mistakes.With(found)
	}
	if mistakes != nil {
		return nil, mistakes
	}
	return all, nil
}

func (l Library) define(file *File, title def.Field, depth int) (*def.Definition, error) {
	body := title.Value
	d := &def.Definition{Sources: diag.Sources{}}
	if extends := body.Get("extends"); extends != nil {
		var err error
		if d, err = l.base(file, title, extends, depth); err != nil {
			return nil, err
		}
	}
	d.Inherited = len(d.Layers)
	maps.Copy(d.Sources, file.Sources)
	d.Format, d.Language, d.Name, d.Pos = def.Format, body.Get("language").AsInt(), title.Key, title.Pos
	d.RecordName = cmp.Or(body.Get("record_name").AsText().S, title.Key)
	d.Subtitle = body.Get("subtitle").AsText().S
	d.Designer = cmp.Or(body.Get("designer").AsText().S, d.Designer)
	d.Publisher = body.Get("publisher").AsText().S
	players := body.Get("players")
	d.MinPlayers, d.MaxPlayers = players.Get("min").AsInt(), players.Get("max").AsInt()
	for _, pack := range body.Get("packs").Flattened() {
		d.Layers = append(d.Layers, def.Layer{Name: pack.Get("pack").Text, Body: pack.Without("pack", "says")})
	}
	own := body.Without("language", "extends", "record_name", "subtitle", "designer", "publisher", "players", "packs")
	d.Layers = append(d.Layers, def.Layer{Name: title.Key, Body: own})
	report := diag.Report{Sources: file.Sources}
	if d.MinPlayers > d.MaxPlayers {
		report.Add(players.Pos, "schema", "the fewest players, %d, is more than the most, %d", d.MinPlayers, d.MaxPlayers)
	}
	return d, report.Err()
}

func (l Library) base(file *File, title def.Field, extends *def.Node, depth int) (*def.Definition, error) {
	report := diag.Report{Sources: file.Sources}
	if depth >= maxExtends {
		report.Add(extends.Pos, "cycle", "titles extend each other in a circle, or more than %d deep", maxExtends)
		return nil, report.Err()
	}
	var known []string
	for _, sibling := range file.Root.Get("titles").Fields {
		if sibling.Key != title.Key && Fold(sibling.Key) == Fold(extends.Text) {
			return l.define(file, sibling, depth+1)
		}
		known = append(known, sibling.Key)
	}
	from := l
	if Fold(extends.Text) == Fold(title.Key) {
		from = Library{BuiltIn} // a house version that takes the name of the title it changes
	}
	d, err := from.find(extends.Text, depth+1)
	if errors.Is(err, ErrNoTitle) {
		report.Unknown(extends.AsText(), "title", append(known, l.Names()...))
		return nil, report.Err()
	}
	return d, err
}
