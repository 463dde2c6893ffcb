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

	let northern = [
		{n: 26, name: "Hull and Selby Railway", home: "N21"},
		{n: 27, name: "City of Glasgow Union Railway", home: "E6"},
		{n: 28, name: "Maryport and Carlisle Railway", home: "G12"},
		{n: 29, name: "Shropshire and Montgomeryshire Railway", home: "E26"},
	]
	for m in northern {
		companies: "\(m.n)": {order: m.n, name: m.name, home: m.home, kind: "minor", recorded_as: "corporation", color: "#ffffff", tokens: [0]}
		privates: "M\(m.n)": {
			order: 50 + m.n
			name:  m.name
			kind:  "minor"
			value: 100
			data: starts: "\(m.n)"
			says: "Its winner owns minor \(m.n)."
		}
	}

	privates: [=~"^P"]: {kind: "private", value: 0, data: acquired_by: ["major", "minor"]}
	privates: {
		P19: {order: 19, name: "Permanent L train", data: becomes_train: "LP", says: "A company may take it as an L train that never rusts and takes no room."}
		P20: {order: 20, name: "Savings of £5 a phase", data: {acquired_from: "3", saves_per_phase: 5}, says: "It pays £5 times the phase, and saves as much again. From phase 3 a company may close it for the savings. It closes in phase 7."}
		P21: {order: 21, name: "Humber bridge", income: 10, data: {acquired_from: "2", bridges: ["N21", "N23"], takes_track_step: true}, says: "From phase 2 a company may take it. With a token in Hull or Grimsby, it may close it to join them with free tiles."}
	}

	amend: trains: {L: {count: 14, price: 50}, "3": count: 6, "4": count: 4, "5": count: 2}
	trains: LP: {
		order: 8
		count: 1
		price: 0
		distance: [{stops: ["city"], visit: 1}, {stops: ["town"], visit: 1}]
		data: {local: true, extra: "permanent"}
	}
	amend: constants: later_turning_price: value: 70

	amend: constants: tokens_by_players: value: {"2": 7, "3": 6, "4": 5, "5": 4, "6": 3, "7": 3}
	variants: two_players: {
		says: "With two players, the privates stop at P12."
		players: [2]
		amend: constants: unused_cards: value: ["P13", "P14", "P15", "P16", "P18", "P19", "P20", "P21"]
	}

	waivers: zones: {code: "market-mark", about: ["50,10,6", "60,10,7"], reason: "The yellow zone takes in the whole of the lower rows."}
	waivers: permanent_local: {code: "train-price", about: ["5P"], reason: "The trains of privates are not bought."}

	// Where 18xx.games differs

	quirks: second_tile_after_bridge: {
		says: "A major may lay a second yellow tile after one of the bridge's."
		amend: privates: P21: data: takes_track_step: false
	}
}
