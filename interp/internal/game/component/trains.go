package component

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// trains resolves train types and phases, which name each other.
func (b *builder) trains() {
	for i, p := range b.spec.Phases {
		b.name(DomainPhase, p.Key, value.Phase.Of(i))
	}
	cards := make([]int, len(b.spec.Trains))
	for i, t := range b.spec.Trains {
		cards[i] = len(b.Types)
		b.side(diag.Text{S: t.Key, Pos: t.Pos}, t.Side, cards[i])
		for _, f := range t.Sides.Entries() {
			b.side(f.Name(), def.Decode[def.Side](f.Value), cards[i])
		}
	}
	for i, t := range b.spec.Trains {
		b.card(t, cards[i])
	}
	for _, p := range b.spec.Phases {
		phase := Phase{Name: p.Key, On: b.cards(p.On), OperatingRounds: p.OperatingRounds, Data: p.Data}
		if p.TrainLimit.Kind == def.Int {
			phase.TrainLimits = []TrainLimit{{"", p.TrainLimit.AsInt()}}
		}
		for _, f := range p.TrainLimit.Fields {
			phase.TrainLimits = append(phase.TrainLimits, TrainLimit{f.Key, f.Value.AsInt()})
		}
		slices.SortFunc(phase.TrainLimits, func(a, b TrainLimit) int { return cmp.Compare(a.Kind, b.Kind) })
		for _, color := range p.Tiles {
			phase.Colors = append(phase.Colors, track.ColorNamed(color))
		}
		slices.Sort(phase.Colors)
		b.Phases = append(b.Phases, phase)
	}
}

func (b *builder) side(name diag.Text, s def.Side, card int) {
	if _, taken := b.Lookup(DomainTrain, name.S); taken {
		b.report.Add(name.Pos, "duplicate", "two trains are named %q", name.S)
	}
	t := TrainType{Name: name.S, Price: s.Price, Gauge: track.Broad, Multiplier: max(s.Multiplier, 1), Card: card,
		Distance: distance(s), Data: []*def.Node{s.Data}}
	b.checkMultipliers(name, t.Distance)
	if s.Gauge == "narrow" {
		t.Gauge = track.Narrow
	}
	if card < len(b.Types) {
		t.Data = append(t.Data, b.Types[card].Data...)
	}
	b.name(DomainTrain, name.S, value.TrainType.Of(len(b.Types)))
	b.Types = append(b.Types, t)
}

func distance(s def.Side) route.Distance {
	const everyKind = 1<<track.City | 1<<track.Town | 1<<track.Offboard
	d := route.Distance{Hexes: route.Unlimited}
	if s.Distance.Kind != def.List {
		stops := count(s.Distance, route.Unlimited)
		d.ByCost = true
		if s.Counts == "hexes" {
			d.Hexes, stops = stops, route.Unlimited
		}
		d.Allowances = []route.Allowance{{Kinds: everyKind, Visit: stops, Pay: stops}}
	}
	d.Allowances = append(d.Allowances, Allowances(def.Decode[[]def.Allowance](s.Distance))...)
	return d
}

// Allowances resolves those that a title has written.
func Allowances(written []def.Allowance) (all []route.Allowance) {
	for _, a := range written {
		allowance := route.Allowance{Visit: count(a.Visit, route.Unlimited), Multiplier: a.Multiplier}
		allowance.Pay = allowance.Visit
		if a.Pay != nil {
			allowance.Pay = min(*a.Pay, allowance.Visit)
		}
		for _, kind := range a.Stops {
			allowance.Kinds |= 1 << slices.Index(track.StopKindNames, kind)
		}
		all = append(all, allowance)
	}
	return all
}

// checkMultipliers reports a kind of stop whose value would depend on which allowance paid for it.
func (b *builder) checkMultipliers(name diag.Text, d route.Distance) {
	for kind, word := range track.StopKindNames {
		if slices.ContainsFunc(d.Allowances, func(a route.Allowance) bool {
			return a.Kinds>>kind&1 != 0 && a.Pay > 0 && max(1, a.Multiplier) != d.Multiplier(track.StopKind(kind))
		}) {
			b.report.Add(name.Pos, "schema",
				"the allowances of train %q that pay for %q stops must have the same `multiplier`", name.S, word)
		}
	}
}

// card gives every side of a card the figures that they share.
func (b *builder) card(spec def.Train, card int) {
	var sides []int
	for i := range b.Types {
		if b.Types[i].Card == card {
			sides = append(sides, i)
		}
	}
	tradeIn := map[int]int{}
	for _, f := range spec.TradeIn.Entries() {
		for _, old := range b.cards([]diag.Text{f.Name()}) {
			tradeIn[old] = f.Value.AsInt()
		}
	}
	available, rusts, obsolete := b.index(DomainPhase, spec.AvailableIn), b.cards(spec.RustsOn), b.cards(spec.ObsoleteOn)
	for _, side := range sides {
		t := &b.Types[side]
		t.Sides, t.Copies, t.TradeIn = sides, count(spec.Count, Unlimited), tradeIn
		t.AvailableIn, t.RustsOn, t.ObsoleteOn = available, rusts, obsolete
	}
}

// cards resolves train names. Any side of a card stands for the card.
func (b *builder) cards(names []diag.Text) (cards []int) {
	for _, name := range names {
		if i := b.index(DomainTrain, name); i != value.None {
			cards = append(cards, b.Types[i].Card)
		}
	}
	return cards
}

// TrainLimit is for one kind of company, or with no Kind, for all.
type TrainLimit struct {
	Kind  string
	Limit int
}

// LimitFor is the phase's train limit for a kind of company, if it has one.
func (p *Phase) LimitFor(kind string) (int, bool) {
	for _, l := range p.TrainLimits {
		if l.Kind == "" || l.Kind == kind {
			return l.Limit, true
		}
	}
	return 0, false
}
