package lib

receivership: {
	pack: "receivership"
	says: "A corporation without a president runs itself, until a player holds enough of it to take over."
	packs: [best_runs]

	helpers: "in_receivership(company: Entity): bool": {
		says:  "Whether a corporation has been started, and has no president."
		value: "company.role == 'company' && !some(company.president) && some(company.par_price)"
	}

	displays: receivership: {says: "A corporation has no president.", label: "In receivership", per: ["company"], when: "in_receivership(company)", urgent: true}

	// Its turn

	values: [=~"^receiver_no_"]: {when: "in_receivership(actor)", value: false, order: 100}
	values: {
		receiver_no_track: {says: "A corporation in receivership builds nothing.", point: "waits.track"}
		receiver_no_dividend: {says: "A corporation in receivership withholds.", point: "waits.dividend"}
		receiver_no_trains: {says: "A corporation in receivership has no choice of trains.", point: "waits.trains"}
		receiver_decides: {says: "The priority holder acts for a corporation in receivership.", point: "decider", when: "in_receivership(entity)", value: "priority"}
	}

	checks: receiver_idle: {says: "A corporation in receivership lays no tile and places no token.", moves: ["lay_tile", "place_token"], require: "!in_receivership(current)"}

	values: receiver_runs_best: {says: "A corporation in receivership makes the best run that it has.", point: "must_run_best", when: "in_receivership(company)", value: true}

	amend: steps: routes: auto: {move: "run_routes", when: "must_run_best(actor)"}

	steps: receiver_train: {
		says:  "A corporation in receivership that has no train buys the bank's cheapest, if it can pay."
		after: "trains"
		waits: false
		skip: [{if: "in_receivership(actor) && !some(actor.trains) && some(bank_trains(actor)) && cheapest_train(actor) <= actor.cash", do: [
			{let: price: "cheapest_train(actor)"},
			{let: train: "bank_trains(actor).find(t, t.type.sides.exists(s, train_price(actor, s) == price))"},
			{let: side: "train.type.sides.find(s, train_price(actor, s) == price)"},
			{tell: "The receiver buys {actor} a {side} train for {$price}"},
			{call: "buy_train(actor, train, side, price)"},
		]}]
	}

	// Its shares and trains

	values: {
		receiver_keeps_trains: {says: "A corporation in receivership sells no train.", point: "train_for_sale", value: "base && !in_receivership(train.owner)"}
		end_of_receivership: {says: "A player who holds enough of a corporation in receivership becomes its president.", point: "has_presidency", value: "base || in_receivership(company)"}
	}

	checks: receivership_sale: {says: "Shares of a corporation in receivership cannot be sold.", moves: ["sell_shares"], require: "!in_receivership(company)"}

	moves: buy_presidency: {
		says:    "When the pool holds nothing of a corporation but its president's certificate, a player with a share may have it for that share and the price of the rest."
		heading: "Take over a corporation"
		label:   "Become president of {company} for {$price}"
		tells:   "{actor} takes {company} out of receivership for {$price} and a share"
		like:    "purchase"
		action:  "buy_shares"
		in: ["trading"]
		with: [
			{choose: "company", field: "shares.company", from: "actor.holdings.filter(c, pool.holding(c) == [c.president_certificate])"},
			{choose: "seller", field: "shares.holder", from: "[pool]"},
			{let: "bundle", field: "shares", be: "pool.singles(company)[0]", only: "written"},
			{let: "price", be: "company.price * (bundle.percent - actor.percent(company)) / company.share"},
		]
		do: [{give: {what: "actor.holding(company)", to: "pool"}}, {call: "buy(actor, bundle, price)"}]
	}

	checks: presidency_money: {says: "The buyer must have the price in cash.", moves: ["buy_presidency"], require: "price <= actor.cash"}
}

bankrupts_leave: {
	pack: "bankrupts_leave"
	says: "A bankrupt leaves the game, which goes on without them."
	packs: [bankruptcy, receivership]

	amend: displays: bankruptcy: value: "'puts that player out, and ends the game if only one is left'"

	replace: triggers: bankruptcy: {
		says: "A bankrupt's other shares go to the pool at their price, with no fall. The corporation gets all the cash, and the player is out."
		on:   "went_bankrupt"
		do: [
			{each: held: "player.holdings.sort_by(c, operating_rank(c))", do: [
				{let: proceeds: "held.price * player.percent(held) / held.share"},
				{tell: "{player} gives up {player.percent(held)}% of {held} for {$proceeds}"},
				{give: {what: "player.holding(held)", to: "pool"}},
				{pay: {from: "bank", to: "player", amount: "proceeds"}},
				{if: "held.president == player", elect: {company: "held", president: "largest_holder(held)"}},
				{if: "in_receivership(held)", caution: "{held} is in receivership"},
			]},
			{tell: "{player} leaves the game, and {company} gets their {$player.cash}"},
			{pay: {from: "player", to: "company", amount: "player.cash"}},
			{if: "priority == player", set: priority: "player.next"},
			{close: "player"},
			{set: last_sale_price: 0},
		]
	}

	triggers: {
		fresh_president: {says: "A president who takes over from a bankrupt has sold nothing yet.", on: "went_bankrupt", do: [{set: sales: "[]"}]}
		last_player: {says: "The game ends at once when only one player is left.", on: "went_bankrupt", order: 100, when: "size(players) <= 1", do: [{end_game: "'bankrupt'"}]}
	}
}
