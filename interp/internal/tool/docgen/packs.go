package docgen

import (
	"cmp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

func (p *page) packs() error {
	everything := fstest.MapFS{"all.cue": {Data: []byte("import \"github.com/trestle18xx/trestle/defs/lib\"\nall: lib\n")}}
	file, err := load.Evaluate(load.Folder{FS: everything}, "all.cue", "#Datum")
	if err != nil {
		return err
	}
	all := slices.SortedFunc(slices.Values(file.Root.Get("all").Fields), func(a, b def.Field) int { return strings.Compare(a.Key, b.Key) })
	p.printf("\n## Rule packs\n\nA title lists these under `packs`, after `import \"github.com/trestle18xx/trestle/defs/lib\"`.\n")
	p.table("name", "is")
	for _, f := range all {
		var members []string
		for _, member := range f.Value.Flattened() {
			members = append(members, cmp.Or(member.Get("pack").AsText().S, member.Text))
		}
		if members != nil {
			p.row(code("lib."+f.Key), "The list "+strings.Join(members, ", ")+".")
		} else {
			p.row("["+code("lib."+f.Key)+"](#lib"+f.Key+")", f.Value.Get("says").Text)
		}
	}
	for _, f := range all {
		if f.Value.Kind == def.Struct {
			p.pack(f)
		}
	}
	return nil
}

func (p *page) pack(pack def.Field) {
	p.printf("\n### lib.%s\n\n%s\n", pack.Key, pack.Value.Get("says").Text)
	for _, base := range pack.Value.Get("packs").Flattened() {
		p.printf("It brings [`lib.%s`](#lib%[1]s) with it.\n", base.Get("pack").Text)
	}
	if tiles := pack.Value.Get("tiles"); tiles != nil {
		p.tiles(tiles)
		return
	}
	pack.Value = pack.Value.Expanded(&diag.Report{})
	p.layer(pack.Value)
	for _, quirk := range pack.Value.Get("quirks").Entries() {
		var options []string
		for _, option := range quirk.Value.Get("of").Elements() {
			options = append(options, code(option.Text))
		}
		p.printf("\nThe quirk %s, with %s: %s\n",
			code(quirk.Key), cmp.Or(strings.Join(options, " or "), code(def.SiteRules)), quirk.Value.Get("says").Text)
		p.layer(quirk.Value)
	}
}

func (p *page) layer(body *def.Node) {
	p.table("table", "entry", "meaning", "as written")
	for _, verb := range []string{"", "replace", "amend"} {
		layer := cmp.Or(body.Get(verb), &def.Node{})
		if verb == "" {
			layer = body
		}
		for _, table := range def.Tables {
			for _, e := range layer.Get(table).Entries() {
				p.row(strings.TrimSpace(verb+" "+table), code(signature(table, e)), e.Value.Get("says").AsText().S, written(e.Value))
			}
		}
	}
	for _, table := range body.Get("remove").Entries() {
		p.row("remove "+table.Key, code(table.Value.String()), "", "")
	}
}

func (p *page) tiles(tiles *def.Node) {
	byColor := map[string][]string{}
	for _, t := range tiles.Fields {
		byColor[t.Value.Get("color").Text] = append(byColor[t.Value.Get("color").Text], t.Key)
	}
	p.table("colour", "tiles")
	for _, color := range []string{"yellow", "green", "brown", "gray"} {
		p.row(color, strings.Join(byColor[color], " "))
	}
}

// signature is an entry's name, with its parameters and type if it has them.
func signature(table string, e def.Field) string {
	text := e.Key
	if slices.Contains([]string{"points", "helpers", "events"}, table) {
		text += "(" + e.Value.Get("takes").AsText().S + ")"
	}
	if gives := cmp.Or(e.Value.Get("gives"), e.Value.Get("type")); gives != nil {
		text += ": " + gives.Text
	}
	return text
}

func written(n *def.Node) string {
	if n.Kind != def.Struct {
		return code(n.String())
	}
	var parts []string
	for _, f := range n.Without("says", "takes", "gives", "type").Fields {
		parts = append(parts, code(f.Key+": "+f.Value.String()))
	}
	return strings.Join(parts, "<br>")
}
