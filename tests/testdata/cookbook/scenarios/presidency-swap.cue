scenarios: "the double certificate goes to the old president": script: [
	_open, "A par corporation=RED share_price=80,1,3",
	{arrange: [{give: {what: "[1, 2, 7].map(n, company('RED').certificates[n])", to: "B"}}, {call: "settle(company('RED'))"}]},
	{expect: {"company('RED').president": "B", "A.holding(company('RED'))": ["RED_7"]}},
]
