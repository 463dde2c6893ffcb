package interp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/interp/internal/record"
)

// ID is an id that records write as a number or as a string.
type ID string

// UnmarshalJSON accepts a string or a number. 5.0 is 5, and false is absent.
func (id *ID) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		if text := data[1 : len(data)-1]; bytes.IndexByte(text, '\\') < 0 && utf8.Valid(text) {
			*id = ID(text) // a string without escapes needs no decoder
			return nil
		}
		return json.Unmarshal(data, (*string)(id))
	case '{', '[', 't':
		return fmt.Errorf("an id must be a string or a number, not %.20s", data)
	case 'n', 'f':
	default:
		*id = ID(data)
		if bytes.ContainsAny(data, ".eE") {
			if f, err := strconv.ParseFloat(string(data), 64); err == nil && math.Abs(f) < 1<<53 {
				*id = ID(strconv.FormatFloat(f, 'f', -1, 64))
			}
		}
	}
	return nil
}

// LooseID is an ID that is written as a number where it is one.
type LooseID ID

// UnmarshalJSON accepts a string or a number.
func (id *LooseID) UnmarshalJSON(data []byte) error { return (*ID)(id).UnmarshalJSON(data) }

// MarshalJSON writes a number where it can.
func (id LooseID) MarshalJSON() ([]byte, error) {
	if n, err := strconv.ParseInt(string(id), 10, 53); err == nil && strconv.FormatInt(n, 10) == string(id) {
		return []byte(id), nil
	}
	return marshal(string(id))
}

// Number is a whole number, which some records write as a string or with a decimal point.
type Number int

// UnmarshalJSON accepts 5, 5.0 and "5".
func (n *Number) UnmarshalJSON(data []byte) error {
	if data[0] == 'n' || data[0] == 'f' {
		return nil
	}
	parsed, err := record.ParseNumber(data)
	if err == nil {
		*n = Number(parsed)
	}
	return err
}
