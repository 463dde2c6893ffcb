// 1846 and its two-player variant. The scenarios of `_both` are played with and without `site_rules`, and those of `_cases` end in two ways.

scenarios: [string]: {title: *"1846" | string, players: *3 | int, seed: *1 | int}
scenarios: {
	for name, s in _both {(name): s, "\(name), on the site": {s, options: ["site_rules"]}}
	for cases in _cases for name, s in cases {
		"\(name), as published": script: [s.position, s.published]
		"\(name), on the site": {options: ["site_rules"], script: [s.position, s.site]}
	}
}

_ids: ["PRR", "NYC", "B&O", "ERIE", "GT", "IC"]

// The draft is over, and nobody has a private.
_open: arrange: [{set: {draft_revealed: true, draft_deck: "[]"}}, {close: "privates.filter(p, p.draft_blank)"}, {finish: "round"}]

// `_start.GT.A` starts GT at 100 with A as president of 20%, and 400 in its treasury.
_start: {
	for id in _ids for player in ["A", "B"] {
		(id): (player): arrange: [
			{if: "!company('\(id)').open", do: [
				{lift_token: "company('\(id)').home.tokens.filter(t, t.company == bank)"}, {reopen: "company('\(id)')"},
			]},
			{call: "start_company(company('\(id)'), cell('100,0,10'), \(player))"},
			{pay: {from: "bank", to: "company('\(id)')", amount: "400 - company('\(id)').cash"}},
		]
	}
}

// `_owns.MC.A` gives a private to A, and `_owns.MC.GT` passes it on to GT. It is brought back if the draw removed it.
_owns: {
	for id in ["MS", "BIG4", "C&WI", "MAIL", "TBC", "MPC", "SC", "LSL", "MC", "LM"] {
		let toA = [{if: "!private('\(id)').open", reopen: "private('\(id)')"}, {call: "buy_private(private('\(id)'), A, 0)"}]
		(id): A: arrange: toA
		(id): GT: [{arrange: toA}, {arrange: [{call: "buy_private(private('\(id)'), company('GT'), 0)"}]}]
	}
}

_price: {_of: *"GT" | string, _is: int, arrange: [{set_price: {company: "company('\(_of)')", cell: "cells.find(c, c.price == \(_is))"}}]}
_cash: {_of: *"company('GT')" | string, _is: int, arrange: [{pay: {from: _of, to: "bank", amount: "\(_of).cash"}}, {pay: {from: "bank", to: _of, amount: _is}}]}
_shares: {_of: *"GT" | string, _to: string, _n: int, arrange: [{give: {what: "company('\(_of)').holding(company('\(_of)')).take(\(_n))", to: _to}}, {call: "settle(company('\(_of)'))"}]}
_train: {_to: *"GT" | string, arrange: [{give: {what: "depot.trains[0]", to: "company('\(_to)')"}}]}
_fours: arrange: [{give: {what: "depot.trains.filter(t, t.type.name == '2')", to: "nobody"}}]
_phase: {for name in ["II", "III", "IV"] {(name): arrange: [{start_phase: "phase('\(name)')"}]}}
_at: {for name in ["routes", "dividend", "trains", "privates"] {(name): until: "step == '\(name)'"}}
_operate: round: "operating"
_later: {arrange: [{set: set_number: 2}]}

_gt: [_open, _start.GT.A]

// GT has a 2 train, which earns 50 to Sarnia.
_running: [_gt, {tiles: ["B16 6/4"]}, _train]
_run: "GT run_routes route=2-2:B16-B18"
_earned: {_is: int, arrange: [{set: revenue: _is}]}

// GT has a 3/5, and track from Sarnia to Chicago Connections.
_across: [
	_gt, _fours, _train, {tiles: ["B16 6/4", "C13 9/1", "C11 8/4", "D10 8/1", "D8 9/1", "D6 298/0"]},
	{arrange: [{flip_train: {train: "company('GT').trains[0]", side: "train_type('3/5')"}}]},
]
_cross: "GT run_routes route=4-0:B18-B16,B16-C15,C15-C13-C11-D10-D8-D6,D6-C5"

