package lint

import (
	"fmt"
	"maps"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	badWaiver    = mistake("waiver")
	unusedWaiver = declare(code{"unused-waiver", diag.Warning, false})
)

// otherCodes are those of loading and of play, which no waiver can name.
var otherCodes = []string{"file", "cue", "sandbox", "schema", "unknown-name", "missing", "limit", "cycle",
	"track", "market", "place", "cel", "type", "move", "hook", "playout", "scenario", "runaway"}

// waived is one item of a waiver's `about`.
type waived struct{ waiver, about string }

type waivers struct{ used map[waived]bool }

func (w waivers) cover(spec *def.Spec, f finding) (covered bool) {
	for _, waiver := range spec.Waivers {
		if f.code.waivable && waiver.Code.S == f.code.name && has(waiver.About, f.about) {
			w.used[waived{waiver.Key, f.about}], covered = true, true
		}
	}
	return covered
}

// waived reports whether a finding would be waived, and so cannot stand for others that follow from it.
func (p *pass) waived(c *code, about string) bool {
	return slices.ContainsFunc(p.Spec.Waivers, func(w def.Waiver) bool { return w.Code.S == c.name && has(w.About, about) })
}

// review finds waivers that are wrong or idle. One that comes from another title or a standard pack
// may be needed there.
func (w waivers) review(d *definition, setups []*Setup, complete bool) (found []finding) {
	add := func(c *code, pos diag.Pos, format string, args ...any) {
		found = append(found, finding{topic: topic{code: c}, pos: pos, message: fmt.Sprintf(format, args...)})
	}
	seen := map[diag.Pos]bool{}
	for _, s := range setups {
		for _, waiver := range s.Spec.Waivers {
			if seen[waiver.Pos] {
				continue
			}
			seen[waiver.Pos] = true
			name := waiver.Code
			switch c := codes[name.S]; {
			case c == nil && !slices.Contains(otherCodes, name.S):
				add(badWaiver, name.Pos, "%s", diag.NoSuch("code", name.S, slices.AppendSeq(slices.Clone(otherCodes), maps.Keys(codes))))
			case c == nil || !c.waivable:
				add(badWaiver, name.Pos, "a finding with the code %q cannot be waived; it has to be put right", name.S)
			case len(waiver.About) == 0:
				add(badWaiver, waiver.Pos, "the waiver %s must say in `about` what it concerns", waiver.Key)
			case complete && d.owns(waiver.Pos):
				for _, about := range waiver.About {
					if !w.used[waived{waiver.Key, about.S}] {
						add(unusedWaiver, about.Pos, "no setup has a %s finding about %q, so the waiver %s need not name it",
							name.S, about.S, waiver.Key)
					}
				}
			}
		}
	}
	return found
}
