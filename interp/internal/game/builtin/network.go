package builtin

import (
	"math/bits"
	"slices"

	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Network is what track reaches from one origin, or the sum of two Networks. It is traced only when asked about.
type Network struct {
	value.Opaque
	origin
	title *component.Title
	sum   *[2]*Network
	count int // of origins
}

// Type implements ref.Val.
func (*Network) Type() ref.Type { return value.NetworkType }

// Equal implements ref.Val.
func (n *Network) Equal(other value.Value) value.Value {
	o, ok := other.(*Network)
	if !ok {
		return value.Bool(false)
	}
	w := &World{Title: n.title}
	defer w.Rest()
	return value.Bool(slices.EqualFunc(slices.Clone(w.reached(n)), w.reached(o), func(a, b track.Reached) bool {
		return a.Pieces == b.Pieces && a.Stops == b.Stops && a.Open == b.Open
	}))
}

// some reports whether a test holds for one of its origins.
func (n *Network) some(test func(*origin) bool) bool {
	if n.sum == nil {
		return test(&n.origin)
	}
	return n.sum[0].some(test) || n.sum[1].some(test)
}

// finds reports whether what a network reaches on a hex passes a test, which more track could not fail.
func (w *World) finds(n *Network, hex int, test func(track.Reached) bool) bool {
	return n.some(func(o *origin) bool { return w.mayReach(o, hex) && w.trace(o).finds(hex, test) })
}

// mayReach is false where it is plain, with no trace, that nothing of a hex is reached.
func (w *World) mayReach(o *origin, hex int) bool {
	return w.Retrace || w.Title.Grid.Approaches(o.board.Layout, hex, o.gauge) || o.hexes.IndexOf(value.Hex.Of(hex)) >= 0 ||
		slices.ContainsFunc(o.from.Items, func(stop value.Value) bool { return placeOf(stop).Hex == hex })
}

// reached is all that a network reaches, by hex. It is good until the next trace.
func (w *World) reached(n *Network) []track.Reached {
	if n.sum == nil {
		t := w.trace(&n.origin)
		t.Finish()
		return t.reached
	}
	spare := &w.borrowed().spare
	spare.reached = append(spare.reached[:0], make([]track.Reached, n.board.Layout.Len())...)
	n.some(func(o *origin) bool {
		t := w.trace(o)
		t.Finish()
		for hex, r := range t.reached {
			sum := &spare.reached[hex]
			sum.Pieces, sum.Stops, sum.Open = sum.Pieces|r.Pieces, sum.Stops|r.Stops, sum.Open|r.Open
		}
		return false
	})
	return spare.reached
}

func (w *World) network(owner, from, hexes, through value.Value, gauge track.Gauge) *Network {
	o := origin{w.State.Board, from.(*value.List), through.(*value.List), hexes.(*value.List), int32(Index(owner)), gauge}
	latest := &w.networks[gauge%2]
	if *latest != nil && (*latest).origin == o {
		return *latest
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
	*latest = &Network{origin: o, title: w.Title, count: 1}
	return *latest
}

func (n *Network) plus(other *Network) *Network {
	if n.board != other.board {
		value.Failf("these networks were traced on different maps")
	}
	const mostOrigins = 64
	if n.count+other.count > mostOrigins {
		value.Failf("a network can be the sum of at most %d", mostOrigins)
	}
	return &Network{origin: origin{board: n.board}, title: n.title, sum: &[2]*Network{n, other}, count: n.count + other.count}
}

// hasRoute reports whether some starting city reaches a second stop, which may be another of them.
func (w *World) hasRoute(o *origin) bool {
	if len(o.hexes.Items) == 0 && w.trace(o).ReachesStop() {
		return true
	}
	t := &w.borrowed().spare
	for _, city := range o.from.Items {
		t.aim(o, nil)
		t.walk.Stops, t.walk.Hexes = append(t.walk.Stops[:0], placeOf(city)), t.walk.Hexes[:0]
		if t.begin(w.Title.Grid, o.board); t.ReachesStop() {
			return true
		}
	}
	return false
}

func (w *World) reachedStops(n *Network, citiesOnly bool) value.Value {
	for hex, r := range w.reached(n) {
		for stops := r.Stops; stops != 0; stops &= stops - 1 {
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
			return w.network(a[0], a[1], value.Empty, value.Empty, track.Dual)
		}),
	ask("network(owner: Entity, from: list(Stop), hexes: list(Hex), through: list(Stop), gauge: string): Network",
		"The same, starting also from all the track on some hexes, passing through some cities even if blocked, and only on track that a gauge can use.",
		func(w *World, a []value.Value) value.Value {
			gauge := slices.Index(track.GaugeNames, value.AsString(a[4]))
			if gauge <= 0 {
				value.Failf("there is no gauge %q", value.AsString(a[4]))
			}
			return w.network(a[0], a[1], a[2], a[3], track.Gauge(gauge))
		}).in(DomainGauge),
	onNetwork("plus(other: Network): Network", "What either network reaches.", func(_ *World, n *Network, other value.Value) value.Value {
		return n.plus(object[*Network](other))
	}),
	onNetwork("hexes: list(Hex)", "The hexes that have an open edge: one at which reached track ends, from either side.",
		func(w *World, n *Network, _ value.Value) value.Value {
			for hex, r := range w.reached(n) {
				if r.Open != 0 {
					w.add(value.Hex.Of(hex))
				}
			}
			return w.gathered()
		}),
	onNetwork("reaches(hex: Hex): bool", "Whether a hex has an open edge.", func(w *World, n *Network, hex value.Value) value.Value {
		return value.Bool(w.finds(n, Index(hex), func(r track.Reached) bool { return r.Open != 0 }))
	}),
	onNetwork("stops: list(Stop)", "The stops that it reaches.", func(w *World, n *Network, _ value.Value) value.Value { return w.reachedStops(n, false) }),
	onNetwork("cities: list(Stop)", "The cities that it reaches.", func(w *World, n *Network, _ value.Value) value.Value { return w.reachedStops(n, true) }),
	onNetwork("has_track(hex: Hex): bool", "Whether it includes a piece of track on a hex.", func(w *World, n *Network, hex value.Value) value.Value {
		return value.Bool(w.finds(n, Index(hex), func(r track.Reached) bool { return r.Pieces != 0 }))
	}),
	onNetwork("has_route: bool", "Whether one of the cities that it starts from reaches a second stop.", func(w *World, n *Network, _ value.Value) value.Value {
		return value.Bool(n.some(w.hasRoute))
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
