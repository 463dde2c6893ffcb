package interp

import (
	"io/fs"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/tool/complete"
)

// Hints lists what can stand in place of the word from Start to End, which are byte offsets.
// Those that have the word as their Name describe it.
type Hints struct {
	Start   int    `json:"start"`
	End     int    `json:"end"`
	Choices []Hint `json:"choices"`
}

// Hint is one name that can be written.
type Hint struct {
	Name string `json:"name"`
	// Kind is "key" for a field of the schema. Otherwise it is "variable", "field", "function" or "id".
	Kind string `json:"kind"`
	// Detail is its declaration, and Doc its meaning.
	Detail string `json:"detail,omitempty"`
	Doc    string `json:"doc,omitempty"`
}

// Hints says what can be written at a byte offset in the text of a title file, a scenario file or a
// pack, for completion and hover in an editor. The text stands in for the named file of the folder,
// and may be unfinished. Like loading, this evaluates CUE, which cannot be stopped.
func (l Library) Hints(folder Folder, name, text string, offset int) Hints {
	return publicHints(complete.At(name, text, offset, func(patched string) iter.Seq[*rules.Compiler] {
		if filename.Has(name, ScenarioSuffix) {
			return l.with(folder).scenarioCompiler(text, offset)
		}
		files := []string{name}
		if strings.Contains(name, "/") {
			files = filename.Titles(folder.FS)
		}
		return l.compilers(Folder{overlayFS{folder.FS, name, patched}, folder.Name}, files)
	}))
}

func (l Library) compilers(folder Folder, files []string) iter.Seq[*rules.Compiler] {
	return func(yield func(*rules.Compiler) bool) {
		for _, file := range files {
			found, _ := l.File(folder, file) // a file that does not load gives no names
			for _, d := range found {
				for _, s := range d.Setups() {
					if c := d.compile(s, &diag.Report{}); c != nil && !yield(c) {
						return
					}
				}
			}
		}
	}
}

var (
	scenarioTitle   = regexp.MustCompile(`\btitle:\s*"([^"]+)"`)
	scenarioPlayers = regexp.MustCompile(`\bplayers:\s*(\d+)`)
)

// scenarioCompiler compiles the title that a scenario file names last before an offset.
func (l Library) scenarioCompiler(text string, offset int) iter.Seq[*rules.Compiler] {
	nearest := func(field *regexp.Regexp) (found string) {
		for _, match := range field.FindAllStringSubmatchIndex(text, -1) {
			if found == "" || match[0] < offset {
				found = text[match[2]:match[3]]
			}
		}
		return found
	}
	return func(yield func(*rules.Compiler) bool) {
		if d, err := l.Find(nearest(scenarioTitle)); err == nil {
			players, _ := strconv.Atoi(nearest(scenarioPlayers))
			if c := d.compile(Setup{Players: min(max(players, d.def.MinPlayers), d.def.MaxPlayers)}, &diag.Report{}); c != nil {
				yield(c)
			}
		}
	}
}

// overlayFS is a folder in which one file has other text.
type overlayFS struct {
	fs.FS
	name, text string
}

func (e overlayFS) Open(name string) (fs.File, error) {
	if name == e.name {
		return fstest.MapFS{name: {Data: []byte(e.text)}}.Open(name)
	}
	return e.FS.Open(name)
}

// Stat avoids the fallback of fs.Stat, which opens the file and would block on a pipe.
func (e overlayFS) Stat(name string) (fs.FileInfo, error) {
	if name == e.name {
		return fstest.MapFS{name: {Data: []byte(e.text)}}.Stat(name)
	}
	return fs.Stat(e.FS, name)
}

func (e overlayFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(e.FS, name) }
