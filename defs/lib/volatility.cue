package lib

// This is the layer of an option of 1817, and not a pack.
volatility: {
	says: "The Volatility expansion of 1817: thirteen more privates, auctioned from a pyramid."

	let city = {
		#name: string
		#hex:  string
		value: 40
		says:  "Its corporation may lay tile X00 on \(#name) with no connection, as one of its two lays. It then closes."
		data: {builds: "city", uses: 1, sites: [#hex]}
	}
	let ranches = {
		says: "With each use, its corporation lays plain track and a ranch in the west or north, not next to a B city. It must point at a city, town or off-board area. A ranch adds $10 to any route, and is never upgraded."
		data: builds: "ranch"
		data: sites: [
			"B3", "B11", "B15", "B19", "B21", "B23", "C4", "C16", "C18", "D5", "D13", "D15", "D17", "E4", "E6",
			"E8", "E10", "E12", "E14", "F5", "F7", "F11", "G2", "G4", "G8", "G10", "H5", "H7", "I2", "I4",
		]
	}

	privates: {
		P12: {order: 12, name: "Loan Shark", value: 60, says: "Its corporation receives $60 at once, and pays $10 more interest in every turn."}
		P13: {order: 13, name: "Ponzi Scheme", value: 100, says: "It has no power, and closes once it has been put into a corporation."}
		P14: {order: 14, name: "Inventor", value: 70, says: "When the first train of a type is bought or exported, its corporation receives ten times the train's number. A 2+ pays nothing."}
		P15: {order: 15, name: "Scrapper", value: 40, says: "For each of its trains that rusts, its corporation receives $30 for a 2 or 2+, $75 for a 3 and $150 for a 4."}
		P16: city & {order: 16, name: "Buffalo Rail Center", #name: "Buffalo", #hex: "C14"}
		P17: city & {order: 17, name: "Toledo Industry", #name: "Toledo", #hex: "D7"}
		P18: {order: 18, name: "Express Track", value: 30, says: "Its corporation pays $10 for its first lay, and nothing for its second. With Efficient Track, both are free."}
		P19: {order: 19, name: "Efficient Track", value: 40, says: "Its corporation pays $10 for its second lay. With Express Track, both are free."}
		P20: {order: 20, name: "Golden Parachute", value: 100, says: "Its corporation's president receives $100 when it is wound up, or passes to a corporation with another president."}
		P21: {order: 21, name: "Station Subsidy", value: 70, says: "Its corporation receives $50 each time that it converts."}
		P22: ranches & {order: 22, name: "Country Ranch", value: 30, data: uses: 1}
		P23: ranches & {order: 23, name: "Rural Ranch", value: 60, data: uses: 2}
		P24: city & {order: 24, name: "Indianapolis Market", #name: "Indianapolis", #hex: "F3"}
	}

	constants: {
		invention: {says: "What the Inventor pays for a type of train.", per: "train_type", type: "int"}
		scrap_value: {says: "What the Scrapper pays for a train that rusts.", per: "train_type", type: "int"}
	}

	amend: trains: {
		"2": data: {invention: 20, scrap_value: 30}
		"2+": data: scrap_value: 30
		"3": data: {invention: 30, scrap_value: 75}
		"4": data: {invention: 40, scrap_value: 150}
		for n in [5, 6, 7, 8] {"\(n)": data: invention: 10 * n}
	}

	// The auction

	variables: pyramid: {says: "The privates as they were dealt, row by row from the top.", type: "list(Private)"}

	helpers: {
		"row_of(card: Private): int": {says: "A private's row of the pyramid, from 1 at the top.", value: "[0, 1, 3, 6, 10, 15].count(first, first <= pyramid.index_of(card))"}
		"beside(card: Private): list(Private)": {
			says:  "The unsold privates that are directly beside one in its row."
			value: "unsold_privates().filter(p, row_of(p) == row_of(card) && pyramid.index_of(p) - pyramid.index_of(card) in [-1, 1])"
		}
	}

	remove: {values: ["private_opening_bid", "face_value_at_most"], triggers: ["spend_seed_money"], displays: ["seed_money"], constants: ["seed_money"], variables: ["seed_spent"]}
	amend: steps: private_auction: {says: "A player must open an auction for a private in the lowest row.", moves: ["open_auction"]}
	replace: triggers: next_opener: {says: "The next turn, and in the end priority, goes to the player after the winner.", on: "bidding_won", during: "auction", do: [{set: priority: "winner.next"}]}

	values: lowest_row: {says: "Only the lowest row that has any privates left is on offer.", point: "privates_on_offer", value: "base.most(p, row_of(p)).bind(lowest, base.filter(p, row_of(p) == lowest))"}

	triggers: {
		deal_pyramid: {
			says: "One of the four city privates tops the pyramid, and the other three leave the game. The rest are dealt at random."
			on:   "game_started"
			do: [
				{shuffle: towns: "privates.filter(p, p.builds == 'city')"},
				{close: "towns.after(towns[0])"},
				{shuffle: deck: "privates"},
				{set: pyramid: "[towns[0]] + deck.without(towns[0])"},
			]
		}
		isolated_privates: {
			says:   "A private beside the one that was sold leaves the game if it has no other beside it."
			tells:  "{card.full_name} is left alone in its row"
			on:     "private_bought"
			during: "auction"
			each: card: "beside(private).filter(p, !some(beside(p)))"
			do: [{close: "card"}]
		}
	}

	displays: {
		for n in [1, 2, 3, 4, 5, 6] {
			"row_\(n)": {
				says:  "A row of the pyramid, with a dash for each gap."
				label: "Row \(n)"
				place: "decision"
				when:  "unsold_privates().exists(p, row_of(p) == \(n))"
				value: "pyramid.filter(p, row_of(p) == \(n)).map(p, p.owner == bank ? p.full_name : '–')"
				order: 10 + n
			}
		}
	}

	// The privates

	variables: invented: {says: "Whether the Inventor's chance at a type of train has gone.", type: "bool", per: ["train_type"]}

	helpers: {
		"award(card: Private, amount: int)": {
			says: "The bank pays the corporation that owns a private, if one does."
			do: [{if: "card.owner.role == 'company' && amount > 0", do: [
				{tell: "{card.owner} receives {$amount} from the {card.full_name}"},
				{pay: {from: "bank", to: "card.owner", amount: "amount"}},
			]}]
		}
		"invent(kind: TrainType)": {
			says: "The Inventor pays once for a type of train."
			do: [{if: "!kind.invented", do: [{set: "kind.invented": true}, {call: "award(private('P14'), kind.invention)"}]}]
		}
		"scrap(rusted: list(Train))": {
			says: "The Scrapper pays for its corporation's trains."
			do: [{call: "award(private('P15'), rusted.sum(t, owns(t.owner, private('P15')) ? t.type.scrap_value : 0))"}]
		}
	}

	amend: helpers: rust: do: [{if: "some(kind.copies)", tell: "The {kind.sides} trains rust"}, {call: "scrap(kind.copies)"}, {give: {what: "kind.copies", to: "nobody"}}]

	values: {
		shark_money: {says: "The Loan Shark's $60 cannot be spent on privates.", point: "cash_for_privates", when: "owns(company, private('P12'))", value: "base - 60"}
		shark_interest: {says: "The Loan Shark adds $10 to the interest, even with no loans.", point: "interest_due", when: "owns(company, private('P12'))", value: "base + 10"}
		efficient_track: {says: "With Efficient Track the second lay costs $10.", point: "lay_fee", when: "owns(company, private('P19'))", value: "some(lays) ? 10 : 0"}
		express_track: {
			says:  "With Express Track the first lay costs $10 and the second nothing. With both privates, both are free."
			point: "lay_fee"
			when:  "owns(company, private('P18'))"
			value: "some(lays) || owns(company, private('P19')) ? 0 : 10"
		}
	}

	checks: ranch_in_the_country: {
		says: "A ranch may not be next to a tile labelled B."
		moves: ["private_lay"]
		require: "actor.builds != 'ranch' || !hex.neighbors.exists(h, some(h) && h.label == 'B')"
	}

	triggers: {
		loan_shark: {says: "The Loan Shark brings $60.", on: "private_bought", when: "private == private('P12')", do: [{call: "award(private, 60)"}]}
		ponzi_scheme: {says: "The Ponzi Scheme closes once it has been put in.", on: "privates_put_in", when: "owns(company, private('P13'))", do: [{close: "private('P13')"}]}
		inventor: {says: "The Inventor pays when the first train of a type is bought or exported.", on: "train_released", do: [{call: "invent(train.type)"}]}
		scrap_obsolete: {says: "The Scrapper pays for an obsolete train too.", on: "dividend_paid", order: -1, do: [{call: "scrap(company.trains.filter(t, t.type.obsolete))"}]}
		station_subsidy: {says: "The Station Subsidy pays $50 at each conversion.", on: "converted", when: "owns(company, private('P21'))", do: [{call: "award(private('P21'), 50)"}]}
		golden_parachute: {
			says:  "The Golden Parachute pays a president who loses its corporation."
			tells: "{from} receives $100 from the Golden Parachute"
			on:    "taken_over"
			when:  "private('P20') in cards && some(from) && from != to"
			do: [{pay: {from: "bank", to: "from", amount: 100}}]
		}
		city_ends_ranches: {
			says:  "Ranches next to tile X00 are removed."
			tells: "The ranch at {site} is removed"
			on:    "tile_laid"
			when:  "lay.tile.name == 'X00'"
			each: site: "lay.hex.neighbors.filter(h, some(h) && h.works == 'ranch')"
			do: [{set: "site.works": "''"}]
		}
	}

	quirks: shark_money_counts: {says: "The Loan Shark's $60 can be spent on further privates.", remove: values: ["shark_money"]}
	quirks: no_parachute_in_mergers: {says: "The Golden Parachute pays only in an acquisition round.", amend: triggers: golden_parachute: during: "acquisition"}
	quirks: late_inventions: {
		says: "The Inventor also pays for a type that came before it was put in, when one is next bought, exported, discarded or rusted."
		amend: helpers: invent: do: [{if: "!kind.invented && private('P14').owner.role == 'company'", do: [{set: "kind.invented": true}, {call: "award(private('P14'), kind.invention)"}]}]
		triggers: {
			invent_on_purchase: {says: "Any purchase counts.", on: "train_bought", do: [{call: "invent(train.type)"}]}
			invent_on_discard: {says: "So does a discard.", after: "discard_train", do: [{call: "invent(train.type)"}]}
			invent_on_rusting: {says: "So does a type's rusting.", on: "phase_started", each: kind: "phase.on.flat_map(t, t.rusts)", do: [{call: "invent(kind)"}]}
		}
	}
	quirks: subsidy_is_a_discount: {
		says: "The Station Subsidy is a discount on the tokens that must be bought after a conversion."
		remove: triggers: ["station_subsidy"]
		values: station_discount: {says: "Those tokens cost $50 less in all.", point: "tokens_cost", when: "round == 'merger' && owns(company, private('P21'))", value: "max(0, base - 50)"}
	}
	quirks: idle_turn: {
		says: "A turn in which the game never waits has no interest, loans step or train check."
		steps: idle_turn: {says: "A turn with no decision so far ends here.", before: "interest", waits: false, skip: [{if: "turn_actions == 0 && !some(lays)", finish: "turn"}]}
	}
}
