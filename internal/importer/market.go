package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const maxCells = 2000

type cell struct {
	price int
	marks string
	color string // as drawn, where no legend explains it
}

// mark is a line of the market's legend that no pack has a rule for.
type mark struct{ letter, says, color string }

type market struct {
	rows  [][]*cell // nil is a gap
	marks []mark
}

func (m *market) cells() []*cell {
	return slices.DeleteFunc(slices.Concat(m.rows...), func(c *cell) bool { return c == nil })
}

func (m *market) has(letter string) bool {
	return slices.ContainsFunc(m.cells(), func(c *cell) bool { return strings.Contains(c.marks, letter) })
}

func (c *cell) mark(letter string) {
	if !strings.Contains(c.marks, letter) {
		c.marks += letter
	}
}

// zones tells the standard marks by the words of a legend. The first that fits counts.
var zones = []struct {
	letter string
	words  *regexp.Regexp
	means  string
}{
	{"b", regexp.MustCompile(`(?i)(buy|purchase).*(any number|multiple|more than one)`), "the brown zone"},
	{"o", regexp.MustCompile(`(?i)(own|hold).*(more than|over|above) 60`), "the orange zone"},
	{"y", regexp.MustCompile(`(?i)(not|n't) count.*cert`), "the yellow zone"},
	{"e", regexp.MustCompile(`(?i)game.? ?ends?\b|\bends? (of )?(the )?game`), "ending the game after the next operating round"},
	{"c", regexp.MustCompile(`(?i)^((the )?(company|corporation) (is )?)?clos(es|ed)\W*$`), "closing a corporation"},
	{"", regexp.MustCompile(`(?i)^minor`), ""},
	{"p", regexp.MustCompile(`(?i)\bpar\b|\bstart`), "par prices"},
}

