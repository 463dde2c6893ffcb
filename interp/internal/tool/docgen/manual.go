package docgen

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

const manualHead = `# Reference

Everything in the title language. [language.md](language.md) explains how the parts fit together,
[rules.md](rules.md#finding-the-names) how to find a name here, and the [glossary](glossary.md) the words.
This page is generated from their declarations by ` + "`go test ./interp/internal/tool/docgen -update`" + `.

[Schema](#schema) · [Effects](#effects) · [Events](#events) · [CEL](#cel) · [Record fields](#record-fields) · [Rule packs](#rule-packs)
`

// page is Markdown being written.
type page struct{ strings.Builder }

func (p *page) printf(format string, args ...any) { fmt.Fprintf(&p.Builder, format, args...) }

func (p *page) table(headings ...string) {
	p.printf("\n| %s |\n|%s\n", strings.Join(headings, " | "), strings.Repeat("---|", len(headings)))
}

func (p *page) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(strings.Join(strings.Fields(cell), " "), "|", `\|`)
	}
	p.printf("| %s |\n", strings.Join(cells, " | "))
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}

// Manual is the text of docs/reference.md.
func Manual() ([]byte, error) {
	schema, err := vet.Load()
	if err != nil {
		return nil, err
	}
	p := &page{}
	p.WriteString(manualHead)
	p.schema(schema)
	p.effects()
	p.cel()
	p.recordFields()
	err = p.packs()
	return []byte(p.String()), err
}

// schema lists the definitions in the order in which a file comes to them.
func (p *page) schema(schema vet.Schema) {
	p.printf("\n## Schema\n\nA field in bold is required.\n")
	queue, simple := []*vet.Shape{schema["#File"], schema["#Scenarios"]}, []*vet.Shape(nil)
	seen := map[*vet.Shape]bool{schema["#Effect"]: true}
	mention := func(s *vet.Shape) { queue = append(queue, s) }
	for ; len(queue) > 0; queue = queue[1:] {
		switch s := queue[0]; {
		case seen[s]:
		case s.Kind != def.Struct || s.Key != nil:
			seen[s], simple = true, append(simple, s)
			spell(s, mention)
		default:
			seen[s] = true
			p.printf("\n### %s\n\n%s\n", s.Name[1:], s.Doc)
			for _, embedded := range s.Embeds {
				p.printf("It also has the fields of %s.\n", typeOf(embedded, mention))
			}
			p.table("field", "type", "meaning")
			p.fields("", s, mention)
		}
	}
	p.printf("\n### Simple types\n")
	p.table("type", "is", "meaning")
	for _, s := range simple {
		p.row(s.Name[1:], spell(s, func(*vet.Shape) {}), s.Doc)
	}
}

func (p *page) fields(prefix string, s *vet.Shape, mention func(*vet.Shape)) {
	for _, f := range s.Fields {
		name := code(prefix + f.Name)
		if f.Required {
			name = "**" + name + "**"
		}
		p.row(name, typeOf(f.Shape, mention), f.Doc)
		for inner := f.Shape; inner != nil && inner.Name == ""; inner = inner.Elem {
			p.fields(prefix+f.Name+".", inner, mention)
		}
	}
}

func typeOf(s *vet.Shape, mention func(*vet.Shape)) string {
	switch {
	case s.Name == "":
		return spell(s, mention)
	case s.Name == "#Effect":
		return "[Effect](#effects)"
	case s.Kind != def.Struct || s.Key != nil:
		mention(s)
		return "[" + s.Name[1:] + "](#simple-types)"
	}
	mention(s)
	return "[" + s.Name[1:] + "](#" + strings.ToLower(s.Name[1:]) + ")"
}

func spell(s *vet.Shape, mention func(*vet.Shape)) string {
	switch {
	case s.Choices != nil:
		words := make([]string, len(s.Choices))
		for i, choice := range s.Choices {
			words[i] = typeOf(choice, mention)
		}
		return strings.Join(words, " or ")
	case s.Kind == def.List:
		return "list of " + typeOf(s.Elem, mention)
	case s.Key != nil:
		return "table of " + typeOf(s.Elem, mention) + " by " + typeOf(s.Key, mention)
	case s.Kind == "":
		return "anything"
	case s.Pattern != nil:
		return "string matching " + code(s.Pattern.String())
	}
	return strings.TrimPrefix(s.Describe(), "a ")
}

func (p *page) effects() {
	p.printf("\n## Effects\n\nThese steer an effect list or the game.\n")
	p.table("key", "meaning")
	for _, c := range rules.Controls {
		p.row(code(c.Name), c.Doc)
	}
	p.printf("\n`ask` and `turn` take `who` (CEL), `steps` (a list of names) and perhaps `about` (CEL), " +
		"which those steps read as `subject`.\n")
	p.printf("\nThese change the game. Each argument is CEL; one marked `?` may be left out.\n")
	p.table("effect", "arguments", "meaning")
	for _, e := range builtin.Effects() {
		var args []string
		for _, arg := range e.Args {
			name := map[bool]string{true: arg.Name + "?", false: arg.Name}[arg.Optional]
			args = append(args, strings.TrimPrefix(code(name)+": "+typesOf(arg)+". "+arg.Doc, ": "))
		}
		p.row(code(e.Name), strings.Join(args, "<br>"), e.Doc)
	}
	p.printf("\n## Events\n\nThese are built in. Packs and titles declare more.\n")
	p.table("event", "raised when")
	for _, e := range builtin.Events {
		p.row(code(e.String()), e.Doc)
	}
}

func (p *page) cel() {
	p.printf("\n## CEL\n\n`Player`, `Company` and `Private` are names for `Entity`.\n\n### Loops\n\nEach is " +
		"written `items.NAME(x, body)`, where the items are of type `T`.\n")
	p.table("loop", "body", "gives", "meaning")
	for _, l := range expr.Loops {
		p.row(code(l.Name), code(l.Body), code(l.Result), l.Doc)
	}
	groups := map[string][]expr.Decl{}
	for _, f := range expr.Pure {
		groups[" Functions"] = append(groups[" Functions"], f.Decl)
	}
	for _, q := range rules.ProgressQueries {
		groups[" Progress"] = append(groups[" Progress"], q.Decl)
	}
	for _, q := range builtin.Queries() {
		group := " The game"
		if q.Of != nil {
			group = expr.TypeName(q.Of) + " values"
		}
		groups[group] = append(groups[group], q.Decl)
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		p.printf("\n### %s\n", strings.TrimSpace(group))
		p.table("name", "meaning")
		for _, d := range groups[group] {
			p.row(code(d.String()), d.Doc)
		}
	}
}

func (p *page) recordFields() {
	p.printf("\n## Record fields\n\nThese are the standard fields of an action. A free-form field holds the id of whatever is chosen,\n")
	p.printf("and so does any field that a title names. `choice` can also have parts, as in `choice.from`.\n")
	p.table("field", "type", "may come with")
	for _, name := range codec.Names() {
		f, _ := codec.Named(name)
		kind := "free-form"
		if f.Type != nil {
			kind = code(expr.TypeName(f.Type))
		}
		p.row(code(name), kind, code(strings.Join(f.Covers, "`, `")))
	}
}
