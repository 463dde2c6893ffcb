// 18Scan: the auction, the privates and the stock rounds.

scenarios: [string]: {title: "18Scan", players: *3 | int}

_a_wins: ["A bid price=0", "B pass", "C pass"]
_b_wins: ["B bid price=0", "C pass", "A pass"]
_c_wins: ["C bid price=0", "A pass", "B pass"]

// SR 1 is about to start. A has K220, B K230 and C K220.
_all_sold: [
	_a_wins, "A buy_company company=Ferry price=120",
	_b_wins, "B buy_company company=Mine price=150",
	_c_wins, "C buy_company company=SJS price=180", "C par corporation=DSB share_price=100,2,4",
	_a_wins, "A buy_company company=1 price=260",
	_b_wins, "B buy_company company=2 price=220",
	_c_wins, "C buy_company company=3 price=200",
]
_ferry_only: [_a_wins, "A buy_company company=Ferry price=120", "B pass", "C pass", "A pass"]

_ferry: {call: "buy_private(private('Ferry'), A, 120)"}
_mine: {call: "buy_private(private('Mine'), A, 150)"}
_minor: {call: "buy_private(private('3'), A, 200)"}
_vr: {call: "start_company(company('VR'), cell('100,2,4'), A)"}
_nsb: {call: "start_company(company('NSB'), cell('90,3,4'), B)"}
_phase: {for name in ["2", "3", "4", "5", "5E", "4D"] {(name): start_phase: "phase('\(name)')"}}
_a_spends_all: {pay: {from: "A", to: "bank", amount: "A.cash"}}
_token_step: {until: "step == 'token'"}

// The auction

scenarios: {
	"SCAN-1 the auction is the shared pack with its default parameters": script: [
		{expect: {opening_bid: 0, bid_step: 5, first_unbid_forces_purchase: true, later_unbid_forces_purchase: false}},
		{refuse: "B bid price=0", by: "bidding"},
		{refuse: "A bid price=485", by: "bid_money"},
		"A pass", "B bid price=5", "C bid price=10",
		{refuse: "A bid price=15", by: "bidding"},
		"B pass",
		{refuse: "C pass", by: "use_right"},
		"C buy_company company=Mine price=150",
		{expect: {"C.cash": 440, "B.cash": 600, "C.privates": ["Mine"], "C.percent(company('S&NJ'))": 10, acting: "A"}},
	]
	"SCAN-2 a bid of nothing can win, and the next bid is at least K5": script: [
		_a_wins, "A buy_company company=Ferry price=120",
		{expect: {"A.cash": 480, "A.privates": ["Ferry"]}},
		"B bid price=0",
		{refuse: "C bid price=0", by: "higher_bid"},
		{refuse: "C bid price=4", by: "higher_bid"},
		{refuse: "C bid price=6", by: "higher_bid"},
		"C bid price=5",
	]
	"SCAN-3 an unbid first auction forces one purchase and ends the round": script: [
		"A pass", "B pass", "C pass",
		{refuse: "A pass", by: "use_right"},
		{refuse: "B buy_company company=3 price=200", by: "use_right"},
		"A buy_company company=3 price=200",
		{expect: {round: "operating", "A.cash": 400, "A.privates": ["3"], "size(pool.privates)": 5, priority: "B"}},
	]
	"SCAN-4 an unbid later auction ends the round with no purchase": script: [
		_a_wins, "A buy_company company=3 price=200", "B pass", "C pass", "A pass",
		{expect: {round: "operating", "players.map(p, p.cash)": [400, 600, 600], "size(pool.privates)": 5, priority: "B"}},
	]
	"SCAN-5 unsold privates sell from the pool at face value": script: [
		_ferry_only,
		{expect: {"pool.privates": ["Mine", "SJS", "1", "2", "3"], round: "stock"}},
		{until: "set_number == 3"},
		{refuse: "B buy_company company=Mine price=145", by: "buy_pool_private"},
		"B buy_company company=Mine price=150",
		{expect: {"B.cash": 450, "B.privates": ["Mine"], "B.percent(company('S&NJ'))": 10, acting: "C"}},
	]
	"SCAN-6 SR 1 follows when all six sell": script: [
		_all_sold,
		{expect: {round: "stock", set_number: 1, acting: "A", "players.map(p, p.cash)": [220, 230, 220]}},
		{expect: {"A.percent(company('VR'))": 10, "company('DSB').president": "C", "company('DSB').cash": 200}},
	]
	"SCAN-7 two operating rounds come first when some stay unsold": script: [
		_a_wins, "A buy_company company=3 price=200", "B pass", "C pass", "A pass",
		{expect: {round: "operating", set_number: 1, or_number: 1}},
		"3 pass", "3 pass",
		{expect: {round: "operating", set_number: 1, or_number: 2}},
		"3 pass", "3 pass",
		{expect: {round: "stock", set_number: 2}},
	]
}

