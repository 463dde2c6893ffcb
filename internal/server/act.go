package server

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// The types of action that are no moves of a title.
const (
	chat    = "message"
	endGame = "end_game"
)

// anySeat stands in for a seat where the decision is nobody's in particular.
const anySeat = -1

func seatIndex(g store.Game, id string) int {
	return slices.IndexFunc(g.Seats, func(seat store.Seat) bool { return seat.ID == id })
}

// seatFor is the seat that may make an action: the one that decides for its entity. For a dummy
// player, or a company that nobody controls, it is the seat that the game waits for, or anySeat.
func seatFor(g store.Game, game *interp.Game, a interp.Action) (int, error) {
	player, err := game.DeciderOf(a)
	if seat := seatIndex(g, player); seat >= 0 || err != nil {
		return seat, err
	}
	player, err = game.Decider()
	return seatIndex(g, player), err
}

// playable refuses what only a record may hold, and strips what the rules would not look at.
func playable(a interp.Action) (interp.Action, error) {
	switch {
	case a.Type == "":
		return a, badRequest.with("the request needs an `action` with a `type`")
	case a.Type == "log", a.Type == "undo", a.Type == "redo", strings.HasPrefix(a.Type, "program_"):
		return a, badRequest.with("an action of the type %q belongs in records, and cannot be played", a.Type)
	case a.IsCorrection():
		return a, badRequest.with("a correction is sent to the game's /corrections")
	case len(a.AutoActions) > 0:
		return a, badRequest.with("an action cannot bring `auto_actions`; the server makes those")
	case a.Type == endGame:
		return interp.Action{Type: a.Type, Entity: a.Entity, EntityType: a.EntityType}, nil
	case a.Type != chat:
		return a, nil
	case a.Message == "" || utf8.RuneCountInString(string(a.Message)) > maxText:
		return a, badRequest.with("a `message` has from 1 to %d characters", maxText)
	}
	return interp.Action{Type: a.Type, Entity: a.Entity, EntityType: a.EntityType, Message: a.Message}, nil
}

func storable(a interp.Action, seat int) (store.Action, error) {
	text, err := a.MarshalJSON()
	return store.Action{Seat: seat, Body: text}, err
}

// apply makes an action unless the context ends first, since an automatic move may search for routes.
func apply(ctx context.Context, game *interp.Game, a interp.Action) error {
	return game.Within(ctx, func() error { return game.Apply(a) })
}

// checkRoom refuses an action that would pass a limit. Messages have their own, for each seat.
func (s *Server) checkRoom(ctx context.Context, t *table, a interp.Action, seat int) error {
	if a.Type == chat {
		sent, err := s.config.Store.Messages(ctx, t.Game, []int{seat})
		if err == nil && sent >= maxMessages {
			return tooLarge.with("%s has reached the limit of %d messages in this game; play is not affected", t.name(seat), maxMessages)
		}
		return err
	}
	if t.Actions < maxActions {
		return nil
	}
	sent, err := s.config.Store.Messages(ctx, t.Game, everyone(t.Game))
	if err == nil && t.Actions-sent >= maxActions {
		return tooLarge.with("the game has reached the limit of %d actions", maxActions)
	}
	return err
}

// everyone lists the seats, and store.ByCreator.
func everyone(g store.Game) []int {
	all := []int{store.ByCreator}
	for seat := range g.Seats {
		all = append(all, seat)
	}
	return all
}

// play makes an action, and keeps it as the game recorded it.
func (s *Server) play(ctx context.Context, t *table, a interp.Action, seat int) error {
	if err := s.checkRoom(ctx, t, a, seat); err != nil {
		return err
	}
	var before *interp.Game // only standing orders look back
	if slices.ContainsFunc(t.Seats, func(s store.Seat) bool { return s.Order != nil }) {
		before = t.game.Fork()
	}
	if err := apply(ctx, t.game, a); err != nil {
		return err
	}
	made, err := storable(t.game.Last(), seat)
	t.Actions, t.added = t.Actions+1, append(t.added, made)
	if a.Type == chat || err != nil {
		return err
	}
	t.Moved = clock()
	if seat != store.ByBot {
		t.Undos = nil
	}
	t.lapse()
	if a.IsCorrection() {
		t.stopOrders("the referee has corrected the game")
	}
	return t.reviewOrders(before, seat)
}

