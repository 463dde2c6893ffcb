// A holds all of RED but one share, and RED is to operate.
_five: [_open, _red, {arrange: [{give: {what: "certificate('RED_3')", to: "B"}}]}, _operate]

scenarios: {
	"a company converts from phase 3, once": script: [
		_five, {refuse: "RED convert", by: "convert"},
		_phase["3"], "RED convert",
		{expect: {"A.percent(company('RED'))": 40, "B.percent(company('RED'))": 10, "ipo.percent(company('RED'))": 50}},
		{expect: {"company('RED').shares": 10, "company('RED').price": 80, "size(company('RED').tokens)": 4}},
		{refuse: "RED convert", by: "convert"},
	]
	"a short stays one share": script: [
		_five, _phase["3"],
		{arrange: [
			{make_certificate: {company: "company('RED')", percent: -20, to: "C"}},
			{make_certificate: {company: "company('RED')", percent: 20, to: "pool"}},
		]},
		"RED convert",
		{expect: {"C.percent(company('RED'))": -10, "pool.percent(company('RED'))": 10, "ipo.percent(company('RED'))": 50}},
	]
}