// GT is at 80 and must buy a 4 or a 3/5. Players hold 30%, so it can issue three shares.
_emergency: [_gt, _shares & {_to: "A", _n: 1}, _fours, _price & {_is: 90}, _operate, _at.trains]
_options: "emergency_issues(company('GT')).map(b, b.shares)"

// GT is at 40 and must buy a 4 or a 3/5. It has nothing, can issue nothing, and nor has A.
_broke: [_gt, _shares & {_to: "pool", _n: 2}, _fours, _price & {_is: 50}, _operate, _at.trains, _cash & {_is: 0}, _cash & {_of: "A", _is: 0}]

// Nobody is president of GT, and the pool has the president's certificate.
_receiver: arrange: [{give: {what: "certificate('GT_0')", to: "pool"}}, {elect: {company: "company('GT')", president: "nobody"}}, {set: "company('GT').operated": true}]

_beyond: "GT lay_tile hex=C11 tile=8-0 rotation=4"

_both: {
	"the seed removes privates and corporations, and orders the deck": script: [{expect: {
		"cards_left()": ["MPC", "BIG4", "Pass (1)", "C&WI", "Pass (2)", "LM", "MS", "MAIL", "Pass (3)"]
		"companies.filter(c, c.shares > 0)": ["PRR", "NYC", "B&O", "GT", "IC"]
		"hex('E21').cities[0].vacant": 0
		"hex('D20').cities[0].reserved_for": ["NYC"]
	}}]
	"the rest of a hand is shuffled under the deck, and no cash moves": script: [
		{refuse: "C pass", by: "decline_card"}, {refuse: "C bid company=MS", by: "draft_card"}, "C bid company=MPC price=60",
		{expect: {acting: "B", "draft_hand()": ["LM", "MS", "MAIL", "Pass (3)", "BIG4"], "C.cash": 400, "C.privates": []}},
	]
	"the last minor goes for its debt": script: [
		{arrange: [{set: {draft_deck: "[private('BIG4')]"}}], round: "draft"}, "C pass", "B pass", "A pass", "C pass",
		{expect: {"B.privates": ["BIG4"], "B.cash": 340, "company('BIG4').cash": 40, round: "stock", acting: "A"}},
	]
	"the IC starts with its land grant": script: [
		_open, "A par corporation=IC share_price=100,0,10", {expect: {"company('IC').cash": 300, "company('IC').stations.map(s, s.hex)": ["K3"]}},
	]
	"only a president's sale moves the price, by one cell": script: [
		_gt, _shares & {_to: "A", _n: 3}, _shares & {_to: "B", _n: 1}, "A sell_shares shares=GT_1,GT_2,GT_3", {expect: "company('GT').price": 90},
		"A pass", {refuse: "B sell_shares shares=GT_4", by: "sale_timing"},
		{arrange: [{set: "company('GT').operated": true}]}, "B sell_shares shares=GT_4", {expect: "company('GT').price": 90},
	]
	"the pool lowers a price, and selling out raises it": script: [
		_gt, _shares & {_to: "pool", _n: 1}, _start.IC.B, _shares & {_of: "IC", _to: "B", _n: 4}, _shares & {_of: "IC", _to: "C", _n: 4},
		{until: "round == 'operating'", expect: {"company('GT').price": 90, "company('IC').price": 112}},
	]
	"the lowest price goes first in OR 1.1 only": script: [
		_gt, _start.IC.B, _price & {_of: "IC", _is: 40}, _operate, {expect: acting: "IC"}, {until: "or_number == 2", expect: acting: "GT"},
	]
	"a corporation issues below its price, once": script: [
		_gt, _shares & {_to: "A", _n: 2}, _shares & {_to: "pool", _n: 1}, _operate,
		{refuse: "GT sell_shares shares=GT_4,GT_5,GT_6,GT_7", by: "issue_shares"}, {refuse: "GT sell_shares shares=GT_4 share_price=100", by: "issue_shares"},
		"GT sell_shares shares=GT_4,GT_5,GT_6 share_price=90", {refuse: "GT buy_shares shares=GT_3", by: "one_share_deal"},
		{expect: {"company('GT').cash": 670, "company('GT').price": 100}},
	]
	"a corporation redeems above its price, once": script: [
		_gt, _shares & {_to: "pool", _n: 1}, _operate, "GT buy_shares shares=GT_1 share_price=112", {refuse: "GT sell_shares shares=GT_2", by: "one_share_deal"},
		{expect: {"company('GT').cash": 288, "company('GT').price": 100}},
	]
	"a tile costs 20 or its terrain, and tunnels are cheaper": script: [
		_gt, {expect: "[hex('B14'), hex('H14')].map(h, lay_cost(company('GT'), h.lay(tile('9'), 1)))": [20, 60]},
		_owns.TBC.GT, {expect: "[hex('B14'), hex('H14'), hex('H16')].map(h, lay_cost(company('GT'), h.lay(tile('9'), 1)))": [20, 40, 20]},
		_operate, "GT lay_tile hex=B16 tile=6-0 rotation=4", {expect: "company('GT').cash": 380},
	]
	"the IC builds on its land grant free, but for the bridge": script: [
		_open, _start.IC.A, {tiles: ["J6 9/1"]}, _operate, "IC lay_tile hex=J4 tile=8-0 rotation=4", {expect: "company('IC').cash": 360},
	]
	"a tile, a token and a tile end the step": script: [
		_gt, _operate, "GT lay_tile hex=B16 tile=6-0 rotation=4", "GT place_token city=C15-0-0", "GT lay_tile hex=C13 tile=9-0 rotation=1", {expect: step: "trains"},
	]
	"a turn has one upgrade": script: [
		_running, _phase.II, _operate, "GT lay_tile hex=B16 tile=619-0 rotation=4", {refuse: "GT lay_tile hex=C15 tile=295-0 rotation=0", by: "second_lay_yellow"},
	]
	"the B&O may token Cincinnati unconnected": script: [_open, _start["B&O"].A, _operate, "B&O place_token city=H12-0-0", {expect: "company('B&O').cash": 300}]
	"the Erie must reach its own city": {
		players: 5
		script: [
			_open, _start.ERIE.A, _operate, {refuse: "ERIE place_token city=D20-0-0", by: "place_token"},
			{tiles: ["D20 14/2"]}, "ERIE place_token city=14-0-0", {expect: "company('ERIE').cash": 360},
		]
	}
	"a 3/5 earns the east-west bonus only for paid ends": script: [_across, _operate, _at.routes, _cross, {expect: revenue: 140}]
	"the mail pays for every stop visited": script: [_across, _owns.MAIL.GT, _operate, _at.routes, _cross, {expect: revenue: 190}]
	"half of 250 keeps 120": script: [
		_running, _shares & {_to: "pool", _n: 8}, _operate, _at.dividend, _earned & {_is: 250}, "GT dividend kind=half",
		{expect: {"company('GT').cash": 520, "A.cash": 426}},
	]
	for name, c in {"450 at 150 moves two cells": [150, 450, 180], "500 at 165 moves three": [165, 500, 212], "50 at 100 stays": [100, 50, 100], "50 at 112 falls": [112, 50, 100]} {
		"paying \(name)": script: [_running, _price & {_is: c[0]}, _operate, _at.dividend, _earned & {_is: c[1]}, "GT dividend kind=payout", {expect: "company('GT').price": c[2]}]
	}
	"a corporation at its train limit cannot buy a minor": script: [
		_gt, _owns.MS.A, _train, _train, _train, _train, _operate, {until: "acting == company('GT')"}, {refuse: "GT buy_company company=MS price=1", by: "room_for_minor"},
	]
	"a minor's buyer takes all that it has, and its train has run": script: [
		_gt, {tiles: ["B16 6/4"]}, _owns.BIG4.A, _operate, {until: "acting == company('GT')"}, {refuse: "GT buy_company company=BIG4 price=41", by: "private_price"},
		"GT buy_company company=BIG4 price=40", {expect: {"company('GT').cash": 400, "size(company('GT').stations)": 2, "size(company('GT').tokens)": 4}},
		"GT pass", {expect: {step: "trains", "size(company('GT').trains)": 1, "company('BIG4').open": false}},
	]
	"an unused power holds the turn open until phase III": script: [
		_running, _owns.MC.GT, _operate, _at.trains, "GT pass", {expect: step: "privates"}, "GT pass", _phase.III, _at.trains, "GT pass", {expect: round: "stock"},
	]
	"two tiles of a private must join, and the second can be given up": script: [
		_gt, _owns.MC.GT, _operate, "MC lay_tile hex=B10 tile=9-0 rotation=1", {refuse: "MC lay_tile hex=B12 tile=8-0 rotation=4", by: "lays_join"},
		"MC pass", {expect: {"private('MC').spent": true, "size(lays)": 0, "company('GT').cash": 415}},
	]
	"the Lake Shore Line upgrades with the right label": script: [
		_gt, _owns.LSL.GT, _phase.II, {tiles: ["E17 293/0"]}, _operate, {refuse: "LSL lay_tile hex=E17 tile=14-0 rotation=0", by: "same_label"},
		"LSL lay_tile hex=E17 tile=294-0 rotation=0", {expect: "company('GT').cash": 415},
	]
	"the Little Miami must join its cities": script: [
		_gt, _owns.LM.GT, {tiles: ["G11 7/4"]}, _operate, "LM lay_tile hex=G13 tile=57-0 rotation=1", {refuse: "LM pass", by: "miami_finished"},
		{refuse: "LM lay_tile hex=H12 tile=293-0 rotation=1", by: "miami_second_tile"}, "LM lay_tile hex=H12 tile=291-0 rotation=1", {expect: "company('GT').cash": 415},
	]
	"the Little Miami is of no use once they are joined": script: [
		_gt, _owns.LM.GT, _phase.II, {tiles: ["G13 57/0", "H12 293/0"]}, _operate, {refuse: "LM lay_tile hex=G13 tile=14-0 rotation=0", by: "miami_needed"},
	]
	"the token in Chicago is free and extra": script: [
		_gt, _owns["C&WI"].GT, _operate, {refuse: "C&WI place_token city=D6-0-2", by: "south_east_city"}, "C&WI place_token city=D6-0-3",
		{expect: {"company('GT').cash": 410, tokened: false, "size(company('GT').tokens)": 4}},
	]
	"a player's Steamboat is asked once a company has floated": script: [
		_open, _owns.SC.A, _operate, {expect: round: "stock"}, _start.GT.B, _operate, {expect: acting: "SC"},
		{refuse: "SC assign target=E17 target_type=hex"}, "SC assign target=B8 target_type=hex", "SC assign target=GT target_type=corporation",
		{expect: {acting: "GT", "marker_value(company('GT'), hex('B8'))": 40}}, {until: "or_number == 2", expect: acting: "SC"},
		"SC assign target=C5 target_type=hex", {expect: acting: "GT"}, _phase.III, {expect: markers: []},
	]
	"a corporation moves its Steamboat once, before it runs": script: [
		_running, _owns.SC.GT, _operate, "SC assign target=B8 target_type=hex", {refuse: "SC assign target=C5 target_type=hex", by: "place_marker"},
		{until: "or_number == 2 && step == 'dividend'"}, {refuse: "SC assign target=C5 target_type=hex", by: "place_marker"},
	]
	for name, marker in {III: 30, IV: 0} {
		"in phase \(name) the mail pays, and the marker only before IV": script: [
			_across, _owns.MAIL.GT, _owns.MPC.GT, _operate, "MPC assign target=D6 target_type=hex", _phase.III, if name == "IV" {_phase.IV},
			{expect: "marker_value(company('GT'), hex('D6'))": marker}, _at.routes, _cross, {expect: revenue: 230},
		]
	}
	"an emergency issue comes before the president": script: [
		_emergency, _cash & {_is: 0}, {expect: (_options): [3]}, _cash & {_is: 105}, {expect: (_options): [1, 2]}, _cash & {_is: 70}, {expect: (_options): [2, 3]},
		{refuse: "GT buy_train train=4-0 variant=3/5 price=160", by: "bank_train_money"}, {refuse: "A sell_shares shares=GT_1", by: "issue_first"},
		"GT sell_shares shares=GT_2,GT_3,GT_4 share_price=40", {expect: {"company('GT').cash": 190, "company('GT').price": 50}},
		{refuse: "GT buy_train train=4-0 variant=3/5 price=160", by: "last_step_needed"}, "GT buy_train train=4-0 variant=4 price=180",
	]
	"raised money buys only from the bank, and no private first": script: [
		_emergency, _start.IC.B, _train & {_to: "IC"}, _owns.MAIL.A, _cash & {_is: 0}, "GT sell_shares shares=GT_2,GT_3,GT_4",
		{refuse: "GT buy_train train=4-0 price=1", by: "raised_for_the_bank"}, {refuse: "GT buy_company company=MAIL price=1", by: "train_before_privates"},
		"GT buy_train train=4-1 variant=4 price=180", {expect: "A.cash": 340},
	]
	"an issue that raises no more than a smaller one still binds to the bank": script: [
		_emergency, _shares & {_to: "A", _n: 1}, _start.IC.B, _train & {_to: "IC"}, _cash & {_is: 50}, "GT sell_shares shares=GT_3,GT_4,GT_5,GT_6",
		{expect: "company('GT').cash": 170}, {refuse: "GT buy_train train=4-0 price=1", by: "raised_for_the_bank"},
	]
	"a corporation in receivership may move its Steamboat": script: [
		_running, _owns.SC.GT, _receiver, _operate, "SC assign target=B8 target_type=hex", {expect: "marker_value(company('GT'), hex('B8'))": 40},
	]
	"a corporation starts in its home after that has been upgraded": script: [
		_open, _phase.II, {tiles: ["G19 14/1", "H12 293/0"]}, _start["B&O"].A, {expect: "company('B&O').stations.map(s, s.hex)": ["G19"]},
	]
	"the tunnels take nothing off an upgrade, or a border that is paid for": script: [
		_running, _owns.TBC.GT, {tiles: ["H14 9/1"]},
		{expect: "[hex('H14').lay(tile('23'), 1), hex('B16').lay(tile('619'), 4), hex('C15').lay(tile('295'), 1)].map(l, lay_cost(company('GT'), l))": [20, 20, 80]},
	]
	"a corporation with no token left still gets a minor's and the one in Chicago": script: [
		_gt, _owns["C&WI"].GT, _owns.BIG4.A, {arrange: [{each: h: "[hex('C9'), hex('G3')]", place_token: {token: "company('GT').next_token", city: "h.cities[0]"}}]},
		_operate, {until: "acting == company('GT')"}, "GT buy_company company=BIG4 price=1", "C&WI place_token city=D6-0-3",
		{expect: {"size(company('GT').stations)": 5, "some(company('GT').next_token)": false}},
	]
	"a discard is bought on either side": script: [
		_gt, _fours, {arrange: [{let: t: "train_type('4').copies[2]"}, {flip_train: {train: "t", side: "train_type('3/5')"}}, {give: {what: "t", to: "pool"}}]},
		_operate, _at.trains, "GT buy_train train=4-2 variant=4 price=180", {expect: "company('GT').trains.map(t, t.side.name)": ["4"]},
	]
	"a second share takes a corporation out of receivership": script: [
		_gt, _shares & {_to: "B", _n: 1}, _shares & {_to: "pool", _n: 1}, _receiver, "A pass", {refuse: "B buy_shares shares=GT_0"}, "B buy_shares shares=GT_3",
		{expect: {"B.holding(company('GT'))": ["GT_0"], "pool.percent(company('GT'))": 30, "company('GT').cash": 500}},
	]
	"a bankrupt's successor may go bankrupt too": script: [
		_broke, _shares & {_to: "B", _n: 2}, _cash & {_of: "B", _is: 0}, {arrange: [{set: emergency_issued: true}]}, _price & {_is: 10}, "GT bankrupt",
		{expect: {"company('GT').president": "B", step: "trains"}}, "GT bankrupt", {expect: ended_by: "bankrupt"},
	]
	"a president who sells towards a dearer train in vain buys the cheaper": script: [
		_broke, _cash & {_of: "A", _is: 200}, _shares & {_to: "A", _n: 1}, {arrange: [{give: {what: "train_type('5').copies[0]", to: "pool"}}, {set: emergency_issued: true}]},
		"A sell_shares shares=GT_3", "GT buy_train train=4-0 variant=4 price=180", {expect: "A.cash": 60},
	]
	"a bankrupt's cash goes to the corporation, and the game goes on": script: [
		_broke, _cash & {_of: "A", _is: 160}, {refuse: "GT bankrupt", by: "bankrupt"}, _cash & {_of: "A", _is: 10}, _owns.MS.A, "GT bankrupt",
		{expect: {players: ["B", "C"], "company('GT').cash": 90, "in_receivership(company('GT'))": true, "company('MS').open": false, ended_by: ""}},
	]
	"the game ends with the last player": script: [_broke, {arrange: [{close: "C"}]}, "GT bankrupt", {expect: ended_by: "bankrupt"}]
	"a receiver with no train falls two cells a turn": script: [_gt, _receiver, _cash & {_is: 0}, _operate, {expect: {round: "stock", "company('GT').price": 60}}]
	"a closure lowers the certificate limit": {
		players: 4
		script: [_gt, _shares & {_to: "A", _n: 1}, _price & {_is: 10}, {expect: "certificate_limit(A)": 12}, "A sell_shares shares=GT_1", {expect: "certificate_limit(A)": 10}]
	}

	[=~"^with two"]: {title: "1846 2p Variant", players: 2}
	"with two players a removed corporation has a second token": script: [
		{expect: {privates: ["MS", "BIG4", "C&WI", "MAIL", "TBC", "SC", "LSL", "LM"], "companies.filter(c, c.shares > 0)": ["PRR", "C&O", "ERIE", "GT", "IC"]}},
		{tiles: ["E17 293/0"], expect: "size(hex('E17').tokens)": 0}, {tiles: ["E17 294/0"], expect: {"size(hex('E17').tokens)": 1, "hex('E17').blocked_by": "NYC"}},
	]
	"with two players, two passes lead to operating rounds": script: [
		{refuse: "B pass", by: "decline_card"}, "B bid company=MS", {expect: "B.cash": 460}, "A pass", "B pass", {expect: {set_number: 0, or_number: 1, acting: "MS"}},
		{until: "round == 'draft'", expect: acting: "B"}, "B bid company=MAIL", {expect: round: "draft"},
	]
	"with two players the last train leads to one more set": script: [
		{arrange: [{each: p: "privates", close: "p"}, {finish: "round"}]}, _start.GT.A, _start.IC.B, _train & {_to: "IC"},
		{arrange: [{give: {what: "depot.trains.after(depot.trains[0])", to: "nobody"}}]}, _operate, _at.trains, "GT buy_train train=2-3 price=80",
		{refuse: "GT buy_train train=2-2 price=1", by: "train_for_sale"}, {until: "some(ended_by)", expect: {ended_by: "final_train", set_number: 2, or_number: 2}},
	]
}

scenarios: {
	"the first edition has no Boomtown or Little Miami": {players: 5, options: ["first_ed"], script: [{expect: {"privates.count(p, !p.draft_blank)": 10, "private('LM').open": false}}]}
	"the second edition's additions can be kept": {options: ["second_ed_co"], script: [{expect: "[private('BT'), private('LM'), company('C&O')].all(e, e.open)": true}]}
}

// Each quirk, both ways.

_cases: late_issue: "an issue after the run": {
	position: [_running, _operate, _at.routes, _run]
	published: [{refuse: "GT sell_shares shares=GT_1", by: "deal_before_running"}]
	site: ["GT sell_shares shares=GT_1"]
}

_cases: cheap_top_share: "a redemption at the top of the market": {
	position: [_gt, _shares & {_to: "pool", _n: 1}, _price & {_is: 550}, _cash & {_is: 700}, _operate, "GT buy_shares shares=GT_1"]
	published: [{expect: "company('GT').cash": 100}]
	site: [{expect: "company('GT').cash": 150}]
}

_cases: order_stands: "the order after a bankruptcy": {
	position: [
		_gt, _later, _shares & {_to: "pool", _n: 2}, _price & {_is: 30}, _start.NYC.A, _start.IC.B, _price & {_of: "NYC", _is: 20}, _price & {_of: "IC", _is: 20},
		_shares & {_of: "NYC", _to: "A", _n: 1}, _shares & {_of: "NYC", _to: "C", _n: 2}, _fours, _operate, _at.trains,
		_cash & {_is: 0}, _cash & {_of: "A", _is: 0}, "GT bankrupt",
	]
	published: [{expect: acting: "IC"}]
	site: [{expect: acting: "NYC"}]
}

