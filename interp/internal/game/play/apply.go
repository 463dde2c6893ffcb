package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// EndedByHand is the reason for which an `end_game` action ends a game.
const EndedByHand = "manually_ended"

const maxAutomatic = 1000

// offer is a move that is open at the current wait.
type offer struct {
	move  *rules.Move
	step  int
	owner value.Value
}

// offers lists the moves of the waiting step, and then those of the side steps before it.
func (g *Game) offers(yield func(offer) bool) {
	turn := *g.top()
	steps := g.Rules.Book.Sequences[turn.Code]
	for _, m := range steps[turn.Waiting].Moves {
		if !yield(offer{m, int(turn.Waiting), value.Entity.Of(int(turn.Acting))}) {
			return
		}
	}
	for i, step := range steps[:turn.Waiting] {
		for _, m := range step.Moves {
			if step.Kind == rules.Side && !yield(offer{m, i, value.Entity.Of(int(turn.Entity))}) {
				return
			}
		}
	}
}

// Open yields each move that is open, with the entity whose step it belongs to. It lists no options.
func (g *Game) Open(yield func(*rules.Move, value.Value) bool) {
	g.offers(func(o offer) bool { return yield(o.move, o.owner) })
}

// WaitingStep is the step at which the game waits. The game must not be over.
func (g *Game) WaitingStep() *rules.Step {
	return g.Rules.Book.Sequences[g.top().Code][g.top().Waiting]
}

// judge finds the move that an action makes. It changes nothing.
func (g *Game) judge(a *record.Action, trust rules.Trust) (offer, []value.Value, *rules.Refusal) {
	index, err := codec.ReadActor(g.World, a)
	if err != nil {
		return offer{}, nil, rules.Unreadable(g.WaitingStep().Rule, err)
	}
	actor := value.Entity.Of(index)
	var best *rules.Refusal
	for o := range g.offers {
		if o.move.Action != a.Type || !g.namedAs(o.move, index, a.EntityType) || !slices.Contains(g.Rules.Makers(o.move, o.owner), actor) {
			continue
		}
		locals, refusal := g.Rules.Judge(o.move, actor, a, trust)
		if refusal == nil {
			return o, locals, nil
		}
		if best == nil || refusal.Progress > best.Progress {
			best = refusal
		}
	}
	if best == nil {
		best = g.stalled(fmt.Sprintf("the game is waiting here for %s, and takes no %s from %s",
			g.World.Name(g.Acting()), a.Type, g.World.Name(index)))
	}
	return offer{}, nil, best
}

// namedAs reports whether an entity_type suits a move. Only a private can have two roles to tell apart.
func (g *Game) namedAs(m *rules.Move, actor int, entityType string) bool {
	return !g.World.Title.Privates.Has(actor) || g.Rules.RecordedAs(m, actor) == entityType
}

// make applies a move that has been judged legal, and plays on to the next wait.
func (g *Game) make(o offer, locals []value.Value) {
	if g.Watcher != nil {
		g.Watcher.Making(rules.Option{Move: o.move, Values: locals})
	}
	g.Rules.Fire(o.move.Rule)
	g.noteMove(o, locals)
	g.World.State.Round.Actions++
	if turn := g.Rules.Turn(false); turn != nil && int(turn.Entity) == value.Index(locals[0]) {
		turn.Actions++
	}
	for _, v := range locals {
		if run, ok := v.(*builtin.Run); ok && run.Unchecked {
			g.Claims = append(slices.Clip(g.Claims), Claim{g.Played(len(g.History) - 1).ID, run.Excess})
		}
	}
	if o.move.Finishes {
		g.finishStep(g.top(), o.step)
	}
	if g.Rules.Book.HasSecrets() {
		g.maker, g.making = g.Rules.Decider(locals[0]), len(g.World.State.Frames)+1
	}
	g.push(o.move.Do, locals)
	g.advance()
	g.making = 0
	g.reveal()
}

