package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"regexp"
	"strings"
)

// Format is the version of the `trestle` key that this package writes, and the newest that it reads.
// A game of format 1 was played under the rules of the first release.
const Format = 2

// Record is a game: its title, its settings and its actions.
type Record struct {
	ID       LooseID  `json:"id,omitempty"`
	Title    ID       `json:"title"`
	Players  []Player `json:"players"`
	Settings Settings `json:"settings"`
	// Status is "finished" or "active".
	Status    string        `json:"status,omitempty"`
	Result    map[ID]Number `json:"result"`
	EndReason string        `json:"game_end_reason,omitempty"`
	// ManuallyEnded is how some records of 18xx.games say that the players ended the game.
	ManuallyEnded bool `json:"manually_ended,omitempty"`
	// Trestle is nil in a record from 18xx.games.
	Trestle *Origin `json:"trestle,omitempty"`
	// Actions are those that survive undo, in order.
	Actions []Action `json:"actions"`
}

// Player is one seat.
type Player struct {
	ID   LooseID `json:"id"`
	Name ID      `json:"name"`
}

// Settings are the choices made when the game was created.
type Settings struct {
	Seed    LooseID `json:"seed,omitempty"`
	Options []ID    `json:"optional_rules"`
	// Pin names the frozen version of 18xx.games on which the game was played, if any.
	Pin ID `json:"pin,omitempty"`
	// ImpliedPasses says that the record leaves out its passes, and may declare revenues.
	ImpliedPasses bool `json:"implied_passes,omitempty"`
}

// Origin is what Trestle adds to the records that it writes.
type Origin struct {
	Format int    `json:"format"`
	Digest string `json:"digest"`
	// UncheckedRevenue says that the game holds revenues without routes, taken from an older record.
	UncheckedRevenue bool `json:"unchecked_revenue,omitempty"`
}

// UnmarshalJSON takes the format as any other Number.
func (o *Origin) UnmarshalJSON(data []byte) error {
	type fields Origin
	written := struct {
		*fields
		Format Number `json:"format"`
	}{fields: (*fields)(o)}
	err := json.Unmarshal(data, &written)
	o.Format = int(written.Format)
	return err
}

// FromFirstRelease reports whether the game was played under the rules of Trestle's first release.
func (r *Record) FromFirstRelease() bool { return r.Trestle != nil && r.Trestle.Format < 2 }

var digits = regexp.MustCompile(`[0-9]+`)

// Seed is the seed of the game's random draws, reduced to the generator's range.
func (r *Record) Seed() int64 {
	const modulus = 1 << 31
	text := string(cmp.Or(r.Settings.Seed, r.ID))
	var seed int64
	for _, digit := range digits.FindString(text) {
		seed = (seed*10 + int64(digit-'0')) % modulus
	}
	if strings.HasPrefix(string(r.Settings.Seed), "-") {
		return (modulus - seed) % modulus
	}
	return seed
}

// Write writes the record as JSON, with one action on a line.
func (r *Record) Write(to io.Writer) error {
	envelope := *r
	envelope.Actions = []Action{}
	head, err := marshal(envelope)
	if err != nil {
		return err
	}
	out := bytes.TrimSuffix(head, []byte("]}"))
	for i, a := range r.Actions {
		line, err := a.MarshalJSON()
		if err != nil {
			return err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(out, '\n'), line...)
	}
	_, err = to.Write(append(out, "\n]}\n"...))
	return err
}
