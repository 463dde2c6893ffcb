// 1867 and 1861. The rules that hold with and without site_rules come first, and then each difference, both ways.

scenarios: [string]: {title: *"1867" | "1861", players: *3 | int}

// A started minor. One of 1861 goes to its own home.
_minor: {
	_id:    string
	_owner: *"A" | string
	_price: *100 | int
	_cash:  *0 | int
	_loans: *0 | int
	_city:  *"company('\(_id)').reservations[0]" | string
	let it = "company('\(_id)')"
	arrange: [
		{set_price: {company: it, cell: "cells.find(c, c.price == \(_price))"}},
		{elect: {company: it, president: _owner}},
		{pay: {from: "bank", to: it, amount: _cash}},
		{place_token: {token: "\(it).next_token", city: _city}},
		{set: {"\(it).floated": true, "\(it).operated": true, "\(it).has_home": true, "\(it).loans": _loans}},
	]
}

// A major that has operated, and whose president holds 20%.
_major: {
	_id:    *"CPR" | string
	_owner: *"A" | string
	_price: *100 | int
	_cash:  *0 | int
	_loans: *0 | int
	_city:  *_at.G15 | string
	let it = "company('\(_id)')"
	arrange: [
		{call: "start_company(\(it), cells.find(c, c.price == \(_price)), \(_owner))"},
		{pay: {from: "bank", to: it, amount: _cash}},
		{place_token: {token: "\(it).next_token", city: _city}},
		{set: {"\(it).operated": true, "\(it).has_home": true, "\(it).loans": _loans}},
	]
}

_train: {
	_of:   string
	_type: string
	arrange: [{give: {what: "depot.trains.find(t, t.type.name == '\(_type)')", to: "company('\(_of)')"}}]
}

// The depot is left with that type on top.
_next: {for name in ["3", "4", "6", "7", "8"] {
	(name): arrange: [{give: {what: "depot.trains.filter(t, train_types.index_of(t.type) < train_types.index_of(train_type('\(name)')))", to: "nobody"}}]
}}

_at: {for id in ["C17", "D2", "D8", "D16", "E13", "E15", "E17", "F8", "G15", "I15", "J12", "L12", "M9", "N12", "O7", "F18"] {(id): "hex('\(id)').cities[0]"}}
_phase: {for name in ["3", "4", "5", "6", "7", "8"] {(name): arrange: [{start_phase: "phase('\(name)')"}]}}
_step: {for name in ["token", "routes", "trains"] {(name): until: "step == '\(name)'"}}
_broke: {for player in ["A", "B", "C"] {(player): arrange: [{pay: {from: player, to: "bank", amount: "\(player).cash"}}]}}
_no_privates: arrange: [{close: "privates"}]
_stock: round:   "stock"
_operate: round: "operating"
_mergers: round: "merger"
_all_pass: ["A pass", "B pass", "C pass"]

// Peterborough, Belleville and Kingston, in a line from Toronto.
_lakeshore: tiles: ["G15 57/1", "H14 58/5", "I15 57/2"]

// Sudbury to Timmins.
_north: tiles: ["D8 57/0", "D6 9/0", "D4 9/0"]

// Three minors in a row, of which CV in Guelph comes first, and reaches the others.
_row: tiles: ["E13 57/0", "E15 57/0", "E17 621/0"]
_cv: _minor & {_id: "CV", _city: _at.E15}
_bo: _minor & {_id: "BO", _city: _at.E13}
_cs: _minor & {_id: "CS", _city: _at.E17}

