_operated: arrange: [{set: "company('RED').operated": true}]
_shorted: [_open, _red, _line, _train["RED 2"], _operated, "A pass", "B short corporation=RED"]
_pays: [_at.routes, "RED run_routes route=2-0:B4-B2", "RED dividend kind=payout"]

scenarios: "a short is sold, pays the dividend, and is closed": script: [
	_shorted,
	{expect: {"B.percent(company('RED'))": -10, "pool.percent(company('RED'))": 10, "B.cash": 530, "worth(B)": 500}},
	{refuse: "B short corporation=RED", by: "short"},
	{refuse: "B buy_shares shares=RED_10", by: "no_buying_back"},
	_pays,
	{expect: "B.cash": 535},
	{until: "round == 'stock' && acting == B"}, "B buy_shares shares=RED_10",
	{expect: {"B.holdings": [], "size(company('RED').certificates)": 9, "B.cash": 445}},
]

scenarios: "a dividend that cannot be paid is a cash crisis": script: [
	_shorted, _at.routes, {arrange: [{pay: {from: "B", to: "bank", amount: "B.cash"}}]}, _pays,
	{expect: {"B.cash": -5, step: "cash_crisis"}},
]

scenarios: "a holder cannot sell short": script: [_open, _red, _operated, {refuse: "A short corporation=RED", by: "short_without_shares"}]

scenarios: "there are two shorts at most": script: [
	_shorted, "B pass", "C short corporation=RED", "C pass", "A pass",
	{refuse: "B short corporation=RED", by: "short_limit"},
]
