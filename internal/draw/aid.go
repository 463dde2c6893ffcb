package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// How much a player needs a sentence. The aid takes as many of these levels as fit.
const (
	outlineOfPlay = iota
	oftenAsked
	titlesOwn
	levels
)

// askedAbout are the rules of the standard packs in which one title most often differs from the next.
var askedAbout = []string{"points capital", "points share_price", "points sale_drop", "points sold_out", "checks sale_timing",
	"checks sale_order", "triggers sold_out_rise", "points lay_remains", "points dividend_kinds", "points dividend_move",
	"points treasury_percent", "points must_buy_train", "points in_emergency", "points train_limit", "points certificate_limit",
	"points operating_rank", "points end_reason", "points last_round", "points worth", "triggers bankruptcy"}

// A reminder is a paragraph of the aid, with its level.
type reminder struct {
	paragraph
	level int
}

// aid is one page: the figures of the set-up, the phases and the trains, and then the order of play in two columns.
func (p press) aid() *page {
	sheet := &page{of: []Subject{Aid}, note: "The proof sheet has every rule."}
	left, right, y := markRoom, window.x-markRoom, 12*mm
	heading := p.name + ": player aid"
	sheet.textFrom(point{left, 5 * mm}, heading, font{7 * mm, ink, true}.within(heading, right-left))
	tables := []grid{p.setupTable(), p.aidPhases(), p.trainTable()}
	rows := len(tables[0].rows) + len(tables[1].rows) + len(tables[2].rows)
	size := min(2.7*mm, 0.36*window.y/rowPitch/float64(rows))
	for _, g := range tables {
		y += sheet.table(g, size, between(point{left, y}, point{right, window.y})) + 2.5*mm
	}
	const gutter = 6 * mm
	column, reminders := point{(right - left - gutter) / 2, window.y - y - 4*mm}, p.reminders()
	var text passage
	for level := levels - 1; level >= 0; level-- {
		var chosen []paragraph
		for _, r := range reminders {
			if r.level <= level {
				chosen = append(chosen, r.paragraph)
			}
		}
		const readable = 2.3 * mm
		text, _ = fit(chosen, 3.2*mm, point{column.x, 2*column.y - 12*mm}) // a column may end short, before a heading
		if typeset(chosen, readable, column.x).height <= 2*column.y-12*mm {
			break
		}
	}
	at := slices.IndexFunc(text.lines, func(l setLine) bool { return l.y > min(column.y, text.height/2+6*mm) })
	for at > 0 && text.lines[at-1].heading {
		at--
	}
	if at > 0 {
		rest := text.lines[at:]
		sheet.passage(passage{lines: rest}, point{left + column.x + gutter, y + mm - rest[0].y + rest[0].font.size*leading/2})
		text.lines = text.lines[:at]
	}
	sheet.passage(text, point{left, y + mm})
	return sheet
}

// setupTable has each player count at which the title can be played with its options.
func (p press) setupTable() (g grid) {
	rows := [][]string{{"Players"}, {"Starting cash"}, {"Certificate limit"}, {"Bank"}}
	d := p.title.Definition()
	for players := d.Info().MinPlayers; players <= d.Info().MaxPlayers; players++ {
		t, err := d.Title(interp.Setup{Players: players, Options: p.title.Setup().Options})
		if err != nil {
			continue
		}
		box, other := t.Components(), press{book: t.Rulebook()}
		bank := box.Money(box.Bank)
		if box.UnlimitedBank {
			bank = "no limit"
		}
		for i, cell := range []string{strconv.Itoa(players), other.ifRead("starting_cash", box.Money(box.StartingCash)),
			other.ifRead("printed_certificate_limit", strconv.Itoa(box.CertificateLimit)), bank} {
			rows[i] = append(rows[i], cell)
		}
	}
	for _, row := range rows {
		if strings.Join(row[1:], "") != "" {
			g.add("", row...)
		}
	}
	return g
}

func (p press) aidPhases() grid {
	g := p.phaseTable("")
	for i, heading := range g.rows[0][1 : len(g.rows[0])-2] {
		g.rows[0][i+1] = strings.ReplaceAll(heading, "Limit", "Train") + " limit"
	}
	g.rows[0] = slices.Concat(g.rows[0][:1], []string{"Begun by", "Tiles"}, g.rows[0][1:], []string{""})
	for i, phase := range p.box.Phases {
		row := g.rows[i+1]
		g.rows[i+1] = slices.Concat(row[:1], []string{either(phase.On), p.ifRead("Phase.colors", strings.Join(phase.Colors, ", "))},
			row[1:], []string{strings.Join(p.notes(phase.Data), ". ")})
	}
	return g
}

func (p press) trainTable() (g grid) {
	g.add("", "Train", "Cards", "Price", "Runs", "Obsolete on", "Rusts on", "")
	for _, t := range p.box.Trains {
		count := strconv.Itoa(t.Count)
		if t.Card != t.Name {
			count = "side of " + t.Card
		} else if t.Count < 0 {
			count = "no limit"
		}
		g.add(p.trainColor(t), t.Name, count, p.box.Money(t.Price), runs(t.Distance), either(t.ObsoleteOn), either(t.RustsOn),
			strings.Join(p.trainNotes(t, 2), ". "))
	}
	return g
}

