import "list"

// CH-39 to CH-54 test the Robot variant of 1858 Switzerland, and D4 to D9 what `site_rules` changes in it.

scenarios: [string]: {title: "1858 Switzerland", players: 2}
scenarios: [!~"^D"]: options: ["robot"]
scenarios: [=~"^D"]: options: ["robot", "site_rules"]

// Positions

// `_start.AB.H7` makes A president of the AB, at SF100 a share, with SF2000 and a token on H7.
_start: {
	for id in ["AB", "STB"] for home in ["E8", "H5", "H7"] {
		(id): (home): arrange: [
			{call: "start_company(company('\(id)'), cell('100,0,7'), A)"},
			{pay: {from: "bank", to: "company('\(id)')", amount: 2000}},
			{place_token: {token: "company('\(id)').next_token", city: "hex('\(home)').cities[0]"}},
		]
	}
}

// `_sell[n]` takes the next n trains out of the bank, with the effects of as many purchases.
_sell: [for n in list.Range(0, 7, 1) {
	arrange: [{each: i: "range(\(n))", do: [
		{let: train: "depot.trains.first()"},
		{give: {what: "train", to: "pool"}},
		{give: {what: "train", to: "nobody"}},
		{call: "release_train(train)"},
	]}]
}]

// `_give.NB.Robot` hands a private to the Robot, or to A.
_give: {
	for id in ["NB", "NOB", "SCB", "VSB", "LFB", "OS", "BSB", "BB", "BLB", "EB", "AFAI", "S"] for name, owner in {A: "A", Robot: "robot()"} {
		(id): (name): arrange: [{give: {what: "private('\(id)')", to: owner}}]
	}
}

_operate: round:   "operating"
_to_trains: until: "step == 'trains'"

// The Robot

_B_has_priority: arrange: [{set: priority: "B"}]

// A lay that completes each of these lines.
_complete: {
	NB:   "minor:NB lay_tile hex=G4 tile=1-0 rotation=1"
	NOB:  "minor:NOB lay_tile hex=H3 tile=4-0 rotation=0"
	OS:   "minor:OS lay_tile hex=B11 tile=9-0 rotation=1"
	BSB:  "minor:BSB lay_tile hex=E8 tile=621-0 rotation=0"
	BB:   "minor:BB lay_tile hex=F9 tile=58-0 rotation=0"
	BLB:  "minor:BLB lay_tile hex=H7 tile=57-0 rotation=0"
	VSB:  "minor:VSB lay_tile hex=J5 tile=6-0 rotation=2"
	AFAI: "minor:AFAI lay_tile hex=I14 tile=57-1 rotation=0"
}

// The Robot has the Simplon when its closure round comes. The AB is connected to it.
_robot_closure: [
	{tiles: ["H7 5/0", "G8 8/4", "G10 9/0", "G12 9/0", "G14 8/3"]}, _start.AB.H7, _operate,
	_give.S.Robot, {arrange: [{start_phase: "phase('6')"}]}, {until: "round == 'closure' || or_number == 2"},
]

