scenarios: "the game ends with the round, in the middle of a set": script: [
	_open, _red, _line, _train["RED 2"], _phase["3"],
	{arrange: [{set_price: {company: "company('RED')", cell: "cell('125,0,6')"}}]}, _operate, _at.routes,
	"RED run_routes route=2-0:B4-B2", "RED dividend kind=payout",
	{expect: ended_by: ""},
	{until: "some(ended_by)", expect: {ended_by: "stock_market", set_number: 1, or_number: 1}},
]
