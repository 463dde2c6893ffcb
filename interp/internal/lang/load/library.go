package load

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// ScenarioSuffix ends the name of a file that holds scenario tests, and no titles.
const ScenarioSuffix = filename.Scenarios

const maxExtends = 8

// ErrNoTitle is wrapped by the error for a name that no folder has.
var ErrNoTitle = errors.New("unknown title")

// Library finds titles by name. Earlier folders hide later ones.
type Library []Folder

// Names lists the titles that the library appears to hold.
func (l Library) Names() []string {
	names := map[string]string{}
	for _, folder := range l {
		for _, o := range folder.outlines() {
			for _, d := range o.declared {
				if key := Fold(d.title); names[key] == "" && !o.foreign {
					names[key] = d.title
				}
			}
		}
	}
	return slices.Sorted(maps.Values(names))
}

// Find loads the title with a name, in any case or spacing. A file that may declare it and does not
// load gives its error, so that no title of a later folder stands in for it.
func (l Library) Find(name string) (*def.Definition, error) { return l.find(name, 0) }

func (l Library) find(name string, depth int) (*def.Definition, error) {
	for _, folder := range l {
		for o := range folder.candidates(name) {
			file, err := folder.titleFile(o.file)
			if err != nil && !errors.As(err, new(diag.List)) {
				return nil, fmt.Errorf("%w (it is read because it may declare %q)", err, name)
			} else if err != nil {
				return nil, err
			}
			for _, title := range file.Root.Get("titles").Fields {
				if declares(declarationsOf(title), name) {
					return l.define(file, title, depth)
				}
			}
		}
	}
	return nil, fmt.Errorf("%w %q%s", ErrNoTitle, name, diag.Suggest(name, l.Names()))
}

// candidates gives the files that declare a name, and then those that only may. Files that are
// named like the title are read first, so that the others seldom need to be.
func (f Folder) candidates(name string) iter.Seq[*Outline] {
	likeness := func(file string) int {
		if stem := Fold(filename.Trim(file, filename.CUE)); strings.HasPrefix(Fold(name), stem) {
			return len(stem)
		}
		return 0
	}
	return func(yield func(*Outline) bool) {
		files := filename.Titles(f.FS)
		slices.SortStableFunc(files, func(a, b string) int { return likeness(b) - likeness(a) })
		var doubtful []*Outline
		for _, file := range files {
			o := f.unparsedOutline(file)
			if !o.worthParsing(name) {
				continue
			}
			o.parse()
			if declares(o.declared, name) {
				if !yield(o) {
					return
				}
			} else if o.MayDeclare(name) {
				doubtful = append(doubtful, o)
			}
		}
		slices.Values(doubtful)(yield)
	}
}

// titleFile is an evaluated file of titles.
type titleFile struct {
	*File
	// names holds those of its titles, and those of its folder that may clash with them.
	names []declaration
}

func (f Folder) titleFile(name string) (titleFile, error) {
	file, err := Evaluate(f, name, "#File")
	if err != nil {
		return titleFile{}, err
	}
	var own []declaration
	for _, title := range file.Root.Get("titles").Fields {
		own = append(own, declarationsOf(title)...)
	}
	return titleFile{file, f.withClashing(name, own)}, nil
}

// File loads every title of a file. A title that it extends is looked for in the same file, and
// then in the library.
func (l Library) File(folder Folder, name string) ([]*def.Definition, error) {
	file, err := folder.titleFile(name)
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

func (l Library) define(file titleFile, title def.Field, depth int) (*def.Definition, error) {
	report := diag.Report{Sources: file.Sources}
	reportClashes(declarationsOf(title), file.names, &report)
	if err := report.Err(); err != nil {
		return nil, err
	}
	body := title.Value
	d := &def.Definition{Sources: diag.Sources{}}
	if extends := body.Get("extends"); extends != nil {
		var err error
		d, err = l.base(file, title, extends, depth)
		if err != nil {
			return nil, err
		}
	}
	for _, name := range body.Get("without").Elements() {
		if listed := func(pack *def.Node) bool { return pack.Get("pack").Text == name.Text }; body.Get("extends") == nil &&
			slices.ContainsFunc(body.Get("packs").Flattened(), listed) {
			report.Add(name.Pos, "unknown-name", "`without` is for what a base title has; take %s out of `packs`", name.Text)
			continue
		}
		d.LeaveOut(name.AsText(), &report)
	}
	d.Inherited = len(d.Layers)
	maps.Copy(d.Sources, file.Sources)
	d.Format, d.Language, d.Name, d.Pos = def.Format, body.Get("language").AsInt(), title.Key, title.Pos
	d.RecordName = cmp.Or(body.Get("record_name").AsText().S, title.Key)
	d.Aliases = def.Decode[[]string](body.Get("aliases"))
	d.Subtitle = body.Get("subtitle").AsText().S
	d.Designer = cmp.Or(body.Get("designer").AsText().S, d.Designer)
	d.Publisher = body.Get("publisher").AsText().S
	players := body.Get("players")
	d.MinPlayers, d.MaxPlayers = cmp.Or(players.Get("min").AsInt(), d.MinPlayers), cmp.Or(players.Get("max").AsInt(), d.MaxPlayers)
	if d.MinPlayers == 0 {
		report.Add(title.Pos, "schema", "%s needs the field \"players\", as in `players: {min: 2, max: 4}`", title.Key)
	}
	addPacks(d, body, &report)
	d.Layers = append(d.Layers, def.Layer{Name: title.Key, Body: body.AsLayer().Expanded(&report)})
	if d.MinPlayers > d.MaxPlayers {
		report.Add(players.Pos, "schema", "the fewest players, %d, is more than the most, %d", d.MinPlayers, d.MaxPlayers)
	}
	return d, report.Err()
}

// addPacks adds the packs of a title or a pack, each after those that it builds on. One that the title has already is left out.
func addPacks(d *def.Definition, of *def.Node, report *diag.Report) {
	for _, pack := range of.Get("packs").Flattened() {
		layer := def.Layer{Name: pack.Get("pack").Text, Body: pack.AsLayer().Expanded(report)}
		adds := len(layer.Body.Without("amend", "replace").Fields) > 0 // one that only changes entries may be meant to do so again
		same := func(l def.Layer) bool { return l.Name == layer.Name && l.Body.String() == layer.Body.String() }
		if !adds || !slices.ContainsFunc(d.Layers, same) {
			addPacks(d, pack, report)
			d.Layers = append(d.Layers, layer)
		}
	}
}

func (l Library) base(file titleFile, title def.Field, extends *def.Node, depth int) (*def.Definition, error) {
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
