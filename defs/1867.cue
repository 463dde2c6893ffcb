import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

// The rules that 1867 shares with 1861 come first, then those of 1867 alone, and last its components.

_train: {
	#stops: int
	distance: [{stops: ["city", "offboard", "town"], visit: #stops}, {stops: ["town"], visit: "unlimited", pay: 0}]
}

_system: {
	pack: "system_1861"
	says: "The rules that 1861 and 1867 share."
	packs: [
		lib.basics, lib.falling_auction, lib.company_auctions, lib.incremental_capital, lib.market_price, lib.unpaid_pool,
		lib.sell_then_buy, lib.sell_after_operating, lib.corporations_buy_privates, lib.share_redemption, lib.two_lays, lib.most_exits,
		lib.half_dividends, lib.moves_by_dividend, lib.company_loans, lib.merger_round, lib.presidents_sale, lib.priced_minors,
	]

	// Components

	setup: {
		bank: 15000
		cash: {"2": 420, "3": 420, "4": 315, "5": 252, "6": 210}
		certificate_limit: {"2": 21, "3": 21, "4": 16, "5": 13, "6": 11}
	}

	marks: {
		minor_par: {says: "par for a minor", letter: "m", color: "#f6c9a0"}
		major_par: {says: "par for a major", letter: "j", color: "#b9e0c4"}
		convert: {says: "a minor may convert", letter: "v", color: "#bcd8f0"}
		minor_ceiling: {says: "a minor goes no further right", letter: "x"}
	}

	trains: {
		"2": _train & {order: 1, count: 10, price: 100, #stops: 2, rusts_on: ["4"]}
		"3": _train & {order: 2, count: 7, price: 225, #stops: 3, rusts_on: ["6"]}
		"4": _train & {order: 3, count: 4, price: 350, #stops: 4, rusts_on: ["8"]}
		"5": _train & {order: 4, count: 4, price: 550, #stops: 5}
		"6": _train & {order: 5, count: 2, price: 650, #stops: 6}
		"7": _train & {order: 6, count: 2, price: 800, #stops: 7}
		"8": _train & {order: 7, count: "unlimited", price: 1000, #stops: 8}
		"2+2": _train & {order: 8, count: "unlimited", price: 600, #stops: 2, multiplier: 2, available_in: "8"}
		"5+5E": {order: 9, count: "unlimited", price: 1500, distance: [{stops: ["city", "offboard", "town"], visit: "unlimited", pay: 5}], multiplier: 2, available_in: "8"}
	}

	let private_sales = {data: corporations_buy_privates: true}
	phases: [string]: operating_rounds: 2
	phases: {
		"2": {order: 1, train_limit: {minor: 2, major: 4}, tiles: ["yellow"]}
		"3": private_sales & {order: 2, on: ["3"], train_limit: {minor: 2, major: 4}, tiles: ["yellow", "green"]}
		"4": private_sales & {order: 3, on: ["4"], train_limit: {minor: 1, major: 3}, tiles: ["yellow", "green"]}
		"5": private_sales & {order: 4, on: ["5"], train_limit: {minor: 1, major: 3}, tiles: ["yellow", "green", "brown"]}
		"6": {order: 5, on: ["6"], train_limit: {minor: 1, major: 2}, tiles: ["yellow", "green", "brown"]}
		"7": {order: 6, on: ["7"], train_limit: {minor: 1, major: 2}, tiles: ["yellow", "green", "brown", "gray"]}
		"8": {order: 7, on: ["8"], train_limit: {major: 2}, tiles: ["yellow", "green", "brown", "gray"]}
	}

	pieces: loan: {says: "A loan.", count: 72}

	constants: {
		green: {says: "Whether a minor can be started only from phase 3.", per: "company", type: "bool"}
		bonus_hexes: {says: "The place for which a private adds 10 to its company's routes.", per: "private", type: "list(Hex)"}
		closed_hexes: {says: "The hexes that take no tile before phase 3.", type: "list(Hex)"}
		national_hexes: {says: "The hexes for each of which the national keeps a token back.", type: "list(Hex)"}
		cells_per_loan: {says: "How far each unpaid loan moves a price when its company is nationalised.", type: "int", value: 1}
	}

	amend: constants: {
		floating_percent: value:   20
		opening_bid: value:        100
		second_lay_fee: value:     20
		upgrade_and_yellow: value: true
		loan_value: value:         50
		loan_fee: value:           5
		interest_step: value:      5
	}

	helpers: {
		"national(): Company": {says: "The national railway.", value: "companies.last()"}
		"in_price_order(among: list(Company)): list(Company)": {says: "Some companies, in price order.", value: "among.sort_by(c, operating_rank(c))"}
		"minors(): list(Company)": {says: "The minors that have been started.", value: "companies.filter(c, c.kind == 'minor' && c.floated)"}
		"unstarted_majors(): list(Company)": {says: "The majors that can be formed.", value: "companies.filter(c, startable(c))"}
	}

	values: national_listed: {says: "The national is in play from the start.", point: "listed", when: "company.kind == 'national'", value: true}

	// The market

	amend: helpers: cell_up: {
		says:  "A marker moves up if it can, and from the top row to the same price one cell down and right. In a market of one row, up is right."
		value: "market_rows == 1 ? cell_right(cell) : some(cell.up) ? cell.up : cell.row == 0 && some(cell.right) ? cell.right.down : cell"
	}

	// The auction

	values: two_thirds: {says: "Bidding for a private opens at two thirds of its face value.", point: "first_price", value: "lot.value * 2 / 3"}

	variants: two_players: {
		says: "Two players have fewer trains and privates, and may each hold 70% of a major."
		players: [2]
		amend: constants: holding_percent: value: 70
		amend: trains: {"2": count: 7, "3": count: 5, "4": count: 3, "5": count: 3, "6": count: 1, "7": count: 1}
		triggers: fewer_privates: {says: "Two privates, drawn at random, leave the game.", on: "game_started", do: [{shuffle: drawn: "privates"}, {close: "drawn.take(2)"}]}
	}

	// Stock rounds

	variables: minor_winner: {says: "Who has won this turn's auction.", type: "Player", resets: "turn"}

	values: {
		minors_by_auction: {
			says:  "Minors are started by auction, the green ones from phase 3."
			point: "auctionable"
			value: "company.kind == 'minor' && !company.floated && (!company.green || from_phase('3'))"
		}
		minor_prices: {says: "A minor starts in a par cell, or one for minors.", point: "auction_cells", value: "par_cells + cells.filter(c, 'minor_par' in c.marks)"}
		after_the_winner: {says: "After an auction, the turn goes to the player after the winner.", point: "next_player", when: "some(minor_winner)", value: "minor_winner.next"}
		major_prices: {
			says:  "A major starts in a par cell, or one for majors."
			point: "par_choices"
			value: "(base + cells.filter(c, 'major_par' in c.marks)).sort_by(c, [c.price])"
		}
	}

	triggers: {
		note_winner: {says: "An auction counts as the winner's purchase.", on: "bidding_won", during: "stock", do: [{set: minor_winner: "winner"}]}
		major_home: {says: "A major that a player starts places its home token at once.", after: "par", do: [{call: "choose_home(company)"}]}
		last_minors: {
			says:  "In phase 5 the unstarted minors leave the game."
			on:    "phase_started"
			when:  "phase.name == '5'"
			tells: "The unstarted minors leave the game"
			do: [{close: "companies_on_offer()"}]
		}
	}

	checks: {
		majors_from_phase_four: {says: "A player can start a major only from phase 4.", moves: ["par"], require: "from_phase('4')"}
		major_needs_home: {says: "A major can be started only if there is a city for its home.", moves: ["par"], require: "some(home_cities(company))", order: 3}
	}

	amend: steps: choose_city: says: "The new company places its home token."
	remove: displays: ["par", "floated"]
	displays: green_minor: {says: "A minor that cannot be started yet.", label: "From phase 3", per: ["company"], when: "company.green && !from_phase('3')"}

	helpers: "unconnected(site: Hex): bool": {
		says:  "Whether no track leads from a city of a hex to another stop."
		value: "!site.has_track || !network(national(), site.cities).has_route"
	}

	// Operating rounds

	remove: triggers: ["home_token"]

	amend: rounds: operating: steps: [
		"trainless", "any_time", "own_turn", "redeem", "track", "token", "routes", "dividend", "early_privates", "interest", "discard", "trains", "privates",
	]

	steps: redeem: {says: "A major may buy its own shares from the pool.", moves: ["pass"]}
	amend: moves: redeem_shares: {
		in: ["redeem"]
		with: [lib.share_redemption.moves.redeem_shares.with[0], {let: "a_share", field: "shares.price", be: "actor.price", only: "compared"}]
	}

	steps: early_privates: {
		says: "A company may buy privates before its cash goes to repay loans."
		moves: ["buy_players_private", "pass"]
		auto: {move: "pass", when: "actor.loans == 0"}
	}

	amend: moves: buy_players_private: {says: "In phases 3 to 5 a company may buy privates from any players.", when: "phase.corporations_buy_privates"}
	amend: checks: private_price: {says: "A company pays from 1 up to a private's face value, out of its own cash.", min: 1, max: "min(private.value, actor.cash)"}

	// Loans

	variables: old_loans: {says: "The loans that a company had when this round began.", type: "int", per: ["company"]}

	values: {
		loan_limits: {says: "A minor may have two loans, and a major five.", point: "loan_limit", value: "company.kind == 'minor' ? 2 : 5"}
		interest_on_old_loans: {says: "Interest is due on the loans that a company had when the round began.", point: "interest_due", value: "interest_rate * company.old_loans"}
	}

	triggers: {
		count_old_loans: {says: "Loans are counted as a round begins.", on: "round_started", during: "operating", do: [{each: c: "companies", set: "c.old_loans": "c.loans"}]}
		insolvent: {says: "A company that cannot pay its interest is nationalised.", on: "interest_unpaid", do: [{call: "nationalise(company)"}]}
	}

	amend: steps: interest: {says: "The company pays its interest, and repays as many loans as it can.", end: [{call: "repay_loans(actor)"}]}

	// Track and tokens

	amend: helpers: lay_funds: {says: "A company may borrow for track.", value: "spending_power(company)"}
	amend: moves: lay_tile: do: [{set: lays: "lays + [lay]"}, {call: "borrow_up_to(builder, cost)"}, {call: "build(builder, lay, cost)"}]

	checks: closed_hex: {says: "This hex takes no tile before phase 3.", moves: ["lay_tile"], require: "from_phase('3') || !(hex in closed_hexes)"}
	displays: closed_hex: {says: "A hex that takes no tile before phase 3.", label: "From phase 3", per: ["hex"], when: "!from_phase('3') && hex in closed_hexes"}

	triggers: gray_capital: {
		says: "The national puts a token on tile 639 when that is laid."
		on:   "tile_laid"
		when: "lay.tile.name == '639'"
		do: [{call: "national_station(lay.hex.cities[0])"}]
	}

	amend: steps: token: {
		says:  "A major may place a token. It pays the token's price for each hex from its nearest station."
		waits: "!tokened && some(actor.next_token) && actor.cash >= actor.next_token.price && reach(actor).cities.exists(c, can_take_token(c, actor))"
		auto: {move: "pass", when: "!can.place_token(actor)"}
	}

	values: cost_by_distance: {
		says:  "A token costs its price for each hex from the company's nearest station."
		point: "token_cost"
		value: "base * company.stations.least(s, s.hex.distance(city.hex))"
	}

	// Routes and dividends

	routes: {
		one_stop_a_hex: {says: "A route may not visit two stops on one hex.", distinct: "[stop.hex.id]"}
		towns_last: {says: "Towns are paid only to make up a train's number.", when: "train.type.name != '5+5E'", paid_first: "stop.kind != 'town'"}
		express: {says: "A 5+5E is paid for every off-board area that it visits.", when: "train.type.name == '5+5E'", paid_first: "stop.kind == 'offboard'"}
	}

	bonuses: privates: {
		says:      "Each of a company's privates adds 10 to a route that is paid for its place."
		when:      "some(company.privates)"
		paid:      true
		each_stop: "company.privates.exists(p, stop.hex in p.bonus_hexes)"
		amount:    "10 * company.privates.count(p, stop.hex in p.bonus_hexes)"
	}

	values: one_cell: {says: "A dividend moves a price at most one cell.", point: "longest_jump", value: 1}

	amend: triggers: minor_price: {
		says: "A minor's price moves right if it has earned anything, or up from a cell that stops it. Otherwise it moves left."
		do: [{
			if:   "revenue == 0 || !company.marked('minor_ceiling')"
			call: "move_price(company, revenue == 0 ? -1 : 1, 0)"
			else: [{if: "company.cell.row > 0", call: "move_price(company, 0, 1)"}]
		}]
	}

	// Trains

	values: train_within_credit: {
		says:  "A company with no train must buy one if it can borrow enough for the bank's cheapest."
		point: "must_buy_train"
		value: "!some(company.trains) && spending_power(company) >= cheapest_train(company)"
	}

	exceptions: train_on_credit: {
		says: "A company that must buy a train may borrow for any of the bank's."
		checks: ["bank_train_money"]
		when: "must_buy_train(actor) && price <= spending_power(actor)"
	}

	triggers: train_loans: {says: "It takes as many loans as it needs.", on: "train_shortfall", do: [{call: "borrow_up_to(company, price)"}]}

	amend: steps: trains: {
		says: "A company may buy trains. If it then has none, it is nationalised."
		end: [{if: "!some(actor.trains)", call: "nationalise(actor)"}]
	}

	values: discard_order: {
		says:  "The first minors discard, then the majors, and then the green minors."
		point: "discarding"
		value: "base.sort_by(c, [c.green ? 2 : c.kind == 'minor' ? 0 : 1])"
	}

	// Nationalisation

	events: "nationalised(company: Company)": says: "A company is being nationalised, and still has its cash, trains and privates."

	helpers: "nationalise(company: Company)": {
		says: "A company repays what it can, its price falls, and the bank buys its shares from the players. The national may take its stations."
		do: [
			{caution: "{company} is nationalised"},
			{call: "repay_loans(company)"},
			{call: "move_price(company, -1 - cells_per_loan * company.loans, 0)"},
			{raise: "nationalised(company)"},
			{if: "company.kind == 'minor'", pay: {from: "bank", to: "company.president", amount: "2 * company.price"}},
			{each: player: "players", pay: {from: "bank", to: "player", amount: "company.price * player.percent(company) / company.share"}},
			{let: stations: "company.stations.sort_by(s, [-s.revenue, company.stations.count(other, other.hex.id > s.hex.id)])"},
			{if: "company.kind == 'minor'", close: "company", else: [{call: "unstart(company)"}]},
			{each: city: "stations", call: "national_station(city)"},
		]
	}

	helpers: "national_station(city: Stop)": {
		says: "The national takes a city on a hex where it has none, unless its last tokens are kept for other hexes."
		do: [
			{let: kept: "national_hexes.count(h, h != city.hex && !national().stations.exists(s, s.hex == h))"},
			{if: "can_take_token(city, national()) && national().tokens.count(t, !some(t.city)) > kept", place_token: {token: "national().next_token", city: "city"}},
		]
	}

	variables: undecided: {says: "The trainless majors that have yet to say whether they will be nationalised.", type: "list(Company)"}

	triggers: {
		privates_nationalised: {
			says: "In phase 6 the bank pays the face value of each private to its owner, and the national takes it."
			on:   "phase_started"
			when: "phase.name == '6'"
			each: private: "privates.filter(p, p.owner != national())"
			tells: "{private.full_name} is nationalised"
			do: [{pay: {from: "bank", to: "private.owner", amount: "private.value"}}, {give: {what: "private", to: "national()"}}]
		}
		minors_nationalised: {
			says: "In phase 8 every minor is nationalised."
			on:   "phase_started"
			when: "phase.name == '8'"
			each: minor: "in_price_order(minors())"
			do: [{call: "nationalise(minor)"}]
		}
		trainless_check: {
			says:  "When trains have rusted, each minor that has operated and has none is nationalised. Each such major may choose to be."
			on:    "phase_started"
			when:  "phase.name in ['4', '6', '8']"
			order: 10
			do: [
				{let: trainless: "in_price_order(companies.filter(c, c.floated && c.operated && !some(c.trains)))"},
				{each: minor: "trainless.filter(c, c.kind == 'minor')", call: "nationalise(minor)"},
				{set: undecided: "trainless.filter(c, c.kind == 'major')"},
			]
		}
	}

	steps: trainless: {
		says:  "A major whose last train has rusted chooses whether to be nationalised."
		kind:  "interrupt"
		waits: "some(undecided)"
		actor: "undecided[0]"
		moves: ["give_up", "carry_on"]
	}

	moves: {
		give_up: {
			says:    "The major is nationalised."
			heading: "Give up the company"
			label:   "Have {actor} nationalised"
			tells:   "{actor} chooses to be nationalised"
			do: [{set: undecided: "undecided.without(actor)"}, {call: "nationalise(actor)"}]
		}
		carry_on: {says: "The major carries on.", label: "Carry on", tells: "{actor} carries on without a train", action: "pass", do: [{set: undecided: "undecided.without(actor)"}]}
	}

	// Merger rounds

	variables: {
		group: {says: "The minors that are about to become a major.", type: "list(Company)", resets: "turn"}
		new_major: {says: "The major that they have become.", type: "Company", resets: "turn"}
	}

	values: {
		merger_phases: {says: "A merger round follows each operating round of phases 3 to 7.", point: "merger_round_due", value: "from_phase('3') && !from_phase('8')"}
		minors_merge: {says: "Each minor has a turn.", point: "takes_merger_turn", value: "base && company.kind == 'minor'"}
	}

	amend: rounds: merger: steps: ["merger", "partners", "name_major", "discard"]

	amend: steps: merger: {
		says: "A minor may convert to a major, begin a merger, or pass."
		moves: ["convert_minor", "begin_merger", "pass"]
		auto: {move: "pass", when: "!can.convert_minor(actor) && !can.begin_merger(actor)"}
	}

	steps: {
		partners: {says: "The minor may add more partners.", waits: "size(group) > 1 && can.add_partner(actor)", moves: ["add_partner", "close_group"]}
		name_major: {says: "The minor names the major that is to be formed.", waits: "some(group)", moves: ["form_major", "call_off"]}
	}

	helpers: {
		"partners_of(members: list(Company)): list(Company)": {
			says:  "The other minors in the cities that some minors reach or stand in."
			value: "members.flat_map(m, m.stations + reach(m).cities).bind(near, minors().filter(m, !(m in members) && m.stations[0] in near))"
		}
		"merged_cell(members: list(Company)): Cell": {
			says: "A conversion keeps the minor's price. A merger adds the highest to the lowest, for at least 100. Either is rounded down to a major's par."
			value: """
				cell_at_most(par_choices(members[0]),
					size(members) == 1 ? members[0].price : max(100, members.most(m, m.price) + members.least(m, m.price)))
				"""
		}
		"could_preside(player: Player): bool": {
			says: "Whether a player converts, has two minors in the group, or has one and can buy a share."
			value: """
				group.count(m, m.president == player).bind(owned, owned >= min(2, size(group)) || owned == 1 && could_buy_in(player))
				"""
		}
	}

	points: "could_buy_in(player: Player): bool": {
		says:  "To buy a share of the major, an owner needs its price and room for a certificate."
		value: "player.cash >= merged_cell(group).price && below_certificate_limit(player)"
	}

	moves: {
		convert_minor: {
			says:    "A minor whose price is in a conversion cell may become a major."
			heading: "Convert to a major"
			label:   "Convert {actor} to a major at {$merged_cell([actor]).price}"
			tells:   "{actor} is to convert to a major"
			when:    "actor.marked('convert')"
			do: [{set: group: "[actor]"}]
			finishes: true
		}
		add_partner: {
			says:    "A partner is a minor in a city that the group reaches or stands in."
			heading: "Merge with a minor"
			label:   "Merge with {partner.president}'s {partner}, at {$partner.price}"
			tells:   "{actor} takes {partner} into a merger"
			with: [{let: "members", be: "some(group) ? group : [actor]"}, {choose: "partner", from: "partners_of(members)"}]
			consent: "partner"
			do: [{set: group: "members + [partner]"}]
		}
		begin_merger: {says: "A merger begins with a minor in a city that this one reaches or stands in.", like: "add_partner", finishes: true}
		close_group: {says: "Passing closes the group.", label: "Add no more minors", tells: "{actor} adds no more minors", like: "pass"}
		call_off: {
			says:  "A merger that could have no president is called off."
			label: "Call off the merger"
			tells: "{actor} calls off the merger"
			like:  "pass"
			when:  "!can.form_major(actor)"
		}
		form_major: {
			says:    "The minors become an unstarted major."
			heading: "Name the major"
			label:   "Form {major.full_name} at {$merged_cell(group).price}"
			tells:   "{major} is formed from {group}, at {$merged_cell(group).price}"
			with: [{choose: "major", from: "unstarted_majors()"}]
			do: [{call: "form(major, in_price_order(group))"}]
			finishes: true
		}
	}

	checks: {
		major_left: {says: "A conversion or a merger needs an unstarted major.", moves: ["convert_minor", "add_partner"], require: "some(unstarted_majors())"}
		group_size: {
			says: "A merger has at most ten minors, and at most six of one player."
			moves: ["add_partner"]
			require: "size(members) < 10 && members.count(m, m.president == partner.president) < 6"
		}
		merger_needs_president: {says: "Some owner must have two of the minors, or be able to buy a share.", moves: ["form_major"], require: "players.exists(p, could_preside(p))"}
	}

	helpers: "form(major: Company, members: list(Company))": {
		says: "The major takes over all that the minors have. It gives up stations, and its shares are dealt."
		do: [
			{let: {start: "merged_cell(members)", owners: "members.map(m, m.president)"}},
			{set: {new_major: "major", group: "[]", "major.par_price": "start.price", "major.has_home": true}},
			{set_price: {company: "major", cell: "start"}},
			{give: {what: "ipo.holding(major)", to: "major"}},
			{each: owner: "owners", call: "exchange_minor(major, owner, size(owners) == 1)"},
			{let: stations: "members.filter(m, !members.after(m).exists(later, later.stations == m.stations)).flat_map(m, m.tokens)"},
			{give: {what: "stations", to: "major"}},
			{each: minor: "members", do: [
				{tell: "{major} takes over {minor}"},
				{call: "pass_loans(minor, major)"},
				{transfer: {from: "minor", to: "major", assets: "['cash', 'trains', 'privates']"}},
				{close: "minor"},
			]},
			{set: {dealers: "from_seat(first_dealer(owners)).filter(p, p in owners || size(owners) == 1)", founders: "owners"}},
			{ask: {who: "major", steps: ["spare_stations"]}},
			{do: [
				{tell: "{major} puts its own tokens on {major.stations}"},
				{each: token: "stations.filter(t, some(t.city))", place_token: {token: "token_for(token, stations)", city: "token.city", instead_of: "token"}},
				{give: {what: "stations", to: "nobody"}},
			]},
			{ask: {who: "major", steps: ["dealing"]}},
			{if: "size(owners) > 1 && some(major.president)", do: [{set: {dealers: "second_dealers()", founders: "[]"}}, {ask: {who: "major", steps: ["dealing"]}}]},
		]
	}

	helpers: "exchange_minor(major: Company, owner: Player, converts: bool)": {
		says: "A minor's owner receives the last certificate in the treasury. One who converts, or is first to be due two, takes the president's instead."
		do: [
			{
				if: "converts || !some(major.president) && owner.percent(major) > 0"
				do: [{give: {what: "owner.holding(major)", to: "major"}}, {give: {what: "major.president_certificate", to: "owner"}}]
				else: [{give: {what: "major.holding(major).last()", to: "owner"}}]
			},
			{call: "settle(major)"},
		]
	}

	values: {
		first_president: {says: "The first player to hold 20% of a new major is its president.", point: "has_presidency", value: "some(company.par_price)"}
		first_dealer_decides: {
			says:  "Until then, the player who is first in the dealing decides for it."
			point: "decider"
			when:  "!some(base) && entity == new_major && some(dealers)"
			value: "dealers[0]"
		}
	}

	// The stations of a new major

	helpers: "hexes_among(stations: list(Stop)): int": {says: "How many hexes some stations are on.", value: "stations.count(s, stations.find(first, first.hex == s.hex) == s)"}

	steps: spare_stations: {
		says:  "A new major gives up stations until it has at most two, on different hexes."
		waits: "size(actor.stations) > min(2, hexes_among(actor.stations))"
		moves: ["remove_token"]
	}

	moves: remove_token: {
		says:    "The major gives up one of its stations."
		heading: "Give up a station"
		label: [
			{when: "city.hex.city_count > 1", text: "Give up the station in city {city.hex.cities.index_of(city) + 1} of {city}"},
			{text: "Give up the station at {city}"},
		]
		tells: "{actor} gives up its station at {city}"
		with: [{choose: "city", from: "actor.stations"}]
		do: [{lift_token: "city.tokens.filter(t, t.company == actor)"}]
	}

	checks: keeps_two: {
		says: "A major with stations on several hexes must keep two of those hexes."
		moves: ["remove_token"]
		require: "hexes_among(actor.stations.without(city)) >= min(2, hexes_among(actor.stations))"
	}

	helpers: "own_tokens(stations: list(Token)): list(Token)": {
		says:  "The new major's own tokens that are not on the map."
		value: "new_major.tokens.filter(t, !(t in stations) && !some(t.city))"
	}
	points: "token_for(station: Token, stations: list(Token)): Token": {says: "The stations that are kept use the major's cheapest tokens.", value: "own_tokens(stations)[0]"}

	// The dealing

	variables: {
		dealers: {says: "The players who have yet to finish in this dealing, in order.", type: "list(Player)", resets: "turn"}
		founders: {says: "Those of them who may buy any number of shares.", type: "list(Player)", resets: "turn"}
	}

	helpers: {
		"from_seat(first: Player): list(Player)": {says: "The players in seat order, from one of them.", value: "players.sort_by(p, [p.seats_after(first)])"}
		"able_dealers(among: list(Player)): list(Player)": {says: "Those of some players who can buy a share.", value: "among.filter(p, can.deal_share(p))"}
	}

	points: {
		"first_dealer(owners: list(Player)): Player": {
			says:  "The first dealing starts with the owner who has most shares, or on a tie the highest-priced minor."
			value: "owners.best(p, [p.percent(new_major)])"
		}
		"second_dealers(): list(Player)": {says: "In the second dealing every player may buy a share, from the president.", value: "from_seat(new_major.president)"}
	}

	steps: dealing: {
		says:  "Players buy shares of the new major. The minors' owners may buy several in the first dealing, and otherwise each buys one."
		waits: "some(able_dealers(dealers))"
		actor: "able_dealers(dealers)[0]"
		moves: ["deal_share", "leave_dealing"]
	}

	moves: {
		deal_share: {
			says:    "A player buys a share from the new major's treasury, at the market price."
			heading: "Buy a share of the new major"
			like:    "buy_shares"
			waives: ["one_purchase", "forced_sale"]
			with: [
				{let: "company", be: "new_major"},
				{choose: "bundle", field: "shares", from: "company.singles(company)"},
				{let: "price", be: "company.price"},
			]
			do: [{if: "!(actor in founders)", set: dealers: "dealers.without(actor)"}, {call: "buy(actor, bundle, price)"}]
		}
		leave_dealing: {says: "A player buys no more.", action: "pass", do: [{set: dealers: "dealers.without(actor)"}]}
	}

	checks: someone_presides: {
		says: "The last owner who could take the president's certificate may not pass."
		moves: ["leave_dealing"]
		require: "some(new_major.president) || size(able_dealers(dealers)) > 1"
	}

	invariants: {
		minor_loans: {says: "A minor has at most two loans, and an unstarted major none.", holds: "minors().all(m, m.loans <= 2) && unstarted_majors().all(c, c.loans == 0)"}
		major_tokens: {says: "Outside a merger, a major has its own three tokens.", holds: "companies.all(c, c.kind != 'major' || c == new_major || size(c.tokens) == 3)"}
	}

	// The end

	variables: last_set: {says: "The number of the last set of operating rounds, once that is known.", type: "int"}

	triggers: {
		final_phase: {
			says: "The first 8 ends the game after one more set, even if the bank has broken."
			on:   "phase_started"
			when: "phase.name == '8'"
			do: [{set: {ending: "'final_phase'", last_set: "some(last_set) ? last_set : set_number + 1"}}]
		}
		final_loans: {
			says: "At the end, each loan moves its company's price one cell left."
			on:   "game_ending"
			each: company: "companies.filter(c, c.floated && c.loans > 0)"
			tells: "{company} settles its loans"
			do: [{call: "move_price(company, -company.loans, 0)"}, {set: "company.loans": 0}]
		}
	}

	values: {
		eight_overrides_bank: {says: "In phase 8 the bank no longer matters.", point: "end_reason", when: "from_phase('8')", value: "'final_phase'"}
		three_last_rounds: {says: "The last set has three operating rounds.", point: "operating_rounds", when: "some(last_set)", value: 3}
		final_round: {
			says:  "Phase 8 ends the game with the last set, and a broken bank with the operating round."
			point: "last_round"
			value: "ending == 'final_phase' ? base && set_number == last_set : round == 'operating'"
		}
	}

	amend: displays: {
		bank_ending: when: "!bank_broken && !from_phase('8')"
		bank_broken: when: "bank_broken && !from_phase('8')"
		last_round: {when: "!from_phase('8')", value: "'the game ends with the operating round, unless an 8 train comes first'"}
	}

	displays: {
		final_phase: {
			says:   "The first 8 brings on the end."
			label:  "The first 8 train"
			place:  "ending"
			value:  "from_phase('8') ? 'has come, so the game ends after operating round ' + string(last_set) + '.3' : 'brings a last set of three operating rounds'"
			urgent: "from_phase('8')"
		}
		group: {says: "The minors that are about to become a major.", label: "Merging", place: "decision", value: "group"}
	}

	// Advice for the bot

	let stake = "max(100, cheapest_train(lot) - 80)"
	advice: {
		start_minors: {
			says: "Start a minor with enough for track and a train."
			moves: ["open_company_auction"]
			amount: "actor.cash < 2 * \(stake) ? actor.cash : \(stake)"
			score:  "price >= \(stake) ? 60 : -20"
		}
		no_bidding_war: {says: "Start another minor rather than outbid.", moves: ["bid_on_company_lot"], score: -20}
		good_home: {
			says: "A home is better with a label, and beside other cities."
			moves: ["choose_city"]
			score: "base + (some(city.hex.label) ? 20 : 0) + 10 * city.hex.neighbors.count(h, some(h) && h.city_count > 0)"
		}
		merge_own: {says: "Merge a player's own minors.", moves: ["add_partner"], score: "partner.president == actor.president ? 60 : -1000"}
		convert_late: {says: "Convert once minors can have only one train.", moves: ["convert_minor"], score: "from_phase('4') ? 40 : -5"}
		give_up_broke: {says: "Give up a major that cannot pay for a train.", moves: ["give_up"], score: "spending_power(actor) < cheapest_train(actor) / 2 ? 20 : -20"}
	}

	waivers: {
		national_limit: {code: "train-limit", about: ["national"], reason: "The national has no train limit."}
		cheap_late_train: {code: "train-price", about: ["2+2"], reason: "The 2+2 is on sale beside the 8."}
		conversion_cells: {
			code: "market-mark"
			about: ["100,0,10", "110,0,11", "120,0,12", "135,0,13", "150,0,14", "165,0,15", "165,0,6", "150,1,6", "135,2,6", "120,3,6", "110,4,6", "100,5,6"]
			reason: "A minor converts in cells that are also par cells, or that stop it."
		}
	}

	// Records

	spellings: {
		give_up: {action: "choose", fields: choice: "'nationalize'"}
		convert_minor: action: "convert"
		add_partner: {action: "merge", fields: corporation: "partner"}
		form_major: {action: "merge", fields: corporation: "major"}
	}

	// Where 18xx.games differs

	quirks: asked_with_100: {
		says: "A player with 100 is asked while any company could be started, whatever it costs and whether or not it has a home."
		values: asked_with_100: {
			says:  "A player with 100 is asked while any company could be started."
			point: "waits.trading"
			value: """
				!bought && actor.cash >= 100 && below_certificate_limit(actor) &&
				(some(companies_on_offer()) || from_phase('4') && some(unstarted_majors())) || base
				"""
		}
	}

	quirks: free_token: {
		says: "If a merger leaves one station, and it is not that of the highest-priced minor, the major's next token is free."
		values: free_token: {
			says:  "That station uses the second token."
			point: "token_for"
			when:  "size(new_major.stations) == 1 && station != stations[0]"
			value: "own_tokens(stations)[1]"
		}
	}

	quirks: dearest_minor_deals: {
		says: "The first dealing starts with the owner of the highest-priced minor, whoever has most shares."
		values: dearest_minor_deals: {says: "The first dealing starts with the owner of the highest-priced minor.", point: "first_dealer", value: "owners[0]"}
	}

	quirks: one_pass_for_two: {
		says: "A player whose pass ended the first dealing is left out of the second, if they would be first in it."
		variables: just_passed: {says: "Who has just passed in a dealing.", type: "Player", resets: "turn"}
		triggers: {
			note_dealing_pass: {says: "A pass is remembered.", after: "leave_dealing", do: [{set: just_passed: "actor"}]}
			forget_dealing_pass: {says: "A purchase wipes it.", after: "deal_share", do: [{set: just_passed: "nobody"}]}
		}
		values: one_pass_for_two: {says: "That player is left out.", point: "second_dealers", value: "able_dealers(base).first() == just_passed ? base.without(just_passed) : base"}
	}

	quirks: no_president: {
		says: "The first dealing can end with no president. The site then asks the players to undo it, and lets them play on."
		remove: checks: ["someone_presides"]
		values: cash_is_enough: {says: "Only an owner's cash is looked at.", point: "could_buy_in", value: "player.cash >= merged_cell(group).price"}
		values: largest_holder_decides: {
			says:  "A shareholder decides for a major that has no president."
			point: "decider"
			when:  "!some(base) && entity.kind == 'major' && entity.floated"
			value: "players.best(p, [p.percent(entity)])"
		}
	}

	quirks: negative_credit: {
		says: "Each loan above its limit takes 45 off what a major can spend, so that its track step may be skipped."
		values: negative_credit: {
			says:  "Each loan above the limit counts against a company."
			point: "spending_power"
			value: "base - 45 * max(0, company.loans - loan_limit(company))"
		}
	}

	quirks: remembered_reach: {
		says: "What a company reaches is remembered until the next tile or chosen token, even through a nationalisation or a merger."
		variables: {
			traced_from: {says: "A company's stations when its track was last traced.", type: "list(Stop)", per: ["entity"]}
			traced_up_to: {says: "The cities that blocked it then.", type: "list(Stop)", per: ["entity"]}
			slotless: {says: "The companies that have found no slot for a token since then.", type: "list(Company)"}
		}
		values: remembered_reach: {
			says:  "A company reaches what it reached then."
			point: "reach"
			when:  "company in traced"
			value: "network(company, company.traced_from, [], cities, 'dual').stopped_at(company.traced_up_to)"
			order: 1
		}
		helpers: "forget(company: Company)": {
			says: "A company's track is to be traced afresh."
			do: [{set: {"company.traced_from": "[]", "company.traced_up_to": "[]", traced: "traced.without(company)"}}]
		}
		amend: helpers: forget_reach: do: [{each: company: "traced", call: "forget(company)"}, {set: slotless: "[]"}]
		remove: triggers: ["trace_after_token"]
		amend: steps: token: skip: [{if: "!tokened && some(actor.next_token) && actor.cash >= actor.next_token.price", set: slotless: "slotless.without(actor) + [actor]"}]
		values: still_no_slot: {says: "Such a company is not asked again.", point: "waits.token", when: "actor in slotless", value: false}
		replace: triggers: remember_reach: {
			says: "A company's track has been traced by its dividend step. A neutral token does not block it."
			on:   "dividend_paid"
			when: "!(company in traced)"
			do: [{set: {
				"company.traced_from":  "company.stations"
				"company.traced_up_to": "cities.filter(c, c.blocks(company) && c.tokens.all(t, t.company != bank))"
				traced:                 "traced + [company]"
			}}]
		}
		triggers: {
			for move in ["place_token", "choose_city", "remove_token"] {
				"trace_after_\(move)": {says: "A token that is chosen changes what companies reach.", after: move, do: [{call: "forget_reach()"}]}
			}
			trace_anew: {
				says: "A major that is started again is traced afresh."
				on:   "closed"
				do: [{call: "forget(entity)"}, {set: slotless: "slotless.without(entity)"}]
			}
		}
	}
}

_canada: {
	pack: "canadian_national"
	says: "The rules of 1867 that 1861 lacks."

	amend: constants: {closed_hexes: value: ["M13"], national_hexes: value: ["L12"], cells_per_loan: value: 2}

	// Set-up and homes

	triggers: {
		first_tokens: {
			says: "The CN starts in Toronto, and neutral tokens fill Timmins and Montreal's city without track."
			on:   "game_started"
			do: [
				{call: "national_station(hex('F16').cities[0])"},
				{tell: "Neutral tokens fill Timmins and one city of Montreal"},
				{each: city: "[hex('D2').cities[0], hex('L12').cities[2]]", call: "place_neutral(city)"},
			]
		}
		neutral_tokens_go: {
			says: "The neutral tokens go in phase 3."
			on:   "phase_started"
			when: "phase.name == '3'"
			do: [{tell: "The neutral tokens go"}, {lift_token: "neutral_tokens"}, {set: neutral_tokens: "[]"}]
		}
	}

	values: {
		minor_homes: {says: "A minor's home is any city with no token.", point: "home_cities", when: "company.kind == 'minor'", value: "cities.filter(c, !some(c.tokens))"}
		major_homes: {
			says:  "A major's home is on a hex with no token, and on an unconnected one if there is any."
			point: "home_cities"
			when:  "company.kind == 'major'"
			value: "cities.filter(c, !some(c.hex.tokens)).bind(free, free.filter(c, unconnected(c.hex)).bind(apart, some(apart) ? apart : free))"
		}
	}

	// Routes

	bonuses: timmins: {
		says:  "Timmins earns $40 more on a route that is also paid for Toronto, Montreal or Quebec. That is doubled with the train."
		tells: "{company}'s run includes a Timmins bonus of {$amount}"
		paid:  true
		touches: ["[hex('D2')]", "[hex('F16'), hex('L12'), hex('O7')]"]
		amount: "40 * train.side.multiplier"
	}

	displays: timmins: {says: "Timmins earns more with Toronto, Montreal or Quebec.", label: "T/M/Q: +$40", per: ["hex"], when: "hex == hex('D2')"}

	// Trains

	let halves = {"5": 275, "6": 325, "7": 400, "8": 500, "2+2": 300}
	amend: trains: {"8": trade_in: halves & {"5+5E": 750}, "2+2": trade_in: {for k, v in halves {(k): v}}, "5+5E": trade_in: halves & {"5+5E": 750}}

	amend: moves: trade_in: {
		says: "In phase 8 a company may hand in a train for half its face value, towards an 8, a 2+2 or a 5+5E."
		when: "from_phase('8')"
		with: [
			{choose: "train", from: "bank_trains(actor).filter(t, t.type.takes_trade_in)"},
			{let: "side", field: "variant", be: "train.side"},
			{choose: "old", field: "exchange", from: "actor.trains.filter(t, side.discount(t.type) > 0)"},
			{let: "price", field: "price", be: "side.price - side.discount(old.type)"},
		]
	}

	advice: trade_up: {
		says: "Trade in only for a dearer train, and only at the limit."
		moves: ["trade_in"]
		score: "side.price > old.price && !has_train_room(actor) ? 40 : -100"
	}

	waivers: any_trade: {code: "train-price", about: ["8 8", "8 5+5E", "5+5E 5+5E"], reason: "Any train can be handed in."}

	replace: triggers: export_train: {
		says:   "A train is exported after each operating round of phases 4 to 7."
		on:     "round_ended"
		during: "operating"
		when:   "from_phase('4') && !from_phase('8')"
		do: [{call: "export_train()"}]
	}

	triggers: choices_after_export: {
		says:  "Majors that an export has left trainless choose at the start of the next round."
		on:    "round_started"
		when:  "some(undecided)"
		order: -1
		do: [{ask: {who: "priority", steps: ["trainless"]}}]
	}

	// Nationalisation

	triggers: privates_close: {says: "The privates that are nationalised close.", on: "phase_started", when: "phase.name == '6'", order: 1, do: [{close: "privates"}]}

	// Where 18xx.games differs

	quirks: national_income: {says: "The CN keeps the privates from phase 6, and the bank pays it their income.", remove: triggers: ["privates_close"]}

	quirks: orphaned_trains: {
		says: "The trains of a major that was nationalised over interest can still be bought, for 1 or more."
		triggers: orphaned_trains: {
			says: "The bank keeps a nationalised major's trains."
			on:   "nationalised"
			when: "company.kind == 'major'"
			do: [{give: {what: "company.trains", to: "bank"}}]
		}
		values: orphaned_trains: {says: "They count towards the lowest price.", point: "lowest_train_price", when: "some(bank.trains)", value: 1}
		moves: buy_orphaned_train: {
			says:    "A company buys a train of a nationalised major, at any price."
			heading: "Buy a nationalised major's train"
			like:    "buy_company_train"
			in: ["trains"]
			with: [{choose: "train", from: "bank.trains"}, {let: "side", field: "variant", be: "train.side", only: "compared"}, {choose: "price"}]
		}
	}

	quirks: impossible_trade: {
		says: "A 5+5E is offered in trade for a 2+2, and then refused. So its owner is always asked."
		values: impossible_trade: {says: "The owner of a 5+5E is asked.", point: "waits.trains", value: "base || actor.trains.exists(t, t.type.name == '5+5E')"}
	}

	quirks: bank_fixes_last_set: {
		says: "A broken bank fixes the next set as the last, in case an 8 then comes, and makes every later set three rounds."
		triggers: bank_fixes_last_set: {
			says:  "The last set is the one after that in which the bank breaks."
			on:    "round_ended"
			when:  "bank_broken && round_actions > 0 && !some(last_set)"
			order: -120
			do: [{set: last_set: "round == 'merger' && or_number == 1 ? set_number : set_number + 1"}]
		}
	}

	quirks: turn_cut_off: {
		says: "If a minor still has a train when the first 8 comes, the turn in progress is cut off."
		variables: {
			cut_off: {says: "Whether the first 8 has just found a minor with a train.", type: "bool", resets: "round"}
			trains_over: {says: "The company whose trains step counts as over.", type: "Company", resets: "round"}
		}
		values: trains_over: {says: "That company buys no train.", point: "waits.trains", when: "actor == trains_over", value: false, order: 1}
		triggers: {
			turn_cut_off: {
				says:  "This is noted before the minors go."
				on:    "phase_started"
				when:  "phase.name == '8' && minors().exists(m, some(m.trains))"
				order: -1
				do: [{set: cut_off: true}]
			}
			export_cut_off: {
				says:  "After an export, the company that operated last follows the minors if it has no train."
				on:    "phase_started"
				when:  "cut_off && !some(current) && some(previous) && previous.open && previous.floated && !some(previous.trains)"
				order: 5
				do: [{call: "nationalise(previous)"}]
			}
			purchase_cut_off: {
				says:  "After a purchase the next company starts at once. If the buyer could buy no more, it is that company's trains step that ends."
				after: "buy_train"
				when:  "cut_off"
				do: [
					{let: next: "operating_queue.find(c, c.open && operates(c))"},
					{if: "some(next) && !(actor.open && waits.trains(actor))", do: [
						{set: trains_over: "next"},
						{if: "!some(next.trains)", do: [{set: undecided: "undecided.without(next)"}, {call: "nationalise(next)"}]},
					]},
					{set: cut_off: false},
					{finish: "turn"},
				]
			}
		}
	}
}

// Components

_major: {tokens: [0, 20, 40], shares: lib.ten_shares}
_minor: {kind: "minor", recorded_as: "corporation", tokens: [0]}
_green_minor: _minor & {data: green: true}
_national: {kind: "national", recorded_as: "corporation", tokens: [0, 0, 0, 0, 0, 0, 0, 0]}

titles: "1867": {
	language:  1
	subtitle:  "Railways of Canada"
	designer:  "Ian D. Wilson"
	publisher: "Grand Trunk Games"
	players: {min: 2, max: 6}
	packs: [_system, lib.neutral_tokens, lib.train_export, boards.canada, _canada]

	setup: {currency: "$#", market: boards.canadian_market}

	privates: {
		"C&SL": {order: 1, name: "Champlain & St. Lawrence", value: 30, income: 10}
		NFB: {order: 2, name: "Niagara Falls Bridge", value: 45, income: 15, data: bonus_hexes: ["F18"], says: "Its company earns $10 more on each route to Buffalo."}
		MB: {order: 3, name: "Montreal Bridge", value: 60, income: 20, data: bonus_hexes: ["L12"], says: "Its company earns $10 more on each route that is paid for Montreal."}
		QB: {order: 4, name: "Quebec Bridge", value: 75, income: 25, data: bonus_hexes: ["O7"], says: "Its company earns $10 more on each route that is paid for Quebec."}
		SCT: {order: 5, name: "St. Clair Tunnel", value: 90, income: 30, data: bonus_hexes: ["A17", "A19"], says: "Its company earns $10 more on each route to Detroit."}
	}

	companies: {
		CNR: _major & {order: 1, name: "Canadian Northern Railway", color: "#3c7b5c"}
		CPR: _major & {order: 2, name: "Canadian Pacific Railway", color: "#ef4223"}
		"C&O": _major & {order: 3, name: "Chesapeake and Ohio Railway", color: "#0189d1"}
		GTR: _major & {order: 4, name: "Grand Trunk Railway", color: "#d75500"}
		GWR: _major & {order: 5, name: "Great Western Railway", color: "#00008b"}
		ICR: _major & {order: 6, name: "Intercolonial Railway", color: "#7b352a"}
		NTR: _major & {order: 7, name: "National Transcontinental Railway", color: "#3c7b5c"}
		NYC: _major & {order: 8, name: "New York Central Railroad", color: "#772282"}
		BBG: _green_minor & {order: 9, name: "Buffalo, Brantford, and Goderich", color: "#7c7b8c"}
		BO: _minor & {order: 10, name: "Brockville and Ottawa", color: "#009595"}
		CS: _minor & {order: 11, name: "Canada Southern", color: "#4cb5d2"}
		CV: _minor & {order: 12, name: "Credit Valley Railway", color: "#0097df"}
		KP: _minor & {order: 13, name: "Kingston and Pembroke", color: "#0097df"}
		LPS: _green_minor & {order: 14, name: "London and Port Stanley", color: "#7c7b8c"}
		OP: _minor & {order: 15, name: "Ottawa and Prescott", color: "#d30869"}
		SLA: _green_minor & {order: 16, name: "St. Lawrence and Atlantic", color: "#7c7b8c"}
		TGB: _green_minor & {order: 17, name: "Toronto, Grey, and Bruce", color: "#00008b"}
		TN: _minor & {order: 18, name: "Toronto and Nipissing", color: "#7b352a"}
		AE: _minor & {order: 19, name: "Algoma Eastern Railway", color: "#d75500"}
		CA: _minor & {order: 20, name: "Canada Atlantic Railway", color: "#772282"}
		NO: _minor & {order: 21, name: "New York and Ottawa", color: "#d75500"}
		PM: _minor & {order: 22, name: "Pere Marquette Railway", color: "#4cb5d2"}
		QLS: _green_minor & {order: 23, name: "Quebec and Lake St. John", color: "#0189d1"}
		THB: _green_minor & {order: 24, name: "Toronto, Hamilton and Buffalo", color: "#d75500"}
		CN: _national & {order: 25, name: "Canadian National", color: "#ef4223"}
	}

	options: grid_market: {says: "The market is the grid of 1861.", replace: setup: market: boards.russian_market}
}
