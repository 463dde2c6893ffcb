scenarios: [string]: {title: "Atoll", players: 2}

scenarios: {
	// Seed 1 gives 1103527590, 377401575 and 662824084.
	"a draw takes the generator's next number modulo the list's size": {seed: 1, script: [{expect: lots: ["g", "h", "e"]}]}

	"combinations has each different choice once, and splits nothing": script: [
		{expect: "A.combinations(company('AR'))": []},
		{arrange: [{give: {what: "[certificate('AR_0'), certificate('AR_1'), certificate('AR_3'), certificate('AR_4')]", to: "A"}}]},
		{expect: {
			"A.combinations(company('AR')).filter(b, !b.president).map(b, b.percent)": [10, 20, 20, 30, 40]
			"A.combinations(company('AR')).filter(b, b.president).map(b, b.percent)": [20, 30, 40, 40, 50, 60]
			"A.combinations(company('AR')).sum(b, b.kept)": 0
		}},
	]

	"the last private to reserve a city has its first slot": script: [{expect: "hex('A5').cities[0].reserved_for": ["Reef", "Jetty"]}]

	"a printed group passes to the city that takes its place": script: [
		{expect: "hex('A3').stops.map(s, s.groups)": [["Lagoon"], []]},
		{tiles: ["A3 10/4"], expect: "hex('A3').stops.map(s, s.groups)": [[], ["Lagoon"]]},
	]
}
