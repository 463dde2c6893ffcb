package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Fold reduces a title's name to what matters when names are compared: all but its case and spacing.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r)) // some letters have two small forms
	}, norm.NFC.String(name))
}

// declaration is one name that finds a title: its own, its record_name or an alias.
type declaration struct {
	name, title string
	pos         diag.Pos
}

func (d declaration) String() string {
	if d.name == d.title {
		return fmt.Sprintf("%q in %s", d.name, d.pos.File)
	}
	return fmt.Sprintf("the other name %q of %q in %s", d.name, d.title, d.pos.File)
}

// declarationsOf gives the names of a title that has been evaluated.
func declarationsOf(title def.Field) []declaration {
	all := []declaration{{title.Key, title.Key, title.Pos}}
	if record := title.Value.Get("record_name"); record != nil {
		all = append(all, declaration{record.Text, title.Key, record.Pos})
	}
	for _, alias := range title.Value.Get("aliases").Elements() {
		all = append(all, declaration{alias.Text, title.Key, alias.Pos})
	}
	return all
}

func declares(all []declaration, name string) bool {
	key := Fold(name)
	return key != "" && slices.ContainsFunc(all, func(d declaration) bool { return Fold(d.name) == key })
}

// withClashing adds, to the declarations of a file, those of its folder's other files that may clash with them.
// A file that is not among the folder's titles, such as a backup with another ending, has no rivals.
func (f Folder) withClashing(name string, own []declaration) []declaration {
	if f.builtIn {
		return own
	}
	files := filename.Titles(f.FS)
	self := slices.Index(files, name)
	if self < 0 { // some file systems open a file by any case of its name
		self = slices.IndexFunc(files, func(file string) bool { return strings.EqualFold(file, name) })
	}
	if self < 0 {
		return own
	}
	all, names := slices.Clone(own), (&Outline{declared: own}).Names()
	for _, file := range slices.Delete(files, self, self+1) {
		o := f.unparsedOutline(file)
		if o.worthParsing(names...) {
			o.parse()
			all = append(all, o.declared...)
		}
	}
	return all
}

// reportClashes reports each of a title's names that also finds another title of its folder. The
// words are the same whichever of the files is being loaded.
func reportClashes(own, all []declaration, report *diag.Report) {
	for i, d := range own {
		if declares(own[:i], d.name) {
			continue
		}
		clashing := []declaration{d}
		for _, other := range all {
			counted := func(c declaration) bool { return c.title == other.title && c.pos.File == other.pos.File }
			if Fold(other.name) == Fold(d.name) && !slices.ContainsFunc(clashing, counted) {
				clashing = append(clashing, other)
			}
		}
		if len(clashing) > 1 {
			report.Add(d.pos, "duplicate", "%s", describeClash(clashing))
		}
	}
}

func describeClash(clashing []declaration) string {
	slices.SortFunc(clashing, func(a, b declaration) int {
		return cmp.Or(cmp.Compare(a.pos.File, b.pos.File), cmp.Compare(a.title, b.title))
	})
	places, hint := make([]string, len(clashing)), ""
	for i, d := range clashing {
		places[i] = d.String()
		if d.name != clashing[0].name {
			hint = " (case and spacing do not count)"
		}
	}
	const format = "one name%s is given to %d titles: %s; rename or remove all but one"
	return fmt.Sprintf(format, hint, len(places), strings.Join(places, " and "))
}

// Duplicates reports the names that are written for more than one title of a folder.
func (l Library) Duplicates() error {
	report := diag.Report{Sources: diag.Sources{}}
	for _, folder := range l {
		var all []declaration
		for _, o := range folder.outlines() {
			all = append(all, o.declared...)
			report.Sources[folder.shown(o.file)] = o.text
		}
		for _, d := range all {
			own := slices.DeleteFunc(slices.Clone(all), func(e declaration) bool { return e.title != d.title || e.pos.File != d.pos.File })
			reportClashes(own, all, &report)
		}
	}
	return report.Err()
}
