package complete

import (
	"slices"
	"strings"
)

// item is the step of a path that enters a list.
const item = "[]"

// cursor is a place in CUE text. It is found by scanning, since text being typed seldom parses.
type cursor struct {
	// path has the labels around the place.
	path    []string
	comment bool
	// quoted says that it is in a string, whose contents run from one offset to another.
	quoted   bool
	from, to int
	// closer is what an unfinished string lacks.
	closer string
	// label says that a colon follows the string.
	label bool
	// atStart says that a field or an item can begin here.
	atStart bool
}

// bracket is an open bracket, and the labels written since the last comma inside it.
type bracket struct{ outer, labels []string }

func (n bracket) path() []string { return slices.Concat(n.outer, n.labels) }

func isWord(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z' || b >= 0x80
}

func colonAt(text string, at int) bool {
	return strings.HasPrefix(strings.TrimLeft(text[at:], " \t"), ":")
}

func locate(text string, offset int) cursor {
	const deepest = 200
	open, last, atStart := []bracket{{}}, "", true
	for at := 0; at < offset && len(open) < deepest; {
		top, next := &open[len(open)-1], at+1
		switch b := text[at]; {
		case strings.HasPrefix(text[at:], "//"):
			line, _, _ := strings.Cut(text[at:], "\n")
			next = at + len(line)
			if next >= offset {
				return cursor{comment: true}
			}
		case strings.HasPrefix(strings.TrimLeft(text[at:min(at+8, len(text))], "#"), `"`):
			var c cursor
			c, next = scanString(text, at)
			if c.from <= offset && offset <= c.to {
				c.path, c.label = top.path(), colonAt(text, next)
				return c
			}
			last, atStart = text[c.from:c.to], false
		case isWord(b):
			for next < len(text) && isWord(text[next]) {
				next++
			}
			last, atStart = text[at:next], atStart && next >= offset
		case b == '{' || b == '(':
			open, atStart = append(open, bracket{outer: top.path()}), b == '{'
		case b == '[':
			open, atStart = append(open, bracket{outer: append(top.path(), item)}), true
		case strings.IndexByte("})]", b) >= 0:
			open, last, atStart = open[:max(1, len(open)-1)], "*", false
		case b == ':' && len(top.labels) < deepest:
			top.labels, atStart = append(top.labels, last), true
		case b == ',' || b == '\n':
			top.labels, atStart = nil, true
		case b == '.':
			atStart = false
		}
		at = next
	}
	return cursor{path: open[len(open)-1].path(), atStart: atStart}
}

// scanString reads the string that opens at an offset, and gives the offset after it.
func scanString(text string, at int) (cursor, int) {
	hashes := text[at : at+strings.IndexByte(text[at:], '"')]
	quote := `"`
	if strings.HasPrefix(text[at+len(hashes):], `"""`) {
		quote = `"""`
	}
	c := cursor{quoted: true, from: at + len(hashes) + len(quote)}
	for c.to = c.from; c.to < len(text) && (quote != `"` || text[c.to] != '\n' && text[c.to] != '\r'); c.to++ {
		if strings.HasPrefix(text[c.to:], quote+hashes) {
			return c, c.to + len(quote+hashes)
		}
		if strings.HasPrefix(text[c.to:], `\`+hashes) {
			c.to += 1 + len(hashes)
		}
	}
	c.to, c.closer = min(c.to, len(text)), quote+hashes
	return c, c.to
}

// wordAt gives the bounds of the word around an offset.
func wordAt(text string, offset int) (start, end int) {
	for start = offset; start > 0 && isWord(text[start-1]); {
		start--
	}
	for end = offset; end < len(text) && isWord(text[end]); {
		end++
	}
	return start, end
}

// closers gives the brackets that a line leaves open, closed.
func closers(line string) (missing string) {
	for at := 0; at < len(line); at++ {
		switch b := line[at]; {
		case b == '"':
			_, next := scanString(line, at)
			at = next - 1
		case b == '{':
			missing = "}" + missing
		case b == '[':
			missing = "]" + missing
		case (b == '}' || b == ']') && missing != "":
			missing = missing[1:]
		}
	}
	return missing
}
