package lint

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	trainPrice   = warning("train-price")
	privatePrice = warning("private-price")
)

// checkPrices compares each train and private with its peers.
func checkPrices(p *pass) {
	r := p.roster()
	odd := p.trainPrices(r)
	for _, c := range r {
		if !odd[c] {
			p.sidePrices(r, c, odd)
			p.tradeIns(r, c, odd)
		}
	}
	if len(p.found) == 0 {
		p.pricePatterns(r)
	}
	p.privateValues()
	p.privateFigures("income", func(v def.Private) *def.Node { return p.entry("privates", v.Key).Value.Get("income") })
	p.privateOrder()
	for _, k := range p.Spec.Constants {
		if k.Per == "private" && k.Type.S == "int" {
			p.privateFigures(k.Key, func(v def.Private) *def.Node { return v.Data.Get(k.Key) })
		}
	}
}

func (p *pass) trainPrices(r roster) map[*card]bool {
	// follows reports whether one price is a usual step up from another, some places before it.
	follows := func(a, b *card) bool {
		if a == nil || b == nil {
			return true
		}
		return b.Price > a.Price && 10*b.Price <= 28*a.Price*(b.place-a.place)
	}
	odd := map[*card]bool{}
	for _, c := range r {
		before := r.beside(c, -1)
		if follows(before, c) || odd[before] {
			continue
		}
		// If the trains on each side of this one agree, it is the odd one. At the start, the first is.
		outlier, after := c, r.beside(c, 1)
		if after != nil && follows(c, after) && follows(r.beside(c, -2), c) &&
			(!follows(before, after) || r.beside(c, -2) == nil && before.Price < c.Price) {
			outlier = before
		}
		odd[outlier] = true
		p.report(trainPrice, outlier.Key, p.at("trains", outlier.Key, "price"),
			"the %s train costs %d, and the %s after it %d; a train usually costs more than the one before, and under three times as much",
			before.Key, before.Price, c.Key, c.Price)
	}
	ragged := filter(r, func(c *card) bool { return c.Price%5 != 0 || c.Price == 0 })
	if len(ragged) == 1 && len(r) > 3 && !odd[ragged[0]] {
		odd[ragged[0]] = true
		p.report(trainPrice, ragged[0].Key, p.at("trains", ragged[0].Key, "price"),
			"the %s train costs %d, and every other price is a round figure", ragged[0].Key, ragged[0].Price)
	}
	return odd
}

func (p *pass) sidePrices(r roster, c *card, odd map[*card]bool) {
	for i, side := range c.Sides.Entries() {
		price := side.Value.Get("price")
		if n := price.AsInt(); 5*n < 2*c.Price || n > 2*c.Price {
			p.report(trainPrice, side.Key, price.Pos, "the %s costs %d, and the %s on the other side of its card %d",
				side.Key, n, c.Key, c.Price)
			odd[c] = true
		} else if before := r.beside(c, -1); before != nil && !odd[before] && i < len(before.Sides.Entries()) {
			if other := before.Sides.Fields[i]; other.Value.Get("price").AsInt() >= n {
				p.report(trainPrice, side.Key, price.Pos, "the %s costs %d, and the %s before it %s",
					side.Key, n, other.Key, other.Value.Get("price").Text)
			}
		}
	}
}

func (p *pass) tradeIns(r roster, c *card, odd map[*card]bool) {
	for _, f := range c.TradeIn.Entries() {
		old := r.of(p.Title.Types[slices.IndexFunc(p.Title.Types, func(t component.TrainType) bool { return t.Name == f.Key })].Card)
		switch off := f.Value.AsInt(); {
		case odd[old]:
		case old.place >= c.place:
			p.report(trainPrice, c.Key+" "+f.Key, f.Pos, "the %s takes a %s in trade, which is no earlier train", c.Key, f.Key)
		case off >= c.Price || off > old.Price:
			p.report(trainPrice, c.Key+" "+f.Key, f.Value.Pos, "a %s handed in takes %d off the %s, but they cost only %d and %d",
				f.Key, off, c.Key, old.Price, c.Price)
		case 6*off < old.Price:
			p.report(trainPrice, c.Key+" "+f.Key, f.Value.Pos,
				"a %s handed in takes only %d off the %s, though it costs %d; is a digit missing?", f.Key, off, c.Key, old.Price)
		}
	}
}

