package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const maxTrains = 100

type train struct {
	source *node
	id     string
	count  int
	price  int
	reach  reach
	note   string
	// rustedBy is the train or the phase that a note on its card says it rusts on.
	rustedBy string
	// front is the card that this is the other side of, if it is.
	front       *train
	availableIn string
	rustsOn     []string
	obsoleteOn  []string
	tradeIn     []field
}

// reach is how a train runs, as the fields of a title say it.
type reach struct {
	fields []field
	diesel bool
}

func (t *train) card() *train { return cmp.Or(t.front, t) }

func (t *train) where() string { return "Train " + t.id }

func (im *importer) train(name string) *train {
	id := im.trainIDs.find(name)
	if i := slices.IndexFunc(im.trains, func(t *train) bool { return t.id == id }); i >= 0 {
		return im.trains[i]
	}
	return nil
}

func (im *importer) readTrains() {
	all := im.root.get("trains").objects()
	if len(all) == 0 {
		all = im.standIn("trains").objects()
	}
	for _, n := range all[:min(len(all), maxTrains)] {
		name := n.get("name").text()
		if isGranted(n, all) {
			im.toWrite("", "A train that has no price is taken as one that a rule gives out, and is not in the depot (%s).", n)
			continue
		}
		count := unlimited
		if !n.get("quantity").unlimited() {
			count = im.numberOr(n.get("quantity"), "Train "+word(name), "The quantity", 1, maxCopies, 4)
		}
		if same := im.train(name); same != nil && same.source.get("price").peek() == n.get("price").text() {
			if same.count = min(same.count+count, maxCopies); count == unlimited || same.count < count {
				same.count = unlimited
			}
			im.toWrite(same.where(), "It is listed again (%s), and the quantities are added.", n)
			continue
		}
		t := &train{source: n, id: im.id(&im.trainIDs, "train", name, strconv.Itoa(len(im.trains)+2)), count: count}
		t.price = im.numberOr(n.get("price"), t.where(), "The price", 0, maxMoney, 100*(len(im.trains)+1))
		t.reach = im.reach(t)
		notes := n.get("description").texts()
		for _, info := range n.get("info").list() {
			notes = appendNew(notes, info.or("note").text())
		}
		if players := n.get("players").text(); players != "" {
			notes = append(notes, "It is marked for "+players+" players.")
		}
		t.note = strings.Join(notes, " ")
		im.readTrainNotes(t, notes)
		im.look(n.get("phase"))
		im.trains = append(im.trains, t)
	}
}

// isGranted tells a card such as "2: Coal Line" by its having no price, where the 2 trains have one.
func isGranted(card *node, all []*node) bool {
	kind, _, _ := strings.Cut(card.get("name").peek(), ":")
	priced := func(n *node) bool { return len(figures(n.get("price").peek())) > 0 }
	return !priced(card) && slices.ContainsFunc(all, func(n *node) bool { return priced(n) && n.get("name").peek() == kind })
}

var (
	permanentNote = phrases(`permanent|never rusts`)
	rustingNote   = phrases(`rust(?:s|ed)? (?:by|on|with) (?:the )?(?:first )?(\S+?)(?:[ -]?trains?)?`)
	tradeInNote   = regexp.MustCompile(`(?i)trad(e|ing)|exchang|available|cost`)
)

func (im *importer) readTrainNotes(t *train, notes []string) {
	for _, note := range notes {
		switch rusts := rustingNote.FindStringSubmatch(note); {
		case rusts != nil && t.rustedBy == "":
			t.rustedBy = rusts[1]
		case permanentNote.MatchString(note) && t.source.get("rust", "obsolete", "phased") == nil:
		case t.source.get("discount", "available") != nil && tradeInNote.MatchString(note):
			im.assume(t.where(), "Its discount or its early sale is all that %q means.", note)
		default:
			im.toWrite(t.where(), "%s", note)
		}
	}
}

// rustByNote has a train rust as its card says, unless a field has already said how.
func (im *importer) rustByNote(t *train) {
	if t.rustedBy == "" {
		return
	}
	named := cardIDs(im.events(&node{raw: t.rustedBy}, t.where()))
	switch {
	case len(t.rustsOn) == 0 && len(named) > 0 && !slices.Contains(named, t.id):
		t.rustsOn = named
		im.assume(t.where(), "It rusts as the note on its card says.")
	case len(t.rustsOn) == 0 || len(named) > 0 && !slices.Contains(t.rustsOn, named[0]):
		im.toWrite(t.where(), "Its card says that it is rusted by %s.", t.rustedBy)
	}
}

const unusualName = "Part of its name may mean a rule of its own."

var trainName = regexp.MustCompile(`^(\pL*)(\d{1,2})(?:([+/])(\d{1,2})?)?(\pL*)`)

