package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// A card fits a sleeve of 41 by 63 mm. Privates with much to say get a large one.
var card, largeCard = point{60 * mm, 40 * mm}, point{90 * mm, 60 * mm}

// notes words a component's data.
func (p press) notes(data []interp.Datum) (all []string) {
	for _, d := range data {
		words := strings.Trim(d.Value, "[]")
		if len(d.Hexes) == 1 {
			words = p.place(d.Hexes[0])
		}
		switch {
		case words == "" || words == "false":
		case words == "true":
			all = append(all, spoken(d.Name))
		case d.Name == "note" || strings.HasSuffix(d.Name, "_note"):
			all = append(all, words)
		default:
			all = append(all, spoken(d.Name)+": "+p.certificateNames().Replace(words))
		}
	}
	return all
}

// certificateNames words the ids of certificates, such as "SJ_6".
func (p press) certificateNames() *strings.Replacer {
	var pairs []string
	for _, c := range p.box.Companies {
		for number, percent := range slices.Backward(c.Shares) { // _10 before _1
			pairs = append(pairs, fmt.Sprintf("%s_%d", c.ID, number), fmt.Sprintf("%d%% of %s", percent, c.ID))
		}
	}
	return strings.NewReplacer(pairs...)
}

// place is a hex's name and coordinate.
func (p press) place(hex string) string {
	if i := slices.IndexFunc(p.box.Hexes, func(h interp.Hex) bool { return h.ID == hex }); i >= 0 && p.box.Hexes[i].Name != "" {
		return p.box.Hexes[i].Name + " (" + hex + ")"
	}
	return hex
}

func phaseColor(phase interp.Phase) string {
	for _, color := range []string{"gray", "brown", "green", "yellow"} {
		if slices.Contains(phase.Colors, color) {
			return tileColors[color]
		}
	}
	return tileColors["white"]
}

// trainColor is that of the phase in which a train is first sold.
func (p press) trainColor(train interp.Train) string {
	phase := 0
	for _, t := range p.box.Trains {
		starts := func(each interp.Phase) bool { return slices.Contains(each.On, t.Card) }
		if i := slices.IndexFunc(p.box.Phases, starts); i >= 0 {
			phase = i
		} else if i := slices.IndexFunc(p.box.Phases, func(each interp.Phase) bool { return each.Name == t.AvailableIn }); i >= 0 {
			phase = i
		}
		if t.Card == train.Card {
			break
		}
	}
	return phaseColor(p.box.Phases[phase])
}

// fate says what ends a train's life.
func fate(t interp.Train) string {
	var parts []string
	if len(t.ObsoleteOn) > 0 {
		parts = append(parts, "obsolete on the first "+either(t.ObsoleteOn))
	}
	if len(t.RustsOn) > 0 {
		parts = append(parts, "rusts on the first "+either(t.RustsOn))
	}
	return strings.Join(parts, "; ")
}

// trainNotes gives the discounts for trade-ins if there are no more than some number.
func (p press) trainNotes(t interp.Train, mostDiscounts int) (all []string) {
	if t.Gauge != "broad" {
		all = append(all, spoken(t.Gauge)+" gauge")
	}
	all = append(all, p.notes(t.Data)...)
	if t.AvailableIn != "" {
		all = append(all, "From phase "+t.AvailableIn)
	}
	byDiscount := map[int][]string{}
	for _, old := range t.TradeIns {
		byDiscount[old.Discount] = append(byDiscount[old.Discount], old.Train)
	}
	if len(byDiscount) > mostDiscounts {
		return append(all, "Takes trade-ins")
	}
	for _, old := range t.TradeIns {
		if trains := byDiscount[old.Discount]; trains[0] == old.Train {
			all = append(all, p.box.Money(old.Discount)+" off for a "+either(trains))
		}
	}
	return all
}

