package scenario

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"cuelang.org/go/cue/format"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Heading is what a captured scenario says of itself.
type Heading struct {
	Name, Says, Title string
	Players           int
	Options           []string
	Seed              int64
}

// File writes a scenario file.
func (c *Capture) File(h Heading) ([]byte, error) {
	var b strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&b, format+"\n", args...) }
	line("// A position from a game. Keep this file beside the title, say at its end what should be true, and run `validate`.\n")
	line("scenarios: %s: {\nsays: %s\ntitle: %s\nplayers: %d", source(text(h.Name)), source(text(h.Says)), source(text(h.Title)), h.Players)
	if len(h.Options) > 0 {
		line("options: %s", source(listOf(h.Options, text)))
	}
	if h.Seed > math.MaxInt32 {
		line(`seed: "%d"`, h.Seed)
	} else if h.Seed != 0 {
		line("seed: %d", h.Seed)
	}
	line("script: [")
	if c.position != nil {
		line("// The table as it stood. It is set out, and not played, so it stays the same when the rules change.")
		line("{position: %s},\n", source(c.position))
	}
	if len(c.moves) > 0 {
		line("// What was played from there.")
		for _, m := range c.moves {
			if a, err := record.ParseShorthand(m.Text); err == nil && a.IsCorrection() {
				line("// The referee stepped in here. Delete this correction, and the test fails until a rule does the same.")
			}
			line("%s,", source(m))
		}
		line("")
	}
	line("// YOUR TEST GOES HERE. These are the values that the game had.")
	line("// Correct any that is wrong, and delete those that do not matter.")
	line("{expect: {")
	for _, f := range c.outcome.Fields {
		line("%s: %s", label(f.Key), source(f.Value))
	}
	line("}},")
	line("// Add a move that must be legal, such as \"A pass\",")
	line("// or one that must not be, such as {refuse: \"A pass\"}.")
	line("]\n}")
	return format.Source([]byte(b.String()))
}

// mostVariables is how many of those that an action set are worth expecting.
const mostVariables = 6

// outcome is the `expect` of a game: where it waits, and the figures that have changed since an earlier position.
func outcome(earlier, g *play.Game) *def.Node {
	expect, w, was := table(), g.World, earlier.World
	for entity := component.FirstPlayer; entity < len(w.Title.Entities); entity++ {
		now, before, name := w.State.Entities[entity], was.State.Entities[entity], inCEL(w, entity)
		if now.Closed != before.Closed {
			put(expect, name+".open", truth(!now.Closed))
			continue
		}
		if now.Cash != before.Cash {
			put(expect, name+".cash", number(now.Cash))
		}
		if now.Owner != before.Owner {
			field := map[bool]string{true: ".president", false: ".owner"}[w.Title.Companies.Has(entity)]
			put(expect, name+field, text(w.Name(int(now.Owner))))
		}
		if w.Title.Companies.Has(entity) {
			price, _ := w.Price(entity)
			if old, _ := was.Price(entity); old != price {
				put(expect, name+".price", number(price))
			}
		}
	}
	if w.State.Phase != was.State.Phase {
		put(expect, "phase", text(w.Title.Phases[w.State.Phase].Name))
	}
	expectNumbers(expect, earlier, g)
	if g.Over() {
		return put(expect, "ended_by", text(w.State.Ended))
	}
	put(expect, "round", text(g.Rules.Book.Rounds[w.State.Round.Kind].Name))
	return put(put(expect, "acting", text(w.Name(g.Acting()))), "step", text(g.WaitingStep().Name))
}

// expectNumbers adds the first few variables that have been set to another number, and have only entities for owners.
func expectNumbers(expect *def.Node, earlier, g *play.Game) {
	before, most := assigned(&earlier.Rules), len(expect.Fields)+mostVariables
	for _, a := range assigned(&g.Rules) {
		n, isNumber := a.value.(types.Int)
		unnamed := slices.ContainsFunc(a.Variable.Owners(), func(k value.Kind) bool { return k != value.Entity })
		unchanged := slices.ContainsFunc(before, func(b assignment) bool { return b.Is(a.Cell) && identical(b.value, a.value) })
		if !isNumber || unnamed || unchanged || len(expect.Fields) == most {
			continue
		}
		var owners []string
		for _, o := range a.Owners {
			owners = append(owners, inCEL(g.World, value.Index(o)))
		}
		name := a.Variable.Name()
		if len(owners) == 1 {
			name = owners[0] + "." + name
		} else if len(owners) > 1 {
			name += "(" + strings.Join(owners, ", ") + ")"
		}
		put(expect, name, number(int(n)))
	}
}

var inQuotes = strings.NewReplacer(`\`, `\\`, `'`, `\'`)

// inCEL is an expression for an entity.
func inCEL(w *builtin.World, entity int) string {
	switch seat := entity - component.FirstPlayer; {
	case seat < 0:
		return bankNames[entity]
	case seat < w.Title.People:
		return w.ID(entity)
	case w.Title.Players.Has(entity):
		return fmt.Sprintf("players[%d]", seat)
	}
	return fmt.Sprintf("%s('%s')", w.Title.Entities[entity].Role, inQuotes.Replace(w.ID(entity)))
}
