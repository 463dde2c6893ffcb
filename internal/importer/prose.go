package importer

import (
	"regexp"
	"slices"
	"strings"
)

func phrases(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:` + pattern + `)\W*$`)
}

// A sentence counts as a standard rule only if all of it fits, so that no added clause is lost.
var (
	poolRules = phrases(`shares in the (bank )?(market|pool) pay dividends to the (corporation|company)|` +
		`no more than 50% of a (corporation|company)'s shares may be in the (bank )?(market|pool)( at any time)?|` +
		`shares (cannot|may not) be sold (during|in) the first stock round`)
	selling        = phrases(`sell( any number of)? (shares|certificates)`)
	buying         = phrases(`buy (one|a|1) (share|certificate)`)
	operatingSteps = phrases(`lay( or upgrade)?( a)? (track|tile)|(purchase|place|buy)( a)? (station|token)|run trains?|` +
		`pay dividends or withhold( revenue)?|revenue and dividends|(purchase|buy) trains?`)
	buyingPrivates = phrases(`(purchase|buy) privates?( companies)?`)
	movements      = map[string]*regexp.Regexp{
		"up":    phrases(`sold out`),
		"down":  phrases(`(every|each|per) share sold`),
		"left":  phrases(`withheld revenue|revenue withheld|withhold|paid no dividends`),
		"right": phrases(`paid dividends|revenue paid out|pay ?out`),
	}
	knownRounds = regexp.MustCompile(`(?i)^(sr|or|stock|operating)`)
)

// readProse holds the sentences of the charts against the standard rules.
func (im *importer) readProse() {
	var standard []string
	sort := func(where, sentence string, isStandard bool) {
		if isStandard {
			standard = appendNew(standard, strings.TrimRight(sentence, "."))
		} else if sentence != "" {
			im.toWrite(where, "%s", sentence)
		}
	}
	for _, pool := range im.root.get("pools").objects() {
		for _, n := range pool.get("notes").list() {
			sort(pool.get("name").text(), n.or("note").text(), poolRules.MatchString(n.or("note").text()))
		}
		im.look(pool.get("name"))
	}
	for _, way := range im.root.get("stock").get("movement").fields() {
		for _, cause := range way.texts() {
			sort("A price moves "+way.key, cause, movements[way.key] != nil && movements[way.key].MatchString(cause))
		}
	}
	for _, turn := range im.root.get("turns").objects() {
		steps, name := turn.get("steps").texts(), turn.get("name").text()
		for _, step := range slices.Concat(steps, turn.get("optional").texts()) {
			if im.usesPackFor(step) {
				continue
			}
			sort(name, step, selling.MatchString(step) || buying.MatchString(step) || operatingSteps.MatchString(step) ||
				buyingPrivates.MatchString(step) && im.buysPrivates())
		}
		if turn.get("ordered").flag() {
			im.readSaleOrder(steps)
		}
	}
	im.readRoundsAndTokens()
	im.look(im.root.get("colors"))
	sort("Notes", im.root.get("info").get("notes").text(), false)
	if im.endless() {
		im.toWrite("", "The bank has no limit, and nothing else ends the game. For now it ends with the set that reaches the last phase.")
	}
	if len(standard) > 0 {
		im.assume("", "The standard rules cover these: %s.", strings.Join(standard, "; "))
	}
	im.assume("", "Whatever else the file does not say follows the standard rules, which `trestle show` lists.")
}

func (im *importer) readRoundsAndTokens() {
	for _, round := range im.root.get("rounds").list() {
		if name := round.or("name").text(); name != "" && !knownRounds.MatchString(name) {
			im.toWrite("", "The round track has the round %q.", name)
		}
	}
	var tokens []string
	for _, token := range im.root.get("tokens").list() {
		if name := token.or("label", "icon", "logo").text(); !strings.EqualFold(name, "round") && !strings.EqualFold(name, "phase") {
			tokens = appendNew(tokens, name)
		}
		token.skip()
	}
	if len(tokens) > 0 {
		im.toWrite("", "These loose tokens have no rule: %s.", strings.Join(tokens, ", "))
	}
}

// packSteps are the steps of a turn that a pack adds. Some need shares in the treasury.
var packSteps = []struct {
	words    *regexp.Regexp
	treasury bool
	packs    []string
}{
	{phrases(`issue (shares?|stock)`), true, []string{"share_issues"}},
	{phrases(`redeem (shares?|stock)`), true, []string{"share_redemption"}},
	{phrases(`issue( or | and/or |/)redeem (shares?|stock)`), true, []string{"share_issues", "share_redemption"}},
	{phrases(`pay( full)?( dividends)?(,| or)( pay)? half( dividends)?,? or (withhold|retain)( revenue)?`),
		false, []string{"half_dividends"}},
}

func (im *importer) usesPackFor(step string) bool {
	for _, known := range packSteps {
		if known.words.MatchString(step) && (!known.treasury || slices.Contains(im.packs, "incremental_capital")) {
			im.use(known.packs...)
			im.assume("", "%q follows the usual rules of %s.", step, series(known.packs, "and"))
			return true
		}
	}
	return false
}

func (im *importer) readSaleOrder(steps []string) {
	purchase := slices.IndexFunc(steps, buying.MatchString)
	if purchase < 0 || !slices.ContainsFunc(steps[:purchase], selling.MatchString) ||
		slices.Contains(im.packs, "sell_buy_sell") || slices.Contains(im.packs, "sell_then_buy") {
		return
	}
	if slices.ContainsFunc(steps[purchase:], selling.MatchString) {
		im.use("sell_buy_sell")
		im.assume("", "By the order of a stock turn's steps, a player may sell before and after buying.")
	} else {
		im.use("sell_then_buy")
		im.assume("", "By the order of a stock turn's steps, a player may not sell after buying.")
	}
}