// Privates

scenarios: {
	for n, price in {"1": 260, "2": 220, "3": 200} {
		"SCAN-8 Mainline \(n) brings minor \(n)": script: [
			"A pass", "B bid price=0", "C pass", "B buy_company company=\(n) price=\(price)",
			{expect: {"companies.filter(c, some(c.president))": [n], "company('\(n)').president": "B"}},
		]
	}
	for name in ["2", "3", "4", "5"] {
		"SCAN-9 no company buys a private in phase \(name)": script: [
			{arrange: [_ferry, _minor, _vr, _phase[name]], round: "operating"},
			if name != "5" {[
				{refuse: "3 buy_company company=Ferry price=120", by: "track"},
				{until: "current == company('VR')"},
			]},
			{refuse: "VR buy_company company=Ferry price=120", by: "track"},
			{until: "step == 'trains'", refuse: "VR buy_company company=Ferry price=120", by: "trains"},
		]
	}
	for buyer, start in {"3": _minor, VR: _vr} {
		"SCAN-10 \(buyer) buys the Mine token from Mine's owner, and Mine closes": script: [
			{arrange: [_mine, start, _ferry], round: "operating"}, _token_step,
			{arrange: [_a_spends_all, {pay: {from: "current", to: "bank", amount: "current.cash - 200"}}]},
			{refuse: "\(buyer) special_buy description=Mine cost=20", by: "buy_bonus_token"},
			"\(buyer) special_buy description=Mine cost=50",
			{expect: {"current.cash": 150, "A.cash": 50, "current.bonus_tokens": ["Mine"], "private('Mine').open": false}},
		]
	}
	"SCAN-11 two companies buy a Ferry token each, and neither buys both": script: [
		{arrange: [_ferry, _mine, _minor, _vr], round: "operating"}, _token_step,
		{expect: "A.cash": 175},
		"3 special_buy description=Ferry cost=20",
		{expect: {"current.cash": 180, "A.cash": 195}},
		{refuse: "3 special_buy description=Ferry cost=20", by: "one_bonus_of_a_kind"},
		"3 pass", _token_step,
		"VR special_buy description=Ferry cost=20",
		{expect: {"company('3').bonus_tokens": ["Ferry"], "company('VR').bonus_tokens": ["Ferry"], "company('VR').cash": 280}},
	]
	"SCAN-12 Ferry closes on its second sale": script: [
		{arrange: [_ferry, _minor, _vr], round: "operating"}, _token_step,
		"3 special_buy description=Ferry cost=20",
		{expect: "private('Ferry').open": true}, _token_step,
		"VR special_buy description=Ferry cost=20",
		{expect: "private('Ferry').open": false},
	]
	"SCAN-13 from phase 5 the bank sells the unsold tokens to anyone": script: [
		{arrange: [_ferry, _mine, _minor, _nsb], round: "operating"}, _token_step,
		"3 special_buy description=Ferry cost=20",
		{arrange: [_phase["5"], _a_spends_all], round: "operating"}, _token_step,
		"NSB special_buy description=Ferry cost=20",
		{expect: {privates: [], "current.cash": 160}},
		{refuse: "NSB special_buy description=Ferry cost=20", by: "buy_bonus_token"},
		"NSB special_buy description=Mine cost=50",
		{expect: {"current.cash": 110, "current.bonus_tokens": ["Ferry", "Mine"], "players.map(p, p.cash)": [0, 600, 600]}},
	]
	"SCAN-25 the president's tokens are sold in the token step alone": script: [
		{tiles: ["G14 5/2", "F15 5/0"], arrange: [_ferry, _mine, _vr, {give: {what: "depot.trains[0]", to: "company('VR')"}}], round: "operating"},
		{refuse: "VR special_buy description=Mine cost=50", by: "track"},
		"VR pass", "VR place_token city=5-1-0", "VR special_buy description=Ferry cost=20", "VR pass",
		{refuse: "VR special_buy description=Mine cost=50", by: "routes"},
		"VR run_routes route=2-0:G14-F15",
		{refuse: "VR special_buy description=Mine cost=50", by: "dividend"},
		"VR dividend kind=withhold",
		{refuse: "VR special_buy description=Mine cost=50", by: "trains"},
	]

	// NSB, which B controls, is at its token step with a city to go to.
	let at_tokens = [{tiles: ["D7 5/5", "E6 5/3"], arrange: [_ferry, _nsb], round: "operating"}, _token_step]
	"SCAN-25 another player's tokens are not for sale": script: [
		at_tokens,
		{refuse: "NSB special_buy description=Ferry cost=20", by: "presidents_bonus"},
	]
	"open_token_sales lets any player sell a token": {
		options: ["open_token_sales"]
		script: [
			at_tokens,
			{refuse: "NSB special_buy description=Mine cost=50", by: "presidents_bonus"},
			"NSB special_buy description=Ferry cost=20",
			{expect: {"A.cash": 520, "B.cash": 600}},
		]
	}
	"a token needs the cash": script: [
		{arrange: [_ferry, _mine, _minor, {pay: {from: "company('3')", to: "bank", amount: 151}}], round: "operating"}, _token_step,
		{refuse: "3 special_buy description=Mine cost=50", by: "bonus_money"},
	]
	"SJS makes one ordinary lay on Copenhagen free, and closes with DSB's first train": script: [
		_all_sold, {arrange: [_phase["3"]], until: "round == 'operating'"},
		{refuse: "company:SJS lay_tile hex=G4 tile=5-0 rotation=2", by: "track"},
		{until: "current == company('3')", refuse: "company:SJS lay_tile hex=F9 tile=8-0 rotation=2", by: "sjs_tiles"},
		{until: "current == company('DSB')"},
		"company:SJS lay_tile hex=F3 tile=403-0 rotation=5",
		{expect: {"current.cash": 200, "private('SJS').open": true, step: "trains"}},
		{round: "operating"},
		{until: "current == company('DSB')", refuse: "company:SJS lay_tile hex=F3 tile=121-0 rotation=1", by: "track"},
		{refuse: "DSB lay_tile hex=F3 tile=121-0 rotation=0", by: "keeps_stops"},
		"DSB lay_tile hex=F3 tile=121-0 rotation=1",
		{expect: "current.cash": 160},
		"DSB pass", "DSB buy_train train=2-0 price=100",
		{expect: "private('SJS').open": false},
	]
	"the bank pays a floated corporation for the share that a late Ferry brings": script: [
		_a_wins, "A buy_company company=Mine price=150", "B pass", "C pass", "A pass",
		{arrange: [_vr, {set_price: {company: "company('VR')", cell: "cell('90,2,3')"}}]},
		"B buy_company company=Ferry price=120",
		{expect: {"company('VR').cash": 290, "B.percent(company('VR'))": 10}},
	]
}

