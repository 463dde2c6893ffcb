import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

titles: "1824": {
	language:  1
	subtitle:  "Austrian-Hungarian Railway"
	designer:  "Leonhard Orgler & Helmut Ohley"
	publisher: "Lonny Games"
	players: {min: 3, max: 6}
	packs: [
		lib.basics, lib.debt, lib.any_emergency_train, lib.emergency_keeps_presidents, lib.train_export, lib.sell_then_buy,
		lib.sell_after_operating, lib.market_price, lib.keep_large_holdings, boards.austria_hungary,
	]

	// Components

	setup: {
		currency: "#G"
		bank:     12000
		cash: {"3": 820, "4": 680, "5": 560, "6": 460}
		certificate_limit: {"3": 21, "4": 16, "5": 13, "6": 11}
		layout:      "pointy"
		first_round: "first_stock"
		market: [
			"100  110  120  130  140  155  170  190  210  235  260  290  320  350",
			"90   100  110  120  130  145  160  180  200  225  250  280  310  340",
			"80   90   100p 110  120  135  150  170  190  215  240  270  300  330",
			"70   80   90p  100  110  125  140  160  180  200  220",
			"60   70   80p  90   100  115  130  150  170",
			"50   60   70p  80   90   105  120",
			"40   50   60p  70   80",
		]
	}

	// A g-train visits a mine, as many cities or red areas as its number, and any towns.
	let goods_train = {#cities: int, distance: [{stops: ["city", "offboard"], visit: #cities + 1}, {stops: ["town"], visit: "unlimited"}], data: goods: true}
	trains: {
		"2": {order: 1, count: 9, price: 80, distance: 2, rusts_on: ["4"]}
		"3": {order: 2, count: 7, price: 180, distance: 3, rusts_on: ["6"], trade_in: "2": 40}
		"4": {order: 3, count: 4, price: 280, distance: 4, rusts_on: ["8"], trade_in: "3": 90}
		"5": {order: 4, count: 3, price: 400, distance: 5, rusts_on: ["10"], trade_in: "4": 140}
		"6": {order: 5, count: 3, price: 600, distance: 6, trade_in: "5": 200}
		"8": {order: 6, count: 2, price: 800, distance: 8, trade_in: "6": 300}
		"10": {order: 7, count: 20, price: 1000, distance: 10, trade_in: "8": 400}
		"1g": goods_train & {order: 8, count: 6, price: 120, #cities: 1, available_in: "2", rusts_on: ["3g", "4g", "5g"]}
		"2g": goods_train & {order: 9, count: 5, price: 240, #cities: 2, available_in: "3", rusts_on: ["4g", "5g"], trade_in: "1g": 60}
		"3g": goods_train & {order: 10, count: 4, price: 360, #cities: 3, available_in: "4", rusts_on: ["5g"], trade_in: "2g": 120}
		"4g": goods_train & {order: 11, count: 3, price: 600, #cities: 4, available_in: "6", trade_in: "3g": 180}
		"5g": goods_train & {order: 12, count: 2, price: 800, #cities: 5, available_in: "8", trade_in: "4g": 300}
	}

	phases: {
		"2": {order: 1, train_limit: {coal: 2, minor: 2, regional: 4}, tiles: ["yellow"], operating_rounds: 1}
		"3": {order: 2, on: ["3"], train_limit: {coal: 2, minor: 2, regional: 4}, tiles: ["yellow", "green"], operating_rounds: 2}
		"4": {order: 3, on: ["4"], train_limit: {coal: 2, minor: 2, regional: 3, national: 4}, tiles: ["yellow", "green"], operating_rounds: 2}
		"5": {order: 4, on: ["5"], train_limit: {minor: 2, regional: 3, national: 4}, tiles: ["yellow", "green", "brown"], operating_rounds: 3}
		"6": {order: 5, on: ["6"], train_limit: {minor: 2, regional: 2, national: 3}, tiles: ["yellow", "green", "brown"], operating_rounds: 3}
		"8": {order: 6, on: ["8"], train_limit: {minor: 2, regional: 2, national: 3}, tiles: ["yellow", "green", "brown", "gray"], operating_rounds: 3}
		"10": {order: 7, on: ["10"], train_limit: {minor: 2, regional: 2, national: 3}, tiles: ["yellow", "green", "brown", "gray"], operating_rounds: 3}
	}

	_coal: {kind: "coal", color: "black", tokens: [0], recorded_as: "corporation"}
	_minor: {kind: "minor", tokens: [0], recorded_as: "corporation"}
	_regional: {kind: "regional", tokens: [0, 40, 100], shares: lib.ten_shares}
	_national: {kind: "national", shares: lib.ten_shares}
	companies: {
		EPP: _coal & {order: 1, name: "Eisenbahn Pilsen - Priesen", home: "C6", data: becomes: "BK"}
		EOD: _coal & {order: 2, name: "Eisenbahn Oderberg - Dombran", home: "A12", data: becomes: "MS"}
		MLB: _coal & {order: 3, name: "Mosty - Lemberg Bahn", home: "A22", data: becomes: "CL"}
		SPB: _coal & {order: 4, name: "Simeria-Petrosani Bahn", home: "H25", data: becomes: "SB"}
		SD1: _minor & {order: 5, name: "Wien-Gloggnitzer Eisenbahngesellschaft", color: "orange", home: "E12-0", data: {becomes: "SD", primary: true}}
		SD2: _minor & {order: 6, name: "Kärntner Bahn", color: "orange", home: "G10", data: becomes: "SD"}
		SD3: _minor & {order: 7, name: "Nordtiroler Staatsbahn", color: "orange", home: "G4", data: becomes: "SD"}
		UG1: _minor & {order: 8, name: "Eisenbahn Pest - Waitzen", color: "pink", home: "F17-2", data: {becomes: "UG", primary: true}}
		UG2: _minor & {order: 9, name: "Mohacs-Fünfkirchner Bahn", color: "pink", home: "H15", data: becomes: "UG"}
		KK1: _minor & {order: 10, name: "Kaiserin Elisabeth-Bahn", color: "brown", home: "E12-2", data: {becomes: "KK", primary: true}}
		KK2: _minor & {order: 11, name: "Kaiser Franz Joseph-Bahn", color: "brown", home: "E12-4", data: becomes: "KK"}
		BH: _regional & {order: 12, name: "Bosnisch-Herzegowinische Landesbahn", color: "red", home: "J13"}
		BK: _regional & {order: 13, name: "Böhmische Kommerzbahn", color: "blue", home: "B9", reserved: [0]}
		CL: _regional & {order: 14, name: "Carl Ludwigs-Bahn", color: "black", home: "B23", reserved: [0]}
		MS: _regional & {order: 15, name: "Mährisch-Schlesische Eisenbahn", color: "yellow", home: "C12", reserved: [0]}
		SB: _regional & {order: 16, name: "Siebenbürgische Bahn", color: "green", home: "G26", reserved: [0]}
		SD: _national & {order: 17, name: "Südbahn", color: "orange", tokens: [100, 100], reserved: [0, 1, 2], data: due_in: "4"}
		KK: _national & {order: 18, name: "k&k Staatsbahn", color: "brown", tokens: [100, 100, 100], reserved: [0, 1], data: due_in: "6"}
		UG: _national & {order: 19, name: "Ungarische Staatsbahn", color: "pink", tokens: [100, 100, 100], reserved: [0, 1], data: due_in: "5"}
	}

	// Each minor is bought as a charter of the same id.
	_charters: {EPP: 120, EOD: 120, MLB: 120, SPB: 120, SD1: 240, SD2: 120, SD3: 120, UG1: 240, UG2: 120, KK1: 240, KK2: 120}
	_mountain: {kind: "mountain", value: 120, income: 25, says: "In phase 3 its owner may exchange it for 10% of a regional railway, and when phase 4 begins they must."}
	_charter_says: {
		coal:  "Its buyer owns this coal railway, which gets the price that they choose and buys a 1g train. Half that price is its regional's par. From phase 3 it can be exchanged for the regional's presidency, and in phase 5 it must be."
		minor: "Its buyer owns this pre-staatsbahn, which gets the price as its cash. It merges into its national when that forms, for 20% if it is a number 1 and otherwise for 10%."
	}
	privates: {
		for id, price in _charters {(id): {order: companies[id].order, name: companies[id].name, kind: "charter", value: price, says: _charter_says[companies[id].kind]}}
		B1: _mountain & {order: 21, name: "Semmeringbahn"}
		B2: _mountain & {order: 22, name: "Kastbahn"}
		B3: _mountain & {order: 23, name: "Brennerbahn"}
		B4: _mountain & {order: 24, name: "Arlbergbahn"}
		B5: _mountain & {order: 25, name: "Karawankenbahn"}
		B6: _mountain & {order: 26, name: "Wocheinerbahn"}
	}

	constants: {
		becomes: {says: "The regional or national that a minor becomes part of.", per: "company", type: "Company"}
		primary: {says: "Whether a pre-staatsbahn is a number 1.", per: "company", type: "bool"}
		due_in: {says: "The phase in which a national falls due.", per: "company", type: "Phase"}
		goods: {says: "Whether a train is a g-train.", per: "train_type", type: "bool"}
		mine: {says: "Whether a hex is a mine.", per: "hex", type: "bool"}
	}

	helpers: {
		"minors_of(player: Player): list(Company)": {says: "The minors that a player owns.", value: "companies.filter(c, c.president == player && c.shares == 0)"}
		"nationals(): list(Company)": {says: "The nationals, as they fall due.", value: "companies.filter(c, c.kind == 'national').sort_by(c, [c.due_in.order])"}
		"mountain_railways(): list(Private)": {says: "The open mountain railways, in number order.", value: "privates.filter(p, p.kind == 'mountain')"}
		"in_bank(company: Company): int": {says: "The percentage of a company that no player holds.", value: "ipo.percent(company) + pool.percent(company)"}
	}

	// Set-up

	variants: four_mountain_railways: {says: "With three or six players there are four mountain railways.", players: [3, 6], remove: privates: ["B5", "B6"]}

	triggers: price_nationals: {
		says:  "The nationals start on the top row at 120, stacked SD, UG, KK."
		tells: "The nationals are priced at 120G"
		on:    "game_started"
		do: [{each: national: "nationals()", do: [{set: "national.par_price": 120}, {set_price: {company: "national", cell: "cell('120,0,2')"}}]}]
	}

	// The first stock round

	variables: {
		turns_taken: {says: "How many turns the first stock round has had.", type: "int", resets: "round"}
		passed: {says: "Whether a player's latest turn in it was a pass.", type: "bool", per: ["player"], resets: "round"}
		charter_price: {says: "What was paid for a minor.", type: "int", per: ["company"]}
	}

	rounds: first_stock: {
		says:    "The round ends as soon as every player's latest turn was a pass."
		heading: "Stock round 1"
		shown:   "'SR 1'"
		actor:   "players.all(p, p.passed) ? nobody : opening_player()"
		steps: ["opening"]
		next: [{round: "operating"}]
	}

	points: "opening_player(): Player": {
		says:  "The first lap runs backwards from the last seat, and later ones go round from the first."
		value: "players[turns_taken < size(players) ? size(players) - 1 - turns_taken : turns_taken % size(players)]"
	}

	steps: opening: {
		says:  "A player makes one purchase, or passes. Everyone is asked while a coal railway is unsold."
		waits: "!bought && (companies.exists(c, c.kind == 'coal' && !c.floated) || can.buy_railway(actor) || can.buy_shares(actor) || can.par(actor))"
		moves: ["buy_railway", "buy_shares", "par", "end_stock_turn"]
	}

	triggers: count_opening_turns: {
		says:   "A turn without a purchase is a pass."
		on:     "turn_ended"
		during: "first_stock"
		do: [{set: {turns_taken: "turns_taken + 1", "current.passed": "!acted"}}]
	}

	moves: buy_railway: {
		says:    "A player buys an unsold mountain railway, coal railway or pre-staatsbahn."
		heading: "Buy a railway"
		label:   "Buy {railway} for {$price}"
		tells:   "{actor} buys {railway} ({railway.full_name}) for {$price}"
		like:    "purchase"
		with: [{choose: "railway", from: "unsold_privates()"}, {choose: "price", from: "railway_prices(railway)"}]
		do: [{call: "buy_private(railway, actor, price)"}]
	}

	points: "railway_prices(railway: Private): list(int)": {
		says:  "A coal railway costs from 120 to 200, as its buyer chooses, and any other its face value."
		value: "railway.kind == 'charter' && company(railway.id).kind == 'coal' ? [120, 140, 160, 180, 200] : [railway.value]"
	}

	checks: railway_money: {
		says: "The buyer must have the price in cash, and be below the certificate limit."
		moves: ["buy_railway"]
		require: "price <= actor.cash && below_certificate_limit(actor)"
	}

	triggers: start_minor: {
		says: "The buyer of a charter owns that minor, and the bank gives it the price."
		on:   "private_bought"
		when: "private.kind == 'charter'"
		do: [
			{let: minor: "company(private.id)"},
			{close: "private"},
			{set: "minor.charter_price": "price"},
			{elect: {company: "minor", president: "buyer"}},
			{call: "float(minor)"},
		]
	}

	triggers: equip_coal_railway: {
		says:  "A coal railway pays 120 for a 1g, and its regional is parred at half the coal railway's price."
		tells: "{company} buys a 1g train, and {company.becomes} is parred at {$company.charter_price / 2}"
		on:    "company_floated"
		when:  "company.kind == 'coal'"
		do: [
			{pay: {from: "company", to: "bank", amount: "train_type('1g').price"}},
			{give: {what: "depot.trains.find(t, t.type.name == '1g')", to: "company"}},
			{set: "company.becomes.par_price": "company.charter_price / 2"},
			{set_price: {company: "company.becomes", cell: "par_cells.find(c, c.price == company.charter_price / 2)"}},
		]
	}

	// The end of the first stock round

	triggers: clear_unsold: {
		says:   "Priority goes to the player whose turn would have come next, and everything unsold leaves the game."
		on:     "round_ended"
		during: "first_stock"
		do: [
			{set: priority: "opening_player()"},
			{tell: "{priority} has the priority deal"},
			{if: "some(unsold_privates())", tell: "The unsold railways leave the game"},
			{close: "unsold_privates()"},
			{each: national: "nationals()", call: "keep_home(national, companies.filter(c, c.becomes == national))"},
			{each: minor: "companies.filter(c, c.shares == 0 && !c.floated)", do: [
				{release_certificate: "share_for(minor)"},
				{if: "minor.kind == 'coal'", call: "block_mine(minor)", else: [{call: "return_token(minor.becomes)"}]},
				{close: "minor"},
			]},
		]
	}

	helpers: {
		"keep_home(national: Company, minors: list(Company))": {
			says: "A national that will form with no token on the map keeps its number 1's city as its home."
			do: [{if: "!minors.exists(m, merges(m))", reserve_slot: {holder: "national", city: "minors[0].reservations[0]"}}]
		}
		"share_for(minor: Company): Certificate": {
			says:  "The 20% is reserved for a coal railway or a number 1, and the lowest reserved 10% for any other minor."
			value: "minor.kind == 'coal' || minor.primary ? minor.becomes.president_certificate : minor.becomes.certificates.find(c, c.reserved && c.number > 0)"
		}
		"block_mine(coal: Company)": {says: "The token blocks the mine for good.", do: [{call: "place_home(coal)"}, {give: {what: "coal.tokens", to: "bank"}}]}
		"return_token(national: Company)": {
			says: "An unsold pre-staatsbahn's token goes to the front of the charter, at 100, 40 or 0 as that held two, three or four."
			do: [{let: held: "size(national.tokens)"}, {add_token: {to: "national", first: true, price: "held <= 2 ? 100 : held == 3 ? 40 : 0"}}]
		}
	}

	triggers: first_sold_out_rise: {
		says:   "A regional that is sold out rises one row, as after any other stock round."
		on:     "round_ended"
		during: "first_stock"
		do: [{each: company: "companies.filter(c, c.floated && c.shares > 0 && sold_out(c)).sort_by(c, operating_rank(c))", do: [
			{tell: "{company} is sold out"},
			{call: "move_price(company, 0, 1)"},
		]}]
	}

	// Later stock rounds

	amend: rounds: stock: steps: ["vienna_token", "forced_exchange", "trading"]
	amend: checks: pool_limit: {says: "After a sale the bank may hold at most 50% of a company.", require: "in_bank(company) + bundle.percent <= pool_percent"}

	values: {
		back_to_the_bank: {says: "Sold shares rejoin the unsold ones.", point: "sold_shares_go_to", value: "ipo"}
		one_row_a_sale: {says: "A sale drops the price one row, whatever its size.", point: "sale_drop", value: 1}
		minors_count: {says: "A minor counts as one certificate.", point: "certificates_held", value: "base + size(minors_of(player))"}
		asked_to_trade: {
			says:  "A player who has not bought is also asked if they own a mountain railway in phase 3, or could pay for a national's last certificate."
			point: "waits.trading"
			value: "base || !bought && (phase.name == '3' && some(actor.privates) || actor.owed == 0 && nationals().exists(n, last_on_sale(n, actor)))"
		}
	}

	helpers: "last_on_sale(national: Company, player: Player): bool": {
		says: "Whether a national's 20% is all that is on sale of it, and a player has the cash and the room for it."
		value: """
			player.cash >= 2 * national.price && ipo.holding(national).filter(c, !c.reserved) == [national.president_certificate] &&
			!sold(player, national) && player.percent(national) + 20 <= holding_limit(national) && below_certificate_limit(player)
			"""
	}

	// Presidents and floating

	variables: from_minors: {says: "How many of a company's shares are given for minors.", type: "int", per: ["company"]}

	values: {
		presidency_once_issued: {
			says:  "A regional has a president once its 20% is issued, and a national once it has formed."
			point: "has_presidency"
			value: "company.kind == 'national' ? company.floated : some(company.president)"
		}
		float_at_half: {
			says:  "A regional floats once it has a president and at most 50% remains in the bank."
			point: "floats"
			value: "company.kind == 'regional' && some(company.president) && in_bank(company) <= 50"
		}
		capital_by_kind: {
			says:  "A minor receives its price, and any other company par for each share that does not come from a minor."
			point: "capital"
			value: "company.shares == 0 ? company.charter_price : company.par_price * (10 - company.from_minors)"
		}
	}

	// Exchanging mountain railways

	moves: exchange_mountain_railway: {
		says:    "A mountain railway is given up for a 10% of any regional from the bank, whatever the limits."
		heading: "Exchange a mountain railway"
		label:   "Exchange {actor} for {bundle}"
		tells:   "{actor.owner} exchanges {actor} for {bundle}"
		with: [
			{choose: "company", from: "companies.filter(c, c.kind == 'regional')"},
			{choose: "seller", from: "[ipo, pool]"},
			{choose: "bundle", from: "seller.singles(company).filter(b, !b.president)"},
		]
		do: [{let: player: "actor.owner"}, {close: "actor"}, {call: "buy(player, bundle, 0)"}]
	}

	moves: voluntary_exchange: {
		says: "In phase 3 a mountain railway may be exchanged for a 10% of a regional, as the purchase of a stock turn."
		like: "exchange_mountain_railway"
		in: ["trading"]
		by:   "current.privates"
		when: "phase.name == '3' && !bought"
	}

	triggers: exchange_is_purchase: {says: "A voluntary exchange counts as buying.", after: "voluntary_exchange", do: [{set: {bought: true, acted: true}}]}

	steps: forced_exchange: {
		says:  "When phase 4 begins, every remaining mountain railway is exchanged, in number order."
		kind:  "interrupt"
		waits: "some(privates) && from_phase('4')"
		actor: "mountain_railways()[0].owner"
		moves: ["forced_exchange", "close_mountain_railway"]
	}

	moves: forced_exchange: {says: "The next mountain railway is exchanged for a 10%.", like: "exchange_mountain_railway", by: "mountain_railways().take(1)"}
	moves: close_mountain_railway: {says: "Passing closes the mountain railway for nothing.", label: "Close {mountain_railways()[0]} for nothing", tells: "{actor} closes {mountain_railways()[0]} for nothing", do: [{close: "mountain_railways()[0]"}]}

	checks: exchange_is_compulsory: {
		says: "A forced exchange cannot be declined while a regional's 10% is available."
		moves: ["close_mountain_railway"]
		require: "!can.forced_exchange(mountain_railways()[0])"
	}

	// Exchanging coal railways

	moves: exchange_coal_railway: {
		says:    "In phases 3 and 4 a coal railway may be exchanged, even by a debtor, as the purchase of a stock turn with no sale."
		heading: "Exchange a coal railway"
		label:   "Exchange {coal} for {coal.becomes.president_certificate.percent}% of {coal.becomes}"
		tells:   "{actor} exchanges {coal} for the presidency of {coal.becomes}"
		like:    "purchase"
		waives: ["no_buying_in_debt"]
		in: ["trading"]
		when: "phase.name in ['3', '4'] && !some(sales)"
		with: [{choose: "coal", from: "minors_of(actor).filter(c, c.kind == 'coal' && merges(c))"}]
		do: [{call: "exchange_coal(coal)"}]
	}

	triggers: coal_railways_close: {
		says:  "The instant phase 5 begins, all remaining coal railways are exchanged."
		on:    "phase_started"
		when:  "phase.name == '5'"
		order: 1
		do: [{each: coal: "companies.filter(c, c.kind == 'coal')", do: [
			{tell: "{coal.president} must exchange {coal} for the presidency of {coal.becomes}"},
			{call: "exchange_coal(coal)"},
		]}]
	}

	helpers: "exchange_coal(coal: Company)": {
		says: "The owner receives the regional's 20%, the regional takes the minor's cash and trains, and a blocker stays on the mine."
		do: [
			{let: {regional: "coal.becomes", owner: "coal.president"}},
			{call: "block_mine(coal)"},
			{call: "merge(coal, regional)"},
			{set: "regional.from_minors": 2},
			{call: "start_company(regional, regional.cell, owner)"},
		]
	}

	// Forming a national

	variables: founders: {says: "The owners of a forming national's pre-staatsbahns, in number order.", type: "list(Player)"}
	points: "merges(minor: Company): bool": {says: "Each pre-staatsbahn that was sold merges into its national.", value: "minor.floated"}

	triggers: {
		form_after_round: {says: "A national forms after the round in which it fell due.", on: "round_ended", during: "operating", do: [{call: "form_due_nationals()"}]}
		form_after_export: {says: "A national that an export makes due forms at once.", on: "set_ended", order: 1, do: [{call: "form_due_nationals()"}]}
	}

	helpers: form_due_nationals: {
		says: "Nationals that are due form, in the order SD, UG, KK."
		do: [{each: national: "nationals().filter(n, !n.floated && phase.order >= n.due_in.order)", call: "form(national)"}]
	}

	helpers: "form(national: Company)": {
		says: "The bank pays the capital, and each pre-staatsbahn merges for its reserved certificate."
		do: [
			{let: minors: "companies.filter(c, c.becomes == national && merges(c))"},
			{tell: [
				{when: "some(minors)", text: "{national} forms from {minors}"},
				{text: "{national} forms"},
			]},
			{set: {founders: "minors.map(m, m.president)", "national.from_minors": "minors.sum(m, m.primary ? 2 : 1)"}},
			{call: "float(national)"},
			{each: minor: "minors", do: [
				{give: {what: "share_for(minor)", to: "minor.president"}},
				{add_token: {to: "national", price: 40, first: true}},
				{call: "merge(minor, national)"},
			]},
			{call: "settle(national)"},
			{set: founders: "[]"},
		]
	}

	values: founders_win_ties: {
		says:  "At formation a tie goes to the owner of the lowest-numbered pre-staatsbahn, and then clockwise from the priority holder."
		point: "claim_to_presidency"
		when:  "some(founders)"
		value: "[player in founders ? size(founders) - founders.index_of(player) : 0] + base"
	}

	// KK in Vienna

	values: both_cities: {says: "KK at first takes both tokens, unless they share a city.", point: "inherits_station", value: "!city.has_station(heir)"}

	steps: vienna_token: {
		says:  "KK may have only one token in Vienna, and its president chooses which goes back, to be placed next for 40."
		kind:  "interrupt"
		waits: "company('KK').floated && company('KK').stations.bind(both, size(both) == 2 && both[0].hex == both[1].hex)"
		actor: "company('KK').president"
		moves: ["take_back_token"]
	}

	moves: take_back_token: {
		says:    "'Return one token' takes back KK1's, and 'Return the other token' KK2's."
		heading: "Take back a token from Vienna"
		label:   "Take back {choice == 'Return one token' ? 'KK1' : 'KK2'}'s token"
		tells:   "{actor} takes back the token of {choice == 'Return one token' ? 'KK1' : 'KK2'} from Vienna"
		with: [
			{choose: "choice", from: "['Return one token', 'Return the other token']"},
			{let: "token", be: "company('KK').tokens[choice == 'Return one token' ? 1 : 0]"},
		]
		do: [{lift_token: "token"}]
	}

	// Receivership

	helpers: "in_receivership(company: Company): bool": {says: "A national with no president.", value: "company.kind == 'national' && !some(company.president)"}

	steps: receivership: {
		says:  "The whole turn of a national in receivership is one move left."
		waits: false
		skip: [{if: "in_receivership(actor)", do: [{tell: "{actor} is in receivership, and pays no dividend"}, {call: "distribute(actor, 'withhold')"}, {finish: "turn"}]}]
	}

	// Operating rounds

	amend: rounds: operating: steps: ["vienna_token", "discard", "forced_exchange", "receivership", "track", "token", "routes", "dividend", "trains"]
	rounds: interlude: {says: "Companies over their train limit discard between rounds.", heading: "Discards between rounds", shown: "'other'", actor: "discarding().first()", steps: ["discard"]}

	triggers: discards_between_rounds: {
		says:   "Discards after a formation or an export come before the next round."
		on:     "round_ended"
		during: "operating"
		order:  200
		do: [{if: "some(discarding())", insert_round: "interlude"}]
	}

	// Routes and dividends

	routes: {
		one_city_a_hex: {says: "A route may stop in only one city of a hex.", distinct: "stop.kind == 'city' ? [stop.hex.id] : []"}
		no_mines: {says: "An ordinary train may not visit a mine.", when: "!train.type.goods", count: "stop.hex.mine", max: 0}
		one_mine: {says: "A g-train starts or ends at exactly one mine.", when: "train.type.goods", count: "stop.hex.mine", min: 1, max: 1}
	}

	values: {
		mine_is_not_revenue: {says: "A mine's value is not revenue.", point: "stop_value", when: "stop.hex.mine", value: 0}
		mine_income: {says: "The bank pays a mine's value to the treasury.", point: "stop_subsidy", when: "stop.hex.mine", value: "stop.revenue"}
		round_down: {says: "Each holder's dividend is rounded down.", point: "dividend", value: "kind == 'payout' ? earnings(company) * percent / 100 : 0"}
	}

	// Trains

	variables: {
		goods_on_sale: {says: "Whether some company has bought a 2.", type: "bool"}
		traded_in: {says: "Whether the company has traded a train in during this turn.", type: "bool", resets: "turn"}
	}

	triggers: {
		first_two: {says: "Buying a 2 puts the g-trains on sale.", on: "train_bought", when: "train.type.name == '2'", do: [{set: goods_on_sale: true}]}
		note_trade_in: {says: "A trade-in is the company's only one in the round.", after: "trade_in", do: [{set: traded_in: true}]}
	}

	helpers: "may_buy(company: Company, train: Train): bool": {
		says:  "No g-train is sold until a 2 has been bought, and a coal railway buys only g-trains."
		value: "train.type.goods ? goods_on_sale : company.kind != 'coal'"
	}

	values: {
		trains_of_its_kind: {says: "The bank offers a company the trains that it may buy.", point: "bank_trains", value: "base.filter(t, may_buy(company, t))"}
		trading_from_phase_three: {says: "Companies buy each other's trains from phase 3.", point: "train_for_sale", value: "from_phase('3')"}
		discards_leave: {says: "Traded-in and discarded trains leave the game.", point: "discards_go_to", value: "nobody"}
		ordinary_export: {says: "The train exported is never a g-train.", point: "exported_train", value: "depot.trains.find(t, !t.type.goods)"}
		train_required: {
			says:  "Every company with a president must end its turn with a train, if the depot has one for it."
			point: "must_buy_train"
			value: "!some(company.trains) && some(company.president) && some(bank_trains(company))"
		}
	}

	checks: {
		right_kind: {says: "A coal railway buys only g-trains.", moves: ["buy_company_train"], require: "may_buy(actor, train)"}
		one_trade_in: {says: "A company may trade in one train in an operating round.", moves: ["trade_in"], require: "!traded_in"}
		face_value: {
			says: "A train from a company with another president costs exactly face value."
			moves: ["buy_company_train"]
			when:  "train.owner.president != actor.president"
			limit: "price"
			min:   "train.price"
			max:   "train.price"
		}
	}

	// The step is judged again only after discards and exchanges.
	remove: triggers: ["done_buying"]
	amend: steps: trains: {
		says:  "A company with a president is asked while it must buy a train, can trade one in, or has room and cash for one."
		waits: "must_buy_train(actor) || some(actor.president) && (has_train_room(actor) && sees_a_train(actor) || can.trade_in(actor))"
	}

	helpers: "sees_a_train(company: Company): bool": {
		says: "Whether a company has cash for the cheapest train of any kind, and some train that it may buy is on offer."
		value: """
			company.cash >= (trains.exists(t, t.owner != company && train_for_sale(t)) ? 1 : new_trains().least(t, t.price)) &&
			(some(bank_trains(company)) || trains.exists(t, t.owner != company && train_for_sale(t) && may_buy(company, t)))
			"""
	}

	// Emergency financing

	values: loan_for_company_train: {
		says:  "A loan can also pay for another player's train."
		point: "most_for_company_train"
		when:  "in_emergency(company) && train.owner.president != company.president"
		value: "max(base, train.price)"
	}

	amend: moves: emergency_sale: {
		says: "The president of a trainless company may sell shares while its treasury is below the cheapest train that it may buy."
		when: "in_emergency(current) && current.cash < cheapest_train(current)"
	}

	amend: checks: no_more_than_needed: {
		says:    "An emergency sale is too large if one share fewer would already pay for the depot's dearest train."
		require: "company.price * (bundle.shares - 1) < emergency_price(current) - joint_cash(current)"
	}

	amend: checks: sale_was_needed: {
		says: "After a sale of shares, a train from a company with the same president must cost enough to have needed the last share."
		when: "some(last_sale_price) && in_emergency(actor) && actor.cash < train.price && train.owner.president == actor.president"
	}

	checks: sale_needed_for_bank_train: {
		says: "After a sale of shares, a train from the bank must cost enough to have needed the last share."
		moves: ["buy_bank_train"]
		when:    "some(last_sale_price) && in_emergency(actor)"
		require: "price > joint_cash(actor) - last_sale_price"
	}

	// The end

	values: minors_worth: {says: "A minor is worth what was paid for it.", point: "worth", value: "base + minors_of(player).sum(m, m.charter_price)"}

	// Goods Time

	let goods_time_tiles = {replace: supply: {"3": 7, "4": 9, "56": 2, "58": 11, "87": 5, "630": 2, "631": 2}, supply: "204": 3}

	options: goods_time: goods_time_tiles & {
		says: "Goods Time, with the suggested towns."
		excludes: ["goods_time_chosen"]
		amend: hexes: {"B7 C8 C20 C22 H21": {track: "town=revenue:0"}, "F25 G24": {track: "town=revenue:0;town=revenue:0"}}
	}

	options: goods_time_chosen: goods_time_tiles & {
		says: "Goods Time, with towns that the players choose."
		excludes: ["goods_time"]

		replace: setup: first_round: "towns"
		tiles: {town: {color: "white", track: "town=revenue:0"}, towns: {color: "white", track: "town=revenue:0;town=revenue:0"}}
		supply: {town: "unlimited", towns: "unlimited"}
		variables: towns_left: {says: "How many town tokens are still in the box.", type: "int", value: 26}

		rounds: towns: {
			says:    "Players add towns in seat order, until 26 are placed or all pass in succession."
			heading: "Placing towns"
			shown:   "'other'"
			actor:   "towns_left == 0 || passes >= size(players) ? nobody : some(previous) ? previous.next : priority"
			steps: ["add_town"]
			next: [{round: "first_stock"}]
		}

		moves: add_town: {
			says:    "A town goes on a plain hex with no terrain cost, which takes two at most."
			heading: "Add a town"
			label:   "Add a town on {site}"
			tells:   "{actor} adds a town on {site}"
			with: [{choose: "site", from: "hexes.filter(h, h.color == 'white' && h.terrain_cost == 0 && (!some(h.stops) || some(h.tile) && h.town_count < 2))"}]
			do: [{lay_tile: "site.lay((some(site.stops) ? tile('towns') : tile('town')).next_copy, 0)"}, {set: {passes: 0, towns_left: "towns_left - 1"}}]
			finishes: true
		}

		moves: add_no_town: {says: "A player who passes may still add a town later.", like: "pass", do: [{set: passes: "passes + 1"}]}
		steps: add_town: {says: "A player adds one town, or passes.", moves: ["add_town", "add_no_town"]}
		spellings: add_town: {action: "choose", fields: choice: "site"}
	}

	// How records write the moves

	spellings: {
		buy_railway: {action: "buy_company", fields: company: "railway"}
		exchange_mountain_railway: {action: "buy_shares", fields: {shares: "bundle", "shares.company": "company", "shares.holder": "seller", "shares.price": 0}}
		close_mountain_railway: action: "pass"
		exchange_coal_railway: {action: "special_buy", fields: {description: "coal", cost: 0}}
		take_back_token: action: "choose"
	}

	// Where 18xx.games differs

	quirks: no_first_rise: {says: "No price rises after the first stock round.", of: ["first_release"], remove: triggers: ["first_sold_out_rise"]}

	options: site_rules: {
		says:      "Follow 18xx.games where its records depend on its departures from the rules."
		on_import: true

		remove: checks: ["exchange_is_compulsory"]
		amend: steps: receivership: {says: "A national in receivership may place a token, run its trains and choose its dividend.", skip: []}
		variables: shareholders: {says: "Those who have held a company's shares, earliest first.", type: "list(Player)", per: ["company"]}
		helpers: "one_slot(city: Stop): bool": {says: "Whether a city has just one slot.", value: "city.slots == 1"}

		values: {
			receiver_lays_no_track: {says: "A national in receivership skips only track and trains.", point: "waits.track", when: "in_receivership(actor)", value: false}
			receiver_first_turn: {
				says:  "A national in receivership skips the token step of the turn in which it places its home token."
				point: "waits.token"
				when:  "in_receivership(actor) && actor.from_minors == 0 && !actor.operated"
				value: false
			}
			home_unprotected: {
				says:  "The home that is kept for a tokenless KK or UG is not protected while its city has one slot."
				point: "reservations_in"
				when:  "one_slot(city)"
				value: "base.filter(r, !(r.id in ['KK', 'UG']))"
			}
			no_swap_without_certificate: {
				says:  "No certificates are swapped while the outgoing president lacks the 20%."
				point: "swaps_certificates"
				when:  "some(company.president) && company.president_certificate.holder.role == 'player'"
				value: "company.president_certificate.holder == company.president"
			}
		}

		triggers: {
			free_last_token: {
				says:  "Taking back KK1's token leaves KK's charter at 40, 100, 100, 0."
				after: "take_back_token"
				when:  "choice == 'Return one token'"
				do: [{give: {what: "company('KK').tokens.last()", to: "nobody"}}, {add_token: to: "company('KK')"}]
			}
			home_in_extra_slot: {
				says:   "In a city of one slot, the home token of KK or UG goes into an extra slot and leaves the printed one open."
				on:     "turn_started"
				during: "operating"
				when:   "current.id in ['KK', 'UG'] && current.reservations.exists(c, one_slot(c))"
				order:  -1
				do: [{place_token: {token: "current.next_token", city: "current.reservations[0]", extra_slot: true}}, {set: "current.has_home": true}]
			}
			note_shareholders: {
				says: "Shareholders are listed as they appear."
				on:   "shares_moved"
				do: [{set: "company.shareholders": "company.shareholders + players.filter(p, p.percent(company) > 0 && !(p in company.shareholders))"}]
			}
			issue_presidency: {
				says: "When a regional's 20% is issued, a larger holder becomes president without a swap, and the earliest shareholder wins a tie."
				on:   "parred"
				do: [{elect: {company: "company", president: "([company.president] + company.shareholders).best(p, [p.percent(company)])", keep_certificates: true}}]
			}
		}

		checks: room_for_home: {
			says: "Cities cannot be merged while they are full and one of them is also kept for UG."
			moves: ["lay_tile"]
			when:    "tile.city_count < hex.city_count && hex.cities.exists(c, c.reserved_for.exists(r, r.id == 'UG'))"
			require: "hex.cities.exists(c, c.vacant > 0)"
		}

		exceptions: emergency_ignores_bank: {
			says: "An emergency sale ignores the unsold shares."
			checks: ["pool_limit"]
			when: "round == 'operating' && pool.percent(company) + bundle.percent <= pool_percent"
		}

		quirks: looser_site_rules: {
			says: "A kept home is never protected, and full cities merge."
			of: ["first_release"]
			amend: helpers: one_slot: {says: "Every city is treated as if it had one slot.", value: true}
			remove: checks: ["room_for_home"]
		}
	}
}
