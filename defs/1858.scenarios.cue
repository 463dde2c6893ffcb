import (
	"list"
	"strings"
)

// CH-1 to CH-38 test the published rules of 1858 Switzerland, and D1 to D3 what `site_rules` changes.
// The rest are in 1858_robot.scenarios.cue.

scenarios: [string]: {title: "1858 Switzerland", players: *2 | int}
scenarios: [=~"^D"]: options: ["site_rules"]

// Positions

// `_start.AB.H7` makes A president of the AB, at SF100 a share, with SF2000 and a token on H7.
_start: {
	for id in ["AB", "STB", "BLS"] for home in ["A12", "E8", "H5", "H7"] {
		(id): (home): arrange: [
			{call: "start_company(company('\(id)'), cell('100,0,7'), A)"},
			{pay: {from: "bank", to: "company('\(id)')", amount: 2000}},
			{place_token: {token: "company('\(id)').next_token", city: "hex('\(home)').cities[0]"}},
		]
	}
}

// `_sell[n]` takes the next n trains out of the bank, with the effects of as many purchases.
_sell: [for n in list.Range(0, 20, 1) {
	arrange: [{each: i: "range(\(n))", do: [
		{let: train: "depot.trains.first()"},
		{give: {what: "train", to: "pool"}},
		{give: {what: "train", to: "nobody"}},
		{call: "release_train(train)"},
	]}]
}]

// `_phase["3"]` starts a phase, and leaves the trains alone.
_phase: {for name in ["2", "3", "4", "5", "6"] {(name): arrange: [{start_phase: "phase('\(name)')"}]}}

// `_train["2M"]` gives the AB a train.
_train: {
	for name in ["2H", "4H", "2M", "6H", "5E", "5D"] {
		(name): arrange: [
			{let: train: "depot.trains.find(t, train_type('\(name)') in t.type.sides)"},
			{flip_train: {train: "train", side: "train_type('\(name)')"}},
			{give: {what: "train", to: "company('AB')"}},
		]
	}
}

// `_give.NB.A` hands a private to a player or the AB.
_give: {
	for id, _ in _privates for name, owner in {A: "A", AB: "company('AB')"} {
		(id): (name): arrange: [{give: {what: "private('\(id)')", to: owner}}]
	}
}

_operate: round:   "operating"
_to_routes: until: "step == 'routes'"
_to_trains: until: "step == 'trains'"

// Map and companies

// Name, batch, minimum bid, face value, the incomes before and from phase 3, home city and home hexes.
_privates: {
	NB: ["Nordbahn", 1, 55, 70, 14, 21, ["H5-1"], ["G4", "H5"]]
	NOB: ["Nordostbahn", 1, 95, 120, 24, 36, ["H5-0"], ["H3", "H5"]]
	SCB: ["Centralbahn", 1, 90, 115, 23, 35, ["E4-0"], ["E4", "F5", "G6"]]
	VSB: ["Vereinigtebahn", 1, 85, 105, 21, 32, ["J5-0"], ["J5", "K4"]]
	LFB: ["Lausanne-Fribourg-Berne", 1, 90, 110, 22, 33, ["C10-0"], ["C10", "D9"]]
	OS: ["Ouest Suisse", 1, 65, 80, 16, 24, ["A12-0"], ["A12", "B11"]]
	BSB: ["Bernische Staatsbahn", 1, 80, 100, 20, 30, ["E8-0"], ["E8"]]
	BB: ["Bodelibahn", 1, 50, 60, 12, 18, [], ["F9"]]
	GB: ["Gotthardbahn", 1, 50, 65, 13, 20, [], ["H11", "H9"]]
	BLB: ["Bern-Luzern-Bahn", 1, 70, 90, 18, 27, ["H7-0"], ["H7"]]
	EB: ["Emmentalbahn", 1, 45, 55, 11, 17, [], ["E6"]]
	AFAI: ["Alta Italia", 2, 135, 135, 40, 40, ["I14-0"], ["I14"]]
	JN: ["Jura neuchatelois", 2, 85, 85, 25, 25, [], ["D7"]]
	VZ: ["Visp-Zermatt", 2, 75, 75, 22, 22, [], ["D13", "E12"]]
	S: ["Simplon", 3, 55, 55, 22, 22, [], ["G14"]]
	L: ["Lötschberg", 3, 65, 65, 26, 26, [], ["F11"]]
	ChA: ["Chur-Arosa", 3, 60, 60, 24, 24, [], ["K8"]]
	FOB: ["Furka Oberalpbahn", 3, 70, 70, 28, 28, [], ["G12", "H11", "I10"]]
}

