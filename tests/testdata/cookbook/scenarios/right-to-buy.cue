scenarios: "the winner picks any private": script: [
	{refuse: "A bid price=5", by: "higher_bid"},
	"A bid price=10", "B pass", "C pass", "A buy_company company=Mine price=80",
	{expect: {"A.cash": 410, "A.privates": ["Mine"], acting: "B"}},
]
