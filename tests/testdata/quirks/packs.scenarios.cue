scenarios: [string]: {title: "Packed", players: 3}

_operating: {
	arrange: [{call: "start_company(company('AR'), par_cells[0], A)"}, {call: "float(company('AR'))"}, {close: "privates"}]
	round: "operating"
}
_bought: [_operating, {until: "step == 'trains'"}, "AR buy_train train=2-0 price=80"]

scenarios: "asked_again, off": script: [_bought, {expect: round: "stock"}]
scenarios: "asked_again, on": {options: ["site_rules"], script: [_bought, {expect: step: "trains"}]}

_both_endings: [
	{arrange: [{start_phase: "phase('5')"}, {pay: {from: "bank", to: "A", amount: 9000}}]}, _operating,
	{until: "or_number == 2", expect: ending: "bank"},
	{arrange: [{set_price: {company: "company('AR')", cell: "cell('100,0,5')"}}]},
]

scenarios: "first_ending_stands, off": script: [_both_endings, {until: "some(ended_by)", expect: {ended_by: "stock_market", or_number: 2}}]
scenarios: "first_ending_stands, on": {options: ["first_release"], script: [_both_endings, {until: "some(ended_by)", expect: {ended_by: "bank", or_number: 3}}]}
