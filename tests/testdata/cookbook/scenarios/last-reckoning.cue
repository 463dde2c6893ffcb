scenarios: {
	"the price falls before worth is counted": script: [
		_open, _red, _blue, _train["BLUE 2"],
		{arrange: [{end_game: "'bank'"}]},
		{expect: {ended_by: "bank", "company('RED').price": 70, "company('BLUE').price": 60}},
	]
	"it falls in a game that is ended by hand": script: [_open, _red, "A end_game", {expect: "company('RED').price": 70}]
}