// reach takes a train's name for how far it runs, as the hobby usually means it.
func (im *importer) reach(t *train) reach {
	const cities, towns, all = `stops: ["city", "offboard"]`, `stops: ["town"]`, `stops: ["city", "offboard", "town"]`
	assumed := func(says string, distance string, more ...field) reach {
		im.assume(t.where(), "By its name, it %s.", says)
		return reach{fields: append([]field{{"distance", distance}}, more...)}
	}
	name := cmp.Or(word(t.source.get("name").peek()), t.id) // the id of a second train of that name has a suffix
	parts := trainName.FindStringSubmatch(name)
	if parts == nil || figures(parts[2])[0] == 0 {
		if !slices.Contains([]string{"D", "∞", "DIESEL"}, strings.ToUpper(name)) {
			im.toWrite(t.where(), "Its name does not say how far it runs. For now it visits 2 stops.")
			return reach{fields: []field{{"distance", "2"}}}
		}
		r := assumed("is a diesel, and visits any number of stops", quote("unlimited"))
		r.diesel = true
		return r
	}
	first, second, letters := integer(figures(parts[2])[0]), strings.TrimLeft(parts[4], "0"), strings.ToUpper(parts[1]+parts[5])
	allow := func(others string) string {
		return "[{" + cities + ", visit: " + first + "}, {" + towns + ", " + others + "}]"
	}
	if rest := name[len(parts[0]):]; parts[3] != "" && letters+rest != "" || letters != "" && rest != "" {
		im.toWrite(t.where(), unusualName)
	}
	const passed, counted = `visit: "unlimited", pay: 0`, `visit: "unlimited"`
	switch {
	case parts[3] == "+" && second != "":
		return assumed("visits so many cities plus so many towns", allow("visit: "+second))
	case parts[3] == "+":
		return assumed("visits so many cities and any number of towns", allow(counted))
	case parts[3] == "/" && second != "" && figures(second)[0] > figures(first)[0]:
		return assumed("counts the best of the stops that it visits", "[{"+all+", visit: "+second+", pay: "+first+"}]")
	case letters == "H":
		return assumed("counts hexes", first, field{"counts", quote("hexes")})
	case letters == "E":
		return assumed("is an express, which passes towns by", allow(passed))
	case letters == "D":
		return assumed("passes towns by, and earns double", allow(passed), field{"multiplier", "2"})
	case (letters == "M" || letters == "N") && im.hasNarrowTrack():
		return assumed("runs on narrow gauge", first, field{"gauge", quote("narrow")})
	case name != first:
		im.toWrite(t.where(), unusualName)
		im.assume(t.where(), "It visits as many stops as the first figure of its name.")
	default:
		im.assume("", "A train that is named by a number visits that many stops, and towns count.")
	}
	return reach{fields: []field{{"distance", first}}}
}

func (im *importer) hasNarrowTrack() bool {
	return slices.ContainsFunc(im.tiles, func(t tile) bool { return strings.Contains(t.Track, "track:narrow") })
}

// pairSides makes one card of the trains that start a phase together, if they lie together and have the same count and fate.
func (im *importer) pairSides(trains []*train) {
	for i := 1; i < len(trains); i++ {
		front, back := trains[i-1], trains[i]
		alike := func(key string) bool { return front.source.get(key).String() == back.source.get(key).String() }
		if slices.Index(im.trains, back) == slices.Index(im.trains, front)+1 && front.count == back.count &&
			!slices.ContainsFunc(im.trains, func(t *train) bool { return t.front == back }) &&
			alike("rust") && alike("phased") && alike("obsolete") && alike("available") && alike("discount") {
			back.front = front.card()
			im.assume("", "The %s and %s trains are sides of one card.", back.front.id, back.id)
		}
	}
}

// events gives the cards whose purchase is an event. The file may name a phase in a train's place.
func (im *importer) events(n *node, where string) (cards []*train) {
	for _, item := range n.list() {
		name := item.or("on").peek()
		if t := im.train(name); t != nil {
			cards = appendNew(cards, t.card())
		} else if p := im.phase(name); p != nil {
			cards = appendNew(cards, p.on...)
		} else {
			continue
		}
		if item.or("on").skip(); item.get("index") != nil {
			im.toWrite(where, "It waits for card number %s of the %s trains. For now the first one counts.", item.get("index"), name)
		}
	}
	return cards
}

func cardIDs(cards []*train) (all []string) {
	for _, t := range cards {
		all = appendNew(all, t.card().id)
	}
	return all
}

// linkTrains reads what refers to other trains and to phases.
func (im *importer) linkTrains() {
	var endless *train
	for _, t := range im.trains {
		if t.front != nil {
			continue
		}
		n := t.source
		t.rustsOn = appendNew(t.rustsOn, cardIDs(im.events(n.get("rust"), t.where()))...)
		im.rustByNote(t)
		t.obsoleteOn = cardIDs(slices.Concat(im.events(n.get("obsolete"), t.where()), im.events(n.get("phased"), t.where())))
		if len(t.obsoleteOn) > 0 {
			im.assume("", "A train that is phased out or obsolete runs once more, and does not count towards the limit.")
		}
		for _, discount := range n.get("discount").fields() {
			old := im.train(discount.key)
			if old == nil || slices.ContainsFunc(t.tradeIn, func(f field) bool { return f.key == label(old.card().id) }) {
				continue
			}
			if amount, ok := im.number(discount, t.where(), "The discount", 0, maxMoney); ok {
				t.tradeIn = append(t.tradeIn, field{label(old.card().id), integer(amount)})
			}
		}
		available := n.get("available")
		if p := cmp.Or(im.phase(available.peek()), im.phaseOf(im.train(available.peek()))); p != nil {
			available.skip()
			t.availableIn = p.id
		}
		if endless != nil && (t.availableIn == "" || im.phaseIndex(t.availableIn) > im.phaseIndex(im.phaseOf(endless).id)) {
			t.availableIn = im.phaseOf(endless).id
			im.assume(t.where(), "It lies behind a train that never runs out, so it is on sale from phase %s.", t.availableIn)
		}
		if endless == nil && t.count == unlimited {
			endless = t
		}
	}
}
