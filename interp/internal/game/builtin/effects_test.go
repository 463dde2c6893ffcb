package builtin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// effectCase runs some effects at the start of a game of 1830. Either they fail, or each fact holds and the line is logged.
type effectCase struct {
	name, do      string
	facts         []string
	fault, logged string
}

const (
	prrToA     = `{give: {what: "certificate('PRR_0')", to: "a()"}}, {elect: {company: "prr()", president: "a()"}}, `
	tokenInH12 = `{place_token: {token: "prr().tokens[0]", city: "hex('H12').cities[0]"}}, `
	shortToA   = `{make_certificate: {company: "prr()", percent: -10, to: "a()", number: 20}},
		{make_certificate: {company: "prr()", percent: 10, to: "pool"}}, `
	halfToB = `{give: {what: "certificate('HALF_0')", to: "a()"}},
		{give: {what: "[1, 3, 4, 5].map(n, company('HALF').certificates[n])", to: "b()"}}, `
	layOnF16 = `{lay_tile: "hex('F16').lay(design('57'), 1)"}, `
)

var effectCases = []effectCase{
	{name: "pay", do: `{pay: {from: "a()", to: "b()", amount: "30"}}`, facts: []string{"a().cash == 770", "b().cash == 830"},
		logged: "A pays B $30"},
	{name: "pay with an overdraft", do: `{pay: {from: "[a(), b()]", to: "prr()", amount: "1650", overdraw: true}}`,
		facts: []string{"a().cash == 0", "b().cash == -50", "prr().cash == 1650", "!bank_broken"}},
	{name: "pay past one who is overdrawn", facts: []string{"a().cash == -10", "b().cash == 770"},
		do: `{pay: {from: "a()", to: "bank", amount: "810", overdraw: true}}, {pay: {from: "[a(), b()]", to: "bank", amount: "30"}}`},
	{name: "close with an overdraft", do: `{pay: {from: "prr()", to: "a()", amount: "10", overdraw: true}}, {close: "prr()"}`,
		facts: []string{"prr().cash == 0", "a().cash == 810"}},
	{name: "pay from several", do: `{pay: {from: "[a(), b()]", to: "prr()", amount: "850"}}`,
		facts: []string{"a().cash == 0", "b().cash == 750", "prr().cash == 850"}},
	{name: "pay all the bank has", do: `{pay: {from: "pool", to: "a()", amount: "9600"}}`,
		facts: []string{"bank.cash == 0", "!bank_broken"}},
	{name: "pay more than the bank has", do: `{pay: {from: "bank", to: "a()", amount: "9601"}}`,
		facts: []string{"bank.cash == -1", "bank_broken"}},
	{name: "pay too much", do: `{pay: {from: "a()", to: "b()", amount: "801"}}`, fault: "A has $800, and cannot pay $801"},
	{name: "pay less than nothing", do: `{pay: {from: "a()", to: "b()", amount: "-1"}}`, fault: "a payment must be from 0"},
	{name: "pay someone closed", do: `{close: "b()"}, {pay: {from: "a()", to: "b()", amount: "1"}}`, fault: "B has closed"},

	{name: "print_money", do: `{print_money: {to: "a()", amount: "30"}}`, facts: []string{"a().cash == 830", "bank.cash == 9600"}},
	{name: "print less than nothing", do: `{print_money: {to: "a()", amount: "-1"}}`, fault: "a payment must be from 0"},
	{name: "add_slot", do: tokenInH12 + `{add_slot: "hex('H12').cities[0]"}`,
		facts: []string{"hex('H12').cities[0].vacant == 1", "!hex('H12').cities[0].blocks(company('NYC'))"}},
	{name: "add_slot and lay a tile", do: `{add_slot: "hex('F16').cities[0]"}, ` + layOnF16,
		facts: []string{"hex('F16').cities[0].vacant == 2", "hex('F16').cities[0].slots == 1", "hex('F16').cities[0].exits == [1, 4]"}},
	{name: "add_slot to a town", do: `{add_slot: "hex('C15').stops[0]"}`, fault: "only to a city"},

	{name: "give certificates", do: `{give: {what: "[certificate('NYC_3'), certificate('NYC_2')]", to: "a()"}}`,
		facts: []string{"a().holding(company('NYC')).map(c, c.number) == [3, 2]", "a().holdings == [company('NYC')]"}},
	{name: "give a private", do: `{give: {what: "private('SV')", to: "b()"}}`,
		facts: []string{"b().privates == [private('SV')]", "size(bank.privates) == 5"}},
	{name: "give a private to nobody", do: `{give: {what: "private('SV')", to: "nobody"}}`, fault: "use `close`"},
	{name: "give trains", do: `{give: {what: "[depot.trains[6], depot.trains[0]]", to: "prr()"}}`,
		facts: []string{"prr().trains.map(t, t.type.name) == ['3', '2']"}},
	{name: "give the last unlimited train", do: `{give: {what: "depot.trains.last()", to: "prr()"}}`,
		facts: []string{"depot.trains.last().type.name == 'D'", "depot.trains.last() != prr().trains[0]"}},
	{name: "give trains first", do: `{give: {what: "[depot.trains[11], depot.trains[6]]", to: "depot", first: true}}`,
		facts: []string{"depot.trains.take(3).map(t, t.type.name) == ['4', '3', '2']", "depot.first_trains[0].type.name == '4'"}},
	{name: "give a certificate first", do: `{give: {what: "certificate('NYC_3')", to: "ipo", first: true}}`,
		facts: []string{"ipo.holding(company('NYC')).take(2).map(c, c.number) == [3, 0]"}},
	{name: "give a private first", do: `{give: {what: "private('SV')", to: "a()", first: true}}`, fault: "only trains and certificates"},
	{name: "give a placed token", do: tokenInH12 + `{give: {what: "hex('H12').tokens", to: "company('NYC')"}}`,
		facts: []string{"hex('H12').cities[0].has_station(company('NYC'))", "!some(prr().stations)"}},
	{name: "transfer", do: prrToA + `{transfer: {from: "a()", to: "b()", assets: "['cash', 'certificates']"}}`,
		facts: []string{"b().cash == 1600", "b().percent(prr()) == 20", "!some(a().holdings)"}},
	{name: "transfer an unknown asset", do: `{transfer: {from: "a()", to: "b()", assets: "['lo' + 'ans']"}}`, fault: `no asset "loans"`},

	{name: "flip_train", do: `{flip_train: {train: "depot.trains.find(t, t.type.name == 'F')", side: "train_type('G')"}}`,
		facts: []string{"depot.trains.count(t, t.side == train_type('G')) == 1"}},
	{name: "flip_train to another card", do: `{flip_train: {train: "depot.trains[0]", side: "train_type('3')"}}`, fault: "has no side"},
	{name: "start_phase", do: `{start_phase: "phase('3')"}`, facts: []string{"phase.name == '3'", "heard == ['phase']"}},

	{name: "elect", do: prrToA + `{give: {what: "[4, 2, 3].map(n, prr().certificates[n])", to: "b()"}},
		{elect: {company: "prr()", president: "b()"}}`,
		facts: []string{"prr().president == b()", "a().holding(prr()).map(c, c.number) == [4, 2]",
			"b().holding(prr()).map(c, c.number) == [3, 0]"}},
	{name: "elect and keep", do: prrToA + `{elect: {company: "prr()", president: "b()", keep_certificates: "true"}}`,
		facts: []string{"prr().president == b()", "a().percent(prr()) == 20"}},
	{name: "elect past a half share", do: halfToB + `{elect: {company: "company('HALF')", president: "b()"}}`,
		facts: []string{"a().holding(company('HALF')).map(c, c.number) == [3, 4]"}},
	{name: "elect for chosen certificates",
		do:    halfToB + `{elect: {company: "company('HALF')", president: "b()", exchange: "[certificate('HALF_5')]"}}`,
		facts: []string{"a().holding(company('HALF')).map(c, c.number) == [5]"}},
	{name: "elect for too little",
		do:    halfToB + `{elect: {company: "company('HALF')", president: "b()", exchange: "[certificate('HALF_3')]"}}`,
		fault: "come to 10%, not 20%"},
	{name: "elect for another's",
		do:    halfToB + `{elect: {company: "company('HALF')", president: "b()", exchange: "[certificate('HALF_6')]"}}`,
		fault: "HALF_6 is not one of B's"},
	{name: "elect without shares", do: prrToA + `{elect: {company: "prr()", president: "b()"}}`, fault: "B lacks the certificates"},
	{name: "set_price", do: `{each: c: "[prr(), company('NYC'), prr()]", set_price: {company: "c", cell: "cell('100,0,6')"}}`,
		facts: []string{"prr().price == 100", "prr().arrival < company('NYC').arrival", "heard == ['price', 'price']"}},
	{name: "release_certificate", do: `{release_certificate: "certificate('RES_1')"}`,
		facts: []string{"company('RES').certificates.map(c, c.reserved) == [false, false, true]"}},
	{name: "reissue", do: `{reissue: {company: "company('RES')", shares: "[40, 20, 20, 20]", to: "pool"}}`,
		facts: []string{"company('RES').certificates.map(c, c.percent) == [40, 20, 20, 20]", "pool.percent(company('RES')) == 20"}},
	{name: "reissue too little", do: `{reissue: {company: "company('RES')", shares: "[40, 20, 20]", to: "pool"}}`,
		fault: "must come to 100%"},
	{name: "make_certificate, with a short", do: shortToA,
		facts: []string{"a().percent(prr()) == -10", "a().holdings == [prr()]", "a().certificate_count(prr()) == 0",
			"!some(a().bundles(prr()) + a().singles(prr()) + a().combinations(prr()))", "pool.holding(prr()).map(c, c.number) == [21]",
			"prr().certificates.map(c, c.number).after(8) == [20, 21]", "prr().share == 10"},
		logged: "A short of 10% of PRR comes into play, and goes to A"},
	{name: "make_certificate alone", do: `{make_certificate: {company: "prr()", percent: 10, to: "pool"}}`,
		fault: "the certificates of PRR come to 110%, not 100%"},
	{name: "make_certificate twice", do: `{make_certificate: {company: "prr()", percent: 10, to: "pool", number: 3}}`,
		fault: "needs an unused number"},
	{name: "make_certificate without end", do: `{each: i: "range(50)", make_certificate: {company: "prr()", percent: 1, to: "pool"}}`,
		fault: "already has 48 certificates"},
	{name: "retire_certificate", do: shortToA + `{retire_certificate: "a().holding(prr()) + [certificate('PRR_2')]"}`,
		facts: []string{"!some(a().holdings)", "prr().certificates.map(c, c.number) == [0, 1, 3, 4, 5, 6, 7, 8, 21]"}},
	{name: "retire_certificate forgets its variables",
		do: `{set: {"certificate('PRR_8').stamp": 5, "certificate('PRR_7').stamp": 6}}, {retire_certificate: "certificate('PRR_8')"},
			{make_certificate: {company: "prr()", percent: 10, to: "pool"}}`,
		facts: []string{"certificate('PRR_8').holder == pool", "certificate('PRR_8').stamp == 1", "certificate('PRR_7').stamp == 6"}},
	{name: "set_share", do: shortToA + `{set_share: {company: "prr()", percent: 5}},
		{each: i: "range(10)", make_certificate: {company: "prr()", percent: 5, to: "prr()"}}`,
		facts: []string{"prr().president_certificate.percent == 10", "a().percent(prr()) == -5", "prr().shares == 20"}},
	{name: "set_share to a fraction", do: `{set_share: {company: "company('HALF')", percent: 5}}`,
		fault: "no longer be a whole percentage"},
	{name: "close a company", do: prrToA + tokenInH12 + `{give: {what: "private('SV')", to: "prr()"}},
		{give: {what: "depot.trains[0]", to: "prr()"}}, {pay: {from: "bank", to: "prr()", amount: "5"}}, {close: "prr()"}`,
		facts: []string{"!(prr() in companies)", "!private('SV').open", "bank.cash == 9600", "!some(a().holdings)", "!some(prr().trains)",
			"!some(hex('H12').tokens)", "heard == ['token', 'closed SV', 'closed PRR']"}},
	{name: "close a player", do: `{give: {what: "certificate('PRR_1')", to: "b()"}}, {close: "b()"}`,
		facts: []string{"players == [a(), seats[2]]", "a().next == seats[2]", "pool.percent(prr()) == 10"}},
	{name: "close the bank", do: `{close: "bank"}`, fault: "cannot close"},
	{name: "reopen", do: prrToA + `{close: "[prr(), private('SV')]"}, {if: "!(prr() in companies)", reopen: "prr()"},
		{reopen: "private('SV')"}`,
		facts: []string{"prr() in companies", "ipo.percent(prr()) == 100", "private('SV') in bank.privates"}},
	{name: "reopen what is open", do: `{reopen: "prr()"}`, fault: "PRR has not closed"},

	{name: "lay_tile", do: layOnF16, facts: []string{"hex('F16').color == 'yellow'", "hex('F16').has_track", "heard == ['tile']"}},
	{name: "lay_tile twice", do: `{let: t: "design('57')"}, {each: h: "['F16', 'H4']", lay_tile: "hex(h).lay(t, 0)"}`,
		fault: "is not in the supply"},
	{name: "lay_tile without end", do: `{each: i: "range(10000)", lay_tile: "hex('F16').lay(tile('8').next_copy, 0)"}`,
		fault: "limit of 10000 copies of tile 8"},
	{name: "remove_tile", do: layOnF16 + `{remove_tile: "hex('F16')"}`, facts: []string{"hex('F16').color == 'white'"}},
	{name: "place_token", do: tokenInH12, facts: []string{"prr().stations == hex('H12').cities", "hex('H12').cities[0].vacant == 0",
		"!some(hex('H12').cities[0].reserved_for)", "heard == ['token']"}},
	{name: "place_token in a full city", do: tokenInH12 + `{place_token: {token: "company('NYC').tokens[0]", city: "prr().stations[0]"}}`,
		fault: "has no empty slot"},
	{name: "place_token in an extra slot",
		do:    tokenInH12 + `{place_token: {token: "company('NYC').tokens[0]", city: "prr().stations[0]", extra_slot: "true"}}`,
		facts: []string{"size(hex('H12').tokens) == 2"}},
	{name: "place_token instead of another",
		do: tokenInH12 + `{place_token: {token: "company('NYC').tokens[0]", city: "prr().stations[0]",
			instead_of: "hex('H12').tokens[0]"}}`,
		facts: []string{"!some(prr().stations)", "company('NYC').stations == hex('H12').cities"}},
	{name: "lift_token", do: tokenInH12 + `{lift_token: "hex('H12').tokens"}`, facts: []string{"hex('H12').cities[0].vacant == 1"}},
	{name: "add_token", do: `{add_token: {to: "prr()", price: "7"}}, {add_token: {to: "prr()", price: "8", first: "true"}}`,
		facts: []string{"prr().tokens.map(t, t.price) == [8, 0, 40, 100, 100, 7]"}},
	{name: "reserve_slot", do: `{reserve_slot: {city: "hex('F16').cities[0]", holder: "prr()"}}`,
		facts: []string{"hex('F16').cities[0].reserved_for == [prr()]"}},
	{name: "release_slot", do: `{reserve_slot: {city: "hex('F16').cities[0]", holder: "prr()"}},
		{release_slot: {holder: "prr()", hex: "hex('H12')"}}`,
		facts: []string{"!some(hex('H12').cities[0].reserved_for)", "some(hex('F16').cities[0].reserved_for)"}},
	{name: "log", do: `{log: "'hello ' + a().name"}`, logged: "hello A"},
}

