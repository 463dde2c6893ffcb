scenarios: "two mines earn 20": script: [
	_open, _red, _south_line, _train["RED 3"], _operate, _at.routes,
	"RED run_routes route=3-0:B4-C5-C7,C7-C9-C11",
	{expect: revenue: 80},
]
