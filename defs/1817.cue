import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

titles: "1817": {
	language:  1
	designer:  "Craig Bartell, Tim Flowers"
	publisher: "All-Aboard Games"
	players: {min: 3, max: 12}
	packs: [
		lib.basics, lib.company_auctions, lib.sell_then_buy, lib.sell_after_operating, lib.market_price, lib.keep_large_holdings,
		lib.short_sales, lib.chosen_loans, lib.two_lays, lib.most_exits, lib.unpaid_pool, lib.half_dividends, lib.moves_by_dividend,
		lib.train_export, lib.merger_round, boards.eastern_usa,
	]

	// Components

	setup: {
		currency: "$#"
		bank:     "unlimited"
		cash: {"3": 420, "4": 315, "5": 252, "6": 210, "7": 180, "8": 158, "9": 140, "10": 126, "11": 115, "12": 105}
		certificate_limit: _limits
		layout:            "pointy"
		first_round:       "auction"
		market: ["0l 0a 0a 0a 40 45 50p 55p 60p 65p 70p 80p 90p 100p 110p 120p 135p 150p 165p 180p 200p 220 245 270 300 330 360 400 440 490 540 600"]
	}

	marks: {
		liquidation: {says: "liquidation: sold or wound up in the next acquisition round", letter: "l", color: "#f19a9a"}
		acquisition: {says: "acquisition: auctioned in each acquisition round", letter: "a", color: "#c9c9c9"}
	}

	trains: {
		"2": {order: 1, count: 40, price: 100, distance: 2, rusts_on: ["4"]}
		"2+": {order: 2, count: 4, price: 100, distance: 2, obsolete_on: ["4"]}
		"3": {order: 3, count: 12, price: 250, distance: 3, rusts_on: ["6"]}
		"4": {order: 4, count: 8, price: 400, distance: 4, rusts_on: ["8"]}
		"5": {order: 5, count: 5, price: 600, distance: 5}
		"6": {order: 6, count: 4, price: 750, distance: 6}
		"7": {order: 7, count: 3, price: 900, distance: 7}
		"8": {order: 8, count: "unlimited", price: 1100, distance: 8}
	}

	phases: [string]: operating_rounds: 2
	phases: {
		"2": {order: 1, train_limit: 4, tiles: ["yellow"], data: sizes: [2]}
		"2+": {order: 2, on: ["2+"], train_limit: 4, tiles: ["yellow"], data: sizes: [2]}
		"3": {order: 3, on: ["3"], train_limit: 4, tiles: ["yellow", "green"], data: sizes: [2, 5]}
		"4": {order: 4, on: ["4"], train_limit: 3, tiles: ["yellow", "green"], data: sizes: [5]}
		"5": {order: 5, on: ["5"], train_limit: 3, tiles: ["yellow", "green", "brown"], data: sizes: [5, 10]}
		"6": {order: 6, on: ["6"], train_limit: 2, tiles: ["yellow", "green", "brown"], data: sizes: [10]}
		"7": {order: 7, on: ["7"], train_limit: 2, tiles: ["yellow", "green", "brown", "gray"], data: sizes: [10]}
		"8": {order: 8, on: ["8"], train_limit: 2, tiles: ["yellow", "green", "brown", "gray"], data: sizes: [10]}
	}

	privates: {
		PSM: {order: 1, name: "Pittsburgh Steel Mill", value: 40, data: {builds: "city", uses: 1, sites: ["F13"]}, says: "Its corporation may lay tile X00 on Pittsburgh with no connection, as one of its two lays. It then closes."}
		ME: {order: 2, name: "Mountain Engineers", value: 40, says: "Its corporation receives $20 each time that it lays the first tile on a mountain."}
		OBC: _bridges & {order: 3, name: "Ohio Bridge Company", value: 40, data: uses: 1}
		UBC: _bridges & {order: 4, name: "Union Bridge Company", value: 80, data: uses: 2}
		TS: {order: 5, name: "Train Station", value: 80, says: "Its corporation gets an extra token, free."}
		MINC: _mines & {order: 6, name: "Minor Coal Mine", value: 30, data: uses: 1}
		CM: _mines & {order: 7, name: "Coal Mine", value: 60, data: uses: 2}
		MAJC: _mines & {order: 8, name: "Major Coal Mine", value: 90, data: uses: 3}
		MINM: _mail & {order: 9, name: "Minor Mail Contract", value: 60, income: 10}
		MAIL: _mail & {order: 10, name: "Mail Contract", value: 90, income: 15}
		MAJM: _mail & {order: 11, name: "Major Mail Contract", value: 120, income: 20}
	}

	companies: [string]: {shares: [100], share: 50, tokens: [0]}
	companies: {
		"A&S": {order: 1, name: "Alton & Southern Railway", color: "#ee3e80"}
		"A&A": {order: 2, name: "Arcade and Attica", color: "#904098"}
		Belt: {order: 3, name: "Belt Railway of Chicago", color: "#f2a847"}
		Bess: {order: 4, name: "Bessemer and Lake Erie Railroad", color: "#16190e"}
		"B&A": {order: 5, name: "Boston and Albany Railroad", color: "#ef4223"}
		"DL&W": {order: 6, name: "Delaware, Lackawanna and Western Railroad", color: "#984573"}
		J: {order: 7, name: "Elgin, Joliet and Eastern Railway", color: "#bedb86"}
		GT: {order: 8, name: "Grand Trunk Western Railroad", color: "#e48329"}
		H: {order: 9, name: "Housatonic Railroad", color: "#bedef3"}
		ME: {order: 10, name: "Morristown and Erie Railway", color: "#ffdea8"}
		NYOW: {order: 11, name: "New York, Ontario and Western Railway", color: "#0095da"}
		NYSW: {order: 12, name: "New York, Susquehanna and Western Railway", color: "#fff36b"}
		PSNR: {order: 13, name: "Pittsburgh, Shawmut and Northern Railroad", color: "#0a884b"}
		PLE: {order: 14, name: "Pittsburgh and Lake Erie Railroad", color: "#00afad"}
		PW: {order: 15, name: "Providence and Worcester Railroad", color: "#bec8cc"}
		R: {order: 16, name: "Rutland Railroad", color: "#165633"}
		SR: {order: 17, name: "Strasburg Railroad", color: "#e31f21"}
		UR: {order: 18, name: "Union Railroad", color: "#003d84"}
		WT: {order: 19, name: "Warren & Trumbull Railroad", color: "#e96f2c"}
		WC: {order: 20, name: "West Chester Railroad", color: "#984d2d"}
	}

	tiles: {
		X00: {color: "yellow", track: "city=revenue:30;path=a:1,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=B"}
		X30: {color: "gray", track: "city=revenue:100,slots:4;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=NY"}
	}

	supply: X00: 1
	supply: {for name in _unlimited {(name): "unlimited"}}

	pieces: {
		more_stations: {says: "A corporation can have up to eight tokens.", shape: "station", count: 7}
		short: {says: "Its holder owes one share, and its dividends.", shape: "card", count: 5, kinds: ["major"]}
		loan: {says: "A loan that a corporation takes from the bank.", count: 70}
		mine: {says: "A coal mine.", count: 6}
		bridge: {says: "A bridge.", count: 3}
	}

	constants: {
		sizes: {says: "The numbers of shares with which a corporation can be started in a phase.", per: "phase", type: "list(int)"}
		builds: {says: "What a private puts on the map.", per: "private", type: "string", one_of: ["mine", "ranch", "bridge", "city"]}
		sites: {says: "The hexes where it can do so.", per: "private", type: "list(Hex)"}
		uses: {says: "How many times it can do so.", per: "private", type: "int"}
		seed_money: {says: "How far below their face values the privates can be sold, in all.", type: "int", value: 200}
		token_price: {says: "What a corporation pays for each token that its size requires.", type: "int", value: 50}
		most_tokens: {says: "The most tokens that a corporation can have.", type: "int", value: 8}
		later_limits: {says: "The certificate limit, by the number of players who are not bankrupt.", type: "map(string, int)", value: _limits}
	}

	amend: constants: {
		pool_percent: value:       1000
		loan_supply: value:        70
		loans_per_rate: value:     5
		interest_step: value:      5
		loan_cells: value:         1
		second_lay_fee: value:     20
		upgrade_and_yellow: value: true
	}

	remove: {
		moves: ["par"]
		triggers: ["crisis_ends_game"]
		displays: ["par", "floated", "bank_ending", "bank_broken", "loan_limit"]
	}

	// The market

	helpers: {
		"frozen(company: Company): bool": {says: "Whether a corporation is in the liquidation cell or an acquisition cell.", value: "company.marked('acquisition') || company.marked('liquidation')"}
		"liquidated(company: Company): bool": {says: "Whether a corporation is in the liquidation cell.", value: "company.marked('liquidation')"}
		"started(): list(Company)": {says: "The started corporations, in price order.", value: "companies.filter(c, c.floated).sort_by(c, operating_rank(c))"}
		"liquidate(company: Company)": {
			says: "A corporation that is liquidated operates no more, and is sold in an acquisition round."
			do: [{if: "!liquidated(company)", caution: "{company} goes into liquidation"}, {set_price: {company: "company", cell: "cells[0]"}}]
		}
	}

	amend: helpers: cell_left: {says: "A marker moves left, but not into the liquidation cell.", value: "cell.column > 1 ? cell.left : cell"}

	checks: not_frozen: {
		says: "Shares of a corporation in the acquisition or liquidation zone cannot be traded."
		moves: ["sell_shares", "buy_shares", "short", "buy_back"]
		require: "!frozen(company)"
		order:   1
	}

	displays: {
		size: {says: "How many shares make up a corporation.", label: "Shares", per: ["company"], when: "company.floated", value: "company.shares", in_state: "size", order: -90}
		zone: {
			says:  "A corporation that is frozen will be auctioned."
			label: "Zone"
			per: ["company"]
			when:   "company.floated && frozen(company)"
			value:  "company.cell.marks[0]"
			order:  -89
			urgent: true
		}
	}

	// Sizes

	helpers: "grow(company: Company)": {
		says: "A corporation goes from 2 shares to 5, or from 5 to 10. The new shares are in its treasury."
		do: [
			{let: {before: "company.shares", after: "company.shares == 2 ? 5 : 10"}},
			{set_share: {company: "company", percent: "100 / after"}},
			{each: i: "range(after - before)", make_certificate: {company: "company", percent: "company.share", to: "company", number: "before - 1 + i"}},
		]
	}

	values: {
		two_shares_one_holder: {says: "A 2-share corporation has no holding limit.", point: "holding_limit", when: "company.shares == 2", value: 100}
		two_shares_no_shorts: {says: "A 2-share corporation cannot be sold short.", point: "most_shorts", when: "company.shares == 2", value: 0}
		sales_move_nothing: {says: "A sale never moves a price.", point: "sale_drop", value: 0}
	}

	amend: points: certificates_held: {
		says:  "Each certificate counts as one. Privates and shorts do not count."
		value: "player.holdings.sum(c, player.certificate_count(c))"
	}

	// The private auction

	variables: seed_spent: {says: "How much of the seed money has been used.", type: "int"}
	displays: seed_money: {says: "What is left of the seed money.", label: "Seed money", place: "decision", when: "round == 'auction'", value: "seed_money - seed_spent", as: "money"}

	rounds: auction: {
		says:    "Players take turns to auction a private, until all are sold or everyone passes."
		heading: "Private auction"
		shown:   "'auction'"
		actor:   "passes >= size(players) || !some(unsold_privates()) ? nobody : passes == 0 ? priority : previous.next"
		steps: ["private_auction"]
		next: [{round: "stock"}]
	}

	amend: moves: {
		open_auction: says:         "A player opens the bidding for a private. Everyone may then raise, until one bidder is left."
		open_company_auction: says: "A player bids for a new corporation, and places its home. The winner pays in cash and privates."
	}

	steps: private_auction: {says: "A player opens an auction for any unsold private, or passes.", waits: "!bought", moves: ["open_auction", "pass"]}

	values: {
		private_opening_bid: {
			says:  "The opening bid for a private is at least its face value, less the seed money that is left."
			point: "opening_bid_for"
			when:  "lot.role == 'private'"
			value: "max(0, lot.value - seed_money + seed_spent)"
		}
		face_value_at_most: {says: "No bid for a private may be above its face value.", point: "bid_ceiling_for", when: "lot.role == 'private'", value: "min(base, lot.value)"}
	}

	triggers: {
		spend_seed_money: {says: "The seed money makes up a winning bid to face value.", on: "bidding_won", during: "auction", do: [{set: seed_spent: "seed_spent + max(0, lot.value - price)"}]}
		next_opener: {says: "The next turn, and in the end priority, goes to the player after the opener.", on: "auction_opened", during: "auction", do: [{set: priority: "opener.next"}]}
		auction_passes: {says: "A turn that opens no auction is a pass.", on: "turn_ended", during: "auction", do: [{set: passes: "bought ? 0 : passes + 1"}]}
		unsold_privates_leave: {says: "Privates that nobody has bought leave the game.", on: "round_ended", during: "auction", do: [{close: "unsold_privates()"}]}
	}

	// Stock rounds

	amend: rounds: stock: {actor: "passes >= size(solvent()) ? nobody : some(previous) ? next_player(previous) : priority", steps: ["trading"]}
	amend: steps: trading: {
		says: "A player sells and then makes one purchase, or else acts for one of their corporations."
		moves: ["sell_shares", "short", "buy_shares", "stock_loan", "buy_back", "end_stock_turn"]
	}

	triggers: clear_pool_shorts: {
		says:   "As a stock round begins, the bank closes the pool's shorts with shares that it buys from the treasuries."
		on:     "round_started"
		during: "stock"
		each: company: "pool.holdings.filter(c, !frozen(c))"
		do: [
			{let: shorts: "pool.holding(company).filter(c, c.percent < 0).take(company.certificate_count(company))"},
			{if: "some(shorts)", tell: "The bank buys {size(shorts) * company.share}% of {company}, to close shorts in the pool"},
			{pay: {from: "bank", to: "company", amount: "size(shorts) * company.price"}},
			{retire_certificate: "shorts + company.holding(company).take(size(shorts))"},
		]
	}

	checks: no_late_shorts: {says: "There are no new shorts in phase 8.", moves: ["short"], require: "!from_phase('8')"}

	values: could_bid: {
		says:  "A player with the means for an opening bid is asked, even if there is nothing to bid on."
		point: "waits.trading"
		value: "!bought && (!some(acting_for) && means(actor) >= 100 && below_certificate_limit(actor) || base)"
	}

	variables: {
		acting_for: {says: "The corporation for which the player has acted in this stock turn.", type: "Company", resets: "turn"}
		bought_back: {says: "Whether it has bought back shares.", type: "bool", resets: "turn"}
	}

	moves: {
		act_for_corporation: {
			says: "A player who has done nothing else in a stock turn may act for one of their corporations."
			by:   "companies.filter(c, c.president == current)"
			when: "(!acted || acting_for == actor) && !must_sell(current)"
		}
		stock_loan: {
			says:    "The corporation takes a loan."
			heading: "Borrow for a corporation"
			label:   "Take a loan of {$loan_value} for {actor}"
			tells:   "{actor} takes a loan of {$loan_value}"
			caution: true
			like:    "act_for_corporation"
			action:  "take_loan"
			do: [{call: "lend(actor)"}]
		}
		buy_back: {
			says:    "The corporation buys its own shares from the pool, at the current price."
			heading: "Buy back shares"
			label:   "Buy back {bundle} for {$price}"
			tells:   "{actor} buys back {bundle.percent}% for {$price}"
			like:    "act_for_corporation"
			action:  "buy_shares"
			with: [{let: "company", be: "actor"}, {choose: "bundle", field: "shares", from: "pool.bundles(actor)"}, {let: "price", be: "actor.price * bundle.shares"}]
			do: [{set: bought_back: true}, {call: "buy(actor, bundle, price)"}]
		}
	}

	spellings: stock_loan: ignores: ["loan"]

	amend: checks: {share_money: moves: ["buy_shares", "buy_back"], within_certificate_limit: moves: ["buy_shares"]}
	checks: {
		loan_to_be_had: {says: "A corporation may have one loan for each of its shares, while the bank has any.", moves: ["stock_loan"], require: "loans_open_to(actor) > 0"}
		loans_before_buying_back: {says: "No loan may follow a buy-back.", moves: ["stock_loan"], require: "!bought_back"}
		no_frozen_loans: {says: "A corporation in the acquisition or liquidation zone cannot borrow in a stock round.", moves: ["stock_loan"], require: "!frozen(actor)"}
		personal_turn: {says: "A player who has acted for a corporation cannot trade in that turn.", moves: ["sell_shares", "short", "purchase"], require: "!some(acting_for)"}
	}

	triggers: note_corporation: {says: "Acting for a corporation is not a pass.", after: "act_for_corporation", do: [{set: {acting_for: "actor", acted: true}}]}

	helpers: "held_by_players(company: Company): int": {says: "The total of the players' positive holdings.", value: "players.sum(p, max(0, holding(p, company)))"}
	points: "holding(holder: Entity, company: Company): int": {says: "A holding is shares less shorts.", value: "holder.percent(company)"}
	points: "sold_out_cells(company: Company): int": {says: "A corporation that is sold out rises one cell.", value: 1}
	values: held_in_full: {says: "A corporation is sold out when players hold 100% or more.", point: "sold_out", value: "held_by_players(company) >= 100"}
	values: liquidation_is_final: {says: "A corporation in liquidation does not rise.", point: "sold_out_cells", when: "liquidated(company)", value: 0, order: 10}

	replace: triggers: sold_out_rise: {
		says:   "When the round ends, a corporation of 5 or 10 shares rises if it is sold out, and falls a cell for each share in the pool."
		on:     "round_ended"
		during: "stock"
		each: company: "started().filter(c, c.shares > 2)"
		do: [
			{if: "sold_out(company)", do: [{tell: "{company} is sold out"}, {call: "move_price(company, sold_out_cells(company), 0)"}]},
			{if: "holding(pool, company) > 0", do: [
				{tell: "{holding(pool, company)}% of {company} is in the pool"},
				{call: "move_price(company, -holding(pool, company) / company.share, 0)"},
			]},
		]
	}

	triggers: end_of_stock_round: {
		says:   "Then each new corporation that still owes for tokens is liquidated, and the Train Station closes if it has been used."
		on:     "round_ended"
		during: "stock"
		order:  10
		do: [
			{each: company: "companies.filter(c, c.tokens_owed > 0)", call: "default_on_tokens(company)"},
			{if: "private('TS').owner.role == 'company'", close: "private('TS')"},
		]
	}

	// Starting a corporation

	variables: {
		totals: {says: "The totals that can be made from some privates' face values, as last worked out.", type: "list(int)"}
		payments: {says: "The totals that a player can pay with privates alone.", type: "list(int)", per: ["player"], value: [0]}
		eligible: {says: "The privates that the winner can put in next.", type: "list(Private)", resets: "turn"}
		tokens_owed: {says: "How many tokens a corporation has yet to pay for.", type: "int", per: ["company"]}
	}

	points: "cash_for_privates(company: Company): int": {says: "A new corporation pays for privates out of its cash.", value: "company.cash"}
	points: "tokens_cost(company: Company): int": {says: "Each token costs the same.", value: "token_price * company.tokens_owed"}
	events: "privates_put_in(company: Company)": says: "The winner of a corporation has finished putting in privates."

	helpers: {
		"means(player: Player): int": {says: "A player's cash, and the face value of their privates.", value: "player.cash + player.privates.sum(p, p.value)"}
		"add_up(cards: list(Private))": {
			says: "Works out every total that some of these privates make."
			do: [{set: totals: "[0]"}, {each: card: "cards", set: totals: "totals + totals.map(t, t + card.value).filter(t, !(t in totals))"}]
		}
		"unpayable(player: Player): list(int)": {
			says:  "The bids that a player cannot pay exactly, since privates give no change."
			value: "range(61).map(i, 100 + 5 * i).filter(bid, bid > player.cash && !player.payments.exists(t, t <= bid && bid <= t + player.cash))"
		}
		"find_eligible(winner: Player, company: Company)": {
			says: "A private can be put in if, with some of the others, it clears the winner's debt and is within the corporation's cash."
			do: [{set: eligible: "[]"}, {each: card: "winner.privates", do: [
				{call: "add_up(winner.privates.without(card))"},
				{if: "totals.exists(t, t + card.value >= -winner.cash && t + card.value <= cash_for_privates(company))", set: eligible: "eligible + [card]"},
			]}]
		}
		"take_size(company: Company, shares: int)": {
			says: "A new corporation of 5 shares owes for one more token, and one of 10 for three."
			do: [{each: bigger: "[5, 10]", if: "bigger <= shares", call: "grow(company)"}, {set: "company.tokens_owed": "shares == 10 ? 3 : shares == 5 ? 1 : 0"}]
		}
		"buy_tokens(company: Company)": {
			says: "A corporation buys all the tokens that it owes for, if it has the cash."
			do: [{if: "company.tokens_owed > 0 && company.cash >= tokens_cost(company)", do: [
				{tell: "{company} buys {company.tokens_owed} more {company.tokens_owed == 1 ? 'token' : 'tokens'} for {$tokens_cost(company)}"},
				{pay: {from: "company", to: "bank", amount: "tokens_cost(company)"}},
				{each: i: "range(company.tokens_owed)", add_token: to: "company"},
				{set: "company.tokens_owed": 0},
			]}]
		}
		"default_on_tokens(company: Company)": {
			says: "A corporation that has not paid for its tokens is liquidated."
			do: [{caution: "{company} cannot pay {$tokens_cost(company)} for its tokens"}, {set: "company.tokens_owed": 0}, {call: "liquidate(company)"}]
		}
	}

	amend: triggers: home_after_win: during: "stock"
	amend: helpers: pay_winning_bid: {
		says: "The winner pays the whole bid to the corporation, even if that leaves their cash below 0."
		do: [{pay: {from: "winner", to: "company", amount: "price", overdraw: true}}]
	}

	values: {
		corporation_opening_bid: {says: "Bids for a new corporation start at $100.", point: "opening_bid_for", when: "round == 'stock'", value: 100}
		corporation_ceiling: {says: "A player may bid their cash and privates, up to $400.", point: "bid_ceiling_for", when: "round == 'stock'", value: "min(400, means(player))"}
		floats_at_once: {says: "A corporation floats when it is started.", point: "floats", value: "some(company.par_price)"}
		bid_is_capital: {says: "Its only capital is the winning bid.", point: "capital", value: 0}
	}

	checks: exact_payment: {
		says: "A bid must be payable exactly, since privates give no change."
		moves: ["open_company_auction", "bid_on_company_lot"]
		when:   "round == 'stock'"
		limit:  "price"
		except: "unpayable(actor)"
	}

	triggers: {
		note_payments: {
			says: "Each player's privates are added up whenever a stock turn begins."
			on:   "turn_started", during: "stock"
			each: player: "players.filter(p, p.payments.last() != p.privates.sum(c, c.value))"
			do: [{call: "add_up(player.privates)"}, {set: "player.payments": "totals.sort_by(t, [t])"}]
		}
		found_corporation: {
			says:   "The winner settles the size and puts in privates, and tokens are bought. A home that is still to be chosen comes before any other choice."
			on:     "bidding_won"
			during: "stock"
			order:  10
			do: [
				{if: "size(phase.sizes) == 1", call: "take_size(lot, phase.sizes[0])"},
				{call: "find_eligible(winner, lot)"},
				{if: "size(phase.sizes) > 1 || some(eligible)", call: "choose_home(lot)"},
				{ask: {who: "winner", about: "lot", steps: ["choose_size", "put_in_privates"]}},
				{raise: "privates_put_in(lot)"},
				{call: "buy_tokens(lot)"},
			]
		}
		tokens_after_loan: {says: "A corporation that owes for tokens buys them after a loan, if it then can.", after: "stock_loan", do: [{call: "buy_tokens(actor)"}]}
		tokens_after_sale: {says: "It does the same after a player buys one of its shares.", after: "buy_shares", during: "stock", do: [{call: "buy_tokens(company)"}]}
	}

	steps: {
		choose_size: {says: "The winner chooses how many shares the corporation has.", waits: "size(phase.sizes) > 1", moves: ["choose_size"]}
		put_in_privates: {says: "The winner may sell privates to the corporation, and must if their cash is below 0.", waits: "some(eligible)", moves: ["put_in", "keep_privates"]}
	}

	moves: {
		choose_size: {
			says:    "The corporation has one of the sizes that the phase allows."
			heading: "Choose the size"
			label:   "{shares} shares"
			tells:   "{actor} starts {subject} with {shares} shares"
			action:  "choose"
			with: [{choose: "shares", field: "choice", from: "phase.sizes"}]
			do: [{call: "take_size(subject, shares)"}]
			finishes: true
		}
		put_in: {
			says:    "The corporation buys one of the winner's privates at face value, if the bid can then still be paid exactly."
			heading: "Put in a private"
			label:   "Put in {private.full_name} for {$private.value}"
			tells:   "{actor} puts {private.full_name} into {subject} for {$private.value}"
			with: [{choose: "private", from: "eligible"}]
			do: [{call: "buy_private(private, subject, private.value)"}, {call: "find_eligible(actor, subject)"}]
		}
		keep_privates: {says: "The winner may stop once their cash is 0 or more.", label: "Done", tells: "{actor} puts in no more privates", like: "pass", when: "actor.cash >= 0"}
	}

	spellings: put_in: {action: "assign", fields: {target: "private", target_type: "'company'"}}

	displays: tokens_owed: {
		says:  "A new corporation that has not paid this by the end of the stock round is liquidated."
		label: "Owes for tokens"
		per: ["company"]
		when:   "company.tokens_owed > 0"
		value:  "tokens_cost(company)"
		as:     "money"
		urgent: true
	}

	// Operating rounds

	amend: rounds: operating: steps: ["cash_crisis", "own_turn", "track", "token", "routes", "dividend", "discard", "trains", "interest", "loans", "train_check"]

	values: liquidated_rest: {says: "A corporation in liquidation, or with no president, does not operate.", point: "operates", value: "base && !liquidated(company) && some(company.president)"}

	amend: steps: track: waits: "lay_remains(actor) && (lay_fee(actor) == 0 || spending_power(actor) >= lay_fee(actor))"

	amend: routes: one_place_once: {says: "A route may not stop twice on one hex.", distinct: "stop.hex.city_count > 1 ? [stop.hex.id] : []"}

	values: {
		even_half: {says: "A 2-share corporation that pays half keeps exactly half.", point: "half_kept", when: "company.shares == 2", value: "earnings(company) / 2"}
		acquisition_price: {says: "In an acquisition cell, a dividend is compared with $40.", point: "price_to_beat", value: "max(base, 40)"}
	}

	variables: wound_up_trains: {says: "The types of the trains that the bank has taken from corporations that it wound up, until they rust.", type: "list(TrainType)"}

	amend: steps: trains: {
		waits: "has_train_room(actor) && spending_power(actor) >= lowest_train_price(actor)"
		moves: ["buy_bank_train", "buy_company_train", "buy_no_train"]
	}

	values: {
		no_train_needed: {says: "No corporation has to buy a train.", point: "must_buy_train", value: false}
		obsolete_trains_count: {says: "Obsolete trains count towards the limit.", point: "train_count", value: "size(company.trains)"}
		liquidated_trains: {says: "A corporation in liquidation sells no train.", point: "train_for_sale", value: "base && !liquidated(train.owner)"}
		any_train_counts: {
			says:  "A corporation with any money is asked about trains if another has one that is not obsolete, or had when it was wound up."
			point: "lowest_train_price"
			when:  "trains.exists(t, t.owner != company && !t.type.obsolete) || wound_up_trains.exists(t, !t.obsolete)"
			value: 1
		}
	}

	triggers: {
		wound_up_trains_rust: {says: "Those trains rust like any others.", on: "train_released", do: [{set: wound_up_trains: "wound_up_trains.filter(t, !(t in train.type.rusts))"}]}
		president_pays_interest: {
			says: "A corporation that cannot pay its interest is liquidated. Its president takes its cash, and pays it all."
			on:   "interest_unpaid"
			do: [
				{call: "liquidate(company)"},
				{pay: {from: "company", to: "company.president", amount: "company.cash"}},
				{pay: {from: "company.president", to: "bank", amount: "amount", overdraw: true}},
			]
		}
	}

	amend: displays: {loans: order: -88, shorts: order: -87}
	displays: loan_market: {
		says:  "The interest on each loan, and how many the bank has left."
		label: "Interest"
		place: "decision"
		when:  "round != 'auction' && !some(ended_by)"
		value: """
			(round == 'operating' ? money(interest_rate) + ' a loan now, and ' : '') + money(next_interest_rate()) +
			' a loan next operating round; ' + string(loan_supply - loans_out()) + ' loans left'
			"""
		order: 20
	}

	steps: train_check: {
		says:  "A corporation that ends its turn without a train is liquidated."
		waits: false
		skip: [{if: "!some(actor.trains) && !liquidated(actor)", do: [{caution: "{actor} ends its turn without a train"}, {call: "liquidate(actor)"}]}]
	}

	replace: triggers: export_train: {
		says:   "After every operating round the next train is exported. If it is a 2, all the 2s go."
		on:     "round_ended"
		during: "operating"
		order:  40
		do: [
			{let: twos: "depot.trains.filter(t, t.type.name == '2')"},
			{if: "some(twos)", do: [{tell: "The remaining 2 trains are exported"}, {give: {what: "twos", to: "nobody"}}, {call: "release_train(twos[0])"}], else: [{call: "export_train()"}]},
		]
	}

	// Privates

	variables: {
		used: {says: "How many times a private has built.", type: "int", per: ["private"]}
		works: {says: "What a private has built on a hex.", type: "string", per: ["hex"]}
	}

	displays: {
		uses_left: {says: "How many more times a private can build.", label: "Uses left", per: ["private"], when: "private.uses > 0", value: "private.uses - private.used"}
		works: {says: "A mine, a ranch or a bridge adds $10 to any corporation's route.", label: "+$10", per: ["hex"], when: "hex.works in ['mine', 'ranch', 'bridge']", value: "hex.works"}
	}

	helpers: "owns(company: Entity, card: Private): bool": {says: "Whether a corporation owns a private.", value: "card.owner == company"}

	values: {
		mail_needs_train: {says: "A mail contract pays only a corporation that has a train.", point: "private_income", when: "!some(private.owner.trains)", value: 0}
		bridged_rivers: {
			says:  "A corporation with a bridge company pays nothing for a river."
			point: "terrain_cost"
			when:  "lay.hex.terrain == ['water'] && lays_for(actor).privates.exists(p, p.builds == 'bridge')"
			value: 0
		}
		mined_mountains: {says: "A mine pays nothing for its mountain.", point: "terrain_cost", when: "actor.role == 'private' && actor.builds == 'mine'", value: 0}
		private_lay_counts: {says: "A private's lay is one of the turn's two.", point: "is_lay_of_turn", value: true}
		private_lay_fee: {says: "So it pays the same fee.", point: "lay_cost", when: "actor.role == 'private'", value: "base + lay_fee(actor.owner)"}
	}

	amend: moves: lay_tile: do: [
		{let: engineered: "owns(builder, private('ME')) && 'mountain' in hex.terrain"},
		{set: lays: "lays + [lay]"},
		{call: "build(builder, lay, cost)"},
		{if: "engineered", do: [{tell: "{builder} receives $20 from Mountain Engineers"}, {pay: {from: "bank", to: "builder", amount: 20}}]},
	]

	moves: {
		private_lay: {
			says:    "A private lays a tile for its corporation, as one of the turn's two."
			heading: "Build with a private"
			like:    "lay_tile"
			in: ["track"]
			by: "current.privates.filter(p, p.builds in ['mine', 'ranch'])"
		}
		city_lay: {
			says: "A city's private lays tile X00 there, with no connection."
			like: "private_lay"
			in: ["track"]
			by: "current.privates.filter(p, p.builds == 'city')"
			waives: ["hex_reached", "contact", "same_label", "points_at_a_place"]
		}
		bridge: {
			says:    "A bridge company puts a bridge on one of its cities that has none, free, at any time before interest is paid."
			heading: "Build a bridge"
			label:   "Build a bridge at {site}"
			tells:   "{actor.owner} builds a bridge at {site}"
			in: ["own_turn"]
			by:   "current.privates.filter(p, p.builds == 'bridge' && p.used < p.uses)"
			when: "step != 'loans'"
			with: [{choose: "site", from: "actor.sites.filter(h, h.works != 'bridge')"}]
			do: [{set: {"site.works": "'bridge'", "actor.used": "actor.used + 1"}}]
		}
	}

	spellings: bridge: {action: "assign", fields: {target: "site", target_type: "'hex'"}}

	checks: {
		private_site: {says: "A private builds only on its own hexes, while they have no tile.", moves: ["private_lay"], require: "hex in actor.sites && hex.color == 'white'", order: -2}
		private_tile: {says: "A city's private lays tile X00, and any other lays plain track.", moves: ["private_lay"], require: "(tile.name == 'X00') == (actor.builds == 'city')"}
		points_at_a_place: {
			says: "A mine or a ranch must point at a city, town or off-board area that connects to it, or can still be upgraded."
			moves: ["private_lay"]
			require: "lay.exits.exists(e, hex.neighbors[e].bind(next, some(next) && some(next.stops) && ((e + 3) % 6 in next.exits || can_grow(next))))"
			order:   1
		}
		works_stay: {says: "A hex with a mine or a ranch is never upgraded.", moves: ["lay_tile"], require: "!(hex.works in ['mine', 'ranch'])"}
	}

	helpers: "can_grow(place: Hex): bool": {
		says:  "Whether there is a later tile for a city, in any phase."
		value: "place.city_count > 0 && designs.exists(t, t.color == place.next_color && t.label == place.label && t.city_count > 0)"
	}

	triggers: {
		note_private_lay: {
			says:  "A mine or a ranch stays for the rest of the game. A private closes with its last tile."
			after: "private_lay"
			do: [
				{if: "actor.builds != 'city'", do: [{tell: "{builder} now has a {actor.builds} at {hex}"}, {set: "hex.works": "actor.builds"}]},
				{set: "actor.used": "actor.used + 1"},
				{if: "actor.used == actor.uses", close: "actor"},
			]
		}
		train_station: {says: "The Train Station brings a free token.", on: "private_bought", when: "private == private('TS') && buyer.role == 'company'", do: [{add_token: to: "buyer"}]}
	}

	bonuses: {
		mines: {says: "Any route earns $10 for each mine or ranch that it passes.", each_hex: "hex.works in ['mine', 'ranch']", amount: 10}
		bridges: {says: "Any route earns $10 for each city with a bridge at which it stops.", each_stop: "stop.hex.works == 'bridge'", amount: 10}
	}

	// Bankruptcy

	variables: {
		bankrupt: {says: "Whether a player is out of the game.", type: "bool", per: ["player"]}
		later_limit: {says: "The certificate limit, once a bankruptcy has changed it.", type: "int"}
		last_president: {says: "The bankrupt who was a corporation's president.", type: "Player", per: ["company"]}
	}

	helpers: {
		"solvent(): list(Player)": {says: "The players who are not bankrupt.", value: "players.filter(p, !p.bankrupt)"}
		"answers_for(company: Company): Player": {says: "A corporation's president, or its last one.", value: "some(company.president) ? company.president : company.last_president"}
	}

	values: {
		bankrupts_sit_out: {says: "A bankrupt has no turns.", point: "next_player", when: "base.bankrupt", value: "solvent().best(p, [-p.seats_after(base)])"}
		bankrupts_do_not_bid: {says: "Nor do they take part in an auction.", point: "stays_in_bidding", when: "player.bankrupt", value: false}
		fewer_players: {says: "The certificate limit is that for the players who are left.", point: "certificate_limit", when: "some(later_limit)", value: "later_limit"}
	}

	triggers: {
		bankruptcy: {
			says: "A bankrupt's shares and shorts go to the pool, and their corporations are liquidated. The game ends if only one player is left."
			on:   "cannot_raise_cash"
			do: [
				{transfer: {from: "player", to: "pool", assets: "['certificates']"}},
				{each: company: "started().filter(c, c.president == player)", do: [
					{call: "liquidate(company)"},
					{elect: {company: "company", president: "nobody"}},
					{set: "company.last_president": "player"},
				]},
				{call: "cancel_pool_shorts()"},
				{set: "player.bankrupt": true},
				{if: "priority == player", set: priority: "next_player(player)"},
				{if: "string(size(solvent())) in later_limits", set: later_limit: "later_limits[string(size(solvent()))]"},
				{if: "size(solvent()) == 1", set: ending: "'bankrupt'"},
			]
		}
		last_player: {says: "All that is automatic still happens, as far as the next decision.", on: "game_waits", when: "ending == 'bankrupt'", do: [{end_game: "ending"}]}
		bankrupts_privates: {says: "A bankrupt's privates leave play.", on: "cannot_raise_cash", do: [{close: "player.privates"}]}
	}

	displays: bankrupt: {says: "A bankrupt is out of the game.", label: "Bankrupt", per: ["player"], when: "player.bankrupt", urgent: true}

	// Merger rounds

	variables: {
		reshaped: {says: "Whether a corporation has converted or merged in this round.", type: "bool", per: ["company"], resets: "round"}
		has_traded: {says: "Whether a player has finished trading after this conversion or merger.", type: "bool", per: ["player"], resets: "turn"}
	}

	values: may_merge: {says: "A corporation of 10 shares, or one that is frozen, has no turn.", point: "takes_merger_turn", value: "base && !frozen(company) && company.shares < 10"}

	amend: steps: merger: {says: "A corporation may convert to the next size, or merge with another of its own size.", moves: ["convert", "merge", "pass"]}

	events: {
		"converted(company: Company)": says:                                "A corporation has converted, and is about to buy its tokens."
		"taken_over(cards: list(Private), from: Player, to: Player)": says: "A corporation with these privates passes from one president to another, or to nobody."
	}

	moves: {
		convert: {
			says:    "A corporation converts from 2 shares to 5, or from 5 to 10. It must then buy one token, or two."
			heading: "Convert"
			label:   "Convert to {actor.shares == 2 ? 5 : 10} shares, and owe for {actor.shares == 2 ? 'a token' : 'two tokens'}"
			tells:   "{actor} converts to {actor.shares == 2 ? 5 : 10} shares"
			do: [
				{call: "grow(actor)"},
				{set: "actor.tokens_owed": "min(actor.shares / 5, most_tokens - size(actor.tokens))"},
				{call: "after_reshaping(actor)"},
				{raise: "converted(actor)"},
				{call: "buy_tokens(actor)"},
				{if: "actor.tokens_owed > 0", call: "default_on_tokens(actor)"},
			]
			finishes: true
		}
		merge: {
			says:    "A corporation takes over another, and grows to the next size."
			heading: "Merge"
			label:   "Merge with {target}, at {$cell.price} a share"
			tells:   "{actor} takes over {target}, at {$cell.price} a share"
			with: [
				{choose: "target", field: "corporation", from: "companies.filter(c, c.floated && c != actor)"},
				{let: "cell", be: "cell_at_most(cells, (actor.price + target.price) / (actor.shares == 2 ? 1 : 2))"},
			]
			consent: "target"
			do: [
				{let: {cards: "target.privates", seller: "target.president"}},
				{set_price: {company: "actor", cell: "cell"}},
				{call: "grow(actor)"},
				{if: "target.shares == 2", call: "buy_out(seller, actor)", else: [{call: "exchange_shares(target, actor)"}]},
				{call: "take_assets(target, actor)"},
				{call: "retire(target)"},
				{raise: "taken_over(cards, seller, actor.president)"},
				{call: "after_reshaping(actor)"},
			]
			finishes: true
		}
	}

	checks: {
		target_not_frozen: {says: "A corporation in the acquisition or liquidation zone cannot merge.", moves: ["merge"], require: "!frozen(target)"}
		same_size: {says: "Only corporations of one size can merge.", moves: ["merge"], require: "target.shares == actor.shares"}
		merges_once: {says: "A corporation that has converted or merged in this round cannot be taken over.", moves: ["merge"], require: "!target.reshaped"}
		buy_out_money: {
			says: "To take over another player's 2-share corporation, the president must have the new price in cash."
			moves: ["merge"]
			when:    "actor.shares == 2 && target.president != actor.president"
			require: "actor.president.cash >= cell.price"
		}
	}

	helpers: {
		"buy_out(seller: Player, company: Company)": {
			says: "If two 2-share corporations had different presidents, the survivor's pays for a share, and the other gets it."
			do: [{if: "seller != company.president", do: [
				{pay: {from: "company.president", to: "company", amount: "company.price"}},
				{give: {what: "company.holding(company)[0]", to: "seller"}},
			]}]
		}
		"in_order_made(company: Company): list(Certificate)": {
			says:  "A corporation's certificates as they were made, each short before its share, and the president's twice."
			value: "[company.president_certificate] + company.certificates.sort_by(c, [c.percent < 0 ? c.number - 1 : c.number, c.percent])"
		}
		"exchange_shares(target: Company, company: Company)": {
			says: "Each share or short of a 5-share target becomes one of the survivor. The presidency is checked, and then shorts cancel."
			do: [
				{let: {old: "in_order_made(target)", fresh: "company.certificates.filter(c, c.number >= 4 && c.number <= 8)"}},
				{each: i: "range(size(old))", do: [
					{let: {holder: "old[i].holder == target ? company : old[i].holder", nth: "old.take(i).count(c, c.percent > 0)"}},
					{
						if: "old[i].percent > 0 && nth < size(fresh)"
						give: {what: "fresh[nth]", to: "holder"}
						else: [{make_certificate: {company: "company", percent: "old[i].percent > 0 ? 10 : -10", to: "holder", number: "next_certificate(company)"}}]
					},
				]},
				{if: "largest_holder(company) != company.president", call: "take_presidency(company, largest_holder(company))"},
				{each: holder: "players + [pool]", call: "cancel_shorts(holder, company)"},
			]
		}
		"take_presidency(company: Company, leader: Player)": {
			says: "The largest holder gives two ordinary shares for the president's certificate."
			do: [{elect: {company: "company", president: "leader"}}]
		}
		"after_reshaping(company: Company)": {
			says: "After a conversion or a merger come tokens and trains over the limits, trading, and loans."
			do: [{set: "company.reshaped": true}, {ask: {who: "company", steps: ["remove_token", "discard", "merger_trading", "optional_loans"]}}]
		}
		"trader(): Player": {
			says:  "The first player from the president who has not finished trading, and can buy or sell."
			value: "players.sort_by(p, [p.seats_after(current.president)]).find(p, !p.has_traded && (can.buy_new_share(p) || can.sell_new_shares(p)))"
		}
	}

	checks: someone_presides: {
		says: "Some player must hold two shares of the merged corporation."
		moves: ["merge"]
		require: "players.exists(p, p.percent(actor) + p.percent(target) >= 2 * actor.share)"
	}

	steps: {
		merger_trading: {
			says:  "From the president, each player may buy a treasury share or sell. The president may buy several, and may not sell."
			waits: "some(trader())"
			actor: "trader()"
			moves: ["buy_new_share", "sell_new_shares", "no_trade"]
		}
		optional_loans: {says: "The corporation may take loans.", moves: ["take_loan", "pass"]}
	}

	moves: {
		buy_new_share: {
			says: "A player buys one of the corporation's treasury shares."
			like: "buy_shares"
			waives: ["one_purchase", "forced_sale"]
			with: [{let: "company", be: "current"}, {choose: "bundle", field: "shares", from: "company.singles(company)"}, {let: "price", be: "company.price"}]
			do: [{call: "buy(actor, bundle, price)"}, {set: "actor.has_traded": "actor != company.president || !can.buy_new_share(actor)"}]
		}
		sell_new_shares: {
			says:  "Anyone but the president may sell the corporation's shares."
			label: "Sell {bundle} for {$company.price * bundle.shares}"
			like:  "sell_shares"
			waives: ["sale_order"]
			when: "actor != current.president"
			with: [{let: "company", be: "current"}, {choose: "bundle", field: "shares", from: "actor.bundles(company)"}]
			do: [{set: "actor.has_traded": true}, {call: "sell(bundle)"}]
		}
		no_trade: {says: "A player who passes has finished trading.", action: "pass", do: [{set: "actor.has_traded": true}]}
	}

	// Joining two corporations

	variables: {
		heir: {says: "The corporation that last took over another's tokens.", type: "Company"}
		joining: {says: "The tokens that it has yet to make its own.", type: "list(Token)"}
	}

	helpers: {
		"take_assets(old: Company, company: Company)": {
			says: "One corporation takes another's cash, privates, trains, loans and tokens. Of two tokens in one city, its own returns to the charter."
			do: [
				{transfer: {from: "old", to: "company", assets: "['cash', 'privates', 'trains']"}},
				{call: "pass_loans(old, company)"},
				{lift_token: "company.tokens.filter(t, t.city in old.stations)"},
				{set: {heir: "company", joining: "old.tokens"}},
				{call: "join_tokens()"},
			]
		}
		"surplus_tokens(): list(Token)": {
			says: "The tokens of which one must go: two on one hex, or else all those on the map if there are too many."
			value: """
				(heir.tokens + joining).filter(t, some(t.city)).bind(placed,
					placed.filter(t, placed.exists(o, o != t && o.city.hex == t.city.hex)).bind(pair,
						some(pair) || size(placed) <= most_tokens ? pair : placed))
				"""
		}
		join_tokens: {
			says: "Once none has to be removed, the tokens are joined. Unplaced ones beyond the limit are lost."
			do: [{if: "!some(surplus_tokens())", do: [
				{give: {what: "joining", to: "heir"}},
				{give: {what: "heir.tokens.filter(t, !some(t.city)).take(max(0, size(heir.tokens) - most_tokens))", to: "nobody"}},
				{set: joining: "[]"},
			]}]
		}
		"retire(company: Company)": {
			says: "A corporation that is merged, sold or wound up can be started again. Tokens that have yet to be joined stay on the map."
			do: [
				{let: waiting: "company.tokens.filter(t, t in joining)"},
				{give: {what: "waiting", to: "bank"}},
				{give: {what: "company.tokens", to: "nobody"}},
				{call: "unstart(company)"},
				{give: {what: "waiting", to: "company"}},
				{add_token: to: "company"},
			]
		}
	}

	steps: remove_token: {says: "A corporation may have one token on a hex, and eight in all.", kind: "interrupt", waits: "some(joining)", actor: "heir", moves: ["remove_token"]}

	moves: remove_token: {
		says:    "One of the tokens returns to the charter."
		heading: "Remove a token"
		label:   "Remove {surplus_tokens().find(t, t.city == city).company}'s token from {city}"
		tells:   "{actor} removes a token from {city}"
		with: [{choose: "city", from: "surplus_tokens().map(t, t.city)"}]
		do: [{lift_token: "surplus_tokens().find(t, t.city == city)"}, {call: "join_tokens()"}]
	}

	// Acquisition rounds

	variables: {
		zone: {says: "The zone that a corporation was in when the merger round began.", type: "list(string)", per: ["company"]}
		lots: {says: "The corporations that have yet to come up.", type: "list(Company)", resets: "round"}
		offered: {says: "Whether the lot's president has offered it.", type: "bool", resets: "turn"}
		cash_aside: {says: "The cash of the lot in liquidation.", type: "int", resets: "turn"}
		loans_aside: {says: "Its loans.", type: "int", resets: "turn"}
		sale_price: {says: "The winning bid for the lot.", type: "int", resets: "turn"}
		lot_loans: {says: "How many of the lot's loans the buyer has yet to repay.", type: "int", resets: "turn"}
		last_seller_of_lot: {says: "The last president of the corporation most recently sold or wound up.", type: "Player", resets: "round"}
	}

	rounds: acquisition: {
		says:    "Each corporation comes up once, in reverse price order."
		heading: "Acquisition round {merger_number}"
		shown:   "'AR ' + merger_number"
		actor:   "lots.first()"
		steps: ["lot"]
	}

	// The round's automatic work never stops for these, so each `ask` below is made only when the round would wait anyway.
	let interrupts = ["remove_token", "cash_crisis", "discard"]

	triggers: {
		note_zones: {
			says:   "An acquisition round follows each merger round."
			on:     "round_started"
			during: "merger"
			order:  -10
			do: [{each: company: "started()", set: "company.zone": "company.cell.marks"}, {insert_round: "acquisition"}]
		}
		line_up_lots: {
			says:   "The order of the lots is fixed when the round begins."
			on:     "round_started"
			during: "acquisition"
			do: [{set: lots: "started().sort_by(c, operating_rank(c).map(n, -n))"}]
		}
		last_interrupts: {
			says:   "Whatever is still pending is settled before the round ends."
			on:     "round_ended"
			during: "acquisition"
			order:  -200
			when:   "ending != 'bankrupt'"
			do: [{ask: {who: "priority", steps: interrupts}}]
		}
	}

	steps: lot: {
		says:  "A frozen corporation is auctioned, unless it has entered its zone since the merger round began. Any other may be offered."
		waits: false
		skip: [
			{set: lots: "lots.after(actor)"},
			{if: "!frozen(actor) && players.exists(p, stays_in_bidding(p, actor))", ask: {who: "actor", steps: [for s in interrupts {s}, "offer"]}},
			{if: "offered || due_for_auction(actor)", call: "auction_lot(actor)"},
		]
	}

	steps: offer: {says: "The president may offer the corporation for sale.", waits: "!frozen(actor)", actor: "actor.president", moves: ["offer", "keep_lot"]}

	moves: {
		offer: {
			says:    "The president offers the corporation that has come up."
			heading: "Offer for sale"
			label:   "Offer {lot}, for at least {$opening_bid_for(lot)}"
			tells:   "{actor} offers {lot} for sale"
			with: [{choose: "lot", from: "[current]"}]
			do: [{set: offered: true}]
			finishes: true
		}
		keep_lot: {says: "A president need not offer a corporation.", label: "Keep {current}", tells: "{actor} keeps {current}", like: "pass"}
	}

	spellings: offer: {action: "assign", fields: {target: "lot", target_type: "'corporation'"}}

	helpers: {
		"due_for_auction(lot: Company): bool": {says: "Whether a corporation is frozen, in the zone that it was in before.", value: "frozen(lot) && lot.zone == lot.cell.marks"}
		"auction_lot(lot: Company)": {
			says: "The cash and loans of a lot in liquidation are set aside. The bidding starts with the player after its president."
			do: [
				{if: "!offered", tell: "{lot} is auctioned{liquidated(lot) ? ', in liquidation' : ''}"},
				{if: "liquidated(lot)", do: [
					{set: {cash_aside: "lot.cash", loans_aside: "lot.loans", "lot.loans": 0}},
					{pay: {from: "lot", to: "bank", amount: "cash_aside"}},
				]},
				{call: "seat_bidders(lot, answers_for(lot).next)"},
				{if: "some(bidders)", ask: {who: "lot", steps: interrupts}},
				{set: bidders: "bidders.filter(p, !p.bankrupt)"},
				{if: "offered || due_for_auction(lot)", call: "play_out_bidding(lot)"},
			]
		}
		"capacity(buyer: Company, lot: Company): int": {
			says: "A buyer can spend both treasuries, the lot's treasury shares and what it could borrow, less the lot's loans."
			value: """
				buyer.cash + lot.cash + lot.price * lot.certificate_count(lot) +
				loan_value * (min(loan_limit(buyer) - buyer.loans, loan_supply - loans_out() + lot.loans) - lot.loans)
				"""
		}
		"buyers(player: Player, lot: Company): list(Company)": {
			says:  "A player's corporations that could buy a lot are those that are not frozen."
			value: "companies.filter(c, c.president == player && c != lot && !frozen(c))"
		}
		"able_buyers(player: Player): list(Company)": {says: "Those that can pay the winning bid.", value: "buyers(player, current).filter(c, capacity(c, current) >= sale_price)"}
	}

	values: {
		loans_set_aside: {says: "Loans that are set aside are not the bank's to lend.", point: "loans_out", value: "base + loans_aside"}
		lot_opening_bid: {
			says:  "Bids start at $10 for a frozen lot, and for any other at the price of all its shares."
			point: "opening_bid_for"
			when:  "round == 'acquisition'"
			value: "max(1, div_up(lot.shares * lot.price, 10)) * 10"
		}
		lot_bid_step: {says: "Bids for a lot go in tens.", point: "bid_step_for", when: "round == 'acquisition'", value: 10}
		lot_ceiling: {says: "A player may bid what one of their corporations could pay.", point: "bid_ceiling_for", when: "round == 'acquisition'", value: "buyers(player, lot).most(c, capacity(c, lot))"}
		crisis_after_sale: {says: "Cash crises are taken from the last president of the latest lot.", point: "first_in_crisis", when: "some(last_seller_of_lot)", value: "last_seller_of_lot"}
	}

	checks: president_bids_least: {
		says: "The lot's own president may bid only the minimum."
		moves: ["bid_on_company_lot"]
		when:  "actor == company.president"
		limit: "price"
		max:   "next_bid_for(company)"
	}

	triggers: {
		lot_won: {
			says:   "The winner names the buyer, if more than one of their corporations can pay."
			tells:  "{winner} wins {lot} for {$price}"
			on:     "bidding_won"
			during: "acquisition"
			do: [
				{set: sale_price: "price"},
				{if: "size(able_buyers(winner)) == 1", call: "sell_lot(lot, able_buyers(winner)[0])", else: [{ask: {who: "winner", steps: ["name_buyer"]}}]},
			]
		}
		wind_up: {
			says:  "The bank winds up a corporation in liquidation for which nobody bids."
			tells: "The bank winds up {lot}"
			on:    "lot_unbid"
			when:  "liquidated(lot)"
			do: [
				{raise: "taken_over(lot.privates, lot.president, nobody)"},
				{set: wound_up_trains: "wound_up_trains + lot.trains.map(t, t.type)"},
				{call: "settle_lot(lot)"},
			]
		}
	}

	steps: {
		name_buyer: {says: "The winner names the corporation that buys the lot.", moves: ["name_buyer"]}
		repay_lot_loans: {says: "The buyer may repay the lot's loans. Each one that it keeps moves its price a cell left.", moves: ["repay_lot_loan", "pass"]}
	}

	moves: {
		name_buyer: {
			says:    "The buyer is one of the winner's corporations that can pay the bid."
			heading: "Name the buyer"
			label:   "Buy {current} with {buyer}"
			tells:   "{actor} names {buyer} as the buyer"
			action:  "merge"
			with: [{choose: "buyer", field: "corporation", from: "able_buyers(actor)"}]
			do: [{call: "sell_lot(current, buyer)"}]
			finishes: true
		}
		repay_lot_loan: {
			says:    "The buyer repays one of the lot's loans, which does not move its price."
			heading: "Repay"
			label:   "Repay a loan of {$loan_value}"
			tells:   "{actor} repays a loan of {$loan_value}"
			like:    "payoff_loan"
			when:    "lot_loans > 0 && actor.cash >= loan_value"
			do: [{set: lot_loans: "lot_loans - 1"}, {call: "clear_loan(actor, 0)"}]
		}
	}

	helpers: {
		"sell_lot(lot: Company, buyer: Company)": {
			says: "The buyer takes the lot's assets, borrows and pays, and deals with the lot's loans."
			do: [
				{raise: "taken_over(lot.privates, lot.president, buyer.president)"},
				{tell: "{buyer} buys {lot} for {$sale_price}"},
				{pay: {from: "bank", to: "lot", amount: "lot.price * lot.certificate_count(lot)"}},
				{set: lot_loans: "lot.loans"},
				{call: "take_assets(lot, buyer)"},
				{call: "borrow_up_to(buyer, sale_price)"},
				{pay: {from: "buyer", to: "bank", amount: "sale_price"}},
				{if: "can.take_loan(buyer)", ask: {who: "buyer", steps: [for s in interrupts {s}, "optional_loans"]}},
				{each: i: "range(max(0, buyer.loans - loan_limit(buyer)))", do: [{set: lot_loans: "lot_loans - 1"}, {call: "repay_loan(buyer, 0)"}]},
				{if: "can.repay_lot_loan(buyer)", ask: {who: "buyer", steps: [for s in interrupts {s}, "repay_lot_loans"]}},
				{if: "lot_loans > 0", do: [{tell: "{buyer} keeps {lot_loans} of {lot}'s loans"}, {call: "move_price(buyer, -lot_loans, 0)"}]},
				{call: "settle_lot(lot)"},
			]
		}
		"settle_lot(lot: Company)": {
			says: "The proceeds are shared out, and shorts pay their part. The president makes good a shortfall."
			do: [
				{let: proceeds: "sale_price + cash_aside - loan_value * loans_aside"},
				{let: a_share: "max(0, proceeds) / lot.shares"},
				{if: "proceeds < 0 && some(lot.president)", do: [
					{caution: "{lot.president} must pay the {$-proceeds} that {lot} still owes"},
					{pay: {from: "lot.president", to: "bank", amount: "-proceeds", overdraw: true}},
				]},
				{tell: "{lot} is settled at {$a_share} a share"},
				{each: player: "players", do: [
					{let: due: "a_share * player.percent(lot) / lot.share"},
					{if: "due >= 0", pay: {from: "bank", to: "player", amount: "due"}, else: [{pay: {from: "player", to: "bank", amount: "-due", overdraw: true}}]},
				]},
				{set: {last_seller_of_lot: "answers_for(lot)", loans_aside: 0}},
				{call: "retire(lot)"},
			]
		}
	}

	displays: {
		lots: {says: "The corporations that have yet to come up in this acquisition round.", label: "Next lots", value: "lots"}
		cash_aside: {says: "The lot's cash, which goes towards its loans.", label: "Cash set aside", place: "decision", value: "cash_aside", as: "money"}
		loans_aside: {says: "The lot's loans, which the sale must repay before its shareholders get anything.", label: "Loans set aside", place: "decision", value: "loans_aside"}
	}

	invariants: loans: {
		says:  "The loans that are out are within the bank's supply, and only started corporations have any."
		holds: "loans_out() <= loan_supply && companies.all(c, c.loans >= 0 && (c.floated || c.loans == 0))"
	}

	// The end of the game

	variables: {
		last_set: {says: "The number of the last set of operating rounds, once the first 8 has fixed it.", type: "int"}
		last_set_length: {says: "How many operating rounds that set has.", type: "int"}
	}

	triggers: first_eight: {
		says:    "The first 8 leaves three more operating rounds after the current one."
		tells:   "The game will end after acquisition round {set_number + 1}.{or_number + 1}"
		caution: true
		on:      "phase_started"
		when:    "phase.name == '8'"
		do: [{set: {ending: "'final_phase'", last_set: "set_number + 1", last_set_length: "or_number + 1"}}]
	}

	values: {
		last_set: {says: "So the last set has two operating rounds, or three.", point: "operating_rounds", when: "set_number == last_set", value: "last_set_length"}
		last_round: {
			says:  "The game ends with the acquisition round that follows the last of them, or with the round in which only one player is left."
			point: "last_round"
			value: "ending == 'bankrupt' || round == 'acquisition' && set_number > last_set"
		}
	}

	amend: displays: last_round: {
		label: "The first 8 train"
		value: "some(last_set) ? 'has come: the game ends after acquisition round ' + string(last_set) + '.' + string(last_set_length) : 'leaves three more operating rounds'"
	}

	displays: last_player: {says: "What bankruptcies do to the game.", label: "A bankruptcy", place: "ending", value: "'ends the game if only one player is left'", order: 100}

	// Options

	options: five_shorts: {
		says: "A 10-share corporation may have only five shorts, as in the standard rules."
		values: five_shorts: {says: "No corporation may have more than five shorts.", point: "most_shorts", value: "min(base, 5)"}
	}

	options: short_squeeze: {
		says: "A corporation of which players hold more than 100% rises two cells at the end of a stock round."
		values: short_squeeze: {says: "Holdings of more than 100% raise the price two cells.", point: "sold_out_cells", when: "held_by_players(company) > 100", value: 2}
	}

	options: modern_trains: {
		says: "A 7 earns $10 more, and an 8 earns $20 more, for each stop that holds its corporation's token."
		bonuses: modern_trains: {
			says:      "A 7 earns $10, and an 8 earns $20, for each stop that holds its corporation's token."
			when:      "train.type.name in ['7', '8']"
			each_stop: "stop.has_station(company)"
			amount:    "train.type.name == '7' ? 10 : 20"
		}
	}

	options: volatility: _volatility

	waivers: {
		frozen_cells: {code: "market-price", about: ["0,0,1"], reason: "The liquidation and acquisition cells have no price."}
		two_plus_price: {code: "train-price", about: ["2+"], reason: "A 2+ is a 2 that lasts one run longer, at the same price."}
		two_plus_rust: {code: "rust", about: ["2+"], reason: "An obsolete 2+ leaves play after its next run."}
		city_tile: {code: "unused-tile", about: ["X00"], reason: "Only a private lays it."}
		large_tables: {code: "player-table", about: ["certificate_limit 11"], reason: "Ten and eleven players have the same limit."}
	}

	// Advice for the bot

	helpers: {
		"needs_train(company: Company): bool": {
			says:  "Whether a corporation has no train, or only ones that the next few new trains will rust."
			value: "company.trains.all(t, t.type.obsolete || depot.trains.take(4).exists(n, t.type in n.type.rusts + n.type.obsoletes))"
		}
		"could_use_train(company: Company): bool": {
			says:  "Whether a corporation that earns should add a train. Before phase 4, a 3 is enough."
			value: "company.latest_run_revenue > 0 && set_number != last_set && (from_phase('4') || company.trains.all(t, t.type.name != '3'))"
		}
		"worth_a_loan(company: Company): bool": {
			says: "Whether the next train is needed, or would be of use and leave few loans."
			value: """
				needs_train(company) ||
				could_use_train(company) && company.cash + loan_value * ((company.shares == 2 ? 1 : 3) - company.loans) >= cheapest_train(company)
				"""
		}
		"shaky(company: Company): bool": {
			says:  "Whether a corporation's cash and three runs would not repay its loans, or it earns next to nothing."
			value: "company.cash + 3 * company.latest_run_revenue < loan_value * company.loans || company.latest_run_revenue < 10 * company.shares"
		}
		"in_debt(company: Company): bool": {says: "Whether a corporation's loans are dear.", value: "company.loans > 0 && next_interest_rate() * company.loans >= 40"}
	}

	advice: {
		cheap_privates: {says: "Bid up to two thirds of a private's face value.", moves: ["open_auction"], when: "round == 'auction'", amount: "lot.value / 2", score: "3 * price <= 2 * lot.value ? 30 : -20"}
		outbid_cheaply: {says: "Raise up to the same figure.", moves: ["bid_on_private_lot"], score: "3 * price <= 2 * private.value ? 5 : -20"}
		start_corporations: {
			says: "Start a corporation that can pay for a train without borrowing much."
			moves: ["open_company_auction"]
			amount: "!from_phase('3') && means(actor) >= 340 ? means(actor) / 2 : means(actor)"
			score:  "price + (from_phase('4') ? 300 : from_phase('3') ? 100 : 0) >= cheapest_train(lot) + 50 && size(started()) < 3 * size(players) ? 60 + price / 10 : -20"
		}
		bid_for_bargains: {
			says: "Bid only for a frozen lot that has something of use, and no more than can be paid without a loan."
			moves: ["bid_on_company_lot"]
			score: """
				frozen(company) && buyers(actor, company).exists(c, c.cash + company.cash >= price) &&
				price <= company.cash - loan_value * company.loans + company.trains.sum(t, t.price) / 8 ? 20 : -20
				"""
		}
		richest_buyer: {says: "Name the buyer that has the most cash.", moves: ["name_buyer"], score: "buyer.cash / 5"}
		more_trains: {says: "Buy any train that would be of use.", moves: ["buy_bank_train"], when: "could_use_train(actor)", score: "max(base, 25)"}
		least_size: {says: "Take five shares, where there is a choice.", moves: ["choose_size"], score: "shares == 5 ? 50 : 0"}
		put_in_privates: {says: "Put in every private that fits.", moves: ["put_in"], score: 50}
		build_bridges: {says: "Bridge a city where the corporation has a token.", moves: ["bridge"], score: "site.tokens.exists(t, t.company == current) ? 300 : -20"}
		borrow_for_a_train: {
			says: "Borrow only for tokens, or for a train that leaves enough for the interest."
			moves: ["take_loan", "stock_loan"]
			score: """
				actor.cash < tokens_cost(actor) || step == 'trains' && actor.cash < cheapest_train(actor) && worth_a_loan(actor) &&
				spending_power(actor) >= cheapest_train(actor) + interest_rate * loan_limit(actor) ? 150 : -50
				"""
		}
		repay_loans: {says: "Repay loans whenever there is cash.", moves: ["payoff_loan"], score: "some(actor.trains) ? 50 : -20"}
		earn_off_debt: {says: "Pay only half while the loans are dear.", moves: ["dividend"], when: "kind == 'half' && in_debt(actor) && set_number != last_set", score: 65}
		keep_the_interest: {
			says: "A corporation that can borrow no more keeps the money for its interest."
			moves: ["buy_train"]
			when:  "some(actor.trains) && spending_power(actor) - price < interest_due(actor)"
			score: -50
		}
		earn_the_interest: {
			says: "Withhold rather than default."
			moves: ["dividend"]
			when:  "kind == 'withhold' && spending_power(actor) < interest_due(actor)"
			score: 100
		}
		shun_debts: {
			says: "Do not buy enough of another's shaky corporation to be left with its debts."
			moves: ["buy_shares"]
			when:  "company.president != actor && shaky(company) && actor.percent(company) + bundle.percent >= company.president_certificate.percent"
			score: -20
		}
		escape_debts: {
			says: "Sell another's shaky corporation before it can be handed over."
			moves: ["sell_shares"]
			when:  "company.president != actor && shaky(company) && actor.percent(company) >= company.president_certificate.percent"
			score: "50 + bundle.percent"
		}
		hold_on: {says: "Keep corporations, and their cash.", moves: ["offer", "buy_back"], score: -20}
		convert_for_capital: {
			says: "Convert when the treasury has no shares left, and either the president can buy some or a train is needed."
			moves: ["convert"]
			score: "from_phase('3') && actor.percent(actor) == 0 && (actor.president.cash >= actor.price || needs_train(actor)) ? 30 : -20"
		}
		merge_your_own: {
			says: "Merge two of your own corporations when one needs a train."
			moves: ["merge"]
			score: "from_phase('3') && target.president == actor.president && needs_train(target) && size(actor.trains + target.trains) < train_limit(actor) ? 40 : -20"
		}
	}

	// Where 18xx.games differs

	quirks: high_private_bids: {says: "A bid for a private may be above its face value.", remove: values: ["face_value_at_most"]}
	quirks: frozen_loans: {says: "A frozen corporation may borrow in a stock round.", remove: checks: ["no_frozen_loans"]}
	quirks: bankrupts_privates: {says: "A bankrupt's privates stay, and count in the result.", remove: triggers: ["bankrupts_privates"]}
	quirks: rise_from_liquidation: {says: "A corporation that is sold out rises even from the liquidation cell.", remove: values: ["liquidation_is_final"]}

	quirks: late_discards: {
		says: "Discards after a purchase that ends the trains step wait until after the loans step."
		values: late_discards: {says: "Nothing is discarded between the trains step and the end of the loans step.", point: "waits.discard", when: "unfinished('loans') && !unfinished('trains')", value: false}
		checks: loans_are_over: {says: "No loan may be taken after the loans step.", moves: ["take_loan"], require: "round != 'operating' || unfinished('loans')"}
	}

	quirks: shorts_change_hands: {
		says: "A short can be handed over for a presidency, or come back from the pool when part of one is sold, as if it were a share."
		variables: uncounted: {says: "How many more shares a holder should have than their certificates show.", type: "int", per: ["entity", "company"]}
		values: true_holding: {says: "The end of a stock round goes by the true holdings.", point: "holding", value: "base + uncounted(holder, company) * company.share"}
		helpers: "hand_over(c: Certificate, to: Entity)": {
			says: "A certificate changes hands as one share, even if it is a short."
			do: [
				{if: "c.percent < 0", set: {"uncounted(to, c.company)": "uncounted(to, c.company) + 2", "uncounted(c.holder, c.company)": "uncounted(c.holder, c.company) - 2"}},
				{give: {what: "c", to: "to"}},
			]
		}
		amend: helpers: {
			largest_holder: value: "players.filter(p, holding(p, company) >= 2 * company.share).best(p, [holding(p, company)] + claim_to_presidency(company, p))"
			take_presidency: do: [
				{each: c: "leader.holding(company).take(2)", call: "hand_over(c, company.president)"},
				{give: {what: "company.president_certificate", to: "leader"}},
				{elect: {company: "company", president: "leader"}},
			]
		}
		triggers: short_for_change: {
			says:  "The seller of half a president's certificate gets the pool's earliest certificate, which may be a short."
			after: "sell_shares"
			order: -1
			when:  "bundle.kept > 0 && pool.holding(company)[0].percent < 0"
			do: [{let: short: "pool.holding(company)[0]"}, {give: {what: "actor.holding(company)", to: "pool", first: true}}, {call: "hand_over(short, actor)"}]
		}
		triggers: forget_miscount: {
			says: "A corporation that is started again has true holdings."
			on:   "closed"
			when: "entity.role == 'company'"
			each: holder: "players + [pool]"
			do: [{set: "uncounted(holder, entity)": 0}]
		}
	}

	quirks: unnoticed_slot: {
		says: "A slot that a winding-up frees goes unnoticed until the next tile, token or joining of tokens."
		variables: shut_out: {says: "The corporations that last found no slot for a token.", type: "list(Company)"}
		values: still_shut_out: {says: "A corporation that last found no slot is skipped again.", point: "waits.token", when: "actor in shut_out", value: false}
		amend: steps: token: skip: [{if: "!tokened && some(actor.next_token)", set: shut_out: "shut_out.without(actor) + [actor]"}]
		triggers: {
			for event in ["tile_laid", "token_placed"] {
				"slots_after_\(event)": {says: "Every corporation looks for a slot again.", on: event, do: [{set: shut_out: "[]"}]}
			}
			slots_after_takeover: {says: "They also do so once tokens are joined.", on: "taken_over", when: "some(to)", do: [{set: shut_out: "[]"}]}
		}
	}
}

