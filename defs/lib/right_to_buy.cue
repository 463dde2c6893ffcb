package lib

right_to_buy: {
	pack: "right_to_buy"
	says: "The game opens with auctions for the right to buy any one private."
	packs: [auction]

	setup: first_round: "auction"

	constants: {
		first_unbid_forces_purchase: {says: "Whether the priority holder must buy if nobody bids in the first auction.", type: "bool", value: true}
		first_unbid_ends_round: {says: "Whether the round ends if nobody bids in the first auction.", type: "bool", value: true}
		later_unbid_forces_purchase: {says: "Whether the priority holder must buy if nobody bids in a later auction.", type: "bool", value: false}
		later_unbid_ends_round: {says: "Whether the round ends if nobody bids in a later auction.", type: "bool", value: true}
	}

	variables: {
		right_holder: {says: "Who must buy a private now.", type: "Player", resets: "turn"}
		idle_auctions: {says: "How many auctions have had no bid.", type: "int", resets: "round"}
	}

	rounds: auction: {
		says:    "Auctions follow one another while privates are unsold. If any stay unsold, operating rounds come before the first stock round."
		heading: "Private auction"
		shown:   "'auction'"
		actor:   "some(unsold_privates()) ? priority : nobody"
		steps: ["set_par", "bidding", "use_right"]
		next: [{when: "some(pool.privates)", round: "operating"}, {round: "stock"}]
	}

	// Bidding

	triggers: open_auction: {
		says:   "The holder of the priority deal speaks first, and then the others clockwise."
		on:     "turn_started"
		during: "auction"
		do: [{call: "seat_bidders(nobody, priority)"}]
	}

	values: all_asked_for_right: {says: "Even a player who cannot pay is asked to bid for the right.", point: "stays_in_bidding", when: "!some(lot)", value: true}

	steps: bidding: {
		says:  "Each player bids or passes, until all but the high bidder have passed."
		waits: "some(bidders.without(high_bidder))"
		actor: "bidders[0]"
		moves: ["bid_for_right", "leave_auction"]
		skip: [{
			if: "some(high_bidder)"
			do: [
				{tell: "{high_bidder} wins the right to buy a private, for {$high_bid}"},
				{pay: {from: "high_bidder", to: "bank", amount: "high_bid"}},
				{set: right_holder: "high_bidder"},
			]
			else: [{call: "nobody_bids(!some(previous))"}]
		}]
	}

	moves: bid_for_right: {says: "A player bids for the right to buy a private.", heading: "Bid for the right to buy a private", label: "Bid", tells: "{actor} bids {$price} for the right to buy a private", like: "bid_in_turn", waives: ["within_bid_ceiling"]}

	// The check names this move too, so that it still holds in a title that replaces the move.
	amend: checks: higher_bid: moves: ["bid_in_turn", "bid_for_right"]

	checks: bid_money: {
		says: "A bidder must be able to pay the bid and the cheapest unsold private."
		moves: ["bid_for_right"]
		limit: "price"
		max:   "bid_ceiling_for(actor, nobody) - unsold_privates().least(p, p.value)"
	}

	helpers: "nobody_bids(first: bool)": {
		says: "With no bid, the priority holder may have to buy, and the round may end. If neither, the privates pay and the next auction begins."
		do: [
			{let: {
				forced: "first ? first_unbid_forces_purchase : later_unbid_forces_purchase"
				ends:   "first ? first_unbid_ends_round : later_unbid_ends_round"
			}},
			{if: "forced", do: [{tell: "Nobody bids, so {priority} must buy"}, {set: right_holder: "priority"}, {ask: {who: "priority", steps: ["set_par", "use_right"]}}]},
			{if: "ends || !players.exists(p, p.cash >= unsold_privates().least(lot, lot.value))", finish: "round", else: [{if: "!forced", call: "pay_private_income()"}]},
		]
	}

	triggers: abandon_auction: {
		says:   "The game ends if nobody bids when the bank has broken, or for the 100th time."
		on:     "turn_ended"
		during: "auction"
		when:   "!some(high_bidder) && some(unsold_privates())"
		do: [{set: idle_auctions: "idle_auctions + 1"}, {if: "bank_broken", end_game: "'bank'"}, {if: "idle_auctions >= 100", end_game: "'turn_limit'"}]
	}

	quirks: endless_auction: {says: "The auction goes on for as long as the players pass.", of: ["first_release"], remove: triggers: ["abandon_auction"]}

	displays: on_sale_by_right: {
		says:  "The winner of the bidding buys one of these, at its face value."
		label: "For sale"
		place: "decision"
		per: ["private"]
		when:  "round == 'auction' && private in unsold_privates()"
		value: "private.value"
		as:    "money"
	}
	amend: displays: bidders: value: "round != 'auction' || step == 'bidding' ? bidders : []"

	// Buying

	steps: use_right: {
		says:  "The winner must buy one private."
		waits: "some(right_holder) && can.use_right(right_holder)"
		actor: "right_holder"
		moves: ["use_right"]
		skip: [{if: "some(right_holder)", set: {priority: "right_holder.next", right_holder: "nobody"}}]
	}

	moves: use_right: {
		says:   "The winner buys an unsold private that they can afford, at face value. The priority deal moves to their left."
		action: "buy_company"
		with: [
			{choose: "private", field: "company", from: "unsold_privates().filter(p, p.value <= actor.cash)"},
			{let: "price", field: "price", be: "private.value"},
		]
		do: [{set: {priority: "actor.next", right_holder: "nobody"}}, {call: "buy_private(private, actor, price)"}]
	}

	// Unsold privates

	triggers: unsold_to_pool: {
		says:   "Unsold privates go to the pool."
		on:     "round_ended"
		during: "auction"
		do: [{if: "some(unsold_privates())", tell: "The unsold privates go to the pool"}, {give: {what: "unsold_privates()", to: "pool"}}]
	}

	moves: buy_pool_private: {
		says:   "A private in the pool is bought at face value, as the purchase of a stock turn."
		like:   "purchase"
		action: "buy_company"
		in: ["trading"]
		when: "some(pool.privates)"
		with: [{choose: "private", field: "company", from: "pool.privates"}, {let: "price", field: "price", be: "private.value"}]
		do: [{call: "buy_private(private, actor, price)"}]
	}

	checks: pool_private_money: {
		says: "The buyer must have the price in cash, and be below the certificate limit."
		moves: ["buy_pool_private"]
		require: "price <= actor.cash && below_certificate_limit(actor)"
	}
}
