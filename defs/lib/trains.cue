package lib

train_purchases: {
	pack: "train_purchases"
	says: "Buying trains, phases, rusting and train limits."

	variables: obsolete: {says: "Whether a type of train is obsolete.", type: "bool", per: ["train_type"]}

	events: {
		"train_bought(company: Company, train: Train, seller: Entity)": {says: "A company has bought a train, whose own effects are yet to come."}
		"train_released(train: Train)": {says: "A train has been bought from the bank or exported, and has started its phase."}
	}

	// What is on sale

	helpers: "new_trains(): list(Train)": {
		says:  "The next new train, and the first of any type whose phase has come."
		value: "depot.first_trains.bind(queue, queue.filter(t, t == queue[0] || some(t.type.available_in) && phase.order >= t.type.available_in.order))"
	}

	points: "bank_trains(company: Company): list(Train)": {
		says:  "The bank sells the new trains on offer, and the earliest discard of each name."
		value: "new_trains() + pool.first_trains"
	}

	points: {
		"train_price(company: Company, side: TrainType): int": {says: "The bank sells a train at face value.", value: "side.price"}
		"train_for_sale(train: Train): bool": {says: "A company may sell any train that is not obsolete.", value: "!train.type.obsolete"}
		"train_limit(company: Company): int": {says: "The phase sets the train limit.", value: "phase.train_limit(company.kind)"}
		"train_count(company: Company): int": {
			says:  "Obsolete trains do not count towards the limit."
			value: "company.trains.count(t, !t.type.obsolete)"
		}
		"must_buy_train(company: Company): bool": {
			says:  "A company with a route and no train must buy one, while the depot has any."
			value: "!some(company.trains) && some(depot.trains) && reach(company).bind(r, r.has_route && r.stops.count(s, !s.optional) > 1)"
		}
		"lowest_train_price(company: Company): int": {
			says:  "The lowest price of a train is 1 if another company could sell one, and otherwise the bank's."
			value: "trains.exists(t, t.owner != company && train_for_sale(t)) ? 1 : cheapest_train(company)"
		}
	}

	helpers: {
		"bank_prices(company: Company): list(int)": {
			says:  "The price of each side of each train that the bank offers a company."
			value: "bank_trains(company).flat_map(t, t.type.sides.map(s, train_price(company, s)))"
		}
		"cheapest_train(company: Company): int": {says: "The bank's lowest price, or 0 if it has no train.", value: "bank_prices(company).least(p, p)"}
		"dearest_train(company: Company): int": {says: "The bank's highest price, or 0 if it has no train.", value: "bank_prices(company).most(p, p)"}
		"has_train_room(company: Company): bool": {says: "Whether a company is below its train limit.", value: "train_count(company) < train_limit(company)"}
		"over_train_limit(company: Company): bool": {
			says:  "Whether a company is over its train limit."
			value: "some(company.trains) && train_count(company) > train_limit(company)"
		}
	}

	// The step

	steps: trains: {
		says: "A company may buy trains, one at a time."
		waits: """
			must_buy_train(actor) ||
			has_train_room(actor) && actor.cash >= max(1, lowest_train_price(actor)) || can.trade_in(actor)
			"""
		moves: ["buy_bank_train", "buy_company_train", "trade_in", "buy_no_train"]
	}

	moves: buy_no_train: {says: "Passing ends the buying of trains.", like: "pass"}

	checks: needs_train: {
		says: "A company that must buy a train cannot pass."
		moves: ["buy_no_train"]
		require: "!must_buy_train(actor)"
	}

	moves: buy_train: {
		says: "A company buys a train. Each way of buying one is like this move."
		with: [{choose: "train", from: "[]"}, {let: "side", be: "train.side"}, {let: "price", be: 0}]
		do: [{call: "buy_train(actor, train, side, price)"}]
	}

	moves: buy_bank_train: {
		says:    "A company buys a train that the bank offers, on either side, at the bank's price."
		heading: "Buy a train from the bank"
		like:    "buy_train"
		with: [
			{choose: "train", from: "bank_trains(actor)"},
			{choose: "side", field: "variant", from: "train.type.sides", default: "train.side"},
			{let: "price", field: "price", be: "train_price(actor, side)"},
		]
	}

	moves: buy_company_train: {
		says:    "A company buys another company's train, as it is, at a price that they agree."
		heading: "Buy another company's train"
		like:    "buy_train"
		with: [
			{choose: "train", from: "trains.filter(t, t.owner != actor)"},
			{let: "side", field: "variant", be: "train.side", only: "compared"},
			{choose: "price"},
		]
		consent: "train.owner"
	}

	moves: trade_in: {
		says:    "A company hands in a train for a discount on a new one that lists it, even at the limit."
		heading: "Trade in a train"
		like:    "buy_train"
		waives: ["train_room"]
		with: [
			{choose: "train", from: "bank_trains(actor).filter(t, t.owner == depot && t.type.takes_trade_in)"},
			{choose: "side", field: "variant", from: "train.type.sides", default: "train.side"},
			{choose: "old", field: "exchange", from: "actor.trains.filter(t, side.discount(t.type) > 0)"},
			{let: "price", field: "price", be: "max(0, train_price(actor, side) - side.discount(old.type))"},
		]
		do: [{call: "discard(old)"}, {call: "buy_train(actor, train, side, price)"}]
	}

	checks: {
		train_room: {says: "A company must be below its train limit to buy.", moves: ["buy_train"], require: "has_train_room(actor)"}
		bank_train_money: {says: "A company pays for its own trains, unless it must buy one and may have help.", moves: ["buy_bank_train"], require: "price <= actor.cash"}
		trade_in_money: {says: "A trade-in is paid for from the treasury alone.", moves: ["trade_in"], require: "price <= actor.cash"}
		train_for_sale: {says: "That train is not for sale.", moves: ["buy_company_train"], require: "train_for_sale(train)"}
		company_train_price: {
			says: "Another company's train costs from 1 to what the buyer can pay."
			moves: ["buy_company_train"]
			limit: "price"
			min:   1
			max:   "most_for_company_train(actor, train)"
		}
	}

	points: "most_for_company_train(company: Company, train: Train): int": {
		says:  "A company can pay all its cash for another company's train."
		value: "company.cash"
	}

	triggers: done_buying: {
		says:  "The step ends at once if the buyer can buy no more, even if discards then make room."
		after: "buy_train"
		order: 100
		when:  "actor.open && !waits.trains(actor)"
		do: [{finish: "trains"}]
	}

	// What a purchase brings about

	events: "train_shortfall(company: Company, price: int)": {says: "A company is about to pay more for a train than it has."}

	helpers: "joint_cash(company: Company): int": {
		says:  "The cash of a company and its president together."
		value: "company.cash + (some(company.president) ? company.president.cash : 0)"
	}

	helpers: "buy_train(company: Company, train: Train, side: TrainType, price: int)": {
		says: "The company pays what it can and its president the rest, and the train changes hands."
		do: [
			{let: seller: "train.owner"},
			{if: "price > company.cash", raise: "train_shortfall(company, price)"},
			{pay: {from: "price > company.cash ? [company, company.president] : [company]", to: "seller", amount: "price"}},
			{flip_train: {train: "train", side: "side"}},
			{give: {what: "train", to: "company"}},
			{raise: "train_bought(company, train, seller)"},
			{if: "seller.role == 'bank'", call: "release_train(train)"},
		]
	}

	helpers: "release_train(train: Train)": {
		says: "A train that leaves the bank makes others obsolete, rusts others, and may start the next phase."
		do: [
			{each: kind: "train.type.obsoletes", call: "make_obsolete(kind)"},
			{each: kind: "train.type.rusts", call: "rust(kind)"},
			{if: "some(phase.next) && train.type in phase.next.on", start_phase: "phase.next"},
			{raise: "train_released(train)"},
		]
	}

	helpers: "rust(kind: TrainType)": {says: "Trains that rust leave play, wherever they are.", do: [{if: "some(kind.copies)", tell: "The {kind.sides} trains rust"}, {give: {what: "kind.copies", to: "nobody"}}]}

	helpers: "make_obsolete(kind: TrainType)": {
		says: "Trains become obsolete, and leave play if they are among the discards."
		do: [
			{if: "!kind.obsolete && some(kind.copies)", tell: "The {kind.sides} trains become obsolete"},
			{set: "kind.obsolete": true},
			{give: {what: "pool.trains.filter(t, t.type == kind)", to: "nobody"}},
		]
	}

	triggers: retire_obsolete: {
		says: "An obsolete train leaves play at its owner's next dividend step."
		on:   "dividend_paid"
		do: [{if: "company.trains.exists(t, t.type.obsolete)", do: [
			{tell: "{company}'s obsolete trains rust"},
			{give: {what: "company.trains.filter(t, t.type.obsolete)", to: "nobody"}},
		]}]
	}

	displays: {
		trains_owned: {
			says:  "The trains that count towards a company's limit, against that limit."
			label: "Train limit"
			per: ["company"]
			when:   "some(company.president) && (company.floated || some(company.trains))"
			value:  "string(train_count(company)) + '/' + string(train_limit(company))"
			urgent: "over_train_limit(company)"
			order:  -60
		}
		obsolete: {says: "An obsolete train leaves play after its next run.", label: "Obsolete", per: ["train_type"], when: "train_type.obsolete && train_type.copies.exists(t, t.owner.role == 'company')", urgent: true}
	}

	// Discards

	points: "discards_go_to(train: Train): Entity": {
		says:  "A discarded train goes to the pool, unless it is obsolete."
		value: "train.type.obsolete ? nobody : pool"
	}

	helpers: "discard(train: Train)": {says: "A train is given up, without payment.", do: [{give: {what: "train", to: "discards_go_to(train)"}}]}

	points: "discarding(): list(Company)": {
		says:  "Companies that are over the train limit discard in title order."
		value: "companies.filter(c, some(c.trains) && over_train_limit(c))"
	}

	steps: discard: {
		says:  "A company that is over its train limit discards, one train at a time."
		kind:  "interrupt"
		waits: "some(discarding())"
		actor: "discarding()[0]"
		moves: ["discard_train"]
	}

	moves: discard_train: {
		says: "The first company that is over the limit gives up one of its trains."
		by:   "discarding().take(1)"
		with: [{choose: "train", from: "actor.trains"}]
		do: [{call: "discard(train)"}]
	}

	quirks: discards_in_any_order: {
		says: "Any company that is over the limit may discard, whichever is asked."
		of: ["site_rules", "first_release"]
		amend: moves: discard_train: {says: "A company that is over the limit gives up one of its trains.", by: "discarding()"}
	}
}

train_export: {
	pack: "train_export"
	says: "A train is exported after each set of operating rounds."

	points: "exported_train(): Train": {says: "The next new train is the one exported.", value: "depot.trains.first()"}

	triggers: export_train: {says: "A train is exported at the end of a set.", on: "set_ended", do: [{call: "export_train()"}]}

	helpers: export_train: {
		says: "An exported train leaves the game, with all the effects of a purchase."
		do: [{if: "some(exported_train())", do: [
			{let: train: "exported_train()"},
			{tell: "A {train} train is exported"},
			{give: {what: "train", to: "pool"}},
			{give: {what: "train", to: "nobody"}},
			{call: "release_train(train)"},
		]}]
	}

	amend: steps: discard: {before: "set_par", during: "stock"}
}
