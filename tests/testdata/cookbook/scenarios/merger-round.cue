scenarios: {
	"there is none in phase 2": script: [_open, _red, _operate, {until: "round != 'operating'", expect: round: "stock"}]
	"an absorbed corporation loses its turn, and can be started again": script: [
		_open, _red, _blue, _floats & {_id: "GREEN", _cell: "60,2,2", _owner: "A"}, _phase["3"], _operate,
		{until: "round == 'merger'", expect: {merger_number: "1.1", current: "RED", merger_queue: ["BLUE", "GREEN"]}},
		"RED absorb old=GREEN",
		{expect: {"startable(company('GREEN'))": true, "company('RED').cash": 1400, current: "BLUE"}},
		"BLUE pass",
		{expect: {round: "operating", or_number: 2}},
	]
}
