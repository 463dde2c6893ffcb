package lib

conversion: {
	pack: "conversion"
	says: "A company converts, to be made up of more shares."

	points: {
		"converted_size(company: Company): int": {says: "A company converts to ten shares.", value: 10}
		"may_convert(company: Company): bool": {says: "A company of five shares may convert.", value: "company.shares == 5"}
		"new_shares_go_to(company: Company): Entity": {
			says:  "The new shares go to the treasury of a company that has floated, and otherwise to the IPO."
			value: "company.floated ? company : ipo"
		}
	}

	events: "converted(company: Company)": says: "A company has converted, and has its new shares."

	helpers: "convert(company: Company)": {
		says: "Each certificate stays where it is and keeps its number of shares. New single shares make up the rest."
		do: [
			{let: {before: "company.shares", after: "converted_size(company)"}},
			{tell: "{company} now has {after} shares, in place of {before}"},
			{set_share: {company: "company", percent: "100 / after"}},
			{each: i: "range(after - before)", make_certificate: {company: "company", percent: "company.share", to: "new_shares_go_to(company)"}},
			{raise: "converted(company)"},
		]
	}

	moves: convert: {
		says:    "A president may convert a company. In a stock turn, that alone counts as a pass."
		heading: "Convert a company"
		label:   "Convert {actor} to {converted_size(actor)} shares"
		in: ["trading"]
		by:   "current.role == 'company' ? [current] : companies.filter(c, c.president == current)"
		when: "may_convert(actor)"
		do: [{call: "convert(actor)"}]
	}

	advice: convert_for_money: {
		says: "Convert a company that has no shares left to sell, no train that will last, and too little for a new one."
		moves: ["convert"]
		score: """
			actor.percent(actor) == 0 && some(depot.trains) && depot.trains[0].price > actor.cash && !bank_broken &&
			actor.trains.all(t, train_types.exists(later, t.type in later.rusts || t.type in later.obsoletes)) ? 10 : -20
			"""
	}
}
