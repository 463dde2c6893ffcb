scenarios: [string]: {title: *"Islet" | string, players: 2}

scenarios: {
	"SCAN-1 the opening bid and the step are parameters": script: [
		{refuse: "A bid price=5", by: "higher_bid"},
		"A bid price=15",
		{refuse: "B bid price=20", by: "higher_bid"},
		{refuse: "B bid price=30", by: "higher_bid"},
		"B bid price=25", "A pass", "B buy_company company=Lift price=70",
		{expect: {"B.cash": 305, "B.privates": ["Lift"], acting: "A"}},
	]
	"SCAN-1 an unbid first auction can force nothing and go on": script: [
		"A pass", "B pass",
		{expect: {round: "auction", step: "bidding", acting: "A", "size(unsold_privates())": 3}},
	]
	"SCAN-1 an unbid later auction can force a purchase and go on": script: [
		"A bid price=15", "B pass", "A buy_company company=Lift price=70",
		"B pass", "A pass",
		{refuse: "B pass", by: "use_right"},
		"B buy_company company=Pier price=30",
		{expect: {round: "auction", step: "bidding", acting: "A", "B.cash": 370}},
		"A pass", "B pass", "A buy_company company=Quarry price=50",
		{expect: round: "stock"},
	]
}

scenarios: "a title's own bid keeps the pack's checks": {
	title: "Islet Replaced"
	script: [
		{refuse: "A bid price=5", by: "higher_bid"},
		{refuse: "A bid price=375", by: "bid_money"},
		"A bid price=15", {expect: {step: "use_right", "A.cash": 385}},
	]
}
