package lib

// More abilities of privates, which each private switches on in its `data`.

cheap_private_lays: {
	pack: "cheap_private_lays"
	says: "The lays that lib.abilities gives a private can be free or cheaper, and of any tile."
	packs: [abilities]

	constants: [string]: per: "private"
	constants: {
		lays_free: {says: "Whether its lays cost nothing at all.", type: "bool"}
		lay_discount: {says: "What comes off the cost of each of its lays.", type: "int"}
		lays_any_tile: {says: "Whether it lays any tile that fits, in place of `lays_tiles`.", type: "bool"}
		lays_connected: {says: "Whether its tile must meet its owner's track.", type: "bool"}
		lays_as_turn: {says: "Whether its lay uses up one of the turn's own.", type: "bool"}
		closes_after_lays: {says: "Whether it closes with its last lay.", type: "bool"}
	}

	amend: helpers: can_lay: value: """
		(some(private.lays_tiles) || private.lays_any_tile) && !private.spent && private.owner.role == (private.used_by_player ? 'player' : 'company')
		"""

	values: cheap_private_lay: {
		says:  "A private's lay may be free, or have a discount."
		point: "lay_cost"
		when:  "actor.role == 'private'"
		value: "actor.lays_free ? 0 : max(0, base + (actor.lays_as_turn ? lay_fee(lays_for(actor)) : 0) - actor.lay_discount)"
	}

	values: private_lay_of_turn: {says: "A private's lay may be one of the turn's own.", point: "is_lay_of_turn", value: "base || actor.role == 'private' && actor.lays_as_turn"}

	exceptions: any_private_tile: {
		says: "Some privates lay any tile that fits the hex."
		checks: ["private_tile"]
		when: """
			actor.lays_any_tile && !tile.blocks_lay && tile.town_count == hex.town_count && tile.city_count == hex.city_count &&
			tile.label == (tile.color == hex.future_color ? hex.future_label : hex.label)
			"""
	}

	checks: [string]: moves: ["private_lay"]
	checks: {
		private_lay_connected: {says: "This private's tile must meet its owner's track.", require: "!actor.lays_connected || reached.touches(lay)"}
		private_lay_remains: {says: "This private's lay is one of the turn's, and those have been made.", require: "!actor.lays_as_turn || lay_remains(builder)"}
	}

	triggers: after_private_lay: {
		says:  "A private's lay may count as the turn's, and may close it."
		after: "private_lay"
		do: [{if: "actor.lays_as_turn && !(lay in lays)", set: lays: "lays + [lay]"}, {if: "actor.closes_after_lays && actor.spent", close: "actor"}]
	}
}

private_tokens: {
	pack: "private_tokens"
	says: "Once, in its turn, a corporation places a token through a private that it owns."

	constants: [string]: per: "private"
	constants: {
		token_hexes: {says: "The hexes in whose cities its token can go.", type: "list(Hex)"}
		token_fee: {says: "What that costs.", type: "int"}
		token_connected: {says: "Whether its owner must reach the city.", type: "bool"}
		token_as_turn: {says: "Whether it is the turn's one token. Otherwise it comes besides that.", type: "bool"}
		token_is_new: {says: "Whether it brings a token of its own. Otherwise it uses the next on the charter.", type: "bool"}
		token_makes_slot: {says: "Whether it makes a slot in a city that has no room.", type: "bool"}
		closes_after_token: {says: "Whether it closes when it is used.", type: "bool"}
	}

	variables: token_used: {says: "Whether a private has placed its token.", type: "bool", per: ["private"]}
	displays: token_used: {says: "A private has placed its token.", label: "Token placed", per: ["private"], when: "private.token_used"}

	moves: place_private_token: {
		says:    "A private places its owner's token on one of its hexes, once."
		heading: "Place a private's token"
		like:    "place_token"
		in: ["own_turn"]
		by:   "current.privates.filter(p, some(p.token_hexes) && !p.token_used)"
		when: "(actor.token_is_new || some(actor.owner.next_token)) && !(actor.token_as_turn && tokened)"
		with: [
			{let: "owner", be: "actor.owner", field: "tokener", only: "written"},
			{choose: "city", from: "actor.token_hexes.flat_map(h, h.cities)", says: "The token goes in a city of one of the private's hexes."},
			{let: "cost", be: "actor.token_fee"},
		]
		do: [
			{set: {"actor.token_used": true, tokened: "tokened || actor.token_as_turn"}},
			{pay: {from: "owner", to: "bank", amount: "cost"}},
			{if: "actor.token_is_new", add_token: {to: "owner", first: true}},
			{place_token: {token: "owner.next_token", city: "city", extra_slot: "!has_room(city, owner)"}},
			{if: "actor.closes_after_token", close: "actor"},
		]
	}

	checks: private_token_connected: {
		says: "This private's token goes only in a city that its owner reaches."
		moves: ["place_private_token"]
		require: "!actor.token_connected || city in reach(owner).cities"
	}

	exceptions: private_token_slot: {says: "Some privates make a slot for their token.", checks: ["free_slot"], when: "actor.role == 'private' && actor.token_makes_slot"}
}

