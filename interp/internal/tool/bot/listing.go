package bot

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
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

// laySieve drops the lays that would take track away, and those that cannot beat the best option so far.
// It is much cheaper than the rules' checks, which have the last word on the rest.
func (j *decision) laySieve(move *rules.Move, actor int) func(value.Value) bool {
	t, hex := j.world.Title, value.None
	return func(v value.Value) bool {
		switch v := v.(type) {
		case value.Ref:
			switch {
			case !value.Some(v):
			case v.Kind() == value.Hex:
				hex = v.Index()
			case v.Kind() == value.Tile && hex != value.None:
				design, _ := component.SplitTile(v.Index())
				return mightReplace(j.world.State.Board.Layout.On(hex), t.Designs[design].Tile, t.Phases[j.world.State.Phase].Colors)
			}
		case *builtin.Lay:
			return v.Old.Exits&^v.New.Exits == 0 && (move.IsAdvised() || j.mightWin(j.layGain(j.builder(actor), v)))
		}
		return true
	}
}

// mightReplace reports whether a tile is no step back from the face on a hex, and of the next colour or one that the phase allows.
func mightReplace(old *track.Face, tile *track.Tile, colors []track.Color) bool {
	return tile.Color >= old.Tile.Color && bits.OnesCount8(uint8(tile.Face(0).Exits)) >= bits.OnesCount8(uint8(old.Exits)) &&
		(tile.Color == old.Tile.Color+1 || slices.Contains(colors, tile.Color))
}

// mightWin reports whether a lay with some gain could beat the best option so far.
func (j *decision) mightWin(gain int) bool {
	return gain > 0 && (j.chosen.Move == nil || gain+2*noise > j.highest)
}
