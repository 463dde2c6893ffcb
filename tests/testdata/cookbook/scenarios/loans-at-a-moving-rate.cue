scenarios: {
	"loans move the price, and are limited": script: [
		_open, _red, _blue, _operate,
		"RED take_loan", "RED take_loan loan=7", "RED take_loan",
		{refuse: "RED take_loan", by: "take_loan"},
		{expect: {"company('RED').cash": 1100, "company('RED').price": 50, interest_rate: 5, "next_interest_rate()": 10}},
		{until: "step == 'loans'", expect: "company('RED').cash": 1085},
		"RED payoff_loan", "RED take_loan",
		{expect: {current: "BLUE", "company('RED').loans": 3}},
		"BLUE take_loan",
		{refuse: "BLUE take_loan", by: "take_loan"},
		{until: "round == 'stock'"}, {until: "round == 'operating'", expect: interest_rate: 10},
	]
	"a loan that pays interest bears interest too": script: [
		_open, _red, _operate, "RED take_loan",
		{arrange: [{pay: {from: "company('RED')", to: "bank", amount: 900}}]},
		{until: "step == 'loans'", expect: {"company('RED').cash": 90, "company('RED').loans": 2}},
	]
	"unpaid interest has the loans written off": script: [
		_open, _red, _operate, "RED take_loan", "RED take_loan", "RED take_loan",
		{arrange: [{pay: {from: "company('RED')", to: "bank", amount: 1100}}]},
		"RED pass",
		{expect: {"company('RED').cash": 0, "company('RED').loans": 0}},
	]
}
