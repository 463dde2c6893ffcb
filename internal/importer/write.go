package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue/format"

	"github.com/trestle18xx/trestle/internal/starter"
)

const commentWidth = 130

// page is a title's text, before it is formatted.
type page struct{ strings.Builder }

// put writes some fields as a paragraph, under a comment if there is one.
func (p *page) put(comment string, fields ...field) {
	text := joined(fields, "\n")
	if text != "" && comment != "" {
		text = "// " + comment + "\n" + text
	}
	if text != "" {
		p.WriteString(text + "\n\n")
	}
}

func (im *importer) write(report Report) ([]byte, error) {
	var p page
	s := &im.setup
	p.WriteString("// Imported from 18xx Maker. What is left to write, and what had to be assumed, is listed at the end.\n\n")
	p.WriteString("import (\n" + quote(starter.Module+"/defs/lib") + "\n" + quote(starter.Module+"/schema") + "\n)\n\n")
	p.put("This lets `cue vet` and editors hold the file against the schema.", field{"titles: [string]", "schema.#Title"})
	p.WriteString("titles: " + quote(im.name) + ": {\n")
	p.put("", field{"language", "1"}, optional("subtitle", quote(s.subtitle)), optional("designer", quote(s.designer)),
		optional("publisher", quote(s.publisher)), field{"players", inline(field{"min", integer(s.fewest)}, field{"max", integer(s.most)})})
	p.put("Packs hold the rules that most titles share. `trestle show` prints each of them as a sentence.",
		field{"packs", listOf(append([]string{"standard"}, im.packs...), func(pack string) string { return "lib." + pack })})
	p.WriteString("// Components\n\n")
	im.writeSetup(&p)
	im.writeBoard(&p)
	im.writeTiles(&p)
	im.writeTrains(&p)
	im.writePhases(&p)
	im.writePrivates(&p)
	im.writeCompanies(&p)
	im.writeRules(&p)
	text := strings.TrimSpace(p.String()) + "\n}\n"
	for _, line := range report.Lines(commentWidth) {
		if line != "" {
			line = "// " + line
		}
		text += line + "\n"
	}
	return format.Source([]byte(text))
}

func (s *setup) byPlayers(figures []int) string {
	if slices.Min(figures) == slices.Max(figures) {
		return count(figures[0])
	}
	var fields []field
	for i, figure := range figures {
		fields = append(fields, field{quote(integer(s.fewest + i)), integer(figure)})
	}
	return inline(fields...)
}

func (im *importer) writeSetup(p *page) {
	s, layout, firstRound := &im.setup, "pointy", ""
	if im.board.frame == flat {
		layout = "flat"
	}
	if len(im.privates) == 0 {
		firstRound = "stock"
	}
	const key = "\n// A cell is a price and its marks: p for par, y, o and b for the zones, c to close, and e to end the game.\n"
	p.put("", field{"setup", block(field{"currency", quote(s.currency)}, field{"bank", s.byPlayers(s.bank)},
		field{"cash", s.byPlayers(s.cash)}, field{"certificate_limit", s.byPlayers(s.certificates)}, field{"layout", quote(layout)},
		optional("first_round", quote(firstRound)), field{key + "market", "[\n" + im.market.lines() + "]"})})
	var marks []field
	for _, m := range im.market.marks {
		if im.market.has(m.letter) {
			marks = append(marks, field{"zone_" + strings.ToLower(m.letter),
				inline(field{"letter", quote(m.letter)}, optional("color", quote(m.color)), field{"says", quote(m.says)})})
		}
	}
	p.put("", optional("marks", block(marks...)))
}

// lines writes the market's rows, with their cells in columns.
func (m *market) lines() (text string) {
	written := func(c *cell) string {
		if c == nil {
			return "."
		}
		return integer(c.price) + c.marks
	}
	widths := map[int]int{}
	for _, row := range m.rows {
		for i, c := range row {
			widths[i] = max(widths[i], len(written(c)))
		}
	}
	for _, row := range m.rows {
		var line strings.Builder
		for i, c := range row {
			fmt.Fprintf(&line, "%-*s ", widths[i], written(c))
		}
		text += quote(strings.TrimSpace(line.String())) + ",\n"
	}
	return text
}

// writeBoard puts the hexes that are alike under shared keys, and then each of the others on a line.
func (im *importer) writeBoard(p *page) {
	const hexesInKey = 16
	var entries []string
	alike := map[string][]string{}
	for _, h := range im.board.hexes {
		color := h.color
		if color == "white" {
			color = ""
		}
		entry := inline(optional("name", quote(h.name)), optional("color", quote(color)), optional("track", quote(h.notation())))
		if alike[entry] = append(alike[entry], h.id); len(alike[entry]) == 1 {
			entries = append(entries, entry)
		}
	}
	var shared, single []field
	for _, entry := range entries {
		if len(alike[entry]) == 1 {
			single = append(single, field{alike[entry][0], entry})
			continue
		}
		for ids := range slices.Chunk(alike[entry], hexesInKey) {
			shared = append(shared, field{label(strings.Join(ids, " ")), entry})
		}
	}
	key := "Letters name rows. Edges are numbered clockwise: 0 is south-west, 1 west and 4 east."
	if im.board.frame == flat {
		key = "Letters name columns. Edges are numbered clockwise: 0 is south and 3 north."
	}
	p.put(key, field{"hexes", "{\n" + strings.TrimSpace(joined(shared, "\n")+"\n\n"+joined(single, "\n")) + "\n}"})
}

