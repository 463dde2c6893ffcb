scenarios: "two corporations make two rounds in phase 2": script: [
	_open, _red, _blue,
	{until: "or_number == 2", expect: {set_number: 1, set_length: 2, "phase.name": "2"}},
]
