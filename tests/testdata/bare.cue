import "github.com/trestle18xx/trestle/defs/lib"

// Components on the standard packs, and no rule of its own. Nothing sells its private or starts its minor.
titles: Bare: {
	language: 1
	players: {min: 2, max: 4}
	packs: [lib.standard]

	setup: {
		currency:          "$#"
		bank:              3000
		cash:              400
		certificate_limit: 10
		layout:            "pointy"
		market: ["30 40 50p 60p 70 80 90 100"]
		first_round: "stock"
	}

	trains: "2": {order: 1, count: 4, price: 80, distance: 2}
	phases: "2": {order: 1, train_limit: 2, tiles: ["yellow"], operating_rounds: 1}
	privates: Pier: {order: 1, name: "Pier Tramway", value: 30, income: 5}
	companies: {
		M: {order: 1, name: "Mill Line", kind: "minor", color: "#996633", home: "A5", tokens: [0]}
		SR: {order: 2, name: "Shoal Railway", color: "#336699", home: "A1", tokens: [0, 40], shares: lib.ten_shares}
	}

	hexes: {
		A1: {name: "Harbour", color: "gray", track: "city=revenue:60;path=a:4,b:_0"}
		A3: {}
		A5: {name: "Lighthouse", color: "gray", track: "city=revenue:40;path=a:1,b:_0"}
	}
	supply: "9": 1
}
