_owns: arrange: [{give: {what: "[private('Coach'), private('Mine')]", to: "company('RED')"}}]

scenarios: "each discount has its uses and its trains": script: [
	_open, _red, _owns, _operate, _at.trains,
	{refuse: "Mine buy_train train=2-0 price=40"},
	{refuse: "Coach buy_train train=2-0 price=80"},
	"Coach buy_train train=2-0 price=50", "Coach buy_train train=2-1 price=50",
	{refuse: "Coach buy_train train=2-2 price=50"},
	{arrange: [{give: {what: "train_type('2').copies.filter(t, t.owner == depot)", to: "nobody"}}]},
	"Mine buy_train train=3-0 price=90",
	{expect: {"company('RED').cash": 630, "phase.name": "3", "private('Mine').open": false, "private('Coach').open": true}},
]

scenarios: "the train limit holds, and the discount holds the step open": script: [
	_open, _red, _owns, _train["RED 2"], _operate,
	{arrange: [{pay: {from: "company('RED')", to: "bank", amount: "company('RED').cash - 50"}}]}, "RED pass",
	{expect: step: "trains"},
	{arrange: [{pay: {from: "bank", to: "company('RED')", amount: 500}}]},
	{expect: "can.buy_discounted_train(private('Coach'))": true}, _train["RED 2"], _train["RED 2"],
	{expect: "can.buy_discounted_train(private('Coach'))": false},
]
