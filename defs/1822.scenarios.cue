// The 1822 family. Each rule is played with and without `site_rules`. Each difference from 18xx.games has one start, and an ending for each way.

let game = {title: *"1822" | string, players: *4 | int, options: *[] | [...string]}

_rules: [string]: game
_cases: [string]: game

for name, c in _rules {
	let setup = {title: c.title, players: c.players, seed: 1, script: c.script}
	scenarios: (name): {setup, options: c.options}
	scenarios: "\(name), on the site": {setup, options: [for o in c.options {o}, "site_rules"]}
}

for name, c in _cases {
	let setup = {title: c.title, players: c.players, seed: 1}
	scenarios: "\(name), off": {setup, options: c.options, script: [c.start, c.off]}
	scenarios: "\(name), on": {setup, options: [for o in c.options {o}, "site_rules"], script: [c.start, c.on]}
}

// Positions

// A's minor, bought for £100.
_minor: {
	for id in ["8", "9", "10", "14", "16", "20", "21", "24"] {
		(id): arrange: [{set: "private('M\(id)').leading_bid": 100}, {call: "buy_private(private('M\(id)'), A, 100)"}]
	}
}

// A holds half of a new major, which is at 100 and has £1,000.
_major: {
	for id in ["MR", "GWR", "SECR", "LNWR"] {
		(id): arrange: [
			{let: major: "company('\(id)')"},
			{close: "[card_of(major)].filter(c, some(c))"},
			{call: "start_company(major, par_cells.last(), A)"},
			{give: {what: "major.holding(major).take((50 - A.percent(major)) / 10)", to: "A"}},
			{call: "settle(major)"},
			{pay: {from: "bank", to: "major", amount: "1000 - major.cash"}},
		]
	}
}

// Every company that has started has had two turns.
_veterans: arrange: [{each: c: "companies.filter(c, c.floated)", do: [{call: "place_home(c)"}, {set: "c.turns": 2}]}]

_phase: {for name in ["2", "3", "4", "5", "6", "7"] {(name): arrange: [{start_phase: "phase('\(name)')"}]}}
_next_train: {for name in ["3", "4", "7"] {(name): arrange: [{give: {what: "depot.trains.filter(t, t.price < train_type('\(name)').price)", to: "nobody"}}]}}
_at: {for name in ["track", "token", "routes", "dividend", "trains", "acquisition", "own_shares"] {(name): until: "step == '\(name)'"}}
_operate: round:  "operating"
_all_pass: until: "round != 'stock'"

// These give a company the next card with that side.
_trains: {
	for id in ["MR", "SECR", "GWR", "8", "20", "21", "24"] for name in ["L", "2", "3", "E"] {
		"\(id) \(name)": arrange: [
			{let: train: "depot.trains.find(t, train_type('\(name)') in t.type.sides)"},
			{give: {what: "train", to: "company('\(id)')"}},
			{flip_train: {train: "train", side: "train_type('\(name)')"}},
		]
	}
}

// A private for A, and one for the first company that has floated.
_private: {for id in ["P3", "P4", "P8", "P9", "P13", "P14", "P15", "P16", "C1", "C2"] {(id): arrange: [{give: {what: "private('\(id)')", to: "A"}}]}}
_owns: {
	for id in ["P2", "P5", "P6", "P7", "P10", "P11", "P12", "P17", "P18", "P21"] {
		(id): arrange: [{give: {what: "private('\(id)')", to: "companies.find(c, c.floated)"}}]
	}
}
_permanent_two: arrange: [{transfer: {from: "private('P3')", to: "company('MR')", assets: "['trains']"}}]
_pullman: arrange: [{transfer: {from: "private('P13')", to: "company('MR')", assets: "['trains']"}}]

_penniless: arrange: [{pay: {from: "A", to: "bank", amount: "A.cash"}}]
_broke: arrange: [{each: c: "companies.filter(c, c.floated)", pay: {from: "c", to: "bank", amount: "c.cash"}}]
_break_bank: arrange: [{pay: {from: "bank", to: "D", amount: "bank.cash + 1"}}]
_second_stock_round: {arrange: [{set: set_number: 2}], round: "stock"}
_mr: "company('MR')"

// Birmingham, Derby, Nottingham, Sheffield, Leeds, York and Scarborough are in a line.
_midland: tiles: ["J29 57/1", "K28 6/1", "K26 9/0", "K24 57/0", "K22 9/0", "K20 6/4", "L19 57/1", "M18 8/1", "M16 4/0"]
_to_york: "J29-K28,K28-K26-K24,K24-K22-K20,K20-L19"

// Set-up and bidding

