scenarios: "only the uninsured pay for the storm": script: [
	_open, _red, _blue, _operate,
	"RED insure",
	_phase["3"],
	{expect: {"company('RED').cash": 780, "company('BLUE').cash": 550}},
]
