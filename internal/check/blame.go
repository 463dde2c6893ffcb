package check

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// culprit is the rule that makes an action go differently. It has no position if it is gone.
type culprit struct {
	pos   interp.Pos
	words string
	// figure is what the rule reads with another value, such as "Coach.income".
	figure string
}

func nameOf(r interp.Reason) string { return "the " + r.Rule.Kind + " " + r.Rule.Name }

// blame compares the reasons for one action under two versions of a title. The cause lies before
// the first effect that differs. It is the nearest expression that only one version has, or else
// the first that read a different figure.
func blame(now, before []interp.Reason) (culprit, bool) {
	i, j := firstOtherEffect(now, before)
	if r, found := nearestEdit(now[:i], before); found {
		return culprit{pos: r.Pos, words: fmt.Sprintf("%s, which gives %s", nameOf(r), r.Value)}, true
	}
	if r, found := nearestEdit(before[:j], now); found {
		if k := slices.IndexFunc(now, func(other interp.Reason) bool { return nameOf(other) == nameOf(r) }); k >= 0 {
			return culprit{pos: now[k].Pos, words: nameOf(r) + ", which has changed"}, true
		}
		return culprit{words: nameOf(r) + ", which no longer applies"}, true
	}
	if c, found := changedFigure(now[:i], before[:j]); found {
		return c, true
	}
	switch {
	case i < len(now):
		return culprit{pos: now[i].Pos, words: nameOf(now[i])}, true
	case j < len(before):
		return culprit{words: nameOf(before[j]) + ", which no longer applies"}, true
	}
	return culprit{}, false
}

// firstOtherEffect finds where two lists' effects part. A list that has no more gives its length.
func firstOtherEffect(now, before []interp.Reason) (i, j int) {
	for ; ; i, j = i+1, j+1 {
		for i < len(now) && !now[i].Effect {
			i++
		}
		for j < len(before) && !before[j].Effect {
			j++
		}
		if i == len(now) || j == len(before) || now[i].Expression != before[j].Expression ||
			!slices.Equal(now[i].Inputs, before[j].Inputs) {
			return i, j
		}
	}
}

// nearestEdit finds the last of some reasons that is an edit with a consequence. A check that let
// the action through has none, nor has a condition that failed, nor a rewording with the old value.
func nearestEdit(reasons, others []interp.Reason) (interp.Reason, bool) {
	texts, values, rules := map[[2]string]bool{}, map[[2]string]bool{}, map[string]bool{}
	for _, r := range others {
		texts[[2]string{nameOf(r), r.Expression}], values[[2]string{nameOf(r), r.Value}], rules[nameOf(r)] = true, true, true
	}
	var fallback []interp.Reason
	for _, r := range slices.Backward(reasons) {
		switch {
		case r.Effect || r.Rule.Kind == "check" || r.Rule.Kind == "exception" || texts[[2]string{nameOf(r), r.Expression}]:
		case values[[2]string{nameOf(r), r.Value}] || r.Value == "false" && !rules[nameOf(r)]:
		case rules[nameOf(r)] || r.Rule.Kind != "helper" && r.Rule.Kind != "point":
			return r, true
		default: // perhaps only reached through an edit
			fallback = append(fallback, r)
		}
	}
	if fallback == nil {
		return interp.Reason{}, false
	}
	return fallback[0], true
}

// changedFigure finds the innermost of the first expressions that are the same in both lists, and
// have another value.
func changedFigure(now, before []interp.Reason) (c culprit, found bool) {
	waiting := map[[2]string][]interp.Reason{}
	for _, b := range before {
		key := [2]string{nameOf(b), b.Expression}
		waiting[key] = append(waiting[key], b)
	}
	depth := -1
	for _, a := range now {
		if a.Depth <= depth {
			break
		}
		key := [2]string{nameOf(a), a.Expression}
		if len(waiting[key]) == 0 {
			continue
		}
		b := waiting[key][0]
		waiting[key] = waiting[key][1:]
		if a.Value == b.Value || a.Effect {
			continue
		}
		depth, found = a.Depth, true
		c = culprit{pos: a.Pos, words: fmt.Sprintf("%s, which gives %s, not %s", nameOf(a), a.Value, b.Value)}
		for k := range min(len(a.Inputs), len(b.Inputs)) {
			if x, y := a.Inputs[k], b.Inputs[k]; x.Name == y.Name && x.Value != y.Value {
				c.words = fmt.Sprintf("%s, which reads %s as %s, not %s", nameOf(a), x.Name, x.Value, y.Value)
				c.figure = x.Name
				break
			}
		}
	}
	return c, found
}
