_broke: {arrange: [{pay: {from: "company('RED')", to: "bank", amount: "company('RED').cash"}}, {pay: {from: "A", to: "bank", amount: "A.cash"}}]}

// A holds half of RED and the pool the rest, so A can sell nothing for RED's train. Going bankrupt leaves RED 350, at a price of 70.
_bankrupt: [
	_open, _red, _line, {arrange: [{give: {what: "ipo.holding(company('RED'))", to: "pool"}}]}, _operate, _at.trains, _broke, "RED bankrupt",
]

scenarios: {
	"the receiver buys a train with the bankrupt's money, and the game goes on": script: [
		_bankrupt,
		{expect: {players: ["B", "C"], "in_receivership(company('RED'))": true, "company('RED').cash": 270, "size(company('RED').trains)": 1, acting: "B"}},
	]
	"it runs its best route, and withholds": script: [
		_bankrupt, {until: "set_number == 3", expect: {"company('RED').cash": 320, "company('RED').price": 60}},
	]
	"its shares cannot be sold, and two make a president": script: [
		_bankrupt, "B buy_shares shares=RED_1", "C pass", {refuse: "B sell_shares shares=RED_1", by: "receivership_sale"},
		"B buy_shares shares=RED_2", {expect: {"company('RED').president": "B", "B.holding(company('RED'))": ["RED_0"]}},
	]
}
