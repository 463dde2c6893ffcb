package lib

debt: {
	pack: "debt"
	says: "The bank lends to a president who cannot pay for a train. A title that has it leaves out `bankruptcy`."
	packs: [emergencies]

	constants: {
		loan_fee_percent: {says: "What is added to a loan at once, rounded up.", type: "int", value: 50}
		debt_interest_percent: {says: "How much a debt grows after each stock round, rounded up.", type: "int", value: 50}
	}

	variables: owed: {says: "A player's debt, interest included.", type: "int", per: ["player"]}
	values: debt_owed: {says: "A player's debt counts against them.", point: "debt", value: "player.owed"}

	// Borrowing

	points: "may_borrow(company: Company): bool": {says: "A president may borrow even while they have shares to sell.", value: true}

	exceptions: train_on_credit: {
		says: "A president who may borrow can help with a train whatever their cash."
		checks: ["bank_train_money"]
		when: "in_emergency(actor) && price <= emergency_price(actor) && may_borrow(actor)"
	}

	triggers: loan: {
		says: "What the president cannot pay, the bank lends."
		on:   "train_shortfall"
		when: "price > joint_cash(company)"
		do: [{call: "borrow(company.president, price - joint_cash(company))"}]
	}

	helpers: "borrow(player: Player, amount: int)": {
		says: "The bank pays a player, who owes the amount and the fee."
		do: [
			{set: "player.owed": "player.owed + amount + div_up(amount * loan_fee_percent, 100)"},
			{caution: "{player} borrows {$amount}, and owes {$player.owed}"},
			{pay: {from: "bank", to: "player", amount: "amount"}},
		]
	}

	// The ceiling keeps a debt that is never repaid from overflowing before the turn limit.
	triggers: interest: {
		says:   "At the end of a stock round every debt grows."
		on:     "round_ended"
		during: "stock"
		do: [
			{each: player: "players", set: "player.owed": "min(player.owed + div_up(player.owed * debt_interest_percent, 100), 1000000000000000)"},
			{each: player: "players", if: "player.owed > 0", tell: "Interest takes {player}'s debt to {$player.owed}"},
		]
	}

	// Repaying

	checks: no_buying_in_debt: {says: "A player in debt may make no purchase.", moves: ["purchase"], require: "actor.controller.owed == 0"}

	moves: payoff_player_debt: {
		says:    "In a stock turn a debtor may repay as much as they can. That is not a pass."
		heading: "Repay debt"
		label:   "Repay {$min(amount, actor.cash)}"
		tells: [
			{when: "amount <= actor.cash", text: "{actor} repays a debt of {$amount} in full"},
			{text: "{actor} repays {$actor.cash}, and still owes {$amount - actor.cash}"},
		]
		in: ["trading"]
		when: "actor.owed > 0 && actor.cash > 0"
		with: [{let: "amount", be: "actor.owed"}]
		do: [
			{let: paid: "min(amount, min(actor.owed, actor.cash))"},
			{pay: {from: "actor", to: "bank", amount: "paid"}},
			{set: {acted: true, "actor.owed": "actor.owed - paid"}},
		]
	}

	moves: payoff_player_debt_partial: {
		says:    "A debtor may name an amount to repay. It is capped at their cash and their debt."
		heading: "Repay part of a debt"
		label:   "Repay"
		tells:   "{actor} repays {$min(amount, min(actor.owed, actor.cash))} of a debt of {$actor.owed}"
		like:    "payoff_player_debt"
		action:  "payoff_player_debt_partial"
		in: ["trading"]
		with: [{choose: "amount"}]
	}

	checks: repayment: {says: "A repayment is at least 1.", moves: ["payoff_player_debt_partial"], limit: "amount", min: 1}

	advice: repay_at_once: {says: "Repay all that you can, before the debt grows.", moves: ["payoff_player_debt"], amount: "actor.owed", score: 400}
}
