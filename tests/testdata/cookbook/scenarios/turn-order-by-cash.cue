scenarios: "the richest goes first, and spending does not change the order": script: [
	{arrange: [{pay: {from: "bank", to: "C", amount: 100}}, {pay: {from: "bank", to: "B", amount: 50}}]},
	_open,
	"C par corporation=RED share_price=100,0,4", "B pass", "A pass",
	{expect: acting: "C"},
	{until: "set_number == 2"},
	{expect: {turn_order: ["B", "A", "C"], acting: "B"}},
]
