package def

import "github.com/trestle18xx/trestle/interp/internal/diag"

// Constant is schema.#Constant.
type Constant struct {
	Entry
	Type  diag.Text `cue:"type"`
	Per   string    `cue:"per"`
	Value *Node     `cue:"value"`
	OneOf []string  `cue:"one_of"`
}

// Waiver is schema.#Waiver.
type Waiver struct {
	Entry
	Code  diag.Text   `cue:"code"`
	About []diag.Text `cue:"about"`
}

// Variable is schema.#Variable.
type Variable struct {
	Entry
	Type   diag.Text `cue:"type"`
	Per    []string  `cue:"per"`
	Resets string    `cue:"resets"`
	SeenBy diag.Text `cue:"seen_by"`
	Value  *Node     `cue:"value"`
}

// Display is schema.#Display.
type Display struct {
	Entry
	Label   string    `cue:"label"`
	Per     []string  `cue:"per"`
	When    diag.Text `cue:"when"`
	Value   diag.Text `cue:"value"`
	As      string    `cue:"as"`
	Place   string    `cue:"place"`
	Urgent  diag.Text `cue:"urgent"`
	InState diag.Text `cue:"in_state"`
}

// Function is schema.#Point, #Helper, #Hook or #Event.
type Function struct {
	Entry
	Takes diag.Text `cue:"takes"`
	Gives diag.Text `cue:"gives"`
	Value diag.Text `cue:"value"`
	Do    *Node     `cue:"do"`
}

// Value is schema.#Value.
type Value struct {
	Entry
	Point diag.Text `cue:"point"`
	When  diag.Text `cue:"when"`
	Value diag.Text `cue:"value"`
}

// Check is schema.#Check.
type Check struct {
	Entry
	Moves   []diag.Text `cue:"moves"`
	When    diag.Text   `cue:"when"`
	Require diag.Text   `cue:"require"`
	Limit   diag.Text   `cue:"limit"`
	Min     diag.Text   `cue:"min"`
	Max     diag.Text   `cue:"max"`
	Step    diag.Text   `cue:"step"`
	Except  diag.Text   `cue:"except"`
}

// Invariant is schema.#Invariant.
type Invariant struct {
	Entry
	Holds diag.Text `cue:"holds"`
}

// Exception is schema.#Exception.
type Exception struct {
	Entry
	Checks []diag.Text `cue:"checks"`
	When   diag.Text   `cue:"when"`
}

// Advice is schema.#Advice.
type Advice struct {
	Entry
	Moves  []diag.Text `cue:"moves"`
	When   diag.Text   `cue:"when"`
	Amount diag.Text   `cue:"amount"`
	Score  diag.Text   `cue:"score"`
}

// Trigger is schema.#Trigger.
type Trigger struct {
	Entry
	On      diag.Text `cue:"on"`
	After   diag.Text `cue:"after"`
	During  diag.Text `cue:"during"`
	When    diag.Text `cue:"when"`
	Each    *Node     `cue:"each"`
	Tells   *Node     `cue:"tells"`
	Caution bool      `cue:"caution"`
	Do      *Node     `cue:"do"`
}

// Move is schema.#Move.
type Move struct {
	Entry
	Like       diag.Text   `cue:"like"`
	Waives     []diag.Text `cue:"waives"`
	Action     string      `cue:"action"`
	RecordedAs string      `cue:"recorded_as"`
	In         []diag.Text `cue:"in"`
	By         diag.Text   `cue:"by"`
	When       diag.Text   `cue:"when"`
	With       *Node       `cue:"with"`
	Consent    diag.Text   `cue:"consent"`
	Do         *Node       `cue:"do"`
	Finishes   *bool       `cue:"finishes"`
	Heading    string      `cue:"heading"`
	Label      *Node       `cue:"label"`
	Tells      *Node       `cue:"tells"`
	Caution    *bool       `cue:"caution"`
}

// Term is schema.#Term.
type Term struct {
	Choose  diag.Text `cue:"choose"`
	From    diag.Text `cue:"from"`
	Default diag.Text `cue:"default"`
	Best    diag.Text `cue:"best"`
	Says    string    `cue:"says"`
	Let     diag.Text `cue:"let"`
	Be      diag.Text `cue:"be"`
	Field   diag.Text `cue:"field"`
	Type    diag.Text `cue:"type"`
	Only    string    `cue:"only"`
}

// Spelling is schema.#Spelling.
type Spelling struct {
	Entry
	Action     string      `cue:"action"`
	RecordedAs string      `cue:"recorded_as"`
	Fields     *Node       `cue:"fields"`
	Ignores    []diag.Text `cue:"ignores"`
}

// Step is schema.#Step.
type Step struct {
	Entry
	Placement
	Kind   string      `cue:"kind"`
	Moves  []diag.Text `cue:"moves"`
	Waits  diag.Text   `cue:"waits"`
	Actor  diag.Text   `cue:"actor"`
	Skip   *Node       `cue:"skip"`
	End    *Node       `cue:"end"`
	Lapses diag.Text   `cue:"lapses"`
	Auto   *struct {
		Move diag.Text `cue:"move"`
		When diag.Text `cue:"when"`
	} `cue:"auto"`
}

// Round is schema.#Round.
type Round struct {
	Entry
	Shown   diag.Text   `cue:"shown"`
	Heading *Node       `cue:"heading"`
	Actor   diag.Text   `cue:"actor"`
	Steps   []diag.Text `cue:"steps"`
	Next    []struct {
		When  diag.Text `cue:"when"`
		Round diag.Text `cue:"round"`
	} `cue:"next"`
}
