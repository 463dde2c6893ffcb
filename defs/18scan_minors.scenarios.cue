// 18Scan: the minors, their destination runs, and SJ.

scenarios: [string]: {title: "18Scan", players: 3}

// A buys minor 1, B minor 2 and C minor 3.
_minor: {
	"1": call: "buy_private(private('1'), A, 260)"
	"2": call: "buy_private(private('2'), B, 220)"
	"3": call: "buy_private(private('3'), C, 200)"
}
_minors: do: [_minor["1"], _minor["2"], _minor["3"]]

// Each of these corporations floats with K200, whatever the phase.
_start: {for id, player in {VR: "A", NSB: "B", DSB: "A"} {
	(id): do: [
		{call: "start_company(company('\(id)'), cell('100,2,4'), \(player))"},
		{if: "!company('\(id)').floated", call: "float(company('\(id)'))"},
	]
}}
_phase: {for name in ["2", "3", "4", "5", "5E", "4D"] {(name): start_phase: "phase('\(name)')"}}
_turn_of: {for id in ["3", "VR", "NSB", "DSB", "SJ"] {(id): until: "current == company('\(id)')"}}
_trains_step: {until: "step == 'trains'"}

// Minors

scenarios: {
	"SCAN-38 a minor is acquired only with its Mainline, in the auction or from the pool": script: [
		"A pass", "B pass", "C pass", "A buy_company company=1 price=260",
		{expect: {current: "1", "current.president": "A", "companies.filter(c, c.floated)": ["1"]}},
		{until: "round == 'stock'", refuse: "B par corporation=2 share_price=100,2,4", by: "par"},
		"B buy_company company=2 price=220",
		{expect: {"company('2').president": "B", "company('2').stations": ["F11-1"], "company('3').president": "nobody"}},
	]
	"SCAN-39 minors start with their face value, not the bid": script: [
		"A bid price=25", "B pass", "C pass", "A buy_company company=1 price=260",
		"B bid price=10", "C pass", "A pass", "B buy_company company=2 price=220",
		"C bid price=0", "A pass", "B pass", "C buy_company company=3 price=200",
		{expect: {"companies.take(3).map(c, c.cash)": [260, 220, 200], "companies.flat_map(c, c.stations)": ["G4-0", "F11-1", "F11-0"]}},
	]
	for name, limit in {"2": 2, "3": 2, "4": 1} {
		"SCAN-40 a minor's train limit is \(limit) in phase \(name)": script: [
			{arrange: [_minor["1"], _start.VR, _phase[name], {give: {what: "train_type('4').copies", to: "company('VR')"}}], round: "operating"},
			_trains_step,
			for i in [0, 1] if i < limit {"1 buy_train train=4-\(i) price=1"},
			{expect: {current: "VR", "size(company('1').trains)": limit}},
		]
	}
	"a minor that earns nothing brings its owner K10, and needs no train": script: [
		{arrange: [_minor["3"]], round: "operating"}, "3 pass", "3 pass",
		{expect: {"C.cash": 410, "company('3').cash": 200, or_number: 2}},
	]
}

// Destination runs

// Each minor's line, short of its destination, and the lay that completes it.
_line: {
	"1": {tiles: ["G4 5/3", "F5 9/0"], to: "E6", last: "hex=E6 tile=5-1 rotation=5"}
	"2": {tiles: ["E10 58/3", "D11 8/0", "C10 8/3"], to: "B11", last: "hex=B11 tile=5-0 rotation=0"}
	"3": {tiles: ["F9 8/2", "E8 9/2"], to: "D7", last: "hex=D7 tile=5-0 rotation=5"}
}
_to_oslo: {tiles: _line["3"].tiles, arrange: [_minor["3"]]}
_train_for_3: {for name in ["2", "3"] {(name): give: {what: "train_type('\(name)').copies[0]", to: "company('3')"}}}

// NSB lays the tile that connects minor 3. C has K410 by then.
_nsb_connects: [{arrange: [_start.NSB], round: "operating"}, _turn_of.NSB, "NSB lay_tile \(_line["3"].last)"]

// NSB lays Göteborg, which connects minor 1, and minor 3 by way of it.
_double_connection: [
	{tiles: ["G4 5/3", "F5 8/4", "F7 58/1", "F9 8/2", "E8 80/5", "D7 5/5"], arrange: [_minor["1"], _minor["3"], _train_for_3["3"], _start.NSB, _phase["3"]], round: "operating"},
	{until: "current == company('3') && step == 'routes'"}, "3 run_routes",
	_turn_of.NSB, "NSB lay_tile hex=E6 tile=5-2 rotation=3",
]

