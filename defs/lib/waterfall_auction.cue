package lib

waterfall_auction: {
	pack: "waterfall_auction"
	says: "The game opens with a waterfall auction of the privates."

	setup: first_round: "auction"

	constants: {
		least_raise: {says: "How much a bid must exceed the highest one, or the face value.", type: "int", value: 5}
		unsold_discount: {says: "How far the first private's price drops when all pass.", type: "int", value: 5}
	}

	variables: {
		bid: {says: "A player's standing bid on a private.", type: "int", per: ["player", "private"], resets: "round"}
		reduction: {says: "How far a private's price has dropped.", type: "int", per: ["private"], resets: "round"}
		first_lot: {says: "The first private of the line.", type: "Private"}
		idle_laps: {says: "How often all players have passed in succession.", type: "int", resets: "round"}
	}

	helpers: {
		"lots(): list(Private)": {says: "The unsold privates, by rising face value.", value: "unsold_privates().sort_by(p, [p.value])"}
		"bidders_for(private: Private): list(Player)": {says: "Those with a bid on a private.", value: "players.filter(p, some(bid(p, private)))"}
		"least_bid(private: Private): int": {
			says:  "The least that can be bid for a private."
			value: "max(private.value, players.most(p, bid(p, private))) + least_raise"
		}
	}

	points: "bidding_cash(player: Player, private: Private): int": {
		says:  "A player's bids on other privates are committed."
		value: "player.cash - lots().without(private).sum(p, bid(player, p))"
	}

	rounds: auction: {
		says:    "Players take turns until all the privates are sold."
		heading: "Private auction"
		shown:   "'auction'"
		actor:   "some(lots()) ? priority : nobody"
		steps: ["set_par", "contest", "bidding"]
		next: [{round: "stock"}]
	}

	triggers: line_up: {says: "The privates are lined up.", on: "round_started", during: "auction", do: [{set: first_lot: "lots().first()"}]}
	triggers: next_bidder: {says: "The turn goes round in seat order.", on: "turn_ended", during: "auction", do: [{set: priority: "priority.next"}]}

	displays: [string]: {place: "decision", as: "money"}
	displays: {
		waterfall_lot: {
			says:  "An unsold private, with its price. Only the cheapest can be bought outright."
			label: "For sale"
			per: ["private"]
			when:  "round == 'auction' && private in lots()"
			value: "private.value - private.reduction"
			order: 1
		}
		standing_bid: {
			says:  "A player's standing bid on a private."
			label: "Bid"
			per: ["private", "player"]
			value: "private in lots() ? bid(player, private) : 0"
			order: 2
		}
		uncommitted_cash: {
			says:  "A player's cash, less their standing bids."
			label: "Free to bid"
			per: ["player"]
			when:  "round == 'auction' && some(lots())"
			value: "player.cash - lots().sum(p, bid(player, p))"
			order: 3
		}
	}

	// An ordinary turn

	steps: bidding: {says: "A player buys the cheapest private, bids on another, or passes.", waits: true, moves: ["buy_head", "place_bid", "pass_auction"]}

	moves: buy_head: {
		says:    "The cheapest unsold private is bought outright, at its price."
		heading: "Buy the cheapest private"
		label:   "Buy {private.full_name} for {$price}"
		action:  "bid"
		with: [{choose: "private", field: "company", from: "lots().take(1)"}, {let: "price", field: "price", be: "private.value - private.reduction"}]
		do: [{set: passes: 0}, {call: "buy_private(private, actor, price)"}, {call: "resolve_bids()"}]
		finishes: true
	}

	moves: place_bid: {
		says:    "A bid on any other private stands until that private is the cheapest left."
		heading: "Bid on another private"
		action:  "bid"
		with: [{choose: "private", field: "company", from: "lots().after(lots()[0])"}, {choose: "price"}]
		do: [{set: {passes: 0, "bid(actor, private)": "price"}}]
		finishes: true
	}

	checks: {
		head_money: {says: "A purchase may not exceed a player's cash less their other bids.", moves: ["buy_head"], require: "price <= bidding_cash(actor, private)"}
		least_bid: {says: "A bid must raise the highest one, or the face value, by enough.", moves: ["place_bid"], limit: "price", min: "least_bid(private)"}
		bid_money: {says: "A bid may not exceed a player's cash less their other bids.", moves: ["place_bid"], limit: "price", max: "bidding_cash(actor, private)"}
	}

	events: all_passed: says: "All players have passed in the auction, after its first private was sold."

	moves: pass_auction: {
		says: "When all pass, the first private gets cheaper, until the next player has it free. Once it is sold, the privates pay instead."
		like: "pass"
		do: [
			{set: passes: "(passes + 1) % size(players)"},
			{if: "passes == 0 && first_lot.owner != bank", do: [{call: "pay_private_income()"}, {raise: "all_passed()"}]},
			{if: "passes == 0 && first_lot.owner == bank", do: [
				{set: "first_lot.reduction": "first_lot.reduction + unsold_discount"},
				{tell: "All have passed, so {first_lot.full_name} drops to {$max(0, first_lot.value - first_lot.reduction)}"},
				{if: "first_lot.reduction >= first_lot.value", do: [
					{set: priority: "priority.next"},
					{tell: "{priority} must take {first_lot.full_name}"},
					{call: "buy_private(first_lot, priority, 0)"},
					{call: "resolve_bids()"},
				]},
			]},
		]
	}

	triggers: abandon_auction: {
		says:  "The game ends if all pass when the bank has broken, or for the 100th time."
		after: "pass_auction"
		when:  "passes == 0 && some(lots())"
		do: [{set: idle_laps: "idle_laps + 1"}, {if: "bank_broken", end_game: "'bank'"}, {if: "idle_laps >= 100", end_game: "'turn_limit'"}]
	}

	quirks: endless_auction: {says: "The auction goes on for as long as the players pass.", of: ["first_release"], remove: triggers: ["abandon_auction"]}

	// Resolving bids

	helpers: resolve_bids: {
		says: "While the cheapest private has just one bid, that bidder buys it."
		do: [{each: private: "lots()", if: "private == lots()[0] && size(bidders_for(private)) == 1", do: [
			{let: buyer: "bidders_for(private)[0]"},
			{tell: "{buyer} wins {private.full_name} for {$bid(buyer, private)}"},
			{call: "buy_private(private, buyer, bid(buyer, private))"},
		]}]
	}

	steps: contest: {
		says:  "Several bidders for the cheapest private settle it among themselves. The lowest raises or withdraws."
		kind:  "interrupt"
		waits: "some(lots()) && size(bidders_for(lots()[0])) > 1"
		actor: "bidders_for(lots()[0]).best(p, [-bid(p, lots()[0])])"
		moves: ["raise_bid", "withdraw_bid"]
	}

	moves: raise_bid: {
		says:    "In a contest, only the contested private can be bid on."
		heading: "Raise the bid"
		like:    "place_bid"
		action:  "bid"
		with: [{choose: "private", field: "company", from: "lots().take(1)"}, {choose: "price"}]
		do: [{set: "bid(actor, private)": "price"}]
	}

	moves: withdraw_bid: {
		says:    "Passing in a contest withdraws the bid for good."
		heading: "Drop out"
		label:   "Drop out"
		tells:   "{actor} drops out of the bidding for {lots()[0].full_name}"
		like:    "pass"
		do: [{set: "bid(actor, lots()[0])": 0}, {call: "resolve_bids()"}]
	}
}