_rules: {
	"1. seed 1 fills the boxes": script: [{expect: "in_boxes()": ["M24", "M16", "M11", "M17", "C1", "C4", "C6", "P1", "P11", "P10"]}]
	"1. seed 1 fills the boxes of 1822+": {
		options: ["plus_expansion"]
		script: [{expect: {
			"in_boxes().filter(c, c.kind == 'minor')": ["M24", "M21", "M26", "M29"]
			"in_boxes().filter(c, c.kind == 'private')": ["P1", "P10", "P16"]
			"[private('P11'), private('P6'), private('P9')].exists(p, p.open)": false
		}}]
	}
	"1. seed 1 fills the boxes of 1822MRS": {title: "1822MRS", script: [{expect: "in_boxes().filter(c, c.kind != 'concession').sort_by(c, [c.value])": ["P1", "P13", "P12", "M24", "M8", "M9", "M21"]}]}
	"1. seed 1 fills the boxes of 1822NRS": {title: "1822NRS", script: [{expect: "in_boxes().filter(c, c.kind != 'concession').sort_by(c, [c.value])": ["P1", "P13", "P12", "M28", "M1", "M27", "M26"]}]}
	"2. a first stock round without a bid ends the game": script: ["A pass", "B pass", "C pass", "D pass", {expect: {ended_by: "dnf", "worth(A)": 525}}]
	"3. a bid is the face value or more, in fives": script: [
		{refuse: "A bid company=M24 price=95", by: "least_box_bid"},
		{refuse: "A bid company=M24 price=102", by: "least_box_bid"},
		{refuse: "A bid company=M1 price=100", by: "box_bid"},
		"A bid company=P1 price=0",
	]
	"4. a player without cash or debt is waited for": script: [_penniless, "A bid company=P1 price=0", "A bid company=P11 price=0", "A bid company=P10 price=0", "B pass", "C pass", "D pass", {expect: acting: "A"}]
	"5. the third bid ends the turn, and no purchase follows a bid": script: [
		_phase["2"], _major.MR, "A bid company=P1 price=0",
		{refuse: "A buy_shares shares=MR_4", by: "one_purchase"},
		"A bid company=P11 price=0", {expect: acting: "A"}, "A bid company=P10 price=0", {expect: acting: "B"},
	]
	"6. being outbid frees the cash but not the token": {
		players: 7
		script: [
			"A bid company=M24 price=100", "A bid company=P1 price=0", "A bid company=C1 price=100", "B bid company=M24 price=105",
			{until: "acting == A", expect: "free_cash(A)": 200},
			{refuse: "A bid company=P11 price=0", by: "bidding_token"},
			{refuse: "A bid company=P1 price=5", by: "not_leading"},
			"A bid company=M24 price=110",
		]
	}
	"7. leading bids count against cash": script: [
		_phase["2"], _major.MR, "A bid company=M24 price=430", {refuse: "A bid company=C1 price=100", by: "box_bid_money"},
		"A pass", "B pass", "C pass", "D pass", {refuse: "A buy_shares shares=MR_4", by: "share_money"},
	]
	"7. leading bids count against the certificate limit": {
		players: 7
		script: [
			_phase["2"], _major.MR, {arrange: [{give: {what: "in_stacks().filter(c, c.kind == 'concession').take(6)", to: "A"}}]},
			"A bid company=P1 price=0", {refuse: "A bid company=P11 price=0", by: "room_to_bid"},
			"A pass", {until: "acting == A", refuse: "A buy_shares shares=MR_4", by: "within_certificate_limit"},
		]
	}
	for phase, c in {"1": [50, 100], "2": [60, 120], "3": [60, 135]} {
		"8. a minor won for 135 in phase \(phase)": script: [
			if phase != "1" {_phase[phase]},
			"A bid company=M24 price=135", _all_pass,
			{expect: {"company('24').price": c[0], "company('24').cash": c[1], "A.cash": 390}},
		]
	}
	"9. the higher bid operates first, and then the lower box": script: [
		"A bid company=M17 price=105", "A bid company=M11 price=100", "A bid company=M24 price=100", _all_pass,
		{expect: "operating_order()": ["17", "24", "11"]},
	]
	"10. four minors without a bid export five cards and the first minor": script: [
		"A bid company=P1 price=0", {until: "set_number == 2"},
		{expect: {"size(train_type('L').copies)": 17, "company('24').open": false, "hex('D35').cities[0].reserved_for": [], "box_of(private('M16'))": 1}},
	]
	"11. an export begins a phase, and the discard is in the next operating round": script: [
		_phase["2"], _minor["8"], _trains["8 3"], _trains["8 3"], _phase["3"], _next_train["4"], "A bid company=P1 price=0", _all_pass,
		{expect: {"phase.name": "4", round: "operating", step: "discard", "company('8').has_home": true}},
	]
	"12. players are ordered by cash, and ties keep their order": script: [
		"A bid company=M24 price=200", "A pass", "B bid company=M16 price=100", _all_pass, {expect: player_order: ["C", "D", "B", "A"]},
	]
	"12. P9 doubles its owner's cash for the order": script: [
		_private.P9, "A bid company=M24 price=200", "A pass", "B bid company=M16 price=100", _all_pass,
		{expect: {round: "doubling", acting: "A"}}, "A choose choice=double", {expect: player_order: ["A", "C", "D", "B"]},
	]
}

// Majors

_rules: {
	"13. the GWR's concession": script: [
		_private.C2, {refuse: "A par corporation=GWR share_price=80,6,4", by: "concession"},
		_phase["2"], {refuse: "A par corporation=MR share_price=80,6,4", by: "concession"},
		{refuse: "A par corporation=GWR share_price=50,9,4", by: "par"},
		"A par corporation=GWR share_price=80,6,4",
		{expect: {"A.cash": 465, "company('GWR').cash": 160, "company('GWR').floated": true, "A.privates": [], acting: "B"}},
	]
	"14. the LNWR's concession": script: [
		_private.C1, _phase["2"], "A par corporation=LNWR share_price=80,6,4", {expect: {"A.cash": 525, "company('LNWR').cash": 80}},
		_operate, {expect: "company('LNWR').stations.map(s, s.hex)": ["M38", "I22"]},
	]
	"15. in phase 5 a major needs half of its shares sold": script: [
		_private.C2, _phase["5"], {expect: "privates.exists(p, p.kind == 'concession')": false},
		"A par corporation=MR share_price=100,4,4", "B buy_shares shares=MR_1", "C buy_shares shares=MR_2",
		{expect: "\(_mr).floated": false}, "D buy_shares shares=MR_3", {expect: {"\(_mr).floated": true, "\(_mr).cash": 500}},
	]
	"16. in phase 6 a major floats with ten times its price": script: [
		_phase["6"], "A par corporation=MR share_price=100,4,4", "B buy_shares shares=MR_1", "C buy_shares shares=MR_2", "D buy_shares shares=MR_3",
		{expect: {"\(_mr).cash": 1000, "pool.percent(\(_mr))": 50}},
	]
	"17. a new major is not sold, and neither issues nor acquires": script: [
		_phase["2"], _minor["10"], _veterans, _major.MR, _midland, {refuse: "A sell_shares shares=MR_1", by: "sale_timing"},
		_operate, {until: "current == \(_mr) && step == 'trains'"}, "MR buy_train train=L-1 price=60", "MR pass",
		{expect: {or_number: 2, "\(_mr).turns": 1}},
	]
	"18. an issue is paid at the new price": script: [
		_phase["2"], _major.MR, _trains["MR 3"], _veterans, _operate, _at.own_shares,
		{arrange: [{set_price: {company: _mr, cell: "par_cells.last()"}}]},
		{refuse: "MR sell_shares shares=MR_4,MR_5,MR_6 share_price=100", by: "issue_shares"},
		"MR sell_shares shares=MR_4,MR_5,MR_6 share_price=70", {expect: {"\(_mr).price": 70, "\(_mr).cash": 1210}},
		_at.own_shares, "MR buy_shares shares=MR_4,MR_5", {expect: {"\(_mr).price": 60, "\(_mr).cash": 1090}},
	]
}