scenarios: {
	"CH-39 each player has 335, and a limit of 13": script: [{expect: "[A, B].map(p, [p.cash, certificate_limit(p)])": [[335, 13], [335, 13]]}]
	"CH-39 the limit stays at 13 when a company closes": script: [_start.AB.H7, {arrange: [{close: "company('AB')"}], expect: "certificate_limit(A)": 13}]
	"CH-40 the SBB takes the place of the RhB": script: [{expect: {
		companies: ["AB", "STB", "BLS", "MOB", "SBB"]
		"companies.filter(c, startable(c))": ["AB", "STB", "BLS", "MOB"]
	}}]
	"CH-41 the Robot acts third when A has priority": script: [
		"A pass", {expect: {acting: "B", "robot().privates": []}},
		"B pass", {expect: {acting: "A", "robot().privates": ["NOB"]}},
	]
	"CH-41 the Robot acts third when B has priority": script: [
		_B_has_priority, {round: "stock"},
		"B pass", {expect: {acting: "A", "robot().privates": []}},
		"A pass", {expect: {acting: "B", "robot().privates": ["NOB"]}},
	]
	"CH-41 the priority deal passes the Robot by": script: [
		{arrange: [{close: "privates.filter(p, p.batch == 1).without(private('EB'))"}]}, _start.AB.H7,
		"A bid company=EB price=45", "B pass", "B buy_shares shares=AB_1",
		{until: "round == 'operating'", expect: priority: "A"},
	]
	"CH-42 the Robot takes the highest face value, and the lowest number on a tie": script: [
		"A pass", "B pass", {arrange: [{start_phase: "phase('4')"}]},
		for id in ["AFAI", "SCB", "LFB", "VSB", "BSB", "BLB", "JN", "OS", "VZ", "NB", "FOB", "GB", "L", "BB", "ChA", "EB"] {[
			{expect: "private('\(id)').owner == bank": true}, "A pass", "B pass", {expect: "private('\(id)').owner": "Robot"},
		]},
	]
	"CH-43 the Robot earns nothing and buys no share": script: [
		_start.AB.H5, {expect: "robot().cash": 0},
		{until: "set_number == 2 && or_number == 2", expect: {"robot().cash": 0, "robot().holdings": []}},
	]
	"CH-43 the Robot gets nothing in a closure round, and is not in the result": script: [
		_robot_closure,
		{expect: {round: "operating", "private('S').open": false, "robot().cash": 0, "robot().holdings": [], "players.filter(p, scored(p))": ["A", "B"]}},
	]
	"CH-44 a Robot line builds one home hex in each round": script: [
		_give.SCB.Robot, _give.EB.A, _start.AB.H7, _operate,
		{refuse: "minor:SCB pass", by: "must_build"},
		"minor:SCB lay_tile hex=G6 tile=8-0 rotation=2",
		{expect: acting: "EB"},
		{until: "acting == private('SCB')", expect: or_number: 2},
		{refuse: "minor:SCB lay_tile hex=H5 tile=X22-0 rotation=0"},
		{tiles: ["G6 8/0"], refuse: "minor:SCB lay_tile hex=G8 tile=9-0 rotation=0", by: "robot_builds_at_home"},
		"minor:SCB lay_tile hex=F5 tile=4-0 rotation=2",
		{until: "acting == private('SCB')", expect: set_number: 2},
		"minor:SCB lay_tile hex=E4 tile=621-0 rotation=2",
	]
	"CH-44 a Robot line builds for nothing": script: [
		_give.LFB.Robot, _give.EB.A, _operate, "minor:LFB lay_tile hex=D9 tile=4-0 rotation=1",
		{expect: "players.map(p, p.cash)": [335 + 11, 335, 0]},
	]
	"CH-45 the players choose in turn, from the priority holder": script: [
		_give.NB.Robot, _give.NOB.Robot, _give.OS.Robot, _B_has_priority, _operate,
		{expect: "decider(acting)": "B"}, _complete.NB,
		{expect: "decider(acting)": "A"}, _complete.NOB,
		{expect: "decider(acting)": "B"},
	]
	"CH-46 a Robot line closes when its last hex is built": script: [
		_give.VSB.Robot, _give.EB.A, _operate,
		"minor:VSB lay_tile hex=K4 tile=58-0 rotation=5",
		{expect: {"private('VSB').open": true, "company('SBB').stations": []}},
		_operate, _complete.VSB,
		{expect: {"private('VSB').open": false, "robot().cash": 0, "company('SBB').cash": 0}},
	]
	"CH-47 the SBB gets a token in the reserved slot, and only one on a hex": script: [
		_give.NB.Robot, _give.NOB.Robot, _give.BSB.Robot, _give.BB.Robot, _operate,
		_complete.NB, _complete.NOB, _complete.BSB, _complete.BB,
		{expect: {"robot().privates": [], "company('SBB').stations": ["H5-1", "E8-0"]}},
	]
	"CH-48 the SBB has five tokens": script: [
		{tiles: ["K4 58/5"]},
		for id in ["NB", "VSB", "OS", "BSB", "BLB", "AFAI"] {_give[id].Robot},
		_operate,
		for id in ["NB", "VSB", "OS", "BSB", "BLB", "AFAI"] {_complete[id]},
		{expect: {"private('AFAI').open": false, "company('SBB').stations.map(c, c.hex)": ["H5", "J5", "A12", "E8", "H7"]}},
	]
}

// The SBB

_sbb_in_zurich: arrange: [{place_token: {token: "company('SBB').next_token", city: "hex('H5').cities[0]"}}]
_second_round: {arrange: [{set: {or_number: 2, set_length: 2}}], round: "operating"}
_to_sbb: until:         "acting == company('SBB')"
_to_stock_round: until: "round == 'stock'"

// The SBB has a token to upgrade, and the AB operates before it.
_sbb: [_start.AB.H7, _sbb_in_zurich, _sell[5]]
_sbb_upgrade: "SBB lay_tile hex=H5 tile=X22-0 rotation=0"

// The bank has a 6H to sell, and a cheaper 2H in the pool.
_cheap_discard: [_start.AB.H7, {arrange: [{give: {what: "depot.trains.first()", to: "pool"}}]}, _sell[6], _second_round, _to_stock_round]

// The SBB owns a 2H, and the AB may buy trains.
_sbb_has_train: [_start.AB.H7, _sell[1], {arrange: [{give: {what: "depot.trains.first()", to: "company('SBB')"}}]}, _operate, _to_trains]

