scenarios: "the opener chooses the home, and the winner's bid is the capital": script: [
	_open,
	{refuse: "A par corporation=GOLD share_price=80,1,3", by: "no_par"},
	{refuse: "A bid corporation=RED price=120", by: "open_company_auction"},
	"A bid corporation=GOLD price=120",
	{expect: {acting: "GOLD", "decider(acting)": "A"}},
	{refuse: "GOLD place_token city=B4-0-0", by: "choose_city"},
	"GOLD place_token city=C7-0-0",
	"B bid corporation=GOLD price=175", "C pass", "A pass",
	{expect: {"company('GOLD').cash": 175, "company('GOLD').price": 80, "company('GOLD').president": "B", "B.cash": 275}},
]

scenarios: "a bid that nobody can beat wins before the home is chosen": script: [
	_open, "A bid corporation=GOLD price=450",
	{expect: {acting: "GOLD", "company('GOLD').cash": 450, "company('GOLD').price": 100}},
	"GOLD place_token city=C7-0-0",
]
