package lint

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var badProse = warning("prose")

// checkProse compares each sentence with the entry that it describes. A sentence may say more than its
// entry, or less. It is suspect when it names one thing and the entry has another of that sort.
func checkProse(p *pass) {
	for _, e := range slices.Concat(p.Spec.All, p.Spec.Choices) {
		if says := e.Value.Get("says"); says != nil && (!inLibrary(e.Pos) || !inLibrary(says.Pos)) {
			s := sentence{p, e, says.AsText(), p.def.parse(says.Text)}
			s.currency()
			if e.Table == "privates" { // its sentence is about rules elsewhere too
				s.compare(p.placesOf(e))
			} else {
				s.compare(p.factsOf(e))
			}
		}
		if name := e.Value.Get("name"); name != nil && (e.Table == "privates" || e.Table == "companies") {
			sentence{p, e, name.AsText(), p.def.parse(name.Text)}.compare(p.placesOf(e))
		}
	}
}

// facts are the things that an entry has, by sort. A sort is a domain, or one of these.
type facts map[string][]string

const (
	sortFigure  = "figure"
	sortPlayers = "player count"
)

var ruleKinds = map[string]string{"values": "value", "checks": "check", "exceptions": "exception", "triggers": "trigger", "moves": "move",
	"steps": "step", "rounds": "round", "routes": "route rule", "bonuses": "bonus", "points": "point", "helpers": "helper"}

func (p *pass) factsOf(e def.Written) facts {
	f := facts{}
	if kind, isRule := ruleKinds[e.Table]; isRule {
		r := p.usage.of(kind, e.Key)
		for domain, ids := range r.ids {
			f[domain] = slices.Clone(ids)
		}
		for _, x := range r.exprs {
			for _, n := range x.Numbers {
				f[sortFigure] = append(f[sortFigure], itoa(n.Value))
			}
		}
		if step := e.Value.Get("round_down"); step != nil {
			f[sortFigure] = append(f[sortFigure], step.Text)
		}
		for _, cell := range f[component.DomainCell] {
			price, _, _ := strings.Cut(cell, ",")
			f[sortFigure] = append(f[sortFigure], price)
		}
		if entities := slices.Concat(f[component.DomainEntity], f[component.DomainCompany], f[component.DomainPrivate]); entities != nil {
			f[component.DomainEntity] = entities
		}
		return f
	}
	for _, n := range e.Value.Get("players").Elements() {
		f[sortPlayers] = append(f[sortPlayers], n.Text)
	}
	// The rules within an option have sentences of their own.
	var gather func(n *def.Node)
	gather = func(n *def.Node) {
		if n.Kind == def.Int {
			f[sortFigure] = append(f[sortFigure], n.Text)
		}
		for _, field := range n.Fields {
			if _, isRule := ruleKinds[field.Key]; !isRule && field.Key != "order" && field.Key != "players" {
				gather(field.Value)
			}
		}
	}
	gather(e.Value)
	return f
}

// placesOf lists the hexes in a company's or a private's entry.
func (p *pass) placesOf(e def.Written) facts {
	f := facts{}
	for _, n := range scalars(e.Value.Without("name", "says")) {
		if id, _, _ := strings.Cut(n.Text, "-"); p.is(component.DomainHex, id) {
			f[component.DomainHex] = append(f[component.DomainHex], id)
		}
	}
	return f
}

func (p *pass) is(domain, id string) bool {
	_, ok := p.Title.Lookup(domain, id)
	return ok
}
