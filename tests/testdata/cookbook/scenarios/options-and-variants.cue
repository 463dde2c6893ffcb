scenarios: "three play with everything": script: [
	{expect: {"bank.cash": 2500, "size(companies)": 4}},
]

scenarios: "two play without GOLD": {
	players: 2
	script: [
		{expect: {"size(companies)": 3, "train_type('2').count": 4}},
	]
}

scenarios: "the short game for two": {
	players: 2
	options: ["short_game"]
	script: [
		{expect: {"bank.cash": 1000, "train_type('2').count": 3}},
	]
}
