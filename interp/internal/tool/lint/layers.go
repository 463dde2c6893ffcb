package lint

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	conflict  = declare(code{"conflict", diag.Error, true})
	noEffect  = warning("no-effect")
	badChoice = mistake("option")
)

// checkLayers finds options, variants and changes that fight each other or do nothing.
func checkLayers(p *pass) {
	for _, choice := range p.Spec.Choices {
		if p.def.owns(choice.Pos) {
			p.choice(choice)
		}
	}
	type target struct{ table, key, field string }
	last := map[target]def.Change{}
	for _, c := range p.Spec.Changes {
		for _, f := range changed(c) {
			at := target{c.Table, c.Key, f.Key}
			about := strings.TrimSpace(c.Key + " " + f.Key)
			before, again := last[at]
			if !again {
				before, again = last[target{c.Table, c.Key, ""}]
			}
			last[at] = c
			old := fieldAt(c.Old, f.Key)
			same := old != nil && old.String() == f.Value.String()
			switch {
			case again && !same && (before.Layer == c.Layer || isOption(before) && isOption(c)):
				p.report(conflict, about, f.Pos, "%s sets %s in %s, and so does %s (%s), to something else; only this one counts",
					c.Layer, about, c.Table, before.Layer, before.Pos)
			case f.Key != "says" && c.Table != "tiles" && p.def.owns(c.Pos) && (!same || isChoice(c)):
				p.expect(!same, noEffect, c.Layer+" "+about, f.Pos,
					"%s sets %s in %s to what it already is; has its change leaked into the base game?", c.Layer, about, c.Table)
			}
		}
	}
	p.shadows()
}

func isOption(c def.Change) bool { return strings.HasPrefix(c.Layer, "option ") }

func isChoice(c def.Change) bool { return isOption(c) || strings.HasPrefix(c.Layer, "variant ") }

// changed lists what a change sets. A whole entry has no key, and a constant of `data` has data.NAME.
func changed(c def.Change) (fields []def.Field) {
	if c.Verb == "replace" {
		return []def.Field{{Pos: c.Pos, Value: c.Value}}
	}
	for _, f := range c.Value.Fields {
		if f.Key != "data" {
			fields = append(fields, f)
			continue
		}
		for _, own := range f.Value.Fields {
			own.Key = "data." + own.Key
			fields = append(fields, own)
		}
	}
	return fields
}

func fieldAt(n *def.Node, path string) *def.Node {
	for key := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		n = n.Get(key)
	}
	return n
}

func (p *pass) choice(c def.Written) {
	what := strings.TrimSuffix(c.Table, "s") + " " + c.Key
	for _, n := range c.Value.Get("players").Elements() {
		if count := n.AsInt(); count < p.def.title.MinPlayers || count > p.def.title.MaxPlayers {
			p.report(badChoice, c.Key, n.Pos, "the %s is for %d players, and the title for %d to %d",
				what, count, p.def.title.MinPlayers, p.def.title.MaxPlayers)
			return
		}
	}
	if c.Table == "variants" {
		inForce := slices.Contains(p.Spec.Applied, what)
		p.expect(inForce, badChoice, c.Key, c.Pos,
			"the %s never applies: no setup has both its player count and all the options that it needs", what)
		if c.Value.Get("players") == nil && c.Value.Get("needs") == nil {
			p.report(noEffect, c.Key, c.Pos, "the %s has neither `players` nor `needs`, so it changes every game", what)
		}
	}
	needed := slices.ContainsFunc(p.Spec.Choices, func(v def.Written) bool { return has(def.Decode[def.Variant](v.Value).Needs, c.Key) })
	acts := len(c.Value.AsLayer().Fields) > 0
	p.expect(acts || needed || p.usage.names("option", c.Key), noEffect, c.Key+" body", c.Pos,
		"the %s changes nothing, and no rule asks for it", what)
}

// shadows finds a value rule that another of its own layer always overrides.
func (p *pass) shadows() {
	for i, v := range p.Spec.Values {
		if v.When.Given() && v.When.S != "true" || readsBase(p.usage.of("value", v.Key)) {
			continue
		}
		for _, earlier := range p.Spec.Values[:i] {
			if earlier.Point.S == v.Point.S &&
				(earlier.Layer == v.Layer || inLibrary(earlier.Pos) && inLibrary(v.Pos) && !earlier.When.Given()) {
				p.report(conflict, earlier.Key, earlier.Pos,
					"the value %s (%s) never counts: %s (%s) comes after it, always applies, and answers %s without reading `base`",
					earlier.Key, earlier.Layer, v.Key, v.Layer, v.Point.S)
			}
		}
	}
}