_cases: dear_presidency: "a lone president's certificate, for a player at the certificate limit": {
	position: [
		_gt, _shares & {_to: "B", _n: 1}, _receiver, _start.IC.B, _shares & {_of: "IC", _to: "B", _n: 3},
		{arrange: [{give: {what: "privates", to: "B"}}, {close: "company('PRR')"}]}, "A pass", {expect: "below_certificate_limit(B)": false},
	]
	published: ["B buy_shares shares=GT_0 percent=10", {expect: {"company('GT').president": "B", "B.cash": 300, "pool.holding(company('GT'))": ["GT_1"]}}]
	site: [{refuse: "B buy_shares shares=GT_0"}]
}

_cases: saleable_receivership: "a player who holds only a share in receivership": {
	position: [_gt, _shares & {_to: "B", _n: 1}, _receiver, _cash & {_of: "B", _is: 0}, "A pass"]
	published: [{expect: acting: "C"}]
	site: [{refuse: "B sell_shares shares=GT_1", by: "receivership_sale"}, "B pass"]
}

_cases: chicago_by_accident: "an ordinary token in the Chicago and Western Indiana's city": {
	position: [_gt, _owns["C&WI"].GT, {tiles: ["B16 6/4", "C13 8/4", "D12 9/0", "E11 6/1", "E9 9/1", "E7 8/2"]}, _operate, "GT place_token city=D6-0-3"]
	published: [{expect: {"company('GT').cash": 330, "size(company('GT').tokens)": 3}}]
	site: [{expect: {"company('GT').cash": 410, "size(company('GT').tokens)": 4, tokened: true}}]
}

