import "github.com/trestle18xx/trestle/defs/lib"

// A tiny title for testing the language's primitives apart from any real game. It opens with a stock round.
titles: Cove: {
	language: 1
	players: {min: 2, max: 3}
	packs: [lib.standard]

	setup: {
		bank:              2000
		cash:              400
		certificate_limit: 10
		layout:            "pointy"
		first_round:       "stock"
		market: ["30 40 50p 60p 70 80 90 100"]
	}

	trains: {
		"2": {order: 1, count: 3, price: 80, distance: 2, sides: "3N": {price: 60, distance: 3, gauge: "narrow"}}
		"3H": {order: 2, count: "unlimited", price: 100, distance: 3, counts: "hexes"}
	}
	phases: "2": {order: 1, train_limit: 3, tiles: ["yellow"], operating_rounds: 1}

	privates: Line: {order: 1, name: "Cove Line", value: 30, reserves: ["A5"], recorded_as: "minor"}
	companies: {
		N: {order: 1, name: "North Railway", home: "A1", tokens: [0, 40], shares: [40, 20, 20, 20], reserved: [3]}
		S: {order: 2, name: "South Railway", home: "B2", tokens: [0], shares: lib.ten_shares}
	}

	// Broad track runs from A1 by A3 to A5 and A9, and narrow track from A1 to B2.
	hexes: {
		A1: {color: "gray", track: "city=revenue:30;path=a:4,b:_0;path=a:5,b:_0,track:narrow"}
		A3: {}
		A5: {color: "gray", track: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
		A7: {color: "gray", track: "path=a:1,b:4"}
		A9: {color: "gray", track: "town=revenue:10;path=a:1,b:_0"}
		B2: {color: "gray", track: "city=revenue:50;path=a:2,b:_0,track:narrow"}
	}
	supply: "9": 1

	variables: seen: {says: "What the rules under test have noted.", type: "list(string)"}
	helpers: note: {says: "Notes a word.", takes: "word: string", do: [{set: seen: "seen + [word]"}]}

	options: dummy: {
		says: "A dummy takes a third seat, and passes by itself."
		players: [2]
		setup: dummy_players: [{id: "-1", name: "Dummy"}]
		amend: steps: trading: {waits: true, auto: {move: "end_stock_turn", when: "actor.dummy"}}
	}

	options: requests: {
		says: "A player may ask the next one for a gift, or buy a moment with the private."
		moves: request: {
			says: "A player asks the next for 10."
			in: ["trading"]
			do: [{ask: {who: "actor.next", about: "actor", steps: ["answer"]}}, {call: "note('resumed')"}]
		}
		steps: answer: {says: "The next player gives, or does not.", moves: ["answer"]}
		moves: answer: {
			says:   "The answer says what is given, and how much."
			action: "choose"
			with: [{choose: "what", field: "choice.what", from: "['cash']"}, {choose: "amount", field: "choice.amount", type: "int", from: "[0, 10]"}]
			do: [{pay: {from: "actor", to: "subject", amount: "amount"}}]
			finishes: true
		}
		moves: visit: {
			says:        "The private has a turn of its own."
			recorded_as: "company"
			in: ["trading"]
			by: "privates"
			do: [{set: acted: true}, {turn: {who: "actor", steps: ["visit"]}}]
		}
		steps: visit: {says: "The private passes.", waits: true, moves: ["pass"], end: [{call: "note(acted ? 'shared' : 'fresh')"}]}
	}

	options: interlude: {
		says: "A round is inserted after the first stock round."
		rounds: interlude: {says: "The last player passes.", shown: "'other'", actor: "some(previous) ? nobody : players.last()", steps: ["rest"]}
		steps: rest: {says: "Nothing can be done but pass.", waits: true, moves: ["pass"]}
		triggers: interlude: {says: "The interlude follows.", on: "round_started", during: "stock", when: "set_number == 1", do: [{insert_round: "interlude"}]}
	}

	options: bare: {says: "There is no private.", clear: ["privates"]}
	variants: {
		three: {says: "Three players have less.", players: [3], replace: setup: cash: 300}
		bare_three: {says: "Without the private they have less still.", players: [3], needs: ["bare"], replace: setup: cash: 200}
	}
}
