scenarios: "a tile with three exits is refused while one with four fits": script: [
	_open, _blue, _phase["3"], _operate,
	{tiles: ["B8 5/0"]},
	{refuse: "BLUE lay_tile hex=B8 tile=12-0 rotation=0", by: "most_exits"},
	"BLUE lay_tile hex=B8 tile=15-0 rotation=5",
]
