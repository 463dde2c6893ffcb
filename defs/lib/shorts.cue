package lib

short_sales: {
	pack: "short_sales"
	says: "A player may sell a share that they do not have, and owes it until they buy one."
	packs: [cash_crises]

	variables: shorted: {says: "Whether this turn's short sale has been made.", type: "bool", resets: "turn"}

	points: "most_shorts(company: Company): int": {says: "A corporation can have as many shorts as it has shares.", value: "company.shares"}

	helpers: {
		"shorts_out(company: Company): int": {
			says:  "How many shorts of a corporation there are, the pool's included."
			value: "company.certificates.count(c, c.percent < 0)"
		}
		"next_certificate(company: Company): int": {
			says:  "The number of the next certificate that is made for a short. Those below 10 are kept for the corporation's own."
			value: "max(10, company.certificates.last().number + 1)"
		}
		"cancel_shorts(holder: Entity, company: Company)": {
			says: "While one holder has both an ordinary share and a short, the earliest of each is destroyed."
			do: [
				{let: shorts: "holder.holding(company).filter(c, c.percent < 0)"},
				{if: "some(shorts)", do: [
					{let: shares: "holder.holding(company).filter(c, c.percent == company.share).take(size(shorts))"},
					{if: "some(shares)", tell: [{when: "holder == pool", text: "Shares and shorts of {company} cancel in the pool"}, {text: "{holder} closes a short of {company}"}]},
					{retire_certificate: "shares + shorts.take(size(shares))"},
				]},
			]
		}
		cancel_pool_shorts: {says: "Shares and shorts in the pool cancel.", do: [{each: company: "pool.holdings", call: "cancel_shorts(pool, company)"}]}
	}

	moves: short: {
		says:    "Once a turn, before buying, a player may sell short: the bank pays for a new share, which goes to the pool."
		heading: "Sell short"
		label:   "Short {company} for {$company.price}"
		tells:   "{actor} sells {company.share}% of {company} short for {$company.price}"
		in: ["trading"]
		when: "!shorted && !bought"
		with: [{choose: "company", field: "corporation", from: "companies.filter(c, some(c.cell))"}]
		do: [
			{let: number: "next_certificate(company)"},
			{make_certificate: {company: "company", percent: "-company.share", to: "actor", number: "number + 1"}},
			{make_certificate: {company: "company", percent: "company.share", to: "pool", number: "number"}},
			{pay: {from: "bank", to: "actor", amount: "company.price"}},
			{set: {shorted: true, acted: true, "sold(actor, company)": true}},
		]
	}

	checks: {
		short_after_operating: {says: "Only a corporation that has operated can be sold short.", moves: ["short"], require: "company.operated"}
		short_without_shares: {says: "A player who holds a share of a corporation cannot sell it short.", moves: ["short"], require: "actor.percent(company) <= 0"}
		short_limit: {says: "A corporation can have only so many shorts.", moves: ["short"], require: "shorts_out(company) < most_shorts(company)"}
		sales_before_short: {says: "A turn's sales come before its short sale.", moves: ["sell_shares"], require: "!shorted"}
		forced_sale_before_short: {says: "A player who is over a limit, and can sell, must do that first.", moves: ["short"], require: "!must_sell(actor)"}
	}

	// A player with a short cannot become president, so it has no bearing on the change that a seller gets.
	amend: checks: change_for_presidency: when: """
		bundle.kept > 0 && players.exists(p, p != actor && p.holding(company).exists(c, c.percent > 0 && c.percent != company.share))
		"""

	exceptions: closing_a_short: {
		says: "A player who buys to close a short ignores the certificate limit."
		checks: ["within_certificate_limit"]
		when: "actor.percent(company) < 0"
	}

	triggers: {
		close_short: {
			says: "A share that comes to a player with a short closes it."
			on:   "shares_moved"
			when: "shorts_out(company) > 0"
			each: player: "players"
			do: [{call: "cancel_shorts(player, company)"}]
		}
		cancel_after_sale: {says: "After a sale, shares and shorts in the pool cancel.", after: "sell_shares", do: [{call: "cancel_pool_shorts()"}]}
		cancel_after_short: {says: "They do so after a short sale too.", after: "short", do: [{call: "cancel_pool_shorts()"}]}
		shorts_pay_dividend: {
			says:  "A player with shorts pays their dividend to the bank, even if that leaves their cash below 0."
			tells: "{player} pays the dividend on {-player.percent(actor)}% of {actor} sold short"
			after: "dividend"
			when:  "kind != 'withhold'"
			each: player: "players.filter(p, p.percent(actor) < 0)"
			do: [{pay: {from: "player", to: "bank", amount: "dividend(actor, kind, -player.percent(actor))", overdraw: true}}]
		}
	}

	values: shorts_earn_nothing: {says: "A short earns no dividend.", point: "dividend", when: "percent < 0", value: 0, order: 100}

	displays: shorts: {
		says:  "How many shorts of a corporation there are, against its limit."
		label: "Shorts"
		per: ["company"]
		when:  "shorts_out(company) > 0"
		value: "string(shorts_out(company)) + '/' + string(most_shorts(company))"
	}

	invariants: net_shares: {
		says:  "What is held of a corporation, less its shorts, comes to 100%."
		holds: "companies.all(c, c.shares == 0 || (players + companies + [pool, ipo]).sum(h, h.percent(c)) == 100)"
	}

	advice: {
		short_the_failing: {
			says: "Sell short only a corporation that has no train and no money for one."
			moves: ["short"]
			score: "!some(company.trains) && company.cash < cheapest_train(company) && actor.percent(company) == 0 ? 0 : -20"
		}
		close_shorts: {says: "Close a short once its corporation has a train.", moves: ["buy_shares"], when: "actor.percent(company) < 0", score: "some(company.trains) ? 60 : -20"}
	}

	quirks: sales_after_short: {says: "Sales may follow the turn's short sale.", remove: checks: ["sales_before_short", "forced_sale_before_short"]}
	quirks: late_cancelling: {says: "A short sale's new share lies beside a short in the pool until someone sells.", remove: triggers: ["cancel_after_short"]}
}

