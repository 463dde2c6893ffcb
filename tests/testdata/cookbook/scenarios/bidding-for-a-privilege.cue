scenarios: "the winner pays, and goes first": script: [
	_open, {arrange: [{set: set_number: 2}], round: "stock"},
	"A bid price=0", "B pass", "C bid price=10", "A pass",
	{expect: {step: "trading", acting: "C", "C.cash": 410}},
]
