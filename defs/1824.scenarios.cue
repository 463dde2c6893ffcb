// Scenarios of 1824. The nationals and Cisleithania have files of their own.

_game: {title: "1824", players: *3 | int}
_site: _game & {options: ["site_rules"]}

// A position: the trains, certificates and cash that entities have, the phase, and any further effects.
// The depot loses the ordinary trains of earlier phases.
_position: {
	#trains: [string]: [...string]
	#shares: [string]: [...string]
	#cash: [string]: int
	#phase: *"2" | string
	#then: [...]
	arrange: [
		for id, names in #trains for name in names {give: {what: "depot.trains.find(t, t.type.name == '\(name)')", to: "company('\(id)')"}},
		for p in ["3", "4", "5", "6", "8"] if p <= #phase {"if": "!from_phase('\(p)')", start_phase: "phase('\(p)')"},
		{give: {what: "depot.trains.filter(t, !t.type.goods && t.price < train_type('\(#phase)').price)", to: "nobody"}},
		for id, held in #shares for c in held {do: [{give: {what: "certificate('\(c)')", to: id}}, {call: "settle(certificate('\(c)').company)"}]},
		for id, n in #cash let who = [if len(id) == 1 {id}, "company('\(id)')"][0] {do: [{pay: {from: who, to: "bank", amount: "\(who).cash"}}, {pay: {from: "bank", to: who, amount: n}}]},
		for effect in #then {effect},
	]
}

_to_operating: until: "round == 'operating'"
_to_stock: until:     "round == 'stock'"
_to_trains: until:    "step == 'trains'"

// Nothing is sold, and A opens the second stock round.
_nothing_sold: ["C pass", "B pass", "A pass"]

// C owns SD2, which is about to lay track.
_graz: ["C buy_company company=SD2 price=120", _to_operating]

// C owns EPP, which is about to lay track.
_pilsen: ["C buy_company company=EPP price=160", _to_operating]

// C owns SD2 and SD3, and B owns UG2.
_three_minors: ["C buy_company company=SD2 price=120", "B buy_company company=UG2 price=120", "A pass", "A pass", "B pass", "C buy_company company=SD3 price=120", _to_operating]

// BH is at 100 and may be sold. A holds 30% of it and B 20%, so the bank holds half.
_bosnia: _position & {
	#shares: {A: ["BH_1"], B: ["BH_2", "BH_3"]}
	#then: [{call: "start_company(company('BH'), cell('100,2,2'), A)"}, {set: "company('BH').operated": true}]
}

_no_regional_shares: give: {what: "companies.filter(c, c.kind == 'regional').flat_map(c, c.certificates.filter(s, s.number > 0))", to: "A"}

// Set-up and the first stock round

for n, given in {"3": [820, 21, 4], "4": [680, 16, 6], "5": [560, 13, 6], "6": [460, 11, 4]} {
	let count = {"3": 3, "4": 4, "5": 5, "6": 6}[n]
	let last = {"3": "C", "4": "D", "5": "E", "6": "F"}[n]

	scenarios: "1824-1 set-up for \(n) players": _game & {players: count, script: [
		{expect: {"[A.cash, certificate_limit(A), size(mountain_railways())]": given, "bank.cash + players.sum(p, p.cash)": 12000, acting: last}},
	]}

	scenarios: "1824-2 \(n) players play until the bank breaks, and no export follows": _game & {players: count, script: [
		"\(last) buy_company company=SD2 price=120", {until: "acting == A"}, "A buy_company company=B1 price=120",
		{arrange: [{pay: {from: "bank", to: "company('BH')", amount: "bank.cash - 24"}}], until: "some(ending)"},
		{expect: {ending: "bank", current: "nobody", set_number: 1, "depot.trains[0]": "2-1"}},
	]}
}

