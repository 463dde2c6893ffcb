package load

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue/errors"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// reportCUE rewrites CUE's own errors as one message each, at the designer's line.
func (s *sandbox) reportCUE(err error, entry diag.Pos) {
	var last diag.Pos
	for _, e := range errors.Errors(err) {
		format, args := e.Msg()
		message := fmt.Sprintf(format, args...)
		if message == "" || strings.HasPrefix(message, "import failed") || strings.Contains(e.Error(), "cannot find") {
			message = e.Error()
		}
		pos, others := choosePosition(e, entry, s.report.Sources)
		if len(e.Path()) == 0 && pos.File == last.File {
			continue // the parser's later complaints follow from its first
		}
		last = pos
		if strings.ContainsAny(message, "“”‘’") {
			s.report.Add(pos, "cue", "curly quotes do not make a string; type straight ones (\")")
			continue
		}
		if at, advice := s.advise(append([]diag.Pos{pos}, others...), message, len(e.Path()) == 0); advice != "" {
			pos, message = at, advice
		} else if path := e.Path(); len(path) > 0 {
			message = strings.Join(path[max(0, len(path)-2):], ".") + ": " + message
		}
		if strings.Contains(message, "conflicting values") && len(others) > 0 {
			message += fmt.Sprintf(" (the other is at %s)", others[0])
		}
		if name := bareWord.FindStringSubmatch(message); name != nil && (name[1] == "lib" || name[1] == "boards") {
			message += fmt.Sprintf("; begin the file with import \"%s/defs/%s\"", modulePath, name[1])
		} else if name != nil && name[1] != "schema" {
			message += "; a word or an expression is written in double quotes"
		}
		if strings.HasSuffix(message, "found 'EOF'") {
			message = "the file is cut short: " + message
		}
		s.report.Add(pos, "cue", "%s", message)
	}
}

var bareWord = regexp.MustCompile(`reference "([a-zA-Z]\w*)" not found$`)

// choosePosition prefers the error's own position, and then one in the designer's file.
func choosePosition(e errors.Error, entry diag.Pos, sources diag.Sources) (chosen diag.Pos, others []diag.Pos) {
	var all []diag.Pos
	for _, p := range errors.Positions(e) {
		if _, ours := sources[p.Filename()]; ours {
			all = append(all, position(p))
		}
	}
	if len(all) == 0 {
		return entry, nil
	}
	i := 0
	if len(e.Path()) > 0 {
		i = max(0, slices.IndexFunc(all, func(p diag.Pos) bool { return p.File == entry.File }))
	} else if j := slices.IndexFunc(all, func(p diag.Pos) bool { return p.File != entry.File }); j >= 0 {
		i = j // a syntax error in an imported pack, and not the import
	}
	chosen = all[i]
	return chosen, slices.Delete(all, i, i+1)
}
