package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// The kinds of proposal.
const (
	deal = "deal"
	undo = "undo"
	redo = "redo"
)

// linesShown is how many lines of the log a proposal or a preview quotes.
const linesShown = 20

// pending is embedded in a response, and gives it the status 202 if what was asked for has become a proposal.
type pending bool

func (p pending) isPending() bool { return bool(p) }

// propose adds a proposal, in place of any other by the same person.
func (t *table) propose(p store.Proposal) {
	if old := slices.IndexFunc(t.Proposals, func(o store.Proposal) bool { return o.By == p.By }); old >= 0 {
		t.note("%s withdraws %s", t.name(p.By), called(t.take(old)))
	}
	p.ID, p.Lines = t.Revision+1, p.Lines[:min(len(p.Lines), linesShown)]
	t.Proposals = append(t.Proposals, p)
	t.note("%s", p.Says)
}

// take removes a proposal.
func (t *table) take(at int) store.Proposal {
	p := t.Proposals[at]
	t.Proposals = slices.Concat(t.Proposals[:at], t.Proposals[at+1:])
	return p
}

// lapse ends the proposals, which were about a position that has gone.
func (t *table) lapse() {
	for _, p := range t.Proposals {
		t.note("%s no longer waits for an answer to %s, since the game has moved on", t.name(p.By), called(p))
	}
	t.Proposals = nil
}

func called(p store.Proposal) string {
	if p.Kind == deal {
		return "the offer"
	}
	return "the request to " + p.Kind
}

// offer puts a deal to the party who has not proposed it. The bot answers at once.
func (s *Server) offer(ctx context.Context, t *table, a interp.Action, maker, by, asked int) error {
	lines, err := termsOf(ctx, t.game, a)
	if err != nil {
		return err
	}
	if t.Seats[asked].Bot {
		accepts, err := interp.NewBot(t.Seed, 0).Accepts(t.game, t.Seats[asked].ID, a)
		if err != nil {
			return err
		}
		if !accepts {
			return declined.with("the bot, which plays for %s, declines: the price is not good for it", t.name(asked))
		}
		t.note("The bot accepts an offer from %s, for %s", t.name(by), t.name(asked))
		return s.play(ctx, t, a, maker)
	}
	action, err := storable(a, maker)
	t.propose(store.Proposal{Kind: deal, By: by, Waiting: []int{asked}, Action: &action, Lines: lines,
		Says: fmt.Sprintf("%s offers %s a deal: %s", t.name(by), t.name(asked), lines[0])})
	return err
}

// termsOf says what a legal action would do, in words that everyone may read. While there are secrets, it gives only the action.
func termsOf(ctx context.Context, game *interp.Game, a interp.Action) (lines []string, err error) {
	public, err := game.View()
	if err != nil {
		return nil, err
	}
	if public.Secrets() {
		return []string{a.String()}, nil
	}
	var tried interp.Trial
	err = game.Within(ctx, func() error {
		tried, err = public.Try(a)
		return err
	})
	for i, line := range tried.Log {
		if i > 0 && (line.Kind == "heading" || line.Kind == "move") {
			break // what follows is no part of the deal
		}
		lines = append(lines, line.Text)
	}
	return lines, err
}

type answerRequest struct {
	Answer string `json:"answer"`
	For    string `json:"for,omitempty"`
}

// answerProposal names no revision, since a proposal lapses when the position changes.
func (s *Server) answerProposal(r *http.Request) (gameView, error) {
	request, err := decode[answerRequest](r)
	if err != nil {
		return gameView{}, err
	}
	if !slices.Contains([]string{"accept", "decline", "withdraw"}, request.Answer) {
		return gameView{}, badRequest.with("`answer` is accept, decline or withdraw, not %q", request.Answer)
	}
	return s.change(r, func(t *table) error {
		at := slices.IndexFunc(t.Proposals, func(p store.Proposal) bool { return strconv.FormatInt(p.ID, 10) == r.PathValue("proposal") })
		if at < 0 {
			return stale.with("that proposal is no longer open")
		}
		p := &t.Proposals[at]
		if request.Answer == "withdraw" {
			if !t.speaksFor(p.By, request.For) {
				return forbidden.with("only %s can withdraw that", t.name(p.By))
			}
			t.note("%s withdraws %s", t.name(p.By), called(*p))
			t.take(at)
			return nil
		}
		answering := slices.DeleteFunc(slices.Clone(p.Waiting), func(seat int) bool { return !t.speaksFor(seat, request.For) })
		if len(answering) == 0 {
			return forbidden.with("that is for %s to answer", t.names(p.Waiting))
		}
		return s.settle(r.Context(), t, at, answering, t.name(answering[0]), request.Answer == "accept")
	})
}

// settle takes some seats' answer to a proposal, and carries it out if nobody else has yet to accept.
func (s *Server) settle(ctx context.Context, t *table, at int, seats []int, who string, accept bool) error {
	p := &t.Proposals[at]
	if !accept {
		t.alert("%s declines %s from %s", who, called(*p), t.names([]int{p.By}))
		t.take(at)
		return nil
	}
	t.note("%s accepts %s from %s", who, called(*p), t.names([]int{p.By}))
	p.Waiting = slices.DeleteFunc(p.Waiting, func(seat int) bool { return slices.Contains(seats, seat) })
	if len(p.Waiting) > 0 {
		return nil
	}
	view, err := t.viewOf(t.game)
	if err != nil {
		return err
	}
	return view.Redact(s.carryOut(ctx, t, t.take(at)))
}

func (s *Server) carryOut(ctx context.Context, t *table, p store.Proposal) error {
	if p.Kind == deal {
		var a interp.Action
		if err := json.Unmarshal(p.Action.Body, &a); err != nil {
			return err
		}
		return s.play(ctx, t, a, p.Action.Seat)
	}
	w, err := s.plan(ctx, &t.visit, p.Kind, &p.To)
	if err == nil {
		t.rewind(w, p.By)
	}
	return err
}

// answerByBot has the bot answer what waits for a seat that it has just been given. It gives up none of that player's moves.
func (s *Server) answerByBot(ctx context.Context, t *table, seat int) error {
	for {
		at := slices.IndexFunc(t.Proposals, func(p store.Proposal) bool { return slices.Contains(p.Waiting, seat) })
		if at < 0 {
			return nil
		}
		var a interp.Action
		accepts := false
		if p := t.Proposals[at]; p.Kind == deal && json.Unmarshal(p.Action.Body, &a) == nil {
			accepts, _ = interp.NewBot(t.Seed, 0).Accepts(t.game, t.Seats[seat].ID, a) // it declines what it cannot weigh
		}
		if err := s.settle(ctx, t, at, []int{seat}, "The bot, for "+t.name(seat)+",", accepts); err != nil {
			return err
		}
	}
}

func (v *visit) names(seats []int) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = v.name(seat)
		if seat == store.ByCreator {
			names[i] = "the creator"
		}
	}
	return strings.Join(names, " and ")
}