// trainCards has a card's sides one above the other, so that it needs no back. Of two, the second is upside down, and a
// player turns the card until the side that was bought reads upright.
func (p press) trainCards() (all []piece) {
	for _, t := range p.box.Trains {
		if t.Card != t.Name {
			continue
		}
		sides := slices.DeleteFunc(slices.Clone(p.box.Trains), func(side interp.Train) bool { return side.Card != t.Card })
		height := 40 / float64(len(sides))
		one := piece{Trains, t.Name, card, func(c *canvas) {
			for i, side := range sides {
				if len(sides) == 2 && i == 1 {
					c.add(`<g transform="rotate(180 %v)">`, card.times(0.5))
				} else {
					c.add(`<g transform="translate(0,%v)">`, float64(i)*height*mm)
				}
				p.paintTrain(c, side, height)
				c.add(`</g>`)
				if i > 0 {
					c.add(`<path d="M%vh%v" stroke="%v" stroke-dasharray="2 5"/>`, point{2 * mm, float64(i) * height * mm}, 56*mm, muted)
				}
			}
		}}
		all = append(all, slices.Repeat([]piece{one}, copies(t.Count))...)
	}
	return all
}

func (p press) paintTrain(c *canvas, t interp.Train, height float64) {
	c.fill(area(0, 0, 19, height), p.trainColor(t))
	price := p.box.Money(t.Price)
	c.text(point{9.5 * mm, 0.38 * height * mm}, t.Name, font{min(15, 0.46*height) * mm, ink, true}.within(t.Name, 16*mm))
	c.text(point{9.5 * mm, 0.77 * height * mm}, price, font{min(5, 0.2*height) * mm, ink, true}.within(price, 16*mm))
	notes := strings.Join(p.trainNotes(t, len(t.TradeIns)), ". ")
	text := append([]paragraph{{spoken(runs(t.Distance)), 1.2, true}}, plainly(notes, spoken(fate(t)))...)
	c.centred(text, min(3.2, height/7.5)*mm, area(21, 1.5, 58, height-1.5))
}

func (p press) privateText(private interp.Private) []paragraph {
	if private.Says != "" {
		return plainly(private.Says)
	}
	return plainly(p.notes(private.Data)...)
}

// privateCards are all of one size, so that they can be shuffled.
func (p press) privateCards() (all []piece) {
	size := card
	body := func() hitbox { return between(point{2.5 * mm, 0.25*size.y + mm}, size.minus(point{2.5 * mm, 7 * mm})) }
	for _, private := range p.box.Privates {
		if typeset(p.privateText(private), 2.3*mm, 2*body().half.x).height > 2*body().half.y {
			size = largeCard
		}
	}
	for _, private := range p.box.Privates {
		all = append(all, piece{Privates, private.ID, size, func(c *canvas) {
			head := between(point{}, point{size.x, 0.25 * size.y})
			c.fill(head, tileColors["white"])
			head.half = head.half.minus(point{2 * mm, 0.8 * mm})
			c.centred([]paragraph{{private.Name, 1, true}}, size.y/10.5, head)
			c.centred(p.privateText(private), 3.2*mm, body())
			f, y, room := font{3.2 * mm, ink, true}, size.y-4*mm, 0.36*size.x
			value := "Value " + p.box.Money(private.Value)
			c.textFrom(point{2.5 * mm, y}, value, f.within(value, room))
			c.text(point{size.x / 2, y}, private.ID, font{f.size, muted, false}.within(private.ID, 0.16*size.x))
			if income := "Income " + p.box.Money(private.Income); private.Income > 0 && p.book.Reads("Entity.income") {
				f = f.within(income, room)
				c.textFrom(point{size.x - 2.5*mm - f.width(income), y}, income, f)
			}
		}})
	}
	return all
}

// sizes lists the numbers of shares that a company can have: its first, and any larger that it can convert to. If only play
// can tell that one, it is ten.
func (p press) sizes(company interp.Company) []int {
	if len(company.Shares) == 0 {
		return nil
	}
	sizes := []int{100 / company.Share}
	may, size := p.book.Answer("may_convert", company.ID), p.book.Answer("converted_size", company.ID)
	if !p.book.Uses("set_share") || may.Holds != nil && !*may.Holds || size.Rules == nil && company.Share == 100 {
		return sizes
	}
	if largest := *cmp.Or(size.Number, new(10)); largest > sizes[0] && largest <= 100 {
		return append(sizes, largest)
	}
	return sizes
}

