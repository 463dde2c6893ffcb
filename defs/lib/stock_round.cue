package lib

stock_round: {
	pack: "stock_round"
	says: "Stock rounds: selling, buying and starting corporations."

	variables: {
		passes: {says: "How many players have passed in succession.", type: "int", resets: "round"}
		sold: {says: "Whether a player has sold a corporation in this round.", type: "bool", per: ["player", "company"], resets: "round"}
		acted: {says: "Whether this turn counts as more than a pass.", type: "bool", resets: "turn"}
		bought: {says: "Whether this turn's purchase has been made.", type: "bool", resets: "turn"}
		purchases: {says: "The shares bought in this turn.", type: "list(Bundle)", resets: "turn"}
		sales: {says: "The sales of this turn.", type: "list(Bundle)", resets: "turn"}
		sold_first: {says: "Whether a sale came before this turn's purchase.", type: "bool", resets: "turn"}
	}

	rounds: stock: {
		says:    "Players take turns from the priority holder, until all have passed in succession."
		heading: "Stock round {set_number}"
		shown:   "'SR ' + string(set_number)"
		actor:   "passes >= size(players) ? nobody : some(previous) ? next_player(previous) : priority"
		steps: ["set_par", "any_time", "trading"]
		next: [{round: "operating"}]
	}

	points: "next_player(player: Player): Player": {says: "Turns go round in seat order.", value: "player.next"}

	steps: any_time: {says: "Some moves are open at any moment of a round.", kind: "side"}

	steps: trading: {
		says: "A player may sell shares and make one purchase."
		moves: ["sell_shares", "buy_shares", "par", "end_stock_turn"]
	}

	moves: pass: {says: "Passing ends the step that is waiting.", finishes: true}
	moves: end_stock_turn: {says: "Passing ends a stock turn.", label: "{acted ? 'End turn' : 'Pass'}", tells: "{actor} {acted ? 'ends the turn' : 'passes'}", like: "pass"}

	triggers: count_passes: {
		says:   "A turn with no sale or purchase is a pass."
		on:     "turn_ended"
		during: "stock"
		do: [{set: passes: "acted ? 0 : passes + 1"}]
	}

	triggers: pass_priority: {
		says:   "The priority deal goes to the player whose turn would have come next."
		on:     "round_ended"
		during: "stock"
		when:   "some(previous)"
		do: [{set: priority: "next_player(previous)"}, {tell: "{priority} has the priority deal"}]
	}

	points: "sold_out(company: Company): bool": {
		says:  "A corporation is sold out when players hold all of it."
		value: "players.sum(p, p.percent(company)) == 100"
	}

	triggers: sold_out_rise: {
		says:   "When the round ends, each floated corporation that is sold out rises one row, in operating order."
		tells:  "{company} is sold out"
		on:     "round_ended"
		during: "stock"
		each: company: "companies.filter(c, c.floated && sold_out(c)).sort_by(c, operating_rank(c))"
		do: [{call: "move_price(company, 0, 1)"}]
	}

	// Selling

	points: "sale_bundles(player: Player, company: Company): list(Bundle)": {
		says:  "Ordinary certificates are sold first. The president's goes last, and may be sold in part."
		value: "player.bundles(company)"
	}

	moves: sell_shares: {
		says:  "A player sells shares of one corporation. The president's certificate goes last."
		label: "Sell {bundle} for {$company.price * bundle.percent / company.share}"
		with: [
			{choose: "company", field: "shares.company", from: "actor.holdings"},
			{choose: "bundle", field: "shares", from: "sale_bundles(actor, company)"},
		]
		do: [
			{set: {sales: "sales + [bundle]", acted: true, sold_first: "sold_first || !bought", "sold(actor, company)": true}},
			{call: "sell(bundle)"},
		]
	}

	displays: could_raise: {
		says:  "A player's cash, and what the largest sale that they could now make of each corporation would bring."
		label: "Could raise"
		per: ["player"]
		when: "!player.dummy"
		value: """
			player.cash + player.holdings.sum(c,
				sale_bundles(player, c).filter(b, can.sell_shares(player, c, b)).most(b, b.percent * c.price / c.share))
			"""
		as:    "money"
		order: -85
	}

	checks: sale_timing: {
		says: "Nothing may be sold in the first stock round."
		moves: ["sell_shares"]
		require: "set_number > 1 || round == 'operating'"
	}

	checks: sale_order: {
		says: "A player may sell before buying or after it, but not both."
		moves: ["sell_shares"]
		require: "!(bought && sold_first)"
	}

	checks: sale_needs_price: {
		says: "Only a corporation with a price can be sold."
		moves: ["sell_shares"]
		require: "some(company.cell)"
	}

	checks: pool_limit: {
		says: "The pool may hold only so much of a corporation, usually half."
		moves: ["sell_shares"]
		require: "pool.percent(company) + bundle.percent <= pool_percent"
	}

	checks: change_for_presidency: {
		says: "Part of a president's certificate can be sold only if the seller is sure to get the rest back in single shares."
		moves: ["sell_shares"]
		when: "bundle.kept > 0 && players.exists(p, p != actor && p.holding(company).exists(c, c.percent != company.share))"
		require: """
			(sold_shares_go_to().holding(company) + bundle.certificates).count(c, c.percent == company.share && !c.reserved) >= bundle.kept
			"""
	}

	checks: dumping: {
		says: "The president's certificate can be sold only if another player holds enough to take it."
		moves: ["sell_shares"]
		require: "!bundle.president || players.exists(p, p != actor && p.percent(company) >= company.president_certificate.percent)"
	}

	points: "must_sell(player: Player): bool": {
		says: "A player must sell, if they can, when over the certificate limit or a holding limit."
		value: """
			certificates_held(player) > certificate_limit(player) && can.sell_shares(player) ||
			player.holdings.exists(c, player.percent(c) > holding_limit(c) && can.sell_shares(player, c))
			"""
	}

	checks: forced_sale: {
		says: "A player who is over a limit, and can sell, must do that first."
		moves: ["purchase", "end_stock_turn"]
		require: "!must_sell(actor.controller)"
		order:   1
	}

	// Buying

	moves: purchase: says: "A purchase is what a stock turn allows one of. Each kind of purchase is like this move."

	checks: one_purchase: {
		says: "A turn allows one purchase."
		moves: ["purchase"]
		require: "!bought"
	}

	triggers: note_purchase: {
		says:  "A purchase counts as acting."
		after: "purchase"
		do: [{set: {bought: true, acted: true}}]
	}

	points: "share_price(company: Company, seller: Entity): int": {
		says:  "Shares in the IPO cost the par price, and others the market price."
		value: "seller == ipo ? company.par_price : company.price"
	}

	moves: buy_shares: {
		says:   "A player buys one certificate from the IPO, the pool or a corporation's treasury, and pays its holder."
		like:   "purchase"
		action: "buy_shares"
		with: [
			{choose: "company", field: "shares.company", from: "companies"},
			{choose: "seller", field: "shares.holder", from: "[ipo, pool, company]"},
			{choose: "bundle", field: "shares", from: "company.marked('brown') ? seller.bundles(company) : seller.singles(company)"},
			{let: "price", be: "div_up(share_price(company, seller) * bundle.percent, company.share)"},
		]
		do: [
			{set: purchases: "purchases + [bundle]"},
			{call: "buy(actor, bundle, price)"},
		]
	}

	helpers: "buy(buyer: Entity, bundle: Bundle, price: int)": {
		says: "Certificates that are bought change hands, and their holder is paid."
		do: [
			{pay: {from: "buyer", to: "bundle.holder", amount: "price"}},
			{give: {what: "bundle.certificates", to: "buyer"}},
			{call: "settle(bundle.company)"},
		]
	}

	checks: started: {
		says: "Shares are on sale only once the corporation has a par price."
		moves: ["buy_shares"]
		require: "some(company.par_price)"
	}

	checks: no_buying_back: {
		says: "A player may not buy a corporation that they have sold in this round."
		moves: ["buy_shares"]
		require: "!sold(actor, company)"
	}

	checks: on_sale: {
		says: "A reserved certificate, or a president's certificate, cannot be bought."
		moves: ["buy_shares"]
		require: "!bundle.reserved && !bundle.president"
	}

	checks: share_money: {
		says: "The buyer must have the price in cash."
		moves: ["buy_shares", "par"]
		require: "price <= actor.cash"
	}

	checks: within_holding_limit: {
		says: "A purchase may not take a player over the holding limit."
		moves: ["buy_shares"]
		require: "actor.percent(company) + bundle.percent <= holding_limit(company)"
	}

	checks: within_certificate_limit: {
		says: "A player at the certificate limit may not buy a certificate that counts towards it."
		moves: ["buy_shares", "par"]
		require: "!counts_towards_limit(company) || below_certificate_limit(actor)"
		order:   2
	}

	// Starting a corporation

	points: "par_choices(company: Company): list(Cell)": {says: "A corporation may be started at any par cell.", value: "par_cells"}

	points: "startable(company: Company): bool": {
		says:  "A corporation can be started while its president's certificate is in the IPO, and not reserved."
		value: "!some(company.par_price) && company.shares > 0 && company.president_certificate.bind(c, c.holder == ipo && !c.reserved)"
	}

	points: "par_payee(company: Company): Entity": {says: "The bank is paid for a president's certificate.", value: "bank"}

	moves: par: {
		says:   "A player starts a corporation by choosing its par price and buying the president's certificate."
		like:   "purchase"
		action: "par"
		with: [
			{choose: "company", field: "corporation", from: "companies.filter(c, startable(c))"},
			{choose: "cell", field: "share_price", from: "par_choices(company)"},
			{let: "price", be: "cell.price * company.president_certificate.percent / company.share"},
		]
		do: [
			{pay: {from: "actor", to: "par_payee(company)", amount: "price"}},
			{call: "start_company(company, cell, actor)"},
		]
	}
}
