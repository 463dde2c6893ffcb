scenarios: "only a narrow train runs on narrow track": script: [
	_open, _blue, _train["BLUE 2"],
	{tiles: ["B6 4/1", "B8 D57/1", "B10 N9/1"], arrange: [{give: {what: "train_type('2N').copies[0]", to: "company('BLUE')"}}]},
	_operate, _at.routes,
	{refuse: "BLUE run_routes route=2N-0:B8-B6"},
	{refuse: "BLUE run_routes route=2-0:B8-B10-B12"},
	"BLUE run_routes route=2-0:B8-B6 route=2N-0:B8-B10-B12",
]

scenarios: "narrow track crosses the river for half": script: [
	_open, _red, {tiles: ["B4 D57/2"], arrange: [{close: "private('Ferry')"}]}, _operate,
	"RED lay_tile hex=C5 tile=N9-0 rotation=2",
	{expect: "company('RED').cash": 780},
]
