package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// part is a Program, or an operand within one. Play needs only the closures. This tree of them is kept for what must
// look inside an expression: Figures and RoleCheck.
type part struct {
	form form
	// name is that of the operator, the function, the loop, the slot or the symbol.
	name string
	// args are its operands. Those of a loop are its list, and then its bodies.
	args []*part
	run  node

	reads    uint64 // a bit for each slot that it names
	entities bool   // its type is Entity, or holds that
	slot     int    // of a name, or of a loop's variable
	symbol   Symbol // of a use
	at       int32  // the character at which a use is written
}

type form uint8

const (
	formOther form = iota
	formSlot
	formUse // of a symbol
	formLoop
)

// enter starts a part, as the next operand of the one that is being planned. It returns that one.
func (u *unit) enter(t *value.Type) (outer *part) {
	outer, u.part = u.part, &part{entities: holdsEntities(t)}
	outer.args = append(outer.args, u.part)
	return outer
}

func holdsEntities(t *value.Type) bool {
	for len(t.Parameters()) > 0 {
		t = t.Parameters()[len(t.Parameters())-1]
	}
	return t.TypeName() == value.Entity.Type().TypeName()
}
