package importer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/plain"
)

// Note is one thing that the designer should know, with the places or components that it is true of.
type Note struct {
	Where []string
	Text  string
}

func (n Note) String() string {
	if len(n.Where) == 0 {
		return n.Text
	}
	places := slices.Clone(n.Where)
	for i := 1; i < len(places); i++ {
		// "Tile 5, Tile 6" reads better as "Tile 5, 6".
		if noun, _, several := strings.Cut(n.Where[i-1], " "); several {
			places[i] = strings.TrimPrefix(places[i], noun+" ")
		}
	}
	return strings.Join(places, ", ") + ": " + n.Text
}

// Report is all that the title does not simply copy from the file.
type Report struct {
	// ToWrite has the rules that the file states or hints at, and that the title lacks.
	ToWrite []Note
	// Assumed has what the title says and the file does not.
	Assumed []Note
	// Unread has the fields that were not understood.
	Unread []Note
	// Looks names the fields that were passed over because they only say how Maker draws something.
	Looks []string
}

// Lines gives the report as plain text under headings, wrapped to a width.
func (r Report) Lines(width int) (lines []string) {
	section := func(heading string, notes []Note) {
		if len(notes) > 0 {
			lines = append(lines, "", heading)
		}
		for _, note := range notes {
			lines = append(lines, wrap("-", note.String(), width)...)
		}
	}
	section("Left to write", r.ToWrite)
	section("Assumed", r.Assumed)
	section("Not read", r.Unread)
	if len(r.Looks) > 0 {
		section("Passed over, as having no bearing on play", []Note{{Text: strings.Join(r.Looks, ", ")}})
	}
	return lines
}

func wrap(bullet, text string, width int) (lines []string) {
	line := bullet
	for word := range strings.FieldsSeq(plain.Line(text)) {
		if len(line)+len(word) >= width && len(line) > len(bullet) {
			lines, line = append(lines, line), strings.Repeat(" ", len(bullet))
		}
		line += " " + word
	}
	return append(lines, line)
}

// notes gathers what is said of several places under one sentence.
type notes struct {
	all    []Note
	byText map[string]int
}

func (l *notes) add(where, text string) {
	i, known := l.byText[text]
	if !known {
		if l.byText == nil {
			l.byText = map[string]int{}
		}
		i = len(l.all)
		l.byText[text], l.all = i, append(l.all, Note{Text: text})
	}
	if where != "" && !slices.Contains(l.all[i].Where, where) {
		l.all[i].Where = append(l.all[i].Where, where)
	}
}

func (im *importer) assume(where, format string, args ...any) {
	im.assumed.add(where, fmt.Sprintf(format, args...))
}

func (im *importer) toWrite(where, format string, args ...any) {
	im.unwritten.add(where, fmt.Sprintf(format, args...))
}

func (im *importer) leaveOut(where, format string, args ...any) {
	im.unread.add(where, fmt.Sprintf(format, args...))
}

var (
	lookNames = strings.Fields(`angle percent rotate rotation rotations x y offset reverse straight rows size width height opacity
		dashed hidden cross background variant image icon logo token print group clipPath broken noCircle stroke bgFill outline extend
		outside left right bottom radius circle arrow roundTracker marketTokens extraStationTokens number_cards links wip
		prototype quantity_label permanent display`)
	index     = regexp.MustCompile(`\[\d+\]`)
	lookWords = regexp.MustCompile(`(?i)colou?r$|font|width$|size$|^title[A-Z]|^extraTotal`)
)

func isLook(key string) bool { return slices.Contains(lookNames, key) || lookWords.MatchString(key) }

// look passes over a field whose name alone does not show that it is only for drawing.
func (im *importer) look(fields ...*node) {
	for _, n := range fields {
		if n != nil {
			n.skip()
			im.looks[plain.Line(index.ReplaceAllString(n.path(), ""))] = true
		}
	}
}

func (n *node) touched() bool {
	return n != nil && (n.read || slices.ContainsFunc(n.items, (*node).touched))
}

func (n *node) empty() bool {
	return n == nil || n.raw == "" && !slices.ContainsFunc(n.items, func(item *node) bool { return !item.empty() })
}

// sweep reports each largest part of the file of which nothing was read.
func (im *importer) sweep(n *node) {
	switch {
	case n.empty():
	case n.touched() || n.parent == nil:
		for _, item := range n.items {
			im.sweep(item)
		}
	case n.key == "hidden":
		im.assume("", "What the drawing hides counts as if it were shown.")
	case isLook(n.key) && n.parent.key != "tiles":
		im.looks[plain.Line(n.key)] = true
	default:
		value := []rune(n.String())
		if len(value) == 0 {
			im.looks[plain.Line(index.ReplaceAllString(n.path(), ""))] = true
			return
		}
		if len(value) > 100 {
			value = append(value[:100], '…')
		}
		im.leaveOut(plain.Line(n.path()), "%s", string(value))
	}
}

func (im *importer) report() Report {
	return Report{im.unwritten.all, im.assumed.all, im.unread.all, slices.Sorted(maps.Keys(im.looks))}
}