// reminders has the order of play, with what players ask about under each step.
func (p press) reminders() (all []reminder) {
	add := func(level int, words string) {
		if words != "" && !slices.ContainsFunc(all, func(r reminder) bool { return r.words == words }) {
			all = append(all, reminder{paragraph{words, 1, false}, level})
		}
	}
	for _, chapter := range p.book.Chapters() {
		if chapter.Kind == "setup" || chapter.Kind == "state" {
			continue
		}
		start := len(all)
		all = append(all, reminder{paragraph{chapter.Heading, 1.3, true}, outlineOfPlay})
		if chapter.Round != nil {
			add(outlineOfPlay, chapter.Round.Says)
		}
		isStep := func(s interp.Section) bool { return s.Step != "" && !s.Aside }
		steps := slices.DeleteFunc(slices.Clone(chapter.Sections), func(s interp.Section) bool { return !isStep(s) })
		for _, section := range chapter.Sections {
			if n := slices.IndexFunc(steps, func(s interp.Section) bool { return s.Step == section.Step }); n >= 0 {
				if says := section.Clauses[0].Says; len(steps) > 1 {
					all = append(all, reminder{paragraph{fmt.Sprintf("%d. %s", n+1, says), 1, true}, outlineOfPlay})
				} else {
					add(outlineOfPlay, says)
				}
			}
			for _, c := range section.Clauses {
				p.remind(c, chapter.Kind == "ending", add)
			}
		}
		if len(all) == start+1 {
			all = all[:start]
		} else {
			all[start].level = slices.MinFunc(all[start+1:], func(a, b reminder) int { return cmp.Compare(a.level, b.level) }).level
		}
	}
	return all
}

// holdingLimit words the standard answer with its figure, if that is in force.
func (p press) holdingLimit(point interp.Clause) string {
	i := slices.IndexFunc(point.Under, func(c interp.Clause) bool { return c.Key == "holding_percent" })
	if i < 0 {
		return ""
	}
	words := "A player may hold " + point.Under[i].Value + "% of a corporation"
	if slices.ContainsFunc(p.box.Market, func(cell interp.Cell) bool {
		return slices.Contains(cell.Marks, "orange") || slices.Contains(cell.Marks, "brown")
	}) {
		words += ", or all of it in an orange or brown cell"
	}
	return words + "."
}

// answer words a point with its value rules. A limit that only points at a printed figure goes without saying.
func (p press) answer(point interp.Clause) []string {
	words := p.sentences(p.book.Answer(point.Key, "").Rules)
	if len(words) > 1 {
		words[0] += " However:"
	} else if point.Says != "" && strings.HasSuffix(point.Key, "_limit") {
		return nil
	}
	return append(words, figures(point.Under)...)
}

// figures words the numbers that some value rules read.
func figures(rules []interp.Clause) (all []string) {
	for _, rule := range rules {
		for _, c := range rule.Under {
			if numbers := strings.Trim(c.Value, "[]"); c.Per == "" && numbers != "" && strings.Trim(numbers, "0123456789, ") == "" {
				all = append(all, strings.TrimSuffix(c.Says, ".")+": "+numbers+".")
			}
		}
	}
	return all
}

func (p press) remind(c interp.Clause, vital bool, add func(level int, words string)) {
	level := oftenAsked
	if vital {
		level = outlineOfPlay
	}
	bullet := func(level int, words ...string) {
		if text := strings.TrimSpace(strings.Join(words, " ")); text != "" {
			add(level, "• "+text)
		}
	}
	switch named := c.Table + " " + c.Key; {
	case named == "points floats":
		bullet(level, p.floating("")...)
		return
	case named == "points float_percent" || c.Amended != nil && c.Table != "moves" && c.Table != "steps": // the sentence may be stale
		return
	case named == "points holding_limit":
		bullet(level, p.holdingLimit(c))
		bullet(level, p.departures(c.Key, "")...)
		return
	case named == "checks pool_limit" || named == "checks within_holding_limit":
		exceptions := slices.DeleteFunc(slices.Clone(c.Under), func(u interp.Clause) bool { return u.Table != "exceptions" })
		defer bullet(level, p.sentences(exceptions)...) // after the figure
	case named == "constants pool_percent":
		if percent, _ := strconv.Atoi(c.Value); percent < 100 {
			bullet(level, "The pool may hold "+c.Value+"% of a corporation.")
		}
	case c.Table == "points" && slices.Contains(askedAbout, named):
		bullet(level, p.answer(c)...)
		return
	case slices.Contains(askedAbout, named):
		bullet(level, c.Says)
	case c.Own && slices.Contains([]string{"moves", "values", "triggers", "routes", "bonuses", "checks"}, c.Table):
		bullet(titlesOwn, c.Says)
	}
	for _, under := range c.Under {
		p.remind(under, vital, add)
	}
}
