scenarios: "an upgrade whose new track is out of reach": script: [
	_open, _red, _phase["3"], {arrange: [{close: "private('Ferry')"}]}, {tiles: ["B4 57/2", "C5 8/2"]}, _operate,
	{expect: "reach(company('RED')).improved_by(hex('C5').lay(tile('23'), 4))": false},
	"RED lay_tile hex=C5 tile=23-0 rotation=4",
]
