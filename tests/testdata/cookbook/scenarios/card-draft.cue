scenarios: "a hand is the top two cards, and all pay at the end": {
	seed: 1
	script: [
		{expect: deck: ["Ferry", "Mine", "Coach"]},
		{refuse: "A take_card card=Coach", by: "take_card"},
		"A take_card card=Mine",
		{expect: {deck: ["Coach", "Ferry"], "A.cash": 500, "A.privates": []}},
		"B take_card card=Ferry", "C take_card card=Coach",
		{expect: {round: "stock", "players.map(p, p.cash)": [420, 450, 480], "A.privates": ["Mine"]}},
	]
}
