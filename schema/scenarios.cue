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
	// The seed of any random draws. The default is 0. One of more than nine digits goes in quotes.
	seed?: int | =~"^[0-9]{1,18}$"
	// What happens, in order.
	script!: [...#Cue]
}

// A cue of a script is an action in shorthand, which must be legal, or a direction, or a list of cues.
#Cue: string | #Direction | [...#Cue]

// A direction sets up a position or tests one. Its fields take effect in the order given here.
#Direction: {
	// A whole position, in place of the one so far. It sets off no trigger.
	position?: #Position
	// Tiles to put on the map, legal or not, each as in "E19 57/1".
	tiles?: [...string]
	// Effects to run, outside any move.
	arrange?: [...#Effect]
	// Abandons the current round and starts this one, once the effects have run. One that has no `next`
	// is followed by what would have followed the abandoned round.
	round?: #Name
	// Plays on until this holds. Whoever may pass does; anyone else makes their first legal move.
	until?: #CEL
	// An action in shorthand, without the automatic moves that would follow it in live play.
	alone?: string
	// An action in shorthand that must be refused.
	refuse?: string
	// The name of the rule that must refuse it.
	by?: #Name
	// Expressions, and the values that they must have. A component is written as its id.
	expect?: [string]: #Datum
}

// A position says where everything is during a turn. What it leaves out is as it comes out of the box, and the bank has
// the rest of the money. `trestle scenario` writes one from any game.
//
// A holder is a player, a company, a private, or bank, pool, ipo, depot or nobody. Where two have one id, put
// `company:` or `private:` in front.
#Position: {
	// The round.
	round!: {
		// Its name.
		name!: #Name
		// Who had its last finished turn.
		previous?: string
		// How many actions have been made in it.
		actions?: int & >=0 & <=1000000
		// For an inserted round, the round whose `next` says what follows.
		inserted_after?: #Name
		// The rounds that wait to be inserted after it.
		queued?: [...#Name]
	}
	// The turn.
	turn!: {
		// Whose it is.
		of!: string
		// The steps that it has finished.
		finished?: [...#Name]
		// The steps that a referee has ended.
		waived?: [...#Name]
		// How many actions they have made in it.
		actions?: int & >=0 & <=1000000
	}
	// The phase.
	phase?: string
	// Whether the bank has broken.
	bank_broken?: bool
	// How much money has come from outside the game.
	outside_money?: int & >=0 & <=1000000000000
	// What each holder has.
	holders?: [string]: #Holding
	// The players, companies and privates that have left the game.
	closed?: [...string]
	// The markers, each as in "PRR 76,2,7". Of two in a cell, the earlier arrived first.
	market?: [...string]
	// The tiles on the map, each as its hex, its copy and its rotation: "E19 57-0/1".
	tiles?: [...string]
	// For a tile whose spare copies are not in numerical order, their numbers in the order of use.
	supply?: [string]: [...int & >=0 & <=10000]
	// A city for each slot that has been added, as in "E19-0".
	added_slots?: [...string]
	// The tokens. "PRR 2" is the second on that charter, and "added 1" is the first that was made in play.
	tokens?: [string]: #PlacedToken
	// The slots that are kept, in order, each for a holder in a city or on a hex: "NYC E19-0", "ERIE E11".
	reservations?: [...string]
	// The type of each further copy of an unlimited train, in the order in which they appeared.
	extra_trains?: [...string]
	// The side of each train that has been turned over.
	sides?: [string]: string
	// The variables that do not have their first values. One that has owners is a table by owner, and none is "".
	variables?: [#Name]: #Datum
	// The state of the random draws, once some have been made.
	random?: int & >=0 & <=2147483647
}

// What one holder has in a position. Its lists are in order of arrival.
#Holding: {
	// Its money, which is below 0 if it is overdrawn.
	cash?: int
	// A company's president, or a minor's owner.
	president?: string
	// Its privates.
	privates?: [...string]
	// Its certificates, as in "PRR_1", or "PRR_1 reserved".
	certificates?: [...string]
	// Its trains, as in "3-0". The depot's are those that lie on top of the rest.
	trains?: [...string]
	// For a company whose certificates are not as printed, the percentage of each by number. A number that is not in use has 0.
	shares?: [...int]
	// The percentage of one of its shares, if that is not as printed.
	share?: int & >=1 & <=100
}

// A token in a position.
#PlacedToken: {
	// Its city, as in "E19-0".
	at?: string
	// Its slot there, from 0.
	slot?: int & >=0 & <=100
	// Whether that is a slot of its own.
	extra_slot?: bool
	// Whose it is, if it is not on its own charter.
	owner?: string
	// The price of an added token.
	price?: int & >=0 & <=1000000000
	// The token that an added one is used before.
	before?: string
}
