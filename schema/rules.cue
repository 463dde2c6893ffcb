package schema

// A CEL expression in a string. A number, true or false may be written bare.
#CEL: string | int | bool

// A type, as in `int`, `Company`, `list(Hex)` or `map(string, int)`.
#Type: string

// Parameters with their types, as in "company: Company, amount: int".
#Parameters: string

// Words for players. CEL in braces is filled in, and with a dollar sign, as money: "{actor} borrows {$amount}".
// Of a list, the first entry that applies is used.
#Wording: string | [...{
	// When this entry applies. The default is always.
	when?: #CEL
	// The words.
	text!: string
}]

// A kind of component that a constant or a variable can belong to.
#Owner: "player" | "company" | "private" | "entity" | "hex" | "tile" | "train_type" | "phase"

// A constant is data that rules read.
#Constant: {
	// What it means.
	says!: #Sentence
	// Its type.
	type!: #Type
	// Makes it a field of that kind of component, which each one sets in its `data`.
	per?: #Owner
	// Its value. With `per`, this is the default.
	value?: #Datum
	// The only words that its strings may be, in data and where CEL compares them.
	one_of?: [...string]
}

// A variable is state that the `set` effect changes.
#Variable: {
	// What it means.
	says!: #Sentence
	// Its type.
	type!: #Type
	// With one owner it is a field, as in `company.floated`. With two it is
	// read as a function, as in `bid(player, private)`.
	per?: [...#Owner | "train" | "certificate" | "token" | "cell"]
	// When it goes back to its first value. The default is never.
	resets?: "round" | "turn"
	// Its first value. The default is 0, false, "", an empty list or none.
	value?: #Datum
	// Makes it a secret: the list of players who may now see it, and the actions that set it. It reads its owners
	// by the names in `per`, and a second of one kind as `other`. Everyone sees everything once the game is over.
	seen_by?: #CEL
}

// A display is something that the page shows. It has no effect on play, and is left out for a viewer from whom it has read a secret.
#Display: {
	// What it means.
	says!: #Sentence
	// A word or two to show it under.
	label!: string
	// One or two kinds of component, for each of which it is shown. Its expressions read them by these names, and a second of one kind as `other`.
	per?: [...#Owner]
	// When it is shown. The default is whenever its value is not 0, empty or none.
	when?: #CEL
	// What is shown. Without it, the label says it all.
	value?: #CEL
	// How a number is written.
	as?: "money" | "percent"
	// Where it goes: beside its owner, with the moves, or under how the game ends. "order" sorts the companies by its list. The default is "table".
	place?: "table" | "decision" | "ending" | "order"
	// When it should stand out.
	urgent?: #CEL
	// A key under which each company or player also has this number in a game's state, as `trestle replay --trace` prints it.
	in_state?: #Name
	// Its place among the displays. Ties go by layer, then by name.
	order?: int
}

// A decision point is a question that later layers can answer differently. CEL calls it as a function.
#Point: {
	// What it decides, and the default answer.
	says!: #Sentence
	// What it is asked about.
	takes?: #Parameters
	// The type of the answer. The key or this field must give it.
	gives?: #Type
	// The answer when no value rule applies.
	value!: #CEL
}

// A helper is a named expression (`gives` and `value`) or effect list (`do`). It may not be recursive.
#Helper: {
	// What it computes or does.
	says!: #Sentence
	// Its parameters.
	takes?: #Parameters
	// The type of its value.
	gives?: #Type
	// The expression.
	value?: #CEL
	// The effects, which the `call` effect runs.
	do?: [...#Effect]
}

// A hook is a Go function of ints, strings and bools that the host registers under this name.
#Hook: {
	// What it computes.
	says!: #Sentence
	// Its parameters.
	takes?: #Parameters
	// The type of its value. The key or this field must give it.
	gives?: #Type
}

// An event is something that triggers can wait for.
#Event: {
	// When it is raised.
	says!: #Sentence
	// What its triggers are told.
	takes?: #Parameters
}

