package lib

// `right_to_buy` brings this pack, and a title can list it beside `waterfall_auction`. So it avoids the obvious names, which those may have.
auction: {
	pack: "auction"
	says: "Players bid in turn until one is left. The lot is a private, a company, or `nobody` for anything else."

	constants: {
		opening_bid: {says: "The least first bid.", type: "int", value: 0}
		bid_step: {says: "Bids rise from the opening bid in multiples of this.", type: "int", value: 5}
	}

	variables: {
		bidders: {says: "Those still in the auction, the next to speak first.", type: "list(Player)", resets: "turn"}
		high_bidder: {says: "Who has bid most in this auction.", type: "Player", resets: "turn"}
		high_bid: {says: "What they bid.", type: "int", resets: "turn"}
	}

	points: {
		"opening_bid_for(lot: Entity): int": {says: "Every lot has the same opening bid.", value: "opening_bid"}
		"bid_step_for(lot: Entity): int": {says: "Every lot has the same step.", value: "bid_step"}
		"bid_ceiling_for(player: Player, lot: Entity): int": {says: "A player may bid all their cash.", value: "player.cash"}
		"stays_in_bidding(player: Player, lot: Entity): bool": {
			says:  "A player drops out, unasked, once the next bid is above their ceiling. A dummy never bids."
			value: "!player.dummy && next_bid_for(lot) <= bid_ceiling_for(player, lot)"
		}
	}

	events: {
		"bidding_won(lot: Entity, winner: Player, price: int)": says: "One bidder is left, who has yet to pay."
		"lot_unbid(lot: Entity)": says:                               "The bidding has ended with no bid."
	}

	helpers: {
		"next_bid_for(lot: Entity): int": {says: "The least that can be bid now.", value: "some(high_bidder) ? high_bid + bid_step_for(lot) : opening_bid_for(lot)"}
		"seat_bidders(lot: Entity, first: Player)": {
			says: "The bidders speak clockwise from one player."
			do: [{set: bidders: "players.filter(p, stays_in_bidding(p, lot)).sort_by(p, [p.seats_after(first)])"}]
		}
		"enter_high_bid(lot: Entity, bidder: Player, price: int)": {
			says: "A bidder takes the lead, and will speak again after all the others who stay in."
			do: [{set: {high_bidder: "bidder", high_bid: "price"}}, {set: bidders: "bidders.filter(p, p != bidder && stays_in_bidding(p, lot)) + [bidder]"}]
		}
		"play_out_bidding(lot: Entity)": {
			says: "The game waits until the bidding is over. Another auction can then follow in the same turn."
			do: [
				{if: "some(bidders)", ask: {who: "bidders.last()", about: "lot", steps: ["bidding_for_lot"]}},
				{let: {winner: "high_bidder", price: "high_bid"}},
				{set: {bidders: "[]", high_bidder: "nobody", high_bid: 0}},
				{if: "some(winner)", raise: "bidding_won(lot, winner, price)", else: [{raise: "lot_unbid(lot)"}]},
			]
		}
	}

	displays: [string]: place: "decision"
	displays: {
		auctioned_lot: {says: "What is being auctioned.", label: "For sale", when: "some(bidders) && some(subject)", value: "subject", order: 1}
		high_bid: {says: "The highest bid so far.", label: "High bid", per: ["player"], when: "some(bidders) && player == high_bidder", value: "high_bid", as: "money", order: 2}
		bidders: {says: "Those still in the auction, the next to speak first.", label: "Still in", value: "bidders", order: 3}
	}

	steps: bidding_for_lot: {
		says:  "Each bidder bids or passes, until all but the high bidder are out."
		waits: "bidders.exists(p, p != high_bidder)"
		actor: "bidders[0]"
		moves: ["bid_on_private_lot", "bid_on_company_lot", "bid_on_other_lot"]
	}

	moves: bid_in_turn: {
		says:   "A player bids. Each kind of bid is like this move, and reads the lot as `subject`."
		action: "bid"
		with: [{choose: "price"}]
		do: [{call: "enter_high_bid(subject, actor, price)"}]
	}

	// Records name a private and a company in different fields, so each has its move.
	moves: [=~"^bid_on_"]: like: "bid_in_turn"
	moves: {
		bid_on_private_lot: {
			says: "A player bids for the private that is being auctioned."
			when: "subject.role == 'private'"
			with: [{choose: "private", field: "company", from: "[subject]"}, {choose: "price"}]
		}
		bid_on_company_lot: {
			says: "A player bids for the company that is being auctioned."
			when: "subject.role == 'company'"
			with: [{choose: "company", field: "corporation", from: "[subject]"}, {choose: "price"}]
		}
		bid_on_other_lot: {says: "A player bids for what is being auctioned.", label: "Bid", when: "!(subject.role in ['private', 'company'])"}
		leave_auction: {says: "Whoever passes is out until the next auction.", heading: "Drop out", label: "Drop out", tells: "{actor} drops out of the bidding", action: "pass", in: ["bidding_for_lot"], do: [{set: bidders: "bidders.without(actor)"}]}
	}

	checks: [string]: {moves: ["bid_in_turn"], limit: "price"}
	checks: {
		higher_bid: {says: "A bid is the opening bid or more, in whole steps, and must beat the last.", min: "next_bid_for(subject)", step: "bid_step_for(subject)"}
		within_bid_ceiling: {says: "A bidder must be able to pay the bid.", max: "bid_ceiling_for(actor, subject)"}
	}

	triggers: private_lot_won: {
		says:  "The winner of a private buys it."
		tells: "{winner} wins {lot.full_name} for {$price}"
		on:    "bidding_won"
		when:  "lot.role == 'private'"
		do: [{call: "buy_private(lot, winner, price)"}]
	}
}

