package expr

import (
	"slices"
	"sync/atomic"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Checklist is some requirements in one scope, which are tested in order. They are planned together,
// without those that the Title always meets.
type Checklist struct {
	ready atomic.Bool // tests have been made
	slots int32       // how many they need, or 0 if those of the scope are enough
	tests []test
	// Requirements must not change once it has been tested.
	Requirements []Requirement
}

// Requirement is broken if When, which may be nil, holds and Require does not.
type Requirement struct {
	When, Require *Code
	// Skippable says that the caller may know it to be met.
	Skippable bool
}

type test struct {
	root      node
	at        int32 // among the Requirements
	want      bool
	skippable bool
	reads     uint64
}

// FirstBroken finds the first Requirement that is broken, of those from a position on, or gives -1.
// It also has a bit for each name in scope on which that can depend.
func (e *Evaluator) FirstBroken(c *Checklist, from int, skip bool, locals []value.Value) (at int, needs uint64) {
	if e.plain {
		return e.firstBrokenPlainly(c, from, skip, locals)
	}
	if !c.ready.Load() {
		e.linker.planChecklist(c)
	}
	mark, outer := len(e.stack), e.At
	if c.slots > 0 {
		wider := e.Alloc(int(c.slots))
		copy(wider, locals)
		locals = wider
	}
	e.use(locals)
	e.fuel, at = e.fuel-len(c.tests), -1
	for i := range c.tests {
		if t := &c.tests[i]; int(t.at) >= from && (!skip || !t.skippable) && value.AsBool(t.root.Exec(&e.frame)) != t.want {
			at, needs = int(t.at), t.reads
			break
		}
	}
	e.stack, e.At = e.stack[:mark], outer
	return at, needs
}

func (e *Evaluator) firstBrokenPlainly(c *Checklist, from int, skip bool, locals []value.Value) (at int, needs uint64) {
	at = slices.IndexFunc(c.Requirements[from:], func(r Requirement) bool {
		return (!skip || !r.Skippable) && (r.When == nil || value.AsBool(e.Eval(r.When, locals))) && !value.AsBool(e.Eval(r.Require, locals))
	})
	if at < 0 {
		return -1, 0
	}
	return from + at, ^uint64(0)
}

func (l *Linker) planChecklist(c *Checklist) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.ready.Load() {
		return
	}
	for at, r := range c.Requirements {
		met, want, scope := l.linked(r.Require), true, r.Require.scope
		if met.isOperator(operators.LogicalNot) {
			met, want = met.args[0], false
		}
		if r.When != nil {
			met = l.fold(&term{form: conditional, args: []*term{l.guarded(l.linked(r.When), r.When.Site), met, constantOf(types.Bool(want))}})
		}
		if met.form == constant && value.AsBool(met.value) == want {
			continue
		}
		c.tests = append(c.tests, test{planner{l, false, r.Require.Site}.node(met), int32(at), want, r.Skippable, met.reads(scope)})
		if slots := met.frame(); slots > scope {
			c.slots = max(c.slots, int32(slots))
		}
	}
	c.ready.Store(true)
}
