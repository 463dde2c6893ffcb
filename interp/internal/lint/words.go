package lint

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/trestle18xx/trestle/interp/internal/def"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/track"
	"github.com/trestle18xx/trestle/interp/internal/world"
)

var (
	unknownWord = declare(code{"unknown-word", diag.Error, true})
	spelling    = warning("spelling")
)

// usualTerrain has the words that a terrain is probably a slip for, if it is close to one.
var usualTerrain = []string{"water", "mountain", "hill", "swamp", "desert", "river", "lake", "forest"}

// words resolves the words that a title makes up for itself: kinds, labels, terrains and the like.
var words = check{run: func(p *pass) {
	known := p.vocabulary()
	for _, r := range p.usage.rules {
		for _, x := range r.exprs {
			for _, l := range x.Literals {
				if !slices.Contains(world.OpenDomains, l.Domain) || l.Domain == world.DomainLimitKind {
					continue
				}
				// A pack's rule, or one from the title that this extends, may be about what this title lacks.
				if found := slices.Contains(known[l.Domain], l.Text); found {
					p.cleared = append(p.cleared, topic{unknownWord, l.Text})
				} else if isOwn(p.def, r.Pos) && !inLibrary(x.Text.Pos) {
					p.expect(false, unknownWord, l.Text, p.def.Sources.Locate(x.Text, l.Offset), "%s", diag.NoSuch(l.Domain, l.Text, known[l.Domain]))
				}
			}
		}
	}
	p.looseWords(known)
	p.mapWords(known)
	p.kinds(known[world.DomainKind])
	for _, c := range p.Spec.Companies {
		if _, ok := colornames.Map[c.Color]; !ok && c.Color != "" && c.Color[0] != '#' && c.Color != "rebeccapurple" {
			p.report(unknownWord, c.Color, p.at("companies", c.Key, "color"), "%s", diag.NoSuch("CSS colour", c.Color, colornames.Names))
		}
	}
}}

// vocabulary lists the words of each open domain, once for each use.
func (p *pass) vocabulary() map[string][]string {
	known := map[string][]string{}
	add := func(domain string, words ...string) {
		known[domain] = append(known[domain], filter(words, func(w string) bool { return w != "" })...)
	}
	addTile := func(t *track.Tile) {
		add(world.DomainLabel, label(t), t.FutureLabel)
		for _, terrain := range t.Terrain {
			add(world.DomainTerrain, terrain.Types...)
		}
		for _, icon := range t.Icons {
			add(world.DomainIcon, icon.Name)
		}
		for _, stop := range t.Stops {
			add(world.DomainGroup, stop.Groups...)
		}
	}
	for i, h := range p.Title.Grid.Hexes {
		addTile(h.Printed)
		add(world.DomainPlace, p.Title.Hexes[i].Name)
	}
	for _, d := range p.Title.Designs {
		addTile(d.Tile)
	}
	for _, e := range p.Title.Entities {
		add(world.DomainKind, e.Kind)
	}
	return known
}

// slipFor finds the word of which a word that is used once is probably a misspelling.
func slipFor(word string, used, usual []string) (string, bool) {
	const shortest = 4
	if len(word) < shortest || slices.Contains(usual, word) {
		return "", false
	}
	others := filter(used, func(w string) bool { return w != word })
	if len(used)-len(others) > 1 {
		others = nil
	}
	// Words that differ in a number are a series, and not a slip.
	return closeTo(word, filter(append(others, usual...), func(w string) bool { return digitless(w) != digitless(word) }))
}

func digitless(word string) string { return strings.Trim(word, "0123456789") }

func (p *pass) mapWords(known map[string][]string) {
	for i, h := range p.Title.Grid.Hexes {
		look := func(domain, word string, usual []string) {
			if p.usage.names(domain, word) {
				return
			}
			if near, ok := slipFor(word, known[domain], usual); ok {
				p.report(spelling, word, p.inHex(i, `\b`+regexp.QuoteMeta(word)), "%s has the %s %q; did you mean %q?", h.ID, domain, word, near)
			}
		}
		for _, terrain := range h.Printed.Terrain {
			for _, word := range terrain.Types {
				look(world.DomainTerrain, word, usualTerrain)
			}
		}
		for _, icon := range h.Printed.Icons {
			look(world.DomainIcon, icon.Name, nil)
		}
		for _, stop := range h.Printed.Stops {
			for _, word := range stop.Groups {
				look(world.DomainGroup, word, nil)
			}
		}
	}
}

