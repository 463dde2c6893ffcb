package lib

company_auctions: {
	pack: "company_auctions"
	says: "A company is started by an auction in a stock turn, and the winning bid is its capital."
	packs: [stock_auctions]

	points: {
		"auctionable(company: Company): bool": {says: "Any unstarted company can be auctioned.", value: "startable(company)"}
		"auction_cells(company: Company): list(Cell)": {says: "An auctioned company starts in a par cell.", value: "par_choices(company)"}
		"home_cities(company: Company): list(Stop)": {
			says:  "A company with no fixed home may start in any city that has room for it."
			value: "some(company.home) ? company.home.cities : cities.filter(c, has_room(c, company))"
		}
	}

	helpers: {
		"cell_at_most(among: list(Cell), price: int): Cell": {
			says:  "The highest of some cells that is not above a price, or else the lowest."
			value: "among.best(c, c.price <= price ? [1, c.price] : [0, -c.price])"
		}
		"choose_home(company: Company)": {
			says: "A company places its home token, in a city of its choice if it has no fixed home."
			do: [
				{if: "some(company.home)", call: "place_home(company)"},
				{if: "!company.has_home && some(company.next_token)", do: [{call: "choose_city(company, company.next_token, home_cities(company))"}, {set: "company.has_home": true}]},
			]
		}
		"pay_winning_bid(company: Company, winner: Player, price: int)": {
			says: "The winner pays the whole bid to the company."
			do: [{pay: {from: "winner", to: "company", amount: "price"}}]
		}
	}

	values: companies_by_auction: {
		says:  "Companies are started by auction."
		point: "companies_on_offer"
		value: "companies.filter(c, auctionable(c))"
	}

	checks: auction_needs_home: {
		says: "A company can be auctioned only if there is a city for its home."
		moves: ["open_company_auction"]
		require: "some(home_cities(lot))"
	}

	triggers: {
		home_with_opening_bid: {
			says: "The opener places the company's home token, before anyone else bids."
			on:   "auction_opened"
			when: "lot.role == 'company' && size(bidders) > 1"
			do: [{call: "choose_home(lot)"}]
		}
		company_lot_won: {
			says:   "The winner of a company is its president, and a minor floats at once. Its price is the highest that is not above half the bid."
			tells:  "{winner} wins {lot} for {$price}"
			on:     "bidding_won"
			during: "stock"
			when:   "lot.role == 'company'"
			do: [
				{call: "pay_winning_bid(lot, winner, price)"},
				{let: start: "cell_at_most(auction_cells(lot), price / 2)"},
				{
					if:   "lot.shares > 0"
					call: "start_company(lot, start, winner)"
					else: [{set_price: {company: "lot", cell: "start"}}, {elect: {company: "lot", president: "winner"}}, {call: "float(lot)"}]
				},
			]
		}
		home_after_win: {
			says:  "If nobody could outbid the opener, the home token comes after the company is started."
			on:    "bidding_won"
			when:  "lot.role == 'company'"
			order: 100
			do: [{call: "choose_home(lot)"}]
		}
	}

	values: opener_decides: {
		says:  "The opener decides for a company that is being auctioned."
		point: "decider"
		when:  "!some(base) && entity.role == 'company' && some(high_bidder)"
		value: "high_bidder"
	}
}