scenarios: {
	"CH-49 the SBB does not operate before a 2H is bought": script: [
		_start.AB.H7, _second_round, _to_stock_round, {expect: "company('SBB').trains": []},
	]
	"CH-49 the SBB joins the round in which the first 2H is bought": script: [
		_start.AB.H7, _second_round, _to_trains, "AB buy_train train=2H-0 price=100", _to_stock_round,
		{expect: "company('SBB').trains": ["2H-1"]},
	]
	"CH-50 the SBB operates last": script: [
		_start.AB.H7, _start.STB.E8, _give.EB.A, _operate, _to_trains, "AB buy_train train=2H-0 price=100",
		{expect: operating_queue: ["STB", "SBB"]},
		_operate, {expect: {current: "EB", operating_queue: ["STB", "AB", "SBB"]}},
	]
	for holder, other in {A: "B", B: "A"} {
		"CH-51 \(holder), with priority, runs the SBB first, and then \(other)": script: [
			_sbb, {arrange: [{set: priority: holder}], round: "operating"}, _to_sbb, {expect: "decider(acting)": holder},
			_second_round, _to_sbb, {expect: "decider(acting)": other},
		]
	}
	"CH-52 the SBB must upgrade one of its cities": script: [
		{tiles: ["H7 57/0", "E8 621/0"]}, _sbb, {arrange: [{place_token: {token: "company('SBB').next_token", city: "hex('E8').cities[0]"}}]}, _operate, _to_sbb,
		{refuse: "SBB pass", by: "must_build"},
		{refuse: "SBB lay_tile hex=H7 tile=14-0 rotation=0", by: "robot_builds_at_home"},
		_sbb_upgrade, {expect: {acting: "AB", or_number: 2}},
	]
	"CH-52 the SBB is skipped if it can upgrade nothing": script: [
		{tiles: ["H5 X22/0"]}, _sbb, _operate, _to_trains, "AB pass", {expect: {acting: "AB", or_number: 2}},
	]
	"CH-53 the SBB takes a train in the second round only": script: [
		_sbb, _operate, _to_sbb, _sbb_upgrade, {expect: "company('SBB').trains": []},
		_to_stock_round, {expect: "company('SBB').trains.map(t, t.side)": ["4H"]},
	]
	"CH-53 its train is the next new one, and may start a phase": script: [
		_cheap_discard, {expect: {"company('SBB').trains": ["6H-0"], phase: "4", "train_type('2H').obsolete": true}},
	]
	"CH-53 a company that the SBB's train puts over the limit discards": script: [
		{arrange: [{give: {what: "depot.trains.take(3)", to: "company('AB')"}}]}, _start.AB.H7, _sell[4], _second_round,
		{until: "phase.name == '4'", expect: {step: "discard", acting: "AB"}},
	]
	"CH-54 the SBB has no treasury, and sells no train": script: [
		_sbb_has_train, {refuse: "AB buy_train train=2H-1 price=1", by: "train_for_sale"},
	]
	"CH-54 the SBB keeps any number of trains, and runs none": script: [
		{tiles: ["H3 4/0"]}, _sbb, {arrange: [{give: {what: "depot.trains.take(5)", to: "company('SBB')"}}]}, _operate, _to_sbb, _sbb_upgrade,
		{expect: {acting: "AB", or_number: 2, "company('SBB').cash": 0, "size(company('SBB').trains)": 5}},
	]
}

// Where 18xx.games differs

scenarios: {
	"D4 the SBB takes the cheapest train, even from the pool": script: [_cheap_discard, {expect: {"company('SBB').trains": ["2H-0"], phase: "3"}}]
	"D4 a new train wins a tie": script: [
		_start.AB.H7, {arrange: [{give: {what: "depot.trains.first()", to: "pool"}}]}, _sell[1], _second_round, _to_stock_round,
		{expect: "company('SBB').trains": ["2H-2"]},
	]
	"D5 the SBB's trains are for sale": script: [
		_sbb_has_train, {expect: "lowest_train_price(company('AB'))": 1}, "AB buy_train train=2H-1 price=1", {expect: "company('SBB').cash": 1},
	]
	"D6 the Robot may take the face value in a closure round": script: [_robot_closure, "minor:S pass", {expect: "robot().cash": 55}]
	"D6 the Robot may take a share in a closure round": script: [
		_robot_closure, {arrange: [{call: "convert(company('AB'))"}]},
		"minor:S choose choice.corporation=AB choice.from=treasury", "AB choose choice=approve",
		{expect: "robot().percent(company('AB'))": 10},
	]
	"D7 the certificate limit is 10 once a company has closed": script: [
		_start.AB.H7, {arrange: [{close: "private('NB')"}], expect: "certificate_limit(A)": 13},
		{arrange: [{close: "company('AB')"}], expect: "certificate_limit(A)": 10},
	]
	"D8 whoever completes a Robot line also chooses for the next": script: [
		_give.NB.Robot, _give.SCB.Robot, _give.OS.Robot, _operate,
		{expect: "decider(acting)": "A"}, _complete.NB,
		{expect: "decider(acting)": "A"}, "minor:SCB lay_tile hex=G6 tile=9-0 rotation=2",
		{expect: "decider(acting)": "B"},
	]
	"D9 the Robot is in the result": script: [_give.NB.Robot, {expect: {"players.filter(p, scored(p))": ["A", "B", "Robot"], "worth(robot())": 70}}]
}
