package builtin

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var gaugeNames = boxed(track.GaugeNames)

func (w *World) train(v value.Value) *state.Train { return &w.State.Trains[Index(v)] }

// fleets keeps the results of listTrains, with a copy of the trains that they were made from.
type fleets struct {
	trains  []state.Train
	lists   []value.Value // two for each entity
	checked uint64        // the World's version when the copy was last compared
}

// compare drops the lists of the owners whose trains differ from the copy.
func (f *fleets) compare(w *World) {
	now := w.State.Trains
	if f.lists == nil || len(f.trains) != len(now) {
		f.trains, f.lists = slices.Clone(now), make([]value.Value, 2*len(w.Title.Entities))
	}
	for i, old := range f.trains {
		if old != now[i] {
			f.drop(old.Owner)
			f.drop(now[i].Owner)
			f.trains[i] = now[i]
		}
	}
	f.checked = w.version
}

func (f *fleets) drop(owner int16) {
	if owner != value.None {
		f.lists[2*owner], f.lists[2*owner+1] = nil, nil
	}
}

// askTrains answers a query with listTrains. Few effects move a train, so most lists outlast an effect.
func askTrains(firstsOnly bool) Asker {
	return func(w *World, a []value.Value) value.Value {
		f, owner := &w.fleets, Index(a[0])
		if f.lists == nil || f.checked != w.version {
			f.compare(w)
		}
		at := 2 * owner
		if firstsOnly {
			at++
		}
		if f.lists[at] == nil {
			f.lists[at] = listTrains(f.trains, owner, firstsOnly)
		}
		return f.lists[at]
	}
}

// listTrains lists an entity's trains: the depot's in title order, and others' in order of arrival.
func listTrains(trains []state.Train, owner int, firstsOnly bool) value.Value {
	owned := make([]int, 0, 64)
	for i := range trains {
		if int(trains[i].Owner) == owner {
			owned = append(owned, i)
		}
	}
	slices.SortStableFunc(owned, func(i, j int) int {
		if owner == component.Depot {
			return cmp.Or(int(min(trains[i].Arrival, 0)-min(trains[j].Arrival, 0)), int(trains[i].Card-trains[j].Card))
		}
		return cmp.Compare(trains[i].Arrival, trains[j].Arrival)
	})
	items, sides := make([]value.Value, 0, 64), make([]int16, 0, 32)
	for _, i := range owned {
		if side := trains[i].Side; !firstsOnly || !slices.Contains(sides, side) {
			items, sides = append(items, value.Train.Of(i)), append(sides, side)
		}
	}
	return value.CopyList(items)
}

func trainField(signature, doc string, f func(w *World, t *state.Train) value.Value) Query {
	return ask("Train."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, w.train(a[0])) })
}

func typeField(signature, doc string, f func(t *component.TrainType) value.Value) Query {
	return fixed("TrainType."+signature, doc, func(t *component.Title, i int) value.Value { return f(&t.Types[i]) })
}

// affected lists the cards that name a type in one of their lists.
func affected(signature, doc string, by func(t *component.TrainType) []int) Query {
	return fixed("TrainType."+signature, doc, func(t *component.Title, cause int) value.Value {
		var cards []int
		for i := range t.Types {
			if t.Types[i].Card == i && slices.Contains(by(&t.Types[i]), t.Types[cause].Card) {
				cards = append(cards, i)
			}
		}
		return value.MapList(cards, value.TrainType.Of)
	})
}

func phaseField(signature, doc string, f func(p *component.Phase) value.Value) Query {
	return fixed("Phase."+signature, doc, func(t *component.Title, i int) value.Value { return f(&t.Phases[i]) })
}

