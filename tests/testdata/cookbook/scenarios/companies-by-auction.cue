scenarios: {
	"the winner starts the company, and the turn passes from the opener": script: [
		_open,
		{refuse: "A bid corporation=RED price=110", by: "bid_amount"},
		{refuse: "A bid corporation=RED price=125", by: "bid_amount"},
		"A bid corporation=RED price=120", "B pass",
		{refuse: "C bid corporation=RED price=135", by: "higher_bid"},
		{refuse: "C bid corporation=BLUE price=130", by: "bid_on_company_lot"},
		"C bid corporation=RED price=170", "A pass",
		{expect: {"company('RED').president": "C", "company('RED').par_price": 80, "C.cash": 250}},
		{until: "current != A", expect: current: "B"},
	]
	"a bid at the ceiling wins at once": script: [
		_open, "A bid corporation=RED price=120",
		{refuse: "B bid corporation=RED price=210", by: "within_bid_ceiling"},
		"B bid corporation=RED price=200",
		{expect: {"company('RED').president": "B", "company('RED').par_price": 100}},
	]
	"a player who cannot raise is not asked": script: [
		_open, {arrange: [{pay: {from: "B", to: "bank", amount: "B.cash - 129"}}]},
		"A bid corporation=RED price=120", {expect: {acting: "C", bidders: ["C", "A"]}},
	]
}
