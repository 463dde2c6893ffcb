package expr

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// A function that looks over the whole table, such as the list of companies that must discard, is asked after nearly every effect, and
// seldom changes. So its result keeps the answer of each query that went into it: a verifying trace. When the Version changes, those
// queries are asked again in order. If all give what they gave, so would the function.

// answer is a query with its arguments, and what it gave.
type answer struct {
	query Symbol
	arity int
	args  [2]value.Value
	value value.Value
}

// answerLog gathers the answers of one evaluation.
type answerLog struct {
	// of is the function that is running, or nil if there is none or the log has missed something.
	of      *Function
	answers []answer
	// latest finds most repeated questions, by hash.
	latest [64]uint8
}

const mostAnswers = 255

// logged asks a query, and adds its answer to the log.
func (e *Evaluator) logged(s Symbol, args []value.Value) value.Value {
	l, b := &e.answers, &e.bindings[s]
	of := l.of
	l.of = nil // in case of a fault
	if !b.Versioned {
		e.reads.overflow()
		return b.Ask(e.host, args)
	}
	a, hash := answer{query: s, arity: len(args), value: b.Ask(e.host, args)}, uint(s)*29
	if len(args) > len(a.args) || len(l.answers) == mostAnswers {
		return a.value
	}
	for i, arg := range args {
		ref, _ := arg.(value.Ref)
		a.args[i], hash = arg, hash+uint(ref)
	}
	at := &l.latest[hash%uint(len(l.latest))]
	if int(*at) >= len(l.answers) || l.answers[*at].query != s || !slices.EqualFunc(l.answers[*at].args[:a.arity], args, value.Identical) {
		*at, l.answers = uint8(len(l.answers)), append(l.answers, a)
	}
	l.of = of
	return a.value
}

// confirms reports whether some queries still give their answers.
func (e *Evaluator) confirms(answers []answer) bool {
	at, fault := e.scan([]node{func(e *Evaluator) value.Value {
		for i := range answers {
			if a := &answers[i]; !value.Identical(a.value, e.bindings[a.query].Ask(e.host, a.args[:a.arity])) {
				return value.Bool(false)
			}
		}
		return value.Bool(true)
	}}, true)
	return at == 0 && fault == nil
}
