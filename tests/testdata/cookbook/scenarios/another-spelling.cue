scenarios: "one field gives both choices": script: [
	_open, _red, _blue, {arrange: [{give: {what: "certificate('RED_8')", to: "pool"}}]}, {until: "acting == C"},
	{refuse: "Mine choose_ability choice=BLUE_market", by: "exchange_mine"},
	{refuse: "Mine choose_ability choice=RED_market price=5", by: "exchange_mine"},
	"Mine choose_ability choice=RED_market loan=3",
	{expect: {"C.holding(company('RED'))": ["RED_8"], "private('Mine').open": false}},
]
