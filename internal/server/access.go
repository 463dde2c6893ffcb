package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// maxTokens is how many of a request's tokens count.
const maxTokens = 16

// A token has 130 random bits, so a fast hash hides it as well as a slow one would.
func newToken() (token string, hashed []byte) {
	token = rand.Text()
	return token, hash(token)
}

func hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// keyring has the hashes of a request's tokens.
type keyring [][]byte

func keyringOf(r *http.Request) (k keyring) {
	scheme, all, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	all = strings.TrimSpace(all)
	if !strings.EqualFold(scheme, "Bearer") || all == "" {
		return nil
	}
	tokens := strings.SplitN(all, ",", maxTokens)
	if len(tokens) > 1 {
		tokens = append(tokens, all) // the admin token may have commas in it
	}
	for _, token := range tokens {
		k = append(k, hash(strings.TrimSpace(token)))
	}
	return k
}

func (k keyring) has(hashed []byte) bool {
	return slices.ContainsFunc(k, func(own []byte) bool { return subtle.ConstantTimeCompare(own, hashed) == 1 })
}

func (s *Server) isAdmin(k keyring) bool {
	return s.config.AdminToken != "" && k.has(hash(s.config.AdminToken))
}

// Admit refuses a request that lacks the admin token, if the server has one.
func (s *Server) Admit(r *http.Request) error {
	switch k := keyringOf(r); {
	case s.config.AdminToken == "" || s.isAdmin(k):
		return nil
	case k == nil:
		return needsToken.with("this needs the server's admin token, as `Authorization: Bearer TOKEN`")
	}
	return forbidden.with("this needs the server's admin token")
}

// visitor is who a request is, to one game.
type visitor struct {
	creator, watcher bool
	// anonymous says that it has no token at all.
	anonymous bool
	// linked has the seats whose own tokens it has.
	linked []int
}

func (s *Server) visitorTo(g store.Game, k keyring) visitor {
	v := visitor{creator: k.has(g.Creator) || s.isAdmin(k), watcher: k.has(g.Watcher), anonymous: k == nil}
	for i, seat := range g.Seats {
		if k.has(seat.Token) {
			v.linked = append(v.linked, i)
		}
	}
	return v
}

// visit is a stored game with whoever has come to it.
type visit struct {
	store.Game
	visitor
	// guarded says that others can reach the server.
	guarded bool
}

func (s *Server) visitOf(g store.Game, k keyring) visit {
	return visit{g, s.visitorTo(g, k), s.config.AdminToken != ""}
}

func (v *visit) isPrivate() bool { return v.guarded && !v.Public }

func (v *visit) mayRead() bool { return !v.isPrivate() || v.creator || v.watcher || v.linked != nil }

// plays reports whether the visitor speaks for a seat, or for store.ByCreator.
func (v *visit) plays(seat int) bool {
	if seat < 0 {
		return seat == store.ByCreator && v.creator
	}
	return slices.Contains(v.linked, seat) || v.creator && v.Seats[seat].Creators
}

// isPersons reports whether a seat has a person behind it, who has a say in what is taken back.
func isPersons(seat store.Seat) bool { return !seat.Bot || seat.Lent }

// own lists the seats that the visitor plays.
func (v *visit) own() (seats []int) {
	for seat := range v.Seats {
		if v.plays(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (v *visit) ids(seats []int) []string {
	ids := make([]string, len(seats))
	for i, seat := range seats {
		if seat >= 0 {
			ids[i] = v.Seats[seat].ID
		}
	}
	return ids
}

// self is the seat by which the log knows the visitor, or store.ByCreator.
func (v *visit) self() int {
	if own := v.own(); own != nil && (v.Declared || !v.creator) {
		return own[0]
	}
	return store.ByCreator
}

func (v *visit) name(seat int) string {
	if seat == store.ByCreator {
		return "The creator"
	}
	return v.Seats[seat].Name
}

// viewOf is what the visitor may know of a position. A creator who has not said which seats are theirs sees no seat's secrets.
func (v *visit) viewOf(game *interp.Game) (*interp.View, error) {
	if !v.Declared {
		return game.View(v.ids(v.linked)...)
	}
	return game.View(v.ids(v.own())...)
}

var gameID = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

func (s *Server) stored(ctx context.Context, id string) (g store.Game, err error) {
	err = store.ErrMissing
	if gameID.MatchString(id) {
		g, err = s.config.Store.Game(ctx, id)
	}
	if errors.Is(err, store.ErrMissing) {
		err = notFound.with("there is no game %q", id)
	}
	return g, err
}

// visit reads the game that a request names, if the request may read it. Every route of a game begins here.
func (s *Server) visit(r *http.Request) (visit, error) {
	g, err := s.stored(r.Context(), r.PathValue("game"))
	if err != nil {
		return visit{}, err
	}
	switch v := s.visitOf(g, keyringOf(r)); {
	case v.mayRead():
		return v, nil
	case v.anonymous:
		return visit{}, needsToken.with("this game is private; it needs one of its tokens, as `Authorization: Bearer TOKEN`")
	}
	return visit{}, forbidden.with("that is not a token of this game")
}

// mayChange refuses a visitor who has neither a seat nor the creator's token.
func (v *visit) mayChange() error {
	switch {
	case v.creator || v.linked != nil:
		return nil
	case v.anonymous:
		return needsToken.with("this needs a seat's or the creator's token, as `Authorization: Bearer TOKEN`")
	case v.watcher:
		return forbidden.with("the watchers' token only reads the game")
	}
	return forbidden.with("that is not a token of this game")
}

// mayRun refuses anyone but the creator something.
func (v *visit) mayRun(what string) error {
	if err := v.mayChange(); err != nil || v.creator {
		return err
	}
	return forbidden.with("only the creator's token %s", what)
}

// seatNamed is the index of the seat that has an id.
func (v *visit) seatNamed(id string) (int, error) {
	if seat := seatIndex(v.Game, id); seat != anySeat {
		return seat, nil
	}
	return 0, notFound.with("the game has no seat %q", id)
}
