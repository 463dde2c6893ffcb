package interp

// Reason is an expression that was evaluated for an action, or an effect that it had.
type Reason struct {
	// Depth is 0 for what the interpreter itself asked, and one more for each call.
	Depth int `json:"depth"`
	// Rule is the same pointer in all the reasons of one explanation that come from one rule.
	Rule *Rule `json:"rule"`
	// Pos is that of the expression or the effect.
	Pos Pos `json:"pos"`
	// Expression is the CEL, or for an effect, its name.
	Expression string  `json:"expression"`
	Inputs     []Input `json:"inputs"`
	Value      string  `json:"value"`
	// Effect says that it changed the game. Value is then what it added to the log.
	Effect bool `json:"effect"`
}

// Input is a name or a call that an expression read, or an argument of an effect.
type Input struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Explain says why the record's next action does what it does: each expression evaluated and each
// effect, in order. It leaves the game as it is. If the action is illegal, the reasons that led to
// that come with an [*ActionError].
func (r *Replay) Explain() ([]Reason, error) {
	if r.next == len(r.record.Actions) {
		return nil, errNoAction
	}
	reasons, err := r.Game.play.Explain(r.record.header(), r.upcoming())
	return publicReasons(reasons), actionError(r.record.Actions[r.next], err)
}

// Rules lists the title's rules that can fire in a game: its values, checks, exceptions, triggers,
// bonuses, and the moves that some step offers.
func (t *Title) Rules() (all []Rule) {
	for _, rule := range t.book.Fireable() {
		all = append(all, *publicRule(rule))
	}
	return all
}

// Fired lists those of the title's Rules that have made a difference in this game so far: a value
// that applied, a check that ruled something out, an exception that lifted one, a trigger that ran,
// a move that was made, a bonus that was on offer.
func (g *Game) Fired() (all []Rule) {
	for _, rule := range g.title.book.Fireable() {
		if g.play.Rules.HasFired(rule) {
			all = append(all, *publicRule(rule))
		}
	}
	return all
}
