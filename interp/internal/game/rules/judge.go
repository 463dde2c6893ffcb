package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Refusal is the reason that an action is illegal.
type Refusal struct {
	Rule *Rule
	// Detail says what was wrong or what would have been accepted, where the rule's sentence does not.
	Detail string
	// Progress is how far the action got in its move. Of several refusals, the furthest is the best reason.
	Progress int
	// Misnamed is whether the action names something that the game does not have.
	Misnamed bool
	// DetailFirst says that the Detail is the news, and the rule's sentence only follows it.
	DetailFirst bool
}

// Unreadable is the refusal of an action one of whose fields cannot be read.
func Unreadable(rule *Rule, err error) *Refusal {
	return &Refusal{Rule: rule, Detail: err.Error(), Misnamed: errors.As(err, new(codec.UnknownName))}
}

func (r *Refusal) Error() string {
	sentences := []string{r.Rule.Says}
	if r.Detail != "" {
		sentences = append(sentences, strings.Replace(strings.ToUpper(r.Detail[:1])+r.Detail[1:]+".", `"?.`, `"?`, 1))
	}
	if r.DetailFirst {
		slices.Reverse(sentences)
	}
	return fmt.Sprintf("%s (%s %s, %s)", strings.Join(sentences, " "), r.Rule.Kind, r.Rule.Name, r.Rule.Pos)
}

func refuse(rule *Rule, format string, args ...any) *Refusal {
	return &Refusal{Rule: rule, Detail: fmt.Sprintf(format, args...)}
}

// wrongRevenue refuses a recorded revenue. The sentence of a move that runs trains says little about that.
func wrongRevenue(rule *Rule, detail string) *Refusal {
	return &Refusal{Rule: rule, Detail: detail, DetailFirst: true}
}

// Judge reads an action as a move by an actor, and returns the values of the move's scope.
func (r *Runtime) Judge(m *Move, actor value.Value, a *record.Action, trust Trust) ([]value.Value, *Refusal) {
	if refusal := r.strayField(m, a); refusal != nil {
		return nil, refusal
	}
	j := judgement{r, m, a, trust}
	locals := make([]value.Value, len(m.Terms)+1)
	locals[0] = actor
	refusal := j.from(0, locals)
	if refusal == nil {
		return locals, nil
	}
	if j.lacksFieldAfter(refusal.Progress) {
		refusal.Progress = 1 // the action was probably meant for another move
	}
	return nil, refusal
}

// judgement is the reading of one action as one move.
type judgement struct {
	rules  *Runtime
	move   *Move
	action *record.Action
	trust  Trust
}

// The Progress of a refusal over the value for a slot, and of one by a check that is made once it is filled.
func atValue(slot int) int  { return 2*slot + 1 }
func atChecks(slot int) int { return 2*slot + 2 }

// from goes on from a slot that has just been filled, and fills the rest.
func (j *judgement) from(slot int, locals []value.Value) *Refusal {
	r, m := j.rules, j.move
	for i := range m.derived[slot] {
		if refusal := r.misspelt(m, &m.derived[slot][i], j.action, locals); refusal != nil {
			refusal.Progress = atValue(slot)
			return refusal
		}
	}
	if k := r.failedCheck(m.checks[slot], locals); k != nil {
		refusal := &Refusal{Rule: k.Rule, Progress: atChecks(slot)}
		if r.Elaborating {
			refusal.Detail = r.figures(k.require, locals)
		}
		if k.Rule == m.Rule {
			refusal.Detail = strings.TrimSuffix("that is not open to "+r.World.Describe(locals[0])+" now: "+refusal.Detail, ": ")
		}
		return refusal
	}
	if slot == len(m.Terms) {
		return nil
	}
	t := &m.Terms[slot]
	if t.Kind == Listed && t.Field == nil {
		return j.deduce(t, slot+1, locals)
	}
	v, refusal := r.readTerm(t, j.action, locals, j.trust)
	if refusal != nil {
		refusal.Progress = atValue(slot + 1)
		return refusal
	}
	locals[slot+1] = v
	return j.from(slot+1, locals)
}

// deduce finds the one option, of a choice that has no field, which fits the action.
func (j *judgement) deduce(t *Term, slot int, locals []value.Value) *Refusal {
	r := j.rules
	best := refuse(t.rule, "there is no %s to choose", t.Name)
	var fits []value.Value
	for _, option := range value.Items(r.Eval(t.source, locals)) {
		r.Calc.Spend(1)
		locals[slot] = option
		switch refusal := j.from(slot, locals); {
		case refusal != nil && refusal.Progress > best.Progress:
			best = refusal
		case refusal != nil:
		case fits == nil:
			fits = slices.Clone(locals)
		case !value.Same(fits[slot], option):
			r.Blame(t.source)
			value.Failf("its spelling writes %s and %s alike; give the choice %s a field of its own",
				r.World.Describe(fits[slot]), r.World.Describe(option), t.Name)
		}
	}
	if fits == nil {
		best.Progress = max(best.Progress, atValue(slot))
		return best
	}
	copy(locals, fits)
	return nil
}

