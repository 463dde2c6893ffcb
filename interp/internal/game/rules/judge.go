package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
}

// Unreadable is the refusal of an action one of whose fields cannot be read.
func Unreadable(rule *Rule, err error) *Refusal {
	return &Refusal{Rule: rule, Detail: err.Error(), Misnamed: errors.As(err, new(codec.UnknownName))}
}

func (r *Refusal) Error() string {
	text := r.Rule.Says
	if r.Detail != "" {
		text += " " + strings.ToUpper(r.Detail[:1]) + r.Detail[1:] + "."
	}
	return fmt.Sprintf("%s (%s %s, %s)", text, r.Rule.Kind, r.Rule.Name, r.Rule.Pos)
}

func refuse(rule *Rule, format string, args ...any) *Refusal {
	return &Refusal{Rule: rule, Detail: fmt.Sprintf(format, args...)}
}

// Judge reads an action as a move by an actor, and returns the values of the move's scope.
func (r *Runtime) Judge(m *Move, actor value.Value, a *record.Action, trust Trust) ([]value.Value, *Refusal) {
	locals := make([]value.Value, len(m.Terms)+1)
	locals[0] = actor
	for slot := 0; ; slot++ {
		if k := r.failedCheck(m.checks[slot], locals); k != nil {
			refusal := &Refusal{Rule: k.Rule, Progress: 2*slot + 2}
			if k.Rule == m.Rule {
				refusal.Detail = "that is not open to " + r.World.Describe(actor) + " now"
			}
			return nil, refusal
		}
		if slot == len(m.Terms) {
			return locals, nil
		}
		v, refusal := r.readTerm(&m.Terms[slot], a, locals, trust)
		if refusal != nil {
			refusal.Progress = 2*slot + 3
			return nil, refusal
		}
		locals[slot+1] = v
	}
}

func (r *Runtime) readTerm(t *Term, a *record.Action, locals []value.Value, trust Trust) (value.Value, *Refusal) {
	switch {
	case t.Kind == Routed:
		return r.readRun(t.rule, locals[0], value.Items(r.Eval(t.source, locals)), a, trust)
	case t.Kind == Named && (t.Field == nil || t.informative):
		return r.Eval(t.source, locals), nil
	}
	written, err := t.Field.Read(r.World, a)
	switch {
	case err != nil:
		return nil, Unreadable(t.rule, err)
	case t.Kind == Named:
		v := r.Eval(t.source, locals)
		if written != nil && codec.Text(r.World, v) != codec.Text(r.World, written) {
			return nil, refuse(t.rule, "the %s is %s, not %s", t.Field.Name, r.World.Describe(v), r.World.Describe(written))
		}
		return v, nil
	case written == nil && t.fallback == nil:
		field, _, _ := strings.Cut(t.Field.Name, ".")
		return nil, refuse(t.rule, "the action has no `%s`", field)
	case written == nil:
		written = r.Eval(t.fallback, locals)
		if t.Field.Type == nil {
			written = value.String(codec.Text(r.World, written))
		}
	}
	if t.Kind == Open {
		return written, r.outOfBounds(t, value.AsInt(written), locals)
	}
	return r.pick(t, written, value.Items(r.Eval(t.source, locals)))
}

func (r *Runtime) outOfBounds(t *Term, amount int, locals []value.Value) *Refusal {
	switch b := r.bounds(t, locals); {
	case amount < b.Min:
		return refuse(b.byMin, "the %s must be at least %d, not %d", b.Field, b.Min, amount)
	case (amount-b.Min)%b.Step != 0:
		return refuse(b.byStep, "the %s must be %d plus a multiple of %d, not %d", b.Field, b.Min, b.Step, amount)
	case amount > b.Max:
		return refuse(b.byMax, "the %s can be at most %d, not %d", b.Field, b.Max, amount)
	}
	return nil
}

func (r *Runtime) pick(t *Term, written value.Value, options []value.Value) (value.Value, *Refusal) {
	const mostListed = 12
	if t.Field.Type == nil {
		if i := slices.IndexFunc(options, func(o value.Value) bool { return codec.Text(r.World, o) == value.AsString(written) }); i >= 0 {
			return options[i], nil
		}
	} else if offered(options, written) {
		return written, nil
	}
	refusal := refuse(t.rule, "the %s cannot be %s", t.Name, r.World.Describe(written))
	if len(options) > 0 && len(options) <= mostListed {
		refusal.Detail += "; the choices are " + strings.Trim(r.World.Describe(value.NewList(options)), "[]")
	}
	return nil, refusal
}
