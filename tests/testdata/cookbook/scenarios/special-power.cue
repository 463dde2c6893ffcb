scenarios: "each power is one company's": script: [
	_open, _red, _blue, _line, _operate,
	{expect: {"token_cost(company('RED'), cities[0])": 20, "token_cost(company('BLUE'), cities[0])": 40}},
	{refuse: "RED lay_tile hex=B4 tile=14-0 rotation=1", by: "tile_color"},
	{until: "current == company('BLUE')"},
	"BLUE lay_tile hex=B8 tile=14-0 rotation=1",
]
