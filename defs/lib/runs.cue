package lib

runs: {
	pack: "runs"
	says: "Routes, revenue and dividends."

	constants: diesel: {says: "Whether a train takes the diesel value of a stop that has one.", per: "train_type", type: "bool"}

	variables: {
		trains_run: {says: "The trains that have run in this round.", type: "list(Train)", resets: "round"}
		revenue: {says: "What the company has earned in this turn.", type: "int", resets: "turn"}
		latest_run_revenue: {says: "What a company earned in its last turn.", type: "int", per: ["company"]}
		subsidy: {says: "What its routes pay the treasury in this turn, apart from revenue.", type: "int", resets: "turn"}
	}

	// Routes

	points: "runnable(company: Company): list(Train)": {says: "A train runs once in a round.", value: "company.trains.filter(t, !(t in trains_run))"}

	steps: routes: {
		says:  "A company with a train and a route runs its trains."
		waits: "some(runnable(actor)) && reach(actor).has_route"
		moves: ["run_routes"]
	}

	moves: run_routes: {
		says: "Each train runs at most one route, and no two routes share any track."
		with: [{choose: "run", field: "routes", from: "runnable(actor)"}]
		do: [{set: {revenue: "run.revenue", subsidy: "run.subsidy", trains_run: "trains_run + run.trains"}}]
		finishes: true
	}

	routes: {
		two_stops: {says: "A route has at least two stops.", count: true, min: 2}
		own_station: {says: "A route must include one of the company's tokens.", count: "stop.has_station(company)", min: 1}
		blocked_city: {says: "A route cannot pass through a city that is full of other companies' tokens.", only_ends: "stop.blocks(company)"}
		one_place_once: {says: "A route visits at most one stop of each place.", distinct: "stop.groups"}
	}

	points: "stop_value(company: Company, train: Train, stop: Stop): int": {
		says:  "A stop pays its value in the current phase, times the train's multiplier. A diesel takes a diesel value."
		value: "(some(stop.diesel) && train.side.diesel ? stop.diesel : stop.revenue) * train.side.multiplier"
	}

	points: "stop_subsidy(company: Company, train: Train, stop: Stop): int": {says: "No stop pays the treasury apart from revenue.", value: 0}
	points: "route_percent(company: Company, train: Train): int": {says: "A train earns all of its route's value.", value: 100}

	// Dividends

	steps: dividend: {
		says:  "A corporation with revenue chooses its dividend. One without withholds, and a minor splits."
		waits: "earnings(actor) > 0 && actor.shares > 0"
		moves: ["dividend"]
		skip: [
			{if: "actor.shares > 0", tell: "{actor} pays no dividend"},
			{if: "actor.shares > 0", call: "distribute(actor, 'withhold')", else: [{call: "split(actor, earnings(actor))"}]},
		]
	}

	moves: dividend: {
		says: "The corporation chooses what to do with its revenue."
		label: [
			{when: "kind == 'withhold'", text: "Withhold {$earnings(actor)}"},
			{when: "kind == 'payout'", text: "Pay out {$dividend(actor, kind, actor.share)} a share"},
			{text: "Pay out {$dividend(actor, kind, actor.share)} a share, and keep {$retained(actor, kind)}"},
		]
		tells: [
			{when: "kind == 'withhold'", text: "{actor} withholds {$earnings(actor)}"},
			{when: "kind == 'payout'", text: "{actor} pays out {$earnings(actor)}, at {$dividend(actor, kind, actor.share)} a share"},
			{text: "{actor} pays out {$dividend(actor, kind, actor.share)} a share, and keeps {$retained(actor, kind)}"},
		]
		with: [{choose: "kind", from: "dividend_kinds(actor)"}]
		do: [{call: "distribute(actor, kind)"}]
		finishes: true
	}

	points: {
		"earnings(company: Company): int": {says: "A company's earnings are the revenue of its run.", value: "revenue"}
		"dividend_kinds(company: Company): list(string)": {says: "A corporation pays out all its revenue, or withholds it all.", value: "['payout', 'withhold']"}
		"dividend(company: Company, kind: string, percent: int): int": {
			says:  "A payout gives each holder their percentage of the earnings, rounded up."
			value: "kind == 'payout' ? div_up(earnings(company) * percent, 100) : 0"
		}
		"retained(company: Company, kind: string): int": {
			says:  "Earnings that are withheld go to the treasury."
			value: "kind == 'withhold' ? earnings(company) : 0"
		}
		"treasury_percent(company: Company): int": {
			says:  "Shares in the pool or the treasury pay the corporation. Those in the IPO pay nobody."
			value: "pool.percent(company) + company.percent(company)"
		}
		"dividend_move(company: Company, kind: string): int": {
			says:  "The price moves one cell right after a payout, and otherwise one left."
			value: "kind == 'withhold' ? -1 : 1"
		}
	}

	events: "dividend_paid(company: Company)": {says: "A company has paid or withheld its earnings. Its price has yet to move."}

	helpers: "distribute(company: Company, kind: string)": {
		says: "The bank pays the dividend, and the price moves."
		do: [
			{let: cells: "dividend_move(company, kind)"},
			{each: player: "players", pay: {from: "bank", to: "player", amount: "dividend(company, kind, player.percent(company))"}},
			{pay: {from: "bank", to: "company", amount: "subsidy + retained(company, kind) + dividend(company, kind, treasury_percent(company))"}},
			{raise: "dividend_paid(company)"},
			{call: "move_price(company, cells, 0)"},
		]
	}

	helpers: "split(minor: Company, amount: int)": {
		says: "A minor gives half its earnings to its owner, and keeps half."
		do: [
			{tell: [
				{when: "amount > 0", text: "{minor} splits {$amount} with {minor.president}"},
				{when: "subsidy == 0", text: "{minor} earns nothing"},
				{text: "{minor} keeps {$subsidy}"},
			]},
			{pay: {from: "bank", to: "minor.president", amount: "amount / 2"}},
			{pay: {from: "bank", to: "minor", amount: "subsidy + amount - amount / 2"}},
			{raise: "dividend_paid(minor)"},
		]
	}

	triggers: has_operated: {
		says: "A company has operated from its first dividend step on."
		on:   "dividend_paid"
		do: [{set: {"company.operated": true, "company.latest_run_revenue": "revenue"}}]
	}

	displays: last_run: {
		says:  "What a company's trains earned in its last turn."
		label: "Last run"
		per: ["company"]
		when:  "company.operated"
		value: "company.latest_run_revenue"
		as:    "money"
		order: -70
	}

	quirks: trackless_run: {
		says: "A train that is limited to one city may run to that city alone, with no track."
		of: ["site_rules", "first_release"]
		constants: no_local: {says: "Whether a train that is limited to one city needs two stops on 18xx.games too.", per: "train_type", type: "bool"}
		amend: routes: two_stops: {says: "A route has at least two stops, unless its train is limited to one city.", when: "train.side.cities != 1 || train.side.no_local"}
	}
}
