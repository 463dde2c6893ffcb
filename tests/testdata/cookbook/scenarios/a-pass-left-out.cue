_to_token: [_open, _red, _south_line, _train["RED 2"], _operate, _at.token]
_run: "RED run_routes route=2-0:B4-C5-C7"

scenarios: {
	"a recorded run passes the token step": script: [_to_token, {alone: _run}, {expect: step: "dividend"}]
	"a recorded token is still placed": script: [_to_token, {alone: "RED place_token city=57-1-0"}, {expect: "size(company('RED').stations)": 2}]
	"live play needs the pass": script: [_to_token, {refuse: _run, by: "token"}]
}
