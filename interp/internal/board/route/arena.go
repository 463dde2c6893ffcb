package route

// arena hands out slices from a few large blocks, which are never moved or reused. Each search has its own.
type arena struct {
	blocks [][]int32
	used   int // how many numbers have been handed out
}

// span locates a slice of an arena. It holds no pointer, so the collector need not scan a list of spans.
type span struct {
	block, first uint16
	length       int32
}

// add copies a list into the arena.
func (a *arena) add(list []int32) span {
	const least, most = 128, 1 << 16
	last := len(a.blocks) - 1
	if last < 0 || len(a.blocks[last])+len(list) >= cap(a.blocks[last]) {
		a.blocks = append(a.blocks, make([]int32, 0, max(len(list), min(least+a.used/2, most))))
		last++
	}
	at := span{block: uint16(last), first: uint16(len(a.blocks[last])), length: int32(len(list))}
	a.blocks[last] = append(a.blocks[last], list...)
	a.used += len(list)
	return at
}

func (a *arena) get(at span) []int32 { return a.blocks[at.block][at.first:][:at.length] }
