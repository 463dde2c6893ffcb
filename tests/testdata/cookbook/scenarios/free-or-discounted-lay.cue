_owns: arrange: [{give: {what: "[private('Ferry'), private('Mine')]", to: "company('RED')"}}]

scenarios: "the free lay is extra, and closes its private": script: [
	_open, _red, _owns, _operate, "Ferry lay_tile hex=C5 tile=9-0 rotation=1",
	{expect: {"company('RED').cash": 825, "private('Ferry').open": false, lays: []}},
]

scenarios: "the discounted lay is connected, and is the turn's": script: [
	_open, _red, _owns, _operate,
	{refuse: "Mine lay_tile hex=A7 tile=9-0 rotation=1", by: "private_lay_connected"},
	{tiles: ["B4 57/0", "A5 6/4"]},
	{refuse: "Mine lay_tile hex=A7 tile=57-1 rotation=1", by: "private_tile"},
	"Mine lay_tile hex=A7 tile=9-0 rotation=1",
	{expect: {"company('RED').cash": 805, "private('Mine').open": true}},
	{refuse: "RED lay_tile hex=A9 tile=3-0 rotation=0", by: "lay_available"},
]

scenarios: "it cannot follow the turn's lay": script: [
	_open, _red, _owns, {tiles: ["B4 57/0"]}, _operate, "RED lay_tile hex=A5 tile=6-0 rotation=4",
	{refuse: "Mine lay_tile hex=A7 tile=9-0 rotation=1", by: "private_lay_remains"},
]