_cases: blanks_linger: "everything closes before phase III": {
	position: [
		_gt, _shares & {_to: "A", _n: 1}, _price & {_is: 10}, {arrange: [{close: "privates + companies.without(company('GT'))"}]}, "A sell_shares shares=GT_1",
	]
	published: [{expect: ended_by: "all_closed"}]
	site: [{until: "some(ended_by)", expect: {ended_by: "turn_limit", set_number: 100}}]
}

_cases: short_issue: "an issue by a corporation that can pay for the cheaper side": {
	position: [_emergency, _price & {_is: 30}, _cash & {_is: 165}]
	published: [{expect: (_options): []}]
	site: ["GT sell_shares shares=GT_2", "GT buy_train train=4-0 variant=3/5 price=160"]
}

_cases: bankrupts_sales_count: "a sale of what the bankrupt has just sold": {
	position: [
		_broke, _start.IC.B, _price & {_of: "IC", _is: 10}, _shares & {_of: "IC", _to: "A", _n: 1}, _shares & {_of: "IC", _to: "C", _n: 1},
		{arrange: [{set: "company('IC').operated": true}]}, _shares & {_to: "C", _n: 2}, _cash & {_of: "C", _is: 0}, {arrange: [{set: emergency_issued: true}]},
		"A sell_shares shares=IC_1", "GT bankrupt",
	]
	published: ["C sell_shares shares=IC_2"]
	site: [{refuse: "C sell_shares shares=IC_2", by: "block_sale"}]
}

