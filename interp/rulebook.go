package interp

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Rulebook is the rules of a Title that are in force. It leaves out whatever can count in no game: an answer that a later value rule
// always replaces, a check that is always lifted, a step or a round that play never comes to, and all that only those use.
// It is not safe for concurrent use.
type Rulebook struct {
	title   *Title
	force   *rules.Force
	entries map[rules.Ref]Entry
}

// Rulebook works out which of the title's rules are in force.
func (t *Title) Rulebook() *Rulebook {
	b := &Rulebook{t, rules.InForce(t.book, t.spec), map[rules.Ref]Entry{}}
	for _, e := range t.Entries() {
		b.entries[rules.Ref{Table: e.Table, Key: e.Key}] = e
	}
	return b
}

var ruleTables = []string{"constants", "variables", "points", "helpers", "hooks", "events", "values", "checks", "exceptions",
	"triggers", "moves", "steps", "rounds", "routes", "bonuses"}

// Idle reports whether an [Entry] is a rule that is not in force.
func (b *Rulebook) Idle(table, key string) bool {
	r := rules.Ref{Table: table, Key: key}
	return slices.Contains(ruleTables, table) && (!b.force.Has[r] || b.force.Void[r])
}

// Reads reports whether a rule in force reads a built-in name, such as "starting_cash" or "Phase.operating_rounds".
// A printed figure that none reads does not count.
func (b *Rulebook) Reads(name string) bool {
	return b.force.Has[rules.Ref{Table: rules.Queries, Key: name}]
}

// Uses reports whether a rule in force has a built-in effect, such as "add_token".
func (b *Rulebook) Uses(effect string) bool { return b.force.Effects[effect] }

// Components is [Title.Components] without the data for a pack's rules that are not in force. Data of the title's own stays,
// since its designer may play by a rule that is not written yet.
func (b *Rulebook) Components() Components {
	c := b.title.Components()
	prune := func(data *[]Datum) {
		*data = slices.DeleteFunc(*data, func(d Datum) bool {
			return b.Idle("constants", d.Name) && !b.clause(rules.Ref{Table: "constants", Key: d.Name}).Own
		})
	}
	for i := range c.Hexes {
		prune(&c.Hexes[i].Data)
	}
	for i := range c.Tiles {
		prune(&c.Tiles[i].Data)
	}
	for i := range c.Trains {
		prune(&c.Trains[i].Data)
	}
	for i := range c.Phases {
		prune(&c.Phases[i].Data)
	}
	for i := range c.Companies {
		prune(&c.Companies[i].Data)
	}
	for i := range c.Privates {
		prune(&c.Privates[i].Data)
	}
	return c
}

// Answer is what can be said of a decision point before a game is played.
type Answer struct {
	// Rules are those that can give the answer. Where several apply, the last does.
	Rules []Clause
	// Number and Holds have the answer, if it is of their type and is the same in every game.
	Number *int
	Holds  *bool
}

// Answer considers a point for the company with an id, or if that is empty, for any. It has no rules if the point is not in force.
func (b *Rulebook) Answer(point, company string) (a Answer) {
	entity := value.None
	if v, known := b.title.book.Title.Lookup(component.DomainCompany, company); known {
		entity = value.Index(v)
	}
	refs, answer := b.force.Answer(point, entity)
	a.Rules = each(refs, b.clause)
	switch {
	case answer == nil:
	case answer.Type() == value.IntType:
		a.Number = new(value.AsInt(answer))
	case answer.Type() == value.BoolType:
		a.Holds = new(value.AsBool(answer))
	}
	return a
}

// Upgrades has, by the name of each tile, those that can replace it under the title's own rules, somewhere on its map and at some time.
// The first call builds on every hex, which can take seconds.
func (t *Title) Upgrades() map[string][]string {
	t.upgradesOnce.Do(func() { t.upgrades = rules.InForce(t.book, t.spec).Upgrades() })
	all, designs := map[string][]string{}, t.book.Title.Designs
	for old, next := range t.upgrades {
		all[designs[old].Name] = each(next, func(design int) string { return designs[design].Name })
	}
	return all
}

// Clause is one rule of a Rulebook.
type Clause struct {
	Table string `json:"table"`
	Key   string `json:"key"`
	// Says is empty for a point whose own answer is always replaced.
	Says  string `json:"says,omitempty"`
	Layer string `json:"layer"`
	// Own says that its layer is no pack, but the title, one that it extends, a variant or an option.
	Own bool `json:"own,omitempty"`
	// Value is that of a constant. If each of a kind of component has its own, Per is that kind, and Value is the default, if there is one.
	Value string `json:"value,omitempty"`
	Per   string `json:"per,omitempty"`
	// Amended has the fields that a layer has changed since the sentence was written, of which it may not be true.
	Amended []Field `json:"amended,omitempty"`
	// Also names the checks and triggers of a move, or the moves of a step, that stand elsewhere in the book.
	Also []string `json:"also,omitempty"`
	// Under has what is attached to it: a step's moves, a move's checks and triggers, a check's exceptions, a point's value rules
	// in order, and the constants that it reads.
	Under []Clause `json:"under,omitempty"`
}

func (b *Rulebook) clause(r rules.Ref) Clause {
	e := b.entries[r]
	c := Clause{Table: r.Table, Key: r.Key, Says: e.Says, Layer: e.Layer, Own: path.Base(path.Dir(e.Pos.File)) != "lib"}
	switch {
	case r.Table == "constants":
		c.Value, c.Per = b.field(r, "value"), b.field(r, "per")
		if c.Value == "" && c.Per == "" {
			c.Value = cmp.Or(map[string]string{"int": "0", "bool": "false"}[b.field(r, "type")], "none")
		}
	case r.Table == "points" && b.force.Replaced[r]:
		c.Says = ""
	default:
		c.Amended = b.amended(r)
	}
	return c
}

func (b *Rulebook) field(r rules.Ref, name string) string {
	fields := b.entries[r].Fields
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return strings.Trim(fields[i].Value, `"`)
	}
	return ""
}

// wordless are the fields that a sentence does not speak for, or that a Rulebook shows in its order and its Also.
var wordless = []string{"label", "tells", "heading", "caution", "shown", "order", "action", "recorded_as", "auto", "steps", "moves", "in",
	"before", "during"}

func (b *Rulebook) amended(r rules.Ref) (fields []Field) {
	changed := map[string]bool{}
	for _, change := range b.title.spec.Changes {
		if change.Table != r.Table || change.Key != r.Key {
			continue
		}
		if change.Value.Get("says") != nil {
			clear(changed)
			continue
		}
		for _, f := range change.Value.Entries() {
			changed[f.Key] = !slices.Contains(wordless, f.Key) && !sameNode(f.Value, change.Old.Get(f.Key))
		}
	}
	for _, f := range b.entries[r].Fields {
		if changed[f.Name] {
			fields = append(fields, f)
		}
	}
	return fields
}

func sameNode(a, b *def.Node) bool { return b != nil && a.String() == b.String() }
