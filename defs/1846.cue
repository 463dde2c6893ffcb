import (
	"list"

	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

titles: "1846": {
	language:  1
	subtitle:  "The Race for the Midwest"
	designer:  "Thomas Lehmann"
	publisher: "GMT Games"
	players: {min: 3, max: 5}
	packs: [
		lib.standard, lib.secret_draft, lib.sell_then_buy, lib.block_sales, lib.presidents_sale, lib.incremental_capital,
		lib.market_price, lib.unpaid_pool, lib.home_on_floating, lib.two_lays, lib.share_issues, lib.share_redemption,
		lib.half_dividends, lib.moves_by_dividend, lib.any_emergency_train, lib.corporations_buy_privates, lib.abilities,
		lib.private_tokens, lib.bankrupts_leave, boards.midwest,
	]

	// Components

	setup: {
		currency: "$#"
		bank: {"3": 6500, "4": 7500, "5": 9000}
		cash: 400
		certificate_limit: {"3": 14, "4": 12, "5": 11}
		market: ["0c 10 20 30 40p 50p 60p 70p 80p 90p 100p 112p 124p 137p 150p 165 180 195 212 230 250 270 295 320 345 375 405 440 475 510 550"]
	}

	let stops = {stops: ["city", "offboard"]}
	trains: {
		"2": {order: 1, count: 7, price: 80, distance: 2, obsolete_on: ["5"], rusts_on: ["6"]}
		"4": {order: 2, count: 4, price: 180, distance: 4, obsolete_on: ["6"], sides: "3/5": {price: 160, distance: [stops & {visit: 5, pay: 3}]}}
		"5": {order: 3, count: 3, price: 500, distance: 5, sides: "4/6": {price: 450, distance: [stops & {visit: 6, pay: 4}]}}
		"6": {order: 4, count: 9, price: 800, distance: 6, sides: "7/8": {price: 900, distance: [stops & {visit: 8, pay: 7}]}}
	}

	phases: [string]: operating_rounds: 2
	phases: {
		I: {order: 1, train_limit: 4, tiles: ["yellow"], data: corporations_buy_privates: true}
		II: {order: 2, on: ["4"], train_limit: 4, tiles: ["yellow", "green"], data: corporations_buy_privates: true}
		III: {order: 3, on: ["5"], train_limit: 3, tiles: ["yellow", "green", "brown"], data: closes_privates: true}
		IV: {order: 4, on: ["6"], train_limit: 2, tiles: ["yellow", "green", "brown", "gray"]}
	}

	pieces: {
		meat: {says: "The Meat Packing Company's marker.", count: 1}
		boomtown: {says: "Boomtown's marker.", count: 1}
		port: {says: "The Steamboat Company's marker.", count: 1}
	}

	let power = {usable: ["own_operating_turn"]}
	let pair = {power, lay_count: 2, lays_together: true}
	let greens = ["14", "15", "619", "294", "295", "296"]
	let blanks = [for n in [1, 2, 3, 4, 5] {"Pass (\(n))": {order: 20 + n, name: "Pass (\(n))", value: 0, data: draft_blank: true, says: "Whoever takes it in the draft buys nothing with that pick."}}]
	privates: {
		MS: {order: 1, name: "Michigan Southern", value: 60, data: {minor: "MS", draft_debt: 80}, says: "Its owner runs this minor from Detroit, with $60 and a 2 train. It costs $80 of debt as well. A corporation that buys it takes its cash, train and station."}
		BIG4: {order: 2, name: "Big 4", value: 40, data: {minor: "BIG4", draft_debt: 60}, says: "Its owner runs this minor from Indianapolis, with $40 and a 2 train. It costs $60 of debt as well. A corporation that buys it takes its cash, train and station."}
		"C&WI": {order: 3, name: "Chicago and Western Indiana", value: 60, income: 10, reserves: ["D6-3"], data: {token_hexes: ["D6"], token_is_new: true}, says: "It keeps Chicago's south-east city until a corporation buys it. That corporation may put a free extra token there, unconnected."}
		MAIL: {order: 4, name: "Mail Contract", value: 80, says: "A corporation that owns it earns $10 more for each stop of its longest route, and keeps it for the whole game."}
		TBC: {order: 5, name: "Tunnel Blasting Company", value: 60, income: 20, says: "A corporation that owns it pays $20 less for each mountain hex and each mountain border."}
		MPC: {order: 6, name: "Meat Packing Company", value: 60, income: 15, data: marker_pays: {D6: 30, I1: 30}, says: "A corporation that owns it may mark Chicago or St. Louis, which then pays it $30 more until phase IV."}
		SC: {order: 7, name: "Steamboat Company", value: 40, income: 10, data: marker_pays: {B8: 40, C5: 20, D14: 20, G19: 40, I1: 20}, says: "Its marker adds $20 for each port symbol of one port, for one company. Its owner may move it in each operating round. A corporation keeps it until phase IV."}
		LSL: {order: 8, name: "Lake Shore Line", value: 40, income: 15, data: {power, lays_on: ["D14", "E17"], lays_tiles: greens}, says: "Once, a corporation that owns it may upgrade Toledo or Cleveland to green, free and unconnected."}
		MC: {order: 9, name: "Michigan Central", value: 40, income: 15, data: {pair, blocks: lays_on, lays_on: ["B10", "B12"], lays_tiles: ["7", "8", "9"]}, says: "Nobody may build on B10 or B12 until a corporation owns it. That corporation may once lay yellow tiles there, free and unconnected."}
		"O&I": {order: 10, name: "Ohio & Indiana", value: 40, income: 15, data: {pair, blocks: lays_on, lays_on: ["F14", "F16"], lays_tiles: ["7", "8", "9"]}, says: "Nobody may build on F14 or F16 until a corporation owns it. That corporation may once lay yellow tiles there, free and unconnected."}
		BT: {order: 11, name: "Boomtown", value: 40, income: 10, data: marker_pays: H12: 20, says: "A corporation that owns it may mark Cincinnati, which then pays it $20 more until phase IV."}
		LM: {order: 12, name: "Little Miami", value: 40, income: 15, data: {pair, lays_on: ["G13", "H12"], lays_tiles: list.Concat([["5", "6", "57", "291", "292", "293"], greens])}, says: "If no track joins Cincinnati and Dayton, a corporation that owns it may once lay or upgrade either or both to join them, and pays only for the bridge."}
		blanks[0], blanks[1], blanks[2]
	}

	let corporation = {shares: lib.ten_shares, tokens: *[0, 80, 80, 80] | [...int]}
	companies: {
		MS: {order: 1, name: "Michigan Southern", kind: "minor", color: "pink", home: "C15", tokens: [0]}
		BIG4: {order: 2, name: "Big 4", kind: "minor", color: "cyan", home: "G9", tokens: [0]}
		PRR: {corporation, order: 3, name: "Pennsylvania Railroad", color: "#ff0000", home: "F20", tokens: [0, 80, 80, 80, 80], data: {own_city: "E11", remote_price: 60}}
		NYC: {corporation, order: 4, name: "New York Central Railroad", color: "#110a0c", home: "D20"}
		"B&O": {corporation, order: 5, name: "Baltimore & Ohio Railroad", color: "#025aaa", home: "G19", data: {own_city: "H12", remote_price: 100}}
		"C&O": {corporation, order: 6, name: "Chesapeake & Ohio Railroad", color: "#add8e6", home: "I15"}
		ERIE: {corporation, order: 7, name: "Erie Railroad", color: "#fff500", home: "E21", data: own_city: "D20"}
		GT: {corporation, order: 8, name: "Grand Trunk Railway", color: "#f58121", home: "B16", tokens: [0, 80, 80]}
		IC: {corporation, order: 9, name: "Illinois Central Railroad", color: "#32763f", home: "K3", data: {own_city: "I5", land_grant: ["E5", "F6", "G5", "H6", "J4"]}}
	}

	constants: {
		minor: {says: "The minor that a private stands for.", per: "private", type: "Company"}
		marker_pays: {says: "Where a private's marker can go, and what it adds there.", per: "private", type: "map(Hex, int)"}
		own_city: {says: "The city in which a corporation has a slot kept, and a cheaper token.", per: "company", type: "Hex"}
		remote_price: {says: "What a token costs there without a connection, if that is allowed.", per: "company", type: "int"}
		land_grant: {says: "The hexes on which a corporation lays yellow tiles free.", per: "company", type: "list(Hex)"}
		certificate_limits: {says: "The certificate limit with four corporations or fewer, five, and so on.", type: "list(int)", value: [11, 14]}
		private_groups: {says: "The groups of privates from which some are removed.", type: "list(list(Private))", value: [["LSL", "MC", "O&I", "LM"], ["SC", "MPC", "TBC", "BT"]]}
		corporation_groups: {says: "The groups of corporations from which some are removed.", type: "list(list(Company))", value: [["C&O", "ERIE", "PRR"]]}
	}

	amend: constants: {floating_percent: value: 20, upgrade_and_yellow: value: true, lays_share_hex: value: true}

	variants: {
		four_players: {
			says: "Four players have another train of each early type, and another blank card."
			players: [4]
			privates: blanks[3]
			amend: {trains: {"2": count: 8, "4": count: 5, "5": count: 4}, constants: certificate_limits: value: [8, 10, 12]}
		}
		five_players: {
			says: "Five players have two more trains of each early type, and two more blank cards."
			players: [5]
			privates: {blanks[3], blanks[4]}
			amend: {trains: {"2": count: 9, "4": count: 6, "5": count: 5}, constants: certificate_limits: value: [6, 8, 10, 11]}
		}
	}

	// Set-up

	points: {
		"privates_removed(): int": {says: "Each group of privates loses one for each player short of six.", value: "(option('first_ed') ? 5 : 6) - size(players)"}
		"corporations_removed(): int": {says: "One corporation is removed for each player short of five.", value: "5 - size(players)"}
		"always_in_play(entity: Entity): bool": {says: "Anything in a group can be removed.", value: false}
	}

	variables: blocked_by: {says: "The removed corporation whose token is on a hex.", type: "Company", per: ["hex"]}
	displays: blocked_by: {says: "The removed corporation whose token is on a hex.", label: "Blocked by", per: ["hex"], value: "hex.blocked_by"}

	helpers: "block(site: Hex, company: Company)": {
		says: "A removed corporation's token fills a slot for the whole game."
		do: [{set: "site.blocked_by": "company"}, {add_token: to: "bank"}, {place_token: {token: "bank.tokens.last()", city: "site.cities[0]"}}]
	}

	triggers: remove_at_random: {
		says: "Some privates and corporations are removed at random. A removed corporation leaves a token in its home."
		on:   "game_started"
		do: [
			{each: group: "private_groups + corporation_groups", do: [
				{shuffle: drawn: "group.filter(e, !always_in_play(e))"},
				{let: removed: "drawn.take(group[0].role == 'private' ? privates_removed() : corporations_removed()).sort_by(e, [e.order])"},
				{if: "some(removed)", tell: "This game is played without {removed}"},
				{close: "removed"},
				{each: company: "removed.filter(e, e.role == 'company')", call: "block(company.home, company)"},
			]},
		]
	}

	triggers: lay_out: {
		says:  "Each minor starts on the map with a 2 train, and a slot is kept in each corporation's own city."
		tells: "The minors start on the map, each with a 2 train"
		on:    "game_started"
		order: 1
		do: [
			{each: minor: "companies.filter(c, c.kind == 'minor')", do: [{call: "place_home(minor)"}, {give: {what: "depot.trains[0]", to: "minor"}}]},
			{each: company: "companies.filter(c, some(c.own_city))", reserve_slot: {city: "company.own_city.cities[0]", holder: "company"}},
		]
	}

	// Stock rounds

	values: {
		limit_by_corporations: {
			says:  "The certificate limit falls with the number of corporations left."
			point: "certificate_limit"
			value: "certificate_limits[max(0, companies.count(c, c.shares > 0) - 4)]"
		}
	}

	amend: checks: sale_timing: {says: "Only its president may sell a corporation that has not operated.", require: "company.operated || actor == company.president"}

	triggers: land_grant: {
		says:  "The bank gives the IC its par price when it is started."
		tells: "{company} receives a land grant of {$company.par_price}"
		on:    "parred"
		when:  "some(company.land_grant)"
		do: [{pay: {from: "bank", to: "company", amount: "company.par_price"}}]
	}

	replace: triggers: sold_out_rise: {
		says:   "When the round ends, a corporation that is sold out moves right, and one with a share in the pool moves left."
		tells:  "{company} {sold_out(company) ? 'is sold out' : 'has shares in the pool'}"
		on:     "round_ended"
		during: "stock"
		order:  -120
		each: company: "companies.filter(c, some(c.cell) && (sold_out(c) || pool.percent(c) > 0)).sort_by(c, operating_rank(c))"
		do: [{call: "move_price(company, sold_out(company) ? 1 : -1, 0)"}]
	}

	// Minors

	triggers: {
		minor_bought: {
			says: "A player who buys a minor runs it. A corporation takes its cash, its train, which has run, and its station as an extra one."
			on:   "private_bought"
			when: "some(private.minor)"
			do: [{let: minor: "private.minor"}, {
				if: "buyer.role == 'player'"
				do: [{elect: {company: "minor", president: "buyer"}}, {call: "float(minor)"}]
				else: [
					{set: trains_run: "trains_run + minor.trains"},
					{if: "inherits_station(buyer, minor.stations[0])", add_token: {to: "buyer", first: true}},
					{call: "merge(minor, buyer)"},
				]
			}]
		}
		minor_closes: {says: "A minor closes with its private.", on: "closed", when: "entity.role == 'private' && some(entity.minor)", do: [{close: "entity.minor"}]}
	}

	values: minor_capital: {says: "A minor starts with its face value.", point: "capital", when: "company.kind == 'minor'", value: "privates.find(p, p.minor == company).value"}

	helpers: "minors_cash(company: Company): int": {
		says:  "What a corporation would gain by buying each player's minor for 1."
		value: "company.shares > 0 && company.cash > 0 ? companies.sum(c, c.kind == 'minor' ? max(0, c.cash - 1) : 0) : 0"
	}

	// Operating rounds

	values: lowest_first: {
		says:  "In the very first operating round, the corporations go from the lowest price to the highest."
		point: "operating_order"
		when:  "set_number == 1 && or_number == 1"
		value: "base.sort_by(c, [c.price])"
	}

	// Issuing and redeeming

	values: {
		issue_limit: {
			says:  "A corporation may issue as many shares as players hold, less those in the pool."
			point: "issuable"
			value: "base.filter(b, b.percent <= players.sum(p, p.percent(company)) - pool.percent(company))"
		}
		issue_below: {says: "An issued share fetches the price one cell to the left.", point: "issue_price", value: "cell_left(bundle.company.cell).price"}
		issue_stays: {says: "An issue does not move the price.", point: "issue_drop", value: 0}
		redeem_above: {says: "A redeemed share costs the price one cell to the right, or 600 at the top.", point: "redemption_price", value: "some(company.cell.right) ? company.cell.right.price : 600"}
	}

	checks: deal_before_running: {says: "A corporation issues or redeems before it runs.", moves: ["deal_in_shares"], require: "unfinished('routes')"}

	// Building

	remove: steps: ["token"]
	amend: rounds: operating: steps: ["any_time", "own_turn", "track", "routes", "dividend", "discard", "trains", "receiver_train", "privates"]

	amend: steps: track: {
		says:  "A company may lay two tiles and place a token, in any order."
		waits: "might_lay(actor) || could_pay_for_token(actor) && city_open(actor)"
		moves: ["lay_tile", "place_token", "finish_building"]
	}

	moves: finish_building: {says: "Passing ends the laying of tiles and the placing of a token.", label: "Finish building", tells: "{actor} builds {some(lays) || tokened ? 'no more' : 'nothing'}", like: "pass"}

	helpers: {
		"funds(company: Company): int": {
			says: "What a company has for building, or could get by an issue or by buying the minors."
			value: """
				company.cash + (dealt_in_shares ? 0 : issuable(company).most(b, b.shares * issue_price(b))) +
				(size(company.trains) <= 3 ? minors_cash(company) : 0)
				"""
		}
		"might_lay(company: Company): bool": {
			says: "Whether a company has a lay left, and the funds for it or a free one on an unbuilt hex."
			value: """
				lay_remains(company) && (funds(company) >= 20 ||
					(company.land_grant + company.privates.filter(p, can_lay(p)).flat_map(p, p.lays_on)).exists(h, h.color == 'white'))
				"""
		}
		"least_token_price(company: Company): int": {
			says:  "The least that a corporation's next token could cost."
			value: "chicago_token_left(company) ? 0 : some(company.own_city) && !company.own_city.cities[0].has_station(company) ? 40 : 80"
		}
		"could_pay_for_token(company: Company): bool": {
			says:  "Whether a corporation has yet to place this turn's token, has one left, and has the funds for it."
			value: "!tokened && some(company.next_token) && funds(company) >= least_token_price(company)"
		}
		"token_cities(company: Company): list(Stop)": {
			says:  "The cities that a corporation reaches, and its own if that needs no connection."
			value: "reach(company).cities.bind(all, some(company.remote_price) ? all.without(company.own_city.cities[0]) + company.own_city.cities : all)"
		}
	}

	points: "city_open(company: Company): bool": {says: "A corporation can place a token if some city has room for it.", value: "token_cities(company).exists(c, can_take_token(c, company))"}

	values: {
		least_cost: {
			says:  "A tile costs 20, or its terrain if that is more. The IC lays yellow tiles on its land grant free."
			point: "terrain_cost"
			value: "!lay.upgrade && lay.hex in actor.land_grant ? 0 : max(20, base)"
			when:  "actor.role == 'company'"
		}
		own_city_token: {
			says:  "A token in a corporation's own city costs 40, or more without a connection."
			point: "token_cost"
			when:  "city.hex == company.own_city"
			value: "reach(company).has_track(city.hex) ? 40 : company.remote_price"
		}
	}

	amend: moves: place_token: with: [
		{let: "owner", be: "actor", field: "tokener"},
		{choose: "city", from: "token_cities(actor)", says: "A token goes in a city that the corporation reaches."},
		{let: "cost", be: "token_cost(actor, city)"},
	]

	// Routes and dividends

	bonuses: {
		for east in [20, 30] for west in [20, 50] {
			"east_\(east)_west_\(west)": {
				says:  "A route that is paid for an eastern and a western off-board earns both their bonuses."
				tells: "{company}'s run includes an east-west bonus of {$amount}"
				paid:  true
				touches: ["hexes.filter(h, h.east_bonus == \(east))", "hexes.filter(h, h.west_bonus == \(west))"]
				amount: east + west
			}
		}
	}

	values: {
		half_the_price: {says: "The price falls unless at least half of it is paid out.", point: "dividend_to_stay", value: "div_up(company.price, 2)"}
		triple_jump: {says: "From 165, three times the price moves it three cells.", point: "longest_jump", when: "company.price >= 165", value: 3}
		idle_receiver: {
			says:  "A corporation in receivership that did not run, and is left with no train, falls a second cell."
			point: "dividend_move"
			when:  "in_receivership(company) && train_count(company) == 0 && !company.trains.exists(t, t in trains_run)"
			value: -2
		}
	}

	// Trains

	values: {
		train_required: {says: "A corporation must own a train, even if it has no route.", point: "must_buy_train", value: "company.shares > 0 && !some(company.trains) && some(bank_trains(company))"}
		minors_keep_trains: {says: "A minor's train is not for sale.", point: "train_for_sale", value: "base && train.owner.shares > 0"}
		any_other_train: {
			says:  "A corporation is asked about trains while another has one that is not obsolete, even if that is not for sale."
			point: "lowest_train_price"
			value: "companies.exists(c, c != company && c.shares > 0 && train_count(c) > 0) ? 1 : base"
		}
	}

	amend: steps: trains: {
		says: "A corporation may buy trains, one at a time."
		waits: """
			must_buy_train(actor) || actor.shares > 0 && has_train_room(actor) &&
			actor.cash + (size(actor.trains) in [1, 2] ? minors_cash(actor) : 0) >= max(1, lowest_train_price(actor))
			"""
	}

	triggers: phase_four: {
		says:  "In phase IV the markers are removed, and the corporations' own cities are no longer kept for them."
		tells: "The markers and reservations are removed"
		on:    "phase_started"
		when:  "phase.name == 'IV'"
		do: [{set: markers: "[]"}, {each: company: "companies.filter(c, some(c.own_city))", release_slot: {holder: "company", hex: "company.own_city"}}]
	}

	// Emergencies

	variables: {
		emergency_issued: {says: "Whether this turn's emergency issue has been made.", type: "bool", resets: "turn"}
		last_issue_step: {says: "What that issue raised beyond the next smaller one on offer.", type: "int", resets: "turn"}
	}

	helpers: {
		"price_after(company: Company, fall: int): int": {says: "The price some cells to the left of a corporation's.", value: "cells[max(0, company.cell.column - fall)].price"}
		"raises(bundle: Bundle): int": {
			says:  "An emergency issue falls one cell for each share, and each fetches the price one cell further left."
			value: "bundle.shares * price_after(bundle.company, bundle.shares + 1)"
		}
		"issues_up_to(company: Company, enough: list(Bundle)): list(Bundle)": {
			says:  "Some issues by rising proceeds, as far as the first that pays for the dearer side of the bank's cheapest train."
			value: "enough.sort_by(b, [raises(b)]).bind(all, all.take(1 + all.count(b, company.cash + raises(b) < dearer_side(company))))"
		}
		"dearer_side(company: Company): int": {
			says:  "The price of the dearer side of the bank's cheapest train."
			value: "bank_trains(company).least(t, t.type.sides.most(s, s.price))"
		}
	}

	points: "emergency_issues(company: Company): list(Bundle)": {
		says: "A corporation that lacks the dearer side's price may issue enough for the cheaper, or if no issue is enough, as much as it can."
		value: """
			!must_buy_train(company) || emergency_issued || company.cash >= dearer_side(company) ? [] :
			issuable(company).filter(b, raises(b) > 0).bind(all, all.filter(b, company.cash + raises(b) >= cheapest_train(company)).bind(enough,
				some(enough) ? issues_up_to(company, enough) : all.filter(b, b == all.last())))
			"""
	}

	values: {
		only_what_is_needed: {
			says:  "A corporation that can pay for the cheaper side issues only to reach the dearer."
			point: "emergency_issues"
			when:  "company.cash >= cheapest_train(company)"
			value: "base.filter(b, company.cash + raises(b) >= dearer_side(company))"
		}
		help_when_short: {says: "The president helps only a corporation that can afford no train from the bank.", point: "in_emergency", value: "base && company.cash < cheapest_train(company)"}
	}

	moves: emergency_issue: {
		says:    "Once, a corporation that must buy a train issues shares to pay for it."
		heading: "Issue shares to pay for a train"
		label:   "Issue {bundle.percent}% for {$raises(bundle)}, and fall to {$price_after(actor, bundle.shares)}"
		tells:   "{actor} issues {bundle.percent}% for {$raises(bundle)}, towards a train"
		caution: true
		action:  "sell_shares"
		in: ["trains"]
		with: [{choose: "bundle", field: "shares", from: "emergency_issues(actor)"}, {let: "a_share", field: "shares.price", be: "raises(bundle) / bundle.shares"}]
		do: [{call: "issue_for_train(bundle)"}]
	}

	helpers: "issue_for_train(bundle: Bundle)": {
		says: "An emergency issue is made, and what its last step raised is noted."
		do: [
			{let: all: "emergency_issues(bundle.company)"},
			// Two sizes can raise the same, and a step of 0 would read as no issue at all.
			{set: {emergency_issued: true, last_issue_step: "max(1, raises(bundle) - all.take(all.index_of(bundle)).most(b, raises(b)))"}},
			{call: "issue(bundle, raises(bundle) / bundle.shares, bundle.shares)"},
		]
	}

	remove: values: ["help_with_company_train"]
	remove: checks: ["sale_was_needed"]
	amend: exceptions: president_helps: when: "in_emergency(actor) && !some(emergency_issues(actor)) && price <= joint_cash(actor)"

	checks: {
		issue_first: {says: "The president sells only when the corporation can issue no more.", moves: ["emergency_sale"], require: "!some(emergency_issues(current))"}
		no_sale_to_close: {says: "The president may not sell the operating corporation at a price of 10.", moves: ["emergency_sale"], require: "company != current || company.price > 10"}
		raised_for_the_bank: {
			says: "Money that is raised for a train buys one from the bank."
			moves: ["buy_company_train"]
			require: "train.owner.role == 'bank' || some(actor.trains) || !some(last_issue_step + last_sale_price)"
		}
		last_step_needed: {
			says: "The train must have needed the last share that was issued or sold, unless its dearer side is out of reach."
			moves: ["buy_bank_train"]
			when: "!some(actor.trains) && some(last_issue_step + last_sale_price)"
			require: """
				train.type.sides.exists(s, s.price > (in_emergency(actor) ? joint_cash(actor) : actor.cash)) ||
				price > (some(last_sale_price) ? joint_cash(actor) - last_sale_price : actor.cash - last_issue_step)
				"""
		}
		train_before_privates: {says: "After an emergency issue, a corporation buys no private until it has a train.", moves: ["buy_players_private"], require: "!emergency_issued || some(actor.trains)"}
	}

	exceptions: sold_in_vain: {
		says: "A president who has sold towards a dearer train, and cannot reach it, buys a cheaper one."
		checks: ["last_step_needed"]
		when: "some(last_sale_price) && !can.emergency_sale(actor.president) && !bank_prices(actor).exists(p, p <= joint_cash(actor) && p > joint_cash(actor) - last_sale_price)"
	}

	// Bankruptcy

	moves: possible_sale: {says: "A sale counts against a bankruptcy even if an issue must come first.", like: "emergency_sale", waives: ["issue_first"]}

	helpers: {
		"largest_issue(company: Company): Bundle": {says: "The emergency issue of most shares, or none.", value: "emergency_issues(company).best(b, [b.shares])"}
		"could_sell(player: Player, company: Company, issued: int): int": {
			says: "What a player's largest emergency sale of a corporation would bring, once it had issued some shares."
			value: """
				price_after(company, issued).bind(price, issued > 0 && price <= 10 ? 0 : price * sale_bundles(player, company).most(b,
					pool.percent(company) + b.percent + 10 * issued <= pool_percent && can.possible_sale(player, company, b) ? b.shares : 0))
				"""
		}
	}

	amend: moves: bankrupt: {
		says: "A president is bankrupt when the corporation's largest issue, and all their permitted sales, would not pay for the cheapest train."
		when: """
			must_buy_train(actor) && largest_issue(actor).bind(b, cheapest_train(actor) > joint_cash(actor) + (some(b) ? raises(b) : 0) +
				actor.president.holdings.sum(c, could_sell(actor.president, c, some(b) && c == actor ? b.shares : 0)))
			"""
		do: [
			{let: {player: "actor.president", issued: "largest_issue(actor)"}},
			{if: "some(issued)", call: "issue_for_train(issued)"},
			{each: company: "player.holdings.sort_by(c, operating_rank(c))", if: "some(largest_sale(player, company))", call: "sell(largest_sale(player, company))"},
			{set: last_issue_step: 0},
			{raise: "went_bankrupt(player, actor)"},
		]
	}

	triggers: order_after_bankruptcy: {says: "After a bankruptcy, the highest price that has yet to operate goes next.", on: "went_bankrupt", do: [{call: "reorder()"}]}

	checks: receiver_deals: {
		says: "A corporation in receivership deals in no shares, and buys no private."
		moves: ["deal_in_shares", "buy_players_private"]
		require: "!in_receivership(current)"
	}

	// Privates

	amend: checks: private_price: {says: "A corporation pays from 1 to a private's face value, out of its treasury.", min: 1, max: "min(private.value, actor.cash)"}

	checks: room_for_minor: {says: "A corporation must be below its train limit to buy a minor.", moves: ["buy_players_private"], require: "!some(private.minor) || has_train_room(actor)"}

	amend: steps: privates: waits: "phase.corporations_buy_privates && actor.shares > 0 && actor.cash > 0 && privates.exists(p, for_sale(p))"

	values: {
		unused_powers: {
			says:  "The end of a turn waits while the corporation has a marker to place for good, or the token in Chicago."
			point: "waits.privates"
			value: "base || chicago_token_left(actor) || actor.privates.exists(p, p != private('SC') && some(marker_sites(p)) && !some(p.marker))"
		}
		receiver_no_privates: {says: "A corporation in receivership has no dealings with privates.", point: "waits.privates", when: "in_receivership(actor)", value: false, order: 1}
		mail_stays: {says: "A corporation keeps the Mail Contract for good.", point: "stays_open", value: "private == private('MAIL') && private.owner.role == 'company'"}
		tunnels: {
			says:  "The Tunnel Blasting Company takes 20 off each mountain hex and each mountain border."
			point: "lay_cost"
			when:  "private('TBC').owner == actor"
			value: "base - 20 * (lay.borders.count(b, b.type == 'mountain') + ('mountain' in lay.hex.terrain ? 1 : 0))"
		}
		free_private_lays: {says: "A private's tile costs nothing but its bridge.", point: "lay_cost", when: "actor.role == 'private'", value: "lay.border_cost"}
	}

	bonuses: mail: {
		says:      "The Mail Contract adds 10 for each stop that one route visits, paid or not."
		per:       "one_route"
		when:      "private('MAIL').owner == company"
		each_stop: true
		amount:    10
		tie:       "train.id"
	}

	// The Chicago and Western Indiana

	helpers: "chicago_token_left(company: Company): bool": {
		says:  "Whether a corporation has an unused Chicago and Western Indiana, and no token in Chicago."
		value: "private('C&WI').bind(p, p.owner == company && !p.token_used) && !company.stations.exists(c, c.hex == hex('D6'))"
	}

	checks: south_east_city: {says: "The Chicago and Western Indiana's token goes in the south-east city.", moves: ["place_private_token"], require: "city == hex('D6').cities[3]"}

	triggers: chicago_released: {says: "A private keeps its city only until a corporation buys it.", on: "private_bought", when: "buyer.role == 'company'", do: [{release_slot: holder: "private"}]}

	// The tiles of privates

	remove: triggers: ["lose_joint_lay"]
	amend: moves: {
		private_lay: {says: "A private lays one of its tiles on one of its hexes, unconnected, and pays only for a bridge.", waives: ["lay_available", "hex_reached", "contact", "useful_lay"]}
		forgo_lay: {says: "A private may give up its second tile.", when: true}
	}
	amend: checks: {
		lays_join: when: "some(actor.blocks) && some(actor.private_lays)"
		next_lay_fits: {
			says: "The Little Miami's first tile must add track that joins Cincinnati to Dayton, or that its second can join."
			when: "actor == private('LM') && !some(actor.private_lays)"
			require: """
				other_city(hex).bind(other, joins(lay, other.exits) ||
					actor.lays_tiles.exists(t, range(6).exists(r,
						joins(lay, new_exits(other.lay(t.next_copy, r))) && can.fit_private_lay(actor, other, t.next_copy, r))))
				"""
		}
	}

	helpers: {
		"other_city(city: Hex): Hex": {says: "Dayton for Cincinnati, and Cincinnati for Dayton.", value: "city == hex('H12') ? hex('G13') : hex('H12')"}
		"new_exits(lay: Lay): list(int)": {says: "The edges that a lay adds to its hex.", value: "lay.exits.filter(e, !(e in lay.old_exits))"}
		"linked(city: Hex, exits: list(int), far: list(int)): bool": {
			says:  "Whether track leads from some edges of Cincinnati or Dayton to some edges of the other."
			value: "exits.exists(e, city.leads_to(e, other_city(city)).exists(f, f in far))"
		}
		"joins(lay: Lay, far: list(int)): bool": {says: "Whether the track that a lay adds leads to some edges of the other city.", value: "linked(lay.hex, new_exits(lay), far)"}
		"miami_joined(): bool": {says: "Whether track joins Cincinnati to Dayton.", value: "linked(hex('H12'), hex('H12').exits, hex('G13').exits)"}
	}

	checks: [=~"^miami_"]: when: "actor == private('LM')"
	checks: {
		miami_needed: {says: "The Little Miami can be used only while no track joins Cincinnati to Dayton.", moves: ["private_lay"], require: "some(actor.private_lays) || !miami_joined()"}
		miami_second_tile: {
			says: "The Little Miami's second tile goes on the other city, and each of its tiles must add track that joins the two."
			moves: ["private_lay"]
			require: "actor.private_lays.all(first, hex != first.hex && joins(first, lay.exits) && joins(lay, first.exits))"
		}
		miami_finished: {says: "The Little Miami must join Cincinnati to Dayton.", moves: ["forgo_lay"], require: "miami_joined() || !can.pending_lay(actor)"}
	}

	// Markers

	variables: {
		markers: {says: "The privates whose markers are on the map.", type: "list(Private)"}
		marker: {says: "Where a private's marker was last put.", type: "Hex", per: ["private"]}
		serves: {says: "The company that a private's marker pays.", type: "Company", per: ["private"]}
		port_chosen: {says: "Whether the Steamboat has changed its port in this round.", type: "bool", resets: "round"}
		company_chosen: {says: "Whether the Steamboat has changed its company in this round.", type: "bool", resets: "round"}
	}

	helpers: {
		"marker_sites(private: Private): list(Hex)": {says: "The hexes to which a private's marker could go.", value: "hexes.filter(h, h in private.marker_pays && h != private.marker)"}
		"marker_value(company: Company, site: Hex): int": {
			says:  "What the markers on a hex add for a company."
			value: "markers.sum(p, p.marker == site && p.serves == company ? p.marker_pays[site] : 0)"
		}
	}

	displays: {
		markers: {says: "What the markers on a hex add for a company.", label: "Bonus", per: ["hex", "company"], when: "some(markers) && marker_value(company, hex) > 0", value: "marker_value(company, hex)", as: "money"}
		marker: {says: "Where a private's marker is.", label: "Marker on", per: ["private"], value: "private.marker"}
		serves: {says: "The company that the Steamboat pays.", label: "Serves", per: ["private"], when: "private.owner.role == 'player' && some(private.serves)", value: "private.serves"}
	}

	bonuses: markers: {
		says:      "A marker adds to each route of its company that is paid for its hex."
		when:      "markers.exists(p, p.serves == company)"
		paid:      true
		each_stop: "marker_value(company, stop.hex) > 0"
		amount:    "marker_value(company, stop.hex)"
	}

	moves: place_marker: {
		says:    "A marker is placed once, but the Steamboat's may move once in each round, before its company runs."
		heading: "Place a private's marker"
		label:   "Put the {actor.full_name} on {site}, for {$actor.marker_pays[site]} more"
		tells:   "{actor.owner} puts the {actor.full_name} on {site}"
		in: ["own_turn", "steamboat"]
		by:   "step == 'steamboat' ? [acting] : current.privates"
		when: "actor != private('SC') ? !some(actor.marker) : !port_chosen && (step == 'steamboat' || unfinished('routes'))"
		with: [{choose: "site", from: "marker_sites(actor)", says: "A marker goes on one of its private's hexes, where it is not already."}]
		do: [{set: {"actor.marker": "site", markers: "markers.without(actor) + [actor]", port_chosen: "port_chosen || actor == private('SC')"}}]
	}

	moves: choose_served: {
		says:    "Once a round, the player who owns the Steamboat may have it serve another company that has floated."
		heading: "Choose whom the Steamboat serves"
		label:   "Serve {company}"
		tells:   "{actor.owner} has the {actor.full_name} serve {company}"
		when:    "!company_chosen"
		with: [{choose: "company", from: "companies.filter(c, c.floated && c != actor.serves)"}]
		do: [{set: {"actor.serves": "company", company_chosen: true}}]
	}

	steps: steamboat: {says: "The player who owns the Steamboat may change its port and its company.", moves: ["choose_served", "leave_steamboat"]}
	moves: leave_steamboat: {says: "Passing leaves the Steamboat as it is.", label: "Leave it as it is", tells: "{actor.owner} {port_chosen || company_chosen ? 'is done with' : 'makes no change to'} the {actor.full_name}", like: "pass"}

	triggers: {
		steamboat: {
			says:   "A player's Steamboat is asked before anybody operates, once a company has floated."
			on:     "round_started"
			during: "operating"
			when:   "private('SC').owner.role == 'player' && companies.exists(c, c.floated)"
			do: [{ask: {who: "private('SC')", steps: ["steamboat"]}}]
		}
		marker_bought: {
			says: "A marker serves the corporation that buys its private, which may move the Steamboat again in that round."
			on:   "private_bought"
			when: "buyer.role == 'company'"
			do: [{set: {"private.serves": "buyer", port_chosen: "port_chosen && private != private('SC')"}}]
		}
		marker_lost: {
			says: "A marker outlasts its private only if a corporation bought that."
			on:   "closed"
			when: "entity in markers && entity.last_seller.role != 'player'"
			do: [{set: markers: "markers.without(entity)"}]
		}
	}

	// The end

	points: "all_closed(): bool": {says: "Nothing is left once every company and every private has closed.", value: "!some(companies) && !some(privates)"}

	triggers: all_closed: {says: "The game ends at once when nothing is left.", on: "closed", order: 100, when: "all_closed()", do: [{end_game: "'all_closed'"}]}

	// Options

	options: first_ed: {
		says: "The first edition has no Boomtown and no Little Miami."
		excludes: ["second_ed_co"]
		triggers: first_edition: {says: "Boomtown and the Little Miami stay in the box.", tells: "This game is played without BT and LM", on: "game_started", order: -60, do: [{close: "[private('BT'), private('LM')]"}]}
		values: not_drawn: {says: "They take no part in the draw.", point: "always_in_play", value: "!entity.open"}
	}

	options: second_ed_co: {
		says: "Boomtown, the Little Miami and the C&O are never removed."
		excludes: ["first_ed"]
		values: second_edition: {says: "The second edition's additions stay in the game.", point: "always_in_play", value: "entity in [private('BT'), private('LM'), company('C&O')]"}
	}

	spellings: {
		place_marker: {action: "assign", fields: {target: "site", target_type: "'hex'"}}
		choose_served: {action: "assign", fields: {target: "company", target_type: "company.shares > 0 ? 'corporation' : 'minor'"}}
	}

	advice: {
		start_high: {
			says: "Start one corporation at a time, at about a third of your cash."
			moves: ["par"]
			score: "companies.exists(c, c.shares > 0 && c.president == actor) && cell.price < 100 || some(end_reason()) ? -100 : 100 - max(actor.cash / 3 - cell.price, cell.price - actor.cash / 3) / 2"
		}
		start_with_capital: {says: "After the first stock round, start a corporation only with plenty of cash.", moves: ["par"], when: "set_number > 1 && actor.cash < 330", score: -100}
		own_shares: {says: "A president buys into their own corporation.", moves: ["buy_shares"], when: "company.president == actor", score: "max(base, 60)"}
		issue_for_trains: {
			says: "Issue all that you can in a first turn, and later just enough for some track and another train."
			moves: ["issue_shares"]
			score: """
				!actor.operated ? 150 + 10 * bundle.shares : (cheapest_train(actor) + 40 - actor.cash - actor.latest_run_revenue / 2).bind(lack,
					has_train_room(actor) && lack > 0 && a_share >= 40 && a_share * bundle.shares >= lack ? 150 - 10 * bundle.shares : base)
				"""
		}
		save_for_train: {
			says: "Keep as little of the revenue as pays for another train."
			moves: ["dividend"]
			when: "has_train_room(actor) && actor.cash < cheapest_train(actor) && !some(end_reason())"
			score: """
				actor.cash + retained(actor, kind) + dividend(actor, kind, treasury_percent(actor)) < cheapest_train(actor) ? base :
				kind == 'payout' ? 120 : kind == 'half' ? 100 : 80
				"""
		}
		more_trains: {says: "A corporation that can pay for a train buys it.", moves: ["buy_bank_train"], when: "price <= actor.cash", score: "max(base, 60)"}
		own_privates: {
			says: "A corporation buys its president's privates at face value, but leaves a minor its first two runs."
			moves: ["buy_players_private"]
			amount: "min(private.value, actor.cash)"
			score:  "private.owner != actor.president || some(private.minor) && set_number == 1 ? -200 : price == private.value && (some(actor.trains) || some(private.minor)) ? 40 : -50"
		}
		marker_on_route: {says: "A marker goes where its company runs.", moves: ["place_marker"], score: "some(actor.serves) && reach(actor.serves).has_track(site) ? actor.marker_pays[site] : -20"}
		serve_own_company: {says: "The Steamboat serves a company of its owner's.", moves: ["choose_served"], score: "company.president == actor.owner ? 20 : -50"}
	}

	waivers: token_for_income: {code: "private-price", about: ["C&WI"], reason: "Its worth is in its token."}

	// Where 18xx.games differs

	quirks: late_issue: {says: "Issuing and redeeming stay open until the dividend.", amend: checks: deal_before_running: {says: "A corporation issues or redeems before its dividend.", require: "unfinished('dividend')"}}

	quirks: cheap_top_share: {says: "At the top of the market a share is redeemed for 550.", amend: values: redeem_above: {says: "A redeemed share costs the price one cell to the right.", value: "cell_right(company.cell).price"}}

	quirks: order_stands: {says: "The order of a round is not revised after a bankruptcy.", remove: triggers: ["order_after_bankruptcy"]}

	// The treasury then has shares too, so this bars only a player at the certificate limit.
	quirks: dear_presidency: {
		says: "A lone president's certificate is not a purchase that the game waits for."
		checks: dear_presidency: {says: "A player who can buy nothing else is refused the president's certificate.", moves: ["buy_presidency"], require: "can.buy_shares(actor)"}
	}

	quirks: saleable_receivership: {
		says: "A share in receivership counts as one that could be sold."
		values: asked_to_sell: {
			says:  "A player with a share in receivership is asked, if the pool has room for it."
			point: "waits.trading"
			value: "base || !bought && actor.holdings.exists(c, in_receivership(c) && c.operated && pool.percent(c) < pool_percent)"
		}
		exceptions: forced_out_of_receivership: {says: "A player over the certificate limit must sell even that.", checks: ["receivership_sale"], when: "round == 'stock' && certificates_held(actor) > certificate_limit(actor)"}
	}

	quirks: chicago_by_accident: {
		says: "A corporation's own token in Chicago's south-east city uses up its Chicago and Western Indiana."
		values: free_in_chicago: {says: "That token is free.", point: "token_cost", when: "chicago_token_left(company) && city == hex('D6').cities[3]", value: 0}
		triggers: extra_in_chicago: {
			says:  "That token is an extra one."
			after: "place_token"
			when:  "private('C&WI').owner == actor && city == hex('D6').cities[3]"
			do: [{set: "private('C&WI').token_used": true}, {add_token: {to: "actor", price: 80}}]
		}
	}

	quirks: blanks_linger: {
		says: "The blank cards count as open privates until phase III."
		values: blanks_linger: {says: "Not everything can have closed before phase III.", point: "all_closed", value: "base && from_phase('III')"}
	}

	quirks: short_issue: {says: "A corporation that can pay for the cheaper side may issue less than the dearer needs.", remove: values: ["only_what_is_needed"]}

	quirks: bankrupts_sales_count: {says: "A new president cannot sell a corporation that the bankrupt sold in this turn.", remove: triggers: ["fresh_president"]}

	quirks: bankrupts_steamboat: {
		says: "The marker of a bankrupt's Steamboat goes on paying until phase III."
		replace: triggers: marker_lost: {
			says: "In phase III a marker stays only if a corporation bought its private."
			on:   "phase_started"
			when: "phase.name == 'III'"
			do: [{set: markers: "markers.filter(p, p.last_seller.role == 'player')"}]
		}
	}

	quirks: any_receivers_run: {
		says: "Any legal run is accepted in receivership."
		values: any_receivers_run: {says: "No run need be the best.", point: "must_run_best", value: false}
	}

	quirks: second_tile_lapses: {
		says: "An old record may leave out the pass of a private's second tile."
		amend: steps: next_lay: lapses: "maker != actor && !(maker == actor.owner && action == 'lay_tile')"
	}

	quirks: stale_cities: {
		says: "Which cities are full is remembered with what a company reaches, until a tile, a chosen token or the purchase of a minor."
		variables: {
			saw_blocked: {says: "The cities that blocked a company when its track was last traced.", type: "list(Stop)", per: ["company"]}
			saw_no_city: {says: "Whether it has looked for a city with room since then, and found none.", type: "bool", per: ["company"]}
		}
		values: {
			stale_cities: {says: "A city that has since got room goes unnoticed.", point: "city_open", when: "company in traced && company.saw_no_city", value: false}
			stale_blocks: {
				says:  "A city that a closure has opened goes on blocking."
				point: "reach"
				when:  "company in traced && company.saw_blocked.exists(c, c.vacant > 0)"
				value: "base.stopped_at(company.saw_blocked)"
			}
		}
		exceptions: useful_afresh: {
			says: "Whether a tile is of use is judged afresh."
			checks: ["useful_lay"]
			when: "builder in traced && network(builder, builder.stations).improved_by(lay)"
		}
		remove: triggers: ["remember_reach"]
		amend: steps: track: end: [
			{if: "!(actor in traced)", set: {"actor.saw_blocked": "reach(actor).cities.filter(c, c.blocks(actor))", "actor.saw_no_city": false, traced: "traced + [actor]"}},
			{if: "!in_receivership(actor) && could_pay_for_token(actor)", set: "actor.saw_no_city": "!city_open(actor)"},
		]
		triggers: trace_after_minor: {says: "Buying a minor has track traced afresh.", on: "private_bought", when: "some(private.minor)", do: [{call: "forget_reach()"}]}
	}

	quirks: late_closures: {
		says: "Closures and endings are looked for only after an action, once the game has come to its next wait or to the end of the round."
		variables: {
			looked_after: {says: "How many actions the round had had when closures were last looked for.", type: "int", resets: "round"}
			asked_anyway: {says: "The player after one whom a closure has left with nothing to do.", type: "Player", resets: "round"}
		}
		values: asked_anyway: {says: "That player is asked, even with nothing to do.", point: "waits.trading", when: "actor == asked_anyway && round_actions == looked_after", value: true}
		remove: triggers: ["last_player", "all_closed"]
		amend: helpers: move_price: {
			says: "A price moves some cells along the market."
			do: [{if: "some(company.cell)", set_price: {company: "company", cell: "cells[max(0, min(size(cells) - 1, company.cell.column + right + up))]"}}]
		}
		helpers: look_for_closures: {
			says: "Corporations at 0 close, and the game ends if nothing or only one player is left."
			do: [{if: "round_actions > looked_after", do: [
				{set: looked_after: "round_actions"},
				{if: "companies.exists(c, c.marked('close'))", do: [
					{close: "companies.filter(c, c.marked('close'))"},
					{if: "round == 'stock' && some(current) && !waits.trading(current)", set: asked_anyway: "current.next"},
				]},
				{if: "size(players) == 1", end_game: "'bankrupt'"},
				{if: "all_closed()", end_game: "'all_closed'"},
			]}]
		}
		triggers: {
			closures_at_wait: {says: "Closures are looked for at the next wait.", on: "game_waits", do: [{call: "look_for_closures()"}]}
			closures_at_end: {says: "Closures are looked for at the end of a round.", on: "round_ended", order: -115, do: [{call: "look_for_closures()"}]}
			closures_at_bankruptcy: {says: "A bankruptcy closes corporations at once.", on: "went_bankrupt", order: 1, do: [{close: "companies.filter(c, c.marked('close'))"}]}
		}
	}
}
