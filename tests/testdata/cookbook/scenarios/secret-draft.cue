scenarios: "a hand is the top two cards, and all pay at the end": {
	seed: 1
	script: [
		{expect: "draft_hand()": ["Ferry", "Mine"]},
		{refuse: "C bid company=Coach", by: "draft_card"},
		"C bid company=Mine", {expect: {"C.cash": 500, "C.privates": [], "C.draft_picks": ["Mine"]}},
		{until: "round == 'stock'", expect: {"'Mine' in C.privates.map(p, p.id)": true, "players.sum(p, p.cash)": 1350, "private('Blank').open": false}},
	]
}
