package load

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

var (
	numericKey  = regexp.MustCompile(`\b([0-9][\w+-]*)\s*:`)
	packPackage = regexp.MustCompile(`(?:^|[^\w.#])(lib|boards)\.$`)
	// dressedNumber matches a number with a sign before or after it, and a field's number with thousands separators.
	dressedNumber = regexp.MustCompile(`:\s*(\p{Sc}?\d{1,3}(?:[,.' ]\d{3})+\b\p{Sc}?)|(\p{Sc} ?\d+|\d+ ?[\p{Sc}%])`)
	hyphenatedKey = regexp.MustCompile(`([a-z]\w*(?:-\w+)+):$`)
	quotedWord    = regexp.MustCompile(`^[\w&+-]+~`)
	notDigit      = regexp.MustCompile(`\D`)
	// otherComment matches the start of a comment in another language. In CUE, #Name is a definition.
	otherComment = regexp.MustCompile(`(?:^\s*|[\w~,{}\]]\s+)(#+(?:\s|$|\w+\s*$|\w+ \w)|/\*)`)
)

// advise words a common slip whose cause CUE's message does not name. For any other it gives "".
// The error is at the first of the places, and involves the others.
func (s *sandbox) advise(places []diag.Pos, message string, inSyntax bool) (diag.Pos, string) {
	pos := places[0]
	line, at := s.codeAt(pos)
	if name, undefined := strings.CutPrefix(message, "undefined field: "); undefined {
		if in := packPackage.FindStringSubmatch(line[:at]); in != nil {
			return pos, s.noSuchPack(in[1], name)
		}
	}
	if span := otherComment.FindStringSubmatchIndex(line); span != nil && span[2] <= at &&
		(inSyntax || strings.HasPrefix(message, `reference "#`) && !strings.Contains(line, ":")) {
		pos.Column = span[2] + 1
		return pos, "a comment starts with //, and runs to the end of its line"
	}
	for _, place := range places {
		if start, advice := s.adviseOnNumber(place); advice != "" {
			return start, advice
		}
	}
	if !inSyntax || strings.Contains(message, "nesting depth") {
		return pos, ""
	}
	if start, advice := unclosed(s.code(pos.File), pos); advice != "" {
		return start, advice
	}
	for _, span := range numericKey.FindAllStringSubmatchIndex(line, -1) {
		if span[0] < at && at < span[1] {
			pos.Column = span[0] + 1
			return pos, fmt.Sprintf("a key that starts with a digit needs quotes; write %q", line[span[2]:span[3]])
		}
	}
	if key := hyphenatedKey.FindStringSubmatch(line[:min(at+1, len(line))]); key != nil {
		pos.Column -= len(key[1])
		return pos, fmt.Sprintf("a key cannot have a hyphen; write %s", strings.ReplaceAll(key[1], "-", "_"))
	}
	if at > 0 && line[at-1] == '~' && quotedWord.MatchString(line[at:]) {
		pos.Column--
		return pos, "this quote ends the string; inside an expression, write single quotes (')"
	}
	return pos, ""
}

// adviseOnNumber says how to write a number that is written as in a rulebook, if there is one at a place.
func (s *sandbox) adviseOnNumber(pos diag.Pos) (diag.Pos, string) {
	line, at := s.codeAt(pos)
	for _, span := range dressedNumber.FindAllStringSubmatchIndex(line, -1) {
		if start := max(span[2], span[4]); start <= at && at < span[1] {
			written := line[start:span[1]]
			pos.Column = start + 1
			return pos, fmt.Sprintf("a number is written with digits alone; for %s, write %s",
				written, notDigit.ReplaceAllString(written, ""))
		}
	}
	return pos, ""
}

// code gives the codeLines of a file.
func (s *sandbox) code(file string) []string {
	if s.masked[file] == nil {
		s.masked[file] = codeLines(s.report.Sources[file])
	}
	return s.masked[file]
}

// codeAt gives the code of a position's line, and its offset there.
func (s *sandbox) codeAt(pos diag.Pos) (line string, at int) {
	if lines := s.code(pos.File); pos.Line > 0 && pos.Line <= len(lines) {
		line = lines[pos.Line-1]
	}
	return line, min(max(pos.Column-1, 0), len(line))
}

func (s *sandbox) noSuchPack(in, name string) string {
	message := fmt.Sprintf("`%s` has no pack %q", in, name)
	for _, other := range []string{"lib", "boards"} {
		if other != in && slices.Contains(s.exports(other), name) {
			return fmt.Sprintf("%s; did you mean `%s.%s`?", message, other, name)
		}
	}
	return message + diag.Suggest(name, s.exports(in))
}

// exports lists the names that `lib` or `boards` declares.
func (s *sandbox) exports(in string) (names []string) {
	if known, ok := s.exported[in]; ok {
		return known
	}
	for at, file := range s.sources {
		if path.Dir(at) != "defs/"+in {
			continue
		}
		tree, _ := parser.ParseFile(file.shown, file.data) // a broken file gives what can be read
		for _, field := range fieldsNamed(tree.Decls, "") {
			if name, _, _ := ast.LabelName(field.Label); name != "" && !strings.HasPrefix(name, "_") {
				names = append(names, name)
			}
		}
	}
	s.exported[in] = names
	return names
}
