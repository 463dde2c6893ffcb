package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func (r *referee) token() plan {
	w := r.world
	token := r.thing("token", &r.What)
	owner := int(w.State.Board.Tokens[w.State.Board.Find(value.Index(token.Value))].Company)
	switch {
	case r.To == codec.OnCharter && token.Place == nil:
		value.Failf("%s is not on the map", token.Label)
	case r.To == codec.OnCharter:
		return plan{"lifts " + token.Label, func() { r.main("lift_token", token.Value) }}
	case strings.HasPrefix(r.To, "company:"):
		to, heir := r.open("company", &r.To)
		if heir == owner {
			value.Failf("%s already has that token", w.Called(heir))
		}
		return plan{fmt.Sprintf("gives %s to %s", token.Label, w.Called(heir)), func() { r.main("give", token.Value, to) }}
	}
	city := r.thing("city", &r.To)
	if w.State.Board.HasStation(owner, *city.Place) {
		value.Failf("%s already has a token in %s", w.Called(owner), city.Label)
	}
	if w.State.Board.Vacant(*city.Place) <= 0 && !r.Extra {
		value.Failf("%s is full; lift a token first, or give this one an extra slot", city.Label)
	}
	return plan{fmt.Sprintf("puts %s in %s", token.Label, city.Label), r.keepingHomes(city.Place.Hex, func() {
		r.main("place_token", token.Value, city.Value, value.Bool(r.Extra))
		home := w.Title.Entities[owner].Home
		if !r.Alone && w.Title.Companies.Has(owner) && (home == city.Place.Hex || home == value.None) {
			r.noteHome(owner)
		}
	})}
}

// noteHome keeps the packs from placing a second home token.
func (r *referee) noteHome(company int) {
	for _, s := range r.game.Rules.Book.Settables() {
		if s.Name == "has_home" && s.Value == (rules.Blank{Name: "value", Sort: "bool"}) && len(s.Of) == 1 && s.Of[0].Sort == "company" {
			s.Variable.Set(&r.game.Rules, []value.Value{value.Entity.Of(company)}, value.Bool(true))
		}
	}
}

// keepingHomes refuses a change to a hex that takes the slot kept for a company, since its first turn would then go wrong.
func (r *referee) keepingHomes(hex int, change func()) func() {
	return func() {
		crowded := r.crowdedOut(hex)
		change()
		for _, company := range r.crowdedOut(hex) {
			if !slices.Contains(crowded, company) && !r.Alone {
				value.Failf("%s would have no room left for the home token of %s",
					r.world.Words(value.Hex.Of(hex)), r.world.Called(company))
			}
		}
	}
}

// crowdedOut lists the companies whose reservations on a hex have no empty slot.
func (r *referee) crowdedOut(hex int) (companies []int) {
	board := r.world.State.Board
	room := map[int]int{} // by stop, and under -1 for the whole hex
	for i, stop := range board.Layout.On(hex).Tile.Stops {
		if stop.Kind == track.City {
			room[i] = board.Vacant(track.Place{Hex: hex, Stop: i})
			room[-1] += room[i]
		}
	}
	for _, kept := range board.Reservations {
		if kept.Hex != hex || !r.world.Title.Companies.Has(kept.By) {
			continue
		}
		room[-1]--
		if kept.Stop >= 0 {
			room[kept.Stop]--
		}
		if room[kept.Stop] < 0 || room[-1] < 0 {
			companies = append(companies, kept.By)
		}
	}
	return companies
}

// liftStranded takes off the tokens whose cities a new face lacks, so that the log tells of them.
func (r *referee) liftStranded(hex int, face *track.Face) {
	board := r.world.State.Board
	to := track.Upgrade{Old: board.Layout.On(hex), New: face}.StopMap()
	for t := range board.TokensOn(hex) {
		if to[t.Stop] < 0 {
			r.effect("lift_token", value.Token.Of(int(t.ID)))
		}
	}
}

func (r *referee) lay() plan {
	w := r.world
	tile, hex := r.thing("tile", &r.What), r.thing("hex", &r.To)
	if r.Rotation < 0 || r.Rotation > 5 {
		value.Failf("a rotation is from 0 to 5, not %d", r.Rotation)
	}
	at := value.Index(hex.Value)
	design, _ := component.SplitTile(value.Index(tile.Value))
	old, face := w.State.Board.Layout.On(at), w.Title.Designs[design].Face(r.Rotation)
	says, turns := fmt.Sprintf("lays %s on %s", tile.Label, hex.Label), int(w.State.Laid[at].Design) == design
	switch {
	case turns && old.Rotation == r.Rotation:
		value.Failf("%s already lies that way on %s", tile.Label, hex.Label)
	case turns:
		says = fmt.Sprintf("turns %s on %s", tile.Label, hex.Label)
	case tile.Gone:
		value.Failf("every copy of %s is on the map; lift one first", tile.Label)
	}
	return plan{says, r.keepingHomes(at, func() {
		if tile.Gone { // the copy that is being turned is the only one to be had
			r.restore(at)
		}
		r.liftStranded(at, face)
		next := component.TileRef(design, int(w.State.Supply[design].Left[0]))
		r.main("lay_tile", &builtin.Lay{Hex: at, Tile: value.Index(next), Upgrade: track.Upgrade{Old: old, New: face}})
	})}
}

func (r *referee) restore(hex int) {
	r.liftStranded(hex, r.world.Title.Grid.Hexes[hex].Printed.Face(0))
	r.main("remove_tile", value.Hex.Of(hex))
}

func (r *referee) lift() plan {
	hex := r.thing("hex", &r.From)
	at := value.Index(hex.Value)
	laid := r.world.State.Laid[at]
	if laid.Design == value.None {
		value.Failf("no tile has been laid on %s", hex.Label)
	}
	says := fmt.Sprintf("lifts tile %s from %s", r.world.Title.Designs[laid.Design].Name, hex.Label)
	return plan{says, r.keepingHomes(at, func() { r.restore(at) })}
}
