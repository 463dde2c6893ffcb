// Package interp loads 18xx titles that are written in CUE, and plays them.
//
// A [Library] finds a [Definition]: one title, with all its player counts and options. Fixing those
// gives a [Title], which starts a [Game] or replays a [Record]. Definitions and Titles are safe for
// use by many goroutines at once. A Game belongs to one.
//
// Mistakes in a title are reported as [Diagnostics], an illegal action as a [*Refusal], and a rule
// that goes wrong in play as a [*Fault].
package interp
