import "github.com/trestle18xx/trestle/defs/boards"

titles: "1822NRS": {
	language: 1
	extends:  "1822"
	without: ["board", "london", "channel", "south_wales"]
	subtitle:  "North Regional Scenario"
	designer:  "Simon Cutforth"
	publisher: "All-Aboard Games"
	packs: [boards.northern_britain]

	let southern = ["11", "12", "13", "14", "17", "18", "19", "20", "21", "22", "23", "24"]
	remove: {
		companies: [for id in southern {id}, "GWR", "LBSCR", "SECR", "SWR"]
		privates: [for id in southern {"M\(id)"}, "C2", "C3", "C4", "C9", "P5", "P10", "P17"]
		options: ["plus_expansion", "plus_expansion_no_removals", "plus_expansion_single_stack"]
		variants: ["no_removals", "single_stack"]
	}

	replace: setup: {
		cash: {"2": 750, "3": 500, "4": 375, "5": 300, "6": 250, "7": 215}
		certificate_limit: {"2": 27, "3": 16, "4": 13, "5": 10, "6": 9, "7": 8}
		market: boards.british_parts.regional_market
	}

	amend: companies: {"15": home: "N29-2", "16": home: "M30", LNWR: home: "N29-0"}
	amend: constants: top_cards: value: ["C1", "P1"]

	(boards.british_roster & {#minors: {
		"26": {name: "Hull and Selby Railway", home: "N21"}
		"27": {name: "City of Glasgow Union Railway", home: "E6"}
		"28": {name: "Maryport and Carlisle Railway", home: "G12"}
		"29": {name: "Shropshire and Montgomeryshire Railway", home: "E26"}
	}}).tables

	boards.british_extras

	amend: trains: {L: {count: 14, price: 50}, "3": count: 6, "4": count: 4, "5": count: 2}
	amend: constants: later_turning_price: value: 70

	amend: constants: tokens_by_players: value: {"2": 7, "3": 6, "4": 5, "5": 4, "6": 3, "7": 3}
	variants: two_players: {
		says: "With two players, the privates stop at P12."
		players: [2]
		amend: constants: unused_cards: value: ["P13", "P14", "P15", "P16", "P18", "P19", "P20", "P21"]
	}

	waivers: zones: {code: "market-mark", about: ["50,10,6", "60,10,7"], reason: "The yellow zone takes in the whole of the lower rows."}
}