// Stock rounds

// A starts NSB at K100. Each of the later entries buys one more share.
_nsb_sales: [
	"A par corporation=NSB share_price=100,2,4",
	"B buy_shares shares=NSB_1",
	"C buy_shares shares=NSB_2",
	"A buy_shares shares=NSB_3",
]
_to_90: {each: c: "companies.filter(c, some(c.cell))", set_price: {company: "c", cell: "cell('90,2,3')"}}

scenarios: {
	"SCAN-14 shares cost the market price": script: [
		{arrange: [
				_vr, {give: {what: "certificate('VR_2')", to: "pool"}},
				_phase["4"], {call: "start_company(company('NSB'), cell('100,2,4'), A)"}, _to_90,
		], round: "stock"
		},
		"A buy_shares shares=NSB_1", "B buy_shares shares=VR_2", "C buy_shares shares=VR_3",
		{expect: {"players.map(p, p.cash)": [510, 510, 510], "company('VR').cash": 290, "company('NSB').cash": 0}},
	]
	"SCAN-14 SJ's shares cost the market price": script: [
		{arrange: [{call: "start_company(company('SJ'), cell('100,2,4'), B)"}, _to_90], round: "stock"},
		"A buy_shares shares=SJ_1",
		{expect: "A.cash": 510},
	]
	for name, shares in {"2": 2, "3": 3, "4": 4, "5": 5, "5E": 5, "4D": 5} {
		"SCAN-15 floating takes \(shares)0% in phase \(name)": script: [
			{arrange: [_phase[name]], round: "stock"},
			for i, sale in _nsb_sales if i+2 <= shares {[sale, {expect: "company('NSB').floated": i+2 == shares}]},
			{expect: "company('NSB').stations": ["D7-0"]},
		]
	}
	"SCAN-15 a private's share counts towards floating, and the pool's do not": script: [
		{arrange: [_phase["4"], _ferry, _vr, {give: {what: "certificate('VR_2')", to: "pool"}}, {call: "settle(company('VR'))"}], round: "stock"},
		{expect: "company('VR').floated": false},
		"A buy_shares shares=VR_3",
		{expect: "company('VR').floated": true},
	]
	"SCAN-16 floating at K100 in phase 4 yields K400, and more with each share": script: [
		{arrange: [_phase["4"]], round: "stock"},
		_nsb_sales[0], _nsb_sales[1],
		{expect: "company('NSB').cash": 0},
		_nsb_sales[2],
		{expect: {"company('NSB').cash": 400, "company('NSB').percent(company('NSB'))": 60}},
		{arrange: [_phase["5"]]}, _nsb_sales[3],
		{expect: "company('NSB').cash": 500},
	]
	"SCAN-16 floating at K100 in phase 5 yields K1000": script: [
		{arrange: [_phase["5"]], round: "stock"}, _nsb_sales,
		{expect: {"company('NSB').cash": 1000, "pool.percent(company('NSB'))": 50}},
	]
	"SCAN-17 one sale of a corporation in a turn": script: [
		{arrange: [_vr, _nsb, {give: {what: "['VR_2', 'VR_3', 'NSB_1'].map(id, certificate(id))", to: "A"}}], round: "stock"},
		{arrange: [{set: set_number: 2}], refuse: "A sell_shares shares=VR_2", by: "sale_timing"},
		{arrange: [{each: c: "A.holdings", set: "c.operated": true}]},
		"A sell_shares shares=VR_2",
		{refuse: "A sell_shares shares=VR_3", by: "block_sale"},
		"A sell_shares shares=NSB_1", "A pass", "B pass", "C pass", "A sell_shares shares=VR_3",
	]
	"nothing is sold after the turn's purchase": script: [
		{arrange: [_vr, {set: "company('VR').operated": true}], round: "stock"},
		"A buy_shares shares=VR_2",
		{refuse: "A sell_shares shares=VR_2", by: "trading"},
	]
	"SCAN-18 parred in phase 4 and floated in phase 5, a corporation gets exactly K1000": script: [
		{arrange: [_phase["4"]], round: "stock"}, _nsb_sales[0], _nsb_sales[1],
		{arrange: [_phase["5"]]}, _nsb_sales[2],
		{expect: {"company('NSB').floated": false, "company('NSB').cash": 0}},
		_nsb_sales[3],
		{expect: {"company('NSB').floated": true, "company('NSB').cash": 1000}},
		"B buy_shares shares=NSB_4",
		{expect: "company('NSB').cash": 1000},
	]

	let at_sixty = {arrange: [_vr, {give: {what: "company('VR').holding(company('VR')).take(4)", to: "A"}}], round: "stock"}
	"a player holds at most 60%": {
		players: 2
		script: [at_sixty, {refuse: "A buy_shares shares=VR_6", by: "within_holding_limit"}]
	}
	"two_player_share_limit allows 70%": {
		players: 2
		options: ["two_player_share_limit"]
		script: [at_sixty, "A buy_shares shares=VR_6", "B pass", {refuse: "A buy_shares shares=VR_7", by: "within_holding_limit"}]
	}
}