func (im *importer) readMarket() {
	stock, m := im.root.get("stock"), &im.market
	if kind := stock.get("type").text(); kind == "1Diag" {
		im.toWrite("Market", "It is drawn as a zigzag, and plays as one row in which each move is one cell.")
	}
	var legend []string
	for _, entry := range stock.get("legend").cells() {
		legend = append(legend, im.legend(entry))
	}
	rows := stock.get("market").list()
	if !slices.ContainsFunc(rows, func(n *node) bool { return n.is(array) }) {
		rows = []*node{stock.get("market")}
	}
	count := 0
	for _, row := range rows {
		var cells []*cell
		if count += len(row.cells()); count > maxCells {
			break
		}
		for _, n := range row.cells() {
			cells = append(cells, im.cell(n, legend))
		}
		for len(cells) > 0 && cells[len(cells)-1] == nil {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 {
			m.rows = append(m.rows, cells)
		}
	}
	if !slices.ContainsFunc(m.cells(), func(c *cell) bool { return c.price > 0 }) {
		im.standInMarket()
	}
	im.readRanges(stock)
	im.readPars(stock.get("par"))
	im.readCellColors()
	if ledges := stock.get("ledges"); !ledges.empty() {
		ledges.skip()
		im.toWrite("Market", "It has ledges or outlines, which have no rule and are not drawn.")
	}
	if m.has("b") {
		im.use("brown_zone")
	}
	if m.has("e") {
		im.use("ending_cell")
	}
}

// legend gives the letter of a line of the legend.
func (im *importer) legend(entry *node) string {
	says, m := entry.or("description").text(), &im.market
	for _, zone := range zones {
		if zone.words.MatchString(says) {
			if zone.letter == "" {
				break
			}
			im.assume("Market", "%q is taken as %s.", says, zone.means)
			return zone.letter
		}
	}
	if says == "" {
		says = "The legend has no words for these cells" + detail(entry.get("color").text()) + "."
	}
	im.toWrite("Market", "%s", says)
	if len(m.marks) == 26 {
		return ""
	}
	m.marks = append(m.marks, mark{string(rune('A' + len(m.marks))), says, im.paint(entry.get("color").peek())})
	return m.marks[len(m.marks)-1].letter
}

func (im *importer) cell(n *node, legend []string) *cell {
	price, label, c := n.or("value", "label"), n.get("label").peek(), &cell{color: n.get("color").text()}
	amount, priced := im.number(price, "Market", "The price", 0, maxMoney)
	words := cmp.Or(label, price.peek())
	switch c.price = amount; {
	case strings.HasPrefix(strings.ToLower(words), "clos") || priced && amount == 0:
		c.mark("c")
		c.color = ""
		im.assume("Market", "A corporation closes in the cell %q.", words)
	case !priced && words != "":
		im.toWrite("Market", "The cell %q has no price, and is left out.", words)
	case words != strconv.Itoa(amount) && words != price.peek():
		im.toWrite("Market", "The cell of %d is marked %q.", amount, words)
	}
	price.text()
	n.get("label").text()
	if !priced && c.marks == "" {
		n.skip()
		return nil
	}
	if n.get("par").flag() {
		c.mark("p")
		c.color = ""
	}
	if i, err := strconv.Atoi(n.get("legend").peek()); err == nil && i >= 0 && i < len(legend) {
		n.get("legend").skip()
		c.mark(legend[i])
		c.color = ""
	}
	return c
}

// readRanges reads the lines of the legend that go by price.
func (im *importer) readRanges(stock *node) {
	for _, n := range stock.get("limits").objects() {
		letter, least, most := im.legend(n), n.get("min").float(), cmp.Or(n.get("max").float(), maxMoney)
		for _, c := range im.market.cells() {
			if float64(c.price) >= least && float64(c.price) <= most {
				c.mark(letter)
			}
		}
	}
}

// readPars finds the cells of the par chart. Where prices repeat, they are those of the column that has most of them.
func (im *importer) readPars(chart *node) {
	m := &im.market
	var prices []int
	for _, row := range chart.get("values").list() {
		for _, n := range row.list() {
			if price, ok := im.number(n.or("value", "label"), "Market", "The par price", 0, maxMoney); ok {
				prices = appendNew(prices, price)
			}
		}
	}
	if len(prices) == 0 && !m.has("p") {
		prices = m.usualPars()
		im.assume("Market", "No par prices are given, so they are %s.", strings.Trim(integers(prices), "[]"))
	}
	inColumn, column := map[int]int{}, map[*cell]int{}
	for _, row := range m.rows {
		for i, c := range row {
			if column[c] = i; c != nil && slices.Contains(prices, c.price) {
				inColumn[i]++
			}
		}
	}
	for _, price := range prices {
		fitting := slices.DeleteFunc(m.cells(), func(c *cell) bool { return c.price != price })
		switch {
		case len(fitting) == 0:
			im.leaveOut("Market", "No cell has the par price %d.", price)
		case !slices.ContainsFunc(fitting, func(c *cell) bool { return strings.Contains(c.marks, "p") }):
			best := slices.MaxFunc(fitting, func(a, b *cell) int { return inColumn[column[a]] - inColumn[column[b]] })
			best.mark("p")
			best.color = ""
			if len(fitting) > 1 {
				im.assume("Market", "Of the cells with a par price, the par cell is the one in the column that has most par prices.")
			}
		}
	}
	if !m.has("p") {
		im.readPars(nil)
	}
}

// usualPars are the market's prices from 60 to 100, or else its middle one.
func (m *market) usualPars() []int {
	var prices []int
	for _, c := range m.cells() {
		prices = appendNew(prices, c.price)
	}
	slices.Sort(prices)
	if usual := slices.DeleteFunc(slices.Clone(prices), func(price int) bool { return price < 60 || price > 100 }); len(usual) > 0 {
		return usual
	}
	return prices[len(prices)/2:][:1]
}

func (im *importer) readCellColors() {
	for _, c := range im.market.cells() {
		switch c.color {
		case "", "plain", "white":
		case "yellow", "orange", "brown":
			c.mark(c.color[:1])
			im.assume("Market", "Cells that are coloured %s are the usual %[1]s zone.", c.color)
		default:
			im.toWrite("Market", "Cells that are coloured %s have no rule, and are drawn plain.", c.color)
		}
	}
}
