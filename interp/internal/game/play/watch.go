package play

import (
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Watcher is told of each thing that a game is about to do, while its state is still as that finds it. It must change nothing.
type Watcher interface {
	// Making comes before a move that has been judged legal.
	Making(move rules.Option)
	// Executing comes before an instruction of the innermost effect list, whose Next is already past it.
	Executing(op *rules.Op, locals []value.Value)
	// Scanning comes before a step of the innermost turn is asked whether it waits.
	Scanning(step *rules.Step, owner value.Value)
	// Advancing comes before the round goes a stage on, or gives a turn.
	Advancing(round *rules.Round)
}
