// Package lib holds the rules common to 18xx, as packs that titles list.
package lib

// The family's defaults. A title adds an opening round, such as `waterfall_auction`.
standard: [basics, emergencies, bankruptcy]

// The defaults without emergencies and bankruptcy.
basics: [catalogue, core, shares, private_companies, stock_round, operating_round, track, stations, runs, train_purchases]

core: {
	pack: "core"
	says: "Set-up, the sequence of rounds, and the end of the game."

	variables: {
		priority: {says: "Who holds the priority deal.", type: "Player"}
		set_number: {says: "The number of the current stock round and of its set of operating rounds.", type: "int", value: 1}
		or_number: {says: "The number, within its set, of the operating round in progress or next to come.", type: "int", value: 1}
		set_length: {says: "How many operating rounds the current set has.", type: "int"}
		ending: {says: "Why the game is about to end, once it is.", type: "string"}
		bank_low: {says: "The least that the bank has held at the start of the game or the end of a round.", type: "int"}
		idle_sets: {says: "How many sets of rounds have begun since play last took the bank to a new low.", type: "int"}
		counted_set: {says: "The last set that was counted in that.", type: "int"}
	}

	events: set_ended: says: "The last operating round of a set is over, and the game goes on."

	triggers: deal_cash: {
		says:  "The bank pays each player the starting cash, and the first has the priority deal."
		tells: "Each player starts with {$starting_cash}"
		on:    "game_started"
		order: -100
		do: [
			{each: player: "players.filter(p, !p.dummy)", pay: {from: "bank", to: "player", amount: "starting_cash"}},
			{set: {priority: "players[0]", bank_low: "bank.cash"}},
		]
	}

	points: "decider(entity: Entity): Player": {
		says:  "The player who decides for a company or a private is the one who controls it."
		value: "entity.controller"
	}

	points: "listed(company: Company): bool": {
		says:  "A company is shown in the state of a game once it has a president or a price."
		value: "some(company.president) || some(company.cell)"
	}

	// The end of the game

	points: "end_reason(): string": {says: "The game is to end once the bank has broken.", value: "bank_broken ? 'bank' : ''"}

	points: "last_round(): bool": {
		says:  "A game that is to end does so after the last operating round of the set."
		value: "round == 'operating' && or_number >= set_length"
	}

	triggers: count_idle_sets: {
		says:  "A round brings the end nearer if it has an action, and leaves the bank with less than ever."
		on:    "round_ended"
		order: -110
		do: [{set: {
			idle_sets:   "round_actions > 0 && bank.cash < bank_low ? 0 : idle_sets + (set_number == counted_set ? 0 : 1)"
			counted_set: "set_number"
			bank_low:    "min(bank_low, bank.cash)"
		}}]
	}

	triggers: sooner_ending: {
		says:  "Of two causes of the end, the one that ends the game sooner wins."
		on:    "round_ended"
		order: -105
		when:  "some(ending) && some(end_reason()) && !last_round()"
		do: [{let: first: "ending"}, {set: ending: "end_reason()"}, {if: "!last_round()", set: ending: "first"}]
	}

	triggers: end_of_game: {
		says:  "The end comes instead of whatever would follow the last round. A game also stops after 100 sets that bring it no nearer."
		on:    "round_ended"
		order: -100
		do: [
			{if: "!some(ending)", set: ending: "end_reason()"},
			{if: "some(ending) && last_round()", end_game: "ending"},
			{if: "idle_sets >= 100", end_game: "'turn_limit'"},
		]
	}

	points: "worth(player: Player): int": {
		says: "A player is worth their cash, their shares at market price and their privates at face value, less their debt."
		value: """
			player.cash - debt(player) + player.privates.sum(p, p.value) +
			player.holdings.sum(c, c.price * player.percent(c) / c.share)
			"""
	}

	points: "debt(player: Player): int": {says: "A player owes nothing.", value: 0}
	points: "scored(player: Player): bool": {says: "Every player is in the result.", value: true}

	displays: {
		priority: {says: "Who holds the priority deal.", label: "Priority", per: ["player"], when: "player == priority", order: -90}
		bank_ending: {says: "The game is to end once the bank has broken.", label: "Left in the bank", place: "ending", when: "!bank_broken", value: "bank.cash", as: "money"}
		bank_broken: {says: "The game is to end once the bank has broken.", label: "The bank has broken", place: "ending", when: "bank_broken", urgent: true}
		last_round: {
			says:   "When the game ends, once its end has been triggered."
			label:  "Once the bank has broken"
			place:  "ending"
			value:  "'the game ends after the last operating round of the set'"
			urgent: "some(ending) || some(end_reason())"
			order:  90
		}
	}

	quirks: first_ending_stands: {says: "The first cause of the end stands.", of: ["first_release"], remove: triggers: ["sooner_ending"]}

	quirks: late_ending: {
		says: "The cause of the end is noticed only in a round with an action, and every game stops in its 100th set of rounds."
		of: ["site_rules", "first_release"]
		amend: triggers: end_of_game: {
			says: "The end comes instead of whatever would follow the last round, or in the 100th set. Its cause is noticed only in a round with an action."
			do: [
				{if: "round_actions > 0 && !some(ending)", set: ending: "end_reason()"},
				{if: "some(ending) && last_round()", end_game: "ending"},
				{if: "set_number >= 100", end_game: "'turn_limit'"},
			]
		}
	}
}
