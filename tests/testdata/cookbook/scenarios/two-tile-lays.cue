scenarios: "the second costs 20, on another hex, and there is no third": script: [
	_open, _red, _phase["3"], _operate,
	"RED lay_tile hex=B4 tile=57-0 rotation=1",
	{refuse: "RED lay_tile hex=B4 tile=14-0 rotation=1", by: "second_lay_elsewhere"},
	"RED lay_tile hex=B6 tile=4-0 rotation=1",
	{expect: "company('RED').cash": 780},
	{refuse: "RED lay_tile hex=B8 tile=57-1 rotation=1"},
]

scenarios: "only one upgrade": script: [
	_open, _red, _line, _phase["3"], _operate,
	"RED lay_tile hex=B4 tile=14-0 rotation=1",
	{refuse: "RED lay_tile hex=B8 tile=14-1 rotation=1", by: "second_lay_yellow"},
]
