package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// abilities switch on what a private's ability says, which Maker has in the words of 18xx.games.
// Each gives what it has switched on, or "" if the packs cannot do it as it stands.
var abilities = map[string]func(im *importer, p *private, n *node) string{
	"blocks_hexes":   (*importer).blocks,
	"tile_lay":       (*importer).lays,
	"teleport":       (*importer).teleports,
	"token":          (*importer).placesToken,
	"reservation":    (*importer).reserves,
	"exchange":       (*importer).exchanges,
	"share":          (*importer).bringsShares,
	"shares":         (*importer).bringsShares,
	"ignore_terrain": (*importer).discountsTerrain,
	"tile_discount":  (*importer).discountsTerrain,
	"train_discount": (*importer).discountsTrains,
	"no_buy":         (*importer).staysWithPlayers,
	"close":          (*importer).closes,
	"never_closes":   (*importer).staysOpen,
	"revenue_change": (*importer).changesIncome,
}

// The first is needed by the second, even where no phase lets corporations buy.
var abilityPacks = []string{"corporations_buy_privates", "abilities"}

func (im *importer) readAbilities(p *private, all []*node) {
	var switched []string
	for _, n := range all {
		done := ""
		if ability := abilities[n.get("type").text()]; ability != nil {
			done = ability(im, p, n)
		}
		if switched = appendNew(switched, done); done == "" {
			im.toWrite(p.where(), "It has an ability that is not switched on (%s).", n)
		}
	}
	if len(p.blocks) > 0 {
		p.set("blocks", quotes(p.blocks))
	}
	switch does := "It " + strings.Join(switched, ". It ") + "."; {
	case len(switched) > 0 && p.says != "":
		im.assume(p.where(), "%s", does)
		im.toWrite(p.where(), "Check its card for more than the abilities that are listed under Assumed.")
	case len(switched) > 0:
		p.says = does
		im.assume(p.where(), "%s", does)
	case p.says != "":
		im.toWrite(p.where(), "%s", p.says)
	}
}

// known gives the ids of the things that a list names, and leaves the other names unread.
func known(list *node, find func(name string) string) (all []string) {
	for _, n := range list.list() {
		if id := find(n.peek()); id != "" {
			n.skip()
			all = appendNew(all, id)
		}
	}
	return all
}

func (im *importer) hexIDs(list *node) []string {
	return known(list, func(name string) string { return cmp.Or(im.board.find(name), &hex{}).id })
}

func (im *importer) suppliedTiles(list *node) []string {
	return known(list, func(name string) string {
		id := im.tileIDs.find(name)
		if slices.ContainsFunc(im.tiles, func(t tile) bool { return t.id == id && t.count != 0 }) {
			return id
		}
		return ""
	})
}

// owned reads who must own the private, if that is who the pack's rule is for.
func owned(n *node, by string) bool {
	owner := n.get("owner_type")
	return owner == nil || owner.peek() == by && owner.text() != ""
}

func (im *importer) blocks(p *private, n *node) string {
	hexes := im.hexIDs(n.get("hexes"))
	if len(hexes) == 0 || !owned(n, "player") {
		return ""
	}
	im.use(abilityPacks...)
	p.blocks = appendNew(p.blocks, hexes...)
	return "blocks " + series(hexes, "and") + " until a corporation owns it"
}

var moments = map[string]string{
	"sold": "on_sale", "track": "track_step", "special_track": "track_step", "owning_corp_or_turn": "own_operating_turn",
	"any": "any_time", "stock_round": "stock_round", "owning_player_sr_turn": "own_stock_turn",
	"owning_player_track": "own_track_step", "or_between_turns": "between_turns",
}

