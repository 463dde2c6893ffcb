import "github.com/trestle18xx/trestle/defs/lib"

titles: "1846 2p Variant": {
	language: 1
	extends:  "1846"
	subtitle: "The Race for the Midwest, for two"
	designer: "Thomas Lehmann"
	players: {min: 2, max: 2}
	without: ["secret_draft"]
	packs: [lib.draft]

	// Components

	replace: setup: {bank: 7000, cash: 600, certificate_limit: 19}
	remove: {privates: ["Pass (1)", "Pass (2)", "Pass (3)"], variants: ["four_players", "five_players"], values: ["blanks_linger"]}

	amend: trains: {"4": count: 5, "6": count: 4}
	amend: constants: {
		holding_percent: value: 70
		certificate_limits: value: [16, 19]
		corporation_groups: value: [["ERIE", "GT", "NYC", "PRR"], ["B&O", "C&O", "IC"]]
	}

	// Set-up

	values: {
		privates_for_two: {says: "Each group of privates loses two, or one in the first edition.", point: "privates_removed", value: "option('first_ed') ? 1 : 2"}
		corporations_for_two: {says: "Each group of corporations loses one.", point: "corporations_removed", value: 1}
	}

	constants: second_tokens: {
		says: "Where a removed corporation's second token goes."
		type: "map(Company, Hex)"
		value: {"B&O": "H12", "C&O": "H12", ERIE: "D20", GT: "D14", IC: "G7", NYC: "E17", PRR: "E11"}
	}

	helpers: "second_token_due(site: Hex): list(Company)": {
		says:  "The removed corporations whose second token has yet to go on a hex."
		value: "corporation_groups.flat_map(g, g).filter(c, second_tokens[c] == site && c.home.blocked_by == c && site.blocked_by != c)"
	}

	displays: second_token: {says: "Where a removed corporation's second token will go.", label: "Green brings", per: ["hex"], value: "second_token_due(hex)"}

	triggers: {
		erie_token: {says: "A removed Erie has its second token from the start.", on: "game_started", order: 2, each: company: "second_token_due(hex('D20'))", do: [{call: "block(hex('D20'), company)"}]}
		second_token: {
			says:  "Another removed corporation gets its second token when that hex turns green."
			tells: "A token of {company} blocks a slot of {lay.hex}"
			on:    "tile_laid"
			when:  "lay.tile.color == 'green'"
			each: company: "second_token_due(lay.hex)"
			do: [{call: "block(lay.hex, company)"}]
		}
	}

	// The draft

	amend: moves: decline_card: {says: "A player may pass, except on the very first turn.", when: "size(unsold_privates()) < size(privates)"}

	triggers: {
		count_draft_passes: {says: "Passes are counted while two privates or more are left.", after: "decline_card", when: "!some(last_card)", do: [{set: passes: "passes + 1"}]}
		end_draft_passes: {says: "A purchase starts the count again.", on: "card_drafted", do: [{set: passes: 0}]}
		number_early_rounds: {says: "Operating rounds inside the draft are numbered 0.", on: "round_ended", during: "draft", do: [{set: set_number: "some(cards_left()) ? 0 : 1"}]}
	}

	triggers: endless_draft: {
		says:   "A draft that goes nowhere ends the game, whichever way turns are limited."
		on:     "round_ended"
		during: "draft"
		when:   "idle_sets >= 100"
		do: [{end_game: "'turn_limit'"}]
	}

	values: both_pass: {says: "The draft breaks off when both players pass.", point: "draft_over", value: "base || passes == 2"}

	amend: rounds: {
		draft: next: [{when: "some(cards_left())", round: "operating"}, {round: "stock"}]
		operating: next: [{when: "or_number > 1", round: "operating"}, {when: "some(cards_left())", round: "draft"}, {round: "stock"}]
	}

	// The last train

	variables: last_set: {says: "The set of rounds with which the game ends, once the bank has sold its last train.", type: "int"}

	triggers: last_train: {
		says:    "The bank's last train brings the end, after one more stock round and its operating rounds."
		tells:   "The bank has no more trains, so the game ends after operating round {set_number + 1}.2"
		caution: true
		on:      "train_bought"
		when:    "!some(last_set) && !some(bank_trains(company))"
		do: [{set: last_set: "set_number + 1"}]
	}

	values: {
		final_train: {says: "The game ends with that set, unless the bank ends it.", point: "end_reason", when: "!some(base) && some(last_set) && set_number >= last_set && last_round()", value: "'final_train'"}
		only_train_stays: {says: "While the bank has no train, a corporation's only one is not for sale.", point: "train_for_sale", value: "base && (size(train.owner.trains) > 1 || some(bank_trains(train.owner)))"}
	}

	displays: last_train: {
		says:   "What the bank's last train does to the game."
		label:  "The bank's last train"
		place:  "ending"
		value:  "some(last_set) ? 'has been sold, and the game ends after OR ' + string(last_set) + '.2' : 'ends the game after the next set of rounds'"
		urgent: "some(last_set)"
	}
}
