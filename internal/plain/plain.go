// Package plain keeps the words of a record or a title from steering a terminal, from starting a
// line of their own in a log, and from reordering the text around them.
package plain

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

func unsafe(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// keeping replaces the unsafe characters, other than some, and any bytes that are not UTF-8.
func keeping(kept, text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !unsafe(r) || strings.ContainsRune(kept, r):
			return r
		case r == '\n' || r == '\t':
			return ' '
		}
		return unicode.ReplacementChar
	}, text)
}

// Line makes one line of plain text.
func Line(text string) string { return keeping("", text) }

// Source is Line for a line of a source file, whose tabs place the caret under it.
func Source(line string) string { return keeping("\t", line) }

// Document is Line for text whose line ends and tabs are its own.
func Document(text string) string { return keeping("\t\n", text) }

// Fprintf is [fmt.Fprintf] with each argument made a Line. Only the format can end a line.
func Fprintf(to io.Writer, format string, args ...any) {
	cleaned := make([]any, len(args))
	for i, arg := range args {
		cleaned[i] = argument{arg}
		if number, is := arg.(int); is {
			cleaned[i] = number // it may be a width, which must be an int
		}
	}
	_, _ = fmt.Fprintf(to, format, cleaned...) // there is nowhere to report a failure to write a message
}

type argument struct{ value any }

func (a argument) Format(to fmt.State, verb rune) {
	_, _ = io.WriteString(to, Line(fmt.Sprintf(fmt.FormatString(to, verb), a.value)))
}

// JSON escapes the unsafe characters that encoding/json lets through, which changes no value.
// Each write must hold whole characters, as those of an encoder do.
func JSON(to io.Writer) io.Writer { return escaper{to} }

type escaper struct{ to io.Writer }

func (e escaper) Write(data []byte) (int, error) {
	var text strings.Builder
	text.Grow(len(data))
	for _, r := range string(data) {
		if r > '~' && unsafe(r) {
			fmt.Fprintf(&text, `\u%04x`, r)
		} else {
			text.WriteRune(r)
		}
	}
	if _, err := io.WriteString(e.to, text.String()); err != nil {
		return 0, err
	}
	return len(data), nil
}
