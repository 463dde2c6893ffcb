package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// deal is what an option is about, whatever its move calls the parts. Absent ones are value.None.
type deal struct {
	rules.Option
	actor, private, company int
	train, side, old, cell  int
	city                    value.Value
	bundle                  *builtin.Bundle
	lay                     *builtin.Lay
	word                    string
	price                   int
}

func (j *judge) read(o rules.Option) deal {
	d := deal{Option: o, actor: value.Index(o.Values[0]), private: value.None, company: value.None,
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
			if t.Type == value.IntType && (field == "price" || field == "cost" || field == "amount") {
				d.price = value.AsInt(v)
			} else if t.Type == value.StringType {
				d.word = value.AsString(v)
			}
		}
	}
	return d
}

func (d *deal) note(field string, r value.Ref) {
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

// offer sets the open amount, if there is one, as near to a wish as it may be without going over.
func (d *deal) offer(wish int) {
	if r := d.Range; r != nil {
		d.price = r.Min + (max(r.Min, min(r.Max, wish))-r.Min)/r.Step*r.Step
	}
}

// Scores that rank whole kinds of move.
const (
	never    = -1000
	unwanted = -2 * noise
	rarely   = 2 - noise // the noise lifts it above a pass now and then
	unknown  = -2        // a title's own move is made about one time in three
	willing  = noise
	gladly   = 50
	urgent   = 200
)

func (j *judge) score(d *deal) int {
	if d.lay != nil {
		return j.scoreLay(d)
	}
	if scorer, known := scorers[d.Move.Action]; known && (scorer.needs == nil || scorer.needs(d)) {
		return scorer.score(j, d)
	}
	return unknown
}

// scorer judges one type of action. A title may give the type to a move that lacks what it needs.
type scorer struct {
	needs func(*deal) bool
	score func(*judge, *deal) int
}

func always(score int) scorer { return scorer{score: func(*judge, *deal) int { return score }} }

func hasBundle(d *deal) bool { return d.bundle != nil }
func hasTrain(d *deal) bool  { return d.train != value.None }

var scorers = map[string]scorer{
	rules.Pass:           always(0),
	"run_routes":         always(urgent),
	"payoff_player_debt": always(2 * urgent),
	"bankrupt":           always(2 * never),
	"scrap_train":        {hasTrain, (*judge).scoreScrap},
	"discard_train":      {hasTrain, (*judge).scoreDiscard},
	"buy_train":          {hasTrain, (*judge).scoreTrain},
	"dividend":           {nil, (*judge).scoreDividend},
	"place_token":        {func(d *deal) bool { return d.city != nil }, (*judge).scoreToken},
	"par":                {func(d *deal) bool { return d.cell != value.None }, (*judge).scorePar},
	"buy_shares":         {hasBundle, (*judge).scorePurchase},
	"sell_shares":        {hasBundle, (*judge).scoreSale},
	"bid":                {nil, (*judge).scorePrivate},
	"buy_company":        {nil, (*judge).scorePrivate},
	"convert":            {nil, (*judge).scoreConversion},
}
