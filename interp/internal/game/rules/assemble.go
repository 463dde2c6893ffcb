package rules

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var builtinEffects = sync.OnceValue(func() map[string]*builtin.Effect {
	byName := map[string]*builtin.Effect{}
	for _, e := range builtin.Effects() {
		byName[e.Name] = &e
	}
	return byName
})

const maxRoutines = 30_000

func (c *Compiler) newRoutine(params int) *Routine {
	r := &Routine{Index: len(c.Book.Routines), Params: params, Slots: params}
	c.Book.Routines = append(c.Book.Routines, r)
	return r
}

// checkCounts reports more effect lists, or lists of steps, than a frame of the state can number.
func (c *Compiler) checkCounts() {
	if n := len(c.Book.Routines); n > maxRoutines {
		c.report.Add(c.pos, "limit", "the title has %d effect lists; the limit is %d", n, maxRoutines)
	} else if n := len(c.Book.Sequences); n > maxRoutines {
		c.report.Add(c.pos, "limit", "the title has %d lists of steps; the limit is %d", n, maxRoutines)
	}
}

// Effects compiles an effect list. It returns nil if there is none.
func (c *Compiler) Effects(rule *Rule, list *def.Node, scope []expr.Var) *Routine {
	if list == nil {
		return nil
	}
	routine := c.newRoutine(len(scope))
	assembler{c, routine, rule}.effects(list, scope)
	return routine
}

// trigger adds a trigger to the end of a routine.
func (c *Compiler) trigger(into *Routine, t *def.Trigger, scope []expr.Var) {
	a := assembler{c, into, c.ruleOf("trigger", t.Entry)}
	var skips []int
	if t.During.Given() {
		skips = append(skips, a.jump(t.Pos, OpDuring, c.RoundIndex(t.During)))
	}
	if t.When.Given() {
		skips = append(skips, a.unless(t.When, scope))
	}
	a.each(t.Each, scope, func(scope []expr.Var) {
		a.emit(t.Pos, OpFire, 0)
		event := a.tell(t.Pos, a.wording(a.rule, t.Tells, diag.Text{}, scope, t.Caution))
		a.effects(t.Do, scope)
		a.told(t.Pos, event)
	})
	a.patch(skips...)
}

// assembler appends the effects of one rule to a routine.
type assembler struct {
	*Compiler
	routine *Routine
	rule    *Rule
}

// emit adds an instruction. The pointer is into Ops, so the next emit may invalidate it.
func (a assembler) emit(pos diag.Pos, opCode OpCode, index int, args ...*Expr) *Op {
	at := a.Book.place(nil, a.rule, diag.Text{Pos: pos}, nil)
	a.routine.Ops = append(a.routine.Ops, Op{Code: opCode, Site: at.Site, At: at, Index: int32(index)})
	op := &a.routine.Ops[len(a.routine.Ops)-1]
	for _, arg := range args {
		op.Args = append(op.Args, code(arg))
	}
	return op
}

// jump adds an instruction that has a Target, and returns its position.
func (a assembler) jump(pos diag.Pos, opCode OpCode, index int, args ...*Expr) int {
	a.emit(pos, opCode, index, args...)
	return len(a.routine.Ops) - 1
}

// optional adds an argument, or if it was left out, the zero value of its type.
func (op *Op) optional(arg *Expr, t *value.Type) {
	if arg != nil {
		op.Args = append(op.Args, &arg.Code)
		return
	}
	op.Omitted |= 1 << len(op.Args)
	op.Args = append(op.Args, expr.Constant(value.Zero(t)))
}

// patch points some forward jumps at the next instruction.
func (a assembler) patch(jumps ...int) {
	for _, i := range jumps {
		a.routine.Ops[i].Target = int32(len(a.routine.Ops))
	}
}

func (a assembler) unless(condition diag.Text, scope []expr.Var) int {
	return a.jump(condition.Pos, OpUnless, 0, a.Expr(a.rule, condition, scope, value.BoolType))
}

func (a assembler) extend(scope []expr.Var, more ...expr.Var) []expr.Var {
	a.routine.Slots = max(a.routine.Slots, len(scope)+len(more))
	return with(scope, more...)
}

// list compiles an expression that must be a list, and gives the type of its items.
func (c *Compiler) list(rule *Rule, text diag.Text, scope []expr.Var) (*Expr, *value.Type) {
	x := c.Expr(rule, text, scope)
	if x == nil {
		return nil, nil
	}
	if x.Type.Kind() != types.ListKind || x.Type.Parameters()[0].Kind() == types.DynKind {
		c.report.Inside(text, 0, "type", "this is of type %s, and must be a list of something", expr.TypeName(x.Type))
		return nil, nil
	}
	return x, x.Type.Parameters()[0]
}

