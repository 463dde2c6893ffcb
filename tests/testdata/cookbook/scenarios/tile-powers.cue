_all: arrange: [{give: {what: "privates", to: "company('RED')"}}]

scenarios: "a town gives way to plain track, as the turn's lay": script: [
	_open, _red, _all, {tiles: ["B4 57/1"]}, _operate,
	{refuse: "RED lay_tile hex=B6 tile=9-0 rotation=1", by: "same_towns"},
	"Coach lay_tile hex=B6 tile=9-0 rotation=1",
	{expect: {"private('Coach').open": false, "size(lays)": 1, step: "track"}},
]

scenarios: "a free lay is extra too, and the second tile follows at once": script: [
	_open, _red, _all, {tiles: ["B4 57/2"]}, _operate,
	"Mine lay_tile hex=C5 tile=8-0 rotation=2 combo_entities=Ferry",
	{expect: {"company('RED').cash": 830, "size(lays)": 0, acting: "Mine"}},
	"Mine pass",
	{expect: {"company('RED').privates": ["Coach"], acting: "RED"}},
]
