scenarios: "the town is not doubled": script: [
	_open, _red, _line, _train["RED 2"], _operate, _at.routes,
	"RED run_routes route=2-0:B4-B6,B6-B8",
	{expect: revenue: 90},
]
