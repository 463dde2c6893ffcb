package def

import "github.com/trestle18xx/trestle/interp/internal/diag"

// RouteRule is schema.#RouteRule.
type RouteRule struct {
	Entry
	When          diag.Text   `cue:"when"`
	Count         diag.Text   `cue:"count"`
	Min           *int        `cue:"min"`
	Max           *int        `cue:"max"`
	Ends          diag.Text   `cue:"ends"`
	OnlyEnds      diag.Text   `cue:"only_ends"`
	Distinct      diag.Text   `cue:"distinct"`
	Touches       []diag.Text `cue:"touches"`
	PaidFirst     diag.Text   `cue:"paid_first"`
	Exclusive     diag.Text   `cue:"exclusive"`
	SeparateTrack bool        `cue:"separate_track"`
	OneRoute      bool        `cue:"one_route"`
	AlsoVisits    []Allowance `cue:"also_visits"`
}

// Bonus is schema.#Bonus.
type Bonus struct {
	Entry
	Tells     *Node       `cue:"tells"`
	Per       string      `cue:"per"`
	When      diag.Text   `cue:"when"`
	Touches   []diag.Text `cue:"touches"`
	Amount    diag.Text   `cue:"amount"`
	EachStop  diag.Text   `cue:"each_stop"`
	EachHex   diag.Text   `cue:"each_hex"`
	Percent   diag.Text   `cue:"percent"`
	RoundDown int         `cue:"round_down"`
	Paid      bool        `cue:"paid"`
	Tie       diag.Text   `cue:"tie"`
	Extra     bool        `cue:"extra"`
	InsteadOf diag.Text   `cue:"instead_of"`
}

// Allowance is schema.#Allowance.
type Allowance struct {
	Stops      []string `cue:"stops"`
	Visit      *Node    `cue:"visit"`
	Pay        *int     `cue:"pay"`
	Multiplier int      `cue:"multiplier"`
}
