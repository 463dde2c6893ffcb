scenarios: "only the Coach's owner passes Midway for nothing": script: [
	_open, _red, _line, _train["RED 2"], _operate, _at.routes,
	{refuse: "RED run_routes route=2-0:B4-B6,B6-B8", by: "two_counted_stops"},
	{arrange: [{give: {what: "private('Coach')", to: "company('RED')"}}]},
	"RED run_routes route=2-0:B4-B6,B6-B8",
	{expect: revenue: 50},
]