// namedList compiles the single `name: list` of an `each`, a `shuffle` or a `draw`.
func (a assembler) namedList(n *def.Node, scope []expr.Var) (name string, list *Expr, item *value.Type) {
	if len(n.Fields) != 1 {
		a.report.Add(n.Pos, "schema", "this takes exactly one name and its list")
		return "", nil, nil
	}
	list, item = a.list(a.rule, n.Fields[0].Value.AsText(), scope)
	return n.Fields[0].Key, list, item
}

// each compiles a body, inside a loop if there is one.
func (a assembler) each(n *def.Node, scope []expr.Var, body func([]expr.Var)) {
	if n == nil {
		body(scope)
		return
	}
	name, list, item := a.namedList(n, scope)
	if list == nil {
		return
	}
	start := a.jump(n.Pos, OpEach, len(scope), list)
	hidden := expr.Var{Name: "@", Type: value.IntType}
	body(a.extend(scope, hidden, hidden, expr.Var{Name: name, Type: item, Source: list.newSource()}))
	a.emit(n.Pos, OpNext, len(scope)).Target = int32(start + 1)
	a.patch(start)
}

// tell begins an event, unless its Wording is nil.
func (a assembler) tell(pos diag.Pos, w *Wording) *Wording {
	if w != nil {
		a.emit(pos, OpTell, 0).Wording = w
	}
	return w
}

func (a assembler) told(pos diag.Pos, w *Wording) {
	if w != nil {
		a.emit(pos, OpTold, 0).Wording = w
	}
}

// event compiles a `tell` or a `caution`. Its condition is part of its Wording, and so cannot fail, unless it has an `else`.
func (a assembler) event(item *def.Node, verb def.Field, scope []expr.Var) (w *Wording) {
	a.each(item.Get("each"), scope, func(scope []expr.Var) {
		condition, otherwise, caution := item.Get("if").AsText(), item.Get("else"), verb.Key == "caution"
		if otherwise == nil {
			w = a.tell(verb.Pos, a.wording(a.rule, verb.Value, condition, scope, caution))
			return
		}
		skip := a.unless(condition, scope)
		w = a.tell(verb.Pos, a.wording(a.rule, verb.Value, diag.Text{}, scope, caution))
		done := a.jump(item.Pos, OpJump, 0)
		a.patch(skip)
		a.effects(otherwise, scope)
		a.patch(done)
	})
	return w
}

func (a assembler) effects(list *def.Node, scope []expr.Var) {
	for _, item := range list.Elements() {
		verbs := item.Without("each", "if", "else").Fields
		switch {
		case len(verbs) != 1:
			a.report.Add(item.Pos, "schema", "an effect does exactly one thing; put several in a list under `do`")
		case item.Get("else") != nil && item.Get("if") == nil:
			a.report.Add(item.Pos, "schema", "`else` needs an `if`")
		case verbs[0].Key == "tell" || verbs[0].Key == "caution":
			defer a.told(item.Pos, a.event(item, verbs[0], scope)) //nolint:gocritic // its details are the rest of the list
		case verbs[0].Key != "let" && verbs[0].Key != "shuffle" && verbs[0].Key != "draw":
			a.each(item.Get("each"), scope, func(scope []expr.Var) { a.conditional(item, verbs[0], scope) })
		case len(item.Fields) > 1:
			a.report.Add(item.Pos, "schema", "`%s` cannot have `if` or `each` beside it; put it in a list under `do`", verbs[0].Key)
			return
		default:
			wider, ok := a.name(verbs[0], scope)
			if !ok {
				return // the rest would only complain of the missing name
			}
			scope = wider
		}
	}
}

func (a assembler) conditional(item *def.Node, verb def.Field, scope []expr.Var) {
	if item.Get("if") == nil {
		a.verb(verb, scope)
		return
	}
	skip := a.unless(item.Get("if").AsText(), scope)
	a.verb(verb, scope)
	if otherwise := item.Get("else"); otherwise != nil {
		done := a.jump(item.Pos, OpJump, 0)
		a.patch(skip)
		a.effects(otherwise, scope)
		skip = done
	}
	a.patch(skip)
}

func byKey(n *def.Node) []def.Field {
	return slices.SortedFunc(slices.Values(n.Fields), func(x, y def.Field) int { return strings.Compare(x.Key, y.Key) })
}

