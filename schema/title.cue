// Package schema defines the language in which titles are written.
package schema

// A title file declares one or more titles.
#File: {
	// The titles, by the name that players know.
	titles!: [string]: #Title
}

// A title is a list of layers: the title it extends, its packs, itself, and then
// the variants and options in force.
#Title: {
	// The version of the title language that this title is written in.
	language!: 1
	// The name of a title to start from. Everything else here is the difference from it.
	extends?: string
	// What to leave out of that title: any of its packs and tables, by name, or "board" for its map and its tiles.
	without?: [...string]
	// The name in 18xx.games records, where it differs from the title's own.
	record_name?: string
	// Other names by which records and commands may call it.
	aliases?: [...string]
	// The second line on the box.
	subtitle?: string
	// Who designed the game.
	designer?: string
	// Who published it.
	publisher?: string
	// The player counts that it takes. It may be left to the title that this one extends.
	players?: {
		// The fewest players.
		min!: int & >=1 & <=12
		// The most players.
		max!: int & >=1 & <=12
	}
	// Rule packs and boards, applied in this order before the title's own entries.
	packs?: [...#Packs]
	#Layer
}

// One pack, or a list of them.
#Packs: #Pack | [...#Packs]

// A pack is a layer that several titles can use.
#Pack: {
	// The name under which its rules are reported.
	pack!: #Name
	// What it covers.
	says!: #Sentence
	// Packs that it builds on. Each comes before it, unless the title has it already.
	packs?: [...#Packs]
	#Layer
}