func (p *pass) kinds(known []string) {
	for _, e := range p.Spec.All {
		kind := e.Value.Get("kind")
		if e.Table != "companies" && e.Table != "privates" || kind == nil || p.usage.names(world.DomainKind, kind.Text) ||
			slices.ContainsFunc(p.Spec.Phases, func(phase def.Phase) bool { return phase.TrainLimit.Get(kind.Text) != nil }) {
			continue
		}
		if near, ok := slipFor(kind.Text, known, []string{"major", "minor", "national"}); ok {
			p.report(spelling, kind.Text, kind.Pos, "%s is of the kind %q, which no rule names; did you mean %q?", e.Key, kind.Text, near)
		}
	}
}

var plainWord = regexp.MustCompile(`^[\pL\pN_-]+$`)

// looseWords looks at strings of no domain. One that a rule tests for must come from somewhere, and
// one that stands alone beside a word in use is probably that word.
func (p *pass) looseWords(known map[string][]string) {
	type use struct {
		text     diag.Text
		offset   int
		compared bool
	}
	uses, order := map[string][]use{}, []string(nil)
	note := func(word string, u use) {
		if uses[word] == nil {
			order = append(order, word)
		}
		uses[word] = append(uses[word], u)
	}
	for _, r := range p.usage.rules {
		for _, x := range r.exprs {
			for _, w := range x.Words {
				if plainWord.MatchString(w.Text) {
					note(w.Text, use{x.Text, w.Offset, w.Compared})
				}
			}
		}
	}
	fixed := []string{"cash", "certificates", "privates", "trains", "tokens"} // what `transfer` takes
	p.data(func(k def.Constant, _ string, n *def.Node) {
		if fixed = append(fixed, k.OneOf...); !strings.Contains(k.Type.S, "string") {
			return
		}
		walk(n, func(f def.Field) { fixed = append(fixed, f.Key) })
		for _, s := range filter(scalars(n), func(s *def.Node) bool { return s.Kind == def.String && plainWord.MatchString(s.Text) }) {
			note(s.Text, use{text: s.AsText()})
		}
	})
	for _, k := range p.Spec.Constants {
		fixed = append(fixed, k.OneOf...)
	}
	for _, all := range []map[string][]string{known, world.Words} {
		for _, domain := range sortedKeys(all) {
			fixed = append(fixed, all[domain]...)
		}
	}
	for _, e := range p.Spec.All {
		if e.Table == "variables" {
			fixed = append(fixed, mapped(scalars(e.Value.Get("value")), func(n *def.Node) string { return n.Text })...)
		}
	}
	fixed = slices.Compact(slices.Sorted(slices.Values(fixed)))
	for _, word := range order {
		first := uses[word][0]
		given := slices.ContainsFunc(uses[word], func(u use) bool { return !u.compared })
		if slices.Contains(fixed, word) || given && len(uses[word]) > 1 {
			p.cleared = append(p.cleared, topic{spelling, word})
		} else if inLibrary(first.text.Pos) {
			continue
		} else if near, ok := slipFor(word, order, fixed); ok && (!given || len(uses[near]) > 1 || slices.Contains(fixed, near) || uses[near][0].compared) {
			p.expect(false, spelling, word, p.def.Sources.Locate(first.text, first.offset), "nothing else in the title has the word %q; did you mean %q?", word, near)
		} else if !given && !p.isID(word) && len(word) > 3 {
			p.expect(false, spelling, word, p.def.Sources.Locate(first.text, first.offset), "this tests for the word %q, which no rule or data ever gives", word)
		}
	}
}

func (p *pass) isID(word string) bool {
	return slices.ContainsFunc(p.Spec.All, func(e def.Written) bool { return e.Key == word })
}
