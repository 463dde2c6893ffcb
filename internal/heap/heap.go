// Package heap readies the heap of a process for loading titles, which quickly makes some tens of megabytes of garbage.
package heap

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// ballast is never touched, so it takes no memory. It makes the collector wait until a load is over.
var ballast []byte

// Prepare puts off the first collection, and has the first part of the heap mapped in large pages where the system offers
// them. Without those, a sixth of a command's time goes on page faults.
var Prepare = sync.OnceFunc(func() {
	const ballastSize, firstPart = 24 << 20, 128 << 20
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	ballast = make([]byte, ballastSize)
	adviseLargePages(make([]byte, firstPart))
	runtime.GC() // which frees that part, untouched, for what is allocated next
	runtime.KeepAlive(ballast)
})
