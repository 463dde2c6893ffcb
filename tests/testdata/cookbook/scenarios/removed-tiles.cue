scenarios: "the track goes back to the supply, and the token stays": script: [
	_open, _red, _south_line,
	{expect: "reach(company('RED')).has_route": true},
	_phase["4"],
	{expect: {"hex('B4').color": "white", "hex('C5').terrain_cost": 40, "hex('C7').color": "yellow", "tile('8').available": true}},
	{expect: {"reach(company('RED')).has_route": false, "size(hex('B4').tokens)": 1}},
]
