package def

import "github.com/trestle18xx/trestle/interp/internal/diag"

// RouteRule is schema.#RouteRule.
type RouteRule struct {
	Entry
	When     diag.Text `cue:"when"`
	Count    diag.Text `cue:"count"`
	Min      *int      `cue:"min"`
	Max      *int      `cue:"max"`
	Ends     diag.Text `cue:"ends"`
	OnlyEnds diag.Text `cue:"only_ends"`
	Distinct diag.Text `cue:"distinct"`
}

// Bonus is schema.#Bonus.
type Bonus struct {
	Entry
	Per     string      `cue:"per"`
	When    diag.Text   `cue:"when"`
	Touches []diag.Text `cue:"touches"`
	Amount  diag.Text   `cue:"amount"`
	Extra   bool        `cue:"extra"`
}

// Allowance is schema.#Allowance.
type Allowance struct {
	Stops []string `cue:"stops"`
	Visit *Node    `cue:"visit"`
	Pay   *int     `cue:"pay"`
}
