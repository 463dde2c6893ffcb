scenarios: "a 2 passes Midway only with the private": script: [
	_open, _red, _line, _train["RED 2"], _operate, _at.routes,
	{refuse: "RED run_routes route=2-0:B4-B6,B6-B8", by: "run_routes"},
	{arrange: [{give: {what: "private('Coach')", to: "company('RED')"}}]},
	{refuse: "RED run_routes route=2-0:B2-B4,B4-B6,B6-B8", by: "run_routes"},
	"RED run_routes route=2-0:B4-B6,B6-B8",
	{expect: revenue: 50},
]
