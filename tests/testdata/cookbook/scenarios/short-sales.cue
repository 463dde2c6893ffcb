_operated: arrange: [{set: "company('RED').operated": true}]

scenarios: "a short is sold, pays the dividend, and is closed": script: [
	_open, _red, _line, _train["RED 2"], _operated, "A pass",
	"B short corporation=RED",
	{expect: {"B.percent(company('RED'))": -10, "pool.percent(company('RED'))": 10, "B.cash": 530, "worth(B)": 500}},
	{refuse: "B short corporation=RED", by: "short"},
	{refuse: "B buy_shares shares=RED_9", by: "no_buying_back"},
	_at.routes, "RED run_routes route=2-0:B4-B2", "RED dividend kind=payout",
	{expect: "B.cash": 535},
	{until: "round == 'stock' && acting == B"}, "B buy_shares shares=RED_9",
	{expect: {"B.holdings": [], "size(company('RED').certificates)": 9, "B.cash": 445}},
]

scenarios: "a holder cannot sell short": script: [_open, _red, _operated, {refuse: "A short corporation=RED", by: "short"}]
