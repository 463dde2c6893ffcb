// Package interp loads 18xx titles that are written in CUE, and plays them.
//
// A [Library] finds a [Definition]: one title, with all its player counts and options. Fixing those
// gives a [Title], which starts a [Game]. With the errors left unchecked:
//
//	definition, err := interp.Library{}.Find(name)
//	title, err := definition.Title(interp.Setup{Players: 4})
//	game, err := title.NewGame(seed)
//	moves, err := game.Moves()
//	err = game.Apply(moves[0].Action)
//
// From there:
//   - [Game.State], [Game.Position], [Game.Log] and [Title.Components] describe the table as plain data.
//   - [Game.View] gives what some players may know of it, and [Game.Consent] who must agree to a deal.
//   - [Game.Record] writes a game down, [ReadRecord] reads one, and [Definition.Replay] plays it again.
//   - [Game.BestRun] searches for routes, and a [Bot] plays any title.
//   - [Game.Within] lets a context cancel any of that.
//   - [Definition.Check], [Library.Scenarios] and [Replay.Explain] help to find the mistakes in a title.
//
// Mistakes in a title are reported as [Diagnostics], an illegal action as a [*Refusal], and a rule
// that goes wrong in play as a [*Fault]. A panic of the interpreter's own is a [*Bug].
// Use [errors.As] to tell them apart.
//
// Definitions and Titles are safe for use by many goroutines at once. A Game belongs to one.
package interp
