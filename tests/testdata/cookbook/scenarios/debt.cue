// RED must buy a train for 80, and has nothing. A has 20.
_short: [
	_open, _red, _line, _operate, _at.trains,
	{arrange: [{pay: {from: "company('RED')", to: "bank", amount: "company('RED').cash"}}, {pay: {from: "A", to: "bank", amount: "A.cash - 20"}}]},
]

// The pool is full, so that A can sell nothing.
_no_sale: arrange: [{give: {what: "ipo.holding(company('RED'))", to: "pool"}}]
_buy: "RED buy_train train=2-0 price=80"

scenarios: {
	"the bank lends for a forced train, and adds half": script: [
		_short, _no_sale, _buy,
		{expect: {"A.cash": 0, "debt(A)": 90}},
	]
	"shares are sold before anything is lent": script: [
		_short, {refuse: _buy, by: "bank_train_money"}, "A sell_shares shares=RED_1", _buy,
		{expect: "debt(A)": 0},
	]
	"the bank lends only for the cheapest train": script: [
		_short, _no_sale, {arrange: [{give: {what: "train_type('3').copies[0]", to: "pool"}}]},
		{refuse: "RED buy_train train=3-0 price=180", by: "bank_train_money"},
	]
	"a debtor repays, in part or in full, before buying": script: [
		_short, _no_sale, _buy, {arrange: [{pay: {from: "bank", to: "A", amount: 200}}], round: "stock"},
		{refuse: "A par corporation=BLUE share_price=60,2,2", by: "no_buying_in_debt"},
		{refuse: "A payoff_player_debt_partial amount=0", by: "repayment"},
		"A payoff_player_debt_partial amount=30", {expect: "debt(A)": 60},
		"A payoff_player_debt", {expect: {"A.cash": 110, "debt(A)": 0}},
		"A buy_shares shares=RED_4",
	]
	"a debt grows after the stock round, rounded up": script: [
		_open, {arrange: [{call: "borrow(A, 61)"}], expect: "debt(A)": 92},
		{until: "round != 'stock' || set_number > 1", expect: "debt(A)": 102},
	]
}
