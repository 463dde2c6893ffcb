package lib

private_companies: {
	pack: "private_companies"
	says: "The income of privates, the certificates that they bring, and how they close."

	constants: {
		comes_with: {says: "The certificates that a private brings to its first buyer.", per: "private", type: "list(Certificate)"}
		closes_with_train_of: {says: "The company whose first train closes a private.", per: "private", type: "Company"}
		closes_privates: {says: "Whether the start of a phase closes the privates.", per: "phase", type: "bool"}
	}

	variables: {
		ever_sold: {says: "Whether a private has been bought before.", type: "bool", per: ["private"]}
		last_seller: {says: "Who last sold a private.", type: "Entity", per: ["private"]}
		awaiting_par: {says: "The privates whose owners must still set a par price.", type: "list(Private)"}
	}

	events: "private_bought(private: Private, buyer: Entity, price: int)": {
		says: "A private has changed hands. `private.ever_sold` is still false the first time."
	}

	helpers: "unsold_privates(): list(Private)": {says: "The privates that the bank still has, in title order.", value: "bank.privates"}

	helpers: "buy_private(private: Private, buyer: Entity, price: int)": {
		says: "The buyer of a private pays its owner."
		do: [
			{pay: {from: "buyer", to: "private.owner", amount: "price"}},
			{set: "private.last_seller": "private.owner"},
			{give: {what: "private", to: "buyer"}},
			{raise: "private_bought(private, buyer, price)"},
			{set: "private.ever_sold": true},
		]
	}

	// Income

	points: "private_income(private: Private): int": {says: "A private pays its printed income.", value: "private.income"}

	helpers: pay_private_income: {
		says: "The bank pays each private's income to the player or company that owns it."
		do: [
			{if: "privates.exists(p, p.owner.role != 'bank' && private_income(p) > 0)", tell: "The privates pay their income"},
			{each: private: "privates", if: "private.owner.role != 'bank'", pay: {from: "bank", to: "private.owner", amount: "private_income(private)"}},
		]
	}

	// Certificates that come with a private

	points: "certificates_brought(private: Private): list(Certificate)": {
		says:  "A private brings the certificates that are listed for it."
		value: "private.comes_with"
	}

	triggers: deliver_certificates: {
		says: "The first buyer of a private gets its certificates free. For a president's certificate, they must set the par price first."
		on:   "private_bought"
		when: "!private.ever_sold"
		each: brought: "certificates_brought(private)"
		do: [{
			if: "brought.number == 0"
			set: awaiting_par: "awaiting_par + [private]"
			else: [{tell: "{buyer} receives {brought} with {private.full_name}"}, {give: {what: "brought", to: "buyer"}}, {call: "settle(brought.company)"}]
		}]
	}

	steps: set_par: {
		says:  "The buyer of a private that brings a president's certificate sets that corporation's par price."
		kind:  "interrupt"
		waits: "some(awaiting_par)"
		actor: "awaiting_par[0].owner"
		moves: ["set_par"]
	}

	moves: set_par: {
		says:    "The corporation that came with the private is started at any par price, for nothing."
		heading: "Set the par price"
		action:  "par"
		with: [
			{choose: "corporation", from: "certificates_brought(awaiting_par[0]).filter(c, c.number == 0).map(c, c.company)"},
			{choose: "cell", field: "share_price", from: "par_choices(corporation)"},
		]
		do: [{set: awaiting_par: "awaiting_par.after(awaiting_par[0])"}, {call: "start_company(corporation, cell, actor)"}]
	}

	// Closing

	points: "stays_open(private: Private): bool": {says: "No private outlasts the phase that closes them.", value: false}

	triggers: close_privates: {
		says: "The privates close, without payment."
		on:   "phase_started"
		when: "phase.closes_privates"
		do: [{if: "privates.exists(p, !stays_open(p))", tell: "The privates close"}, {close: "privates.filter(p, !stays_open(p))"}]
	}

	points: "closed_by_train_of(private: Private): Company": {
		says:  "A private is closed by the first train of the company that is listed for it."
		value: "private.closes_with_train_of"
	}

	triggers: close_on_first_train: {
		says:  "A private that is tied to a company closes when that company first buys a train, from any source."
		on:    "train_bought"
		order: -10
		do: [
			{each: private: "privates.filter(p, closed_by_train_of(p) == company)", do: [{tell: "{private.full_name} closes, now that {company} has a train"}, {close: "private"}]},
		]
	}
}

corporations_buy_privates: {
	pack: "corporations_buy_privates"
	says: "In some phases, corporations buy privates from players."

	constants: {
		corporations_buy_privates: {says: "Whether corporations may buy privates in a phase.", per: "phase", type: "bool"}
		not_for_corporations: {says: "Whether a private can never be sold by its owner.", per: "private", type: "bool"}
	}

	points: "for_sale(private: Private): bool": {
		says:  "A player's private can be bought unless it is marked otherwise."
		value: "private.owner.role == 'player' && !private.not_for_corporations"
	}

	moves: buy_players_private: {
		says:   "In some phases the operating corporation may buy privates from any players, at any point of its turn."
		action: "buy_company"
		in: ["own_turn", "privates"]
		when: "phase.corporations_buy_privates && actor.role == 'company' && actor.shares > 0"
		with: [{choose: "private", field: "company", from: "privates.filter(p, for_sale(p))"}, {choose: "price"}]
		consent: "private.owner"
		do: [{call: "buy_private(private, actor, price)"}]
	}

	checks: private_price: {
		says: "A corporation pays from half to twice a private's face value, out of its treasury."
		moves: ["buy_players_private"]
		limit: "price"
		min:   "div_up(private.value, 2)"
		max:   "min(2 * private.value, actor.cash)"
	}

	steps: privates: {
		says:   "At the end of its turn a corporation may still buy privates, or use their abilities."
		after:  "trains"
		during: "operating"
		moves: ["pass"]
	}
}
