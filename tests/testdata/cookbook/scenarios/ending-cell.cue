scenarios: "the game ends with the round, in the middle of a set": script: [
	_open, _red, _line, _train["RED 2"], _phase["3"],
	{arrange: [{set_price: {company: "company('RED')", cell: "cell('125,0,6')"}}]}, _operate, _at.routes,
	"RED run_routes route=2-0:B4-B2", "RED dividend kind=payout",
	{expect: ended_by: ""},
	{until: "some(ended_by)", expect: {ended_by: "stock_market", set_number: 1, or_number: 1}},
]

_top: arrange: [{set_price: {company: "company('RED')", cell: "cell('140,0,7')"}}]

scenarios: "it comes before the end of the set, though the bank broke first and the price has fallen": script: [
	_open, _red, _train["RED 3"], {arrange: [{start_phase: "phase('5')"}, {pay: {from: "bank", to: "A", amount: 5000}}]}, _operate,
	{until: "or_number == 2", expect: ending: "bank"}, _top,
	{until: "some(ended_by) || or_number == 3", expect: {ended_by: "stock_market", "company('RED').price": 125}},
]

scenarios: "in a stock round, one operating round follows": script: [_open, _red, _top, {until: "some(ended_by)", expect: round: "operating"}]
