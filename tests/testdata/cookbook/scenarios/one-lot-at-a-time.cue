scenarios: {
	"the privates are sold in order, and one with no bid closes": script: [
		{refuse: "A bid company=Coach price=5", by: "higher_bid"},
		{refuse: "A bid company=Ferry price=25", by: "bid_on_private_lot"},
		"A bid company=Coach price=10", "B bid company=Coach price=15", "C pass", "A pass",
		{expect: {"B.privates": ["Coach"], "B.cash": 485, acting: "C"}},
		"C pass", "A pass", "B pass",
		{expect: {"private('Ferry').open": false, subject: "Mine"}},
	]
	"the last bidder is still asked, and the next lot starts afresh": script: [
		"A pass", "B pass", "C bid company=Coach price=100",
		"A bid company=Ferry price=25", "B pass", "C pass",
		{expect: {"C.privates": ["Coach"], "A.privates": ["Ferry"]}},
	]
}
