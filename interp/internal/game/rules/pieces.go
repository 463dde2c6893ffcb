package rules

import "slices"

// checkPieces finds kinds that no company has, for which nothing would be printed.
func (c *Compiler) checkPieces() {
	if len(c.Spec.Pieces) == 0 {
		return
	}
	t := c.Book.Title
	var kinds []string
	for _, e := range t.Entities[t.Companies.From:t.Companies.To] {
		kinds = append(kinds, e.Kind)
	}
	kinds = slices.Compact(slices.Sorted(slices.Values(kinds)))
	for _, piece := range c.Spec.Pieces {
		for _, kind := range piece.Kinds {
			if !slices.Contains(kinds, kind.S) {
				c.report.Unknown(kind, "kind of company", kinds)
			}
		}
	}
}
