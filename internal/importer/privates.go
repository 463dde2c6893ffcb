package importer

import (
	"cmp"
	"slices"
	"strings"
)

type private struct {
	id, name, says string
	value, income  int
	fewest, most   int // players
	reserves       []string
	blocks         []string
	data           []field
}

func (p *private) where() string { return "Private " + p.id }

// set switches on a constant of a pack. Of two abilities that need the same one, the first has it.
func (p *private) set(key, value string) {
	if !p.has(key) {
		p.data = append(p.data, field{key, value})
	}
}

func (p *private) has(key string) bool {
	return slices.ContainsFunc(p.data, func(f field) bool { return f.key == key })
}

func (im *importer) private(name string) *private {
	id := im.privateIDs.find(name)
	if i := slices.IndexFunc(im.privates, func(p *private) bool { return p.id == id }); i >= 0 {
		return im.privates[i]
	}
	return nil
}

func (im *importer) readPrivates() {
	all := im.root.get("privates").objects()
	for _, n := range all[:min(len(all), maxCompanies)] {
		name := n.get("name").text()
		p := &private{id: im.id(&im.privateIDs, "private", n.get("sym", "id").text(), cmp.Or(initials(name), "P"))}
		p.name = cmp.Or(name, p.id)
		p.says = strings.Join(slices.Concat(n.get("description").texts(), n.get("note").texts()), " ")
		p.fewest, _ = im.number(n.get("minPlayers"), p.where(), "The least number of players", 1, noLimit)
		p.most = int(cmp.Or(n.get("maxPlayers").float(), maxPlayers))
		im.readPlayerCounts(p, n.get("players"))
		im.readAbilities(p, n.get("abilities").objects())
		im.readPrice(p, n)
		im.readIncome(p, n.get("revenue"))
		// These choose the picture on the card.
		im.look(n.get("hex"), n.get("tile"), n.get("company"), n.get("id"))
		im.privates = append(im.privates, p)
	}
	if len(im.privates) == 0 {
		return
	}
	im.packs = slices.Insert(im.packs, 0, "waterfall_auction")
	im.assume("", "The privates are sold in a waterfall auction, from the cheapest.")
	if !im.buysPrivates() {
		im.assume("", "No phase lets corporations buy privates.")
	}
	if !slices.ContainsFunc(im.phases, func(p *phase) bool { return p.closesPrivates }) {
		im.toWrite("", "No phase closes the privates. `closes_privates` in a phase's data does.")
	}
}

var playerCounts = phrases(`(\d\d?)(?:(\+)| ?[-–] ?(\d\d?))?(?: ?p| players?)?`)

// readPlayerCounts reads the mark on a card that is only for some player counts, such as "2 Player", "3-4" or "5+".
func (im *importer) readPlayerCounts(p *private, mark *node) {
	parts := playerCounts.FindStringSubmatch(mark.peek())
	if parts == nil {
		return
	}
	p.fewest, p.most = figures(parts[1])[0], figures(cmp.Or(parts[3], parts[1]))[0]
	counts := strings.Join(appendNew(nil, parts[1], parts[3]), " to ")
	if parts[2] != "" {
		p.most, counts = maxPlayers, counts+" or more"
	}
	im.assume(p.where(), "It is marked %q, so it is used only with %s players.", mark.text(), counts)
}

func (im *importer) buysPrivates() bool {
	return slices.ContainsFunc(im.phases, func(p *phase) bool { return p.buysPrivates })
}

func (im *importer) readPrice(p *private, n *node) {
	if price := n.get("price"); strings.EqualFold(price.peek(), "free") {
		price.skip()
	} else {
		p.value = im.numberOr(cmp.Or(price, n.get("bid")), p.where(), "The price", 0, maxMoney, 0)
	}
	if bid := n.get("bid").text(); bid != "" && bid != integer(p.value) {
		p.says = strings.TrimSpace(p.says + " The least bid is " + bid + ".")
		im.toWrite(p.where(), "Its least bid, which is on its card, is not its price.")
	}
	if debt := n.get("debt").text(); debt != "" {
		p.says = strings.TrimSpace(p.says + " It has a debt of " + debt + ".")
		im.toWrite(p.where(), "Its debt, which is on its card, is not paid.")
	}
}

func (im *importer) readIncome(p *private, revenue *node) {
	all := revenue.list()
	if len(all) == 0 {
		return
	}
	if strings.Contains(all[0].peek(), "%") {
		im.toWrite(p.where(), "Its income is %s. For now it pays nothing.", revenue)
		return
	}
	p.income, _ = im.number(all[0], p.where(), "The income", 0, maxMoney)
	if len(all) > 1 && !p.has("later_income") {
		p.says = strings.TrimSpace(p.says + " Its incomes are " + revenue.String() + ".")
		im.toWrite(p.where(), "Its card has several incomes, and it always pays the first.")
	} else if len(all) > 1 {
		revenue.skip()
	}
}
