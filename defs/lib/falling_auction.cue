package lib

falling_auction: {
	pack: "falling_auction"
	says: "The game opens with an auction of each private in turn. The price of one that nobody bids for falls until it is taken."
	packs: [auction]

	setup: first_round: "auction"

	constants: price_fall: {says: "How far the price falls each time that all pass.", type: "int", value: 5}

	points: "first_price(lot: Private): int": {says: "A private is first offered at its face value.", value: "lot.value"}

	variables: {
		fallen: {says: "How far the price of a private has fallen.", type: "int", per: ["private"]}
		unasked: {says: "Those who have yet to be offered the private at this price, in order.", type: "list(Player)", resets: "turn"}
	}

	values: asking_price: {
		says:  "A private is offered at its first price, less any fall."
		point: "opening_bid_for"
		when:  "lot.role == 'private'"
		value: "max(0, first_price(lot) - lot.fallen)"
	}

	helpers: {
		"next_lot(): Private": {says: "The private that is being sold.", value: "unsold_privates().first()"}
		"able_to_pay(price: int): list(Player)": {
			says:  "The players who have a price in cash, from the opener."
			value: "players.filter(p, !p.dummy && p.cash >= price).sort_by(p, [p.seats_after(priority)])"
		}
	}

	rounds: auction: {
		says:    "The privates are sold in title order. Each turn offers one at one price."
		heading: "Auction of the privates"
		shown:   "'auction'"
		actor:   "some(unsold_privates()) ? priority : nobody"
		steps: ["set_par", "offer_lot"]
		next: [{round: "stock"}]
	}

	triggers: offer_lot: {
		says:   "All who can pay are asked. After the first fall, they are those who were asked before it. At 0 the opener receives the private."
		on:     "turn_started"
		during: "auction"
		do: [
			{let: lot: "next_lot()"},
			{set: unasked: "lot.fallen == price_fall && some(able_to_pay(first_price(lot))) ? able_to_pay(first_price(lot)) : able_to_pay(opening_bid_for(lot))"},
			{if: "lot.fallen > 0 && opening_bid_for(lot) == 0", do: [{raise: "bidding_won(lot, priority, 0)"}, {finish: "turn"}]},
		]
	}

	steps: offer_lot: {
		says:  "Each player in turn makes the first bid or passes. If all pass, the price falls."
		waits: "some(unasked)"
		actor: "unasked[0]"
		moves: ["first_bid", "take_lot", "decline_lot"]
		skip: [{let: lot: "next_lot()"}, {set: "lot.fallen": "lot.fallen + price_fall"}, {tell: "The price of {lot.full_name} falls to {$opening_bid_for(lot)}"}]
	}

	moves: {
		first_bid: {
			says:    "A first bid opens the auction to everyone who can raise it, even if they have passed."
			heading: "Open the bidding"
			label:   "Bid for {lot.full_name}"
			action:  "bid"
			when:    "next_lot().fallen == 0"
			with: [{choose: "lot", field: "company", from: "[next_lot()]"}, {choose: "price"}]
			do: [{set: unasked: "[]"}, {call: "seat_bidders(lot, actor)"}, {call: "enter_high_bid(lot, actor, price)"}, {call: "play_out_bidding(lot)"}]
			finishes: true
		}
		take_lot: {
			says:    "Once the price has fallen, the first to accept it buys the private."
			heading: "Buy at the lower price"
			label:   "Buy {lot.full_name} for {$price}"
			tells:   "{actor} accepts the price of {$price}"
			action:  "bid"
			when:    "next_lot().fallen > 0"
			with: [{choose: "lot", field: "company", from: "[next_lot()]"}, {let: "price", field: "price", be: "opening_bid_for(lot)"}]
			do: [{raise: "bidding_won(lot, actor, price)"}]
			finishes: true
		}
		decline_lot: {says: "A player passes at this price.", action: "pass", do: [{set: unasked: "unasked.without(actor)"}]}
	}

	checks: first_bid_amount: {
		says: "A first bid is the opening bid or more, in whole steps, and the bidder must be able to pay it."
		moves: ["first_bid"]
		limit: "price"
		min:   "opening_bid_for(lot)"
		max:   "bid_ceiling_for(actor, lot)"
		step:  "bid_step_for(lot)"
	}

	triggers: next_opener: {
		says:   "The player after the winner opens the next lot, or the stock round."
		on:     "bidding_won"
		during: "auction"
		do: [{set: priority: "winner.next"}]
	}

	displays: asking_price: {
		says:  "The least that can be offered for the private that is being sold."
		label: "On offer at"
		per: ["private"]
		place: "decision"
		when:  "some(unasked) && private == next_lot()"
		value: "opening_bid_for(private)"
		as:    "money"
	}
}
