package builtin

import (
	"math"
	"math/bits"
	"slices"

	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Network is what track reaches from some origins on one board. It is traced only when asked about.
type Network struct {
	value.Opaque
	title   *component.Title
	origins []origin
}

// Type implements ref.Val.
func (*Network) Type() ref.Type { return value.NetworkType }

// Equal implements ref.Val.
func (n *Network) Equal(other value.Value) value.Value {
	o, ok := other.(*Network)
	w := &World{Title: n.title}
	return value.Bool(ok && slices.EqualFunc(w.reached(n), w.reached(o), func(a, b track.Reached) bool {
		return a.Pieces == b.Pieces && a.Stops == b.Stops && a.Open == b.Open
	}))
}

func (n *Network) board() *state.Board { return n.origins[0].board }

// finds reports whether what a network reaches on a hex, from one of its origins, passes a test.
func (w *World) finds(n *Network, hex int, test func(track.Reached) bool) bool {
	return slices.ContainsFunc(n.origins, func(o origin) bool { return test(w.trace(o)[hex]) })
}

// reached is all that a network reaches, by hex.
func (w *World) reached(n *Network) []track.Reached {
	if len(n.origins) == 1 {
		return w.trace(n.origins[0])
	}
	all := make([]track.Reached, n.board().Layout.Len())
	for _, o := range n.origins {
		for hex, r := range w.trace(o) {
			all[hex].Pieces |= r.Pieces
			all[hex].Stops |= r.Stops
			all[hex].Open |= r.Open
		}
	}
	return all
}

func (w *World) network(owner, from, hexes, through value.Value, gauge track.Gauge) *Network {
	o := origin{
		board: w.State.Board, from: from.(*value.List), through: through.(*value.List), hexes: hexes.(*value.List),
		barred: value.Empty, owner: Index(owner), gauge: gauge,
	}
	for _, stop := range o.from.Items {
		w.Place(stop)
	}
	for _, stop := range o.through.Items {
		w.Place(stop)
	}
	for _, hex := range o.hexes.Items {
		Index(hex)
	}
	return &Network{title: w.Title, origins: []origin{o}}
}

func (n *Network) plus(other *Network) *Network {
	const mostOrigins = 64
	if n.board() != other.board() {
		value.Failf("these networks were traced on different maps")
	}
	if joined := len(n.origins) + len(other.origins); joined > mostOrigins {
		value.Failf("a network can be the sum of at most %d, not %d", mostOrigins, joined)
	}
	return &Network{title: n.title, origins: slices.Concat(n.origins, other.origins)}
}

func (w *World) stoppedAt(n *Network, stops []value.Value) *Network {
	if n.board() != w.State.Board {
		value.Failf("the network was traced on an earlier map")
	}
	for _, stop := range stops {
		w.Place(stop)
	}
	origins := slices.Clone(n.origins)
	for i := range origins {
		origins[i].barred = value.NewList(slices.Concat(origins[i].barred.Items, stops))
	}
	return &Network{title: n.title, origins: origins}
}

// hasRoute reports whether some starting city reaches a second stop, which may be another of them.
func (w *World) hasRoute(o origin) bool {
	cities := o.from.Items
	o.hexes = value.Empty
	if w.reachesMore(o, len(cities)) {
		return true
	}
	for i := range cities {
		o.from = value.NewList(cities[i : i+1])
		if w.reachesMore(o, 1) {
			return true
		}
	}
	return false
}

// reachesMore reports whether an origin reaches more than some number of stops that can make a route.
func (w *World) reachesMore(o origin, than int) bool {
	for hex, r := range w.trace(o) {
		for stops := r.Stops; stops != 0; stops &= stops - 1 {
			if !o.board.Stop(track.Place{Hex: hex, Stop: bits.TrailingZeros8(stops)}).Never {
				than--
			}
			if than < 0 {
				return true
			}
		}
	}
	return false
}

func (w *World) reachedStops(n *Network, citiesOnly bool) value.Value {
	list := w.newList()
	for hex, r := range w.reached(n) {
		for stops := r.Stops; stops != 0; stops &= stops - 1 {
			if p := (track.Place{Hex: hex, Stop: bits.TrailingZeros8(stops)}); !citiesOnly || n.board().Stop(p).Kind == track.City {
				list.Add(StopRef(p))
			}
		}
	}
	return list.List()
}

// arrivals lists the edges of a hex at which track ends that leaves another hex by an edge.
func (w *World) arrivals(from, edge, to int) value.Value {
	if edge < 0 || edge > 5 {
		value.Failf("an edge is from 0 to 5, not %d", edge)
	}
	board := w.State.Board
	blocked := make([]uint8, board.Layout.Len())
	blocked[from], blocked[to] = math.MaxUint8, math.MaxUint8
	walk := track.Walk{Exits: []track.Exit{{Hex: from, Edge: edge}}, Gauge: track.Dual, Blocked: blocked, Watched: value.None}
	return edgeList(w.follow(board, walk)[to].Open)
}

func onNetwork(signature, doc string, f func(w *World, n *Network, arg value.Value) value.Value) Query {
	return ask("Network."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, object[*Network](a[0]), a[len(a)-1]) })
}

