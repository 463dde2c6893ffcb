package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Decider is the player who decides for an entity, or value.None.
func (r *Runtime) Decider(entity value.Value) int {
	if value.Index(entity) == value.None {
		return value.None
	}
	return value.Index(r.Consult(r.Book.Points.Decider, entity))
}

// MayNeedConsent reports whether Consent can be anybody for some option of the move.
func (m *Move) MayNeedConsent() bool {
	return m.consent != nil || slices.ContainsFunc(m.Terms, func(t Term) bool {
		return t.Kind == Open || t.Field != nil && (t.Field.Name == "price" || t.Field.Name == "cost")
	})
}

// Consent is the player, other than the one who makes it, whose agreement an option needs, or value.None.
func (r *Runtime) Consent(o Option) int {
	if !o.Move.MayNeedConsent() {
		return value.None
	}
	var asked []value.Value
	if o.Move.consent != nil {
		asked = append(asked, r.Eval(o.Move.consent, o.Values))
	} else {
		// So a title that does not speak of consent lets nobody buy what is another's. Shares at a fixed price are anybody's to buy.
		haggled := slices.ContainsFunc(o.Move.Terms, func(t Term) bool { return t.Kind == Open })
		for i, t := range o.Move.Terms {
			if isShares := t.Type == value.BundleType || t.Type == value.Certificate.Type(); t.Kind == Listed && (haggled || !isShares) {
				asked = append(asked, value.Entity.Of(r.holder(o.Values[i+1])))
			}
		}
	}
	maker := r.Decider(o.Values[0])
	for _, entity := range asked {
		if player := r.Decider(entity); player != value.None && player != maker {
			return player
		}
	}
	return value.None
}

// holder is who has a train, a private or some certificates. For any other value it is value.None.
func (r *Runtime) holder(v value.Value) int {
	if bundle, is := v.(*builtin.Bundle); is {
		return bundle.Holder
	}
	thing, is := v.(value.Ref)
	switch s, t := r.World.State, r.World.Title; {
	case !is || thing.Index() == value.None:
	case thing.Kind() == value.Train:
		return int(s.Trains[thing.Index()].Owner)
	case thing.Kind() == value.Entity && t.Privates.Has(thing.Index()):
		return int(s.Entities[thing.Index()].Owner)
	case thing.Kind() == value.Certificate:
		company, number := component.SplitCertificate(thing.Index())
		charter := &s.Charters[company-t.Companies.From]
		if at := charter.Find(number); at >= 0 {
			return int(charter.Certificates[at].Holder)
		}
	}
	return value.None
}