// lacksFieldAfter reports whether the action leaves out a choice that a refusal did not get as far as.
func (j *judgement) lacksFieldAfter(progress int) bool {
	for i, t := range j.move.Terms {
		if t.Kind == Listed && t.Field != nil && t.fallback == nil && atValue(i+1) > progress {
			if written, err := t.Field.Read(j.rules.World, j.action); written == nil && err == nil {
				return true
			}
		}
	}
	return false
}

func (r *Runtime) readTerm(t *Term, a *record.Action, locals []value.Value, trust Trust) (value.Value, *Refusal) {
	switch {
	case t.Kind == Routed:
		run, refusal := r.readRun(t.rule, locals[0], value.Items(r.Eval(t.source, locals)), a, trust)
		if refusal == nil {
			refusal = r.shortOfBest(t, run.(*builtin.Run), locals)
		}
		return run, refusal
	case t.Kind == Named && (t.Field == nil || t.informative):
		return r.Eval(t.source, locals), nil
	}
	written, err := t.Field.Read(r.World, a)
	switch {
	case err != nil:
		return nil, Unreadable(t.rule, err)
	case t.Kind == Named:
		v := r.Eval(t.source, locals)
		if written != nil && t.Field.Text(r.World, v) != t.Field.Text(r.World, written) {
			return nil, refuse(t.rule, "the %s is %s, not %s", t.Field.Name, r.World.Mention(v), r.World.Mention(written))
		}
		return v, nil
	case written == nil && t.fallback == nil:
		return r.absent(t, locals)
	case written == nil:
		written = r.Eval(t.fallback, locals)
		if t.Field.Type == nil {
			written = value.String(t.Field.Text(r.World, written))
		}
	}
	if t.Kind == Open {
		return written, r.outOfBounds(t, value.AsInt(written), locals)
	}
	if t.everyTile && t.Field.Type != nil && value.Some(written) { // the list is long, and each lay changes it
		return written, nil
	}
	return r.pick(t, written, value.Items(r.Eval(t.source, locals)))
}

// absent answers a choice that an action leaves out. That is how a custom field holds false, none or an empty list.
func (r *Runtime) absent(t *Term, locals []value.Value) (value.Value, *Refusal) {
	if t.Kind == Listed && t.Field.Custom {
		if v, refusal := r.pick(t, value.String(""), value.Items(r.Eval(t.source, locals))); refusal == nil {
			return v, nil
		}
	}
	field, _, _ := strings.Cut(t.Field.Name, ".")
	return nil, refuse(t.rule, "the action has no `%s`", field)
}

func (r *Runtime) outOfBounds(t *Term, amount int, locals []value.Value) *Refusal {
	b := r.bounds(t, locals)
	switch at := slices.IndexFunc(b.gaps, func(g gap) bool { return g.amount == amount }); {
	case amount < b.Min:
		return refuse(b.byMin, "the %s must be at least %d, not %d", b.Field, b.Min, amount)
	case (amount-b.Min)%b.Step != 0:
		return refuse(b.byStep, "the %s must be %d plus a multiple of %d, not %d", b.Field, b.Min, b.Step, amount)
	case amount > b.Max:
		return refuse(b.byMax, "the %s can be at most %d, not %d", b.Field, b.Max, amount)
	case at >= 0:
		return refuse(b.gaps[at].by, "the %s cannot be %d", b.Field, amount)
	}
	return nil
}

func (r *Runtime) pick(t *Term, written value.Value, options []value.Value) (value.Value, *Refusal) {
	const mostListed = 12
	if t.Field.Type == nil {
		if i := slices.IndexFunc(options, func(o value.Value) bool { return t.Field.Text(r.World, o) == value.AsString(written) }); i >= 0 {
			return options[i], nil
		}
	} else if offered(options, written) {
		return written, nil
	}
	refusal := refuse(t.rule, "the %s cannot be %s", t.Name, r.World.Mention(written))
	if len(options) > 0 && len(options) <= mostListed {
		choices := make([]string, len(options))
		for i, o := range options {
			choices[i] = r.World.Mention(o)
		}
		refusal.Detail += "; the choices are " + strings.Join(choices, ", ")
	}
	return nil, refusal
}
