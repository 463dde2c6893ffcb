package rules

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// derivedField is a field of an action that an expression works out from the move's terms.
type derivedField struct {
	*codec.Field
	value *Expr
	// needed says that a choice has no other field. Otherwise it is compared only if a record has it, and is not ignored.
	needed, ignored bool
}

// respell gives moves the action and the entity_type of their spellings, and returns those by move.
func (c *Compiler) respell(moves map[string]def.Move) map[string]def.Spelling {
	spellings := map[string]def.Spelling{}
	for _, s := range c.Spec.Spellings {
		m, known := moves[s.Key]
		if !known {
			c.report.Unknown(diag.Text{S: s.Key, Pos: s.Pos}, "move", keys(c.Spec.Moves))
			continue
		}
		m.Action, m.RecordedAs = cmp.Or(s.Action, m.Action), cmp.Or(s.RecordedAs, m.RecordedAs)
		moves[s.Key], spellings[s.Key] = m, s
	}
	return spellings
}

// inheritSpelling takes what any move of its lineage ignores, and the nearest `fields` that were written for its terms.
func (m *moveDraft) inheritSpelling(moves map[string]def.Move, spellings map[string]def.Spelling) {
	sameTerms := true
	for _, name := range m.lineage {
		m.spelling.Ignores = append(m.spelling.Ignores, spellings[name].Ignores...)
		if sameTerms {
			m.spelling.Fields = cmp.Or(m.spelling.Fields, spellings[name].Fields)
		}
		sameTerms = sameTerms && moves[name].With == nil
	}
}

// fieldFor is the field that the move's spelling gives to a term as it stands, if any.
func (m *moveDraft) fieldFor(term string) diag.Text {
	for _, f := range m.spelledFields() {
		if strings.TrimSpace(f.Value.Text) == term {
			return f.Name()
		}
	}
	return diag.Text{}
}

func (m *moveDraft) spelledFields() []def.Field {
	return byKey(cmp.Or(m.spelling.Fields, &def.Node{}))
}

// field gives nil after a mistake.
func (c *Compiler) field(name diag.Text) *codec.Field {
	f, ok := codec.Named(name.S)
	if !ok {
		c.report.Inside(name, 0, "move", "%q cannot be a field of a move in records; give it a `field` of another name", name.S)
		return nil
	}
	return f
}

// compileSpelling finds the derived fields, and lists all that the move's actions may have.
func (c *Compiler) compileSpelling(m *moveDraft, scope []expr.Var, unsettled uint64) {
	m.derived = make([][]derivedField, len(scope))
	for _, f := range m.spelledFields() {
		if term := strings.TrimSpace(f.Value.Text); m.fieldFor(term).S == f.Key && slotNamed(scope, term) > 0 {
			continue
		}
		d := derivedField{Field: c.field(f.Name()), ignored: names(m.spelling.Ignores, f.Key)}
		switch {
		case d.Field == nil:
		case d.Type == value.RunType:
			c.report.Add(f.Pos, "move", "`routes` must hold a choice as it stands")
		case d.Type == nil:
			d.value = c.Expr(m.Rule, f.Value.AsText(), scope)
		default:
			d.value = c.Expr(m.Rule, f.Value.AsText(), scope, d.Type)
		}
		if reads(d.value)&unsettled != 0 && !d.ignored {
			c.report.Add(f.Pos, "move", "a field cannot be worked out from an open amount or a run, unless it is in `ignores`")
		} else if d.value != nil {
			m.derive(d)
		}
	}
	for _, t := range m.Terms {
		if t.Field != nil {
			m.fields = append(m.fields, t.Field.Holds()...)
		}
	}
	for _, name := range m.spelling.Ignores {
		m.fields = append(m.fields, name.S)
	}
}

func slotNamed(scope []expr.Var, name string) int {
	return slices.IndexFunc(scope, func(v expr.Var) bool { return v.Name == name })
}

// derive adds a derived field. A free-form one stands in for each choice that it reads, unless that was given a field.
func (m *moveDraft) derive(d derivedField) {
	for i, spec := range m.terms {
		t := &m.Terms[i]
		if d.Type == nil && !d.ignored && t.Kind == Listed && d.value.Reads>>(i+1)&1 != 0 &&
			!cmp.Or(spec.Field, m.fieldFor(t.Name)).Given() {
			t.Field, d.needed = nil, true
		}
	}
	last := max(bits.Len64(d.value.Reads)-1, 0)
	m.derived[last], m.fields = append(m.derived[last], d), append(m.fields, d.Holds()...)
}

// RecordedAs is the `entity_type` with which an entity makes a move.
func (r *Runtime) RecordedAs(m *Move, actor int) string {
	if m.RecordedAs != "" {
		return m.RecordedAs
	}
	return r.World.Title.Entities[actor].RecordedAs
}

// Write gives an option's form in a record.
func (r *Runtime) Write(o Option) (a record.Action) {
	r.WriteOver(&a, o)
	return a
}

// WriteOver is Write in the place of another action, whose ID stays.
func (r *Runtime) WriteOver(a *record.Action, o Option) {
	actor := value.Index(o.Values[0])
	*a = record.Action{ID: a.ID, Type: o.Move.Action, Entity: record.ID(r.World.ID(actor)), EntityType: r.RecordedAs(o.Move, actor)}
	for i, t := range o.Move.Terms {
		if t.Field != nil && !t.implied {
			t.Field.Write(r.World, a, o.Values[i+1])
		}
	}
	for _, ready := range o.Move.derived {
		for _, d := range ready {
			d.Write(r.World, a, r.Eval(d.value, o.Values))
		}
	}
}

// strayField refuses an action that has a field which the move does not read, and which might change what it means.
// The first release dropped such fields, other than a train handed in.
func (r *Runtime) strayField(m *Move, a *record.Action) *Refusal {
	name := codec.Unread(r.World, a, m.fields)
	if r.World.Title.FirstRelease {
		name = ""
		if (a.Exchange != "") != slices.Contains(m.fields, "exchange") {
			name = "exchange"
		}
	}
	if name == "" {
		return nil
	}
	refusal := refuse(m.Rule, "this move has no field %q%s", name, diag.Suggest(name, m.fields))
	refusal.Misnamed = record.IsCustom(name) &&
		!slices.ContainsFunc(r.Book.Moves, func(o *Move) bool { return slices.Contains(o.fields, name) })
	return refusal
}

// misspelt compares a derived field with an action.
func (r *Runtime) misspelt(m *Move, d *derivedField, a *record.Action, locals []value.Value) *Refusal {
	if d.ignored {
		return nil
	}
	written, err := d.Read(r.World, a)
	if err != nil {
		return Unreadable(m.Rule, err)
	}
	if written == nil && !d.needed {
		return nil
	}
	switch v := r.Eval(d.value, locals); {
	case written == nil && d.Text(r.World, v) != "":
		return refuse(m.Rule, "the action has no `%s`", d.Name)
	case written == nil, d.Text(r.World, v) == d.Text(r.World, written):
		return nil
	case d.needed:
		return refuse(m.Rule, "the %s cannot be %s", d.Name, r.World.Describe(written))
	default:
		return refuse(m.Rule, "the %s is %s, not %s", d.Name, r.World.Describe(v), r.World.Describe(written))
	}
}