// Track and tokens

_rules: {
	"19. minors operate before majors": script: [_phase["2"], _major.MR, _minor["8"], {expect: "operating_order()": ["8", "MR"]}]
	"20. a minor buys an L and runs it in its first turn": script: [
		_minor["24"], _operate, {refuse: "24 buy_train train=L-0 price=120 variant=2"},
		"24 buy_train train=L-7 price=60", "24 pass", "24 run_routes route=L-0:D35", {expect: "company('24').latest_run_revenue": 30},
	]
	"21. a major lays one tile in phase 2": script: [_phase["2"], _major.MR, _operate, "MR lay_tile hex=J29 tile=57-0 rotation=1", {expect: "unfinished('track')": false}]
	"21. from phase 3 it lays two yellow tiles": script: [
		_phase["3"], _major.MR, _operate, "MR lay_tile hex=J29 tile=57-0 rotation=1",
		{refuse: "MR lay_tile hex=J29 tile=14-0 rotation=1"}, "MR lay_tile hex=K28 tile=6-0 rotation=1", {expect: "unfinished('track')": false},
	]
	"21. or one upgrade": script: [_phase["3"], _major.MR, _midland, _operate, "MR lay_tile hex=J29 tile=14-0 rotation=1", {expect: "unfinished('track')": false}]
	"21. a minor never lays brown": script: [
		_phase["5"], _minor["8"], {tiles: ["K24 14/0"]}, _operate, _at.track, {refuse: "8 lay_tile hex=K24 tile=63-0 rotation=0", by: "minors_stop_at_green"},
	]
	"22. an unused P11 holds the track step open": script: [
		_phase["2"], _major.MR, _owns.P11, _operate, "MR lay_tile hex=J29 tile=57-0 rotation=1", {expect: step: "track"}, "MR pass",
	]
	"23. each side of an estuary costs 40": script: [
		_phase["2"], _minor["9"], _operate, _at.track, "9 lay_tile hex=N23 tile=57-0 rotation=0", {expect: "company('9').cash": 40},
		{arrange: [{pay: {from: "bank", to: "company('9')", amount: 60}}]}, _operate,
		"9 lay_tile hex=N21 tile=57-1 rotation=0", {expect: "company('9').cash": 40},
	]
	"24. a city takes the tile with most exits": script: [
		_phase["5"], _major.MR, {tiles: ["J29 15/0"]}, _operate,
		{refuse: "MR lay_tile hex=J29 tile=611-0 rotation=0", by: "most_exits"}, "MR lay_tile hex=J29 tile=63-0 rotation=0",
	]
	"25. Swansea loses its town": script: [
		_minor["24"], _operate, "24 buy_train train=L-0 price=60",
		{refuse: "24 lay_tile hex=D35 tile=6-0 rotation=2", by: "swansea"},
		"24 lay_tile hex=D35 tile=57-0 rotation=2", "24 run_routes route=L-0:local-D35", {expect: "company('24').latest_run_revenue": 20},
	]
	"26. minor 14 adds a slot to London, and lays no tile": script: [
		_minor["14"], _operate, "14 place_token city=M38-0-1", "14 buy_train train=L-0 price=60",
		{expect: {"company('14').cash": 20, "london.cities[1].vacant": 1, step: "routes"}},
		{arrange: [{close: "company('14')"}], tiles: ["M38 X20/0"], expect: "london.cities[1].vacant": 2},
	]
	"27. a hex that nobody holds must point at London": script: [
		_phase["2"], _major.GWR, {tiles: ["L39 7/4", "L41 8/3", "M42 6/1"]}, {arrange: [{place_token: {token: "company('GWR').tokens[1]", city: "hex('M42').cities[0]"}}]},
		_operate, {refuse: "GWR lay_tile hex=M40 tile=8-1 rotation=0", by: "stubs"},
		{arrange: [{give: {what: "private('C3')", to: "B"}}], expect: "holders(hex('M40'))": ["B"]}, "GWR lay_tile hex=M40 tile=8-1 rotation=0",
	]
	"28. the destination token is forced, even in a full city": script: [
		_phase["2"], _major.MR, _midland, {arrange: [{call: "place_home(company('NER'))"}]}, _operate,
		{alone: "MR pass", refuse: "MR pass"}, "MR hex_token hex=L19", {expect: {"size(hex('L19').tokens)": 2, "\(_mr).cash": 1000, tokened: false}},
	]
	"28. an extra slot does not take a reserved one": script: [
		_phase["3"], _major.MR, _midland, _operate, "MR pass", {tiles: ["L19 6/1"], expect: "hex('L19').cities[0].vacant": 1},
		{tiles: ["L19 14/1"], expect: "hex('L19').cities[0].vacant": 1},
	]
	"29. the SECR's token in the Channel is free": script: [
		_phase["3"], _major.SECR, {tiles: ["N39 9/2", "O40 57/2", "P41 6/0", "P43 X4/0"]}, _operate, _at.token,
		"SECR place_token city=X4-0-0", {expect: {"company('SECR').cash": 1000, tokened: true}},
	]
	"29. P5's token is free, unconnected and extra": script: [
		_phase["3"], _major.MR, _owns.P5, _midland, _operate, _at.token, "P5 place_token city=P43-0-0",
		{expect: {"\(_mr).cash": 1000, "exchanges_left(\(_mr))": 2, "private('P5').open": false, step: "token"}},
	]
	"P5 upgrades a full Channel, and must then place its token": script: [
		_phase["5"], _major.MR, _owns.P5, {tiles: ["P43 X4/0"]}, {arrange: [{place_token: {token: "company('CR').tokens[1]", city: "channel.cities[0]"}}]}, _operate,
		"P5 lay_tile hex=P43 tile=X9-0 rotation=0", {refuse: "P5 pass"}, "P5 place_token city=X9-0-0",
		{expect: {"\(_mr).cash": 900, "in_channel(\(_mr))": true, "unfinished('track')": false}},
	]
	"P18 makes an exchange token available, or the reverse": script: [
		_phase["5"], _major.MR, _owns.P18, _operate, {refuse: "P18 choose_ability choice=available"},
		{arrange: [{call: "free_token(\(_mr))"}]}, "P18 choose_ability choice=available", {expect: {"exchanges_left(\(_mr))": 3, "size(\(_mr).tokens)": 2}},
	]
	"P11 upgrades a colour early": script: [
		_phase["2"], _major.MR, _owns.P11, _midland, _operate, {refuse: "P11 lay_tile hex=J29 tile=14-0 rotation=1", by: "early_upgrade"},
		"P11 lay_tile hex=K26 tile=82-0 rotation=0", {expect: "unfinished('track')": false},
	]
	"P8 gives a discount for good": script: [
		_phase["3"], _major.MR, _private.P8, _midland, {tiles: ["K24 14/1"]}, {arrange: [{place_token: {token: "\(_mr).tokens[1]", city: "hex('K24').cities[0]"}}]}, _operate,
		"MR acquire_company company=P8", {refuse: "MR pass"}, "MR choose choice=discount",
		{refuse: "P8 lay_tile hex=J25 tile=9-2 rotation=1"}, "MR lay_tile hex=J25 tile=9-2 rotation=1", {expect: "\(_mr).cash": 960},
	]
	"P12 after one own tile forfeits the second": script: [
		_phase["3"], _major.MR, _owns.P12, _operate, "MR lay_tile hex=J29 tile=57-0 rotation=1", "P12 lay_tile hex=J29 tile=14-0 rotation=1",
		{expect: {"private('P12').open": false, "unfinished('track')": false}},
	]
	"P21 joins Hull and Grimsby for a minor, free": {
		options: ["plus_expansion"]
		script: [
			_phase["2"], _minor["9"], _owns.P21, _operate, _at.track, {refuse: "P21 lay_tile hex=N23 tile=5-0 rotation=0", by: "bridge_reaches"},
			"P21 lay_tile hex=N23 tile=57-0 rotation=0", {expect: acting: "P21"}, "P21 lay_tile hex=N21 tile=57-1 rotation=0",
			{expect: {"company('9').cash": 100, "private('P21').open": false}},
		]
	}
	"P15 pays and saves by the phase": script: [
		_phase["2"], _major.MR, _private.P15, _operate, {expect: {"A.cash": 545, "private('P15').cash": 20}},
		"MR acquire_company company=P15", {expect: {"\(_mr).cash": 1020, "private('P15').open": false}},
	]
}

