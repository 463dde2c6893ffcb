package expr

import (
	"slices"

	"github.com/google/cel-go/common/operators"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Unknown is the fault with which a Binding says that it cannot answer.
type Unknown struct{}

// Fault implements value.Fault.
func (Unknown) Fault() string { return "this is known only in a game" }

// partial is a partial evaluation of one expression, in Kleene's three-valued logic.
type partial struct {
	e     *Evaluator
	slots []value.Value
	// bound is how many of the slots are in scope. One of those that is nil is unknown.
	bound int
}

func (e *Evaluator) partial(c *Code, locals []value.Value) partial {
	return partial{e, append(slices.Clone(locals[:c.scope]), make([]value.Value, c.loops)...), c.scope}
}

// Partly evaluates an expression as far as it can. A nil local is unknown, and so is whatever a Binding answers with [Unknown].
// It gives a value, or else the fault, which is Unknown if the value depends on those.
func (e *Evaluator) Partly(c *Code, locals []value.Value) (value.Value, value.Fault) {
	if c.loops == 0 {
		return partial{e, locals, c.scope}.eval(c.whole)
	}
	return e.partial(c, locals).eval(c.whole)
}

// LiveUses lists the symbols that an expression reads, less those in a part that its known parts rule out. All its locals are unknown.
func (e *Evaluator) LiveUses(c *Code) []Symbol {
	return e.partial(c, make([]value.Value, c.scope)).uses(c.whole)
}

func (s partial) eval(p *part) (value.Value, value.Fault) {
	s.e.Spend(1)
	switch {
	case p.form == formLoop:
		return s.loop(p)
	case p.form == formUse && s.e.bindings[p.symbol].Function != nil:
		f, args := s.e.bindings[p.symbol].Function, make([]value.Value, len(p.args)+1)
		for i, arg := range p.args {
			args[i], _ = s.eval(arg)
		}
		return s.call(f, len(f.Overrides), args)
	case p.form != formOther:
	case p.name == operators.LogicalAnd || p.name == operators.LogicalOr:
		return s.chain(p.args, p.name == operators.LogicalOr)
	case p.name == operators.LogicalNot, p.name == "some":
		v, fault := s.eval(p.args[0])
		if fault != nil {
			return nil, fault
		} else if p.name == "some" {
			return value.Bool(value.Some(v)), nil
		}
		return value.Bool(!value.AsBool(v)), nil
	case p.name == operators.Conditional:
		v, fault := s.eval(p.args[0])
		if fault != nil {
			return nil, fault
		} else if value.AsBool(v) {
			return s.eval(p.args[1])
		}
		return s.eval(p.args[2])
	}
	return s.run(p)
}

func (s partial) chain(operands []*part, decisive bool) (value.Value, value.Fault) {
	var worst value.Fault
	for _, operand := range operands {
		v, fault := s.eval(operand)
		if fault == nil && value.AsBool(v) == decisive {
			return v, nil
		}
		if _, unknown := fault.(Unknown); unknown || worst == nil {
			worst = fault
		}
	}
	if worst != nil {
		return nil, worst
	}
	return value.Bool(!decisive), nil
}

// call answers a function under its first n overrides. The last of the args is for `base`.
func (s partial) call(f *Function, n int, args []value.Value) (value.Value, value.Fault) {
	last := len(args) - 1
	for ; n > 0; n-- {
		o := f.Overrides[n-1]
		if o.When != nil {
			applies, fault := s.e.Partly(o.When, args)
			if fault != nil {
				return nil, Unknown{}
			} else if !value.AsBool(applies) {
				continue
			}
		}
		if o.Value.reads(last) {
			args[last], _ = s.call(f, n-1, args)
		}
		return s.e.Partly(o.Value, args)
	}
	if f.Base == nil {
		return nil, Unknown{}
	}
	return s.e.Partly(f.Base, args)
}

// inside is the scope of a loop's body, with an item that is nil if it is unknown.
func (s partial) inside(loop *part, item value.Value) partial {
	s.slots[loop.slot], s.bound = item, loop.slot+1
	return s
}

// loop also knows the value of one whose body is the same for every item, or that has no items.
func (s partial) loop(p *part) (value.Value, value.Fault) {
	if p.name == bind {
		item, _ := s.eval(p.args[0])
		return s.inside(p, item).eval(p.args[1])
	}
	v, fault := s.run(p)
	if fault == nil {
		return v, nil
	}
	ofNone, known := map[string]value.Value{"filter": value.Empty, "map": value.Empty, "flat_map": value.Empty, "sort_by": value.Empty,
		"exists": value.Bool(false), "all": value.Bool(true)}[p.name]
	if !known {
		return nil, fault
	}
	if items, _ := s.eval(p.args[0]); items != nil && len(value.Items(items)) == 0 {
		return ofNone, nil
	}
	if p.name == "filter" || p.name == "exists" || p.name == "all" {
		if body, _ := s.inside(p, nil).eval(p.args[1]); body != nil && value.AsBool(body) == (p.name == "all") {
			return ofNone, nil
		}
	}
	return nil, fault
}

func (s partial) readsUnknown(p *part) bool {
	for at, v := range s.slots[:s.bound] {
		if v == nil && (p.reads>>at&1 != 0 || at >= MaxScope) {
			return true
		}
	}
	return false
}

// run evaluates a part in the ordinary way.
func (s partial) run(p *part) (v value.Value, fault value.Fault) {
	if s.readsUnknown(p) {
		return nil, Unknown{}
	}
	e := s.e
	height, slots, depth, returned := len(e.stack), e.slots, e.depth, false
	defer func() {
		if !returned {
			fault = value.Ignorable(recover())
		}
		e.stack, e.slots, e.depth = e.stack[:height], slots, depth
	}()
	e.slots = s.slots
	v, returned = p.run(e), true
	return v, nil
}

func (s partial) uses(p *part) (all []Symbol) {
	live := p.args
	switch {
	case p.form == formUse:
		all = append(all, p.symbol)
	case p.form == formLoop:
		all = s.uses(p.args[0])
		if items, _ := s.eval(p.args[0]); p.name != bind && items != nil && len(value.Items(items)) == 0 {
			return all
		}
		s, live = s.inside(p, nil), p.args[1:]
	case p.name == operators.Conditional:
		if v, _ := s.eval(p.args[0]); v != nil && value.AsBool(v) {
			live = p.args[:2]
		} else if v != nil {
			live = []*part{p.args[0], p.args[2]}
		}
	case p.name == operators.LogicalAnd || p.name == operators.LogicalOr:
		for i, operand := range p.args {
			if v, _ := s.eval(operand); v != nil && value.AsBool(v) == (p.name == operators.LogicalOr) {
				live = p.args[i : i+1]
				break
			}
		}
	}
	for _, arg := range live {
		all = append(all, s.uses(arg)...)
	}
	return all
}