_either: {
	// The auction and the stock rounds

	"1 two players lose two privates": {players: 2, seed: 1, script: [{expect: privates: ["C&SL", "QB", "SCT"]}]}
	"1 and so they do in 1861": {title: "1861", players: 2, seed: 1, script: [{expect: privates: ["TSR", "MRR", "WVR"]}]}
	"2 a private that nobody wants goes free to the opener": script: [
		_all_pass, _all_pass, _all_pass, _all_pass,
		{expect: {"A.privates": ["C&SL"], "A.cash": 420}},
		{refuse: "B bid company=NFB price=25", by: "first_bid_amount"},
		"B bid company=NFB price=30",
	]
	"3 a pass before the first bid is not final": script: [
		"A pass", "B bid company=C&SL price=20", "C pass", "A bid company=C&SL price=25", "B pass",
		{expect: {"A.cash": 395, acting: "B"}},
	]
	"the first fall is offered only to those who could pay the opening bid": script: [
		{arrange: [{pay: {from: "C", to: "bank", amount: 405}}], round: "auction"},
		"A pass", "B pass", "A pass", "B pass", "A pass", "B pass",
		"C bid company=C&SL price=10",
	]
	"4 a minor's home follows the opening bid": script: [
		_stock, "A bid corporation=CV price=100",
		{refuse: "B bid corporation=CV price=105"},
		{refuse: "CV place_token city=F16-0-0", by: "choose_city"},
		"CV place_token city=F16-0-1", "B bid corporation=CV price=105",
	]
	"4 in 1861 it is fixed, and the Nikolaev comes first": {title: "1861", script: [
		_stock,
		{refuse: "A bid corporation=RO price=100", by: "nikolaev_first"},
		"A bid corporation=N price=100",
		{expect: {acting: "B", "company('N').stations.map(s, s.hex)": ["H8"]}},
	]}
	"5 the bid is the minor's cash, and half of it the price": script: [
		_stock, "A bid corporation=CV price=215", "CV place_token city=E15-3-0", "B pass", "C pass",
		"B bid corporation=BO price=400", "BO place_token city=E13-2-0", "C pass",
		{expect: {"company('CV').cash": 215, "company('CV').price": 100, "company('BO').price": 135, "certificates_held(A)": 1}},
	]
	"6 the player after the winner has the turn": script: [
		_stock, "A bid corporation=CV price=100", "CV place_token city=E15-3-0", "B bid corporation=CV price=105", "C pass", "A pass",
		{expect: {current: "C", "company('CV').president": "B"}},
	]
	"7 Timmins is no home in phase 2, but a route may pass it": script: [
		_stock, "A bid corporation=CV price=100",
		{refuse: "CV place_token city=D2-0-0", by: "choose_city"},
		"CV place_token city=D8-0-0", "B pass", "C pass",
		_north, {tiles: ["E3 8/0", "E5 9/0", "E7 8/3", "F8 57/2"]}, _train & {_of: "CV", _type: "3"}, _operate, _step.routes,
		"CV run_routes route=3-0:D8-D6-D4-D2,D2-E3-E5-E7-F8",
		{expect: "company('CV').latest_run_revenue": 80},
	]
	"green minors start in phases 3 and 4, and majors from phase 4": script: [
		_stock,
		{refuse: "A bid corporation=BBG price=100", by: "open_company_auction"},
		_phase["3"],
		{expect: "can.open_company_auction(A, company('BBG'))": true},
		{refuse: "A par corporation=CPR share_price=70,0,7", by: "majors_from_phase_four"},
		_phase["5"],
		{expect: "company('BBG').open": false},
		{refuse: "A par corporation=CPR share_price=65,0,6", by: "par"},
		"A par corporation=CPR share_price=200,0,17",
		{expect: {acting: "CPR", "company('CPR').cash": 400}},
	]
	"a major's home is on an unconnected hex, while there is one": script: [
		_phase["3"], _phase["4"], _lakeshore, _stock, "A par corporation=CPR share_price=70,0,7",
		{refuse: "CPR place_token city=57-0-0", by: "choose_city"},
		{refuse: "CPR place_token city=F16-0-1", by: "choose_city"},
		"CPR place_token city=D8-0-0",
	]
	"8 only the president's sales move the price, once each": script: [
		_phase["3"], _major,
		{arrange: [{give: {what: "company('CPR').holding(company('CPR')).take(3)", to: "A"}}, {give: {what: "certificate('CPR_8')", to: "B"}}]},
		_stock, "A sell_shares shares=CPR_1,CPR_2 percent=20", "A sell_shares shares=CPR_3 percent=10", "A pass",
		{expect: "company('CPR').price": 80},
		"B sell_shares shares=CPR_8 percent=10",
		{expect: "company('CPR').price": 80},
	]
	"a sold-out major in the grid's top row moves down and right": {_options: ["grid_market"], script: [
		_phase["3"], _major & {_price: 200},
		{arrange: [{each: c: "company('CPR').holding(company('CPR'))", give: {what: "c", to: "c.number < 5 ? A : B"}}]},
		_stock, {until: "round == 'operating'", expect: {"company('CPR').cell.row": 1, "company('CPR').price": 200}},
	]}

	// Loans, track and tokens

	"9 a loan pays for the second tile, and bears no interest yet": script: [
		_cv, _train & {_of: "CV", _type: "2"}, _operate,
		"CV lay_tile hex=E15 tile=57-0 rotation=1", "CV lay_tile hex=F14 tile=9-0 rotation=1",
		{expect: {or_number: 2, "company('CV').cash": 25, "company('CV').loans": 1}},
	]
	"10 interest is paid, and then loans are repaid": script: [
		_cv & {_cash: 70, _loans: 2}, _train & {_of: "CV", _type: "2"}, _operate, "CV pass",
		{expect: {"company('CV').cash": 10, "company('CV').loans": 1}},
	]
	"Granby is closed until phase 3": script: [
		_minor & {_id: "CV", _city: _at.N12}, {tiles: ["N12 57/1"]}, _operate,
		{refuse: "CV lay_tile hex=M13 tile=58-0 rotation=4", by: "closed_hex"},
		_phase["3"], "CV lay_tile hex=M13 tile=58-0 rotation=4",
	]
	"11 a token three hexes away costs 60, in cash": script: [
		_phase["3"], _north, _major & {_city: _at.D8, _cash: 59}, _train & {_of: "CPR", _type: "2"}, _operate,
		{expect: "can.place_token(current)": false},
		{arrange: [{pay: {from: "bank", to: "current", amount: 1}}]},
		"CPR pass", "CPR place_token city=D2-0-0",
		{expect: {"company('CPR').cash": 0, "company('CPR').loans": 0}},
	]
	"a major redeems once, at the market price": script: [
		_phase["3"], _major & {_cash: 250}, {arrange: [{give: {what: "company('CPR').holding(company('CPR')).take(3)", to: "pool"}}]}, _operate,
		{refuse: "CPR buy_shares shares=CPR_1,CPR_2,CPR_3 percent=30", by: "redemption_money"},
		{refuse: "CPR buy_shares shares=CPR_1 percent=10 share_price=90"},
		"CPR buy_shares shares=CPR_1 percent=10 share_price=100",
		{expect: {step: "track", "company('CPR').cash": 150, "company('CPR').price": 100}},
	]

	// Routes and dividends

	"12 a 2 is paid for its cities, and a town only to make up the number": script: [
		_lakeshore, _minor & {_id: "CV", _city: _at.G15}, _train & {_of: "CV", _type: "2"}, _operate, _step.routes,
		"CV run_routes route=2-0:G15-H14,H14-I15",
		{expect: "company('CV').latest_run_revenue": 40},
		_operate, _step.routes, "CV run_routes route=2-0:G15-H14",
		{expect: "company('CV').latest_run_revenue": 30},
	]
	"13 a 2+2 doubles the bonus of Timmins": script: [
		_phase["3"], {tiles: ["E3 8/0", "E5 9/0", "E7 9/0", "E9 9/0", "E11 8/3", "F12 8/0", "F14 9/0", "F16 120/0"]},
		_major & {_city: _at.D2}, _train & {_of: "CPR", _type: "2+2"}, _operate, _step.routes,
		"CPR run_routes route=2+2-0:D2-E3-E5-E7-E9-E11-F12-F14-F16",
		{expect: revenue: 160 + 120},
	]
	"13 but not that of a private": script: [
		_phase["3"], {tiles: ["K13 4/1"]}, _major & {_city: _at.L12}, _train & {_of: "CPR", _type: "2+2"},
		{arrange: [{give: {what: "private('MB')", to: "company('CPR')"}}]}, _operate, _step.routes,
		"CPR run_routes route=2+2-0:L12-K13",
		{expect: revenue: 2*(40+10) + 10},
	]
	"a 5+5E is paid for an off-board area before a richer city": script: [
		_phase["3"], {tiles: ["E17 207/3", "E15 57/0", "E13 57/0", "E11 8/4", "F10 8/1", "F8 5/0", "E9 8/2", "D8 6/3"]},
		_major & {_city: _at.E15}, _train & {_of: "CPR", _type: "5+5E"}, _operate, _step.routes,
		"CPR run_routes route=5+5E-0:E19-E17,E17-E15,E15-E13,E13-E11-F10-F8,F8-E9-D8",
		{expect: revenue: 2 * (10 + 40 + 20 + 20 + 20)},
	]
	"14 a minor at 165 stays there": script: [
		_lakeshore, _minor & {_id: "CV", _city: _at.G15, _price: 165}, _train & {_of: "CV", _type: "2"}, _operate, _step.routes,
		"CV run_routes route=2-0:G15-H14",
		{expect: {"company('CV').price": 165, "company('CV').cash": 15}},
	]
	"on the grid it moves up instead": {_options: ["grid_market"], script: [
		_lakeshore, _minor & {_id: "CV", _city: _at.G15}, {arrange: [{set_price: {company: "company('CV')", cell: "cell('110,4,6')"}}]},
		_train & {_of: "CV", _type: "2"}, _operate, _step.routes, "CV run_routes route=2-0:G15-H14",
		{expect: "company('CV').cell == cell('120,3,6')": true},
	]}
	"15 half of 190 keeps 90, and moves a price of 100 right": script: [
		_phase["3"], _lakeshore, _major, _train & {_of: "CPR", _type: "2"}, _operate, _step.routes,
		"CPR run_routes route=2-0:G15-H14", {arrange: [{set: revenue: 190}]}, "CPR dividend kind=half",
		{expect: {"company('CPR').cash": 90 + 80, "A.cash": 440, "company('CPR').price": 110}},
	]

	// Trains and nationalisation

	"16 a minor with 10 must borrow for a 2": script: [
		_cv & {_cash: 10}, _operate, "CV pass",
		{refuse: "CV pass", by: "needs_train"},
		"CV buy_train train=2-0 price=100",
		{expect: {"company('CV').loans": 2, "company('CV').cash": 0}},
	]
	"16 one with 5 need not, and is nationalised": script: [
		_cv & {_cash: 5}, _bo & {_price: 50}, _train & {_of: "BO", _type: "2"}, _operate, "CV pass",
		{refuse: "CV buy_train train=2-1 price=100", by: "bank_train_money"},
		"CV pass",
		{expect: {"company('CV').open": false, "company('CN').stations.map(s, s.hex)": ["F16", "E15"]}},
	]
	"17 a loan costs a nationalised minor two cells": script: [
		_cv & {_loans: 1}, {arrange: [{call: "nationalise(company('CV'))"}], expect: "A.cash": 420 + 140},
	]
	"17 and one in 1861": {title: "1861", _options: ["column_market"], script: [
		_minor & {_id: "N", _loans: 1}, {arrange: [{call: "nationalise(company('N'))"}], expect: "A.cash": 420 + 160},
	]}
	"a major that cannot pay its interest can be started again": script: [
		_phase["3"], _major & {_loans: 5}, _train & {_of: "CPR", _type: "2"}, _operate, "CPR pass",
		{expect: {"startable(company('CPR'))": true, "company('CPR').loans": 0, "A.cash": 420 + 2*35}},
	]
	"18 the CN keeps its last token for Montreal": script: [
		for i, id in ["CV", "BO", "CS", "KP", "OP", "TN", "AE", "CA"] {
			[_minor & {_id: id, _city: _at[["C17", "D8", "D16", "E13", "E15", "E17", "F8", "L12"][i]]}, {arrange: [{call: "nationalise(company('\(id)'))"}]}]
		},
		{expect: "company('CN').stations.map(s, s.hex)": ["F16", "C17", "D8", "D16", "E13", "E15", "E17", "L12"]},
	]
	"the CN takes a slot on gray Montreal": script: [
		{arrange: [{lay_tile: "hex('L12').lay(tile('639'), 0)"}], expect: "company('CN').stations.map(s, s.hex)": ["F16", "L12"]},
	]
	"19 a train is exported after each round from phase 4": script: [
		_phase["3"], _next["4"], _operate, {expect: "depot.trains[0].id": "4-0"},
		_phase["4"], _operate, {expect: {round: "stock", "depot.trains[0].id": "4-2"}},
	]
	"19 but not in 1861": {title: "1861", script: [
		_phase["3"], _phase["4"], _train & {_of: "RSR", _type: "5"}, _next["4"], _operate,
		{until: "round == 'stock'", expect: "depot.trains[0].id": "4-0"},
	]}
	"20 the first 4 takes a trainless minor, and asks a trainless major": script: [
		_phase["3"], _cv & {_cash: 400}, _bo & {_price: 50}, _major, _major & {_id: "GTR", _owner: "B", _price: 90, _city: _at.I15},
		_train & {_of: "BO", _type: "2"}, _train & {_of: "CPR", _type: "2"}, _next["4"], _operate, _step.trains,
		"CV buy_train train=4-0 price=350",
		{expect: {"company('BO').open": false, undecided: ["CPR", "GTR"]}},
		"CPR pass", "GTR choose choice=nationalize",
		{expect: {"company('CPR').floated": true, "startable(company('GTR'))": true, "B.cash": 420 + 160}},
	]
	"a minor that buys the first 8 is nationalised, and its turn ends": script: [
		_phase["7"], _cv & {_cash: 1000}, _major, _train & {_of: "CPR", _type: "5"}, _next["8"], _operate, _step.trains,
		"CV buy_train train=8-0 price=1000",
		{expect: {"A.cash": 420 + 2*80, acting: "CPR", step: "track"}},
	]
	"an 8 that is exported after a set leaves a choice for the stock round, and one more set": script: [
		_phase["7"], _major, _train & {_of: "CPR", _type: "4"}, _next["7"], {arrange: [{give: {what: "depot.trains[0]", to: "nobody"}}]}, _operate,
		{until: "phase.name == '8'", expect: {round: "stock", acting: "CPR"}},
		"CPR choose choice=nationalize",
		{until: "some(ended_by)", expect: {ended_by: "final_phase", set_number: 2, or_number: 3}},
	]
	"a train is traded in only from phase 8, and joins the discards": script: [
		_phase["3"], _phase["7"], _major & {_cash: 2000}, _train & {_of: "CPR", _type: "5"}, _next["8"], _operate, _step.trains,
		{refuse: "CPR buy_train train=8-0 price=725 exchange=5-0", by: "trade_in"},
		"CPR buy_train train=8-0 price=1000", "CPR buy_train train=2+2-0 price=325 exchange=5-0",
		{expect: {"pool.trains": ["5-0"], "company('CPR').cash": 675}},
	]

	// Merger rounds

	"21 minors at 55, 70 and 90 merge at 135": script: [
		_phase["3"], _row, _cv & {_price: 90}, _bo & {_price: 70}, _cs & {_price: 55}, _mergers,
		"CV merge corporation=BO", "CV merge corporation=CS",
		{refuse: "CV pass", by: "call_off"},
		"CV merge corporation=CPR",
		{expect: {"company('CPR').price": 135, "A.percent(company('CPR'))": 30}},
	]
	"21 minors at 40 and 45 merge at 100": script: [
		_phase["3"], _row, _cv & {_price: 45, _cash: 30, _loans: 2}, _bo & {_price: 40, _cash: 5, _loans: 1}, _mergers,
		"CV merge corporation=BO", "CV merge corporation=CPR",
		{expect: {"company('CPR').price": 100, "company('CPR').cash": 35, "company('CPR').loans": 3, "company('CPR').next_token.price": 40}},
	]
	"22 two owners get the last shares, and the first to buy presides": script: [
		_phase["3"], _row, _cv, _bo & {_owner: "B", _price: 50}, _mergers, "CV merge corporation=BO", "CV merge corporation=CPR",
		{expect: {"A.holding(company('CPR'))": ["CPR_8"], "B.holding(company('CPR'))": ["CPR_7"], "some(company('CPR').president)": false}},
		"A pass", "B buy_shares shares=CPR_1 percent=10",
		{expect: {"B.holding(company('CPR'))": ["CPR_0"], "B.cash": 270, "company('CPR').president": "B"}},
	]
	"23 a station is given up before any share is dealt": script: [
		_phase["3"], _row, _cv, _bo & {_owner: "B", _price: 50}, _cs & {_owner: "C", _price: 50}, _mergers,
		"CV merge corporation=BO", "CV merge corporation=CS", "CV merge corporation=CPR",
		{expect: {acting: "CPR", "decider(acting)": "A"}},
		{refuse: "A buy_shares shares=CPR_1 percent=10"},
		"CPR remove_token city=57-0-0", "A buy_shares shares=CPR_1 percent=10",
	]
	"24 a minor at 90 cannot convert, and one at 150 keeps its price": script: [
		_phase["3"], _row, _cv & {_price: 150}, _bo & {_price: 90}, _mergers,
		{expect: "can.convert_minor(company('BO'))": false},
		"CV convert", "CV merge corporation=CPR",
		"A buy_shares shares=CPR_1 percent=10", "A pass", "B buy_shares shares=CPR_2 percent=10", "C pass",
		{expect: {"company('CPR').price": 150, "company('CPR').cash": 300, "A.percent(company('CPR'))": 30}},
	]
	"a merger that nobody could preside over is called off": script: [
		_phase["3"], _row, _cv, _bo & {_owner: "B", _price: 50}, _broke.A, _broke.B, _mergers, "CV merge corporation=BO",
		{refuse: "CV merge corporation=CPR", by: "merger_needs_president"},
		"CV pass",
		{expect: {current: "BO", "company('CV').open": true}},
	]

	"a major keeps stations on two hexes if it can": {title: "1861", script: [
		_phase["3"], _minor & {_id: "N"}, _minor & {_id: "M-K", _price: 50}, _minor & {_id: "SPW", _price: 50, _city: "hex('E1').cities[1]"},
		{tiles: ["G9 8/3", "H10 3/2", "G7 30/5"]}, _mergers,
		"N merge corporation=M-K", "N merge corporation=SPW", "N merge corporation=NW",
		{refuse: "NW remove_token city=E1-0-1", by: "keeps_two"},
		"NW remove_token city=H8-0-0",
		{expect: "company('NW').next_token.price": 40},
	]}
	"two stations in one city become one": script: [
		_phase["3"], {tiles: ["E15 14/0"]}, _cv, _minor & {_id: "BO", _city: _at.E15, _price: 50}, _mergers,
		"CV merge corporation=BO", "CV merge corporation=CPR",
		{expect: {"size(company('CPR').stations)": 1, "company('CPR').next_token.price": 20, acting: "A"}},
	]
	"no minor converts once every major is started": script: [
		_phase["3"], _cv & {_price: 150}, _mergers, {expect: "can.convert_minor(current)": true},
		{arrange: [{each: major: "unstarted_majors()", set: "major.par_price": 100}], expect: "can.convert_minor(company('CV'))": false},
	]

	// The RSR and the end

	"a major's home in 1861 is neither reserved nor connected": {title: "1861", script: [
		_phase["3"], _phase["4"], {tiles: ["L8 8/0", "L10 9/0", "L12 57/0"]}, _stock, "A par corporation=NW share_price=70,5,3",
		{refuse: "NW place_token city=B4-0-0", by: "choose_city"},
		{refuse: "NW place_token city=K7-0-0", by: "choose_city"},
		"NW place_token city=F18-0-0",
	]}
	"the RSR buys again with the cash of a major that gives up": {title: "1861", script: [
		_phase["3"], _phase["5"], _major & {_id: "NW", _city: _at.F18, _cash: 700}, _train & {_of: "NW", _type: "3"}, _next["6"],
		{arrange: [{pay: {from: "bank", to: "company('RSR')", amount: 660}}]}, _no_privates, _operate,
		{until: "some(undecided)", expect: "company('RSR').trains": ["6-0"]},
		"NW choose choice=nationalize",
		{expect: {"company('RSR').trains": ["6-0", "6-1"], "company('RSR').cash": 60}},
	]}
	"but not once a purchase has left it with nothing": {title: "1861", script: [
		_phase["3"], _minor & {_id: "RO", _cash: 30}, _phase["5"], _major & {_id: "NW", _city: _at.F18, _cash: 700},
		_train & {_of: "NW", _type: "3"}, _train & {_of: "RO", _type: "3"}, _next["6"],
		{arrange: [{pay: {from: "bank", to: "company('RSR')", amount: 650}}]}, _no_privates, _operate, {until: "some(undecided)"},
		"NW choose choice=nationalize",
		{expect: {"company('RSR').trains": ["6-0"], "company('RSR').cash": 730}},
	]}
	"the RSR's city in St. Petersburg is free once it has the other": {title: "1861", script: [
		_minor & {_id: "SPW"}, {arrange: [{call: "nationalise(company('SPW'))"}]},
		{expect: "has_room(hex('E1').cities[1], company('NW'))": true},
		_phase["3"], _phase["4"], _operate, {expect: {"company('RSR').operated": true, "size(company('RSR').stations)": 1}},
	]}
	"25 the RSR's first turn buys it a train, unasked": {title: "1861", script: [
		_phase["3"], _phase["4"], _next["4"], _operate,
		{expect: {or_number: 2, "company('RSR').trains": ["4-0"], "company('RSR').stations.map(s, s.hex)": ["E1"], "company('RSR').loans": 8}},
	]}
	"the RSR takes what a nationalised company has, and sells no train": {title: "1861", script: [
		_minor & {_id: "N", _cash: 30}, _train & {_of: "N", _type: "2"}, _minor & {_id: "RO", _cash: 50},
		{arrange: [{give: {what: "private('TSR')", to: "company('N')"}}, {call: "nationalise(company('N'))"}]}, _operate, _step.trains,
		{expect: {"company('RSR').cash": 40, "company('RSR').privates": ["TSR"]}},
		{refuse: "RO buy_train train=2-0 price=1", by: "state_sells_nothing"},
	]}
	"26 an 8 in round 6.1 ends 1867 after 7.3, though the bank breaks": script: [
		_major & {_cash: 1000}, _round_six, "CPR buy_train train=8-0 price=1000", _bank_breaks,
		{until: "some(ended_by)", expect: {ended_by: "final_phase", set_number: 7, or_number: 3}},
	]
	"26 and 1861 after 6.3": {title: "1861", script: [
		_major & {_id: "NW", _city: _at.F18, _cash: 1000}, _round_six, "NW buy_train train=8-0 price=1000", _bank_breaks,
		{until: "some(ended_by)", expect: {ended_by: "final_phase", set_number: 6, or_number: 3}},
	]}
	"a broken bank ends the game with the operating round, and no export": script: [
		_phase["3"], _phase["4"], _next["4"], _major, _train & {_of: "CPR", _type: "5"}, _operate, _bank_breaks, "CPR pass",
		{expect: {ended_by: "bank", or_number: 1, "depot.trains[0].id": "4-0"}},
	]
	"a bank that breaks in a merger round ends it with the next operating round": script: [
		_phase["3"], _cv & {_price: 150}, _train & {_of: "CV", _type: "3"}, _operate, {until: "round == 'merger'"}, _bank_breaks, "CV pass",
		{until: "some(ended_by)", expect: {ended_by: "bank", set_number: 1, or_number: 2}},
	]
	"27 loans move the price at the end": script: [
		_phase["3"], _major & {_price: 200, _loans: 2, _cash: 500}, _cv & {_owner: "B"}, _no_privates, "A end_game",
		{expect: {"worth(A)": 420 + 2*165, "worth(B)": 420 + 200}},
	]
}

