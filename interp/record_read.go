package interp

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/internal/textfile"
)

// Limits on a record.
const (
	maxRecordSize = 64 << 20
	maxActions    = 200_000
	// A value takes far more room in memory than in a file, so size alone is no bound.
	maxValues      = 3_000_000
	maxActionSize  = 256 << 10
	maxActionParts = 5000
	// maxListed bounds the players, the options and the result, and maxName the bytes of each name outside the actions.
	maxListed = 100
	maxName   = 1000
)

// ErrTooLong is wrapped by the error for a record with too many actions.
var ErrTooLong = errors.New("the record is too long")

// ReadRecord parses a record, and resolves its undos and redos.
func ReadRecord(from io.Reader) (*Record, error) { return ReadRecordUpTo(from, maxActions) }

// ReadRecordUpTo is ReadRecord with a lower limit on the actions, which it applies before it parses them.
func ReadRecordUpTo(from io.Reader, actions int) (*Record, error) {
	if from == nil {
		return nil, errNoRecord
	}
	data, err := textfile.Read(from, maxRecordSize+1)
	if err != nil {
		return nil, err
	}
	if len(data) > maxRecordSize {
		return nil, fmt.Errorf("the file is over the limit of %d MB", maxRecordSize>>20)
	}
	data, err = textfile.Clean(data)
	if err != nil {
		return nil, err
	}
	if err := prescan(data); err != nil {
		return nil, err
	}
	var file struct {
		Record
		Players playerList        `json:"players"`
		Actions []json.RawMessage `json:"actions"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, describeJSONError(err, data)
	}
	r := &file.Record
	r.Players = file.Players
	if err := cmp.Or(r.withinLimits(), r.validate(len(file.Actions))); err != nil {
		return nil, err
	}
	r.Actions, err = liveActions(file.Actions, min(actions, maxActions))
	if err != nil {
		return nil, err
	}
	return r, nil
}

// prescan refuses JSON that would take too much memory to decode. It also turns each `false` into
// `null`, since the site writes either for a field that is absent.
func prescan(data []byte) error {
	var items []int // the number of items so far in each list or object that is open
	for i, values := 0, 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
		case 'f':
			if bytes.HasPrefix(data[i:], []byte("false")) {
				copy(data[i:], "null ")
			}
		case '[', '{':
			items = append(items, 1)
			if len(items) > maxListed {
				return fmt.Errorf("the record is nested more than %d deep", maxListed)
			}
		case ']', '}':
			items = items[:max(0, len(items)-1)]
		case ',':
			values++
			if values > maxValues {
				return fmt.Errorf("%w: it is over the limit of %d values", ErrTooLong, maxValues)
			}
			if last := len(items) - 1; last >= 0 {
				items[last]++
				if items[last] > maxActions {
					return fmt.Errorf("%w: one of its lists is over the limit of %d entries", ErrTooLong, maxActions)
				}
			}
		}
	}
	return nil
}

// playerList is the players, as a list or as an object that gives each id a name.
type playerList []RecordPlayer

func (s *playerList) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		err := json.Unmarshal(data, (*[]RecordPlayer)(s))
		if mismatch := (*json.UnmarshalTypeError)(nil); errors.As(err, &mismatch) {
			return fmt.Errorf("`players` cannot be or hold a JSON %s", mismatch.Value)
		}
		return err
	}
	entries := json.NewDecoder(bytes.NewReader(data)) // a map would lose the seat order
	for _, err := entries.Token(); entries.More(); {
		key, keyErr := entries.Token()
		var entry json.RawMessage
		err = cmp.Or(err, keyErr, entries.Decode(&entry))
		if err != nil {
			return err
		}
		p := RecordPlayer{ID: LooseID(fmt.Sprint(key))}
		if entry[0] == '{' {
			err = json.Unmarshal(entry, &p)
		} else {
			err = p.Name.UnmarshalJSON(entry)
		}
		if err != nil {
			return fmt.Errorf("`players`: %w", err)
		}
		*s = append(*s, p)
	}
	return nil
}

func (r *Record) withinLimits() error {
	if max(len(r.Players), len(r.Settings.Options), len(r.Result)) > maxListed {
		return fmt.Errorf("the record has more than %d players, options or results", maxListed)
	}
	longest := max(len(r.ID), len(r.Title), len(r.Status), len(r.EndReason), len(r.Settings.Seed), len(r.Settings.Pin))
	for _, p := range r.Players {
		longest = max(longest, len(p.ID), len(p.Name))
	}
	for _, option := range r.Settings.Options {
		longest = max(longest, len(option))
	}
	for id := range r.Result {
		longest = max(longest, len(id))
	}
	if longest > maxName {
		return fmt.Errorf("the record has a name or an id of more than %d bytes", maxName)
	}
	return nil
}

func (r *Record) validate(actions int) error {
	switch {
	case r.Trestle != nil && r.Trestle.Format > RecordFormat:
		return fmt.Errorf("the record is in format %d, and this Trestle reads up to format %d", r.Trestle.Format, RecordFormat)
	case r.Title == "":
		return errors.New("this is not a game record: it has no `title`")
	case r.Status == "archived" && actions == 0:
		return errors.New("this game is archived: 18xx.games has deleted its actions, so it cannot be replayed")
	case len(r.Players) == 0:
		return errors.New("the record has no `players`")
	case r.Settings.Seed != "" && strings.TrimPrefix(string(r.Settings.Seed), "-") != digitRun.FindString(string(r.Settings.Seed)):
		return fmt.Errorf("the seed must be a whole number, not %.60q", r.Settings.Seed)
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

// describeJSONError rewords a JSON error for someone who has the file in front of them.
func describeJSONError(err error, data []byte) error {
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
