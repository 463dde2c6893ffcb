scenarios: "the poorer of two routes is lost": script: [
	_open, _red, _line, _train["RED 2"], _train["RED 3"], _operate, _at.routes,
	"RED run_routes route=2-0:B2-B4 route=3-0:B4-B6",
	{expect: revenue: 50},
]

scenarios: "a lone route is the poorest": script: [
	_open, _red, _line, _train["RED 2"], _operate, _at.routes,
	"RED run_routes route=2-0:B2-B4",
	{expect: "company('RED').cash": 800},
]
