scenarios: "three cities leave no room for a rich town": script: [
	_open, _red, _line, _train["RED 3"], _operate, _at.routes,
	"RED run_routes route=3-0:B2-B4,B4-B6,B6-B8",
	{expect: revenue: 70},
]

scenarios: "two cities do": script: [
	_open, _red, _line, _train["RED 3"], _operate, _at.routes,
	"RED run_routes route=3-0:B4-B6,B6-B8",
	{expect: revenue: 90},
]
