import "github.com/trestle18xx/trestle/defs/boards"

_limits: {"2": 21, "3": 16, "4": 13, "5": 11, "6": 9}
_mountains: ["A3", "B4", "B8", "B10", "D10", "E11", "E13", "F12", "G13", "G19", "H12", "J14"]

titles: "1817NA": {
	language: 1
	extends:  "1817"
	without: ["eastern_usa"]
	designer: "Mark Voyer"
	players: {min: 2, max: 6}
	packs: [boards.north_america]

	remove: {
		companies: ["A&S", "A&A", "Belt", "Bess", "B&A"]
		privates: ["PSM", "OBC", "CM", "MAIL"]
		options: ["volatility"]
	}

	replace: setup: {cash: {"2": 420, "3": 315, "4": 252, "5": 210, "6": 180}, certificate_limit: _limits}
	replace: supply: X00: "unlimited"

	amend: pieces: {loan: count: 56, mine: count: 4, bridge: count: 2}
	amend: constants: {seed_money: value: 150, loan_supply: value: 56, loans_per_rate: value: 4, later_limits: value: _limits}
	amend: trains: {"2": count: 31, "2+": count: 3, "3": count: 8, "4": count: 6, "5": count: 4, "6": count: 3, "7": count: 2}

	amend: privates: {
		MINC: data: sites: _mountains
		MAJC: data: sites: _mountains
		UBC: data: sites: ["D16", "H18"]
		UBC: says: "Its corporation pays nothing for rivers, and may put bridges on Winnipeg and New Orleans. A bridge adds $10 to any route that stops there."
	}

	privates: DTC: {
		order: 1
		name:  "Denver Telecommunications"
		value: 40
		says:  "Its corporation may lay tile X00 on Denver with no connection, as one of its two lays. It then closes."
		data: {builds: "city", uses: 1, sites: ["F14"]}
	}
}
