package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/play"
	"github.com/trestle18xx/trestle/interp/internal/rules"
	"github.com/trestle18xx/trestle/interp/internal/state"
	"github.com/trestle18xx/trestle/interp/internal/title"
	"github.com/trestle18xx/trestle/interp/internal/value"
	"github.com/trestle18xx/trestle/interp/internal/world"
)

// deal is what an option is about, whatever its move calls the parts. Absent ones are value.None.
type deal struct {
	rules.Option
	actor, private, company int
	train, side, old, cell  int
	city                    value.Value
	bundle                  *world.Bundle
	lay                     *world.Lay
	word                    string
	price                   int
}

// judge scores the options of one position. Passing scores 0.
type judge struct {
	*play.Game
	// pull is worked out when first needed.
	pull []int
}

func (j *judge) read(o rules.Option) deal {
	d := deal{Option: o, actor: value.Index(o.Values[0]), private: value.None, company: value.None,
		train: value.None, side: value.None, old: value.None, cell: value.None}
	for i, t := range o.Move.Terms {
		v, field := o.Values[i+1], t.Name
		if t.Field != nil {
			field = t.Field.Name
		}
		switch v := v.(type) {
		case *world.Bundle:
			d.bundle, d.company = v, v.Company
		case *world.Lay:
			d.lay = v
		case value.Ref:
			d.note(field, v)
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

// Scores that rank whole kinds of move.
const (
	never   = -1000
	rarely  = -8 // the noise lifts it above a pass now and then
	gladly  = 50
	urgent  = 200
	unknown = -2
)

func (j *judge) score(d *deal) int {
	switch action := d.Move.Action; {
	case action == rules.Pass:
		return 0
	case d.lay != nil:
		return j.scoreLay(d)
	case action == "place_token" && d.city != nil:
		return j.scoreToken(d)
	case action == "dividend":
		return j.scoreDividend(d)
	case action == "buy_train" && d.train != value.None && d.side != value.None:
		return j.scoreTrain(d)
	case action == "discard_train" && d.train != value.None:
		return -j.Title.Types[j.State.Trains[d.train].Side].Price
	case action == "par" && d.cell != value.None:
		return j.scorePar(d)
	case action == "buy_shares" && d.bundle != nil:
		return j.scorePurchase(d)
	case action == "sell_shares" && d.bundle != nil:
		return j.scoreSale(d)
	case action == "bid" || action == "buy_company":
		return j.scorePrivate(d)
	case action == "bankrupt":
		return never
	case action == "scrap_train":
		return rarely
	case action == "payoff_player_debt":
		return urgent
	}
	return unknown
}

func (j *judge) cash(entity int) int { return j.State.Entities[entity].Cash }

func (j *judge) president(company int) int { return int(j.State.Entities[company].Owner) }

func (j *judge) charter(company int) *state.Charter {
	return &j.State.Charters[company-j.Title.Companies.From]
}

// fleet counts a company's trains, and those of them that never rust.
func (j *judge) fleet(company int) (all, lasting int) {
	for _, t := range j.State.Trains {
		if int(t.Owner) == company {
			if all++; len(j.Title.Types[t.Card].RustsOn) == 0 {
				lasting++
			}
		}
	}
	return all, lasting
}

func (j *judge) stations(company int) (n int) {
	for _, t := range j.State.Board.Tokens {
		if int(t.Company) == company && t.Hex != value.None {
			n++
		}
	}
	return n
}

// nextTrainPrice is the price of the first train in the depot, or 0.
func (j *judge) nextTrainPrice() int {
	card := len(j.Title.Types)
	for _, t := range j.State.Trains {
		if t.Owner == title.Depot {
			card = min(card, int(t.Card))
		}
	}
	if card == len(j.Title.Types) {
		return 0
	}
	return j.Title.Types[card].Price
}
