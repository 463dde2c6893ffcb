package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// promising adds to a list those of an actor's options that the bot might choose. Advice could make it choose any.
func (j *decision) promising(move *rules.Move, actor int, options []rules.Option) []rules.Option {
	var wanted func(value.Value) bool
	switch player := actor == j.player; {
	case move.Action == "lay_tile":
		wanted = j.laySieve(move, actor)
	case move.IsAdvised():
	case move.Action == "bankrupt":
		return options
	case move.Action == "buy_train" && hasOpenAmount(move) && !j.needsUsedTrain(actor) && !j.mightPool(actor):
		return options
	case move.Action == "buy_shares" && player:
		wanted = j.companySieve(j.onSale)
	case move.Action == "sell_shares" && j.world.Title.Players.Has(actor):
		if j.game.Acting() != actor {
			return options
		}
		wanted = j.companySieve(j.mightSell)
	}
	return j.rules.OptionsWhere(move, []value.Value{value.Entity.Of(actor)}, wanted, options)
}

func hasOpenAmount(move *rules.Move) bool {
	return slices.ContainsFunc(move.Terms, func(t rules.Term) bool { return t.Kind == rules.Open })
}

// companySieve drops the options that name a company which fails a test.
func (j *decision) companySieve(passes func(company int) bool) func(value.Value) bool {
	return func(v value.Value) bool {
		r, ok := v.(value.Ref)
		return !ok || !value.Some(r) || r.Kind() != value.Entity || !j.world.Title.Companies.Has(r.Index()) || passes(r.Index())
	}
}