const effectRules = `
companies: RES: {order: 9, name: "Reserved", color: "#000000", shares: [50, 25, 25], reserved: [1, 2], tokens: [0]}
companies: HALF: {order: 10, name: "Half", shares: [20, 5, 5, 10, 10, 20, 20, 10], share: 10}
variables: stamp: {says: "S.", type: "int", per: ["certificate"], value: 1}
trains: F: {order: 5, count: 1, price: 500, distance: 5, sides: G: {price: 500, distance: 4}}
replace: supply: "8": "unlimited"
helpers: a: {says: "A.", gives: "Player", value: "seats[0]"}
helpers: b: {says: "B.", gives: "Player", value: "seats[1]"}
helpers: prr: {says: "P.", gives: "Company", value: "company('PRR')"}
helpers: design: {says: "D.", takes: "name: string", gives: "Tile", value: "tiles.find(t, t.name == name)"}
variables: heard: {says: "H.", type: "list(string)"}
for event, word in {phase_started: "'phase'", price_moved: "'price'", tile_laid: "'tile'", token_placed: "'token'",
	closed: "'closed ' + entity.id"} {
	triggers: "hear_\(event)": {says: "H.", on: event, order: -1000, do: [{set: heard: "heard.take(9) + [\(word)]"}]}
}
`

