package lib

emergencies: {
	pack: "emergencies"
	says: "The president's help towards a train."

	variables: last_sale_price: {says: "The price of one share in this turn's last emergency sale.", type: "int", resets: "turn"}

	points: {
		"in_emergency(company: Company): bool": {says: "The president helps a company that must buy a train.", value: "must_buy_train(company)"}
		"emergency_price(company: Company): int": {says: "The president helps only towards the bank's cheapest train.", value: "cheapest_train(company)"}
	}

	exceptions: president_helps: {
		says: "In an emergency the president pays what the company lacks."
		checks: ["bank_train_money"]
		when: "in_emergency(actor) && price <= min(emergency_price(actor), joint_cash(actor))"
	}

	values: help_with_company_train: {
		says:  "The president may help towards another company's train, up to its face value."
		point: "most_for_company_train"
		when:  "in_emergency(company)"
		value: "max(base, min(train.price, joint_cash(company)))"
	}

	checks: sale_was_needed: {
		says: "After a sale of shares, a company that lacks the face value of another company's train must pay a price that needed the last share."
		moves: ["buy_company_train"]
		when:  "some(last_sale_price) && in_emergency(actor) && actor.cash < train.price"
		limit: "price"
		min:   "joint_cash(actor) - last_sale_price + 1"
	}

	// Emergency sales

	moves: emergency_sale: {
		says:    "The president of a company that must buy a train sells shares to pay for it."
		heading: "Sell shares to pay for a train"
		label:   "Sell {bundle} for {$company.price * bundle.percent / company.share}"
		tells:   "{actor} is forced to sell {bundle} for {$company.price * bundle.percent / company.share}, towards a train for {current}"
		caution: true
		like:    "sell_shares"
		in: ["trains"]
		by:   "some(current.president) ? [current.president] : []"
		when: "in_emergency(current)"
		do: [{set: {sales: "sales + [bundle]", last_sale_price: "company.price"}}, {call: "sell(bundle)"}, {call: "reorder()"}]
	}

	checks: no_more_than_needed: {
		says: "An emergency sale may be no larger than is needed."
		moves: ["emergency_sale"]
		require: """
			company.price * (bundle.percent - bundle.certificates.least(c, c.percent)) / company.share <
			emergency_price(current) - joint_cash(current)
			"""
	}

	checks: keeps_presidency: {
		says: "An emergency sale may not change the president of the operating company."
		moves: ["emergency_sale"]
		require: "company != current || !loses_presidency(bundle)"
	}
}

bankruptcy: {
	pack: "bankruptcy"
	says: "A president who cannot pay for a train goes bankrupt."

	helpers: "largest_sale(player: Player, company: Company): Bundle": {
		says:  "The largest emergency sale of a corporation that a player may make, or none."
		value: "sale_bundles(player, company).filter(b, can.emergency_sale(player, company, b)).last()"
	}

	events: "went_bankrupt(player: Player, company: Company)": {says: "A president has gone bankrupt, and has sold what could be sold."}

	moves: bankrupt: {
		says:    "A president is bankrupt when the company must buy a train, and all their permitted sales would not pay for the cheapest."
		tells:   "{actor.president} cannot pay for a train for {actor}, and is bankrupt"
		caution: true
		in: ["trains"]
		when: """
			must_buy_train(actor) && cheapest_train(actor) > joint_cash(actor) +
			actor.president.holdings.sum(c, largest_sale(actor.president, c).bind(b, some(b) ? b.percent * c.price / c.share : 0))
			"""
		do: [
			{let: player: "actor.president"},
			{each: company: "player.holdings.sort_by(c, operating_rank(c))", do: [
				{let: bundle: "largest_sale(player, company)"},
				{if: "some(bundle)", call: "sell(bundle)"},
			]},
			{call: "reorder()"},
			{raise: "went_bankrupt(player, actor)"},
		]
	}

	displays: bankruptcy: {says: "What a bankruptcy does to the game.", label: "A bankruptcy", place: "ending", value: "'ends the game at once'", order: 100}

	triggers: bankruptcy: {
		says: "A bankrupt's cash goes to the bank, and the game ends at once."
		on:   "went_bankrupt"
		do: [{pay: {from: "player", to: "bank", amount: "player.cash"}}, {end_game: "'bankrupt'"}]
	}
}

any_emergency_train: {
	pack: "any_emergency_train"
	says: "An emergency purchase may be of any train that the bank offers."
	values: any_bank_train: {says: "The president may help towards any of the bank's trains.", point: "emergency_price", value: "dearest_train(company)"}
}

emergency_keeps_presidents: {
	pack: "emergency_keeps_presidents"
	says: "Emergency sales leave every presidency as it is."
	amend: checks: keeps_presidency: {says: "An emergency sale may not change any presidency.", require: "!loses_presidency(bundle)"}
}