func (im *importer) writeTiles(p *page) {
	const tilesInLine = 12
	var designs, lines []field
	supply := map[string][]field{}
	for _, t := range im.tiles {
		if t.count != 0 {
			supply[t.Color] = append(supply[t.Color], field{label(t.id), count(t.count)})
		}
		if t.standard == "" {
			designs = append(designs, field{label(t.id), inline(field{"color", quote(t.Color)}, field{"track", quote(t.Track)})})
		} else if t.standard != t.id {
			designs = append(designs, field{label(t.id), "lib.catalogue.tiles[" + quote(t.standard) + "]"})
		}
	}
	for _, color := range tileColors {
		for line := range slices.Chunk(supply[color], tilesInLine) {
			lines = append(lines, field{"supply", inline(line...)})
		}
	}
	p.put("The game's own tiles. The others are in the catalogue, by their numbers.", optional("tiles", block(designs...)))
	p.put("How many there are of each tile, from yellow on.", lines...)
}

func (t *train) side() []field {
	return append(append([]field{{"price", integer(t.price)}}, t.reach.fields...),
		optional("data", inline(optional("diesel", strconv.FormatBool(t.reach.diesel)), optional("train_note", quote(t.note)))))
}

func (im *importer) writeTrains(p *page) {
	var cards []field
	for _, t := range im.trains {
		if t.front != nil {
			continue
		}
		var sides []field
		for _, back := range im.trains {
			if back.front == t {
				sides = append(sides, field{label(back.id), inline(back.side()...)})
			}
		}
		front := t.side()
		cards = append(cards, field{label(t.id), inline(slices.Concat(
			[]field{{"order", integer(len(cards) + 1)}, {"count", count(t.count)}}, front[:len(front)-1],
			[]field{optional("available_in", quote(t.availableIn)), optional("obsolete_on", quotes(t.obsoleteOn)),
				optional("rusts_on", quotes(t.rustsOn)), optional("trade_in", inline(t.tradeIn...)), optional("sides", inline(sides...))},
			front[len(front)-1:])...)})
	}
	p.put("", field{"trains", block(cards...)})
}

func (im *importer) writePhases(p *page) {
	var all []field
	hasMinors := slices.ContainsFunc(im.companies, func(c *company) bool { return c.minor })
	hasMajors := slices.ContainsFunc(im.companies, func(c *company) bool { return !c.minor })
	for i, x := range im.phases {
		limit, on := integer(x.limit), cardIDs(x.on)
		switch {
		case x.minorLimit == 0 || !hasMinors:
		case hasMajors:
			limit = inline(field{"major", limit}, field{"minor", integer(x.minorLimit)})
		default:
			limit = integer(x.minorLimit)
		}
		if i == 0 {
			on = nil
		}
		all = append(all, field{label(x.id), inline(field{"order", integer(i + 1)}, optional("on", quotes(on)), field{"train_limit", limit},
			field{"tiles", quotes(tileColors[:x.color+1])}, field{"operating_rounds", integer(x.rounds)},
			optional("data", inline(optional("corporations_buy_privates", strconv.FormatBool(x.buysPrivates)),
				optional("closes_privates", strconv.FormatBool(x.closesPrivates)),
				optional("phase_note", quote(strings.Join(x.notes, "; "))))))})
	}
	p.put("A component's `data` switches on rules of the packs.", field{"phases", block(all...)})
}

func (im *importer) writePrivates(p *page) {
	var all, variants []field
	for i, x := range im.privates {
		first := []field{{"order", integer(i + 1)}, {"name", quote(x.name)}, {"value", integer(x.value)},
			optional("income", integer(x.income))}
		more := []field{optional("reserves", quotes(x.reserves)), optional("says", quote(x.says)), optional("data", inline(x.data...))}
		entry := inline(append(first, more...)...)
		if len(entry) > commentWidth {
			entry = "{\n" + joined(first, ", ") + "\n" + joined(more, "\n") + "\n}"
		}
		all = append(all, field{label(x.id), entry})
	}
	p.put("", optional("privates", block(all...)))
	for players := im.setup.fewest; players <= im.setup.most; players++ {
		var unused []string
		for _, x := range im.privates {
			if players < x.fewest || players > x.most {
				unused = append(unused, x.id)
			}
		}
		if len(unused) > 0 {
			variants = append(variants, field{"players_" + integer(players), inline(field{"says", quote("Some privates are not used.")},
				field{"players", integers([]int{players})}, field{"remove", "privates: " + quotes(unused)})})
		}
	}
	p.put("", optional("variants", block(variants...)))
}

func (im *importer) writeCompanies(p *page) {
	var all []field
	for i, c := range im.companies {
		kind, shares := "", integers(c.shares)
		if c.minor {
			kind = "minor"
		}
		if slices.Equal(c.shares, tenShares) {
			shares = "lib.ten_shares"
		}
		all = append(all, field{label(c.id), inline(field{"order", integer(i + 1)}, field{"name", quote(c.name)},
			optional("kind", quote(kind)), optional("color", quote(c.color)), optional("home", quote(c.home)),
			field{"tokens", integers(c.tokens)}, optional("shares", shares),
			optional("data", inline(optional("company_note", quote(c.note)))))})
	}
	p.put("", field{"companies", block(all...)})
}
