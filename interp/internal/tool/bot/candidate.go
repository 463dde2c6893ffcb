package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// candidate is an option with its terms sorted by what they are, whatever its move calls them. Absent ones are value.None.
type candidate struct {
	rules.Option
	actor, private, company int
	train, side, old, cell  int
	city                    value.Value
	bundle                  *builtin.Bundle
	lay                     *builtin.Lay
	word                    string
	price                   int
}

func (j *decision) read(o rules.Option) candidate {
	d := candidate{Option: o, actor: value.Index(o.Values[0]), private: value.None, company: value.None,
		train: value.None, side: value.None, old: value.None, cell: value.None}
	for i := range o.Move.Terms {
		t := &o.Move.Terms[i]
		v, field := o.Values[i+1], t.Name
		if t.Field != nil {
			field = t.Field.Name
		}
		switch v := v.(type) {
		case *builtin.Bundle:
			d.bundle, d.company = v, v.Company
		case *builtin.Lay:
			d.lay = v
		case value.Ref:
			if value.Some(v) {
				d.note(field, v)
			}
		default:
			if t.Kind == rules.Open || t.Type == value.IntType && (field == "price" || field == "cost" || field == "amount") {
				d.price = value.AsInt(v)
			} else if t.Type == value.StringType {
				d.word = value.AsString(v)
			}
		}
	}
	return d
}

func (d *candidate) note(field string, r value.Ref) {
	switch kind := r.Kind(); {
	case field == "company" && kind == value.Entity:
		d.private = r.Index()
	case field == "corporation":
		d.company = r.Index()
	case field == "exchange":
		d.old = r.Index()
	case kind == value.Train:
		d.train = r.Index()
	case kind == value.TrainType:
		d.side = r.Index()
	case kind == value.Cell:
		d.cell = r.Index()
	case kind == value.Stop:
		d.city = r
	}
}

// setAmount sets the open amount, if there is one, as near to a target as it may be without going over.
func (d *candidate) setAmount(target int) {
	if d.Range != nil {
		d.price = d.Range.AtMost(target)
	}
}

// Scores that rank whole kinds of move.
const (
	never      = -1000
	unwanted   = -2 * noise
	rarely     = 2 - noise // the noise lifts it above a pass now and then
	unknown    = -2        // a move that changes nothing that the bot can value is made about one time in three
	acceptable = noise
	good       = 50
	urgent     = 200
)

func (j *decision) score(d *candidate) int {
	if d.lay != nil {
		return j.scoreLay(d)
	}
	if scorer, known := scorers[d.Move.Action]; known && (scorer.needs == nil || scorer.needs(d)) {
		return scorer.score(j, d)
	}
	return j.scoreByTrial(d)
}

// advised is a score after the title's advice, which may also change the open amount.
func (j *decision) advised(d *candidate, score int) int {
	if !d.Move.IsAdvised() {
		return score
	}
	hidden := func(read []rules.Cell) bool { return j.game.Hides(j.viewer(), read) }
	score, d.price = j.rules.Advise(d.Option, score, d.price, hidden)
	return score
}

// scorer scores one type of action. A title may give the type to a move that lacks what it needs.
type scorer struct {
	needs func(*candidate) bool
	score func(*decision, *candidate) int
}

func always(score int) scorer { return scorer{score: func(*decision, *candidate) int { return score }} }

func hasBundle(d *candidate) bool { return d.bundle != nil }
func hasTrain(d *candidate) bool  { return d.train != value.None }

var scorers = map[string]scorer{
	rules.Pass:      always(0),
	"run_routes":    always(urgent),
	"bankrupt":      always(2 * never),
	"scrap_train":   {hasTrain, (*decision).scoreScrap},
	"discard_train": {hasTrain, (*decision).scoreDiscard},
	"buy_train":     {hasTrain, (*decision).scoreTrain},
	"dividend":      {nil, (*decision).scoreDividend},
	"place_token":   {func(d *candidate) bool { return d.city != nil }, (*decision).scoreToken},
	"par":           {func(d *candidate) bool { return d.cell != value.None }, (*decision).scorePar},
	"buy_shares":    {hasBundle, (*decision).scorePurchase},
	"sell_shares":   {hasBundle, (*decision).scoreSale},
	"bid":           {nil, (*decision).scorePrivate},
	"buy_company":   {nil, (*decision).scorePrivate},
}
