import "github.com/trestle18xx/trestle/defs/boards"

titles: "1824 Cisleithania": {
	language:  1
	extends:   "1824"
	subtitle:  "Austrian-Hungarian Railway"
	publisher: "Lonny Games"
	players: {min: 2, max: 3}
	packs: [boards.cisleithania]

	// Components

	replace: setup: {bank: {"2": 4000, "3": 9000}, cash: {"2": 830, "3": 700}, certificate_limit: {"2": 14, "3": 16}}
	remove: {companies: ["SPB", "SB", "BH", "UG2"], privates: ["SPB", "UG2", "B4", "B5", "B6"]}
	remove: {options: ["goods_time", "goods_time_chosen"], variants: ["four_mountain_railways"]}
	amend: companies: {UG1: home: "G12", UG: reserved: [0]}
	amend: trains: {"2": count: 8, "3": count: 6, "1g": count: 5, "2g": count: 4, "3g": count: 3, "4g": count: 2}
	waivers: two_player_limit: {code: "player-table", about: ["certificate_limit 3"], reason: "Two players have fewer companies, and so a lower limit."}

	// Rules

	bonuses: bukowina: {
		says:  "A route from Prague or Vienna to the Bukowina earns 50 more."
		tells: "{company}'s run includes a Bukowina bonus of {$amount}"
		touches: ["[hex('B9'), hex('E12')]", "[hex('D25'), hex('E24'), hex('E26')]"]
		amount: 50
	}

	variants: two_players: _two_players

	// Where 18xx.games differs

	variants: site_cisleithania: {
		says: "On this map 18xx.games protects the nationals' homes, and asks a national in receivership to lay track."
		needs: ["site_rules"]
		remove: {values: ["receiver_lays_no_track", "receiver_first_turn", "home_unprotected"], triggers: ["home_in_extra_slot"], checks: ["room_for_home"]}
	}

	variants: site_bonds: {
		says: "18xx.games holds the bond railway's shares to the usual limits on sales."
		players: [2]
		needs: ["site_rules"]
		remove: exceptions: ["bonds_sell_freely"]
		values: double_share_splits: {
			says:  "Half of the double share may be sold, after all the others."
			point: "sale_bundles"
			when:  "company == bond_railway()"
			value: "base + player.bundles(company).filter(b, b.kept > 0)"
		}
	}
}

