package lib

merger_round: {
	pack: "merger_round"
	says: "A merger round follows an operating round. The title puts its own moves in the step `merger`."

	variables: {
		merger_queue: {says: "The companies that have yet to take a turn in this merger round, in order.", type: "list(Company)", resets: "round"}
		merger_number: {says: "The number of the latest operating round to have ended, such as 2.1.", type: "string"}
	}

	points: {
		"merger_round_due(): bool": {says: "A merger round follows every operating round.", value: true}
		"takes_merger_turn(company: Company): bool": {says: "Every company that has floated has a turn.", value: "company.floated"}
	}

	rounds: merger: {
		says:    "Companies take one turn each, in operating order as it stood at the start."
		heading: "Merger round {merger_number}"
		shown:   "'MR ' + merger_number"
		actor:   "merger_queue.find(c, c.open && takes_merger_turn(c))"
		steps: ["merger", "discard"]
	}

	steps: merger: {says: "A company may merge, or pass.", waits: true, moves: ["pass"]}

	triggers: {
		call_merger_round: {
			says:   "A merger round takes the number of the operating round that it follows."
			on:     "round_ended"
			during: "operating"
			order:  50
			do: [{set: merger_number: "string(set_number) + '.' + string(or_number)"}, {if: "merger_round_due()", insert_round: "merger"}]
		}
		start_merger_round: {
			says:   "Companies that are over the train limit discard before the first turn."
			on:     "round_started"
			during: "merger"
			do: [
				{set: merger_queue: "companies.filter(c, takes_merger_turn(c)).sort_by(c, operating_rank(c))"},
				{if: "some(discarding())", ask: {who: "priority", steps: ["discard"]}},
			]
		}
		take_merger_turn: {
			says:   "A company has one turn in a merger round."
			on:     "turn_started"
			during: "merger"
			do: [{set: merger_queue: "merger_queue.after(current)"}]
		}
	}

	displays: yet_to_merge: {
		says:  "Those who have yet to take a turn in this merger round."
		label: "Next to merge"
		value: "merger_queue.filter(c, c.open && takes_merger_turn(c))"
	}

	helpers: "unstart(company: Company)": {
		says: "A company closes, and can then be started again as if it were new."
		do: [
			{if: "current == company", finish: "turn"},
			{close: "company"},
			{reopen: "company"},
			{set: {"company.par_price": 0, "company.floated": false, "company.operated": false, "company.has_home": false}},
			{each: player: "players", set: "sold(player, company)": false},
		]
	}
}
