scenarios: "a rival runs in the builder's turn, and again in its own": script: [
	_open, _red, _blue, _train["BLUE 2"],
	{tiles: ["B4 57/1", "B6 4/1", "B8 57/1"]}, _operate,
	{tiles: ["B10 9/1"], expect: {acting: "BLUE", step: "routes"}},
	"BLUE run_routes route=2-0:B8-B10-B12", "BLUE dividend kind=withhold",
	{expect: {acting: "RED", step: "track", revenue: 0, "company('BLUE').cash": 660}},
	{until: "acting == company('BLUE') && step == 'routes'", expect: set_number: 1},
]