// Running

_rules: {
	"30. two L trains cannot use one city": script: [
		_minor["24"], _trains["24 L"], _trains["24 L"], _operate, _at.routes, {refuse: "24 run_routes route=L-0:D35 route=L-1:local-D35", by: "local_cities"},
	]
	"31. the Channel and France are one stop": script: [
		_phase["3"], _major.SECR, _trains["SECR 2"], _trains["SECR L"], {tiles: ["P41 57/0", "P43 X4/0"]},
		{arrange: [{place_token: {token: "company('SECR').tokens[1]", city: "hex('P41').cities[0]"}}]}, _operate, _at.routes,
		{refuse: "SECR run_routes route=L-0:P41-P43", by: "channel_and_france"},
		"SECR run_routes route=L-0:P41-P43,P43-Q44", {expect: revenue: 80},
	]
	"32. an E earns its tokens twice, and shares track": script: [
		_phase["2"], _major.MR, _trains["MR E"], _trains["MR 2"], _midland, {arrange: [{place_token: {token: "\(_mr).tokens[1]", city: "hex('K20').cities[0]"}}]},
		{tiles: ["L19 57/0"]}, _operate, _at.routes, {refuse: "MR run_routes route=7-0:J29-K28"},
		"MR run_routes route=7-0:J29-K28,K28-K26-K24,K24-K22-K20 route=L-0:J29-K28", {expect: revenue: 120},
	]
	"33. one route earns the destination, an E four times": script: [
		_phase["2"], _major.MR, _trains["MR E"], _midland, {arrange: [{give: {what: "train_type('5').copies[0]", to: _mr}}]}, _operate, _at.routes,
		"MR run_routes route=7-0:\(_to_york) route=5-0:\(_to_york)", {expect: revenue: 220},
	]
	"34. a 3 with the Pullman visits three cities and any towns": script: [
		_phase["2"], _major.MR, _trains["MR 3"], _pullman, _midland, _operate, _at.routes,
		{refuse: "MR run_routes route=3-0:K24-K22-K20,K20-L19,L19-M18-M16"}, "MR choose choice=0",
		{refuse: "MR run_routes route=3-0:K28-K26-K24,K24-K22-K20,K20-L19"},
		"MR run_routes route=3-0:K24-K22-K20,K20-L19,L19-M18-M16", {expect: revenue: 70},
	]
	"35. mail pays half of the ends, undoubled, and does not move the price": script: [
		_phase["5"], _major.GWR, _owns.P6, _trains["GWR E"], {tiles: ["M38 X22/0", "L39 8/2", "K38 14/2"]},
		{arrange: [{place_token: {token: "company('GWR').tokens[1]", city: "hex('K38').cities[0]"}}, {set_price: {company: "company('GWR')", cell: "cell('245,3,12')"}}]},
		_operate, _at.routes, "GWR run_routes route=7-0:M38-L39-K38", "GWR dividend kind=payout",
		{expect: {revenue: 220, "company('GWR').cash": 1165, "company('GWR').price": 245}},
	]
	"36. a minor splits, and moves right": script: [
		_minor["24"], _trains["24 L"], _operate, _at.routes, "24 run_routes route=L-0:D35",
		{expect: {"A.cash": 440, "company('24').cash": 115, "company('24').price": 60}},
	]
	"37. half of 150 keeps 70": script: [_earning, {arrange: [{set: revenue: 150}]}, "MR dividend kind=half", {expect: {"A.cash": 565, "\(_mr).cash": 1110}}]
	for paid, price in {"90": 100, "100": 110, "200": 120} {
		"38. a dividend of \(paid) at 100": script: [_earning, {arrange: [{set: revenue: paid}]}, "MR dividend kind=payout", {expect: "\(_mr).price": price}]
	}
}

