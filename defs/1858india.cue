import "github.com/trestle18xx/trestle/defs/boards"

// The metre side of a train card, by its price and its number of cities.
_metre: {#cities: int, price: int, gauge: "narrow", distance: [{stops: ["city", "offboard"], visit: #cities}, {stops: ["town"], visit: "unlimited"}]}

titles: "1858 India": {
	language:    1
	extends:     "1858"
	record_name: "1858India"
	aliases: ["1858: The Railways of India"]
	subtitle: "An unpublished prototype"
	designer: "Ian D Wilson"
	players: {min: 3, max: 6}
	packs: [boards.india]

	// Components

	replace: setup: {
		currency: "£#"
		bank:     16000
		cash: {"3": 665, "4": 500, "5": 400, "6": 335}
		certificate_limit: {"3": 27, "4": 20, "5": 16, "6": 13}
	}

	clear: ["companies", "variants"]

	companies: [string]: {tokens: [0, 20, 20], shares: [40, 20, 20, 20]}
	companies: {
		ABR: {order: 1, name: "Assam Bengal Railway", color: "lightblue"}
		BBC: {order: 2, name: "Bombay, Baroda and Central India", color: "darkblue"}
		BNR: {order: 3, name: "Bengal Nagpur Railway", color: "yellow"}
		EIR: {order: 4, name: "East Indian Railway", color: "black"}
		EBR: {order: 5, name: "Eastern Bengal Railway", color: "brown"}
		GIP: {order: 6, name: "Great Indian Peninsular", color: "orange"}
		MSM: {order: 7, name: "Madras and Southern Mahratta", color: "green"}
		PNS: {order: 8, name: "Punjab Northern State Railway", color: "gray"}
		SPD: {order: 9, name: "Scinde, Punjab and Delhi", color: "gray"}
		SIR: {order: 10, name: "South Indian Railway", color: "red"}
	}

	amend: trains: {
		"2H": {count: 8, sides: "1M": _metre & {#cities: 1, price: 80, data: no_local: true}}
		"4H": {count: 7, sides: "2M": _metre & {#cities: 2, price: 160}}
		"6H": {count: 5, sides: "3M": _metre & {#cities: 3, price: 240}, data: rusted_by_grey: 7}
		"5E": {count: 4, sides: "4M": _metre & {#cities: 4, price: 500}, data: works_discount: 10}
		"6E": {count: 3, sides: "5M": _metre & {#cities: 5, price: 650}, data: works_discount: 10}
		"7E": {count: 20, sides: "6M": _metre & {#cities: 6, price: 800}, data: works_discount: 10}
		"5D": {count: 10, data: works_discount: 10}
	}

	trains: Pullman: {order: 8, count: 4, price: 100, distance: 1, available_in: "3"}

	privates: {
		LW1: {order: 31, name: "Locomotive works", kind: "works", value: 100, income: 10, says: "From phase 5 a company may buy one. It takes 10% off the bank's price of a 5E, a 4M or any later train."}
		LW2: {order: 32, name: "Locomotive works", kind: "works", value: 100, income: 10, says: "From phase 5 a company may buy one. It takes 10% off the bank's price of a 5E, a 4M or any later train."}
	}

	// Track

	// Metre track may be laid from the start.
	remove: checks: ["metre_from_phase_three"]

	helpers: "regauged(lay: Lay): list(string)": {
		says: "The gauges of the pieces that a lay changes between broad and metre, if its tile is otherwise like the old one."
		value: """
			lay.keeps_layout && lay.tile.exit_count == size(lay.hex.exits) && lay.tile.city_count == lay.hex.city_count &&
			lay.tile.gauges.count(g, g == 'dual') == (some(lay.hex.tile) ? lay.hex.tile.gauges.count(g, g == 'dual') : 0) &&
			!('dual' in lay.added) ? lay.added : []
			"""
	}

	exceptions: conversion_keeps_color: {says: "A tile may be replaced by one of the same colour, to convert its gauge.", checks: ["color_order", "keeps_track"], when: "tile.color == hex.color"}

	checks: gauge_conversion: {
		says: "A conversion changes only the gauge: of one piece of plain track, or of one or two pieces at a town or city, the same way."
		moves: ["lay_tile"]
		when:    "tile.color == hex.color"
		require: "regauged(lay).bind(new, size(new) == 1 || size(new) == 2 && new[0] == new[1] && some(hex.stops))"
	}

	// Mines, oil and ports

	constants: {
		token_price: {says: "What a hex's mine, oil or port token costs.", per: "hex", type: "int"}
		token_phase: {says: "The phase from which that token is on sale.", per: "hex", type: "Phase"}
		bonus_shown_on: {says: "The hex that shows that token's bonus.", per: "hex", type: "Hex"}
	}

	amend: hexes: {
		for mine in ["D3", "G4", "G26", "H19", "I16", "K16"] {(mine): data: {token_price: 50, token_phase: "2", bonus_shown_on: "C18"}}
		for oil in ["G6", "I8", "L15"] {(oil): data: {token_price: 100, token_phase: "5", bonus_shown_on: "C22"}}
		for port in ["L17", "O8"] {(port): data: {token_price: 200, token_phase: "7", bonus_shown_on: "C26"}}
	}

	variables: {
		collected: {says: "Whether a hex's token has been bought.", type: "bool", per: ["hex"]}
		resources: {says: "The hexes whose tokens a company holds.", type: "list(Hex)", per: ["company"]}
	}

	displays: {
		resources: {says: "The hexes whose tokens a company holds.", label: "Resource tokens", per: ["company"], value: "company.resources"}
		token_for_sale: {says: "A mine, oil or port token that has yet to be bought.", label: "Token", per: ["hex"], value: "hex.collected ? 0 : hex.token_price", as: "money"}
		pullman: {says: "The train to which the Pullman is attached.", label: "Pullman on", place: "decision", value: "some(pullman_train) ? [pullman_train.side] : []"}
	}

	helpers: "resources_on_sale(company: Company): list(Hex)": {
		says:  "The built hexes with a token that is on sale, and that a company can pay for."
		value: "hexes.filter(h, some(h.token_price) && !h.collected && h.color != 'white' && phase.order >= h.token_phase.order && h.token_price <= company.cash)"
	}

	steps: resources: {
		says:  "A company may buy mine, oil and port tokens. The game waits while it could pay for any on a built hex."
		after: "track"
		waits: "some(resources_on_sale(actor))"
		moves: ["buy_resource", "pass"]
		auto: {move: "pass", when: "!can.buy_resource(actor)"}
	}

	moves: buy_resource: {
		says:    "A company buys a token that is on sale, with its own cash."
		heading: "Buy a mine, oil or port token"
		label:   "Buy the token on {hex} for {$hex.token_price}"
		tells:   "{actor} buys the bonus token on {hex} for {$hex.token_price}"
		with: [{choose: "hex", from: "resources_on_sale(actor)"}]
		do: [{pay: {from: "actor", to: "bank", amount: "hex.token_price"}}, {set: {"hex.collected": true, "actor.resources": "actor.resources + [hex]"}}]
	}

	checks: resource_connected: {says: "One of the company's networks must include track on the token's hex.", moves: ["buy_resource"], require: "reach(actor).has_track(hex)"}

	bonuses: resource_tokens: {
		says:   "Each token adds its bonus to its company's earnings, once, whenever it runs a train anywhere."
		tells:  "{company}'s run includes a bonus of {$amount} for its mines, oil and ports"
		per:    "run"
		extra:  true
		when:   "some(company.resources)"
		amount: "company.resources.sum(h, h.bonus_shown_on.stops[0].revenue)"
	}

	triggers: resources_lost: {says: "The tokens of a company that closes leave the game.", on: "closed", when: "entity.role == 'company'", do: [{set: "entity.resources": "[]"}]}

	// Pullmans

	helpers: {
		"is_pullman(train: Train): bool": {says: "Whether a card is a Pullman.", value: "train.type == train_type('Pullman')"}
		"has_pullman(company: Company): bool": {says: "Whether a company owns a Pullman.", value: "company.trains.exists(t, is_pullman(t))"}
	}

	values: {
		pullman_does_not_run: {says: "A Pullman cannot run.", point: "runnable", value: "base.filter(t, !is_pullman(t))"}
		pullman_takes_no_room: {says: "A Pullman does not count towards the train limit.", point: "train_count", value: "size(runnable(company))"}
		pullman_is_no_train: {says: "A company with only a Pullman is trainless.", point: "trainless", value: "!some(runnable(company))"}
		nothing_to_run: {says: "A company with only a Pullman skips its run.", point: "waits.routes", value: "!trainless(actor)"}
	}

	exceptions: pullman_at_limit: {says: "A company at its train limit may still buy a Pullman.", checks: ["train_room"], when: "is_pullman(train)"}

	checks: {
		one_pullman: {says: "A company may own only one Pullman.", moves: ["buy_bank_train"], require: "!(is_pullman(train) && has_pullman(actor))"}
		pullman_stays: {says: "A Pullman cannot be sold or discarded.", moves: ["buy_company_train", "discard_train"], require: "!is_pullman(train)"}
	}

	variables: pullman_train: {says: "The train to which the Pullman is attached.", type: "Train", resets: "turn"}

	moves: attach_pullman: {
		says:    "Before it runs, a company may attach its Pullman to one of its broad-gauge trains, once."
		heading: "Attach the Pullman"
		label:   "Attach the Pullman to a {train} train"
		tells:   "{actor} attaches its Pullman to a {train} train"
		in: ["routes"]
		when: "has_pullman(actor) && !some(pullman_train)"
		with: [{choose: "train", from: "runnable(actor).filter(t, t.side.gauge == 'broad')"}]
		do: [{set: pullman_train: "train"}]
	}

	values: pullman_bonus: {
		says:  "A Pullman adds £10 to each city and off-board that its train visits, before any doubling or halving."
		point: "stop_value"
		when:  "train == pullman_train && stop.kind != 'town'"
		value: "base + 10 * train.side.multiplier"
	}

	// Buying trains

	helpers: "might_buy_or_scrap(company: Company): bool": {
		says:  "Whether a company can scrap a train, or has the lowest price of one and either room for it or no Pullman."
		value: "(has_train_room(company) || !has_pullman(company)) && company.cash >= max(1, lowest_train_price(company)) || can.scrap_train(company)"
	}

	values: asked_for_extras: {says: "The train step also waits for a company that might buy a Pullman or locomotive works.", point: "waits.trains", value: "might_buy_or_scrap(actor) || can.buy_works(actor)"}

	// Locomotive works

	constants: works_discount: {says: "The percentage that locomotive works take off a train's price.", per: "train_type", type: "int"}

	helpers: "has_works(company: Company): bool": {says: "Whether a company owns locomotive works.", value: "company.privates.exists(p, p.kind == 'works')"}

	moves: buy_works: {
		says:    "From phase 5 a company without locomotive works may buy them from the bank, with its own cash."
		heading: "Buy locomotive works"
		in: ["trains"]
		when: "from_phase('5') && !has_works(actor)"
		with: [{choose: "private", from: "bank.privates.filter(p, p.kind == 'works' && p.value <= actor.cash)"}, {let: "price", be: "private.value"}]
		do: [{call: "buy_private(private, actor, price)"}]
	}

	values: cheaper_trains: {
		says:  "Locomotive works take 10% off the bank's price of a 5E, a 4M or any later train."
		point: "train_price"
		when:  "has_works(company)"
		value: "base - base * side.works_discount / 100"
	}

	// Quick starts

	constants: packet_costs: {says: "What each packet costs, by player count.", type: "map(int, list(int))"}

	values: listed_packet_cost: {says: "Each packet has its own price.", point: "packet_cost", value: "packet_costs[size(players)][packet]"}

	replace: options: quick_start_a: {
		says: "Packets of privates are dealt, and play begins with the operating rounds."
		excludes: ["quick_start_b"]
		replace: setup: first_round: "operating"
		amend: constants: packets: value: _packets & {"5": [["HH", "PB", "DS", "AC"], ["MA", "TN", "C", "AJ", "MK"], ["ML", "LA", "AD", "LP"], ["BT", "NA", "CPC", "LC", "MB"], ["BS", "AB", "DA", "KK"]]}
		amend: constants: packet_costs: value: _costs & {"5": [375, 395, 355, 385, 390]}
	}

	replace: options: quick_start_b: {
		says: "A quick start like the first, but with other packets for five players."
		excludes: ["quick_start_a"]
		replace: setup: first_round: "operating"
		amend: constants: packets: value: _packets & {"5": [["HH", "PB", "LP", "AD"], ["MA", "TN", "C", "CPC"], ["ML", "LA", "AC", "LC"], ["BT", "NA", "KK", "MK", "MB"], ["BS", "AB", "DA", "AJ", "DS"]]}
		amend: constants: packet_costs: value: _costs & {"5": [390, 365, 360, 395, 390]}
	}

	// How records write the moves

	spellings: {
		buy_resource: action: "remove_hex_token"
		attach_pullman: {action: "choose", fields: choice: "train"}
		buy_works: {action: "buy_company", fields: {company: "private", price: "price"}}
	}

	// Where 18xx.games differs

	quirks: pullman_after_issue: {
		says: "A Pullman frees a company from buying the bank's train after an emergency issue."
		of: ["site_rules", "first_release"]
		exceptions: pullman_after_issue: {
			says: "A company with a Pullman may buy another company's train after an emergency issue."
			checks: ["issue_means_bank"]
			when: "has_pullman(actor)"
		}
	}

	quirks: last_purchase: {
		says: "A company's last train ends the step before it can buy works, and if that is a Pullman and its only one, it drops two cells."
		of: ["site_rules", "first_release"]
		amend: triggers: done_buying: {
			says: "The step ends if the buyer can neither buy nor scrap a train. A Pullman that leaves it trainless then costs one cell more."
			when: "actor.open && !might_buy_or_scrap(actor)"
			do: [{finish: "trains"}, {if: "trainless(actor)", call: "move_price(actor, -1, 0)"}]
		}
	}

	quirks: works_resold: {
		says: "The works of a company that closes are on sale again, but give no more discount."
		variables: second_hand: {says: "Whether works have closed with a company.", type: "bool", per: ["private"]}
		triggers: works_return: {
			says: "Works that close go back to the bank."
			on:   "closed"
			when: "entity.role == 'private' && entity.kind == 'works'"
			do: [{reopen: "entity"}, {set: "entity.second_hand": true}]
		}
		amend: values: cheaper_trains: when: "company.privates.exists(p, p.kind == 'works' && !p.second_hand)"
	}
}

_packets: {
	"3": [["HH", "PB", "AC", "BS", "AB", "CPC", "DS"], ["MA", "TN", "AD", "BT", "NA", "DA", "AJ"], ["ML", "LA", "C", "MB", "KK", "MK", "LP", "LC"]]
	"4": [["HH", "PB", "DS", "AC", "DA"], ["MA", "TN", "C", "LC", "MB", "LP"], ["ML", "LA", "AD", "KK", "MK"], ["BT", "NA", "BS", "AB", "CPC", "AJ"]]
	"6": [["HH", "PB", "AC"], ["MA", "TN", "AD"], ["ML", "LA", "C", "MB"], ["BT", "NA", "DA", "AJ"], ["BS", "AB", "CPC", "DS"], ["KK", "MK", "LP", "LC"]]
}

_costs: {"3": [640, 635, 610], "4": [475, 480, 455, 490], "6": [320, 320, 300, 320, 325, 315]}
