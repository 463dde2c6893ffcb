scenarios: "Midway is paid in place of a richer stop": script: [
	_open, _red, _line, _train["RED 3"], _operate, _at.routes,
	"RED run_routes route=3-0:B2-B4,B4-B6,B6-B8,B8-B10-B12",
	{expect: revenue: 110},
]

scenarios: "Midway alone earns no bonus": script: [
	_open, _red, _line, _train["RED 3"], _operate, _at.routes,
	"RED run_routes route=3-0:B4-B6,B6-B8,B8-B10-B12",
	{expect: revenue: 80},
]
