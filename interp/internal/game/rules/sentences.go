package rules

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Words never decide anything. A sentence that does not compile is a warning, since a later layer may have changed the names that
// a pack's sentence reads. One that faults, runs long or reads a secret is left out. The log keeps a sentence's values, and no text.

const (
	sentenceFuel = 10_000
	sentenceSize = 2000       // of its values, as builtin.Size counts
	maxWording   = 20_000_000 // steps and sizes of all the sentences of a game
	maxHoles     = 50
)

// Sentence is a template: texts, and between them holes for values.
type Sentence struct {
	Rule    *Rule
	Caution bool

	index int // in the Book
	when  *Expr
	texts []string
	holes []hole
}

type hole struct {
	x     *Expr // or nil for the slot of the scope
	slot  int
	money bool
}

// Wording is some sentences, of which the first that applies is said.
type Wording struct {
	guard *Expr
	forms []*Sentence
}

// Misworded is a mistake in a sentence.
type Misworded struct {
	Rule *Rule
	diag.Diagnostic
}

// wording compiles a schema.#Wording, under a condition that may be absent. It gives nil if there is none, or it has a mistake.
func (c *Compiler) wording(rule *Rule, n *def.Node, guard diag.Text, scope []expr.Var, caution bool) *Wording {
	if n == nil {
		return nil
	}
	outer, compiled := c.report, len(c.Exprs)
	c.report = &diag.Report{Sources: outer.Sources}
	defer func() { c.report = outer }()
	w := &Wording{guard: c.Expr(rule, guard, scope, value.BoolType)}
	if n.Kind != def.List {
		w.forms = append(w.forms, c.sentence(rule, n.AsText(), scope, caution))
	}
	for _, item := range n.Items {
		s := c.sentence(rule, item.Get("text").AsText(), scope, caution)
		s.when = c.Expr(rule, item.Get("when").AsText(), scope, value.BoolType)
		w.forms = append(w.forms, s)
	}
	for _, x := range c.Exprs[compiled:] {
		x.Spoken = true
	}
	mistakes, _ := c.report.Err().(diag.List) //nolint:errorlint // it is never wrapped
	for _, d := range mistakes {
		c.Misworded = append(c.Misworded, Misworded{rule, d})
	}
	if mistakes != nil {
		return nil
	}
	return w
}

func (c *Compiler) newSentence(rule *Rule, caution bool) *Sentence {
	s := &Sentence{Rule: rule, Caution: caution, index: len(c.Book.Sentences), texts: []string{""}}
	c.Book.Sentences = append(c.Book.Sentences, s)
	return s
}

func (s *Sentence) write(text string) { s.texts[len(s.texts)-1] += text }

func (s *Sentence) leave(h hole) { s.holes, s.texts = append(s.holes, h), append(s.texts, "") }

func (c *Compiler) sentence(rule *Rule, text diag.Text, scope []expr.Var, caution bool) *Sentence {
	s := c.newSentence(rule, caution)
	for rest := text.S; ; {
		before, after, found := strings.Cut(rest, "{")
		s.write(before)
		if !found {
			return s
		}
		at, length := len(text.S)-len(after), holeLength(after)
		if length < 0 || len(s.holes) == maxHoles {
			c.report.Inside(text, at-1, "wording", "each { needs its }, and a sentence has at most %d of them", maxHoles)
			return s
		}
		source, money := strings.CutPrefix(after[:length], "$")
		var want []*value.Type
		if money {
			at, want = at+1, []*value.Type{value.IntType}
		}
		s.leave(hole{x: c.Expr(rule, diag.Text{S: source, Pos: c.report.Sources.Locate(text, at)}, scope, want...), money: money})
		rest = after[length+1:]
	}
}

