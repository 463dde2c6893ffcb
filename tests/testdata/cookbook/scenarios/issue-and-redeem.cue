// RED is at 80 with 500, seven shares in its treasury and one in the pool, and has come to the new step.
_dealing: [
	_open, _red,
	{arrange: [
		{set: "company('RED').floated": true},
		{give: {what: "certificate('RED_4')", to: "pool"}},
		{pay: {from: "bank", to: "company('RED')", amount: 500}},
	]},
	_operate, {refuse: "RED sell_shares shares=RED_5"},
	{until: "step == 'own_shares'"},
	{arrange: [{set_price: {company: "company('RED')", cell: "cell('80,1,3')"}}]},
]

scenarios: {
	"an issue fetches the price, which then falls a row a share": script: [
		_dealing, {refuse: "RED sell_shares shares=RED_5,RED_6 share_price=70"}, "RED sell_shares shares=RED_5,RED_6 share_price=80",
		{expect: {"company('RED').cash": 660, "company('RED').price": 60, "pool.percent(company('RED'))": 30, round: "stock"}},
	]
	"a redemption leaves the price alone": script: [
		_dealing, "RED buy_shares shares=RED_4",
		{expect: {"company('RED').cash": 410, "company('RED').price": 80, "company('RED').percent(company('RED'))": 80, round: "stock"}},
	]
	"a redemption is paid for from the treasury": script: [
		_dealing, {arrange: [{pay: {from: "company('RED')", to: "bank", amount: 411}}]},
		{refuse: "RED buy_shares shares=RED_4", by: "redemption_money"},
	]
}
