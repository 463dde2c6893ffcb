package lib

priced_minors: {
	pack: "priced_minors"
	says: "A company of the kind `minor` has a price on the market, and is one certificate of two shares."

	values: {
		minors_first: {says: "All minors operate before any other company, each by price.", point: "operating_rank", value: "[company.kind == 'minor' ? 0 : 1] + base"}
		minor_certificates: {
			says:  "A minor is one certificate, if its cell counts towards the limit."
			point: "certificates_held"
			value: "base + companies.count(c, c.president == player && c.kind == 'minor' && counts_towards_limit(c))"
		}
		minor_worth: {
			says:  "A minor is worth twice its price."
			point: "worth"
			value: "base + companies.sum(c, c.president == player && c.kind == 'minor' ? 2 * c.price : 0)"
		}
	}

	triggers: minor_price: {
		says: "A minor's price moves right if it has revenue, and otherwise left."
		on:   "dividend_paid"
		when: "company.kind == 'minor'"
		do: [{call: "move_price(company, revenue > 0 ? 1 : -1, 0)"}]
	}
}
