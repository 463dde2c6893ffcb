package expr

import (
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Rules ask for the same functions many times between two effects, above all while moves are listed. So an Evaluator
// caches the results of those with a loop. A result stands while the Host's Version is the same, and so are the
// variables that went into it. One that took in anything else is never kept. A hit costs the fuel that the
// evaluation did, so no outcome depends on what is cached. One that is about no single component can outlast a Version: see answers.go.

// cachedResult is a function's value for no argument, or for one component or word.
type cachedResult struct {
	function    *Function
	arg         value.Value
	version     uint64
	fuel, depth int
	variables   []variableRead
	// answers has all the queries that went into it, if it is traced.
	answers []answer
	traced  bool
	value   value.Value
}

type variableRead struct {
	place int
	value value.Value
}

const (
	cachedResults = 256 // the cache is direct-mapped
	mostReads     = 64  // of variables, for a result that is kept
)

// readLog is a ring buffer of the places of the latest variables to be read.
type readLog struct {
	places [mostReads]int
	count  uint
}

func (l *readLog) add(place int) {
	l.places[l.count%mostReads] = place
	l.count++
}

// overflow stops the functions that are running from being cached.
func (l *readLog) overflow() { l.count += mostReads + 1 }

// cached is call, but uses the cache where it can.
func (e *Evaluator) cached(s Symbol, b *Binding, args []value.Value) value.Value {
	var arg value.Value
	keyed, traced, hash := len(args) == 0, true, uint(s)*37
	if len(args) == 1 {
		arg = args[0]
		if ref, is := arg.(value.Ref); is {
			keyed, traced, hash = true, false, hash+uint(ref)
		} else if word, is := arg.(types.String); is && word != "" {
			keyed, hash = true, hash+uint(len(word))+uint(word[0])
		}
	}
	if !keyed || e.Observer != nil || e.answers.of != nil { // those must see every step
		return e.call(s, args)
	}
	if e.results == nil {
		e.results = new([cachedResults]*cachedResult)
	}
	r := e.results[hash%cachedResults]
	if r == nil { // a copy of a game that makes one move needs few
		r = &cachedResult{}
		e.results[hash%cachedResults] = r
	}
	if r.function == b.Function && value.Identical(r.arg, arg) && e.stands(r) {
		e.fuel -= r.fuel
		return r.value
	}
	fuel, from := e.fuel, e.reads.count
	if traced {
		e.answers.of, e.answers.answers = b.Function, e.answers.answers[:0]
	}
	v := e.call(s, args)
	traced, e.answers.of = e.answers.of == b.Function, nil
	if e.reads.count-from <= mostReads {
		*r = cachedResult{b.Function, arg, *e.version, fuel - e.fuel, e.depth, r.variables[:0], r.answers[:0], traced, v}
		if traced {
			r.answers = append(r.answers, e.answers.answers...)
		}
		for ; from != e.reads.count; from++ {
			place := e.reads.places[from%mostReads]
			r.variables = append(r.variables, variableRead{place, (*e.vars)[place]})
		}
	}
	return v
}

// stands reports whether evaluating a function again would give a result, and stay within the limits.
func (e *Evaluator) stands(r *cachedResult) bool {
	if r.version != *e.version && !r.traced || r.fuel > e.fuel || r.depth < e.depth {
		return false
	}
	for _, read := range r.variables {
		if !value.Identical(read.value, (*e.vars)[read.place]) {
			return false
		}
		e.reads.add(read.place) // for the callers
	}
	if r.version != *e.version && !e.confirms(r.answers) {
		return false
	}
	r.version = *e.version
	return true
}
