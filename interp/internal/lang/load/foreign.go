package load

import (
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
	"github.com/agnivade/levenshtein"

	"github.com/trestle18xx/trestle/internal/filename"
)

// titleSigns matches what titles have and other CUE does not. It reads text, so that it finds them in a file that does not parse.
var titleSigns = regexp.MustCompile(regexp.QuoteMeta(modulePath) + `/(schema|defs)\b` +
	`|\blanguage"?\s*:\s*1\b` +
	`|\bplayers"?\s*:[\s{]*"?(min|max)\b`)

// isForeign tells other CUE from a title file, however broken. A file is foreign only if it has no
// sign of a title, and has some sign of being something else: a package clause, or data that parses.
func isForeign(name, text string, tree *ast.File, parsed bool) bool {
	if !filename.Has(name, filename.CUE) || filename.Has(name, filename.Scenarios) || titleSigns.MatchString(text) {
		return false
	}
	fields := fieldsNamed(tree.Decls, "")
	if packageClause.MatchString(text) {
		return !slices.ContainsFunc(fields, func(f *ast.Field) bool { return labelOf(f) == "titles" && structsOf(f.Value) != nil })
	}
	hasData := slices.ContainsFunc(fields, func(f *ast.Field) bool { return !strings.HasPrefix(labelOf(f), "_") })
	return parsed && hasData && !slices.ContainsFunc(fields, func(f *ast.Field) bool {
		label := labelOf(f)
		return label == "titles" || label == "scenarios" || isSlipFor("titles", label) && structsOf(f.Value) != nil
	})
}

var packageClause = regexp.MustCompile(`(?m)^package[ \t]+\w`)

// isSlipFor reports a word that is one letter out, or has the right letters in the wrong order.
func isSlipFor(word, written string) bool {
	letters := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	return levenshtein.ComputeDistance(word, written) == 1 || slices.Equal(letters(word), letters(written))
}
