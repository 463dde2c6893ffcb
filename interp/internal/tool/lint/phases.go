package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var (
	badPhase = mistake("phase")
	oddPhase = warning("odd-phase")
)

// checkPhases walks the depot, and expects to reach each phase in its turn.
func checkPhases(p *pass) {
	r, all := p.roster(), p.Title.Phases
	byRule := false
	p.effects("start_phase", func(rule def.Written, _ def.Field) { byRule = byRule || !inLibrary(rule.Pos) })
	var before *card
	for i, phase := range all {
		pos, on := p.at("phases", phase.Name, "on"), mapped(phase.On, r.of)
		namesake := slices.IndexFunc(r, func(c *card) bool { return c.Key == phase.Name })
		hint := ""
		if namesake >= 0 && !slices.Contains(on, r[namesake]) {
			hint = "; did you mean `on: [\"" + phase.Name + "\"]`?"
		}
		if len(on) == 0 {
			if i > 0 && !byRule {
				p.report(badPhase, phase.Name, pos, "nothing starts phase %s: it has no `on`, and no rule has `start_phase`%s",
					phase.Name, hint)
			}
			continue
		}
		first := slices.MinFunc(on, func(a, b *card) int { return a.place - b.place })
		if p.trigger(r, i, first, before, hint) {
			before = first
		}
	}
	p.unlimitedTrain(r)
	p.progress()
}

// trigger checks the train that starts a phase, and reports whether the next can be held against it.
func (p *pass) trigger(r roster, i int, first, before *card, hint string) bool {
	all, phase := p.Title.Phases, p.Title.Phases[i]
	pos, on := p.at("phases", phase.Name, "on"), phase.On
	switch {
	case i == 0 && first.place > 0:
		p.report(badPhase, phase.Name, pos, "the game begins in phase %s, so the %s train cannot start it; is its `order` wrong?",
			phase.Name, first.Key)
	case i > 0 && first.place == 0:
		p.report(oddPhase, phase.Name, pos, "phase %s starts with the very first train, the %s%s", phase.Name, first.Key, hint)
	case before == first:
		p.report(badPhase, phase.Name, pos, "the %s train starts both phase %s and the one before it%s", first.Key, phase.Name, hint)
	case before != nil && before.series == first.series && before.place > first.place:
		p.report(badPhase, phase.Name, pos,
			"phase %s starts on the %s train, which is sold before the %s that starts the phase before it%s",
			phase.Name, first.Key, before.Key, hint)
	case hint != "" && p.namedForTrains(r):
		p.report(oddPhase, phase.Name, pos, "phase %s starts on the %s train, and the other phases on the train of their own name%s",
			phase.Name, first.Key, hint)
		return false
	case first.face.AvailableIn != value.None && first.face.AvailableIn < i-1:
		p.report(oddPhase, first.Key, p.at("trains", first.Key, "available_in"),
			"the %s train is on sale from phase %s and starts phase %s, so phase %s can be skipped",
			first.Key, all[first.face.AvailableIn].Name, phase.Name, all[i-1].Name)
	case first.face.AvailableIn >= i && len(on) == 1:
		p.report(oddPhase, first.Key, p.at("trains", first.Key, "available_in"),
			"the %s train itself starts phase %s, so this `available_in` does nothing; did you mean phase %s?",
			first.Key, phase.Name, all[max(i-1, 0)].Name)
	}
	return true
}

// unlimitedTrain finds a train that never runs out, and so hides those behind it.
func (p *pass) unlimitedTrain(r roster) {
	hidden := filter(r, func(c *card) bool { return !c.onSale })
	if hidden == nil {
		return
	}
	front := r[slices.IndexFunc(r, func(c *card) bool { return c.face.Copies == component.Unlimited })]
	c, lost := oddPhase, ""
	for _, phase := range slices.Backward(p.Title.Phases) {
		if len(phase.On) > 0 && !slices.ContainsFunc(phase.On, func(i int) bool { return r.of(i).onSale }) {
			c, lost = badPhase, ", and phase "+phase.Name+" is never reached"
		}
	}
	p.report(c, front.Key, p.at("trains", front.Key, "count"),
		"the %s train never runs out, so the %s behind it can never be bought%s; give it a count, or the %s an earlier `available_in`",
		front.Key, list(mapped(hidden, func(c *card) string { return c.Key }), "and"), lost, hidden[0].Key)
}

func (p *pass) namedForTrains(r roster) bool {
	named, ok := usual(mapped(p.Title.Phases[1:], func(phase component.Phase) bool {
		return len(phase.On) > 0 && r.of(phase.On[0]).Key == phase.Name
	}))
	return named && ok
}

// progress expects colours and operating rounds only to be added.
func (p *pass) progress() {
	var before component.Phase
	for _, phase := range p.Title.Phases {
		pos := p.at("phases", phase.Name, "tiles")
		for color := track.Yellow; color <= track.Gray; color++ {
			if slices.Contains(phase.Colors, color) {
				continue
			}
			if slices.Contains(before.Colors, color) {
				p.report(oddPhase, phase.Name+" tiles", pos, "phase %s does not allow %s tiles, though phase %s before it does",
					phase.Name, color, before.Name)
			} else if color < track.Gray && slices.Contains(phase.Colors, color+1) {
				p.report(oddPhase, phase.Name+" tiles", pos, "phase %s allows %s tiles, but not %s ones", phase.Name, color+1, color)
			}
		}
		if len(phase.Colors) == 0 {
			p.report(oddPhase, phase.Name+" tiles", pos, "phase %s allows no tiles", phase.Name)
		}
		if phase.OperatingRounds < before.OperatingRounds {
			p.report(oddPhase, phase.Name+" rounds", p.at("phases", phase.Name, "operating_rounds"),
				"phase %s has fewer operating rounds than phase %s before it: %d against %d",
				phase.Name, before.Name, phase.OperatingRounds, before.OperatingRounds)
		}
		before = phase
	}
}

var orderedName = regexp.MustCompile(`\bphase\.name *[<>]|[<>]=? *phase\.name\b`)

// checkPhaseNames finds a rule that tells earlier phases from later by their names, if those are in another order as text.
func checkPhaseNames(p *pass) {
	if slices.IsSorted(mapped(p.Title.Phases, func(phase component.Phase) string { return phase.Name })) {
		return
	}
	for _, x := range p.Rules.Exprs {
		if strings.Contains(x.Text.S, "phase.name") && orderedName.MatchString(x.Text.S) {
			p.report(oddPhase, x.Rule.Name, x.Text.Pos,
				"this compares the names of phases as text, in which they are out of order; use from_phase")
		}
	}
}
