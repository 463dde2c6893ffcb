scenarios: "the cash is taken once the game has played on": script: [
	_open, _red, _line, _train["RED 2"], _operate, {until: "step == 'dividend'"},
	{arrange: [{set: revenue: 300}], expect: "company('RED').cash": 800},
	"RED dividend kind=withhold",
	{expect: {"company('RED').cash": 1000, step: "trains"}},
]
