import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

// This file has the rules of the 1858 system, then 1858 itself, set in Iberia, and then 1858 Switzerland.

_system: {
	pack: "system_1858"
	says: "The rules that 1858 and its other maps share."
	packs: [
		lib.basics, lib.incremental_capital, lib.unpaid_pool, lib.market_price, lib.sell_then_buy, lib.block_sales,
		lib.sell_after_operating, lib.keep_large_holdings, lib.stock_auctions, lib.conversion, lib.presidents_sale, lib.most_exits,
	]

	// Components

	setup: first_round: "stock"
	setup: market: ["0c 50 60 65 70p 80p 90p 100p 110p 120p 135p 150p 165 180 200 220 245 270 300"]

	trains: {
		"2H": {order: 1, count: 6, price: 100, distance: 2, counts: "hexes", obsolete_on: ["6H"], rusts_on: ["6E"]}
		"4H": {order: 2, count: 5, price: 200, distance: 4, counts: "hexes", obsolete_on: ["6E"], sides: "2M": _metre & {price: 100, #cities: 2}}
		"6H": {order: 3, count: 4, price: 300, distance: 6, counts: "hexes", sides: "3M": _metre & {price: 200, #cities: 3}}
		"5E": _express & {order: 4, count: 3, price: 500, #cities: 5, sides: "4M": _metre & {price: 400, #cities: 4}}
		"6E": _express & {order: 5, count: 2, price: 650, #cities: 6, sides: "5M": _metre & {price: 550, #cities: 5}}
		"5D": _express & {order: 7, count: 8, price: 1100, #cities: 5, multiplier: 2, data: grey: true}
	}

	phases: [string]: operating_rounds: 2
	phases: {
		"2": {order: 1, train_limit: {"5-share": 3, "10-share": 4}, tiles: ["yellow"]}
		"3": {order: 2, on: ["4H"], train_limit: {"5-share": 3, "10-share": 4}, tiles: ["yellow", "green"]}
		"4": {order: 3, on: ["6H"], train_limit: {"5-share": 2, "10-share": 3}, tiles: ["yellow", "green"]}
		"5": {order: 4, on: ["5E"], train_limit: 2, tiles: ["yellow", "green", "brown"], data: closes_batch: 2}
		"6": {order: 5, on: ["6E"], train_limit: 2, tiles: ["yellow", "green", "brown"]}
	}

	constants: {
		batch: {says: "A private's batch. Batch 1 is on offer from the first phase, batch 2 from the second, and so on.", per: "private", type: "int"}
		min_bid: {says: "The least bid for a private.", per: "private", type: "int"}
		green_income: {says: "A private's income from phase 3, if it changes.", per: "private", type: "int"}
		home_hexes: {says: "The hexes of a private's line. One with none is a certificate only.", per: "private", type: "list(Hex)"}
		closes_batch: {says: "The last batch of the closure round that a phase brings.", per: "phase", type: "int"}
		grey: {says: "Whether a train is a grey train.", per: "train_type", type: "bool"}
		wounded_by_grey: {says: "Which sale of a grey train wounds a type.", per: "train_type", type: "int"}
		rusted_by_grey: {says: "Which sale of a grey train rusts a type.", per: "train_type", type: "int"}
	}

	// Private railways

	helpers: {
		"is_line(entity: Entity): bool": {says: "Whether an entity is a private that lays track.", value: "entity.role == 'private' && some(entity.home_hexes)"}
		"lines_of(player: Player): list(Private)": {says: "The lines that a player owns.", value: "player.privates.filter(p, is_line(p))"}
		"lines_through(hex: Hex): list(Private)": {says: "The open privates that have a hex among their homes.", value: "privates.filter(p, hex in p.home_hexes)"}
		"income_now(private: Private): int": {
			says:  "A private's income, which for the first batch rises in phase 3."
			value: "some(private.green_income) && from_phase('3') ? private.green_income : private.income"
		}
		"cash_in(private: Private)": {
			says: "A private closes, and the bank pays its face value to its owner."
			do: [
				{tell: "{private} closes, and {private.owner} receives its face value of {$private.value}"},
				{pay: {from: "bank", to: "private.owner", amount: "private.value"}},
				{close: "private"},
			]
		}
	}

	values: income_to_players: {
		says:  "A line pays its income to a player, but once absorbed adds it to its company's earnings instead."
		point: "private_income"
		value: "is_line(private) && private.owner.role == 'company' ? 0 : income_now(private)"
	}

	// Companies and the market

	variants: two_player_holdings: {says: "With two players, each may hold 70% of a company.", players: [2], amend: constants: holding_percent: value: 70}

	values: {
		float_at_once: {says: "A company floats as soon as it has a president.", point: "floats", value: "some(company.president)"}
		never_sold_out: {says: "There is no rise for being sold out.", point: "sold_out", value: false}
	}

	// A home token is placed when its company is started, and a wounded train stays until it rusts.
	remove: triggers: ["home_token", "remember_reach", "retire_obsolete"]

	triggers: all_convert: {
		says: "In phase 5 every company converts, unstarted ones too."
		on:   "phase_started"
		when: "phase.name == '5'"
		do: [{each: company: "companies.filter(c, c.shares == 5)", call: "convert(company)"}]
	}

	triggers: company_closure: {
		says: "A company that closes ends its turn, and becomes available again as a new one."
		on:   "closed"
		when: "entity.role == 'company'"
		do: [
			{if: "current == entity", finish: "turn"},
			{reopen: "entity"},
			{set: {"entity.par_price": 0, "entity.floated": false, "entity.operated": false, "entity.has_home": false}},
			{each: player: "players", set: "sold(player, entity)": false},
			{if: "from_phase('5')", call: "convert(entity)"},
		]
	}

	// The stock turn

	amend: steps: trading: {
		says:  "A player may sell, convert and exchange for shares, and then make one purchase."
		waits: "!bought && (some(lines_of(actor)) && companies.exists(c, has_unsold_share(c)) || might_trade(actor))"
		auto: {move: "end_stock_turn", when: "!might_trade(actor) && !lines_of(actor).exists(p, can.exchange_for_presidency(p) || can.exchange_for_share(p))"}
	}

	points: "has_unsold_share(company: Company): bool": {
		says:  "The game waits for the owner of a line while any company, started or not, has an unsold share."
		value: "ipo.percent(company) + company.percent(company) > 0"
	}

	helpers: "might_trade(player: Player): bool": {
		says: "Whether a player can sell, buy or convert, or has the cash to open an auction or to par a company."
		value: """
			on_offer().exists(p, p.min_bid <= player.cash) ||
			from_phase('5') && player.cash >= 2 * par_cells[0].price && below_certificate_limit(player) && companies.exists(c, startable(c)) ||
			can.sell_shares(player) || can.buy_shares(player) || companies.exists(c, c.president == player && can.convert(c))
			"""
	}

	amend: checks: forced_sale: {
		says: "A player who is over the certificate limit, and can sell, must do that first."
		moves: ["purchase", "convert", "exchange_for_share", "end_stock_turn"]
	}

	// Starting a company by par

	checks: {
		par_from_phase_five: {says: "Before phase 5 a company is started only by exchanging a private.", moves: ["par"], require: "from_phase('5')"}
		par_needs_home: {says: "A new company needs a city for its home token.", moves: ["par"], require: "some(home_choices(company, price))"}
	}

	helpers: "home_choices(company: Company, cash: int): list(Stop)": {
		says:  "The cities with a vacant, unreserved slot whose fee a company could pay out of some cash."
		value: "cities.filter(c, has_room(c, company) && 2 * c.revenue <= cash)"
	}

	triggers: home_after_par: {
		says:  "A parred company places its home token anywhere, and pays twice that city's revenue."
		after: "par"
		do: [
			{call: "choose_city(company, company.next_token, home_choices(company, company.cash))"},
			{pay: {from: "company", to: "bank", amount: "2 * company.stations[0].revenue"}},
		]
	}

	// Auctions

	variables: withheld: {says: "The privates that can never be auctioned.", type: "list(Private)"}

	helpers: "on_offer(): list(Private)": {
		says:  "The bank's privates of the batches on offer."
		value: "bank.privates.filter(p, some(p.batch) && p.batch <= phase.order + 1 && !(p in withheld))"
	}

	values: {
		batches_on_offer: {says: "The privates are auctioned batch by batch.", point: "privates_on_offer", value: "on_offer()"}
		minimum_bid: {says: "Each private has its own minimum bid.", point: "opening_bid_for", value: "lot.min_bid"}
	}

	// Exchanges in a stock round

	moves: exchange_for_presidency: {
		says:    "From the second stock round, a private with a vacant home city can be exchanged for the presidency of a new company."
		heading: "Start a company with a private"
		label:   "Exchange {actor} and {$cell.price} for the presidency of {company}"
		tells:   "{actor.owner} exchanges {actor} and {$cell.price} for the presidency of {company}"
		like:    "purchase"
		in: ["trading"]
		by:   "lines_of(current)"
		when: "set_number > 1 && actor.reservations.exists(c, c.vacant > 0)"
		with: [
			{choose: "company", from: "companies.filter(c, startable(c))"},
			{choose: "bundle", from: "ipo.singles(company).filter(b, b.president)"},
			{let: "cell", be: "par_cells.filter(c, c.price <= max(actor.value, par_cells[0].price)).last()"},
		]
		do: [
			{let: player: "actor.owner"},
			{pay: {from: "player", to: "company", amount: "cell.price"}},
			{give: {what: "actor", to: "company"}},
			{call: "start_company(company, cell, player)"},
			{call: "choose_city(company, company.next_token, actor.reservations)"},
		]
	}

	moves: exchange_for_share: {
		says:    "A private can be exchanged for a treasury share of a connected company, with its president's approval."
		heading: "Exchange a private for a share"
		label:   "Exchange {actor} for {bundle}"
		tells:   "{actor.owner} {company.president == actor.owner ? 'exchanges' : 'asks to exchange'} {actor} for {bundle}"
		in: ["trading"]
		by: "lines_of(current)"
		with: [{choose: "company", from: "companies.filter(c, c.floated)"}, {choose: "bundle", from: "company.singles(company)"}]
		do: [
			{let: share: "company.president == actor.owner ? bundle.certificates[0] : company.holding(company)[0]"},
			{call: "seek_approval(actor, company)"},
			{if: "approved", do: [{set: acted: true}, {call: "absorb(actor, share)"}]},
		]
	}

	checks: {
		presidency_money: {
			says: "The player pays the par price once: the highest that is not above the private's face value."
			moves: ["exchange_for_presidency"]
			require: "cell.price <= actor.owner.cash"
		}
		exchange_within_limit: {
			says: "An exchange in a stock round may not take a player over the holding limit."
			moves: ["exchange_for_share"]
			require: "actor.owner.percent(company) + company.share <= holding_limit(company)"
		}
		exchange_connected: {
			says: "The company must be connected to the private."
			moves: ["exchange_for_share", "closure_exchange"]
			require: "connected(company, actor)"
			order:   1
		}
	}

	helpers: {
		"connected(company: Company, line: Private): bool": {
			says: "Whether a company has a token on a private's home hex, or one of its networks includes track there."
			value: """
				company.stations.exists(c, c.hex in line.home_hexes) ||
				['broad', 'narrow'].exists(g, gauge_network(company, g).bind(n, line_hexes(line, g).exists(h, n.has_track(h))))
				"""
		}
		"seek_approval(line: Private, company: Company)": {
			says: "An exchange needs approval if another player is president."
			do: [{if: "company.president == line.owner", set: approved: true, else: [{ask: {who: "company", about: "line", steps: ["approval"]}}]}]
		}
		"absorb(line: Private, share: Certificate)": {
			says: "The player takes the share, and the company takes the private and is offered a token. In a closure round it cashes the private in first."
			do: [
				{tell: "{share.company} absorbs {line}"},
				{give: {what: "share", to: "line.owner"}},
				{give: {what: "line", to: "share.company"}},
				{call: "settle(share.company)"},
				{if: "round == 'closure'", do: [{each: city: "line.reservations", reserve_slot: {city: "city", holder: "share.company"}}, {call: "cash_in(line)"}]},
				{ask: {who: "share.company", about: "line.open ? line : share.company", steps: ["offered_token"]}},
				{release_slot: holder: "share.company"},
			]
		}
	}

	variables: approved: {says: "Whether the last request for a share was granted.", type: "bool", resets: "turn"}
	steps: approval: {says: "The company approves or denies the exchange.", moves: ["answer_request"]}

	moves: answer_request: {
		says:    "The answer is to approve or to deny."
		heading: "Answer the request for a share"
		label: [
			{when: "choice == 'approve'", text: "Approve the exchange of {subject}"},
			{text: "Deny the exchange of {subject}"},
		]
		tells: [
			{when: "choice == 'approve'", text: "{actor} approves the exchange of {subject}"},
			{text: "{actor} denies the exchange of {subject}"},
		]
		with: [{choose: "choice", from: "['approve', 'deny']"}]
		do: [{set: approved: "choice == 'approve'"}]
		finishes: true
	}

	steps: offered_token: {says: "The company may place a token in a home city of the private, free.", moves: ["offered_token", "pass"]}

	moves: offered_token: {
		says:    "The offered token goes in one of the private's home cities."
		heading: "Place a token in the private's home"
		like:    "place_token"
		when:    "some(actor.next_token)"
		with: [{let: "owner", be: "actor"}, {choose: "city", from: "subject.reservations"}, {let: "cost", be: 0}]
		do: [{place_token: {token: "actor.next_token", city: "city"}}]
		finishes: true
	}

	// The operating round

	values: {
		lines_operate: {says: "A line operates while a player owns it.", point: "operates", value: "is_line(company) ? company.owner.role == 'player' : base"}
		lines_first: {says: "Lines act first, in number order.", point: "operating_order", value: "privates.filter(p, operates(p)) + base"}
	}

	amend: steps: track: {
		says: "A company or a line may lay two tiles. That is all that a line does."
		auto: {move: "pass", when: "actor.role == 'private' && !reach(actor).hexes.exists(h, h.color == 'white' && !claimed(h, actor))"}
		end: [{if: "actor.role == 'private'", finish: "turn"}]
	}

	// Track

	points: "line_hexes(line: Private, gauge: string): list(Hex)": {says: "Either gauge is traced from all a line's home hexes.", value: "line.home_hexes"}

	helpers: {
		"gauge_network(operator: Entity, gauge: string): Network": {
			says: "What track of one gauge reaches from a company's tokens, or from a line's home hexes."
			value: """
				operator.role != 'private' ? network(operator, operator.stations, [], [], gauge) :
				network(operator, operator.reservations.filter(c, c.hex.city_count > 1), line_hexes(operator, gauge).filter(h, h.city_count < 2), [], gauge)
				"""
		}
		"claimed(hex: Hex, builder: Entity): bool": {
			says:  "Whether an unbuilt hex is kept from a builder: it is a private's home hex, and the builder neither is nor owns such a private."
			value: "hex.color == 'white' && lines_through(hex).bind(claims, some(claims) && !claims.exists(p, p == builder || p.owner == builder))"
		}
		"metre_only(lay: Lay): bool": {says: "Whether a lay adds track, and only metre.", value: "lay.added.bind(added, some(added) && added.all(g, g == 'narrow'))"}
	}

	values: {
		two_networks: {says: "The two gauges are traced separately.", point: "reach", value: "gauge_network(company, 'broad').plus(gauge_network(company, 'narrow'))"}
		two_lays: {says: "A turn has up to two lays.", point: "lay_remains", value: "size(lays) < 2"}
		lines_build: {says: "A line builds from its own hexes, and not for its owner.", point: "lays_for", value: "actor"}
		track_payers: {
			says:  "A line's owner pays for its track, and a company's president pays what it lacks."
			point: "lay_payers"
			value: "company.role == 'private' ? [company.owner] : [company, company.president]"
		}
		terrain_by_gauge: {
			says:  "Terrain costs half for a metre-only lay, and nothing for a line on its own home hex."
			point: "terrain_cost"
			value: "actor.role == 'private' && lay.hex in actor.home_hexes ? 0 : metre_only(lay) ? base / 2 : base"
		}
		second_tile: {
			says:  "The second tile costs 20, or 10 if either lay is metre-only."
			point: "lay_cost"
			when:  "some(lays)"
			value: "base + (metre_only(lay) || metre_only(lays[0]) ? 10 : 20)"
		}
	}

	amend: checks: {
		useful_lay: {says: "One of the two networks must include new track of the tile, or a city on it whose value changes.", require: "reached.improved_by(lay)"}
		stubs: {
			says:    "The first tile on a home hex must point at each adjacent home hex of that private, until it is absorbed."
			when:    "hex.color == 'white'"
			require: "lines_through(hex).all(p, p.owner.role == 'company' || range(6).all(edge, edge in lay.exits || !(hex.neighbors[edge] in p.home_hexes)))"
		}
	}

	let laying = {moves: ["lay_tile"]}

	checks: {
		home_hexes: laying & {says: "Only a private, or the company that absorbed it, may first build its home hex.", require: "!claimed(hex, builder)", order: 1}
		lines_lay_yellow: laying & {says: "A line lays only on unbuilt hexes.", require: "actor.role != 'private' || hex.color == 'white'"}
		different_hexes: laying & {says: "The two tiles go on different hexes.", require: "!lays.exists(l, l.hex == hex)"}
		metre_from_phase_three: laying & {says: "Metre track cannot be laid in phase 2.", require: "from_phase('3') || !('narrow' in tile.gauges)"}
	}

	// Tokens

	amend: steps: token: {
		says:  "A company with a token left may place one."
		waits: "!tokened && some(actor.next_token)"
		auto: {move: "pass", when: "!can.place_token(actor)"}
	}

	values: cost_by_provinces: {
		says:  "A token costs 40 for each province border between it and the company's nearest token, or 20 for none."
		point: "token_cost"
		value: "max(20, 40 * company.stations.least(c, borders_between[city.hex][c.hex]))"
	}

	// Running and dividends

	amend: steps: routes: {says: "A company with a train runs it, route or no route.", waits: "some(actor.trains)"}

	helpers: "per_share(company: Company, kind: string): int": {
		says:  "The dividend of one share, rounded down."
		value: "kind == 'withhold' ? 0 : (kind == 'half' ? earnings(company) / 2 : earnings(company)) / company.shares"
	}

	values: {
		all_trains_run: {says: "All a company's trains may run.", point: "runnable", value: "company.trains"}
		wounded_earn_half: {says: "A wounded train earns half its route's value.", point: "route_percent", when: "train.type.obsolete", value: 50}
		private_earnings: {says: "Earnings include the income of each absorbed private.", point: "earnings", value: "base + lines_of(company).sum(p, income_now(p))"}
		half_pay: {says: "A company may also pay out half.", point: "dividend_kinds", value: "['payout', 'half', 'withhold']"}
		whole_amounts: {says: "Each share receives the same whole amount.", point: "dividend", value: "per_share(company, kind) * percent / company.share"}
		remainder: {says: "The company keeps what is not paid out.", point: "retained", value: "earnings(company) - per_share(company, kind) * company.shares"}
		move_by_amount: {
			says:  "The price moves left if nothing is paid, and right if ten times the amount per share reaches the price."
			point: "dividend_move"
			value: "per_share(company, kind).bind(d, d == 0 ? -1 : 10 * d >= company.price ? 1 : 0)"
		}
	}

	triggers: absorbed_privates_close: {
		says: "After the dividend each absorbed private closes, and the bank pays its face value to the company."
		on:   "dividend_paid"
		do: [{each: line: "lines_of(company)", call: "cash_in(line)"}]
	}

	// Trains

	variables: grey_sales: {says: "How many grey trains the bank has sold.", type: "int"}
	points: "trainless(company: Company): bool": {says: "A company is trainless if it owns no train.", value: "!some(company.trains)"}

	values: {
		limit_by_size: {says: "The train limit goes by size.", point: "train_limit", value: "phase.train_limit(company.shares == 5 ? '5-share' : '10-share')"}
		wounded_count: {says: "Wounded trains count towards the limit.", point: "train_count", value: "size(company.trains)"}
		wounded_for_sale: {says: "A wounded train can be bought by another company.", point: "train_for_sale", value: true}
		train_after_issue: {says: "A company need own a train only after an emergency issue.", point: "must_buy_train", value: "some(issue_price) && trainless(company)"}
		discard_by_price: {says: "Companies discard in price order.", point: "discarding", value: "base.sort_by(c, operating_rank(c))"}
	}

	amend: steps: trains: {
		says:  "A company may buy trains and scrap wounded ones. If it ends without a train, its price drops one cell."
		waits: "has_train_room(actor) && actor.cash >= max(1, lowest_train_price(actor)) || can.scrap_train(actor)"
		end: [{if: "trainless(actor)", do: [{tell: "{actor} ends its turn with no train"}, {call: "move_price(actor, -1, 0)"}]}]
	}

	moves: scrap_train: {
		says: "A company may scrap a wounded train, for nothing."
		in: ["trains"]
		with: [{choose: "train", from: "actor.trains.filter(t, t.type.obsolete)"}]
		do: [{give: {what: "train", to: "nobody"}}]
	}

	triggers: count_grey_trains: {
		says: "Some sales of grey trains by the bank wound or rust older trains."
		on:   "train_released"
		when: "train.type.grey"
		do: [
			{set: grey_sales: "grey_sales + 1"},
			{each: kind: "train_types.filter(t, t.wounded_by_grey == grey_sales)", call: "make_obsolete(kind)"},
			{each: kind: "train_types.filter(t, t.rusted_by_grey == grey_sales)", call: "rust(kind)"},
		]
	}

	displays: [=~"_by_grey$"]: {per: ["train_type"], urgent: "train_type.rusted_by_grey == grey_sales + 1"}
	displays: {
		wounded_by_grey: {says: "Which sale of a grey train wounds a type.", label: "Wounded by grey train number", value: "train_type.wounded_by_grey"}
		rusted_by_grey: {says: "Which sale of a grey train rusts a type.", label: "Rusted by grey train number", value: "train_type.rusted_by_grey"}
		grey_sales: {says: "How many grey trains the bank has sold.", label: "Grey trains sold", value: "grey_sales"}
	}
	amend: displays: obsolete: {says: "A wounded train earns half, and counts towards the limit.", label: "Wounded"}

	// Emergency purchases

	variables: issue_price: {says: "The price of one share in this turn's last emergency issue.", type: "int", resets: "turn"}

	moves: emergency_issue: {
		says:    "A trainless company may issue shares towards a bank train, if that would let it afford one."
		heading: "Issue shares to pay for a train"
		label:   "Issue {bundle.percent}% for {$actor.price * bundle.shares}"
		tells:   "{actor} issues {bundle.percent}% for {$actor.price * bundle.shares}, towards a train"
		caution: true
		in: ["trains"]
		when: "trainless(actor) && joint_cash(actor) + emergency_blocks(actor).most(b, b.shares) * actor.price >= cheapest_train(actor)"
		with: [{choose: "bundle", from: "emergency_blocks(actor)"}]
		do: [{set: issue_price: "actor.price"}, {call: "sell(bundle)"}]
	}

	helpers: "emergency_blocks(company: Company): list(Bundle)": {
		says:  "The blocks that a company can issue, up to the smallest that would pay for the dearest train."
		value: "issuable(company).filter(b, company.cash + (b.shares - 1) * company.price < dearest_train(company))"
	}

	checks: [=~"^issue_"]: when: "must_buy_train(actor)"
	checks: {
		issue_means_bank: {says: "After an emergency issue the train must come from the bank.", moves: ["buy_company_train"], require: "train.owner.role == 'bank'"}
		issue_was_needed: {
			says: "After an emergency issue, the company may not buy a train that would leave it more than the price of the last share."
			moves: ["buy_bank_train"]
			require: "actor.cash - issue_price <= price"
		}
	}

	exceptions: {
		president_helps: {
			says: "A trainless company may buy any bank train, and its president pays what it lacks."
			checks: ["bank_train_money"]
			when: "trainless(actor) && price <= joint_cash(actor)"
		}
		issue_fell_short: {
			says: "A company that has issued, but can neither buy a train nor issue again, may pass."
			checks: ["needs_train"]
			when: "must_buy_train(actor) && !can.buy_bank_train(actor) && !can.emergency_issue(actor)"
		}
	}

	// Issue and redemption

	steps: issue: {says: "A company may issue shares, or redeem them.", after: "trains", moves: ["issue_shares", "redeem_shares", "pass"]}
	variables: first_turn: {says: "Whether this is the company's first turn.", type: "bool", resets: "turn"}

	triggers: note_first_turn: {
		says: "A company's first turn is the one in which it has yet to operate."
		on:   "turn_started"
		when: "current.role == 'company'"
		do: [{set: first_turn: "!current.operated"}]
	}

	helpers: "issuable(company: Company): list(Bundle)": {
		says:  "The blocks of a company's treasury shares that fit in the pool."
		value: "company.bundles(company).filter(b, pool.percent(company) + b.percent <= pool_percent)"
	}

	moves: issue_shares: {
		says:    "After its first turn, a company may issue any treasury shares that fit in the pool."
		heading: "Issue shares"
		label:   "Issue {bundle.percent}% for {$actor.price * bundle.shares}"
		tells:   "{actor} issues {bundle.percent}% for {$actor.price * bundle.shares}"
		when:    "!first_turn"
		with: [{choose: "bundle", from: "issuable(actor)"}]
		do: [{call: "sell(bundle)"}]
		finishes: true
	}

	moves: redeem_shares: {
		says:    "A company may redeem any pool shares that it can afford."
		heading: "Redeem shares"
		label:   "Redeem {bundle.percent}% for {$actor.price * bundle.shares}"
		tells:   "{actor} redeems {bundle.percent}% for {$actor.price * bundle.shares}"
		with: [{choose: "bundle", from: "pool.bundles(actor).filter(b, b.shares * actor.price <= actor.cash)"}]
		do: [{call: "buy(actor, bundle, bundle.shares * actor.price)"}]
		finishes: true
	}

	// The private closure round

	variables: closing_batch: {says: "The last batch of the closure round that is due or in progress, or 0.", type: "int"}
	variables: denied_by: {says: "The company that has just denied this line's request.", type: "Company", resets: "turn"}
	helpers: "closing(): list(Private)": {says: "The privates of the closure round.", value: "privates.filter(p, some(p.batch) && p.batch <= closing_batch)"}
	rounds: closure: {says: "Each player's line closes, in number order.", heading: "Private closure round", shown: "'other'", actor: "closing().find(p, p.owner.role == 'player')", steps: ["closure"]}

	triggers: {
		closure_due: {
			says: "A closure round follows the operating round in which a phase calls for one."
			on:   "phase_started"
			when: "some(phase.closes_batch)"
			do: [{if: "!some(closing_batch)", insert_round: "closure"}, {set: closing_batch: "phase.closes_batch"}]
		}
		start_closure: {
			says:   "First the bank's privates close, and so does one without a line, paying its owner face value."
			on:     "round_started"
			during: "closure"
			do: [
				{if: "closing().exists(p, p.owner == bank)", tell: "The unsold privates close"},
				{close: "closing().filter(p, p.owner == bank)"},
				{each: private: "closing().filter(p, !is_line(p))", call: "cash_in(private)"},
			]
		}
		end_closure: {says: "Play then resumes with whatever would have come next.", on: "round_ended", during: "closure", do: [{set: closing_batch: 0}]}
	}

	steps: closure: {
		says:  "The line closes for its face value, or for a share of a connected company."
		waits: true
		moves: ["closure_exchange", "take_face_value"]
		auto: {move: "take_face_value", when: "!can.closure_exchange(actor)"}
	}

	moves: take_face_value: {says: "Passing takes the face value.", heading: "Close the private", label: "Close {actor} for {$actor.value}", tells: "{actor.owner} takes cash for {actor}", like: "pass", do: [{call: "cash_in(actor)"}]}

	moves: closure_exchange: {
		says:    "The line is exchanged for a share in a company's treasury, or in the market."
		heading: "Exchange the private for a share"
		label:   "Exchange {actor} for a {source} share of {company}"
		tells:   "{actor.owner} {source == 'market' || company.president == actor.owner ? 'exchanges' : 'asks to exchange'} {actor} for a {source} share of {company}"
		with: [
			{choose: "company", from: "companies.filter(c, c.floated && c.shares > 0)"},
			{choose: "source", from: "['treasury', 'market'].filter(s, (s == 'market' ? pool : company).percent(company) > 0)"},
		]
		do: [{if: "source == 'market'", call: "take_market_share(actor, company)", else: [
			{call: "seek_approval(actor, company)"},
			{if: "approved", call: "absorb(actor, company.holding(company)[0])", else: [{set: denied_by: "company"}]},
		]}]
	}

	helpers: "take_market_share(line: Private, company: Company)": {
		says: "A line's owner takes a share from the pool, and the line closes unpaid."
		do: [{give: {what: "pool.holding(company)[0]", to: "line.owner"}}, {call: "settle(company)"}, {close: "line"}]
	}

	checks: market_share: {
		says: "A market share can be taken only if the treasury is empty, the player is president, or the request has just been denied."
		moves: ["closure_exchange"]
		require: "source == 'treasury' || company.percent(company) == 0 || company.president == actor.owner || company == denied_by"
	}

	// The end

	values: end_with_this_round: {
		says:  "The game ends with the operating or closure round in which the bank breaks, or with the next operating round."
		point: "last_round"
		value: "round != 'stock'"
	}
	amend: displays: last_round: value: "'the game ends with this operating round, or the next if there is none'"

	// Quick starts

	constants: packets: {says: "The packets of privates that a quick start deals, by player count.", type: "map(int, list(list(Private)))"}
	points: "packet_cost(packet: int): int": {says: "A packet costs the face value of its privates.", value: "packets[size(players)][packet].sum(p, p.value)"}

	triggers: deal_packets: {
		says: "In a quick start the packets are shuffled, dealt in seat order, and paid for."
		on:   "game_started"
		when: "size(players) in packets"
		do: [
			{shuffle: dealt: "range(size(players))"},
			{each: seat: "range(size(players))", do: [
				{tell: "{players[seat]} is dealt {packets[size(players)][dealt[seat]]}"},
				{pay: {from: "players[seat]", to: "bank", amount: "packet_cost(dealt[seat])"}},
				{each: private: "packets[size(players)][dealt[seat]]", call: "buy_private(private, players[seat], 0)"},
			]},
		]
	}

	// How records write the moves

	spellings: {
		exchange_for_presidency: {action: "buy_shares", recorded_as: "company", fields: {shares: "bundle", "shares.company": "company"}}
		exchange_for_share: {action: "buy_shares", fields: {shares: "bundle", "shares.company": "company"}}
		answer_request: action: "choose"
		offered_token: {fields: tokener: "owner", ignores: ["tokener"]}
		place_token: fields: cost: "cost"
		emergency_issue: {action: "sell_shares", fields: shares: "bundle"}
		issue_shares: {action: "sell_shares", fields: shares: "bundle"}
		redeem_shares: {action: "buy_shares", fields: shares: "bundle"}
		closure_exchange: {action: "choose", fields: {"choice.corporation": "company", "choice.from": "source"}}
	}

	// Where 18xx.games differs

	quirks: upgrade_uses_reservation: {
		says: "An upgrade can use up a private's reservation."
		of: ["site_rules", "first_release"]
		triggers: upgrade_uses_reservation: {
			says: "An upgrade moves a company's token into a slot that one of its privates reserves in that city, which frees the other."
			on:   "tile_laid"
			each: token: "lay.hex.tokens"
			do: [{each: line: "token.company.privates.filter(p, token.city in p.reservations).take(1)", release_slot: {holder: "line", hex: "lay.hex"}}]
		}
	}

	quirks: denials_stand: {
		says: "In a closure round, a line may take a market share of any company that has denied it, and not only of the last."
		variables: deniers: {says: "The companies that have denied this line's requests.", type: "list(Company)", resets: "turn"}
		triggers: note_denial: {
			says:  "Each denial is remembered."
			after: "closure_exchange"
			when:  "some(denied_by)"
			do: [{set: deniers: "deniers.without(denied_by) + [denied_by]"}]
		}
		exceptions: denied_earlier: {says: "A market share can be taken of any company that has denied the line.", checks: ["market_share"], when: "company in deniers"}
	}
}

// Both sorts of train count only cities and off-boards. An express earns nothing from its towns.
_metre: {#cities: int, gauge: "narrow", distance: [{stops: ["city", "offboard"], visit: #cities}, {stops: ["town"], visit: "unlimited"}]}
_express: {#cities: int, distance: [{stops: ["city", "offboard"], visit: #cities}, {stops: ["town"], visit: "unlimited", pay: 0}]}
_company: {tokens: [0, 20, 20], shares: [40, 20, 20, 20]}

// 1858: Iberia

titles: "1858": {
	language:  1
	subtitle:  "The Railways of Iberia"
	designer:  "Ian D Wilson"
	publisher: "All-Aboard Games"
	players: {min: 2, max: 6}
	packs: [_system, boards.iberia]

	setup: {
		currency: "Pt#"
		bank: {"2": 8000, "3": 12000, "4": 12000, "5": 12000, "6": 12000}
		cash: {"2": 500, "3": 500, "4": 375, "5": 300, "6": 250}
		certificate_limit: {"2": 21, "3": 21, "4": 16, "5": 13, "6": 11}
	}

	companies: [string]: _company
	companies: {
		A: {order: 1, name: "Andalucian Railway", color: "#3751dc"}
		AVT: {order: 2, name: "Almanza, Valencia and Tarragona Railway", color: "#18a6d8"}
		MZA: {order: 3, name: "Madrid, Zaragoza and Alicante Railway", color: "#fff114"}
		N: {order: 4, name: "Northern Railway", color: "#000000"}
		RP: {order: 5, name: "Royal Portuguese Railway", color: "#e51f2e"}
		TBF: {order: 6, name: "Tarragona, Barcelona and France Railway", color: "#59227f"}
		W: {order: 7, name: "Western Railway", color: "#109538"}
		ZPB: {order: 8, name: "Zaragoza, Pamplona and Barcelona Railway", color: "#ff7700"}
	}

	trains: "7E": _express & {order: 6, count: 16, price: 800, #cities: 7, data: grey: true, sides: "6M": _metre & {price: 700, #cities: 6}}
	amend: trains: {"4H": {rusts_on: ["7E"]}, "6H": {obsolete_on: ["7E"], data: rusted_by_grey: 5}, "5D": {available_in: "7"}}
	phases: "7": {order: 6, on: ["7E"], train_limit: 2, tiles: ["yellow", "green", "brown", "gray"], operating_rounds: 2}

	variants: two_players: {
		says: "With two players there are fewer trains, and some privates are withheld."
		players: [2]
		amend: trains: {"2H": count: 4, "4H": count: 3, "6H": {count: 3, data: rusted_by_grey: 3}, "5E": count: 2}
		triggers: withhold_privates: {
			says: "Five lines of the first batch and two of the second are drawn, and can never be auctioned."
			on:   "game_started"
			do: [
				{shuffle: first: "privates.filter(p, p.batch == 1 && is_line(p))"},
				{shuffle: second: "privates.filter(p, p.batch == 2)"},
				{set: withheld: "first.take(5) + second.take(2)"},
				{tell: "{withheld} are withheld from the auctions"},
			]
		}
	}

	options: [=~"^quick_start"]: {
		players: [3, 4, 5, 6]
		replace: setup: first_round: "operating"
		amend: constants: packets: value: {
			"3": [["M&A", "V&J", "M&C", "B&M", "R&T", "H&G"], ["M&V", "A&S", "C&B", "P&L", "L&C"], ["C&S", "C&M", "SJ&C", "B&CR", "M&Z", "Z&P"]]
			"5": [["M&A", "V&J", "M&C"], ["B&M", "R&T", "M&Z"], ["M&V", "A&S", "C&B"], ["C&S", "C&M", "SJ&C"], ["P&L", "L&C", "B&CR", "H&G"]]
			"6": [["M&A", "M&Z"], ["B&M", "R&T", "C&B"], ["M&V", "A&S"], ["C&S", "B&CR", "SJ&C"], ["P&L", "L&C", "H&G"], ["V&J", "M&C", "Z&P"]]
		}
	}

	options: quick_start_a: {
		says: "Packets of privates are dealt, and play begins with the operating rounds."
		excludes: ["quick_start_b"]
		amend: constants: packets: value: "4": [["M&A", "V&J", "M&C", "B&CR"], ["B&M", "R&T", "M&Z", "Z&P"], ["M&V", "A&S", "C&B", "L&C"], ["C&S", "C&M", "SJ&C", "P&L"]]
	}

	options: quick_start_b: {
		says: "A quick start like the first, but with other packets for four players."
		excludes: ["quick_start_a"]
		amend: constants: packets: value: "4": [["M&A", "V&J", "M&C", "B&CR"], ["B&M", "R&T", "P&L", "L&C"], ["M&V", "A&S", "C&B", "Z&P"], ["C&S", "C&M", "SJ&C", "M&Z"]]
	}
}

// 1858 Switzerland

titles: "1858 Switzerland": {
	language:    1
	record_name: "1858Switzerland"
	aliases: ["1858: The Railways of Switzerland"]
	designer: "Ian D Wilson"
	players: {min: 2, max: 4}
	packs: [_system, boards.switzerland]

	// Components

	setup: {currency: "SF#", bank: 8000, cash: {"2": 500, "3": 335, "4": 250}, certificate_limit: {"2": 20, "3": 13, "4": 10}}

	companies: [string]: _company
	companies: {
		AB: {order: 1, name: "Appenzeller Bahn", color: "green"}
		STB: {order: 2, name: "Sensetalbahn", color: "blue"}
		RhB: {order: 3, name: "Rhätische Bahn", color: "red"}
		BLS: {order: 4, name: "Bern Lötschberg Simplon", color: "yellow"}
		MOB: {order: 5, name: "Montreux Oberland Bernois", color: "saddlebrown"}
	}

	amend: phases: "6": {tiles: ["yellow", "green", "brown", "gray"], data: closes_batch: 3}
	amend: trains: {
		"2H": count: 4
		"4H": {count: 3, data: rusted_by_grey: 2}
		"6H": {count: 3, data: {wounded_by_grey: 2, rusted_by_grey: 4}}
		"5E": count: 2
		"6E": {count: "unlimited", price: 700, data: grey: true, sides: "5M": _metre & {price: 600, #cities: 5}}
		"5D": {count: "unlimited", available_in: "6"}
	}

	// The Gotthard and the cross-country bonuses

	values: gotthard: {
		says:  "The Gotthard's broad track is the GB's, and its metre track the FOB's."
		point: "line_hexes"
		when:  "line == private(gauge == 'broad' ? 'FOB' : 'GB')"
		value: "base.without(hex('H11'))"
	}

	bonuses: {
		north_south: {
			says:  "A route from a northern off-board to a southern one earns the bonus shown on B16, which a 5D doubles."
			tells: "{company}'s run includes a north-south bonus of {$amount}"
			touches: ["[hex('C4'), hex('D3'), hex('E2'), hex('H1'), hex('I2')]", "[hex('H15'), hex('I16')]"]
			amount: "hex('B16').stops[0].revenue * train.side.multiplier"
		}
		east_west: {
			says:  "A route from an eastern off-board to a western one earns the bonus shown on L16, which a 5D doubles."
			tells: "{company}'s run includes an east-west bonus of {$amount}"
			touches: ["[hex('L5'), hex('L7')]", "[hex('A14'), hex('B7')]"]
			amount: "hex('L16').stops[0].revenue * train.side.multiplier"
		}
	}

	// Mountain railways

	constants: mountain_cost: {says: "What a mountain railway tile costs to lay. Other tiles have 0.", per: "tile", type: "int"}
	constants: mountain_bonus: {says: "What a mountain railway adds to its builder's earnings.", per: "tile", type: "int"}
	variables: mountain_token: {says: "The bonus that a company has for building a mountain railway.", type: "int", per: ["company"]}
	displays: mountain_token: {says: "A company's bonus for a mountain railway.", label: "Mountain bonus", per: ["company"], value: "company.mountain_token", as: "money"}
	amend: tiles: X28: data: {mountain_cost: 120, mountain_bonus: 40}

	exceptions: mountain_is_first_tile: {says: "A mountain railway is green, but laid like a yellow tile.", checks: ["color_order"], when: "some(tile.mountain_cost)"}
	values: mountain_price: {
		says:  "A mountain railway's cost replaces the terrain's."
		point: "terrain_cost"
		when:  "some(lay.tile.mountain_cost)"
		value: "lay.tile.mountain_cost"
	}

	let laying_one = {moves: ["lay_tile"], when: "some(tile.mountain_cost)"}
	checks: {
		mountain_site: laying_one & {says: "A mountain railway goes on an unbuilt hex of SF120 terrain.", require: "hex.color == 'white' && hex.terrain_cost == 120"}
		mountain_unreserved: laying_one & {says: "A mountain railway cannot go on a home hex of an open private.", require: "!some(lines_through(hex))"}
		one_mountain: laying_one & {
			says:    "Only a public company builds a mountain railway, and only one."
			require: "builder.role == 'company' && builder.shares > 0 && !some(builder.mountain_token)"
		}
		mountain_stays: {says: "A mountain railway is never upgraded.", moves: ["lay_tile"], require: "!some(hex.tile) || !some(hex.tile.mountain_cost)"}
	}

	triggers: {
		mountain_built: {
			says:  "The builder of a mountain railway takes a bonus token."
			tells: "{builder} takes a mountain railway bonus of {$tile.mountain_bonus}"
			after: "lay_tile"
			when:  "some(tile.mountain_cost)"
			do: [{set: "builder.mountain_token": "tile.mountain_bonus"}]
		}
		mountain_lost: {says: "A company that closes loses its bonus.", on: "closed", when: "entity.role == 'company'", do: [{set: "entity.mountain_token": 0}]}
	}

	bonuses: mountain_railway: {
		says:   "A mountain railway's bonus adds to its builder's earnings, once, whenever it runs a train anywhere."
		tells:  "{company}'s run includes its mountain railway bonus of {$amount}"
		per:    "run"
		extra:  true
		when:   "some(company.mountain_token)"
		amount: "company.mountain_token"
	}

	options: robot: _robot

	// Where 18xx.games differs

	options: site_rules: {
		says:      "Follow 18xx.games where it departs from the published rules."
		on_import: true

		// There is one each of three different mountain railways, and the grey trains can run out.
		amend: tiles: X28: {track: "stripes=color:yellow;offboard=revenue:20;path=a:0,b:_0,track:dual;icon=name:mountain", data: {mountain_cost: 60, mountain_bonus: 20}}
		tiles: [string]: color: "green"
		tiles: X29: {track: "stripes=color:yellow;offboard=revenue:30;path=a:0,b:_0,track:dual;icon=name:mountain", data: {mountain_cost: 90, mountain_bonus: 30}}
		tiles: X30: {track: "stripes=color:yellow;offboard=revenue:40;path=a:0,b:_0,track:dual;icon=name:mountain", data: {mountain_cost: 120, mountain_bonus: 40}}
		replace: supply: X28: 1
		supply: {X29: 1, X30: 1}
		amend: trains: {"6E": count: 10, "5D": count: 5}

		exceptions: absorbed_mountain_site: {
			says: "A mountain railway may go on a home hex of a private that the company has absorbed."
			checks: ["mountain_unreserved"]
			when: "builder.privates.exists(p, hex in p.home_hexes)"
		}
	}

	variants: site_robot: {
		says: "On 18xx.games the SBB's trains are for sale, the Robot is in the result, and its lines choose in a closure round."
		needs: ["robot", "site_rules"]
		remove: {values: ["sbb_keeps_trains", "humans_score"], triggers: ["robot_closure"]}
		variables: any_closed: {says: "Whether a company has closed.", type: "bool"}
		triggers: note_closure: {says: "The first closure lowers the certificate limit.", on: "closed", when: "entity.role == 'company'", do: [{set: any_closed: true}]}
		values: {
			sbb_takes_cheapest: {says: "The SBB takes the bank's cheapest train, new or not.", point: "sbb_train", value: "bank_trains(company('SBB')).best(t, [-t.price])"}
			lower_limit: {says: "The certificate limit is 10 once any company has closed.", point: "certificate_limit", when: "any_closed", value: 10}
			open_lines_alternate: {says: "Only the Robot's open lines count in the alternation.", point: "robot_line_number", value: "lines_of(line.owner).index_of(line)"}
		}
	}
}

// The Robot and the SBB

_robot: {
	says: "Two players are joined by a Robot, which takes privates, and by the SBB, which takes trains."
	players: [2]

	setup: dummy_players: [{id: "-1", name: "Robot"}]
	replace: setup: {cash: 335, certificate_limit: 13}
	remove: companies: ["RhB"]
	companies: SBB: {order: 6, name: "Schweizerische Bundesbahnen", kind: "national", color: "red", tokens: [0, 0, 0, 0, 0], recorded_as: "corporation"}

	helpers: {
		"robot(): Player": {says: "The Robot.", value: "seats.last()"}
		"other_human(): Player": {says: "The player who does not hold the priority deal.", value: "players.find(p, !p.dummy && p != priority)"}
		"automatic(operator: Entity): bool": {
			says:  "Whether an operator is one of the Robot's lines, or the SBB."
			value: "operator.role == 'private' ? operator.owner.dummy : operator.kind == 'national'"
		}
	}

	// The Robot in stock rounds

	values: {
		robot_last: {says: "The Robot always acts third.", point: "next_player", value: "player.dummy ? priority : player == priority ? other_human() : robot()"}
		robot_does_not_trade: {says: "The Robot makes no ordinary stock turn.", point: "waits.trading", when: "actor.dummy", value: false}
		robot_earns_nothing: {says: "The Robot receives no income.", point: "private_income", when: "private.owner.dummy", value: 0}
		humans_score: {says: "Only the two players are in the result.", point: "scored", value: "!player.dummy"}
	}

	amend: triggers: pass_priority: {
		says: "The priority deal goes to the player whose turn would have come next. If that is the Robot, it stays where it is."
		when: "some(previous) && !next_player(previous).dummy"
	}

	steps: robot_turn: {says: "The Robot takes a private, if it can.", before: "trading", moves: ["robot_takes_private"], auto: move: "robot_takes_private"}

	moves: robot_takes_private: {
		says:    "The Robot takes the private on offer with the highest face value, and the lowest number on a tie, free."
		heading: "The Robot's turn"
		label:   "The Robot takes {private.full_name}"
		when:    "actor.dummy"
		with: [{choose: "private", from: "on_offer().sort_by(p, [-p.value]).take(1)"}]
		do: [{set: acted: true}, {call: "buy_private(private, actor, 0)"}]
		finishes: true
	}

	// The Robot's lines

	variables: robot_lines: {says: "The Robot's lines at the start of this operating round.", type: "list(Private)", resets: "round"}
	triggers: list_robot_lines: {says: "The Robot's lines act in order.", on: "round_started", during: "operating", do: [{set: robot_lines: "lines_of(robot())"}]}
	points: "robot_line_number(line: Private): int": {says: "The Robot's lines are counted through each round.", value: "robot_lines.index_of(line)"}

	values: {
		humans_decide: {
			says:  "The players choose for the Robot's lines in turn, from the priority holder, who also runs the SBB in the first round of a set."
			point: "decider"
			when:  "entity.controller == robot()"
			value: "(entity.role == 'private' ? robot_line_number(entity) : or_number - 1) % 2 == 1 ? other_human() : priority"
		}
		one_tile: {says: "A Robot line, or the SBB, lays one tile.", point: "lay_remains", when: "automatic(company)", value: "!some(lays)"}
		free_tile: {says: "A Robot line, or the SBB, pays nothing for its tile.", point: "lay_cost", when: "automatic(actor)", value: 0}
		tile_if_possible: {says: "With no legal tile, neither of them lays one.", point: "waits.track", when: "automatic(actor)", value: "can.lay_tile(actor)"}
	}

	displays: robot_turn: {
		says:  "What a player may do for the Robot."
		label: "The Robot's turn"
		place: "decision"
		when:  "round == 'operating' && some(current) && automatic(current)"
		value: """
			decider(current).name + ' must lay one free tile for ' + current.name +
			(current.role == 'private' ? ', on one of its home hexes' : ', to upgrade a city where it has a token')
			"""
	}

	checks: {
		must_build: {says: "A Robot line, or the SBB, must lay its tile.", moves: ["pass"], when: "step == 'track'", require: "!automatic(actor)"}
		robot_builds_at_home: {
			says: "A Robot line builds one of its own home hexes, and the SBB upgrades a city where it has a token."
			moves: ["lay_tile"]
			when:    "automatic(actor)"
			require: "actor.role == 'private' ? hex in actor.home_hexes : actor.stations.exists(c, c.hex == hex)"
		}
	}

	triggers: robot_line_complete: {
		says:  "A Robot line closes once all its home hexes are built, and the SBB puts a token in its reserved slot if it can."
		tells: "{actor} is complete, and closes"
		after: "lay_tile"
		when:  "actor.role == 'private' && automatic(actor) && actor.home_hexes.all(h, h.color != 'white')"
		do: [
			{let: {sbb: "company('SBB')", homes: "actor.reservations"}},
			{close: "actor"},
			{each: city: "homes", if: "some(sbb.next_token) && can_take_token(city, sbb)", place_token: {token: "sbb.next_token", city: "city"}},
		]
	}

	triggers: robot_closure: {
		says:   "A Robot private that is still open at its closure round closes unpaid."
		on:     "round_started"
		during: "closure"
		do: [{close: "closing().filter(p, p.owner.dummy)"}]
	}

	// The SBB

	triggers: sbb_starts: {
		says:  "The SBB joins the end of the operating round in which the first 2H is bought."
		tells: "The SBB starts to operate"
		on:    "train_released"
		when:  "!company('SBB').floated"
		do: [{set: {"company('SBB').floated": true, operating_queue: "operating_queue + [company('SBB')]"}}, {elect: {company: "company('SBB')", president: "robot()"}}]
	}

	values: {
		sbb_last: {says: "The SBB operates last.", point: "operating_rank", when: "company.kind == 'national'", value: "[2]"}
		sbb_has_no_limit: {says: "The SBB has no train limit.", point: "train_count", when: "company.kind == 'national'", value: 0}
		sbb_keeps_trains: {says: "The SBB has no treasury, and sells no train.", point: "train_for_sale", when: "train.owner.kind == 'national'", value: false}
	}

	points: "sbb_train(): Train": {says: "The SBB takes the next new train.", value: "depot.trains.first()"}

	steps: sbb_train: {
		says:  "In the second round of a set the SBB takes a train. That ends its turn."
		after: "track"
		moves: ["sbb_takes_train"]
		auto: move: "sbb_takes_train"
		end: [{if: "actor.kind == 'national'", finish: "turn"}]
	}

	moves: sbb_takes_train: {
		says:    "The SBB takes its train for nothing, with all the effects of a purchase."
		heading: "The SBB's train"
		label:   "The SBB takes a {train} train"
		when:    "actor.kind == 'national' && or_number == 2 && some(sbb_train())"
		with: [{choose: "train", from: "[sbb_train()]"}]
		do: [{call: "buy_train(actor, train, train.side, 0)"}]
		finishes: true
	}

	// In records and on 18xx.games

	spellings: robot_takes_private: {action: "buy_company", fields: {company: "private", price: 0}}
	spellings: sbb_takes_train: {action: "buy_train", fields: price: 0}

	quirks: sbb_shares_unsold: {
		says: "The game waits for the owner of a line even when no company has an unsold share."
		of: ["site_rules", "first_release"]
		values: sbb_shares_unsold: {says: "The SBB counts as a company with unsold shares.", point: "has_unsold_share", when: "company.kind == 'national'", value: true}
	}
}
