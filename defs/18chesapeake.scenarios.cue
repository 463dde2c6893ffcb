// 18Chesapeake: its auction, privates, train export and two-player game.

// Seed 1 draws the C&A for Cornelius Vanderbilt.
scenarios: [string]: {title: "18Chesapeake", players: *3 | int, seed: *1 | int}
scenarios: [=~"^with two"]: players: 2

// `_floats.PRR` floats the PRR at $95, with A as its president and holder of 60%.
_floats: {
	for id in ["PRR", "C&A"] {
		(id): arrange: [
			{let: company: "company('\(id)')"},
			{call: "start_company(company, cell('95,2,4'), A)"},
			{give: {what: "ipo.holding(company).take((60 - A.percent(company)) / 10)", to: "A"}},
			{call: "settle(company)"},
		]
	}
}

// `_offered["C-P"]` starts the PRR's first turn in phase 3, while B owns that private.
_offered: {
	for id in ["C-P", "C&OC"] {
		(id): [_floats.PRR, {arrange: [{call: "buy_private(private('\(id)'), B, 0)"}, {start_phase: "phase('3')"}], round: "operating"}]
	}
}

_buy_five: ["A bid company=D&R price=20", "B bid company=C-P price=40", "C bid company=B&S price=50", "A bid company=C&OC price=80", "B bid company=B&OR price=100"]

scenarios: {
	"the seed draws Vanderbilt's corporation": {seed: 2, script: [{expect: drawn: "B&O"}]}

	"Vanderbilt brings the drawn presidency, and closes with its first train": script: [
		_buy_five, "C bid company=CV price=200", {refuse: "C par corporation=PRR share_price=95,2,4"}, "C par corporation=C&A share_price=95,2,4",
		{expect: {"company('C&A').president": "C", "C.cash": 550, "B.percent(company('B&O'))": 10}},
		{arrange: [{call: "float(company('C&A'))"}], round: "operating", until: "step == 'trains'"},
		"C&A buy_train train=2-0 price=80", {expect: "private('CV').open": false},
	]

	"bids go in fives": script: [{refuse: "A bid company=CV price=207", by: "least_bid"}, "A bid company=CV price=210"]

	"only a leading bid ties up cash": script: [
		"A bid company=CV price=700", "B pass", "C pass", {refuse: "A bid company=B&OR price=105", by: "bid_money"},
		"A bid company=C-P price=45", "B bid company=CV price=705", "C pass", "A bid company=B&OR price=755",
	]

	"an export after a set starts a phase, and discards come before the stock round": script: [
		_floats.PRR,
		{arrange: [
				{start_phase: "phase('3')"},
				{give: {what: "train_type('3').copies.take(4)", to: "company('PRR')"}},
				{give: {what: "depot.trains.filter(t, t.price < 300)", to: "nobody"}},
		], round: "operating", until: "round == 'stock'"
		},
		{expect: {"phase.name": "4", acting: "PRR", "depot.trains[0]": "4-1"}},
		"PRR discard_train train=3-0", {expect: acting: "A"},
	]

	"a 5 train is not exported": script: [
		{arrange: [{give: {what: "depot.trains.filter(t, t.price < 500)", to: "nobody"}}], round: "operating"},
		{expect: {round: "stock", "depot.trains[0]": "5-0"}},
	]

	"a two-tile private lays both its tiles at once, and they must join": script: [
		_offered["C-P"], "PRR buy_company company=C-P price=20", "C-P lay_tile hex=H2 tile=9-0 rotation=2",
		{expect: acting: "C-P"}, {refuse: "C-P pass"}, {refuse: "C-P lay_tile hex=I3 tile=8-0 rotation=4", by: "lays_join"},
		"C-P lay_tile hex=I3 tile=9-1 rotation=2", {expect: {acting: "PRR", step: "track", lays: []}},
	]

	"a two-tile private that could be bought holds the track step open": script: [
		_offered["C-P"], "PRR lay_tile hex=F2 tile=57-0 rotation=1", {expect: step: "track"},
	]

	"the canal lays Berlin as the turn's tile, with a free token": script: [
		_offered["C&OC"], "PRR buy_company company=C&OC price=40", "C&OC lay_tile hex=D2 tile=57-0 rotation=1", "C&OC place_token city=57-0-0",
		{expect: {"company('PRR').cash": 830, "company('PRR').next_token.price": 60, step: "trains"}},
	]

	"with two players a presidency is 30%, except the drawn one": script: [
		{round: "stock"}, "A par corporation=PRR share_price=70,4,2", "B par corporation=C&A share_price=70,4,2",
		{expect: {"players.map(p, p.cash)": [990, 1060], "size(company('PRR').certificates)": 8, "size(company('C&A').certificates)": 9}},
	]

	"with two players the IPO goes to the pool on floating": script: [
		_floats.PRR, {expect: {"pool.holding(company('PRR'))": ["PRR_4", "PRR_5", "PRR_6", "PRR_7"], "company('PRR').price": 95}},
	]

	"with two players a rival's purchase removes the pool's latest share, and an empty pool is sold out": script: [
		_floats.PRR, {round: "stock"},
		"A pass", "B buy_shares shares=PRR_4", {expect: {"pool.holding(company('PRR'))": ["PRR_5", "PRR_6"], "B.cash": 1105}},
		"A pass", "B buy_shares shares=PRR_6", {expect: {"pool.holding(company('PRR'))": [], "B.cash": 1010, "B.percent(company('PRR'))": 20}},
		"A pass", "B pass", {expect: "company('PRR').price": 100},
	]

	"with two players a president's purchase removes nothing": script: [
		_floats.PRR, {arrange: [{give: {what: "certificate('PRR_1')", to: "B"}}], round: "stock"},
		"A buy_shares shares=PRR_7", {expect: {"pool.percent(company('PRR'))": 30, "A.percent(company('PRR'))": 60}},
	]
}
