import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

titles: "1889": {
	language: 1
	subtitle: "Shikoku 1889"
	aliases: ["Shikoku 1889", "History of Shikoku Railways"]
	designer:  "Yasutaka Ikeda (池田 康隆)"
	publisher: "Grand Trunk Games"
	players: {min: 2, max: 6}
	packs: [lib.standard, lib.waterfall_auction, lib.block_sales, lib.corporations_buy_privates, lib.abilities, lib.emergency_keeps_presidents, boards.shikoku]

	// Components

	setup: {
		currency: "¥#"
		bank:     7000
		cash: {"2": 420, "3": 420, "4": 420, "5": 390, "6": 390}
		certificate_limit: {"2": 25, "3": 19, "4": 14, "5": 12, "6": 11}
		market: [
			"75   80   90   100p 110  125  140  155  175  200  225  255  285  315  350",
			"70   75   80   90p  100  110  125  140  155  175  200  225  255  285  315",
			"65   70   75   80p  90   100  110  125  140  155  175  200",
			"60   65   70   75p  80   90   100  110  125  140",
			"55   60   65   70p  75   80   90   100",
			"50y  55   60   65p  70   75   80",
			"45y  50y  55   60   65   70",
			"40y  45y  50y  55   60",
			"30o  40y  45y  50y",
			"20o  30o  40y  45y",
			"10o  20o  30o  40y",
		]
	}

	trains: {
		"2": {order: 1, count: 6, price: 80, distance: 2, rusts_on: ["4"]}
		"3": {order: 2, count: 5, price: 180, distance: 3, rusts_on: ["6"]}
		"4": {order: 3, count: 4, price: 300, distance: 4, rusts_on: ["D"]}
		"5": {order: 4, count: 3, price: 450, distance: 5}
		"6": {order: 5, count: 2, price: 630, distance: 6}
		D: {order: 6, count: "unlimited", price: 1100, distance: "unlimited", available_in: "6", trade_in: {"4": 300, "5": 300, "6": 300}, data: diesel: true}
	}

	phases: {
		"2": {order: 1, train_limit: 4, tiles: ["yellow"], operating_rounds: 1}
		"3": {order: 2, on: ["3"], train_limit: 4, tiles: ["yellow", "green"], operating_rounds: 2, data: corporations_buy_privates: true}
		"4": {order: 3, on: ["4"], train_limit: 3, tiles: ["yellow", "green"], operating_rounds: 2, data: corporations_buy_privates: true}
		"5": {order: 4, on: ["5"], train_limit: 2, tiles: ["yellow", "green", "brown"], operating_rounds: 3, data: closes_privates: true}
		"6": {order: 5, on: ["6"], train_limit: 2, tiles: ["yellow", "green", "brown"], operating_rounds: 3}
		D: {order: 6, on: ["D"], train_limit: 2, tiles: ["yellow", "green", "brown"], operating_rounds: 3}
	}

	privates: _privates & {
		TR: {value: 20, income: 5, data: blocks: ["K4"], says: "Nobody may build on K4 until a corporation owns it, or it closes."}
		MF: {value: 30, income: 5, data: {lays_on: ["B11", "G10", "I12", "J9"], lays_tiles: ["437"], used_by_player: true, usable: ["stock_round", "between_turns", "own_track_step"]}, says: "Once, a player who owns it may lay the port tile on B11, G10, I12 or J9, unconnected: in a stock round, between turns, or in the track step of their own corporation."}
		ER: {value: 40, income: 10, data: {blocks: ["C4"], lays_on: ["C4"], lays_tiles: ["12", "13", "14", "15", "205", "206"], usable: ["on_sale"]}, says: "Nobody may build on C4 until a corporation owns it, or it closes. When a corporation buys it, the seller may at once upgrade C4."}
		SMR: {value: 50, income: 15, data: {free_terrain: "mountain", terrain_discount: 80}, says: "A corporation that owns it pays nothing for a hex whose only terrain is mountain."}
		DR: {value: 60, income: 15, data: {exchanges_for: ["IR"], exchanges_from: ["ipo"], usable: ["any_time"]}, says: "A player may close it at any time for a share of IR from the IPO."}
		SIR: {value: 80, income: 20}
		UTF: {order: 7, name: "Uno-Takamatsu Ferry", value: 150, income: 30, data: late_income: 50, says: "If a player owns it when the other privates close, it stays open to the end, pays ¥50, and can no longer be sold."}
	}

	companies: [string]: shares: lib.ten_shares
	companies: {
		AR: {order: 1, name: "Awa Railroad", color: "#37383a", home: "K8", tokens: [0, 40]}
		IR: {order: 2, name: "Iyo Railway", color: "#f48221", home: "E2", tokens: [0, 40]}
		SR: {order: 3, name: "Sanuki Railway", color: "#76a042", home: "I2", tokens: [0, 40]}
		KO: {order: 4, name: "Takamatsu & Kotohira Electric Railway", color: "#d81e3e", home: "K4", tokens: [0, 40]}
		TR: {order: 5, name: "Tosa Electric Railway", color: "#00a993", home: "F9", tokens: [0, 40, 40]}
		KU: {order: 6, name: "Tosa Kuroshio Railway", color: "#0189d1", home: "C10", tokens: [0]}
		UR: {order: 7, name: "Uwajima Railway", color: "#6f533e", home: "B7", tokens: [0, 40, 40]}
	}

	// Set-up

	variants: {
		two_players: {says: "Two players do without the South Iyo Railway and the Uno-Takamatsu Ferry.", players: [2], remove: privates: ["SIR", "UTF"]}
		three_players: {says: "Three players do without the Uno-Takamatsu Ferry.", players: [3], remove: privates: ["UTF"]}
	}

	// Privates

	constants: late_income: {says: "The income from phase 5 of a private that can outlast the others.", per: "private", type: "int"}

	values: {
		ferry_stays: {says: "The Uno-Takamatsu Ferry stays to the end if a player owns it in phase 5.", point: "stays_open", value: "some(private.late_income) && private.owner.role == 'player'"}
		ferry_income: {says: "From phase 5 the Uno-Takamatsu Ferry pays more.", point: "private_income", when: "from_phase('5')", value: "private.late_income"}
	}

	// Stock rounds

	amend: constants: floating_percent: value: 50

	// Operating rounds

	replace: triggers: home_token: {
		says:   "As an operating round begins, every corporation that is to operate places its home token."
		on:     "round_started"
		during: "operating"
		each: company: "operating_queue"
		do: [{call: "place_home(company)"}]
	}

	// Emergency purchases

	// Another corporation's train is paid for from the treasury alone.
	remove: values: ["help_with_company_train"]
	remove: checks: ["sale_was_needed"]

	checks: sale_means_bank: {says: "Once the president has sold shares, the train must come from the bank.", moves: ["buy_company_train"], when: "some(last_sale_price) && in_emergency(actor)", require: "train.owner.role == 'bank'"}

	// The beginner game

	options: beginner_game: {
		says: "Each player is dealt one private, which has no ability, and there is more track."

		replace: setup: first_round: "stock"
		amend: hexes: {for port in ["B11", "G10", "I12", "J9"] {(port): track: "town=revenue:0"}}

		clear: ["privates"]
		privates: [string]: {says: "It cannot be sold to a corporation.", data: not_for_corporations: true}
		privates: _privates & {
			TR: {value: 20, income: 5}
			MF: {value: 40, income: 15}
			ER: {value: 40, income: 15}
			SMR: {value: 60, income: 20}
			DR: {value: 60, income: 20}
			SIR: {value: 90, income: 25}
		}

		tiles: {for name in ["6", "7", "8", "9", "23", "24"] {"Beg\(name)": lib.catalogue.tiles[name]}}
		supply: {Beg6: 2, Beg7: 1, Beg8: 1, Beg9: 1, Beg23: 1, Beg24: 1}

		triggers: deal_privates: {
			says: "The privates are shuffled and dealt in seat order, at face value."
			on:   "game_started"
			do: [{shuffle: dealt: "privates"}, {each: seat: "range(size(players))", call: "buy_private(dealt[seat], players[seat], dealt[seat].value)"}]
		}
	}

	variants: {
		two_beginners: {says: "Two beginners use two privates.", players: [2], needs: ["beginner_game"], remove: privates: ["TR", "MF", "ER", "SMR"]}
		three_beginners: {says: "Three beginners use three privates.", players: [3], needs: ["beginner_game"], remove: privates: ["TR", "MF", "SMR"]}
		four_beginners: {says: "Four beginners use four privates.", players: [4], needs: ["beginner_game"], remove: privates: ["TR", "MF"]}
		five_beginners: {says: "Five beginners use five privates.", players: [5], needs: ["beginner_game"], remove: privates: ["MF"]}
	}

	// Where 18xx.games differs

	quirks: company_train_after_sale: {
		says: "Another corporation's train can still be bought after the president has sold shares."
		of: ["site_rules", "first_release"]
		remove: checks: ["sale_means_bank"]
	}

	quirks: no_port_after_pass: {
		says: "Once the Ehime Railway has passed, the port cannot be laid in that turn."
		of: ["site_rules", "first_release"]

		variables: lay_declined: {says: "Whether the Ehime Railway has passed in this turn.", type: "bool", resets: "turn"}

		triggers: note_declined_lay: {says: "The Ehime Railway may give up its lay.", after: "pass", when: "actor.role == 'private'", do: [{set: lay_declined: true}]}

		checks: no_port_after_pass: {
			says: "The port cannot be laid for the rest of a turn in which the Ehime Railway has passed."
			moves: ["private_lay"]
			require: "!lay_declined"
		}
	}
}

// The privates that the standard game and the beginner game share.
_privates: {
	TR: {order: 1, name: "Takamatsu E-Railroad"}
	MF: {order: 2, name: "Mitsubishi Ferry"}
	ER: {order: 3, name: "Ehime Railway"}
	SMR: {order: 4, name: "Sumitomo Mines Railway"}
	DR: {order: 5, name: "Dougo Railway"}
	SIR: {order: 6, name: "South Iyo Railway"}
}