var trainQueries = []Query{
	ask("trains: list(Train)", "The trains that companies own.", func(w *World, _ []value.Value) value.Value {
		list := w.newList()
		for i, t := range w.State.Trains {
			if w.Title.Companies.Has(int(t.Owner)) {
				list.Add(value.Train.Of(i))
			}
		}
		return list.List()
	}),
	fixed("train_types: list(TrainType)", "Each type of train card, in depot order.", func(t *component.Title, _ int) value.Value {
		var cards []int
		for i, side := range t.Types {
			if side.Card == i {
				cards = append(cards, i)
			}
		}
		return value.MapList(cards, value.TrainType.Of)
	}),
	ask("Entity.trains: list(Train)",
		"Its trains: any that were given `first`, then the depot's in title order, and others' in order of arrival.", askTrains(false)),
	ask("Entity.first_trains: list(Train)", "The first of each name among its trains.", askTrains(true)),
	trainField("owner: Entity", "Who has it: the depot, the pool, a company, or nobody.", func(_ *World, t *state.Train) value.Value {
		return value.Entity.Of(int(t.Owner))
	}),
	trainField("type: TrainType", "Its card's type, whichever side is up.", func(_ *World, t *state.Train) value.Value {
		return value.TrainType.Of(int(t.Card))
	}),
	trainField("side: TrainType", "The side that is up.",
		func(_ *World, t *state.Train) value.Value { return value.TrainType.Of(int(t.Side)) }),
	trainField("price: int", "The face value of the side that is up.", func(w *World, t *state.Train) value.Value {
		return value.Int(w.Title.Types[t.Side].Price)
	}),
	typeField("name: string", "Its name.",
		func(t *component.TrainType) value.Value { return value.String(t.Name) }).in(component.DomainTrain),
	typeField("price: int", "Its face value.", func(t *component.TrainType) value.Value { return value.Int(t.Price) }),
	typeField("count: int", "How many cards of its type the game has, or -1 if they never run out.",
		func(t *component.TrainType) value.Value { return value.Int(t.Copies) }),
	typeField("gauge: string", "'broad' or 'narrow'.",
		func(t *component.TrainType) value.Value { return gaugeNames[t.Gauge] }).in(DomainGauge),
	typeField("multiplier: int", "What it multiplies a stop's value by.",
		func(t *component.TrainType) value.Value { return value.Int(t.Multiplier) }),
	typeField("cities: int", "The most cities that its distance lets it visit.", func(t *component.TrainType) value.Value {
		return value.Int(t.Distance.Most(track.City))
	}),
	typeField("sides: list(TrainType)", "All the sides of its card.", func(t *component.TrainType) value.Value {
		return value.MapList(t.Sides, value.TrainType.Of)
	}),
	typeField("available_in: Phase", "The phase from which it is on sale out of order, or none.", func(t *component.TrainType) value.Value {
		return value.Phase.Of(t.AvailableIn)
	}),
	typeField("takes_trade_in: bool", "Whether it lists any train that can be handed in for it.", func(t *component.TrainType) value.Value {
		return value.Bool(len(t.TradeIn) > 0)
	}),
	affected("rusts: list(TrainType)", "The types that it rusts.", func(t *component.TrainType) []int { return t.RustsOn }),
	affected("obsoletes: list(TrainType)", "The types that it makes obsolete.", func(t *component.TrainType) []int { return t.ObsoleteOn }),
	ask("TrainType.discount(old: TrainType): int", "What comes off its price for a train handed in, or 0.",
		func(w *World, a []value.Value) value.Value {
			return value.Int(w.Title.Types[Index(a[0])].TradeIn[w.Title.Types[Index(a[1])].Card])
		}),
	ask("TrainType.copies: list(Train)", "The cards of its type that are in play, wherever they are.",
		func(w *World, a []value.Value) value.Value {
			card := w.Title.Types[Index(a[0])].Card
			list := w.newList()
			for i, t := range w.State.Trains {
				if int(t.Card) == card && t.Owner != value.None {
					list.Add(value.Train.Of(i))
				}
			}
			return list.List()
		}),
}

var phaseQueries = []Query{
	ask("phase: Phase", "The current phase.", func(w *World, _ []value.Value) value.Value { return value.Phase.Of(w.State.Phase) }),
	ask("from_phase(phase: string): bool", "Whether the game is in that phase or a later one.",
		func(w *World, a []value.Value) value.Value {
			for i := range w.Title.Phases {
				if w.Title.Phases[i].Name == value.AsString(a[0]) {
					return value.Bool(w.State.Phase >= i)
				}
			}
			panic(value.Misfit{Message: fmt.Sprintf("there is no phase %q", value.AsString(a[0])), Value: a[0]})
		}).in(component.DomainPhase),
	phaseField("name: string", "Its name.", func(p *component.Phase) value.Value { return value.String(p.Name) }).in(component.DomainPhase),
	phaseField("on: list(TrainType)", "The types that start it.",
		func(p *component.Phase) value.Value { return value.MapList(p.On, value.TrainType.Of) }),
	phaseField("colors: list(string)", "The tile colours that it allows.", func(p *component.Phase) value.Value {
		return value.MapList(p.Colors, func(c track.Color) value.Value { return colorNames[c] })
	}).in(DomainColor),
	phaseField("operating_rounds: int", "How many operating rounds make a set.",
		func(p *component.Phase) value.Value { return value.Int(p.OperatingRounds) }),
	fixed("Phase.order: int", "Its place in the game, from 0.", func(_ *component.Title, i int) value.Value { return value.Int(i) }),
	fixed("Phase.next: Phase", "The phase after it, or none.", func(t *component.Title, i int) value.Value {
		if i+1 == len(t.Phases) {
			return value.Phase.Of(value.None)
		}
		return value.Phase.Of(i + 1)
	}),
	ask("Phase.train_limit(kind: string): int", "Its train limit for a kind of company. It is an error if it has none.",
		func(w *World, a []value.Value) value.Value {
			phase := &w.Title.Phases[Index(a[0])]
			limit, ok := phase.LimitFor(value.AsString(a[1]))
			if !ok {
				message := fmt.Sprintf("phase %s has no train limit for a company of kind %q", phase.Name, value.AsString(a[1]))
				panic(value.Misfit{Message: message, Value: a[0], Key: a[1]})
			}
			return value.Int(limit)
		}).in(DomainLimitKind),
}
