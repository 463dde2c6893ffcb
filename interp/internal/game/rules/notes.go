package rules

import (
	"iter"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Cell is a variable for some owners.
type Cell struct {
	Variable *Variable
	Owners   []value.Value
}

// Is reports whether two cells are the same one.
func (c Cell) Is(other Cell) bool {
	return c.Variable == other.Variable && slices.Equal(c.Owners, other.Owners)
}

// cells yields the variable's values, each with its first one. Of a sparse variable, it yields those that have been set.
// The list of owners is reused.
func (v *Variable) cells(r *Runtime, yield func(owners []value.Value, now, first value.Value)) {
	if v.unset != nil {
		for _, row := range value.Items(r.World.State.Vars[v.first]) {
			yield(value.Items(row)[:len(v.owners)], value.Items(row)[len(v.owners)], v.unset)
		}
		return
	}
	at := v.first
	for keys := range combinations(v.owners) {
		yield(keys, r.World.State.Vars[at], r.Book.Initial[at])
		at++
	}
}

// combinations yields each choice of one of each of some owners, in the order of a variable's slots. The list is reused.
func combinations(all []owners) iter.Seq[[]value.Value] {
	return func(yield func([]value.Value) bool) {
		size, keys := 1, make([]value.Value, len(all))
		for _, o := range all {
			size *= o.Len()
		}
		for at := range size {
			for i, o := range slices.Backward(all) {
				keys[i], at = o.kind.Of(o.From+at%o.Len()), at/o.Len()
			}
			if !yield(keys) {
				return
			}
		}
	}
}

// Note is a variable that does not have its first value.
type Note struct {
	Cell
	Name, Says string
	Pos        diag.Pos
	Value      value.Value
}

// Notes lists the variables that have been set, secrets included.
func (r *Runtime) Notes() (notes []Note) {
	for _, v := range r.Book.variables {
		v.cells(r, func(owners []value.Value, now, first value.Value) {
			if now != first && r.World.Describe(now) != r.World.Describe(first) {
				notes = append(notes, Note{Cell{v, slices.Clone(owners)}, v.name, v.says, v.pos, now})
			}
		})
	}
	return notes
}

func (c *Compiler) declareSecret(v *Variable, spec def.Variable) {
	if !spec.SeenBy.Given() {
		return
	}
	_, scope := c.ownerScope(spec.Per)
	c.Book.secrets = append(c.Book.secrets, v)
	c.later = append(c.later, func() {
		v.seenBy = c.Expr(c.ruleOf("variable", spec.Entry), spec.SeenBy, scope, value.ListOf(entityType))
	})
}

// IsSecret reports whether the variable says who may see it.
func (v *Variable) IsSecret() bool { return v.seenBy != nil }

// HasSecrets reports whether any variable is a secret.
func (b *Book) HasSecrets() bool { return len(b.secrets) > 0 }

// Secrets lists the cells of the secret variables.
func (r *Runtime) Secrets() (all []Cell) {
	for _, v := range r.Book.secrets {
		v.cells(r, func(owners []value.Value, _, _ value.Value) { all = append(all, Cell{v, slices.Clone(owners)}) })
	}
	return all
}

// SeenBy lists the entities that may now see a secret. Those who have left the game see what everyone still in it sees,
// or `seen_by: "players"` would hide it again from them, and so from the public.
func (r *Runtime) SeenBy(c Cell) []value.Value {
	may := value.Items(r.Eval(c.Variable.seenBy, c.Owners))
	var left []value.Value
	for person := range r.Book.Title.People {
		player := r.Book.Title.Players.From + person
		if r.World.State.Entities[player].Closed {
			left = append(left, value.Entity.Of(player))
		} else if !slices.Contains(may, value.Entity.Of(player)) {
			return may
		}
	}
	return append(left, may...)
}

// secretWatch is an expr.Observer that tells of each secret that is read.
type secretWatch struct {
	book *Book
	read func(Cell)
}

func (secretWatch) Evaluating(_ expr.Site, _ []value.Value, evaluate func() value.Value) value.Value {
	return evaluate()
}

func (w secretWatch) Answered(symbol expr.Symbol, args []value.Value, _ value.Value) {
	for _, v := range w.book.secrets {
		if v.symbol == symbol {
			w.read(Cell{v, slices.Clone(args)})
		}
	}
}

// secretsRead runs some work, and lists the secrets that it read.
func (r *Runtime) secretsRead(work func()) (read []Cell) {
	if r.Book.HasSecrets() {
		r.Calc.Observer = secretWatch{r.Book, func(c Cell) { read = append(read, c) }}
		defer func() { r.Calc.Observer = nil }()
	}
	work()
	return read
}
