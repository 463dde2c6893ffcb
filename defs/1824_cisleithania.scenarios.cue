// Scenarios of 1824 Cisleithania.

_three: {title: "1824 Cisleithania", players: 3}

// This seed draws EPP and SD2 as the construction railways, so BK is the bond railway.
_two: {title: "1824 Cisleithania", players: 2, seed: *77 | int}
_site: _two & {options: ["site_rules"]}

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

// Three players

scenarios: {
	"1824-3 three players have a smaller map, fewer companies and fewer trains": _three & {script: [{expect: {
		"[A.cash, certificate_limit(A), bank.cash + 3 * A.cash]": [700, 16, 9000]
		"privates.filter(p, p.kind == 'mountain')": ["B1", "B2", "B3"]
		companies: ["EPP", "EOD", "MLB", "SD1", "SD2", "SD3", "UG1", "KK1", "KK2", "BK", "CL", "MS", "SD", "KK", "UG"]
		"hexes.filter(h, h.mine).map(h, h.id)": ["A12", "A22", "C6"]
		"tiles.exists(t, t.label == 'Bu')": false
		"train_types.map(t, t.count)": [8, 6, 4, 3, 3, 2, 20, 5, 4, 3, 2, 2]
	}}]}

	"1824-3 three players play until the bank breaks": _three & {script: [
		"C buy_company company=SD2 price=120", "B buy_company company=B1 price=120", _last_round,
	]}

	"1824-3 UG forms with 960 and keeps three tokens at 100": _three & {script: [
		"C buy_company company=UG1 price=240", _to_operating, _position & {#phase: "5", #trains: UG1: ["4"], #cash: UG1: 0}, _to_stock,
		{expect: {"company('UG').cash": 960, "company('UG').tokens.filter(t, !some(t.city)).map(t, t.price)": [100, 100, 100], "ipo.holding(company('UG')).count(c, c.reserved)": 0}},
	]}

	"1824-3 a route from Prague to the Bukowina earns 50 more": _three & {script: [
		"C buy_company company=SD2 price=120", _to_operating, _position & {#trains: SD2: ["4"], #then: [{place_token: {token: "company('SD2').tokens[0]", city: "hex('B9').cities[0]"}}]},
		{tiles: ["B9 57/1", "B11 8/5", "C12 6/2", "C14 9/1", "C16 58/1", "B19 8/5", "C20 8/2", "C22 9/1", "C24 8/5", "D25 4/2"]},
		"SD2 pass",
		"SD2 run_routes route=4-0:B9-B11-C12,C12-C14-C16,C16-B17-B19-C20-C22-C24-D25", {expect: revenue: 110},
	]}

	"1824-30 UG1 runs from Budapest": _three & {script: [
		"C buy_company company=UG1 price=240", _to_operating, _position & {#trains: UG1: ["2"]},
		"UG1 lay_tile hex=G10 tile=57-0 rotation=1", "UG1 run_routes route=2-0:G12-G10", {expect: revenue: 40},
	]}

	"D1 on the site a national in receivership is asked to lay track": _three & {options: ["site_rules"], script: [
		"C pass", "B pass", "A pass", _position & {#phase: "4"}, {until: "current == company('SD')", expect: step: "track"},
	]}

	"D3 on the site this map protects the nationals' homes": _three & {options: ["site_rules"], script: [
		"C pass", "B pass", "A pass", {expect: "has_room(hex('G12').cities[0], company('BK'))": false},
		_position & {#phase: "5"}, {until: "company('UG').operated", expect: "hex('G12').cities[0].vacant": 0},
	]}

	"D11 nobody goes bankrupt": _three & {options: ["site_rules"], script: [
		"C buy_company company=SD2 price=120", _to_operating, _position & {#cash: {SD2: 0, C: 0}}, _to_trains, {refuse: "SD2 bankrupt", by: "trains"},
	]}
}

// The bank is left with too little for a mountain railway's income, and the game is played out.
_last_round: [
	{arrange: [{pay: {from: "bank", to: "company('CL')", amount: "bank.cash - 24"}}], until: "some(ending)"},
	{expect: {ending: "bank", current: "nobody", set_number: 1}},
]

// The two-player draft

_draft: [
	"B buy_company company=EPP price=120", "A buy_company company=SD2 price=120",
	"A buy_company company=SD1 price=240", "B buy_company company=KK1 price=240",
	"A buy_company company=SD3 price=120", "B buy_company company=KK2 price=120",
	"B buy_company company=EOD price=120", "A buy_company company=MLB price=140",
]

// EPP is about to lay track in the first operating round.
_opening: [_draft, "A pass", "B pass"]

scenarios: {
	"1824-3 two players have no UG, and no token goes in Budapest": _two & {script: [{expect: {
		"[A.cash, certificate_limit(A), bank.cash + 2 * A.cash]": [830, 14, 4000]
		"privates.filter(p, p.kind == 'mountain')": ["B1", "B2"]
		"companies.exists(c, c.id.startsWith('UG'))": false
		"hex('G12').cities": []
		"train_types.map(t, t.count)": [6, 5, 4, 2, 2, 1, 20, 3, 2, 2, 1, 2]
	}}]}

	"1824-3 two players play until the bank breaks": _two & {script: [_draft, "A buy_company company=B1 price=120", _last_round]}

	for draw in [{n: 1, is: ["EOD", "SD3"]}, {n: 77, is: ["EPP", "SD2"]}, {n: 1767370988, is: ["EOD", "KK2"]}] {
		"seed \(draw.n) draws the construction railways": _two & {seed: draw.n, script: [{expect: construction: draw.is}]}
	}

	"the draft allows only a railway from a stack, and then its partner": _two & {script: [
		{refuse: "B pass", by: "draft_only"},
		{refuse: "B buy_shares shares=SD_3", by: "draft_only"},
		{refuse: "B buy_company company=B1 price=120", by: "from_the_stack"},
		{refuse: "B buy_company company=EPP price=140", by: "buy_railway"},
		"B buy_company company=EOD price=200",
		for other in ["EPP price=120", "SD1 price=240", "SD3 price=120"] {refuse: "A buy_company company=\(other)", by: "from_the_stack"},
		"A buy_company company=MLB price=120",
	]}

	"declining a mountain railway removes the last, and ordinary turns follow": _two & {script: [
		_draft, {refuse: "A buy_shares shares=SD_3", by: "mountain_turn"},
		"A pass", {expect: privates: ["B1"]}, "B buy_company company=B1 price=120", "A buy_shares shares=SD_3",
	]}

	"the round is over if both decline": _two & {script: [_opening, {expect: {round: "operating", privates: [], priority: "A"}}]}
}

// Construction railways

scenarios: {
	"a construction railway has no money or train, and only lays track, free": _two & {script: [
		_opening, {expect: {"construction.map(c, c.cash)": [0, 0], "company('EPP').trains": [], "certificate('SD_1').reserved": false}},
		"EPP pass", {expect: current: "EOD"},
		{until: "current == company('SD2')"}, "SD2 lay_tile hex=G10 tile=57-0 rotation=0", {expect: current: "SD3"},
		_to_stock, _to_operating, {until: "current == company('SD2')"}, "SD2 lay_tile hex=F11 tile=55-0 rotation=0",
	]}

	"a construction railway is never exchanged, and closes in phase 4": _two & {script: [
		_opening, _to_stock, _position & {#phase: "3"}, "A pass",
		{refuse: "B special_buy description=EPP cost=0", by: "exchange_coal_railway"},
		_position & {#phase: "4"},
		{expect: {"construction.exists(c, c.open)": false, "hex('C6').cities[0].vacant": 0, "hex('G10').cities[0].vacant": 1, "B.percent(company('BK'))": 0}},
		{until: "company('SD').floated", expect: {"company('SD').from_minors": 3, "size(company('SD').tokens)": 4}},
	]}

	"with KK2 drawn they close in phase 5, when KK falls due": _two & {seed: 1767370988, script: [
		"B buy_company company=EOD price=120", "A buy_company company=KK2 price=120", _to_operating,
		_position & {#phase: "4", #trains: {SD1: ["4"], SD2: ["4"], SD3: ["4"], KK1: ["4"]}}, {expect: "construction.all(c, c.open)": true},
		_position & {#phase: "5"}, {expect: {"construction.exists(c, c.open)": false, "company('MS').president": "nobody"}},
		{until: "company('KK').floated", expect: "phase.name": "5"},
	]}
}

// The bond railway

// It is A's stock turn. A holds these certificates of BK, which has operated once.
_holding: {
	#bonds: [...string]
	script: [_opening, _to_stock, _position & {#shares: A: #bonds, #cash: {A: 500, B: 500}}]
}

// SD1 is at its train step with money, and the depot has one train of this type left.
_last: {for name in ["4", "5"] {
	(name): [
		_opening, {until: "current == company('SD1')"},
		_position & {#phase: name, #cash: SD1: 2000, #then: [{give: {what: "train_type('\(name)').copies.filter(t, t != depot.trains[0])", to: "nobody"}}]},
		_to_trains,
	]
}}

_most_bonds: ["BK_1", "BK_2", "BK_3", "BK_4", "BK_5", "BK_6"]

scenarios: {
	"the bond railway floats at 50, with no money and every certificate in the pool": _two & {script: [
		_opening, {expect: {"company('BK').cell": "50,6,1", "company('BK').cash": 0, "pool.percent(company('BK'))": 100}},
		_to_stock, {expect: {"company('BK').price": 60, "company('BK').stations": ["B9-0"]}},
	]}

	"its 20% is a double share, and makes nobody president": _two & {script: [
		(_holding & {#bonds: ["BK_1"]}).script, "A buy_shares shares=BK_0", {expect: {"A.cash": 380, "company('BK').president": "nobody"}},
	]}

	"it pays its price by percentage, rounded down, and moves right": _two & {script: [
		_opening, {until: "current == company('KK2') && step == 'trains'"},
		_position & {#shares: A: ["BK_0", "BK_1"], #cash: A: 0, #then: [{set_price: {company: "company('BK')", cell: "cell('105,5,5')"}}]},
		_to_stock, {expect: {"A.cash": 31, "company('BK').price": 120, "company('BK').cash": 0}},
	]}

	"a purchase from the pool may exceed 60%": _two & {script: [(_holding & {#bonds: _most_bonds}).script, "A buy_shares shares=BK_7"]}

	"D9 bonds sell into a full pool, and the double share sells whole": _two & {script: [
		(_holding & {#bonds: ["BK_0", "BK_1"]}).script,
		"A sell_shares shares=BK_0", {expect: {"A.cash": 620, "pool.percent(company('BK'))": 90}},
	]}

	"D9 the double share sells with only some of the others": _two & {script: [
		(_holding & {#bonds: ["BK_0", "BK_1", "BK_2"]}).script,
		"A sell_shares shares=BK_0,BK_1", {expect: {"A.cash": 680, "A.holding(company('BK'))": ["BK_2"]}},
	]}

	"D9 the double share sells first in an emergency": _two & {script: [
		_opening, _to_stock, {until: "current == company('SD1')"},
		_position & {#shares: A: ["BK_0", "BK_1"], #cash: {A: 0, SD1: 0}, #then: [
			{give: {what: "company('SD1').trains", to: "nobody"}},
			{elect: {company: "company('SD1')", president: "A"}},
		]},
		_to_trains, "A sell_shares shares=BK_0", {expect: "A.holding(company('BK'))": ["BK_1"]},
	]}

	"D9 the double share is never split": _two & {script: [
		(_holding & {#bonds: ["BK_0"]}).script, {refuse: "A sell_shares shares=BK_0 percent=10"}, "A sell_shares shares=BK_0",
	]}

	"D9 on the site the usual limits hold": _site & {script: [
		(_holding & {#bonds: ["BK_0", "BK_1"]}).script, {refuse: "A sell_shares shares=BK_1", by: "pool_limit"},
		_position & {#shares: A: ["BK_2", "BK_3", "BK_4", "BK_5", "BK_6"]}, {refuse: "A sell_shares shares=BK_0", by: "dumping"},
	]}

	"the last 4 brings a bond token, which must go in a free, unreserved slot": _two & {script: [
		_last["4"], "SD1 buy_train train=4-0 price=280",
		{refuse: "SD1 pass"},
		{refuse: "SD1 place_token city=C12-3-0", by: "place_bond_token"},
		"SD1 place_token city=E8-4-0", {expect: {"company('BK').stations": ["E8-0"], "company('SD1').cash": 1720, step: "trains"}},
		{arrange: [{give: {what: "depot.trains[0]", to: "nobody"}}]}, "SD1 buy_train train=5-1 price=400", {expect: "step == 'bond_token'": false},
	]}

	"if no 4 did, the last 5 brings it": _two & {script: [_last["5"], "SD1 buy_train train=5-0 price=400", {expect: step: "bond_token"}]}

	"brown Vienna brings the other": _two & {script: [
		_opening, {until: "current == company('SD1')", tiles: ["E12 499/0", "E12 491/0"]}, _position & {#phase: "5"},
		"SD1 lay_tile hex=E12 tile=493-0 rotation=0",
		{refuse: "SD1 place_token city=E8-4-0", by: "place_bond_token"},
		"SD1 place_token city=493-0-1", {expect: "company('BK').stations.map(c, c.hex)": ["E12"]},
	]}
}
