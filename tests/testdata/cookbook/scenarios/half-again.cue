scenarios: "half of 70 is rounded down to 30": script: [
	_open, _blue, _line, _train["BLUE 3"], _operate, _at.routes,
	"BLUE run_routes route=3-0:B6-B8,B8-B10-B12",
	{expect: revenue: 100},
]

scenarios: "another route earns no more": script: [
	_open, _blue, _line, _train["BLUE 2"], _operate, _at.routes,
	"BLUE run_routes route=2-0:B6-B8",
	{expect: revenue: 30},
]
