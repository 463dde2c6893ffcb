package why

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// A round often takes its next actor from a variable, such as a queue. The rules that put the queue in order say why.

// origins has, for each variable of entities without owners, how it came by its value.
type origins map[string]origin

type origin struct {
	setter  *rules.Rule
	grounds []rules.Ground
	// amended says that it was worked out from its earlier value, whose origin is not known.
	amended bool
}

// note takes in the assignments of an instruction, given the grounds of its arguments.
func (all origins) note(op *rules.Op, args [][]rules.Ground) {
	for _, a := range op.Assignments {
		grounds, name, t := args[a.Owners], a.Variable.Name(), a.Variable.Type()
		args = args[a.Owners+1:]
		if a.Owners > 0 || !t.IsExactType(value.Entity.Type()) && !t.IsExactType(value.ListOf(value.Entity.Type())) {
			continue
		}
		isFigure := func(g rules.Ground) bool { return !isRule(g) }
		now := origin{setter: op.At.Rule, grounds: slices.DeleteFunc(slices.Clone(grounds), isFigure)}
		readsItself := slices.ContainsFunc(grounds, func(g rules.Ground) bool { return g.Rule.Kind == "variable" && g.Rule.Name == name })
		if readsItself && len(t.Parameters()) > 0 {
			earlier, known := all[name]
			now = origin{setter: now.setter, grounds: slices.Concat(now.grounds, earlier.grounds), amended: !known || earlier.amended}
		}
		all[name] = now
	}
}

// behind adds to some grounds those of the variables among them, and gives the triggers that last set a single entity there.
func (w *witness) behind(read []rules.Ground) (setters []*rules.Rule, grounds []rules.Ground) {
	for _, g := range read {
		if g.Rule.Kind != "variable" {
			continue
		}
		o := w.origins[g.Rule.Name]
		if _, isList := g.Value.(*value.List); isList && (o.setter == nil || o.amended) {
			o.grounds = slices.Concat(o.grounds, w.past()[g.Rule.Name].grounds)
		} else if !isList && o.setter != nil && o.setter.Kind == "trigger" {
			setters = append(setters, o.setter)
		}
		grounds = append(grounds, o.grounds...)
	}
	return setters, append(grounds, read...)
}

// pastOrigins replays a game, and watches its current round. It gives nothing for a fork, which has no past.
func pastOrigins(game *play.Game, header record.Header) origins {
	if game.Forked() {
		return nil
	}
	began, made := 0, 0
	for _, e := range game.World.Log {
		switch e.Verb {
		case builtin.Acted:
			made = e.Amount
		case builtin.Heading:
			began = made
		default:
		}
	}
	g, err := play.New(game.Rules.Book, game.World.Players[:game.World.Title.People], game.Seed)
	if err != nil {
		return nil
	}
	g.Rules.Context, g.Refereed = game.Rules.Context, game.Refereed
	w := assignments{g, origins{}}
	for _, actions := range [][]record.Source{game.History[:began], game.History[began:]} {
		if _, err := g.ReplayAll(header, actions); err != nil {
			return nil
		}
		g.Watcher = w
	}
	return w.origins
}

// assignments is a play.Watcher that notes only origins.
type assignments struct {
	game    *play.Game
	origins origins
}

func (assignments) Making(rules.Option)               {}
func (assignments) Scanning(*rules.Step, value.Value) {}
func (assignments) Advancing(*rules.Round)            {}

func (w assignments) Executing(op *rules.Op, locals []value.Value) {
	if op.Code == rules.OpSet {
		w.origins.note(op, w.game.Rules.GroundsOfEach(op.Args, locals, nil))
	}
}
