package interp

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Display is something that the title asks to have shown.
type Display struct {
	Label string `json:"label"`
	Says  string `json:"says"`
	// Place is "table", "decision", "ending" or "order".
	Place string `json:"place"`
	// Of has what it belongs to, if anything.
	Of []Thing `json:"of"`
	// Value is in words, and is empty if the label says it all. It may also be a Number, or some Things.
	Value  string  `json:"value"`
	Number *int    `json:"number,omitempty"`
	Things []Thing `json:"things"`
	Urgent bool    `json:"urgent,omitempty"`
}

// Thing is a component. Kind is a word such as "player", "company" or "hex", ID is that of records, and Name that of the log.
type Thing struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Displays lists those that read no secret from the viewer. One whose rule goes wrong has the fault as its value, and harms no other.
func (v *View) Displays() ([]Display, error) {
	g, all := v.game, []Display{}
	for _, d := range g.title.book.Displays {
		head := Display{Label: d.Label, Says: d.Says, Place: cmp.Or(d.Place, "table"), Of: []Thing{}, Things: []Thing{}}
		err := publicError(g.play.Inspect(func() {
			for _, shown := range g.play.Shown(v.sight(), d) {
				all = append(all, g.display(head, d.As, shown))
			}
		}))
		if fault := (*Fault)(nil); errors.As(v.Redact(err), &fault) {
			head.Place, head.Value, head.Urgent = "table", fault.Error(), true
			all = append(all, head)
		} else if err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (g *Game) display(d Display, as string, shown rules.Shown) Display {
	d.Of, d.Urgent = each(shown.Owners, g.thing), shown.Urgent
	if shown.Value == nil {
		return d
	}
	items := []value.Value{shown.Value}
	if list, is := shown.Value.(*value.List); is {
		items = list.Items
	}
	d.Value = strings.Join(each(items, g.play.World.Describe), ", ")
	d.Things = each(slices.DeleteFunc(slices.Clone(items), func(v value.Value) bool {
		_, isComponent := v.(value.Ref)
		return !isComponent || !value.Some(v)
	}), g.thing)
	if shown.Value.Type() == value.IntType {
		n := value.AsInt(shown.Value)
		d.Number = &n
		d.Value = cmp.Or(map[string]string{"money": g.play.World.Title.Money(n), "percent": strconv.Itoa(n) + "%"}[as], d.Value)
	}
	return d
}

func (g *Game) thing(v value.Value) Thing {
	name := g.play.World.Describe(v)
	if v.Type() == value.Entity.Type() {
		holder := g.holder(int16(value.Index(v)))
		return Thing{holder.Role, holder.ID, name}
	}
	return Thing{strings.ToLower(v.Type().TypeName()), name, name}
}