_earning: [_phase["2"], _major.MR, _trains["MR 3"], _midland, _operate, _at.dividend]

// Trains, debt and acquisitions

_acquiring: [_phase["3"], _minor["10"], _major.MR, _trains["MR 3"], _veterans, _midland, _operate, {until: "step == 'acquisition'"}]

_rules: {
	"39. turning an L begins phase 2, and a 2 lasts until phase 4": script: [
		_minor["24"], _trains["24 L"], _trains["24 L"], _operate, _at.trains,
		{refuse: "24 buy_train train=L-0 exchange=L-0 variant=2 price=60"}, "24 buy_train train=L-0 exchange=L-0 variant=2 price=80", {expect: "phase.name": "2"},
		_next_train["3"], {arrange: [{call: "export(depot.trains[0])"}], expect: {"phase.name": "3", "company('24').trains.map(t, t.side)": ["2"]}},
		_next_train["4"], {arrange: [{call: "export(depot.trains[0])"}], expect: "company('24').trains": []},
	]
	"39. a 3 in phase 1 begins phases 2 and 3": script: [_next_train["3"], {arrange: [{call: "export(depot.trains[0])"}], expect: "phase.name": "3"}]
	"40. a 2P is no train, is not sold, and is the only one": script: [
		_phase["3"], _major.MR, _major.GWR, _permanent_two, _private.P4, _operate, "MR acquire_company company=P4",
		{expect: step: "discard"}, "MR discard_train train=2P-1", {expect: "pool.trains": []},
		_at.trains, {refuse: "MR pass", by: "needs_train"}, "MR buy_train train=L-0 price=60",
		{until: "current == company('GWR') && step == 'trains'", refuse: "GWR buy_train train=2P-0 price=1", by: "train_for_sale"},
	]
	"41. another company's train needs phase 3, and the treasury's money": script: [
		_phase["2"], _minor["8"], _major.MR, _trains["MR 3"], _next_train["3"], _operate, _at.trains,
		{refuse: "8 buy_train train=3-0 price=1", by: "trading_phase"}, _phase["3"],
		{refuse: "8 buy_train train=3-0 price=101", by: "company_train_price"}, "8 buy_train train=3-0 price=100",
	]
	"42. a loan of 60 is a debt of 90, and then of 135": script: [
		_minor["8"], _broke, _penniless, _operate, _at.trains, "8 buy_train train=L-0 price=60", {expect: "A.owed": 90},
		{until: "round == 'operating' && set_number == 2", expect: "A.owed": 135},
	]
	"42. the president sells before borrowing": script: [
		_phase["3"], _minor["8"], _major.MR, _veterans, _broke, _penniless, _operate, _at.trains,
		{refuse: "8 buy_train train=L-0 price=60", by: "bank_train_money"}, "A sell_shares shares=MR_1", "8 buy_train train=L-0 price=60", {expect: "A.owed": 0},
	]
	"43. a debtor makes no purchase": script: [
		_phase["2"], _major.MR, _private.C2, _private.P16, {arrange: [{set: "A.owed": 50}]},
		for action in ["A bid company=P1 price=0", "A buy_shares shares=MR_4", "A par corporation=GWR share_price=80,6,4", "P16 choose_ability choice=MR_ipo"] {
			{refuse: action, by: "no_buying_in_debt"}
		},
		"A payoff_player_debt", "A bid company=P1 price=0",
	]
	"43. a forced sale comes before a repayment": {
		players: 7
		script: [
			_running, _veterans, {arrange: [{give: {what: "in_stacks().filter(c, c.kind == 'private').take(9)", to: "A"}}, {set: "A.owed": 50}]},
			{refuse: "A payoff_player_debt", by: "forced_sale"}, {refuse: "A payoff_player_debt_partial amount=1", by: "forced_sale"},
			"A sell_shares shares=MR_1,MR_2", "A payoff_player_debt",
		]
	}
	"a 7 and an E among the discards are both on sale": script: [
		_running, _trains["MR E"], _next_train["7"], {arrange: [{give: {what: "[depot.trains[0]] + \(_mr).trains.filter(t, t.side.express)", to: "pool"}}]},
		_operate, _at.trains, {refuse: "MR buy_train train=7-1 variant=E price=1000"}, "MR buy_train train=7-0 price=1000",
	]
	for option, cards in {starter: [12, "M24"], advanced: [12, "M14"]} for count in [2, 3] {
		"1822MRS has its privates with \(option) and \(count) players": {
			title:   "1822MRS"
			players: count
			options: [option]
			script: [{expect: {"privates.count(p, p.kind == 'private')": cards[0], "private('P3').open": option == "advanced", "in_boxes()[0]": cards[1]}}]
		}
	}
	"a lone city in London is the first with the company's token": script: [
		_minor["16"], _operate, "16 buy_train train=L-0 price=60", _at.routes, "16 run_routes route=L-0:local-M38", {expect: "company('16').latest_run_revenue": 20},
	]
	"44. a minor is not acquired in the round of its first turn": script: [
		_phase["2"], _major.MR, _trains["MR 3"], _veterans, _minor["10"], _midland, _operate,
		{until: "step == 'own_shares'", expect: "candidates(\(_mr))": []}, _at.acquisition, {expect: {or_number: 2, "candidates(\(_mr))": ["10"]}},
	]
	for choice, c in {money: [180, 50], one_share: [15, 60], two_shares: [-150, 70]} {
		"45. paying with \(choice)": script: [
			_acquiring,
			{arrange: [{set_price: {company: _mr, cell: "cell('165,4,9')"}}, {set_price: {company: "company('10')", cell: "cell('90,5,4')"}}]},
			{arrange: [{pay: {from: "bank", to: "A", amount: "500 - A.cash"}}]},
			"MR merge corporation=10", {refuse: "MR pass"}, "MR choose choice=\(choice)", {expect: "A.cash": 500}, "MR choose choice=replace",
			{expect: {"A.cash": 500 + c[0], "A.percent(\(_mr))": c[1], "hex('I30').cities[0].has_station(\(_mr))": true, "company('10').open": false}},
		]
	}
	"46. a major without exchange tokens gains none": script: [
		_acquiring, {arrange: [{set: "\(_mr).exchanged": 3}]}, "MR merge corporation=10", "MR choose choice=money",
		{refuse: "MR choose choice=replace"}, {refuse: "MR choose choice=exchange"}, "MR choose choice=remove", {expect: {"hex('I30').tokens": [], "size(\(_mr).tokens)": 3}},
	]
	"47. from phase 5 a connected minor in a box costs 200": script: [
		_phase["5"], _major.MR, _trains["MR 3"], _veterans, _midland, {arrange: [{set: deck: "[private('M10')] + deck.without(private('M10'))"}, {call: "fill_boxes()"}]},
		_operate, _at.acquisition, {expect: "\(_mr).cash": 1040}, {refuse: "MR merge corporation=24", by: "minor_connected"},
		"MR merge corporation=10", "MR choose choice=money", "MR choose choice=exchange",
		{expect: {"\(_mr).cash": 840, "in_boxes().count(c, c.kind == 'minor')": 3}},
		{until: "round == 'stock'", expect: "in_boxes().count(c, c.kind == 'minor')": 4},
	]
	"the scenarios turn an L for 70 from phase 2": {
		title: "1822NRS"
		script: [_phase["2"], _minor["8"], _trains["8 L"], _operate, _at.trains, "8 buy_train train=L-0 exchange=L-0 variant=2 price=70"]
	}
}

