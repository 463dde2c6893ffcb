package lib

runs: {
	pack: "runs"
	says: "Routes, revenue and dividends."

	constants: diesel: {says: "Whether a train takes the diesel value of a stop that has one.", per: "train_type", type: "bool"}

	variables: {
		trains_run: {says: "The trains that have run in this round.", type: "list(Train)", resets: "round"}
		revenue: {says: "What the company has earned in this turn.", type: "int", resets: "turn"}
		subsidy: {says: "What its routes pay the treasury in this turn, apart from revenue.", type: "int", resets: "turn"}
	}

	// Routes

	points: runnable: {
		says:  "A train runs once in a round."
		takes: "company: Company"
		gives: "list(Train)"
		value: "company.trains.filter(t, !(t in trains_run))"
	}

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

	points: stop_value: {
		says:  "A stop pays its value in the current phase, times the train's multiplier. A diesel takes a diesel value."
		takes: "company: Company, train: Train, stop: Stop"
		gives: "int"
		value: "(some(stop.diesel) && train.side.diesel ? stop.diesel : stop.revenue) * train.side.multiplier"
	}

	points: stop_subsidy: {says: "No stop pays the treasury apart from revenue.", takes: "company: Company, train: Train, stop: Stop", gives: "int", value: 0}
	points: route_percent: {says: "A train earns all of its route's value.", takes: "company: Company, train: Train", gives: "int", value: 100}

	// Dividends

	steps: dividend: {
		says:  "A corporation with revenue chooses its dividend. One without withholds, and a minor splits."
		waits: "earnings(actor) > 0 && actor.shares > 0"
		moves: ["dividend"]
		skip: [{if: "actor.shares > 0", call: "distribute(actor, 'withhold')", else: [{call: "split(actor, earnings(actor))"}]}]
	}

	moves: dividend: {
		says: "The corporation chooses what to do with its revenue."
		with: [{choose: "kind", from: "dividend_kinds(actor)"}]
		do: [{call: "distribute(actor, kind)"}]
		finishes: true
	}

	points: {
		earnings: {says: "A company's earnings are the revenue of its run.", takes: "company: Company", gives: "int", value: "revenue"}
		dividend_kinds: {says: "A corporation pays out all its revenue, or withholds it all.", takes: "company: Company", gives: "list(string)", value: "['payout', 'withhold']"}
		dividend: {
			says:  "A payout gives each holder their percentage of the earnings, rounded up."
			takes: "company: Company, kind: string, percent: int"
			gives: "int"
			value: "kind == 'payout' ? div_up(earnings(company) * percent, 100) : 0"
		}
		retained: {
			says:  "Earnings that are withheld go to the treasury."
			takes: "company: Company, kind: string"
			gives: "int"
			value: "kind == 'withhold' ? earnings(company) : 0"
		}
		treasury_percent: {
			says:  "Shares in the pool or the treasury pay the corporation. Those in the IPO pay nobody."
			takes: "company: Company"
			gives: "int"
			value: "pool.percent(company) + company.percent(company)"
		}
		dividend_move: {
			says:  "The price moves one cell right after a payout, and otherwise one left."
			takes: "company: Company, kind: string"
			gives: "int"
			value: "kind == 'withhold' ? -1 : 1"
		}
	}

	events: dividend_paid: {says: "A company has paid or withheld its earnings. Its price has yet to move.", takes: "company: Company"}

	helpers: distribute: {
		says:  "The bank pays the dividend, and the price moves."
		takes: "company: Company, kind: string"
		do: [
			{let: cells: "dividend_move(company, kind)"},
			{each: player: "players", pay: {from: "bank", to: "player", amount: "dividend(company, kind, player.percent(company))"}},
			{pay: {from: "bank", to: "company", amount: "subsidy + retained(company, kind) + dividend(company, kind, treasury_percent(company))"}},
			{raise: "dividend_paid(company)"},
			{call: "move_price(company, cells, 0)"},
		]
	}

	helpers: split: {
		says:  "A minor gives half its earnings to its owner, and keeps half."
		takes: "minor: Company, amount: int"
		do: [
			{pay: {from: "bank", to: "minor.president", amount: "amount / 2"}},
			{pay: {from: "bank", to: "minor", amount: "subsidy + amount - amount / 2"}},
			{raise: "dividend_paid(minor)"},
		]
	}

	triggers: has_operated: {
		says: "A company has operated from its first dividend step on."
		on:   "dividend_paid"
		do: [{set: "company.operated": true}]
	}

	quirks: trackless_run: {
		says: "A train that is limited to one city may run to that city alone, with no track."
		of: ["site_rules", "first_release"]
		constants: no_local: {says: "Whether a train that is limited to one city needs two stops on 18xx.games too.", per: "train_type", type: "bool"}
		amend: routes: two_stops: {says: "A route has at least two stops, unless its train is limited to one city.", when: "train.side.cities != 1 || train.side.no_local"}
	}
}
