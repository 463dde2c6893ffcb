package builtin

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Effect is a change that a rule can make.
type Effect struct {
	Name, Doc string
	// Args are written by name. An effect whose only argument has no name takes it bare.
	Args  []Arg
	Apply func(w *World, a []value.Value)
}

// Arg is an argument of an effect: a CEL expression of one of some types.
type Arg struct {
	Name, Doc string
	Types     []*value.Type
	// Optional arguments that are left out have the zero value of their first type.
	Optional bool
	// Needs is the role that an entity must have, or 0.
	Needs expr.Roles
}

// arg reads `name: Type | Type`, with a question mark after an optional name.
func arg(signature, doc string) Arg {
	name, types, _ := strings.Cut(signature, ":")
	a := Arg{Doc: doc, Needs: expr.RoleOf(types)}
	a.Name, a.Optional = strings.CutSuffix(name, "?")
	for t := range strings.SplitSeq(types, "|") {
		a.Types = append(a.Types, expr.Declare("x:"+t, "").Result)
	}
	return a
}

// Effects lists every change that a rule can make to a World.
func Effects() []Effect {
	return slices.Concat(assetEffects, companyEffects, certificateEffects, mapEffects)
}

// Perform applies an effect, and returns the events that it raised, in order.
func (w *World) Perform(e *Effect, args []value.Value) []Raised {
	w.raised, w.Renewed, w.Unbalanced = nil, nil, false
	w.version++
	e.Apply(w, args)
	return w.raised
}

// Event is a built-in event.
type Event int

// The built-in events, in the order of Events.
const (
	GameStarted Event = iota
	RoundStarted
	RoundEnded
	TurnStarted
	TurnEnded
	PhaseStarted
	PriceMoved
	TileLaid
	TokenPlaced
	Closed
	GameEnding
	GameWaits
)

func event(signature, doc string) expr.Decl {
	d := expr.Declare(signature+": bool", doc)
	d.Result = expr.EffectType
	return d
}

// Events declares the built-in events.
var Events = []expr.Decl{
	event("game_started()", "The components are laid out, and no round has begun."),
	event("round_started()", "A round has begun, before its first turn."),
	event("round_ended()", "A round has had its last turn."),
	event("turn_started()", "A round has given a turn, before its first step."),
	event("turn_ended()", "A turn that a round gave has had its last step."),
	event("phase_started()", "A new phase has begun."),
	event("price_moved(company: Company)", "A company's marker has been put in another cell."),
	event("tile_laid(lay: Lay)", "A tile has been laid."),
	event("token_placed(token: Token)", "A token has been put on the map."),
	event("closed(entity: Entity)", "A company, a private or a player has left the game."),
	event("game_ending()",
		"The game is ending, by a rule or by hand, and worth has yet to be counted. Its triggers cannot wait for anyone."),
	event("game_waits()", "The game has played on from the set-up or an action, and is about to wait. "+
		"After its triggers the steps are scanned again."),
}

// Raised is an event that has happened, with its argument if it has one.
type Raised struct {
	Event Event
	Arg   value.Value
}

func (w *World) raise(e Event, arg value.Value) { w.raised = append(w.raised, Raised{e, arg}) }

// each treats a single value as a list of one.
func each(v value.Value) []value.Value {
	if list, ok := v.(*value.List); ok {
		return list.Items
	}
	return []value.Value{v}
}
