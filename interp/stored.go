package interp

import (
	"encoding/json"
	"errors"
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

// GobEncode writes the title for another process of the same program, which reads it far sooner than the stored form.
// It may change with any release, so it is not for storing.
func (d *Definition) GobEncode() ([]byte, error) {
	head, to := *d.def, def.Packer{}
	head.Layers = nil
	text, err := json.Marshal(head)
	to.Text(string(text))
	for _, l := range d.def.Layers {
		to.Text(l.Name)
		to.Node(l.Body)
	}
	return to.Data, err
}

// GobDecode fills a zero Definition with what GobEncode wrote, which it trusts. The title has no hooks.
func (d *Definition) GobDecode(data []byte) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("this is not an encoded title")
		}
	}()
	var read def.Definition
	from := def.Unpacker{Rest: string(data)}
	if err := json.Unmarshal([]byte(from.Text()), &read); err != nil {
		return fmt.Errorf("this is not an encoded title: %w", err)
	}
	for from.Rest != "" {
		read.Layers = append(read.Layers, def.Layer{Name: from.Text(), Body: from.Node()})
	}
	d.declare(&read, nil)
	return nil
}
