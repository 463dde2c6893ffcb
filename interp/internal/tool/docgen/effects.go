// Package docgen writes what is generated from the language's declarations.
package docgen

import (
	"fmt"
	"strings"

	"cuelang.org/go/cue/format"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
)

const effectsHead = `// Generated from the effects' declarations by: go test ./interp/internal/tool/docgen -update

package schema

// An effect does one thing, perhaps with ` + "`each`, `if` and `else`" + ` beside it.
#Effect: {
`

// EffectsSchema is the text of schema/effects.cue.
func EffectsSchema() ([]byte, error) {
	var b strings.Builder
	b.WriteString(effectsHead)
	for _, c := range rules.Controls {
		fmt.Fprintf(&b, "// %s\n%s?: %s\n", c.Doc, c.Name, c.Schema)
	}
	for _, e := range builtin.Effects() {
		if bare := e.Args[0]; bare.Name == "" {
			fmt.Fprintf(&b, "// %s It takes: %s.\n%s?: #CEL\n", e.Doc, typesOf(bare), e.Name)
			continue
		}
		fmt.Fprintf(&b, "// %s\n%s?: {\n", e.Doc, e.Name)
		for _, arg := range e.Args {
			mark := "!"
			if arg.Optional {
				mark = "?"
			}
			fmt.Fprintf(&b, "// %s It takes: %s.\n%s%s: #CEL\n", arg.Doc, typesOf(arg), arg.Name, mark)
		}
		b.WriteString("}\n")
	}
	b.WriteString("}\n")
	return format.Source([]byte(b.String()))
}

func typesOf(arg builtin.Arg) string {
	names := make([]string, len(arg.Types))
	for i, t := range arg.Types {
		names[i] = "`" + expr.TypeName(t) + "`"
	}
	return strings.Join(names, " or ")
}
