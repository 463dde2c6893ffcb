_all_pass: ["A pass", "B pass", "C pass"]

scenarios: {
	"a pass before the first bid is not final": script: [
		{refuse: "A bid company=Coach price=5", by: "first_bid_amount"},
		"A pass", "B bid company=Coach price=10", "C pass", "A bid company=Coach price=15", "B pass",
		{expect: {"A.privates": ["Coach"], "A.cash": 485, acting: "B"}},
	]
	"a fallen price is taken at once, and is not exceeded": script: [
		_all_pass, "A pass",
		{refuse: "B bid company=Coach price=10", by: "take_lot"},
		"B bid company=Coach price=5",
		{expect: {"B.privates": ["Coach"], "B.cash": 495, acting: "C"}},
	]
	"at 0 the opener receives it": script: [_all_pass, _all_pass, {expect: {"A.privates": ["Coach"], "A.cash": 500, acting: "B"}}]
}
