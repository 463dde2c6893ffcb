import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

titles: "18Chesapeake": {
	language: 1
	subtitle: "The Birth of American Railroads"
	aliases: ["Chessie"]
	designer:  "Scott Petersen"
	publisher: "All-Aboard Games"
	players: {min: 2, max: 6}
	packs: [lib.standard, lib.waterfall_auction, lib.sell_then_buy, lib.corporations_buy_privates, lib.abilities, lib.train_export, boards.chesapeake_bay]

	// Components

	setup: {
		currency: "$#"
		bank:     8000
		cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
		certificate_limit: {"2": 20, "3": 20, "4": 16, "5": 13, "6": 11}
		market: [
			"80   85   90   100  110  125  140  160  180  200  225  250  275  300  325  350  375",
			"75   80   85   90   100  110  125  140  160  180  200  225  250  275  300  325  350",
			"70   75   80   85   95p  105  115  130  145  160  180  200",
			"65   70   75   80p  85   95   105  115  130  145",
			"60   65   70p  75   80   85   95   105",
			"55y  60   65   70   75   80",
			"50y  55y  60   65",
			"40y  45y  50y",
		]
	}

	trains: {
		"2": {order: 1, count: 7, price: 80, distance: 2, rusts_on: ["4"]}
		"3": {order: 2, count: 6, price: 180, distance: 3, rusts_on: ["6"]}
		"4": {order: 3, count: 5, price: 300, distance: 4, rusts_on: ["D"]}
		"5": {order: 4, count: 3, price: 500, distance: 5}
		"6": {order: 5, count: 2, price: 630, distance: 6}
		D: {order: 6, count: "unlimited", price: 900, distance: "unlimited", available_in: "6", trade_in: {"4": 200, "5": 200, "6": 200}}
	}

	phases: {
		"2": {order: 1, train_limit: 4, tiles: ["yellow"], operating_rounds: 1}
		"3": {order: 2, on: ["3"], train_limit: 4, tiles: ["yellow", "green"], operating_rounds: 2, data: corporations_buy_privates: true}
		"4": {order: 3, on: ["4"], train_limit: 3, tiles: ["yellow", "green"], operating_rounds: 2, data: corporations_buy_privates: true}
		"5": {order: 4, on: ["5"], train_limit: 2, tiles: ["yellow", "green", "brown"], operating_rounds: 3, data: closes_privates: true}
		"6": {order: 5, on: ["6"], train_limit: 2, tiles: ["yellow", "green", "brown"], operating_rounds: 3}
		D: {order: 6, on: ["D"], train_limit: 2, tiles: ["yellow", "green", "brown", "gray"], operating_rounds: 3}
	}

	let two_tiles = {lays_tiles: ["8", "9"], lay_count: 2, lays_together: true, usable: ["track_step"]}

	privates: {
		"D&R": {order: 1, name: "Delaware and Raritan Canal", value: 20, income: 5, data: blocks: ["K3"], says: "Nobody may build on K3 until a corporation owns it, or it closes."}
		"C-P": {order: 2, name: "Columbia - Philadelphia Railroad", value: 40, income: 10, data: two_tiles & {blocks: ["H2", "I3"], lays_on: blocks}, says: "Nobody may build on H2 or I3 until a corporation owns it, or it closes. That corporation may lay joined tiles on both at once, unconnected, besides its own lay."}
		"B&S": {order: 3, name: "Baltimore and Susquehanna Railroad", value: 50, income: 10, data: two_tiles & {blocks: ["F4", "G5"], lays_on: blocks}, says: "Nobody may build on F4 or G5 until a corporation owns it, or it closes. That corporation may lay joined tiles on both at once, unconnected, besides its own lay."}
		"C&OC": {order: 4, name: "Chesapeake and Ohio Canal", value: 80, income: 15, data: {blocks: ["D2"], lays_on: blocks, lays_tiles: ["57"], lays_with_token: true, usable: ["track_step"]}, says: "Nobody may build on D2 until a corporation owns it, or it closes. A corporation that owns it may lay tile 57 there, unconnected, as its own lay, paying for the terrain, and then place its token there free."}
		"B&OR": {order: 5, name: "Baltimore & Ohio Railroad", value: 100, data: comes_with: ["B&O_1"], says: "Its first buyer gets a share of B&O."}
		CV: {order: 6, name: "Cornelius Vanderbilt", value: 200, income: 30, data: not_for_corporations: true, says: "Its first buyer gets the presidency of a corporation drawn at the start, and sets the par price. It cannot be sold, and closes when that corporation buys a train."}
	}

	companies: [string]: shares: lib.ten_shares
	companies: {
		PRR: {order: 1, name: "Pennsylvania Railroad", color: "#237333", home: "F2", tokens: [0, 40, 60, 80]}
		PLE: {order: 2, name: "Pittsburgh and Lake Erie Railroad", color: "black", home: "A3", tokens: [0, 40, 60]}
		SRR: {order: 3, name: "Strasburg Rail Road", color: "#d81e3e", home: "H4", tokens: [0, 40]}
		"B&O": {order: 4, name: "Baltimore & Ohio Railroad", color: "#0189d1", home: "H6-0", tokens: [0, 40, 60]}
		"C&O": {order: 5, name: "Chesapeake & Ohio Railroad", color: "#a2dced", home: "G13", tokens: [0, 40, 60, 80]}
		LV: {order: 6, name: "Lehigh Valley Railroad", color: "#fff500", home: "J2", tokens: [0, 40]}
		"C&A": {order: 7, name: "Camden & Amboy Railroad", color: "#f48221", home: "J6", tokens: [0, 40]}
		"N&W": {order: 8, name: "Norfolk & Western Railway", color: "#7b352a", home: "C13", tokens: [0, 40, 60]}
	}

	// Set-up

	variables: drawn: {says: "The corporation that comes with Cornelius Vanderbilt.", type: "Company"}
	displays: drawn: {says: "The corporation that comes with Cornelius Vanderbilt.", label: "Comes with", per: ["private"], when: "private == private('CV')", value: "drawn"}

	triggers: draw_corporation: {
		says: "One corporation is drawn for Cornelius Vanderbilt."
		on:   "game_started"
		do: [{draw: company: "companies"}, {set: drawn: "company"}, {tell: "Cornelius Vanderbilt comes with the presidency of {company}"}]
	}

	values: {
		vanderbilt_presides: {says: "Cornelius Vanderbilt brings the drawn corporation's president's certificate.", point: "certificates_brought", when: "private == private('CV')", value: "[drawn.president_certificate]"}
		vanderbilt_closes: {says: "Cornelius Vanderbilt closes with the drawn corporation's first train.", point: "closed_by_train_of", when: "private == private('CV')", value: "drawn"}
	}

	// The auction

	amend: checks: least_bid: {says: "A bid must raise the highest one, or the face value, by a multiple of 5.", step: 5}

	helpers: "leading_bid(player: Player, private: Private): int": {
		says:  "A player's bid on a private if it is the highest, and otherwise 0."
		value: "players.all(p, bid(p, private) <= bid(player, private)) ? bid(player, private) : 0"
	}

	values: leading_bids_commit: {
		says:  "Only leading bids are committed."
		point: "bidding_cash"
		value: "player.cash - lots().without(private).sum(p, leading_bid(player, p))"
	}

	// Train export

	values: early_trains_exported: {says: "Only a 2, 3 or 4 train is exported.", point: "exported_train", value: "depot.trains.take(1).find(t, t.type.name in ['2', '3', '4'])"}

	// Two players

	variants: two_players: {
		says: "With two players, presidencies are larger, and shares leave the game as they are bought."
		players: [2]

		amend: companies: {for id, _ in titles["18Chesapeake"].companies {(id): shares: [30, 10, 10, 10, 10, 10, 10, 10]}}

		triggers: drawn_is_ordinary: {
			says: "The drawn corporation keeps the usual nine certificates."
			on:   "game_started"
			do: [{reissue: {company: "drawn", shares: "[20, 10, 10, 10, 10, 10, 10, 10, 10]", to: "ipo"}}]
		}

		triggers: ipo_to_pool: {
			says: "When a corporation floats, the rest of its IPO goes to the pool."
			on:   "company_floated"
			do: [{give: {what: "ipo.holding(company)", to: "pool"}}]
		}

		amend: moves: buy_shares: {
			says: "When anyone but the president buys a certificate from the pool, the pool's latest other one leaves the game."
			do: [
				{let: others: "pool.holding(company).without(bundle.certificates[0])"},
				{if: "seller == pool && actor != company.president && some(others)", give: {what: "others.last()", to: "nobody"}},
				{call: "buy(actor, bundle, price)"},
			]
		}

		values: empty_pool_is_sold_out: {says: "A corporation is sold out when it has nothing in the pool.", point: "sold_out", value: "pool.percent(company) == 0"}

		quirks: pool_shrinks_first: {
			says: "Any purchase by a rival removes the pool's latest certificate, even from the IPO, and even the one being bought."
			of: ["site_rules", "first_release"]
			amend: moves: buy_shares: {
				says: "Before anyone but the president buys a certificate, the pool's latest leaves the game. If it is the one named, nothing is bought or paid."
				do: [
					{if: "actor != company.president && some(pool.holding(company))", give: {what: "pool.holding(company).last()", to: "nobody"}},
					{if: "bundle.certificates[0].holder == seller", call: "buy(actor, bundle, price)"},
				]
			}
		}
	}

	// Where 18xx.games differs

	quirks: overtaken_bid_is_cash: {
		says: "A player who bids on a private again may count their overtaken bid as cash."
		of: ["site_rules", "first_release"]

		amend: values: leading_bids_commit: {
			says:  "Only leading bids are committed, and an overtaken bid adds to its maker's cash."
			value: "player.cash - lots().sum(p, leading_bid(player, p)) + bid(player, private)"
		}

		amend: helpers: resolve_bids: {
			says: "While the cheapest private has just one bid, that bidder buys it. A bid that its maker cannot pay is void."
			do: [{each: private: "lots()", if: "private == lots()[0] && size(bidders_for(private)) == 1", do: [
				{let: buyer: "bidders_for(private)[0]"},
				{tell: [
					{when: "bid(buyer, private) <= buyer.cash", text: "{buyer} wins {private.full_name} for {$bid(buyer, private)}"},
					{text: "{buyer} cannot pay for {private.full_name}, and the bid is void"},
				]},
				{if: "bid(buyer, private) <= buyer.cash", call: "buy_private(private, buyer, bid(buyer, private))", else: [{set: "bid(buyer, private)": 0}]},
			]}]
		}
	}

	quirks: export_in_auction: {
		says: "Trains are exported during the auction too."
		of: ["site_rules", "first_release"]
		triggers: export_in_auction: {
			says: "A train is also exported whenever the privates pay in the auction."
			on:   "all_passed"
			do: [{call: "export_train()"}]
		}
	}
}
