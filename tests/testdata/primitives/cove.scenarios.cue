// The language's primitives, each on its own.

scenarios: [string]: {title: "Cove", players: *2 | int}

_n: "company('N')"
_s: "company('S')"
_start: {arrange: [{call: "start_company(\(_n), cell('50,0,2'), A)"}, {call: "float(\(_n))"}, {call: "place_home(\(_n))"}]}
_line: {tiles: ["A3 9/1"]}
_train: {name: string, is: arrange: [
	{let: train: "depot.trains.find(t, train_type('\(name)') in t.type.sides)"},
	{flip_train: {train: "train", side: "train_type('\(name)')"}},
	{give: {what: "train", to: _n}},
]}
_to_run: {round: "operating", until: "step == 'routes'"}

// Layers

scenarios: {
	"a variant applies at its player count": {players: 3, script: [{expect: "A.cash": 300}]}
	"a variant that needs an option comes after it": {players: 3, options: ["bare"], script: [{expect: {"A.cash": 200, privates: []}}]}
	"neither applies at another count": {options: ["bare"], script: [{expect: "A.cash": 400}]}
}

// Money, certificates and companies

scenarios: {
	"several payers pay in order": script: [
		{arrange: [{pay: {from: "[A, B]", to: _n, amount: 450}}], expect: {"A.cash": 0, "B.cash": 350, "\(_n).cash": 450}},
	]
	"reissue resizes certificates where they lie, and adds more": script: [
		_start,
		{arrange: [{reissue: {company: _n, shares: "[20, 10, 10, 10, 10, 10, 10, 10, 10]", to: _n}}]},
		{expect: {"A.percent(\(_n))": 20, "ipo.percent(\(_n))": 30, "\(_n).percent(\(_n))": 50, "\(_n).shares": 10}},
	]
	"a reserved certificate is on sale once released": script: [
		_start,
		{refuse: "A buy_shares shares=N_3", by: "on_sale"},
		{arrange: [{release_certificate: "certificate('N_3')"}]},
		"A buy_shares shares=N_3",
	]
	"a closed company reopens as at set-up": script: [
		_start,
		{arrange: [{close: _n}], expect: {companies: ["S"], "A.holdings": [], "hex('A1').tokens": []}},
		{arrange: [{reopen: _n}], expect: {companies: ["N", "S"], "ipo.percent(\(_n))": 100, "\(_n).price": 0}},
	]
	"an election swaps certificates unless told not to": script: [
		_start,
		{arrange: [{give: {what: "[certificate('N_1'), certificate('N_2')]", to: "B"}}, {elect: {company: _n, president: "B", keep_certificates: true}}]},
		{expect: {"\(_n).president": "B", "certificate('N_0').holder": "A"}},
		{arrange: [{elect: {company: _n, president: "B"}}], expect: "A.holding(\(_n))": ["N_1", "N_2"]},
	]
	"transfer moves only the sorts named": script: [
		_start, (_train & {name: "2"}).is,
		{arrange: [{transfer: {from: _n, to: _s, assets: "['trains']"}}], expect: {"\(_s).trains": ["2-0"], "\(_n).cash": 250}},
	]
	"an unlimited train is replaced as it is taken": script: [
		(_train & {name: "3H"}).is, {expect: "depot.trains.last()": "3H-1"},
	]
}

// Tokens and reservations