// Minor 3 is at the edge of Oslo, whose circle is kept for NSB. VR has a station in Göteborg.
_at_edge: [
	_to_oslo, {round: "operating"}, "3 lay_tile \(_line["3"].last)", "3 place_token city=5-0-0",
	{tiles: ["E6 5/3"], arrange: [_start.VR, {place_token: {token: "company('VR').next_token", city: "hex('E6').cities[0]"}}]},
]
_in_oslo: "hex('D7').tokens.map(t, t.company).sort_by(c, [c.order])"

scenarios: {
	for name in ["2", "3", "4"] {
		"SCAN-21 a corporation's lay starts a destination run in phase \(name)": script: [
			_to_oslo, {arrange: [_phase[name]]}, _nsb_connects,
			{expect: {step: "destination_station", acting: "3"}},
		]
	}
	"SCAN-21 another minor's lay starts it, and only once": script: [
		{tiles: ["F9 8/2", "E8 9/2", "E10 58/3", "D9 9/1"], arrange: [_minor["2"], _minor["3"]], round: "operating"},
		"2 lay_tile hex=D11 tile=8-1 rotation=0",
		{expect: "company('3').arrived": false},
		{arrange: [_phase["3"]], round: "operating"}, "2 lay_tile hex=D11 tile=80-0 rotation=0",
		{round: "operating"}, "2 lay_tile hex=D7 tile=5-0 rotation=4",
		{expect: {step: "destination_station", acting: "3"}}, "3 pass",
		{round: "operating"}, "2 lay_tile hex=D7 tile=622-0 rotation=2",
		{expect: {acting: "2", "company('3').cash": 240}},
	]
	"SCAN-21 SJS's lay starts it for a minor that was connected already": script: [
		_to_oslo, {tiles: ["D7 5/5"], arrange: [{call: "buy_private(private('SJS'), A, 180)"}], round: "stock"},
		"A par corporation=DSB share_price=100,2,4", _turn_of.DSB,
		"company:SJS lay_tile hex=F3 tile=403-0 rotation=5",
		{expect: {step: "destination_station", acting: "3"}},
	]
	"SCAN-21 the connection must be from the home station": script: [
		{tiles: ["E6 5/3"], arrange: [_minor["3"], {place_token: {token: "company('3').next_token", city: "hex('E6').cities[0]"}}], round: "operating"},
		"3 lay_tile hex=D7 tile=5-1 rotation=5",
		{expect: {"company('3').arrived": false, "company('3').cash": 200}},
	]
	"SCAN-21 a minor with no owner makes no run": script: [
		_to_oslo, {arrange: [{elect: {company: "company('3')", president: "nobody"}}]}, _nsb_connects,
		{expect: {acting: "NSB", "company('3').cash": 200}},
	]
	"SCAN-21 no lay starts one from phase 5": script: [
		_to_oslo, {arrange: [_start.NSB, _phase["5"]], round: "operating"},
		"NSB lay_tile \(_line["3"].last)",
		{expect: {acting: "NSB", "company('3').arrived": false, "C.cash": 400}},
	]
	for n, line in _line {
		"SCAN-42 minor \(n)'s destination is \(line.to)": script: [
			{tiles: line.tiles, arrange: [_minor[n]], round: "operating"},
			"\(n) lay_tile \(line.last)",
			{expect: step: "destination_station"},
			{expect: "cities.filter(c, can.destination_station(acting, c)).map(c, c.hex)": [line.to]},
		]
	}
	"SCAN-43 the turn passes to the minor, and its owner decides": script: [
		_to_oslo, _nsb_connects,
		{expect: {acting: "3", "decider(acting)": "C"}},
		{refuse: "NSB pass", by: "destination_station"},
		"3 pass",
		{expect: {"company('3').stations": ["F11-0"], "C.cash": 450, "company('3').cash": 240}},
	]
	"SCAN-44 the destination station is free": script: [
		{tiles: _line["1"].tiles, arrange: [_minor["1"]], round: "operating"},
		"1 lay_tile \(_line["1"].last)",
		{refuse: "1 place_token city=5-0-0", by: "destination_station"},
		"1 place_token city=5-1-0",
		{expect: {"company('1').stations": ["G4-0", "E6-0"], "company('1').cash": 300, "hex('E6').cities[0].vacant": 0}},
	]
	"SCAN-45 routes worth K50 pay K65 each to owner and treasury, and use nothing up": script: [
		_to_oslo, {arrange: [_train_for_3["2"]], round: "operating"},
		"3 lay_tile \(_line["3"].last)", "3 place_token city=5-0-0",
		{refuse: "3 pass", by: "destination_run"},
		"3 run_routes route=2-0:F11-F9-E8-D7",
		{expect: {"C.cash": 465, "company('3').cash": 265}},
		"3 run_routes route=2-0:F11-F9-E8-D7",
		{expect: {"C.cash": 490, "company('3').cash": 290}},
	]
	"SCAN-46 the company that laid the tile resumes at its token step": script: [
		{tiles: ["E6 5/3"]}, _to_oslo,
		{arrange: [_start.NSB], round: "operating"}, _turn_of.NSB, "NSB lay_tile hex=D7 tile=5-1 rotation=5",
		"3 place_token city=5-1-0",
		{expect: {acting: "NSB", step: "token", revenue: 0}},
		"NSB place_token city=5-0-0",
	]
	"SCAN-47 one lay gives each connected minor a run, in number order": script: [
		_double_connection,
		{expect: {acting: "1", "A.cash": 350, "C.cash": 410}}, "1 pass",
		{expect: {acting: "3", "A.cash": 390}}, "3 pass", "3 run_routes route=3-0:F11-F9-E8-E6,E6-D7",
		{expect: {acting: "NSB", "C.cash": 485}},
	]
	"SCAN-48 a minor cut off in the same batch still places its station": script: [
		_double_connection, "1 place_token city=5-2-0",
		{expect: "connected(company('3'))": false},
		"3 place_token city=5-1-0",
		{refuse: "3 run_routes route=3-0:F11-F9-E8-E6,E6-D7", by: "blocked_city"},
		"3 run_routes route=3-0:E6-D7",
		{expect: {"company('3').stations": ["F11-0", "D7-0"], "C.cash": 470}},
	]
	"SCAN-49 the station goes at the edge of an occupied yellow city": script: [
		_to_oslo, _nsb_connects, "3 place_token city=5-0-0",
		{expect: {(_in_oslo): ["3", "NSB"], "hex('D7').cities[0].slots": 1}},
	]
	"SCAN-49 the station goes at the edge of a yellow city that is reserved": script: [
		_at_edge,
		{expect: {(_in_oslo): ["3"], "hex('D7').cities[0].vacant": 1, "hex('D7').cities[0].reserved_for": ["NSB"]}},
	]
	"SCAN-50 on upgrade the edge station takes the second circle": script: [
		_at_edge, {arrange: [_phase["3"]], round: "operating"}, _turn_of.VR,
		"VR lay_tile hex=D7 tile=622-0 rotation=2",
		{expect: {"hex('D7').cities[0].vacant": 1, "can.place_token(company('VR'), hex('D7').cities[0])": false}},
		{arrange: [_start.NSB], expect: {(_in_oslo): ["3", "NSB"], "hex('D7').cities[0].vacant": 0}},
	]
	"SCAN-51 the minor runs from and through its edge station": script: [
		_at_edge, {arrange: [_start.NSB, _train_for_3["3"]], round: "operating"},
		"3 pass", "3 run_routes route=3-0:D7-E6",
		{round: "operating"},
		"3 pass", "3 run_routes route=3-0:F11-F9-E8-D7,D7-E6",
	]
	"SCAN-51 others are blocked only once the printed circle is filled": script: [
		_at_edge, {arrange: [{give: {what: "train_type('3').copies[0]", to: "company('VR')"}}], round: "operating"},
		{until: "step == 'routes'"}, "VR run_routes route=3-0:F11-F9-E8-D7,D7-E6",
		{arrange: [_start.NSB], round: "operating"},
		{until: "current == company('VR') && step == 'routes'", refuse: "VR run_routes route=3-0:F11-F9-E8-D7,D7-E6", by: "blocked_city"},
	]
	"SCAN-52 a green destination can be filled, and the station is forfeited": script: [
		{tiles: ["G4 5/3", "D7 5/5", "E6 15/3"], arrange: [_minor["1"], _start.NSB, _start.VR, {place_token: {token: "company('VR').next_token", city: "hex('E6').cities[0]"}}], round: "operating"},
		_turn_of.NSB, "NSB pass", "NSB place_token city=15-0-0",
		{round: "operating"}, "1 lay_tile hex=F5 tile=9-0 rotation=0",
		{expect: {step: "trains", "company('1').stations": ["G4-0"], "company('1').cash": 300}},
	]
	"SCAN-52 the last circle of green Oslo is NSB's": script: [
		{tiles: ["F9 8/2", "D7 622/2"], arrange: [_minor["3"], _start.VR, {place_token: {token: "company('VR').next_token", city: "hex('D7').cities[0]"}}], round: "operating"},
		"3 lay_tile hex=E8 tile=9-0 rotation=2",
		{expect: {step: "trains", (_in_oslo): ["VR"], "company('3').cash": 240}},
	]
	"SCAN-52 a free circle of a green destination can be taken": script: [
		{tiles: ["F9 8/2", "D7 622/2"], arrange: [_minor["3"]], round: "operating"},
		"3 lay_tile hex=E8 tile=9-0 rotation=2", "3 place_token city=622-0-0",
		{expect: {(_in_oslo): ["3"], "hex('D7').cities[0].vacant": 1, "company('3').cash": 240}},
	]
}