_two_players: {
	says: "Two players draft the minors, and have two construction railways and a bond railway."
	players: [2]

	remove: {companies: ["UG1", "UG"], privates: ["UG1", "B3"]}
	amend: companies: KK: data: due_in: "5"
	amend: hexes: G12: track: "offboard=revenue:yellow_20|green_40|brown_60|gray_70;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"
	amend: trains: {"2": count: 6, "3": count: 5, "5": count: 2, "6": count: 2, "8": count: 1, "1g": count: 3, "2g": count: 2, "3g": count: 2, "4g": count: 1}

	// The draft

	constants: draft_seats: {says: "Who buys in each turn of the draft: 0 is the first seat.", type: "list(int)", value: [1, 0, 0, 1, 0, 1, 1, 0]}
	variables: construction: {says: "The two construction railways.", type: "list(Company)"}
	variables: open_stack: {says: "The stack whose second railway must be bought next, or 0.", type: "int"}

	triggers: draw_construction_railways: {
		says: "One coal railway and one small pre-staatsbahn are drawn as construction railways."
		on:   "game_started"
		do: [
			{shuffle: coal: "[company('EPP'), company('EOD'), company('MLB')]"},
			{shuffle: small: "[company('KK2'), company('SD2'), company('SD3')]"},
			{set: construction: "[coal[0], small[0]]"},
			{tell: "{construction} are drawn as the construction railways"},
		]
	}

	helpers: "stack(charter: Private): int": {
		says:  "The stacks are the construction railways, the number 1s, the other pre-staatsbahns and the other coal railways."
		value: "company(charter.id).bind(c, c in construction ? 1 : c.primary ? 2 : c.kind == 'minor' ? 3 : 4)"
	}

	values: {
		draft_order: {
			says:  "The pairs are bought by seats 2-1, 1-2, 1-2 and 2-1, and then turns go round from seat 1."
			point: "opening_player"
			value: "players[turns_taken < 8 ? draft_seats[turns_taken] : turns_taken % 2]"
		}
		asked_in_draft: {says: "Both players are asked about a mountain railway.", point: "waits.opening", when: "turns_taken < 10", value: "!bought"}
	}

	checks: [string]: when: "round == 'first_stock'"
	checks: {
		draft_only: {says: "In the draft a player must buy from a stack.", moves: ["buy_shares", "par", "end_stock_turn"], require: "turns_taken >= 8"}
		mountain_turn: {says: "After the draft each player may buy only a mountain railway.", moves: ["buy_shares", "par"], require: "turns_taken >= 10"}
		from_the_stack: {
			says: "The first of a pair buys from any stack, and the second must buy its partner."
			moves: ["buy_railway"]
			require: "turns_taken >= 8 || railway.kind == 'charter' && (turns_taken % 2 == 0 || stack(railway) == open_stack)"
		}
	}

	triggers: {
		note_stack: {says: "A purchase opens its stack.", after: "buy_railway", when: "railway.kind == 'charter'", do: [{set: open_stack: "stack(railway)"}]}
		decline_mountain_railway: {
			says:   "Declining a mountain railway removes the highest-numbered unsold one."
			on:     "turn_ended"
			during: "first_stock"
			order:  -1
			do: [{if: "turns_taken in [8, 9] && !acted", close: "unsold_privates().last()"}]
		}
	}

	// Construction railways

	values: {
		construction_price: {says: "A construction railway costs 120.", point: "railway_prices", when: "railway.kind == 'charter' && stack(railway) == 1", value: "[120]"}
		construction_has_no_money: {says: "A construction railway's price stays in the bank.", point: "capital", when: "company in construction", value: 0}
		construction_is_free: {says: "A construction railway pays nothing for terrain.", point: "terrain_cost", when: "actor in construction", value: 0}
		construction_stays_apart: {says: "A construction railway is never exchanged or merged.", point: "merges", when: "minor in construction", value: false}
	}

	// A construction railway gets no train, and its turn ends with its track.
	amend: triggers: equip_coal_railway: when: "company.kind == 'coal' && !(company in construction)"
	amend: steps: track: end: [{if: "actor in construction", finish: "turn"}]

	triggers: {
		release_construction_share: {
			says: "The construction pre-staatsbahn's 10% is on sale once it is bought."
			on:   "company_floated"
			do: [{if: "company == construction[1]", release_certificate: "share_for(company)"}]
		}
		construction_closes: {
			says:  "The construction railways close, unpaid, in phase 4, or in phase 5 if KK2 is one of them. The coal railway leaves a blocker."
			tells: "The construction railways close"
			on:    "phase_started"
			when:  "phase == construction[1].becomes.due_in"
			do: [{call: "block_mine(construction[0])"}, {close: "construction"}]
		}
	}

	// The bond railway

	helpers: "bond_railway(): Company": {says: "The construction coal railway's regional.", value: "construction[0].becomes"}

	triggers: float_bonds: {
		says:  "When its coal railway is bought, the bond railway floats at 50 with no money, and all its certificates go to the pool."
		tells: "{bond_railway()} floats as the bond railway"
		on:    "company_floated"
		when:  "company == construction[0]"
		do: [
			{set: {"bond_railway().par_price": 50, "bond_railway().floated": true}},
			{set_price: {company: "bond_railway()", cell: "cell('50,6,1')"}},
			{give: {what: "bond_railway().certificates", to: "pool"}},
		]
	}

	steps: bond_turn: {
		says:  "On the bond railway's turn the bank pays each player their percentage of its price, rounded down, and the price moves right."
		after: "receivership"
		waits: false
		skip: [{if: "actor == bond_railway()", do: [
			{tell: "{actor} pays {$actor.price} on its bonds"},
			{each: player: "players", pay: {from: "bank", to: "player", amount: "actor.price * player.percent(actor) / 100"}},
			{set: "actor.operated": true},
			{call: "move_price(actor, 1, 0)"},
			{finish: "turn"},
		]}]
	}

	exceptions: {
		double_share: {says: "The bond railway's 20% is a plain double share.", checks: ["on_sale"], when: "company == bond_railway()"}
		bonds_sell_freely: {says: "The bond railway's shares sell whoever holds the rest.", checks: ["pool_limit", "dumping"], when: "company == bond_railway()"}
	}

	values: double_share_sells_whole: {
		says:  "The double share is sold whole, with any number of the others."
		point: "sale_bundles"
		when:  "company == bond_railway()"
		value: "player.combinations(company)"
	}

	// The bond railway's tokens

	variables: bond_hexes: {says: "Where the bond token that is due may go.", type: "list(Hex)"}
	variables: bond_token_given: {says: "Whether the bond token that goes with a train has fallen due.", type: "bool"}

	triggers: {
		bond_token_for_train: {
			says:  "A bond token is placed after a company buys a 4 with a 5 next in the depot or, failing that, a 5 with a 6 next."
			after: "buy_train"
			when:  "!bond_token_given && some(exported_train()) && [train.type.name, exported_train().type.name] in [['4', '5'], ['5', '6']]"
			do: [{set: {bond_token_given: true, bond_hexes: "hexes"}}]
		}
		bond_token_in_vienna: {says: "Brown Vienna takes a bond token at once.", after: "lay_tile", when: "tile.name == '493'", do: [{set: bond_hexes: "[hex]"}]}
		bond_token_lapses: {says: "A bond token that has nowhere to go is not placed.", on: "turn_ended", do: [{set: bond_hexes: "[]"}]}
	}

	steps: bond_token: {says: "The operating company places the bond token.", kind: "interrupt", after: "discard", during: "operating", moves: ["place_bond_token"]}

	moves: place_bond_token: {
		says:    "The bond token goes in any city with a free, unreserved slot, at no cost."
		heading: "Place the bond token"
		when:    "some(bond_hexes) && some(bond_railway().next_token)"
		with: [{let: "owner", be: "bond_railway()"}, {choose: "city", from: "bond_hexes.flat_map(h, h.cities).filter(c, can_take_token(c, owner))"}]
		do: [{set: bond_hexes: "[]"}, {place_token: {token: "owner.next_token", city: "city"}}]
	}

	spellings: place_bond_token: {action: "place_token", fields: tokener: "size(bond_hexes) == 1 ? actor : owner", ignores: ["tokener"]}

	// The pool

	values: to_the_pool: {says: "Sold shares go to a pool, apart from the unsold ones.", point: "sold_shares_go_to", value: "pool"}
	exceptions: pool_above_limit: {says: "A purchase from the pool may exceed 60%.", checks: ["within_holding_limit"], when: "seller == pool"}
}
