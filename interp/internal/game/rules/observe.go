package rules

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Fire notes that a rule has made a difference in this game.
func (r *Runtime) Fire(rule *Rule) { r.Calc.Fired[rule.index] = true }

// Fireable lists the rules that can fire: a value that applies, a check that refuses or an exception
// that lifts one, a trigger that runs, a move that is made, and a bonus that is on offer.
func (b *Book) Fireable() (all []*Rule) {
	offered := map[*Rule]bool{}
	for _, step := range slices.Concat(b.Sequences...) {
		for _, m := range step.Moves {
			offered[m.Rule] = true
		}
	}
	for _, rule := range b.Rules {
		if offered[rule] || slices.Contains([]string{"value", "check", "exception", "trigger", "bonus"}, rule.Kind) {
			all = append(all, rule)
		}
	}
	return all
}

// HasFired reports whether a rule has fired in this game.
func (r *Runtime) HasFired(rule *Rule) bool { return r.Calc.Fired[rule.index] }

// Reason is one thing that happened for an action: an expression that was evaluated, or an effect.
type Reason struct {
	// Depth is 0 for what the interpreter itself asked, and one more for each call.
	Depth int   `json:"depth"`
	Rule  *Rule `json:"rule"`
	// Pos is that of the expression or the effect.
	Pos diag.Pos `json:"pos"`
	// Expression is the CEL, or for an effect, its name.
	Expression string  `json:"expression"`
	Inputs     []Input `json:"inputs"`
	Value      string  `json:"value"`
	// Effect says that it changed the game. Value is then what it added to the log.
	Effect bool `json:"effect"`
}

// Input is a name or a call that an expression read, or an argument of an effect.
type Input struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Trace collects reasons.
type Trace struct {
	Reasons []Reason
	open    []int
}

const mostReasons, mostInputs = 200_000, 16

// Observe starts the collecting of reasons.
func (r *Runtime) Observe(w *Trace) {
	r.Trace = w
	r.Calc.Observer = observer{r}
}

// observer tells a Runtime's Trace what is evaluated.
type observer struct{ *Runtime }

func (r observer) Evaluating(site expr.Site, locals []value.Value, evaluate func() value.Value) value.Value {
	w, x := r.Trace, r.Book.sites[site-1]
	if len(w.Reasons) >= mostReasons {
		return evaluate()
	}
	text := strings.Join(strings.Fields(x.Text.S), " ")
	reason := Reason{Depth: len(w.open), Rule: x.Rule, Pos: x.Text.Pos, Expression: text, Inputs: []Input{}}
	for slot, name := range x.Scope {
		if x.Reads>>slot&1 != 0 {
			reason.Inputs = append(reason.Inputs, Input{name.Name, r.World.Describe(locals[slot])})
		}
	}
	reason.Value = "an error" // unless it returns
	at := len(w.Reasons)
	w.Reasons, w.open = append(w.Reasons, reason), append(w.open, at)
	defer func() { w.open = w.open[:len(w.open)-1] }() // a fault may be ignored further out
	v := evaluate()
	w.Reasons[at].Value = r.World.Describe(v)
	return v
}

func (r observer) Answered(s expr.Symbol, args []value.Value, result value.Value) {
	w, d := r.Trace, r.Book.decls[s]
	if len(w.open) == 0 || d.Name == "" || len(w.Reasons[w.open[len(w.open)-1]].Inputs) >= mostInputs {
		return
	}
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = r.World.Describe(arg)
	}
	name := d.Name
	if d.Of != nil {
		name, words = words[0]+"."+name, words[1:]
	}
	if d.Called {
		name += "(" + strings.Join(words, ", ") + ")"
	}
	if reason, input := &w.Reasons[w.open[len(w.open)-1]], (Input{name, r.World.Describe(result)}); !slices.Contains(reason.Inputs, input) {
		reason.Inputs = append(reason.Inputs, input)
	}
}

// NoteEffect tells the Trace of an effect.
func (r *Runtime) NoteEffect(at *Expr, name string, inputs []Input, outcome string) {
	r.Trace.Reasons = append(r.Trace.Reasons,
		Reason{Rule: at.Rule, Pos: at.Text.Pos, Expression: name, Inputs: inputs, Value: outcome, Effect: true})
}
