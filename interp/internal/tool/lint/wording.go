package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	badWording  = warning("wording")
	silentPower = warning("private-says")
)

// checkWording reports the sentences that do not compile. Those of a pack are no mistake of a title that changes what they read.
func checkWording(p *pass) {
	for _, m := range p.Rules.Misworded {
		if !inLibrary(m.Pos) {
			p.report(badWording, m.Rule.Name, m.Pos, "players will not see these words of %s %s: %s", m.Rule.Kind, m.Rule.Name, m.Message)
		}
	}
}

// checkPowers asks for a sentence on the card of each private that has data, or that a rule names.
func checkPowers(p *pass) {
	for _, v := range p.Spec.Privates {
		hasData := slices.ContainsFunc(v.Data.Entries(), func(f def.Field) bool {
			return f.Value.Text != "false" && scalars(f.Value) != nil
		})
		if v.Says == "" && (hasData || p.usage.names(component.DomainPrivate, v.Key)) {
			p.report(silentPower, v.Key, v.Pos, "private %s has a power, and no `says` to tell players what it is", v.Key)
		}
	}
}