scenarios: {
	"a private's reservation is for the company that owns it": script: [
		_start,
		{expect: "has_room(hex('A5').cities[0], \(_n))": false},
		{arrange: [{give: {what: "private('Line')", to: _n}}], expect: "has_room(hex('A5').cities[0], \(_n))": true},
	]
	"a reservation ends with its holder, and can be made and released": script: [
		{arrange: [{close: "private('Line')"}], expect: "hex('A5').cities[0].reserved_for": []},
		{arrange: [{reserve_slot: {city: "hex('A5').cities[0]", holder: _s}}], expect: "\(_s).reservations": ["B2-0", "A5-0"]},
		{arrange: [{release_slot: {holder: _s, hex: "hex('B2')"}}], expect: "\(_s).reservations": ["A5-0"]},
	]
	"a token can be added first or last": script: [
		{arrange: [{add_token: {to: _s, price: 70}}, {add_token: {to: _s, price: 20, first: true}}], expect: "\(_s).tokens.map(t, t.price)": [20, 0, 70]},
	]
	"a token can take an extra slot, or another's own": script: [
		_start,
		{arrange: [{place_token: {token: "\(_s).next_token", city: "hex('A1').cities[0]", extra_slot: true}}], expect: "size(hex('A1').tokens)": 2},
		{arrange: [{place_token: {token: "\(_s).tokens[0]", city: "hex('A1').cities[0]", instead_of: "\(_n).tokens[0]"}}]},
		{expect: {"\(_n).stations": [], "\(_s).stations": ["A1-0"]}},
	]
	"a token of the bank's only blocks": script: [
		_start, _line,
		{expect: "reach(\(_n)).stops": ["A1-0", "A5-0", "A9-0", "B2-0"]},
		{arrange: [{add_token: to: "bank"}, {place_token: {token: "bank.next_token", city: "hex('A5').cities[0]"}}]},
		{expect: "reach(\(_n)).stops": ["A1-0", "A5-0", "B2-0"]},
	]
}

// Track and routes

scenarios: {
	"a network keeps to its gauge, and can start from a hex": script: [
		_start, _line,
		{expect: {
			"network(\(_n), \(_n).stations, [], [], 'narrow').stops": ["A1-0", "B2-0"]
			"network(\(_n), \(_n).stations, [], [], 'broad').stops": ["A1-0", "A5-0", "A9-0"]
			"network(\(_s), [], [hex('A7')], [], 'broad').has_route": false
			"network(\(_s), [], [hex('A7')], [], 'broad').stops": ["A1-0", "A5-0", "A9-0"]
		}},
	]
	"a removed tile returns to the supply": script: [
		_line, {expect: "tile('9').available": false},
		{arrange: [{remove_tile: "hex('A3')"}], expect: {"tile('9').available": true, "hex('A3').has_track": false}},
	]
	"a train runs only on its gauge": script: [
		_start, _line, (_train & {name: "3N"}).is, _to_run,
		{refuse: "N run_routes route=2-0:A1-A3-A5"},
		"N run_routes route=2-0:A1-B2", {expect: revenue: 80},
	]
	"a hex train counts the edges that it crosses": script: [
		_start, _line, (_train & {name: "3H"}).is, _to_run,
		{refuse: "N run_routes route=3H-0:A1-A3-A5,A5-A7-A9"},
		"N run_routes route=3H-0:A1-A3-A5", {expect: revenue: 50},
	]
}

// Turns and rounds

scenarios: {
	"a dummy has no cash, and its automatic move is made at once": {options: ["dummy"], script: [
		{expect: {"players.map(p, p.dummy)": [false, false, true], "players.last().cash": 0}},
		"A par corporation=N share_price=50,0,2", "A pass", "B pass",
		{expect: acting: "A"},
	]}
	"ask suspends an effect list for another's decision": {options: ["requests"], script: [
		"A request",
		{expect: {acting: "B", current: "A", subject: "A", seen: []}},
		{refuse: "A pass", by: "answer"},
		{refuse: "B choose choice.what=cash choice.amount=5", by: "answer"},
		"B choose choice.what=cash choice.amount=10",
		{expect: {acting: "A", "A.cash": 410, seen: ["resumed"]}},
	]}
	"a nested turn has turn variables of its own, and a move its own entity_type": {options: ["requests"], script: [
		{refuse: "minor:Line visit"},
		"company:Line visit", {expect: current: "Line"},
		"minor:Line pass", {expect: {current: "A", acted: true, seen: ["fresh"]}},
	]}
	"an inserted round comes before what would have followed": {options: ["interlude"], script: [
		"A pass", "B pass", {expect: {round: "interlude", acting: "B"}},
		"B pass", {expect: {round: "stock", set_number: 2}},
	]}
	"a shuffle follows the seed": {seed: 1, script: [
		{arrange: [{shuffle: words: "['a', 'b', 'c']"}, {set: seen: "words"}], expect: seen: ["b", "c", "a"]},
	]}
}