scenarios: "CH-1 Switzerland lies between France, Germany, Austria and Italy": script: [{expect: {
	"hexes.filter(h, h.color == 'red')": ["A14", "B7", "C4", "D3", "E2", "H1", "H15", "I16", "I2", "L5", "L7"]
	"hexes.filter(h, h.color == 'red' && h.name != '').map(h, h.name)": ["South France", "Central France", "North France", "Italy", "Germany", "Austria"]
	"hexes.filter(h, h.color == 'red').all(h, h.stops.map(s, s.kind) == ['offboard'])": true
	"hexes.count(h, h.color != 'red')":                                                 61
	"hexes.filter(h, h.city_count > 0).map(h, h.name)": ["Genève", "Lausanne", "Basel", "Bern", "Zürich", "Luzern", "Lugano", "Winterthur", "St Gallen"]
}}]

for batch in [1, 2, 3] {
	scenarios: "CH-\(batch+1) batch \(batch) is on offer from phase \(batch+1)": script: [
		if batch > 1 {[_phase["\(batch)"], {expect: "on_offer()": [for id, p in _privates if p[1] < batch {id}]}]},
		_phase["\(batch+1)"],
		{expect: "on_offer()": [for id, p in _privates if p[1] <= batch {id}]},
	]
}

for id, p in _privates {
	scenarios: "CH-\(p[1]+1) the \(id) has its printed name, price, income and hexes": script: [
		_phase["\(p[1]+1)"],
		{refuse: "A bid company=\(id) price=\(p[2]-5)", by: "bid_amount"},
		"A bid company=\(id) price=\(p[2])", "B pass",
		{round: "operating", expect: "A.cash": 500 - p[2] + p[4]},
		if p[1] == 1 {_phase["3"]},
		{round: "operating", expect: {
			"A.cash":                                            500 - p[2] + p[4] + p[5]
			"private('\(id)').full_name":                        p[0]
			"private('\(id)').value":                            p[3]
			"hexes.filter(h, h in private('\(id)').home_hexes)": p[7]
		}},
	]
}

scenarios: "CH-5 a private reserves a slot in its home city": script: [
	{expect: {for id, p in _privates {"private('\(id)').reservations": p[6]}}},
	{tiles: ["H7 57/0"]}, _start.AB.H5, _operate, "AB pass",
	{expect: {"reach(company('AB')).cities": ["H5-0", "H7-0"], "can.place_token(company('AB'))": false}},
]

scenarios: "CH-5 only a private with a home city starts a company, and starts it there": script: [
	_give.NB.A, _give.BB.A,
	{arrange: [{set: set_number: 2}], round: "stock"},
	{refuse: "company:BB buy_shares shares=AB_0", by: "exchange_for_presidency"},
	"company:NB buy_shares shares=AB_0",
	{refuse: "AB place_token city=H5-0-0", by: "choose_city"},
	{refuse: "AB place_token city=I4-0-0", by: "choose_city"},
	"AB place_token city=H5-0-1",
	{expect: {"company('AB').stations": ["H5-1"], "company('AB').president": "A", "A.cash": 430}},
]

scenarios: "CH-6 there are five public companies": script: [{expect: {
	companies: ["AB", "STB", "RhB", "BLS", "MOB"]
	"companies.map(c, c.full_name)": ["Appenzeller Bahn", "Sensetalbahn", "Rhätische Bahn", "Bern Lötschberg Simplon", "Montreux Oberland Bernois"]
	"companies.all(c, startable(c))": true
}}]

