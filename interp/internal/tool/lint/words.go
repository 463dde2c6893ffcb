package lint

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
)

var (
	unknownWord = declare(code{"unknown-word", diag.Error, true})
	spelling    = warning("spelling")
)

// usualTerrain has the words that a terrain is probably a typo for, if it is close to one.
var usualTerrain = []string{"water", "mountain", "hill", "swamp", "desert", "river", "lake", "forest"}

// checkWords resolves the words that a title makes up for itself: kinds, labels, terrains and the like.
func checkWords(p *pass) {
	known := p.vocabulary()
	for _, typo := range p.misspeltKinds() {
		known[builtin.DomainKind] = append(known[builtin.DomainKind], typo.meant)
	}
	for _, r := range p.usage.rules {
		for _, x := range r.exprs {
			for _, l := range x.Literals {
				if !slices.Contains(builtin.OpenDomains, l.Domain) || l.Domain == builtin.DomainLimitKind {
					continue
				}
				// A pack's rule, or one from the title that this extends, may be about what this title lacks.
				if found := slices.Contains(known[l.Domain], l.Text); found {
					p.cleared = append(p.cleared, topic{unknownWord, l.Text})
				} else if p.def.owns(r.Pos) && !inLibrary(x.Text.Pos) {
					p.expect(false, unknownWord, l.Text, p.def.title.Sources.Locate(x.Text, l.Offset), "%s",
						diag.NoSuch(l.Domain, l.Text, known[l.Domain]))
				}
			}
		}
	}
	p.mapWords(known)
	for _, c := range p.Spec.Companies {
		if _, ok := colornames.Map[c.Color]; !ok && c.Color != "" && c.Color[0] != '#' && c.Color != "rebeccapurple" {
			p.report(unknownWord, c.Color, p.at("companies", c.Key, "color"), "%s", diag.NoSuch("CSS colour", c.Color, colornames.Names))
		}
	}
}

// vocabulary lists the words of each open domain, once for each use.
func (p *pass) vocabulary() map[string][]string {
	known := map[string][]string{}
	add := func(domain string, words ...string) {
		known[domain] = append(known[domain], filter(words, func(w string) bool { return w != "" })...)
	}
	addTile := func(t *track.Tile) {
		add(builtin.DomainLabel, label(t), t.FutureLabel)
		for _, terrain := range t.Terrain {
			add(builtin.DomainTerrain, terrain.Types...)
		}
		for _, icon := range t.Icons {
			add(builtin.DomainIcon, icon.Name)
		}
		for _, stop := range t.Stops {
			add(builtin.DomainGroup, stop.Groups...)
		}
	}
	for i, h := range p.Title.Grid.Hexes {
		addTile(h.Printed)
		add(builtin.DomainPlace, p.Title.Hexes[i].Name)
	}
	for _, d := range p.Title.Designs {
		addTile(d.Tile)
	}
	for _, e := range p.Title.Entities {
		add(builtin.DomainKind, e.Kind)
	}
	return known
}

// typoFor finds the word of which a word that is used once is probably a misspelling.
func typoFor(word string, used, usual []string) (string, bool) {
	const shortest = 4
	if len(word) < shortest || slices.Contains(usual, word) {
		return "", false
	}
	others := filter(used, func(w string) bool { return w != word })
	if len(used)-len(others) > 1 {
		others = nil
	}
	// Words that differ in a number are a series, and not a typo.
	return closeTo(word, filter(append(others, usual...), func(w string) bool { return digitless(w) != digitless(word) }))
}

func digitless(word string) string { return strings.Trim(word, "0123456789") }

func (p *pass) mapWords(known map[string][]string) {
	blamed := map[string]bool{}
	examine := func(t *track.Tile, at func(pattern string) Pos) {
		look := func(domain, word string, usual []string) {
			if near, ok := typoFor(word, known[domain], usual); ok && !blamed[near] && !p.usage.names(domain, word) {
				if uses := filter(known[domain], func(w string) bool { return w == near }); len(uses) == 1 &&
					len(word) > len(near) && !slices.Contains(usual, near) {
					return // of two words that are each used once, the shorter has probably lost a letter
				}
				blamed[word] = true
				p.report(spelling, word, at(`\b`+regexp.QuoteMeta(word)), "%s has the %s %q; did you mean %q?", t.Name, domain, word, near)
			}
		}
		for _, terrain := range t.Terrain {
			for _, word := range terrain.Types {
				look(builtin.DomainTerrain, word, usualTerrain)
			}
		}
		for _, icon := range t.Icons {
			look(builtin.DomainIcon, icon.Name, nil)
		}
		for _, stop := range t.Stops {
			for _, word := range stop.Groups {
				look(builtin.DomainGroup, word, nil)
			}
		}
	}
	for i, h := range p.Title.Grid.Hexes {
		examine(h.Printed, func(pattern string) Pos { return p.inHex(i, pattern) })
	}
	for _, d := range p.Title.Designs {
		examine(d.Tile, func(pattern string) Pos {
			return p.inTrack(p.entry("tiles", d.Name).Value.Get("track").AsText(), pattern, p.designAt(d.Name))
		})
	}
}
