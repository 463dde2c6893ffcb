scenarios: "one run is missed": script: [
	_open, _red, _line, _train["RED 2"], _phase["3"], _operate, _at.trains,
	{expect: {revenue: 0, "company('RED').price": 70, or_number: 1}},
	_at.routes,
	{expect: {or_number: 2, set_number: 1}},
]
