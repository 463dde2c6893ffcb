package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/textfile"
)

// Format is the version of the `trestle` key that this package writes, and the newest that it reads.
const Format = 1

// Limits on a record.
const (
	MaxSize    = 64 << 20
	MaxActions = 200_000
	// A value takes far more room in memory than in a file, so size alone is no bound.
	maxValues     = 3_000_000
	maxActionSize = 256 << 10
)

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

// Read parses a record and resolves its undos.
func Read(from io.Reader) (*Record, error) {
	data, err := textfile.Read(from, MaxSize+1)
	if err != nil {
		return nil, err
	}
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the file is over the limit of %d MB", MaxSize>>20)
	}
	if data, err = textfile.Clean(data); err != nil {
		return nil, err
	}
	if bytes.Count(data, []byte(",")) > maxValues {
		return nil, fmt.Errorf("the record is over the limit of %d values", maxValues)
	}
	var file struct {
		Record
		Actions []json.RawMessage `json:"actions"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, explain(err, data)
	}
	r := &file.Record
	if err := r.check(file.Actions); err != nil {
		return nil, err
	}
	if r.Actions, err = surviving(file.Actions); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Record) check(actions []json.RawMessage) error {
	switch {
	case r.Trestle != nil && r.Trestle.Format > Format:
		return fmt.Errorf("the record is in format %d, and this Trestle reads up to format %d", r.Trestle.Format, Format)
	case r.Title == "":
		return errors.New("this is not a game record: it has no `title`")
	case len(r.Players) == 0:
		return errors.New("the record has no `players`")
	case actions == nil:
		return errors.New("the record has no `actions`")
	case len(actions) > MaxActions:
		return fmt.Errorf("the record has %d actions; the limit is %d", len(actions), MaxActions)
	case r.Settings.Seed != "" && strings.TrimPrefix(string(r.Settings.Seed), "-") != digits.FindString(string(r.Settings.Seed)):
		return fmt.Errorf("the seed must be a whole number, not %q", r.Settings.Seed)
	}
	for i := range r.Players {
		p := &r.Players[i]
		p.ID, p.Name = cmp.Or(p.ID, LooseID(p.Name)), cmp.Or(p.Name, ID(p.ID))
		if p.ID == "" {
			return fmt.Errorf("player %d has neither an id nor a name", i+1)
		}
	}
	return nil
}

// explain words a JSON error for someone who has the file in front of them.
func explain(err error, data []byte) error {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax) && strings.Contains(err.Error(), "unexpected end"):
		return errors.New("the record is cut short: the file ends in the middle of its JSON")
	case errors.As(err, &syntax):
		line := strconv.Itoa(1 + bytes.Count(data[:syntax.Offset], []byte("\n")))
		if rest := data[max(0, syntax.Offset-1):]; bytes.HasPrefix(rest, []byte("“")) || bytes.HasPrefix(rest, []byte("”")) {
			return errors.New("line " + line + ": JSON needs straight quotes (\"), not curly ones")
		}
		return fmt.Errorf("line %s: this is not JSON: %w", line, err)
	case errors.As(err, &mismatch) && mismatch.Field == "":
		return fmt.Errorf("expected a JSON object, not a JSON %s", mismatch.Value)
	case errors.As(err, &mismatch):
		return fmt.Errorf("`%s` cannot be a JSON %s", strings.TrimPrefix(mismatch.Field, "Record."), mismatch.Value)
	}
	return err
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
