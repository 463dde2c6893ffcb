import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

titles: "1830": {
	language:  1
	subtitle:  "Railways & Robber Barons"
	designer:  "Francis Tresham"
	publisher: "Lookout Games"
	players: {min: 2, max: 6}
	packs: [lib.standard, lib.waterfall_auction, lib.sell_buy_sell, lib.brown_zone, lib.corporations_buy_privates, lib.abilities, boards.north_east_usa]

	// Components

	setup: {
		currency: "$#"
		bank:     12000
		cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
		certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
		market: [
			"60y  67   71   76   82   90   100p 112  126  142  160  180  200  225  250  275  300  325  350",
			"53y  60y  66   70   76   82   90p  100  112  126  142  160  180  200  220  240  260  280  300",
			"46y  55y  60y  65   70   76   82p  90   100  111  125  140  155  170  185  200",
			"39o  48y  54y  60y  66   71   76p  82   90   100  110  120  130",
			"32o  41o  48y  55y  62   67   71p  76   82   90   100",
			"25b  34o  42o  50y  58y  65   67p  71   75   80",
			"18b  27b  36o  45o  54y  63   67   69   70",
			"10b  20b  30b  40o  50y  60y  67   68",
			".    10b  20b  30b  40o  50y  60y",
			".    .    10b  20b  30b  40o  50y",
			".    .    .    10b  20b  30b  40o",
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

	privates: {
		SV: {order: 1, name: "Schuylkill Valley", value: 20, income: 5, data: blocks: ["G15"], says: "Nobody may build on G15 until a corporation owns it, or it closes."}
		CS: {order: 2, name: "Champlain & St.Lawrence", value: 40, income: 10, data: {blocks: ["B20"], lays_on: ["B20"], lays_tiles: ["3", "4", "58"], usable: ["own_operating_turn"]}, says: "Nobody may build on B20 until a corporation owns it, or it closes. A corporation that owns it may lay a tile there, unconnected, besides its own lay."}
		DH: {order: 3, name: "Delaware & Hudson", value: 70, income: 15, data: {blocks: ["F16"], lays_on: ["F16"], lays_tiles: ["57"], lays_with_token: true, usable: ["track_step"]}, says: "Nobody may build on F16 until a corporation owns it, or it closes. A corporation that owns it may lay tile 57 there, unconnected, as its own lay, paying for the terrain, and then place its token there free."}
		MH: {order: 4, name: "Mohawk & Hudson", value: 110, income: 20, data: {blocks: ["D18"], exchanges_for: ["NYC"], usable: ["any_time"]}, says: "Nobody may build on D18 until a corporation owns it, or it closes. A player may close it at any time for a share of NYC from the IPO or the pool."}
		CA: {order: 5, name: "Camden & Amboy", value: 160, income: 25, data: {blocks: ["H18"], comes_with: ["PRR_1"]}, says: "Nobody may build on H18 until a corporation owns it, or it closes. Its first buyer gets a share of PRR."}
		BO: {order: 6, name: "Baltimore & Ohio", value: 220, income: 30, data: {blocks: ["I13", "I15"], comes_with: ["B&O_0"], closes_with_train_of: "B&O", not_for_corporations: true}, says: "Nobody may build on I13 or I15 until it closes. Its first buyer gets the presidency of B&O, and sets the par price. It cannot be sold, and closes when B&O buys a train."}
	}

	companies: [string]: shares: lib.ten_shares
	companies: {
		PRR: {order: 1, name: "Pennsylvania Railroad", color: "#32763f", home: "H12", tokens: [0, 40, 100, 100]}
		NYC: {order: 2, name: "New York Central Railroad", color: "#474548", home: "E19", tokens: [0, 40, 100, 100]}
		CPR: {order: 3, name: "Canadian Pacific Railroad", color: "#d1232a", home: "A19", tokens: [0, 40, 100, 100]}
		"B&O": {order: 4, name: "Baltimore & Ohio Railroad", color: "#025aaa", home: "I15", tokens: [0, 40, 100]}
		"C&O": {order: 5, name: "Chesapeake & Ohio Railroad", color: "#add8e6", home: "F6", tokens: [0, 40, 100]}
		ERIE: {order: 6, name: "Erie Railroad", color: "#fff500", home: "E11", tokens: [0, 40, 100]}
		NYNH: {order: 7, name: "New York, New Haven & Hartford Railroad", color: "#d88e39", home: "G19-0", tokens: [0, 40]}
		"B&M": {order: 8, name: "Boston & Maine Railroad", color: "#95c054", home: "E23", tokens: [0, 40]}
	}

	// Stock rounds

	moves: buy_rivals_private: {
		says:    "From the second stock round, a player below the certificate limit may buy another player's private, as the turn's purchase."
		heading: "Buy another player's private"
		like:    "purchase"
		action:  "buy_company"
		in: ["trading"]
		when: "set_number > 1 && below_certificate_limit(actor)"
		with: [{choose: "private", field: "company", from: "privates.filter(p, for_sale(p) && p.owner != actor)"}, {choose: "price"}]
		consent: "private.owner"
		do: [{call: "buy_private(private, actor, price)"}]
	}

	moves: buy_sellers_private: {
		says:    "From the second stock round, the player whose turn it is may sell a private to one who is below the certificate limit. That is not a pass."
		heading: "Sell a private to another player"
		label:   "Sell {private.full_name} to {actor}"
		action:  "buy_company"
		in: ["trading"]
		by:   "set_number > 1 && some(current.privates) ? players.without(current) : []"
		when: "below_certificate_limit(actor)"
		with: [{choose: "private", field: "company", from: "current.privates.filter(p, for_sale(p))"}, {choose: "price"}]
		consent: "private.owner"
		do: [{set: acted: true}, {call: "buy_private(private, actor, price)"}]
	}

	checks: rivals_price: {
		says: "Players trade a private at any price from 1 to the buyer's cash."
		moves: ["buy_rivals_private"]
		limit: "price"
		min:   1
		max:   "actor.cash"
	}

	checks: sellers_price: {says: "The buyer pays from 1 to all their cash.", moves: ["buy_sellers_private"], limit: "price", min: 1, max: "actor.cash"}

	checks: brown_from_pool: {
		says: "Several certificates can be bought in a turn only if all come from the pool."
		moves: ["buy_shares"]
		when:    "some(purchases) || size(bundle.certificates) > 1"
		require: "seller == pool && purchases.all(b, b.holder == pool)"
	}

	// Operating rounds

	exceptions: permissive_upgrades: {says: "Any upgrade that the company's track meets is allowed.", checks: ["useful_lay"], when: true}

	checks: whole_hex_reserved: {
		says: "Until the Erie has placed its home token, nobody else may place a token on its hex."
		moves: ["place_token"]
		require: "!some(city.hex.reserved_for.without(owner))"
	}

	// Options

	options: multiple_brown_from_ipo: {says: "In the brown zone, several certificates may be bought from the IPO too.", remove: checks: ["brown_from_pool"]}

	options: optional_6_train: {says: "There is a third 6 train.", amend: trains: "6": count: 3}

	// Where 18xx.games differs

	quirks: trade_in_buyers_turn: {
		says: "Players trade a private only in the buyer's turn, and whatever the certificate limit."
		of: ["site_rules", "first_release"]
		remove: {moves: ["buy_sellers_private"], checks: ["sellers_price"]}
		amend: moves: buy_rivals_private: {says: "From the second stock round, a player may buy another player's private, as the turn's purchase.", when: "set_number > 1"}
	}

	quirks: certificate_again: {
		says: "The Camden & Amboy brings its share again when players trade it, and cannot be traded while a player holds that."
		of: ["site_rules", "first_release"]

		amend: moves: buy_rivals_private: do: [
			{call: "buy_private(private, actor, price)"},
			{each: brought: "private.comes_with", do: [{give: {what: "brought", to: "actor"}}, {call: "settle(brought.company)"}]},
		]

		checks: certificate_again: {
			says: "A private cannot be traded while a player holds the certificate that it brings."
			moves: ["buy_rivals_private"]
			require: "private.comes_with.all(c, c.holder.role != 'player')"
		}

		values: asked_for_privates: {
			says:  "A player with any cash is asked to act while another holds a private that is for sale."
			point: "waits.trading"
			value: "!bought && set_number > 1 && actor.cash > 0 && privates.exists(p, for_sale(p) && p.owner != actor) || base"
		}
	}
}
