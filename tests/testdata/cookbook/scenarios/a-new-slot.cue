scenarios: "Ashby stops blocking, and keeps the slot": script: [
	_open, _red, _line, _phase["3"],
	{expect: "hex('B4').cities[0].blocks(company('BLUE'))": false},
	{tiles: ["B4 14/1"], expect: "hex('B4').cities[0].vacant": 2},
]
