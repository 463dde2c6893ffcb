import "github.com/trestle18xx/trestle/defs/lib"

// A tiny title with a random draw, certificates that sell in any combination, and a place of two cities.
titles: Atoll: {
	language: 1
	players: {min: 2, max: 2}
	packs: [lib.standard]

	setup: {
		currency:          "$#"
		bank:              1500
		cash:              400
		certificate_limit: 10
		layout:            "pointy"
		first_round:       "stock"
		market: ["30 40 50p 60p 70 80 90 100"]
	}

	trains: "2": {order: 1, count: 4, price: 80, distance: 2}
	phases: "2": {order: 1, train_limit: 2, tiles: ["yellow", "green"], operating_rounds: 1}
	companies: AR: {order: 1, name: "Atoll Railway", home: "A1", tokens: [0], shares: [20, 20, 20, 10, 10, 10, 10]}

	hexes: {
		A1: {color: "gray", track: "city=revenue:30;path=a:4,b:_0"}
		A3: {color: "yellow", track: "city=revenue:20,groups:Lagoon;city=revenue:20;path=a:1,b:_0;path=a:4,b:_1"}
		A5: {color: "gray", track: "city=revenue:30,slots:2;path=a:1,b:_0"}
	}

	supply: "10": 1

	privates: {
		Jetty: {order: 1, name: "Jetty Tramway", value: 10, reserves: ["A5"]}
		Reef: {order: 2, name: "Reef Tramway", value: 10, reserves: ["A5"]}
	}

	variables: lots: {says: "The lots drawn.", type: "list(string)"}

	triggers: draw_lots: {
		says: "Three lots are drawn."
		on:   "game_started"
		each: i: "range(3)"
		do: [{draw: lot: "['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']"}, {set: lots: "lots + [lot]"}]
	}

	values: any_combination: {says: "Certificates sell in any combination.", point: "sale_bundles", value: "player.combinations(company)"}
}