// The end

_running: [_phase["2"], _major.MR, _trains["MR 3"]]
_to_the_end: until: "some(ended_by)"
_top_price: arrange: [{set_price: {company: _mr, cell: "cell('700,0,20')"}}]

_rules: {
	"48. a break in a stock round leaves one operating round": script: [_running, _second_stock_round, _break_bank, _to_the_end, {expect: {ended_by: "bank", or_number: 1, round: "operating"}}]
	"48. a break in an operating round leaves the set": script: [_running, _operate, _break_bank, _to_the_end, {expect: {ended_by: "bank", or_number: 2}}]
	"49. an ending cell ends the game with that operating round": script: [_running, _operate, _top_price, _break_bank, _to_the_end, {expect: {ended_by: "stock_market", or_number: 1}}]
	"49. unless the bank broke first": script: [_running, _operate, _break_bank, _top_price, _to_the_end, {expect: {ended_by: "bank", or_number: 2}}]
	"49. or the tax haven's part of the same dividend breaks it": script: [
		_earning, {arrange: [
			{set: revenue: 1000}, {set_price: {company: _mr, cell: "cell('700,0,20').left"}},
			{give: {what: "\(_mr).holding(\(_mr)).take(1)", to: "private('P16')"}}, {pay: {from: "bank", to: "D", amount: "bank.cash - 950"}},
		]},
		"MR dividend kind=payout", {expect: {"\(_mr).price": 700, ending: "bank"}},
	]
	"50. worth has minors, the haven and debt": script: [
		_running, _minor["8"], _private.P16, "P16 choose_ability choice=MR_ipo",
		{arrange: [{pay: {from: "bank", to: "private('P16')", amount: 7}}, {set: "A.owed": 30}], expect: {"worth(A)": 1002, "\(_mr).cash": 1100, "certificates_held(A)": 5}},
	]
	"the haven can go on buying, from its own cash": {
		options: ["tax_haven_multiple"]
		script: [
			_running, _major.GWR, _private.P16, "P16 choose_ability choice=MR_ipo", {until: "acting == A", refuse: "P16 choose_ability choice=GWR_ipo", by: "haven_money"},
			{arrange: [{pay: {from: "bank", to: "private('P16')", amount: 100}}], refuse: "P16 choose_ability choice=GWR_ipo", by: "haven_room"},
			_second_stock_round, {refuse: "P16 choose_ability choice=MR_ipo"},
			"P16 choose_ability choice=GWR_ipo", {expect: {"private('P16').cash": 0, "A.cash": 425}},
		]
	}
}

// Where 18xx.games differs

_cases: sideways_at_the_top: {
	start: [_running, {arrange: [{set_price: {company: _mr, cell: "cell('100,3,3')"}}, {give: {what: "\(_mr).holding(\(_mr))", to: "B"}}]}, _second_stock_round, _all_pass]
	off: expect: "\(_mr).cell": "100,3,3"
	on: expect: "\(_mr).cell":  "100,4,4"
}

_cases: late_sales: {
	start: [_running, _veterans, "A bid company=P1 price=0"]
	off: {refuse: "A sell_shares shares=MR_1", by: "sale_order"}
	on: "A sell_shares shares=MR_1"
}

_cases: bank_holds_capital: {
	start: [_phase["6"], "A par corporation=MR share_price=100,4,4", "B buy_shares shares=MR_1"]
	off: expect: "\(_mr).cash": 300
	on: expect: "\(_mr).cash":  0
}

// P14 is of the first group, whose box holds P1.
_cases: top_of_one_list: {
	options: ["plus_expansion"]
	start: [_running, _owns.P17, _operate, "P17 choose_ability choice=P14_top"]
	off: expect: "in_stacks().find(c, stack_of(c) == '1')":         "P14"
	on: expect: "in_stacks().filter(c, stack_of(c) == '1').last()": "P14"
}

_cases: second_tile_after_removal: {
	start: [_phase["3"], _major.MR, _owns.P2, {tiles: ["J29 57/0"]}, _operate, "P2 lay_tile hex=J31 tile=9-0 rotation=0"]
	off: expect: "unfinished('track')": false
	on: "MR lay_tile hex=J33 tile=9-1 rotation=0"
}

