package lib

tile_powers: {
	pack: "tile_powers"
	says: "In its track step a company lays a tile by the power of a private, or of several at once. All other rules of track apply."

	constants: [string]: per: "private"
	constants: {
		tile_uses: {says: "How many times its power can be used. It closes after the last.", type: "int"}
		removes_town: {says: "Whether it lays plain track on a hex with one town.", type: "bool"}
		upgrades_early: {says: "Whether it upgrades plain or one-town track of the newest colour to the colour after that.", type: "bool"}
		extra_lay: {says: "Whether its lay comes besides the turn's own. An upgrade takes all its uses.", type: "bool"}
		takes_track_step: {says: "Whether its lay is in place of all the turn's own.", type: "bool"}
		builds_free_on: {says: "The terrain on which alone it lays, for nothing.", type: "list(string)"}
		waives_borders: {says: "Whether it lays only a tile that pays for a border. Each use waives one.", type: "bool"}
		never_with: {says: "The privates with which it cannot share a lay.", type: "list(Private)"}
		rebate: {says: "What comes off its company's terrain costs, on any lay.", type: "int"}
		rebate_on: {says: "The terrain that this is for.", type: "list(string)"}
		rebate_from: {says: "The least cost that this is for.", type: "int"}
		power_or_rebate: {says: "Whether the company that acquires it must choose between its power and its rebate.", type: "bool"}
	}

	variables: {
		uses_spent: {says: "How many of a private's uses have gone.", type: "int", per: ["private"]}
		power_choice: {
			says: "What a company chose to have of a private: 'token' for its power, or 'discount'."
			type: "string"
			per: ["private"]
		}
		lays_over: {says: "Whether what is left of the turn's own lays has been given up.", type: "bool", resets: "turn"}
	}

	helpers: {
		"uses_left(private: Private): int": {says: "How many uses a private has left.", value: "private.tile_uses - private.uses_spent"}
		"powers_of(company: Entity): list(Private)": {
			says:  "A company's privates that have a use left."
			value: "company.privates.filter(p, uses_left(p) > 0)"
		}
	}

	displays: uses_left: {
		says:  "How many uses a private has left."
		label: "Uses left"
		per: ["private"]
		when:  "private.uses_spent > 0"
		value: "uses_left(private)"
	}

	// Costs

	points: {
		"borders_paid(lay: Lay): list(Border)": {says: "A lay pays for each border where track first meets.", value: "lay.borders"}
		"borders_waived(private: Private, lay: Lay): int": {
			says:  "A private waives as many of a lay's borders as it has uses."
			value: "min(uses_left(private), size(borders_paid(lay)))"
		}
	}

	values: {
		borders_paid: {
			says:  "A lay costs the borders that it pays for."
			point: "lay_cost"
			value: "base - lay.border_cost + borders_paid(lay).sum(b, b.cost)"
		}
		terrain_rebate: {
			says:  "A private takes something off its company's cost for some terrain."
			point: "terrain_cost"
			when:  "base > 0"
			value: """
				base - lays_for(actor).privates.sum(p,
					p.power_choice != 'token' && base >= p.rebate_from && lay.hex.terrain.exists(t, t in p.rebate_on) ? p.rebate : 0)
				"""
		}
	}

	helpers: "cost_with(powers: list(Private), lay: Lay): int": {
		says: "What a lay costs with some privates."
		value: """
			powers.exists(p, some(p.builds_free_on)) ? 0 :
			lay_cost(powers[0], lay) - borders_paid(lay).take(powers.sum(p, p.waives_borders ? borders_waived(p, lay) : 0)).sum(b, b.cost)
			"""
	}

	steps: power_or_rebate: {
		says:   "A company chooses between a private's free lay and its discount."
		before: "track"
		during: "operating"
		moves: ["power_or_rebate"]
	}

	moves: power_or_rebate: {
		says:    "A company chooses, for good, between a private's one free lay and its lasting discount."
		heading: "Choose a private's power"
		label: [{when: "choice == 'token'", text: "One free lay"}, {text: "{$private.rebate} off, for good"}]
		tells:  "{actor} chooses {choice == 'token' ? 'the free lay' : 'the discount'} of {private}"
		action: "choose"
		with: [
			{let: "private", be: "actor.privates.find(p, p.power_or_rebate && !some(p.power_choice))"},
			{choose: "choice", from: "some(private) ? ['token', 'discount'] : []"},
		]
		do: [{set: {"private.power_choice": "choice", "private.uses_spent": "choice == 'token' ? 0 : private.tile_uses"}}]
	}

	// The lay

	values: {
		lays_over: {says: "No lay remains once the rest have been given up.", point: "lay_remains", when: "lays_over", value: false, order: 10}
		power_holds_step: {
			says:  "The track step waits while the company has a power, usable or not."
			point: "waits.track"
			value: "base || some(powers_of(actor))"
		}
	}

	helpers: {
		"with_one_more(sets: list(list(Private)), others: list(Private)): list(list(Private))": {
			says:  "Each of some lists, followed by each private that it lacks."
			value: "sets.flat_map(s, others.filter(p, !(p in s)).map(p, s + [p]))"
		}
		"partners_for(private: Private): list(list(Private))": {
			says: "Every list of up to three other powers of the same company."
			value: """
				powers_of(private.owner).without(private).bind(others, with_one_more([others.take(0)], others).bind(one,
					with_one_more(one, others).bind(two, [others.take(0)] + one + two + with_one_more(two, others))))
				"""
		}
	}

	moves: power_lay: {
		says:    "A private lays a tile for its company, perhaps together with others. The lay spends a use of each."
		heading: "Lay a tile with a private"
		label:   "Lay tile {tile} on {hex} with {powers}{cost > 0 ? ' for ' + money(cost) : ''}"
		tells:   "{builder} lays tile {tile} on {hex} with {powers}{cost > 0 ? ' for ' + money(cost) : ''}"
		like:    "lay_tile"
		in: ["track"]
		by: "powers_of(current)"
		waives: ["lay_available", "tile_color"]
		with: [
			{let: "builder", be: "actor.owner"},
			{let: "reached", be: "reach(builder)"},
			{choose: "partners", field: "combo_entities", from: "partners_for(actor)"},
			{let: "powers", be: "[actor] + partners"},
			{choose: "hex", from: "hexes"},
			{choose: "tile", from: "tiles"},
			{choose: "rotation", from: "range(6)"},
			{let: "lay", be: "hex.lay(tile, rotation)"},
			{let: "cost", be: "cost_with(powers, lay)"},
		]
		do: [
			{
				if: "powers.exists(p, p.extra_lay)"
				set: lays_over: "lays_over || some(lays)"
				else: [{set: {lays: "lays + [lay]", lays_over: "powers.exists(p, p.takes_track_step)"}}]
			},
			{each: private: "powers", set: "private.uses_spent": "private.uses_spent + uses_taken(private, powers, lay)"},
			{call: "build(builder, lay, cost)"},
			{close: "powers.filter(p, uses_left(p) <= 0)"},
			{each: private: "powers", if: "private.open && lays_on_at_once(private, powers)", ask: {who: "private", steps: ["next_extra_lay"]}},
		]
	}

	points: {
		"uses_taken(private: Private, powers: list(Private), lay: Lay): int": {
			says:  "A lay takes one use, or one for each border that is waived. An extra lay takes all, unless a corporation lays a yellow tile."
			value: "private.extra_lay && (lay.upgrade || private.owner.shares == 0) ? uses_left(private) : private.waives_borders ? borders_waived(private, lay) : 1"
		}
		"lays_on_at_once(private: Private, powers: list(Private)): bool": {
			says:  "Extra lays are made one straight after another."
			value: "private.extra_lay"
		}
	}

	steps: next_extra_lay: {
		says:  "The private lays its next tile now, or closes."
		waits: true
		moves: ["power_lay", "town_removal", "give_up_power"]
	}

	moves: give_up_power: {
		says:  "A private that gives up its next tile closes."
		label: "Give up the tile"
		tells: "{actor.owner} gives up the next tile of {actor}"
		like:  "pass"
		do: [{close: "actor"}]
	}

	moves: town_removal: {
		says:    "A private lays plain track over a town."
		heading: "Remove a town with a private"
		like:    "power_lay"
		in: ["track"]
		waives: ["town_stays", "same_towns", "keeps_track", "keeps_stops"]
	}

	let removal = {moves: ["town_removal"]}
	let power = {moves: ["power_lay"]}
	checks: {
		town_remover: removal & {says: "Only a private that removes towns can do so.", require: "powers.exists(p, p.removes_town)"}
		one_town: removal & {
			says:    "A town can be removed only from a hex that has no other stop."
			require: "hex.town_count == 1 && hex.city_count == 0"
		}
		plain_track: removal & {says: "The town gives way to plain track.", require: "tile.town_count == 0"}
		same_exits: removal & {says: "The plain track must keep every exit.", require: "lay.old_exits.all(edge, edge in lay.exits)"}
		town_stays: power & {says: "A private that removes towns lays nothing else.", require: "!powers.exists(p, p.removes_town)"}
		powers_combine: power & {says: "Those privates cannot share a lay.", require: "powers.all(p, !p.never_with.exists(q, q in powers))"}
		partners_in_order: power & {
			says:    "The other privates of a lay are named in title order."
			require: "partners == partners.sort_by(p, [p.order])"
		}
		next_tile_first: power & {
			says:    "The private that the game waits for must lay its tile first."
			require: "acting.role != 'private' || acting in powers"
		}
		power_lay_available: power & {
			says:    "This is one of the turn's lays, and those that are left do not allow it."
			when:    "!powers.exists(p, p.extra_lay)"
			require: "lay_remains(builder) && (!some(lays) || hex.color == 'white' && !powers.exists(p, p.takes_track_step))"
		}
		extra_upgrade: power & {
			says:    "An extra upgrade takes all of a private's uses."
			require: "hex.color == 'white' || powers.all(p, !p.extra_lay || p.uses_spent == 0)"
		}
		power_color: power & {
			says:    "The phase must allow the tile's colour."
			require: "tile.color in phase.colors || powers.exists(p, p.upgrades_early)"
		}
		early_upgrade: power & {
			says:    "An early upgrade is of plain or one-town track of the newest colour."
			when:    "powers.exists(p, p.upgrades_early)"
			require: "hex.color == phase.colors.last() && hex.city_count == 0 && hex.town_count < 2"
		}
		free_terrain: power & {
			says:    "The free lay is for a hex that still shows a cost for the private's terrain."
			require: "powers.all(p, !some(p.builds_free_on) || hex.terrain.exists(t, t in p.builds_free_on))"
		}
		border_to_waive: power & {
			says:    "The private lays only a tile that pays for a border."
			require: "some(borders_paid(lay)) || !powers.exists(p, p.waives_borders)"
		}
	}

	quirks: partners_in_any_order: {says: "The privates of a lay may be named in any order.", remove: checks: ["partners_in_order"]}
}
