import "github.com/trestle18xx/trestle/defs/lib"

// A tiny title whose auction has other parameters than the pack's defaults.
titles: Islet: {
	language: 1
	players: {min: 2, max: 3}
	packs: [lib.standard, lib.right_to_buy]

	amend: constants: {
		opening_bid: value:                 15
		bid_step: value:                    10
		first_unbid_forces_purchase: value: false
		first_unbid_ends_round: value:      false
		later_unbid_forces_purchase: value: true
		later_unbid_ends_round: value:      false
	}

	setup: {
		currency:          "$#"
		bank:              1500
		cash:              400
		certificate_limit: 10
		layout:            "pointy"
		market: ["30 40 50p 60p 70 80 90 100"]
	}

	trains: "2": {order: 1, count: 4, price: 80, distance: 2}
	phases: "2": {order: 1, train_limit: 2, tiles: ["yellow"], operating_rounds: 1}

	privates: {
		Pier: {order: 1, name: "Pier Tramway", value: 30, income: 5}
		Quarry: {order: 2, name: "Quarry Incline", value: 50, income: 10}
		Lift: {order: 3, name: "Cliff Lift", value: 70, income: 15}
	}

	companies: IR: {order: 1, name: "Islet Railway", color: "#336699", home: "A1", tokens: [0], shares: lib.ten_shares}

	hexes: {
		A1: {name: "Harbour", color: "gray", track: "city=revenue:30;path=a:4,b:_0"}
		A3: {}
		A5: {name: "Lighthouse", color: "gray", track: "city=revenue:20;path=a:1,b:_0"}
	}
	supply: "9": 1
}

titles: "Islet Replaced": {
	language: 1
	extends:  "Islet"
	replace: moves: bid_for_right: {
		says:   "The first bid ends the bidding."
		action: "bid"
		with: [{choose: "price"}]
		do: [{set: {high_bidder: "actor", high_bid: "price", bidders: "[actor]"}}]
	}
}
