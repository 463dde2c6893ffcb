package heap

import (
	"math"
	"runtime"
	"syscall"
)

func askForLargePages() {
	for _, resource := range []int{syscall.RLIMIT_AS, syscall.RLIMIT_DATA} { // untouched memory counts towards these
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) != nil || limit.Cur != math.MaxUint64 {
			return
		}
	}
	_ = syscall.Madvise(make([]byte, FirstPart), syscall.MADV_HUGEPAGE) // a kernel without them refuses, and nothing is lost
	runtime.GC()                                                        // which frees that part, untouched, for what is allocated next
}
