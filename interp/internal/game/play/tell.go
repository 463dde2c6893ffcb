package play

import (
	"math"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// telling is an event whose details are still being added to the log.
type telling struct {
	wording *rules.Wording
	at      int
}

// noteMove completes the entry of the action in hand, which is the last of the log, before the move has any effect.
func (g *Game) noteMove(o offer, locals []value.Value) {
	w := g.World
	e := &w.Log[len(w.Log)-1]
	e.Rule, e.To, e.What = o.move.Number(), int16(g.Rules.Credit(locals[0])), value.Ref(int(g.top().Code)<<8|o.step)
	g.Rules.Tell(builtin.Worded, o.move.Tells, locals)
	for _, v := range locals {
		if run, ok := v.(*builtin.Run); ok {
			w.NoteRun(run)
			g.Rules.TellBonuses(locals[0], run)
		}
	}
}

// tell runs an instruction that begins or ends an event. If the game waits in between, the event's details end there.
func (g *Game) tell(op *rules.Op, locals []value.Value) {
	w := g.World
	if op.Code == rules.OpTell {
		if g.Rules.Tell(builtin.Told, op.Wording, locals) {
			w.Log[len(w.Log)-1].To = math.MaxInt16
			g.telling = append(g.telling, telling{op.Wording, len(w.Log) - 1})
		}
		return
	}
	for last := len(g.telling) - 1; last >= 0 && g.telling[last].wording == op.Wording; last-- {
		at := g.telling[last].at
		w.Log[at].To, g.telling = int16(min(len(w.Log)-at-1, math.MaxInt16)), g.telling[:last]
	}
}

func (g *Game) noteRound(round *rules.Round) {
	g.World.Rule, g.World.Apart = round.Number(), true
	g.World.Say(builtin.Heading, int(g.World.State.Round.Kind), g.RoundLabel())
	g.Rules.Tell(builtin.Worded, round.Heading, nil)
}

func (g *Game) noteEnd(reason string) {
	w := g.World
	w.Say(builtin.Heading, value.None, reason)
	for seat, worth := range w.State.Result {
		if player := w.Title.Players.From + seat; g.Rules.IsRanked(value.Entity.Of(player)) {
			w.Log = append(w.Log, builtin.Entry{Verb: builtin.Scored, To: int16(player), Amount: worth})
		}
	}
}
