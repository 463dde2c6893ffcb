scenarios: "the slot is full, but track and routes pass": script: [
	_open, _red, _south_line, _train["RED 3"], _operate,
	{expect: {"hex('C7').cities[0].vacant": 0, "reach(company('RED')).reaches(hex('C11'))": true}},
	_at.routes,
	{refuse: "RED run_routes route=3-0:C7-C9-C11", by: "own_station"},
	"RED run_routes route=3-0:B4-C5-C7,C7-C9-C11",
	{expect: revenue: 60},
]

scenarios: "one company uses the token as its own": script: [
	_open, _blue, _south_line, _train["BLUE 3"], _operate, _at.routes,
	"BLUE run_routes route=3-0:B4-C5-C7,C7-C9-C11",
	{expect: revenue: 60},
]

scenarios: "the search finds such a route": script: [
	_open, _blue, _south_line, _train["BLUE 3"], _operate,
	{until: "step == 'dividend'", expect: revenue: 60},
]