for n, start in {"2": {cash: 500, limit: 20}, "3": {cash: 335, limit: 13}, "4": {cash: 250, limit: 10}} {
	scenarios: [=~" \(n) players"]: players: {"2": 2, "3": 3, "4": 4}[n]
	scenarios: "CH-7 the bank has 8000 before it pays \(n) players": script: [{expect: "bank.cash + players.sum(p, p.cash)": 8000}]
	scenarios: "CH-8 each of \(n) players starts with \(start.cash)": script: [{expect: "players.count(p, p.cash == \(start.cash))": n}]
	scenarios: "CH-9 each of \(n) players may hold \(start.limit) certificates": script: [
		_start.AB.H7, _start.STB.E8, _start.BLS.H5, _phase["4"],
		{arrange: [{give: {what: "privates.without(private('EB')).take(\(start.limit-4))", to: "A"}}], expect: "can.open_auction(A)": true},
		{arrange: [{give: {what: "certificate('AB_1')", to: "A"}}], refuse: "A bid company=EB price=45", by: "bid_needs_room"},
	]
}

// Mountain railways

// The AB is to lay track from Luzern. It reaches the mountains G10 and I10, and the hill I8.
_luzern: [{tiles: ["H7 15/4", "G8 8/4", "H9 58/3"]}, _start.AB.H7]
_foothills: [_luzern, _phase["3"], _operate]
_climb: "AB lay_tile hex=G10 tile=X28-0 rotation=3"
_close_FOB: arrange: [{close: "private('FOB')"}]
_summit: [_climb, "AB pass", _to_routes]

scenarios: {
	"CH-10 there are three mountain railways": script: [
		{tiles: ["D15 X28/3", "E14 X28/3"]}, _foothills,
		{expect: "tiles.filter(t, some(t.mountain_cost) && t.available)": ["X28-2"]},
		{tiles: ["F15 X28/3"], expect: "tiles.exists(t, some(t.mountain_cost) && t.available)": false},
		{refuse: "AB lay_tile hex=G10 tile=X28-2 rotation=3", by: "tile_in_supply"},
	]
	"CH-11 mountain railways come with phase 3": script: [_luzern, _operate, {refuse: _climb, by: "tile_color"}, _phase["3"], _climb]
	"CH-12 the hex is unbuilt, unreserved and costs 120": script: [
		_foothills,
		{expect: "hexes.filter(h, h.terrain_cost == 120)": ["D15", "E14", "F11", "F15", "G10", "G12", "G14", "I10", "K12", "L11", "L9"]},
		{refuse: "AB lay_tile hex=I8 tile=X28-0 rotation=2", by: "mountain_site"},
		{tiles: ["G10 9/0"], refuse: _climb, by: "mountain_site"},
		_give.FOB.AB,
		{refuse: "AB lay_tile hex=I10 tile=X28-0 rotation=2", by: "mountain_unreserved"},
		_close_FOB,
		"AB lay_tile hex=I10 tile=X28-0 rotation=2",
	]
	"CH-13 a mountain railway costs 120": script: [_foothills, _climb, {expect: {"company('AB').cash": 1880, "A.cash": 500}}]
	"CH-14 a broad train runs to a mountain railway": script: [_train["2H"], _foothills, _summit, "AB run_routes route=2H-0:H7-G8-G10"]
	"CH-14 a metre train runs to a mountain railway": script: [
		_train["2M"], _foothills, {tiles: ["H7 X9/0", "G8 78/4"]}, _summit, "AB run_routes route=4H-0:H7-G8-G10",
	]
	"CH-15 the builder must be connected": script: [
		_foothills,
		{refuse: "AB lay_tile hex=K12 tile=X28-0 rotation=3", by: "hex_reached"},
		{refuse: "AB lay_tile hex=G10 tile=X28-0 rotation=0", by: "contact"},
		{tiles: ["G8 78/4"], refuse: _climb, by: "hex_reached"},
	]
	"CH-15 a private cannot build a mountain railway": script: [
		_give.BLB.A, _foothills,
		{refuse: "minor:BLB lay_tile hex=G10 tile=X28-0 rotation=3", by: "one_mountain"},
		"minor:BLB lay_tile hex=G10 tile=9-0 rotation=0",
	]
	"CH-16 one more tile may follow a mountain railway": script: [
		_foothills, _climb, "AB lay_tile hex=I8 tile=9-0 rotation=2",
		{expect: {"unfinished('track') && current == company('AB')": false, "company('AB').cash": 2000 - 120 - 80 - 20}},
	]
	"CH-16 a mountain railway may be the second tile": script: [
		_foothills, "AB lay_tile hex=I8 tile=9-0 rotation=2", _climb,
		{expect: {"unfinished('track') && current == company('AB')": false, "company('AB').cash": 2000 - 80 - 120 - 20}},
	]
	"CH-17 a company builds only one": script: [
		_close_FOB, _foothills, _start.STB.H7, _climb, _operate,
		{refuse: "AB lay_tile hex=I10 tile=X28-1 rotation=2", by: "one_mountain"},
		{until: "current == company('STB')"},
		"STB lay_tile hex=I10 tile=X28-1 rotation=2",
	]
	"CH-18 a mountain railway is a city worth 30": script: [
		_train["2M"], _train["5E"], _foothills, {tiles: ["H7 X9/0", "I6 74/1", "J5 75/1", "G10 X28/3"]}, _to_routes,
		{tiles: ["G8 78/4"], refuse: "AB run_routes route=4H-0:J5-I6,I6-H7,H7-G8-G10"},
		"AB run_routes route=4H-0:J5-I6,I6-H7",
		{tiles: ["G8 8/4"], round: "operating"}, _to_routes,
		"AB run_routes route=5E-0:H7-G8-G10",
		{expect: revenue: 40 + 30},
	]
	"CH-19 a mountain railway is never upgraded": script: [
		_foothills, _climb, _phase["6"], _operate,
		{refuse: "AB lay_tile hex=G10 tile=544-0 rotation=0", by: "mountain_stays"},
		{expect: "can.lay_tile(company('AB'), hex('G10'))": false},
	]
	"CH-20 the builder's token outlasts every phase": script: [
		_foothills, _start.STB.E8, _climb, _sell[16],
		{expect: {phase: "6", "company('AB').mountain_token": 40, "company('STB').mountain_token": 0}},
	]
	"CH-21 the token adds 40, once, wherever the trains run": script: [
		_train["2H"], _train["4H"], _foothills, _summit,
		"AB run_routes route=2H-0:H7-G8-G10 route=4H-0:H7-H9",
		{expect: "earnings(company('AB'))": 60 + 40 + 40},
		_operate, _to_routes, "AB run_routes route=4H-0:H7-H9",
		{expect: "earnings(company('AB'))": 40 + 40},
	]
	"CH-21 the token adds nothing when no train runs": script: [
		_train["2H"], _foothills, _summit, "AB run_routes",
		{expect: {step: "trains", "company('AB').cash": 1880, "company('AB').price": 90}},
	]
}

