scenarios: "two loans, interest and repayment": script: [
	_open, _red, _operate,
	"RED take_loan", "RED take_loan",
	{refuse: "RED take_loan"},
	{refuse: "RED payoff_loan"},
	{expect: {"company('RED').cash": 1000, "worth(A)": 805}},
	_at.trains,
	{expect: "company('RED').cash": 980},
	"RED payoff_loan",
	{expect: {"company('RED').cash": 880, "company('RED').loans": 1}},
]

scenarios: "unpaid interest lowers the price": script: [
	_open, _red, _operate, "RED take_loan",
	{arrange: [{pay: {from: "company('RED')", to: "bank", amount: 895}}]},
	"RED pass",
	{expect: {"company('RED').cash": 5, "company('RED').price": 60}},
]
