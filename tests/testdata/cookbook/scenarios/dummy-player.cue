scenarios: "the Investor takes one share and does not score": {
	players: 2
	script: [
		"A bid company=Coach price=20", "B bid company=Ferry price=50", "A bid company=Mine price=80",
		_red,
		{until: "seats[2].percent(company('RED')) == 10"},
		{arrange: [{pay: {from: "bank", to: "seats[2]", amount: 500}}]},
		{expect: "waits.trading(seats[2])": false},
		{until: "round == 'operating'"},
		{expect: {"seats[2].percent(company('RED'))": 10, "seats.map(p, scored(p))": [true, true, false]}},
	]
}