// name compiles a `let`, a `shuffle` or a `draw`, and returns the wider scope.
func (a assembler) name(verb def.Field, scope []expr.Var) ([]expr.Var, bool) {
	if verb.Key != "let" {
		name, list, item := a.namedList(verb.Value, scope)
		if list == nil {
			return nil, false
		}
		code, gives := OpShuffle, list.Type
		if verb.Key == "draw" {
			code, gives = OpDraw, item
		}
		a.emit(verb.Pos, code, len(scope), list)
		return a.extend(scope, expr.Var{Name: name, Type: gives, Source: list.newSource()}), true
	}
	var values []*Expr
	var named []expr.Var
	for _, f := range byKey(verb.Value) {
		x := a.Expr(a.rule, f.Value.AsText(), scope)
		if x == nil {
			return nil, false
		}
		values, named = append(values, x), append(named, expr.Var{Name: f.Key, Type: x.Type, Source: x.newSource()})
	}
	a.emit(verb.Pos, OpLet, len(scope), values...)
	return a.extend(scope, named...), true
}

func (a assembler) verb(verb def.Field, scope []expr.Var) {
	text := verb.Value.AsText()
	switch verb.Key {
	case "do":
		a.effects(verb.Value, scope)
	case "set":
		a.set(verb, scope)
	case "call", "raise":
		if x := a.Expr(a.rule, text, scope, expr.EffectType); x != nil {
			s, _ := x.Head() // only a call has this type
			if isEvent := a.events[a.env.Decl(s).Name] != nil; isEvent != (verb.Key == "raise") {
				a.report.Add(verb.Pos, "type", "helpers are run with `call`, and events with `raise`")
			}
			op := a.emit(verb.Pos, OpCall, 0)
			op.Site, op.Routine, op.Args = x.Site, a.routines[s], x.Arguments()
		}
	case "ask", "turn":
		steps := a.sequence(def.Decode[[]diag.Text](verb.Value.Get("steps")), verb.Pos)
		op := a.emit(verb.Pos, map[string]OpCode{"ask": OpAsk, "turn": OpTurn}[verb.Key], steps,
			a.Expr(a.rule, verb.Value.Get("who").AsText(), scope, entityType))
		op.optional(a.Expr(a.rule, verb.Value.Get("about").AsText(), scope, entityType), entityType)
	case "finish":
		a.finish(text)
	case "insert_round":
		a.emit(verb.Pos, OpInsertRound, a.RoundIndex(text))
	case "end_game":
		a.emit(verb.Pos, OpEndGame, 0, a.Expr(a.rule, text, scope, value.StringType))
	default:
		a.builtinEffect(verb, scope)
	}
}

func (a assembler) set(verb def.Field, scope []expr.Var) {
	op := a.emit(verb.Pos, OpSet, 0)
	for _, f := range byKey(verb.Value) {
		target := a.Expr(a.rule, f.Name(), scope)
		if target == nil {
			continue
		}
		s, isName := target.Head()
		v := a.variables[s]
		if !isName || v == nil {
			a.report.Add(f.Pos, "type", "%s is not a variable, so it cannot be set", f.Key)
			continue
		}
		op.Assignments = append(op.Assignments, Assignment{v, target, len(v.owners)})
		to := a.Expr(a.rule, f.Value.AsText(), scope, v.typ).feeds(a.env.Decl(s).Source)
		op.Args = append(append(op.Args, target.Arguments()...), code(to))
	}
}

func (a assembler) finish(what diag.Text) {
	switch step := a.steps[what.S]; {
	case what.S == "turn":
		a.emit(what.Pos, OpFinishTurn, 0)
	case what.S == "round":
		a.emit(what.Pos, OpFinishRound, 0)
	case step != nil:
		a.emit(what.Pos, OpFinishStep, 0).Step = step
	default:
		a.report.Unknown(what, "step", slices.AppendSeq([]string{"turn", "round"}, maps.Keys(a.steps)))
	}
}

func (a assembler) builtinEffect(verb def.Field, scope []expr.Var) {
	op := a.emit(verb.Pos, OpEffect, 0)
	op.Effect = builtinEffects()[verb.Key]
	for _, arg := range op.Effect.Args {
		written := verb.Value
		if arg.Name != "" {
			written = written.Get(arg.Name)
		}
		x := a.Expr(a.rule, written.AsText(), scope, arg.Types...)
		if x != nil && arg.Needs != 0 {
			x.need = &expr.RoleRead{Arg: -1, Name: verb.Key, Needs: arg.Needs}
		}
		op.optional(x, arg.Types[0])
	}
}
