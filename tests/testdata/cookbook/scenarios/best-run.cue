scenarios: {
	"a poorer run is refused": script: [
		_open, _blue, _line, _train["BLUE 2"], _operate, _at.routes,
		{refuse: "BLUE run_routes route=2-0:B6-B8", by: "run_routes"},
		"BLUE run_routes route=2-0:B8-B10-B12",
		{expect: revenue: 60},
	]
	"a president with 60% may make it": script: [
		_open, _blue, _line, _train["BLUE 2"], {arrange: [{give: {what: "ipo.holding(company('BLUE')).first()", to: "B"}}]}, _operate, _at.routes,
		"BLUE run_routes route=2-0:B6-B8",
		{expect: revenue: 30},
	]
}
