package interp

import (
	"errors"

	"github.com/trestle18xx/trestle/interp/internal/tool/why"
)

// Why is an action in the log's words, and what it brought about, most important first.
type Why struct {
	Text string `json:"text"`
	// Move is the rule of the move that it made, or nil if it made none.
	Move     *Rule     `json:"move,omitempty"`
	Outcomes []Outcome `json:"outcomes"`
}

// Outcome is something that came of an action, in sentences, with the rules that made it so.
type Outcome struct {
	// Topic is "refusal", "ending", "revenue", "phase", "president", "price", "closing", "event", "limits", "payment", "rule",
	// "stakes", "automatic", "round", "next", "transfer" or "map".
	Topic   string     `json:"topic"`
	Text    string     `json:"text"`
	Because []Citation `json:"because"`
	Details []Outcome  `json:"details"`
}

// Citation is the sentence of a rule. That of a constant or a variable ends with the value that was read.
type Citation struct {
	Text string `json:"text"`
	Rule Rule   `json:"rule"`
}

var errNoAction = errors.New("the record has no further action")

// Why gives the reasons that mattered to the record's next action, where [Replay.Explain] gives all that was evaluated. It leaves the
// game as it is. If the action is illegal, the rule that refuses it comes with an [*ActionError]. It keeps no secret.
func (r *Replay) Why() (Why, error) {
	if r.next == len(r.record.Actions) {
		return Why{}, errNoAction
	}
	e, err := why.Explain(r.Game.play, r.record.header(), r.upcoming())
	public := Why{Text: e.Text, Outcomes: publicOutcomes(e.Reasons)}
	if e.Move != nil {
		public.Move = publicRule(e.Move)
	}
	return public, actionError(r.record.Actions[r.next], err)
}

func publicOutcomes(reasons []why.Reason) []Outcome {
	all := make([]Outcome, len(reasons))
	for i, r := range reasons {
		all[i] = Outcome{string(r.Topic), r.Text, make([]Citation, len(r.Because)), publicOutcomes(r.Details)}
		for n, c := range r.Because {
			all[i].Because[n] = Citation{c.Text, *publicRule(c.Rule)}
		}
	}
	return all
}
