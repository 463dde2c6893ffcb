package draw

import (
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

const (
	// tokenRadius is that of a city's slot.
	tokenRadius = 25
	// spareTokens is how many more each corporation gets if the rules can make tokens, and the title does not say how many.
	spareTokens = 2
)

var tokenCell = point{14 * mm, 14 * mm}

// tokens has the station tokens, a square marker for each company's price, the title's own tokens, and some blanks.
func (p press) tokens() (all []piece) {
	middle := tokenCell.times(0.5)
	add := func(name string, count int, paint func(c *canvas)) {
		all = append(all, slices.Repeat([]piece{{Tokens, name, tokenCell, paint}}, count)...)
	}
	for _, company := range p.box.Companies {
		add("station "+company.ID, len(company.Tokens)+p.moreStations(company), func(c *canvas) {
			paintToken(c, disc(middle, tokenRadius), company.ID, p.livery(company.ID))
		})
	}
	for _, company := range p.box.Companies {
		add("marker "+company.ID, 1, func(c *canvas) {
			c.rect(middle, point{10 * mm, 10 * mm}, mm, p.livery(company.ID), ink)
			c.rect(middle, point{9 * mm, 4.6 * mm}, 0.5*mm, white, "none")
			c.text(middle, company.ID, font{3.8 * mm, ink, true}.within(company.ID, 8.4*mm))
		})
	}
	labelled := func(words, rim string) func(c *canvas) {
		return func(c *canvas) {
			c.circle(middle, tokenRadius-1, white, rim, 4)
			c.centred([]paragraph{{words, 1, true}}, 2.8*mm, hitbox{centre: middle, half: point{4.2 * mm, 3.5 * mm}})
		}
	}
	for _, extra := range p.title.Pieces() {
		if extra.Shape != "token" {
			continue
		}
		if extra.Companies == nil {
			add(extra.Name, extra.Count, labelled(extra.Label, muted))
		}
		for _, id := range extra.Companies {
			add(extra.Name+" "+id, extra.Count, labelled(id+" "+extra.Label, p.livery(id)))
		}
	}
	// Blanks fill the last row, and stand in for whatever else the rules ask for.
	const fewestBlanks = 4
	across := int((window.x - 2*markRoom) / tokenCell.x)
	blanks := fewestBlanks + (across-(len(all)+fewestBlanks)%across)%across
	add("blank", blanks, func(c *canvas) { c.circle(middle, tokenRadius, white, ink, 2) })
	return all
}

func (p press) moreStations(company interp.Company) (more int) {
	declared := false
	for _, extra := range p.title.Pieces() {
		declared = declared || extra.Shape == "station"
		if extra.Shape == "station" && slices.Contains(extra.Companies, company.ID) {
			more += extra.Count
		}
	}
	if !declared && p.book.Uses("add_token") && !p.isMinor(company) {
		return spareTokens
	}
	return more
}
