package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	noLimit  = declare(code{"train-limit", diag.Error, true})
	oddLimit = warning("odd-train-limit")
)

// checkTrainLimits expects a limit for each kind of company, in each phase that it can live to see.
func checkTrainLimits(p *pass) {
	if p.misspeltKinds() != nil {
		return
	}
	kinds := p.limitKinds()
	var keys []string
	for _, phase := range p.Spec.Phases {
		keys = append(keys, mapped(phase.TrainLimit.Fields, func(f def.Field) string { return f.Key })...)
	}
	misspelt := map[[2]string]bool{}
	for _, phase := range p.Spec.Phases {
		for _, f := range phase.TrainLimit.Fields {
			known := slices.Contains(kinds, f.Key)
			if near, ok := diag.Nearest(f.Key, kinds); ok && !known {
				misspelt[[2]string{phase.Key, near}] = true
			}
			if known || p.def.owns(f.Pos) {
				p.expect(known, unknownWord, f.Key, f.Pos, "no company is of the kind %q%s", f.Key, diag.Suggest(f.Key, kinds))
			}
		}
	}
	for _, kind := range kinds {
		if i := slices.IndexFunc(p.Spec.Companies, func(c def.Company) bool { return c.Kind == kind }); i >= 0 &&
			keys != nil && !slices.Contains(keys, kind) && !p.overruled("train_limit") {
			c := p.Spec.Companies[i]
			p.report(noLimit, kind, p.at("companies", c.Key, "kind"),
				"%s is of the kind %q, to which no phase's `train_limit` gives a figure%s", c.Key, kind, diag.Suggest(kind, keys))
			continue
		}
		p.limitsOf(kind, misspelt)
	}
}

// limitKinds lists the words with which the rules ask a phase for its limit.
func (p *pass) limitKinds() (kinds []string) {
	byKind := true
	for _, v := range p.Spec.Values {
		if r := p.usage.of("value", v.Key); v.Point.S == "train_limit" && !v.When.Given() && !r.reads("kind") && !readsBase(r) {
			byKind = false
		}
	}
	for _, r := range p.usage.rules {
		kinds = append(kinds, r.ids[builtin.DomainLimitKind]...)
	}
	for _, e := range p.companies() {
		if byKind && !p.ownRuleFor(e.Kind) {
			kinds = append(kinds, e.Kind)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(kinds)))
}

// ownRuleFor reports whether a kind of company has its limit from a rule, and from no phase.
func (p *pass) ownRuleFor(kind string) bool {
	return slices.ContainsFunc(p.Spec.Values, func(v def.Value) bool {
		return v.Point.S == "train_limit" && p.usage.of("value", v.Key).names(builtin.DomainKind, kind)
	}) && !slices.ContainsFunc(p.Spec.Phases, func(phase def.Phase) bool { return phase.TrainLimit.Get(kind) != nil })
}

func (p *pass) companies() []component.Entity {
	return p.Title.Entities[p.Title.Companies.From:p.Title.Companies.To]
}

func (p *pass) limitsOf(kind string, misspelt map[[2]string]bool) {
	all := p.Title.Phases
	limit := func(phase component.Phase) (int, bool) { return phase.LimitFor(kind) }
	given := func(phase component.Phase) bool {
		_, ok := limit(phase)
		return ok || misspelt[[2]string{phase.Name, kind}]
	}
	before := -1
	for i, phase := range all {
		pos, about := p.at("phases", phase.Name, "train_limit"), phase.Name+" "+kind
		n, ok := limit(phase)
		if _, one := phase.LimitFor(""); one {
			about = phase.Name
		}
		switch {
		case ok && (n == 0 || n > 9):
			p.report(oddLimit, about, pos, "phase %s has a train limit of %d", phase.Name, n)
			continue
		case ok && before >= 0 && n > before:
			p.report(oddLimit, about, pos, "the train limit rises from %d to %d in phase %s; it usually only falls", before, n, phase.Name)
		case !given(phase):
			p.missingLimit(kind, i, given)
		}
		if ok {
			before = n
		}
	}
}

// missingLimit checks a phase that has no limit for a kind. A run of such phases gets one finding.
func (p *pass) missingLimit(kind string, i int, given func(component.Phase) bool) {
	all, phase := p.Title.Phases, p.Title.Phases[i]
	pos, about := p.at("phases", phase.Name, "train_limit"), phase.Name+" "+kind
	earlier, later := slices.ContainsFunc(all[:i], given), slices.IndexFunc(all[i:], given)
	switch {
	case earlier && !given(all[i-1]), !earlier && later > 1:
	case earlier && later >= 0:
		p.report(noLimit, about, pos, "phase %s has no train limit for %q, though phases before and after it do", phase.Name, kind)
	case earlier && !p.tiesKind(kind, all[i-1].Name, phase.Name):
		p.report(noLimit, about, pos,
			"phase %s has no train limit for %q, and no rule about that kind names the phase, as one that closed them would",
			phase.Name, kind)
	case !earlier && later == 1 && !p.tiesKind(kind, "", all[i+1].Name):
		p.report(noLimit, about, pos,
			"phase %s has no train limit for %q, and no rule or data about that kind says that it starts only in phase %s",
			phase.Name, kind, all[i+1].Name)
	case !earlier && later < 0 && i == 0:
		p.report(noLimit, kind, pos, "no phase has a train limit for %q", kind)
	}
}

// tiesKind reports whether a kind of company ends or begins with a phase, as far as a rule that
// names both, or a company's data, can show. If last is given, it ends.
func (p *pass) tiesKind(kind, last, phase string) bool {
	named := func(name string) bool {
		for _, r := range p.usage.rules {
			if r.names(builtin.DomainKind, kind) && r.names(component.DomainPhase, name) && (last == "" || r.Kind == "trigger") {
				return true
			}
		}
		found := false
		p.data(func(k def.Constant, owner string, n *def.Node) {
			found = found || last == "" && k.Type.S == "Phase" && n.Text == name &&
				slices.ContainsFunc(p.Spec.Companies, func(c def.Company) bool { return c.Key == owner && c.Kind == kind })
		})
		return found
	}
	if last != "" {
		return named(phase)
	}
	first := slices.IndexFunc(p.Title.Phases, func(o component.Phase) bool { return named(o.Name) })
	return first >= 0 && p.Title.Phases[first].Name == phase
}
