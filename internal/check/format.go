package check

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/trestle18xx/trestle/internal/plain"
)

// Formats lists the ways to write a Report.
var Formats = []string{"text", "json", "sarif", "github"}

// Write writes the findings in one of the Formats. Only text has colour, and shows what passed.
func (r *Report) Write(to io.Writer, format string, colour bool) error {
	switch format {
	case "json":
		return writeJSON(to, append([]Finding{}, r.Findings...))
	case "sarif":
		return writeJSON(to, r.sarif())
	}
	var text strings.Builder
	if format == "github" {
		for _, f := range r.ownFindings() {
			text.WriteString(f.annotation())
		}
	} else {
		r.text(&text, palette(colour))
	}
	_, err := io.WriteString(to, text.String())
	return err
}

func writeJSON[T any](to io.Writer, v T) error {
	encoder := json.NewEncoder(plain.JSON(to))
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// palette says whether text is coloured.
type palette bool

// Terminals' codes for styles.
const bold, green = "1", "32"

var colours = map[Severity]string{Error: "1;31", Warning: "1;33", Info: "36"}

func (p palette) paint(style, text string) string {
	if !p {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (r *Report) text(to *strings.Builder, p palette) {
	for _, line := range r.Passed {
		fmt.Fprintf(to, "%s  %s\n", p.paint(green, "ok"), plain.Line(line))
	}
	idle := 0
	for _, f := range r.Findings {
		if f.Code == "never-fired" && isBuiltIn(f.File) {
			idle++ // they would bury the designer's own
			continue
		}
		place := f.File
		if f.Line > 0 {
			place = fmt.Sprintf("%s:%d:%d", f.File, f.Line, f.Column)
		}
		severity := p.paint(colours[f.Severity], string(f.Severity))
		fmt.Fprintf(to, "%s: %s: %s [%s]\n", p.paint(bold, plain.Line(place)), severity, plain.Line(f.Message), f.Code)
		if f.Source != "" && f.Severity != Info {
			line, indent := excerpt(plain.Source(f.Source), f.Column)
			fmt.Fprintf(to, "%5d | %s\n      | %s%s\n", f.Line, line, indent, p.paint(colours[f.Severity], "^"))
		}
	}
	if idle > 0 {
		fmt.Fprintf(to, "%s: %s never fired; --format json lists them\n",
			p.paint(colours[Info], string(Info)), counted(idle, "built-in rule"))
	}
}

// excerpt cuts a very long line down to the part around a column, and gives the blanks before its caret.
func excerpt(source string, column int) (line, indent string) {
	const reach = 200
	runes := []rune(source)
	at := min(max(column-1, 0), len(runes))
	before, after := string(runes[:at]), string(runes[at:])
	if at > reach {
		before = "..." + string(runes[at-reach:at])
	}
	if len(runes) > at+reach {
		after = string(runes[at:at+reach]) + "..."
	}
	return before + after, strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
}

var (
	annotationText     = strings.NewReplacer("%", "%25")
	annotationProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// annotation is a workflow command of GitHub Actions.
func (f Finding) annotation() string {
	level := string(f.Severity)
	if f.Severity == Info {
		level = "notice"
	}
	return fmt.Sprintf("::%s file=%s,line=%d,col=%d,title=%s::%s\n", level, annotationProperty.Replace(plain.Line(f.File)),
		f.Line, f.Column, annotationProperty.Replace(f.Code), annotationText.Replace(plain.Line(f.Message)))
}
