package lib

right_to_buy: {
	pack: "right_to_buy"
	says: "The game opens with auctions for the right to buy any one private."

	setup: first_round: "auction"

	constants: {
		opening_bid: {says: "The least first bid.", type: "int", value: 0}
		bid_step: {says: "Bids rise from the opening bid in multiples of this.", type: "int", value: 5}
		first_unbid_forces_purchase: {says: "Whether the priority holder must buy if nobody bids in the first auction.", type: "bool", value: true}
		first_unbid_ends_round: {says: "Whether the round ends if nobody bids in the first auction.", type: "bool", value: true}
		later_unbid_forces_purchase: {says: "Whether the priority holder must buy if nobody bids in a later auction.", type: "bool", value: false}
		later_unbid_ends_round: {says: "Whether the round ends if nobody bids in a later auction.", type: "bool", value: true}
	}

	variables: {
		bidders: {says: "Those still in the auction, the next to speak first.", type: "list(Player)", resets: "turn"}
		high_bidder: {says: "Who has bid most in this auction.", type: "Player", resets: "turn"}
		high_bid: {says: "What they bid.", type: "int", resets: "turn"}
		right_holder: {says: "Who must buy a private now.", type: "Player", resets: "turn"}
		idle_auctions: {says: "How many auctions have had no bid.", type: "int", resets: "round"}
	}

	rounds: auction: {
		says:  "Auctions follow one another while privates are unsold. If any stay unsold, operating rounds come before the first stock round."
		shown: "'auction'"
		actor: "some(unsold_privates()) ? priority : nobody"
		steps: ["set_par", "bidding", "use_right"]
		next: [{when: "some(pool.privates)", round: "operating"}, {round: "stock"}]
	}

	// Bidding

	triggers: open_auction: {
		says:   "The holder of the priority deal speaks first, and then the others clockwise."
		on:     "turn_started"
		during: "auction"
		do: [{set: bidders: "players.sort_by(p, [p.seats_after(priority)])"}]
	}

	steps: bidding: {
		says:  "Each player bids or passes, until all but the high bidder have passed."
		waits: "some(bidders.without(high_bidder))"
		actor: "bidders[0]"
		moves: ["bid_for_right", "leave_auction"]
		skip: [{
			if: "some(high_bidder)"
			do: [{pay: {from: "high_bidder", to: "bank", amount: "high_bid"}}, {set: right_holder: "high_bidder"}]
			else: [{call: "nobody_bids(!some(previous))"}]
		}]
	}

	moves: bid_for_right: {
		says:   "A player bids for the right to buy a private."
		action: "bid"
		with: [{choose: "price"}]
		do: [{set: {high_bidder: "actor", high_bid: "price", bidders: "bidders.without(actor) + [actor]"}}]
	}

	moves: leave_auction: {
		says:   "Whoever passes is out until the next auction."
		action: "pass"
		do: [{set: bidders: "bidders.without(actor)"}]
	}

	checks: higher_bid: {
		says: "A bid is the opening bid or more, in whole steps, and must beat the last."
		moves: ["bid_for_right"]
		limit: "price"
		min:   "some(high_bidder) ? high_bid + bid_step : opening_bid"
		step:  "bid_step"
	}

	checks: bid_money: {
		says: "A bidder must be able to pay the bid and the cheapest unsold private."
		moves: ["bid_for_right"]
		limit: "price"
		max:   "actor.cash - unsold_privates().least(p, p.value)"
	}

	helpers: nobody_bids: {
		says:  "With no bid, the priority holder may have to buy, and the round may end. If neither, the privates pay and the next auction begins."
		takes: "first: bool"
		do: [
			{let: {
				forced: "first ? first_unbid_forces_purchase : later_unbid_forces_purchase"
				ends:   "first ? first_unbid_ends_round : later_unbid_ends_round"
			}},
			{if: "forced", do: [{set: right_holder: "priority"}, {ask: {who: "priority", steps: ["set_par", "use_right"]}}]},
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
		do: [{give: {what: "unsold_privates()", to: "pool"}}]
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
