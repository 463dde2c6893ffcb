package component

import (
	"regexp"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// MarkNames lists the marks that a market cell can have. Each is written as its first letter.
var MarkNames = []string{"par", "yellow", "orange", "brown", "close", "end"}

var (
	marketWord = regexp.MustCompile(`\S+`)
	marketCell = regexp.MustCompile(`^([0-9]{1,7})([pyobce]*)$`)
)

func (b *builder) market() {
	at := map[[2]int]int{}
	for row, text := range b.spec.Setup.Market {
		for column, span := range marketWord.FindAllStringIndex(text.S, MaxCells+1) {
			word := text.S[span[0]:span[1]]
			parts := marketCell.FindStringSubmatch(word)
			if parts == nil {
				if word != "." {
					b.report.Inside(text, span[0], "market",
						"%q is not a price followed by marks (p, y, o, b, c, e), or a dot for a gap", word)
				}
				continue
			}
			if len(parts[1]) > 1 && word[0] == '0' {
				b.report.Inside(text, span[0], "market", "the price %s begins with a 0; are two digits swapped?", parts[1])
			}
			cell := Cell{At: span[0], Row: row, Column: column, Marks: marksOf(parts[2])}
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
		b.report.Add(b.spec.Setup.Market[0].Pos, "limit", "the market is over the limit of %d cells", MaxCells)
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

func marksOf(letters string) (marks []string) {
	for _, letter := range []byte(letters) {
		for _, name := range MarkNames {
			if name[0] == letter {
				marks = append(marks, name)
			}
		}
	}
	return marks
}
