scenarios: "a city two hexes away costs 30": script: [
	_open, _red, _south_line, _operate, _at.token,
	"RED place_token city=57-1-0",
	{expect: "company('RED').cash": 770},
]
