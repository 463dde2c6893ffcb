scenarios: "arrival brings a token in a full city, which then counts twice": script: [
	_open, _red, _blue, {tiles: ["B4 57/1", "B8 57/1"]}, _train["RED 3"], _operate,
	{expect: "size(company('RED').stations)": 1},
	"RED lay_tile hex=B6 tile=4-0 rotation=1",
	{expect: {"size(hex('B8').tokens)": 2, "company('RED').next_token.price": 40, "company('BLUE').arrived": false}},
	_at.routes,
	"RED run_routes route=3-0:B4-B6,B6-B8",
	{expect: revenue: 70},
]
