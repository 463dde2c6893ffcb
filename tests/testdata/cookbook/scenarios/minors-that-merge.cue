scenarios: "the minor operates first, and then joins GOLD": script: [
	_open, _red, _operate,
	{expect: {acting: "M1", "company('M1').president": "C"}},
	_at.trains,
	"M1 buy_train train=2-0 price=80",
	_phase["4"],
	{expect: {"company('M1').open": false, "C.percent(company('GOLD'))": 10, "company('GOLD').cash": 20, "company('GOLD').trains": ["2-0"]}},
	{expect: "company('GOLD').stations.map(s, s.hex)": ["A5"]},
]
