package diag

import (
	"strings"
	"unicode/utf8"
)

// Sources holds the text of source files by name.
type Sources map[string]string

// start returns the file's text and the offset at which the position's line begins.
func (s Sources) start(p Pos) (text string, offset int, ok bool) {
	text, ok = s[p.File]
	if !ok || p.Line < 1 {
		return "", 0, false
	}
	const stride = 1024 // counting the lines of a block is far quicker than finding each
	lines := p.Line - 1
	for ; offset+stride < len(text); offset += stride {
		n := strings.Count(text[offset:offset+stride], "\n")
		if n >= lines {
			break
		}
		lines -= n
	}
	for range lines {
		n := strings.IndexByte(text[offset:], '\n')
		if n < 0 {
			return "", 0, false
		}
		offset += n + 1
	}
	return text, offset, true
}

func (s Sources) line(p Pos) string {
	text, offset, ok := s.start(p)
	if !ok {
		return ""
	}
	line, _, _ := strings.Cut(text[offset:], "\n")
	return line
}

// Locate finds the source position of a byte offset in a string. It follows escapes, raw
// strings and the indentation of multi-line strings. Where the string was computed, and so
// does not appear in the source, the answer is the position of the expression.
func (s Sources) Locate(t Text, offset int) Pos {
	text, at, ok := s.start(t.Pos)
	at += t.Pos.Column - 1
	if !ok || at < 0 || at >= len(text) {
		return t.Pos
	}
	lit, ok := openLiteral(text, at)
	if !ok {
		return t.Pos
	}
	for i := 0; i < min(offset, len(t.S)); {
		_, size := utf8.DecodeRuneInString(t.S[i:])
		if !lit.consume(t.S[i : i+size]) {
			return t.Pos
		}
		i += size
	}
	before := text[:lit.at]
	return Pos{File: t.Pos.File, Line: t.Pos.Line + strings.Count(before[at:], "\n"), Column: lit.at - strings.LastIndexByte(before, '\n')}
}

// literal is a cursor in a CUE string literal.
type literal struct {
	text   string
	at     int
	escape string
	indent string
}

func openLiteral(text string, at int) (*literal, bool) {
	rest := strings.TrimLeft(text[at:], "#")
	hashes := text[at : len(text)-len(rest)]
	lit := &literal{text: text, at: len(text) - len(rest), escape: `\` + hashes}
	switch {
	case strings.HasPrefix(rest, "\"\"\"\n"):
		body, _, closed := strings.Cut(rest[3:], `"""`+hashes)
		lit.indent = body[strings.LastIndexByte(body, '\n')+1:]
		lit.at += len("\"\"\"\n")
		lit.skipIndent()
		return lit, closed
	case strings.HasPrefix(rest, `"`):
		lit.at++
		return lit, true
	}
	return nil, false
}

func (l *literal) skipIndent() {
	if strings.HasPrefix(l.text[l.at:], l.indent) {
		l.at += len(l.indent)
	}
}

// consume steps over the source form of one character.
func (l *literal) consume(char string) bool {
	rest := l.text[l.at:]
	if after, escaped := strings.CutPrefix(rest, l.escape); escaped && after != "" {
		width := 1
		switch after[0] {
		case '(':
			return false
		case 'u':
			width = 5
		case 'U':
			width = 9
		}
		l.at = min(l.at+len(l.escape)+width, len(l.text))
		return true
	}
	if !strings.HasPrefix(rest, char) {
		return false
	}
	l.at += len(char)
	if char == "\n" {
		l.skipIndent()
	}
	return true
}

// BuiltIn is the folder in which messages show the files that come with Trestle.
const BuiltIn = "built-in"

// IsBuiltIn reports whether a position lies in one of those files.
func IsBuiltIn(pos Pos) bool { return strings.HasPrefix(pos.File, BuiltIn+"/") }
