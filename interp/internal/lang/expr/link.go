package expr

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Site numbers the places in a Title to which a fault can be charged. No place is 0.
type Site int32

// Code is a Program at one place in one Title. It may be run from many goroutines at once.
type Code struct {
	ready atomic.Bool // quick has been made
	Site  Site
	quick plan
	plain atomic.Pointer[plan]
	quiet bool // an Observer is not told of it
	*Program
}

// Arguments gives a Code for each argument of one that has a Head.
func (c *Code) Arguments() []*Code {
	args := make([]*Code, len(c.root.args))
	for i, arg := range c.root.args {
		args[i] = &Code{Program: &Program{root: arg, scope: c.scope}, Site: c.Site, quiet: true}
	}
	return args
}

// Calling returns a Code that calls a symbol, with the names in its scope as the arguments.
func Calling(s Symbol, params int, site Site) *Code {
	return &Code{Program: &Program{root: &term{form: named, symbol: s, args: firstSlots(params)}, scope: params}, Site: site, quiet: true}
}

func firstSlots(n int) []*term {
	slots := make([]*term, n)
	for i := range slots {
		slots[i] = slotAt(i)
	}
	return slots
}

// Linker plans the expressions of one Title, each when it is first needed.
type Linker struct {
	// Bindings has one for each symbol. Those that an expression uses must be complete before it runs.
	Bindings []Binding

	mu      sync.Mutex
	callees map[Symbol]*callee
	leaves  map[leaf]node
	lists   value.Lists // for those that are worked out beforehand
	memos   uint16      // numbers the places whose results are remembered
}

// callee is a linked Function. Its parameters are in the first slots.
type callee struct {
	body   *term
	params int
	short  bool
	plan   *plan // once some call needs it
}

// longestInlined is the most terms in a function that is copied into its callers. To work out so
// few again costs about as much as to look for their last value, and to keep the next.
const longestInlined = 40

// size counts the terms that are run. A loop or a search for a move is never short.
func (t *term) size() int {
	switch t.form {
	case looping, asking:
		return longestInlined + 1
	case tabulated:
		return 1 + t.args[0].size() + t.args[1].size()/4
	}
	size := 1
	for _, arg := range t.args {
		size += arg.size()
	}
	return size
}

// naming is where a term is being linked: what each of its slots has become, and the first free one.
type naming struct {
	slots []*term
	free  int
	site  Site
}

func (n naming) plus(slot int, t *term) naming {
	grown := make([]*term, slot+1)
	copy(grown, n.slots)
	grown[slot], n.slots = t, grown
	return n
}

// linked links an expression in its own scope.
func (l *Linker) linked(c *Code) *term {
	return l.link(c.root, naming{firstSlots(c.scope), c.scope, c.Site})
}

// guarded charges any error of a linked term to a site.
func (l *Linker) guarded(t *term, site Site) *term {
	return l.fold(&term{form: guarded, site: site, args: []*term{t}})
}

// link returns a term with its slots renamed, its short functions written out, and its constant parts worked out.
func (l *Linker) link(t *term, in naming) *term {
	if t.form == constant {
		return t
	}
	if t.form == slotted {
		return in.slots[t.slot]
	}
	if t.form == tabulated {
		return l.link(t.args[1], in)
	}
	linked := t.with(slices.Clone(t.args)...)
	if linked.site == 0 {
		linked.site = in.site
	}
	switch t.form {
	case binding:
		return l.bind(t.args[:1], in, linked.site, func(values []*term, in naming) *term { return l.link(t.args[1], in.plus(t.slot, values[0])) })
	case looping:
		linked.slot, linked.args[0] = in.free, l.link(t.args[0], in)
		in = in.plus(t.slot, slotAt(in.free))
		in.free++
		linked.args[1] = l.link(t.args[1], in)
		return linked
	case named:
		linked.slot = in.free
		if f := l.callee(t.symbol, len(t.args)); f != nil && f.short {
			return l.bind(t.args, in, linked.site, func(values []*term, in naming) *term {
				return l.link(f.body, naming{values, in.free, linked.site})
			})
		}
	}
	for i, arg := range t.args {
		linked.args[i] = l.link(arg, in)
	}
	return l.fold(linked)
}

// bind links some values, puts each that takes any work in a slot, and links a body that uses them.
func (l *Linker) bind(sources []*term, in naming, site Site, body func(values []*term, in naming) *term) *term {
	values := make([]*term, len(sources))
	var bindings []*term
	for i, source := range sources {
		if values[i] = l.link(source, in); values[i].isComputed() {
			bindings = append(bindings, &term{form: binding, site: site, slot: in.free, args: []*term{values[i]}})
			values[i] = slotAt(in.free)
			in.free++
		}
	}
	linked := body(values, in)
	for _, b := range slices.Backward(bindings) {
		linked = b.with(b.args[0], linked)
	}
	return linked
}

// callee links the Function of a symbol, or returns nil if it has none.
func (l *Linker) callee(s Symbol, params int) *callee {
	b := &l.Bindings[s]
	if b.Function == nil || l.callees[s] != nil {
		return l.callees[s]
	}
	f := &callee{params: params, body: &term{form: asking, site: b.Function.Site, symbol: s, args: firstSlots(params)}}
	// The value so far is in the slot after the parameters, if an override reads it.
	linked := func(c *Code) *term {
		return l.guarded(l.link(c.root, naming{firstSlots(params + 1), params + 1, c.Site}), c.Site)
	}
	if b.Function.Base != nil {
		f.body = linked(b.Function.Base)
	}
	for _, o := range b.Function.Overrides {
		f.body = l.override(f.body, o, params, linked)
	}
	if f.short = f.body.size() <= longestInlined; l.callees == nil {
		l.callees = map[Symbol]*callee{}
	}
	l.callees[s] = f
	return f
}

func (l *Linker) override(base *term, o Override, baseSlot int, linked func(*Code) *term) *term {
	body := &term{form: marking, mark: o.Mark, args: []*term{linked(o.Value)}}
	readsBase, otherwise := o.When.readsLast() || o.Value.readsLast(), base
	if readsBase {
		otherwise = slotAt(baseSlot)
	}
	if o.When != nil {
		body = l.fold(&term{form: conditional, args: []*term{linked(o.When), body, otherwise}})
	}
	if !readsBase {
		return body
	}
	whole := &term{form: binding, site: o.Value.Site, slot: baseSlot, args: []*term{base, body}}
	return l.link(whole, naming{slots: firstSlots(baseSlot), free: baseSlot})
}
