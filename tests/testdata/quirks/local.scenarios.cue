scenarios: [string]: {title: "Local", players: 3}

_in_bombay: {
	arrange: [
		{call: "start_company(company('GIP'), par_cells[0], A)"},
		{close: "privates.filter(p, is_line(p))"},
		{place_token: {token: "company('GIP').next_token", city: "hex('K6').cities[0]"}},
		{give: {what: "train_type('L').copies", to: "company('GIP')"}},
	]
	round: "operating"
	until: "step == 'routes'"
}

scenarios: "trackless_run, off": script: [_in_bombay, {refuse: "GIP run_routes route=L-0:local-K6", by: "two_stops"}]
scenarios: "trackless_run, on": {options: ["site_rules"], script: [_in_bombay, "GIP run_routes route=L-0:local-K6", {expect: revenue: 30}]}
