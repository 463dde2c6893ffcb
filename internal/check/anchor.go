package check

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

// Anchor is the place in a user's own file that stands for a finding in a built-in one.
type Anchor struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Source string `json:"source,omitempty"`
}

// anchor gives an Anchor to the findings of a step that lie in no file of the user's, and moves a warning there.
// Every finding passes through here, so no format can show a warning in a built-in file.
func (c child) anchor(findings []Finding, s step) {
	at := Anchor{File: c.Shown(s.file), Line: 1, Column: 1}
	if s.title != nil {
		d := s.title.At(s.title.Info().Pos)
		if c.isOwn(d.File) {
			at = Anchor{d.File, d.Line, d.Column, d.Source}
		}
	}
	for i, f := range findings {
		if c.isOwn(f.File) {
			continue
		}
		findings[i].Anchor = &at
		if f.Severity == Warning {
			findings[i] = findings[i].anchored()
		}
	}
}

// anchored moves a finding to its Anchor, and ends its message with where it was.
func (f Finding) anchored() Finding {
	if f.File != "" {
		f.Message += fmt.Sprintf(" (at %s:%d:%d)", f.File, f.Line, f.Column)
	}
	f.File, f.Line, f.Column, f.Source, f.Anchor = f.Anchor.File, f.Anchor.Line, f.Anchor.Column, f.Anchor.Source, nil
	return f
}

func isBuiltIn(file string) bool { return strings.HasPrefix(file, "built-in/") }

func (c child) isOwn(file string) bool {
	for name := range c.Unsaved {
		if c.Shown(name) == file {
			return true
		}
	}
	_, err := os.Lstat(filepath.FromSlash(file))
	return err == nil
}

// ownFindings gives the findings for a service that shows them on the files of a repository. One in a
// built-in file moves to its Anchor, unless it is mere information about a rule that the user did not write.
func (r *Report) ownFindings() (all []Finding) {
	for _, f := range r.Findings {
		if f.Anchor != nil {
			if f.Severity == Info {
				continue
			}
			f = f.anchored()
		}
		f.Line, f.Column = max(f.Line, 1), max(f.Column, 1)
		all = append(all, f)
	}
	return all
}

// endColumn is the column after the string or the word that a finding points at.
func (f Finding) endColumn() int {
	runes := []rune(f.Source)
	rest := string(runes[min(f.Column-1, len(runes)):])
	word := rest
	if quoted, is := strings.CutPrefix(rest, `"`); is && strings.Contains(quoted, `"`) {
		word = rest[:strings.IndexByte(quoted, '"')+len(`""`)]
	} else if end := strings.IndexAny(rest, " \t,:.()[]{}'\""); end >= 0 {
		word = rest[:end]
	}
	return f.Column + max(utf8.RuneCountInString(word), 1)
}
