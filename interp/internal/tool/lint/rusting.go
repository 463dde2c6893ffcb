package lint

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var oddRust = warning("rust")

// checkRusting expects trains to go in the order in which they came.
func checkRusting(p *pass) {
	r := p.roster()
	blamed := map[*card]bool{}
	blame := func(c *card, field, format string, args ...any) {
		if !blamed[c] {
			blamed[c] = true
			p.report(oddRust, c.Key, p.at("trains", c.Key, field), format, args...)
		}
	}
	for _, c := range r {
		for _, by := range mapped(c.face.RustsOn, r.of) {
			if why := whyNotRustedBy(c, by); why != "" {
				blame(c, "rusts_on", "the %s train rusts on the %s, %s", c.Key, by.Key, why)
			}
		}
		for _, by := range mapped(c.face.ObsoleteOn, r.of) {
			if why := whyNotRustedBy(c, by); why != "" {
				blame(c, "obsolete_on", "the %s train becomes obsolete on the %s, %s", c.Key, by.Key, why)
			} else if rust := r.first(c.face.RustsOn); rust != nil && rust.place <= by.place {
				blame(c, "obsolete_on", "the %s train becomes obsolete on the %s, when the %s has already rusted it",
					c.Key, by.Key, rust.Key)
			}
		}
	}
	r.checkRustOrder(p, blamed, blame)
}

// checkRustOrder compares each train with the next, unless that one has a finding already.
func (r roster) checkRustOrder(p *pass, blamed map[*card]bool, blame func(c *card, field, format string, args ...any)) {
	anyRust := slices.ContainsFunc(r, everRusts)
	for _, c := range r {
		next := r.beside(c, 1)
		if next == nil || blamed[next] {
			continue
		}
		own, theirs := r.first(c.face.RustsOn), r.first(next.face.RustsOn)
		later := slices.IndexFunc(r, func(o *card) bool { return o.series == c.series && o.place > c.place && everRusts(o) })
		switch {
		case !everRusts(c) && later >= 0:
			blame(c, "", "the %s train never rusts, though the later %s does; is `rusts_on` missing?", c.Key, r[later].Key)
		case !everRusts(c) && anyRust && p.beforeBrown(c) && r.beside(c, 3) != nil:
			blame(c, "", "the %s train never rusts, though it comes before the brown tiles; is `rusts_on` missing?", c.Key)
		case own != nil && theirs != nil && own.place >= theirs.place:
			blame(c, "rusts_on", "the %s train rusts on the %s, and so lasts as long as the later %s, which rusts on the %s",
				c.Key, own.Key, next.Key, theirs.Key)
		case own == nil && c.face.ObsoleteOn != nil && theirs != nil && !rustsByRule(c):
			blame(c, "obsolete_on", "the %s train only becomes obsolete, though the later %s rusts; is `rusts_on` missing?",
				c.Key, next.Key)
		}
	}
}

// first is the earliest of some cards, or nil.
func (r roster) first(cards []int) *card {
	if len(cards) == 0 {
		return nil
	}
	return r.of(slices.Min(cards))
}

// whyNotRustedBy says why one train should not be the end of another.
func whyNotRustedBy(c, by *card) string {
	switch {
	case by == c:
		return "which is itself"
	case by.series != c.series && by.era <= c.era, by.series == c.series && by.place < c.place:
		return "which comes no later"
	case by.series == c.series && by.place == c.place+1:
		return "the very next train; did you mean a later one?"
	}
	return ""
}

// everRusts reports whether anything ends a train. Data that speaks of rust stands for a rule that does.
func everRusts(c *card) bool {
	return len(c.face.RustsOn)+len(c.face.ObsoleteOn) > 0 || rustsByRule(c)
}

func rustsByRule(c *card) bool {
	return slices.ContainsFunc(c.Data.Entries(), func(f def.Field) bool { return strings.Contains(f.Key, "rust") })
}

func (p *pass) beforeBrown(c *card) bool {
	return slices.IndexFunc(p.Title.Phases, func(phase component.Phase) bool { return slices.Contains(phase.Colors, track.Brown) }) > c.era
}