func TestEffects(t *testing.T) {
	entries := effectRules
	for i, c := range effectCases {
		entries += fmt.Sprintf("helpers: case%d: {says: \"C.\", do: [%s]}\n", i, c.do)
	}
	start, err := sample.Extend(t, "1830", entries, nil)
	require.NoError(t, err)
	charters := fmt.Sprint(start.World.State.Charters)
	for i, c := range effectCases {
		t.Run(c.name, func(t *testing.T) {
			g := start.Copy(t)
			for _, fact := range c.facts {
				g.Value(fact) // so that an answer which outlives the change would show
			}
			err := g.Call(fmt.Sprint("case", i), "")
			require.Equal(t, charters, fmt.Sprint(start.World.State.Charters), "copies share their certificates")
			if c.fault != "" {
				require.ErrorContains(t, err, c.fault)
				require.True(t, assert.ObjectsAreEqual(start.World.State, g.World.State), "the state has changed")
				return
			}
			require.NoError(t, err)
			require.NoError(t, g.World.State.Verify(g.World.Title))
			if c.logged != "" {
				assert.True(t, slices.ContainsFunc(g.Lines(play.Referee), func(l play.Line) bool { return l.Text == c.logged }), c.logged)
			}
			for _, fact := range c.facts {
				assert.Equal(t, "true", g.Value(fact), fact)
			}
		})
	}
}

func TestEveryEffectHasACase(t *testing.T) {
	named := map[string]bool{}
	for _, c := range effectCases {
		named[strings.Fields(c.name)[0]] = true
	}
	for _, e := range builtin.Effects() {
		assert.True(t, named[e.Name], e.Name)
	}
}