// A layer clears, removes, replaces, amends and adds entries, in that order.
#Layer: {
	#Tables

	// Entries that take the place of an earlier layer's entries with the same keys.
	replace?: #Tables
	// New values for some fields of an earlier layer's entries, by table and key.
	amend?: [#TableName]: [string]: [string]: _
	// The keys of an earlier layer's entries to take out, by table.
	remove?: [#TableName]: [...string]
	// Tables to empty of all that earlier layers put in them.
	clear?: [...#TableName]
	// Layers that follow straight after this one, where another engine's ways are asked for.
	quirks?: [#Name]: #Quirk
}

#TableName: "setup" | "marks" | "hexes" | "tiles" | "supply" | "trains" | "phases" | "privates" | "companies" |
	"constants" | "variables" | "points" | "helpers" | "hooks" | "events" | "values" | "checks" |
	"exceptions" | "triggers" | "moves" | "spellings" | "steps" | "rounds" | "routes" | "bonuses" |
	"displays" | "advice" | "invariants" | "pieces" | "options" | "variants" | "waivers"

// The keyed tables that make up a game. Adding a key that an earlier layer has is an error.
#Tables: {
	// The figures of which a game has one each.
	setup?: #Setup
	// The marks of market cells, besides the standard ones.
	marks?: [#Name]: #Mark
	// The map, by coordinate. One key can list several hexes that are alike.
	hexes?: [#Coordinates]: #Hex
	// Tile designs, by name. One of the catalogue can be given again. Only those in `supply` are in the game.
	tiles?: [string]: #Tile
	// How many copies of each tile the game has.
	supply?: [string]: #Count
	// Train types, by the name of the side that starts face up.
	trains?: [string]: #Train
	// Phases, by name.
	phases?: [string]: #Phase
	// Privates, by their id in records.
	privates?: [string]: #Private
	// Corporations and minors, by their id in records.
	companies?: [string]: #Company
	// Typed data that CEL reads.
	constants?: [#Name]: #Constant
	// Typed state that effects set and CEL reads.
	variables?: [#Name]: #Variable
	// Decision points: named questions that value rules answer.
	points?: [#Signature]: #Point
	// Named expressions and effect lists.
	helpers?: [#Signature]: #Helper
	// Go functions that the host must supply.
	hooks?: [#Signature]: #Hook
	// Events that effects can raise, besides the built-in ones.
	events?: [#Signature]: #Event
	// Rules that compute a decision point.
	values?: [#Name]: #Value
	// Rules that refuse a move.
	checks?: [#Name]: #Check
	// Rules that lift a check in some cases.
	exceptions?: [#Name]: #Exception
	// Rules that run effects when something happens.
	triggers?: [#Name]: #Trigger
	// What players and companies can do.
	moves?: [#Name]: #Move
	// How records write a move, by the name of the move.
	spellings?: [#Name]: #Spelling
	// The entries of a turn.
	steps?: [#Name]: #Step
	// The kinds of round.
	rounds?: [#Name]: #Round
	// What makes a route legal, besides its track and the train's distance.
	routes?: [#Name]: #RouteRule
	// What a route or a run earns besides its stops.
	bonuses?: [#Name]: #Bonus
	// What the page shows, besides the pieces.
	displays?: [#Name]: #Display
	// What the bot should think of some moves. It has no effect on what is legal, or on the digest.
	advice?: [#Name]: #Advice
	// What must hold whenever the game waits. Scenarios and bot games test it.
	invariants?: [#Name]: #Invariant
	// What a printed set needs besides the components. It has no effect on play, or on the digest.
	pieces?: [#Name]: #Piece
	// Layers that players can choose, by their id in records.
	options?: [#OptionName]: #Option
	// Layers that apply at some player counts, or with some options.
	variants?: [#Name]: #Variant
	// Findings of `validate` that are meant. They have no effect on play.
	waivers?: [#Name]: #Waiver
}

// A waiver says that something which `validate` finds is meant.
#Waiver: {
	// The code of the finding, as in "dead-end".
	code!: string
	// What it concerns, as each finding's message gives it.
	about!: [...string]
	// Why it is right as it stands.
	reason!: #Sentence
}

// An option is a layer that players choose when they create a game.
#Option: {
	// What it changes.
	says!: #Sentence
	// The player counts at which it can be chosen. The default is all.
	players?: [...int]
	// Options that cannot be chosen with it.
	excludes?: [...#OptionName]
	// Whether it is on for every record that comes from 18xx.games.
	on_import?: bool
	// Its place among the options in force. Ties go by layer, then by name.
	order?: int
	#Layer
}

// A variant is a layer that applies by itself. It comes before the options, unless it needs some.
#Variant: {
	// What it changes.
	says!: #Sentence
	// The player counts at which it applies. The default is all.
	players?: [...int]
	// Options that must all be in force for it to apply.
	needs?: [...#OptionName]
	// Its place among the variants in force. Ties go by layer, then by name.
	order?: int
	#Layer
}

// A quirk is a layer that says how another engine departs from a published rule. Its constants,
// variables and helpers are declared even while it is not in force.
#Quirk: {
	// What that engine does.
	says!: #Sentence
	// The options that put it in force; any one is enough. The default is `site_rules`.
	of?: [...#OptionName]
	// Its place among the quirks of its layer. Ties go by name.
	order?: int
	#Layer
}

// A name is lower-case letters, digits and underscores, as in `float_by_phase`.
#Name: string & =~"^[a-z][a-z0-9_]*$"

// An option's name is letters of either case, digits and underscores, so that it can be the one that 18xx.games uses.
#OptionName: string & =~"^[A-Za-z0-9][A-Za-z0-9_]*$"

// A signature is a name in lower case, perhaps with what it takes and gives, as in "price_of(company: Company): int".
#Signature: string & =~"^[a-z][a-z0-9_]*(\\(.*\\)( *:.+)?)?$"

// A sentence says in plain words what a rule does. Players see it when the rule refuses a move.
#Sentence: string & =~"\\S"

// A coordinate is capital letters and then a number, as in `E19`. Several are joined by spaces, as in "E19 F20".
#Coordinates: string & =~"^[A-Z]{1,2}[0-9]{1,3}( +[A-Z]{1,2}[0-9]{1,3})*$"

// A count is a number of copies, or "unlimited".
#Count: int & >=1 & <=500 | "unlimited"

// An amount of money is a whole number from 0 to 100,000,000.
#Money: int & >=0 & <=100000000
