//go:build race

package isolate

// The race detector multiplies resident memory.
const raceDetector = true