// Cross-country bonuses

// A line from Luzern to each off-board, and what an express earns on it in phases 4, 5 and 6.
_lines: {
	C4: {tiles: ["G6 8/5", "F7 8/2", "E6 4/5", "D5 9/5"], legs: "H7-G6-F7-E6,E6-D5-C4", pays: [40, 50, 60]}
	D3: {tiles: ["G6 9/5", "F5 4/5", "E4 621/5"], legs: "H7-G6-F5,F5-E4,E4-D3", pays: [70, 80, 90]}
	E2: {tiles: ["G6 9/5", "F5 4/5", "E4 202/3"], legs: "H7-G6-F5,F5-E4,E4-E2", pays: [70, 80, 90]}
	H1: {tiles: ["H3 4/0"], legs: "H7-H5,H5-H3,H3-H1", pays: [80, 90, 110]}
	I2: {tiles: ["H3 58/4"], legs: "H7-H5,H5-H3,H3-I2", pays: [80, 90, 110]}
	H15: {tiles: ["G8 8/4", "G10 9/3", "G12 9/3", "G14 8/3"], legs: "H7-G8-G10-G12-G14-H15", pays: [30, 50, 60]}
	I16: {tiles: ["H9 4/0", "I12 8/0", "I14 57/3"], legs: "H7-H9,H9-H11-I12-I14,I14-I16", pays: [50, 70, 80]}
	L5: {tiles: ["I8 8/2", "J7 4/1", "K6 9/1"], legs: "H7-I8-J7,J7-K6-L5", pays: [30, 40, 50]}
	L7: {tiles: ["I8 8/2", "J7 4/1", "K6 8/5"], legs: "H7-I8-J7,J7-K6-L7", pays: [30, 40, 50]}
	A14: {tiles: ["G6 8/5", "F7 9/4", "E8 621/4", "D9 4/4", "C10 621/4", "B11 9/4"], legs: "H7-G6-F7-E8,E8-D9,D9-C10,C10-B11-A12,A12-A14", pays: [130, 140, 150]}
	B7: {tiles: ["G6 8/5", "F7 8/2", "E6 4/5", "D5 8/5", "C6 4/4"], legs: "H7-G6-F7-E6,E6-D5-C6,C6-B7", pays: [40, 50, 60]}
}

