package route_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// position is a made-up board with a company and its trains.
type position struct {
	*play.Game
	random  *rand.Rand
	company int
	trains  []value.Value
	small   bool // every route of any train can be listed
}

func newPosition(g *play.Game, seed uint64) *position {
	p := &position{Game: g.Clone(), random: rand.New(rand.NewPCG(seed, 1)), company: g.World.Title.Companies.To - 1}
	p.World.State.Phase = len(g.World.Title.Phases) - 1
	return p
}

// upgrade gives a hex the tile of the next colour that joins most track, if the supply has one.
func (p *position) upgrade(hex int) bool {
	old, printed := p.World.State.Board.Layout.On(hex), &p.World.Title.Grid.Hexes[hex]
	label := strings.Join(old.Tile.Labels, "")
	if printed.Printed.FutureColor == old.Tile.Color+1 {
		label = printed.Printed.FutureLabel
	}
	best, turned, highest := 0, 0, 0
	for design, d := range p.World.Title.Designs {
		cities := d.Count(track.City) == old.Tile.Count(track.City) || label != "" && d.Count(track.City) > 0
		if d.Color != old.Tile.Color+1 || len(p.World.State.Supply[design].Left) == 0 || !cities ||
			d.Count(track.Town) != old.Tile.Count(track.Town) ||
			strings.Join(d.Labels, "") != label {
			continue
		}
		for rotation := range 6 {
			u := track.Upgrade{Old: old, New: d.Face(rotation)}
			if score := p.joins(printed, u.New); score > highest && u.KeepsTrack(false) && u.KeepsStopExits() {
				best, turned, highest = design, rotation, score
			}
		}
	}
	if highest > 0 {
		p.World.State.Lay(p.World.Title, hex, state.Laid{Design: int16(best), Copy: p.World.State.Supply[best].Left[0]}, turned)
	}
	return highest > 0
}

func (p *position) joins(hex *track.Hex, face *track.Face) int {
	score := 1 + p.random.IntN(8) + 2*bits.OnesCount8(uint8(face.Exits))
	for edge, next := range hex.Neighbor {
		switch {
		case !face.Exits.Has(edge):
		case next < 0:
			return 0
		case p.World.State.Board.Layout.On(next).Exits.Has(track.Opposite(edge)):
			score += 20
		case len(p.World.State.Board.Layout.On(next).Tile.Stops) > 0:
			score += 4
		}
	}
	if !slices.ContainsFunc(face.Pieces, func(piece track.Piece) bool { return piece.Gauge&track.Broad == 0 }) {
		score += 6
	}
	return score
}

// build upgrades some hexes, in random order, until no tile fits or some number have been laid.
func (p *position) build(hexes []int, lays int) {
	for laid := true; laid; {
		laid = false
		for _, i := range p.random.Perm(len(hexes)) {
			if lays > 0 && p.upgrade(hexes[i]) {
				laid, lays = true, lays-1
			}
		}
	}
}

// cities lists the cities that have track, those with most first.
func (p *position) cities(hexes []int) (all []track.Place) {
	pieces := func(c track.Place) int {
		return bits.OnesCount32(p.World.State.Board.Layout.On(c.Hex).At(track.StopPort(c.Stop)))
	}
	for _, i := range p.random.Perm(len(hexes)) {
		for stop, s := range p.World.State.Board.Layout.On(hexes[i]).Tile.Stops {
			if city := (track.Place{Hex: hexes[i], Stop: stop}); s.Slots > 0 && pieces(city) > 0 {
				all = append(all, city)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b track.Place) int { return pieces(b) - pieces(a) })
	return all
}

func (p *position) station(company int, city track.Place) {
	board := p.World.State.Board
	p.World.State.Board = board.WithTokens(append(slices.Clone(board.Tokens),
		state.Token{ID: int16(len(board.Tokens)), Company: int16(company), Hex: int16(city.Hex), Stop: int8(city.Stop)}))
}

func (p *position) give(side int) {
	p.trains = append(p.trains, value.Train.Of(len(p.World.State.Trains)))
	p.World.State.Trains = append(p.World.State.Trains,
		state.Train{Card: int16(p.World.Title.Types[side].Card), Side: int16(side), Owner: int16(p.company)})
}

func (p *position) solve(t testing.TB, f func(m route.Map, problem route.Problem)) {
	require.NoError(t, p.Rules.Guard(1<<40, func() error {
		f(codec.Map(p.World), p.Rules.Problem(value.Entity.Of(p.company), p.trains))
		return nil
	}))
}
