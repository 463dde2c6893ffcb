// 1858 India: gauge conversion, resource tokens, Pullmans, locomotive works and quick starts.

scenarios: [string]: {title: "1858 India", players: *3 | int}

// A is president of the GIP, at £100 a share, with £2000 and a token in Bombay. A town lies east of it.
_gip: {
	tiles: ["K8 4/1"]
	arrange: [
		{close: "privates.filter(p, is_line(p))"},
		{call: "start_company(company('GIP'), cell('100,0,7'), A)"},
		{pay: {from: "bank", to: "company('GIP')", amount: 2000}},
		{place_token: {token: "company('GIP').next_token", city: "hex('K6').cities[0]"}},
	]
}

// Broad track leads on from the town, through K10, K12 and K14, to the mine on K16 and the oil on L15.
_to_mine: tiles: ["K10 9/1", "K12 9/1", "K14 82/4", "K16 9/1", "L15 9/2"]

_phase: {for name in ["3", "5"] {(name): arrange: [{start_phase: "phase('\(name)')"}]}}

// `_train["2H"]` gives the GIP a train.
_train: {
	for name in ["2H", "1M", "5D", "Pullman"] {
		(name): arrange: [
			{let: train: "depot.trains.find(t, train_type('\(name)') in t.type.sides)"},
			{flip_train: {train: "train", side: "train_type('\(name)')"}},
			{give: {what: "train", to: "company('GIP')"}},
		]
	}
}

_operate: round: "operating"
_at: {for name in ["routes", "trains"] {(name): {round: "operating", until: "step == '\(name)'"}}}