_cases: bankrupts_steamboat: "a bankrupt's Steamboat": {
	position: [_broke, _owns.SC.A, {arrange: [{set: {markers: "[private('SC')]", "private('SC').marker": "hex('B8')"}}]}, "GT bankrupt"]
	published: [{expect: markers: []}]
	site: [{expect: markers: ["SC"]}, _phase.III, {expect: markers: []}]
}

_cases: any_receivers_run: "a poor run in receivership": {
	position: [_running, _receiver, _operate]
	published: [{refuse: _run, by: "run_routes"}, "GT run_routes route=2-2:B16-C15"]
	site: [_run]
}

_cases: second_tile_lapses: "a record that leaves out the pass of a second tile": {
	position: [_gt, _owns.MC.GT, _operate, "MC lay_tile hex=B10 tile=9-0 rotation=1"]
	published: [{refuse: "GT pass", by: "next_lay"}]
	site: [{alone: "GT pass", expect: {step: "trains", "private('MC').spent": true}}]
}

_cases: lone_tile: "a first tile of the Little Miami that no second can join": {
	position: [_gt, _owns.LM.GT, _operate]
	published: [{refuse: "LM lay_tile hex=G13 tile=57-0 rotation=1", by: "next_lay_fits"}]
	site: ["LM lay_tile hex=G13 tile=57-0 rotation=1", "LM pass"]
}

