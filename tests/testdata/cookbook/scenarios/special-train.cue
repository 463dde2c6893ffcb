scenarios: "the 2P comes only with the Mine, and stays": script: [
	_open, _red, _blue, _line, _phase["3"], _operate,
	{expect: "new_trains()": ["2-0"]},
	"RED buy_company company=Mine price=40",
	_at.routes,
	"RED run_routes route=2P-0:B4-B2",
	{expect: revenue: 50},
	{until: "current == company('BLUE') && step == 'trains'"},
	{refuse: "BLUE buy_train train=2P-0 price=10", by: "train_for_sale"},
	{arrange: [{call: "discard(train_type('2P').copies[0])"}], expect: "size(pool.trains)": 0},
]
