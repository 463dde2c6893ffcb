scenarios: "the longer route earns the mail, though it is no richer": script: [
	_open, _red, _line, _train["RED 2"], _train["RED 3"], _operate, _at.routes,
	"RED run_routes route=2-0:B2-B4 route=3-0:B4-B6,B6-B8",
	{expect: revenue: 130},
]
