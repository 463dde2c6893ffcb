package schema

// A scenario file holds tests of titles. Its name ends in `.scenarios.cue`.
#Scenarios: {
	// The scenarios, by name.
	scenarios!: [string]: #Scenario
}

// A scenario plays a script from the start of a game. Its players are A, B, C and so on, in
// actions and in CEL.
#Scenario: {
	// What it shows.
	says?: #Sentence
	// The name of a title in the same folder, or of a built-in one.
	title!: string
	// How many play.
	players!: int & >=1 & <=12
	// The options in force.
	options?: [...#OptionName]
	// The seed of any random draws. The default is 0.
	seed?: int
	// What happens, in order.
	script!: [...#Cue]
}

// A cue of a script is an action in shorthand, which must be legal, or a direction, or a list of cues.
#Cue: string | #Direction | [...#Cue]

// A direction sets up a position or tests one. Its fields take effect in the order given here.
#Direction: {
	// Tiles to put on the map, legal or not, each as in "E19 57/1".
	tiles?: [...string]
	// Effects to run, outside any move.
	arrange?: [...#Effect]
	// Abandons the current round and starts this one, once the effects have run. One that has no `next`
	// is followed by what would have followed the abandoned round.
	round?: #Name
	// Plays on until this holds. Whoever may pass does; anyone else makes their first legal move.
	until?: #CEL
	// An action in shorthand that must be refused.
	refuse?: string
	// The name of the rule that must refuse it.
	by?: #Name
	// Expressions, and the values that they must have. A component is written as its id.
	expect?: [string]: #Datum
}
