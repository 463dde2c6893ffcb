scenarios: "upkeep starts in phase 3": script: [
	_open, _red, _line, _train["RED 2"], _operate, _at.routes,
	"RED run_routes route=2-0:B4-B2", "RED dividend kind=withhold",
	{expect: "company('RED').cash": 850},
	_phase["3"], _at.routes,
	"RED run_routes route=2-0:B4-B2", "RED dividend kind=withhold",
	{expect: "company('RED').cash": 880},
]
