scenarios: "20% in phase 2 and 30% in phase 3": script: [
	_open,
	"A par corporation=RED share_price=80,1,3",
	{expect: "company('RED').floated": true},
	_phase["3"],
	"B par corporation=BLUE share_price=80,1,3",
	{expect: "company('BLUE').floated": false},
	"C buy_shares shares=BLUE_1",
	{expect: "company('BLUE').floated": true},
]