_bank_breaks: arrange: [{pay: {from: "bank", to: "C", amount: "bank.cash + 1"}}]

_round_six: [{arrange: [{set: set_number: 6}]}, _phase["7"], _next["8"], _operate, _step.trains]

// Each difference has a script, and what follows it by the published rules and on the site.
_cases: free_token: "D1 and 28 the token after a merger in Moscow": {
	title: "1861"
	script: [
		_phase["3"], _minor & {_id: "N"}, _minor & {_id: "M-K", _price: 50}, {tiles: ["G7 7/5", "G9 8/3", "H10 3/2"]}, _mergers,
		"N merge corporation=M-K", "N merge corporation=NW", "NW remove_token city=H8-0-1",
	]
	published: [{expect: "company('NW').next_token.price": 20}]
	site: [{expect: "company('NW').next_token.price": 0}]
}

_cases: national_income: "D2 the privates after phase 6": {
	script: [{arrange: [{give: {what: "privates", to: "A"}}]}, _phase["6"], {expect: "A.cash": 720}, _operate]
	published: [{expect: {privates: [], "company('CN').cash": 0}}]
	site: [{expect: {"size(company('CN').privates)": 5, "company('CN').cash": 200}}]
}

_cases: turn_cut_off: "D3 a minor with a train at the purchase of the first 8": {
	script: [
		_phase["7"], _cv, _major & {_cash: 1000, _price: 200}, _major & {_id: "GTR", _city: _at.I15, _cash: 600},
		_train & {_of: "CV", _type: "5"}, _train & {_of: "GTR", _type: "4"}, _next["8"], _operate,
		{until: "current == company('CPR') && step == 'trains'"}, "CPR buy_train train=8-0 price=1000",
	]
	published: [{expect: undecided: ["GTR"]}]
	site: [{expect: {undecided: [], "startable(company('GTR'))": true}}]
}

