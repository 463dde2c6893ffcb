package lib

operating_round: {
	pack: "operating_round"
	says: "The order of operating rounds, and the steps of a company's turn."

	variables: operating_queue: {says: "Those who have yet to operate in this round, in order.", type: "list(Entity)", resets: "round"}

	rounds: operating: {
		says:    "Each company takes a turn, in operating order."
		heading: "Operating round {set_number}.{or_number}"
		shown:   "'OR ' + string(set_number) + '.' + string(or_number)"
		actor:   "operating_queue.find(c, c.open && operates(c))"
		steps: ["any_time", "own_turn", "track", "token", "routes", "dividend", "discard", "trains"]
		next: [{when: "or_number == 1", round: "stock"}, {round: "operating"}]
	}

	steps: own_turn: {says: "Some moves are open throughout a company's own turn.", kind: "side"}

	points: "operates(company: Entity): bool": {
		says:  "A company operates once it has floated."
		value: "company.role == 'company' && company.floated"
	}

	points: "operating_order(): list(Entity)": {
		says:  "The order of a round is fixed when it starts."
		value: "companies.filter(c, operates(c)).sort_by(c, operating_rank(c))"
	}

	displays: {
		operating_order: {says: "The order in which the companies would operate now.", label: "Operating order", place: "order", value: "operating_order()"}
		yet_to_operate: {says: "Those who have yet to operate in this round.", label: "Next to operate", value: "operating_queue.filter(c, c.open && operates(c))"}
	}

	points: "operating_rounds(): int": {says: "The phase at the start of a set fixes how many operating rounds it has.", value: "phase.operating_rounds"}

	triggers: start_operating_round: {
		says:   "An operating round begins with the income of the privates. The first of a set fixes the set's length."
		on:     "round_started"
		during: "operating"
		order:  -10
		do: [
			{if: "or_number == 1", set: set_length: "operating_rounds()"},
			{call: "pay_private_income()"},
			{set: operating_queue: "operating_order()"},
		]
	}

	triggers: take_turn: {
		says:   "A company operates once in a round."
		on:     "turn_started"
		during: "operating"
		order:  -10
		do: [{set: operating_queue: "operating_queue.after(current)"}]
	}

	helpers: reorder: {
		says: "The companies that have yet to operate are sorted again."
		do: [{set: operating_queue: "operating_order().filter(c, c in operating_queue)"}]
	}

	triggers: count_rounds: {
		says:   "A stock round follows the last operating round of a set."
		on:     "round_ended"
		during: "operating"
		order:  100
		do: [{
			if: "or_number < set_length"
			set: or_number: "or_number + 1"
			else: [{raise: "set_ended()"}, {set: {or_number: 1, set_number: "set_number + 1"}}]
		}]
	}
}
