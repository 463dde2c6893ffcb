import "github.com/trestle18xx/trestle/defs/boards"

titles: "1822MRS": {
	language: 1
	extends:  "1822"
	without: ["board"]
	subtitle:  "Medium Regional Scenario"
	designer:  "Simon Cutforth"
	publisher: "All-Aboard Games"
	packs: [boards.southern_britain]

	remove: {
		companies: ["1", "2", "3", "4", "5", "6", "22", "23", "CR", "NBR", "NER"]
		privates: ["P17", "C5", "C8", "C10", "M1", "M2", "M3", "M4", "M5", "M6", "M22", "M23"]
		options: ["plus_expansion", "plus_expansion_no_removals", "plus_expansion_single_stack"]
		variants: ["no_removals", "single_stack"]
	}

	replace: setup: {
		cash: {"2": 750, "3": 500, "4": 375, "5": 300, "6": 250, "7": 215}
		certificate_limit: {"2": 27, "3": 18, "4": 14, "5": 11, "6": 9, "7": 8}
		market: boards.british_parts.regional_market
	}

	amend: trains: {L: {count: 14, price: 50}, "3": count: 7, "4": count: 4, "5": count: 2}
	amend: constants: later_turning_price: value: 70

	let first_twelve = {unused_cards: value: ["P13", "P14", "P15", "P16", "P18"]}
	amend: constants: unused_cards: value: ["P3", "P4"]
	amend: constants: tokens_by_players: value: {"2": 7, "3": 6, "4": 5, "5": 4, "6": 3, "7": 3}
	variants: two_players: {
		says: "With two players, the privates are P1 to P12."
		players: [2]
		amend: constants: first_twelve
	}

	options: starter: {
		says: "The privates are P1, P2 and P5 to P14."
		excludes: ["advanced"]
		amend: constants: unused_cards: value: ["P3", "P4", "P15", "P16", "P18"]
	}

	options: advanced: {
		says: "The privates are P1 to P12, and minor 14 is the first."
		excludes: ["starter"]
		amend: constants: {first_twelve, top_cards: value: ["M14", "C1", "P1"]}
	}

	options: sw_peninsula: {
		says: "The two minors of the peninsula start in Southwest England, and two others are left out."
		players: [2]
		(boards.british_roster & {#minors: {
			"22": {name: "Exeter and Crediton Railway", home: "D39"}
			"23": {name: "West Cornwall Railway", home: "D39"}
		}}).tables
		triggers: two_fewer_minors: {
			says:  "The last two other minors of the stack are left out."
			tells: "{card.starts} is left out"
			on:    "cards_shuffled"
			each: card: "deck.filter(c, c.kind == 'minor' && c.starts.home != hex('D39')).sort_by(c, [-deck.index_of(c)]).take(2)"
			do: [{close: "[card, card.starts]"}]
		}
		quirks: no_peninsula: {
			says: "The option has no effect."
			remove: {companies: ["22", "23"], privates: ["M22", "M23"], triggers: ["two_fewer_minors"]}
		}
	}

	waivers: zones: {code: "market-mark", about: ["50,10,6", "60,10,7"], reason: "The yellow zone takes in the whole of the lower rows."}

	// Where 18xx.games differs

	routes: london_once: {says: "A route visits London once.", count: "stop.hex == london", max: 1}

	// Any two of London's six cities differ in one of these three ways of halving them.
	quirks: london_twice: {
		says: "A route may visit London twice if it also stops at Swansea or a double town."
		remove: routes: ["london_once"]
		routes: {
			for i, half in ["[0, 1, 2]", "[0, 3, 4]", "[1, 3]"] {
				"london_twice_\(i)": {
					says: "A route with both ends in the capital must stop at D35, H21 or H37."
					touches: ["\(half).map(i, london.cities[i])", "range(6).map(i, !(i in \(half)), london.cities[i])"]
					count: "stop.hex in [hex('D35'), hex('H21'), hex('H37')]"
					min:   1
				}
			}
		}
	}
}
