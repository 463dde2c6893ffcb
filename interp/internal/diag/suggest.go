package diag

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// NoSuch says that a name is unknown, and what was probably meant.
func NoSuch(what, name string, known []string) string {
	return fmt.Sprintf("there is no %s %q%s", what, name, Suggest(name, known))
}

// Suggest ends a message with the known name nearest to a wrong one. If none is near, it lists
// the known names when they are few.
func Suggest(name string, known []string) string {
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	if upper := strings.ToUpper(name); upper != name && slices.Contains(known, upper) {
		return fmt.Sprintf("; it is in lower case, so did you mean %q?", upper)
	}
	longer := slices.DeleteFunc(slices.Clone(known), func(k string) bool { return !strings.HasSuffix(k, "_"+name) })
	if near, ok := Nearest(name, known); len(longer) == 1 && (!ok || levenshtein.ComputeDistance(name, near) > 1) {
		return fmt.Sprintf("; did you mean %q?", longer[0])
	} else if ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	if len(known) == 0 || len(known) > 14 {
		return ""
	}
	return "; the choices are " + strings.Join(known, ", ")
}

// Nearest finds the known name of which this one is most likely a typo, by edit distance.
func Nearest(name string, known []string) (string, bool) {
	const longestName = 200
	best, bestDistance := "", len(name)/3+1
	if len(name) > longestName {
		return "", false
	}
	for _, k := range known {
		a, b := strings.ToLower(name), strings.ToLower(k)
		d := levenshtein.ComputeDistance(a, b)
		if d == 2 && sameLetters(a, b) {
			d = 1
		}
		closer := d == bestDistance && best != "" && tieBreak(name, k) < tieBreak(name, best)
		if d < bestDistance || d == bestDistance && (closer || best == "" && len(name) > 2) {
			best, bestDistance = k, d
		}
	}
	return best, best != ""
}

// tieBreak is lower for names whose first difference comes later, or is smaller.
func tieBreak(a, b string) int {
	for i := range min(len(a), len(b)) {
		if gap := int(a[i]) - int(b[i]); gap != 0 {
			return max(gap, -gap) - 256*i
		}
	}
	return -256 * min(len(a), len(b))
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