_cases: turn_cut_off: "D3 a buyer that could buy again": {
	script: [
		_phase["7"], _cv, _major & {_cash: 1600, _price: 200}, _major & {_id: "GTR", _city: _at.I15},
		_train & {_of: "CV", _type: "5"}, _train & {_of: "GTR", _type: "5"}, _next["8"], _operate,
		{until: "current == company('CPR') && step == 'trains'"}, "CPR buy_train train=8-0 price=1000",
	]
	published: [{expect: {acting: "CPR", step: "trains"}}]
	site: [{expect: {acting: "GTR", step: "track"}}]
}

_cases: turn_cut_off: "D3 and at its export": {
	script: [
		_phase["7"], _cv, _major, _train & {_of: "CV", _type: "5"}, _train & {_of: "CPR", _type: "4"}, _next["8"], _operate,
		{until: "phase.name == '8'"},
	]
	published: [{expect: undecided: ["CPR"]}]
	site: [{expect: {undecided: [], "startable(company('CPR'))": true, "company('CN').stations.map(s, s.hex)": ["F16", "E15", "G15"]}}]
}

_cases: orphaned_trains: "D4 the trains of a major nationalised over interest": {
	script: [
		_phase["3"], _major & {_loans: 5, _price: 200}, _major & {_id: "GTR", _city: _at.I15, _cash: 10},
		_train & {_of: "CPR", _type: "3"}, _train & {_of: "GTR", _type: "3"}, _operate, "CPR pass", "GTR pass",
	]
	published: [{expect: {"size(train_type('3').copies)": 6, or_number: 2}}]
	site: ["GTR buy_train train=3-0 price=1", {expect: "size(company('GTR').trains)": 2}]
}

