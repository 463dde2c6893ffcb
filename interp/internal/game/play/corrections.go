package play

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// What follows from a correction is the title's to say. It is what the title's helpers of the packs' names do, where it has them.

// correctionKind is one thing that a referee can do, with the fields that it needs and those that it may have.
type correctionKind struct {
	name, needs, takes string
	read               func(*referee) plan
}

var correctionKinds = []correctionKind{
	{"pay", "from to", "amount", (*referee).pay},
	{"certificate", "what to", "alone", (*referee).certificate},
	{"train", "what to", "side alone", (*referee).train},
	{"private", "what to", "alone", (*referee).private},
	{"token", "what to", "extra alone", (*referee).token},
	{"price", "what to", "alone", (*referee).price},
	{"president", "what to", "alone", (*referee).president},
	{"close", "what", "alone", (*referee).close},
	{"lay", "what to", "rotation alone", (*referee).lay},
	{"lift", "from", "alone", (*referee).lift},
	{"phase", "what", "alone", (*referee).phase},
	{"variable", "what", "of value", (*referee).variable},
	{"rule", "what", "of", (*referee).rule},
	{"end", "what", "", (*referee).end},
}

func (r *referee) pay() plan {
	from, payer := r.holder(&r.From, "money", "bank", "player", "company", "private")
	to, payee := r.holder(&r.To, "money", "bank", "player", "company", "private")
	if r.Amount < 1 || r.Amount > largestNumber {
		value.Failf("the amount must be from 1 to %d, not %d", largestNumber, r.Amount)
	}
	if payer == payee {
		value.Failf("%s would be both payer and payee", r.world.Called(payer))
	}
	says := fmt.Sprintf("has %s pay %s %s", r.world.Called(payer), r.world.Called(payee), r.world.Title.Money(r.Amount))
	return plan{says, func() { r.main("pay", from, to, value.Int(r.Amount)) }}
}

// moves words a change of hands, which must be one.
func (r *referee) moves(thing string, from, to int) string {
	switch w := r.world; {
	case from == to && to == value.None:
		value.Failf("%s is already out of play", thing)
	case from == to:
		value.Failf("%s already has %s", w.Called(to), thing)
	case from == value.None:
		return fmt.Sprintf("brings %s back into play, for %s", thing, w.Called(to))
	case to == value.None:
		return fmt.Sprintf("takes %s from %s, out of play", thing, w.Called(from))
	}
	return fmt.Sprintf("moves %s from %s to %s", thing, r.world.Called(from), r.world.Called(to))
}

func (r *referee) certificate() plan {
	w := r.world
	cert := r.thing("certificate", &r.What).Value
	to, holder := r.holder(&r.To, "a certificate", "player", "company", "pool", "IPO")
	index, number := component.SplitCertificate(value.Index(cert))
	company, _ := r.open("entity", new("company:"+w.ID(index)))
	now, _ := w.Certificate(index, number)
	return plan{r.moves(w.Words(w.Snapshot(cert)), int(now.Holder), holder), func() {
		r.main("give", cert, to)
		if number == 0 && w.Title.Players.Has(holder) && !r.Alone {
			starts := w.State.Entities[index].Owner == value.None
			if starts && r.start(index, int(r.charter(index).Cell), holder) {
				return
			}
			r.effect("elect", company, to)
		}
		r.follow("settle", company)
	}}
}

func (r *referee) charter(company int) *state.Charter {
	return &r.world.State.Charters[company-r.world.Title.Companies.From]
}

// start has a company started, if it has a price and a player has its president's certificate. Either may come first.
func (r *referee) start(company, cell, holder int) bool {
	return cell != value.None && r.world.Title.Players.Has(holder) &&
		r.follow("start_company", value.Entity.Of(company), value.Cell.Of(cell), value.Entity.Of(holder))
}

