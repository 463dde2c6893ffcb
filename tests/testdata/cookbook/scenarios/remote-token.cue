scenarios: "the token is free, extra and needs no track": script: [
	_open, _red, _phase["3"], {tiles: ["A5 57/1"]}, _operate,
	{refuse: "Ferry place_token city=57-0-0"},
	"RED buy_company company=Ferry price=25",
	{refuse: "RED place_token city=57-0-0"},
	"Ferry place_token city=57-0-0",
	{expect: {"company('RED').stations.map(s, s.hex)": ["B4", "A5"], "company('RED').cash": 775, tokened: false, "private('Ferry').open": false}},
]

scenarios: "the city must have room": script: [
	_open, _red, _blue, _phase["3"], {tiles: ["A5 57/1"]}, _operate,
	{arrange: [{place_token: {token: "company('BLUE').next_token", city: "hex('A5').cities[0]"}}]},
	"RED buy_company company=Ferry price=25",
	{refuse: "Ferry place_token city=57-0-0", by: "free_slot"},
]

scenarios: "the other has a fee, a token and a slot of its own, and is the turn's": script: [
	_open, _red, _blue, {tiles: ["B8 57/1"]}, {arrange: [{give: {what: "private('Mine')", to: "company('RED')"}}]}, _operate,
	{refuse: "Mine place_token city=57-0-0", by: "private_token_connected"},
	{tiles: ["B4 57/1", "B6 4/1"]}, "Mine place_token city=57-0-0",
	{expect: {"company('RED').cash": 785, "size(hex('B8').tokens)": 2, "company('RED').next_token.price": 40, tokened: true}},
	{refuse: "Mine place_token city=57-0-0"},
]
