// Scenarios of 1817 and 1817NA.

// Each case is played without site_rules and with them. Where the two differ, `published` and `site` go on from its script.
_case: {title: *"1817" | string, players: *3 | int, options: *[] | [...string], script: [...], published: *[] | [...], site: *[] | [...]}
_cases: [string]: _case

scenarios: {
	for name, c in _cases {
		(name): {title: c.title, players: c.players, seed: 1, options: c.options, script: [c.script, c.published]}
		"\(name) (site_rules)": {title: c.title, players: c.players, seed: 1, options: [for o in c.options {o}, "site_rules"], script: [c.script, c.site]}
	}
}

// A corporation that has operated, with a home, its president and any other holders of single shares.
_corporation: {
	#id:    string
	#of:    *"A" | string
	#size:  *2 | int
	#price: *100 | int
	#cash:  *0 | int
	#loans: *0 | int
	#homes: *[{"H": "F13", "J": "F19", "R": "C22"}[#id]] | [...string]
	#trains: [...string]
	#held: [...string]
	#cards: [...string]
	let c = "company('\(#id)')"
	arrange: [
		{call: "start_company(\(c), cell_at_most(cells, \(#price)), \(#of))"},
		{call: "take_size(\(c), \(#size))"},
		{set: {"\(c).tokens_owed": 0, "\(c).loans": #loans, "\(c).operated": true, "\(c).has_home": true}},
		{pay: {from: "bank", to: c, amount: #cash}},
		for i, at in #homes {do: [
			if i > 0 {add_token: to: c},
			{place_token: {token: "\(c).next_token", city: "hex('\(at)').cities.find(s, s.vacant > 0)"}},
		]},
		for name in #trains {give: {what: "depot.trains.find(t, t.type.name == '\(name)')", to: c}},
		for holder in #held {give: {what: "\(c).holding(\(c))[0]", to: holder}},
		for card in #cards {do: [{"if": "!private('\(card)').open", reopen: "private('\(card)')"}, {give: {what: "private('\(card)')", to: c}}]},
	]
}
_h: _corporation & {#id: "H"}
_j: _corporation & {#id: "J"}
_r: _corporation & {#id: "R"}

_cash: {#of: string, #is: int, arrange: [{pay: {from: #of, to: "bank", amount: "\(#of).cash"}}, {pay: {from: "bank", to: #of, amount: #is}}]}
_cards: {#of: string, #ids: [...string], arrange: [for id in #ids {give: {what: "private('\(id)')", to: #of}}]}
_column: {#id: string, #is: int, arrange: [{set_price: {company: "company('\(#id)')", cell: "cells[\(#is)]"}}]}
_short: {
	#id: string
	#by: [...string]
	let c = "company('\(#id)')"
	arrange: [for who in #by {do: [
		{make_certificate: {company: c, percent: "\(c).share", to: "pool", number: "next_certificate(\(c))"}},
		{make_certificate: {company: c, percent: "-\(c).share", to: who}},
	]}]
}

// A phase, with the earlier trains gone from the depot.
_phase: {for name in ["3", "4", "5", "6", "7", "8"] {(name): arrange: [{start_phase: "phase('\(name)')"}, {give: {what: "depot.trains.filter(t, t.price < train_type('\(name)').price)", to: "nobody"}}]}}
_begin: {for name in ["stock", "operating", "merger"] {(name): {arrange: [{close: "unsold_privates()"}, {set: merger_number: "'1.1'"}], round: name}}}
_at: {for name in ["token", "routes", "trains", "loans", "offer", "cash_crisis"] {(name): until: "step == '\(name)'"}}
_to: {for name in ["stock", "operating", "merger", "acquisition"] {(name): until: "round == '\(name)'"}}

// H, at home in Pittsburgh, runs to Cleveland for $50. With `_earn`, it is about to choose its dividend as if it had earned more.
_track: tiles: ["F13 57/2", "E12 8/5", "E10 8/2"]
_run: [_at.routes, "H run_routes route=2-0:F13-E12-E10-D9"]
_earn: {for sum in [40, 80, 130, 200] {"\(sum)": [_track, _begin.operating, _run, {arrange: [{set: revenue: sum}]}]}}

let H = "company('H')"
let J = "company('J')"

let R = "company('R')"

// The private auction

_cases: {
	"the seed money pays for low bids, until it runs out": script: [
		"A bid company=MAJM price=0", "B pass", "C pass",
		{expect: {"A.cash": 420, acting: "B"}},
		{refuse: "B bid company=MAJC price=5", by: "bid_amount"},
		"B bid company=MAJC price=10",
	]
	"high_private_bids, on and off: a bid above face value is for the site alone": {
		script: []
		published: [{refuse: "A bid company=ME price=45", by: "bid_amount"}, "A bid company=ME price=40", {expect: "A.privates": ["ME"]}]
		site: ["A bid company=ME price=45", {expect: {high_bid: 45, acting: "B"}}]
	}
	"if everyone passes at once, the privates leave and the first seat has priority": script: [
		"A pass", "B pass", "C pass",
		{expect: {privates: [], round: "stock", acting: "A"}},
	]
}

// Starting a corporation

_cases: {
	"the home follows the opening bid, and the player after the opener is next": script: [
		_begin.stock,
		{refuse: "A bid corporation=H price=405", by: "bid_amount"},
		"A bid corporation=H price=100",
		{refuse: "B bid corporation=H price=105", by: "choose_city"},
		"H place_token city=F13-5-0", "B pass", "C bid corporation=H price=255", "A pass",
		{expect: {"\(H).price": 120, "\(H).cash": 255, "\(H).president": "C", acting: "B"}},
	]
	"privates give no change": script: [
		_cash & {#of: "A", #is: 0}, _cards & {#of: "A", #ids: ["MAJM", "MINC"]}, _begin.stock,
		{refuse: "A bid corporation=H price=135", by: "exact_payment"},
		"A bid corporation=H price=120", "H place_token city=F13-5-0", "B bid corporation=H price=125", "C pass",
		{refuse: "A bid corporation=H price=135", by: "exact_payment"},
		"A bid corporation=H price=150", "B pass", "A assign target=MINC",
		{expect: "A.cash": -120},
		{refuse: "A pass", by: "keep_privates"},
		"A assign target=MAJM",
		{expect: {"A.cash": 0, "\(H).cash": 0, acting: "B"}},
	]
	"a corporation that cannot pay for its tokens by the end of the round is liquidated": script: [
		_phase["6"], _begin.stock, "A bid corporation=H price=140", "H place_token city=F13-5-0", "B pass", "C pass",
		{expect: {"\(H).shares": 10, "size(\(H).tokens)": 1, "\(H).cash": 140}},
		"B pass", "C pass", "A pass",
		{expect: "\(H).open && \(H).floated": false},
	]
	"a new corporation buys its tokens once it can, and cannot yet be sold or shorted": script: [
		_phase["6"], _begin.stock, "A bid corporation=H price=140", "H place_token city=F13-5-0", "B pass", "C pass",
		"B buy_shares shares=H_1",
		{expect: {"size(\(H).tokens)": 4, "\(H).cash": 60}},
		{refuse: "C short corporation=H", by: "short_after_operating"},
		"C pass", "A pass",
		{refuse: "B sell_shares shares=H_1", by: "sale_timing"},
	]
	"a bankrupt takes no part in an auction, whatever privates they have kept": script: [
		_cash & {#of: "B", #is: 0}, _cards & {#of: "B", #ids: ["MAJM"]}, {arrange: [{set: "B.bankrupt": true}]}, _begin.stock,
		"A bid corporation=H price=100", "H place_token city=F13-5-0",
		{expect: bidders: ["C", "A"]},
	]
	"the private ME goes into the corporation ME": script: [
		_cards & {#of: "A", #ids: ["ME"]}, _begin.stock,
		"A bid corporation=ME price=100", "corporation:ME place_token city=F13-5-0", "B pass", "C pass", "A assign target=ME target_type=company",
		{expect: {"company('ME').cash": 60, "company('ME').privates": ["ME"]}},
	]
	"no corporation can be auctioned when every city is full": script: [
		{arrange: [{each: city: "cities", do: [{each: slot: "range(city.vacant)", do: [{add_token: to: "bank"}, {place_token: {token: "bank.tokens.last()", city: "city"}}]}]}]},
		_begin.stock,
		{refuse: "A bid corporation=H price=100", by: "auction_needs_home"},
	]
}

// Stock rounds

_cases: {
	"short sales make shares 10 and 12, one a turn, for those who hold none": script: [
		_h & {#size: 5}, _begin.stock,
		{refuse: "A short corporation=H", by: "short_without_shares"},
		"A pass", "B short corporation=H",
		{refuse: "B short corporation=H", by: "short"},
		"B pass", "C short corporation=H",
		{expect: {"pool.holding(\(H)).map(c, c.number)": [10, 12], "C.percent(\(H))": -20, "C.cash": 520}},
	]
	"there are no new shorts in phase 8": script: [
		_h & {#size: 5, #of: "B"}, _phase["8"], _begin.stock,
		{refuse: "A short corporation=H", by: "no_late_shorts"},
	]
	"at the certificate limit a player may close a short, but may not bid": script: [
		_h & {#size: 5, #of: "B"}, _j, _short & {#id: "H", #by: ["A"]}, {arrange: [{set: later_limit: 1}]}, _begin.stock,
		{refuse: "A bid corporation=R price=100", by: "bid_needs_room"},
		"A buy_shares shares=H_1",
		{expect: {"A.holdings": ["J"], "\(H).certificates.map(c, c.number)": [0, 2, 3, 10]}},
	]
	"a corporation borrows and then buys back": script: [
		_h & {#size: 5, #held: ["pool", "pool"], #cash: 100}, _begin.stock,
		"H take_loan", "H buy_shares shares=H_1",
		{expect: {"\(H).cash": 110, "\(H).price": 90, acting: "A"}},
		{refuse: "H take_loan", by: "loans_before_buying_back"},
		{refuse: "A buy_shares shares=H_3", by: "personal_turn"},
	]
	"a player who has sold cannot act for a corporation": script: [
		_h & {#size: 5, #held: ["A"]}, _begin.stock, "A sell_shares shares=H_1",
		{refuse: "H take_loan", by: "stock_loan"},
	]
	"half a president's certificate can be sold while another player is short, and the pool is empty": script: [
		_h & {#size: 5, #held: ["B"]}, _short & {#id: "H", #by: ["C"]}, {arrange: [{give: {what: "pool.holding(\(H))", to: "B"}}]}, _begin.stock,
		"A sell_shares shares=H_0 percent=20",
		{expect: {"\(H).president": "B", "[A, B, C, pool].map(h, h.percent(\(H)))": [20, 40, -20, 20]}},
	]
	"a short in the pool can be neither bought nor bought back": script: [
		_h & {#size: 5, #cash: 500}, _begin.stock, _short & {#id: "H", #by: ["pool"]}, {arrange: [{give: {what: "pool.holding(\(H))[0]", to: "B"}}]},
		{refuse: "A buy_shares shares=H_11", by: "buy_shares"},
		{refuse: "H buy_shares shares=H_11", by: "buy_back"},
	]
	"sold out, with two shares in the pool, a price falls one cell in all": script: [
		_h & {#size: 5, #held: ["A", "B", "B"]}, _short & {#id: "H", #by: ["C", "C"]}, _begin.stock, _to.operating,
		{expect: "\(H).price": 90},
	]
	"the bank closes the pool's shorts as a stock round begins": script: [
		_h & {#size: 5}, _short & {#id: "H", #by: ["pool"]}, {arrange: [{give: {what: "pool.holding(\(H))[0]", to: "B"}}]}, _begin.stock,
		{expect: {"\(H).cash": 100, "pool.holdings": [], "\(H).percent(\(H))": 40}},
	]
	"sales_after_short, on and off: a sale after the short sale is for the site alone": {
		script: [_h & {#size: 5, #of: "B"}, _j & {#size: 5, #held: ["A"]}, _begin.stock, "A short corporation=H"]
		published: [{refuse: "A sell_shares shares=J_1", by: "sales_before_short"}]
		site: ["A sell_shares shares=J_1"]
	}
	"frozen_loans, on and off: a frozen corporation borrows in a stock round on the site alone": {
		script: [_h, _column & {#id: "H", #is: 2}, _begin.stock]
		published: [{refuse: "H take_loan", by: "no_frozen_loans"}]
		site: ["H take_loan", {expect: "\(H).cell.column": 1}]
	}
	"late_cancelling, on and off: a short sale's share cancels a short in the pool, but not on the site": {
		script: [
			_h & {#size: 5, #of: "B"}, _begin.stock, _short & {#id: "H", #by: ["pool"]}, {arrange: [{give: {what: "pool.holding(\(H))[0]", to: "C"}}]},
			"A short corporation=H",
		]
		published: [{expect: "size(pool.holding(\(H)))": 0}]
		site: [{expect: "size(pool.holding(\(H)))": 2}]
	}
	"rise_from_liquidation, on and off: a corporation rises from liquidation on the site alone": {
		script: [_h & {#size: 5, #held: ["A", "B", "B"]}, _j & {#price: 200}, _column & {#id: "H", #is: 0}, _begin.stock, _to.operating]
		published: [{expect: "\(H).cell.column": 0}]
		site: [{expect: "\(H).cell.column": 1}]
	}
	"shorts_change_hands, on and off: half a presidency is sold for a share, or on the site perhaps for a short": {
		script: [
			_h & {#size: 5, #held: ["B", "B", "C"]}, _short & {#id: "H", #by: ["pool"]}, {arrange: [{give: {what: "pool.holding(\(H))[0]", to: "C"}}]},
			_begin.stock, "A sell_shares shares=H_0 percent=20",
			{expect: {"\(H).president": "B", "holding(A, \(H))": 20}},
		]
		published: [{expect: "A.percent(\(H))": 20}]
		site: [{expect: "A.percent(\(H))": -20}]
	}
}

// Operating rounds

_cases: {
	for name, rate in {"1817": 5, "1817NA": 10} {
		"with five loans out, the rate in \(name) is \(rate)": {title: name, script: [_h & {#size: 5, #loans: 5, #homes: [if name == "1817" {"F13"}, if name != "1817" {"F14"}]}, _begin.operating, {expect: interest_rate: rate}]}
	}
	"a corporation with no cash is asked for its second lay, and must borrow first": script: [
		_h, _begin.operating, "H lay_tile hex=F13 tile=57-0 rotation=0",
		{refuse: "H lay_tile hex=E14 tile=9-0 rotation=0", by: "lay_money"},
		"H take_loan", "H lay_tile hex=E14 tile=9-0 rotation=0",
		{expect: "\(H).cash": 80},
	]
	"a mine as the second lay costs $20, which Mountain Engineers pays back, and adds $10 to anyone's route": script: [
		_h & {#cash: 20, #cards: ["MINC", "ME"]}, _j & {#price: 50, #homes: ["I12"], #trains: ["2"]},
		{tiles: ["I12 57/2", "H11 8/3"]}, _begin.operating, "H lay_tile hex=F13 tile=57-1 rotation=0",
		"MINC lay_tile hex=G12 tile=9-0 rotation=0",
		{expect: {"\(H).cash": 20, "private('MINC').open": false}},
		{until: "current == \(J)"}, _at.routes, "J run_routes route=2-0:I12-H11-G12-F13",
		{expect: revenue: 50},
	]
	"a mine points at a place, and is never upgraded": script: [
		_h & {#cash: 100, #cards: ["CM"]}, _phase["3"], {tiles: ["F13 57/1", "F15 9/1", "F17 7/1"]}, _begin.operating,
		{refuse: "CM lay_tile hex=E16 tile=9-1 rotation=2", by: "private_site"},
		{arrange: [{set: "hex('F15').works": "'mine'"}]},
		{refuse: "H lay_tile hex=F15 tile=82-0 rotation=1", by: "works_stay"},
		{tiles: ["F17 8/1"]},
		{refuse: "CM lay_tile hex=E18 tile=8-1 rotation=0", by: "points_at_a_place"},
		"CM lay_tile hex=E18 tile=9-1 rotation=0",
	]
	"the Steel Mill lays its tile with no connection, and a bridge adds $10": script: [
		_h & {#homes: ["D9"], #cash: 20, #trains: ["2"], #cards: ["PSM", "OBC"]}, _j & {#price: 50, #homes: ["H9"], #trains: ["2"]},
		{tiles: ["H9 57/0", "I8 9/0"]}, _begin.operating, "PSM lay_tile hex=F13 tile=X00-0 rotation=0", "OBC assign target=H9",
		{refuse: "OBC assign target=G6", by: "track"},
		{until: "current == \(J)"}, _at.routes, "J run_routes route=2-1:H9-I8-J7",
		{expect: {revenue: 60, "private('PSM').open": false}},
	]
	"a mail contract pays only a corporation that has a train": script: [
		_h & {#trains: ["2"], #cards: ["MAJM"]}, _j & {#cards: ["MAIL"]}, _cards & {#of: "A", #ids: ["MINM"]}, _begin.operating,
		{expect: {"\(H).cash": 20, "\(J).cash": 0, "A.cash": 420}},
	]
	for shares, kept in {"2": 65, "5": 65, "10": 60} {
		"half of $130 leaves a corporation of \(shares) shares $\(kept)": script: [
			_h & {#size: {"2": 2, "5": 5, "10": 10}[shares], #trains: ["2"]}, {arrange: [{give: {what: "\(H).holding(\(H))", to: "pool"}}]},
			_earn["130"], "H dividend kind=half",
			{expect: "\(H).cash": kept},
		]
	}
	"three shorts pay $60 of a dividend of $200": script: [
		_h & {#size: 10, #trains: ["2"]}, _short & {#id: "H", #by: ["B", "B", "B"]}, _earn["200"], "H dividend kind=payout",
		{expect: {"B.cash": 360, "A.cash": 460}},
	]
	for sum, price in {"40": 40, "80": 45} {
		"from the last acquisition cell, a dividend of $\(sum) leads to $\(price)": script: [
			_h & {#trains: ["2"]}, _column & {#id: "H", #is: 3}, _earn[sum], "H dividend kind=payout",
			{expect: "\(H).price": price},
		]
	}
	"a corporation borrows by itself to pay its interest": script: [
		_h & {#size: 5, #loans: 2, #cash: 15, #trains: ["2"]}, _j & {#size: 5, #price: 50, #loans: 4}, _begin.operating, _at.loans,
		{expect: {interest_rate: 10, "\(H).cash": 85, "\(H).loans": 3}},
	]
	"one that cannot is liquidated, and its president pays": script: [
		_h & {#loans: 2, #cash: 15, #trains: ["2"]}, _j & {#size: 5, #price: 50, #loans: 4}, _begin.operating, {until: "current == \(J)"},
		{expect: {"liquidated(\(H))": true, "A.cash": 415}},
	]
	"a loan after interest bears none, and no repayment follows it": script: [
		_h & {#size: 5, #loans: 1, #cash: 105, #trains: ["2"]}, _begin.operating,
		{refuse: "H payoff_loan", by: "track"},
		_at.loans, "H take_loan",
		{refuse: "H payoff_loan", by: "payoff_loan"},
		"H pass",
		{expect: "\(H).cash": 200},
	]
	"a corporation that ends its turn without a train is liquidated": script: [
		_h, _j & {#price: 50}, _begin.operating, {until: "current == \(J)"},
		{expect: "liquidated(\(H))": true},
	]
	"an obsolete 2+ counts towards the limit": script: [
		_h & {#cash: 400, #trains: ["3"]}, _j & {#price: 50, #trains: ["2+", "2+", "3", "3"]}, _phase["3"],
		{arrange: [{give: {what: "depot.trains.filter(t, t.price < 400)", to: "nobody"}}]}, _begin.operating, _at.trains,
		"H buy_train train=4-0 price=400",
		{expect: {acting: "J", step: "discard"}},
		"J discard_train train=2+-0",
		{expect: "pool.trains": []},
	]
	"late_discards, on and off: discards after the last purchase come before interest, but on the site after the loans": {
		script: [
			_h & {#cash: 400, #trains: ["3", "3", "3"]}, _phase["3"],
			{arrange: [{give: {what: "depot.trains.filter(t, t.price < 400)", to: "nobody"}}]}, _begin.operating, _at.trains,
			"H buy_train train=4-0 price=400",
		]
		published: [{expect: step: "discard"}]
		site: [{expect: step: "loans"}, "H pass", {expect: step: "discard"}, {refuse: "H take_loan", by: "loans_are_over"}]
	}
	"the first export takes every 2, and no 2+": script: [
		_h & {#trains: ["2"]}, _begin.operating, _to.merger,
		{expect: {"depot.trains[0].id": "2+-0", "phase.name": "2"}},
	]
	"unnoticed_slot, on and off: a slot that a winding-up frees counts at once, but not on the site": {
		script: [
			_h & {#size: 5, #trains: ["2"]}, _j & {#homes: ["D9", "D9"], #price: 50}, {arrange: [{add_token: to: H}]}, _track,
			_begin.operating, {until: "or_number == 2 && step == 'track'"}, "H pass",
		]
		published: [{expect: step: "token"}]
		site: [{expect: step: "routes"}]
	}
}

// Merger rounds

_cases: {
	"2-share corporations merge at the sum of their prices": script: [
		_h & {#price: 80}, _j & {#price: 65, #of: "B"}, _begin.merger, "H merge corporation=J",
		{expect: {"\(H).price": 135, "\(H).cash": 135, "A.cash": 285, "B.percent(\(H))": 20, "\(J).floated": false, "size(\(H).stations)": 2}},
	]
	"5-share corporations merge at the average, and their certificates are numbered afresh": script: [
		_h & {#size: 5, #price: 80}, _j & {#size: 5, #price: 65, #of: "B", #held: ["A"]}, _short & {#id: "J", #by: ["C"]}, _begin.merger,
		"H merge corporation=J",
		{expect: {"\(H).price": 70, "[B, A, \(H), C, pool].map(h, h.holding(\(H)).map(c, c.number))": [[4, 5], [0, 6], [1, 2, 3, 7, 8], [10], [11]]}},
	]
	"a new president hands over two shares, or on the site perhaps a short": {
		script: [
			_h & {#size: 5, #price: 110}, _j & {#size: 5, #of: "B", #held: ["B", "B"]}, _short & {#id: "H", #by: ["B"]}, _begin.merger,
			"H merge corporation=J",
			{expect: {"\(H).president": "B", "holding(B, \(H))": 30}},
		]
		published: [{expect: "B.percent(\(H))": 30}]
		site: [{expect: "B.percent(\(H))": 50}]
	}
	"after a conversion the president may buy several shares, and the others one from the treasury": script: [
		_h & {#size: 5, #held: ["pool"]}, _begin.merger, "H convert",
		{refuse: "A buy_shares shares=H_1", by: "buy_new_share"},
		"A buy_shares shares=H_2", "A buy_shares shares=H_3", "A pass", "B buy_shares shares=H_4",
		{expect: acting: "C"},
		"C pass", "H pass",
		{expect: {"size(\(H).tokens)": 3, "\(H).cash": 200}},
	]
	"a corporation that cannot pay for its token is liquidated, and waits for the next acquisition round": script: [
		_h, _j & {#price: 50, #of: "B", #cash: 500}, _begin.merger, "H convert", "A pass", "B pass", "C pass", "H pass", "J pass",
		{expect: {"liquidated(\(H))": true, round: "stock"}},
	]
	"tokens in both of New York's cities wait for a removal": script: [
		_h & {#homes: ["E22", "F13"]}, _j & {#homes: ["E22"]}, _begin.merger, "H merge corporation=J",
		{refuse: "H remove_token city=F13-5-0", by: "remove_token"},
		"H remove_token city=E22-0-0",
		{expect: {"size(\(H).stations)": 2, "size(\(H).tokens)": 3, step: "merger_trading"}},
	]
	"of more than eight tokens on the map, any may go": script: [
		_h & {#homes: ["F13", "B5", "B17", "C14", "C22"]}, _j & {#homes: ["F19", "D7", "D19", "F3"]}, {arrange: [{add_token: to: J}]}, _begin.merger,
		"H merge corporation=J",
		{expect: {"size(\(J).stations)": 4, step: "remove_token"}},
		"H remove_token city=F13-5-0",
		{expect: {"size(\(H).stations)": 8, "size(\(H).tokens)": 8, "size(\(J).tokens)": 1}},
	]
	"tokens in one city do not": script: [
		_h & {#homes: ["D9"]}, _j & {#homes: ["D9"]}, _begin.merger, "H merge corporation=J",
		{expect: {"size(\(H).stations)": 1, "size(\(H).tokens)": 2, step: "merger_trading"}},
	]
}

// Acquisition rounds

_cases: {
	"an offered lot starts at the price of all its shares, and its president may bid only that": script: [
		_h & {#cash: 500}, _j & {#size: 5, #price: 55}, _begin.merger, _at.offer, "A assign target=J",
		{refuse: "A bid corporation=J price=270", by: "higher_bid"},
		{refuse: "A bid corporation=J price=290", by: "president_bids_least"},
		"A bid corporation=J price=280",
		{expect: "\(H).cash": 385},
	]
	"each of the lot's loans that the buyer keeps moves its price": script: [
		_h & {#size: 5, #cash: 100, #price: 150}, _j & {#size: 5, #of: "B", #loans: 3}, _column & {#id: "J", #is: 2}, _begin.merger, _to.acquisition,
		"A bid corporation=J price=10", "H take_loan", "H pass", "H payoff_loan",
		{expect: {"\(H).loans": 3, "\(H).price": 110}},
	]
	"the winner names the buyer, if two could pay": script: [
		_h, _r, _j & {#of: "B"}, _column & {#id: "J", #is: 2}, _begin.merger, _to.acquisition,
		"A bid corporation=J price=10", "A merge corporation=R",
		{expect: {"\(R).loans": 1, acting: "R"}},
	]
	"a buyer with no loan to take or repay removes its token and discards after the settlement": script: [
		_h & {#cash: 50, #loans: 2, #homes: ["E22"], #trains: ["2", "2", "2"]}, _j & {#of: "B", #homes: ["E22"], #trains: ["2", "2"]},
		_column & {#id: "J", #is: 2}, _begin.merger, _to.acquisition, "A bid corporation=J price=10",
		{expect: {"B.cash": 430, step: "remove_token", acting: "H"}},
		"H remove_token city=E22-0-0", "H discard_train train=2-0",
		{expect: {"size(\(H).stations)": 1, "size(\(H).tokens)": 2, round: "stock"}},
	]
	let failed = [_h & {#cash: 300}, _j & {#size: 5, #of: "B", #cash: 30, #loans: 2, #held: ["C"]}, _column & {#id: "J", #is: 0}, _begin.merger, _to.acquisition]
	"a liquidation pays its loans first": script: [
		failed, {expect: {"\(J).cash": 0, "\(J).loans": 0, "loans_out()": 2}}, "A bid corporation=J price=250", "H pass",
		{expect: {"B.cash": 452, "C.cash": 436, "loans_out()": 0}},
	]
	"the president makes good what a winding-up lacks": script: [failed, "A pass", {expect: {"B.cash": 250, "C.cash": 420, "\(J).floated": false}}]
}

// Cash crises

_crisis: [_h & {#size: 10, #trains: ["2"]}, _short & {#id: "H", #by: ["B"]}, _cash & {#of: "B", #is: 0}]
_cases: {
	"a player in a cash crisis sells no more than is needed, and keeps every presidency": script: [
		_crisis, _j & {#size: 10, #price: 50, #of: "B", #held: ["B", "C", "C", "C"]}, _r & {#size: 5, #price: 50, #of: "C", #held: ["B", "B"]},
		_earn["200"], "H dividend kind=payout",
		{expect: {"B.cash": -20, acting: "B"}},
		{refuse: "B sell_shares shares=J_1", by: "crisis_keeps_presidents"},
		{refuse: "B sell_shares shares=R_1,R_2", by: "crisis_sale_needed"},
		{refuse: "B bankrupt", by: "crisis_bankruptcy"},
		{refuse: "H take_loan", by: "cash_crisis"},
		"B sell_shares shares=R_1",
		{expect: {"B.cash": 30, acting: "H"}},
	]
	"bankrupts_privates, on and off: a player with nothing to sell is asked, and their bankruptcy liquidates their corporations": {
		players: 4
		script: [
			_crisis, _j & {#price: 50, #of: "B"}, _cards & {#of: "B", #ids: ["TS"]}, _earn["200"], "H dividend kind=payout",
			{expect: {acting: "B", "certificate_limit(A)": 16}},
			"B bankrupt",
			{expect: {"liquidated(\(J))": true, "some(\(J).president)": false, "certificate_limit(A)": 21, "B.cash": 0, "pool.holdings": ["J"]}},
		]
		published: [{expect: "worth(B)": 0}]
		site: [{expect: "worth(B)": 80}]
	}
	"a crisis over interest is not lost when the last turn of a round ends": script: [
		_h & {#loans: 2, #trains: ["2"]}, _cash & {#of: "A", #is: 0}, _begin.operating, _at.cash_crisis,
		{expect: {round: "operating", "A.cash": -10}},
	]
	"a bankruptcy cancels the lot that has just come up, and the other crises still come before the next lot": {
		players: 4
		script: [
			_h & {#cash: 900}, _j & {#size: 5, #of: "D"}, _column & {#id: "J", #is: 2}, _r & {#of: "B", #price: 50},
			_corporation & {#id: "GT", #of: "D", #price: 200, #cash: 300, #homes: ["D9"]},
			_short & {#id: "J", #by: ["C", "B"]}, _cash & {#of: "B", #is: 0}, _cash & {#of: "C", #is: 0}, _begin.merger, _to.acquisition,
			"A bid corporation=J price=100", "B pass", "D pass", "H pass",
			{expect: {current: "R", acting: "B"}},
			"B bankrupt",
			{expect: {"liquidated(\(R))": true, acting: "C", "C.cash": -20}},
			"C bankrupt",
			{expect: {current: "H", step: "offer", "\(R).floated": true}},
		]
	}
	"the game ends with one player left, once the automatic effects have run": {
		title:   "1817NA"
		players: 2
		script: [
			_h & {#homes: ["F14"], #loans: 2, #trains: ["2"]}, _j & {#homes: ["E9"], #of: "B", #price: 50}, _cash & {#of: "A", #is: 0},
			_begin.operating, _at.cash_crisis, "A bankrupt",
			{expect: {ended_by: "bankrupt", "worth(B)": 520}},
		]
	}
}

// The end of the game

_last_seven: [_h & {#cash: 1200, #trains: ["7"]}, _phase["7"], {arrange: [{give: {what: "depot.trains.filter(t, t.price < 1100)", to: "nobody"}}, {set: {set_number: 5, set_length: 2}}]}]
_second_round: arrange: [{set: or_number: 2}]
_eight: [_begin.operating, _at.trains, "H buy_train train=8-0 price=1100"]
_ends: until: "some(ended_by)"
_cases: {
	"a first 8 in the first round of a set leaves a set of two": script: [_last_seven, _eight, _ends, {expect: {merger_number: "6.2", round: "acquisition", ended_by: "final_phase"}}]
	"a first 8 in the second round leaves a set of three": script: [_last_seven, _second_round, _eight, _ends, {expect: merger_number: "6.3"}]
	"so does one that is exported after it": script: [_last_seven, _second_round, _begin.operating, _ends, {expect: merger_number: "6.3"}]
	"a short counts as minus its price, and loans count for nothing": script: [
		_h & {#size: 5, #loans: 3}, _short & {#id: "H", #by: ["B"]},
		{expect: {"worth(A)": 620, "worth(B)": 320}},
	]
}

// Options

_five_out: [_h & {#size: 10, #of: "B"}, _short & {#id: "H", #by: ["C", "C", "C", "C", "C"]}, _begin.stock]
_cases: {
	"a 10-share corporation may have a sixth short": script: [_five_out, "A short corporation=H"]
	"with five_shorts it may not": {options: ["five_shorts"], script: [_five_out, {refuse: "A short corporation=H", by: "short_limit"}]}
	"with short_squeeze, more than 100% rises two cells": {
		options: ["short_squeeze"]
		script: [
			_h & {#size: 5, #held: ["A", "B", "B"]}, _j & {#size: 5, #held: ["A", "B", "B"]}, _short & {#id: "H", #by: ["C"]},
			{arrange: [{give: {what: "pool.holding(\(H))", to: "B"}}]}, _begin.stock, _to.operating,
			{expect: {"\(H).price": 120, "\(J).price": 110}},
		]
	}
	"with modern_trains, an 8 earns $20 for each of its corporation's tokens": {
		options: ["modern_trains"]
		script: [
			{tiles: ["F13 57/2", "E12 8/5", "E10 8/2", "E8 8/1", "E6 8/2", "D5 9/2", "C4 8/3", "B5 57/0"]},
			_h & {#homes: ["F13", "D9", "B5"], #trains: ["8"]}, _begin.operating, _at.routes,
			"H run_routes route=8-0:F13-E12-E10-D9,D9-E8-E6-D5-C4-B5",
			{expect: revenue: 130},
		]
	}
}

// Volatility

_volatile: [string]: options: ["volatility"]
_cases: {for name, c in _volatile {(name): c}}
_volatile: {
	"only the lowest row is on offer, and a private left alone leaves": script: [
		{expect: "pyramid.take(6)": ["P16", "MAJC", "CM", "P20", "OBC", "TS"]},
		{refuse: "A pass", by: "private_auction"},
		{refuse: "A bid company=MINM price=0", by: "open_auction"},
		"A bid company=P14 price=0", "B bid company=P14 price=100", "C pass", "A pass",
		{expect: {"private('UBC').open": false, "private('P18').open": true, acting: "C"}},
	]
	"shark_money_counts, on and off: the Loan Shark's money buys further privates on the site alone": {
		script: [
			_cards & {#of: "A", #ids: ["P12", "P13"]}, _begin.stock,
			"A bid corporation=H price=100", "H place_token city=F13-5-0", "B pass", "C pass", "A assign target=P12",
			{expect: "\(H).cash": 100},
		]
		published: [{expect: acting: "B"}]
		site: ["A assign target=P13", {expect: "private('P13').open": false}]
	}
	"the Loan Shark costs interest with no loans": script: [
		_h & {#cash: 10, #trains: ["2"], #cards: ["P12"]}, _begin.operating, _at.loans,
		{expect: "\(H).cash": 0},
	]
	"late_inventions, on and off: the Inventor pays for a train that came earlier on the site alone": {
		script: [
			_h & {#cash: 200}, _begin.operating, _at.trains, "H buy_train train=2-0 price=100",
			{arrange: [{reopen: "private('P14')"}, {give: {what: "private('P14')", to: H}}]},
			"H buy_train train=2-1 price=100",
		]
		published: [{expect: "\(H).cash": 0}]
		site: [{expect: "\(H).cash": 20}]
	}
	"the Inventor pays for the first 4, and the Scrapper for the 2s that it rusts": {
		script: [
			_h & {#cash: 400, #trains: ["2", "2"], #cards: ["P14", "P15"]}, _phase["3"],
			{arrange: [{give: {what: "depot.trains.filter(t, t.price < 400)", to: "nobody"}}, {set: "train_type('2').invented": true}]},
			_begin.operating, _at.trains, "H buy_train train=4-0 price=400",
			{expect: "\(H).cash": 100},
		]
	}
	"no_parachute_in_mergers, on and off: the Golden Parachute pays in a merger, but not on the site": {
		script: [_h, _j & {#of: "B", #price: 50, #cards: ["P20"]}, _begin.merger, "H merge corporation=J"]
		published: [{expect: "B.cash": 520}]
		site: [{expect: "B.cash": 420}]
	}
	"the Golden Parachute pays at a winding-up": script: [
		_h, _j & {#of: "B", #cards: ["P20"]}, _column & {#id: "J", #is: 0}, _begin.merger, _to.acquisition, "A pass",
		{expect: "B.cash": 520},
	]
	"subsidy_is_a_discount, on and off: the Station Subsidy is cash, but on the site a discount": {
		script: [
			_h & {#cards: ["P21"]}, {arrange: [{each: i: "range(7)", add_token: to: H}]}, _begin.merger,
			"H convert", "A pass", "B pass", "C pass", "H pass",
		]
		published: [{expect: "\(H).cash": 50}]
		site: [{expect: "\(H).cash": 0}]
	}
	"idle_turn, on and off: a turn with no wait has its train check, but not on the site": {
		script: [_h & {#loans: 2, #cards: ["P18"]}, _j & {#price: 50}, _begin.operating, {expect: current: "J"}]
		published: [{expect: "liquidated(\(H))": true}]
		site: [{expect: {"liquidated(\(H))": false, "A.cash": 420}}]
	}
	"Efficient Track halves the fee, and with Express Track there is none": script: [
		_h & {#cash: 50, #cards: ["P19"]}, _begin.operating, "H lay_tile hex=F13 tile=57-0 rotation=0",
		{expect: "lay_fee(\(H))": 10},
		{arrange: [{reopen: "private('P18')"}, {give: {what: "private('P18')", to: H}}]},
		{expect: "lay_fee(\(H))": 0},
	]
	"a ranch keeps away from B cities, and tile X00 removes it": script: [
		_h & {#homes: ["B17"], #cash: 100, #cards: ["P23", "P16"]}, {tiles: ["B17 57/0"]}, _begin.operating,
		"P23 lay_tile hex=C16 tile=8-0 rotation=1", {arrange: [{set: lays: "[]"}]}, "P16 lay_tile hex=C14 tile=X00-0 rotation=1",
		{expect: "hex('C16').works": ""},
		{refuse: "P23 lay_tile hex=B15 tile=9-0 rotation=0", by: "ranch_in_the_country"},
	]
}
