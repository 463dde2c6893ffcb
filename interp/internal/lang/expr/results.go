package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// Rules ask for the same functions many times in one position, above all while moves are listed. So an Evaluator
// caches their results until the Host's Version changes. A result that took in anything which the Version does not
// cover is never kept. A hit costs the fuel that the evaluation did, so no outcome depends on what is cached.

// cachedResult is a function's value for no argument, or for one component.
type cachedResult struct {
	function    *Function
	arg         value.Ref
	version     uint64
	fuel, depth int
	value       value.Value
}

// cachedResults is the size of the cache, which is direct-mapped.
const cachedResults = 256

// cached is call, but uses the cache where it can.
func (e *Evaluator) cached(s Symbol, b *Binding, args []value.Value) value.Value {
	var arg value.Ref
	keyed := len(args) == 0
	if len(args) == 1 {
		arg, keyed = args[0].(value.Ref)
	}
	if !keyed || e.Observer != nil { // it must see every step
		return e.call(b, args)
	}
	if e.results == nil {
		e.results = new([cachedResults]cachedResult)
	}
	r := &e.results[(uint(s)*37+uint(arg))%cachedResults]
	if r.function == b.Function && r.arg == arg && r.version == *e.version && r.fuel <= e.fuel && r.depth >= e.depth {
		e.fuel -= r.fuel
		return r.value
	}
	fuel, unversioned := e.fuel, e.unversioned
	v := e.call(b, args)
	if e.unversioned == unversioned {
		*r = cachedResult{b.Function, arg, *e.version, fuel - e.fuel, e.depth, v}
	}
	return v
}
