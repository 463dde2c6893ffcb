scenarios: "the 3 comes first, and then the 2s": script: [
	_open, _red, _operate, _at.trains,
	{refuse: "RED buy_train train=2-0 price=80"},
	"RED buy_train train=3-0 price=180", "RED buy_train train=2-0 price=80",
]