_cases: second_tile_after_bridge: {
	title: "1822NRS"
	start: [
		_phase["3"], _major.MR, _owns.P21, {arrange: [{close: "company('9')"}, {place_token: {token: "\(_mr).tokens[1]", city: "hex('N23').cities[0]"}}]}, _operate,
		"P21 lay_tile hex=N23 tile=57-0 rotation=0", "P21 pass",
	]
	off: expect: "unfinished('track')": false
	on: "MR lay_tile hex=N25 tile=9-0 rotation=0"
}

// Newport has two estuaries, and a river.
_cases: one_estuary_token: {
	start: [
		_phase["3"], _major.MR, _owns.P10, {tiles: ["G36 207/3"]}, {arrange: [{place_token: {token: "\(_mr).tokens[1]", city: "hex('G36').cities[0]"}}]}, _operate,
		"P10 lay_tile hex=G34 tile=3-0 rotation=5",
	]
	off: expect: {"\(_mr).cash": 990, "private('P10').open": false}
	on: expect: {"\(_mr).cash": 950, "uses_left(private('P10'))": 1}
}

_cases: extra_tile_kept: {
	start: [_phase["3"], _major.MR, _owns.P2, _owns.P12, {tiles: ["J29 57/0"]}, _operate, "P12 lay_tile hex=J31 tile=9-0 rotation=0 combo_entities=P2"]
	off: expect: acting: "P12"
	on: expect: {acting: "MR", "uses_left(private('P12'))": 1}
}

_cases: partners_in_any_order: {
	start: [_phase["3"], _major.MR, _owns.P2, _owns.P11, _owns.P12, {tiles: ["J29 57/0", "J31 141/0"]}, _operate]
	off: {refuse: "P2 lay_tile hex=J31 tile=544-0 rotation=0 combo_entities=P12,P11", by: "partners_in_order"}
	on: ["P2 lay_tile hex=J31 tile=544-0 rotation=0 combo_entities=P12,P11", {expect: "\(_mr).privates": []}]
}

// The GWR's track turns back into the LBSCR's city, which is free.
_cases: london_overlooked: {
	start: [_phase["2"], _major.GWR, {arrange: [{close: "company('LBSCR')"}], tiles: ["L39 7/4", "M40 7/2"]}, _operate, "GWR pass"]
	off: ["GWR place_token city=M38-0-0", {expect: "size(london.tokens)": 2}]
	on: expect: "unfinished('token')": false
}

// Minor 21 is in Merthyr, where the direct link ends.
_cases: shared_link: {
	start: [_phase["2"], _minor["21"], _trains["21 2"], _trains["21 2"], _operate, _at.routes, {refuse: "21 run_routes route=L-0:E34-E32-F33 route=L-1:E34-F33"}]
	off: [{refuse: "21 run_routes route=L-0:E34-F33", by: "token_before_merthyr"}, "21 run_routes route=L-0:E34-E32-F33"]
	on: "21 run_routes route=L-0:E34-F33"
}

_cases: "shared_link with an E": {
	start: [
		_phase["2"], _major.MR, _trains["MR E"], _trains["MR 2"],
		{arrange: [{each: h: "[merthyr, pontypool]", do: [{add_token: to: _mr}, {place_token: {token: "\(_mr).tokens.last()", city: "h.cities[0]"}}]}]},
		_operate, _at.routes, {refuse: "MR run_routes route=7-0:E34-E32-F33 route=L-0:E34-F33"},
	]
	off: {refuse: "MR run_routes route=7-0:E34-F33 route=L-0:E34-F33", by: "one_link"}
	on: "MR run_routes route=7-0:E34-F33 route=L-0:E34-F33"
}

_cases: london_twice: {
	title: "1822MRS"
	let round_trip = "GWR run_routes route=3-0:M38-L39-K40-J39-I38-H37,H37-I36-J35-K34-L35-L37-M38"
	start: [
		_phase["2"], _major.GWR, _trains["GWR 3"],
		{tiles: ["L39 9/1", "K40 8/2", "J39 9/2", "I38 9/2", "H37 2/3", "I36 9/1", "J35 9/1", "K34 8/5", "L35 8/0", "L37 8/3"]}, _operate, _at.routes,
	]
	off: {refuse: round_trip, by: "london_once"}
	on: [round_trip, {expect: revenue: 50}]
}

_cases: "london_twice without a double town": {
	title: "1822MRS"
	start: [_phase["2"], _major.GWR, _trains["GWR 3"], {tiles: ["L39 7/4", "M40 7/2", "K38 57/0"]}, _operate, _at.routes]
	off: {refuse: "GWR run_routes route=3-0:M38-L39-M40-M38", by: "london_once"}
	on: refuse: "GWR run_routes route=3-0:M38-L39-M40-M38"
}

// The 2P earns 60, and the 3 earns 40.
_cases: same_treatment_twice: {
	start: [_running, _permanent_two, _midland, _operate, _at.routes, "MR run_routes route=2P-0:J29-I30 route=3-0:J29-K28", "MR choose choice=half"]
	off: [{refuse: "MR dividend kind=half", by: "treatments_differ"}, "MR dividend kind=withhold", {expect: {"\(_mr).cash": 1085, "A.cash": 540}}]
	on: ["MR dividend kind=half", {expect: "A.cash": 550}]
}

_cases: second_express: {
	start: [_phase["3"], _major.MR, _major.GWR, _trains["MR E"], _trains["GWR E"], _next_train["7"], _operate, _at.trains, {refuse: "MR buy_train train=7-2 variant=E price=1000", by: "side_on_sale"}]
	off: {refuse: "MR buy_train train=7-1 price=1", by: "one_express"}
	on: ["MR buy_train train=7-1 price=1", {expect: "discarding()": []}]
}

_cases: second_pullman: {
	start: [_phase["5"], _major.MR, _pullman, _private.P14, _private.P3, _operate]
	off: {refuse: "MR acquire_company company=P14", by: "one_pullman"}
	on: ["MR acquire_company company=P14", {expect: step: "discard"}]
}

