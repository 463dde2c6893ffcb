scenarios: "the label goes with green": script: [
	_open, _blue, _phase["3"], {tiles: ["B4 57/1", "B8 K1/1"]}, _operate,
	{expect: "hex('B4').cities[0].revenue": 10},
	"BLUE lay_tile hex=B8 tile=14-0 rotation=1",
]
