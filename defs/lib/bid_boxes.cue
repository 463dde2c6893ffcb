package lib

bid_boxes: {
	pack: "bid_boxes"
	says: "Privates are cards in open stacks. The top ones lie in boxes, are bid on during a stock round, and are sold when it ends."

	constants: {
		boxes_by_stack: {says: "How many boxes each stack has. A card's stack is its `kind`.", type: "map(string, int)"}
		top_cards: {says: "The cards that start on top of their stacks.", type: "list(Private)"}
		unused_cards: {says: "The cards that are left out before the shuffle.", type: "list(Private)"}
		tokens_by_players: {says: "On how many cards a player may bid in a round, by the number of players.", type: "map(string, int)"}
		bids_per_turn: {says: "How many bids a turn may have.", type: "int", value: 3}
		box_bid_step: {says: "Every bid is the face value plus a multiple of this.", type: "int", value: 5}
	}

	variables: {
		deck: {says: "The cards of all the stacks, top first. Some may since have been sold.", type: "list(Private)"}
		boxed: {says: "The cards that were put in the boxes, in box order. Some may since have been sold.", type: "list(Private)"}
		leader: {says: "Who has bid most for a card.", type: "Player", per: ["private"], resets: "round"}
		leading_bid: {says: "What they bid.", type: "int", per: ["private"], resets: "round"}
		cards_bid_on: {says: "The cards on which a player has a bidding token.", type: "list(Private)", per: ["player"], resets: "round"}
		bids_made: {says: "How many bids this turn has had.", type: "int", resets: "turn"}
	}

	events: {
		cards_shuffled: says: "The stacks have been made, and the boxes are still empty."
		bids_settled: says:   "The winners have their cards. Those without a bid are still in their boxes."
	}

	// The stacks and the boxes

	points: {
		"stack_of(card: Private): string": {says: "Each kind of card has a stack.", value: "card.kind"}
		"box_order(card: Private): list(int)": {
			says:  "The boxes of one kind lie together, with the title's last kind first."
			value: "[-deck.most(c, c.kind == card.kind ? c.order : 0)]"
		}
	}

	helpers: {
		"in_boxes(): list(Private)": {says: "The cards that lie in the boxes.", value: "boxed.filter(c, c.owner == bank)"}
		"in_stacks(): list(Private)": {says: "The cards that wait behind them.", value: "deck.filter(c, c.owner == bank && !(c in boxed))"}
		"box_of(card: Private): int": {
			says:  "The number of a card's box, among those of its kind."
			value: "boxed.filter(c, c.kind == card.kind).index_of(card) + 1"
		}
		"boxes_shown(kind: string): list(string)": {
			says: "The boxes of one kind with their leading bids, for a display."
			value: """
				in_boxes().map(c, c.kind == kind, c.id + (some(c.leader) ? ' (' + money(c.leading_bid) + ', ' + c.leader.name + ')' : ''))
				"""
		}
		fill_boxes: {
			says: "The cards that are left move down to the lowest boxes, and the stacks fill the rest."
			do: [
				{set: {deck: "deck.filter(c, c.owner == bank)", boxed: "[]"}},
				{
					each: card: "deck"
					if: "stack_of(card).bind(stack, boxed.count(c, stack_of(c) == stack) < boxes_by_stack[stack])"
					set: boxed: "boxed + [card]"
				},
				{set: boxed: "boxed.sort_by(c, box_order(c))"},
			]
		}
	}

	triggers: shuffle_cards: {
		says:  "The cards are shuffled once, as one list, and some go on top."
		on:    "game_started"
		order: -50
		do: [
			{close: "unused_cards"},
			{shuffle: drawn: "privates"},
			{set: deck: "top_cards + drawn.filter(c, !(c in top_cards))"},
			{raise: "cards_shuffled()"},
		]
	}

	triggers: fill_boxes: {
		says:   "A stock round begins with the boxes full."
		on:     "round_started"
		during: "stock"
		do: [{call: "fill_boxes()"}]
	}

	// Bidding

	helpers: {
		"bidding_tokens(): int": {says: "How many bidding tokens each player has.", value: "tokens_by_players[string(size(seats))]"}
		"cards_led(player: Player): list(Private)": {
			says:  "The cards on which a player's bid is the highest."
			value: "player.cards_bid_on.filter(c, c.leader == player && c.owner == bank)"
		}
		"free_cash(player: Player): int": {
			says:  "A player's cash, less their leading bids."
			value: "player.cash - cards_led(player).sum(c, c.leading_bid)"
		}
	}

	amend: helpers: below_certificate_limit: {
		says:  "Whether a player has room for another certificate, with each leading bid counted as one."
		value: "certificates_held(player) + size(cards_led(player)) < certificate_limit(player)"
	}

	amend: checks: share_money: {says: "The buyer must have the price, besides their leading bids.", require: "price <= free_cash(actor)"}

	amend: steps: trading: says: "A player may sell shares, and then make one purchase or some bids."

	moves: box_bid: {
		says:    "In place of a purchase, a player may make several bids on cards in the boxes."
		heading: "Bid on a card"
		label:   "Bid on {card}"
		tells:   "{actor} bids {$price} for {card} ({card.full_name})"
		like:    "purchase"
		action:  "bid"
		in: ["trading"]
		when: "!bought || bids_made > 0"
		waives: ["one_purchase"]
		with: [{choose: "card", field: "company", from: "in_boxes()", says: "A bid is for a card in a box."}, {choose: "price"}]
		do: [
			{set: {"card.leader": "actor", "card.leading_bid": "price", bids_made: "bids_made + 1"}},
			{set: "actor.cards_bid_on": "actor.cards_bid_on.without(card) + [card]"},
			{if: "bids_made == bids_per_turn", finish: "trading"},
		]
	}

	checks: [string]: moves: ["box_bid"]
	checks: {
		room_to_bid: {says: "A bidder must be below the certificate limit, leading bids included.", require: "below_certificate_limit(actor)"}
		not_leading: {says: "A player may not raise their own leading bid.", require: "card.leader != actor"}
		bidding_token: {
			says:    "A player's first bid on a card takes one of their bidding tokens, for the rest of the round."
			require: "card in actor.cards_bid_on || size(actor.cards_bid_on) < bidding_tokens()"
		}
		least_box_bid: {
			says:  "A bid is at least the face value, in whole steps, and must beat the leader."
			limit: "price"
			min:   "some(card.leader) ? card.leading_bid + box_bid_step : card.value"
			step:  "box_bid_step"
		}
		box_bid_money: {says: "A bidder must have the bid, besides their leading bids.", limit: "price", max: "free_cash(actor)"}
	}

	triggers: settle_bids: {
		says:   "When the round ends each leader pays for their card, the highest bid first and then the lowest box. The boxes are then filled."
		on:     "round_ended"
		during: "stock"
		order:  -50
		do: [
			{each: card: "in_boxes().filter(c, some(c.leader)).sort_by(c, [-c.leading_bid])", do: [
				{tell: "{card.leader} wins {card} ({card.full_name}) for {$card.leading_bid}"},
				{call: "buy_private(card, card.leader, card.leading_bid)"},
			]},
			{raise: "bids_settled()"},
			{call: "fill_boxes()"},
		]
	}

	displays: {
		bid_box: {
			says:  "The box in which a card lies."
			label: "Box"
			per: ["private"]
			when:  "private in in_boxes()"
			value: "box_of(private)"
		}
		stack_place: {
			says:  "A card's place among those that wait for a box."
			label: "In the stack"
			per: ["private"]
			value: "in_stacks().filter(c, stack_of(c) == stack_of(private)).index_of(private) + 1"
		}
		leading_bid: {
			says:  "The highest bid on a card."
			label: "Leading bid"
			per: ["private"]
			when:  "some(private.leader)"
			value: "money(private.leading_bid) + ' by ' + private.leader.name"
		}
		bidding_tokens: {
			says:  "The bidding tokens that a player has left."
			label: "Bid tokens"
			order: -87
			per: ["player"]
			when:  "round == 'stock'"
			value: "string(bidding_tokens() - size(player.cards_bid_on)) + '/' + string(bidding_tokens())"
		}
		committed_cash: {
			says:  "The total of a player's leading bids."
			label: "Committed"
			order: -88
			per: ["player"]
			when:  "round == 'stock'"
			value: "player.cash - free_cash(player)"
			as:    "money"
		}
	}
}