_cases: discards_in_title_order: {
	start: [_phase["2"], _minor["8"], _major.MR, _trains["8 3"], _trains["8 3"], _trains["MR 3"], _trains["MR 3"], _trains["MR 3"], _phase["5"], _operate]
	off: expect: acting: "MR"
	on: expect: acting:  "8"
}

_cases: loans_from_the_bank: {
	start: [_minor["8"], _broke, _penniless, _operate, _at.trains, "8 buy_train train=L-0 price=60"]
	off: expect: "bank.cash": 10485
	on: expect: "bank.cash":  10425
}

_cases: late_president: {
	start: [
		_acquiring, {arrange: [{elect: {company: "company('10')", president: "B"}}, {give: {what: "A.holding(\(_mr)).filter(c, c.number > 0).take(2)", to: "B"}}]},
		"MR merge corporation=10", "MR choose choice=two_shares", "MR choose choice=exchange",
	]
	off: expect: "\(_mr).president": "B"
	on: [{expect: "\(_mr).president": "A"}, "MR sell_shares shares=MR_6", {expect: "\(_mr).president": "B"}]
}

_cases: reached_london_city: {
	start: [
		_phase["5"], _major.GWR, _trains["GWR 3"], _veterans,
		{arrange: [{close: "[company('LBSCR')]"}, {set: deck: "[private('M14')] + deck.without(private('M14'))"}, {call: "fill_boxes()"}], tiles: ["L39 7/4", "M40 7/2"]},
		_operate, _at.acquisition, "GWR merge corporation=14", "GWR choose choice=money", "GWR choose choice=replace", {refuse: "GWR place_token city=M38-0-1"},
	]
	off: ["GWR place_token city=M38-0-0", {expect: {"london.cities[0].vacant": 1, "company('GWR').cash": 780}}]
	on: [{refuse: "GWR place_token city=M38-0-3"}, "GWR place_token city=M38-0-0", {expect: "london.cities[0].vacant": 0}]
}

_cases: privates_in_groups: {
	options: ["plus_expansion", "plus_expansion_single_stack"]
	start: []
	off: expect: "in_boxes().filter(c, c.kind == 'private').all(c, group_of(c) == 1)": false
	on: expect: "in_boxes().filter(c, c.kind == 'private').all(c, group_of(c) == 1)":  true
}

_cases: no_peninsula: {
	title:   "1822MRS"
	players: 2
	options: ["sw_peninsula"]
	start: expect: "companies.count(c, !is_major(c))": 16
	off: expect: "hex('D39').cities[0].reserved_for": ["22", "23"]
	on: expect: "hex('D39').cities[0].reserved_for": []
}

_cases: express_overshoots: {
	start: [_phase["2"], _major.MR, _trains["MR E"], _midland, _operate, _at.routes]
	off: {refuse: "MR run_routes route=7-0:I30-J29,\(_to_york)", by: "express_ends"}
	on: ["MR run_routes route=7-0:I30-J29,\(_to_york)", {expect: revenue: 120}]
}

// The minor has no room, and is left with £75.
_cases: old_turning_price: {
	title: "1822NRS"
	start: [
		_minor["8"], _trains["8 L"], _trains["8 L"], _operate, _at.trains, {arrange: [{pay: {from: "bank", to: "company('8')", amount: "155 - company('8').cash"}}]},
		"8 buy_train train=L-0 exchange=L-0 variant=2 price=80",
	]
	off: "8 buy_train train=L-1 exchange=L-1 variant=2 price=70"
	on: expect: round: "stock"
}

// The GWR has had its turn, and the MR then frees the only city that it could use.
_cases: unnoticed_vacancy: {
	start: [
		_phase["3"], _minor["8"], _major.GWR, _major.MR, _trains["MR 3"], _trains["GWR 3"], _trains["8 3"], _veterans,
		{tiles: ["J29 57/1", "K28 14/0", "K26 9/0", "K24 57/0"]},
		{arrange: [{each: c: "[company('GWR'), \(_mr)]", do: [{add_token: to: "c"}, {place_token: {token: "c.tokens.last()", city: "hex('K28').cities[0]"}}]}]},
		{arrange: [{close: "company('10')"}, {each: c: "[company('CR'), company('NER')]", place_token: {token: "c.tokens[1]", city: "hex('I30').cities[0]"}}]},
		_operate, {until: "current == \(_mr) && step == 'acquisition'"}, "MR merge corporation=8", "MR choose choice=money", "MR choose choice=exchange",
		{until: "current == company('GWR') && step == 'track'"}, "GWR pass",
	]
	off: expect: step: "token"
	on: expect: step:  "routes"
}

// Minor 8 filled Sheffield, and no tile has been laid since it was lifted.
_cases: "unnoticed_vacancy in the way of track": {
	start: [
		_phase["3"], _minor["8"], _major.MR, _trains["MR 3"], _trains["8 3"], _veterans, {tiles: ["J29 57/1", "K28 6/1", "K26 9/0", "K24 57/0"]},
		_operate, _at.acquisition, "MR merge corporation=8", "MR choose choice=money", "MR choose choice=exchange", _at.track,
	]
	let beyond = "MR lay_tile hex=K22 tile=9-1 rotation=0"
	off: beyond
	on: [{refuse: beyond, by: "hex_reached"}, "MR lay_tile hex=K24 tile=14-0 rotation=0", _at.token, _at.track, beyond]
}

// B has the LBSCR's concession, and C has minor 14 in the same city. Both hold M40.
_cases: first_holder_asked: {
	start: [
		_phase["2"], _major.GWR, _minor["14"], {tiles: ["L39 7/4"]},
		{arrange: [{give: {what: "private('C3')", to: "B"}}, {elect: {company: "company('14')", president: "C"}}]},
		_operate, "14 place_token city=M38-0-0", {until: "current == company('GWR')", expect: "holder_asked(current, hex('M40'))": "C"},
	]
	off: [{refuse: "GWR ask_holder hex=M40 target=D"}, "GWR ask_holder hex=M40 target=B", {expect: "holder_asked(current, hex('M40'))": "B"}]
	on: {refuse: "GWR ask_holder hex=M40 target=B", by: "track"}
}
