package lib

// A president's certificate and eight ordinary ones.
ten_shares: [20, 10, 10, 10, 10, 10, 10, 10, 10]

shares: {
	pack: "shares"
	says: "Par, floating, presidencies, limits and the movement of prices."

	variables: {
		par_price: {says: "The price at which a corporation was started, or 0 until it is.", type: "int", per: ["company"]}
		floated: {says: "Whether a company has floated.", type: "bool", per: ["company"]}
		operated: {says: "Whether a company has been through a dividend step.", type: "bool", per: ["company"]}
	}

	constants: {
		floating_percent: {says: "How much of a corporation must be sold for it to float.", type: "int", value: 60}
		holding_percent: {says: "How much of a corporation one player may hold.", type: "int", value: 60}
		pool_percent: {says: "How much of a corporation the pool may hold.", type: "int", value: 50}
	}
	events: {
		"parred(company: Company)": {says: "A corporation has been given its par price and its first president."}
		"shares_moved(company: Company)": {says: "Certificates have changed hands, and the presidency has yet to be checked."}
		"company_floated(company: Company)": {says: "A company has floated."}
	}

	displays: {
		certificates: {
			says:  "The certificates that a player holds, against their limit."
			label: "Certificates"
			per: ["player"]
			when:   "!player.dummy"
			value:  "string(certificates_held(player)) + '/' + string(certificate_limit(player))"
			urgent: "certificates_held(player) > certificate_limit(player)"
			order:  -80
		}
		par: {says: "The price at which a corporation was started.", label: "Par", per: ["company"], value: "company.par_price", as: "money", order: -90}
		floated: {
			says:  "Whether a corporation that has been started has floated."
			label: "Floated"
			per: ["company"]
			when:  "company.shares > 0 && (some(company.president) || company.floated)"
			value: "company.floated ? 'yes' : 'no'"
			order: -80
		}
	}

	// Starting and floating

	helpers: "start_company(company: Company, cell: Cell, player: Player)": {
		says: "Starting a corporation sets its par price, and hands a player the president's certificate."
		do: [
			{set: "company.par_price": "cell.price"},
			{set_price: {company: "company", cell: "cell"}},
			{give: {what: "company.president_certificate", to: "player"}},
			{elect: {company: "company", president: "player"}},
			{raise: "parred(company)"},
			{call: "settle(company)"},
		]
	}

	points: "float_percent(company: Company): int": {says: "A corporation needs a fixed percentage to float.", value: "floating_percent"}

	points: "floats(company: Company): bool": {
		says:  "A corporation with a par price floats once enough of it has left the IPO."
		value: "some(company.par_price) && 100 - ipo.percent(company) >= float_percent(company)"
	}

	points: "capital(company: Company): int": {
		says:  "On floating, a corporation receives its par price for every share."
		value: "company.par_price * company.shares"
	}

	helpers: "float(company: Company)": {
		says: "A company floats for good, and the bank pays its capital."
		do: [
			{set: "company.floated": true},
			{tell: [
				{when: "capital(company) > 0", text: "{company} floats with {$capital(company)}"},
				{text: "{company} floats"},
			]},
			{pay: {from: "bank", to: "company", amount: "capital(company)"}},
			{raise: "company_floated(company)"},
		]
	}

	// The presidency

	points: "has_presidency(company: Company): bool": {
		says:  "Only a corporation that has a president can get another."
		value: "some(company.president)"
	}

	points: "claim_to_presidency(company: Company, player: Player): list(int)": {
		says:  "Among equal holders, the president stays; otherwise the next in seat order takes over."
		value: "[-player.seats_after(some(company.president) ? company.president : priority)]"
	}

	helpers: "largest_holder(company: Company): Player": {
		says: "The largest holder of at least the percentage of the president's certificate, or nobody."
		value: """
			max(players.most(p, p.percent(company)), company.president_certificate.percent)
				.bind(most, players.filter(p, p.percent(company) == most))
				.bind(tied, size(tied) == 1 ? tied[0] : tied.best(p, claim_to_presidency(company, p)))
			"""
	}

	points: "swaps_certificates(company: Company): bool": {
		says:  "A new president takes the president's certificate, for ordinary ones of the same total."
		value: true
	}

	points: "given_for_presidency(company: Company, player: Player): list(Certificate)": {
		says:  "Unless some are named, a new president gives their earliest certificates for the president's."
		value: "[]"
	}

	helpers: "settle(company: Company)": {
		says: "After certificates change hands, the largest holder is president, and the corporation may float."
		do: [
			{raise: "shares_moved(company)"},
			{if: "has_presidency(company)", do: [
				{let: leader: "largest_holder(company)"},
				{if: "some(leader) && leader != company.president", elect: {
					company:           "company", president:                     "leader"
					keep_certificates: "!swaps_certificates(company)", exchange: "given_for_presidency(company, leader)"
				}},
			]},
			{if: "!company.floated && floats(company)", call: "float(company)"},
		]
	}

	// Limits

	points: "certificate_limit(player: Player): int": {
		says:  "The certificate limit goes by the number of players."
		value: "printed_certificate_limit"
	}

	points: "counts_towards_limit(company: Company): bool": {
		says:  "Certificates count towards the limit unless their price is in a yellow, orange or brown cell."
		value: "!(company.marked('yellow') || company.marked('orange') || company.marked('brown'))"
	}

	points: "certificates_held(player: Player): int": {
		says:  "Each certificate counts as one, and so does each private."
		value: "size(player.privates) + player.holdings.sum(c, counts_towards_limit(c) ? player.certificate_count(c) : 0)"
	}

	helpers: "below_certificate_limit(player: Player): bool": {
		says:  "Whether a player has room for another certificate."
		value: "certificates_held(player) < certificate_limit(player)"
	}

	points: "holding_limit(company: Company): int": {
		says:  "A player may hold a fixed percentage of a corporation, or all of it in an orange or brown cell."
		value: "company.marked('orange') || company.marked('brown') ? 100 : holding_percent"
	}

	// The market

	helpers: "cell_right(cell: Cell): Cell": {
		says:  "A marker moves right, or up at the end of a row."
		value: "some(cell.right) ? cell.right : some(cell.up) ? cell.up : cell"
	}

	helpers: "cell_left(cell: Cell): Cell": {
		says:  "A marker moves left, or down at the start of a row."
		value: "some(cell.left) ? cell.left : some(cell.down) ? cell.down : cell"
	}

	helpers: "cell_up(cell: Cell): Cell": {
		says:  "A marker moves up if it can. In a market of one row, up is right."
		value: "market_rows == 1 ? cell_right(cell) : some(cell.up) ? cell.up : cell"
	}

	helpers: "cell_down(cell: Cell): Cell": {
		says:  "A marker moves down if it can. In a market of one row, down is left."
		value: "market_rows == 1 ? cell_left(cell) : some(cell.down) ? cell.down : cell"
	}

	helpers: "move_price(company: Company, right: int, up: int)": {
		says: "A price moves some cells right and up, one at a time, or left and down for numbers below 0. A corporation that lands in a closing cell closes."
		do: [{if: "some(company.cell)", do: [
			{if: "right != 0", do: [{each: i: "range(max(right, -right))", set_price: {company: "company", cell: "right > 0 ? cell_right(company.cell) : cell_left(company.cell)"}}]},
			{if: "up != 0", do: [{each: i: "range(max(up, -up))", set_price: {company: "company", cell: "up > 0 ? cell_up(company.cell) : cell_down(company.cell)"}}]},
			{if: "company.marked('close')", close: "company"},
		]}]
	}

	points: "operating_rank(company: Company): list(int)": {
		says:  "Minors come first, in title order. Then the higher price, the column further right, the higher row, the earlier arrival."
		value: "some(company.cell) ? [1, -company.price, -company.cell.column, company.cell.row, company.arrival] : [0, company.order]"
	}

	// Selling

	points: "sold_shares_go_to(): Entity": {says: "Sold certificates go to the pool.", value: "pool"}

	points: "sale_drop(bundle: Bundle): int": {says: "A sale drops the price one row for each share.", value: "bundle.shares"}

	helpers: "sell(bundle: Bundle)": {
		says: "The bank pays the current price, the presidency is checked, and then the price falls."
		do: [
			{let: {company: "bundle.company", drop: "sale_drop(bundle)"}},
			{give: {what: "bundle.certificates", to: "sold_shares_go_to()"}},
			{pay: {from: "bank", to: "bundle.holder", amount: "company.price * bundle.percent / company.share"}},
			{call: "settle(company)"},
			{if: "bundle.kept > 0", give: {
				what: "sold_shares_go_to().holding(company).filter(c, c.percent == company.share && !c.reserved).take(bundle.kept)"
				to:   "bundle.holder"
			}},
			{call: "move_price(company, 0, -drop)"},
		]
	}

	helpers: "loses_presidency(bundle: Bundle): bool": {
		says: "Whether a sale would give a corporation another president."
		value: """
			bundle.holder == bundle.company.president && players.exists(p, p != bundle.holder &&
				p.percent(bundle.company) > bundle.holder.percent(bundle.company) - bundle.percent &&
				p.percent(bundle.company) >= bundle.company.president_certificate.percent)
			"""
	}
}
