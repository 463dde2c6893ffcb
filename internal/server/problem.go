package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// kind is a sort of problem. Its name ends the problem's type.
type kind struct {
	status      int
	name, title string
}

var (
	badRequest  = kind{http.StatusBadRequest, "bad-request", "The request is malformed"}
	needsToken  = kind{http.StatusUnauthorized, "needs-token", "A token is needed"}
	forbidden   = kind{http.StatusForbidden, "forbidden", "That is not allowed"}
	notYourTurn = kind{http.StatusForbidden, "not-your-turn", "That is another seat's decision"}
	secret      = kind{http.StatusForbidden, "secret", "That would give a secret away"}
	notFound    = kind{http.StatusNotFound, "not-found", "There is no such thing"}
	wrongMethod = kind{http.StatusMethodNotAllowed, "wrong-method", "The route does not take that method"}
	stale       = kind{http.StatusConflict, "stale", "The game has changed"}
	tooLarge    = kind{http.StatusRequestEntityTooLarge, "too-large", "That is over a limit"}
	refused     = kind{http.StatusUnprocessableEntity, "refused", "The rules refuse that"}
	declined    = kind{http.StatusUnprocessableEntity, "declined", "The bot declines the offer"}
	ruleFault   = kind{http.StatusUnprocessableEntity, "rule-fault", "A rule of the title went wrong"}
	brokenTitle = kind{http.StatusUnprocessableEntity, "broken-title", "The title has mistakes"}
	internal    = kind{http.StatusInternalServerError, "internal", "The server went wrong"}
	busy        = kind{http.StatusServiceUnavailable, "busy", "The server is too busy"}
	noDatabase  = kind{http.StatusServiceUnavailable, "database", "The database has failed"}
	diskFull    = kind{http.StatusInsufficientStorage, "disk-full", "The database's disk is full"}
)

// problem is an error in the form of RFC 9457.
type problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`

	Rule        *interp.Rule       `json:"rule,omitempty"`
	Action      *interp.Action     `json:"action,omitempty"`
	Diagnostics interp.Diagnostics `json:"diagnostics,omitempty"`
	Revision    int64              `json:"revision,omitempty"`
}

// maxDetail bounds what a problem quotes of a request.
const maxDetail = 10_000

func (p *problem) Error() string { return p.Detail }

// lasts reports whether trying again would be no use.
func (p *problem) lasts() bool {
	return p.Status < http.StatusInternalServerError && p.Status != http.StatusConflict
}

func (k kind) with(format string, args ...any) *problem {
	detail := fmt.Sprintf("%.*s", maxDetail, fmt.Sprintf(format, args...))
	return &problem{Type: "urn:trestle:" + k.name, Title: k.title, Status: k.status, Detail: detail}
}

// BadRequest is an error that [Fail] blames on the request.
func BadRequest(format string, args ...any) error { return badRequest.with(format, args...) }

// Fail answers a request with an error, as application/problem+json.
func Fail(w http.ResponseWriter, err error) {
	if logged, is := w.(*responseRecorder); is {
		logged.cause = err
	}
	p := problemOf(err)
	if p.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	text, _ := json.Marshal(p) // it is plain data
	send(w, p.Status, "application/problem+json", append(text, '\n'))
}

// problemOf words an error for a client. The database's own words are for the log alone.
func problemOf(err error) *problem {
	var (
		p           *problem
		illegal     *interp.ActionError
		refusal     *interp.Refusal
		fault       *interp.Fault
		diagnostics interp.Diagnostics
	)
	switch {
	case errors.As(err, &p):
		return p
	case errors.Is(err, interp.ErrSecret):
		return secret.with("%v", err)
	case errors.As(err, &refusal):
		p = refused.with("%v", err)
		p.Rule = refusal.Rule
	case errors.As(err, &fault):
		p = ruleFault.with("%v", err)
		p.Rule = fault.Rule
	case errors.As(err, &diagnostics):
		p = brokenTitle.with("%v", err)
		p.Diagnostics = diagnostics
	case errors.Is(err, interp.ErrOver), errors.Is(err, interp.ErrCorrection), errors.Is(err, interp.ErrNoRun), errors.As(err, &illegal):
		p = refused.with("%v", err)
	case errors.Is(err, interp.ErrNoTitle):
		return notFound.with("%v", err)
	case errors.Is(err, store.ErrMissing):
		return notFound.with("the game has been deleted")
	case errors.Is(err, store.ErrStale):
		return stale.with("another change to the game came first; read it again")
	case errors.Is(err, store.ErrFull):
		return diskFull.with("the database's disk is full, so nothing was changed")
	case errors.Is(err, store.ErrFailed):
		return noDatabase.with("the database cannot be read or written; the server's log says why")
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return busy.with("the request ran past its limit on time")
	default:
		return internal.with("the server's log says why")
	}
	if errors.As(err, &illegal) {
		if text, err := illegal.Action.MarshalJSON(); err == nil && len(text) <= maxDetail {
			p.Action = &illegal.Action
		}
	}
	return p
}
