package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const (
	// A title has room for 500 companies and privates together.
	maxCompanies    = 250
	maxCertificates = 48
)

type company struct {
	id, name, color, home, note string
	minor                       bool
	tokens, shares              []int
}

var tenShares = []int{20, 10, 10, 10, 10, 10, 10, 10, 10}

func (im *importer) company(name string) *company {
	id := im.companyIDs.find(name)
	if i := slices.IndexFunc(im.companies, func(c *company) bool { return c.id == id }); i >= 0 {
		return im.companies[i]
	}
	return nil
}

func (im *importer) readCompanies() {
	all := im.root.get("companies").objects()
	if len(all) == 0 {
		all = im.standIn("companies").objects()
	}
	for _, n := range all[:min(len(all), maxCompanies)] {
		name, color := n.get("name").text(), n.get("color").text()
		c := &company{minor: n.get("minor").flag(), color: im.paint(color)}
		c.id = im.id(&im.companyIDs, "company", n.get("abbrev").text(), cmp.Or(initials(name), "C"))
		if c.name = cmp.Or(name, c.id); c.color == "" && color != "" {
			im.leaveOut(c.id, "The colour %q is not known, so Trestle chooses one.", color)
		}
		im.readTokens(c, im.ofType(n, c, "tokens", "tokenType"))
		im.readShares(c, im.ofType(n, c, "shares", "shareType"))
		if c.note = strings.Join(slices.Concat(n.get("subtext").texts(), n.get("description").texts()), " "); c.note != "" {
			im.toWrite(c.id, "%s", c.note)
		}
		if home := im.board.find(n.get("home").peek()); home != nil && home.settle(c, nil) {
			n.get("home").skip()
		}
		im.companies = append(im.companies, c)
	}
	for _, spare := range slices.Concat(im.root.get("tokenTypes").fields(), im.root.get("shareTypes").fields()) {
		if !spare.touched() {
			im.look(spare)
		}
	}
}

// ofType gives a company's own list, or the type that it names, or the default for its kind.
func (im *importer) ofType(n *node, c *company, key, typeKey string) *node {
	own, types := n.get(key), im.root.get(typeKey+"s")
	named := types.get(own.peek(), n.get(typeKey).text())
	switch {
	case own.is(array):
		return own
	case named != nil:
		own.skip()
		return named
	case c.minor:
		return types.get("minor", "default")
	}
	return types.get("default")
}

func (im *importer) readTokens(c *company, tokens *node) {
	for _, n := range tokens.list()[:min(len(tokens.list()), noLimit)] {
		figure := n.or("cost", "price", "label")
		price, ok := im.number(figure, c.id, "The token price", 0, maxMoney)
		if !ok && !noFigure.MatchString(figure.text()) {
			im.assume(c.id, "The token that is marked %q is free.", figure.text())
		}
		c.tokens = append(c.tokens, price)
	}
	if len(c.tokens) == 0 {
		c.tokens = []int{0, 40, 100}
		if c.minor {
			c.tokens = c.tokens[:1]
		}
		im.assume(c.id, "It has no tokens in the file, so their prices are %s.", integers(c.tokens))
	}
}

func (im *importer) readShares(c *company, types *node) {
	total := 0
	for _, n := range types.objects() {
		quantity, given := im.number(n.get("quantity"), c.id, "The number of certificates", 0, maxCertificates+1)
		percent, known := im.number(n.get("percent"), c.id, "The percentage", 1, 100)
		if !known {
			percent, known = im.number(n.get("shares"), c.id, "The number of shares", 1, 10)
			if percent *= 10; known {
				im.assume(c.id, "A share is 10%%.")
			}
		}
		if !given {
			quantity = 1
		}
		if own := n.get("cost", "revenue"); own != nil {
			im.toWrite(c.id, "A certificate has a figure of its own (%s %s).", own.key, own)
		}
		if known {
			c.shares, total = append(c.shares, slices.Repeat([]int{percent}, quantity)...), total+quantity*percent
		}
		im.look(n.get("label"), n.get("shares"))
	}
	whole := total == 100 && len(c.shares) <= maxCertificates
	switch {
	case whole && len(c.shares) > 1:
		if c.minor {
			im.assume(c.id, "This minor has shares, and is started as a corporation is.")
		}
	case c.minor || whole || types.is(array) && len(types.items) == 0:
		c.shares = nil
		im.toWrite(c.id, "It has no shares to sell, and no rule starts it. A referee can give it an owner.")
	case types == nil:
		c.shares = tenShares
		im.assume(c.id, "It has no certificates in the file, so it has a president's of 20%% and eight of 10%%.")
	default:
		c.shares = tenShares
		im.assume(c.id, "Its certificates come to %d%%, so it has a president's of 20%% and eight of 10%%.", total)
	}
}

// settle makes a city a company's home, if it has a slot left. With no city named, it takes the first that has.
func (h *hex) settle(c *company, city *stop) bool {
	i := slices.IndexFunc(h.stops, func(s *stop) bool { return (city == nil || s == city) && s.homes < s.slots })
	if i < 0 {
		return false
	}
	h.stops[i].homes++
	c.home = h.place(i)
	return true
}

// place names a city. The cities of a hex that has no track are not yet told apart.
func (h *hex) place(i int) string {
	if len(h.paths) == 0 || len(h.stops) == 1 {
		return h.id
	}
	return h.id + "-" + strconv.Itoa(i)
}

// readHolders reads the names that are printed on the map: in a city, a home or a reserved slot, and elsewhere, a private's hex.
func (im *importer) readHolders() {
	for _, h := range im.board.hexes {
		for i, s := range h.stops {
			for _, name := range s.holders {
				c, p := im.company(name), im.private(name)
				switch {
				case c != nil && (strings.Split(c.home, "-")[0] == h.id || c.home == "" && h.settle(c, s)):
					im.assume("", "The city in which a company's token is printed is its home.")
				case c != nil:
					im.toWrite(h.id, "A token of %s is printed in a city that is not its home.", c.id)
				case p != nil:
					p.reserves = appendNew(p.reserves, h.place(i))
					im.assume(h.id, "A slot is kept for the private that is printed in it.")
				default:
					im.toWrite(h.id, "A city is marked for %s, which is no company or private.", name)
				}
			}
		}
		for _, name := range h.markers {
			if p := im.private(name); word(name) != "" && (p == nil || !slices.Contains(p.blocks, h.id)) {
				h.icons = appendNew(h.icons, word(name))
				if p == nil && im.company(name) != nil {
					im.toWrite(h.id, "It is marked for a company, by an icon that has no rule.")
					continue
				}
				im.toWrite(h.id, "It is marked for a private, by an icon that has no rule. `blocks` in a private's data keeps a hex empty.")
			}
		}
	}
	for _, c := range im.companies {
		if c.home == "" {
			im.assume(c.id, "It has no home on the map, so its president chooses any city.")
		}
	}
}