func (im *importer) lays(p *private, n *node) string {
	hexes, tiles := im.hexIDs(n.get("hexes")), im.suppliedTiles(n.get("tiles"))
	if len(hexes) == 0 || p.has("lays_on") || len(tiles) == 0 && !n.get("tiles").empty() {
		return ""
	}
	im.use(abilityPacks...)
	extra := func(key, value string) {
		im.use("cheap_private_lays")
		p.set(key, value)
	}
	if p.set("lays_on", quotes(hexes)); len(tiles) > 0 {
		p.set("lays_tiles", quotes(tiles))
	} else {
		extra("lays_any_tile", "true")
	}
	usable, who := []string{"track_step"}, "its corporation"
	if n.get("owner_type").text() == "player" {
		p.set("used_by_player", "true")
		usable, who = []string{"stock_round", "between_turns", "own_track_step"}, "a player"
	}
	if given := known(n.get("when"), func(name string) string { return moments[name] }); len(given) > 0 {
		usable = given
	}
	p.set("usable", quotes(usable))
	count, _ := im.number(n.get("count"), p.where(), "The number of lays", 1, noLimit)
	if count > 1 {
		p.set("lay_count", integer(count))
	}
	if n.get("must_lay_together").flag() {
		p.set("lays_together", "true")
	}
	if discount, ok := im.number(n.get("discount"), p.where(), "The discount", 0, maxMoney); ok {
		extra("lay_discount", integer(discount))
	}
	for _, flag := range []field{
		{"free", "lays_free"}, {"reachable", "lays_connected"},
		{"consume_tile_lay", "lays_as_turn"}, {"closed_when_used_up", "closes_after_lays"},
	} {
		if n.get(flag.key).flag() {
			extra(flag.value, "true")
		}
	}
	what := "a tile"
	if count > 1 {
		what = integer(count) + " tiles"
	}
	return "lets " + who + " lay " + what + " on " + series(hexes, "or")
}

func (im *importer) teleports(p *private, n *node) string {
	if !owned(n, "corporation") || im.lays(p, n) == "" {
		return ""
	}
	p.set("lays_with_token", "true")
	return "lets its corporation lay a tile and a token on " + series(im.hexIDs(n.get("hexes")), "or")
}

func (im *importer) placesToken(p *private, n *node) string {
	hexes := im.hexIDs(n.get("hexes"))
	if len(hexes) == 0 || p.has("token_hexes") || !owned(n, "corporation") {
		return ""
	}
	im.use("private_tokens")
	p.set("token_hexes", quotes(hexes))
	if fee, _ := im.number(n.get("teleport_price", "price"), p.where(), "The token's price", 0, maxMoney); fee > 0 {
		p.set("token_fee", integer(fee))
	}
	if n.get("teleport_price") == nil {
		p.set("token_connected", "true")
	}
	if !n.get("extra", "extra_action").flag() {
		p.set("token_as_turn", "true")
	}
	if !n.get("from_owner").flag() {
		p.set("token_is_new", "true")
	}
	return "lets its corporation place a token on " + series(hexes, "or")
}

func (im *importer) reserves(p *private, n *node) string {
	h := im.board.find(n.get("hex").peek())
	i, _ := strconv.Atoi(n.get("city").text())
	if h == nil || i < 0 || i >= len(h.stops) || h.stops[i].kind != "city" {
		return ""
	}
	n.get("hex").skip()
	p.reserves = appendNew(p.reserves, h.place(i))
	return "keeps a slot on " + h.id
}

func (im *importer) corporation(name string) string {
	if c := im.company(name); c != nil && len(c.shares) > 0 {
		return c.id
	}
	return ""
}

func (im *importer) exchanges(p *private, n *node) string {
	companies := known(n.get("corporation", "corporations"), im.corporation)
	if len(companies) == 0 || p.has("usable") || !owned(n, "player") {
		return ""
	}
	im.use(abilityPacks...)
	p.set("exchanges_for", quotes(companies))
	from := known(n.get("from"), func(name string) string { return map[string]string{"ipo": "ipo", "market": "pool"}[name] })
	if len(from) == 0 {
		from = []string{"ipo", "pool"}
	}
	p.set("exchanges_from", quotes(from))
	usable := known(n.get("when"), func(name string) string { return moments[name] })
	if len(usable) == 0 {
		usable = []string{"any_time"}
	}
	p.set("usable", quotes(usable))
	return "can be exchanged for a share of " + series(companies, "or") + " from the " +
		strings.ReplaceAll(strings.Join(from, " or the "), "ipo", "IPO")
}

