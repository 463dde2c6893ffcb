scenarios: "one train crosses": script: [
	_open, _red, _line, _train["RED 2"], _train["RED 2"], _operate, _at.routes,
	{refuse: "RED run_routes route=2-0:B2-B4 route=2-1:B4-B6", by: "one_signal"},
	"RED run_routes route=2-0:B2-B4",
]