private_train_discounts: {
	pack: "private_train_discounts"
	says: "A corporation buys a train from the bank for less, through a private that it owns."

	constants: [string]: per: "private"
	constants: {
		train_discount: {says: "What comes off the price of a train.", type: "int"}
		train_discount_percent: {says: "The percentage that comes off it, rounded down.", type: "int"}
		discounted_trains: {says: "The trains that this is for. The default is all.", type: "list(TrainType)"}
		train_discounts: {says: "How many times it can be used.", type: "int", value: 1}
		closes_after_discounts: {says: "Whether it closes with its last use.", type: "bool"}
	}

	variables: discounts_used: {says: "How many trains a private has bought.", type: "int", per: ["private"]}
	displays: discounts_used: {says: "How many trains a private has bought.", label: "Discounts used", per: ["private"], value: "private.discounts_used"}

	helpers: "discounters(company: Entity): list(Private)": {
		says:  "A company's privates that have a discount left."
		value: "company.privates.filter(p, some(p.train_discount + p.train_discount_percent) && p.discounts_used < p.train_discounts)"
	}

	moves: buy_discounted_train: {
		says:    "A private buys one of the bank's trains for its owner, at a discount."
		heading: "Buy a train at a discount"
		action:  "buy_train"
		in: ["trains"]
		by: "discounters(current)"
		with: [
			{let: "buyer", be: "actor.owner"},
			{choose: "train", from: "bank_trains(buyer).filter(t, !some(actor.discounted_trains) || t.type in actor.discounted_trains)"},
			{choose: "side", field: "variant", from: "train.type.sides", default: "train.side"},
			{let: "price", field: "price", be: "train_price(buyer, side).bind(p, max(0, p - p * actor.train_discount_percent / 100 - actor.train_discount))"},
		]
		do: [
			{set: "actor.discounts_used": "actor.discounts_used + 1"},
			{if: "actor.closes_after_discounts && actor.discounts_used == actor.train_discounts", close: "actor"},
			{call: "buy_train(buyer, train, side, price)"},
		]
	}

	moves: fit_bank_train: {says: "A train fits a company that could buy it, given the money.", like: "buy_bank_train", waives: ["bank_train_money"]}

	checks: [string]: moves: ["buy_discounted_train"]
	checks: {
		discounted_train_fits: {says: "The owner must be allowed to buy that train.", require: "can.fit_bank_train(buyer, train, side)"}
		discounted_train_money: {says: "A discounted train is paid for from the treasury alone.", require: "price <= buyer.cash"}
	}

	values: discount_held_open: {
		says:  "A company is asked about trains while it can use a discount."
		point: "waits.trains"
		value: "base || discounters(actor).exists(p, can.buy_discounted_train(p))"
	}
}
