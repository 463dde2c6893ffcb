_broke: arrange: [{pay: {from: "A", to: "bank", amount: "A.cash"}}]
_fined: [_broke, _operate, {until: "step == 'cash_crisis'", expect: {"A.cash": -25, acting: "A"}}]

scenarios: "an overdrawn player sells what is needed": script: [
	_open, _red, _fined,
	{refuse: "A sell_shares shares=RED_1,RED_2", by: "crisis_sale_needed"},
	{refuse: "A bankrupt", by: "crisis_bankruptcy"},
	"A sell_shares shares=RED_1",
	{expect: {"A.cash": 45, acting: "RED"}},
]

scenarios: "one who cannot is bankrupt": script: [
	_open, _red, {arrange: [{give: {what: "A.holding(company('RED')).filter(c, c.number > 0)", to: "pool"}}]}, _fined,
	"A bankrupt",
	{expect: {ended_by: "bankrupt", "A.cash": 0}},
]
