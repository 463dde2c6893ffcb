package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type phase struct {
	id   string
	name string  // in the file
	rows []*node // of the chart, which may have one for minors and one for the others
	on   []*train
	// guessed says that the file names no train that starts it.
	guessed bool
	// The limits are 0 until they are known.
	limit, minorLimit int
	color             int // the last of tileColors that it allows
	rounds            int
	buysPrivates      bool
	closesPrivates    bool
	notes             []string
}

func (p *phase) where() string { return "Phase " + cmp.Or(p.id, p.name) }

func (p *phase) get(keys ...string) (found *node) {
	for _, row := range p.rows {
		if n := row.get(keys...); found == nil {
			found = n
		} else if n != nil && n.String() == found.String() {
			n.skip()
		}
	}
	return found
}

func (im *importer) phase(name string) *phase {
	if i := im.phaseIndex(im.phaseIDs.find(name)); i >= 0 {
		return im.phases[i]
	}
	return nil
}

func (im *importer) phaseIndex(id string) int {
	return slices.IndexFunc(im.phases, func(p *phase) bool { return p.id == id })
}

func (im *importer) place(t *train) int { return slices.Index(im.trains, t.card()) }

// phaseOf gives the phase that the game is in once a train has been sold in its turn.
func (im *importer) phaseOf(t *train) *phase {
	if t == nil {
		return nil
	}
	for _, p := range slices.Backward(im.phases[1:]) {
		if im.place(p.on[0]) <= im.place(t) {
			return p
		}
	}
	return im.phases[0]
}

func (im *importer) readPhases() {
	all := im.chart()
	for _, p := range all {
		im.pairSides(im.namedTrains(p))
	}
	for i, p := range all {
		im.findStart(p, i, len(all))
	}
	// The minors' rows may come last in the chart, with a phase that only they have.
	if !slices.ContainsFunc(all[1:], func(p *phase) bool { return p.on == nil }) && all[0].on != nil {
		slices.SortStableFunc(all, func(a, b *phase) int { return im.place(a.on[0]) - im.place(b.on[0]) })
	}
	reached := 0
	for i, p := range all {
		if i > 0 && (p.on == nil || im.place(p.on[0]) <= reached) {
			im.toWrite(p.where(), "No train of its own starts it, so it is left out (%s).", &node{kind: array, items: p.rows})
			continue
		}
		if p.id = im.id(&im.phaseIDs, "phase", p.name, strconv.Itoa(i+1)); i > 0 {
			reached = im.place(p.on[0])
		}
		if p.guessed {
			im.assume(p.where(), "It names none of the game's trains, so the first %s train starts it.", p.on[0].id)
		}
		im.phases = append(im.phases, p)
	}
	before := &phase{}
	for _, p := range im.phases {
		im.readPhase(p, before)
		before = p
	}
	im.fillLimits()
	for _, t := range im.tiles {
		if color := slices.Index(tileColors, t.Color); t.count != 0 && color > before.color {
			before.color = color
			im.assume(before.where(), "It allows %s tiles, since no phase does and the supply has some.", t.Color)
		}
	}
	im.linkTrains()
}

// chart gathers the rows of the phase chart by name. Without one, each train has a phase.
func (im *importer) chart() (all []*phase) {
	for _, row := range im.root.get("phases").objects() {
		name := cmp.Or(row.get("name", "phase").text(), strings.Join(row.get("train").texts(), "/"))
		i := slices.IndexFunc(all, func(p *phase) bool { return p.name == name && name != "" })
		switch {
		case row.get("company") != nil:
			im.toWrite("Phase "+name, "One company has figures of its own (%s).", row)
		case i < 0:
			all = append(all, &phase{name: name, rows: []*node{row}})
		default:
			all[i].rows = append(all[i].rows, row)
		}
	}
	if len(all) == 0 {
		im.assume("", "The file has no phases, so each train starts one, which allows tiles of that train's colour.")
		for _, t := range im.trains {
			all = append(all, &phase{name: t.id, on: []*train{t}})
		}
	}
	return all
}

var alternatives = regexp.MustCompile(`,? or |, ?`)

