package proof

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// Difference is an entry that only one of two titles has, or that they have with different fields.
type Difference struct {
	Table string `json:"table"`
	Key   string `json:"key"`
	// Change is "added", "removed" or "changed".
	Change string `json:"change"`
	Says   string `json:"says,omitempty"`
	// Fields has those that differ. Before or After is empty where a title lacks the field.
	Fields []FieldChange `json:"fields"`
	// Players has the player counts that it concerns, unless it concerns all that were compared.
	Players []int `json:"players,omitempty"`
	// Idle says that it is a rule which is in force in neither title, so that it makes no difference to play.
	Idle bool `json:"idle,omitempty"`
}

// FieldChange is one field of a Difference.
type FieldChange struct {
	Name   string `json:"name"`
	Before string `json:"before"`
	After  string `json:"after"`
}

type entryID struct{ table, key string }

// entriesOf has a title's entries, and what is on its box as one more. Figures that go by player
// count are those for its own.
func entriesOf(t *interp.Title) []interp.Entry {
	info, c := t.Definition().Info(), t.Components()
	one := func(table, key, value string) interp.Entry {
		return interp.Entry{Table: table, Key: key, Fields: []interp.Field{{Value: value}}}
	}
	all := []interp.Entry{
		one("title", "name", info.Name), one("title", "subtitle", info.Subtitle), one("title", "designer", info.Designer),
		one("title", "publisher", info.Publisher),
		one("title", "players", fmt.Sprintf("%d to %d", info.MinPlayers, info.MaxPlayers)),
	}
	for _, o := range info.Options {
		all = append(all, interp.Entry{Table: "options", Key: o.ID, Says: o.Says})
	}
	figures := map[string]int{"bank": c.Bank, "cash": c.StartingCash, "certificate_limit": c.CertificateLimit}
	if c.UnlimitedBank {
		delete(figures, "bank")
	}
	for _, e := range t.Entries() {
		if figure, byPlayers := figures[e.Key]; byPlayers && e.Table == "setup" {
			e = one(e.Table, e.Key, count(figure))
		}
		all = append(all, e)
	}
	return all
}

// DiffAll lists what differs within some pairs of titles, one for each player count.
func DiffAll(pairs [][2]*interp.Title) (all []Difference) {
	at := map[string]int{}
	for _, pair := range pairs {
		for _, d := range diff(pair[0], pair[1]) {
			key := fmt.Sprint(d)
			if _, known := at[key]; !known {
				at[key], all = len(all), append(all, d)
			}
			all[at[key]].Players = append(all[at[key]].Players, pair[1].Setup().Players)
		}
	}
	for i, d := range all {
		if len(d.Players) == len(pairs) {
			all[i].Players = nil
		}
	}
	return all
}

// diff goes table by table. Where a rule came from does not count.
func diff(a, b *interp.Title) (all []Difference) {
	before, after := entriesOf(a), entriesOf(b)
	old, tables := map[entryID]interp.Entry{}, []string(nil)
	for _, e := range before {
		old[entryID{e.Table, e.Key}] = e
	}
	for _, e := range slices.Concat(before, after) {
		if !slices.Contains(tables, e.Table) {
			tables = append(tables, e.Table)
		}
	}
	for _, e := range after {
		was, kept := old[entryID{e.Table, e.Key}]
		delete(old, entryID{e.Table, e.Key})
		if !kept {
			all = append(all, Difference{e.Table, e.Key, "added", e.Says, changes(interp.Entry{Says: e.Says}, e), nil, false})
		} else if fields := changes(was, e); len(fields) > 0 {
			all = append(all, Difference{e.Table, e.Key, "changed", e.Says, fields, nil, false})
		}
	}
	for _, e := range before {
		if _, gone := old[entryID{e.Table, e.Key}]; gone {
			all = append(all, Difference{e.Table, e.Key, "removed", e.Says, changes(e, interp.Entry{Says: e.Says}), nil, false})
		}
	}
	if all != nil {
		first, second := a.Rulebook(), b.Rulebook()
		for i, d := range all {
			all[i].Idle = first.Idle(d.Table, d.Key) && second.Idle(d.Table, d.Key)
		}
	}
	slices.SortStableFunc(all, func(x, y Difference) int { return slices.Index(tables, x.Table) - slices.Index(tables, y.Table) })
	return all
}

func changes(before, after interp.Entry) []FieldChange {
	all := []FieldChange{{"says", before.Says, after.Says}}
	for _, f := range before.Fields {
		all = append(all, FieldChange{Name: f.Name, Before: f.Value})
	}
	for _, f := range after.Fields {
		if i := slices.IndexFunc(all, func(c FieldChange) bool { return c.Name == f.Name }); i >= 0 {
			all[i].After = f.Value
		} else {
			all = append(all, FieldChange{Name: f.Name, After: f.Value})
		}
	}
	return slices.DeleteFunc(all, func(c FieldChange) bool { return c.Before == c.After })
}

// Lines words a difference: a rule that comes or goes by its sentence, and anything else by its fields.
func (d Difference) Lines() []string {
	head := fmt.Sprintf("%s %s %s", map[string]string{"added": "+", "removed": "-", "changed": "~"}[d.Change], d.Table, d.Key)
	if d.Players != nil {
		head += " (" + list(d.Players, count) + " players)"
	}
	if d.Idle {
		head += " (not in force)"
	}
	switch {
	case d.Change != "changed":
		fields := list(d.Fields, func(f FieldChange) string { return labelled(f.Name, f.Before+f.After) })
		return []string{head + ": " + cmp.Or(d.Says, fields, "plain")}
	case len(d.Fields) == 1 && len(d.Fields[0].Before)+len(d.Fields[0].After) < 70:
		f := d.Fields[0]
		return []string{head + ": " + labelled(f.Name, cmp.Or(f.Before, "(none)")+" -> "+cmp.Or(f.After, "(none)"))}
	}
	lines := []string{head}
	for _, f := range d.Fields {
		if f.Before != "" {
			lines = append(lines, "    - "+labelled(f.Name, f.Before))
		}
		if f.After != "" {
			lines = append(lines, "    + "+labelled(f.Name, f.After))
		}
	}
	return lines
}

func labelled(name, value string) string {
	if name == "" {
		return value
	}
	return name + " " + value
}
