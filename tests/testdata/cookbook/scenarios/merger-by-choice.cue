scenarios: "one president's corporations merge after the set": script: [
	_open, _red, _blue, _floats & {_id: "GREEN", _cell: "60,2,2", _owner: "A"}, _phase["3"], _operate,
	{until: "round == 'mergers'"},
	{refuse: "RED merge corporation=BLUE", by: "take_over"},
	"RED merge corporation=GREEN",
	{expect: {"company('GREEN').open": false, "A.percent(company('RED'))": 70, "A.cash": 530, "company('RED').cash": 1400}},
	{expect: {"company('RED').stations.map(s, s.hex)": ["B4", "D4"], round: "stock", set_number: 2}},
]

scenarios: "a jump to the inserted round goes on to what would have come next": script: [
	_open, _red, {round: "mergers"},
	{expect: round: "operating"},
]
