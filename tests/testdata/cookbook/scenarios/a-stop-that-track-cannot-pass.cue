scenarios: "the stop is reached, and nothing beyond it until phase 3": script: [
	_open, _red, _line,
	{expect: "[hex('B4'), hex('B6'), hex('B8')].map(h, reach(company('RED')).stops.exists(s, s.hex == h))": [true, true, false]},
	_phase["3"], {expect: "reach(company('RED')).has_track(hex('B8'))": true},
]
