package lib

// Common departures from the standard dividend.

half_dividends: {
	pack: "half_dividends"
	says: "A corporation may pay out half its earnings."

	points: "half_kept(company: Company): int": {
		says:  "A corporation that pays half keeps half its earnings, rounded down to a whole amount for each share."
		value: "earnings(company) / (2 * company.shares) * company.shares"
	}

	values: {
		half_dividend: {says: "A corporation may also pay out half.", point: "dividend_kinds", value: "['payout', 'half', 'withhold']"}
		half_retained: {says: "The half that is kept goes to the treasury.", point: "retained", when: "kind == 'half'", value: "half_kept(company)"}
		half_paid: {
			says:  "Each holder gets their percentage of the rest, rounded up."
			point: "dividend"
			when:  "kind == 'half'"
			value: "div_up((earnings(company) - half_kept(company)) * percent, 100)"
		}
	}
}

moves_by_dividend: {
	pack: "moves_by_dividend"
	says: "A price moves by how the whole dividend compares with it."

	points: {
		"price_to_beat(company: Company): int": {says: "A dividend is compared with the market price.", value: "company.price"}
		"dividend_to_stay(company: Company): int": {says: "Any dividend at all keeps a price from falling.", value: 1}
		"longest_jump(company: Company): int": {says: "A dividend moves a price at most two cells.", value: 2}
	}

	values: move_by_dividend: {
		says:  "The price moves one cell right for each time that the whole dividend covers it, and one left if the dividend is too small."
		point: "dividend_move"
		value: """
			dividend(company, kind, 100).bind(paid,
				paid < max(1, dividend_to_stay(company)) ? -1 : min(longest_jump(company), paid / max(1, price_to_beat(company))))
			"""
	}
}
