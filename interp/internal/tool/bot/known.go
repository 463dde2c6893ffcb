package bot

// known caches what a decision has worked out about its position.
type known struct {
	means, reserve, standing, bestOnSale lazy[int]
	mightFound, inTheDark                lazy[bool]
	swap                                 lazy[swap]
	stock                                lazy[[]int]
	ledger                               lazy[*ledger]
	// prospects is by company, and estimates by train type.
	prospects, estimates lazyMap
}

// lazy is a value that is worked out when first needed.
type lazy[T any] struct {
	value T
	ready bool
}

func (l *lazy[T]) get(work func() T) T {
	if !l.ready {
		l.value, l.ready = work(), true
	}
	return l.value
}

type lazyMap map[int]int

func (m *lazyMap) get(key int, work func() int) int {
	v, ready := (*m)[key]
	if !ready {
		v = work()
		if *m == nil {
			*m = lazyMap{}
		}
		(*m)[key] = v
	}
	return v
}
