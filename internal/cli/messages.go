package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/interp"
)

// Say writes a line. Each argument is made one line of plain text, so it may come from a record or a title.
func Say(to io.Writer, format string, args ...any) { plain.Fprintf(to, format+"\n", args...) }

// WithAdvice adds lines of the program's own text to an error, which is otherwise shown on one line.
func WithAdvice(err error, advice string) error { return advised{err, advice} }

type advised struct {
	error
	advice string
}

func (a advised) Error() string { return a.error.Error() + "\n" + a.advice }

func (a advised) Unwrap() error { return a.error }

// Usage is the error for wrong use of a command. It ends with the usage line.
func Usage(c *cobra.Command, format string, args ...any) error {
	return advised{fmt.Errorf(format, args...), fmt.Sprintf("usage: %s\nRun '%s --help' for more", c.UseLine(), c.CommandPath())}
}

// PrintError writes the error of a command. Diagnostics start with their positions, and the rest with the command's name.
func PrintError(to io.Writer, command string, err error) {
	text := plainError(err)
	if !errors.As(err, new(interp.Diagnostics)) {
		text = command + ": " + text
	}
	_, _ = fmt.Fprintln(to, text) // there is nowhere to report a failure to write a message
}

// plainError words an error as plain text. The only line ends that it keeps are those of
// diagnostics, of advice and between joined errors, so a name cannot start a line.
func plainError(err error) string {
	var causes []error
	switch e := err.(type) { //nolint:errorlint // this walks the chain itself
	case interp.Diagnostics:
		return e.Error()
	case advised:
		return plainError(e.error) + "\n" + plain.Document(e.advice)
	case interface{ Unwrap() error }:
		causes = []error{e.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = e.Unwrap()
	}
	var text strings.Builder
	rest := err.Error()
	for i, cause := range causes {
		if cause == nil {
			continue
		}
		before, after, quoted := strings.Cut(rest, cause.Error())
		if !quoted {
			continue
		}
		if joined := i > 0 && before == "\n"; !joined {
			before = plain.Line(before)
		}
		text.WriteString(before + plainError(cause))
		rest = after
	}
	return text.String() + plain.Line(rest)
}