_cases: impossible_trade: "D5 the owner of a 5+5E with no cash": {
	script: [_phase["8"], _major, _train & {_of: "CPR", _type: "5+5E"}, _operate, "CPR pass"]
	published: [{expect: or_number: 2}]
	site: [{refuse: "CPR buy_train train=2+2-0 price=0 exchange=5+5E-0", by: "trade_in"}, {expect: step: "trains"}]
}

_cases: dearest_minor_deals: "D6 who is first in the dealing": {
	script: [
		_phase["3"], _row, _cv, _bo & {_owner: "B", _price: 50}, _cs & {_owner: "B", _price: 50}, _mergers,
		"CV merge corporation=BO", "CV merge corporation=CS", "CV merge corporation=CPR", "CPR remove_token city=57-0-0",
	]
	published: [{expect: acting: "B"}]
	site: [{expect: acting: "A"}]
}

_cases: negative_credit: "D7 a major above its limit of loans": {
	script: [_phase["3"], _lakeshore, _major & {_loans: 6, _cash: 10}, _train & {_of: "CPR", _type: "2"}, _operate]
	published: [{expect: {step: "track", "spending_power(current)": 10}}]
	site: [{expect: {step: "routes", "spending_power(current)": -35}}]
}

_cases: no_president: "D8 the last owner who could preside": {
	script: [
		_phase["3"], _row, _cv, _bo & {_owner: "B", _price: 50}, _mergers, "CV merge corporation=BO", "CV merge corporation=CPR", "A pass",
	]
	published: [{refuse: "B pass", by: "someone_presides"}]
	site: ["B pass", {expect: {round: "stock", "some(company('CPR').president)": false, "decider(company('CPR'))": "A"}}]
}

