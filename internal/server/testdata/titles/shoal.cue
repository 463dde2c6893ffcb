import "github.com/trestle18xx/trestle/defs/lib"

// A title that is quick to load and to play, and versions of it in which other seats have a say.
titles: Shoal: {
	language: 1
	players: {min: 2, max: 3}
	packs: [lib.standard, lib.right_to_buy]

	amend: constants: bid_step: value: 5

	setup: {
		currency:          "$#"
		bank:              2000
		cash:              400
		certificate_limit: 10
		layout:            "pointy"
		market: ["30 40 50p 60p 70 80 90 100"]
	}

	trains: "2": {order: 1, count: 4, price: 80, distance: 2}
	phases: "2": {order: 1, train_limit: 2, tiles: ["yellow"], operating_rounds: 1}
	privates: Pier: {order: 1, name: "Pier Tramway", value: 30, income: 5}
	companies: SR: {order: 1, name: "Shoal Railway", color: "#336699", home: "A1", tokens: [0], shares: lib.ten_shares}

	hexes: {
		A1: {name: "Harbour", color: "gray", track: "city=revenue:60;path=a:4,b:_0"}
		A3: {}
		A5: {name: "Lighthouse", color: "gray", track: "city=revenue:40;path=a:1,b:_0"}
	}
	supply: "9": 1

	options: rich: {says: "Each player starts with $500.", replace: setup: cash: 500}
}

titles: "Shoal Tips": {
	language:    1
	extends:     "Shoal"
	record_name: "Gratuities"
	players: {min: 2, max: 2}

	setup: dummy_players: [{id: "-1", name: "Harbourmaster"}]

	moves: tip: {
		says:   "Any player may tip the bank during the bidding, in turn or not."
		action: "tip"
		in: ["bidding"]
		by: "players"
		do: [{pay: {from: "actor", to: "bank", amount: "actor.dummy ? 0 : 1"}}]
	}
}

titles: "Shoal Proxies": {
	language: 1
	extends:  "Shoal"
	players: {min: 2, max: 2}

	amend: moves: {
		bid_for_right: by: "players.without(bidders[0])"
		leave_auction: by: "players.without(bidders[0])"
	}
}

titles: "Shoal Market": {
	language: 1
	extends:  "Shoal"

	without: ["right_to_buy"]
	setup: first_round: "stock"

	triggers: pier: {
		says: "The second player begins with the Pier."
		on:   "game_started"
		do: [{give: {what: "private('Pier')", to: "players[1]"}}]
	}

	moves: trade: {
		says:   "A player buys a rival's private at any price."
		action: "buy_company"
		in: ["trading"]
		with: [{choose: "private", field: "company", from: "privates.filter(p, p.owner != actor)"}, {choose: "price"}]
		do: [{call: "buy_private(private, actor, price)"}]
	}

	checks: trade_price: {says: "The buyer pays from 1 to all their cash.", moves: ["trade"], limit: "price", min: 1, max: "actor.cash"}
}