type actRequest struct {
	Revision int64         `json:"revision"`
	Action   interp.Action `json:"action"`
	// For is a seat that the creator acts for.
	For string `json:"for,omitempty"`
}

type acted struct {
	Game   gameView      `json:"game"`
	Action interp.Action `json:"action"`
	pending
}

func (s *Server) act(r *http.Request) (acted, error) {
	request, err := decode[actRequest](r)
	if err != nil {
		return acted{}, err
	}
	t, err := s.atRevision(r, request.Revision)
	if err != nil {
		return acted{}, err
	}
	a, err := playable(request.Action)
	if err != nil {
		return acted{}, err
	}
	view, err := t.viewOf(t.game)
	if err != nil {
		return acted{}, err
	}
	if err := s.actOrOffer(r.Context(), t, view, a, request.For); err != nil {
		return acted{}, view.Redact(err)
	}
	result := acted{Action: a, pending: t.added == nil}
	if t.added != nil {
		view, err = t.viewOf(t.game)
		if err != nil {
			return acted{}, err
		}
		result.Action = view.Last()
	}
	result.Game, err = s.commit(r.Context(), t)
	return result, err
}

func (s *Server) actOrOffer(ctx context.Context, t *table, view *interp.View, a interp.Action, proxy string) error {
	maker, err := t.maker(a)
	if err != nil {
		return err
	}
	if proxy == "" && t.creator && !t.Declared && maker >= 0 {
		proxy = t.Seats[maker].ID
	}
	if a.Type == chat || a.Type == endGame {
		if !t.speaksFor(maker, proxy) {
			return t.notTheirs(maker)
		}
		return s.play(ctx, t, a, maker)
	}
	if err := view.MayJudge(a); err != nil {
		return err
	}
	makes := t.speaksFor(maker, proxy)
	player, err := t.game.Consent(a)
	other := seatIndex(t.Game, player)
	isDeal := other != anySeat && other != maker
	agrees := isDeal && t.speaksFor(other, proxy)
	switch {
	case !makes && !agrees:
		return t.notTheirs(maker)
	case err != nil:
		return err
	case !makes:
		return s.offer(ctx, t, a, maker, other, maker)
	case isDeal && !agrees:
		return s.offer(ctx, t, a, maker, maker, other)
	}
	return s.play(ctx, t, a, maker)
}

// maker is the seat that an action is put down to.
func (t *table) maker(a interp.Action) (int, error) {
	switch {
	case a.Type == chat:
		seat := seatIndex(t.Game, string(a.Entity))
		if seat == anySeat || a.EntityType != "player" {
			return 0, badRequest.with("a message comes from a seat: its `entity_type` is player, and its `entity` the seat's id")
		}
		return seat, nil
	case t.game.Over():
		return 0, interp.ErrOver
	case a.Type == endGame:
		return store.ByCreator, t.mayRun("ends a game by hand")
	}
	seat, err := seatFor(t.Game, t.game, a)
	if seat == anySeat {
		seat = t.self()
	}
	return seat, err
}

// speaksFor reports whether the visitor plays a seat, or is the creator and has named it as the one that they act for. The log shows that.
func (t *table) speaksFor(seat int, proxy string) bool {
	if t.plays(seat) {
		return true
	}
	if !t.creator || seat < 0 || t.Seats[seat].ID != proxy {
		return false
	}
	t.alert("%s acts for %s", t.name(t.self()), t.name(seat))
	return true
}

func (t *table) notTheirs(seat int) error {
	if t.creator {
		return notYourTurn.with("that action is for %s to make; to make it for them, give `for`: %q", t.name(seat), t.Seats[seat].ID)
	}
	return notYourTurn.with("that action is for %s to make, and this token is for %s", t.name(seat), t.name(t.self()))
}
