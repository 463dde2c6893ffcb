// Each quirk of the packs and titles, both ways. A case has one `start`, and then an ending for a new
// game and one for a game with the quirk's option.

_cases: [string]: {title: string, players: *3 | int, options: *[] | [...string], option: *"site_rules" | string}

for name, c in _cases {
	let game = {title: c.title, players: c.players, seed: 1}
	scenarios: "\(name), off": game & {options: c.options, script: [c.start, c.off]}
	scenarios: "\(name), on": game & {options: [for o in c.options {o}, c.option], script: [c.start, c.on]}
}

// `(_starts & {#id: "PRR"}).cue` gives a player the presidency and 60% of a corporation, at its highest par price.
_starts: {
	#id: string
	#by: *"A" | string
	cue: arrange: [
		{let: company: "company('\(#id)')"},
		{call: "start_company(company, par_cells.best(c, [c.price]), \(#by))"},
		{give: {what: "company.certificates.filter(c, c.holder in [ipo, company]).take((60 - \(#by).percent(company)) / company.share)", to: #by}},
		{call: "settle(company)"},
	]
}

_float: {
	for id in ["PRR", "NYC", "ERIE", "NYNH", "C&O", "KO", "SR", "GIP", "AB", "STB", "N"] for player in ["A", "B", "C"] {
		(id): (player): (_starts & {#id: id, #by: player}).cue
	}
}

_owns: {for id in ["MH", "CA", "CS", "ER", "MF", "B&S"] for player in ["A", "B"] {(id): (player): arrange: [{call: "buy_private(private('\(id)'), \(player), 0)"}]}}
_phase: {for name in ["3", "5"] {(name): arrange: [{start_phase: "phase('\(name)')"}]}}
_second_stock_round: {arrange: [{set: set_number: 2}], round: "stock"}
_operate: round:   "operating"
_to_trains: until: "step == 'trains'"

// The packs

_cases: use_is_a_pass: {
	title: "1830"
	start: [_owns.MH.A, _second_stock_round, "MH buy_shares shares=NYC_1", "A pass"]
	off: {expect: passes: 0}
	on: {expect: passes: 1}
}

scenarios: "a private that is used in another player's turn leaves that turn a pass": {title: "1830", players: 3, script: [
	_owns.MH.B, _second_stock_round, "MH buy_shares shares=NYC_1", "A pass", {expect: passes: 1},
]}

// The B&S has F4 and G5. A curve on G5 that points away from F4 can never be joined.
_cases: lone_tile: {
	title: "18Chesapeake"
	start: [_owns["B&S"].B, _float.PRR.A, _phase["3"], _operate, "PRR buy_company company=B&S price=25"]
	off: [{refuse: "B&S lay_tile hex=G5 tile=8-0 rotation=3", by: "next_lay_fits"}, "B&S lay_tile hex=G5 tile=9-0 rotation=2"]
	on: ["B&S lay_tile hex=G5 tile=8-0 rotation=3", {expect: acting: "B&S"}, "B&S pass", {expect: "private('B&S').spent": true}]
}

// The NYNH's track leads through Albany to E17, until the NYC's home token fills Albany.
_filled_city: {
	title: "1830"
	start: [
		{tiles: ["F20 8/0", "E19 57/2"]}, _float.NYNH.A,
		{arrange: [{give: {what: "depot.trains[0]", to: "company('NYNH')"}}]}, _operate,
		{expect: "reach(company('NYNH')).reaches(hex('D18'))": true}, {until: "round == 'stock'"},
		{arrange: [{call: "place_home(company('NYC'))"}]},
	]
	off: {expect: "reach(company('NYNH')).reaches(hex('D18'))": false}
	on: {expect: "reach(company('NYNH')).reaches(hex('D18'))": true}
}
_cases: stale_reach: _filled_city

// A token that is not a home ends that.
_cases: unnoticed_home: {
	title: "1830"
	start: [_filled_city.start, {arrange: [{set: "company('PRR').has_home": true}, {place_token: {token: "company('PRR').next_token", city: "hex('H12').cities[0]"}}]}]
	off: _filled_city.off
	on: [_filled_city.off, {expect: traced: []}]
}

_cases: builder_moves_tokens: {
	title: "1830"
	start: [
		{tiles: ["F12 57/2"]}, _float.PRR.A, _phase["3"],
		{arrange: [
			{call: "start_company(company('ERIE'), par_cells[0], B)"},
			{call: "place_home(company('ERIE'))"},
			{set: "company('PRR').has_home": true},
			{place_token: {token: "company('PRR').next_token", city: "hex('F12').cities[0]"}},
		]},
		_operate, "PRR lay_tile hex=E11 tile=59-0 rotation=3",
	]
	off: [{expect: acting: "ERIE"}, {refuse: "PRR place_token city=59-0-1"}, "ERIE place_token city=59-0-1", {expect: acting: "PRR"}]
	on: [{expect: acting: "PRR"}, "PRR place_token city=59-0-1", {expect: "size(company('ERIE').stations)": 1}]
}

_cases: discards_in_any_order: {
	title: "1830"
	start: [_float.PRR.A, _float.NYC.B, _operate, _to_trains, {arrange: [
				{give: {what: "train_type('2').copies.take(5)", to: "company('PRR')"}},
				{give: {what: "train_type('3').copies", to: "company('NYC')"}},
	], expect: acting: "PRR"
	}]
	off: [{refuse: "NYC discard_train train=3-0"}, "PRR discard_train train=2-0", "NYC discard_train train=3-0"]
	on: ["NYC discard_train train=3-0", "PRR discard_train train=2-0"]
}

// A's private breaks the bank in an operating round that has no action.
_cases: late_ending: {
	title: "1830"
	start: [_owns.CA.A, {arrange: [{pay: {from: "bank", to: "B", amount: "bank.cash - 1"}}]}, _operate]
	off: {expect: ending: "bank"}
	on: {expect: {ending: "", round: "stock"}}
}

_cases: "late_ending in the 100th set": {
	title: "1830"
	start: [{arrange: [{set: set_number: 100}], round: "stock"}, "A pass", "B pass", "C pass"]
	off: {expect: set_number: 101}
	on: {expect: {set_number: 100, round: "stock"}}
}

_cases: endless_auction: {
	title:  "1830"
	option: "first_release"
	start: ["A bid company=SV price=20", {arrange: [{pay: {from: "bank", to: "B", amount: "bank.cash - 1"}}]}, "B pass", "C pass", "A pass"]
	off: {expect: "some(acting)": false}
	on: "B pass"
}

// The GIP of 1858 India, at £150 a share, with £100 and a token in Bombay.
_gip: [_float.GIP.A, {tiles: ["K8 4/1"], arrange: [
	{close: "privates.filter(p, is_line(p))"},
	{pay: {from: "company('GIP')", to: "bank", amount: "company('GIP').cash"}},
	{pay: {from: "bank", to: "company('GIP')", amount: 100}},
	{place_token: {token: "company('GIP').next_token", city: "hex('K6').cities[0]"}},
]}]

// 1830

_cases: trade_in_buyers_turn: {
	title: "1830"
	start: [_owns.CS.A, _second_stock_round]
	off: [{refuse: "C buy_company company=CS price=801", by: "sellers_price"}, "C buy_company company=CS price=55", {expect: {"A.cash": 855, acting: "A"}}, "A pass", {expect: passes: 0}]
	on: {refuse: "C buy_company company=CS price=55"}
}

_cases: "trade_in_buyers_turn at the certificate limit": {
	title:   "1830"
	players: 6
	start: [_owns.CS.B, _float.PRR.A, _float.NYC.A, _owns.MH.A, _second_stock_round, {expect: "certificates_held(A) == certificate_limit(A)": true}]
	off: {refuse: "A buy_company company=CS price=55", by: "buy_rivals_private"}
	on: "A buy_company company=CS price=55"
}

_cases: certificate_again: {
	title: "1830"
	start: [_owns.CA.B, _second_stock_round]
	off: ["A buy_company company=CA price=7", {expect: {"A.percent(company('PRR'))": 0, "B.percent(company('PRR'))": 10}}]
	on: [
		{refuse: "A buy_company company=CA price=7", by: "certificate_again"},
		{arrange: [{give: {what: "certificate('PRR_1')", to: "pool"}}]}, "A buy_company company=CA price=7", {expect: "A.percent(company('PRR'))": 10},
	]
}

_cases: two_gulfs: {
	title: "1830"
	start: []
	off: {expect: "hex('J2').stops[0].groups": ["Gulf"]}
	on: {expect: "hex('J2').stops[0].groups": []}
}

// 1889

_cases: no_port_after_pass: {
	title: "1889"
	start: [_owns.ER.B, _owns.MF.A, _float.KO.A, _phase["3"], _operate, "KO buy_company company=ER price=20", "ER pass"]
	off: "MF lay_tile hex=B11 tile=437-0 rotation=2"
	on: [{refuse: off, by: "no_port_after_pass"}, {until: "round == 'stock'"}, off]
}

// The KO has ¥10, a route and no train, and A has no cash.
_cases: company_train_after_sale: {
	title: "1889"
	start: [_float.KO.A, _float.SR.B, {tiles: ["J5 58/4"], round: "operating", arrange: [
		{pay: {from: "company('KO')", to: "bank", amount: 990}},
		{pay: {from: "A", to: "bank", amount: "A.cash"}},
		{give: {what: "depot.trains[0]", to: "company('SR')"}},
	]}, _to_trains, "A sell_shares shares=KO_1"]
	off: [{refuse: on, by: "sale_means_bank"}, "KO buy_train train=2-1 price=80"]
	on: "KO buy_train train=2-0 price=10"
}

// 18Chesapeake

_cases: overtaken_bid_is_cash: {
	title: "18Chesapeake"
	start: ["A bid company=C-P price=100", "B bid company=C-P price=105", "C pass"]
	off: [{refuse: "A bid company=C-P price=805", by: "bid_money"}, "A bid company=C-P price=800"]
	on: [
		{refuse: "A bid company=C-P price=905", by: "bid_money"}, "A bid company=C-P price=900",
		"B bid company=D&R price=20", "B pass", {expect: {"A.cash": 800, "lots()[0]": "C-P"}},
	]
}

_cases: export_in_auction: {
	title: "18Chesapeake"
	start: ["A pass", "B pass", "C pass", {expect: "depot.trains[0]": "2-0"}, "A bid company=D&R price=15", "B pass", "C pass", "A pass"]
	off: {expect: {"depot.trains[0]": "2-0", "A.cash": 790}}
	on: {expect: {"depot.trains[0]": "2-1", "A.cash": 790}}
}

_cases: pool_shrinks_first: {
	title:   "18Chesapeake"
	players: 2
	start: [_float.PRR.A, {round: "stock"}, "A pass", "B buy_shares shares=PRR_7"]
	off: {expect: {"pool.holding(company('PRR'))": ["PRR_4", "PRR_5"], "B.cash": 1105, "B.percent(company('PRR'))": 10}}
	on: {expect: {"pool.holding(company('PRR'))": ["PRR_4", "PRR_5", "PRR_6"], "B.cash": 1200, "B.percent(company('PRR'))": 0}}
}

// The 1858 family

// The N has a token in Murcia, and owns the private that reserves the other slot.
_cases: upgrade_uses_reservation: {
	title: "1858"
	start: [_float.N.A, {arrange: [
		{give: {what: "private('M&C')", to: "company('N')"}},
		{lay_tile: "hex('K18').lay(tile('5'), 0)"},
		{lay_tile: "hex('K18').lay(tile('15'), 0)"},
		{release_slot: holder: "private('M&C')"},
		{place_token: {token: "company('N').next_token", city: "hex('K18').cities[0]"}},
		{reserve_slot: {holder: "private('M&C')", city: "hex('K18').cities[0]"}},
		{lay_tile: "hex('K18').lay(tile('15').next_copy, 0)"},
	]}]
	off: {expect: "size(private('M&C').reservations)": 1}
	on: {expect: "size(private('M&C').reservations)": 0}
}

// Two companies of B's are connected to A's line, and each has a share in its treasury and one in the market.
_cases: denials_stand: {
	title: "1858 Switzerland"
	start: [_float.AB.B, _float.STB.B, {tiles: ["H7 15/4"], arrange: [
			{let: line: "private('BLB')"},
			{close: "privates.without(line)"},
			{give: {what: "line", to: "A"}},
			{each: company: "[company('AB'), company('STB')]", do: [
				{give: {what: "company.holding(company).last()", to: "pool"}},
				{place_token: {token: "company.next_token", city: "hex('H7').cities[0]", extra_slot: true}},
			]},
			{set: closing_batch: 3},
	], round: "closure"
	},
		"BLB choose choice.corporation=AB choice.from=treasury", "AB choose choice=deny",
		"BLB choose choice.corporation=STB choice.from=treasury", "STB choose choice=deny",
	]
	off: [{refuse: on, by: "market_share"}, "BLB choose choice.corporation=STB choice.from=market"]
	on: "BLB choose choice.corporation=AB choice.from=market"
}

_cases: sbb_shares_unsold: {
	title:   "1858 Switzerland"
	players: 2
	options: ["robot"]
	start: {arrange: [{give: {what: "private('EB')", to: "A"}}, {close: "bank.privates"}, {each: c: "companies", give: {what: "ipo.holding(c)", to: "pool"}}], round: "stock"}
	off: {expect: round: "operating"}
	on: {expect: {round: "stock", acting: "A"}}
}

_cases: pullman_after_issue: {
	title: "1858 India"
	start: [_gip, _phase["3"], {arrange: [
		{give: {what: "train_type('Pullman').copies[0]", to: "company('GIP')"}},
		{give: {what: "depot.trains[0]", to: "company('SIR')"}},
		{pay: {from: "company('GIP')", to: "bank", amount: 99}},
	]}, _operate, _to_trains, "GIP sell_shares shares=GIP_2"]
	off: {refuse: on, by: "issue_means_bank"}
	on: "GIP buy_train train=2H-0 price=1"
}

_cases: last_purchase: {
	title: "1858 India"
	start: [
		_gip, _phase["3"], _operate, _to_trains,
		{expect: "company('GIP').price": 135}, "GIP buy_train train=Pullman-0 price=100",
	]
	off: {expect: "company('GIP').price": 120}
	on: {expect: "company('GIP').price": 110}
}

_cases: works_resold: {
	title: "1858 India"
	start: [_gip, {arrange: [{call: "buy_private(private('LW1'), company('GIP'), 0)"}, {close: "company('GIP')"}]}]
	off: {expect: "bank.privates.filter(p, p.kind == 'works')": ["LW2"]}
	on: [
		{expect: "bank.privates.filter(p, p.kind == 'works')": ["LW1", "LW2"]},
		{arrange: [{call: "buy_private(private('LW1'), company('SIR'), 0)"}], expect: "train_price(company('SIR'), train_type('5E'))": 500},
	]
}

// 1824

_cases: no_first_rise: {
	title:  "1824"
	option: "first_release"
	start: [
		"C par corporation=BH share_price=60,6,2",
		{arrange: [{give: {what: "ipo.holding(company('BH'))", to: "B"}}, {call: "settle(company('BH'))"}], until: "round == 'operating'"},
	]
	off: {expect: "company('BH').price": 70}
	on: {expect: "company('BH').price": 60}
}

// With site_rules, and no pre-staatsbahn sold: UG's home is kept in Budapest, which has merged into one city of two slots.
_cases: looser_site_rules: {
	title: "1824"
	options: ["site_rules"]
	option: "first_release"
	start: ["C pass", "B pass", "A pass", {
		tiles: ["F17 498/0", "F17 490/2"]
		arrange: [{place_token: {token: "company('BH').next_token", city: "hex('F17').cities[0]"}}]
	}]
	off: {expect: "has_room(hex('F17').cities[0], company('BK'))": false}
	on: {expect: "has_room(hex('F17').cities[0], company('BK'))": true}
}

_cases: "looser_site_rules for the home token": {
	title: "1824"
	options: ["site_rules"]
	option: "first_release"
	start: ["C pass", "B pass", "A pass", {tiles: ["F17 498/0", "F17 490/2"], arrange: [{call: "form(company('UG'))"}]}, _operate, {until: "some(company('UG').stations)"}]
	off: {expect: "hex('F17').cities[0].vacant": 1}
	on: {expect: "hex('F17').cities[0].vacant": 2}
}

_cases: "looser_site_rules for a full Budapest": {
	title: "1824"
	options: ["site_rules"]
	option: "first_release"
	start: ["C pass", "B pass", "A pass", {tiles: ["F17 498/0"], arrange: [
		{start_phase: "phase('3')"},
		{pay: {from: "bank", to: "company('BH')", amount: 100}},
		{place_token: {token: "company('BH').next_token", city: "hex('F17').cities[0]"}},
		{place_token: {token: "company('BK').next_token", city: "hex('F17').cities[1]"}},
	]}]
	off: {expect: "can.lay_tile(company('BH'), hex('F17'))": false}
	on: {expect: "can.lay_tile(company('BH'), hex('F17'))": true}
}
