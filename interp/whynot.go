package interp

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// WhyNot is why no move is on offer at a place. It is empty if one is.
type WhyNot struct {
	Says string `json:"says"`
	Rule *Rule  `json:"rule,omitempty"`
}

// ErrNoHex is wrapped by the error for a hex that the map does not have.
var ErrNoHex = errors.New("there is no hex")

// AnyStop stands for a whole hex.
const AnyStop = -1

// WhyNot says why no tile can be laid on a hex, or no token placed at one of its stops, whichever the game waits for.
// While there are Secrets, the game must be waiting for the viewer.
func (v *View) WhyNot(hex string, stop int) (why WhyNot, err error) {
	g := v.game
	at, known := g.play.World.Title.Lookup(component.DomainHex, hex)
	switch {
	case !known:
		return why, fmt.Errorf("%w %q", ErrNoHex, hex)
	case g.Over():
		return WhyNot{Says: "The game is over."}, nil
	}
	if makes, err := g.play.Makes(v.viewer, g.play.Acting()); v.secrets && (err != nil || !makes) {
		return why, fmt.Errorf("%w, so only the player whose turn it is can ask", ErrSecret)
	}
	err = g.play.Inspect(func() { why = g.whyNot(value.Index(at), stop) })
	return why, v.Redact(publicError(err))
}

// whyNot gives the reason of the first move of the waiting step that chooses a place.
func (g *Game) whyNot(hex, stop int) (why WhyNot) {
	r, step := &g.play.Rules, g.play.WaitingStep()
	for m, owner := range g.play.Open {
		if m.PlaceTerm() < 0 {
			continue
		}
		places := []value.Value{value.Hex.Of(hex)}
		if m.Terms[m.PlaceTerm()].Type == value.Stop.Type() {
			places = g.stopsOn(hex, stop)
		}
		for _, maker := range r.Makers(m, owner) {
			misses := r.Misses(m, maker, places)
			if slices.ContainsFunc(misses, func(miss rules.Miss) bool { return miss.Unfit == nil && miss.Barred == nil }) {
				return WhyNot{}
			}
			if why.Says == "" && slices.Contains(step.Moves, m) {
				why = g.nearest(m, misses, hex)
			}
		}
	}
	return cmp.Or(why, WhyNot{"Nothing goes on the map now. " + step.Says, publicRule(step.Rule)})
}

// stopsOn gives one stop of a hex, or all of them if it has no such stop.
func (g *Game) stopsOn(hex, stop int) (places []value.Value) {
	stops := len(g.play.World.State.Board.Layout.On(hex).Tile.Stops)
	for i := range stops {
		if i == stop || stop < 0 || stop >= stops {
			places = append(places, builtin.StopRef(track.Place{Hex: hex, Stop: i}))
		}
	}
	return places
}

// nearest words the miss that came closest: one that fits the place, or else the best of the usual upgrades. It never
// speaks of a tile that no player would think of.
func (g *Game) nearest(move *rules.Move, misses []rules.Miss, hex int) WhyNot {
	w := g.play.World
	old := w.State.Board.Layout.On(hex).Tile
	usual := upgrades(w.Title, old)
	laysTile := slices.ContainsFunc(move.Terms, func(t rules.Term) bool { return t.Type == value.Tile.Type() })
	misses = slices.DeleteFunc(misses, func(m rules.Miss) bool {
		isUsual := m.Lay != nil && slices.Contains(usual, m.Lay.New.Tile.Name) && m.Lay.KeepsTrack(false) && m.Lay.KeepsStopExits()
		return laysTile && m.Unfit != nil && !isUsual
	})
	if len(misses) == 0 && w.State.Laid[hex].Design != value.None {
		return WhyNot{Says: "Tile #" + old.Name + " has no upgrade in this game."}
	} else if len(misses) == 0 {
		return WhyNot{Says: "No tile in this game can be laid on that hex."}
	}
	best := slices.MinFunc(misses, func(a, b rules.Miss) int { return cmp.Or(b.Passed-a.Passed, len(a.Barred)-len(b.Barred)) })
	switch {
	case best.Unfit != nil && best.Lay != nil:
		return WhyNot{"The nearest tile is #" + best.Lay.New.Tile.Name + ". " + best.Unfit.Says, publicRule(best.Unfit)}
	case best.Unfit != nil:
		return WhyNot{best.Unfit.Says, publicRule(best.Unfit)}
	case best.Lay == nil:
		return WhyNot{best.Barred[0].Says, publicRule(best.Barred[0])}
	}
	tile := best.Lay.New.Tile
	says := fmt.Sprintf("The %s tile #%s would fit. %s", tile.Color, tile.Name, best.Barred[0].Says)
	phases := g.title.Components().Phases
	first := slices.IndexFunc(phases, func(p Phase) bool { return slices.Contains(p.Colors, tile.Color.String()) })
	if first > w.State.Phase {
		says += fmt.Sprintf(" Tiles of that colour come in phase %s.", phases[first].Name)
	}
	return WhyNot{says, publicRule(best.Barred[0])}
}
