package def

import (
	"cmp"
	"maps"
	"slices"
)

// Placement is the fields by which a step puts itself in rounds. Layers do that, so nothing later reads them.
type Placement struct {
	Before *Node `cue:"before"`
	After  *Node `cue:"after"`
	During *Node `cue:"during"`
}

func (p Placement) anchor() *Node { return cmp.Or(p.Before, p.After) }

// placeSteps puts each step to which a layer gives `before` or `after` in the rounds that have that other step.
func (t *tables) placeSteps(l Layer) {
	var waiting []string
	for _, body := range []*Node{l.Body.Get("replace"), l.Body.Get("amend"), l.Body} {
		for _, f := range body.Get("steps").Entries() {
			switch p := Decode[Placement](f.Value); {
			case p.Before != nil && p.After != nil || p.During != nil && p.anchor() == nil && body == l.Body:
				t.report.Add(f.Pos, "schema", "a step has one of `before` and `after`, and `during` goes with it")
			case p != Placement{} && t.byName["steps"][f.Key].Value != nil:
				waiting = append(waiting, f.Key)
			}
		}
	}
	slices.Sort(waiting)
	for left := -1; len(waiting) != left; { // one may come next to another of the same layer
		left = len(waiting)
		waiting = slices.DeleteFunc(waiting, t.place)
	}
	for _, key := range waiting {
		t.reportUnplaced(Decode[Placement](t.byName["steps"][key].Value))
	}
}

// place reports whether the step has found a round.
func (t *tables) place(key string) (placed bool) {
	step := t.byName["steps"][key]
	p := Decode[Placement](step.Value)
	if p.anchor() == nil {
		return true
	}
	t.changeRounds(p, func(steps []*Node) []*Node {
		others := slices.DeleteFunc(slices.Clone(steps), func(n *Node) bool { return n.Text == key })
		at := slices.IndexFunc(others, func(n *Node) bool { return n.Text == p.anchor().Text })
		if at < 0 {
			return steps
		}
		if p.After != nil {
			at++
		}
		placed = true
		return slices.Insert(others, at, &Node{Kind: String, Text: key, Pos: step.Pos})
	})
	return placed
}

// unplace takes a step that is being removed or moved out of the rounds in which it has put itself.
func (t *tables) unplace(table, key string) {
	if p := Decode[Placement](t.byName[table][key].Value); table == "steps" && p.anchor() != nil {
		t.changeRounds(p, func(steps []*Node) []*Node {
			return slices.DeleteFunc(slices.Clone(steps), func(n *Node) bool { return n.Text == key })
		})
	}
}

func (t *tables) changeRounds(p Placement, change func(steps []*Node) []*Node) {
	for name, round := range t.byName["rounds"] {
		if steps := round.Value.Get("steps"); p.During == nil || p.During.Text == name {
			round.Value = round.Value.with("steps", &Node{Kind: List, Items: change(steps.Items), Pos: steps.Pos})
			t.byName["rounds"][name] = round
		}
	}
}

func (t *tables) reportUnplaced(p Placement) {
	_, isStep := t.byName["steps"][p.anchor().Text]
	_, isRound := t.byName["rounds"][p.During.AsText().S]
	switch {
	case !isStep:
		t.report.Unknown(p.anchor().AsText(), "step", slices.Collect(maps.Keys(t.byName["steps"])))
	case p.During == nil:
		t.report.Add(p.anchor().Pos, "unknown-name", "no round has the step %q, so no step can come next to it", p.anchor().Text)
	case !isRound:
		t.report.Unknown(p.During.AsText(), "round", slices.Collect(maps.Keys(t.byName["rounds"])))
	default:
		t.report.Add(p.anchor().Pos, "unknown-name", "the round %s has no step %q", p.During.Text, p.anchor().Text)
	}
}