_crossings: [
	{item: "CH-22", bonus: [0, 50, 60], ends: [["C4", "H15"], ["D3", "I16"], ["E2", "H15"], ["H1", "I16"], ["I2", "H15"]]},
	{item: "CH-23", bonus: [0, 60, 80], ends: [["L5", "A14"], ["L7", "B7"]]},
	{item: "CH-22 and CH-23", bonus: [0, 0, 0], ends: [["H1", "L5"], ["B7", "H15"]]},
]

for c in _crossings for ends in c.ends {
	let one = _lines[ends[0]]
	let other = _lines[ends[1]]
	let legs = "\(strings.Join([for leg in list.Reverse(strings.Split(one.legs, ",")) {strings.Join(list.Reverse(strings.Split(leg, "-")), "-")}], ",")),\(other.legs)"
	scenarios: "\(c.item) the bonus from \(ends[0]) to \(ends[1]) is \(c.bonus[1]), then \(c.bonus[2])": script: [
		{tiles: list.Concat([["H7 X9/0"], one.tiles, other.tiles])}, _start.AB.H7,
		{arrange: [{give: {what: "train_type('6E').copies[0]", to: "company('AB')"}}]},
		for i, phase in ["4", "5", "6"] {[
			_phase[phase], _operate, _to_routes, "AB run_routes route=6E-0:\(legs)",
			{expect: revenue: one.pays[i] + 40 + other.pays[i] + c.bonus[i]},
		]},
	]
}

// Trains

// For each card, the price of each side, its tile colour, and how many trains are sold before it.
// `wounded` and `rusted` count the sales from its own first to the one that has that effect.
_cards: {
	"CH-24": {id: "2H", sides: {"2H": 100}, count: 4, color: "yellow", after: 0, wounded: 7, rusted: 12}
	"CH-25": {id: "4H", sides: {"4H": 200, "2M": 100}, count: 3, color: "green", after: 4, wounded: 8, rusted: 9}
	"CH-26": {id: "6H", sides: {"6H": 300, "3M": 200}, count: 3, color: "green", after: 7, wounded: 6, rusted: 8}
	"CH-27": {id: "5E", sides: {"5E": 500, "4M": 400}, count: 2, color: "brown", after: 10}
	"CH-28": {id: "6E", sides: {"6E": 700, "5M": 600}, count: -1, color: "gray", after: 12}
	"CH-29": {id: "5D", sides: {"5D": 1100}, count: -1, color: "gray", after: 13}
}

for item, card in _cards for side, price in card.sides {
	let buy = "AB buy_train train=\(card.id)-0 variant=\(side) price=\(price)"
	let state = "company('AB').trains.map(t, t.type.obsolete ? 'wounded' : 'sound')"
	scenarios: "\(item) the \(side) costs \(price), and ages as printed": script: [
		_start.AB.H7, _operate, _to_trains,
		if card.after > 0 {[_sell[card.after-1], {refuse: buy, by: "buy_bank_train"}, _sell[1]]},
		buy,
		{expect: {
			"company('AB').cash":             2000 - price
			"company('AB').trains[0].side":   side
			"train_type('\(card.id)').count": card.count
			"phase.colors.last()":            card.color
			"train_type('\(side)').gauge": [if side =~ "M" {"narrow"}, "broad"][0]
		}},
		if card.wounded == _|_ {[_sell[19], {expect: (state): ["sound"]}]},
		if card.wounded != _|_ {[
			_sell[card.wounded-1], {expect: (state): ["sound"]},
			_sell[1], {expect: (state): ["wounded"]},
			_sell[card.rusted-card.wounded-1], {expect: (state): ["wounded"]},
			_sell[1], {expect: (state): []},
		]},
	]
}

