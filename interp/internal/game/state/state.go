// Package state is a game's position as plain data, and the invariants that it keeps.
//
// Everything is an index into the Title. Suspended effects and pending decisions are part of the
// data, so a State can be copied at any wait. The Board and every value.Value are immutable, and
// shared between copies.
package state

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// State is one position of a game.
type State struct {
	Entities []Entity
	Charters []Charter // for each company, in title order
	Trains   []Train
	Board    *Board
	Laid     []Laid   // for each hex
	Supply   []*Stack // for each design
	Phase    int
	Broken   bool  // the bank has had to pay more than it held
	Printed  int   // money that has come from outside the game
	Clock    int32 // counts arrivals, of price markers and of trains
	// Random is the state of the random generator. If there is a Key, it counts the draws.
	Random, Key int64
	Vars        []value.Value
	Totals      Totals

	Round  Round
	Frames []Frame
	Locals []value.Value // of the Frames that are effect lists

	Ended  string // why the game ended, once it has
	Result []int  // each player's worth, by seat
}

// Totals counts what rules have added to a game, to limit its growth. The counts are kept here because a fork has no log.
type Totals struct {
	LogLines, LogBytes int
	Automatic          int // actions
	// Actions, Rounds and Turns count those that have begun. Automatic actions are among them, and turns within turns are not.
	Actions, Rounds, Turns int
	// Held is the size of the variables when they were last measured, plus that of each value set since.
	Held int
	// Wording is the work and the size of the sentences in the log.
	Wording int
}

// Entity is the state that players, companies and privates have in common.
type Entity struct {
	Cash   int
	Owner  int16 // of a private; for a company, its president; or value.None
	Closed bool
	// Overdrawn says that a rule has meant to take its cash below 0, and that it is still there.
	Overdrawn bool
}

// Charter is a company's price and certificates.
type Charter struct {
	Cell    int16 // or value.None
	Share   int16 // the percentage of one share
	Arrival int32
	// Certificates are in the order in which they last changed hands. Copies of a State share them, so they are changed through Edit.
	Certificates []Certificate
}

// Certificate is one certificate of a company.
type Certificate struct {
	Holder   int16 // value.None once it has left play
	Number   uint8
	Percent  int8 // below 0 for a short
	Reserved bool
}

// Edit gives the Charter a list of certificates of its own, and returns it.
func (c *Charter) Edit() []Certificate {
	c.Certificates = slices.Clone(c.Certificates)
	return c.Certificates
}

// Find returns the position of a certificate, or -1.
func (c *Charter) Find(number int) int {
	return slices.IndexFunc(c.Certificates, func(cert Certificate) bool { return int(cert.Number) == number })
}

// Percent is how much of the company an entity holds, less its shorts.
func (c *Charter) Percent(holder int) (percent int) {
	for _, cert := range c.Certificates {
		if int(cert.Holder) == holder {
			percent += int(cert.Percent)
		}
	}
	return percent
}

// Train is one train card.
type Train struct {
	Card, Side int16 // train types
	Copy       int16
	Owner      int16 // value.None once it has left play
	Arrival    int32 // below 0 for one that was put first
}

// Stage is how far a round or a turn has got.
type Stage uint8

// The stages.
const (
	Starting Stage = iota
	Playing
	Ending
	Over
)

// Round is the progress of the current round.
type Round struct {
	Kind     int16
	Stage    Stage
	Previous int16 // whose turn came last, or value.None
	Actions  int32
	// Resume is the round whose `next` decides what follows the inserted ones.
	Resume   int16
	Inserted []int16
}

// FrameKind is what a Frame is doing.
type FrameKind uint8

// The kinds of Frame.
const (
	Effects    FrameKind = iota // an effect list
	RoundTurn                   // a turn that the round gave
	NestedTurn                  // a turn that an effect gave
	Ask                         // a decision inside another turn
)

// Frame is one level of what is going on: the last is the innermost.
type Frame struct {
	Kind FrameKind
	// Code is the effect list, or the list of steps.
	Code int16
	// Base is where its Locals start. A nested turn keeps the outer turn's variables there.
	Base int32
	Next int32 // for Effects, the next instruction

	Stage   Stage
	Entity  int16
	Subject int16
	Waiting int16 // the position of the step that waits, or -1
	Acting  int16
	Actions int32
	Done    uint64 // a bit for each finished step
	Waived  uint64 // a bit for each step that a referee has ended, which holds even for an interrupt
}

// New lays out the components for a game. The bank has all the money, and no round has begun.
func New(t *component.Title) *State {
	s := &State{Entities: make([]Entity, len(t.Entities)), Charters: make([]Charter, t.Companies.Len()), Board: newBoard(t),
		Laid: slices.Repeat([]Laid{{Design: value.None}}, len(t.Hexes)), Supply: newSupply(t)}
	for i := range t.Entities {
		s.Entities[i].Owner = value.None
		if t.Privates.Has(i) {
			s.Entities[i].Owner = component.Bank
		}
	}
	s.Entities[component.Bank].Cash = t.BankCash
	for i := range s.Charters {
		s.Clock++
		s.Charters[i] = NewCharter(&t.Entities[t.Companies.From+i], s.Clock)
	}
	for i, kind := range t.Types {
		for n := 0; kind.Card == i && n < max(kind.Copies, 1); n++ {
			s.Trains = append(s.Trains, Train{Card: int16(i), Side: int16(i), Copy: int16(n), Owner: component.Depot})
		}
	}
	return s
}

// NewCharter is a company as it stands at set-up.
func NewCharter(e *component.Entity, arrival int32) Charter {
	c := Charter{Cell: int16(e.Cell), Share: int16(e.Share), Arrival: arrival, Certificates: make([]Certificate, len(e.Shares))}
	for n, percent := range e.Shares {
		c.Certificates[n] = Certificate{Holder: component.IPO, Number: uint8(n), Percent: int8(percent), Reserved: e.Reserved>>n&1 != 0}
	}
	return c
}

// Clone returns a copy that can be changed apart from the original.
func (s *State) Clone() *State {
	c := &State{}
	c.CopyFrom(s)
	return c
}

// CopyFrom makes the State a copy of another, in the memory that it already has.
func (s *State) CopyFrom(from *State) {
	old := *s
	*s = *from
	copyInto(&s.Entities, old.Entities)
	copyInto(&s.Charters, old.Charters)
	copyInto(&s.Trains, old.Trains)
	copyInto(&s.Laid, old.Laid)
	copyInto(&s.Supply, old.Supply)
	copyInto(&s.Vars, old.Vars)
	copyInto(&s.Round.Inserted, old.Round.Inserted)
	copyInto(&s.Frames, old.Frames)
	copyInto(&s.Locals, old.Locals)
	copyInto(&s.Result, old.Result)
}

// copyInto replaces a slice with a copy in some other memory. An empty one is only clipped, so that nil stays nil.
func copyInto[T any](items *[]T, memory []T) {
	if len(*items) > 0 {
		*items = append(memory[:0], *items...)
	} else {
		*items = slices.Clip(*items)
	}
}
