scenarios: "RED stops at two trains": script: [
	_open, _red, _operate, _at.trains,
	"RED buy_train train=2-0 price=80", "RED buy_train train=2-1 price=80",
	{refuse: "RED buy_train train=2-2 price=80"},
	{expect: "train_limit(company('BLUE'))": 3},
]
