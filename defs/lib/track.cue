package lib

track: {
	pack: "track"
	says: "Laying and upgrading track."

	variables: lays: {says: "The ordinary lays of this turn.", type: "list(Lay)", resets: "turn"}

	// What a company reaches

	points: "reach(company: Entity): Network": {
		says:  "A company reaches whatever track leads to from its tokens, without passing a blocked city."
		value: "network(company, company.stations, [], [], 'dual')"
	}

	// The step

	steps: track: {
		says:  "A company may lay or upgrade track."
		waits: "lay_remains(actor) && lay_funds(actor) >= lay_fee(actor)"
		moves: ["lay_tile", "pass"]
	}

	points: {
		"lay_remains(company: Entity): bool": {says: "A turn has one lay.", value: "size(lays) < 1"}
		"lay_fee(company: Entity): int": {says: "A lay has no fixed fee.", value: 0}
		"lay_payers(company: Entity): list(Entity)": {says: "A company pays for its own track.", value: "[company]"}
		"lays_for(actor: Entity): Entity": {
			says:  "A private lays track for the company or player that owns it."
			value: "actor.role == 'private' ? actor.owner : actor"
		}
		"terrain_cost(actor: Entity, lay: Lay): int": {says: "A lay costs the terrain of the tile that it replaces.", value: "lay.hex.terrain_cost"}
		"is_lay_of_turn(actor: Entity): bool": {says: "A private's lay is not one of the turn's own.", value: "actor == lays_for(actor)"}
		"lay_cost(actor: Entity, lay: Lay): int": {
			says:  "A lay costs its fee, its terrain, and each border where track first meets."
			value: "(actor == lays_for(actor) ? lay_fee(actor) : 0) + max(0, terrain_cost(actor, lay)) + lay.border_cost"
		}
	}

	helpers: "lay_funds(company: Entity): int": {says: "What can be spent on a company's track.", value: "lay_payers(company).sum(p, p.cash)"}

	moves: lay_tile: {
		says: "A company lays a tile from the supply on a hex."
		with: [
			{let: "builder", be: "lays_for(actor)"},
			{let: "reached", be: "reach(builder)"},
			{choose: "hex", from: "hexes"},
			{choose: "tile", from: "tiles"},
			{choose: "rotation", from: "range(6)"},
			{let: "lay", be: "hex.lay(tile, rotation)"},
			{let: "cost", be: "lay_cost(actor, lay)"},
		]
		do: [{set: lays: "lays + [lay]"}, {call: "build(builder, lay, cost)"}]
	}

	helpers: "build(builder: Entity, lay: Lay, cost: int)": {
		says: "A lay is paid for and made. Tokens on a hex that gets its first track and several cities are lifted, and a city is chosen for each."
		do: [
			{let: lifted: "lay.tile.city_count > 1 && !lay.hex.has_track ? lay.hex.tokens : []"},
			{pay: {from: "lay_payers(builder)", to: "bank", amount: "cost"}},
			{lift_token: "lifted"},
			{lay_tile: "lay"},
			{each: token: "lifted", call: "choose_city(token_chooser(builder, token), token, lay.hex.cities)"},
		]
	}

	points: "token_chooser(builder: Entity, token: Token): Entity": {
		says:  "A company chooses the city for its own lifted token. The builder chooses for a token that no player controls."
		value: "some(token.company.controller) ? token.company : builder"
	}

	// A legal lay

	checks: [string]: moves: ["lay_tile"]
	checks: {
		lay_available: {says: "The turn's lays have been made.", require: "lay_remains(builder)"}
		hex_reached: {says: "A company builds only where its track reaches, or where it has a token.", require: "reached.reaches(hex)"}
		tile_color: {says: "The phase must allow the tile's colour.", require: "tile.color in phase.colors"}
		color_order: {says: "Tiles follow one another in the order yellow, green, brown, gray.", require: "tile.color == hex.next_color", order: -1}
		tile_in_supply: {says: "The tile must be in the supply.", require: "tile.available"}
		special_tile: {says: "This tile can be laid only by an ability.", require: "!tile.blocks_lay"}
		same_label: {
			says:    "The tile must have the hex's label."
			require: "tile.label == (tile.color == hex.future_color ? hex.future_label : hex.label)"
		}
		same_towns: {says: "The number of towns must stay the same.", require: "tile.town_count == hex.town_count"}
		same_cities: {
			says: "The number of cities must stay the same, though on a labelled tile they may merge."
			require: """
				tile.city_count == hex.city_count ||
				some(hex.label) && tile.city_count > 0 && !(hex.color == 'white' && hex.label == 'OO')
				"""
		}
		keeps_track: {says: "The old track must survive.", require: "lay.keeps_track"}
		keeps_stops: {says: "Each stop must keep its exits.", require: "lay.keeps_stops"}
		no_dead_end: {says: "Track may not run off the map, across an impassable border or into a blank side of a fixed hex.", require: "!lay.dead_end", order: -1}
		contact: {says: "The new tile must meet the company's track.", require: "reached.touches(lay)"}
		stubs: {says: "The new tile must use every edge that is marked with a stub.", require: "hex.stubs.all(edge, edge in lay.exits)"}
		useful_lay: {
			says:    "An upgrade must add track that the company reaches, or change the value of a stop that it reaches."
			require: "!hex.has_track || reached.improved_by(lay)"
			order:   1
		}
		lay_money: {says: "The builder must be able to pay for the lay.", require: "cost <= lay_funds(builder)"}
	}

	quirks: builder_moves_tokens: {
		says: "The builder chooses the city for a lifted token, whoever owns it."
		of: ["site_rules", "first_release"]
		values: builder_moves_tokens: {says: "The builder chooses the city for every lifted token.", point: "token_chooser", value: "builder"}
	}

	quirks: stale_reach: {
		says: "What a company reaches is remembered until the next tile or chosen token, so a home token may not block it at once."
		of: ["site_rules", "first_release"]

		variables: {
			unnoticed: {says: "Cities that home tokens have entered since a company's track was last traced.", type: "list(Stop)", per: ["entity"]}
			traced: {says: "The companies that have had a turn since the last tile or chosen token.", type: "list(Entity)"}
		}

		amend: points: reach: value: "network(company, company.stations, [], company.unnoticed, 'dual')"

		triggers: remember_reach: {
			says:   "A home token blocks a company's building only after the next tile or chosen token."
			on:     "turn_ended"
			during: "operating"
			when:   "!(current in traced)"
			do: [{set: traced: "traced + [current]"}]
		}

		helpers: forget_reach: {
			says: "Every company's track is traced afresh."
			do: [{each: company: "traced", set: "company.unnoticed": "[]"}, {set: traced: "[]"}]
		}

		triggers: trace_after_tile: {says: "A tile changes what companies reach.", on: "tile_laid", order: -10, do: [{call: "forget_reach()"}]}
	}
}
