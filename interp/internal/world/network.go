package world

import (
	"math/bits"
	"slices"

	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/state"
	"github.com/trestle18xx/trestle/interp/internal/track"
	"github.com/trestle18xx/trestle/interp/internal/value"
)

// origin is what a trace is asked for.
type origin struct {
	owner         int
	from, through []track.Place
	hexes         []int
	gauge         track.Gauge
	barred        *track.Gate
	watched       int
}

// trace is what one origin reaches, by hex.
type trace struct {
	origin
	reached []track.Reached
}

// Network is what one or more traces reach on one board.
type Network struct {
	value.Opaque
	board  *state.Board
	traces []*trace
}

// Type implements ref.Val.
func (*Network) Type() ref.Type { return value.NetworkType }

// Equal implements ref.Val.
func (n *Network) Equal(other value.Value) value.Value {
	o, same := other.(*Network)
	for hex := 0; same && hex < len(n.board.Layout); hex++ {
		same = n.at(hex) == o.at(hex)
	}
	return value.Bool(same)
}

func (n *Network) at(hex int) (sum track.Reached) {
	for _, t := range n.traces {
		r := &t.reached[hex]
		sum.Pieces, sum.Stops, sum.Open = sum.Pieces|r.Pieces, sum.Stops|r.Stops, sum.Open|r.Open
	}
	return sum
}

// glance traces from an origin. The result is good until the next glance.
func (w *World) glance(board *state.Board, o origin) []track.Reached {
	w.blocked = append(w.blocked[:0], board.Full...)
	for _, t := range board.Tokens {
		if int(t.Company) == o.owner && t.Hex != value.None {
			w.blocked[t.Hex] &^= 1 << t.Stop
		}
	}
	for _, p := range o.through {
		w.blocked[p.Hex] &^= 1 << p.Stop
	}
	if w.traced == nil {
		w.traced = make([]track.Reached, len(board.Layout))
	}
	w.tracer.Trace(w.Title.Grid, board.Layout,
		track.Walk{Stops: o.from, Hexes: o.hexes, Gauge: o.gauge, Blocked: w.blocked, Barred: o.barred, Watched: o.watched}, w.traced)
	return w.traced
}

func (w *World) places(list value.Value) []track.Place {
	places := make([]track.Place, len(value.Items(list)))
	for i, v := range value.Items(list) {
		places[i] = w.Place(v)
	}
	return places
}

// network traces from an origin. A turn asks for the same one several times, so the last few are kept.
func (w *World) network(o origin) *Network {
	for _, n := range w.networks {
		if n != nil && n.board == w.State.Board {
			if known := n.traces[0]; known.owner == o.owner && known.gauge == o.gauge &&
				slices.Equal(known.from, o.from) && slices.Equal(known.hexes, o.hexes) && slices.Equal(known.through, o.through) {
				return n
			}
		}
	}
	copy(w.networks[1:], w.networks[:])
	w.networks[0] = &Network{board: w.State.Board, traces: []*trace{{o, slices.Clone(w.glance(w.State.Board, o))}}}
	return w.networks[0]
}

func (n *Network) plus(other *Network) *Network {
	if n.board != other.board {
		value.Failf("these networks were traced on different maps")
	}
	const mostTraces = 64
	if len(n.traces)+len(other.traces) > mostTraces {
		value.Failf("a network can be the sum of at most %d", mostTraces)
	}
	return &Network{board: n.board, traces: slices.Concat(n.traces, other.traces)}
}

func stopCount(reached []track.Reached) (n int) {
	for _, r := range reached {
		n += bits.OnesCount8(r.Stops)
	}
	return n
}

// hasRoute reports whether some starting city reaches a second stop, which may be another of them.
func (w *World) hasRoute(n *Network) bool {
	for _, t := range n.traces {
		if len(t.hexes) == 0 && stopCount(t.reached) > len(t.from) {
			return true
		}
		for i := range t.from {
			if stopCount(w.glance(n.board, origin{owner: t.owner, from: t.from[i : i+1], through: t.through, gauge: t.gauge})) > 1 {
				return true
			}
		}
	}
	return false
}