// holeLength is how much of a text comes before the brace that closes a hole, or -1. CEL has braces and strings of its own.
func holeLength(text string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case quote != 0 && char == '\\':
			i++
		case char == quote:
			quote = 0
		case quote != 0:
		case char == '\'' || char == '"':
			quote = char
		case char == '{':
			depth++
		case char == '}' && depth == 0:
			return i
		case char == '}':
			depth--
		}
	}
	return -1
}

// Fill puts a sentence into words, given the values of its holes.
func (s *Sentence) Fill(w *builtin.World, values []value.Value) string {
	text := s.texts[0]
	for i, v := range values {
		if s.holes[i].money {
			text += w.Title.Money(value.AsInt(v))
		} else {
			text = builtin.Append(text, w.Words(v))
		}
		text += s.texts[i+1]
	}
	return w.Capital(text)
}

// aside runs work that is only for words, and gives the steps that it took and whether it finished.
func (r *Runtime) aside(work func()) (int, bool) {
	if r.Book.HasSecrets() {
		refuse := func(Cell) { value.Abortf("a sentence cannot read a secret") }
		return r.Calc.Aside(sentenceFuel, secretWatch{r.Book, refuse}, work)
	}
	return r.Calc.Aside(sentenceFuel, nil, work)
}

// choose gives a sentence of a Wording, or nil, and adds the values of its holes to a list. It also says what that cost.
func (r *Runtime) choose(w *Wording, locals []value.Value, values *[]value.Value) (s *Sentence, cost int) {
	first, size := len(*values), 0
	spent, ok := r.aside(func() {
		if !r.Holds(w.guard, locals) {
			return
		}
		at := slices.IndexFunc(w.forms, func(s *Sentence) bool { return r.Holds(s.when, locals) })
		if at < 0 {
			return
		}
		s = w.forms[at]
		for _, h := range s.holes {
			var v value.Value
			if h.x == nil {
				v = locals[h.slot]
			} else {
				v = r.Eval(h.x, locals)
			}
			size += 1 + builtin.Size(v, sentenceSize)
			if size > sentenceSize {
				value.Abortf("the sentence is too long")
			}
			*values = append(*values, r.World.Snapshot(v))
		}
	})
	if !ok {
		s, *values = nil, (*values)[:first]
	}
	return s, spent + size
}

// Tell adds a sentence to the log, as an entry of a verb, and reports whether it did. The Wording may be nil.
func (r *Runtime) Tell(verb builtin.Verb, w *Wording, locals []value.Value) bool {
	world := r.World
	if w == nil || world.State.Totals.Wording > maxWording {
		return false
	}
	first := len(world.Values)
	s, cost := r.choose(w, locals, &world.Values)
	world.State.Totals.Wording += cost
	if s == nil {
		return false
	}
	world.State.Totals.Wording += len(s.texts[0]) + 10
	world.NoteValues(builtin.Entry{Verb: verb, Rule: s.Rule.Number(), Amount: s.index}, first)
	return true
}

// Number is what the log calls a rule. It is never 0.
func (r *Rule) Number() int32 { return int32(r.index + 1) }

// Numbered gives the rule with a Number, or nil for 0.
func (b *Book) Numbered(number int32) *Rule {
	if number == 0 {
		return nil
	}
	return b.Rules[number-1]
}

// Credit is the player whom the log names as deciding for an entity, or value.None.
func (r *Runtime) Credit(entity value.Value) int {
	player := value.Index(entity)
	if seat := player - r.Book.Title.Players.From; seat >= 0 && seat < r.Book.Title.People && len(r.Book.Points.Decider.Overrides) == 0 {
		return player
	}
	player = value.None
	r.aside(func() { player = r.Decider(entity) })
	return player
}

// IsRanked reports whether the log gives a player a place in the result.
func (r *Runtime) IsRanked(player value.Value) (ranked bool) {
	r.Calc.Aside(sentenceFuel, nil, func() { ranked = value.AsBool(r.Consult(r.Book.Points.Scored, player)) })
	return ranked
}
