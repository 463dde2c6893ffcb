package draw

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

type font struct {
	size  float64
	color string
	bold  bool
}

// advances has the widths of Helvetica's characters from the space to the tilde, in thousandths of its size.
var advances = [...]float64{
	278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556, 556,
	556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
	667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556,
	556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
}

func (f font) width(words string) float64 {
	total := 0.0
	for _, r := range norm.NFD.String(words) {
		switch {
		case r >= ' ' && r <= '~':
			total += advances[r-' ']
			if f.bold && unicode.IsLower(r) {
				total += 50
			}
		case unicode.Is(unicode.Mn, r): // an accent
		case r < 0x2100:
			total += 620
		default:
			total += 1000
		}
	}
	return total * f.size / 1000
}

func (f font) scaled(k float64) font {
	f.size *= k
	return f
}

// within shrinks a font until some words are no wider than a limit.
func (f font) within(words string, limit float64) font {
	return f.scaled(min(1, limit/max(f.width(words), 1)))
}

// wrap breaks words into lines: after spaces and hyphens, and between characters of the scripts that have no spaces. One long word
// may pass the limit.
func (f font) wrap(words string, limit float64) (lines []string) {
	current := ""
	for _, word := range strings.Fields(words) {
		for _, part := range breakable.FindAllString(word, -1) {
			if current != "" && f.width(current+part) > limit {
				lines, current = append(lines, strings.TrimSpace(current)), ""
			}
			current += part
		}
		current += " "
	}
	return append(lines, strings.TrimSpace(current))
}

const unspaced = `\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}`

// breakable matches the parts of a word, after each of which a line may end. Punctuation and marks stay with what they follow.
var breakable = regexp.MustCompile(`[` + unspaced + `][\pP\pM\p{Lm}]*|[^-` + unspaced + `]+-?|-`)