// The longest route that each of these may run, and one that crosses one more edge.
for item, t in {
	"CH-24": {id: "2H", most: "H3-H5,H5-H7", over: "H1-H3,H3-H5,H5-H7"}
	"CH-25": {id: "4H", most: "H1-H3,H3-H5,H5-H7,H7-H9", over: "H5-H7,H7-H9,H9-H11-I12-I14"}
	"CH-26": {id: "6H", most: "H3-H5,H5-H7,H7-H9,H9-H11-I12-I14", over: "H1-H3,H3-H5,H5-H7,H7-H9,H9-H11-I12-I14"}
} {
	scenarios: "\(item) the \(t.id) counts hex edges": script: [
		{tiles: list.Concat([["H7 57/0"], _lines.H1.tiles, _lines.I16.tiles])}, _train[t.id], _start.AB.H7, _operate, _to_routes,
		{refuse: "AB run_routes route=\(t.id)-0:\(t.over)"}, "AB run_routes route=\(t.id)-0:\(t.most)",
	]
}

scenarios: "CH-25 to CH-29 the other trains count cities": script: [
	{expect: {for side, n in {"2M": 2, "3M": 3, "4M": 4, "5M": 5, "5E": 5, "6E": 6, "5D": 5} {"train_type('\(side)').cities": n}}},
]

scenarios: "CH-29 a 5D is a grey train": script: [
	_train["4H"], _start.AB.H7, _operate, _to_trains, _sell[12],
	{expect: "company('AB').trains": ["4H-0"]},
	"AB buy_train train=5D-0 price=1100",
	{expect: {"company('AB').trains": ["5D-0"], "train_type('6H').obsolete": true}},
]

// Tiles

// Each tile is laid from a phase, over the tiles `on`.
_city_tiles: [
	{item: "CH-30", tile: "X21", hex: "H5", phase: 3, on: [], rotation: 0, exits: [0, 1, 2, 3], revenue: 50, slots: 2},
	{item: "CH-30", tile: "X22", hex: "H5", phase: 3, on: [], rotation: 0, exits: [0, 2, 3, 4], revenue: 50, slots: 2},
	{item: "CH-30", tile: "X23", hex: "H5", phase: 3, on: [], rotation: 0, exits: [0, 2, 3, 5], revenue: 50, slots: 2},
	{item: "CH-31", tile: "X25", hex: "A12", phase: 5, on: [], rotation: 0, exits: [0, 3, 4], revenue: 50, slots: 2},
	{item: "CH-32", tile: "X24", hex: "H5", phase: 5, on: ["H5 X22/0"], rotation: 3, exits: [0, 1, 2, 3, 4], revenue: 70, slots: 3},
	{item: "CH-33", tile: "X26", hex: "H5", phase: 6, on: ["H5 X22/0", "H5 X24/3"], rotation: 0, exits: [0, 1, 2, 3, 4, 5], revenue: 90, slots: 3},
	{item: "CH-34", tile: "X27", hex: "E8", phase: 6, on: ["E8 X11/0"], rotation: 0, exits: [0, 1, 2, 3, 4, 5], revenue: 60, slots: 3},
]

for t in _city_tiles {
	let lay = "AB lay_tile hex=\(t.hex) tile=\(t.tile)-0 rotation=\(t.rotation)"
	scenarios: "\(t.item) \(t.hex) takes \(t.tile) from phase \(t.phase)": script: [
		{tiles: t.on}, _start.AB[t.hex], _phase["\(t.phase-1)"], _operate,
		{refuse: lay, by: "tile_color"}, _phase["\(t.phase)"], lay,
		{expect: {
			"hex('\(t.hex)').exits": t.exits
			"hex('\(t.hex)').cities.map(c, [c.revenue, c.slots])": [[t.revenue, t.slots]]
			"tile('\(t.tile)').count": 1
		}},
	]
}

scenarios: {
	"CH-35 a mountain railway is green in the supply, but laid like a yellow tile": script: [
		_foothills,
		{refuse: "AB lay_tile hex=G10 tile=80-0 rotation=2", by: "color_order"},
		{expect: {"tile('X28').color": "green", "hex('G10').next_color": "yellow"}},
		_climb,
	]
	"CH-36 tile 72 is unlimited, and there is one each of 544, 545 and 546": script: [
		{expect: "[tile('72'), tile('544'), tile('545'), tile('546')].map(t, t.count)": [-1, 1, 1, 1]},
	]
	"CH-37 no brown tile has a town, or plain dual track": script: [{expect: {
		"tiles.filter(t, t.color == 'brown' && t.town_count > 0)": []
		"tiles.filter(t, t.color == 'brown' && t.city_count == 0 && 'dual' in t.gauges)": []
	}}]
	"CH-38 there is no grey plain track": script: [{expect: "tiles.filter(t, t.color == 'gray' && t.city_count == 0)": []}]
}