cash_crises: {
	pack: "cash_crises"
	says: "A player whose cash is below 0 must sell shares, or go bankrupt."

	points: "first_in_crisis(): Player": {
		says:  "Players in a cash crisis act in seat order, from the president of the operating company."
		value: "some(current) && some(current.controller) ? current.controller : priority"
	}

	events: "cannot_raise_cash(player: Player)": says: "A player in a cash crisis has gone bankrupt. They have yet to lose anything."

	steps: cash_crisis: {
		says:   "A player whose cash is below 0 must sell shares until it is not, or go bankrupt if that cannot be done."
		kind:   "interrupt"
		before: "any_time"
		during: "operating"
		waits:  "players.exists(p, p.cash < 0)"
		actor:  "players.filter(p, p.cash < 0).best(p, [-p.seats_after(first_in_crisis())])"
		moves: ["crisis_sale", "crisis_bankruptcy"]
	}

	moves: {
		crisis_sale: {
			says:    "A player in a cash crisis sells shares at the current price."
			heading: "Sell shares to raise cash"
			label:   "Sell {bundle} for {$company.price * bundle.shares}"
			tells:   "{actor} is forced to sell {bundle} for {$company.price * bundle.shares}"
			caution: true
			like:    "sell_shares"
			waives: ["sale_timing"]
			do: [{call: "sell(bundle)"}, {call: "reorder()"}]
		}
		crisis_bankruptcy: {
			says:    "A player is bankrupt when all their possible sales together would not clear the debt."
			heading: "Go bankrupt"
			label:   "Declare bankruptcy"
			tells:   "{actor} cannot raise {$-actor.cash}, and is bankrupt"
			caution: true
			action:  "bankrupt"
			when:    "actor.cash + crisis_funds(actor) < 0"
			do: [{raise: "cannot_raise_cash(actor)"}]
		}
	}

	helpers: "crisis_funds(player: Player): int": {
		says:  "What a player in a cash crisis could raise by selling."
		value: "player.holdings.sum(c, sale_bundles(player, c).filter(b, can.crisis_sale(player, c, b)).most(b, b.shares * c.price))"
	}

	checks: [string]: moves: ["crisis_sale"]
	checks: {
		crisis_keeps_presidents: {says: "A sale in a cash crisis may not change a presidency.", require: "!bundle.president && !loses_presidency(bundle)"}
		crisis_sale_needed: {says: "A sale in a cash crisis may be no larger than is needed.", require: "actor.cash + company.price * (bundle.shares - 1) < 0"}
	}

	triggers: {
		write_off_debt: {says: "The bank writes off a bankrupt's debt.", on: "cannot_raise_cash", order: -10, do: [{pay: {from: "bank", to: "player", amount: "-player.cash"}}]}
		crisis_ends_game: {says: "The game ends at once.", on: "cannot_raise_cash", do: [{end_game: "'bankrupt'"}]}
	}

	displays: cash_crisis: {
		says:  "What a cash crisis asks of a player."
		label: "Cash crisis"
		place: "decision"
		when:  "step == 'cash_crisis'"
		value: """
			acting.name + ' owes the bank ' + money(-acting.cash) + (acting.cash + crisis_funds(acting) >= 0 ?
				', and must sell shares to pay it. No presidency may change.' :
				', can raise only ' + money(crisis_funds(acting)) + ' by selling shares, and must go bankrupt.')
			"""
		urgent: true
	}
}
