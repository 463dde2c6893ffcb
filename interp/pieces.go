package interp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// PrintedPiece is something that a printed set needs besides the [Components].
type PrintedPiece struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Says  string `json:"says"`
	// Shape is "token", "card" or "station".
	Shape string `json:"shape"`
	// Count is how many there are, or if it has the ids of some Companies, how many each of those has.
	Count     int      `json:"count"`
	Companies []string `json:"companies,omitempty"`
}

// Pieces lists those that the title declares.
func (t *Title) Pieces() []PrintedPiece {
	box := t.book.Title
	return each(t.spec.Pieces, func(p def.Piece) PrintedPiece {
		label := strings.ToUpper(p.Key[:1]) + strings.ReplaceAll(p.Key[1:], "_", " ")
		piece := PrintedPiece{Name: p.Key, Label: cmp.Or(p.Label, label), Says: p.Says, Shape: cmp.Or(p.Shape, "token"), Count: p.Count}
		for _, e := range box.Entities[box.Companies.From:box.Companies.To] {
			if len(p.Kinds) == 0 && p.Shape == "station" || slices.ContainsFunc(p.Kinds, func(k diag.Text) bool { return k.S == e.Kind }) {
				piece.Companies = append(piece.Companies, e.ID)
			}
		}
		return piece
	})
}
