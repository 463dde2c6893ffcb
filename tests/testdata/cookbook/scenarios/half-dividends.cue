// RED, at 80, has 800 and is to pay a dividend. A has 480 and holds half of it.
_earned: {
	for amount in [30, 40, 150, 250] {
		"\(amount)": [
			_open, _red, _line, _train["RED 2"], _operate, {until: "step == 'dividend'"},
			{arrange: [{set: revenue: amount}, {pay: {from: "A", to: "bank", amount: "A.cash - 480"}}]},
		]
	}
}

scenarios: {
	"half of 150 keeps 70, and the 80 paid moves one cell": script: [
		_earned["150"], "RED dividend kind=half",
		{expect: {"company('RED').cash": 870, "A.cash": 520, "company('RED').price": 90}},
	]
	"three times the price moves only two cells": script: [_earned["250"], "RED dividend kind=payout", {expect: "company('RED').price": 100}]
	"half the price stays": script: [_earned["40"], "RED dividend kind=payout", {expect: "company('RED').price": 80}]
	"less than half falls": script: [_earned["30"], "RED dividend kind=payout", {expect: "company('RED').price": 70}]
}
