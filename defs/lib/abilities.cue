package lib

abilities: {
	pack: "abilities"
	says: "The usual abilities of privates, which each private switches on in its `data`. A title that has it also lists `corporations_buy_privates`."

	constants: [string]: per: "private"
	constants: {
		blocks: {says: "The hexes on which nothing may be built while no corporation owns the private.", type: "list(Hex)"}
		used_by_player: {says: "Whether its lays are for a player who owns it. Otherwise they are for a corporation that does.", type: "bool"}
		usable: {
			says: """
				When it can be used: any of any_time, stock_round, own_stock_turn, own_operating_turn, track_step,
				own_track_step, between_turns and on_sale.
				"""
			type: "list(string)"
			one_of: ["any_time", "stock_round", "own_stock_turn", "own_operating_turn", "track_step", "own_track_step", "between_turns", "on_sale"]
		}
		lays_tiles: {says: "The tiles that it can lay, besides the turn's own lay and with no connection.", type: "list(Tile)"}
		lays_on: {says: "The hexes on which it can lay them.", type: "list(Hex)"}
		lay_count: {says: "How many lays it has.", type: "int", value: 1}
		lays_together: {says: "Whether its lays are made at once, and must join.", type: "bool"}
		lays_with_token: {says: "Whether its lay is the turn's own, and may be followed by a free token.", type: "bool"}
		exchanges_for: {says: "The corporations for one of whose shares a player can exchange it.", type: "list(Company)"}
		exchanges_from: {says: "Where that share may come from.", type: "list(Entity)", value: ["ipo", "pool"]}
		free_terrain: {says: "The terrain on which it gives the corporation that owns it a discount.", type: "string"}
		terrain_discount: {says: "That discount, on a hex that has no other terrain.", type: "int"}
	}

	variables: private_lays: {says: "The lays that a private has made.", type: "list(Lay)", per: ["private"]}
	variables: spent: {says: "Whether a private's lays are used up or lost.", type: "bool", per: ["private"]}

	displays: spent: {says: "A private's lays are used up or lost.", label: "Power spent", per: ["private"], when: "private.spent"}

	points: "timely(private: Private): bool": {
		says: "A private can be used at the moments that its data lists."
		value: """
			private.usable.exists(moment,
				moment == 'any_time' ||
				moment == 'on_sale' && acting == private ||
				(round == 'operating' ? timely_in_turn(private, moment) :
					moment == 'stock_round' || moment == 'own_stock_turn' && private.owner == current))
			"""
	}

	helpers: "timely_in_turn(private: Private, moment: string): bool": {
		says: "Whether an operating turn is at one of a private's moments."
		value: """
			moment == 'between_turns' ? turn_actions == 0 :
			moment == 'own_operating_turn' ? private.owner == current :
			moment == 'track_step' ? private.owner == current && unfinished('track') :
			moment == 'own_track_step' && private.owner == current.controller && unfinished('track')
			"""
	}

	points: "use_is_acting(private: Private): bool": {
		says:  "A player who uses a private in their own stock turn has not passed."
		value: "round == 'stock' && private.owner == current"
	}

	// Blocked hexes

	checks: blocked_hex: {
		says: "Nothing may be built on a private's hex until a corporation owns that private, or it closes."
		moves: ["lay_tile"]
		require: "!privates.exists(p, hex in p.blocks && p != actor && p.owner.role != 'company')"
	}

	// Special lays

	helpers: "can_lay(private: Private): bool": {
		says:  "Whether a private has a lay left, and the right sort of owner."
		value: "some(private.lays_tiles) && !private.spent && private.owner.role == (private.used_by_player ? 'player' : 'company')"
	}

	moves: private_lay: {
		says:    "A private lays one of its tiles on one of its hexes, with no connection. Its owner pays for the terrain."
		heading: "Lay a private's tile"
		like:    "lay_tile"
		in: ["any_time"]
		by: "privates.filter(p, can_lay(p) && timely(p) && !p.lays_with_token && acting.role != 'private')"
		waives: ["lay_available", "hex_reached", "contact", "useful_lay", "same_label", "same_towns", "same_cities", "special_tile"]
		do: [
			{if: "use_is_acting(actor)", set: acted: true},
			{set: {"actor.private_lays": "actor.private_lays + [lay]", "actor.spent": "size(actor.private_lays) + 1 >= actor.lay_count"}},
			{call: "build(builder, lay, cost)"},
			{if: "actor.lays_together && !actor.spent", ask: {who: "actor", steps: ["any_time", "next_lay"]}},
		]
	}

	checks: private_hex: {says: "A private lays only on its own hexes.", moves: ["private_lay"], require: "hex in actor.lays_on"}
	checks: private_tile: {says: "A private lays only its own tiles.", moves: ["private_lay"], require: "actor.lays_tiles.exists(t, t.name == tile.name)"}

	steps: next_lay: {says: "A private whose lays are made together must make the next.", waits: true, moves: ["pending_lay", "forgo_lay"]}
	steps: lay_on_sale: {says: "A private that has just been sold may make its lay, now or never.", waits: true, moves: ["pending_lay", "pass"]}

	moves: pending_lay: {says: "The private that the game waits for makes its lay.", like: "private_lay", by: "[acting]", finishes: true}

	moves: forgo_lay: {says: "The next lay can be given up only if no tile fits.", label: "Give up the lay", tells: "{actor} gives up its next lay", like: "pass", when: "!can.pending_lay(actor)", do: [{set: "actor.spent": true}]}

	checks: lays_join: {
		says: "Tiles that are laid together must join."
		moves: ["private_lay"]
		when: "actor.lays_together && some(actor.private_lays)"
		require: """
			actor.private_lays.last().bind(first, lay.exits.exists(e, hex.neighbors[e] == first.hex && (e + 3) % 6 in first.exits))
			"""
	}

	checks: next_lay_fits: {
		says: "A tile that is laid together with another must leave a way for that one to join it."
		moves: ["private_lay"]
		when: "actor.lays_together && size(actor.private_lays) + 1 < actor.lay_count"
		require: """
			lay.exits.exists(e, hex.neighbors[e].bind(next, next in actor.lays_on && actor.lays_tiles.exists(t,
				(t.name != tile.name || t.count < 0 || hexes.count(h, some(h.tile) && h.tile.name == t.name) + 2 <= t.count) &&
				range(6).exists(r, (e + 3) % 6 in next.lay(t.next_copy, r).exits && can.fit_private_lay(actor, next, t.next_copy, r)))))
			"""
		order: 1
	}

	moves: fit_private_lay: {says: "A private's tile fits if it could be laid, whatever it must join.", like: "private_lay", waives: ["lays_join", "next_lay_fits"]}

	triggers: lose_joint_lay: {
		says: "Lays that are made together are lost if anything else builds on one of their hexes."
		on:   "tile_laid"
		each: private: "privates.filter(p, p.lays_together && lay.hex in p.lays_on && !(lay in p.private_lays))"
		do: [{set: "private.spent": true}]
	}

	triggers: lay_on_sale: {
		says: "A lay that goes with a sale is offered as soon as a corporation buys the private."
		on:   "private_bought"
		when: "'on_sale' in private.usable && can_lay(private)"
		do: [{ask: {who: "private", steps: ["any_time", "lay_on_sale"]}}, {set: "private.spent": true}]
	}

	values: seller_decides: {
		says:  "The player who sold the private decides on a lay that goes with its sale."
		point: "decider"
		when:  "entity.role == 'private' && 'on_sale' in entity.usable && can_lay(entity)"
		value: "entity.last_seller.controller"
	}

	values: track_held_open: {
		says:  "The track step stays open while the company or its president has an extra lay for it, or the company could buy one."
		point: "waits.track"
		when:  "!base"
		value: """
			privates.exists(p, !p.lays_with_token && (
				('track_step' in p.usable || 'own_track_step' in p.usable) && can_lay(p) && (p.owner == actor || p.owner == actor.controller) ||
				'track_step' in p.usable && !p.spent && can.buy_players_private(actor, p)))
			"""
	}

	values: turn_held_open: {
		says:  "The end of a turn waits while the corporation owns a lay that it could use."
		point: "waits.privates"
		value: "base || actor.privates.exists(p, can_lay(p) && timely(p))"
	}

	// Tile and token

	moves: tile_and_token: {
		says:    "A private lays its tile as the turn's own lay, with no connection, and may then place a token there free."
		heading: "Lay a private's tile"
		like:    "private_lay"
		in: ["own_turn"]
		by: "privates.filter(p, p.lays_with_token && can_lay(p) && timely(p) && lay_remains(p.owner))"
		do: [
			{set: {lays: "lays + [lay]", "actor.private_lays": "[lay]", "actor.spent": true}},
			{call: "build(builder, lay, cost)"},
			{if: "some(builder.next_token)", ask: {who: "actor", steps: ["any_time", "private_token"]}},
		]
	}

	steps: private_token: {says: "The private may place its owner's token on the tile that it has laid.", waits: true, moves: ["private_token", "pass"]}

	moves: private_token: {
		says: "The token goes on the private's tile, free, as the turn's token."
		like: "place_token"
		when: true
		with: [
			{let: "owner", be: "actor.owner", field: "tokener", only: "written"},
			{choose: "city", from: "actor.private_lays.last().hex.cities"},
			{let: "cost", be: 0},
		]
		do: [{set: tokened: true}, {place_token: {token: "owner.next_token", city: "city"}}]
		finishes: true
	}

	// Exchanges

	moves: exchange_private: {
		says:    "A player closes a private for one ordinary share, free. It is not the purchase of a stock turn."
		heading: "Exchange a private"
		tells:   "{actor.owner} exchanges {actor.full_name} for {bundle}"
		action:  "buy_shares"
		in: ["any_time"]
		by: "privates.filter(p, some(p.exchanges_for) && p.owner.role == 'player' && timely(p))"
		with: [
			{choose: "company", field: "shares.company", from: "actor.exchanges_for.filter(c, c.open)"},
			{choose: "seller", field: "shares.holder", from: "actor.exchanges_from"},
			{choose: "bundle", field: "shares", from: "seller.singles(company).filter(b, !b.president && !b.reserved)"},
		]
		do: [{if: "use_is_acting(actor)", set: acted: true}, {let: player: "actor.owner"}, {close: "actor"}, {call: "buy(player, bundle, 0)"}]
	}

	checks: exchange_within_limit: {
		says: "An exchange may not take a player over the holding limit."
		moves: ["exchange_private"]
		require: "actor.owner.percent(company) + bundle.percent <= holding_limit(company)"
	}

	// Discounts

	values: terrain_discount: {
		says:  "A private reduces what its corporation pays for a hex whose only terrain is the listed one."
		point: "terrain_cost"
		value: "base - lays_for(actor).privates.sum(p, lays_for(actor).role == 'company' && lay.hex.terrain == [p.free_terrain] ? p.terrain_discount : 0)"
	}

	quirks: use_is_a_pass: {
		says: "A stock turn in which a player only uses a private counts as a pass."
		of: ["site_rules", "first_release"]
		values: use_is_a_pass: {says: "Using a private is not acting.", point: "use_is_acting", value: false}
	}

	quirks: lone_tile: {
		says: "The first of two tiles that must join is laid even if no second can join it."
		of: ["site_rules", "first_release"]
		exceptions: lone_tile: {says: "Any first tile may be laid.", checks: ["next_lay_fits"], when: true}
	}
}
