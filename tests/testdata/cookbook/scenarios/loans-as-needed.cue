scenarios: "a train is bought on credit, and the loans are repaid as cash allows": script: [
	_open, _red, _operate,
	{arrange: [{pay: {from: "company('RED')", to: "bank", amount: 790}}, {give: {what: "depot.trains.first()", to: "company('BLUE')"}}, {set: "company('BLUE').floated": false}]},
	_at.trains,
	"RED buy_train train=2-1 price=80",
	{until: "round == 'stock'", expect: {"company('RED').cash": 0, "company('RED').loans": 2, "A.cash": 485}},
	{arrange: [{pay: {from: "bank", to: "company('RED')", amount: 75}}]},
	_operate,
	{until: "round == 'stock'", expect: {"company('RED').cash": 5, "company('RED').loans": 1}},
]
