package scenario

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// position is schema.#Position.
type position struct {
	Round        roundSoFar  `cue:"round"`
	Turn         turnSoFar   `cue:"turn"`
	Phase        diag.Text   `cue:"phase"`
	BankBroken   bool        `cue:"bank_broken"`
	OutsideMoney int         `cue:"outside_money"`
	Holders      *def.Node   `cue:"holders"`
	Closed       []diag.Text `cue:"closed"`
	Market       []diag.Text `cue:"market"`
	Tiles        []diag.Text `cue:"tiles"`
	Supply       *def.Node   `cue:"supply"`
	AddedSlots   []diag.Text `cue:"added_slots"`
	Tokens       *def.Node   `cue:"tokens"`
	Reservations *def.Node   `cue:"reservations"`
	ExtraTrains  []diag.Text `cue:"extra_trains"`
	Sides        *def.Node   `cue:"sides"`
	Variables    *def.Node   `cue:"variables"`
	Random       *int        `cue:"random"`
}

type roundSoFar struct {
	Name          diag.Text   `cue:"name"`
	Previous      diag.Text   `cue:"previous"`
	Actions       int         `cue:"actions"`
	InsertedAfter diag.Text   `cue:"inserted_after"`
	Queued        []diag.Text `cue:"queued"`
}

type turnSoFar struct {
	Of       diag.Text   `cue:"of"`
	Finished []diag.Text `cue:"finished"`
	Waived   []diag.Text `cue:"waived"`
	Actions  int         `cue:"actions"`
}

type holding struct {
	Cash         int         `cue:"cash"`
	President    diag.Text   `cue:"president"`
	Privates     []diag.Text `cue:"privates"`
	Certificates []diag.Text `cue:"certificates"`
	Trains       []diag.Text `cue:"trains"`
	Shares       *def.Node   `cue:"shares"`
	Share        int         `cue:"share"`
}

type placedToken struct {
	At        diag.Text `cue:"at"`
	Slot      int       `cue:"slot"`
	ExtraSlot bool      `cue:"extra_slot"`
	Owner     diag.Text `cue:"owner"`
	Price     int       `cue:"price"`
	Before    diag.Text `cue:"before"`
}

const reserved = " reserved"

// builder makes a state from a position. After a mistake it carries on, with a state that is then thrown away.
type builder struct {
	*runner
	names
	book *rules.Book
}

// assignment is the value of a variable for some owners.
type assignment struct {
	rules.Cell
	value value.Value
}

func (r *runner) place(p *position, pos diag.Pos) {
	if p == nil {
		return
	}
	g, s := r.game, r.game.Rules.Book.Start(r.game.Seed)
	b := builder{r, names{&builtin.World{Title: g.World.Title, State: s, Players: g.World.Players}}, g.Rules.Book}
	if p.Random != nil {
		s.Random = int64(*p.Random)
	}
	if p.Phase.Given() {
		s.Phase, _ = b.component(component.DomainPhase, p.Phase)
	}
	s.Broken, s.Printed = p.BankBroken, p.OutsideMoney
	s.Entities[component.Bank].Cash += p.OutsideMoney
	b.progress(p.Round, p.Turn)
	b.trainCards(p.ExtraTrains, p.Sides)
	b.holders(p.Holders, p.Closed)
	b.market(p.Market)
	b.tiles(p.Tiles, p.Supply)
	b.slots(p.AddedSlots)
	b.tokens(p.Tokens)
	b.reservations(p.Reservations)
	assignments := b.variables(p.Variables)
	if r.report.Count() == 0 && r.check(pos, s.Verify(b.Title)) {
		r.check(pos, g.Place(s, func() {
			for _, a := range assignments {
				a.Variable.Set(&g.Rules, a.Owners, a.value)
			}
		}))
	}
}

func (b *builder) component(domain string, name diag.Text) (int, bool) {
	index, err := b.find(domain, name.S)
	return index, b.check(name.Pos, err)
}

// entity is value.None for a name that is left out.
func (b *builder) entity(name diag.Text) int {
	entity, err := b.findHolder(cmp.Or(name.S, nobody))
	b.check(name.Pos, err)
	return entity
}

func (b *builder) charter(company int) *state.Charter {
	return &b.State.Charters[company-b.Title.Companies.From]
}

// among finds a name in a list, and after a mistake gives 0.
func among[T any](b *builder, what string, name diag.Text, all []T, nameOf func(T) string) int {
	known := make([]string, len(all))
	for i, each := range all {
		known[i] = nameOf(each)
	}
	at := slices.Index(known, name.S)
	if at < 0 {
		b.fail(name.Pos, "%s", diag.NoSuch(what, name.S, known))
	}
	return max(at, 0)
}

func (b *builder) progress(round roundSoFar, turn turnSoFar) {
	kind := func(name diag.Text) int16 {
		return int16(among(b, "round", name, b.book.Rounds, func(r *rules.Round) string { return r.Name }))
	}
	s := b.State
	s.Round = state.Round{Kind: kind(round.Name), Stage: state.Playing, Previous: int16(b.entity(round.Previous)),
		Actions: int32(round.Actions), Resume: value.None}
	if round.InsertedAfter.Given() {
		s.Round.Resume = kind(round.InsertedAfter)
	}
	for _, name := range round.Queued {
		s.Round.Inserted = append(s.Round.Inserted, kind(name))
	}
	sequence, owner := b.book.Rounds[s.Round.Kind].Sequence, int16(b.entity(turn.Of))
	if owner == value.None {
		b.fail(turn.Of.Pos, "a turn must be somebody's")
	}
	frame := state.Frame{Kind: state.RoundTurn, Code: int16(sequence), Stage: state.Playing, Entity: owner, Acting: owner,
		Subject: value.None, Waiting: -1, Actions: int32(turn.Actions)}
	steps := func(names []diag.Text) (bits uint64) {
		for _, name := range names {
			bits |= 1 << among(b, "step of this round", name, b.book.Sequences[sequence], func(s *rules.Step) string { return s.Name })
		}
		return bits
	}
	frame.Done, frame.Waived = steps(turn.Finished), steps(turn.Waived)
	s.Frames = []state.Frame{frame}
}

func (b *builder) variables(written *def.Node) (all []assignment) {
	for _, f := range written.Entries() {
		before, declared := b.report.Count(), b.book.Variables()
		if at := among(b, "variable", f.Name(), declared, (*rules.Variable).Name); b.report.Count() == before {
			all = append(all, b.cells(declared[at], nil, f.Value)...)
		}
	}
	return all
}

// cells reads what is written for a variable under its first few owners.
func (b *builder) cells(v *rules.Variable, owners []value.Value, n *def.Node) (all []assignment) {
	if len(owners) == len(v.Owners()) {
		return []assignment{{rules.Cell{Variable: v, Owners: owners}, b.value(n, v.Type())}}
	}
	if n.Kind != def.Struct {
		b.fail(n.Pos, "%s has owners, so this must be a table by owner", v.Name())
	}
	for _, f := range n.Fields {
		t := v.Owners()[len(owners)].Type()
		all = append(all, b.cells(v, append(slices.Clip(owners), b.value(rules.KeyOf(f, t), t)), f.Value)...)
	}
	return all
}