// namedTrains are those that a phase is listed with, or else named for.
func (im *importer) namedTrains(p *phase) (trains []*train) {
	names := p.get("train").list()
	for _, name := range names {
		var named []*train
		for _, part := range alternatives.Split(name.peek(), -1) {
			named = append(named, im.train(part))
		}
		if t := im.train(name.peek()); t != nil {
			named = []*train{t}
		}
		if trains = appendNew(trains, named...); !slices.Contains(named, nil) {
			name.skip()
		}
	}
	if len(trains) == 0 {
		return appendNew(nil, im.train(p.name))
	}
	return trains
}

func (im *importer) findStart(p *phase, i, phases int) {
	if p.on == nil {
		p.on = im.events(p.get("on"), p.where())
	}
	if p.on == nil {
		if p.on = im.namedTrains(p); p.on != nil && i > 0 {
			im.assume("", "A phase starts with the first of the trains that it is listed with, or named for.")
		}
	}
	if p.on == nil && i > 0 {
		color := p.get("tiles").peek()
		first := slices.IndexFunc(im.trains, func(t *train) bool { return t.source.get("color").peek() == color })
		if phases == len(im.trains) {
			first = i
		}
		if first > 0 {
			p.on, p.guessed = []*train{im.trains[first]}, true
		}
	}
	slices.SortFunc(p.on, func(a, b *train) int { return im.place(a) - im.place(b) })
}

var colorWord = regexp.MustCompile(`(?i)yellow|green|brown|russet|gr[ae]y`)

// lastColor gives the place among tileColors of the last that a text names, or -1.
func lastColor(text string) int {
	last := -1
	for _, color := range colorWord.FindAllString(text, -1) {
		last = max(last, slices.Index(tileColors, plainColor(color)))
	}
	return last
}

// colorOfPhase gives the last colour that a phase of the chart allows, or -1, and whether it is the first phase to allow it.
// The map is read before the phases are.
func (im *importer) colorOfPhase(name string) (color int, first bool) {
	before := -1
	for _, row := range im.root.get("phases").objects() {
		color = -1
		for _, tiles := range row.get("tiles").list() {
			color = max(color, lastColor(tiles.peek()))
		}
		if name != "" && row.get("name", "phase").peek() == name {
			return color, color > before
		}
		before = max(before, color)
	}
	return -1, false
}

var (
	buyingNote = regexp.MustCompile(`(?i)^((corporations |companies )?(may|can) (buy|purchase) privates?( companies)?|` +
		`privates?( companies)? (may|can) (now )?be (bought|purchased))\W*$`)
	closingNote = regexp.MustCompile(`(?i)^((all )?privates?( companies)? (are )?closed?|close (all )?privates?( companies)?)\W*$`)
)

func (im *importer) readPhase(p, before *phase) {
	tiles := p.get("tiles")
	if p.rows == nil {
		tiles = p.on[0].source.get("color")
	}
	if p.color = lastColor(tiles.String()); p.color < 0 {
		p.color = before.color
		im.assume(p.where(), "It names no colour of tile, so it allows %s.", tileColors[p.color])
	}
	var known bool
	if p.rounds, known = im.number(p.get("rounds"), p.where(), "The number of operating rounds", 1, 20); !known {
		p.rounds = im.roundsIn(p.color)
	}
	for _, row := range p.rows {
		im.readLimit(p, row)
		p.buysPrivates = row.get("buy_companies").flag() || p.buysPrivates
		for _, event := range row.get("events").fields() {
			if happens := event.flag(); happens && event.key == "close_companies" {
				p.closesPrivates = true
			} else if happens {
				im.toWrite(p.where(), "It has the event %q.", event.key)
			}
		}
		p.notes = appendNew(p.notes, row.get("notes").texts()...)
		for _, old := range im.events(row.get("rust"), p.where()) {
			old.rustsOn = appendNew(old.rustsOn, cardIDs(p.on)...)
		}
	}
	for _, note := range p.notes {
		switch {
		case closingNote.MatchString(note):
			p.closesPrivates = true
			im.assume(p.where(), "%q closes them as the phase starts.", note)
		case buyingNote.MatchString(note):
			im.assume(p.where(), "%q lets corporations buy them from players, until they close.", note)
		case im.offersTrains(p, note):
			im.assume(p.where(), "%q puts them on sale, out of their turn.", note)
		default:
			im.toWrite(p.where(), "%s", note)
		}
	}
	if p.buysPrivates = p.buysPrivates || im.buyingByNote(p); p.buysPrivates {
		im.use("corporations_buy_privates")
	}
}

