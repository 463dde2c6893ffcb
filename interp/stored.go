package interp

import (
	"encoding/json"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

// MarshalJSON writes the title in its stored form: every layer, with all that it imports or
// extends, and the positions of its rules. [Library.Restore] reads that in this and every later release.
func (d *Definition) MarshalJSON() ([]byte, error) { return json.Marshal(d.def) }

// Restore reads a title in its stored form. It evaluates no CUE, and reads none of the library's folders.
func (l Library) Restore(stored []byte) (*Definition, error) {
	var d def.Definition
	if err := json.Unmarshal(stored, &d); err != nil {
		return nil, fmt.Errorf("this is not a stored title: %w", err)
	}
	if err := load.Vet(&d); err != nil {
		return nil, publicError(err)
	}
	return l.define(&d), nil
}
