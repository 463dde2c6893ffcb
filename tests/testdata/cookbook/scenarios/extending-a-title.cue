scenarios: "each change is in force": script: [
	{expect: {"hex('D10').town_count": 1, "private('Coach').income": 10, "train_type('3').price": 200, "float_percent(company('RED'))": 60}},
	_open, _red,
	{until: "set_number == 2 && acting == A"},
	"A buy_shares shares=RED_4",
	{refuse: "A sell_shares shares=RED_1"},
]