// isMinor reports whether a company never has more than one holder.
func (p press) isMinor(company interp.Company) bool {
	return len(company.Shares) < 2 && len(p.sizes(company)) < 2
}

// certificates has those that a company starts with, and the single shares that it gets by converting.
func (p press) certificates() (all []piece) {
	for _, company := range p.box.Companies {
		sizes := p.sizes(company)
		add := func(name string, text ...paragraph) {
			all = append(all, piece{Certificates, company.ID + " " + name, card, func(c *canvas) { p.paintCertificate(c, company, text) }})
		}
		for number, percent := range company.Shares {
			var text []paragraph
			if number == 0 {
				text = append(text, paragraph{"PRESIDENT", 1, true})
			}
			shares := strconv.FormatFloat(float64(percent)/float64(company.Share), 'g', 3, 64) + " shares"
			if percent == company.Share {
				shares = "1 share"
			}
			if len(sizes) == 1 {
				add(strconv.Itoa(percent), append(text, paragraph{fmt.Sprintf("%d%%", percent), 2.8, true}, paragraph{shares, 1, false})...)
				continue
			}
			both := fmt.Sprintf("%d%% of %d shares, %d%% of %d", percent, sizes[0], percent*sizes[0]/sizes[1], sizes[1])
			add(strconv.Itoa(percent), append(text, paragraph{shares, 2.1, true}, paragraph{both, 0.85, false})...)
		}
		for i := 0; len(sizes) > 1 && i < sizes[1]-sizes[0]; i++ {
			add("new", paragraph{"1 share", 2.1, true}, paragraph{fmt.Sprintf("%d%% of %d shares", 100/sizes[1], sizes[1]), 0.85, false},
				paragraph{"Issued when it converts", 0.85, false})
		}
	}
	all = append(all, p.extraCards()...)
	if !p.book.Idle("variables", "priority") && len(all) > 0 {
		all = append(all, piece{Certificates, "priority", card, func(c *canvas) {
			c.rect(card.times(0.5), card.minus(point{5 * mm, 5 * mm}), 2*mm, tileColors["white"], ink)
			c.centred([]paragraph{{"Priority deal", 1, true}}, 7*mm, area(4, 4, 56, 36))
		}})
	}
	return all
}

func (p press) paintCertificate(c *canvas, company interp.Company, text []paragraph) {
	c.fill(area(0, 0, 15, 40), p.livery(company.ID))
	c.circle(point{7.5 * mm, 20 * mm}, tokenRadius+3, white, "none", 0)
	paintToken(c, disc(point{7.5 * mm, 20 * mm}, tokenRadius), company.ID, p.livery(company.ID))
	c.centred([]paragraph{{company.Name, 1, true}}, 3.4*mm, area(17, 2, 58, 14))
	c.centred(text, 3.2*mm, area(17, 14, 58, 38))
}

// extraCards has the cards among the title's pieces.
func (p press) extraCards() (all []piece) {
	for _, extra := range p.title.Pieces() {
		if extra.Shape != "card" {
			continue
		}
		text := []paragraph{{extra.Label, 2, true}, {extra.Says, 0.85, false}}
		if extra.Companies == nil {
			all = append(all, slices.Repeat([]piece{{Certificates, extra.Name, card, func(c *canvas) {
				c.rect(card.times(0.5), card.minus(point{5 * mm, 5 * mm}), 2*mm, white, ink)
				c.centred(text, 3.4*mm, area(5, 4, 55, 36))
			}}}, extra.Count)...)
		}
		for _, company := range p.box.Companies {
			if slices.Contains(extra.Companies, company.ID) {
				paint := func(c *canvas) { p.paintCertificate(c, company, text) }
				all = append(all, slices.Repeat([]piece{{Certificates, extra.Name + " " + company.ID, card, paint}}, extra.Count)...)
			}
		}
	}
	return all
}
