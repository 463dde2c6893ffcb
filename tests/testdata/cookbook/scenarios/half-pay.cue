scenarios: "half is kept, and the price stays": script: [
	_open, _red, _line, _train["RED 2"], _operate, _at.routes,
	"RED run_routes route=2-0:B4-B2", "RED dividend kind=half",
	{expect: {"company('RED').cash": 820, "A.cash": 500, "company('RED').price": 80}},
]
