scenarios: "the West needs three stops": script: [
	_open, _red, _line, _train["RED 3"], _operate, _at.routes,
	{refuse: "RED run_routes route=3-0:B2-B4", by: "port"},
	"RED run_routes route=3-0:B2-B4,B4-B6",
	{expect: revenue: 60},
]

scenarios: "Kingsbury needs the East, and other routes are free": script: [
	_open, _red, _line, _train["RED 3"], _operate, _at.routes,
	{refuse: "RED run_routes route=3-0:B4-B6,B6-B8", by: "ferry"},
	"RED run_routes route=3-0:B4-B6",
	{expect: revenue: 30},
]