stock_auctions: {
	pack: "stock_auctions"
	says: "A player may open an auction, as the purchase of a stock turn."
	packs: [auction]

	points: {
		"privates_on_offer(): list(Private)": {says: "Any unsold private can be auctioned.", value: "unsold_privates()"}
		"companies_on_offer(): list(Company)": {says: "No company can be auctioned.", value: "[]"}
	}

	events: "auction_opened(lot: Entity, opener: Player)": says: "The opening bid has been made, and nobody has answered it."

	moves: open_auction: {
		says:    "A player opens an auction for a private on offer. The next stock turn goes to the player after the opener."
		heading: "Open an auction"
		label:   "Auction {lot.full_name}"
		tells:   "{actor} opens the bidding for {lot.full_name} at {$price}"
		like:    "purchase"
		action:  "bid"
		in: ["trading"]
		with: [{choose: "lot", field: "company", from: "privates_on_offer()"}, {choose: "price"}]
		do: [
			{call: "seat_bidders(lot, actor)"},
			{call: "enter_high_bid(lot, actor, price)"},
			{raise: "auction_opened(lot, actor)"},
			{call: "play_out_bidding(lot)"},
		]
	}

	moves: open_company_auction: {
		says:    "A player opens an auction for a company on offer."
		heading: "Auction a company"
		label:   "Auction {lot}"
		tells:   "{actor} opens the bidding for {lot} at {$price}"
		like:    "open_auction"
		in: ["trading"]
		with: [{choose: "lot", field: "corporation", from: "companies_on_offer()"}, {choose: "price"}]
	}

	checks: [string]: moves: ["open_auction"]
	checks: bid_needs_room: {says: "A player at the certificate limit may not bid.", require: "below_certificate_limit(actor)"}
	checks: bid_amount: {
		says:  "An opening bid is the lot's minimum or more, in whole steps, and the bidder must be able to pay it."
		limit: "price"
		min:   "opening_bid_for(lot)"
		max:   "bid_ceiling_for(actor, lot)"
		step:  "bid_step_for(lot)"
	}

	values: bidders_need_room: {
		says:  "In a stock round, a player at the certificate limit is left out of an auction."
		point: "stays_in_bidding"
		value: "base && (round != 'stock' || below_certificate_limit(player))"
	}
}