_cases: stale_cities: "a slot that a closure frees": {
	position: [
		_running, _start.IC.B, {arrange: [{place_token: {token: "company('IC').next_token", city: "hex('C15').cities[0]"}}]}, _operate,
		{until: "acting == company('IC')"}, {arrange: [{close: "company('MS')"}]},
	]
	published: [{expect: "city_open(company('GT'))": true}]
	site: [{expect: "city_open(company('GT'))": false}]
}

_cases: stale_cities: "track beyond a city that a closure opens": {
	position: [
		_running, _start.IC.B, {tiles: ["C13 9/1"]}, {arrange: [{place_token: {token: "company('IC').next_token", city: "hex('C15').cities[0]"}}]},
		_operate, _at.trains, {arrange: [{close: "company('MS')"}]}, {until: "or_number == 2 && acting == company('GT')"},
	]
	published: [_beyond]
	site: [{refuse: _beyond, by: "hex_reached"}, {tiles: ["H4 9/1"]}, _beyond]
}

_cases: late_closures: "a price that reaches 0 in the skipped opening turns of a round": {
	position: [_gt, _receiver, _cash & {_is: 0}, _price & {_is: 20}, _later, _start.IC.B, _price & {_of: "IC", _is: 10}, _operate]
	published: [{expect: "company('GT').open": false}]
	site: [{expect: "company('GT').open": true}, "IC lay_tile hex=J4 tile=9-0 rotation=0", {expect: "company('GT').open": false}]
}
