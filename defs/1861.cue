import (
	"github.com/trestle18xx/trestle/defs/boards"
	"github.com/trestle18xx/trestle/defs/lib"
)

_major: {tokens: [0, 20, 40], shares: lib.ten_shares}
_minor: {kind: "minor", recorded_as: "corporation", tokens: [0]}
_green_minor: _minor & {data: green: true}
_national: {kind: "national", recorded_as: "corporation", tokens: [0, 0, 0, 0, 0, 0, 0, 0]}

titles: "1861": {
	language: 1
	extends:  "1867"
	without: ["canadian_national", "neutral_tokens", "train_export", "canada", "companies", "privates"]
	subtitle:  "The Railways of the Russian Empire"
	designer:  "Ian D. Wilson"
	publisher: "Grand Trunk Games"
	players: {min: 2, max: 6}
	packs: [lib.best_runs, boards.russia]

	// Components

	replace: setup: {currency: "#₽", market: boards.russian_market}

	amend: phases: "6": tiles: ["yellow", "green", "brown", "gray"]

	privates: {
		TSR: {order: 1, name: "Tsarskoye Selo Railway", value: 30, income: 10}
		BSS: {order: 2, name: "Black Sea Shipping Company", value: 45, income: 15, data: bonus_hexes: ["D20"], says: "Its company earns 10₽ more on each route that is paid for Odessa."}
		MYR: {order: 3, name: "Moscow - Yaroslavl Railway", value: 60, income: 20, data: bonus_hexes: ["H8"], says: "Its company earns 10₽ more on each route that is paid for Moscow."}
		MRR: {order: 4, name: "Moscow - Ryazan Railway", value: 75, income: 25, data: bonus_hexes: ["H8"], says: "Its company earns 10₽ more on each route that is paid for Moscow."}
		WVR: {order: 5, name: "Warsaw - Vienna Railway", value: 90, income: 30, data: bonus_hexes: ["A9", "A11", "A13", "A15"], says: "Its company earns 10₽ more on each route to Poland."}
	}

	companies: {
		NW: _major & {order: 1, name: "North Western Railway", color: "#000080"}
		SW: _major & {order: 2, name: "Southwestern Railway", color: "#d75500"}
		SE: _major & {order: 3, name: "Southeastern Railway", color: "#772282"}
		MVR: _major & {order: 4, name: "Moscow, Vindava & Rybinsk Railway", color: "#808000"}
		MK: _major & {order: 5, name: "Moscow & Kazan Railway", color: "#7b352a"}
		GRR: _major & {order: 6, name: "Grand Russian Railway", color: "#ef4223"}
		MKN: _major & {order: 7, name: "Moscow, Kursk & Nizhnii Novgorod", color: "#0189d1"}
		MKV: _major & {order: 8, name: "Moscow, Kiev & Voronezh Railway", color: "#3c7b5c"}
		RO: _minor & {order: 9, name: "Riga-Orel Railway", color: "#009595", home: "B4"}
		KB: _minor & {order: 10, name: "Kiev-Brest Railway", color: "#4cb5d2", home: "D14-1"}
		OK: _minor & {order: 11, name: "Odessa-Kiev Railway", color: "#0097df", home: "D20"}
		KK: _minor & {order: 12, name: "Kiev-Kursk Railway", color: "#0097df", home: "D14-2"}
		SPW: _minor & {order: 13, name: "St. Petersburg Warsaw", color: "#0189d1", home: "E1-0"}
		MB: _green_minor & {order: 14, name: "Moscow-Brest Railway", color: "#000080", home: "E9"}
		KR: _minor & {order: 15, name: "Kharkiv-Rostov Railway", color: "#772282", home: "G15"}
		N: _minor & {order: 16, name: "Nikolaev Railway", color: "#d30869", home: "H8-1"}
		Y: _green_minor & {order: 17, name: "Yuzovka Railway", color: "#f3716d", home: "H18"}
		"M-K": _minor & {order: 18, name: "Moscow-Kursk Railway", color: "#d75500", home: "H8-0"}
		MNN: _minor & {order: 19, name: "Moscow-Nizhnii Novgorod", color: "#ef4223", home: "H8-2"}
		MV: _minor & {order: 20, name: "Moscow-Voronezh Railway", color: "#b7274c", home: "I13"}
		V: _green_minor & {order: 21, name: "Vladikavkaz Railway", color: "#7c7b8c", home: "I19"}
		TR: _green_minor & {order: 22, name: "Tsaritsyn-Riga Railway", color: "#7c7b8c", home: "K17"}
		SV: _green_minor & {order: 23, name: "Samara-Vyazma Railway", color: "#7c7b8c", home: "N10"}
		E: _green_minor & {order: 24, name: "Ekaterinin Railway", color: "#000080", home: "Q3"}
		RSR: _national & {order: 25, name: "Russian State Railway", color: "#fffdd0", home: "E1-1"}
	}

	amend: constants: {closed_hexes: value: ["E3", "H6", "I5", "I9", "J10"], national_hexes: value: ["E1", "H8"]}

	remove: options: ["grid_market"]
	options: column_market: {says: "The market is the single row of 1867.", replace: setup: market: boards.canadian_market}

	// Starting companies

	checks: nikolaev_first: {
		says: "The first minor to be auctioned is the Nikolaev Railway."
		moves: ["open_company_auction"]
		require: "lot == company('N') || company('N').has_home || !company('N').open"
	}

	values: major_homes: {
		says:  "A major's home is a city with no token and an unreserved slot, on an unconnected hex."
		point: "home_cities"
		when:  "company.kind == 'major'"
		value: "base.filter(c, !some(c.tokens) && unconnected(c.hex))"
	}

	// Routes

	bonuses: ekaterinburg: {
		says:  "Ekaterinburg earns 40₽ more on a route that is also paid for Moscow. That is doubled with the train."
		tells: "{company}'s run includes an Ekaterinburg bonus of {$amount}"
		paid:  true
		touches: ["[hex('Q3')]", "[hex('H8')]"]
		amount: "40 * train.side.multiplier"
	}

	displays: ekaterinburg: {says: "Ekaterinburg earns more with Moscow.", label: "Moscow: +40₽", per: ["hex"], when: "hex == hex('Q3')"}

	// The Russian State Railway

	triggers: state_takes_all: {
		says: "The RSR takes the cash, trains and privates of a company that is nationalised."
		on:   "nationalised"
		do: [{transfer: {from: "company", to: "national()", assets: "['cash', 'trains', 'privates']"}}]
	}

	let of_state = {when: "company.kind == 'national'"}
	values: {
		state_operates: of_state & {says: "The RSR operates in phases 4 to 7.", point: "operates", value: "from_phase('4') && !from_phase('8')"}
		state_last: {says: "It comes last, and has a turn if the phase is right by then.", point: "operating_order", value: "base.without(national()) + [national()]"}
		state_loans: of_state & {says: "It has as many loans as it needs.", point: "loan_limit", value: 100}
		state_runs_best: of_state & {says: "It must earn the most possible.", point: "must_run_best", value: true}
		state_trains: of_state & {says: "It has no train limit.", point: "train_limit", value: 100}
		priority_runs_state: {says: "The holder of the priority deal acts for it.", point: "decider", when: "entity == national()", value: "priority"}
	}

	amend: displays: operating_order: value: "operating_order().filter(c, operates(c))"

	checks: state_sells_nothing: {says: "The RSR sells no train.", moves: ["buy_company_train"], require: "train.owner != national()"}

	triggers: state_turn: {
		says:   "The RSR places its home token, runs, keeps all its revenue, sees to its loans and buys trains."
		on:     "turn_started"
		during: "operating"
		when:   "current == national()"
		do: [
			{if: "some(current.reservations)", call: "place_home(current)"},
			{ask: {who: "current", steps: ["routes"]}},
			{if: "revenue > 0", do: [{tell: "{current} keeps {$revenue}"}, {pay: {from: "bank", to: "current", amount: "revenue"}}]},
			{raise: "dividend_paid(current)"},
			{call: "pay_interest(current)"},
			{call: "repay_loans(current)"},
			{if: "!some(current.trains)", call: "state_buys(bank_trains(current).best(t, [-t.price]))"},
			{call: "state_buys_new_trains()"},
			{finish: "turn"},
		]
	}

	variables: state_spent: {says: "Whether a purchase has left the RSR with no cash.", type: "bool", resets: "turn"}
	triggers: state_spent: {says: "That is noted as it pays.", on: "train_bought", when: "company == national() && company.cash == 0", do: [{set: state_spent: true}]}

	helpers: {
		"state_buys(train: Train)": {
			says: "The RSR buys a train from the bank, and borrows if it must."
			do: [
				{call: "borrow_up_to(current, train.price)"},
				{tell: "{current} buys a {train} train for {$train.price}"},
				{call: "buy_train(current, train, train.side, train.price)"},
			]
		}
		state_buys_new_trains: {
			says: "The RSR buys new trains while it has the cash. Unless one took all it had, it does so again after any choices and discards."
			do: [{each: pass: "range(3)", if: "pass == 0 || !state_spent", do: [
				{each: i: "range(20)", if: "current.cash >= depot.trains[0].price", call: "state_buys(depot.trains[0])"},
				{ask: {who: "current", steps: ["trainless", "discard"]}},
			]}]
		}
	}

	// The end

	triggers: early_eight: {
		says:  "If the first 8 is bought in the first round of a set, that set grows to three rounds and is the last."
		on:    "phase_started"
		when:  "phase.name == '8' && or_number == 1"
		order: 1
		do: [{set: {last_set: "set_number", set_length: 3}}]
	}

	// Where 18xx.games differs

	quirks: any_state_run: {
		says: "Any legal run is accepted for the RSR."
		values: any_state_run: {says: "The RSR may make any legal run.", point: "must_run_best", value: false}
	}

	quirks: idle_trains: {
		says: "The RSR cannot run a train whose last owner has had its dividend step in this round, even if the train stood idle."
		triggers: idle_trains: {says: "All a company's trains count as having run.", on: "dividend_paid", do: [{set: trains_run: "trains_run + company.trains"}]}
	}
}
