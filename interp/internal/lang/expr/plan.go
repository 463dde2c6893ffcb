package expr

import (
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// plan is a term made ready to run.
type plan struct {
	// slots is how many it needs, or 0 if those of its scope are enough.
	slots int32
	// An expression that is only a name in scope or a constant needs no running.
	only     int32 // the slot, or -1
	constant value.Value
	root     node
	reads    uint64 // the slots that must be filled first
	// inputs are those of a function whose results are remembered.
	inputs inputs
}

// planner makes nodes. A plain plan takes no short cut: it asks for each symbol as it is written.
type planner struct {
	*Linker
	plain bool
	site  Site // of the terms that have none
}

// planned returns one of the two plans of a Code, and makes it if need be.
func (l *Linker) planned(c *Code, plain bool) *plan {
	if p := c.plain.Load(); plain && p != nil {
		return p
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if plain {
		c.plain.Store(planner{l, true, c.Site}.plan(c.root, c.scope))
		return c.plain.Load()
	}
	if !c.ready.Load() {
		c.quick = *planner{l, false, c.Site}.plan(l.linked(c), c.scope)
		c.ready.Store(true)
	}
	return &c.quick
}

func (p planner) plan(t *term, scope int) *plan {
	made := &plan{root: p.node(t), reads: t.reads(scope), only: -1}
	if slots := t.frame(); slots > scope {
		made.slots = int32(slots)
	}
	switch t.form {
	case constant:
		made.constant = t.value
	case slotted:
		made.only = int32(t.slot)
	}
	return made
}

// node plans a term whose value is never one of cel-go's errors.
func (p planner) node(t *term) node {
	if t.mayErr() {
		return &guardNode{planned{p.siteOf(t)}, p.erring(t)}
	}
	return p.erring(t)
}

func (p planner) siteOf(t *term) Site {
	if t.site == 0 {
		return p.site
	}
	return t.site
}

func (p planner) operands(args []*term) []operand {
	all := make([]operand, len(args))
	for i, arg := range args {
		all[i] = p.operand(arg)
	}
	return all
}

func (p planner) operand(t *term) operand {
	if t.form == slotted {
		return operand{slot: t.slot}
	}
	return operand{node: p.node(t)}
}

// erring plans a term whose errors, if it has any, are for whatever uses its value to deal with.
func (p planner) erring(t *term) node {
	p.site = p.siteOf(t)
	at := planned{p.site}
	switch t.form {
	case constant:
		return p.shared(leaf{constant: t.value}, interpreter.NewConstValue(0, t.value))
	case slotted:
		return p.shared(leaf{slot: t.slot}, &slotNode{at, t.slot})
	case named, asking:
		return p.named(t)
	case listed, joined:
		return &listNode{at, p.spread(t)}
	case applied:
		return &pureNode{at, t.apply, t.value, p.operands(t.args)}
	case something, nothing:
		return &someNode{at, t.form == something, p.operand(t.args[0])}
	case conditional:
		return &conditionalNode{at, p.node(t.args[0]), p.erring(t.args[1]), p.erring(t.args[2])}
	case tabulated:
		return &tableNode{at, p.operand(t.args[0]), *t.table, p.erring(t.args[1])}
	case looping:
		return p.remembered(t, p.loop(t))
	case binding:
		return &bindNode{at, t.slot, p.node(t.args[0]), p.node(t.args[1])}
	case marking:
		return &markNode{at, t.mark, p.node(t.args[0])}
	case guarded:
		return &guardNode{at, p.erring(t.args[0])}
	}
	if t.isLogic() {
		return p.logic(t)
	}
	return p.operators(t)
}

// leaf identifies a node that cannot fault, and so is the same at every site.
type leaf struct {
	constant value.Value
	slot     int
}

// shared returns one node for all like leaves, so that plans take less of the processor's cache.
func (l *Linker) shared(like leaf, made node) node {
	if like.constant != nil && !value.Identical(like.constant, like.constant) {
		return made
	}
	if l.leaves == nil {
		l.leaves = map[leaf]node{}
	}
	if l.leaves[like] == nil {
		l.leaves[like] = made
	}
	return l.leaves[like]
}

func (p planner) loop(t *term) node {
	body := p.node
	if t.loop.spreads() {
		body = p.spread
	}
	return &loopNode{planned{p.siteOf(t)}, t.loop, t.slot, t.value, p.node(t.args[0]), body(t.args[1])}
}

func (l *Linker) nextMemo() uint16 {
	if l.memos == places-1 {
		return 0
	}
	l.memos++
	return l.memos
}

// remembered lets a term's value be reused, if few enough names from outside it go into it.
func (p planner) remembered(t *term, work node) node {
	if p.plain || t.slot > MaxScope {
		return work
	}
	if in := inputsOf(p.nextMemo(), t.reads(t.slot)); in.place != 0 {
		return &memoNode{planned{p.site}, in, work}
	}
	return work
}

// recalling lets the value of a call or a query be reused, given a node that computes its arguments and one that finds them stacked.
func (p planner) recalling(in inputs, args []operand, whole, stacked node) node {
	if in.place == 0 {
		return whole
	}
	if direct, ok := in.among(args); ok {
		return &memoNode{planned{p.site}, direct, whole}
	}
	return &stackedMemoNode{memoNode{planned{p.site}, in, stacked}, args}
}

func (p planner) named(t *term) node {
	b, at, args := &p.Bindings[t.symbol], planned{p.site}, p.operands(t.args)
	q := query{at, b.Ask, b.Reads}
	switch {
	case p.plain:
		return &plainNode{at, t.symbol, args}
	case t.form == named && b.Function != nil:
		f := p.planOf(p.callee(t.symbol, len(args)))
		return p.recalling(f.inputs, args, &callNode{at, f, 0, args}, &callNode{at, f, len(args), nil})
	case b.Table.Count > 0 && len(args) > 0:
		return &fieldNode{q, args[0], b.Table}
	case b.Table.Count > 0:
		return &variableNode{at, b.Table.Offset, b.Reads}
	case b.Whole:
		return p.remembered(t, q.of(args, b.Evaluates))
	case b.Costly:
		return p.recalling(inputsOf(p.queryMemo(t.symbol), 1<<len(args)-1), args, q.of(args, b.Evaluates), &stackedQueryNode{q, len(args)})
	}
	return q.of(args, b.Evaluates)
}

// of chooses the node that passes a query its arguments with the least copying.
func (q query) of(args []operand, evaluates bool) node {
	switch {
	case evaluates || len(args) > 2:
		return &queryNode{q, args}
	case len(args) == 0:
		return &slotQueryNode{q, 0, 0}
	case args[0].node == nil && (len(args) == 1 || args[1] == operand{slot: args[0].slot + 1}):
		return &slotQueryNode{q, args[0].slot, args[0].slot + len(args)}
	case len(args) == 1:
		return &unaryQueryNode{q, args[0].node}
	}
	return &binaryQueryNode{q, args[0], args[1]}
}

// queryMemo numbers a costly query, alike wherever it is asked, and unlike any loop or function.
func (planner) queryMemo(s Symbol) uint16 {
	if s >= places {
		return 0
	}
	return uint16(places + s)
}

func (p planner) planOf(f *callee) *plan {
	if f.plan == nil {
		f.plan = &plan{reads: f.body.reads(f.params), slots: int32(max(f.params, f.body.frame()))}
		f.plan.inputs = inputsOf(p.nextMemo(), f.plan.reads)
		if f.body.form == looping { // it is remembered as the function
			f.plan.root = p.loop(f.body)
		} else {
			f.plan.root = p.node(f.body)
		}
	}
	return f.plan
}
