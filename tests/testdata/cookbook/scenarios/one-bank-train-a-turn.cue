scenarios: "a second comes only from another company": script: [
	_open, _red, _blue, _train["BLUE 2"], _operate, _at.trains, "RED buy_train train=2-1 price=80",
	{refuse: "RED buy_train train=2-2 price=80", by: "one_bank_train"},
	"RED buy_train train=2-0 price=1",
]

scenarios: "with none to buy, the turn goes on": script: [_open, _red, _operate, _at.trains, "RED buy_train train=2-0 price=80", {expect: round: "stock"}]

scenarios: "a later phase lifts the rule": script: [
	_open, _red, _phase["4"], _operate, _at.trains, "RED buy_train train=2-0 price=80", "RED buy_train train=2-1 price=80",
]
