scenarios: "the bank lends for a forced train": script: [
	_open, _red, _line, _operate, _at.trains,
	{arrange: [{pay: {from: "company('RED')", to: "bank", amount: "company('RED').cash"}}, {pay: {from: "A", to: "bank", amount: "A.cash - 20"}}]},
	"RED buy_train train=2-0 price=80",
	{expect: {"A.cash": 0, "debt(A)": 90}},
	{until: "round == 'stock' && acting == A"},
	{arrange: [{pay: {from: "bank", to: "A", amount: 200}}]},
	{refuse: "A buy_shares shares=RED_4", by: "no_buying_in_debt"},
	"A payoff_player_debt", "A buy_shares shares=RED_4",
	{expect: {"A.cash": 30, "debt(A)": 0}},
]
