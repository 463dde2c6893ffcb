package rules

import (
	"math"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Variable is a block of the state's variables: one for each combination of its owners.
// Trains, certificates and tokens are made in play, so a variable of theirs is sparse instead: see sparse.go.
type Variable struct {
	name, says string
	pos        diag.Pos
	symbol     expr.Symbol
	typ        *value.Type
	owners     []owners
	per        []string // the name of each
	first      int      // its first place among the variables
	// unset is the first value of a sparse variable, and otherwise nil.
	unset value.Value
	// seenBy is nil unless it is a secret.
	seenBy *Expr
}

// Get reads the variable for some owners.
func (v *Variable) Get(r *Runtime, keys []value.Value) value.Value {
	if v.unset == nil {
		return r.World.State.Vars[v.slot(r, keys)]
	}
	if rows, at := v.row(r, keys); at >= 0 {
		return value.Items(rows[at])[len(keys)]
	}
	return v.unset
}

// Set changes the variable for some owners.
func (v *Variable) Set(r *Runtime, keys []value.Value, to value.Value) {
	if v.unset == nil {
		r.World.State.Vars[v.slot(r, keys)] = to
	} else {
		v.setRow(r, keys, to)
	}
	r.limitGrowth(to)
}

// slot is where the variable's value for some owners lies.
func (v *Variable) slot(r *Runtime, keys []value.Value) int {
	at := 0
	for i, o := range v.owners {
		at = at*o.Len() + o.position(r, v.name, keys[i])
	}
	return v.first + at
}

const (
	maxVariableSlots = 200_000
	// maxValue bounds the builtin.Size of a value that is set, and maxHeld that of all of them together.
	maxValue, maxHeld = 250_000, 1_000_000
	// sizePerStep is how much can be measured in about the time of one step of work.
	sizePerStep = 10
)

// limitGrowth is called after a variable is set, and raises a fault if the variables now hold too much.
// Measuring them all is slow, so it is done only when a running upper bound passes the limit.
func (r *Runtime) limitGrowth(set value.Value) {
	held := &r.World.State.Totals.Held
	measured := builtin.Size(set, maxValue)
	if measured > maxValue {
		value.Failf("the value is over the limit of %d items and bytes of text for one variable, by at least %d",
			maxValue, measured-maxValue)
	}
	*held += measured
	if *held > maxHeld {
		*held = r.measureVariables()
		measured += *held + len(r.World.State.Vars)
	}
	if *held > maxHeld {
		value.Failf("the variables are over the limit of %d items and bytes of text in all, by at least %d", maxHeld, *held-maxHeld)
	}
	r.Calc.Spend(measured / sizePerStep)
}

func (r *Runtime) measureVariables() (size int) {
	for slot, v := range r.World.State.Vars {
		if v != r.Book.Initial[slot] { // first values belong to the title
			size += builtin.Size(v, maxHeld-size)
		}
	}
	return size
}

func (c *Compiler) declareVariables() {
	b := c.Book
	block := func(resets string) component.Span {
		from := len(b.Initial)
		for _, v := range c.Spec.Variables {
			if v.Resets == resets {
				c.declareVariable(v)
			}
		}
		return component.Span{From: from, To: len(b.Initial)}
	}
	block("")
	b.RoundVars = block("round")
	b.TurnVars = block("turn")
}

func (c *Compiler) declareVariable(spec def.Variable) {
	t, ok := c.parseType(spec.Type)
	if !ok {
		return
	}
	v := &Variable{name: spec.Key, says: spec.Says, pos: spec.Pos, typ: t, per: spec.Per, first: len(c.Book.Initial)}
	d, size := expr.Decl{Name: spec.Key, Result: t, Doc: spec.Says, Called: len(spec.Per) > 1, Source: expr.SourceOf(spec.Type.S)}, 1
	for _, per := range spec.Per {
		o := ownersNamed(c.Book.Title, per)
		v.owners, size = append(v.owners, o), min(size*o.Len(), math.MaxInt32)
		d.Needs = append(d.Needs, perRole[per])
		if d.Called {
			d.Params = append(d.Params, expr.Var{Name: per, Type: o.kind.Type()})
		} else {
			d.Of = o.kind.Type()
		}
	}
	initial := c.datum(spec.Value, t, spec.Type.S)
	if slices.ContainsFunc(v.owners, owners.madeInPlay) {
		v.unset, initial, size = initial, value.Empty, 1
	}
	if v.first+size > maxVariableSlots {
		c.report.Add(spec.Pos, "limit", "with the %d values of %s, the title's variables have %d; the limit is %d",
			size, spec.Key, v.first+size, maxVariableSlots)
		return
	}
	c.Book.Initial = append(c.Book.Initial, slices.Repeat([]value.Value{initial}, size)...)
	read := expr.Binding{Ask: asking(v.Get)}
	if !d.Called && v.unset == nil {
		read.Table = append(v.owners, alone)[0].table(nil)
		read.Table.Offset = int32(v.first)
	}
	if s, ok := c.declare(d, spec.Pos, read); ok {
		c.Book.variables, c.variables[s] = append(c.Book.variables, v), v
		v.symbol = s
		c.declareSecret(v, spec)
	}
}

// HasRoomFor reports whether the variables would surely be within their limit with other components, such as more players.
func (b *Book) HasRoomFor(t *component.Title) bool {
	slots := 0
	for _, v := range b.variables {
		size := 1
		for _, per := range v.per {
			size = min(size*max(ownersNamed(t, per).Len(), 1), maxVariableSlots+1)
		}
		slots += size
	}
	return slots <= maxVariableSlots
}
