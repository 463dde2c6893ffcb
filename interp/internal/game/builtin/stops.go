package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var stopKindNames = boxed(track.StopKindNames)

// StopRef boxes a stop. It names a position on the hex, so after an upgrade it may name another stop, or none.
func StopRef(p track.Place) value.Value { return value.Stop.Of(p.Hex*track.MaxStops + p.Stop) }

func placeOf(v value.Value) track.Place {
	i := uint(Index(v))
	return track.Place{Hex: int(i / track.MaxStops), Stop: int(i % track.MaxStops)}
}

// Place unboxes a stop that is on the map now.
func (w *World) Place(v value.Value) track.Place {
	w.stop(v)
	return placeOf(v)
}

// stop faults if the stop is no longer on the map.
func (w *World) stop(v value.Value) *track.Stop {
	p := placeOf(v)
	stops := w.State.Board.Layout.On(p.Hex).Tile.Stops
	if p.Stop >= len(stops) {
		value.Failf("that stop of %s has gone with its tile", w.Title.Grid.Hexes[p.Hex].ID)
	}
	return &stops[p.Stop]
}

func (w *World) token(v value.Value) state.Token {
	return w.State.Board.Tokens[w.State.Board.Find(Index(v))]
}

func (w *World) tokensWhere(keep func(t state.Token) bool) value.Value {
	list := w.newList()
	for _, t := range w.State.Board.Tokens {
		if keep(t) {
			list.Add(value.Token.Of(int(t.ID)))
		}
	}
	return list.List()
}

// Stations lists the cities that hold an entity's tokens.
func (w *World) Stations(owner int) (cities []track.Place) {
	for _, t := range w.State.Board.Tokens {
		if int(t.Company) == owner && t.Hex != value.None {
			cities = append(cities, t.Place())
		}
	}
	return cities
}

func (w *World) reservedAt(p track.Place) value.Value {
	list := w.newList()
	for _, r := range w.State.Board.Reservations {
		if r.Place == p {
			list.Add(value.Entity.Of(r.By))
		}
	}
	return list.List()
}

func (w *World) groups(p track.Place) value.Value {
	groups, printed := w.State.Board.Stop(p).Groups, w.Title.Grid.Hexes[p.Hex].Printed
	upgrade := track.Upgrade{Old: printed.Face(0), New: w.State.Board.Layout.On(p.Hex)}
	if len(printed.Stops) == 1 && (upgrade.Old == upgrade.New ||
		groups == nil && len(upgrade.New.Tile.Stops) == 1 && upgrade.New.Tile.Stops[0].Kind == printed.Stops[0].Kind) {
		return w.Title.Hexes[p.Hex].Groups // the usual case, which needs no new list
	}
	for i := range printed.Stops {
		for _, group := range printed.Stops[i].Groups {
			if upgrade.Old != upgrade.New && !slices.Contains(groups, group) && upgrade.StopMap()[i] == p.Stop {
				groups = append(slices.Clip(groups), group)
			}
		}
	}
	list := w.newList()
	for _, group := range groups {
		list.Add(value.String(group))
	}
	return list.List()
}

func stopField(signature, doc string, f func(w *World, s *track.Stop) value.Value) Query {
	return ask("Stop."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, w.stop(a[0])) })
}

