package server

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/trestle18xx/trestle/internal/server/orders"
	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

func orderOf(seat store.Seat) orders.Order {
	return orders.Order{Kind: seat.Order.Kind, Company: seat.Order.Company}
}

type orderOffer struct {
	Seat  string       `json:"seat"`
	Order orders.Order `json:"order"`
	Says  string       `json:"says"`
}

func (v requested) orderOffers(p interp.Position) (offers []orderOffer) {
	for _, seat := range v.own() {
		for _, o := range orders.Open(v.game.Progress(), p) {
			if !v.Seats[seat].Bot {
				offers = append(offers, orderOffer{v.Seats[seat].ID, o, o.Says()})
			}
		}
	}
	return offers
}

// ownSeat is the seat in a request's path, if the visitor plays it.
func (t *table) ownSeat(r *http.Request) (*store.Seat, error) {
	seat, err := t.seatNamed(r.PathValue("seat"))
	if err != nil {
		return nil, err
	}
	if !t.plays(seat) {
		return nil, forbidden.with("only %s gives or cancels that seat's orders", t.name(seat))
	}
	return &t.Seats[seat], nil
}

func (s *Server) setOrder(r *http.Request) (gameView, error) {
	order, err := decode[orders.Order](r)
	if err != nil {
		return gameView{}, err
	}
	if order.Kind != orders.Pass && order.Kind != orders.Buy {
		return gameView{}, badRequest.with("`kind` is pass or buy, not %q", order.Kind)
	}
	return s.change(r, func(t *table) error {
		seat, err := t.ownSeat(r)
		if err != nil {
			return err
		}
		p, err := positionFor(t.game, seat.ID)
		switch progress := t.game.Progress(); {
		case err != nil:
			return err
		case seat.Bot:
			return refused.with("the bot has that seat; take it back first")
		case !progress.StockRound:
			return refused.with("standing orders are given in a stock round")
		case !slices.Contains(orders.Open(progress, p), order):
			return refused.with("`company` goes with `buy`, and is one that has a price and unsold shares, and has not floated")
		default:
			seat.Order, seat.OrderStopped = &store.Order{Kind: order.Kind, Company: order.Company, Round: progress.Round}, ""
			return nil
		}
	})
}

func (s *Server) cancelOrder(r *http.Request) (gameView, error) {
	return s.change(r, func(t *table) error {
		seat, err := t.ownSeat(r)
		if err == nil {
			seat.Order, seat.OrderStopped = nil, ""
		}
		return err
	})
}

func positionFor(game *interp.Game, player string) (interp.Position, error) {
	view, err := game.View(player)
	if err != nil {
		return interp.Position{}, err
	}
	return view.Position()
}

func stopOrder(seat *store.Seat, why string) {
	if seat.Order != nil && why != "" {
		seat.Order, seat.OrderStopped = nil, why
	}
}

func (t *table) stopOrders(why string) {
	for i := range t.Seats {
		stopOrder(&t.Seats[i], why)
	}
}

// expireOrders ends those whose round is over.
func (t *table) expireOrders() {
	for i, seat := range t.Seats {
		if seat.Order != nil && (seat.Order.Round != t.game.Progress().Round || t.game.Over()) {
			t.Seats[i].Order, t.Seats[i].OrderStopped = nil, orderOf(seat).Expired()
		}
	}
}

// reviewOrders stops those that the last move should. That move was made by a seat, in some position.
func (t *table) reviewOrders(before *interp.Game, by int) error {
	for i := range t.Seats {
		seat := &t.Seats[i]
		if seat.Order == nil || seat.Order.Kind == orders.Pass && seat.Order.Round != t.game.Progress().Round {
			continue
		}
		view, err := t.game.View(seat.ID)
		if err != nil {
			return err
		}
		e := orders.Event{Own: by == i}
		var errs [2]error
		e.Before, errs[0] = view.Of(before).Position()
		e.After, errs[1] = view.Position()
		if err := cmp.Or(errs[:]...); err != nil {
			return err
		}
		lines := view.Log()
		if at := slices.IndexFunc(lines, func(l interp.Line) bool { return l.Action == t.Actions }); at >= 0 {
			e.Line = lines[at].Text
		}
		if !slices.ContainsFunc(lines, func(l interp.Line) bool { return l.Action == t.Actions && l.Secret }) {
			e.Action = new(t.game.Last())
		}
		stopOrder(seat, orderOf(*seat).Review(seat.ID, e))
	}
	return nil
}

// followOrder makes the move of a seat's order, or stops the order.
func (s *Server) followOrder(ctx context.Context, t *table, index int) error {
	seat := &t.Seats[index]
	view, err := t.game.View(seat.ID)
	if err != nil {
		return err
	}
	p, err := view.Position()
	if err != nil {
		return err
	}
	moves, err := view.OwnMoves()
	if err != nil {
		return err
	}
	a, stop := orderOf(*seat).Next(seat.ID, t.game.Progress(), p, moves)
	if stop != "" {
		stopOrder(seat, stop)
		return nil
	}
	return s.play(ctx, t, a, index)
}
