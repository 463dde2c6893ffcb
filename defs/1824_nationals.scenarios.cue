// Scenarios of 1824's nationals: unsold pre-staatsbahns, formation, receivership and KK in Vienna.

_game: {title: "1824", players: 3}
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

// A first stock round in which these pre-staatsbahns are sold to these players, and nothing else.
_sold: {
	#to: [string]: string
	arrange: [for id, player in #to {call: "buy_private(private('\(id)'), \(player), private('\(id)').value)"}]
	until: "round != 'first_stock'"
}

// Play goes on until a national has formed.
_formed: {for id in ["SD", "UG", "KK"] {(id): until: "company('\(id)').floated"}}

// Play goes on until a company's next turn.
_turn_of: {for id in ["SD", "KK", "KK2"] {(id): until: "current == company('\(id)')"}}

// The prices of a national's unplaced tokens, in order of use.
_charter: {for id in ["SD", "UG", "KK"] {(id): "company('\(id)').tokens.filter(t, !some(t.city)).map(t, t.price)"}}

// KK in Vienna

_both_kks: [_sold & {#to: {KK1: "A", KK2: "B"}}, _position & {#phase: "6", #trains: {KK1: ["5"], KK2: ["5"]}}]
_brown_vienna: tiles: ["E12 499/0", "E12 491/0", "E12 493/0"]

scenarios: {
	for choice, kept in {"Return one token": "E12-4", "Return the other token": "E12-2"} {
		"1824-9, 1824-10 and 1824-11 KK's president chooses to keep \(kept), and has four tokens left": _game & {script: [
			_both_kks, {arrange: [{set: priority: "C"}]}, _formed.KK,
			{refuse: "B choose choice='\(choice)'", expect: {acting: "A", step: "vienna_token"}},
			{refuse: "A pass"},
			"A choose choice='\(choice)'",
			{expect: {"company('KK').stations": [kept], (_charter.KK): [40, 100, 100, 100], acting: "C"}},
		]}
	}

	"1824-10 nobody is asked when KK1 and KK2 share a city": _game & {script: [
		_both_kks, _turn_of.KK2, _brown_vienna, _formed.KK,
		{expect: {step: "trading", "size(company('KK').stations)": 1, "company('KK').stations[0].vacant": 2, (_charter.KK): [40, 100, 100, 100]}},
	]}

	"1824-9 and 1824-12 the returned token costs 40 and the next 100, but not in Vienna": _game & {script: [
		_both_kks, _formed.KK, "A choose choice='Return one token'",
		{tiles: ["E12 499/0", "E12 491/0", "E12 493/0", "E14 57/1", "E10 9/1", "E8 57/1"]}, _turn_of.KK, _position & {#cash: KK: 200}, "KK pass",
		{refuse: "KK place_token city=493-0-1", by: "one_token_a_hex"},
		"KK place_token city=57-0-0", {expect: "company('KK').cash": 160},
		{until: "current == company('KK') && step == 'token'"}, _position & {#cash: KK: 200},
		"KK place_token city=57-1-0", {expect: "company('KK').cash": 100},
	]}

	"D2 on the site, taking back KK1's token makes the last one free": _site & {script: [
		_both_kks, _formed.KK, "A choose choice='Return one token'", {expect: (_charter.KK): [40, 100, 100, 0]},
	]}

	"D2 on the site, taking back KK2's token does not": _site & {script: [
		_both_kks, _formed.KK, "A choose choice='Return the other token'", {expect: (_charter.KK): [40, 100, 100, 100]},
	]}
}

// Unsold pre-staatsbahns

_on_sale: "ipo.holding(company('SD')).count(c, !c.reserved && c.percent == 10)"

// KK2 has a token to spare and a station in Szegedin, which is joined to UG1's city in Budapest. It has laid no track.
_next_to_budapest: [
	_sold & {#to: KK2: "A"}, {tiles: ["F17 498/0", "E18 7/5", "F19 58/0", "G18 5/2"]},
	{arrange: [{add_token: to: "company('KK2')"}, {place_token: {token: "company('KK2').tokens[0]", city: "hex('G18').cities[0]"}}]},
	"KK2 pass",
]

scenarios: {
	"1824-13 six shares of SD are on sale when all its minors are sold": _game & {script: [
		_sold & {#to: {SD1: "A", SD2: "B", SD3: "C"}}, _to_stock, {refuse: "A buy_shares shares=SD_1", by: "on_sale", expect: (_on_sale): 6},
	]}

	"1824-13 an unsold SD2 makes it seven": _game & {script: [
		_sold & {#to: {SD1: "A", SD3: "C"}}, _to_stock, {expect: (_on_sale): 7}, "A buy_shares shares=SD_1",
	]}

	"1824-14 a released 20% cannot be bought, before formation or after": _game & {script: [
		_sold, {refuse: "A buy_shares shares=SD_0", by: "on_sale", expect: "certificate('SD_0').reserved": false},
		{refuse: "A par corporation=SD share_price=100,2,2", by: "par"},
		_position & {#phase: "4"}, _formed.SD, _to_stock,
		{refuse: "A buy_shares shares=SD_0", by: "on_sale"},
	]}

	"1824-19 SD's returned tokens cost 100, 40 and 0, and the others' 40 and 0": _game & {script: [
		_sold, {expect: {(_charter.SD): [0, 40, 100, 100, 100], (_charter.UG): [0, 40, 100, 100, 100], (_charter.KK): [0, 40, 100, 100, 100]}},
	]}

	"1824-19 only an unsold pre-staatsbahn returns a token": _game & {script: [
		_sold & {#to: {SD1: "A", SD2: "B", UG2: "C", KK1: "C", KK2: "B"}},
		{expect: {(_charter.SD): [100, 100, 100], (_charter.UG): [40, 100, 100, 100], (_charter.KK): [100, 100, 100]}},
	]}

	"1824-20 with SD2 unsold, another company may token Graz": _game & {script: [
		_sold & {#to: SD1: "A"}, {tiles: ["F11 55/0", "G10 57/0"], arrange: [{add_token: to: "company('SD1')"}]}, "SD1 pass",
		"SD1 place_token city=57-0-0", {expect: "company('SD1').stations": ["E12-0", "G10-0"]},
	]}

	"1824-21 a national with no minor keeps its number 1's city": _game & {script: [
		_sold, {expect: "nationals().flat_map(n, n.reservations)": ["E12-0", "F17-2", "E12-2"], expect: "hex('E12').cities[2].reserved_for": []},
	]}

	"1824-21 a national with a minor keeps none": _game & {script: [
		_sold & {#to: {SD3: "A", UG2: "B", KK2: "C"}}, {expect: "nationals().flat_map(n, n.reservations)": []},
	]}

	"1824-21 nobody else may take the kept slot, and the national uses it (D3)": _game & {script: [
		_next_to_budapest, {refuse: "KK2 place_token city=498-0-1", by: "free_slot"},
		_position & {#phase: "5"}, {until: "company('UG').operated", expect: "company('UG').stations.map(c, c.vacant)": [0]},
	]}

	"D3 on the site others may take the kept slot, and the national gets an extra one": _site & {script: [
		_next_to_budapest, "KK2 place_token city=498-0-1",
		_position & {#phase: "5"}, {until: "company('UG').operated"},
		{expect: "company('UG').stations[0].tokens.map(t, t.company)": ["UG", "KK2"]},
		{tiles: ["F17 490/2"], expect: {"size(hex('F17').tokens)": 2, "hex('F17').cities[0].vacant": 0}},
	]}

	"D3 on the site the national leaves the printed slot open": _site & {script: [
		_sold, _position & {#phase: "6"}, {until: "company('KK').operated"},
		{expect: "nationals().flat_map(n, n.stations).map(c, c.vacant)": [0, 1, 1]},
	]}

	"1824-22 a national places its home token in its first turn, in receivership too": _game & {script: [
		_sold & {#to: UG2: "A"}, _position & {#phase: "4", #trains: UG2: ["3"]}, _formed.SD, _to_operating,
		{expect: "company('SD').stations": []},
		{until: "company('SD').operated", expect: {"company('SD').stations": ["E12-0"], "company('SD').president": "nobody", "company('SD').cash": 1200}},
	]}
}

// Formation

// SD forms with none of its minors but these, and with these holdings.
_forming: {
	#owners: [string]: string
	#holdings: [string]: [...string]
	#priority: *"A" | string
	script: [
		_sold & {#to: #owners & {UG2: "A"}},
		_position & {#phase: "4", #shares: #holdings, #then: [{set: priority: #priority}], #trains: {for id, _ in #owners {(id): ["3"]}}},
		{expect: "company('SD').president": "nobody"}, _formed.SD,
	]
}

scenarios: {
	"1824-15 the largest holder swaps for the released 20%": _game & {script: [
		(_forming & {#holdings: {A: ["SD_3", "SD_4"], B: ["SD_5", "SD_6", "SD_7"]}}).script,
		{expect: {"company('SD').president": "B", "B.holding(company('SD'))": ["SD_7", "SD_0"], "A.percent(company('SD'))": 20}},
	]}

	"1824-16 SD1's owner wins a tie with SD2's": _game & {script: [
		(_forming & {#owners: {SD1: "C", SD2: "A"}, #holdings: A: ["SD_3"]}).script, {expect: "company('SD').president": "C"},
	]}

	"1824-16 SD2's owner wins a tie with SD3's": _game & {script: [
		(_forming & {#owners: {SD2: "C", SD3: "B"}, #holdings: {A: ["SD_3", "SD_4"], B: ["SD_5"], C: ["SD_6"]}}).script,
		{expect: "certificate('SD_0').holder": "C"},
	]}

	"1824-16 SD3's owner wins a tie with anyone else": _game & {script: [
		(_forming & {#owners: {SD2: "C", SD3: "B"}, #holdings: {A: ["SD_3", "SD_4"], B: ["SD_5"]}}).script,
		{expect: "certificate('SD_0').holder": "B"},
	]}

	for holder, winner in {A: "A", B: "C", C: "C"} {
		"1824-16 other ties go clockwise from the priority holder, \(holder)": _game & {script: [
			(_forming & {#priority: holder, #holdings: {A: ["SD_3", "SD_4"], C: ["SD_5", "SD_6"]}}).script,
			{expect: "certificate('SD_0').holder": winner},
		]}
	}

	for capital, owners in {"720": {SD1: "A", SD2: "B", SD3: "C"}, "840": {SD1: "A", SD3: "C"}, "960": {SD2: "B", SD3: "C"}, "1200": {}} {
		"1824-23 SD receives \(capital), besides its minors' cash and trains": _game & {script: [
			(_forming & {#owners: owners}).script,
			{expect: {"company('SD').cash - ['SD1', 'SD2', 'SD3'].sum(m, company(m).charter_price)": capital, "size(company('SD').trains)": len(owners), "size(company('SD').stations)": len(owners)}},
		]}
	}

	"1824-1 SD, UG and KK fall due in phases 4, 5 and 6, and form when the round ends": _game & {script: [
		_sold & {#to: {UG1: "A", UG2: "B", KK1: "C"}}, _position & {#trains: {UG1: ["5"], UG2: ["5"], KK1: ["5"]}},
		for i, p in ["4", "5", "6"] {[
			_to_operating, _position & {#phase: p}, {expect: "nationals().count(n, n.floated)": i},
			_formed[["SD", "UG", "KK"][i]], {expect: {"nationals().count(n, n.floated)": i + 1, "phase.name": p}},
		]},
	]}

	"1824-1 a national that forms over its limit discards before the next round": _game & {script: [
		_sold & {#to: {UG1: "A", UG2: "B"}}, _position & {#phase: "6", #trains: {UG1: ["4", "4"], UG2: ["5", "5"]}}, _formed.UG,
		{expect: {round: "interlude", "company('UG').cash": 1200}}, "UG discard_train train=4-0", {expect: {round: "stock", "pool.trains": []}},
	]}
}

// Receivership

// SD has no president, but has two trains and a route from Graz. KK2 operates before it.
_receivership: [
	_sold & {#to: {SD2: "B", SD3: "C", KK2: "A"}}, _position & {#phase: "4", #trains: {SD2: ["3"], SD3: ["3"], KK2: ["5"]}}, _formed.SD,
	{tiles: ["F11 55/0", "G10 57/0"]},
]

scenarios: {
	"1824-17 a national in receivership only moves left, and then down (D1)": _game & {script: [
		_receivership, _turn_of.KK2, {expect: {"company('SD').president": "nobody", "company('SD').price": 120}},
		for cell in ["110,0,1", "100,0,0", "90,1,0"] {[
			_turn_of.KK2, "KK2 pass", "KK2 pass",
			{expect: {"company('SD').cell": cell, "company('SD').cash": 1200, "company('SD').trains": ["3-0", "3-1"]}},
		]},
	]}

	"D1 on the site it may token, runs and chooses its dividend": _site & {script: [
		_receivership, _turn_of.SD, {expect: step: "token"},
		"SD pass", "SD run_routes route=3-0:G10-F11,F11-E12", "SD dividend kind=payout",
		{expect: {"company('SD').price": 130, current: "KK2"}},
	]}

	"1824-18 the first player to reach 20% becomes president at once": _game & {script: [
		_receivership, "A buy_shares shares=SD_3", {expect: "company('SD').president": "nobody"},
		"B buy_shares shares=SD_4", {expect: {"company('SD').president": "B", "B.holding(company('SD'))": ["SD_0"]}},
	]}
}
