package lib

stations: {
	pack: "stations"
	says: "Home tokens, reservations and the token step."

	variables: {
		has_home: {says: "Whether a company has placed its home token.", type: "bool", per: ["company"]}
		tokened: {says: "Whether this turn's token has been placed.", type: "bool", resets: "turn"}
		pending_token: {says: "The token for which a city is being chosen.", type: "Token"}
		pending_cities: {says: "The cities that it may go in.", type: "list(Stop)"}
	}

	points: "reservations_in(city: Stop): list(Entity)": {says: "Every reservation keeps a slot from others.", value: "city.reserved_for"}

	helpers: "has_room(city: Stop, company: Entity): bool": {
		says: "Whether a city has an empty slot that a company may use: one reserved for it or its privates, or else for nobody."
		value: """
			city.vacant > 0 && reservations_in(city).bind(kept,
				kept.exists(r, r == company || r.role == 'private' && r.owner == company) ||
				city.vacant > size(kept) && size(city.hex.reserved_for.without(company)).bind(whole,
					whole == 0 || whole < city.hex.cities.sum(c, c.vacant - size(c.reserved_for))))
			"""
	}

	helpers: "can_take_token(city: Stop, company: Entity): bool": {
		says:  "Whether a city has room for a company's token, on a hex where it has none."
		value: "has_room(city, company) && !city.hex.tokens.exists(t, t.company == company)"
	}

	triggers: use_reservation: {
		says: "A token ends the reservation that a private of its company has in that city."
		on:   "token_placed"
		each: private: "token.company.privates.filter(p, token.city in p.reservations)"
		do: [{release_slot: {holder: "private", hex: "token.city.hex"}}]
	}

	// Homes

	helpers: "place_home(company: Company)": {
		says: "A home token is free. A company whose home hex has several cities with track, or that has no fixed home, chooses one."
		do: [{if: "!company.has_home && some(company.next_token)", do: [
			{let: choices: "some(company.reservations) ? company.reservations.take(1) : some(company.home) ? company.home.cities : cities"},
			{
				if: "some(company.reservations) || some(company.home) && !company.home.has_track"
				place_token: {token: "company.next_token", city: "choices[0]"}
				else: [{call: "choose_city(company, company.next_token, choices)"}]
			},
			{set: "company.has_home": true},
		]}]
	}

	triggers: home_token: {
		says:   "A company places its home token at the start of its first turn."
		on:     "turn_started"
		during: "operating"
		when:   "current.role == 'company'"
		do: [{call: "place_home(current)"}]
	}

	helpers: "choose_city(chooser: Entity, token: Token, choices: list(Stop))": {
		says: "The game waits for someone to put a token in one of some cities, for nothing."
		do: [
			{set: {pending_token: "token", pending_cities: "choices"}},
			{
				if: "chooser == current"
				ask: {who: "chooser", steps: ["any_time", "own_turn", "choose_city"]}
				else: [{ask: {who: "chooser", steps: ["any_time", "choose_city"]}}]
			},
			{set: pending_cities: "[]"},
		]
	}

	steps: choose_city: {says: "A city must be chosen for a token.", moves: ["choose_city"]}

	moves: choose_city: {
		says:    "The token goes in one of the cities on offer that has room for it."
		heading: "Choose a city for the token"
		action:  "place_token"
		with: [
			{let: "owner", be: "pending_token.company", field: "tokener", only: "written"},
			{choose: "city", from: "pending_cities.filter(c, can_take_token(c, owner))"},
		]
		do: [{place_token: {token: "pending_token", city: "city"}}]
		finishes: true
	}

	points: "inherits_station(heir: Company, city: Stop): bool": {
		says:  "In a merger a company takes over a station unless it has one on that hex."
		value: "!heir.stations.exists(c, c.hex == city.hex)"
	}

	helpers: "merge(old: Company, heir: Company)": {
		says: "A company closes into another, which takes its cash and trains, and puts its own next tokens in place of its stations."
		do: [
			{tell: "{old} merges into {heir}"},
			{transfer: {from: "old", to: "heir", assets: "['cash', 'trains']"}},
			{each: token: "old.tokens.filter(t, some(t.city))", if: "some(heir.next_token) && inherits_station(heir, token.city)", do: [
				{set: "heir.has_home": true},
				{place_token: {token: "heir.next_token", city: "token.city", instead_of: "token"}},
			]},
			{close: "old"},
		]
	}

	// The step

	steps: token: {says: "A company may place a token.", moves: ["place_token", "pass"]}

	points: "token_cost(company: Company, city: Stop): int": {says: "A token costs the price on the charter.", value: "company.next_token.price"}

	moves: place_token: {
		says: "A company places one token a turn, if it has one left."
		when: "!tokened && some(actor.next_token)"
		with: [
			{let: "owner", be: "actor", field: "tokener"},
			{choose: "city", from: "reach(actor).cities", says: "A token goes in a city that the company reaches."},
			{let: "cost", be: "token_cost(actor, city)"},
		]
		do: [
			{set: tokened: true},
			{pay: {from: "actor", to: "bank", amount: "cost"}},
			{place_token: {token: "actor.next_token", city: "city"}},
		]
	}

	checks: [string]: moves: ["place_token"]
	checks: {
		free_slot: {says: "The city must have an empty slot that is not reserved for another.", require: "has_room(city, owner)"}
		one_token_a_hex: {says: "A company may have only one token on a hex.", require: "!city.hex.tokens.exists(t, t.company == owner)"}
		token_money: {says: "The company must be able to pay for the token.", require: "cost <= owner.cash"}
	}

	quirks: unnoticed_home: {
		says: "A home token that is placed without a choice does not make companies trace their track again."
		of: ["site_rules", "first_release"]
		triggers: trace_after_token: {
			says: "A token changes what companies reach, but an automatic home token goes unnoticed."
			on:   "token_placed"
			do: [{
				if:   "some(pending_cities) || token.company.role != 'company' || token.company.has_home"
				call: "forget_reach()"
				else: [{each: company: "traced", set: "company.unnoticed": "company.unnoticed + [token.city]"}]
			}]
		}
	}
}

