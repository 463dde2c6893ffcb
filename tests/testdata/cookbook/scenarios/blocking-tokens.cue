scenarios: "nothing passes until phase 4": script: [
	_open, _red, _south_line, _train["RED 3"], _operate, _at.routes,
	{refuse: "RED run_routes route=3-0:B4-C5-C7,C7-C9-C11", by: "blocked_city"},
	_phase["4"],
	"RED run_routes route=3-0:B4-C5-C7,C7-C9-C11",
]