// SJ

_sj: "company('SJ')"
_sj_parred: {call: "start_company(\(_sj), cell('100,2,4'), A)"}

// It is phase 4, all three minors are owned, and NSB can pay for the first 5.
_late: {arrange: [
	_minors, _start.NSB, _phase["4"], {pay: {from: "bank", to: "company('NSB')", amount: 1000}},
	{give: {what: "depot.trains.filter(t, t.price < 500)", to: "nobody"}},
]}
_first_five: [{round: "operating"}, _turn_of.NSB, _trains_step, "NSB buy_train train=5-0 price=500"]

scenarios: {
	"SCAN-27 SJ's par is K100": script: [
		{round: "stock"},
		for cell in ["70,4,2", "75,4,3", "82,3,3", "90,3,4"] {{refuse: "A par corporation=SJ share_price=\(cell)", by: "par"}},
		"A par corporation=SJ share_price=100,2,4",
		{expect: {"A.cash": 400, "\(_sj).par_price": 100}},
	]
	for name, start in _phase {
		"SCAN-28 SJ's shares are on sale in phase \(name)": script: [
			{arrange: [start], round: "stock"},
			{refuse: "A buy_shares shares=SJ_1", by: "started"},
			"A par corporation=SJ share_price=100,2,4", "B buy_shares shares=SJ_1",
			{expect: "players.map(p, p.percent(\(_sj)))": [20, 10, 0]},
		]
	}
	"SCAN-29 SJ's marker stands at K100 from set-up": script: [
		{expect: {"\(_sj).cell": "100,2,4", "companies.filter(c, some(c.cell))": ["SJ"]}},
	]
	"SCAN-30 from phase 5 SJ floats at 50%, not 40%": script: [
		{arrange: [_minor["2"], _minor["3"], _phase["5"]], round: "stock"},
		"A par corporation=SJ share_price=100,2,4",
		{expect: {"players.sum(p, p.percent(\(_sj)))": 40, "\(_sj).floated": false, "\(_sj).cash": 420}},
		"B buy_shares shares=SJ_6",
		{expect: {"\(_sj).floated": true, "\(_sj).cash": 1120, "pool.percent(\(_sj))": 50}},
	]
	"SCAN-31 before phase 5 SJ does not float even at 70%": script: [
		{arrange: [_phase["4"]], round: "stock"},
		"A par corporation=SJ share_price=100,2,4",
		"B buy_shares shares=SJ_1", "C buy_shares shares=SJ_2", "A buy_shares shares=SJ_3", "B buy_shares shares=SJ_4", "C buy_shares shares=SJ_5",
		{expect: {"\(_sj).floated": false, "\(_sj).cash": 0}},
		for n in [6, 7, 8] {{refuse: "A buy_shares shares=SJ_\(n)", by: "on_sale"}},
	]
	"SCAN-32 SJ floats as phase 5 starts, and operates from the next round": script: [
		_late, {arrange: [_sj_parred]}, _first_five,
		{expect: {"\(_sj).floated": true, acting: "NSB", or_number: 1}},
		"NSB pass",
		{expect: {acting: "SJ", or_number: 2, "\(_sj).operated": false}},
	]
	"SCAN-33 the bank pays SJ K700": script: [
		{arrange: [_sj_parred, {give: {what: "ipo.holding(\(_sj)).take(3)", to: "B"}}], expect: "bank.cash": 4200},
		{arrange: [_phase["5"]], expect: {"\(_sj).cash": 700, "bank.cash": 3500}},
	]
	"SCAN-34 SJ has the minors' cash, trains and stations": script: [
		{arrange: [{each: i: "range(3)", give: {what: "train_type('4').copies[i]", to: "companies[i]"}}]},
		_late,
		{tiles: ["F11 622/5", "B11 5/0", "D7 622/2"], arrange: [
			_sj_parred,
			{pay: {from: "bank", to: "company('1')", amount: 35}},
			{pay: {from: "company('2')", to: "bank", amount: 15}},
			{pay: {from: "company('3')", to: "bank", amount: 200}},
			{each: minor: "[company('2'), company('3')]", place_token: {token: "minor.next_token", city: "minor.destination.cities[0]"}},
		]},
		_first_five,
		{expect: {"\(_sj).cash": 1200, "\(_sj).trains": ["4-0", "4-1", "4-2"], "\(_sj).stations": ["G4-0", "F11-0", "B11-0", "D7-0"]}},
	]
	"SCAN-35 two stations on yellow Stockholm leave SJ minor 2's": script: [
		_late, _first_five,
		{expect: {"\(_sj).stations": ["G4-0", "F11-1"], "size(hex('F11').tokens)": 1}},
	]
	"SCAN-35 two stations on green Stockholm leave SJ one": script: [
		_late, {tiles: ["F11 622/5"]}, _first_five,
		{expect: {"hex('F11').tokens.map(t, t.company)": ["SJ"], "hex('F11').cities[0].vacant": 1}},
	]
	for name in ["5", "5E", "4D"] {
		"SCAN-36 in phase \(name) SJ may own three trains, and others two": script: [
			_late, {arrange: [_sj_parred, _phase["5"], if name != "5" {_phase[name]}]},
			{arrange: [{give: {what: "train_type('4D').copies.take(3)", to: _sj}}, {give: {what: "train_type('5').copies", to: "company('NSB')"}}]},
			{expect: "discarding()": []},
			{arrange: [{give: {what: "train_type('5E').copies[0]", to: _sj}}, {give: {what: "train_type('5E').copies[1]", to: "company('NSB')"}}]},
			{expect: "discarding()": ["NSB", "SJ"]},
		]
	}
	"SCAN-37 the minors' bonus tokens pass to SJ": script: [
		_late,
		{arrange: [{call: "buy_private(private('Ferry'), A, 120)"}, {call: "buy_private(private('Mine'), C, 150)"}], round: "operating"},
		"1 pass", "1 special_buy description=Ferry cost=20", _turn_of["3"], "3 pass", "3 special_buy description=Mine cost=50",
		_first_five,
		{expect: "\(_sj).bonus_tokens": ["Ferry", "Mine"]},
	]
	"SCAN-41 all minors close at phase 5, even in one's own turn": script: [
		_late, {arrange: [{pay: {from: "bank", to: "company('1')", amount: 300}}], round: "operating"}, _trains_step,
		"1 buy_train train=5-0 variant=4+4 price=480",
		{expect: {"companies.filter(c, c.kind == 'minor')": [], privates: [], acting: "NSB"}},
		{expect: "players.map(p, p.holding(\(_sj)))": [["SJ_6"], ["SJ_7"], ["SJ_8"]]},
	]
	"SJ sells no train before it floats": script: [
		{arrange: [_minor["1"], _start.NSB, _sj_parred, {give: {what: "train_type('4').copies[0]", to: "company('1')"}}, _phase["5"]], round: "operating"},
		_trains_step,
		{refuse: "NSB buy_train train=4-0 price=1", expect: "\(_sj).trains": ["4-0"]},
		{arrange: [{call: "float(\(_sj))"}]}, "NSB buy_train train=4-0 price=1",
	]
	"what unbought privates would have brought goes on sale at phase 5": script: [
		{arrange: [_start.VR, _phase["5"]], round: "stock"},
		{expect: {"\(_sj).stations": ["G4-0", "F11-1"], "certificate('VR_1').holder": "VR"}},
		"A par corporation=DSB share_price=100,2,4", "B buy_shares shares=VR_1",
	]
}
