// Package heap readies the heap of a process for loading titles, which quickly makes some tens of megabytes of garbage.
// Importing it is enough. It imports next to nothing itself, so that it starts before the packages that fill the heap.
package heap

import "runtime"

// Ballast is how much of the heap is never touched, and so takes no memory. It makes the collector wait until a load is over.
const Ballast = 24 << 20

// FirstPart is how much of the heap is mapped in large pages, where the system offers them. Without those, a sixth of a
// command's time goes on page faults.
const FirstPart = 192 << 20

var ballast []byte

func init() {
	ballast = make([]byte, Ballast)
	askForLargePages()
	runtime.KeepAlive(ballast)
}
