package rules

import (
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
)

// Routine is an effect list as a flat program, so that it can be suspended at any instruction.
type Routine struct {
	Index  int // in the Book
	Params int
	Slots  int
	Ops    []Op
}

// OpCode is the sort of an instruction.
type OpCode uint8

// The instructions.
const (
	OpEffect      OpCode = iota // apply Effect to Args
	OpUnless                    // go to Target unless Args[0] holds
	OpDuring                    // go to Target unless the round is Index
	OpJump                      // go to Target
	OpFire                      // note that the trigger runs
	OpLet                       // put Args in the slots from Index
	OpShuffle                   // put Args[0], shuffled, in slot Index
	OpDraw                      // put a random item of Args[0] in slot Index
	OpEach                      // put the list Args[0] in slot Index, 0 in the next and its first item in the third, or go to Target
	OpNext                      // if that list has another item, do the same for that and go to Target
	OpSet                       // make the Assignments
	OpCall                      // run Routine with Args
	OpAsk                       // ask Args[0] about Args[1], with the steps of sequence Index
	OpTurn                      // the same, with turn variables of its own
	OpFinishStep                // finish Step
	OpFinishTurn                // finish every step of the turn
	OpFinishRound               // that, and give no more turns
	OpInsertRound               // queue round Index
	OpEndGame                   // end the game, for the reason Args[0]
	OpTell                      // begin an event in the log, if its Wording applies
	OpTold                      // end that event
)

// Op is one instruction.
type Op struct {
	Code OpCode
	// Site is that of At, or for a call, of its expression.
	Site          expr.Site
	Index, Target int32
	Effect        *builtin.Effect
	Routine       *Routine
	Args          []*expr.Code
	Assignments   []Assignment
	Step          *Step
	Wording       *Wording
	// At places the instruction in its rule. It has no program.
	At *Expr
	// Omitted has a bit for each optional argument that was left out, and so has its zero value.
	Omitted uint32
}

// Assignment sets a variable. The Args of its instruction have its owners, and then its value.
type Assignment struct {
	Variable *Variable
	Target   *Expr
	Owners   int
}

// Control describes a key of an effect that steers the game, and changes no asset.
type Control struct {
	Name, Doc string
	// Schema is its type in CUE.
	Schema string
}

const turnSchema = `{
// Who takes the steps.
who!: #CEL
// The steps, in order.
steps!: [...#Name]
// An entity that those steps read as ` + "`subject`" + `.
about?: #CEL
}`

// Controls lists the keys of an effect other than those of builtin.Effects.
var Controls = []Control{
	{"each", "Repeats the effect beside it for each item of a list, under a name.", "[#Name]: #CEL"},
	{"if", "Makes the effect beside it conditional. With `each`, it is tested for each item.", "#CEL"},
	{"else", "Effects for when `if` fails.", "[...#Effect]"},
	{"do", "Several effects in order.", "[...#Effect]"},
	{"let", "Names values for the rest of the list.", "[#Name]: #CEL"},
	{"shuffle", "Names a list, put in random order by the game's seed, for the rest of the list.", "[#Name]: #CEL"},
	{"draw", "Names one item of a list, picked by the game's seed, for the rest of the list. It is an error if there is none.",
		"[#Name]: #CEL"},
	{"set", "Sets variables. Each key is a variable as CEL reads it. All the values are computed first.", "[string]: #CEL"},
	{"call", "Runs a helper's effects, as in \"sell(bundle)\".", "string"},
	{"raise", "Runs the triggers of an event that the title declares, as in \"company_floated(company)\".", "string"},
	{"ask", "Waits for a decision inside the current turn, then goes on.", turnSchema},
	{"turn", "Gives a nested turn, with turn variables of its own, then goes on.", turnSchema},
	{"finish", "Finishes a step of the current turn, or \"turn\" or \"round\". Interrupts are still served.", "#Name"},
	{"insert_round", "Queues a round to be played when this one ends, before whatever would follow it.", "#Name"},
	{"end_game", "Ends the game at once. The value is the reason that records give.", "#CEL"},
	{"tell", "Adds an event to the log. What the rest of the list does becomes its details.", "#Wording"},
	{"caution", "Is `tell`, for an event that a player should be warned of, such as a loan.", "#Wording"},
}