var certificateName = regexp.MustCompile(`^(.+)_(\d{1,2})$`)

func (im *importer) bringsShares(p *private, n *node) string {
	certificates := known(n.get("share", "shares"), func(name string) string {
		if parts := certificateName.FindStringSubmatch(name); parts != nil {
			if c, number := im.company(parts[1]), figures(parts[2])[0]; c != nil && number < len(c.shares) {
				return c.id + "_" + integer(number)
			}
		}
		return ""
	})
	if len(certificates) == 0 || p.has("comes_with") {
		return ""
	}
	p.set("comes_with", quotes(certificates))
	return "brings its first buyer a part of " + certificateName.ReplaceAllString(certificates[0], "$1")
}

func (im *importer) discountsTerrain(p *private, n *node) string {
	kind, dearest := terrainType(n.get("terrain").peek()), 0
	for _, h := range im.board.hexes {
		for _, t := range h.terrain {
			if slices.Contains(t.types, kind) {
				dearest = max(dearest, t.cost)
			}
		}
	}
	if dearest == 0 || p.has("free_terrain") || !owned(n, "corporation") {
		return ""
	}
	n.get("terrain").skip()
	discount, given := im.number(n.get("discount"), p.where(), "The discount", 0, maxMoney)
	if !given {
		discount = dearest
	}
	im.use(abilityPacks...)
	p.set("free_terrain", quote(kind))
	p.set("terrain_discount", integer(discount))
	return "saves its corporation up to " + integer(discount) + " on a hex whose only terrain is " + kind
}

func (im *importer) discountsTrains(p *private, n *node) string {
	discount := n.get("discount").float()
	if discount <= 0 || discount > maxMoney || !owned(n, "corporation") {
		return ""
	}
	im.use("private_train_discounts")
	if discount <= 1 {
		p.set("train_discount_percent", integer(int(discount*100+0.5)))
	} else {
		p.set("train_discount", integer(int(discount)))
	}
	if trains := known(n.get("trains"), im.trainIDs.find); len(trains) > 0 {
		p.set("discounted_trains", quotes(trains))
	}
	if count, _ := im.number(n.get("count"), p.where(), "The number of uses", 1, noLimit); count > 1 {
		p.set("train_discounts", integer(count))
	}
	if n.get("closed_when_used_up").flag() {
		p.set("closes_after_discounts", "true")
	}
	return "makes a train cheaper for its corporation"
}

func (im *importer) staysWithPlayers(p *private, _ *node) string {
	im.use("corporations_buy_privates")
	p.set("not_for_corporations", "true")
	return "cannot be sold to a corporation"
}

func (im *importer) closes(p *private, n *node) string {
	if n.get("on_phase").peek() == "never" {
		n.get("on_phase").skip()
		return im.staysOpen(p, n)
	}
	c := im.company(n.get("corporation").text())
	if when := n.get("when").text(); c == nil || when != "bought_train" && when != "train" {
		return ""
	}
	p.set("closes_with_train_of", quote(c.id))
	return "closes when " + c.id + " buys a train"
}

func (im *importer) staysOpen(p *private, n *node) string {
	switch n.get("owner_type").text() {
	case "player":
		p.set("stays_open_with", `["player"]`)
		return "stays open if a player owns it"
	case "corporation":
		p.set("stays_open_with", `["company"]`)
		return "stays open if a corporation owns it"
	}
	p.set("stays_open_with", `["player", "company"]`)
	return "stays open"
}

func (im *importer) changesIncome(p *private, n *node) string {
	from := im.phase(n.get("when", "on_phase").text())
	income, ok := im.number(n.get("revenue"), p.where(), "The income", 0, maxMoney)
	if from == nil || !ok || p.has("later_income") {
		return ""
	}
	n.get("owner_type").skip()
	p.set("later_income", integer(income))
	p.set("later_income_from", quote(from.id))
	return "pays any owner " + integer(income) + " from phase " + from.id
}
