package server

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

func (s *Server) importGame(r *http.Request) (created, error) {
	if err := s.Admit(r); err != nil {
		return created{}, err
	}
	text, err := body(r, maxImport)
	if err != nil {
		return created{}, err
	}
	record, err := interp.ReadRecordUpTo(bytes.NewReader(text), maxActions)
	if errors.Is(err, interp.ErrTooLong) {
		return created{}, tooLarge.with("%v", err)
	} else if err != nil {
		return created{}, badRequest.with("%v", err)
	}
	t, err := s.titleFor(r, record)
	if err != nil {
		return created{}, err
	}
	partial, err := switched(r, "partial")
	if err != nil {
		return created{}, err
	}
	replay, err := s.replay(r.Context(), t, record, len(record.Actions))
	stopped, _ := errors.AsType[*interp.ActionError](err)
	if err != nil && (stopped == nil || !partial || replay.Done() == len(record.Actions)) {
		if problemOf(err).Status == http.StatusInternalServerError {
			err = badRequest.with("%v", err) // its players are at fault
		}
		return created{}, err
	}
	left := len(record.Actions) - replay.Done()
	// Written afresh, it has no undos or standing orders, and its implied passes are spelt out.
	record, err = replay.Game.Record()
	if err != nil {
		return created{}, err
	}
	details := store.Details{Seed: record.Seed(), UncheckedRevenue: record.Trestle.UncheckedRevenue, RecordFormat: record.Trestle.Format}
	details.Corrections = record.Settings.Corrections
	public, err := replay.Game.View()
	if err != nil {
		return created{}, err
	}
	if stopped != nil {
		details.Remarks = append(details.Remarks, stoppedAt(stopped, left, public))
	}
	for _, remark := range replay.Review() {
		if public.Secrets() {
			remark.Says = "there is a remark about the record's " + remark.Code +
				", which could give a secret away; `trestle replay` shows it"
		}
		details.Remarks = append(details.Remarks, store.Remark(remark))
	}
	for _, p := range record.Players {
		details.Seats = append(details.Seats, store.Seat{ID: string(p.ID), Name: string(p.Name), Creators: true})
	}
	actions, ids := make([]store.Action, len(record.Actions)), append([]int{0}, replay.IDs()...)
	for i, a := range record.Actions {
		actions[i], err = storable(a, store.ByCreator)
		if err != nil {
			return created{}, err
		}
		if ids[i+1] != ids[i]+1 {
			actions[i] = withID(actions[i], ids[i+1])
		}
	}
	distinguish(details.Seats)
	return s.begin(r.Context(), t, store.Game{Details: details}, actions, nil)
}

// stoppedAt is the remark for a record that is kept only up to an action that fails. That and those after it are left out.
func stoppedAt(failure *interp.ActionError, left int, public *interp.View) store.Remark {
	says := fmt.Sprintf("%.*s", maxDetail, public.Redact(failure))
	says += fmt.Sprintf(". The replay stops before it, and leaves out %d of the record's actions", left)
	return store.Remark{Code: "illegal", Says: says, Finding: true}
}

// switched reads true or false from the query.
func switched(r *http.Request, name string) (bool, error) {
	text := r.URL.Query().Get(name)
	if text != "" && text != "true" && text != "false" {
		return false, badRequest.with("`%s` must be true or false, not %q", name, text)
	}
	return text == "true", nil
}

// distinguish numbers the names of a record that are alike.
func distinguish(seats []store.Seat) {
	for i := range seats {
		for name, n := seats[i].Name, 2; isTaken(seats[:i], seats[i].Name); n++ {
			seats[i].Name = fmt.Sprintf("%s (%d)", name, n)
		}
	}
}

var digestForm = regexp.MustCompile(`^[a-z0-9:]{1,100}$`)

// titleFor is the title that the query names, or else the version that a record was played on if
// that is stored, or else the version in service.
func (s *Server) titleFor(r *http.Request, record *interp.Record) (*interp.Title, error) {
	var d *interp.Definition
	name, err := r.URL.Query().Get("title"), store.ErrMissing
	if name == "" && record.Trestle != nil && digestForm.MatchString(record.Trestle.Digest) {
		d, err = s.definition(r.Context(), record.Trestle.Digest)
	}
	if errors.Is(err, store.ErrMissing) {
		d, err = s.Definition(r.Context(), cmp.Or(name, string(record.Title)))
	}
	if err != nil {
		return nil, err
	}
	return setUp(d, d.SetupOf(record), badRequest)
}

func (s *Server) export(w http.ResponseWriter, r *http.Request) error {
	v, err := s.gameAt(r, withHistory)
	if err != nil {
		return err
	}
	game, err := v.view.Whole()
	if err != nil {
		return err
	}
	record, err := game.Record()
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := record.Write(&text); err != nil {
		return err
	}
	send(w, http.StatusOK, "application/json", text.Bytes())
	return nil
}
