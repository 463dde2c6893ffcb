package lint

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var (
	stalls      = declare(code{"stall", diag.Error, true})
	unreachable = warning("unreachable")
)

// checkFlow follows the rounds to their steps and moves, and finds what play cannot come to or get past.
func checkFlow(p *pass) {
	rounds, inserted := p.reachedRounds()
	var steps []diag.Text
	for _, r := range p.Spec.Rounds {
		steps = append(steps, r.Steps...)
		if slices.Contains(rounds, r.Key) {
			p.roundEnds(r, slices.Contains(inserted, r.Key))
		}
	}
	cut := len(p.found) > 0 // that is why any other round is never played
	for _, r := range p.Spec.Rounds {
		p.expect(cut || slices.Contains(rounds, r.Key), unreachable, "round "+r.Key, r.Pos,
			"the round %s is never played: it is not the first, and no `next` or `insert_round` leads to it", r.Key)
	}
	p.effects("steps", func(_ def.Written, f def.Field) { steps = append(steps, def.Decode[[]diag.Text](f.Value)...) })
	var offered []diag.Text
	for _, s := range p.Spec.Steps {
		moves := slices.Clone(s.Moves)
		for _, m := range filter(p.Spec.Moves, func(m def.Move) bool { return has(m.In, s.Key) }) {
			moves = append(moves, diag.Text{S: m.Key})
		}
		offered = append(offered, moves...)
		if s.Waits.S == "true" && moves == nil && s.Kind != "side" {
			p.report(stalls, s.Key, s.Pos, "the step %s always waits, and offers no move", s.Key)
		}
		if moves != nil || s.Skip != nil || s.End != nil {
			p.stepListed(s, has(steps, s.Key))
		}
	}
	for _, m := range filter(p.Spec.Moves, func(m def.Move) bool { return p.def.owns(m.Pos) }) {
		model := slices.ContainsFunc(p.Spec.Moves, func(o def.Move) bool { return o.Like.S == m.Key }) ||
			m.Like.Given() && p.usage.reads("can."+m.Key)
		p.expect(model || has(offered, m.Key), unreachable, "move "+m.Key, m.Pos, "no step offers the move %s; name one in its `in`", m.Key)
	}
	p.homeTokens()
	p.idleNames()
}

func (p *pass) reachedRounds() (reached, inserted []string) {
	p.effects("insert_round", func(_ def.Written, f def.Field) { inserted = append(inserted, f.Value.Text) })
	reached = append([]string{p.Spec.Setup.FirstRound.S}, inserted...)
	for i := 0; i < len(reached); i++ {
		for _, next := range p.entry("rounds", reached[i]).Value.Get("next").Elements() {
			if name := next.Get("round").Text; !slices.Contains(reached, name) {
				reached = append(reached, name)
			}
		}
	}
	return reached, inserted
}

func (p *pass) roundEnds(r def.Round, inserted bool) {
	if len(r.Next) == 0 && !inserted {
		p.report(stalls, r.Key, r.Pos, "the round %s has no `next`, so nothing follows it", r.Key)
	} else if n := len(r.Next); n == 1 && r.Next[0].When.Given() && !inserted {
		p.report(stalls, r.Key, r.Next[0].When.Pos, "nothing follows the round %s when this does not hold; add an entry without `when`",
			r.Key)
	}
	if len(r.Steps) == 0 {
		p.report(stalls, r.Key, p.at("rounds", r.Key, "steps"), "the round %s has no steps", r.Key)
	}
}

// stepListed blames a step that no turn has on the list that dropped it, if one did.
func (p *pass) stepListed(s def.Step, listed bool) {
	for _, c := range slices.Backward(p.Spec.Changes) {
		if steps := c.Value.Get("steps"); !listed && c.Table == "rounds" && steps != nil &&
			has(def.Decode[[]diag.Text](c.Old.Get("steps")), s.Key) {
			if s.Kind == "" || s.Kind == "step" || s.Kind == "interrupt" && !p.dormant(s.Layer) {
				p.report(stalls, s.Key, steps.Pos,
					"these steps leave out %s, which the round had and no other turn has; if that is meant, remove the step too", s.Key)
			}
			return
		}
	}
	if listed || !inLibrary(s.Pos) || s.Kind == "" {
		p.expect(listed, stalls, s.Key, s.Pos, "no round, `ask` or `turn` lists the step %s, so its moves are never open", s.Key)
	}
}

// dormant reports whether a pack works from components' data, and no component gives it any.
func (p *pass) dormant(layer string) bool {
	own := func(k def.Constant) bool { return k.Layer == layer && k.Per != "" }
	return slices.ContainsFunc(p.Spec.Constants, own) &&
		!slices.ContainsFunc(p.usage.data, func(d datum) bool { return own(*d.constant) && d.owner != "" })
}

func (p *pass) homeTokens() {
	if p.entry("helpers", "place_home").Value == nil ||
		!slices.ContainsFunc(p.companies(), func(e component.Entity) bool { return e.Home != value.None }) {
		return
	}
	if !slices.ContainsFunc(p.usage.rules, func(r *reading) bool { return r.Kind != "helper" && r.reads("place_home") }) {
		p.report(stalls, "place_home", p.def.title.Pos,
			"companies have homes, but no trigger, step or move calls place_home, so they never get a token")
	}
}

// idleNames finds variables that nothing sets, and events that nothing raises.
func (p *pass) idleNames() {
	set := map[string]bool{}
	p.effects("set", func(_ def.Written, f def.Field) {
		for _, target := range f.Value.Fields {
			set[variableOf(target.Key)] = true
		}
	})
	// What a pack declares may be for another title to use.
	own := func(e def.Entry) bool {
		return (e.Layer == p.def.title.Name || strings.Contains(e.Layer, " ")) && p.def.owns(e.Pos)
	}
	for _, v := range filter(p.Spec.Variables, func(v def.Variable) bool { return own(v.Entry) }) {
		p.expect(set[v.Key], unreachable, "variable "+v.Key, v.Pos, "nothing sets the variable %s, so it never changes", v.Key)
	}
	for _, e := range filter(p.Spec.Events, func(e def.Function) bool { return own(e.Entry) }) {
		p.expect(p.usage.reads(e.Key), unreachable, "event "+e.Key, e.Pos, "nothing raises the event %s", e.Key)
	}
}

// variableOf finds the name in `name`, `owner.name` or `name(a, b)`.
func variableOf(target string) string {
	target = strings.TrimSpace(target)
	if strings.HasSuffix(target, ")") {
		target, _, _ = strings.Cut(target, "(")
	}
	return target[strings.LastIndexByte(target, '.')+1:]
}
