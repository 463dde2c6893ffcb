// 1889: its privates, home tokens, emergencies and the beginner game.

scenarios: [string]: {title: "1889", players: *4 | int}

// `_owns.MF.B` gives a private to B.
_owns: {for id in ["TR", "MF", "ER", "SMR", "DR", "UTF"] for player in ["A", "B"] {(id): (player): arrange: [{call: "buy_private(private('\(id)'), \(player), 0)"}]}}

// `_floats.KO.A` floats the KO at ¥100, with A as its president and holder of 50%.
_floats: {
	for id in ["KO", "IR", "SR"] for player in ["A", "B"] {
		(id): (player): arrange: [
			{call: "start_company(company('\(id)'), cell('100,0,3'), \(player))"},
			{give: {what: "ipo.holding(company('\(id)')).take(3)", to: player}},
			{call: "settle(company('\(id)'))"},
		]
	}
}

_green: arrange: [{start_phase: "phase('3')"}]
_second_stock_round: {arrange: [{set: set_number: 2}], round: "stock"}
_operate: round: "operating"

// A's KO has a route, no train and no money, and nor has A. B's SR has a train.
_emergency: [
	_floats.KO.A, _floats.SR.B,
	{tiles: ["J5 58/4"], round: "operating", arrange: [
		{pay: {from: "company('KO')", to: "bank", amount: 1000}},
		{pay: {from: "A", to: "bank", amount: "A.cash"}},
		{give: {what: "depot.trains[0]", to: "company('SR')"}},
	]},
	{until: "step == 'trains'"},
]

scenarios: {
	for count, last in {"2": "DR", "3": "SIR", "4": "UTF"} {
		"with \(count) players the last private is \(last)": {players: {"2": 2, "3": 3, "4": 4}[count], script: [{expect: "privates.last()": last}]}
	}

	"a corporation floats at 50%": script: [
		{round: "stock"}, "A par corporation=KO share_price=100,0,3", "B buy_shares shares=KO_1", "C buy_shares shares=KO_2",
		{expect: "company('KO').floated": false},
		"D buy_shares shares=KO_3", {expect: "company('KO').cash": 1000},
	]

	"a turn sells before or after its purchase, and each corporation once": script: [
		_floats.KO.A, _floats.IR.A, _floats.SR.B, _second_stock_round,
		"A sell_shares shares=KO_1", {refuse: "A sell_shares shares=KO_2", by: "block_sale"},
		"A buy_shares shares=SR_4", {expect: acting: "B"},
		"B buy_shares shares=IR_4", "B sell_shares shares=SR_1",
	]

	"the port is laid on anyone's stock turn, once, and is not a turn": script: [
		_owns.MF.B, {round: "stock"}, "A pass", "B pass",
		{refuse: "MF lay_tile hex=J5 tile=437-0 rotation=0", by: "private_hex"},
		"MF lay_tile hex=G10 tile=437-0 rotation=0",
		{expect: {acting: "C", passes: 2, "private('MF').spent": true, "private('MF').open": true}},
	]

	"a rival lays the port only before a corporation's first action": script: [
		_owns.MF.B, _floats.KO.A, _operate, {expect: "can.private_lay(private('MF'))": true},
		"KO lay_tile hex=J3 tile=8-0 rotation=5", {refuse: "MF lay_tile hex=G10 tile=437-0 rotation=0"},
	]

	"the president's ferry holds the track step open": script: [
		_owns.MF.A, _floats.KO.A, _operate,
		{refuse: "KO lay_tile hex=J5 tile=437-0 rotation=4", by: "special_tile"},
		"KO lay_tile hex=J3 tile=8-0 rotation=5", {expect: step: "track"},
		"MF lay_tile hex=G10 tile=437-0 rotation=0", {expect: step: "trains"},
	]

	"the seller of the Ehime Railway may upgrade Ohzu at once": script: [
		_owns.ER.B, _floats.KO.A, _green, _operate, "KO buy_company company=ER price=40",
		{expect: {acting: "ER", "decider(private('ER'))": "B"}},
		"ER lay_tile hex=C4 tile=12-0 rotation=0", {expect: {acting: "KO", step: "track", lays: []}},
	]

	"the Ehime Railway's lay is lost if it passes": script: [
		_owns.ER.B, _floats.KO.A, _green, _operate, "KO buy_company company=ER price=40", "ER pass",
		{refuse: "ER lay_tile hex=C4 tile=12-0 rotation=0"},
	]

	"the Sumitomo Mines Railway pays for plain mountains only": script: [
		_owns.SMR.B, _floats.IR.A, _green, _operate, "IR buy_company company=SMR price=50",
		{expect: "[hex('E4'), hex('H5'), hex('I4'), hex('K6')].map(h, lay_cost(company('IR'), h.lay(tile('9'), 0)))": [0, 80, 80, 80]},
	]

	"the Dougo Railway is exchanged for an Iyo share from the IPO only": script: [
		_owns.DR.B, _floats.IR.A, _second_stock_round, "A sell_shares shares=IR_1",
		{refuse: "DR buy_shares shares=IR_1"},
		"DR buy_shares shares=IR_4", {expect: {"B.percent(company('IR'))": 10, "B.privates": [], acting: "A"}},
	]

	"a player's Uno-Takamatsu Ferry outlasts the others and pays ¥50": script: [
		_owns.UTF.B, _owns.TR.B, {arrange: [{start_phase: "phase('5')"}]}, _operate,
		{expect: {"B.privates": ["UTF"], set_length: 3, "B.cash": 570, "worth(B)": 720}},
	]

	"a corporation's Uno-Takamatsu Ferry closes": script: [
		_owns.UTF.B, _floats.KO.A, _green, _operate, "KO buy_company company=UTF price=150",
		{arrange: [{start_phase: "phase('5')"}], expect: privates: []},
	]

	"all home tokens are placed as the operating round begins": script: [
		_floats.KO.A, _floats.SR.B, {expect: "company('SR').stations": []},
		_operate, {expect: {acting: "KO", "company('SR').stations": ["I2-0"]}},
	]

	"the president does not help to buy another corporation's train": script: [
		_emergency, {arrange: [{pay: {from: "bank", to: "A", amount: 100}}]},
		{refuse: "KO buy_train train=2-0 price=1", by: "company_train_price"},
		"KO buy_train train=2-1 price=80", {expect: "A.cash": 20},
	]

	"an emergency sale may change no presidency": script: [
		_emergency, _floats.IR.A, {arrange: [{give: {what: "ipo.holding(company('IR'))", to: "B"}}]},
		{refuse: "A sell_shares shares=IR_1", by: "keeps_presidency"}, "A sell_shares shares=KO_1",
	]

	"the beginner game deals a private to each player, and has no auction": {
		options: ["beginner_game"]
		seed: 1
		script: [{expect: {"players.flat_map(p, p.privates)": ["SMR", "DR", "ER", "SIR"], "players.map(p, p.cash)": [360, 360, 380, 330], round: "stock", acting: "A"}}]
	}

	"the beginner game has more tiles, and its privates neither block nor sell": {
		options: ["beginner_game"]
		players: 6
		script: [
			_floats.KO.A, _green, _operate, {refuse: "KO buy_company company=TR price=20"},
			{expect: "can.lay_tile(company('KO'), hex('K4'))": true}, "KO lay_tile hex=J3 tile=Beg8-0 rotation=5",
		]
	}
}