func (r *referee) price() plan {
	w := r.world
	company, index := r.open("company", &r.What)
	cell := r.thing("cell", &r.To).Value
	was, now := int(r.charter(index).Cell), w.Words(cell)
	if was == value.Index(cell) {
		value.Failf("%s is already in that cell", w.Called(index))
	}
	says := fmt.Sprintf("sets %s's price at %s", w.Called(index), now)
	if was != value.None {
		says = fmt.Sprintf("moves %s's price from %s to %s", w.Called(index), w.Words(value.Cell.Of(was)), now)
	}
	return plan{says, func() {
		r.main("set_price", company, cell)
		if top, issued := w.Certificate(index, 0); issued && was == value.None {
			r.start(index, value.Index(cell), int(top.Holder))
		}
		r.follow("move_price", company, value.Int(0), value.Int(0)) // which closes it in a closing cell
	}}
}

func (r *referee) president() plan {
	w := r.world
	company, index := r.open("company", &r.What)
	to, player := r.open("player", &r.To)
	was := int(w.State.Entities[index].Owner)
	top, issued := w.Certificate(index, 0)
	if was == player {
		value.Failf("%s is already president of %s", w.Called(player), w.Called(index))
	}
	if held := r.charter(index).Percent(player); issued && !r.Alone && held < int(top.Percent) {
		value.Failf("%s has %d%% of %s, too little to exchange for the president's certificate; move that certificate instead",
			w.Called(player), held, w.Called(index))
	}
	return plan{fmt.Sprintf("makes %s president of %s", w.Called(player), w.Called(index)), func() {
		r.main("elect", company, to, value.Bool(r.Alone))
		if !issued && was == value.None {
			r.follow("float", company)
		}
	}}
}

func (r *referee) train() plan {
	w := r.world
	train := r.thing("train", &r.What).Value
	to, owner := r.holder(&r.To, "a train", "company", "depot", "pool", nobody)
	card := w.State.Trains[value.Index(train)]
	side := int(card.Side)
	if r.Side != "" {
		side = value.Index(r.thing("train_type", &r.Side).Value)
	}
	says := fmt.Sprintf("turns %s of %s into %s", w.ATrain(int(card.Side)), w.Called(owner), w.ATrain(side))
	if int(card.Owner) != owner || side == int(card.Side) {
		says = r.moves(w.ATrain(side), int(card.Owner), owner)
	}
	return plan{says, func() {
		r.effect("flip_train", train, value.TrainType.Of(side))
		r.main("give", train, to)
		if card.Owner == component.Depot && owner != component.Depot {
			r.follow("release_train", train)
		}
	}}
}

func (r *referee) private() plan {
	w := r.world
	private := r.thing("private", &r.What)
	to, owner := r.holder(&r.To, "a private", "player", "company", "bank")
	return plan{r.moves(private.Label, int(w.State.Entities[value.Index(private.Value)].Owner), owner), func() {
		if private.Gone {
			r.effect("reopen", private.Value)
		}
		if owner == component.Bank || !r.follow("buy_private", private.Value, to, value.Int(0)) {
			r.main("give", private.Value, to)
		}
	}}
}

func (r *referee) close() plan {
	what, index := r.open("entity", &r.What)
	if t := r.world.Title; !t.Companies.Has(index) && !t.Privates.Has(index) {
		value.Failf("only a company or a private can be closed, and not %s", r.world.Called(index))
	}
	return plan{"closes " + r.world.InFull(index), func() { r.main("close", what) }}
}

func (r *referee) phase() plan {
	w := r.world
	phase := r.thing("phase", &r.What)
	was, to := w.State.Phase, value.Index(phase.Value)
	switch {
	case to == was:
		value.Failf("it is already phase %s", phase.Label)
	case to < was:
		return plan{"goes back to phase " + phase.Label, func() {
			r.main("start_phase", phase.Value)
			r.due = nil // what came with it has happened
		}}
	case r.Alone:
		was = to - 1
	}
	return plan{"starts phase " + phase.Label, func() {
		for next := was + 1; next <= to; next++ {
			settled := r.flush()
			r.retireTrains(w.Title.Phases[next].On)
			if !settled || !r.flush() {
				value.Failf("the rules stop for a decision, or end the game, on the way to phase %s; start one phase at a time",
					phase.Label)
			}
			r.effect("start_phase", value.Phase.Of(next))
		}
	}}
}

