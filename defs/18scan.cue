import "github.com/trestle18xx/trestle/defs/lib"

titles: "18Scan": {
	language:  1
	subtitle:  "Railroading under the Northern Lights"
	designer:  "David G. D. Hecht"
	publisher: "Deep Thought Games"
	players: {min: 2, max: 4}
	packs: [
		lib.standard, lib.right_to_buy, lib.sell_then_buy, lib.block_sales, lib.sell_after_operating,
		lib.market_price, lib.unpaid_pool, lib.home_on_floating, lib.any_emergency_train,
	]

	// Components

	setup: {
		currency: "K#"
		bank:     6000
		cash: {"2": 900, "3": 600, "4": 450}
		certificate_limit: {"2": 18, "3": 12, "4": 9}
		layout: "pointy"
		market: [
			"82   90   100  110  122  135  150  165  180  200  220  245  270  300  330  360  400",
			"75   82   90   100  110  122  135  150  165  180  200  220  245  270",
			"70   75   82   90   100p 110  122  135  150  165  180",
			"65   70   75   82p  90p  100  110  122",
			"60   65   70p  75p  82   90",
			"50   60   65   70   75",
			"40   50   60   65",
		]
	}

	let cities = {stops: ["city"]}
	let towns = {stops: ["town"]}
	let passed = towns & {visit: "unlimited", pay: 0}
	trains: {
		"2": {order: 1, count: 6, price: 100, distance: 2, rusts_on: ["4"], sides: "1+1": {price: 80, distance: [cities & {visit: 1}, towns & {visit: 1}], data: no_local: true}}
		"3": {order: 2, count: 4, price: 200, distance: 3, rusts_on: ["5"], sides: "2+2": {price: 180, distance: [cities & {visit: 2}, towns & {visit: 2}]}}
		"4": {order: 3, count: 3, price: 300, distance: 4, rusts_on: ["4D"], sides: "3+3": {price: 280, distance: [cities & {visit: 3}, towns & {visit: 3}]}}
		"5": {order: 4, count: 2, price: 500, distance: 5, sides: "4+4": {price: 480, distance: [cities & {visit: 4}, towns & {visit: 4}]}}
		"5E": {order: 5, count: 2, price: 600, distance: [cities & {visit: 5}, passed], available_in: "5", data: express: true}
		"4D": {order: 6, count: 6, price: 800, distance: [cities & {visit: 4}, passed], available_in: "5E", multiplier: 2, data: express: true}
	}

	phases: [string]: operating_rounds: 2
	phases: {
		"2": {order: 1, train_limit: {minor: 2, major: 4}, tiles: ["yellow"]}
		"3": {order: 2, on: ["3"], train_limit: {minor: 2, major: 4}, tiles: ["yellow", "green"]}
		"4": {order: 3, on: ["4"], train_limit: {minor: 1, major: 3}, tiles: ["yellow", "green"]}
		"5": {order: 4, on: ["5"], train_limit: {major: 2, national: 3}, tiles: ["yellow", "green", "brown"]}
		"5E": {order: 5, on: ["5E"], train_limit: {major: 2, national: 3}, tiles: ["yellow", "green", "brown"]}
		"4D": {order: 6, on: ["4D"], train_limit: {major: 2, national: 3}, tiles: ["yellow", "green", "brown"]}
	}

	privates: {
		Ferry: {order: 1, name: "Stockholm-Åbo Ferry Company", value: 120, income: 20, data: {comes_with: ["VR_1"], bonus_count: 2, bonus_price: 20}, says: "Its first buyer gets a share of VR. Its owner's companies may each buy one of its two bonus tokens for K20, which adds K20 to a route across the ferry. It closes when both are sold."}
		Mine: {order: 2, name: "Lapland Ore Line", value: 150, income: 25, data: {comes_with: ["S&NJ_1"], bonus_count: 1, bonus_price: 50}, says: "Its first buyer gets a share of S&NJ. One of its owner's companies may buy its bonus token for K50, which adds K50 to a run that includes Kiruna. It then closes."}
		SJS: {order: 3, name: "Sjællandske Jernbaneselskab", value: 180, income: 30, data: {comes_with: ["DSB_0"], closes_with_train_of: "DSB"}, says: "Its first buyer gets the presidency of DSB, and sets the par price. Once, a company of its owner's may lay tile 403 or 121 on Copenhagen free. It closes when DSB buys a train."}
		"1": {order: 4, name: "Södra Stambanan", value: 260, data: minor: "1", says: "Its buyer owns minor 1, which starts with the face value as its cash and has Göteborg as its destination. In phase 5 the minor merges into SJ, for a share of SJ."}
		"2": {order: 5, name: "Nordvästra Stambanan", value: 220, data: minor: "2", says: "Its buyer owns minor 2, which starts with the face value as its cash and has Trondheim as its destination. In phase 5 the minor merges into SJ, for a share of SJ."}
		"3": {order: 6, name: "Västra Stambanan", value: 200, data: minor: "3", says: "Its buyer owns minor 3, which starts with the face value as its cash and has Oslo as its destination. In phase 5 the minor merges into SJ, for a share of SJ."}
	}

	companies: {
		"1": {order: 1, name: "Södra Stambanan", kind: "minor", color: "#5b74b4", home: "G4", tokens: [0, 40], data: {destination: "E6", exchanged_for: "SJ_6"}}
		"2": {order: 2, name: "Nordvästra Stambanan", kind: "minor", color: "#5b74b4", home: "F11-1", tokens: [0, 40], data: {destination: "B11", exchanged_for: "SJ_7"}}
		"3": {order: 3, name: "Västra Stambanan", kind: "minor", color: "#5b74b4", home: "F11-0", tokens: [0, 40], data: {destination: "D7", exchanged_for: "SJ_8"}}
		DSB: {order: 4, name: "Danske Statsbaner", color: "#c62a1d", home: "F3", tokens: [0, 40, 100], shares: lib.ten_shares, reserved: [0]}
		"S&NJ": {order: 5, name: "Sveriges & Norges Järnvägar", color: "#228b22", home: "B19", tokens: [0, 40, 100], shares: lib.ten_shares, reserved: [1]}
		NSB: {order: 6, name: "Norges Statsbaner", color: "#23238e", home: "D7", tokens: [0, 40, 100, 100], shares: lib.ten_shares}
		VR: {order: 7, name: "Valtionrautatiet", color: "#1464f4", home: "G14", tokens: [0, 40, 100, 100], shares: lib.ten_shares, reserved: [1]}
		SJ: {order: 8, name: "Statens Järnvägar", kind: "national", color: "#ffcc11", tokens: [100, 100, 100, 100, 100, 100], shares: lib.ten_shares, reserved: [6, 7, 8], cell: "100,2,4"}
	}

	constants: {
		minor: {says: "The minor that a Mainline brings.", per: "private", type: "Company"}
		bonus_count: {says: "How many bonus tokens a private has to sell.", per: "private", type: "int"}
		bonus_price: {says: "What each of them costs.", per: "private", type: "int"}
		destination: {says: "A minor's destination.", per: "company", type: "Hex"}
		exchanged_for: {says: "The share of SJ that is reserved for a minor's owner.", per: "company", type: "Certificate"}
		express: {says: "Whether a train runs from city to city, and passes towns.", per: "train_type", type: "bool"}
	}

	// Minors

	triggers: mainline: {
		says: "A Mainline's buyer owns its minor. The first time, the minor gets the face value and places its home station."
		on:   "private_bought"
		when: "some(private.minor)"
		do: [
			{elect: {company: "private.minor", president: "buyer"}},
			{if: "!private.ever_sold", call: "float(private.minor)"},
		]
	}

	values: minor_capital: {
		says:  "A minor starts with the face value of its Mainline."
		point: "capital"
		when:  "company.kind == 'minor'"
		value: "privates.find(p, p.minor == company).value"
	}

	values: train_required: {
		says:  "A corporation must own a train, even if it has no route. A minor need not."
		point: "must_buy_train"
		value: "company.kind != 'minor' && !some(company.trains) && some(bank_trains(company))"
	}

	triggers: idle_minor: {
		says:  "The bank pays K10 to the owner of a minor that earns nothing in its ordinary turn."
		tells: "{company.president} receives K10, as {company} earned nothing"
		on:    "dividend_paid"
		when:  "company.kind == 'minor' && revenue == 0"
		do: [{pay: {from: "bank", to: "company.president", amount: 10}}]
	}

	// Floating

	values: float_by_phase: {
		says:  "A corporation floats once players hold 20%, 30%, 40% or 50%, in phases 2, 3, 4 and from 5."
		point: "float_percent"
		value: "phase.name == '2' ? 20 : phase.name == '3' ? 30 : phase.name == '4' ? 40 : 50"
	}

	values: players_must_hold: {
		says:  "Only shares in players' hands count towards floating. SJ cannot float before phase 5."
		point: "floats"
		value: """
			some(company.par_price) && players.sum(p, p.percent(company)) >= float_percent(company) &&
			(company.kind != 'national' || from_phase('5'))
			"""
	}

	values: capital_by_phase: {
		says:  "Before phase 5 a corporation receives par for each share issued so far; from then on, for all ten."
		point: "capital"
		when:  "company.kind == 'major' && !from_phase('5')"
		value: "company.par_price * (100 - ipo.percent(company)) / company.share"
	}

	triggers: unsold_shares: {
		says: "On floating, the unsold shares move to the treasury before phase 5, and to the pool from then on."
		on:   "company_floated"
		do: [{call: "offer(ipo.holding(company).filter(c, !c.reserved))"}]
	}

	variables: sells_own_shares: {says: "Whether a corporation floated before phase 5.", type: "bool", per: ["company"]}

	triggers: incremental: {
		says:  "A corporation that floats before phase 5 is paid for its unsold shares for the rest of the game."
		on:    "company_floated"
		order: -1
		do: [{set: "company.sells_own_shares": "!from_phase('5')"}]
	}

	helpers: "offer(certificates: list(Certificate))": {
		says: "Certificates join their corporation's unsold shares, wherever those lie."
		do: [{each: c: "certificates", give: {what: "c", to: "!c.company.floated ? ipo : c.company.sells_own_shares ? c.company : pool"}}]
	}

	triggers: late_private: {
		says:  "If Ferry or Mine is first bought after its corporation floated, the bank pays that corporation for the share."
		on:    "private_bought"
		order: -1
		when:  "!private.ever_sold"
		each: brought: "private.comes_with.filter(c, c.company.floated)"
		do: [{pay: {from: "bank", to: "brought.company", amount: "brought.company.price"}}]
	}

	// Track

	checks: brown_cities: {
		says: "Tile 623 is for Oslo alone, and Helsinki and Stockholm take 582."
		moves: ["lay_tile"]
		when:    "tile.name in ['582', '623']"
		require: "(tile.name == '623') == (hex.id == 'D7')"
	}

	exceptions: odense_dropped: {says: "Tile 121 drops the town of Odense.", checks: ["same_towns"], when: "tile.name == '121'"}

	exceptions: odense_exit: {
		says: "Tile 121 need keep only the exit of 403."
		checks: ["keeps_track", "keeps_stops"]
		when: "tile.name == '121' && lay.old_exits.all(edge, edge in lay.exits)"
	}

	variables: sjs_used: {says: "Whether SJS's power has been used.", type: "bool"}
	displays: sjs_used: {says: "SJS's power has been used.", label: "Power spent", per: ["private"], when: "sjs_used && private == private('SJS')"}

	moves: sjs_lay: {
		says:    "Once, a company controlled by SJS's owner may make its ordinary lay on Copenhagen without the K40."
		heading: "Lay on Copenhagen with SJS"
		like:    "lay_tile"
		in: ["track"]
		by: "[private('SJS')].filter(p, !sjs_used && p.open && p.owner == current.president)"
		do: [{set: {sjs_used: true, lays: "lays + [lay]"}}, {call: "build(builder, lay, cost)"}]
	}

	checks: sjs_tiles: {says: "SJS's power is for tile 403 or 121.", moves: ["sjs_lay"], require: "tile.name in ['403', '121']"}

	values: {
		sjs_builder: {says: "SJS lays for the operating company.", point: "lays_for", when: "actor.role == 'private'", value: "current"}
		sjs_free: {says: "SJS's lay is free.", point: "terrain_cost", when: "actor.role == 'private'", value: 0}
	}

	// Destination runs

	variables: arrived: {says: "Whether a minor has made its destination run.", type: "bool", per: ["company"]}
	displays: destination: {says: "Where a minor has yet to arrive.", label: "Destination", per: ["company"], when: "some(company.destination) && !company.arrived", value: "company.destination"}

	helpers: "connected(minor: Company): bool": {
		says:  "Whether track leads from a minor's home station to its destination, past no city that is blocked to it."
		value: "network(minor, minor.stations.take(1)).cities.exists(c, c.hex == minor.destination)"
	}

	triggers: destination_runs: {
		says:  "After any lay before phase 5, each owned minor that is now connected makes its destination run, in number order."
		after: "lay_tile"
		when:  "!from_phase('5')"
		each: minor: "companies.filter(c, c.kind == 'minor' && some(c.president) && !c.arrived && connected(c))"
		do: [
			{set: "minor.arrived": true},
			{tell: "{minor} reaches its destination, {minor.destination}"},
			{turn: {who: "minor", steps: ["destination_station", "destination_run"]}},
		]
	}

	steps: destination_station: {says: "The minor may place its second station in its destination, free.", moves: ["destination_station", "pass"]}

	moves: destination_station: {
		says:    "The station takes a free, unreserved circle. On a yellow tile without one, it goes at the edge."
		heading: "Place the destination station"
		action:  "place_token"
		when:    "some(actor.next_token)"
		with: [
			{let: "owner", be: "actor", field: "tokener", only: "written"},
			{choose: "city", from: "actor.destination.cities.filter(c, has_room(c, actor) || c.hex.color == 'yellow')"},
		]
		do: [{place_token: {token: "actor.next_token", city: "city", extra_slot: "!has_room(city, actor)"}}]
		finishes: true
	}

	steps: destination_run: {
		says:  "The minor runs its trains. The bank adds K80, even to nothing, and the total is split."
		waits: "some(actor.trains)"
		moves: ["run_routes"]
		end: [{tell: "{actor} earns a destination bonus of K80"}, {set: revenue: "revenue + 80"}, {call: "split(actor, revenue)"}]
	}

	values: trains_run_again: {says: "A destination run does not use up a train.", point: "runnable", value: "company.trains"}

	// Bonus tokens

	variables: bonus_tokens: {says: "The privates whose bonus tokens a company has.", type: "list(Private)", per: ["company"]}
	variables: bonuses_sold: {says: "How many bonus tokens a private has sold.", type: "int", per: ["private"]}

	displays: {
		bonus_tokens: {says: "The bonus tokens that a company has.", label: "Bonus tokens", per: ["company"], value: "company.bonus_tokens"}
		bonuses_left: {says: "The bonus tokens that a private has yet to sell.", label: "Bonus tokens left", per: ["private"], value: "private.bonus_count - private.bonuses_sold"}
	}

	pieces: {
		ferry_bonus: {says: "A Ferry bonus token.", label: "Ferry +20", count: 2}
		mine_bonus: {says: "The Mine bonus token.", label: "Mine +50", count: 1}
	}

	moves: buy_bonus_token: {
		says:    "In its token step a company may buy bonus tokens. A private closes when it has sold its last."
		heading: "Buy a bonus token"
		label:   "Buy a {seller} token for {$cost}"
		tells:   "{actor} buys a {seller} bonus token for {$cost}"
		action:  "special_buy"
		in: ["token"]
		with: [
			{choose: "seller", field: "description", type: "Private", from: "[private('Ferry'), private('Mine')].filter(p, p.bonuses_sold < p.bonus_count)"},
			{let: "cost", field: "cost", be: "seller.bonus_price"},
		]
		do: [
			{pay: {from: "actor", to: "seller.open ? seller.owner : bank", amount: "cost"}},
			{set: {"actor.bonus_tokens": "actor.bonus_tokens + [seller]", "seller.bonuses_sold": "seller.bonuses_sold + 1"}},
			{if: "seller.bonuses_sold == seller.bonus_count", close: "seller"},
		]
	}

	checks: {
		presidents_bonus: {
			says: "A bonus token is bought from a private of the company's president or, from phase 5, from the pool."
			moves: ["buy_bonus_token"]
			require: "from_phase('5') || seller.owner == actor.president"
		}
		one_bonus_of_a_kind: {says: "A company may have one bonus token of each kind.", moves: ["buy_bonus_token"], require: "!(seller in actor.bonus_tokens)"}
		bonus_money: {says: "The company must be able to pay for the bonus token.", moves: ["buy_bonus_token"], require: "cost <= actor.cash"}
	}

	bonuses: {
		ferry: {says: "With a Ferry token, a route across the ferry earns K20 more.", tells: "{company}'s run includes a Ferry bonus of {$amount}", when: "private('Ferry') in company.bonus_tokens", touches: ["[hex('G12')]"], amount: 20}
		mine: {says: "With the Mine token, a run that includes Kiruna earns K50 more.", tells: "{company}'s run includes the Mine bonus of {$amount}", per: "run", when: "private('Mine') in company.bonus_tokens", touches: ["[hex('A20')]"], amount: 50}
	}

	// Routes and dividends

	routes: {
		off_board_cities: {
			says:  "Only a company with a station in an off-board city may run to it."
			count: "stop.hex.color == 'red' && stop.kind == 'city' && !stop.has_station(company)"
			max:   0
		}
		express_ends: {says: "A 5E or 4D begins and ends at a city.", when: "train.side.express", ends: "stop.kind == 'city'"}
	}

	values: move_by_amount: {
		says:  "A payout moves the price right if it is at least the price, and twice if it is at least double."
		point: "dividend_move"
		when:  "kind == 'payout'"
		value: "min(2, revenue / company.price)"
	}

	// Trains

	variables: bought_from_bank: {says: "The types of train bought from the bank in this turn.", type: "list(TrainType)", resets: "turn"}

	triggers: note_bank_train: {
		says: "New trains and those from the pool both come from the bank."
		on:   "train_bought"
		when: "seller.role == 'bank'"
		do: [{set: bought_from_bank: "bought_from_bank + [train.type]"}]
	}

	checks: one_of_a_type: {
		says: "In one turn a company may buy only one train of each type from the bank."
		moves: ["buy_bank_train"]
		require: "!(train.type in bought_from_bank)"
	}

	values: {
		frozen_trains: {
			says:  "SJ sells no train before it floats, and a dormant company sells none."
			point: "train_for_sale"
			value: "train.owner.floated && some(train.owner.president)"
		}
		help_when_short: {
			says:  "The president helps only a corporation that can afford no train from the bank."
			point: "in_emergency"
			value: "base && company.cash < cheapest_train(company)"
		}
	}

	amend: moves: emergency_sale: waives: ["pool_limit"]

	amend: checks: sale_was_needed: {
		says: "Help with another company's train is from cash in hand only, so none can be bought after a sale of shares."
		when: "some(last_sale_price) && !some(actor.trains)"
		min:  "joint_cash(actor) + 1"
	}

	// Phase 5 and SJ

	values: {
		sj_par: {says: "SJ's par is K100.", point: "par_choices", when: "company.kind == 'national'", value: "[cell('100,2,4')]"}
		sj_capital: {says: "SJ receives K700 on floating.", point: "capital", when: "company.kind == 'national'", value: 700}
	}

	amend: triggers: home_token: when: "company.kind != 'national'"

	triggers: phase_five: {
		says: "In phase 5 the privates close, each minor closes into SJ, and SJ floats if players hold half of it."
		on:   "phase_started"
		when: "phase.name == '5'"
		do: [
			{call: "offer(privates.filter(p, !p.ever_sold).flat_map(p, p.comes_with))"},
			{do: [{tell: "The privates close"}, {close: "privates"}]},
			{each: minor: "companies.filter(c, c.kind == 'minor')", call: "nationalise(minor, company('SJ'))"},
			{call: "settle(company('SJ'))"},
		]
	}

	helpers: "nationalise(minor: Company, sj: Company)": {
		says: "A minor's owner takes its reserved share, and SJ its assets. SJ gets a station even in an unbought minor's home."
		do: [
			{if: "some(minor.president)", tell: "{minor.president} exchanges {minor} for {minor.exchanged_for}"},
			{if: "some(minor.president)", give: {what: "minor.exchanged_for", to: "minor.president"}, else: [{call: "offer([minor.exchanged_for])"}]},
			{set: "sj.bonus_tokens": "sj.bonus_tokens + minor.bonus_tokens"},
			{call: "place_home(minor)"},
			{call: "merge(minor, sj)"},
		]
	}

	// Bankruptcy

	amend: displays: bankruptcy: value: "'puts that player out, and ends the game if only one is left'"
	replace: triggers: bankruptcy: {
		says: "A bankrupt's cash goes to the corporation and all else to the pool. They leave the game, which ends if one player remains."
		on:   "went_bankrupt"
		do: [
			{pay: {from: "player", to: "company", amount: "player.cash"}},
			{if: "priority == player", set: priority: "player.next"},
			{transfer: {from: "player", to: "pool", assets: "['privates', 'certificates']"}},
			{each: held: "companies.filter(c, c.shares > 0 && c.president == player)", elect: {company: "held", president: "largest_holder(held)"}},
			{close: "player"},
			{set: last_sale_price: 0},
			{if: "size(players) == 1", end_game: "'bankrupt'"},
			{if: "!some(company.president)", finish: "turn"},
		]
	}

	values: {
		dormant: {says: "A company without a president is dormant, and does not operate.", point: "operates", value: "base && some(company.president)"}
		revival: {says: "A dormant corporation can get a president again.", point: "has_presidency", value: "some(company.par_price)"}
	}

	exceptions: vacant_presidency: {says: "A president's certificate in the pool can be bought.", checks: ["on_sale"], when: "bundle.president && seller == pool"}

	checks: dormant_shares: {
		says: "While the president's certificate is in the pool, only a player who holds 10% may buy an ordinary share."
		moves: ["buy_shares"]
		when:    "company.president_certificate.holder == pool && !bundle.president"
		require: "actor.percent(company) >= company.share"
	}

	// Options

	options: two_player_share_limit: {says: "With two players, each may hold 70% of a corporation.", players: [2], amend: constants: holding_percent: value: 70}

	options: open_token_sales: {
		says: "A company may buy a bonus token from any player's private, with that player's consent."
		exceptions: any_players_bonus: {says: "Any player's private may sell a bonus token.", checks: ["presidents_bonus"], when: "seller.owner.role == 'player'"}
		amend: moves: buy_bonus_token: consent: "seller.owner"
	}

	// The map and tiles

	hexes: {
		"C14 C16 D9 D11 E2 E8 F9 F17 G6 G8": {}
		"A6 A8 A10 A14 A16 B7 B9 B13 B15 B17 C6 C8 C10": {track: "upgrade=cost:60,terrain:mountain"}
		"E18 F5": {track: "border=edge:2,type:impassable"}

		A4: {name: "Newcastle", color: "red", track: "city=revenue:yellow_20|green_50|brown_80;path=a:5,b:_0,terminal:1"}
		A18: {name: "Narvik", track: "city=revenue:0;upgrade=cost:60,terrain:mountain"}
		A20: {name: "Kiruna", color: "red", track: "town=revenue:yellow_10|green_50|brown_10;path=a:0,b:_0;path=a:1,b:_0;icon=name:mine,sticky:1"}
		B5: {name: "Bergen", track: "city=revenue:0;border=edge:0,type:impassable"}
		B11: {name: "Trondheim", track: "city=revenue:0;upgrade=cost:60,terrain:mountain"}
		B19: {name: "Gällivare", track: "city=revenue:0"}
		C4: {name: "Stavanger", track: "city=revenue:0;border=edge:3,type:impassable"}
		C12: {name: "Östersund", track: "town=revenue:0"}
		C18: {name: "Luleå", track: "town=revenue:0"}
		D5: {name: "Kristiansand", track: "town=revenue:0;border=edge:0,type:impassable;border=edge:5,type:impassable"}
		D7: {name: "Oslo", track: "city=revenue:0;future_label=label:Y,color:green"}
		D13: {track: "border=edge:5,type:impassable"}
		D15: {name: "Umeå", track: "city=revenue:0;border=edge:0,type:impassable;border=edge:5,type:impassable"}
		D17: {track: "border=edge:0,type:impassable;border=edge:4,type:impassable;border=edge:5,type:impassable"}
		D19: {name: "Oulu", track: "town=revenue:0;border=edge:1,type:impassable"}
		E4: {name: "Århus", track: "city=revenue:0;border=edge:3,type:impassable;border=edge:4,type:impassable;border=edge:5,type:impassable"}
		E6: {name: "Göteborg", track: "city=revenue:0;border=edge:1,type:impassable;border=edge:2,type:impassable"}
		E10: {name: "Gävle", track: "town=revenue:0"}
		E12: {track: "border=edge:4,type:impassable;border=edge:5,type:impassable"}
		E14: {track: "border=edge:1,type:impassable;border=edge:2,type:impassable;border=edge:3,type:impassable"}
		E16: {track: "border=edge:2,type:impassable;border=edge:3,type:impassable"}
		F1: {name: "Kiel", color: "red", track: "city=revenue:yellow_20|green_30|brown_50;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1"}
		F3: {name: "Copenhagen & Odense", track: "city=revenue:0,loc:4.5;town=revenue:0,loc:1.5;label=COP;upgrade=cost:40,terrain:water"}
		F7: {name: "Norrköping", track: "town=revenue:0"}
		F11: {name: "Stockholm", color: "yellow", track: "city=revenue:30,groups:Stockholm,loc:0.5;city=revenue:30,groups:Stockholm,loc:2.5;path=a:1,b:_0;path=a:2,b:_1;label=Y;border=edge:4,type:impassable"}
		F13: {name: "Turku", track: "city=revenue:0;border=edge:1,type:impassable;border=edge:2,type:impassable"}
		F15: {name: "Tampere", track: "city=revenue:0"}
		G2: {name: "Stettin", color: "red", track: "city=revenue:yellow_10|green_30|brown_60;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1"}
		G4: {name: "Malmö", track: "city=revenue:0;upgrade=cost:40,terrain:water"}
		G12: {name: "Stockholm-Åbo ferry", color: "blue", track: "path=a:2,b:3;icon=name:ferry,sticky:1"}
		G14: {name: "Helsinki", track: "city=revenue:0;future_label=label:Y,color:green"}
		G16: {name: "Lahti", track: "town=revenue:0"}
		H13: {name: "Tallinn", color: "red", track: "city=revenue:yellow_0|green_30|brown_60;path=a:3,b:_0,terminal:1"}
		H17: {name: "Vyborg", color: "red", track: "city=revenue:yellow_30|green_50|brown_80;path=a:2,b:_0,terminal:1"}
	}

	tiles: {
		"403": {color: "yellow", track: "city=revenue:30,loc:3;town=revenue:10,loc:0;path=a:0,b:_1;path=a:_1,b:_0;label=COP;upgrade=cost:40,terrain:water"}
		"121": {color: "green", track: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=COP"}
		"584": {color: "brown", track: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=COP"}
	}

	supply: {
		"5":   12, "8": 8, "9":  8, "58": 7, "403": 1
		"15":  6, "80": 3, "81": 3, "82": 3, "83":  3, "121": 1, "141": 3, "142": 3, "143": 3, "144": 3
		"622": 3
		"145": 3, "146": 3, "147": 4, "544": 3, "545": 3, "546": 4, "582": 2, "584": 1, "623": 1
	}

	waivers: {
		copenhagen: {code: "not-standard", about: ["121 label", "584 label"], reason: "These tiles are for Copenhagen."}
		plain_cities: {code: "dead-end", about: ["15"], reason: "Only labelled cities turn brown."}
	}
}
