package component

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Mark is something that market cells can be marked with. One whose letter another has taken has none.
type Mark struct{ Name, Letter, Says, Color string }

// standardMarks are those that the packs read. A cell takes the colour of the first that it has.
var standardMarks = []Mark{
	{"close", "c", "closes", "#a9a9a9"}, {"end", "e", "ends the game", "#a8d4f2"}, {"brown", "b", "brown zone", "#cf9257"},
	{"orange", "o", "orange zone", "#f9b55c"}, {"yellow", "y", "yellow zone", "#fbe96b"}, {"par", "p", "par", "#f9cfca"},
}

var (
	marketWord = regexp.MustCompile(`\S+`)
	marketCell = regexp.MustCompile(`^([0-9]{1,7})([A-Za-z]*)$`)
)

// marks lists the title's own, and then the standard ones that it leaves alone.
func (b *builder) marks() {
	for _, m := range b.spec.Marks {
		if other := b.markLettered(m.Letter.S); other != nil {
			b.report.Add(m.Letter.Pos, "duplicate", "the marks %s and %s both have the letter %s", other.Name, m.Key, m.Letter.S)
		}
		b.Marks = append(b.Marks, Mark{m.Key, m.Letter.S, m.Says, m.Color})
	}
	for _, m := range standardMarks {
		if b.markLettered(m.Letter) != nil {
			m.Letter = ""
		}
		if !slices.Contains(b.MarkNames(), m.Name) {
			b.Marks = append(b.Marks, m)
		}
	}
}

// MarkNames lists the marks that a cell can have.
func (t *Title) MarkNames() (names []string) {
	for _, m := range t.Marks {
		names = append(names, m.Name)
	}
	return names
}

func (t *Title) markLettered(letter string) *Mark {
	if i := slices.IndexFunc(t.Marks, func(m Mark) bool { return m.Letter == letter }); i >= 0 {
		return &t.Marks[i]
	}
	return nil
}

func (b *builder) market() {
	b.marks()
	at := map[[2]int]int{}
	for row, text := range b.spec.Setup.Market {
		for column, span := range marketWord.FindAllStringIndex(text.S, MaxCells+1) {
			word := text.S[span[0]:span[1]]
			parts := marketCell.FindStringSubmatch(word)
			if parts == nil {
				if word != "." {
					b.report.Inside(text, span[0], "market",
						"%q is not a price followed by the letters of its marks, or a dot for a gap", word)
				}
				continue
			}
			if len(parts[1]) > 1 && word[0] == '0' {
				b.report.Inside(text, span[0], "market", "the price %s begins with a 0; are two digits swapped?", parts[1])
			}
			cell := Cell{At: span[0], Row: row, Column: column, Marks: b.marksOf(parts[2], text, span[0]+len(parts[1]))}
			cell.Price, _ = strconv.Atoi(parts[1]) // the pattern has matched digits
			at[[2]int{row, column}] = len(b.Cells)
			b.name(DomainCell, cell.ID(), value.Cell.Of(len(b.Cells)))
			b.Cells = append(b.Cells, cell)
		}
	}
	b.Rows = len(b.spec.Setup.Market)
	if b.Rows == 0 {
		b.report.Add(b.pos, "missing", "setup needs `market`")
	} else if len(b.Cells) > MaxCells {
		b.report.Add(b.spec.Setup.Market[0].Pos, "limit", "the market has %d cells; the limit is %d", len(b.Cells), MaxCells)
	}
	for i := range b.Cells {
		c := &b.Cells[i]
		beside := func(down, right int) int {
			if j, ok := at[[2]int{c.Row + down, c.Column + right}]; ok {
				return j
			}
			return value.None
		}
		c.Left, c.Right, c.Up, c.Down = beside(0, -1), beside(0, 1), beside(-1, 0), beside(1, 0)
	}
}

// marksOf reads the letters of a cell, which lie at an offset in its row.
func (b *builder) marksOf(letters string, row diag.Text, offset int) (marks []string) {
	for i, letter := range letters {
		if m := b.markLettered(string(letter)); m != nil {
			marks = append(marks, m.Name)
			continue
		}
		var known []string
		for _, m := range b.Marks {
			if m.Letter != "" {
				known = append(known, m.Letter+" ("+m.Name+")")
			}
		}
		b.report.Inside(row, offset+i, "market", "no mark has the letter %c; there are %s, and `marks` declares more",
			letter, strings.Join(known, ", "))
	}
	return marks
}
