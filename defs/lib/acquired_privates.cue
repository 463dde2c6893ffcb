package lib

acquired_privates: {
	pack: "acquired_privates"
	says: "Companies take privates from players for nothing, and get the trains, cash and incomes that each lists in its `data`."

	constants: [string]: per: "private"
	constants: {
		acquired_by: {says: "The kinds of company that may acquire it.", type: "list(string)"}
		acquired_from: {says: "The first phase in which they may. The default is any.", type: "Phase"}
		company_income: {says: "What it pays a company, phase by phase. The last figure holds from then on.", type: "list(int)", value: [0]}
		becomes_train: {says: "The train that it turns into when it is acquired. The bank sells none of that type.", type: "TrainType"}
		saves_per_phase: {says: "Times the phase's number, this is paid to its player, and as much again onto its charter.", type: "int"}
		mail_percent: {says: "The percentage of the two ends of one route that it pays its company's treasury.", type: "int"}
	}

	// Acquiring

	steps: acquire_privates: {
		says:   "A company may acquire privates from any players."
		before: "track"
		during: "operating"
		moves: ["acquire_private", "acquire_no_private"]
	}

	moves: acquire_no_private: {says: "Passing ends the acquiring of privates.", like: "pass", tells: "{actor} passes on acquiring privates"}

	moves: acquire_private: {
		says:    "A company takes a player's private for nothing, if it is of a kind that may, and the phase has come."
		heading: "Acquire a private"
		label:   "Acquire {private} from {private.owner}"
		tells:   "{actor} acquires {private} ({private.full_name}) from {private.owner}"
		action:  "acquire_company"
		with: [{choose: "private", field: "company", from: "players.flat_map(p, p.privates)"}]
		consent: "private.owner"
		do: [
			{call: "buy_private(private, actor, 0)"},
			{transfer: {from: "private", to: "actor", assets: "['cash', 'trains']"}},
			{if: "some(private.becomes_train) || some(private.saves_per_phase)", close: "private"},
		]
	}

	checks: [string]: moves: ["acquire_private"]
	checks: {
		acquiring_kind: {says: "That private is not for this kind of company.", require: "actor.kind in private.acquired_by"}
		acquiring_phase: {
			says:    "That private cannot be acquired until a later phase."
			require: "!some(private.acquired_from) || phase.order >= private.acquired_from.order"
		}
	}

	// Trains

	triggers: trains_of_privates: {
		says: "A private that becomes a train starts with one. Other copies of that train are left out."
		tells: [{when: "privates.exists(p, some(p.becomes_train))", text: "Trains are set aside for the privates that bring them"}]
		on:    "game_started"
		order: -60
		do: [
			{let: holders: "privates.filter(p, some(p.becomes_train))"},
			{each: private: "holders", give: {what: "depot.trains.filter(t, t.type == private.becomes_train).take(1)", to: "private"}},
			{give: {what: "depot.trains.filter(t, holders.exists(p, p.becomes_train == t.type))", to: "nobody"}},
		]
	}

	// Incomes

	values: {
		company_income: {
			says:  "A private pays a company the income that is listed for one."
			point: "private_income"
			when:  "private.owner.role == 'company'"
			value: "private.company_income.take(phase.order + 1).last()"
		}
		income_by_phase: {
			says:  "A private that saves pays its player by the number of the phase."
			point: "private_income"
			when:  "some(private.saves_per_phase)"
			value: "private.saves_per_phase * (phase.order + 1)"
		}
	}

	triggers: savings: {
		says:   "The bank puts as much again on the charter of a private that saves."
		tells:  "{private} saves {$private_income(private)}"
		on:     "round_started"
		during: "operating"
		each: private: "privates.filter(p, some(p.saves_per_phase) && p.owner.role == 'player')"
		do: [{pay: {from: "bank", to: "private", amount: "private_income(private)"}}]
	}

	displays: charter_cash: {
		says:  "The cash on a private's own charter."
		label: "On its charter"
		per: ["private"]
		value: "private.cash"
		as:    "money"
	}

	// Mail

	points: "carries_mail(train: Train): bool": {says: "Any train carries mail.", value: true}

	helpers: "end_values(route: Route): int": {
		says:  "What the two ends of a route are worth, with no multiplier."
		value: "some(route.stops) ? route.stops[0].revenue + route.stops.last().revenue : 0"
	}

	triggers: mail: {
		says:  "Each mail contract pays the treasury for a route of its own, the best first, whatever the dividend."
		after: "run_routes"
		when:  "actor.privates.exists(p, some(p.mail_percent))"
		do: [
			{let: {
				contracts: "actor.privates.filter(p, some(p.mail_percent)).sort_by(p, [-p.mail_percent])"
				ends:      "run.routes.filter(r, carries_mail(r.train)).map(r, end_values(r)).sort_by(n, [-n])"
			}},
			{let: mail: "range(min(size(contracts), size(ends))).sum(i, ends[i] * contracts[i].mail_percent / 100)"},
			{if: "mail > 0", tell: "{actor} earns {$mail} for the mail"},
			{set: subsidy: "subsidy + mail"},
		]
	}
}