// pricePatterns finds the one card that breaks a rule which all the others keep.
func (p *pass) pricePatterns(r roster) {
	type figure struct {
		value int
		about string
		pos   Pos
		words string
	}
	var gaps, refunds []figure
	for _, c := range r {
		for _, side := range c.Sides.Entries() {
			price := side.Value.Get("price")
			gaps = append(gaps, figure{c.Price - price.AsInt(), side.Key, price.Pos,
				fmt.Sprintf("the %s costs %d and its %s side %s", c.Key, c.Price, side.Key, price.Text)})
		}
		if all := c.TradeIn.Entries(); len(all) == 1 {
			for old, off := range c.face.TradeIn {
				price := max(r.of(old).Price, 1)
				refunds = append(refunds, figure{100 * off / price, c.Key + " " + all[0].Key,
					all[0].Value.Pos, fmt.Sprintf("the %s costs %d and takes %d off the %s", all[0].Key, price, off, c.Key)})
			}
		}
	}
	for i, all := range [][]figure{gaps, refunds} {
		common, _ := usual(mapped(all, func(f figure) int { return f.value }))
		if odd := filter(all, func(f figure) bool { return f.value != common }); len(odd) == 1 && len(all) > 3 {
			p.report(trainPrice, odd[0].about, odd[0].pos, "%s; "+[]string{"the sides of every other card differ by %d",
				"every other train takes off %d%% of its price"}[i], odd[0].words, common)
		}
	}
}

// privateOrder finds the one private that is out of step, where otherwise the dearer always pays more.
func (p *pass) privateOrder() {
	paying := filter(p.Spec.Privates, func(v def.Private) bool { return v.Income > 0 })
	if len(paying) < 5 || slices.ContainsFunc(p.found, func(f finding) bool { return f.code == privatePrice }) {
		return
	}
	total, against := 0, make([][]string, len(paying))
	for i, v := range paying {
		for _, o := range paying {
			if (v.Value-o.Value)*(v.Income-o.Income) < 0 {
				against[i], total = append(against[i], o.Key), total+1
			}
		}
	}
	for i, v := range paying {
		if len(against[i]) >= 2 && 2*len(against[i]) == total {
			p.report(privatePrice, v.Key, p.at("privates", v.Key, "value"),
				"%s has a value of %d and income %d, which is out of step with %s; otherwise the dearer private pays more",
				v.Key, v.Value, v.Income, list(against[i], "and"))
		}
	}
}

// privateValues finds a face value that is far from all the others.
func (p *pass) privateValues() {
	all := slices.SortedFunc(slices.Values(p.Spec.Privates), func(a, b def.Private) int { return a.Value - b.Value })
	if len(all) < 4 {
		return
	}
	for _, pair := range [][2]def.Private{{all[0], all[1]}, {all[len(all)-1], all[len(all)-2]}} {
		if v, near := pair[0], pair[1]; v.Value > 3*near.Value || 3*v.Value < near.Value {
			p.report(privatePrice, v.Key, p.at("privates", v.Key, "value"), "%s has a value of %d, and the nearest to it is %s at %d",
				v.Key, v.Value, near.Key, near.Value)
		}
	}
}

// privateFigures finds a figure whose ratio to the face value is far from that of the other privates.
func (p *pass) privateFigures(name string, of func(def.Private) *def.Node) {
	peers := filter(p.Spec.Privates, func(v def.Private) bool { return of(v).AsInt() > 0 && v.Value > 0 })
	if len(peers) == 0 {
		return
	}
	ratio := func(v def.Private) int { return 1000 * of(v).AsInt() / v.Value }
	usual := median(mapped(peers, ratio))
	// Only income is known to go with value. Other figures must show that they do.
	near := filter(peers, func(v def.Private) bool { return 3*ratio(v) > 2*usual && 2*ratio(v) < 3*usual })
	if name != "income" && (len(peers) < 5 || 5*len(near) < 4*len(peers) || usual < 50) {
		return
	}
	for _, v := range peers {
		far := len(peers) > 1 && (ratio(v) > 5*usual/2 || 5*ratio(v)/2 < usual) || name == "income" && ratio(v) > 600
		if far && !slices.ContainsFunc(p.found, func(f finding) bool { return f.topic == topic{privatePrice, v.Key} }) {
			p.report(privatePrice, v.Key, of(v).Pos, "%s has a value of %d and %s %d; at the others' rate that would be about %d",
				v.Key, v.Value, name, of(v).AsInt(), usual*v.Value/1000)
		}
	}
}
