package interp

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Figures has the numbers that a title's displays put in a [State], by key. In JSON they stand beside their owner's other fields.
type Figures map[string]int

// figures gives those of each entity that has any. The caller must be inside Inspect.
func (g *Game) figures() map[int]Figures {
	all := map[int]Figures{}
	for _, d := range g.title.book.Displays {
		if d.InState == "" {
			continue
		}
		for _, shown := range g.play.Rules.Show(d) {
			if shown.Value == nil || len(shown.Secrets) > 0 {
				continue
			}
			owner := value.Index(shown.Owners[0])
			if all[owner] == nil {
				all[owner] = Figures{}
			}
			all[owner][d.InState] = value.AsInt(shown.Value)
		}
	}
	return all
}

// beside writes a struct as an object that also has the figures.
func beside[T any](fields T, figures Figures) ([]byte, error) {
	object, err := json.Marshal(fields)
	if err != nil || len(figures) == 0 {
		return object, err
	}
	more, err := json.Marshal(figures)
	if err != nil {
		return nil, err
	}
	object[len(object)-1] = ','
	return append(object, more[1:]...), nil
}

// MarshalJSON puts the figures beside the other fields.
func (p PlayerState) MarshalJSON() ([]byte, error) {
	type fields PlayerState
	return beside(fields(p), p.Figures)
}

// MarshalJSON puts the figures beside the other fields.
func (c CompanyState) MarshalJSON() ([]byte, error) {
	type fields CompanyState
	return beside(fields(c), c.Figures)
}

// apart reads what beside has written. Any whole number that is no field is a figure.
func apart[T any](object []byte, fields *T, figures *Figures, own ...string) error {
	var all map[string]json.RawMessage
	if err := cmp.Or(json.Unmarshal(object, fields), json.Unmarshal(object, &all)); err != nil {
		return err
	}
	for key, text := range all {
		if n, err := strconv.Atoi(string(text)); err == nil && !slices.Contains(own, key) {
			if *figures == nil {
				*figures = Figures{}
			}
			(*figures)[key] = n
		}
	}
	return nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *PlayerState) UnmarshalJSON(object []byte) error {
	type fields PlayerState
	return apart(object, (*fields)(p), &p.Figures, "cash", "debt")
}

// UnmarshalJSON implements json.Unmarshaler.
func (c *CompanyState) UnmarshalJSON(object []byte) error {
	type fields CompanyState
	return apart(object, (*fields)(c), &c.Figures, "cash", "price", "pool")
}
