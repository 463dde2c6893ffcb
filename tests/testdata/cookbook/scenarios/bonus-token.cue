scenarios: "the port pays only its own company": script: [
	_open, _red, _blue, _line, _train["RED 2"], _train["BLUE 3"], _phase["3"], _operate,
	"RED buy_company company=Ferry price=25",
	{refuse: "Ferry assign target=B8", by: "assign_port"},
	"Ferry assign target=B4",
	{refuse: "Ferry assign target=C11"},
	_at.routes,
	"RED run_routes route=2-0:B4-B2",
	{expect: revenue: 70},
	_at.routes,
	"BLUE run_routes route=3-0:B8-B6,B6-B4",
	{expect: revenue: 50},
]
