scenarios: "the train comes with the sale": script: [
	_open, _red, _phase["3"], _operate,
	"RED buy_company company=Ferry price=25",
	{expect: "size(company('RED').trains)": 0},
	"RED buy_company company=Coach price=10",
	{expect: {"company('RED').trains": ["2-0"], "company('RED').cash": 765, "private('Coach').open": false}},
]

scenarios: "a free train starts its phase": script: [
	_open, _red, _phase["3"], _operate,
	{arrange: [{give: {what: "train_type('2').copies + train_type('3').copies", to: "nobody"}}]},
	"RED buy_company company=Coach price=10",
	{expect: "phase.name": "4"},
]
