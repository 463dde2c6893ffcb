scenarios: "the bank pays anything, and the sixth set is the last": script: [
	_open, {arrange: [{pay: {from: "bank", to: "A", amount: 1000000}}]},
	{until: "some(ended_by)", expect: {bank_broken: false, ended_by: "final_phase", set_number: 6}},
]
