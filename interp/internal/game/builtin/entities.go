package builtin

import (
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var roleNames = boxed(component.RoleNames)

// printed is a field that the title fixes for entities of one role.
func printed(role component.Role, signature, doc string, f func(e *component.Entity) value.Value) Query {
	return fixed(signature, doc, func(t *component.Title, i int) value.Value {
		if t.Entities[i].Role != role {
			return nil
		}
		return f(&t.Entities[i])
	})
}

// Controller is the player who decides for an entity, or value.None.
func (w *World) Controller(entity int) int {
	for range 3 { // a private, its company, and that company's president
		if entity == value.None || w.Title.Players.Has(entity) {
			return entity
		}
		entity = int(w.State.Entities[entity].Owner)
	}
	return value.None
}

var entityQueries = []Query{
	fixed("Entity.id: string", "Its id in records. A player's is that of their seat.", func(t *component.Title, i int) value.Value {
		return value.String(t.Entities[i].ID)
	}).in(component.DomainEntity),
	ask("Entity.name: string", "What the log calls it.",
		func(w *World, a []value.Value) value.Value { return value.String(w.Describe(a[0])) }),
	fixed("Entity.full_name: string", "The name on a charter or a private's card.", func(t *component.Title, i int) value.Value {
		return value.String(t.Entities[i].Name)
	}),
	fixed("Entity.kind: string", "The kind that the title gives a company or a private.", func(t *component.Title, i int) value.Value {
		return value.String(t.Entities[i].Kind)
	}).in(DomainKind),
	fixed("Entity.role: string", "'player', 'company', 'private', or 'bank' for the bank, pool, IPO and depot. Nobody's is empty.",
		func(t *component.Title, i int) value.Value { return roleNames[t.Entities[i].Role] }).
		in(DomainRole).orElse(func(*World, []value.Value) value.Value { return emptyString }),
	fixed("Entity.order: int", "A number that rises with seat order and title order.",
		func(_ *component.Title, i int) value.Value { return value.Int(i) }),
	fixed("Entity.dummy: bool", "Whether it is a player that no person plays.", func(t *component.Title, i int) value.Value {
		return value.Bool(t.Players.Has(i) && i >= t.Players.From+t.People)
	}),
	ask("Entity.cash: int", "Its cash.", func(w *World, a []value.Value) value.Value {
		return value.Int(w.State.Entities[cashHolder(Index(a[0]))].Cash)
	}),
	ask("Entity.open: bool", "Whether it is still in the game.", func(w *World, a []value.Value) value.Value {
		return value.Bool(!w.State.Entities[Index(a[0])].Closed)
	}),
	ask("Entity.controller: Player", "A player themselves, a company's president, or whoever controls a private's owner.",
		func(w *World, a []value.Value) value.Value { return value.Entity.Of(w.Controller(value.Index(a[0]))) }),
	ask("Entity.privates: list(Private)", "The privates that it owns, in title order.", func(w *World, a []value.Value) value.Value {
		return w.privatesOf(Index(a[0]))
	}),
	ask("Player.next: Player", "The next player in seat order who is still in the game.", func(w *World, a []value.Value) value.Value {
		seats := w.Title.Players
		seat := w.inRole(a[0], component.RolePlayer) - seats.From
		for step := 1; step <= seats.Len(); step++ {
			if next := seats.From + (seat+step)%seats.Len(); !w.State.Entities[next].Closed {
				return value.Entity.Of(next)
			}
		}
		return value.Entity.Of(value.None)
	}),
	ask("Player.seats_after(other: Player): int", "How many seats clockwise from another player this one sits.",
		func(w *World, a []value.Value) value.Value {
			seats := w.Title.Players.Len()
			return value.Int((w.inRole(a[0], component.RolePlayer) - w.inRole(a[1], component.RolePlayer) + seats) % seats)
		}),
	ask("Private.owner: Entity", "Who owns a private: the bank until it is sold, and nobody once it has closed.",
		func(w *World, a []value.Value) value.Value {
			return value.Entity.Of(int(w.State.Entities[w.inRole(a[0], component.RolePrivate)].Owner))
		}),
	printed(component.RolePrivate, "Private.value: int", "A private's face value.",
		func(e *component.Entity) value.Value { return value.Int(e.Value) }),
	printed(component.RolePrivate, "Private.income: int", "A private's printed income.",
		func(e *component.Entity) value.Value { return value.Int(e.Income) }),
	ask("Company.president: Player", "A corporation's president or a minor's owner, or nobody.",
		func(w *World, a []value.Value) value.Value {
			return value.Entity.Of(int(w.State.Entities[w.inRole(a[0], component.RoleCompany)].Owner))
		}),
	printed(component.RoleCompany, "Company.home: Hex", "A company's home hex, or none.",
		func(e *component.Entity) value.Value { return value.Hex.Of(e.Home) }),
}

// cashHolder is the entity that holds another's cash: the pool, the IPO and the depot use the bank's.
func cashHolder(entity int) int {
	if entity < component.FirstPlayer {
		return component.Bank
	}
	return entity
}

func (w *World) privatesOf(owner int) *value.List {
	list := w.newList()
	for i := w.Title.Privates.From; i < w.Title.Privates.To; i++ {
		if int(w.State.Entities[i].Owner) == owner {
			list.Add(value.Entity.Of(i))
		}
	}
	return list.List()
}