_limits: {"3": 21, "4": 16, "5": 13, "6": 11, "7": 9, "8": 8, "9": 7, "10": 6, "11": 6, "12": 5}
_unlimited: ["5", "6", "7", "8", "9", "14", "15", "54", "57", "62", "63", "80", "81", "82", "83", "448", "544", "545", "546", "592", "593", "597", "611", "619", "X30"]

_mail: says: "It pays only a corporation that has a train."
_bridges: {
	says: "Its corporation pays nothing for rivers, and may put a bridge on Louisville, Cincinnati or Charleston with each use. A bridge adds $10 to any route that stops there."
	data: {builds: "bridge", sites: ["H3", "G6", "H9"]}
}
_mines: {
	says: "With each use, its corporation lays plain track and a mine on a mountain, without the $15. It must point at a city, town or off-board area. A mine adds $10 to any route, and is never upgraded."
	data: {builds: "mine", sites: ["B25", "C20", "C24", "E18", "F15", "G12", "G14", "H11", "H13", "H15", "I8", "I10"]}
}

// The Volatility expansion

_volatility: {
	says: "The Volatility expansion of 1817: thirteen more privates, auctioned from a pyramid."

	let city = {
		#name: string
		#hex:  string
		value: 40
		says:  "Its corporation may lay tile X00 on \(#name) with no connection, as one of its two lays. It then closes."
		data: {builds: "city", uses: 1, sites: [#hex]}
	}
	let ranches = {
		says: "With each use, its corporation lays plain track and a ranch in the west or north, not next to a B city. It must point at a city, town or off-board area. A ranch adds $10 to any route, and is never upgraded."
		data: builds: "ranch"
		data: sites: [
			"B3", "B11", "B15", "B19", "B21", "B23", "C4", "C16", "C18", "D5", "D13", "D15", "D17", "E4", "E6",
			"E8", "E10", "E12", "E14", "F5", "F7", "F11", "G2", "G4", "G8", "G10", "H5", "H7", "I2", "I4",
		]
	}

	privates: {
		P12: {order: 12, name: "Loan Shark", value: 60, says: "Its corporation receives $60 at once, and pays $10 more interest in every turn."}
		P13: {order: 13, name: "Ponzi Scheme", value: 100, says: "It has no power, and closes once it has been put into a corporation."}
		P14: {order: 14, name: "Inventor", value: 70, says: "When the first train of a type is bought or exported, its corporation receives ten times the train's number. A 2+ pays nothing."}
		P15: {order: 15, name: "Scrapper", value: 40, says: "For each of its trains that rusts, its corporation receives $30 for a 2 or 2+, $75 for a 3 and $150 for a 4."}
		P16: city & {order: 16, name: "Buffalo Rail Center", #name: "Buffalo", #hex: "C14"}
		P17: city & {order: 17, name: "Toledo Industry", #name: "Toledo", #hex: "D7"}
		P18: {order: 18, name: "Express Track", value: 30, says: "Its corporation pays $10 for its first lay, and nothing for its second. With Efficient Track, both are free."}
		P19: {order: 19, name: "Efficient Track", value: 40, says: "Its corporation pays $10 for its second lay. With Express Track, both are free."}
		P20: {order: 20, name: "Golden Parachute", value: 100, says: "Its corporation's president receives $100 when it is wound up, or passes to a corporation with another president."}
		P21: {order: 21, name: "Station Subsidy", value: 70, says: "Its corporation receives $50 each time that it converts."}
		P22: ranches & {order: 22, name: "Country Ranch", value: 30, data: uses: 1}
		P23: ranches & {order: 23, name: "Rural Ranch", value: 60, data: uses: 2}
		P24: city & {order: 24, name: "Indianapolis Market", #name: "Indianapolis", #hex: "F3"}
	}

	constants: {
		invention: {says: "What the Inventor pays for a type of train.", per: "train_type", type: "int"}
		scrap_value: {says: "What the Scrapper pays for a train that rusts.", per: "train_type", type: "int"}
	}

	amend: trains: {
		"2": data: {invention: 20, scrap_value: 30}
		"2+": data: scrap_value: 30
		"3": data: {invention: 30, scrap_value: 75}
		"4": data: {invention: 40, scrap_value: 150}
		for n in [5, 6, 7, 8] {"\(n)": data: invention: 10 * n}
	}

	// The auction

	variables: pyramid: {says: "The privates as they were dealt, row by row from the top.", type: "list(Private)"}

	helpers: {
		"row_of(card: Private): int": {says: "A private's row of the pyramid, from 1 at the top.", value: "[0, 1, 3, 6, 10, 15].count(first, first <= pyramid.index_of(card))"}
		"beside(card: Private): list(Private)": {
			says:  "The unsold privates that are directly beside one in its row."
			value: "unsold_privates().filter(p, row_of(p) == row_of(card) && pyramid.index_of(p) - pyramid.index_of(card) in [-1, 1])"
		}
	}

	remove: {values: ["private_opening_bid", "face_value_at_most"], triggers: ["spend_seed_money"], displays: ["seed_money"], constants: ["seed_money"], variables: ["seed_spent"]}
	amend: steps: private_auction: {says: "A player must open an auction for a private in the lowest row.", moves: ["open_auction"]}
	replace: triggers: next_opener: {says: "The next turn, and in the end priority, goes to the player after the winner.", on: "bidding_won", during: "auction", do: [{set: priority: "winner.next"}]}

	values: lowest_row: {says: "Only the lowest row that has any privates left is on offer.", point: "privates_on_offer", value: "base.most(p, row_of(p)).bind(lowest, base.filter(p, row_of(p) == lowest))"}

	triggers: {
		deal_pyramid: {
			says: "One of the four city privates tops the pyramid, and the other three leave the game. The rest are dealt at random."
			on:   "game_started"
			do: [
				{shuffle: towns: "privates.filter(p, p.builds == 'city')"},
				{close: "towns.after(towns[0])"},
				{shuffle: deck: "privates"},
				{set: pyramid: "[towns[0]] + deck.without(towns[0])"},
			]
		}
		isolated_privates: {
			says:   "A private beside the one that was sold leaves the game if it has no other beside it."
			tells:  "{card.full_name} is left alone in its row"
			on:     "private_bought"
			during: "auction"
			each: card: "beside(private).filter(p, !some(beside(p)))"
			do: [{close: "card"}]
		}
	}

	displays: {
		for n in [1, 2, 3, 4, 5, 6] {
			"row_\(n)": {
				says:  "A row of the pyramid, with a dash for each gap."
				label: "Row \(n)"
				place: "decision"
				when:  "unsold_privates().exists(p, row_of(p) == \(n))"
				value: "pyramid.filter(p, row_of(p) == \(n)).map(p, p.owner == bank ? p.full_name : '–')"
				order: 10 + n
			}
		}
	}

	// The privates

	variables: invented: {says: "Whether the Inventor's chance at a type of train has gone.", type: "bool", per: ["train_type"]}

	helpers: {
		"award(card: Private, amount: int)": {
			says: "The bank pays the corporation that owns a private, if one does."
			do: [{if: "card.owner.role == 'company' && amount > 0", do: [
				{tell: "{card.owner} receives {$amount} from the {card.full_name}"},
				{pay: {from: "bank", to: "card.owner", amount: "amount"}},
			]}]
		}
		"invent(kind: TrainType)": {
			says: "The Inventor pays once for a type of train."
			do: [{if: "!kind.invented", do: [{set: "kind.invented": true}, {call: "award(private('P14'), kind.invention)"}]}]
		}
		"scrap(rusted: list(Train))": {
			says: "The Scrapper pays for its corporation's trains."
			do: [{call: "award(private('P15'), rusted.sum(t, owns(t.owner, private('P15')) ? t.type.scrap_value : 0))"}]
		}
	}

	amend: helpers: rust: do: [{if: "some(kind.copies)", tell: "The {kind.sides} trains rust"}, {call: "scrap(kind.copies)"}, {give: {what: "kind.copies", to: "nobody"}}]

	values: {
		shark_money: {says: "The Loan Shark's $60 cannot be spent on privates.", point: "cash_for_privates", when: "owns(company, private('P12'))", value: "base - 60"}
		shark_interest: {says: "The Loan Shark adds $10 to the interest, even with no loans.", point: "interest_due", when: "owns(company, private('P12'))", value: "base + 10"}
		efficient_track: {says: "With Efficient Track the second lay costs $10.", point: "lay_fee", when: "owns(company, private('P19'))", value: "some(lays) ? 10 : 0"}
		express_track: {
			says:  "With Express Track the first lay costs $10 and the second nothing. With both privates, both are free."
			point: "lay_fee"
			when:  "owns(company, private('P18'))"
			value: "some(lays) || owns(company, private('P19')) ? 0 : 10"
		}
	}

	checks: ranch_in_the_country: {
		says: "A ranch may not be next to a tile labelled B."
		moves: ["private_lay"]
		require: "actor.builds != 'ranch' || !hex.neighbors.exists(h, some(h) && h.label == 'B')"
	}

	triggers: {
		loan_shark: {says: "The Loan Shark brings $60.", on: "private_bought", when: "private == private('P12')", do: [{call: "award(private, 60)"}]}
		ponzi_scheme: {says: "The Ponzi Scheme closes once it has been put in.", on: "privates_put_in", when: "owns(company, private('P13'))", do: [{close: "private('P13')"}]}
		inventor: {says: "The Inventor pays when the first train of a type is bought or exported.", on: "train_released", do: [{call: "invent(train.type)"}]}
		scrap_obsolete: {says: "The Scrapper pays for an obsolete train too.", on: "dividend_paid", order: -1, do: [{call: "scrap(company.trains.filter(t, t.type.obsolete))"}]}
		station_subsidy: {says: "The Station Subsidy pays $50 at each conversion.", on: "converted", when: "owns(company, private('P21'))", do: [{call: "award(private('P21'), 50)"}]}
		golden_parachute: {
			says:  "The Golden Parachute pays a president who loses its corporation."
			tells: "{from} receives $100 from the Golden Parachute"
			on:    "taken_over"
			when:  "private('P20') in cards && some(from) && from != to"
			do: [{pay: {from: "bank", to: "from", amount: 100}}]
		}
		city_ends_ranches: {
			says:  "Ranches next to tile X00 are removed."
			tells: "The ranch at {site} is removed"
			on:    "tile_laid"
			when:  "lay.tile.name == 'X00'"
			each: site: "lay.hex.neighbors.filter(h, some(h) && h.works == 'ranch')"
			do: [{set: "site.works": "''"}]
		}
	}

	quirks: shark_money_counts: {says: "The Loan Shark's $60 can be spent on further privates.", remove: values: ["shark_money"]}
	quirks: no_parachute_in_mergers: {says: "The Golden Parachute pays only in an acquisition round.", amend: triggers: golden_parachute: during: "acquisition"}
	quirks: late_inventions: {
		says: "The Inventor also pays for a type that came before it was put in, when one is next bought, exported, discarded or rusted."
		amend: helpers: invent: do: [{if: "!kind.invented && private('P14').owner.role == 'company'", do: [{set: "kind.invented": true}, {call: "award(private('P14'), kind.invention)"}]}]
		triggers: {
			invent_on_purchase: {says: "Any purchase counts.", on: "train_bought", do: [{call: "invent(train.type)"}]}
			invent_on_discard: {says: "So does a discard.", after: "discard_train", do: [{call: "invent(train.type)"}]}
			invent_on_rusting: {says: "So does a type's rusting.", on: "phase_started", each: kind: "phase.on.flat_map(t, t.rusts)", do: [{call: "invent(kind)"}]}
		}
	}
	quirks: subsidy_is_a_discount: {
		says: "The Station Subsidy is a discount on the tokens that must be bought after a conversion."
		remove: triggers: ["station_subsidy"]
		values: station_discount: {says: "Those tokens cost $50 less in all.", point: "tokens_cost", when: "round == 'merger' && owns(company, private('P21'))", value: "max(0, base - 50)"}
	}
	quirks: idle_turn: {
		says: "A turn in which the game never waits has no interest, loans step or train check."
		steps: idle_turn: {says: "A turn with no decision so far ends here.", before: "interest", waits: false, skip: [{if: "turn_actions == 0 && !some(lays)", finish: "turn"}]}
	}
}
