import (
	"strings"

	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

// The rules of 1822 and its scenarios, in the rulebook's order. Three places have rules of their own, which follow. The components come last.
_system: {
	pack: "system_1822"
	says: "The rules of the 1822 family."
	packs: [
		lib.basics, lib.debt, lib.bid_boxes, lib.sell_then_buy, lib.market_price, lib.keep_large_holdings, lib.incremental_capital,
		lib.unpaid_pool, lib.two_lays, lib.permissive_track, lib.most_exits, lib.acquired_privates, lib.tile_powers, lib.half_dividends,
		lib.moves_by_dividend, lib.share_issues, lib.share_redemption, lib.ending_cell, lib.priced_minors,
	]

	setup: first_round: "stock"
	amend: constants: floating_percent: value: 50
	marks: minor_par: {says: "Only a minor starts here.", letter: "m", color: "#f6d5b8"}

	pieces: {
		more_stations: {says: "A major's exchange tokens and its destination token.", shape: "station", count: 5, kinds: ["major"]}
		for seat in [1, 2, 3, 4, 5, 6, 7] {"bid_\(seat)": {says: "A player's bidding tokens.", label: "Seat \(seat) bid", count: 8}}
	}

	constants: {
		starts: {says: "The minor that a card brings, or the major that a concession starts.", per: "private", type: "Company"}
		destination: {says: "A major's destination.", per: "company", type: "Hex"}
		starts_at_destination: {says: "Whether a major places its destination token with its home token.", per: "company", type: "bool"}
		exchange_tokens: {says: "How many exchange tokens a company begins with.", per: "company", type: "int"}
		doubles_cash: {says: "Whether a private's player may double their cash for the player order.", per: "private", type: "bool"}
		tax_haven: {says: "Whether a private is the tax haven.", per: "private", type: "bool"}
		moves_card: {says: "Whether a private moves a card in its stack.", per: "private", type: "bool"}
		frees_token: {says: "Whether a private can make an exchange token available.", per: "private", type: "bool"}
		swaps_token: {says: "Whether it can do the reverse too, and both in the track step as well.", per: "private", type: "bool"}
		bridges: {says: "The two hexes between which a private builds a bridge.", per: "private", type: "list(Hex)"}
		local: {says: "Whether a train runs from one city.", per: "train_type", type: "bool"}
		express: {says: "Whether a train is an E.", per: "train_type", type: "bool"}
		extra: {says: "What sort of extra train it is, if any.", per: "train_type", type: "string", one_of: ["", "permanent", "pullman"]}
	}

	helpers: {
		"is_major(company: Entity): bool": {says: "Whether a company is a major.", value: "company.kind == 'major'"}
		"minors_of(player: Player): list(Company)": {
			says:  "A player's minors."
			value: "companies.filter(c, c.president == player && !is_major(c))"
		}
		"card_of(company: Company): Private": {
			says:  "A minor's card or a major's concession, until it closes."
			value: "privates.find(p, p.starts == company)"
		}
		"home_city(company: Company): Stop": {
			says:  "The city of a company's home token, or the one that is kept for it."
			value: "company.has_home ? company.tokens[0].city : company.reservations.first()"
		}
	}

	// Phases

	replace: helpers: "release_train(train: Train)": {
		says: "A train that leaves the bank rusts others, and may start a phase. Any but an L ends phase 1, and a 3 rusts every L."
		do: [
			{each: kind: "train.type.rusts", call: "rust(kind)"},
			{if: "train.type.name == '3' && train_type('L').copies.exists(t, t.side.local)", do: [
				{tell: "The L trains rust"},
				{give: {what: "train_type('L').copies.filter(t, t.side.local)", to: "nobody"}},
			]},
			{if: "phase.name == '1' && !train.side.local", start_phase: "phase.next"},
			{if: "phase.name != '1' && some(phase.next) && train.type in phase.next.on", start_phase: "phase.next"},
			{raise: "train_released(train)"},
		]
	}

	triggers: concessions_close: {
		says:  "In phase 5 all concessions close unpaid, sold or not."
		tells: "The concessions close"
		on:    "phase_started"
		when:  "phase.name == '5'"
		do: [{close: "privates.filter(p, p.kind == 'concession')"}]
	}

	triggers: savings_close: {
		says:  "In phase 7 the privates that save close, sold or not, and their cash returns to the bank."
		tells: "{private} closes"
		on:    "phase_started"
		when:  "phase.name == '7'"
		each: private: "privates.filter(p, some(p.saves_per_phase))"
		do: [{close: "private"}]
	}

	// Player order

	variables: {
		player_order: {says: "The order of the players.", type: "list(Player)"}
		doubler: {says: "Who has doubled their cash for the ordering.", type: "Player", resets: "round"}
	}

	triggers: first_order: {says: "The first stock round is in seat order.", on: "game_started", do: [{set: player_order: "players"}]}
	displays: player_order: {
		says:  "A player's place in the order."
		label: "Order"
		per: ["player"]
		value: "player_order.index_of(player) + 1"
		order: -90
	}
	remove: displays: ["priority"]

	helpers: "places_after(player: Player, other: Player): int": {
		says:  "How many places after another a player comes."
		value: "(player_order.index_of(player) - player_order.index_of(other) + size(players)) % size(players)"
	}

	values: {
		next_in_order: {
			says:  "Turns go round in player order."
			point: "next_player"
			value: "player_order.find(p, places_after(p, player) == 1)"
		}
		heir_in_order: {
			says:  "A tie for a presidency goes by player order."
			point: "claim_to_presidency"
			value: "[-places_after(player, company.president)]"
		}
	}

	// A stock turn

	displays: {
		card_home: {
			says:  "The home of the company that a card starts."
			label: "Home"
			per: ["private"]
			when:  "some(private.starts) && some(private.starts.home)"
			value: "private.starts.home"
		}
		for i, kind in ["minor", "concession", "private"] {
			"\(kind)_boxes": {
				says:  "The cards in the boxes."
				label: "\(strings.ToTitle(kind)) boxes"
				place: "decision"
				when:  "round == 'stock'"
				value: "boxes_shown('\(kind)')"
				order: i
			}
			"\(kind)_stack": {
				says:  "The cards that wait, top first."
				label: "\(strings.ToTitle(kind)) stack"
				value: "in_stacks().filter(c, c.kind == '\(kind)')"
			}
		}
	}

	values: {
		haven_uncounted: {says: "The tax haven is no certificate.", point: "certificates_held", value: "base - player.privates.count(p, p.tax_haven)"}
		always_asked: {says: "The game always waits for a player without debt.", point: "waits.trading", value: "actor.owed == 0 || base"}
	}

	amend: checks: {
		sale_timing: {says: "A major's shares can be sold only after its first turn.", require: "company.turns > (company == current ? 1 : 0)"}
		sale_order: {says: "Sales come before repayments and bids.", require: "!bought && !repaid"}
		forced_sale: moves: ["purchase", "end_stock_turn", "payoff_player_debt"]
	}

	variables: repaid: {says: "Whether this turn has had a repayment.", type: "bool", resets: "turn"}

	triggers: {
		note_repayment: {says: "A repayment ends the selling.", after: "payoff_player_debt", do: [{set: repaid: true}]}
		purchase_ends_turn: {says: "A purchase ends the turn.", after: "purchase", when: "bids_made == 0", do: [{finish: "trading"}]}
	}

	// Starting a major

	amend: moves: par: {
		says: "A player starts a major by choosing its par price, and pays for the president's certificate, less £100 for a concession."
		with: [
			{choose: "company", field: "corporation", from: "companies.filter(c, startable(c))"},
			{choose: "cell", field: "share_price", from: "par_choices(company)"},
			{let: "capital", be: "cell.price * company.president_certificate.percent / company.share"},
			{let: "price", be: "max(0, capital - (from_phase('5') ? 0 : card_of(company).value))"},
		]
		do: [
			{pay: {from: "actor", to: "company", amount: "price"}},
			{pay: {from: "bank", to: "company", amount: "capital - price"}},
			{if: "!from_phase('5')", close: "card_of(company)"},
			{call: "start_company(company, cell, actor)"},
		]
	}

	checks: concession: {
		says: "No major starts in phase 1. In phases 2 to 4 only the holder of its concession may start it."
		moves: ["par"]
		require: "from_phase('5') || from_phase('2') && card_of(company).owner == actor"
	}

	exceptions: concession_at_limit: {
		says: "Converting a concession ignores the certificate limit."
		checks: ["within_certificate_limit"]
		when: "!some(company.par_price) && !from_phase('5')"
	}

	values: {
		float_by_phase: {
			says:  "A major floats at once with a concession, and otherwise when half is sold."
			point: "floats"
			value: "base || !from_phase('5')"
		}
		full_capital: {
			says:  "From phase 6, the bank brings the cash of a major that floats up to ten times its price."
			point: "capital"
			when:  "is_major(company) && from_phase('6')"
			value: "10 * company.price - company.cash"
		}
	}

	triggers: shares_to_pool: {
		says: "From phase 6, a major that floats puts its other shares in the pool."
		on:   "company_floated"
		when: "from_phase('6')"
		do: [{give: {what: "company.holding(company)", to: "pool"}}]
	}

	// The tax haven

	variables: haven_bought: {says: "Whether the tax haven has bought a share in this round.", type: "bool", resets: "round"}

	moves: haven_share: {
		says:    "As their purchase, the owner of the tax haven may put a share in it, at the market price and whatever their limits."
		heading: "Buy a share for the tax haven"
		label:   "Buy {company} from the {seller == pool ? 'pool' : 'treasury'} for {$company.price}"
		tells:   "{actor.owner} buys a share of {company} for the tax haven, for {$company.price}"
		like:    "purchase"
		in: ["trading"]
		by: "current.privates.filter(p, p.tax_haven)"
		with: [
			{let: "payer", be: "some(actor.holdings) ? actor : actor.owner"},
			{choose: "company", from: "companies.filter(c, some(c.par_price))"},
			{choose: "seller", from: "[company, pool].filter(s, s.percent(company) > 0)"},
		]
		do: [
			{set: haven_bought: true},
			{pay: {from: "payer", to: "seller", amount: "company.price"}},
			{give: {what: "seller.holding(company)[0]", to: "actor"}},
			{if: "!company.floated && floats(company)", call: "float(company)"},
		]
	}

	let haven = {moves: ["haven_share"]}
	checks: {
		haven_room: haven & {says: "The tax haven holds one share.", require: "!some(actor.holdings)"}
		haven_not_sold: haven & {
			says:    "A player may not buy a major that they have sold in this round."
			require: "!sold(actor.owner, company)"
		}
		haven_money: haven & {
			says:    "The share must be paid for, besides any leading bids."
			require: "company.price <= (payer == actor ? actor.cash : free_cash(payer))"
		}
	}

	triggers: haven_dividend: {
		says:  "The dividends of the tax haven's shares gather in it."
		after: "dividend"
		each: private: "privates.filter(p, p.tax_haven)"
		do: [{pay: {from: "bank", to: "private", amount: "dividend(actor, kind, private.percent(actor))"}}]
	}

	displays: haven_shares: {
		says:  "The tax haven has one share of each of these."
		label: "Holds"
		per: ["private"]
		value: "private.holdings"
	}

	options: tax_haven_multiple: {
		says: "The tax haven may go on buying, from its own cash."
		amend: checks: haven_room: {
			says:    "The tax haven buys one share in a round, and one of each major."
			require: "!haven_bought && !(company in actor.holdings)"
		}
	}

	// The end of a stock round

	triggers: no_bids: {
		says:   "If nobody bids in the first stock round, the game ends."
		on:     "round_ended"
		during: "stock"
		order:  -120
		when:   "set_number == 1 && players.all(p, !some(p.cards_bid_on))"
		do: [{end_game: "'dnf'"}]
	}

	triggers: minor_floats: {
		says: "A minor starts at 50 in phase 1, and later on the highest par cell that is not above half the bid."
		on:   "private_bought"
		when: "private.kind == 'minor'"
		do: [
			{let: {minor: "private.starts", limit: "phase.name == '1' ? 50 : price / 2"}},
			{set_price: {company: "minor", cell: "cells.filter(c, c.price <= limit && c.marks.exists(m, m in ['par', 'minor_par'])).best(c, [c.price])"}},
			{elect: {company: "minor", president: "buyer"}},
			{call: "float(minor)"},
			{close: "private"},
		]
	}

	values: minor_capital: {
		says:  "A minor starts with twice its price, and from phase 3 with the whole bid."
		point: "capital"
		when:  "!is_major(company)"
		value: "from_phase('3') ? card_of(company).leading_bid : 2 * company.price"
	}

	helpers: "export(train: Train)": {
		says: "An exported train leaves the game, with all the effects of a purchase."
		do: [
			{tell: "A {train} train is exported"},
			{give: {what: "train", to: "pool"}},
			{give: {what: "train", to: "nobody"}},
			{call: "release_train(train)"},
		]
	}

	triggers: unbid_minors: {
		says: "Each minor with no bid exports an L/2 card. The one in box 1 then leaves the game, and takes the next train with it."
		on:   "bids_settled"
		do: [
			{let: unbid: "in_boxes().filter(c, c.kind == 'minor')"},
			{each: card: "unbid", if: "depot.trains[0].type.local", call: "export(depot.trains[0])"},
			{each: card: "unbid.filter(c, box_of(c) == 1)", do: [
				{tell: "Nobody bid for {card.starts}, which leaves the game"},
				{close: "[card, card.starts]"},
				{call: "export(depot.trains[0])"},
			]},
		]
	}

	values: sold_out: {
		says:  "A major is sold out when it has no share in its treasury or the pool."
		point: "sold_out"
		value: "is_major(company) && company.percent(company) + pool.percent(company) == 0"
	}

	helpers: {
		"cash_doubler(): Player": {
			says:  "The player who may double their cash, if any."
			value: "players.find(p, p.privates.exists(x, x.doubles_cash))"
		}
		"by_cash(doubled: Player): list(Player)": {
			says:  "The players by falling cash, with that of one doubled. Ties keep their order."
			value: "player_order.sort_by(p, [p == doubled ? -2 * p.cash : -p.cash])"
		}
		order_players: {
			says: "The players are put in order of cash."
			do: [{set: player_order: "by_cash(doubler)"}, {set: priority: "player_order[0]"}, {tell: "The player order is {player_order}"}]
		}
	}

	replace: triggers: pass_priority: {
		says:   "A stock round ends with a new player order. First, a player who may double their cash is asked."
		on:     "round_ended"
		during: "stock"
		order:  10
		do: [{if: "some(cash_doubler())", insert_round: "doubling", else: [{call: "order_players()"}]}]
	}

	rounds: doubling: {
		says:    "One player may double their cash for the player order."
		heading: "Player order"
		shown:   "'other'"
		actor:   "some(previous) ? nobody : cash_doubler()"
		steps: ["doubling"]
	}

	steps: doubling: {
		says: "A player may have their cash counted twice for the player order."
		moves: ["double_cash", "pass"]
		auto: {move: "pass", when: "by_cash(nobody)[0] == actor || 2 * actor.cash < by_cash(nobody)[size(players) - 2].cash"}
		end: [{call: "order_players()"}]
	}

	moves: double_cash: {
		says:  "The player's cash counts twice for the player order."
		label: "Count {$2 * actor.cash} for the player order"
		tells: "{actor} counts {$2 * actor.cash} for the player order"
		do: [{set: doubler: "actor"}]
		finishes: true
	}

	// An operating turn

	amend: rounds: operating: steps: [
		"any_time", "own_turn", "discard", "first_train", "acquire_privates", "power_or_rebate", "track", "destination", "no_destination",
		"token", "routes", "dividend", "trains", "acquisition", "own_shares",
	]

	variables: turns: {says: "How many turns a company has begun.", type: "int", per: ["company"]}
	triggers: count_turns: {
		says:   "A company's turns are counted."
		on:     "turn_started"
		during: "operating"
		do: [{set: "current.turns": "current.turns + 1"}]
	}

	steps: first_train: {
		says:  "A minor may begin its first turn by buying an L."
		waits: "actor.turns == 1 && !is_major(actor) && depot.trains[0].type.local"
		moves: ["buy_first_train", "pass"]
	}

	moves: buy_first_train: {
		says:    "A minor buys the next card as an L, at face value."
		heading: "Buy an L train"
		action:  "buy_train"
		with: [
			{let: "train", field: "train", be: "depot.trains[0]", only: "written"},
			{let: "side", field: "variant", be: "train.type"},
			{let: "price", field: "price", be: "side.price"},
		]
		do: [{call: "buy_train(actor, train, side, price)"}]
		finishes: true
	}

	checks: first_train_money: {says: "The minor pays for the train itself.", moves: ["buy_first_train"], require: "price <= actor.cash"}

	// Track

	values: {
		majors_lay_twice: {
			says:  "From phase 3 a major may lay two yellow tiles."
			point: "has_two_lays"
			value: "is_major(company) && from_phase('3')"
		}
		estuaries: {
			says:  "Each side of an estuary is paid for by the lay that first brings track to it."
			point: "borders_paid"
			value: "lay.hex.borders.filter(b, b.cost > 0 && b.edge in lay.exits && !(b.edge in lay.old_exits))"
		}
	}

	checks: minors_stop_at_green: {
		says: "A minor never lays brown or gray."
		moves: ["lay_tile"]
		require: "is_major(builder) || tile.color in ['yellow', 'green']"
	}

	amend: moves: fit_tile: waives: ["most_exits", "lay_money", "lay_available", "second_lay_yellow", "second_lay_elsewhere"]

	// The Humber bridge

	moves: bridge_lay: {
		says:    "In place of its lays, a company with a token at one end of the bridge may lay a free tile on each end."
		heading: "Build the bridge"
		like:    "lay_tile"
		in: ["track"]
		by:   "current.privates.filter(p, some(p.bridges))"
		when: "acting == actor || !some(lays) && actor.owner.stations.exists(s, s.hex in actor.bridges)"
		waives: ["lay_available"]
		do: [
			{set: {lays: "lays + [lay]", lays_over: "actor.takes_track_step"}},
			{call: "build(builder, lay, cost)"},
			{if: "size(lays) == 1", ask: {who: "actor", steps: ["other_bank"]}, else: [{close: "actor"}]},
		]
	}

	steps: other_bank: {
		says:  "The bridge's second tile is laid now, or the private closes."
		waits: true
		moves: ["bridge_lay", "give_up_power"]
	}
	values: free_bridge: {
		says:  "The bridge's tiles are free."
		point: "lay_cost"
		when:  "actor.role == 'private' && some(actor.bridges)"
		value: 0
	}

	let bridging = {moves: ["bridge_lay"]}

	checks: {
		bridge_end: bridging & {says: "The bridge's tiles go on its two ends.", require: "hex in actor.bridges"}
		bridge_reaches: bridging & {
			says:    "Each must newly reach the estuary between them."
			require: "borders_paid(lay).exists(b, b.beyond in actor.bridges)"
		}
		bridge_tiles: bridging & {
			says:    "Each is yellow, or one may be tile 15."
			require: "tile.color == 'yellow' || tile.name == '15' && !lays.exists(l, l.upgrade)"
		}
	}

	// Moving a card

	points: "stack_top(card: Private): Private": {
		says:  "The top of a stack is just behind its last card in a box."
		value: "in_boxes().filter(c, stack_of(c) == stack_of(card)).last()"
	}

	moves: move_card: {
		says:    "A major may close a private to move a card that is not in a box to the top or the bottom of its stack."
		heading: "Move a card"
		label:   "Move {card} to the {end}"
		tells:   "{current} moves {card} ({card.full_name}) to the {end} of its stack"
		in: ["track", "token", "own_shares"]
		by: "current.privates.filter(p, p.moves_card)"
		with: [{choose: "card", from: "in_stacks()"}, {choose: "end", from: "['top', 'bottom']"}]
		do: [
			{let: others: "deck.without(card)"},
			{let: ahead: "end == 'top' ? others.take(others.index_of(stack_top(card)) + 1) : others"},
			{set: deck: "ahead + [card] + others.filter(c, !(c in ahead))"},
			{close: "actor"},
		]
	}

	// Destinations

	variables: destination_token: {says: "A major's destination token, once it is placed.", type: "Token", per: ["company"]}

	helpers: "destination_due(company: Company): bool": {
		says:  "Whether a company has yet to place a destination token."
		value: "some(company.destination) && !some(company.destination_token)"
	}

	displays: destination: {
		says:  "Where a major has yet to arrive."
		label: "Destination"
		per: ["company"]
		when:  "destination_due(company)"
		value: "company.destination"
	}

	steps: {
		destination: {
			says:  "A major whose home is joined to its destination must place its destination token."
			waits: "destination_due(actor) && actor.destination.cities[0] in network(actor, [home_city(actor)]).cities"
			moves: ["place_destination"]
			auto: move: "place_destination"
		}
		no_destination: {
			says:  "A major that has not reached its destination passes."
			waits: "destination_due(actor)"
			moves: ["not_arrived"]
			auto: move: "not_arrived"
		}
	}

	moves: not_arrived: {says: "The major passes.", like: "pass", tells: "{actor} has not reached {actor.destination}"}

	moves: place_destination: {
		says:  "The destination token is free, and is not the turn's token."
		label: "Place the destination token in {hex}"
		tells: "{actor} has joined its home to {hex}"
		with: [{choose: "hex", from: "[actor.destination]"}]
		do: [{call: "arrive(actor, hex.cities[0])"}]
	}

	helpers: "arrive(major: Company, city: Stop)": {
		says: "The token takes a free slot, or makes an extra one. A token that the major had there becomes available."
		do: [
			{tell: "{major} places its destination token in {city}"},
			{add_token: {to: "major", price: 100}},
			{if: "!city.has_station(major)", place_token: {token: "major.tokens.last()", city: "city", extra_slot: "!has_room(city, major)"}},
			{set: "major.destination_token": "city.tokens.find(t, t.company == major)"},
		]
	}

	triggers: early_destination: {
		says:   "The LNWR places its destination token with its home token."
		on:     "turn_started"
		during: "operating"
		order:  1
		when:   "current.starts_at_destination && destination_due(current)"
		do: [{call: "arrive(current, current.destination.cities[0])"}]
	}

	helpers: "reseat(city: Stop)": {
		says: "The destination tokens of a city take its free slots, and extra ones if there are too few."
		do: [
			{let: guests: "city.tokens.filter(t, t == t.company.destination_token)"},
			{lift_token: "guests"},
			{each: token: "guests", place_token: {token: "token", city: "city", extra_slot: "!has_room(city, token.company)"}},
		]
	}

	triggers: reserved_slots_stay: {
		says: "An extra slot lasts until an upgrade provides a slot that is not reserved."
		on:   "tile_laid"
		each: city: "lay.hex.cities.filter(c, c.vacant < size(c.reserved_for))"
		do: [{call: "reseat(city)"}]
	}

	// Station tokens

	variables: exchanged: {says: "How many of a major's exchange tokens have gone.", type: "int", per: ["company"]}

	helpers: {
		"exchanges_left(company: Company): int": {
			says:  "How many exchange tokens a company has."
			value: "company.exchange_tokens - company.exchanged"
		}
		"free_token(major: Company)": {
			says: "An exchange token becomes available."
			do: [{set: "major.exchanged": "major.exchanged + 1"}, {add_token: {to: "major", price: 100}}]
		}
	}

	displays: exchange_tokens: {
		says:  "The tokens that only an acquisition or a private can use."
		label: "Exchange tokens"
		per: ["company"]
		value: "exchanges_left(company)"
	}

	points: "token_on_offer(company: Company): bool": {
		says:  "A major is asked for a token if it can place one."
		value: "can.place_token(company)"
	}

	amend: moves: place_token: finishes: true
	amend: steps: token: waits:          "token_on_offer(actor) || exchanges_left(actor) > 0 && actor.privates.exists(p, p.frees_token)"

	moves: free_token: {
		says:  "A major may close a private to make an exchange token available."
		label: "Close {actor} to make an exchange token available"
		tells: "{current} closes {actor}, and makes an exchange token available"
		in: ["track", "token"]
		by:   "current.privates.filter(p, p.frees_token && (p.swaps_token || step == 'token'))"
		when: "exchanges_left(current) > 0"
		do: [{call: "free_token(current)"}, {close: "actor"}]
	}

	moves: restore_token: {
		says:  "A major that has used an exchange token may close a private to turn an available token into one."
		label: "Close {actor} to regain an exchange token"
		tells: "{current} closes {actor}, and turns an available token into an exchange token"
		in: ["track", "token"]
		by:   "current.privates.filter(p, p.swaps_token)"
		when: "current.exchanged > 0 && some(current.next_token)"
		do: [{set: "current.exchanged": "current.exchanged - 1"}, {give: {what: "current.next_token", to: "nobody"}}, {close: "actor"}]
	}

	// Running

	values: {
		trains_that_run: {
			says:  "A Pullman cannot run, nor can a minor's E."
			point: "runnable"
			value: "base.filter(t, t.type.extra != 'pullman' && (is_major(company) || !t.side.express))"
		}
		locals_always_run: {says: "An L needs no track.", point: "waits.routes", value: "runnable(actor).exists(t, t.side.local) || base"}
		express_stops: {
			says:  "An E earns only where the company has a token."
			point: "stop_value"
			when:  "train.side.express && !own_stop(company, stop)"
			value: 0
		}
		no_local_mail: {says: "An L carries no mail.", point: "carries_mail", value: "!train.side.local"}
	}

	points: "own_stop(company: Company, stop: Stop): bool": {
		says:  "An E is paid for the cities with the company's token."
		value: "stop.has_station(company)"
	}

	amend: routes: two_stops: {says: "A route has at least two stops, unless its train is an L.", when: "!train.side.local"}

	routes: {
		local_cities: {says: "No two L trains may use the same city.", when: "train.side.local", exclusive: "stop.kind == 'city'"}
		express_tokens: {
			says:  "An E visits at least two of the company's tokens."
			when:  "train.side.express"
			count: "stop.has_station(company)"
			min:   2
		}
		express_ends: {says: "An E begins and ends at the company's tokens.", when: "train.side.express", ends: "own_stop(company, stop)"}
		express_track: {says: "An E may use the track of other trains, but not of another E.", when: "train.side.express", separate_track: true}
		pullman: {
			says: "A train with the Pullman visits any number of towns."
			when: "train == pullman_train"
			also_visits: [{stops: ["town"], visit: "unlimited"}]
		}
	}

	variables: pullman_train: {says: "The train to which the Pullman is attached.", type: "Train", resets: "turn"}
	displays: pullman: {
		says:  "The train that has the Pullman."
		label: "Pullman on"
		place: "decision"
		value: "some(pullman_train) ? [pullman_train.side] : []"
	}

	helpers: "pullman_takers(company: Company): list(Train)": {
		says:  "The trains that could take a Pullman."
		value: "runnable(company).filter(t, !t.side.local && !t.side.express)"
	}

	moves: attach_pullman: {
		says:    "Before it runs, a company may attach its Pullman to any train but an L or an E."
		heading: "Attach the Pullman"
		label:   "Attach the Pullman to a {train} train"
		tells:   "{actor} attaches its Pullman to a {train} train"
		in: ["routes"]
		when: "!some(pullman_train) && some(extras(actor, 'pullman'))"
		with: [{choose: "train", from: "pullman_takers(actor)"}]
		do: [{set: pullman_train: "train"}]
	}

	bonuses: destination: _destination_bonus & {when: "some(company.destination_token)"}

	// Dividends

	variables: {
		permanent_revenue: {says: "What a 2P or an LP has earned in this turn.", type: "int", resets: "turn"}
		permanent_kind: {says: "How that is treated, if apart from the rest.", type: "string", resets: "turn"}
	}

	triggers: note_permanent: {
		says:  "The revenue of a 2P or an LP is noted."
		after: "run_routes"
		do: [{set: permanent_revenue: "run.routes.sum(r, r.train.type.extra == 'permanent' ? r.revenue : 0)"}]
	}

	moves: treat_apart: {
		says:    "If other trains have earned too, a major may first choose what to do with the revenue of its 2P or LP."
		heading: "Treat the permanent train apart"
		label:   "Of its {$permanent_revenue}, pay out {$permanent_revenue - kept_of(permanent_revenue, kind)}"
		tells:   "{actor} will pay out {$permanent_revenue - kept_of(permanent_revenue, kind)} of its permanent train's {$permanent_revenue}"
		in: ["dividend"]
		when: "!some(permanent_kind) && permanent_revenue > 0 && permanent_revenue < revenue"
		with: [{choose: "kind", from: "dividend_kinds(actor)"}]
		do: [{set: permanent_kind: "kind"}]
	}

	checks: treatments_differ: {says: "The two treatments must differ.", moves: ["dividend"], require: "kind != permanent_kind"}

	helpers: "kept_of(amount: int, kind: string): int": {
		says:  "What the treasury keeps of an amount: all, nothing, or half rounded down to £10."
		value: "kind == 'withhold' ? amount : kind == 'half' ? amount / 20 * 10 : 0"
	}

	values: {
		kept_in_parts: {
			says:  "Each part of the revenue is rounded by itself."
			point: "retained"
			when:  "some(permanent_kind)"
			value: "kept_of(permanent_revenue, permanent_kind) + kept_of(revenue - permanent_revenue, kind)"
		}
		paid_in_parts: {
			says:  "The rest is paid out."
			point: "dividend"
			when:  "some(permanent_kind)"
			value: "(revenue - retained(company, kind)) * percent / 100"
		}
	}

	amend: moves: dividend: {
		label: [
			{when: "dividend(actor, kind, 100) == 0", text: "Withhold {$revenue}"},
			{when: "retained(actor, kind) == 0", text: "Pay out {$dividend(actor, kind, 10)} a share"},
			{text: "Pay out {$dividend(actor, kind, 10)} a share, and keep {$retained(actor, kind)}"},
		]
		tells: [
			{when: "dividend(actor, kind, 100) == 0", text: "{actor} withholds {$revenue}"},
			{when: "retained(actor, kind) == 0", text: "{actor} pays out {$revenue}, at {$dividend(actor, kind, 10)} a share"},
			{text: "{actor} pays out {$dividend(actor, kind, 10)} a share, and keeps {$retained(actor, kind)}"},
		]
	}

	// Trains

	helpers: {
		"extras(company: Company, sort: string): list(Train)": {
			says:  "A company's extra trains of one sort."
			value: "company.trains.filter(t, t.type.extra == sort)"
		}
		"ordinary_trains(company: Company): list(Train)": {says: "A company's trains, other than extra ones.", value: "extras(company, '')"}
		"sides_on_sale(company: Company, train: Train): list(TrainType)": {
			says:  "A new card is bought on either side, and a discard as it lies. The bank sells no company a second E."
			value: "(train.owner == depot ? train.type.sides : [train.side]).filter(s, !s.express || !company.trains.exists(t, t.side.express))"
		}
	}

	amend: helpers: bank_prices: value: "bank_trains(company).flat_map(t, sides_on_sale(company, t).map(s, s.price))"

	values: {
		extras_take_no_room: {
			says:  "An extra train does not count towards the limit."
			point: "train_count"
			value: "size(ordinary_trains(company))"
		}
		extras_not_for_sale: {says: "An extra train cannot be sold.", point: "train_for_sale", value: "!some(train.type.extra)"}
		train_required: {
			says:  "A company with only extra trains, or none, must buy one."
			point: "must_buy_train"
			value: "!some(ordinary_trains(company))"
		}
		asked_to_turn: {says: "A company is also asked while it can turn an L.", point: "waits.trains", value: "base || can.turn_train(actor)"}
	}

	checks: {
		side_on_sale: {
			says: "A discard keeps its side, and the bank sells no company a second E."
			moves: ["buy_bank_train"]
			require: "side in sides_on_sale(actor, train)"
		}
		trading_phase: {
			says: "Companies buy each other's trains only from phase 3."
			moves: ["buy_company_train"]
			when:    "train.owner.role == 'company'"
			require: "from_phase('3')"
		}
		one_express: {
			says: "A company may own only one E."
			moves: ["buy_company_train"]
			require: "!side.express || !actor.trains.exists(t, t.side.express)"
		}
		one_pullman: {
			says: "A company that has a Pullman cannot acquire another."
			moves: ["acquire_private"]
			require: "!some(extras(private, 'pullman')) || !some(extras(actor, 'pullman'))"
		}
		turning_money: {says: "An L is turned with the company's own cash.", moves: ["turn_train"], require: "price <= actor.cash"}
	}

	constants: later_turning_price: {says: "What turning an L costs after phase 1.", type: "int", value: 80}

	moves: turn_train: {
		says:    "A company may turn its L into a 2, even at the limit."
		heading: "Turn an L into a 2"
		label:   "Turn an L into a 2 for {$price}"
		tells:   "{actor} turns an L into a 2 for {$price}"
		action:  "buy_train"
		in: ["trains"]
		with: [
			{choose: "train", from: "actor.trains.filter(t, t.side == train_type('L'))"},
			{choose: "old", field: "exchange", from: "[train]"},
			{let: "side", field: "variant", be: "train_type('2')"},
			{let: "price", field: "price", be: "from_phase('2') ? later_turning_price : 80"},
		]
		do: [{pay: {from: "actor", to: "bank", amount: "price"}}, {flip_train: {train: "train", side: "side"}}, {call: "release_train(train)"}]
	}

	displays: local_rust: {
		says:  "An L rusts sooner than the 2 on its back."
		label: "Unless turned, rusts on a 3"
		per: ["train_type"]
		when: "train_type.name == 'L'"
	}

	// Discards

	points: "only_one_of(company: Company): list(list(Train))": {
		says:  "A company may have one 2P or LP, one Pullman and one E."
		value: "[extras(company, 'permanent'), extras(company, 'pullman'), company.trains.filter(t, t.side.express)]"
	}

	helpers: "surplus(company: Company): list(Train)": {
		says:  "The trains of which a company must discard one next."
		value: "(only_one_of(company).filter(s, size(s) > 1) + [over_train_limit(company) ? ordinary_trains(company) : []])[0]"
	}

	amend: points: discarding: {
		says:  "Companies that have too many trains discard in order of falling price."
		value: "companies.filter(c, size(c.trains) > 1 && some(surplus(c))).sort_by(c, discard_rank(c))"
	}

	points: "discard_rank(company: Company): list(int)": {
		says:  "The higher price discards first."
		value: "[-company.price] + operating_rank(company)"
	}
	checks: surplus_first: {
		says: "A second 2P, LP or Pullman goes first, and no extra train goes for the limit."
		moves: ["discard_train"]
		require: "train in surplus(actor)"
	}
	values: extras_leave: {
		says:  "An extra train that is discarded leaves the game."
		point: "discards_go_to"
		when:  "some(train.type.extra)"
		value: "nobody"
	}

	// Emergencies and debt

	remove: values: ["help_with_company_train", "paid_to_treasury"]

	replace: checks: sale_was_needed: {
		says: "After the president has sold shares, the train must come from the bank."
		moves: ["buy_company_train"]
		require: "!some(sales)"
	}

	values: sell_before_borrowing: {
		says:  "A president borrows only when no legal sale remains."
		point: "may_borrow"
		value: "!can.emergency_sale(company.president)"
	}

	triggers: loans_from_outside: {
		says:  "A loan comes from outside the bank."
		on:    "train_shortfall"
		order: -1
		when:  "price > joint_cash(company)"
		do: [{print_money: {to: "bank", amount: "price - joint_cash(company)"}}]
	}

	// Acquiring a minor

	variables: shares_paid: {says: "How many shares are part of the payment for a minor.", type: "int", resets: "turn"}

	helpers: {
		"balance(major: Company, minor: Company, shares: int): int": {
			says:  "What a major owes besides some shares: twice the price of a player's minor, or £200 for one in a box."
			value: "some(minor.president) ? 2 * minor.price - shares * major.price : 200"
		}
		"payments(major: Company, minor: Company): list(int)": {
			says: "The numbers of shares with which a major can pay. Two need room for a certificate, and whoever owes cash must have it."
			value: """
				range(some(minor.president) ? min(2, major.certificate_count(major)) + 1 : 1).filter(n,
					balance(major, minor, n).bind(due, due >= 0 ? due <= major.cash : -due <= minor.president.cash) &&
					(n < 2 || below_certificate_limit(minor.president) || !counts_towards_limit(major)))
				"""
		}
		"candidates(major: Company): list(Company)": {
			says: "The minors that a major could pay for: those that have operated twice, and from phase 5 those in the boxes."
			value: """
				(companies.filter(c, c.turns >= 2 && !is_major(c)) + in_boxes().map(c, c.kind == 'minor' && from_phase('5'), c.starts))
					.filter(c, some(payments(major, c)))
				"""
		}
	}

	points: "joining_cities(minor: Company): list(Stop)": {says: "A minor is reached at its home.", value: "[home_city(minor)]"}

	steps: acquisition: {
		says:  "After its first turn, a major may acquire a minor."
		waits: "is_major(actor) && actor.turns > 1 && some(candidates(actor))"
		moves: ["acquire_minor", "acquire_no_minor"]
		auto: {move: "acquire_no_minor", when: "!can.acquire_minor(actor)"}
	}

	moves: acquire_no_minor: {says: "The major acquires no minor.", like: "pass", tells: "{actor} passes on acquiring a minor"}

	moves: acquire_minor: {
		says:    "A major acquires a minor that has operated twice, or from phase 5 one in a box, if it can pay."
		heading: "Acquire a minor"
		label:   "Acquire {minor} for {$balance(actor, minor, 0)}"
		tells:   "{actor} acquires {minor}"
		action:  "merge"
		with: [{choose: "minor", field: "corporation", from: "candidates(actor)"}]
		consent: "minor.president"
		do: [{ask: {who: "actor", about: "minor", steps: ["minor_payment", "minor_token"]}}]
		finishes: true
	}

	checks: minor_connected: {
		says: "The major must reach the minor's home city, or have a token there."
		moves: ["acquire_minor"]
		require: "joining_cities(minor).exists(c, c in reach(actor).cities)"
	}

	steps: {
		minor_payment: {says: "The major chooses how to pay for the minor.", moves: ["pay_for_minor"]}
		minor_token: {says: "The major chooses what becomes of the minor's token.", moves: ["take_over"]}
	}

	moves: pay_for_minor: {
		says:    "The payment is up to two treasury shares at the market price, and the difference in cash, either way."
		heading: "Pay for the minor"
		label: [
			{when: "given == 0", text: "Pay {$due}"},
			{when: "due >= 0", text: "Give {10 * given}% and {$due}"},
			{text: "Give {10 * given}%, and receive {$-due}"},
		]
		tells: [{when: "given == 0", text: "{actor} will pay in cash"}, {text: "{actor} will pay with {10 * given}% of its shares"}]
		with: [{choose: "given", from: "payments(actor, subject)"}, {let: "due", be: "balance(actor, subject, given)"}]
		do: [{set: shares_paid: "given"}]
		finishes: true
	}

	moves: take_over: {
		says:    "An exchange token replaces the minor's token, or becomes available. Without one, the minor's token is only removed."
		heading: "Deal with the minor's token"
		label: [
			{when: "choice == 'replace'", text: "Replace it with an exchange token"},
			{when: "choice == 'exchange'", text: "Remove it, and make an exchange token available"},
			{text: "Remove it"},
		]
		tells:  "{actor} takes over {subject}, and {choice == 'replace' ? 'replaces' : 'removes'} its token"
		action: "choose"
		with: [{choose: "choice", from: "exchanges_left(actor) > 0 ? ['replace', 'exchange'] : ['remove']"}]
		do: [{call: "pay_for(actor, subject)"}, {call: "absorb(actor, subject, choice)"}]
		finishes: true
	}

	points: "settles_at_once(): bool": {says: "Shares that are paid for a minor can change the president at once.", value: true}

	helpers: {
		"pay_for(major: Company, minor: Company)": {
			says: "The minor's owner, or the bank, is paid."
			do: [
				{let: {seller: "some(minor.president) ? minor.president : bank", due: "balance(major, minor, shares_paid)"}},
				{pay: {from: "due > 0 ? major : seller", to: "due > 0 ? seller : major", amount: "max(due, -due)"}},
				{give: {what: "major.holding(major).take(shares_paid)", to: "seller"}},
				{if: "settles_at_once()", call: "settle(major)"},
			]
		}
		"absorb(major: Company, minor: Company, choice: string)": {
			says: "The major takes the minor's cash, privates and trains, and perhaps its slot. The minor leaves the game."
			do: [
				{let: {city: "home_city(minor)", lifted: "minor.has_home"}},
				{raise: "absorbing(major, minor, choice)"},
				{transfer: {from: "minor", to: "major", assets: "['cash', 'privates', 'trains']"}},
				{close: "[card_of(minor), minor].filter(e, some(e))"},
				{if: "choice != 'remove'", call: "free_token(major)"},
				{
					if: "choice == 'replace' && some(city) && !city.has_station(major)"
					place_token: {token: "major.tokens.last()", city: "city"}
					else: [{if: "choice != 'remove' && lifted && size(city.tokens) + city.vacant > city.slots", call: "reseat(city)"}]
				},
			]
		}
	}

	events: "absorbing(major: Company, minor: Company, choice: string)": says: "A minor has been paid for, and is about to leave the game."

	// Issuing and redeeming

	steps: own_shares: {
		says:  "A major may issue or redeem shares."
		waits: "can.issue_shares(actor) || can.redeem_shares(actor) || actor.privates.exists(p, p.moves_card)"
		moves: ["pass"]
	}

	amend: moves: {
		issue_shares: {in: ["own_shares"], when: "actor.turns > 1", finishes: true}
		redeem_shares: {in: ["own_shares"], finishes: true}
	}

	values: issue_after_fall: {
		says:  "The price first falls a row for each share, and the bank pays the new price."
		point: "issue_price"
		value: "bundle.company.cell.bind(now, cells.filter(c, c.column == now.column && c.row <= now.row + bundle.shares).last().price)"
	}

	// The end

	variables: ends_early: {says: "Whether the bank had broken by the end of a stock round.", type: "bool"}
	variables: just_reached: {says: "Whether a price has brought on the end in this turn.", type: "bool", resets: "turn"}
	remove: triggers: ["sooner_ending"]

	triggers: {
		first_cause: {
			says: "The first cause of the end stands."
			on:   "price_moved"
			when: "company.marked('end') && !some(ending)"
			do: [{set: {ending: "bank_broken ? 'bank' : 'stock_market'", just_reached: true}}]
		}
		both_causes: {
			says:  "If one dividend brings both causes, the bank is the first."
			after: "dividend"
			order: 10
			when:  "just_reached && bank_broken"
			do: [{set: ending: "'bank'"}]
		}
		broken_in_stock_round: {
			says:   "The bank may break in a stock round."
			on:     "round_ended"
			during: "stock"
			order:  20
			do: [{set: ends_early: "bank_broken"}]
		}
	}

	values: {
		one_more_round: {
			says:  "After a break in a stock round, one operating round is played."
			point: "last_round"
			when:  "ends_early"
			value: "round == 'operating'"
		}
		haven_worth: {
			says:  "The tax haven's cash and shares count for its owner."
			point: "worth"
			value: "base + player.privates.sum(p, p.tax_haven ? p.cash + p.holdings.sum(c, c.price) : 0)"
		}
	}

	amend: displays: last_round: value: "'the game ends after the set, or after one operating round if it broke in a stock round'"

	invariants: {
		bids_covered: {says: "Every player can pay their leading bids.", holds: "players.all(p, free_cash(p) >= 0)"}
		slots_kept: {says: "A reserved slot stays empty.", holds: "companies.all(c, c.reservations.all(s, s.vacant >= size(s.reserved_for)))"}
		exchanges: {
			says:  "A major uses no more exchange tokens than it has."
			holds: "companies.all(c, c.exchanged >= 0 && exchanges_left(c) >= 0)"
		}
	}

	// Advice for the bot

	helpers: {
		"minor_needs(): int": {says: "The bid that gives a minor a lasting train.", value: "from_phase('2') ? 140 : 100"}
		"wants_minor(player: Player): bool": {
			says:  "A player wants one minor, or two while the L/2 cards will last."
			value: "!from_phase('3') && size(minors_of(player)) + cards_led(player).count(c, c.kind == 'minor') < (size(train_type('L').copies) > 15 ? 2 : 1)"
		}
		"hemmed_in(home: Hex): bool": {
			says: "Whether track from a home costs so much that a minor could not also pay for its trains."
			value: """
				some(home) && (home.terrain_cost > 0 || home.borders.exists(b, b.cost > 0) ||
					home.neighbors.count(h, some(h) && h.terrain_cost > 20) >= 2)
				"""
		}
		"card_worth(player: Player, card: Private): int": {
			says: "What a card is worth to a player, who wants one concession at a time."
			value: """
				card.kind == 'private' ? (some(card.becomes_train) ? 45 : 25) :
				card.kind == 'minor' ? (wants_minor(player) && !hemmed_in(card.starts.home) ? minor_needs() + 25 : 0) :
				from_phase('4') || (player.privates + cards_led(player)).exists(p, p.kind == 'concession') ? 0 : 125
				"""
		}
	}

	advice: {
		bid_to_worth: {
			says: "Bid up to a card's worth. A minor's bid must buy its train."
			moves: ["box_bid"]
			amount: "card.kind == 'minor' ? minor_needs() : 0"
			score:  "price > card_worth(actor, card) || card.kind == 'minor' && price < minor_needs() ? -50 : 10 + (card_worth(actor, card) - price) / 3"
		}
		start_majors: {
			says: "Start a major at a high price, and without a concession only if it can be floated alone."
			moves: ["par"]
			score: "cell.price < 90 || from_phase('5') && (free_cash(actor) < 5 * cell.price || bank_broken) ? -100 : cell.price"
		}
		take_privates: {
			says: "Take the president's own privates."
			moves: ["acquire_private"]
			score: "private.owner == actor.president && (is_major(actor) || some(private.becomes_train)) ? 50 : -1000"
		}
		first_train: {says: "Buy the first L.", moves: ["buy_first_train"], score: 50}
		save_to_turn: {
			says: "Spend nothing on terrain while an L could be turned."
			moves: ["lay_tile"]
			score: "cost > 0 && builder.trains.exists(t, t.side == train_type('L')) && builder.cash < cost + 80 ? -20 : base"
		}
		one_train_first: {
			says: "Buy no second L, and a minor no second train."
			moves: ["buy_bank_train"]
			score: "some(ordinary_trains(actor)) && (side.local || !is_major(actor)) ? -50 : side.local && actor.cash >= 120 ? 10 : base"
		}
		fund_majors: {
			says: "Buy the treasury shares of one's own majors, which pays for their trains, and put other cash to work."
			moves: ["buy_shares"]
			score: "company.president == actor && seller == company ? max(base, 45) : some(company.trains) ? max(base, 10 + company.latest_run_revenue / 20) : base"
		}
		turn_trains: {says: "Turn an L before it rusts.", moves: ["turn_train"], score: 100}
		pullman: {says: "Attach the Pullman before running.", moves: ["attach_pullman"], score: 300}
		take_minors: {
			says: "Acquire the president's own minors."
			moves: ["acquire_minor"]
			score: "minor.president == actor.president ? 50 : -1000"
		}
		pay_in_shares: {says: "Keep the major's cash.", moves: ["pay_for_minor"], score: "20 * given"}
		keep_the_slot: {says: "Keep the minor's slot.", moves: ["take_over"], score: "choice == 'replace' ? 20 : 0"}
		keep_climbing: {
			says: "A major that has a train pays out, or half, since its price is most of its worth."
			moves: ["dividend"]
			when:  "kind == 'withhold' && ordinary_trains(actor).exists(t, t.price >= 500)"
			score: 0
		}
		keep_own_shares: {
			says: "A president keeps their shares, which climb further than any that they could be swapped for."
			moves: ["sell_shares"]
			when:  "round == 'stock' && company.president == actor"
			score: "min(base, -200)"
		}
		no_token_in_need: {
			says: "Buy a token only with money to spare."
			moves: ["place_token"]
			score: "cost > 0 && ordinary_trains(actor).all(t, t.price < 500) && actor.cash < cost + depot.trains[0].price ? -20 : base"
		}
		one_treatment: {says: "Treat all revenue alike.", moves: ["treat_apart"], score: -50}
	}

	// How 18xx.games writes the moves

	spellings: {
		haven_share: {action: "choose_ability", fields: choice: "company.id + (seller == pool ? '_market' : '_ipo')"}
		double_cash: {action: "choose", fields: choice: "'double'"}
		move_card: {action: "choose_ability", fields: choice: "card.id + '_' + end"}
		place_destination: {action: "hex_token", fields: token_type: "'destination'", ignores: ["token_type"]}
		free_token: {action: "choose_ability", fields: choice: "'exchange'"}
		restore_token: {action: "choose_ability", fields: choice: "'available'"}
		attach_pullman: {action: "choose", fields: choice: "string(pullman_takers(actor).index_of(train))"}
		treat_apart: {action: "choose", fields: choice: "kind"}
		pay_for_minor: {action: "choose", fields: choice: "['money', 'one_share', 'two_shares'][given]"}
	}

	// Where 18xx.games differs

	quirks: {
		sideways_at_the_top: {
			says: "A price that must rise from the top of its column goes down and to the right."
			amend: helpers: cell_up: value: "some(cell.up) ? cell.up : some(cell.down) && some(cell.down.right) ? cell.down.right : cell"
		}
		late_sales: {says: "Sales may follow repayments and bids.", remove: {checks: ["sale_order"], triggers: ["note_repayment"]}}
		bank_holds_capital: {
			says: "From phase 6, the bank is paid for the shares of a major that has not floated."
			triggers: bank_holds_capital: {says: "The bank takes what was paid.", after: "buy_shares", when: _unfloated, do: [_to_bank]}
			triggers: bank_holds_par: {says: "So it does for the president's certificate.", after: "par", when: _unfloated, do: [_to_bank]}
		}
		top_of_one_list: {
			says: "A card that moves to the top goes just behind the last boxed card of its kind, whichever stack that is from."
			values: top_of_one_list: {
				says:  "The top is behind the last filled box."
				point: "stack_top"
				value: "in_boxes().filter(c, c.kind == card.kind).last()"
			}
		}
		one_estuary_token: {
			says: "A lay spends one estuary token, but a minor that combines it with an extra lay loses both."
			values: one_estuary_token: {says: "A lay waives one side.", point: "borders_waived", value: 1}
			values: minor_loses_both: {
				says:  "A minor's extra lay uses up each private."
				point: "uses_taken"
				when:  "!is_major(private.owner) && powers.exists(p, p.extra_lay)"
				value: "uses_left(private)"
			}
		}
		extra_tile_kept: {
			says: "The second extra tile can be kept for later, unless its private is the last that the lay names."
			values: extra_tile_kept: {
				says:  "Only the last private named lays on."
				point: "lays_on_at_once"
				value: "base && private == powers.last()"
			}
		}
		same_treatment_twice: {says: "A 2P or an LP may be treated apart in the same way as the rest.", remove: checks: ["treatments_differ"]}
		old_turning_price: {
			says: "After the turning that begins phase 2, a company is asked again only if it could pay the old price."
			triggers: old_turning_price: {
				says:  "The step ends if the company cannot buy a train, nor pay as much again."
				after: "turn_train"
				when:  "actor.cash < price && !(has_train_room(actor) && actor.cash >= max(1, lowest_train_price(actor)))"
				do: [{finish: "trains"}]
			}
		}
		second_express: {
			says: "A second E may come from another company or a minor, and is kept."
			remove: checks: ["one_express"]
			values: second_express: {says: "A company may have several E trains.", point: "only_one_of", value: "base.take(2)"}
		}
		second_pullman: {says: "A second Pullman may be acquired, and is then discarded.", remove: checks: ["one_pullman"]}
		discards_in_title_order: {
			says: "Companies discard in title order."
			values: discards_in_title_order: {says: "Companies discard in title order.", point: "discard_rank", value: "[company.order]"}
		}
		loans_from_the_bank: {says: "Loans come from the bank's cash.", remove: triggers: ["loans_from_outside"]}
		late_president: {
			says: "After an acquisition, the presidency is not checked until that major's shares next change hands."
			values: late_president: {says: "The president stays for now.", point: "settles_at_once", value: false}
		}
		express_overshoots: {says: "An E may go on beyond its last token, and earns the same.", remove: routes: ["express_ends"]}
		second_destination_bonus: {
			says: "A recorded run may have the destination bonus for an E, and for one other train too."
			bonuses: express_destination: _destination_bonus & {
				instead_of: "destination"
				when:       "some(company.destination_token) && train.side.express"
			}
			bonuses: other_destination: _destination_bonus & {
				instead_of: "destination"
				when:       "some(company.destination_token) && !train.side.express"
			}
		}
		unnoticed_vacancy: {
			says: "Until the next tile or chosen token, a slot that is freed goes unnoticed by those who have already traced their track."
			variables: {
				found_no_city: {says: "The majors that have found no city for a token.", type: "list(Company)"}
				still_blocked: {says: "The cities that blocked a company until a minor's token was lifted.", type: "list(Stop)", per: ["entity"]}
			}
			amend: steps: token: end: [{
				if: "!tokened && some(actor.next_token) && actor.cash >= actor.next_token.price && !token_on_offer(actor)"
				set: found_no_city: "found_no_city.without(actor) + [actor]"
			}]
			triggers: still_blocked: {
				says: "The major has traced its track, like all who have had a turn since the last tile or token."
				on:   "absorbing"
				when: "minor.has_home"
				do: [
					{set: traced: "traced.without(major) + [major]"},
					{each: c: "traced.filter(c, home_city(minor).blocks(c))", set: "c.still_blocked": "c.still_blocked + [home_city(minor)]"},
				]
			}
			amend: helpers: forget_reach: do: [
				{each: company: "traced", set: {"company.unnoticed": "[]", "company.still_blocked": "[]"}},
				{set: {traced: "[]", found_no_city: "[]"}},
			]
			values: {
				found_no_city: {
					says:  "A major that found no city is not asked for a token."
					point: "token_on_offer"
					when:  "company in found_no_city"
					value: false
				}
				still_blocked: {
					says:  "Track is not traced through a city that still seems full."
					point: "reach"
					when:  "some(company.still_blocked)"
					value: "base.stopped_at(company.still_blocked)"
				}
			}
		}
	}
}

_destination_bonus: {
	says: "One route that joins the home token to the destination token earns the destination again, or twice again for an E."
	per:  "one_route"
	touches: ["[home_city(company)]", "[company.destination_token.city]"]
	amount: "company.destination_token.city.revenue * train.side.multiplier"
}
_unfloated: "from_phase('6') && !company.floated"
_to_bank: pay: {from: "company", to: "bank", amount: "price"}

_london: {
	pack: "london"
	says: "London's six cities, the hexes around it, and minor 14."

	constants: {
		london: {says: "London.", type: "Hex", value: "M38"}
		roving: {says: "Whether a minor chooses its home among London's cities.", per: "company", type: "bool"}
	}

	exceptions: several_in_london: {
		says: "A major may have a token in each of London's cities."
		checks: ["one_token_a_hex"]
		when: "city.hex == london && !city.has_station(owner)"
	}

	// Minor 14

	variables: heir_to_rover: {says: "Whether a major has yet to place its token for minor 14.", type: "bool", resets: "turn"}

	amend: triggers: home_token: when: "!current.roving"

	points: {
		"london_choices(company: Company): list(Stop)": {
			says:  "The token may go in any London city that has none of the company's."
			value: "london.cities.filter(c, !c.has_station(company))"
		}
		"adds_slot(company: Company, city: Stop): bool": {says: "The city gains a slot.", value: true}
	}

	steps: london_token: {
		says:   "Minor 14, or the major that takes it from a box, chooses a city of London."
		kind:   "interrupt"
		after:  "discard"
		during: "operating"
		waits:  "heir_to_rover || actor.roving && !actor.has_home"
		moves: ["london_token"]
	}

	moves: london_token: {
		says:    "The token costs £20, and its city has one more slot for the rest of the game."
		heading: "Choose a city of London"
		action:  "place_token"
		with: [{let: "owner", be: "actor", field: "tokener", only: "written"}, {choose: "city", from: "london_choices(actor)"}]
		do: [
			{set: {heir_to_rover: false, "actor.has_home": true}},
			{pay: {from: "actor", to: "bank", amount: "min(20, actor.cash)"}},
			{if: "adds_slot(actor, city)", add_slot: "city"},
			{place_token: {token: "actor.tokens.last()", city: "city"}},
		]
	}

	values: {
		no_first_track: {
			says:  "Minor 14 has no track step in its first turn."
			point: "waits.track"
			when:  "actor.roving && actor.turns == 1"
			value: false
		}
		rover_in_a_box: {
			says:  "Minor 14 in a box is reached at any city of London."
			point: "joining_cities"
			when:  "minor.roving && !minor.has_home"
			value: "london.cities"
		}
	}

	triggers: heir_to_rover: {
		says: "A major that replaces the token of minor 14 in a box then places its own in London."
		on:   "absorbing"
		do: [{set: heir_to_rover: "choice == 'replace' && minor.roving && !minor.has_home && some(london_choices(major))"}]
	}

	checks: london_token_possible: {
		says: "The major must have £20 left for its token in London."
		moves: ["take_over"]
		when:    "subject.roving && !subject.has_home"
		require: "choice != 'replace' || actor.cash - balance(actor, subject, 0) >= 20"
	}

	// The hexes around London

	helpers: "holders(hex: Hex): list(Player)": {
		says: "Those who hold an unbuilt hex: the presidents, or the holders of the concessions, of the companies whose homes face it."
		value: """
			!some(hex.stubs) || hex.color != 'white' ? [] :
			companies.filter(c, home_city(c).bind(city, some(city) && city.hex == london && london.neighbors[city.exits[0]] == hex))
				.map(c, some(c.president) || !some(card_of(c)) ? c.president : card_of(c).owner).filter(p, p.role == 'player')
			"""
	}

	exceptions: held_hex: {
		says: "A first tile need not point at London if somebody holds its hex."
		checks: ["stubs"]
		when: "hex.color != 'white' || some(holders(hex))"
	}

	variables: chosen_holder: {says: "The holder whom the company would rather ask.", type: "Player", resets: "turn"}

	helpers: "holder_asked(company: Company, hex: Hex): Player": {
		says:  "A first tile on a hex that only others hold needs the consent of one of them."
		value: "holders(hex).bind(all, company.president in all ? nobody : chosen_holder in all ? chosen_holder : all.first())"
	}

	amend: moves: lay_tile: consent: "holder_asked(builder, hex)"

	moves: ask_holder: {
		says:    "Where two other players hold a hex, the company chooses whose consent to ask."
		heading: "Choose whose consent to ask"
		label:   "Ask {holder} about {hex}, instead of {holder_asked(actor, hex)}"
		tells:   "{actor} will ask {holder} before it builds on {hex}"
		in: ["track"]
		with: [
			{choose: "hex", from: "london.neighbors.filter(h, some(holder_asked(actor, h)) && reach(actor).reaches(h))"},
			{choose: "holder", field: "target", from: "players.filter(p, p in holders(hex) && p != holder_asked(actor, hex))"},
		]
		do: [{set: chosen_holder: "holder"}]
	}

	advice: first_holder: {says: "Ask the first holder.", moves: ["ask_holder"], score: -1000}

	quirks: {
		first_holder_asked: {
			says: "A record cannot name the holder whose consent is asked, so that is always the first."
			remove: {moves: ["ask_holder"], advice: ["first_holder"]}
		}
		london_overlooked: {
			says: "The token step overlooks London if the major has a token there, or if its last free slot might be for minor 14."
			helpers: "overlooks_london(company: Company): bool": {
				says: "Whether it does."
				value: """
					company.stations.exists(c, c.hex == london) ||
					london.cities.sum(c, c.vacant - size(c.reserved_for)) <= 1 && companies.exists(c, c.roving && !c.has_home)
					"""
			}
			values: london_overlooked: {
				says:  "Another city must then be able to take the token."
				point: "token_on_offer"
				when:  "base && overlooks_london(company)"
				value: "reach(company).cities.exists(c, c.hex != london && can.place_token(company, c))"
			}
		}
		reached_london_city: {
			says: "A major that takes minor 14 from a box chooses a city that it reaches, which gains a slot only if it needs one."
			remove: checks: ["london_token_possible"]
			values: reached_london_city: {
				says:  "The major must choose a city that it reaches, if there is one."
				point: "london_choices"
				when:  "is_major(company) && base.exists(c, c in reach(company).cities)"
				value: "base.filter(c, c in reach(company).cities)"
			}
			values: slot_if_needed: {
				says:  "A free slot is used."
				point: "adds_slot"
				when:  "is_major(company)"
				value: "!has_room(city, company)"
			}
		}
	}
}

_channel: {
	pack: "channel"
	says: "The Channel and France."

	constants: {
		channel: {says: "The Channel.", type: "Hex", value: "P43"}
		france: {says: "France.", type: "Hex", value: "Q44"}
		free_in_channel: {says: "Whether a major pays nothing for a token in the Channel.", per: "company", type: "bool"}
		channel_token: {says: "Whether a private puts an exchange token in the Channel.", per: "private", type: "bool"}
	}

	helpers: "in_channel(company: Company): bool": {
		says:  "Whether a company has a token in the Channel."
		value: "channel.cities[0].has_station(company)"
	}

	let crossing = {touches: ["channel.stops + france.stops"], when: "channel.has_track || train.side.local"}
	routes: {
		channel_and_france: crossing & {
			says:  "A route visits both the Channel and France, or neither."
			count: "stop.hex in [channel, france]"
			min:   2
		}
		from_england: crossing & {says: "The Channel and France are one stop, so a route needs another.", count: true, min: 3}
	}

	values: {
		france_by_channel: {
			says:  "A token in the Channel earns an E France."
			point: "own_stop"
			when:  "stop.hex == france"
			value: "in_channel(company)"
		}
		free_in_channel: {
			says:  "The SECR's token in the Channel is free."
			point: "token_cost"
			when:  "city.hex == channel && company.free_in_channel"
			value: 0
		}
		asked_for_channel: {
			says:  "The SECR and the owner of the Channel's private are asked while they have an available token, and none there."
			point: "waits.token"
			value: "base || some(actor.next_token) && (actor.free_in_channel || actor.privates.exists(p, p.channel_token)) && !in_channel(actor)"
		}
	}

	let powers = "current.privates.filter(p, p.channel_token && exchanges_left(current) > 0 && !in_channel(current))"

	moves: channel_token: {
		says:    "A major may close a private to put an exchange token in the Channel, free and with no connection. It is not the turn's token."
		heading: "Place a token in the Channel"
		action:  "place_token"
		in: ["token"]
		by: powers
		with: [{let: "owner", be: "current", field: "tokener", only: "written"}, {choose: "city", from: "channel.cities.filter(c, has_room(c, owner))"}]
		do: [{call: "free_token(owner)"}, {place_token: {token: "owner.tokens.last()", city: "city"}}, {close: "actor"}]
	}

	moves: channel_upgrade: {
		says:    "If the Channel is green or brown and full, that private may first make the turn's upgrade there, with no connection."
		heading: "Upgrade the Channel"
		like:    "lay_tile"
		in: ["track"]
		by:   powers
		when: "!some(lays) && channel.color in ['green', 'brown'] && channel.cities[0].vacant == 0"
		waives: ["hex_reached", "contact"]
		do: [{set: lays: "[lay]"}, {call: "build(builder, lay, cost)"}, {ask: {who: "actor", steps: ["channel_token"]}}]
	}

	checks: only_the_channel: {says: "The private upgrades only the Channel.", moves: ["channel_upgrade"], require: "hex == channel"}
	steps: channel_token: {says: "The private must now place its token in the Channel.", moves: ["channel_token"]}
}

_south_wales: {
	pack: "south_wales"
	says: "Swansea, and the two links between Merthyr Tydfil and Pontypool."

	let unbuilt = "hex.id == 'D35' && hex.color == 'white'"
	exceptions: swansea: {says: "Swansea's first tile removes its town.", checks: ["same_towns", "keeps_track"], when: unbuilt}
	checks: swansea: {
		says: "Swansea takes only tile 57, at rotation 2 or 5."
		moves: ["lay_tile"]
		when:    unbuilt
		require: "tile.name == '57' && rotation in [2, 5]"
	}

	constants: {
		merthyr: {says: "Merthyr Tydfil.", type: "Hex", value: "E34"}
		pontypool: {says: "Pontypool.", type: "Hex", value: "F33"}
	}

	helpers: "link_to(city: Hex): list(Border)": {
		says:  "The link that ends in a city. The direct one ends in Merthyr."
		value: "pontypool.borders.filter(b, (b.beyond == merthyr) == (city == merthyr))"
	}

	routes: {
		one_link: {says: "Only one train may cross between Merthyr and Pontypool.", touches: ["pontypool.borders"], one_route: true}
		for city in ["merthyr", "pontypool"] {
			"token_before_\(city)": {
				says: "A train that crosses needs a token at or before the city that it leaves."
				touches: ["link_to(\(city))"]
				count: "stop.has_station(company) && stop.hex != \(city)"
				min:   1
			}
		}
	}

	quirks: shared_link: {
		says: "An E may share a link with another train, and the token may be at the far end alone. The two links are never both used."
		remove: routes: ["token_before_merthyr", "token_before_pontypool"]
		amend: routes: one_link: when: "!train.side.express"
		routes: {
			one_express_link: {says: "Only one E may cross.", when: "train.side.express", touches: ["pontypool.borders"], one_route: true}
			for city, other in {merthyr: "pontypool", pontypool: "merthyr"} {
				"express_to_\(city)": {
					says: "A company may not use both links."
					touches: ["link_to(train.side.express ? \(city) : \(other))"]
					one_route: true
				}
			}
		}
	}
}

// Components

titles: "1822": {
	language:  1
	subtitle:  "The Railways of Great Britain"
	designer:  "Simon Cutforth"
	publisher: "All-Aboard Games"
	players: {min: 2, max: 7}
	packs: [_system, _london, _channel, _south_wales, boards.great_britain]

	setup: {
		currency: "£#"
		bank:     12000
		cash: {"2": 900, "3": 700, "4": 525, "5": 420, "6": 350, "7": 300}
		certificate_limit: {"2": 33, "3": 26, "4": 20, "5": 16, "6": 13, "7": 11}
		market: [
			".    .    .    .    .    .    .    .    .    .    .    .    .    .    .    .    .    550  600  650  700e",
			".    .    .    .    .    .    .    .    .    .    .    .    .    330  360  400  450  500  550  600  650",
			".    .    .    .    .    .    .    .    .    200  220  245  270  300  330  360  400  450  500  550  600",
			"70   80   90   100  110  120  135  150  165  180  200  220  245  270  300  330  360  400  450  500  550",
			"60   70   80   90   100p 110  120  135  150  165  180  200  220  245  270  300  330  360  400  450  500",
			"50   60   70   80   90p  100  110  120  135  150  165  180  200  220  245  270  300  330",
			"45y  50   60   70   80p  90   100  110  120  135  150  165  180  200  220  245",
			"40y  45y  50   60   70p  80   90   100  110  120  135  150  165  180",
			"35y  40y  45y  50   60p  70   80   90   100  110  120  135",
			"30y  35y  40y  45y  50m  60   70   80   90   100",
			"25y  30y  35y  40y  45y  50   60   70   80",
			"20y  25y  30y  35y  40y  45y  50y  60y",
			"15y  20y  25y  30y  35y  40y  45y",
			"10y  15y  20y  25y  30y  35y",
			"5y   10y  15y  20y  25y",
		]
	}

	amend: constants: {
		boxes_by_stack: value: {minor: 4, concession: 3, private: 3}
		top_cards: value: ["M24", "C1", "P1"]
		tokens_by_players: value: {"2": 8, "3": 6, "4": 5, "5": 4, "6": 3, "7": 3}
	}

	let city_and_town = [{stops: ["city"], visit: 1}, {stops: ["town"], visit: 1}]
	trains: {
		L: {order: 1, count: 22, price: 60, distance: city_and_town, rusts_on: ["4"], data: local: true, sides: "2": {price: 120, distance: 2, data: local: false}}
		"3": {order: 2, count: 9, price: 200, distance: 3, rusts_on: ["6"]}
		"4": {order: 3, count: 6, price: 300, distance: 4, rusts_on: ["7"]}
		"5": {order: 4, count: 3, price: 500, distance: 5}
		"6": {order: 5, count: 3, price: 600, distance: 6}
		"7": {order: 6, count: "unlimited", price: 750, distance: 7, sides: E: {price: 1000, distance: "unlimited", multiplier: 2, data: express: true}}
		"2P": {order: 7, count: 2, price: 0, distance: 2, data: extra: "permanent"}
		"5P": {order: 9, count: 1, price: 500, distance: 5}
		"P+": {order: 10, count: 2, price: 0, distance: 1, data: extra: "pullman"}
	}

	phases: {
		"1": {order: 1, train_limit: {minor: 2, major: 4}, tiles: ["yellow"], operating_rounds: 1}
		"2": {order: 2, on: ["2"], train_limit: {minor: 2, major: 4}, tiles: ["yellow"], operating_rounds: 2}
		"3": {order: 3, on: ["3"], train_limit: {minor: 2, major: 4}, tiles: ["yellow", "green"], operating_rounds: 2}
		"4": {order: 4, on: ["4"], train_limit: {minor: 1, major: 3}, tiles: ["yellow", "green"], operating_rounds: 2}
		"5": {order: 5, on: ["5"], train_limit: {minor: 1, major: 2}, tiles: ["yellow", "green", "brown"], operating_rounds: 2}
		"6": {order: 6, on: ["6"], train_limit: {minor: 1, major: 2}, tiles: ["yellow", "green", "brown"], operating_rounds: 2}
		"7": {order: 7, on: ["7"], train_limit: {minor: 1, major: 2}, tiles: ["yellow", "green", "brown", "gray"], operating_rounds: 2}
	}

	privates: [=~"^P"]: {kind: "private", value: 0}
	privates: {
		P1: {order: 1, name: "Five train", income: 5, data: {_major, acquired_from: "5", becomes_train: "5P"}, says: "From phase 5 a major may take it as an ordinary 5 train, even at the limit."}
		P2: {order: 2, name: "Town removal", income: 10, data: {_any, acquired_from: "2", company_income: [10], tile_uses: 1, removes_town: true, takes_track_step: true}, says: "From phase 2 a company may take it, and close it to lay plain track over a town."}
		P3: {order: 3, name: "Permanent 2 train", _permanent_two}
		P4: {order: 4, name: "Permanent 2 train", _permanent_two}
		P5: {order: 5, name: "English Channel", income: 10, data: {_major, acquired_from: "3", channel_token: true, frees_token: true}, says: "From phase 3 a major may take it, and close it to put an exchange token in the Channel, or to make one available."}
		P6: {order: 6, name: "Mail contract", _mail}
		P7: {order: 7, name: "Mail contract", _mail}
		P8: {order: 8, name: "Hill discount", income: 10, data: {_any, acquired_from: "3", tile_uses: 1, builds_free_on: _hills, rebate: 20, rebate_on: _hills, rebate_from: 60, power_or_rebate: true}, says: "From phase 3 a company may take it, for one free lay on a hill or mountain, or for £20 off each that costs £60 or more."}
		P9: {order: 9, name: "Double cash", income: 10, data: {_any, acquired_from: "3", company_income: [0, 0, 20, 20, 40, 40, 60], doubles_cash: true}, says: "Its player may double their cash for the player order. From phase 3 a company may take it, and earns £20. That is £40 from the first 5 train, and £60 from the first 7."}
		P10: {order: 10, name: "River discount", income: 10, data: {_any, acquired_from: "3", tile_uses: 2, waives_borders: true, rebate: 10, rebate_on: ["swamp"], never_with: ["P8"]}, says: "From phase 3 a company may take it, for £10 off each river, which the map calls a swamp. It closes when it has waived two sides of estuaries."}
		P11: {order: 11, name: "Early upgrade", income: 10, data: {_any, acquired_from: "2", company_income: [10], tile_uses: 1, upgrades_early: true, never_with: ["P8"]}, says: "From phase 2 a company may take it, and close it to upgrade plain or one-town track a colour early."}
		P12: {order: 12, name: "Extra lay", income: 10, data: {_any, acquired_from: "3", company_income: [10], tile_uses: 2, extra_lay: true}, says: "From phase 3 a company may take it, and close it for an extra upgrade or yellow tile. A major may lay two yellow tiles."}
		P13: {order: 13, name: "Pullman", _pullman}
		P14: {order: 14, name: "Pullman", _pullman}
		P15: {order: 15, name: "Savings of £10 a phase", data: {_any, acquired_from: "2", saves_per_phase: 10}, says: "It pays £10 times the phase, and saves as much again. From phase 2 a company may close it for the savings. It closes in phase 7."}
		P16: {order: 16, name: "Tax haven", data: tax_haven: true, says: "Its player may put one share in it, beyond all limits. The share and its dividends count at the end."}
		P17: {order: 17, name: "Move a card", income: 10, data: {_major, acquired_from: "2", moves_card: true}, says: "From phase 2 a major may take it, and close it to move a card to the top or the bottom of its stack."}
		P18: {order: 18, name: "Token swap", income: 10, data: {_major, acquired_from: "5", frees_token: true, swaps_token: true}, says: "From phase 5 a major may take it, and close it to make an exchange token available, or the reverse."}

		for id, major in _majors {
			"C\(major.order-100)": {
				order:  major.order - 70
				name:   "\(id) concession"
				kind:   "concession"
				value:  100
				income: 10
				data: starts: id
				says: "In phases 2 to 4 its holder may start the \(id), and has £100 towards the presidency. It closes in phase 5."
			}
		}
	}

	companies: {for id, major in _majors {(id): major}}
	(boards.british_roster & {#minors: _minors}).tables

	quirks: second_tile_after_removal: {
		says: "A major may lay a second yellow tile after removing a town."
		amend: privates: P2: data: takes_track_step: false
	}

	waivers: {
		zones: {code: "market-mark", about: ["50,11,6", "60,11,7"], reason: "The yellow zone takes in the whole of the lower rows."}
		prices: {code: "train-price", about: ["L", "2P", "P+"], reason: "An L is cheap, and the trains of privates cost nothing."}
		phases: {
			code: "odd-phase"
			about: ["7", "2"]
			reason: "The trains after the 7 come from privates. Phase 2 starts with the back of an L."
		}
		lnwr: {code: "odd-shares", about: ["LNWR"], reason: "Its president's certificate is a single share."}
		rover: {code: "no-home", about: ["14"], reason: "It chooses a city of London."}
	}

	// 1822+

	options: plus_expansion: {
		says: "1822+ has six more minors and three more privates. The privates are in three stacks, and three of them are left out."
		(boards.british_roster & {#minors: _plus_minors}).tables

		boards.british_extras

		constants: private_groups: {
			says: "The privates of each stack."
			type: "list(list(Private))"
			value: [["P1", "P3", "P4", "P13", "P14", "P19"], ["P2", "P5", "P8", "P10", "P11", "P12", "P21"], ["P6", "P7", "P9", "P15", "P16", "P17", "P18", "P20"]]
		}
		helpers: "group_of(card: Private): int": {
			says:  "A private's group, or 0 for another card."
			value: "range(3).sum(i, card in private_groups[i] ? i + 1 : 0)"
		}

		amend: constants: boxes_by_stack: value: {minor: 4, concession: 3, private: 3, "1": 1, "2": 1, "3": 1}
		values: three_stacks: {
			says:  "Each group of privates is a stack with one box."
			point: "stack_of"
			when:  "card.kind == 'private'"
			value: "string(group_of(card))"
		}
		values: boxes_by_group: {says: "The boxes are in the order of the groups.", point: "box_order", value: "base + [group_of(card)]"}

		triggers: removals: {
			says: "The first private of group 2, other than P5, and the first two of group 3 are left out."
			on:   "cards_shuffled"
			do: [
				{let: removed: "deck.filter(c, group_of(c) == 2 && c != private('P5')).take(1) + deck.filter(c, group_of(c) == 3).take(2)"},
				{tell: "{removed} are left out"},
				{close: "removed"},
			]
		}

		quirks: {
			privates_in_groups: {
				says: "After the removals the privates are sorted into their groups, even for a single stack."
				triggers: privates_in_groups: {
					says: "The privates are sorted by group."
					on:   "cards_shuffled"
					do: [{set: deck: "deck.sort_by(c, [group_of(c)])"}]
				}
			}
		}
	}

	options: {
		plus_expansion_no_removals: says:  "In 1822+, all the privates are used."
		plus_expansion_single_stack: says: "In 1822+, the privates are in one stack."
	}

	variants: {
		no_removals: {
			says: "No private is left out."
			needs: ["plus_expansion", "plus_expansion_no_removals"]
			remove: triggers: ["removals", "privates_in_groups"]
		}
		single_stack: {
			says: "One stack fills the three boxes."
			needs: ["plus_expansion", "plus_expansion_single_stack"]
			remove: values: ["three_stacks", "boxes_by_group"]
		}
	}
}

_major: acquired_by: ["major"]
_any: acquired_by: ["major", "minor"]
_hills: ["hill", "mountain"]
_permanent_two: {
	data: {_major, acquired_from: "2", becomes_train: "2P"}
	says: "From phase 2 a major may take it as a 2 train that never rusts and takes no room."
}
_mail: {
	income: 10
	data: {_major, acquired_from: "3", mail_percent: 50}
	says: "From phase 3 a major may take it. Its treasury then gets half the value of the two ends of one route."
}
_pullman: {
	income: 10
	data: {_any, acquired_from: "5", becomes_train: "P+"}
	says: "From phase 5 a company may take it as a Pullman, which lets one train visit any number of towns."
}

_majors: [string]: {tokens: [0, 100], shares: *lib.ten_shares | [...int], data: exchange_tokens: *3 | int}
_majors: {
	LNWR: {order: 101, name: "London and North Western Railway", color: "#000000", home: "M38-3", shares: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10], data: {destination: "I22", starts_at_destination: true, exchange_tokens: 4}}
	GWR: {order: 102, name: "Great Western Railway", color: "#165016", home: "M38-1", data: destination: "G36"}
	LBSCR: {order: 103, name: "London, Brighton and South Coast Railway", color: "#cccc00", home: "M38-0", data: destination: "M42"}
	SECR: {order: 104, name: "South Eastern & Chatham Railway", color: "#ff7f2a", home: "M38-5", data: {destination: "P41", free_in_channel: true}}
	CR: {order: 105, name: "Caledonian Railway", color: "#5555ff", home: "E6", data: destination: "G12"}
	MR: {order: 106, name: "Midland Railway", color: "#ff2a2a", home: "J29", data: destination: "L19"}
	LYR: {order: 107, name: "Lancashire & Yorkshire Railway", color: "#5a2ca0", home: "G22", data: destination: "I22"}
	NBR: {order: 108, name: "North British Railway", color: "#a05a2c", home: "H5", data: destination: "H1"}
	SWR: {order: 109, name: "South Wales Railway", color: "#999999", home: "H33", data: destination: "C34"}
	NER: {order: 110, name: "North Eastern Railway", color: "#aade87", home: "L19", data: destination: "H5"}
}

_minors: {
	"1": {name: "Great North of Scotland Railway", home: "H1"}
	"2": {name: "Lanarkshire & Dumbartonshire Railway", home: "E2"}
	"3": {name: "Edinburgh & Dalkeith Railway", home: "H5"}
	"4": {name: "Newcastle & North Shields Railway", home: "K10"}
	"5": {name: "Stockton and Darlington Railway", home: "J15"}
	"6": {name: "Furness Railway", home: "G16"}
	"7": {name: "Warrington & Newton Railway", home: "H23"}
	"8": {name: "Manchester Sheffield & Lincolnshire Railway", home: "K24"}
	"9": {name: "East Lincolnshire Railway", home: "N23"}
	"10": {name: "Grand Junction Railway", home: "I30"}
	"11": {name: "Great Northern Railway", home: "M30"}
	"12": {name: "Eastern Union Railway", home: "P35"}
	"13": {name: "Headcorn & Maidstone Junction Light Railway", home: "O40"}
	"14": {name: "Metropolitan Railway", data: roving: true}
	"15": {name: "London Tilbury & Southend Railway", home: "M38-4"}
	"16": {name: "Wycombe Railway", home: "M38-2"}
	"17": {name: "London & Southampton Railway", home: "J41"}
	"18": {name: "Somerset & Dorset Joint Railway", home: "I42"}
	"19": {name: "Penarth Harbour & Dock Railway Company", home: "F35"}
	"20": {name: "Monmouthshire Railway & Canal Company", home: "F33"}
	"21": {name: "Taff Vale Railway", home: "E34"}
	"22": {name: "Exeter and Crediton Railway", home: "D41"}
	"23": {name: "West Cornwall Railway", home: "A42"}
	"24": {name: "Swansea and Mumbles Railway", home: "D35"}
}

_plus_minors: {
	"25": {name: "Yarmouth & Norwich Railway", home: "Q30"}
	"26": {name: "Hull and Selby Railway", home: "N21"}
	"27": {name: "City of Glasgow Union Railway", home: "E6"}
	"28": {name: "Maryport and Carlisle Railway", home: "G12"}
	"29": {name: "Shropshire and Montgomeryshire Railway", home: "E28"}
	"30": {name: "Plymouth and Dartmoor Railway", home: "B43"}
}
