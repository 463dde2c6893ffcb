// 18Scan: track, routes, dividends, trains and bankruptcy.

scenarios: [string]: {title: "18Scan", players: *3 | int}

// Each of these corporations floats with K200.
_vr: {call: "start_company(company('VR'), cell('100,2,4'), A)"}
_nsb: {call: "start_company(company('NSB'), cell('100,2,4'), B)"}
_phase: {for name in ["3", "4", "5"] {(name): start_phase: "phase('\(name)')"}}

// The first corporation to have floated gets a train, or K1000, or loses its cash.
_it: "companies.find(c, c.floated)"
_train: {for name in ["2", "3", "4", "5E", "4D"] {(name): give: {what: "train_type('\(name)').copies[0]", to: _it}}}
_rich: {pay: {from: "bank", to: _it, amount: 1000}}
_poor: {pay: {from: _it, to: "bank", amount: "\(_it).cash"}}

_again: {round: "operating"}
_routes_step: {until: "step == 'routes'"}
_trains_step: {until: "step == 'trains'"}

// Track

// The tiles that the operating company could lay on a hex.
_takes: {for id in ["G14", "D7", "F11"] {(id): "tiles.filter(t, can.lay_tile(current, hex('\(id)'), t)).map(t, t.name)"}}

scenarios: {
	"SCAN-22 Helsinki takes 5, 622 and 582": script: [
		{arrange: [_vr, _phase["5"]], round: "operating", expect: (_takes.G14): ["5"]},
		"VR lay_tile hex=G14 tile=5-0 rotation=2",
		_again, {expect: (_takes.G14): ["622"]},
		{refuse: "VR lay_tile hex=G14 tile=15-0 rotation=2", by: "same_label"},
		"VR lay_tile hex=G14 tile=622-0 rotation=0",
		_again, {expect: (_takes.G14): ["582"]},
		{refuse: "VR lay_tile hex=G14 tile=623-0 rotation=0", by: "brown_cities"},
		"VR lay_tile hex=G14 tile=582-0 rotation=0",
		_again, {expect: (_takes.G14): []},
	]
	"SCAN-23 Oslo takes 5, 622 and 623": script: [
		{arrange: [_nsb, _phase["5"]], round: "operating", expect: (_takes.D7): ["5"]},
		"NSB lay_tile hex=D7 tile=5-0 rotation=5",
		_again, {expect: (_takes.D7): ["622"]},
		"NSB lay_tile hex=D7 tile=622-0 rotation=2",
		_again, {expect: (_takes.D7): ["623"]},
		{refuse: "NSB lay_tile hex=D7 tile=582-0 rotation=2", by: "brown_cities"},
		"NSB lay_tile hex=D7 tile=623-0 rotation=0",
		_again, {expect: (_takes.D7): []},
	]
	"SCAN-24 Stockholm takes no yellow tile, then 622 and 582": script: [
		{tiles: ["D7 5/5", "E8 9/2", "F9 8/2"], arrange: [_nsb], round: "operating", expect: (_takes.F11): []},
		{refuse: "NSB lay_tile hex=F11 tile=5-1 rotation=1", by: "color_order"},
		{arrange: [_phase["5"]], expect: (_takes.F11): ["622"]},
		"NSB lay_tile hex=F11 tile=622-0 rotation=5",
		_again, {expect: (_takes.F11): ["582"]},
		"NSB lay_tile hex=F11 tile=582-0 rotation=5",
		_again, {expect: (_takes.F11): []},
	]
}

// Routes and dividends

// For each off-board city: track to it, the city where NSB has a station, and the route.
_off_board: {
	A4: {tiles: ["B5 5/2"], from: "B5", route: "B5-A4", pays: 40}
	F1: {tiles: ["F3 121/1"], from: "F3", route: "F3-F1", pays: 70}
	G2: {tiles: ["G4 15/1"], from: "G4", route: "G4-G2", pays: 40}
	H13: {tiles: ["G14 622/0"], from: "G14", route: "G14-H13", pays: 40}
	H17: {tiles: ["G14 622/0", "G16 58/5"], from: "G14", route: "G14-G16,G16-H17", pays: 80}
}

// Gällivare to Narvik by way of Kiruna, for S&NJ.
_north: {tiles: ["B19 5/3", "A18 5/4"], arrange: [{call: "start_company(company('S&NJ'), cell('100,2,4'), A)"}]}

