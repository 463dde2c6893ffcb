package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// seeds is how many different ones a record can hold.
const seeds = 1 << 31

type gameView struct {
	ID        string         `json:"id"`
	Title     string         `json:"title"`
	Digest    string         `json:"digest"`
	Options   []string       `json:"options"`
	Seats     []seatView     `json:"seats"`
	Revision  int64          `json:"revision"`
	Actions   int            `json:"actions"`
	Decider   string         `json:"decider,omitempty"`
	Over      bool           `json:"over"`
	EndReason string         `json:"end_reason,omitempty"`
	BotError  string         `json:"bot_error,omitempty"`
	Remarks   []store.Remark `json:"remarks,omitempty"`
	Created   time.Time      `json:"created"`
	Updated   time.Time      `json:"updated"`
}

type seatView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot"`
}

func viewOf(g store.Game) gameView {
	v := gameView{ID: g.ID, Title: g.Title, Digest: g.Digest, Options: list(g.Options), Revision: g.Revision, Actions: g.Actions,
		Decider: g.Decider, Over: g.EndReason != "", EndReason: g.EndReason, BotError: g.BotError,
		Remarks: g.Remarks, Created: g.Created, Updated: g.Updated}
	for _, seat := range g.Seats {
		v.Seats = append(v.Seats, seatView{seat.ID, seat.Name, seat.Bot})
	}
	return v
}

func (s *Server) showGame(r *http.Request) (gameView, error) {
	g, err := s.stored(r.Context(), r.PathValue("game"))
	return viewOf(g), err
}

type gamePage struct {
	Games []gameView `json:"games"`
	Next  string     `json:"next,omitempty"`
}

var cursor = regexp.MustCompile(`^([0-9]{1,18})-([a-z0-9]{1,32})$`)

func (s *Server) listGames(r *http.Request) (gamePage, error) {
	page := gamePage{Games: []gameView{}}
	limit, err := number(r, "limit", 50, 1, 200)
	if err != nil {
		return page, err
	}
	var last store.Game
	if text := r.URL.Query().Get("after"); text != "" {
		parts := cursor.FindStringSubmatch(text)
		if parts == nil {
			return page, badRequest.with("`after` must be the `next` of an earlier page, not %q", text)
		}
		created, _ := strconv.ParseInt(parts[1], 10, 64) // 18 digits fit
		last.Created, last.ID = time.UnixMicro(created), parts[2]
	}
	games, err := s.config.Store.List(r.Context(), last, limit+1)
	if len(games) > limit {
		games, last = games[:limit], games[limit-1]
		page.Next = fmt.Sprintf("%d-%s", last.Created.UnixMicro(), last.ID)
	}
	for _, g := range games {
		page.Games = append(page.Games, viewOf(g))
	}
	return page, err
}

type createRequest struct {
	Title string `json:"title"`
	Seats []struct {
		Name string `json:"name"`
		Bot  bool   `json:"bot"`
	} `json:"seats"`
	Options []string `json:"options"`
	Seed    *int64   `json:"seed"`
}

// created is the only response that holds a game's tokens.
type created struct {
	Game         gameView    `json:"game"`
	CreatorToken string      `json:"creator_token"`
	SeatTokens   []seatToken `json:"seat_tokens"`
}

type seatToken struct {
	Seat  string `json:"seat"`
	Token string `json:"token"`
}

func (s *Server) create(r *http.Request) (created, error) {
	if err := s.Admit(r); err != nil {
		return created{}, err
	}
	request, err := decode[createRequest](r)
	if err != nil {
		return created{}, err
	}
	details := store.Details{Seed: mathrand.Int64N(seeds), RecordFormat: interp.RecordFormat}
	if request.Seed != nil {
		details.Seed = *request.Seed
	}
	switch {
	case request.Title == "":
		return created{}, badRequest.with("the request has no `title`")
	case len(request.Seats) == 0:
		return created{}, badRequest.with("the request has no `seats`")
	case details.Seed < 0 || details.Seed >= seeds:
		return created{}, badRequest.with("`seed` must be from 0 to %d", seeds-1)
	}
	for i, seat := range request.Seats {
		id := strconv.Itoa(i + 1)
		details.Seats = append(details.Seats, store.Seat{ID: id, Name: cmp.Or(strings.TrimSpace(seat.Name), "Player "+id), Bot: seat.Bot})
	}
	d, err := s.Definition(r.Context(), request.Title)
	if err != nil {
		return created{}, err
	}
	t, err := setUp(d, interp.Setup{Players: len(details.Seats), Options: request.Options}, badRequest)
	if err != nil {
		return created{}, err
	}
	return s.begin(r.Context(), t, details, nil)
}

// begin stores a new game. It is played from its stored form first, so what is stored will reopen.
func (s *Server) begin(ctx context.Context, t *interp.Title, details store.Details, actions []store.Action) (c created, err error) {
	const idLength = 12
	d, now := t.Definition(), clock()
	g := store.Game{ID: strings.ToLower(rand.Text()[:idLength]), Digest: d.Digest(), Revision: 1, Rewritten: 1, Actions: len(actions),
		Created: now, Updated: now, Details: details}
	g.Title, g.Options = d.Info().Name, t.Setup().Options
	c.CreatorToken, g.Creator = newToken()
	for i, seat := range g.Seats {
		longest := max(utf8.RuneCountInString(seat.ID), utf8.RuneCountInString(seat.Name))
		if longest > maxName || strings.ContainsFunc(seat.ID+seat.Name, unicode.IsControl) {
			return c, badRequest.with("the name of player %d must be one line of at most %d characters", i+1, maxName)
		}
		c.SeatTokens = append(c.SeatTokens, seatToken{Seat: seat.ID})
		c.SeatTokens[i].Token, g.Seats[i].Token = newToken()
	}
	record, err := recordOf(g, actions)
	if err != nil {
		return c, err
	}
	replay, err := s.replay(ctx, t, record, len(actions))
	if err != nil {
		return c, err
	}
	if err := summarise(&g, replay.Game); err != nil {
		return c, err
	}
	if err := s.pin(ctx, d); err != nil {
		return c, err
	}
	if err := s.config.Store.Create(ctx, g, actions); err != nil {
		return c, err
	}
	s.positions.keep(g, g.Actions, replay.Game, withHistory)
	s.cacheAndPublish(g, replay.Game)
	c.Game = viewOf(g)
	return c, nil
}

// clock is the time, as exactly as the store keeps it.
func clock() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }
