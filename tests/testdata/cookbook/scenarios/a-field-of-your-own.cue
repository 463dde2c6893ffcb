_to_dunmore: [_open, _red, _south_line, _operate, _at.token]

scenarios: "the field decides which token is placed": script: [
	_to_dunmore, {refuse: "RED place_token city=57-1-0 token_type=normal", by: "neutral_token"},
	"RED place_token city=57-1-0 token_type=neutral", {expect: "hex('C7').tokens[0].company == bank": true},
]

scenarios: "without it, the token is the company's": script: [_to_dunmore, "RED place_token city=57-1-0", {expect: "hex('C7').tokens[0].company": "RED"}]
