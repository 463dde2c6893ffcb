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
)

// advise words a common slip whose cause CUE's message does not name. For any other it gives "".
func (s *sandbox) advise(pos diag.Pos, message string, inSyntax bool) (diag.Pos, string) {
	line := s.report.Sources.Diagnostic(pos, "", "").Source
	at := min(max(pos.Column-1, 0), len(line))
	if name, undefined := strings.CutPrefix(message, "undefined field: "); undefined {
		if in := packPackage.FindStringSubmatch(line[:at]); in != nil {
			return pos, s.noSuchPack(in[1], name)
		}
	}
	for _, span := range numericKey.FindAllStringSubmatchIndex(line, -1) {
		if inSyntax && span[0] < at && at < span[1] {
			pos.Column = span[0] + 1
			return pos, fmt.Sprintf("a key that starts with a digit needs quotes; write %q", line[span[2]:span[3]])
		}
	}
	return pos, ""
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
