scenarios: "only the highest bidder pays, and a tie goes to the earlier seat": script: [
	{refuse: "A bid price=501", by: "offer_money"},
	"A bid price=30", "B bid price=45",
	{expect: {"B.cash": 500, "private('Coach').owner.role": "bank"}},
	"C bid price=10",
	"A bid price=0", "B bid price=60", "C bid price=60",
	"A bid price=0", "B bid price=0", "C bid price=1",
	{expect: {round: "stock", "B.privates": ["Coach", "Ferry"], "players.map(p, p.cash)": [500, 395, 499]}},
]