scenarios: {
	for city, line in _off_board {
		"SCAN-19 a route to \(city) needs a station there": script: [
			{tiles: line.tiles, arrange: [_nsb, _train["3"], {place_token: {token: "\(_it).next_token", city: "hex('\(line.from)').cities[0]"}}], round: "operating"},
			_routes_step,
			{refuse: "NSB run_routes route=3-0:\(line.route)", by: "off_board_cities"},
			_again, "NSB pass", "NSB place_token city=\(city)-0-0", "NSB run_routes route=3-0:\(line.route)",
			{expect: revenue: line.pays},
		]
	}
	"Kiruna is open to all, and the Mine token adds K50 once in a run": script: [
		_north, {arrange: [_train["2"], _train["3"]], round: "operating"}, _routes_step,
		"S&NJ run_routes route=3-0:B19-A20,A20-A18",
		{expect: revenue: 50},
		{arrange: [{set: "company('S&NJ').bonus_tokens": "[private('Mine')]"}], round: "operating"}, "S&NJ pass", "S&NJ place_token city=5-1-0",
		"S&NJ run_routes route=2-0:B19-A20 route=3-0:A20-A18",
		{expect: revenue: 110},
	]
	"a 4D runs from city to city, and doubles cities but not bonuses": script: [
		_north, {arrange: [_train["4D"], {set: "company('S&NJ').bonus_tokens": "[private('Mine')]"}], round: "operating"}, _routes_step,
		{refuse: "S&NJ run_routes route=4D-0:B19-A20", by: "express_ends"},
		"S&NJ run_routes route=4D-0:B19-A20,A20-A18",
		{expect: revenue: 130},
	]
	"the Ferry token adds K20 to a route across the ferry": script: [
		{tiles: ["G14 5/2", "F13 15/3", "F11 622/5"], arrange: [_vr, _train["3"]], round: "operating"}, _routes_step,
		"VR run_routes route=3-0:G14-F13,F13-G12-F11",
		{expect: revenue: 90},
		{arrange: [{set: "company('VR').bonus_tokens": "[private('Ferry')]"}], round: "operating"}, _routes_step,
		"VR run_routes route=3-0:G14-F13,F13-G12-F11",
		{expect: revenue: 110},
	]
	"a 1+1 cannot run one city alone": script: [
		_north, {arrange: [_train["2"], {flip_train: {train: "trains[0]", side: "train_type('1+1')"}}], round: "operating"}, _routes_step,
		{refuse: "S&NJ run_routes route=2-0:local-B19", by: "two_stops"},
	]
	for paid, price in {"90": 100, "100": 110, "190": 110, "200": 122, "300": 122} {
		"a payout of K\(paid) at K100 leaves the price at K\(price), and pool shares unpaid": script: [
			_north, {arrange: [_train["2"], {give: {what: "certificate('S&NJ_2')", to: "pool"}}], round: "operating"}, _routes_step,
			"S&NJ run_routes route=2-0:B19-A20",
			{arrange: [_poor, {set: revenue: paid}]}, "S&NJ dividend kind=payout",
			{expect: {"company('S&NJ').price": price, "company('S&NJ').cash == \(paid) * 6 / 10": true}},
		]
	}
}

// Trains

scenarios: {
	"SCAN-20 one train of a type from the pool in a turn": script: [
		{arrange: [_vr, _rich, {give: {what: "train_type('3').copies.take(2)", to: "pool"}}], round: "operating"}, _trains_step,
		"VR buy_train train=3-0 price=200",
		{refuse: "VR buy_train train=3-1 price=200", by: "one_of_a_type"},
		{refuse: "VR buy_train train=3-1 variant=2+2 price=180", by: "one_of_a_type"},
		"VR pass", _trains_step, "VR buy_train train=3-1 variant=2+2 price=180",
	]
	"SCAN-26 after a new 2 the bank refuses a 2 or 1+1, and sells a 3": script: [
		{arrange: [_vr, _rich, _nsb, {give: {what: "depot.trains[0]", to: "pool"}}, {give: {what: "depot.trains.take(3)", to: "company('NSB')"}}], round: "operating"},
		_trains_step,
		"VR buy_train train=2-1 price=1", "VR buy_train train=2-4 price=100",
		{refuse: "VR buy_train train=2-5 price=100", by: "one_of_a_type"},
		{refuse: "VR buy_train train=2-5 variant=1+1 price=80", by: "one_of_a_type"},
		{refuse: "VR buy_train train=2-0 price=100", by: "one_of_a_type"},
		"VR buy_train train=2-2 price=1",
		{arrange: [{give: {what: "depot.trains[0]", to: "company('NSB')"}}]},
		"VR buy_train train=3-0 price=200",
		{expect: {"company('VR').trains.map(t, t.type)": ["2", "2", "2", "3"], phase: "3"}},
	]
	"a corporation needs a train even with no route, and has help only when short": script: [
		{arrange: [_vr, {pay: {from: _it, to: "bank", amount: 120}}], round: "operating"}, _trains_step,
		{refuse: "VR pass", by: "needs_train"},
		{refuse: "VR buy_train train=2-0 price=100", by: "bank_train_money"},
		{arrange: [{pay: {from: _it, to: "bank", amount: 1}}]},
		"VR buy_train train=2-0 price=100",
		{expect: {"A.cash": 579, "company('VR').cash": 0}},
	]
}

