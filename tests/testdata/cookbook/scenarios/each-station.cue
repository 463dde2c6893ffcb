scenarios: "two stations earn 40": script: [
	_open, _red, _line,
	{arrange: [{place_token: {token: "company('RED').next_token", city: "hex('B8').cities[0]"}}, {give: {what: "train_type('4').copies[0]", to: "company('RED')"}}]},
	_operate, _at.routes,
	"RED run_routes route=4-0:B4-B6,B6-B8,B8-B10-B12",
	{expect: revenue: 130},
]

scenarios: "a station off the route earns nothing": script: [
	_open, _red, _line,
	{arrange: [{place_token: {token: "company('RED').next_token", city: "hex('B8').cities[0]"}}, {give: {what: "train_type('4').copies[0]", to: "company('RED')"}}]},
	_operate, _at.routes,
	"RED run_routes route=4-0:B8-B10-B12",
	{expect: revenue: 80},
]

scenarios: "nor does a route that misses the East": script: [
	_open, _red, _line,
	{arrange: [{place_token: {token: "company('RED').next_token", city: "hex('B8').cities[0]"}}, {give: {what: "train_type('4').copies[0]", to: "company('RED')"}}]},
	_operate, _at.routes,
	"RED run_routes route=4-0:B4-B6,B6-B8",
	{expect: revenue: 50},
]
