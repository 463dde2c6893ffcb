scenarios: "a private becomes a train, or hands over its savings": script: [
	_open, _red, _operate,
	{refuse: "RED acquire_company company=Mine", by: "acquiring_phase"},
	"RED acquire_company company=Coach", "RED acquire_company company=Ferry",
	{expect: {"company('RED').trains.map(t, t.id)": ["Mixed-0"], "company('RED').cash": 805, "B.cash": 455, step: "track"}},
]

scenarios: "the mail pays the treasury": script: [
	_open, _red, _line, _phase["3"], _train["RED 2"], _operate,
	"RED acquire_company company=Mine", _at.routes, "RED run_routes route=2-0:B2-B4", "RED dividend kind=payout",
	{expect: {"company('RED').cash": 825, "private_income(private('Mine'))": 20}},
]
