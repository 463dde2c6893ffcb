package schema

// The figures of which a game has one each.
#Setup: {
	// The bank's cash before the players are paid. An unlimited bank starts at 0, and never breaks.
	bank?: #ByPlayers | "unlimited"
	// Each player's starting cash.
	cash?: #ByPlayers
	// How many certificates a player may hold.
	certificate_limit?: #ByPlayers
	// How an amount is written, with `#` for the number, as in "$#".
	currency?: string & =~"#"
	// Which way up the hexes are.
	layout?: "flat" | "pointy"
	// What the letters of a coordinate name. The default is columns on a flat map, and rows on a pointy one.
	letters?: "rows" | "columns"
	// The rows of the stock market, from the top. A cell is a price followed by its marks:
	// p (par), y (yellow), o (orange), b (brown), c (close), e (end), or any of `marks`. A dot is a gap.
	market?: [...string]
	// Seats that no person takes, which come after the others. Rules must make their moves.
	dummy_players?: [...{
		// Its id in records.
		id!: string
		// What the log calls it.
		name!: string
	}]
	// The round that opens the game.
	first_round?: #Name
}

// One figure for all player counts, or one for each count.
#ByPlayers: #Money | {[=~"^[0-9]+$"]: #Money}

#Color: "white" | "yellow" | "green" | "brown" | "gray" | "red" | "blue"

// A colour as CSS writes it, such as "#c62828" or "teal".
#Paint: string & =~"^(#[0-9a-fA-F]{6}|[a-z]+)$"

// A mark of market cells means whatever rules make of it. They read it by its name, as in `company.marked('convert')`.
#Mark: {
	// What it means, as the market's key shows it.
	says!: #Sentence
	// The letter that follows a price. It can be that of a standard mark, which then has none.
	letter!: string & =~"^[A-Za-z]$"
	// The colour of its cells.
	color?: #Paint
}

// Values for the constants that are declared `per` this kind of component.
#Data: [#Name]: #Datum

// A datum is a number, a string, true or false, or a list or table of them.
// A component is written as its id.
#Datum: int | string | bool | [...#Datum] | {[string]: #Datum}

// A hex of the map, as printed.
#Hex: {
	// The place name.
	name?: string
	// The printed colour. The default is white, which is open land. An empty hex is no part of the map.
	color?: #Color | "empty"
	// What is printed on it, in the one-line tile notation.
	track?: string
	// The id of its printed tile in records. The default is the coordinate followed by "-0".
	printed?: string
	// Its own constants.
	data?: #Data
}

// A tile design.
#Tile: {
	// Its colour.
	color!: #Color
	// What is on it, in the one-line tile notation.
	track!: string
	// Its own constants.
	data?: #Data
}

// A type of train card.
#Train: {
	// Its place in the depot.
	order!: int
	// How many cards there are.
	count!: #Count
	// The phase from which it is on sale even when it is not first in the depot.
	available_in?: string
	// The types whose purchase rusts it.
	rusts_on?: [...string]
	// The types whose purchase makes it obsolete.
	obsolete_on?: [...string]
	// What comes off its price for a train handed in, by that train's type.
	trade_in?: [string]: #Money
	// The other sides of the card, by name.
	sides?: [string]: #Side
	#Side
}

// One side of a train card.
#Side: {
	// Its face value.
	price!: #Money
	// How far it runs: a number of stops, "unlimited", or allowances by kind of stop.
	distance!: #Count | [...#Allowance]
	// What a numeric distance counts. The default is stops.
	counts?: "stops" | "hexes"
	// The track it runs on, besides dual. The default is broad.
	gauge?: "broad" | "narrow"
	// What each stop's value is multiplied by. The default is 1.
	multiplier?: int & >=1 & <=100
	// Its own constants. Another side has those of the first unless it gives its own.
	data?: #Data
}

// A phase.
#Phase: {
	// Its place in the game.
	order!: int
	// The train types whose first purchase starts it.
	on?: [...string]
	// How many trains a company may own: one figure, or one for each kind of company.
	train_limit!: int & >=0 | {[string]: int & >=0}
	// The tile colours that may be laid.
	tiles!: [...#Color]
	// How many operating rounds make a set.
	operating_rounds!: int & >=1 & <=20
	// Its own constants.
	data?: #Data
}

// A private.
#Private: {
	// Its place in the title's order.
	order!: int
	// Its full name.
	name!: string
	// What it does besides paying its income, for its card.
	says?: #Sentence
	// A word that rules use to tell sorts of private apart.
	kind?: string
	// Its face value.
	value!: #Money
	// What it pays at the start of each operating round.
	income?: #Money
	// The cities in which a slot is kept for it.
	reserves?: [...#Place]
	// Its `entity_type` in records. The default is "company".
	recorded_as?: "company" | "minor"
	// Its own constants, such as the abilities that a pack defines.
	data?: #Data
}

// A corporation or a minor.
#Company: {
	// Its place in the title's order.
	order!: int
	// Its full name.
	name!: string
	// A word that rules use to tell sorts of company apart. The default is "major".
	kind?: string
	// Its colour.
	color?: #Paint
	// The price of each of its tokens, in order of use.
	tokens?: [...#Money]
	// Where its first token goes. A slot there is reserved from set-up.
	home?: #Place
	// The percentage of each certificate, the president's first. A minor has none.
	shares?: [...int & >=1 & <=100]
	// The percentage of one share, which is what a price buys. The default is 10 where more certificates
	// are of 10% than of less, and otherwise that of the smallest.
	share?: int & >=1 & <=100
	// The numbers of the certificates that are not on sale at first.
	reserved?: [...int & >=0]
	// The market cell on which its marker starts, as "price,row,column".
	cell?: string
	// Its `entity_type` in records. The default is "corporation" if it has shares, otherwise "minor".
	recorded_as?: "corporation" | "minor"
	// Its own constants.
	data?: #Data
}

// A piece is printed with the game. It stands for something that rules keep in a variable, or make in play.
#Piece: {
	// What it is for, which is printed on a card.
	says!: #Sentence
	// How many are printed, in all or for each company.
	count!: int & >=1 & <=100
	// What it looks like. A "station" is like a company's own tokens. The default is "token".
	shape?: "token" | "card" | "station"
	// A word or two to print on it. The default is its name.
	label?: string
	// The kinds of company of which each gets its own, in its colour. The default for a station is every kind.
	kinds?: [...string]
}

// A place is a hex, as in `E11`, or a hex and the number of one of its stops, as in `F11-1`.
#Place: string & =~"^[A-Z]{1,2}[0-9]{1,3}(-[0-9]+)?$"
