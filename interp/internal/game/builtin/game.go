package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// The domains of words that are the same in every title, and of a title's options.
const (
	DomainColor    = "colour"
	DomainRole     = "role"
	DomainStopKind = "kind of stop"
	DomainGauge    = "gauge"
	DomainMark     = "market mark"
	DomainBorder   = "border type"
	DomainOption   = "option"
)

// The domains whose words a title makes up. A word may belong to only some of its setups, so
// these are not resolved when one setup is compiled.
const (
	DomainKind      = "kind of company or private"
	DomainLimitKind = "kind in a train limit"
	DomainLabel     = "label"
	DomainTerrain   = "terrain"
	DomainIcon      = "icon"
	DomainGroup     = "group of stops"
	DomainPlace     = "place name"
)

// OpenDomains lists the domains whose words a title makes up.
var OpenDomains = []string{DomainKind, DomainLimitKind, DomainLabel, DomainTerrain, DomainIcon, DomainGroup, DomainPlace}

// Words lists the members of each domain that is the same in every title.
var Words = map[string][]string{
	DomainColor: track.ColorNames, DomainRole: component.RoleNames, DomainStopKind: track.StopKindNames,
	DomainGauge: track.GaugeNames[1:], DomainBorder: track.BorderTypes,
}

func place(name, doc string, entity int) Query {
	return fixed(name+": Entity", doc, func(*component.Title, int) value.Value { return value.Entity.Of(entity) })
}

func lookup(signature, doc, domain string) Query {
	return ask(signature, doc, func(w *World, a []value.Value) value.Value {
		v, ok := w.Title.Lookup(domain, value.AsString(a[0]))
		if !ok {
			value.Failf("%s", diag.NoSuch(domain, value.AsString(a[0]), w.Title.Names(domain)))
		}
		return v
	}).in(domain)
}

func (w *World) open(s component.Span) value.Value {
	list := w.newList()
	for i := s.From; i < s.To; i++ {
		if !w.State.Entities[i].Closed {
			list.Add(value.Entity.Of(i))
		}
	}
	return list.List()
}

var gameQueries = []Query{
	place("bank", "The bank. It also owns the privates that have not been sold.", component.Bank),
	place("pool", "Where sold certificates and discarded trains lie. Its money is the bank's.", component.Pool),
	place("ipo", "Where unsold certificates lie. Its money is the bank's.", component.IPO),
	place("depot", "Where new trains lie. Its money is the bank's.", component.Depot),
	place("nobody", "No entity. What is given to nobody leaves play.", value.None),
	fixed("seats: list(Player)", "Every player in seat order, whether or not still in the game.",
		func(t *component.Title, _ int) value.Value { return span(value.Entity, t.Players.From, t.Players.To) }),
	ask("players: list(Player)", "The players still in the game, in seat order.", func(w *World, _ []value.Value) value.Value {
		return w.open(w.Title.Players)
	}),
	ask("companies: list(Company)", "The companies that have not closed, in title order.", func(w *World, _ []value.Value) value.Value {
		return w.open(w.Title.Companies)
	}),
	ask("privates: list(Private)", "The privates that have not closed, in title order.", func(w *World, _ []value.Value) value.Value {
		return w.open(w.Title.Privates)
	}),
	fixed("starting_cash: int", "Each player's starting cash.",
		func(t *component.Title, _ int) value.Value { return value.Int(t.StartingCash) }),
	fixed("printed_certificate_limit: int", "The certificate limit for this number of players.",
		func(t *component.Title, _ int) value.Value { return value.Int(t.CertificateLimit) }),
	ask("bank_broken: bool", "Whether the bank has ever had to pay more than it held.", func(w *World, _ []value.Value) value.Value {
		return value.Bool(w.State.Broken)
	}),
	ask("money(amount: int): string", "An amount in the title's currency.", func(w *World, a []value.Value) value.Value {
		return value.String(w.Title.Money(value.AsInt(a[0])))
	}),
	ask("option(id: string): bool", "Whether an option is in force.", func(w *World, a []value.Value) value.Value {
		return value.Bool(slices.Contains(w.Title.Options, value.AsString(a[0])))
	}).in(DomainOption),
	lookup("company(id: string): Company", "The company with an id.", component.DomainCompany),
	lookup("private(id: string): Private", "The private with an id.", component.DomainPrivate),
	lookup("certificate(id: string): Certificate", "A certificate that exists at set-up, such as 'X_0'.", component.DomainCertificate),
	lookup("hex(id: string): Hex", "The hex at a coordinate.", component.DomainHex),
	lookup("cell(id: string): Cell", "The market cell 'price,row,column'.", component.DomainCell),
	lookup("train_type(name: string): TrainType", "A side of a train card.", component.DomainTrain),
	lookup("phase(name: string): Phase", "The phase with a name.", component.DomainPhase),
}
