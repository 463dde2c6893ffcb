scenarios: {
	"only the bidders contest a private": script: [
		"A bid company=Ferry price=55", "B bid company=Ferry price=60", "C bid company=Coach price=20",
		"A bid company=Ferry price=65", "B pass",
		{expect: {"A.privates": ["Ferry"], "A.cash": 435, step: "bidding"}},
	]
	"a bidder whose cash is committed is skipped": script: [
		"A bid company=Ferry price=55", "B bid company=Ferry price=60", "C pass",
		"A bid company=Mine price=440", "B bid company=Coach price=20",
		{expect: {"B.privates": ["Coach", "Ferry"], "A.privates": ["Mine"]}},
	]
}
