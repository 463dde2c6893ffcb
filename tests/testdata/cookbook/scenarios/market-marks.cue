scenarios: "the marked cells open in phase 3": script: [
	_open, {refuse: "A par corporation=RED share_price=125,0,6", by: "par"},
	_phase["3"], "A par corporation=RED share_price=125,0,6",
	{expect: "company('RED').marked('late_par')": true},
]
