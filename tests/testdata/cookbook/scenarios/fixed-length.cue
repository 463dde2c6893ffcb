scenarios: "six sets, even with a broken bank": script: [
	_open,
	{arrange: [{pay: {from: "bank", to: "A", amount: 9000}}]},
	{until: "some(ended_by)", expect: {ended_by: "fixed_round", set_number: 6, round: "operating"}},
]