scenarios: {
	"the 1M is on sale from the start, and needs two stops": script: [
		_gip, _at.trains, "GIP buy_train train=2H-0 price=80 variant=1M",
		{until: "step == 'routes'"}, {refuse: "GIP run_routes route=2H-0:local-K6", by: "two_stops"},
	]

	"a conversion changes a gauge and nothing else": script: [
		_gip, {tiles: ["K10 9/1"]}, _operate,
		{refuse: "GIP lay_tile hex=K10 tile=9-1 rotation=4", by: "gauge_conversion"},
		{refuse: "GIP lay_tile hex=K10 tile=78-0 rotation=1", by: "gauge_conversion"},
		{refuse: "GIP lay_tile hex=K10 tile=79-0 rotation=1", by: "useful_lay"},
	]

	"a conversion to metre is allowed in phase 2, and halves the second tile's fee": script: [
		_gip, {tiles: ["J13 57/1", "J11 9/1"], arrange: [{place_token: {token: "company('GIP').next_token", city: "hex('J13').cities[0]"}}]}, _operate,
		"GIP lay_tile hex=J13 tile=956-0 rotation=1", "GIP lay_tile hex=J11 tile=79-0 rotation=1", {expect: "company('GIP').cash": 1990},
	]

	"a mine is bought once, by a connected company": script: [
		_gip, _to_mine, {tiles: ["G4 9/1"]}, _operate, "GIP pass",
		{refuse: "GIP remove_hex_token hex=G4", by: "resource_connected"},
		{refuse: "GIP remove_hex_token hex=L15", by: "buy_resource"},
		"GIP remove_hex_token hex=K16", {expect: {"company('GIP').cash": 1950, "resources_on_sale(company('GIP'))": ["G4"]}},
	]

	"the resource step waits only once a token is on a built hex, in reach or not": script: [
		_gip, {expect: "waits.resources(company('GIP'))": false}, {tiles: ["G4 9/1"], expect: "waits.resources(company('GIP'))": true},
	]

	"oil is on sale from phase 5, and tokens add to any run, undoubled": script: [
		_gip, _to_mine, _train["5D"], _phase["5"], _operate, "GIP pass", "GIP remove_hex_token hex=L15", "GIP remove_hex_token hex=K16",
		{until: "step == 'routes'"}, "GIP run_routes route=5D-0:K6-K8", {expect: {revenue: 140, "company('GIP').cash": 1850}},
	]

	"the tokens of a company that closes leave the game": script: [
		_gip, _to_mine, _operate, "GIP pass", "GIP remove_hex_token hex=K16",
		{arrange: [{close: "company('GIP')"}], expect: {"company('GIP').resources": [], "hex('K16').collected": true}},
	]

	"one Pullman can be bought from phase 3, even at the limit": script: [
		_gip, _train["2H"], _train["2H"], _train["2H"], _at.trains, {refuse: "GIP buy_train train=Pullman-0 price=100"},
		_phase["3"], {refuse: "GIP buy_train train=2H-3 price=100", by: "train_room"},
		"GIP buy_train train=Pullman-0 price=100", {expect: {"step == 'trains'": false, "size(company('GIP').trains)": 4}},
	]

	"a company with only a Pullman skips its run, and is trainless": script: [
		_gip, _train.Pullman, _phase["3"], _operate, "GIP pass", {expect: {step: "trains", "company('GIP').price": 90}},
		{refuse: "GIP buy_train train=Pullman-1 price=100", by: "one_pullman"}, "GIP pass", {expect: "company('GIP').price": 80},
	]

	"a Pullman is attached once, to a broad train, and adds £10 a city": script: [
		_gip, _train["2H"], _train["1M"], _train.Pullman, _at.routes,
		{refuse: "GIP choose choice=2H-1", by: "attach_pullman"}, "GIP choose choice=2H-0", {refuse: "GIP choose choice=2H-0"},
		"GIP run_routes route=2H-0:K6-K8", {expect: revenue: 50},
	]

	"a Pullman adds £20 a city to a 5D": script: [
		_gip, _train["5D"], _train.Pullman, _at.routes, "GIP choose choice=5D-0", "GIP run_routes route=5D-0:K6-K8", {expect: revenue: 80},
	]

	"a Pullman is never discarded": script: [
		_gip, _train.Pullman, _phase["5"], _at.trains, {arrange: [{give: {what: "depot.trains.take(3)", to: "company('GIP')"}}]},
		{refuse: "GIP discard_train train=Pullman-0", by: "pullman_stays"}, "GIP discard_train train=2H-0", {expect: "discarding()": []},
	]

	"locomotive works are on sale from phase 5, pay £10 and take 10% off later trains": script: [
		_gip, _at.trains, {refuse: "GIP buy_company company=LW1 price=100"},
		_phase["5"], "GIP buy_company company=LW1 price=100", {refuse: "GIP buy_company company=LW2 price=100"},
		{expect: "[train_type('6H'), train_type('4M'), train_type('5E'), train_type('6M'), train_type('5D')].map(t, train_price(company('GIP'), t))": [300, 450, 450, 720, 990]},
		{until: "round == 'operating' && or_number == 2"}, {expect: {"company('GIP').cash": 1910, "company('GIP').privates": ["LW1"]}},
	]

	"the seventh grey train rusts the 6H": script: [
		{arrange: [{each: train: "train_type('7E').copies.take(6)", call: "release_train(train)"}], expect: "size(train_type('6H').copies)": 5},
		{arrange: [{call: "release_train(train_type('5D').copies[0])"}], expect: "size(train_type('6H').copies)": 0},
	]

	"Delhi's green cities are one place": script: [{tiles: ["E12 X30/0"], expect: "hex('E12').stops.map(s, s.groups)": [["Delhi"], ["Delhi"], ["Delhi"]]}]

	for set, cost in {a: 375, b: 390} {
		"quick start \(set) has its own packets and prices for five players": {
			players: 5
			options: ["quick_start_\(set)"]
			script: [{expect: {round: "operating", "private('HH').owner.bind(p, starting_cash + p.privates.sum(x, x.income) - p.cash)": cost}}]
		}
	}
}
