// Generated from the effects' declarations by: go test ./interp/internal/tool/docgen -update

package schema

// An effect does one thing, perhaps with `each`, `if` and `else` beside it.
#Effect: {
	// Repeats the effect beside it for each item of a list, under a name.
	each?: [#Name]: #CEL
	// Makes the effect beside it conditional. With `each`, it is tested for each item.
	if?: #CEL
	// Effects for when `if` fails.
	else?: [...#Effect]
	// Several effects in order.
	do?: [...#Effect]
	// Names values for the rest of the list.
	let?: [#Name]: #CEL
	// Names a list, put in random order by the game's seed, for the rest of the list.
	shuffle?: [#Name]: #CEL
	// Names one item of a list, picked by the game's seed, for the rest of the list. It is an error if there is none.
	draw?: [#Name]: #CEL
	// Sets variables. Each key is a variable as CEL reads it. All the values are computed first.
	set?: [string]: #CEL
	// Runs a helper's effects, as in "sell(bundle)".
	call?: string
	// Runs the triggers of an event that the title declares, as in "company_floated(company)".
	raise?: string
	// Waits for a decision inside the current turn, then goes on.
	ask?: {
		// Who takes the steps.
		who!: #CEL
		// The steps, in order.
		steps!: [...#Name]
		// An entity that those steps read as `subject`.
		about?: #CEL
	}
	// Gives a nested turn, with turn variables of its own, then goes on.
	turn?: {
		// Who takes the steps.
		who!: #CEL
		// The steps, in order.
		steps!: [...#Name]
		// An entity that those steps read as `subject`.
		about?: #CEL
	}
	// Finishes a step of the current turn, or "turn" or "round". Interrupts are still served.
	finish?: #Name
	// Queues a round to be played when this one ends, before whatever would follow it.
	insert_round?: #Name
	// Ends the game at once. The value is the reason that records give.
	end_game?: #CEL
	// Adds an event to the log. What the rest of the list does becomes its details.
	tell?: #Wording
	// Is `tell`, for an event that a player should be warned of, such as a loan.
	caution?: #Wording
	// Moves money. The bank always pays in full, and breaks if it had too little. It is an error if others have too little.
	pay?: {
		// Who pays. Of several, each pays all it has before the next pays anything. It takes: `Entity` or `list(Entity)`.
		from!: #CEL
		// Who is paid. It takes: `Entity`.
		to!: #CEL
		// How much. It takes: `int`.
		amount!: #CEL
		// Whether the last payer pays in full even so, which leaves their cash below 0. It takes: `bool`.
		overdraw?: #CEL
	}
	// Gives someone money from outside the game, which leaves the bank as it is.
	print_money?: {
		// Who gets it. It takes: `Entity`.
		to!: #CEL
		// How much. It takes: `int`.
		amount!: #CEL
	}
	// Moves certificates, privates, trains or tokens, with no payment. A token stays where it is on the map.
	give?: {
		// What changes hands, in order. It takes: `Certificate` or `Entity` or `Train` or `Token` or `list(Certificate)` or `list(Entity)` or `list(Train)` or `list(Token)`.
		what!: #CEL
		// Who gets it. What goes to `nobody` leaves play. It takes: `Entity`.
		to!: #CEL
		// Whether trains or certificates go before all that the receiver has, as on top of the depot. It takes: `bool`.
		first?: #CEL
	}
	// Moves everything of some sorts that one entity has to another.
	transfer?: {
		// Who has it. It takes: `Entity`.
		from!: #CEL
		// Who gets it. It takes: `Entity`.
		to!: #CEL
		// Any of 'cash', 'certificates', 'privates', 'trains' and 'tokens'. It takes: `list(string)`.
		assets!: #CEL
	}
	// Turns a train card to another side.
	flip_train?: {
		// The card. It takes: `Train`.
		train!: #CEL
		// The side. It takes: `TrainType`.
		side!: #CEL
	}
	// Starts a phase. It takes: `Phase`.
	start_phase?: #CEL
	// Adds a line to the game's log. It takes: `string`.
	log?: #CEL
	// Gives a company another president. One who lacks the president's certificate takes it, for other certificates of the same total.
	elect?: {
		// The company. It takes: `Entity`.
		company!: #CEL
		// The new president, or `nobody`. It takes: `Entity`.
		president!: #CEL
		// Whether to leave the certificates where they are. It takes: `bool`.
		keep_certificates?: #CEL
		// The certificates that they give for it. The default is their earliest. It takes: `list(Certificate)`.
		exchange?: #CEL
	}
	// Puts a company's marker last in a cell. One that is already there keeps its place.
	set_price?: {
		// The company. It takes: `Entity`.
		company!: #CEL
		// The cell. It takes: `Cell`.
		cell!: #CEL
	}
	// Takes a company, a private or a player out of the game. Its cash or overdraft goes to the bank, its privates close, and its trains, tokens, reservations and own certificates leave play. Certificates that it holds of others go to the pool. It takes: `Entity` or `list(Entity)`.
	close?: #CEL
	// Brings a closed company back with its certificates in the IPO, or a closed private back to the bank. Its variables are left as they are. It takes: `Entity`.
	reopen?: #CEL
	// Puts reserved certificates on sale where they lie. It takes: `Certificate` or `list(Certificate)`.
	release_certificate?: #CEL
	// Gives a company's certificates new sizes where they lie, and adds any further ones. A share is then the smallest.
	reissue?: {
		// The company. It takes: `Entity`.
		company!: #CEL
		// The percentage of each certificate, by number. They must come to 100. It takes: `list(int)`.
		shares!: #CEL
		// Who gets the new certificates. It takes: `Entity`.
		to!: #CEL
	}
	// Makes a certificate. When the game next waits, those of its company must again come to 100%.
	make_certificate?: {
		// The company. It takes: `Entity`.
		company!: #CEL
		// Its percentage. Below 0, it is a short, which is in no bundle. It takes: `int`.
		percent!: #CEL
		// Who gets it. It takes: `Entity`.
		to!: #CEL
		// Its number. The default is one more than the company's highest. It takes: `int`.
		number?: #CEL
	}
	// Destroys certificates, whose numbers can be used again. The total must be made good in the same way. It takes: `Certificate` or `list(Certificate)`.
	retire_certificate?: #CEL
	// Changes what one share is. Each certificate keeps its number of shares, so the total must then be made good.
	set_share?: {
		// The company. It takes: `Entity`.
		company!: #CEL
		// The percentage of one share. It takes: `int`.
		percent!: #CEL
	}
	// Makes a lay, legal or not. Tokens and reservations carry over, and the old tile returns to the supply. It takes: `Lay`.
	lay_tile?: #CEL
	// Returns a hex to how it was printed, and its tile to the supply. It takes: `Hex`.
	remove_tile?: #CEL
	// Puts a token in a city, and ends its company's reservation on that hex.
	place_token?: {
		// The token. It takes: `Token`.
		token!: #CEL
		// The city. It takes: `Stop`.
		city!: #CEL
		// Whether it gets a slot of its own, until an upgrade makes room for it. It takes: `bool`.
		extra_slot?: #CEL
		// A token whose very slot it takes. That one goes back to its company. It takes: `Token`.
		instead_of?: #CEL
	}
	// Takes tokens off the map and back to their companies. It takes: `Token` or `list(Token)`.
	lift_token?: #CEL
	// Gives a company a new token.
	add_token?: {
		// The company, or the bank for a token that only blocks. It takes: `Entity`.
		to!: #CEL
		// Its price. It takes: `int`.
		price?: #CEL
		// Whether it is used before the company's others. It takes: `bool`.
		first?: #CEL
	}
	// Gives a city one more slot, which it keeps through upgrades. It takes: `Stop`.
	add_slot?: #CEL
	// Keeps a slot in a city.
	reserve_slot?: {
		// The city. It takes: `Stop`.
		city!: #CEL
		// For whom. It takes: `Entity`.
		holder!: #CEL
	}
	// Ends an entity's reservations.
	release_slot?: {
		// Whose. It takes: `Entity`.
		holder!: #CEL
		// Where. The default is everywhere. It takes: `Hex`.
		hex?: #CEL
	}
}
