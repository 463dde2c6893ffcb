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
