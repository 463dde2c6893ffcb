scenarios: "only the train that runs wears": script: [
	_open, _red, _line, _train["RED 2"], _train["RED 2"], _operate, _at.routes, "RED run_routes route=2-0:B4-B2",
	{expect: "company('RED').trains.map(t, t.runs)": [1, 0]},
	_operate, _at.routes, "RED run_routes route=2-0:B4-B2",
	{expect: "company('RED').trains": ["2-1"]},
]