// A value rule answers a decision point. The last rule that applies gives the answer,
// and reads the answer of those before it as `base`.
#Value: {
	// The rule.
	says!: #Sentence
	// The point. `waits.NAME` is the wait condition of a step.
	point!: string
	// When it applies. The default is always.
	when?: #CEL
	// The answer.
	value!: #CEL
	// Its place among the rules of the point. Ties go by layer, then by name.
	order?: int
}

// A check refuses a move. It has either `require`, or `limit` with its bounds.
#Check: {
	// The rule, which is the reason given for a refusal.
	says!: #Sentence
	// The moves that it judges, and with them every move that is `like` one of these.
	moves!: [...#Name]
	// When it applies. The default is always.
	when?: #CEL
	// What must hold.
	require?: #CEL
	// The open amount of the move that it bounds.
	limit?: #Name
	// The least that the amount may be.
	min?: #CEL
	// The most that the amount may be.
	max?: #CEL
	// The amount must be its least value plus a multiple of this.
	step?: #CEL
	// A list of amounts within those bounds that are refused too.
	except?: #CEL
	// Its place among the checks of a move. Ties go by layer, then by name.
	order?: int
}

// An exception lifts checks while its condition holds.
#Exception: {
	// The rule.
	says!: #Sentence
	// The checks that it lifts.
	checks!: [...#Name]
	// When it applies. It reads the names of the move being judged.
	when!: #CEL
}

// Advice tells the bot what a move is worth. Its expressions read the move's terms. One that reads a secret from the bot's seat is not followed.
#Advice: {
	// The advice.
	says!: #Sentence
	// The moves that it is about, and with them every move that is `like` one of these.
	moves!: [...#Name]
	// When it applies. The default is always.
	when?: #CEL
	// The open amount to name, or the nearest below that is legal. In this and in `when`, that amount is what the bot would name without it.
	amount?: #CEL
	// How much the bot wants it, where a pass is 0, 50 is good and 200 is urgent. It reads the score so far as `base`.
	score?: #CEL
	// Its place among the advice on a move. Ties go by layer, then by name.
	order?: int
}