// Where 18xx.games differs

for tile, figures in {X28: {stop: 20, cost: 60}, X29: {stop: 30, cost: 90}, X30: {stop: 40, cost: 120}} {
	scenarios: "D1 the one \(tile) costs \(figures.cost), and its stop and bonus are \(figures.stop)": script: [
		_train["2H"], _foothills, "AB lay_tile hex=G10 tile=\(tile)-0 rotation=3",
		{expect: {"company('AB').cash": 2000 - figures.cost, "tile('\(tile)').count": 1}},
		_to_routes, "AB run_routes route=2H-0:H7-G8-G10",
		{expect: revenue: 30 + 2*figures.stop},
	]
}

scenarios: {
	"D2 a mountain railway may go on the hex of an absorbed private": script: [
		_foothills, {refuse: "AB lay_tile hex=I10 tile=X28-0 rotation=2"}, _give.FOB.AB, "AB lay_tile hex=I10 tile=X28-0 rotation=2",
	]
	"D3 there are ten 6E and five 5D": script: [{expect: "[train_type('6E').count, train_type('5D').count]": [10, 5]}]
}

// Rules of the 1858 system that whole games seldom reach

scenarios: {
	"a player over the certificate limit sells before converting or exchanging": {
		players: 4
		script: [
			_start.AB.H7,
			{arrange: [{give: {what: "privates.take(10)", to: "A"}}, {give: {what: "certificate('AB_1')", to: "A"}}, {set: "company('AB').operated": true}]},
			{refuse: "AB convert", by: "forced_sale"},
			{refuse: "minor:BLB buy_shares shares=AB_2", by: "forced_sale"},
			"A sell_shares shares=AB_1", "AB convert",
		]
	}
	"an upgrade that adds no track is not metre-only": script: [
		{tiles: ["E8 X12/0"]}, _start.AB.E8, _phase["6"], _operate,
		"AB lay_tile hex=E8 tile=X27-0 rotation=0", "AB lay_tile hex=F7 tile=9-0 rotation=1",
		{expect: "company('AB').cash": 2000 - 40 - 20},
	]
	"a company may pass when its emergency issues leave it no train to buy": script: [
		_start.AB.H7, _sell[13], _operate, _to_trains,
		{arrange: [{pay: {from: "company('AB')", to: "bank", amount: 2000 - 610}}, {pay: {from: "A", to: "bank", amount: 500}}]},
		"AB sell_shares shares=AB_1",
		{refuse: "AB pass", by: "needs_train"},
		"AB sell_shares shares=AB_2,AB_3,AB_4,AB_5",
		{refuse: "AB buy_train train=6E-1 price=700", by: "issue_was_needed"},
		"AB pass",
	]
	"a company that closes loses its token and its bonus, and can be started again": script: [
		_foothills, _start.STB.E8, _climb,
		{arrange: [{set_price: {company: "company('AB')", cell: "cell('50,0,1')"}}], until: "current == company('STB')"},
		{expect: {"hex('H7').tokens": [], "A.percent(company('AB'))": 0, "company('AB').mountain_token": 0, "startable(company('AB'))": true}},
		{expect: {"company('AB').cash": 0, "size(company('AB').tokens)": 3, "company('AB').shares": 5}},
	]
	"the Gotthard's broad track is the GB's alone": script: [
		{tiles: ["H7 57/0", "H9 4/0"]}, _start.AB.H7,
		{expect: "[private('GB'), private('FOB')].map(p, [connected(company('AB'), p), reach(p).reaches(hex('I12'))])": [[true, true], [false, false]]},
	]
	"a 5D doubles a cross-country bonus, and a wounded train earns it in full": script: [
		{tiles: list.Concat([["H7 X9/0"], _lines.H1.tiles, _lines.H15.tiles])}, _train["5D"], _start.AB.H7, _phase["6"], _operate, _to_routes,
		_across, {expect: revenue: 2 * (210 + 60)},
		{arrange: [{call: "make_obsolete(train_type('5D'))"}], round: "operating"}, _to_routes,
		_across, {expect: revenue: 210 + 2*60},
	]
}

_across: "AB run_routes route=5D-0:H1-H3,H3-H5,H5-H7,\(_lines.H15.legs)"
