scenarios: "picks go backwards, and nobody may pass": script: [
	{refuse: "A buy_company company=Mine price=80", by: "pick"},
	{refuse: "C pass"},
	"C buy_company company=Mine price=80",
	{refuse: "B buy_company company=Mine price=80", by: "pick"},
	"B buy_company company=Coach price=20", "A buy_company company=Ferry price=50",
	{expect: {round: "stock", acting: "A", "players.map(p, p.cash)": [450, 480, 420], "C.privates": ["Mine"]}},
]

scenarios: "the order wraps round": {
	players: 2
	script: [
		"B buy_company company=Mine price=80", "A buy_company company=Coach price=20", "B buy_company company=Ferry price=50",
		{expect: {round: "stock", acting: "A"}},
	]
}