_cases: no_president: "D8 owners who have the cash, and are at the certificate limit": {
	script: [
		_phase["3"], _row, _cv, _bo & {_owner: "B", _price: 50}, _broke.B,
		for id in ["CNR", "GTR", "GWR"] {
			[_major & {_id: id, _city: _at[{CNR: "D8", GTR: "F8", GWR: "I15"}[id]]}, {arrange: [{give: {what: "company('\(id)').holding(company('\(id)')).take(4)", to: "A"}}]}]
		},
		{arrange: [{give: {what: "privates", to: "A"}}]}, _mergers, "CV merge corporation=BO",
	]
	published: [{refuse: "CV merge corporation=CPR", by: "merger_needs_president"}]
	site: ["CV merge corporation=CPR"]
}

_cases: bank_fixes_last_set: "D9 a bank that breaks between two sets, before an 8": {
	script: [
		_phase["7"], _major & {_cash: 1000}, _cv & {_price: 150}, _train & {_of: "CV", _type: "4"}, _next["8"],
		{arrange: [{set: {set_number: 7, or_number: 1, merger_number: "'6.2'"}}]}, _stock, _bank_breaks,
		{until: "current == company('CPR') && step == 'trains'"}, "CPR buy_train train=8-0 price=1000",
	]
	published: [{expect: {set_length: 2, last_set: 8}}]
	site: [{expect: {set_length: 3, last_set: 8}}]
}