var networkQueries = []Query{
	ask("network(owner: Entity, from: list(Stop)): Network",
		"What track of any gauge reaches from some cities, without passing those that block the owner.",
		func(w *World, a []value.Value) value.Value {
			return w.network(a[0], a[1], value.Empty, value.Empty, track.Dual)
		}),
	ask("network(owner: Entity, from: list(Stop), hexes: list(Hex), through: list(Stop), gauge: string): Network",
		"The same, starting also from all the track on some hexes, passing through some cities even if blocked, "+
			"and only on track that a gauge can use.",
		func(w *World, a []value.Value) value.Value {
			gauge := slices.Index(track.GaugeNames, value.AsString(a[4]))
			if gauge <= 0 {
				value.Failf("there is no gauge %q", value.AsString(a[4]))
			}
			return w.network(a[0], a[1], a[2], a[3], track.Gauge(gauge))
		}).in(DomainGauge),
	ask("Hex.leads_to(edge: int, other: Hex): list(int)",
		"The edges of another hex that track reaches from beyond an edge of this one, whatever the tokens, "+
			"and without passing a stop of either. Neither need have track yet.",
		func(w *World, a []value.Value) value.Value {
			return w.arrivals(Index(a[0]), value.AsInt(a[1]), Index(a[2]))
		}).yielding(),
	onNetwork("plus(other: Network): Network", "What either network reaches.", func(_ *World, n *Network, other value.Value) value.Value {
		return n.plus(object[*Network](other))
	}),
	onNetwork("stopped_at(stops: list(Stop)): Network", "What it would reach if it could not pass through some stops.",
		func(w *World, n *Network, stops value.Value) value.Value { return w.stoppedAt(n, value.Items(stops)) }).yielding(),
	onNetwork("hexes: list(Hex)", "The hexes that have an open edge: one at which reached track ends, from either side.",
		func(w *World, n *Network, _ value.Value) value.Value {
			list := w.newList()
			for hex, r := range w.reached(n) {
				if r.Open != 0 {
					list.Add(value.Hex.Of(hex))
				}
			}
			return list.List()
		}),
	onNetwork("reaches(hex: Hex): bool", "Whether a hex has an open edge.", func(w *World, n *Network, hex value.Value) value.Value {
		return value.Bool(w.finds(n, Index(hex), func(r track.Reached) bool { return r.Open != 0 }))
	}),
	onNetwork("stops: list(Stop)", "The stops that it reaches.",
		func(w *World, n *Network, _ value.Value) value.Value { return w.reachedStops(n, false) }),
	onNetwork("cities: list(Stop)", "The cities that it reaches.",
		func(w *World, n *Network, _ value.Value) value.Value { return w.reachedStops(n, true) }),
	onNetwork("has_track(hex: Hex): bool", "Whether it includes a piece of track on a hex.",
		func(w *World, n *Network, hex value.Value) value.Value {
			return value.Bool(w.finds(n, Index(hex), func(r track.Reached) bool { return r.Pieces != 0 }))
		}),
	onNetwork("has_route: bool", "Whether one of the cities that it starts from reaches a second stop.",
		func(w *World, n *Network, _ value.Value) value.Value {
			return value.Bool(slices.ContainsFunc(n.origins, w.hasRoute))
		}),
	onNetwork("touches(lay: Lay): bool", "Whether a lay uses an open edge.", func(w *World, n *Network, lay value.Value) value.Value {
		l := object[*Lay](lay)
		return value.Bool(w.finds(n, l.Hex, func(r track.Reached) bool { return r.Open&l.New.Exits != 0 }))
	}),
	onNetwork("improved_by(lay: Lay): bool", "Whether, after a lay, it would include a new piece, or one whose stop has changed in value.",
		func(w *World, n *Network, lay value.Value) value.Value {
			return value.Bool(w.improves(n, object[*Lay](lay)))
		}),
}