// A trigger runs effects. It has either `on` or `after`.
#Trigger: {
	// The rule.
	says!: #Sentence
	// The event that sets it off.
	on?: #Name
	// The move that sets it off, as does every move that is `like` it.
	after?: #Name
	// The round to which it is confined.
	during?: #Name
	// When it applies. The default is always.
	when?: #CEL
	// A name and a list: the effects run once for each item.
	each?: [#Name]: #CEL
	// Its line in the log, each time that it runs. Its effects are the details.
	tells?: #Wording
	// Whether a player should be warned of that line beforehand.
	caution?: bool
	// The effects.
	do!: [...#Effect]
	// Its place among the triggers of the event. Ties go by layer, then by name.
	order?: int
}

// A move is something that an entity can do. Its expressions read that entity as `actor`.
#Move: {
	// What the move is.
	says!: #Sentence
	// A move whose checks and triggers it shares, and whose fields it has unless it gives its own.
	like?: #Name
	// The checks of that move which do not apply to it.
	waives?: [...#Name]
	// Its `type` in records.
	action?: #Name
	// The actor's `entity_type` in records, where it is not the usual one.
	recorded_as?: "corporation" | "minor" | "company"
	// Steps that offer it, besides those that list it.
	in?: [...#Name]
	// The list of entities that may make it. The default is the one whose step it is.
	by?: #CEL
	// When it is on offer. The default is always.
	when?: #CEL
	// What the actor chooses and what follows from that, in order. Each entry reads the earlier ones.
	with?: [...#Term]
	// The entity whose player must agree to it at a hosted table, or `nobody`. By default, a move with a price
	// needs the consent of whoever holds a train or a private that it chooses, and with an open amount, a certificate too.
	consent?: #CEL
	// Its effects.
	do?: [...#Effect]
	// Whether it finishes the step that offers it.
	finishes?: bool
	// A few words for all its options, such as "Buy the cheapest private".
	heading?: string
	// What one option does and costs, for its button. It should leave out an open amount.
	label?: #Wording
	// Its line in the log, which is worded before its effects. A standard action needs none.
	tells?: #Wording
	// Whether a player should be warned of it beforehand, as of a forced sale.
	caution?: bool
}

// A term of a move is a choice (`choose`) or a name for a value (`let` and `be`).
#Term: {
	// The name of a choice. A number without `from` is an open amount, which checks bound with `limit`.
	choose?: #Name
	// The list of options. For `routes`, the trains that may run.
	from?: #CEL
	// The choice when the record leaves the field out.
	default?: #CEL
	// For `routes`, when the run must earn as much as the best that the search finds. The default is never.
	best?: #CEL
	// The reason given for a choice outside `from`. The default is the move's sentence.
	says?: #Sentence
	// The name of a value.
	let?: #Name
	// The value.
	be?: #CEL
	// The record field that holds it, which can have any name. For a choice, the default is the choice's name.
	// A `let` with a field is written to records, and compared when a record has it.
	field?: string
	// The type of a choice. The default is that of its field, or of the items of `from`.
	type?: #Type
	// Makes the field of a `let` only written to records, or only compared with them. The default is both.
	only?: "written" | "compared"
}

// A spelling says how records write a move, apart from its rule. Its key is the move, and moves that are `like` that one inherit it.
#Spelling: {
	// Its `type` in records.
	action?: #Name
	// The actor's `entity_type` in records, where it is not the usual one.
	recorded_as?: "corporation" | "minor" | "company"
	// What each field holds: the name of a term, or an expression that reads the terms.
	// A choice that is read by the expression of a free-form field needs no field of its own.
	fields?: [string]: #CEL
	// Fields that records may have, and that change nothing. An action with any other field is refused.
	ignores?: [...string]
}

// A step is an entry of a turn. Its expressions read the entity whose turn it is as `actor`.
#Step: {
	// What happens in it.
	says!: #Sentence
	// A step happens once a turn. An interrupt waits whenever its condition holds. A side step never
	// waits: its moves are open while a later entry does. The default is "step".
	kind?: "step" | "interrupt" | "side"
	// A step that it comes straight before, in every round that has that one.
	before?: #Name
	// A step that it comes straight after, in the same way.
	after?: #Name
	// The one round in which it places itself so.
	during?: #Name
	// The moves that it offers.
	moves?: [...#Name]
	// When the game waits here. The default is whenever one of its moves, other than a pass, is legal.
	waits?: #CEL
	// Whom the game waits for. The default is the entity whose turn it is.
	actor?: #CEL
	// Effects for when it ends because its wait condition fails.
	skip?: [...#Effect]
	// Effects for when it ends, whether by a move or by its wait condition.
	end?: [...#Effect]
	// When a record may leave out its pass. It reads the next action's type as `action`, and who makes that as `maker`.
	lapses?: #CEL
	// A move that live play makes by itself. Records hold it as an automatic action.
	auto?: {
		// The move. Its first legal option is taken.
		move!: #Name
		// When it is made. The default is whenever it is legal.
		when?: #CEL
	}
}

// A round gives turns to players or companies.
#Round: {
	// What happens in it.
	says!: #Sentence
	// Its label, such as "SR 2".
	shown!: #CEL
	// Its heading in the log, such as "Stock round {set_number}". The default is its label.
	heading?: #Wording
	// Whose turn is next. The round ends when this is `nobody`.
	actor!: #CEL
	// The entries of each turn, in order.
	steps!: [...#Name]
	// The round that follows: the first entry whose condition holds. An inserted round needs none.
	next?: [...{
		// When this entry applies. The default is always.
		when?: #CEL
		// The round.
		round!: #Name
	}]
}

// An invariant is something that no move should ever break. It has no effect on play.
#Invariant: {
	// What holds.
	says!: #Sentence
	// The condition.
	holds!: #CEL
}
