// Package trace reads the states that another engine expects of a game, and compares Trestle's with them.
package trace

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/trestle18xx/trestle/interp"
)

// The limits on a file once it is unpacked, in MB.
const maxFile, maxLine = 256, 1

// Line is what is expected after the set-up, whose id is 0, or after one action. It has one of Patch, Expect and State.
type Line struct {
	ID *interp.Number `json:"id"`
	// Patch is an RFC 7386 merge patch on the last whole state.
	Patch json.RawMessage `json:"patch"`
	// Expect is a part of the state. Only its keys are compared.
	Expect json.RawMessage `json:"expect"`
	// State is the whole state, as `trestle replay --trace` prints it.
	State json.RawMessage `json:"state"`
}

// Read reads a trace, and makes sure that it has a line for the set-up and for each action of a record.
func Read(path string, r *interp.Record) ([]Line, error) {
	lines, err := ReadLines[Line](path)
	if err != nil {
		return nil, err
	}
	for n, line := range lines[:min(len(lines), len(r.Actions)+1)] {
		var id interp.Number
		if n > 0 {
			id = r.Actions[n-1].ID
		}
		if err := line.check(id); err != nil {
			return nil, fmt.Errorf("%s: state %d %w", path, n+1, err)
		}
	}
	if len(lines) != len(r.Actions)+1 {
		return nil, fmt.Errorf("%s has %d states, and the record needs %d: one for the set-up and one for each action that was not undone",
			path, len(lines), len(r.Actions)+1)
	}
	return lines, nil
}

func (l Line) check(id interp.Number) error {
	var given []json.RawMessage
	for _, field := range []json.RawMessage{l.Patch, l.Expect, l.State} {
		if field != nil {
			given = append(given, field)
		}
	}
	switch {
	case l.ID == nil || len(given) != 1 || !isObject(given[0]):
		return errors.New("needs an `id`, and an object in one of `patch`, `expect` and `state`")
	case *l.ID != id:
		return fmt.Errorf("has the id %d, where the record has %d; is this the trace of another game?", *l.ID, id)
	}
	return nil
}

// ReadLines reads a file that has a JSON object on each line, and may be gzipped.
func ReadLines[T any](path string) (lines []T, err error) {
	text, err := unpacked(path)
	if err != nil {
		return nil, err
	}
	for n, row := range bytes.Split(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("\n")) {
		var line T
		switch row = bytes.TrimSpace(row); {
		case len(row) == 0:
			continue
		case len(row) > maxLine<<20:
			return nil, fmt.Errorf("%s:%d: the line has %d bytes; the limit is %d MB", path, n+1, len(row), maxLine)
		case !isObject(row) || !json.Valid(row):
			return nil, fmt.Errorf("%s:%d: this is not a whole JSON object, which each line of a trace must be", path, n+1)
		}
		if err := json.Unmarshal(row, &line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, n+1, err)
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func unpacked(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	buffered := bufio.NewReader(file)
	var from io.Reader = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if from, err = gzip.NewReader(buffered); err != nil {
			return nil, fmt.Errorf("%s cannot be unpacked: %w", path, err)
		}
	}
	text, err := io.ReadAll(io.LimitReader(from, maxFile<<20+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s cannot be read to its end: %w", path, err)
	case len(text) > maxFile<<20:
		return nil, fmt.Errorf("%s is over the limit of %d MB", path, maxFile)
	}
	return text, nil
}
