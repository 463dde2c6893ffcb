package lib

// Common departures from the standard stock round.

sell_then_buy: {
	pack: "sell_then_buy"
	says: "A stock turn is sales and then a purchase."
	amend: checks: sale_order: {says: "Nothing may be sold after the turn's purchase.", require: "!bought"}
}

sell_buy_sell: {
	pack: "sell_buy_sell"
	says: "A player may sell at any point of a stock turn."
	remove: checks: ["sale_order"]
}

block_sales: {
	pack: "block_sales"
	says: "A turn has one sale of each corporation."
	checks: block_sale: {
		says: "All the shares of one corporation that are sold in a turn must be sold together."
		moves: ["sell_shares"]
		require: "!sales.exists(s, s.company == company)"
	}
}

sell_after_operating: {
	pack: "sell_after_operating"
	says: "Shares can be sold only once their corporation has operated."
	amend: checks: sale_timing: {says: "A corporation's shares can be sold only once it has operated.", require: "company.operated"}
}

market_price: {
	pack: "market_price"
	says: "Unsold shares cost the market price."
	values: market_price: {says: "Every share is bought at the current market price.", point: "share_price", value: "company.price"}
}

keep_large_holdings: {
	pack: "keep_large_holdings"
	says: "A holding above the limit may be kept."
	amend: points: must_sell: {
		says:  "A player must sell, if they can, when over the certificate limit."
		value: "certificates_held(player) > certificate_limit(player) && can.sell_shares(player)"
	}
}

brown_zone: {
	pack: "brown_zone"
	says: "A corporation in a brown cell can be bought several times in a turn."

	moves: buy_more_shares: {
		says:    "A player who has bought only shares of a corporation in a brown cell may buy more of them."
		heading: "Buy more shares"
		like:    "buy_shares"
		in: ["trading"]
		when: "some(purchases) && purchases[0].company.marked('brown')"
		waives: ["one_purchase"]
	}

	checks: same_corporation: {
		says: "Further purchases must be of the corporation in the brown cell."
		moves: ["buy_more_shares"]
		require: "company == purchases[0].company"
	}
}

incremental_capital: {
	pack: "incremental_capital"
	says: "A corporation sells its own shares, and gets nothing for floating."

	triggers: shares_to_treasury: {
		says: "A corporation's unsold shares go to its treasury when it is started. The bank pays it par for any that come with privates."
		on:   "parred"
		do: [
			{pay: {from: "bank", to: "company", amount: "company.par_price * privates.sum(p, certificates_brought(p).sum(c, c.company == company ? c.percent : 0)) / company.share"}},
			{give: {what: "ipo.holding(company).filter(c, !c.reserved)", to: "company"}},
		]
	}

	values: {
		paid_to_treasury: {says: "The corporation is paid for its president's certificate.", point: "par_payee", value: "company"}
		no_capital: {says: "A corporation receives nothing on floating.", point: "capital", value: 0}
		treasury_shares_unsold: {
			says:  "Shares in the treasury do not count towards floating."
			point: "floats"
			value: "some(company.par_price) && 100 - ipo.percent(company) - company.percent(company) >= float_percent(company)"
		}

	}
}

unpaid_pool: {
	pack: "unpaid_pool"
	says: "Dividends on shares in the pool stay in the bank."
	values: pool_earns_nothing: {says: "Treasury shares pay the corporation, and pool shares pay nobody.", point: "treasury_percent", value: "company.percent(company)"}
}

presidents_sale: {
	pack: "presidents_sale"
	says: "Only a president's sale moves a price."
	values: presidents_sale: {
		says:  "A sale of any size drops the price one row, or one cell in a market of one row, and only if the president or the company sells."
		point: "sale_drop"
		value: "bundle.holder in [bundle.company, bundle.company.president] ? 1 : 0"
	}
}