func (w *World) reachedStops(n *Network, citiesOnly bool) value.Value {
	for hex := range n.board.Layout {
		for stops := n.at(hex).Stops; stops != 0; stops &= stops - 1 {
			if p := (track.Place{Hex: hex, Stop: bits.TrailingZeros8(stops)}); !citiesOnly || n.board.Stop(p).Kind == track.City {
				w.add(StopRef(p))
			}
		}
	}
	return w.gathered()
}

func onNetwork(signature, doc string, f func(w *World, n *Network, arg value.Value) value.Value) Query {
	return ask("Network."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, object[*Network](a[0]), a[len(a)-1]) })
}

var networkQueries = []Query{
	ask("network(owner: Entity, from: list(Stop)): Network", "What track of any gauge reaches from some cities, without passing those that block the owner.",
		func(w *World, a []value.Value) value.Value {
			return w.network(origin{owner: Index(a[0]), from: w.places(a[1]), gauge: track.Dual})
		}),
	ask("network(owner: Entity, from: list(Stop), hexes: list(Hex), through: list(Stop), gauge: string): Network",
		"The same, starting also from all the track on some hexes, passing through some cities even if blocked, and only on track that a gauge can use.",
		func(w *World, a []value.Value) value.Value {
			o := origin{owner: Index(a[0]), from: w.places(a[1]), through: w.places(a[3])}
			for _, hex := range value.Items(a[2]) {
				o.hexes = append(o.hexes, Index(hex))
			}
			if o.gauge = track.Gauge(max(0, slices.Index(track.GaugeNames, value.AsString(a[4])))); o.gauge == 0 {
				value.Failf("there is no gauge %q", value.AsString(a[4]))
			}
			return w.network(o)
		}).in(DomainGauge),
	onNetwork("plus(other: Network): Network", "What either network reaches.", func(_ *World, n *Network, other value.Value) value.Value {
		return n.plus(object[*Network](other))
	}),
	onNetwork("hexes: list(Hex)", "The hexes that have an open edge: one at which reached track ends, from either side.",
		func(w *World, n *Network, _ value.Value) value.Value {
			for hex := range n.board.Layout {
				if n.at(hex).Open != 0 {
					w.add(value.Hex.Of(hex))
				}
			}
			return w.gathered()
		}),
	onNetwork("reaches(hex: Hex): bool", "Whether a hex has an open edge.", func(_ *World, n *Network, hex value.Value) value.Value {
		return value.Bool(n.at(Index(hex)).Open != 0)
	}),
	onNetwork("stops: list(Stop)", "The stops that it reaches.", func(w *World, n *Network, _ value.Value) value.Value { return w.reachedStops(n, false) }),
	onNetwork("cities: list(Stop)", "The cities that it reaches.", func(w *World, n *Network, _ value.Value) value.Value { return w.reachedStops(n, true) }),
	onNetwork("has_track(hex: Hex): bool", "Whether it includes a piece of track on a hex.", func(_ *World, n *Network, hex value.Value) value.Value {
		return value.Bool(n.at(Index(hex)).Pieces != 0)
	}),
	onNetwork("has_route: bool", "Whether one of the cities that it starts from reaches a second stop.", func(w *World, n *Network, _ value.Value) value.Value {
		return value.Bool(w.hasRoute(n))
	}),
	onNetwork("touches(lay: Lay): bool", "Whether a lay uses an open edge.", func(_ *World, n *Network, lay value.Value) value.Value {
		l := object[*Lay](lay)
		return value.Bool(n.at(l.Hex).Open&l.New.Exits != 0)
	}),
	onNetwork("improved_by(lay: Lay): bool", "Whether, after a lay, it would include a new piece, or one whose stop has changed in value.",
		func(w *World, n *Network, lay value.Value) value.Value {
			return value.Bool(w.improves(n, object[*Lay](lay)))
		}),
}
