package lib

company_loans: {
	pack: "company_loans"
	says: "Companies borrow from the bank, and pay interest in their turns. Loans are taken only as they are needed."

	constants: {
		loan_value: {says: "What it costs to repay a loan.", type: "int", value: 100}
		loan_fee: {says: "What the bank keeps back when it makes a loan.", type: "int"}
		loan_supply: {says: "How many loans the bank has.", type: "int", value: 1000}
		loan_cells: {says: "How many cells a price moves left for a loan taken, and right for one repaid.", type: "int"}
		interest_step: {says: "The interest on a loan while few are out, and what it then rises by.", type: "int", value: 10}
		loans_per_rate: {says: "How many loans can be out at each rate of interest.", type: "int", value: 1000}
	}

	variables: {
		loans: {says: "How many loans a company has.", type: "int", per: ["company"]}
		interest_rate: {says: "The interest on each loan, as fixed when the latest operating round began.", type: "int"}
	}

	points: {
		"loan_limit(company: Company): int": {says: "A company may have one loan for each of its shares.", value: "company.shares"}
		"loans_out(): int": {says: "The loans that are out are those that companies have.", value: "companies.sum(c, c.loans)"}
		"next_interest_rate(): int": {
			says:  "The rate rises with the number of loans that are out."
			value: "interest_step * max(1, div_up(loans_out(), loans_per_rate))"
		}
		"interest_due(company: Company): int": {says: "A company owes the rate on each of its loans.", value: "interest_rate * company.loans"}
		"spending_power(company: Company): int": {
			says:  "A company can raise its cash, and whatever it could still borrow."
			value: "company.cash + (loan_value - loan_fee) * loans_open_to(company)"
		}
	}

	events: {
		"loan_taken(company: Company)": says:                   "A company has taken a loan, and its price has moved."
		"interest_unpaid(company: Company, amount: int)": says: "A company has borrowed all it can, and still cannot pay its interest. It has paid nothing."
	}

	helpers: {
		"loans_open_to(company: Company): int": {
			says:  "How many more loans a company could take."
			value: "max(0, min(loan_limit(company) - company.loans, loan_supply - loans_out()))"
		}
		"take_loan(company: Company)": {
			says: "A company takes one loan, and the log says so."
			do: [{caution: "{company} takes a loan, and receives {$loan_value - loan_fee}"}, {call: "lend(company)"}]
		}
		"lend(company: Company)": {
			says: "The bank makes a company one loan."
			do: [
				{set: "company.loans": "company.loans + 1"},
				{pay: {from: "bank", to: "company", amount: "loan_value - loan_fee"}},
				{call: "move_price(company, -loan_cells, 0)"},
				{raise: "loan_taken(company)"},
			]
		}
		"borrow_up_to(company: Company, amount: int)": {
			says: "A company takes loans, as far as it can, until it has an amount in cash."
			do: [{if: "company.cash < amount", do: [{each: i: "range(loans_open_to(company))", if: "company.cash < amount", call: "take_loan(company)"}]}]
		}
		"repay_loan(company: Company, cells: int)": {
			says: "A company repays one loan, and the log says so."
			do: [{tell: "{company} repays a loan of {$loan_value}"}, {call: "clear_loan(company, cells)"}]
		}
		"clear_loan(company: Company, cells: int)": {
			says: "A company pays the bank for one loan, and its price moves some cells right."
			do: [
				{set: "company.loans": "company.loans - 1"},
				{pay: {from: "company", to: "bank", amount: "loan_value"}},
				{call: "move_price(company, cells, 0)"},
			]
		}
		"repay_loans(company: Company)": {
			says: "A company repays as many loans as it can."
			do: [{each: i: "range(min(company.loans, company.cash / loan_value))", call: "repay_loan(company, loan_cells)"}]
		}
		"pass_loans(old: Company, heir: Company)": {
			says: "One company takes over another's loans, whatever its limit."
			do: [{set: {"heir.loans": "heir.loans + old.loans", "old.loans": 0}}]
		}
		"pay_interest(company: Company)": {
			says: "A company pays its interest, and borrows if it must. What it owes is worked out again after each loan."
			do: [{if: "interest_due(company) > 0", do: [
				{each: i: "range(loans_open_to(company))", if: "company.cash < interest_due(company)", call: "take_loan(company)"},
				{let: due: "interest_due(company)"},
				{
					if: "due <= company.cash"
					do: [{tell: "{company} pays {$due} in interest"}, {pay: {from: "company", to: "bank", amount: "due"}}]
					else: [{caution: "{company} cannot pay {$due} in interest"}, {raise: "interest_unpaid(company, due)"}]
				},
			]}]
		}
	}

	triggers: {
		fix_interest_rate: {
			says:   "The rate is fixed as each operating round begins."
			on:     "round_started"
			during: "operating"
			order:  -20
			do: [{set: interest_rate: "next_interest_rate()"}]
		}
		cancel_loans: {
			says: "The loans of a company that closes go back to the bank."
			on:   "closed"
			when: "entity.role == 'company'"
			do: [{set: "entity.loans": 0}]
		}
	}

	steps: interest: {
		says:   "The company pays interest on its loans."
		after:  "trains"
		during: "operating"
		waits:  false
		skip: [{call: "pay_interest(actor)"}]
	}

	displays: {
		loans: {
			says:  "How many loans a company has."
			label: "Loans"
			per: ["company"]
			value:    "company.loans"
			urgent:   "loans_open_to(company) == 0"
			in_state: "loans"
		}
		loan_limit: {
			says:  "How many loans a company may have."
			label: "Loan limit"
			per: ["company"]
			when:  "company.floated"
			value: "loan_limit(company)"
			order: 1
		}
	}
}

chosen_loans: {
	pack: "chosen_loans"
	says: "A company borrows when it likes, and may repay once it has paid its interest."
	packs: [company_loans]

	variables: borrowed_late: {says: "Whether the company has borrowed since it paid this turn's interest.", type: "bool", resets: "turn"}

	steps: loans: {
		says:  "The company may repay loans, and then take new ones."
		after: "interest"
		moves: ["payoff_loan", "take_loan", "pass"]
	}

	moves: {
		take_loan: {
			says:    "A company may take a loan at any point of its turn, while it is below its limit and the bank has one."
			heading: "Borrow"
			label:   "Take a loan of {$loan_value}"
			tells:   "{actor} takes a loan, and receives {$loan_value - loan_fee}"
			caution: true
			in: ["own_turn"]
			when: "loans_open_to(actor) > 0"
			do: [{set: borrowed_late: "step == 'loans'"}, {call: "lend(actor)"}]
		}
		payoff_loan: {
			says:    "A company may repay a loan out of its cash, unless it has borrowed since paying interest."
			heading: "Repay"
			label:   "Repay a loan of {$loan_value}"
			tells:   "{actor} repays a loan of {$loan_value}"
			when:    "actor.loans > 0 && actor.cash >= loan_value && !borrowed_late"
			do: [{call: "clear_loan(actor, loan_cells)"}]
		}
	}

	// 18xx.games numbers its loans, though they are all alike.
	spellings: {take_loan: ignores: ["loan"], payoff_loan: ignores: ["loan"]}

	displays: {
		interest_rate: {says: "The interest on each loan in the latest operating round.", label: "Interest", value: "interest_rate", as: "money"}
		next_interest_rate: {
			says:  "What the rate would be if an operating round began now."
			label: "Next interest"
			value: "next_interest_rate()"
			as:    "money"
		}
	}
}