var (
	offeringNote = phrases(`(.+?)(?:[ -]trains?)? (?:(?:is |are )?(?:now )?available(?: for purchase)?|may be (?:bought|purchased))`)
	conjunction  = regexp.MustCompile(`,? and |, | & `)
)

// offersTrains follows a note that only says that some trains are now on sale.
func (im *importer) offersTrains(p *phase, note string) bool {
	parts := offeringNote.FindStringSubmatch(note)
	if parts == nil {
		return false
	}
	names := conjunction.Split(parts[1], -1)
	if slices.ContainsFunc(names, func(name string) bool { return im.train(name) == nil }) {
		return false
	}
	for _, name := range names {
		if t := im.train(name).card(); t.availableIn == "" && !slices.Contains(cardIDs(p.on), t.id) {
			t.availableIn = p.id
		}
	}
	return true
}

// buyingByNote reports whether a note has let corporations buy privates, and they have not closed since.
func (im *importer) buyingByNote(p *phase) (buying bool) {
	for _, earlier := range im.phases[:slices.Index(im.phases, p)+1] {
		buying = (buying || slices.ContainsFunc(earlier.notes, buyingNote.MatchString)) && !earlier.closesPrivates
	}
	return buying
}

func (im *importer) readLimit(p *phase, row *node) {
	n, limit := row.get("limit"), &p.limit
	if row.get("minor").flag() {
		limit = &p.minorLimit
	}
	switch several := figures(n.peek()); {
	case *limit != 0:
	case n.unlimited():
		*limit = noLimit
		im.assume(p.where(), "No train limit is written as %d.", noLimit)
	case len(several) > 1:
		*limit = min(max(slices.Max(several), 1), noLimit)
		im.toWrite(p.where(), "The train limit is %s. For now every company has the largest.", n)
	case len(several) == 1:
		*limit, _ = im.number(n, p.where(), "The train limit", 1, noLimit)
	}
}

// fillLimits gives a phase that lacks a limit that of the phase before it, or for the first, of the next that has one.
func (im *importer) fillLimits() {
	fill := func(of func(*phase) *int, whose string, standIn int) {
		last := standIn
		if i := slices.IndexFunc(im.phases, func(p *phase) bool { return *of(p) > 0 }); i >= 0 {
			last = *of(im.phases[i])
		}
		for _, p := range im.phases {
			if *of(p) == 0 && last > 0 {
				*of(p) = last
				im.assume(p.where(), "It has no train limit%s, so that is %d.", whose, last)
			}
			last = *of(p)
		}
	}
	fill(func(p *phase) *int { return &p.limit }, "", 3)
	fill(func(p *phase) *int { return &p.minorLimit }, " for minors", 0)
}

var operatingRound = regexp.MustCompile(`(?i)^(or|operating)`)

// roundsIn counts the operating rounds of the round track that a colour of phase has. Each is coloured as the first that has it,
// and those of the earliest colour are there from the start.
func (im *importer) roundsIn(color int) (rounds int) {
	var colors []int
	for _, n := range im.root.get("rounds").list() {
		if operatingRound.MatchString(n.or("name").peek()) {
			colors = append(colors, lastColor(n.get("color").peek()))
		}
	}
	for _, from := range colors {
		if from <= max(color, slices.Min(colors)) {
			rounds++
		}
	}
	if rounds > 0 {
		im.assume("", "Where a phase does not give its operating rounds, they are counted from the round track.")
		return min(rounds, 20)
	}
	im.assume("", "Where a phase does not give its operating rounds, it has 1 in yellow, 2 in green and then 3.")
	return min(color+1, 3)
}
