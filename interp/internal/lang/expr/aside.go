package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// Aside runs work that must not affect the work in hand. It has a budget and an Observer of its own, and a fault only ends it.
// Aside gives the steps that it took, and whether it finished.
func (e *Evaluator) Aside(fuel int, observer Observer, work func()) (spent int, ok bool) {
	at, height, slots, depth, left, budget, outer := e.At, len(e.stack), e.slots, e.depth, e.fuel, e.budget, e.Observer
	defer func() {
		spent = fuel - e.fuel
		e.At, e.stack, e.slots, e.depth, e.fuel, e.budget, e.Observer = at, e.stack[:height], slots, depth, left, budget, outer
		if ok {
			return
		}
		cause := recover()
		if _, isFault := cause.(value.Fault); !isFault {
			panic(cause)
		}
	}()
	e.Refuel(fuel)
	e.Observer = observer
	work()
	return 0, true
}
