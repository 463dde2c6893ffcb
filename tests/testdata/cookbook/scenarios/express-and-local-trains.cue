scenarios: "a 3 shares track with a 2, and not with a 3": script: [
	_open, _red, _line, _train["RED 2"], _train["RED 3"], _train["RED 3"], _operate, _at.routes,
	{refuse: "RED run_routes route=3-0:B2-B4 route=3-1:B2-B4", by: "run_routes"},
	"RED run_routes route=2-0:B2-B4 route=3-0:B2-B4",
	{expect: revenue: 100},
]

scenarios: "two 2 trains cannot share Ashby": script: [
	_open, _red, _line, _train["RED 2"], _train["RED 2"], _operate, _at.routes,
	{refuse: "RED run_routes route=2-0:B2-B4 route=2-1:B4-B6", by: "local"},
	"RED run_routes route=2-0:B2-B4",
	{expect: revenue: 50},
]
