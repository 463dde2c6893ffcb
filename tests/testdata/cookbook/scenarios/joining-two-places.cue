scenarios: "both places are needed": script: [
	_open, _red, _line, _operate,
	{arrange: [{give: {what: "train_type('4').copies[0]", to: "company('RED')"}}]},
	_at.routes,
	"RED run_routes route=4-0:B2-B4,B4-B6",
	{expect: revenue: 60},
	_at.routes,
	"RED run_routes route=4-0:B4-B6,B6-B8",
	{expect: revenue: 50},
	_at.routes,
	"RED run_routes route=4-0:B2-B4,B4-B6,B6-B8",
	{expect: revenue: 130},
]
