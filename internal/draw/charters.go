package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// charters has two to a page for companies with shares to sell, and three to a page for the others.
func (p press) charters() (all []piece) {
	turn := p.turnOrder()
	for _, minors := range []bool{false, true} {
		height := map[bool]float64{false: 120, true: 80}[minors]
		for _, company := range p.box.Companies {
			if p.isMinor(company) == minors {
				paint := func(c *canvas) { p.paintCharter(c, company, height, turn) }
				all = append(all, piece{Charters, company.ID, point{180 * mm, height * mm}, paint})
			}
		}
	}
	return all
}

// turnOrder names the steps of an operating turn.
func (p press) turnOrder() (steps []string) {
	for _, chapter := range p.book.Chapters() {
		for _, section := range chapter.Sections {
			if chapter.Round != nil && chapter.Round.Key == "operating" && section.Step != "" && !section.Aside {
				steps = append(steps, spoken(section.Step))
			}
		}
	}
	return steps
}

func (p press) paintCharter(c *canvas, company interp.Company, height float64, turn []string) {
	livery := p.livery(company.ID)
	c.fill(area(0, 0, 180, 17), livery)
	c.rect(point{99 * mm, 8.5 * mm}, point{156 * mm, 11 * mm}, 1.5*mm, white, "none")
	c.circle(point{10 * mm, 8.5 * mm}, tokenRadius+3, white, "none", 0)
	paintToken(c, disc(point{10 * mm, 8.5 * mm}, tokenRadius), company.ID, livery)
	c.centred([]paragraph{{company.Name, 1, true}}, 6.5*mm, area(23, 3.5, 175, 13.5))

	pitch := min(14, 112/float64(max(1, len(company.Tokens))))
	for i, price := range company.Tokens {
		at, words := point{(3 + pitch*(float64(i)+0.5)) * mm, 25.5 * mm}, p.box.Money(price)
		switch {
		case i == 0 && company.Home != "":
			words = "Home"
		case !p.book.Reads("Token.price") || price == 0 && len(p.book.Answer("token_cost", company.ID).Rules) > 1:
			words = ""
		case price == 0:
			words = "Free"
		}
		c.circle(at, min(tokenRadius, pitch*mm/2.1), paper, muted, 1.5)
		c.text(at.plus(point{0, 8.3 * mm}), words, font{3.2 * mm, ink, false}.within(words, (pitch-1)*mm))
	}
	for i, box := range []hitbox{area(3, 37, 65, height-3), area(67, 37, 116, height-3)} {
		c.rect(box.centre, box.half.times(2), 1.5*mm, "none", seam)
		c.textFrom(box.low().plus(point{2 * mm, 3.5 * mm}), []string{"Trains", "Treasury"}[i], font{3.6 * mm, muted, true})
	}

	side := area(119, 19, 177, height-3)
	used := c.table(p.phaseTable(company.Kind), 2.9*mm, between(side.low(), side.high().minus(point{0, side.half.y})))
	text := plainly(p.charterNotes(company)...)
	if turn != nil {
		text = append(text, paragraph{"Its turn", 1, true}, paragraph{strings.Join(turn, " → "), 1, false})
	}
	c.write(text, 3*mm, between(side.low().plus(point{0, used + 2*mm}), side.high()))
}

func (p press) charterNotes(company interp.Company) (all []string) {
	if slices.ContainsFunc(p.box.Companies, func(other interp.Company) bool { return other.Kind != company.Kind }) {
		all = append(all, "Kind: "+strings.ReplaceAll(company.Kind, "_", " "))
	}
	if company.Home != "" {
		all = append(all, "Home: "+p.place(company.Home))
	}
	all = append(all, p.notes(company.Data)...)
	if !p.isMinor(company) {
		all = append(all, p.floating(company.ID)...)
	}
	return append(all, p.departures("token_cost", company.ID)...)
}

// floating says when a company floats, or with no id, when any does.
func (p press) floating(company string) []string {
	percent, others := p.book.Answer("float_percent", company), p.departures("floats", company)
	if percent.Number != nil {
		return append([]string{fmt.Sprintf("Floats at %d%%.", *percent.Number)}, others...)
	}
	return append(p.sentences(percent.Rules), others...)
}

// departures has the sentences of the value rules that can answer a point.
func (p press) departures(point, company string) []string {
	return p.sentences(slices.DeleteFunc(p.book.Answer(point, company).Rules, func(c interp.Clause) bool { return c.Table == "points" }))
}

func (press) sentences(rules []interp.Clause) (all []string) {
	for _, rule := range rules {
		all = append(all, rule.Says)
	}
	return all
}

// phaseTable has the train limit of one kind of company, or where the phases do not name that kind, of each.
func (p press) phaseTable(kind string) (g grid) {
	var kinds []string
	for _, phase := range p.box.Phases {
		for _, limit := range phase.TrainLimits {
			if !slices.Contains(kinds, limit.Kind) && limit.Kind != "" && p.book.Reads("Phase.train_limit") {
				kinds = append(kinds, limit.Kind)
			}
		}
	}
	headings := []string{"Phase", "Limit"}
	if slices.Contains(kinds, kind) && p.departures("train_limit", "") == nil || kinds == nil {
		kinds = []string{kind}
	} else {
		headings = headings[:1]
		for _, kind := range kinds {
			headings = append(headings, spoken(kind))
		}
	}
	g.add("", append(headings, "ORs", "Rusts")...)
	for _, phase := range p.box.Phases {
		row := []string{phase.Name}
		for _, kind := range kinds {
			i, limit := slices.IndexFunc(phase.TrainLimits, func(l interp.TrainLimit) bool { return l.Kind == kind || l.Kind == "" }), "–"
			if i >= 0 {
				limit = strconv.Itoa(phase.TrainLimits[i].Limit)
			}
			row = append(row, p.ifRead("Phase.train_limit", limit))
		}
		g.add(phaseColor(phase), append(row, p.ifRead("Phase.operating_rounds", strconv.Itoa(phase.OperatingRounds)), p.rusted(phase))...)
	}
	return g
}

// ifRead leaves out a printed figure that no rule in force reads.
func (p press) ifRead(query, figure string) string {
	if p.book.Reads(query) {
		return figure
	}
	return ""
}

// rusted names the trains that rust as a phase begins.
func (p press) rusted(phase interp.Phase) string {
	var names []string
	for _, t := range p.box.Trains {
		if t.Card == t.Name && slices.ContainsFunc(t.RustsOn, func(by string) bool { return slices.Contains(phase.On, by) }) {
			names = append(names, t.Name)
		}
	}
	return strings.Join(names, ", ")
}
