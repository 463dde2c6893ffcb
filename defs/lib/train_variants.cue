package lib

one_bank_train: {
	pack: "one_bank_train"
	says: "A company may buy only one train from the bank in a turn."

	constants: many_bank_trains: {says: "Whether a phase lets a company buy any number of trains from the bank.", per: "phase", type: "bool"}
	variables: had_bank_train: {says: "Whether a train has been bought from the bank in this turn.", type: "bool", resets: "turn"}

	triggers: note_bank_train: {says: "A new or discarded train is the turn's one.", on: "train_bought", when: "seller.role == 'bank'", do: [{set: had_bank_train: true}]}

	checks: one_bank_train: {
		says: "A company may buy only one train from the bank in a turn."
		moves: ["buy_bank_train", "trade_in"]
		when:    "had_bank_train && train.owner.role == 'bank'"
		require: "phase.many_bank_trains"
	}

	values: only_company_trains: {
		says:  "After its train from the bank, a company is asked only if it could buy another company's."
		point: "waits.trains"
		when:  "had_bank_train && !phase.many_bank_trains"
		value: "base && can.buy_company_train(actor)"
	}

	quirks: asked_again: {says: "A company is asked again after its one train from the bank, if it could pay for another.", remove: values: ["only_company_trains"]}
}
