import "github.com/trestle18xx/trestle/defs/lib"

// A small title with secrets: privates come off a shuffled deck, and are sold by sealed bids.
titles: Sealed: {
	language: 1
	players: {min: 2, max: 4}
	packs: [lib.standard]

	setup: {
		currency:          "$#"
		bank:              4000
		cash:              400
		certificate_limit: 10
		layout:            "pointy"
		market: ["30 40 50p 60p 70 80 90 100"]
		first_round: "sealed"
	}

	variables: deck: {
		says:    "The privates still to be sold, top first."
		type:    "list(Private)"
		seen_by: "round == 'sealed' ? [] : players"
	}

	variables: lot: {says: "The private that is being sold.", type: "Private"}

	variables: offer: {
		says: "A player's sealed bid for a private."
		type: "int"
		per: ["player", "private"]
		seen_by: "private.owner == bank ? [player] : players"
	}

	displays: {
		lot: {says: "The private that is being sold.", label: "For sale", value: "lot", place: "decision", order: -100}
		offer: {says: "A player's sealed bid.", label: "Bid", per: ["player", "private"], value: "offer(player, private)", as: "money", order: -99}
	}

	triggers: deal: {says: "The privates are shuffled.", on: "game_started", do: [{shuffle: cards: "privates"}, {set: deck: "cards"}]}

	rounds: sealed: {
		says:  "Each private in turn is sold by sealed bids."
		shown: "'Sealed bids'"
		actor: "deck.first()"
		steps: ["collect_bids"]
		next: [{round: "stock"}]
	}

	steps: collect_bids: {
		says:  "The highest bidder pays their bid. A tie goes to the earlier seat."
		waits: false
		skip: [
			{set: {lot: "actor", deck: "deck.without(actor)"}},
			{each: player: "players", ask: {who: "player", steps: ["seal_bid"]}},
			{let: winner: "players.best(p, [offer(p, actor)])"},
			{call: "buy_private(actor, winner, offer(winner, actor))"},
			{set: lot: "nobody"},
		]
	}

	steps: seal_bid: {says: "A player makes one sealed bid.", moves: ["seal_bid"]}

	moves: seal_bid: {
		says:   "A bid need not beat any other."
		action: "bid"
		with: [{choose: "price"}]
		do: [{set: "offer(actor, lot)": "price"}]
		finishes: true
	}

	checks: offer_money: {says: "A bid is from 0 to the bidder's cash.", moves: ["seal_bid"], limit: "price", min: 0, max: "actor.cash"}

	trains: "2": {order: 1, count: 4, price: 80, distance: 2}
	phases: "2": {order: 1, train_limit: 2, tiles: ["yellow"], operating_rounds: 1}
	privates: {
		Pier: {order: 1, name: "Pier Tramway", value: 30, income: 5}
		Dock: {order: 2, name: "Dock Siding", value: 50, income: 10}
		Mill: {order: 3, name: "Mill Branch", value: 70, income: 15}
		Kiln: {order: 4, name: "Kiln Incline", value: 90, income: 20}
	}
	companies: SR: {order: 1, name: "Shoal Railway", color: "#336699", home: "A1", tokens: [0], shares: lib.ten_shares}

	hexes: {
		A1: {name: "Harbour", color: "gray", track: "city=revenue:60;path=a:4,b:_0"}
		A3: {}
		A5: {name: "Lighthouse", color: "gray", track: "city=revenue:40;path=a:1,b:_0"}
	}
	supply: "9": 1
}
