scenarios: "a half share costs, brings and fetches half": script: [
	_open, "A par corporation=RED share_price=80,1,3", "B buy_shares shares=RED_3",
	{expect: {"A.cash": 320, "B.cash": 410, "company('RED').cash": 400, "worth(B)": 500}},
	{arrange: [{call: "sell(B.bundles(company('RED'))[0])"}], expect: {"B.cash": 450, "company('RED').price": 80}},
]