// logAction notes the last action of the history, or with auto above 0, one of its automatic actions.
func (g *Game) logAction(auto int) {
	g.World.NoteAction(len(g.History)-1, auto)
}

// act applies one action, without its automatic ones. With rewrite set, it is left in the form in
// which Trestle records it.
func (g *Game) act(a *record.Action, trust rules.Trust, rewrite bool) error {
	switch {
	case g.Over() && a.Type != "message":
		return ErrOver
	case a.IsNote():
		return nil
	case a.IsCorrection():
		return g.correct(a, rewrite)
	case a.Type == "end_game":
		if _, err := codec.ReadActor(g.World, a); err != nil {
			return rules.Unreadable(g.WaitingStep().Rule, err)
		}
		g.World.Rule = 0
		g.end(EndedByHand)
		return nil
	}
	o, locals, refusal := g.judge(a, trust)
	if refusal != nil {
		return refusal
	}
	if rewrite {
		g.Rules.WriteOver(a, rules.Option{Move: o.move, Values: locals})
	}
	g.make(o, locals)
	return nil
}

func (g *Game) nextID() record.Number {
	if len(g.History) == 0 {
		return 1
	}
	return g.Played(len(g.History)-1).ID + 1
}

// Apply makes an action in live play, and then any automatic ones that follow from it.
func (g *Game) Apply(action record.Action) error {
	if len(action.AutoActions) > 0 {
		return errors.New("an action in live play cannot bring its own automatic actions")
	}
	err := g.atomically(func() error {
		a := new(action.Clone())
		a.ID = g.nextID()
		g.History = append(g.History, a)
		g.logAction(0)
		if err := g.act(a, rules.Rebuilt, true); err != nil {
			return err
		}
		for !a.IsNote() && !g.Over() && g.makeAutomatic(a) {
			if len(a.AutoActions) > maxAutomatic {
				value.Failf("more than %d automatic actions follow one another", maxAutomatic)
			}
		}
		return nil
	})
	if _, failed := errors.AsType[*rules.Fault](err); failed && action.IsCorrection() && !errors.Is(err, ErrCorrection) {
		return fmt.Errorf("%w: a rule would then go wrong: %w", ErrCorrection, err)
	}
	return err
}

// makeAutomatic makes the waiting step's automatic move, if it is due, and records it under the action that led to it.
func (g *Game) makeAutomatic(parent *record.Action) bool {
	step, turn := g.WaitingStep(), *g.top()
	acting := value.Entity.Of(int(turn.Acting))
	if step.Auto == nil || !g.Rules.Holds(step.AutoWhen, []value.Value{acting}) {
		return false
	}
	options := g.Rules.Options(step.Auto, acting, nil)
	if len(options) == 0 {
		return false
	}
	parent.AutoActions = append(parent.AutoActions, g.Rules.Write(options[0]))
	g.logAction(len(parent.AutoActions))
	g.make(offer{move: step.Auto, step: int(turn.Waiting)}, options[0].Values)
	return true
}

// Write gives an option's form in a record.
func (g *Game) Write(o rules.Option) (a record.Action, err error) {
	err = g.Inspect(func() { a = g.Rules.Write(o) })
	return a, err
}

// Legal lists every legal way to go on, those of the waiting step first. A run is the best one.
func (g *Game) Legal() ([]rules.Option, error) { return g.legal(g.Rules.Options) }

func (g *Game) legal(list func(*rules.Move, value.Value, []rules.Option) []rules.Option) (options []rules.Option, err error) {
	if g.Over() {
		return nil, nil
	}
	err = g.consult(listingFuel, func() error {
		var listed []offer // two steps may offer one move
		for o := range g.offers {
			o.step = 0
			if !slices.Contains(listed, o) {
				listed, options = append(listed, o), list(o.move, o.owner, options)
			}
		}
		return nil
	})
	return options, err
}