home_on_floating: {
	pack: "home_on_floating"
	says: "Home tokens are placed on floating."
	replace: triggers: home_token: {says: "A company places its home token when it floats.", on: "company_floated", do: [{call: "place_home(company)"}]}
}

neutral_tokens: {
	pack: "neutral_tokens"
	says: "Tokens that belong to no company, and fill a slot without blocking it."

	variables: neutral_tokens: {says: "The neutral tokens that have been placed.", type: "list(Token)"}

	helpers: {
		"place_neutral(city: Stop)": {
			says: "A new neutral token goes in an empty slot of a city."
			do: [
				{add_token: to: "bank"},
				{set: neutral_tokens: "neutral_tokens + [bank.tokens.last()]"},
				{place_token: {token: "neutral_tokens.last()", city: "city"}},
			]
		}
		"neutral_cities(): list(Stop)": {says: "The cities that hold a neutral token.", value: "neutral_tokens.map(t, t.city).filter(c, some(c))"}
	}

	points: "neutral_stations(company: Entity): list(Stop)": {says: "No company may use a neutral token as its own.", value: "[]"}

	values: reach_past_neutrals: {
		says:  "Track is traced through cities with a neutral token, and from those that the company may use as its own."
		point: "reach"
		when:  "some(neutral_tokens)"
		value: "network(company, company.stations + neutral_stations(company), [], company.unnoticed + neutral_cities(), 'dual')"
	}

	amend: routes: {
		own_station: {
			says:  "A route must include one of the company's tokens, or a neutral one that it may use."
			count: "stop.has_station(company) || stop in neutral_stations(company)"
		}
		blocked_city: {
			says:      "A route cannot pass through a city that is full of other companies' tokens. A neutral token keeps a city open."
			only_ends: "stop.blocks(company) && !(stop in neutral_cities())"
		}
	}
}
