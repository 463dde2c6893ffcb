// Package orders follows a player's standing orders in a stock round.
//
// An order only ever makes a move that the title lists for its player, and reads only what that player may see.
// Wherever there is a choice to make, or something has happened that it does not know to be harmless, it stops and says why.
package orders

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// The kinds of order.
const (
	Pass = "pass"
	Buy  = "buy"
)

// Order is what a player wants done on their turns.
type Order struct {
	Kind string `json:"kind"`
	// Company is the one to Buy.
	Company string `json:"company,omitempty"`
}

// Says puts the order into words.
func (o Order) Says() string {
	if o.Kind == Buy {
		return "Buy " + o.Company + " until it floats"
	}
	return "Pass in this stock round, until something happens that I should see"
}

// Expired says why the order has stopped at the end of its round. It is empty if that was all that it was for.
func (o Order) Expired() string {
	if o.Kind == Buy {
		return "the round ended before " + o.Company + " floated"
	}
	return ""
}

// Open lists the orders that can be given in a position.
func Open(progress interp.Progress, p interp.Position) []Order {
	if !progress.StockRound {
		return nil
	}
	all := []Order{{Kind: Pass}}
	for _, c := range p.Charters {
		unsold := slices.ContainsFunc(c.Certificates, func(cert interp.Certificate) bool { return isUnsold(c, cert) })
		if c.Cell != "" && unsold && !slices.Contains(p.Floated(), c.ID) {
			all = append(all, Order{Buy, c.ID})
		}
	}
	return all
}

func isUnsold(c interp.Charter, cert interp.Certificate) bool {
	ipo, treasury := interp.Holder{Role: "bank", ID: "IPO"}, interp.Holder{Role: "company", ID: c.ID}
	return !cert.Reserved && (cert.Holder == ipo || cert.Holder == treasury)
}

// Next is the order's move in its player's turn, given their own moves. If there is none, stop says why.
func (o Order) Next(player string, progress interp.Progress, p interp.Position, moves []interp.Move) (a interp.Action, stop string) {
	if !progress.Trading {
		return a, "the game has a question for you: " + strings.TrimSuffix(p.StepSays, ".")
	}
	moves = slices.DeleteFunc(slices.Clone(moves), func(m interp.Move) bool {
		return m.Action.EntityType != "player" || string(m.Action.Entity) != player || m.Range != nil || m.Consent != ""
	})
	if o.Kind == Buy {
		switch purchases := o.purchases(p, moves); {
		case len(purchases) == 1:
			return purchases[0], ""
		case len(purchases) > 1:
			return a, "there is more than one way to buy " + o.Company
		case !progress.Moved:
			return a, "you cannot buy a share of " + o.Company + " now"
		}
	}
	passes := slices.DeleteFunc(moves, func(m interp.Move) bool { return m.Action.Type != "pass" || m.Action.Fields() != "" })
	if len(passes) == 0 {
		return a, "you cannot pass now"
	}
	return passes[0].Action, ""
}

// purchases lists the ways to buy one unsold certificate of the order's company.
func (o Order) purchases(p interp.Position, moves []interp.Move) (all []interp.Action) {
	for _, c := range p.Charters {
		for _, cert := range c.Certificates {
			for _, m := range moves {
				if c.ID == o.Company && isUnsold(c, cert) && m.Action.Type == "buy_shares" &&
					slices.Equal(m.Action.Shares, []interp.ID{interp.ID(cert.ID)}) {
					all = append(all, m.Action)
				}
			}
		}
	}
	return all
}

// Event is a move that has been made, by anyone.
type Event struct {
	// Line is the move in the log, and Action is the move itself with its automatic actions, or nil if it is secret.
	Line   string
	Action *interp.Action
	// Own says that the order's player made it.
	Own           bool
	Before, After interp.Position
}

// Review says why a move stops the order, or gives nothing if the order goes on.
func (o Order) Review(player string, e Event) (stop string) {
	switch {
	case o.Kind == Buy && slices.Contains(e.After.Floated(), o.Company):
		return o.Company + " has floated"
	case e.Own:
		return ""
	case e.Action == nil || isNews(*e.Action) || slices.ContainsFunc(e.Action.AutoActions, isNews):
		return e.Line
	}
	for _, now := range e.After.Charters {
		at := slices.IndexFunc(e.Before.Charters, func(c interp.Charter) bool { return c.ID == now.ID })
		if at < 0 || e.Before.Charters[at].President != now.President {
			return now.ID + " has a new president"
		}
		for _, rival := range e.After.Seats {
			held, had := percent(now, rival.ID), percent(e.Before.Charters[at], rival.ID)
			if now.President == player && rival.ID != player && held >= percent(now, player) && held > had {
				return fmt.Sprintf("%s now holds as much of %s as you do", rival.Name, now.ID)
			}
		}
	}
	return ""
}

func isNews(a interp.Action) bool {
	return a.Type != "pass" && (a.Type != "buy_shares" || a.EntityType != "player")
}

func percent(c interp.Charter, player string) (held int) {
	for _, cert := range c.Certificates {
		if cert.Holder == (interp.Holder{Role: "player", ID: player}) {
			held += cert.Percent
		}
	}
	return held
}
