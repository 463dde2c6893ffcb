package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// checkKinds finds a misspelt kind where it is given. The rules and limits that miss it are then not blamed.
func checkKinds(p *pass) {
	for _, s := range p.misspeltKinds() {
		p.report(unknownWord, s.written.S, s.written.Pos, "%s is of the kind %q, which no rule or train limit names; did you mean %q?",
			s.owner, s.written.S, s.meant)
	}
}

type misspeltKind struct {
	owner, meant string
	written      diag.Text
}

func (p *pass) misspeltKinds() (typos []misspeltKind) {
	var named []string
	for _, r := range p.usage.rules {
		named = append(named, r.ids[builtin.DomainKind]...)
	}
	for _, phase := range p.Spec.Phases {
		named = append(named, mapped(phase.TrainLimit.Fields, func(f def.Field) string { return f.Key })...)
	}
	given := mapped(p.Title.Entities, func(e component.Entity) string { return e.Kind })
	for _, e := range p.Spec.All {
		kind := e.Value.Get("kind")
		if e.Table != "companies" && e.Table != "privates" || kind == nil || slices.Contains(named, kind.Text) {
			continue
		}
		if near, ok := typoFor(kind.Text, given, append([]string{"major", "minor", "national"}, named...)); ok {
			// If both words stand once, the typo may as well be in the rule, and that is reported.
			once := func(all []string, word string) bool {
				return len(filter(all, func(w string) bool { return w == word })) == 1
			}
			if !once(named, near) || once(given, kind.Text) {
				typos = append(typos, misspeltKind{e.Key, near, kind.AsText()})
			}
		}
	}
	return typos
}