var stopQueries = []Query{
	ask("cities: list(Stop)", "Every city on the map.", func(w *World, _ []value.Value) value.Value {
		list := w.newList()
		for hex, face := range w.State.Board.Layout.All {
			for i := range face.Tile.Stops {
				if face.Tile.Stops[i].Kind == track.City {
					list.Add(StopRef(track.Place{Hex: hex, Stop: i}))
				}
			}
		}
		return list.List()
	}),
	fixed("Stop.hex: Hex", "Its hex.", func(_ *component.Title, i int) value.Value { return value.Hex.Of(i / track.MaxStops) }).
		orElse(func(_ *World, a []value.Value) value.Value { return value.Hex.Of(placeOf(a[0]).Hex) }),
	stopField("kind: string", "'city', 'town' or 'offboard'.",
		func(_ *World, s *track.Stop) value.Value { return stopKindNames[s.Kind] }).in(DomainStopKind),
	stopField("slots: int", "How many slots are printed on it.", func(_ *World, s *track.Stop) value.Value { return value.Int(s.Slots) }),
	ask("Stop.exits: list(int)", "The edges to which its own track leads.",
		func(w *World, a []value.Value) value.Value {
			p := w.Place(a[0])
			return edgeList(w.State.Board.Layout.On(p.Hex).StopExits[p.Stop])
		}),
	ask("Stop.groups: list(string)", "The groups that it belongs to, with those of the printed stops that it has replaced.",
		func(w *World, a []value.Value) value.Value { return w.groups(w.Place(a[0])) }).in(DomainGroup),
	stopField("optional: bool", "Whether reaching it leaves a company free to own no train.", func(_ *World, s *track.Stop) value.Value {
		return value.Bool(s.Optional)
	}),
	ask("Stop.revenue: int", "Its value in the current phase.", func(w *World, a []value.Value) value.Value {
		return value.Int(w.stop(a[0]).ValueIn(w.Title.Phases[w.State.Phase].Colors))
	}),
	stopField("diesel: int", "Its diesel value, or 0 if it has none.", func(_ *World, s *track.Stop) value.Value {
		amount, _ := s.Value("diesel")
		return value.Int(amount)
	}),
	ask("Stop.vacant: int", "How many of its slots hold no token.", func(w *World, a []value.Value) value.Value {
		return value.Int(w.State.Board.Vacant(w.Place(a[0])))
	}),
	ask("Stop.tokens: list(Token)", "The tokens in it.", func(w *World, a []value.Value) value.Value {
		p := w.Place(a[0])
		list := w.newList()
		for t := range w.State.Board.TokensOn(p.Hex) {
			if t.Place() == p {
				list.Add(value.Token.Of(int(t.ID)))
			}
		}
		return list.List()
	}),
	ask("Stop.reserved_for: list(Entity)", "Those for whom a slot in it is kept.", func(w *World, a []value.Value) value.Value {
		return w.reservedAt(w.Place(a[0]))
	}),
	ask("Stop.has_station(company: Company): bool", "Whether a company has a token in it.", func(w *World, a []value.Value) value.Value {
		return value.Bool(w.State.Board.HasStation(Index(a[1]), w.Place(a[0])))
	}),
	ask("Stop.blocks(company: Company): bool", "Whether it is a city whose slots are all filled by other companies.",
		func(w *World, a []value.Value) value.Value {
			p, board := w.Place(a[0]), w.State.Board
			return value.Bool(board.Full[p.Hex]>>p.Stop&1 != 0 && !board.HasStation(Index(a[1]), p))
		}),
}

var tokenQueries = []Query{
	ask("Hex.tokens: list(Token)", "The tokens on it.", func(w *World, a []value.Value) value.Value {
		list := w.newList()
		for t := range w.State.Board.TokensOn(Index(a[0])) {
			list.Add(value.Token.Of(int(t.ID)))
		}
		return list.List()
	}),
	ask("Hex.reserved_for: list(Entity)", "Those for whom a slot is kept in whichever of its cities they choose.",
		func(w *World, a []value.Value) value.Value {
			return w.reservedAt(track.Place{Hex: Index(a[0]), Stop: -1})
		}),
	ask("Entity.reservations: list(Stop)", "The cities in which a slot is kept for it.", func(w *World, a []value.Value) value.Value {
		by := Index(a[0])
		list := w.newList()
		for _, r := range w.State.Board.Reservations {
			if r.By == by && r.Stop >= 0 {
				list.Add(StopRef(r.Place))
			}
		}
		return list.List()
	}),
	ask("Entity.tokens: list(Token)", "All its tokens, in order of use.", func(w *World, a []value.Value) value.Value {
		owner := Index(a[0])
		return w.tokensWhere(func(t state.Token) bool { return int(t.Company) == owner })
	}),
	ask("Entity.next_token: Token", "Its first token that is not on the map, or none.", func(w *World, a []value.Value) value.Value {
		owner := Index(a[0])
		for i := range w.State.Board.Tokens {
			if t := &w.State.Board.Tokens[i]; int(t.Company) == owner && t.Hex == value.None {
				return value.Token.Of(int(t.ID))
			}
		}
		return value.Token.Of(value.None)
	}),
	ask("Entity.stations: list(Stop)", "The cities that hold its tokens.", func(w *World, a []value.Value) value.Value {
		owner := Index(a[0])
		list := w.newList()
		for i := range w.State.Board.Tokens {
			if t := &w.State.Board.Tokens[i]; int(t.Company) == owner && t.Hex != value.None {
				list.Add(StopRef(t.Place()))
			}
		}
		return list.List()
	}),
	ask("Token.company: Entity", "Whose it is. A token of the bank's only blocks.", func(w *World, a []value.Value) value.Value {
		return value.Entity.Of(int(w.token(a[0]).Company))
	}),
	ask("Token.price: int", "Its price on the charter.",
		func(w *World, a []value.Value) value.Value { return value.Int(int(w.token(a[0]).Price)) }),
	ask("Token.city: Stop", "The city that it is in, or none.", func(w *World, a []value.Value) value.Value {
		if t := w.token(a[0]); t.Hex != value.None {
			return StopRef(t.Place())
		}
		return value.Stop.Of(value.None)
	}),
}
