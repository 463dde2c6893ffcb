// Package cputime lets a benchmark time its work on a busy machine.
package cputime

import "time"

// Of is the processor time that the process uses while it calls a function. Outside Unix it is the time that passes,
// since Windows counts processor time only in ticks of about 16 ms.
func Of(f func()) time.Duration {
	start := used()
	f()
	return used() - start
}
