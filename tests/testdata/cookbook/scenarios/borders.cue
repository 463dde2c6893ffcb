scenarios: "the toll is paid when track meets": script: [
	_open, _red, {tiles: ["B4 57/1"]}, _operate,
	{expect: {"hex('B4').borders.map(b, b.beyond)": ["B6"], "B.cash": 460}},
	"RED lay_tile hex=B6 tile=4-0 rotation=1",
	{expect: {"B.cash": 470, "company('RED').cash": 780}},
]

scenarios: "and not before": script: [_open, _red, _operate, "RED lay_tile hex=B4 tile=57-0 rotation=1", {expect: "B.cash": 460}]
