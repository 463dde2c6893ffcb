scenarios: "a hex's southern neighbour is two letters on": script: [
	{expect: {"size(hexes)": 17, "hex('B4').neighbors[0]": "D4", "hex('B4').neighbors[5]": "C5"}},
]