// retireTrains has trains rust or become obsolete as they would on the purchase of the first of some types.
func (r *referee) retireTrains(bought []int) {
	for i, kind := range r.world.Title.Types {
		if len(bought) > 0 && kind.Card == i && slices.Contains(kind.ObsoleteOn, bought[0]) {
			r.follow("make_obsolete", value.TrainType.Of(i))
		}
		if len(bought) > 0 && kind.Card == i && slices.Contains(kind.RustsOn, bought[0]) {
			r.follow("rust", value.TrainType.Of(i))
		}
	}
}

// The log never has the value of a secret.
func (r *referee) variable() plan {
	var names []string
	for _, s := range r.game.Rules.Book.Settables() {
		if names = append(names, s.Name); s.Name != r.What {
			continue
		}
		owners, whose := r.arguments(s.Of)
		to, words := r.value(s.Value)
		says := "sets “" + builtin.Spaced(s.Name) + "”" + forWhom(whose)
		if s.Variable.IsSecret() {
			says += ", which is secret"
		} else {
			says += " to " + words + ", in place of " + r.words(s.Variable.Get(&r.game.Rules, owners))
		}
		return plan{says, func() { s.Variable.Set(&r.game.Rules, owners, to) }}
	}
	failUnknown("settable variable", r.What, names)
	return plan{}
}

func forWhom(words []string) string {
	if words == nil {
		return ""
	}
	return " for " + builtin.Series(words)
}

// Procedures lists the helpers that a referee may run. A title with secrets has none, since a helper could tell one.
func (g *Game) Procedures() []rules.Procedure {
	if g.Rules.Book.HasSecrets() {
		return nil
	}
	return g.Rules.Book.Procedures()
}

func (r *referee) rule() plan {
	if r.game.Rules.Book.HasSecrets() {
		value.Failf("the rules of a title with secrets cannot be run by hand, since one could tell a secret")
	}
	var names []string
	for _, p := range r.game.Procedures() {
		if names = append(names, p.Rule.Name); p.Rule.Name == r.What {
			args, words := r.arguments(p.Of)
			says := "applies the rule “" + builtin.Spaced(r.What) + "”" + forWhom(words)
			return plan{says, func() { r.due = []dueList{{p.Routine, args}} }}
		}
	}
	failUnknown("rule with effects", r.What, names)
	return plan{}
}

// Unlike the effect `finish`, this also ends an interrupt, for the rest of the turn.
func (r *referee) end() plan {
	g, w := r.game, r.world
	finish := func(code rules.OpCode) func() {
		return func() {
			g.finish(&rules.Op{Code: code})
			for i, turn := range w.State.Frames {
				if turn.Done == allDone {
					w.State.Frames[i].Waived = allDone
				}
			}
		}
	}
	switch r.What {
	case "step":
		return plan{fmt.Sprintf("ends the step “%s” for %s", builtin.Spaced(g.WaitingStep().Name), w.Called(g.Acting())), func() {
			g.top().Waived |= 1 << g.top().Waiting
			g.finishStep(g.top(), int(g.top().Waiting))
		}}
	case "turn":
		turn := g.Rules.Turn(false)
		if turn == nil { // a decision between turns
			turn = g.top()
		}
		return plan{"ends " + w.Called(int(turn.Entity)) + "'s turn", finish(rules.OpFinishTurn)}
	case "round":
		return plan{"ends the round", func() {
			fresh := g.turnIsFresh()
			finish(rules.OpFinishRound)()
			if fresh { // or it would count as a pass, and move the priority deal
				g.pop()
			}
		}}
	}
	value.Failf("what is ended is the step, the turn or the round, not %.60q", r.What)
	return plan{}
}