scenarios: {
	"1824-1 the first lap is reversed, and the round ends once every latest turn was a pass": _game & {players: 4, script: [
		"D pass", "C pass", "B pass", "A buy_company company=SD1 price=240", "A pass",
		{expect: {round: "operating", priority: "B", "A.cash": 440, "company('SD1').cash": 240, privates: []}},
	]}

	"1824-1 a coal railway's price buys a 1g and pars its regional": _game & {script: [
		{refuse: "C buy_company company=EPP price=130", by: "buy_railway"},
		{refuse: "C buy_shares shares=BK_1", by: "started"},
		"C buy_company company=EPP price=180", "B buy_shares shares=BK_1",
		{expect: {"company('EPP').cash": 60, "company('EPP').trains": ["1g-0"], "B.cash": 730, "company('BK').president": "nobody"}},
		{refuse: "A buy_shares shares=BK_0", by: "on_sale"},
	]}

	"1824-1 an unsold coal railway frees its regional and blocks its mine": _game & {script: [
		_nothing_sold, "A par corporation=BK share_price=70,5,2", "B buy_shares shares=BK_1", "C buy_shares shares=BK_2",
		{expect: {"company('BK').floated": false, "hex('C6').cities[0].vacant": 0}},
		"A buy_shares shares=BK_3",
		{expect: "company('BK').cash": 700},
	]}

	"1824-1 everyone is asked while a coal railway is unsold": _game & {script: [
		_position & {#cash: B: 0}, "C pass", {expect: acting: "B"},
	]}

	// Later stock rounds

	"1824-1 a sale drops one row, and may leave at most half in the bank": _game & {script: [
		_nothing_sold, _bosnia, _position & {#shares: A: ["BH_4", "BH_5"]},
		{refuse: "A sell_shares shares=BH_1,BH_4,BH_5", by: "pool_limit"},
		"A sell_shares shares=BH_4,BH_5",
		{expect: {"A.cash": 1020, "company('BH').price": 90, "ipo.percent(company('BH'))": 50}},
		{refuse: "A buy_shares shares=BH_6", by: "no_buying_back"},
	]}

	"1824-1 a coal railway is exchanged from phase 3, and its regional floats with 8 times par": _game & {script: [
		_pilsen, _to_stock, {until: "acting == C"},
		{refuse: "C special_buy description=EPP cost=0", by: "exchange_coal_railway"},
		_position & {#phase: "3", #shares: B: ["BK_1", "BK_2"], #shares: A: ["BK_3"]},
		"C special_buy description=EPP cost=0",
		{expect: {"company('BK').president": "C", "company('BK').cash": 680, "company('BK').trains": ["1g-0"], "company('BK').stations": [], "hex('C6').cities[0].vacant": 0}},
	]}

	"1824-1 phase 5 exchanges the coal railways": _game & {script: [
		_pilsen, _position & {#phase: "4"}, {expect: "company('EPP').open": true},
		_position & {#phase: "5"}, {expect: {"company('EPP').open": false, "company('BK').president": "C", "company('BK').floated": false}},
	]}

	"1824-1 the owner of a railway that may be exchanged is asked, even with no cash and no share to take": _game & {script: [
		"C buy_company company=EPP price=120", "B buy_company company=B1 price=120", _to_operating,
		_position & {#phase: "3", #cash: {A: 0, B: 0, C: 0}, #then: [{set: priority: "A"}, _no_regional_shares]}, _to_stock,
		{expect: acting: "B"}, "B pass", {expect: acting: "C"},
	]}

	"1824-1 a player is asked about a national's last certificate, though it cannot be bought": _game & {script: [
		_nothing_sold,
		_position & {#cash: {B: 239, C: 240}, #then: [
			{close: "companies.filter(c, c.kind == 'regional')"},
			{give: {what: "companies.flat_map(c, c.certificates.filter(s, s.number > 0))", to: "A"}},
		]},
		{expect: {acting: "C", "can.buy_shares(C)": false}},
	]}

	"1824-1 a player is worth cash, shares and railways, less debt": _game & {script: [
		"C buy_company company=EPP price=180", "B buy_company company=SD1 price=240", "A buy_company company=B1 price=120",
		_position & {#shares: {A: ["BH_1"], C: ["BK_1"]}, #then: [{set: "B.owed": 100}]},
		{expect: {"players.map(p, worth(p))": [820, 720, 910], "players.map(p, certificates_held(p))": [2, 1, 2]}},
	]}

	// Routes

	"1824-1 a g-train needs a mine, whose value goes to the treasury": _game & {script: [
		_pilsen, {tiles: ["B5 57/2"]}, "EPP pass",
		{refuse: "EPP run_routes route=1g-0:C6-B5,B5-A4"},
		"EPP run_routes route=1g-0:C6-B5",
		{expect: {"company('EPP').cash": 60, "C.cash": 670}},
	]}

	"1824-1 only a g-train visits a mine, and it must": _game & {script: [
		_graz, {tiles: ["B5 57/2"]},
		_position & {#trains: SD2: ["2", "1g"], #then: [{place_token: {token: "company('SD2').tokens[0]", city: "hex('B5').cities[0]"}}]}, "SD2 pass",
		{refuse: "SD2 run_routes route=2-0:B5-C6", by: "no_mines"},
		{refuse: "SD2 run_routes route=1g-0:B5-A4", by: "one_mine"},
		"SD2 run_routes route=2-0:B5-A4 route=1g-0:B5-C6",
		{expect: "company('SD2').cash": 155},
	]}

	"1824-5 a route stops in one city of Vienna": _game & {script: [
		"C buy_company company=KK1 price=240", _to_operating, _position & {#trains: KK1: ["2"]}, {tiles: ["E10 7/3", "D11 7/5"]}, "KK1 pass",
		{refuse: "KK1 run_routes route=2-0:E12-E10-D11-E12", by: "one_city_a_hex"},
	]}

	"1824-5 a route stops in one city of Budapest": _game & {script: [
		"C buy_company company=UG1 price=240", _to_operating, _position & {#trains: UG1: ["4"]},
		{tiles: ["F17 498/0", "E18 7/5", "F19 58/0", "G18 5/2"]}, "UG1 pass",
		{refuse: "UG1 run_routes route=4-0:F17-E18-F19,F19-G18,G18-F17", by: "one_city_a_hex"},
		"UG1 run_routes route=4-0:F17-E18-F19,F19-G18",
	]}

	"1824-6 a red area of two hexes is one place": _game & {script: [
		_graz, {tiles: ["B5 5/1"]},
		_position & {#trains: SD2: ["3"], #then: [{place_token: {token: "company('SD2').tokens[0]", city: "hex('B5').cities[0]"}}]}, "SD2 pass",
		{refuse: "SD2 run_routes route=3-0:A4-B5,B5-B3", by: "one_place_once"},
		"SD2 run_routes route=3-0:A4-B5",
		{expect: "[['A24', 'A26'], ['G28', 'H27'], ['H1', 'I2']].all(p, hex(p[0]).stops[0].groups.exists(g, g in hex(p[1]).stops[0].groups))": true},
	]}

	// Trains

	"1824-1 g-trains go on sale with the first 2, and a coal railway buys no other kind": _game & {script: [
		"C buy_company company=EPP price=200", "B buy_company company=SD1 price=240", _to_operating, _position & {#cash: EPP: 200},
		"EPP pass", "SD1 pass",
		{refuse: "SD1 buy_train train=1g-1 price=120"},
		"SD1 buy_train train=2-0 price=80", "SD1 buy_train train=1g-1 price=120",
		_to_operating, _to_trains,
		{refuse: "EPP buy_train train=2-2 price=80"},
		"EPP buy_train train=1g-2 price=120",
	]}

	"1824-1 a coal railway is asked to buy with the price of a 2, once g-trains are on sale": _game & {script: [
		"C buy_company company=EPP price=200", "B buy_company company=SD1 price=240", _to_operating,
		"EPP pass", {expect: current: "SD1"}, "SD1 pass", "SD1 buy_train train=2-0 price=80", _to_stock, _to_operating,
		"EPP pass", {expect: {current: "EPP", step: "trains", "company('EPP').cash": 80}},
	]}

	"1824-1 another president's train costs face value, from phase 3": _game & {script: [
		_three_minors, _position & {#trains: {SD3: ["2"], UG2: ["2"]}}, _to_trains,
		{refuse: "SD2 buy_train train=2-0 price=80"},
		_position & {#phase: "3"},
		{refuse: "SD2 buy_train train=2-1 price=79", by: "face_value"},
		{refuse: "SD2 buy_train train=2-1 price=81", by: "face_value"},
		"SD2 buy_train train=2-0 price=1", "SD2 buy_train train=2-1 price=80",
	]}

	"1824-4 g-trains rust g-trains, each in its turn": _game & {script: [
		_graz, _position & {#phase: "8", #trains: BH: ["1g"], #trains: SB: ["2g", "3g"], #cash: SD2: 2000, #then: [{set: goods_on_sale: true}]}, _to_trains,
		"SD2 buy_train train=3g-1 price=360", {expect: trains: ["2g-0", "3g-0", "3g-1"]},
		"SD2 buy_train train=4g-0 price=600", {expect: trains: ["3g-0", "3g-1", "4g-0"]},
	]}

	"1824-4 the first 5g rusts the 3g": _game & {script: [
		_graz, _position & {#phase: "8", #trains: SB: ["3g", "4g"], #cash: SD2: 800, #then: [{set: goods_on_sale: true}]}, _to_trains,
		"SD2 buy_train train=5g-0 price=800", {expect: trains: ["4g-0", "5g-0"]},
	]}

	for name, before in {"4": "3", "6": "5", "8": "6", "10": "8"} {
		let next_on_sale = _position & {#phase: before, #trains: SD2: ["1g"], #cash: SD2: 1000, #then: [{give: {what: "train_type('\(before)').copies", to: "nobody"}}]}
		let survives = {expect: {"phase.name": name, "size(train_type('1g').copies)": 6}}

		"1824-4 buying the first \(name) leaves every 1g": _game & {script: [_graz, next_on_sale, _to_trains, "SD2 buy_train train=\(name)-0", survives]}
		"1824-4 exporting the first \(name) leaves every 1g": _game & {script: [_graz, next_on_sale, _to_stock, survives]}
	}

	"1824-7 a trade-in is of the preceding type": _game & {script: [
		_three_minors, _position & {#phase: "5", #trains: SD2: ["3", "4"], #cash: SD2: 1000}, _to_trains,
		{refuse: "SD2 buy_train train=5-0 exchange=3-0", by: "trade_in"},
		"SD2 buy_train train=5-0 price=260 exchange=4-0",
		{expect: {"company('SD2').trains": ["3-0", "5-0"], "company('SD2').cash": 740, "pool.trains": []}},
		{expect: "train_types.flat_map(n, train_types.filter(o, n.discount(o) > 0).map(o, n.name + ' = ' + o.name + ' + ' + string(n.price - n.discount(o))))": [
			"3 = 2 + 140", "4 = 3 + 190", "5 = 4 + 260", "6 = 5 + 400", "8 = 6 + 500", "10 = 8 + 600",
			"2g = 1g + 180", "3g = 2g + 240", "4g = 3g + 420", "5g = 4g + 500",
		]},
	]}

	"1824-8 kinds never mix in a trade-in, and a turn has only one": _game & {script: [
		_three_minors, _position & {#phase: "3", #trains: SD2: ["2"], #cash: SD2: 1000, #then: [{set: goods_on_sale: true}]}, _to_trains,
		"SD2 buy_train train=1g-0 price=120",
		{refuse: "SD2 buy_train train=3-0 exchange=1g-0", by: "trade_in"},
		{refuse: "SD2 buy_train train=2g-0 exchange=2-0", by: "trade_in"},
		"SD2 buy_train train=2g-0 price=180 exchange=1g-0",
		{expect: current: "SD3"},
	]}
}

// Emergency financing

// SD2 has no train and 10 in its treasury. Its owner C has 20, a share of BH at 150, and a 6 in SD3.
_emergency: [
	_three_minors, _bosnia,
	_position & {
		#phase: "6", #trains: {SD3: ["6"], UG2: ["2"]}, #shares: C: ["BH_4"], #cash: {SD2: 10, C: 20}
		#then: [{set_price: {company: "company('BH')", cell: "cell('150,2,6')"}}]
	},
	_to_trains,
]

// A owes 100 and has 60, in a stock turn.
_debtor: [_nothing_sold, _position & {#cash: A: 60, #then: [{set: "A.owed": 100}]}]

scenarios: {
	for price in [31, 100, 180] {
		"1824-29 after a sale for 150 the president's other train may cost \(price) (D7)": _game & {script: [
			_emergency, "C sell_shares shares=BH_4",
			{refuse: "SD2 buy_train train=6-0 price=30", by: "sale_was_needed"},
			{refuse: "SD2 buy_train train=6-0 price=181", by: "company_train_price"},
			"SD2 buy_train train=6-0 price=\(price)",
			{expect: {"company('SD2').cash": 0, "C.cash": 180 - price, "company('SD3').cash": 120 + price, "C.owed": 0}},
		]}
	}

	"1824-1 after a sale the bank's train must have needed it, but not another president's": _game & {script: [
		_emergency, _position & {#cash: C: 300, #then: [{set: goods_on_sale: true}]}, "C sell_shares shares=BH_4",
		{refuse: "SD2 buy_train train=2g-0 price=240"},
		"SD2 buy_train train=2-0 price=80",
	]}

	"1824-1 an emergency sale is no larger than needed, and changes no presidency": _game & {script: [
		_emergency, _position & {#shares: {C: ["BH_5", "BH_6"], B: ["BH_7"]}, #cash: C: 440},
		{refuse: "C sell_shares shares=BH_4,BH_5", by: "no_more_than_needed"},
		_position & {#shares: C: ["BH_8"]},
		{arrange: [{give: {what: "certificate('BH_1')", to: "B"}}], refuse: "C sell_shares shares=BH_6", by: "keeps_presidency"},
	]}

	"1824-1 the bank lends the shortfall, and the debt grows by half": _game & {script: [
		_emergency, {refuse: "SD2 pass", by: "needs_train"},
		"SD2 buy_train train=6-1 price=600", {expect: {"C.cash": 0, "C.owed": 855}},
		_to_stock, {until: "round != 'stock'", expect: "C.owed": 1283},
	]}

	"1824-1 a debtor may not buy until the debt is repaid": _game & {script: [
		_debtor, _position & {#cash: A: 300},
		{refuse: "A buy_shares shares=SD_3", by: "no_buying_in_debt"},
		"A payoff_player_debt_partial amount=30", {expect: {"A.owed": 70, acted: true}},
		"A payoff_player_debt", "A buy_shares shares=SD_3", {expect: "A.cash": 80},
	]}

	"1824-1 a repayment is capped at the cash": _game & {script: [
		_debtor, "A payoff_player_debt_partial amount=500", {expect: {"A.cash": 0, "A.owed": 40}},
	]}

	"1824-1 a repayment is capped at the debt": _game & {script: [
		_debtor, _position & {#cash: A: 300}, "A payoff_player_debt_partial amount=200", {expect: {"A.cash": 200, "A.owed": 0}},
	]}
}

// Goods Time

_town_hexes: "['B7', 'C8', 'C20', 'C22', 'H21', 'F25', 'G24'].map(h, hex(h).town_count)"
_all_towns:  "hexes.sum(h, h.town_count)"
_town_tiles: "['3', '4', '58', '87', '56', '630', '631'].map(n, tile(n).count)"
_all_tiles:  "tiles.filter(t, t.color != 'white').sum(t, t.count)"
_chosen: _game & {options: ["goods_time_chosen"]}

scenarios: {
	"1824-24 a game created with no variant has none of Goods Time": _game & {script: [
		{expect: {(_town_hexes): [0, 0, 0, 0, 0, 0, 0], (_all_towns): 27, (_town_tiles): [4, 6, 8, 3, 1, 1, 1], (_all_tiles): 143}},
		{refuse: "A choose choice=B7"},
	]}

	for n in [3, 4, 5, 6] {
		"1824-25 Goods Time for \(n) is the standard game with more towns": _game & {players: n, options: ["goods_time"], script: [
			{expect: {round: "first_stock", (_all_towns): 36}},
			{until: "acting == A"}, "A buy_company company=EPP price=120", _to_operating,
			{refuse: "EPP lay_tile hex=B7 tile=9-0 rotation=0", by: "same_towns"},
			"EPP lay_tile hex=B7 tile=4-0 rotation=0",
		]}
	}

	for option in ["goods_time", "goods_time_chosen"] {
		"1824-26 \(option) adds 17 tiles": _game & {options: [option], script: [
			{expect: {(_town_tiles): [7, 9, 11, 5, 2, 2, 2], "tile('204').count": 3, "tile('204').color": "green", (_all_tiles): 160}},
		]}
	}

	"1824-27 the preset is the suggested scenario, in site records too": _game & {options: ["goods_time", "site_rules"], script: [
		{expect: {(_town_hexes): [1, 1, 1, 1, 1, 2, 2], (_all_towns): 36}},
	]}

	"1824-28 players add towns in seat order until all pass (D12)": _chosen & {script: [
		{expect: "hexes.count(h, can.add_town(A, h))": 35},
		for hex in ["A8", "B5", "C18", "A4"] {refuse: "A choose choice=\(hex)", by: "add_town"},
		"A choose choice=B7", "B pass", "C choose choice=B7",
		{refuse: "A choose choice=B7", by: "add_town"},
		"A pass", "B choose choice=C8", "C pass", "A pass", {expect: round: "towns"}, "B pass",
		{expect: {(_town_hexes): [2, 1, 0, 0, 0, 0, 0], round: "first_stock", acting: "C", "B.cash": 820}},
	]}

	"1824-28 the 26th town ends the choosing": _chosen & {script: [
		for i, hex in ["B7", "B11", "B17", "B19", "B21", "C8", "C14", "C20", "C22", "C24", "D9", "D11", "D13"] for j in [0, 1] {
			"\(["A", "B", "C"][mod(2*i+j, 3)]) choose choice=\(hex)"
		},
		{expect: {round: "first_stock", (_all_towns): 53}},
	]}

	"1824-28 chosen towns are built on like printed ones": _chosen & {script: [
		"A choose choice=B7", "B choose choice=H9", "C choose choice=H9", {until: "round == 'first_stock'"},
		"C buy_company company=EPP price=120", "B buy_company company=SD2 price=120", _to_operating, {tiles: ["G10 57/0"]},
		{refuse: "EPP lay_tile hex=B7 tile=9-0 rotation=0", by: "same_towns"},
		"EPP lay_tile hex=B7 tile=4-0 rotation=0", "EPP run_routes route=1g-0:C6-B7",
		{refuse: "SD2 lay_tile hex=H9 tile=4-1 rotation=0", by: "same_towns"},
		"SD2 lay_tile hex=H9 tile=55-0 rotation=0",
		_to_stock, _position & {#phase: "3"}, _to_operating,
		"EPP lay_tile hex=B7 tile=204-0 rotation=0",
	]}
}

// Mountain railways, and where 18xx.games differs

// C owns B1 and B3, B owns B2, and A owns SD2.
_mountains: [
	"C buy_company company=B1 price=120", "B buy_company company=B2 price=120", "A buy_company company=SD2 price=120",
	"A pass", "B pass", "C buy_company company=B3 price=120", _to_operating,
]

_voluntary_exchange: [_mountains, _to_stock, _position & {#phase: "3"}, {until: "acting == C"}]

_forced_exchange: [
	_mountains, _position & {#phase: "3", #cash: SD2: 600, #then: [{give: {what: "train_type('3').copies", to: "nobody"}}]},
	_to_trains, "SD2 buy_train train=4-0 price=280",
]

// C is about to exchange EPP for the 20% of BK, of which B and then A have come to hold 30%.
_outnumbered: [
	_pilsen, _to_stock, _position & {#phase: "3", #shares: {B: ["BK_1", "BK_2", "BK_3"], A: ["BK_4", "BK_5", "BK_6"]}}, {until: "acting == C"},
	"C special_buy description=EPP cost=0",
]

// The bank holds half of BH, and C must find money for a train.
_full_bank: [_emergency, {arrange: [{give: {what: "certificate('BH_1')", to: "ipo"}}]}]

scenarios: {
	"1824-30 two BH shares for mountain railways make no president, and BH can still be parred": _game & {script: [
		_voluntary_exchange, "company:B1 buy_shares shares=BH_1", {expect: acting: "A"}, "A buy_shares shares=UG_2", "B pass", "company:B3 buy_shares shares=BH_2",
		{expect: {"C.percent(company('BH'))": 20, "company('BH').president": "nobody"}},
		"A par corporation=BH share_price=100,2,2",
		{expect: "company('BH').president": "A"},
	]}

	"1824-1 mountain railways pay 25, and wait for phase 3": _game & {script: [
		_mountains, _to_stock, {until: "acting == C", expect: "C.cash": 630},
		{refuse: "company:B1 buy_shares shares=BH_1", by: "voluntary_exchange"},
	]}

	"1824-1 after an export, forced exchanges take nobody's turn": _game & {script: [
		_mountains, _position & {#phase: "3", #trains: SD2: ["3"], #then: [{give: {what: "depot.trains.filter(t, t.type.name == '3')", to: "nobody"}}]}, _to_stock,
		"company:B1 buy_shares shares=BH_1", "company:B2 buy_shares shares=BH_2", "company:B3 buy_shares shares=BH_3",
		{expect: {"acting == priority": true, passes: 0, bought: false, "company('SD').floated": true}},
	]}

	"D4 a larger holder swaps for a regional's 20%, clockwise from its receiver": _game & {script: [
		_outnumbered, {expect: {"company('BK').president": "A", "certificate('BK_0').holder": "A", "C.holding(company('BK'))": ["BK_4", "BK_5"]}},
	]}

	"D4 on the site the earliest shareholder presides, and nothing is swapped": _site & {script: [
		_outnumbered, {expect: {"company('BK').president": "B", "certificate('BK_0').holder": "C"}},
		"A buy_shares shares=BK_7", {expect: {"company('BK').president": "A", "certificate('BK_0').holder": "C"}},
	]}

	"D5 a forced exchange is compulsory, and the buyer's turn then resumes": _game & {script: [
		_forced_exchange, {refuse: "C pass", by: "exchange_is_compulsory"},
		"company:B1 buy_shares shares=BH_1", "company:B2 buy_shares shares=MS_1", "company:B3 buy_shares shares=BH_2",
		{expect: {acting: "SD2", step: "trains", "C.percent(company('BH'))": 20}},
	]}

	"D5 with no share to take, a mountain railway closes for nothing": _game & {script: [
		_forced_exchange, {arrange: [_no_regional_shares]},
		"C pass", {expect: {privates: ["B2", "B3"], acting: "B"}},
	]}

	"D5 on the site a forced exchange may be declined": _site & {script: [_forced_exchange, "C pass", {expect: privates: ["B2", "B3"]}]}

	"D6 an emergency sale leaves at most half in the bank": _game & {script: [_full_bank, {refuse: "C sell_shares shares=BH_4", by: "pool_limit"}]}
	"D6 on the site an emergency sale ignores the bank's holding": _site & {script: [_full_bank, "C sell_shares shares=BH_4"]}

	"D8 a debtor with cash is asked, and may pass": _game & {script: [_debtor, {expect: acting: "A"}, "A pass", {expect: "A.owed": 100}]}

	"D10 a mountain railway may be exchanged at the certificate limit, and in debt": _game & {script: [
		_voluntary_exchange,
		{arrange: [{give: {what: "companies.flat_map(c, c.certificates.filter(s, s.number > 5)).take(19)", to: "C"}}]},
		{refuse: "C buy_shares shares=UG_2", by: "within_certificate_limit", expect: "certificates_held(C)": 21},
		{arrange: [{set: "C.owed": 10}]}, "company:B1 buy_shares shares=BH_1",
		{expect: {acting: "C", bought: true}},
	]}

	"D11 prices, room for a train and the need for a sale are enforced, with the site's rules too": _site & {script: [
		{refuse: "C buy_company company=SD2 price=100", by: "buy_railway"},
		_graz, _bosnia, _position & {#phase: "3", #trains: SD2: ["2", "2"], #shares: C: ["BH_4"], #cash: {SD2: 150, C: 0}}, _to_trains,
		{refuse: "C sell_shares shares=BH_4", by: "emergency_sale"},
		{refuse: "SD2 buy_train train=3-0 price=100 exchange=2-0", by: "trade_in"},
		{arrange: [{set: goods_on_sale: true}], refuse: "SD2 buy_train train=1g-0 price=120"},
	]}

	"D11 forced exchanges go in number order, and only into regionals": _site & {script: [
		_forced_exchange,
		{refuse: "company:B3 buy_shares shares=BH_1"},
		{refuse: "company:B1 buy_shares shares=UG_2", by: "forced_exchange"},
		{refuse: "company:B1 buy_shares shares=BH_0", by: "forced_exchange"},
	]}

	"D11 coal exchanges and repayments wait for the player's turn": _site & {script: [
		_pilsen, _to_stock, _position & {#phase: "3", #then: [{set: "C.owed": 10}]}, {expect: "acting == C": false},
		{refuse: "C special_buy description=EPP cost=0"},
		{refuse: "C payoff_player_debt"},
	]}
}
