package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	duplicate = mistake("duplicate")
	repeated  = warning("repeated")
)

// idLists are the fields whose lists name each thing once.
var idLists = []string{"on", "rusts_on", "obsolete_on", "tiles", "reserves", "reserved", "moves", "checks", "waives", "in", "steps",
	"stops", "players", "excludes", "needs", "one_of", "touches", "about"}

// checkRepeats finds what is given twice, where CUE sees nothing wrong.
func checkRepeats(p *pass) {
	for _, e := range slices.Concat(p.Spec.All, p.Spec.Choices) {
		if e.Table == "tiles" || e.Table == "hexes" || e.Table == "constants" {
			continue
		}
		walk(e.Value, func(f *def.Field) {
			if slices.Contains(idLists, f.Key) {
				p.once(duplicate, f.Key, f.Value)
			}
		})
	}
	brought := map[[2]string]string{}
	p.data(func(k def.Constant, owner string, n *def.Node) {
		if !strings.Contains(k.Type.S, "int") || strings.Contains(k.Type.S, "Company") || strings.Contains(k.Type.S, "Private") {
			p.once(repeated, k.Key, n)
		}
		if !strings.Contains(k.Type.S, "Certificate") {
			return
		}
		for _, id := range scalars(n) {
			if other := brought[[2]string{k.Key, id.Text}]; other != "" && other != owner {
				p.report(repeated, id.Text, id.Pos, "both %s and %s have the certificate %s in %s", other, owner, id.Text, k.Key)
			}
			brought[[2]string{k.Key, id.Text}] = owner
		}
	})
	for _, table := range []string{"trains", "phases"} {
		p.distinct(duplicate, table, "order")
	}
	for _, table := range []string{"companies", "privates"} {
		p.distinct(repeated, table, "order")
		p.distinct(repeated, table, "name")
	}
	p.distinct(duplicate, "hexes", "printed")
	seats := p.Spec.Setup.DummyPlayers
	for i, seat := range seats {
		if slices.ContainsFunc(seats[:i], func(o def.DummyPlayer) bool { return o.ID == seat.ID }) {
			p.report(duplicate, seat.ID, p.entry("setup", "dummy_players").Pos, "two dummy players have the id %q", seat.ID)
		}
	}
}

// once reports an item that a list has twice. Lists within a list share their items out.
func (p *pass) once(c *code, name string, n *def.Node) {
	seen := map[string]bool{}
	for _, item := range n.Flattened() {
		if item.Kind != def.Struct && seen[item.Text] {
			p.report(c, item.Text, item.Pos, "%s has %s twice; was another meant?", name, item)
		}
		seen[item.Text] = true
	}
	for _, f := range n.Entries() {
		p.once(c, name, f.Value)
	}
}

// distinct reports entries of a table that have the same value in a field.
func (p *pass) distinct(c *code, table, field string) {
	seen := map[string]def.Written{}
	for _, e := range p.Spec.All {
		if e.Table != table || e.Value.Get(field) == nil {
			continue
		}
		n := e.Value.Get(field)
		other, again := seen[n.Text]
		seen[n.Text] = e
		if !again || field == "name" && digitless(e.Key) != "" && digitless(e.Key) == digitless(other.Key) {
			continue
		}
		if at := other.Value.Get(field); at.Pos.File == n.Pos.File && cmp.Less(n.Pos.Line, at.Pos.Line) {
			e, other, n = other, e, at
		}
		p.report(c, e.Key, n.Pos, "%s and %s in %s both have the %s %s", other.Key, e.Key, table, field, n)
	}
}
