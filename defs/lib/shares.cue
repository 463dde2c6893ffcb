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
		parred: {says: "A corporation has been given its par price and its first president.", takes: "company: Company"}
		shares_moved: {says: "Certificates have changed hands, and the presidency has yet to be checked.", takes: "company: Company"}
		company_floated: {says: "A company has floated.", takes: "company: Company"}
	}

	// Starting and floating

	helpers: start_company: {
		says:  "Starting a corporation sets its par price, and hands a player the president's certificate."
		takes: "company: Company, cell: Cell, player: Player"
		do: [
			{set: "company.par_price": "cell.price"},
			{set_price: {company: "company", cell: "cell"}},
			{give: {what: "company.president_certificate", to: "player"}},
			{elect: {company: "company", president: "player"}},
			{raise: "parred(company)"},
			{call: "settle(company)"},
		]
	}

	points: float_percent: {
		says:  "A corporation needs a fixed percentage to float."
		takes: "company: Company"
		gives: "int"
		value: "floating_percent"
	}

	points: floats: {
		says:  "A corporation with a par price floats once enough of it has left the IPO."
		takes: "company: Company"
		gives: "bool"
		value: "some(company.par_price) && 100 - ipo.percent(company) >= float_percent(company)"
	}

	points: capital: {
		says:  "On floating, a corporation receives its par price for every share."
		takes: "company: Company"
		gives: "int"
		value: "company.par_price * company.shares"
	}

	helpers: float: {
		says:  "A company floats for good, and the bank pays its capital."
		takes: "company: Company"
		do: [
			{set: "company.floated": true},
			{log: "company.name + ' floats'"},
			{pay: {from: "bank", to: "company", amount: "capital(company)"}},
			{raise: "company_floated(company)"},
		]
	}

	// The presidency

	points: has_presidency: {
		says:  "Only a corporation that has a president can get another."
		takes: "company: Company"
		gives: "bool"
		value: "some(company.president)"
	}

	points: claim_to_presidency: {
		says:  "Among equal holders, the president stays; otherwise the next in seat order takes over."
		takes: "company: Company, player: Player"
		gives: "list(int)"
		value: "[-player.seats_after(some(company.president) ? company.president : priority)]"
	}

	helpers: largest_holder: {
		says:  "The largest holder of at least the percentage of the president's certificate, or nobody."
		takes: "company: Company"
		gives: "Player"
		value: """
			max(players.most(p, p.percent(company)), company.president_certificate.percent)
				.bind(most, players.filter(p, p.percent(company) == most))
				.bind(tied, size(tied) == 1 ? tied[0] : tied.best(p, claim_to_presidency(company, p)))
			"""
	}

	points: swaps_certificates: {
		says:  "A new president takes the president's certificate, for ordinary ones of the same total."
		takes: "company: Company"
		gives: "bool"
		value: true
	}

	points: "given_for_presidency(company: Company, player: Player): list(Certificate)": {
		says:  "Unless some are named, a new president gives their earliest certificates for the president's."
		value: "[]"
	}

	helpers: settle: {
		says:  "After certificates change hands, the largest holder is president, and the corporation may float."
		takes: "company: Company"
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

	points: certificate_limit: {
		says:  "The certificate limit goes by the number of players."
		takes: "player: Player"
		gives: "int"
		value: "printed_certificate_limit"
	}

	points: counts_towards_limit: {
		says:  "Certificates count towards the limit unless their price is in a yellow, orange or brown cell."
		takes: "company: Company"
		gives: "bool"
		value: "!(company.marked('yellow') || company.marked('orange') || company.marked('brown'))"
	}

	points: certificates_held: {
		says:  "Each certificate counts as one, and so does each private."
		takes: "player: Player"
		gives: "int"
		value: "size(player.privates) + player.holdings.sum(c, counts_towards_limit(c) ? player.certificate_count(c) : 0)"
	}

	helpers: below_certificate_limit: {
		says:  "Whether a player has room for another certificate."
		takes: "player: Player"
		gives: "bool"
		value: "certificates_held(player) < certificate_limit(player)"
	}

	points: holding_limit: {
		says:  "A player may hold a fixed percentage of a corporation, or all of it in an orange or brown cell."
		takes: "company: Company"
		gives: "int"
		value: "company.marked('orange') || company.marked('brown') ? 100 : holding_percent"
	}

	// The market

	helpers: cell_right: {
		says:  "A marker moves right, or up at the end of a row."
		takes: "cell: Cell"
		gives: "Cell"
		value: "some(cell.right) ? cell.right : some(cell.up) ? cell.up : cell"
	}

	helpers: cell_left: {
		says:  "A marker moves left, or down at the start of a row."
		takes: "cell: Cell"
		gives: "Cell"
		value: "some(cell.left) ? cell.left : some(cell.down) ? cell.down : cell"
	}

	helpers: cell_up: {
		says:  "A marker moves up if it can. In a market of one row, up is right."
		takes: "cell: Cell"
		gives: "Cell"
		value: "market_rows == 1 ? cell_right(cell) : some(cell.up) ? cell.up : cell"
	}

	helpers: cell_down: {
		says:  "A marker moves down if it can. In a market of one row, down is left."
		takes: "cell: Cell"
		gives: "Cell"
		value: "market_rows == 1 ? cell_left(cell) : some(cell.down) ? cell.down : cell"
	}

	helpers: move_price: {
		says:  "A price moves some cells right and up, one at a time, or left and down for numbers below 0. A corporation that lands in a closing cell closes."
		takes: "company: Company, right: int, up: int"
		do: [{if: "some(company.cell)", do: [
			{if: "right != 0", do: [{each: i: "range(max(right, -right))", set_price: {company: "company", cell: "right > 0 ? cell_right(company.cell) : cell_left(company.cell)"}}]},
			{if: "up != 0", do: [{each: i: "range(max(up, -up))", set_price: {company: "company", cell: "up > 0 ? cell_up(company.cell) : cell_down(company.cell)"}}]},
			{if: "company.marked('close')", close: "company"},
		]}]
	}

	points: operating_rank: {
		says:  "Minors come first, in title order. Then the higher price, the column further right, the higher row, the earlier arrival."
		takes: "company: Company"
		gives: "list(int)"
		value: "some(company.cell) ? [1, -company.price, -company.cell.column, company.cell.row, company.arrival] : [0, company.order]"
	}

	// Selling

	points: sold_shares_go_to: {says: "Sold certificates go to the pool.", gives: "Entity", value: "pool"}

	points: sale_drop: {
		says:  "A sale drops the price one row for each share."
		takes: "bundle: Bundle"
		gives: "int"
		value: "bundle.shares"
	}

	helpers: sell: {
		says:  "The bank pays the current price, the presidency is checked, and then the price falls."
		takes: "bundle: Bundle"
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

	helpers: loses_presidency: {
		says:  "Whether a sale would give a corporation another president."
		takes: "bundle: Bundle"
		gives: "bool"
		value: """
			bundle.holder == bundle.company.president && players.exists(p, p != bundle.holder &&
				p.percent(bundle.company) > bundle.holder.percent(bundle.company) - bundle.percent &&
				p.percent(bundle.company) >= bundle.company.president_certificate.percent)
			"""
	}
}