_cases: any_state_run: "D10 the RSR's run": {
	title: "1861"
	script: [_phase["3"], _phase["4"], _train & {_of: "RSR", _type: "4"}, _operate, {expect: "decider(acting)": "A"}]
	published: [{refuse: "RSR run_routes route=4-0:E1-F2-F4-G5", by: "run_routes"}, "RSR run_routes route=4-0:E1-F2-F4-G5,G5-G7-H8"]
	site: ["RSR run_routes route=4-0:E1-F2-F4-G5"]
}

_cases: idle_trains: "a train that stood idle before the RSR took it": {
	title: "1861"
	script: [_phase["3"], _phase["4"], _minor & {_id: "RO", _loans: 2}, _train & {_of: "RO", _type: "4"}, _operate, "RO pass"]
	published: [{expect: {acting: "RSR", or_number: 1}}]
	site: [{expect: {acting: "RSR", or_number: 2}}]
}

_cases: asked_with_100: "a player with 100 and only majors to start": {
	script: [_no_privates, _phase["5"], {arrange: [{pay: {from: "A", to: "bank", amount: 320}}]}, _stock]
	published: [{expect: acting: "B"}]
	site: [{expect: acting: "A"}]
}

_cases: one_pass_for_two: "a pass that ends the first dealing": {
	script: [_phase["3"], _row, _cv, _bo & {_price: 50}, _mergers, "CV merge corporation=BO", "CV merge corporation=CPR", "A pass"]
	published: [{expect: acting: "A"}]
	site: [{expect: acting: "B"}]
}

_cases: remembered_reach: "a city that a nationalisation has opened": {
	script: [
		_phase["3"], _row, _major & {_city: _at.E13, _cash: 40}, _cv, _train & {_of: "CV", _type: "2"}, _train & {_of: "CPR", _type: "2"},
		{arrange: [{give: {what: "company('CN').tokens.filter(t, !some(t.city))", to: "nobody"}}]},
		_operate, {until: "round == 'merger' || or_number == 2"}, {arrange: [{call: "nationalise(company('CV'))"}]}, _operate, "CPR pass",
	]
	published: [{expect: {step: "token", "size(reach(current).cities)": 3}}]
	site: [{expect: {step: "routes", "size(reach(current).cities)": 2}}]
}

_either: [string]: _options: *[] | [...string]

scenarios: {
	for name, s in _either {
		(name): {s, options: s._options}
		"\(name), on the site": {s, options: [for option in s._options {option}, "site_rules"]}
	}
	for quirk in _cases for name, d in quirk {
		let game = {if d.title != _|_ {title: d.title}}
		"\(name), as published": {game, script: [d.script, d.published]}
		"\(name), on the site": {game, options: ["site_rules"], script: [d.script, d.site]}
	}
}