// Emergencies

// VR must buy a train, and neither it nor A has any cash.
_broke: [
	{arrange: [_vr, _poor, {pay: {from: "A", to: "bank", amount: "A.cash"}}], round: "operating"},
	_trains_step,
]

scenarios: {
	"emergency sales may overfill the pool, and pay only for a bank train": script: [
		_broke,
		{arrange: [
			_nsb, {set: "company('NSB').operated": true}, {give: {what: "depot.trains[0]", to: "company('NSB')"}},
			{give: {what: "certificate('NSB_1')", to: "A"}}, {give: {what: "company('NSB').holding(company('NSB')).take(5)", to: "pool"}},
		]},
		{refuse: "VR bankrupt", by: "bankrupt"},
		"A sell_shares shares=NSB_1",
		{refuse: "VR buy_train train=2-0 price=100", by: "sale_was_needed"},
		"VR buy_train train=2-1 price=100",
		{expect: {"pool.percent(company('NSB'))": 60, "A.cash": 0}},
	]
	"a bankrupt leaves, and the next president must buy the train": script: [
		_broke,
		{arrange: [{give: {what: "[certificate('VR_2'), certificate('VR_3')]", to: "C"}}, {pay: {from: "bank", to: "A", amount: 30}}]},
		"VR bankrupt",
		{expect: {players: ["B", "C"], priority: "B", "company('VR').president": "C", "company('VR').cash": 30, "pool.percent(company('VR'))": 20}},
		"VR buy_train train=2-0 price=100",
		{expect: "C.cash": 530},
	]
	"the next president may help with another company's train, whatever the bankrupt sold": script: [
		_broke,
		{arrange: [
			_nsb, {set: "company('NSB').operated": true}, {set_price: {company: "company('NSB')", cell: "cell('40,6,0')"}},
			{give: {what: "depot.trains[0]", to: "company('NSB')"}}, {give: {what: "certificate('NSB_1')", to: "A"}},
			{give: {what: "[certificate('VR_2'), certificate('VR_3')]", to: "C"}},
		]},
		"A sell_shares shares=NSB_1", "VR bankrupt", "VR buy_train train=2-0 price=50",
		{expect: "C.cash": 590},
	]
	"the game ends when one player remains": {
		players: 2
		script: [_broke, "VR bankrupt", {expect: {players: ["B"], current: "nobody"}}]
	}
	"a dormant corporation is skipped until its president's certificate is bought": script: [
		_broke, {arrange: [{give: {what: "certificate('VR_2')", to: "C"}}]},
		"VR bankrupt",
		{expect: {round: "stock", "company('VR').president": "nobody", "company('VR').price": 90}},
		{refuse: "B buy_shares shares=VR_3", by: "dormant_shares"},
		"B buy_shares shares=VR_0",
		{expect: {"company('VR').president": "B", "B.cash": 420}},
	]
	"a holder of 10% revives a dormant corporation with one more share": script: [
		_broke, {arrange: [{give: {what: "certificate('VR_2')", to: "B"}}]},
		"VR bankrupt", "B buy_shares shares=VR_3",
		{expect: {"B.holding(company('VR'))": ["VR_0"], "company('VR').president": "B", "pool.percent(company('VR'))": 20}},
	]
	"a dormant minor sells no train, and is revived without new capital": script: [
		_broke,
		{arrange: [{call: "buy_private(private('3'), A, 0)"}, {give: {what: "depot.trains[0]", to: "company('3')"}}, _nsb]},
		"VR bankrupt", _trains_step,
		{refuse: "NSB buy_train train=2-0 price=1", expect: "train_for_sale(company('3').trains[0])": false},
		{until: "round == 'stock'"}, "B buy_company company=3 price=200",
		{expect: {"company('3').president": "B", "company('3').cash": 200}},
	]
}
