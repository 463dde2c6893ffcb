scenarios: "a town is passed without stopping, and plain track earns a bonus": script: [
	_open, _red, _blue, _line, _train["RED 2"], _train["BLUE 2"], _operate, _at.routes,
	"RED run_routes route=2-0:B4-B6,B6-B8",
	{expect: {revenue: 40, "company('RED').cash": 810}},
	_at.routes,
	"BLUE run_routes route=2-1:B8-B10-B12",
	{expect: {revenue: 90, "company('BLUE').cash": 600}},
]
