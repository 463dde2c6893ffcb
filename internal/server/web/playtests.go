package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/trestle18xx/trestle/internal/playtest"
	"github.com/trestle18xx/trestle/internal/server"
	"github.com/trestle18xx/trestle/interp"
)

// A playtest shares the processors with live games, so the page's are smaller than the command's.
const (
	mostGames     = 2000
	playtestTime  = 30 * time.Minute
	playtestsKept = 8
	longestPlan   = 16 << 10
)

// playtests runs one at a time, and keeps the latest in memory.
type playtests struct {
	lifetime context.Context
	mu       sync.Mutex
	all      []*job
}

type job struct {
	progress
	report []byte
	stop   context.CancelFunc
}

type progress struct {
	ID      string `json:"id"`
	Done    int    `json:"done"`
	Total   int    `json:"total"`
	Running bool   `json:"running"`
	Error   string `json:"error,omitempty"`
}

type version struct {
	Title string `json:"title"`
	interp.Setup
}

type planRequest struct {
	Versions []version `json:"versions"`
	Games    int       `json:"games"`
	Seed     int64     `json:"seed"`
}

func (b *workbench) plan(w http.ResponseWriter, r *http.Request) (plan playtest.Plan, err error) {
	var request planRequest
	switch err := json.NewDecoder(http.MaxBytesReader(w, r.Body, longestPlan)).Decode(&request); {
	case err != nil:
		return plan, server.BadRequest("the body is not a plan for a playtest: %v", err)
	case request.Games < 1 || request.Games > mostGames:
		return plan, server.BadRequest("this page plays from 1 to %d games; `trestle playtest` plays more", mostGames)
	case len(request.Versions) < 1 || len(request.Versions) > 2:
		return plan, server.BadRequest("a playtest has one version or two")
	}
	var titles [2]*interp.Title
	for i, v := range request.Versions {
		d, err := b.host.Latest(r.Context(), v.Title)
		if err != nil {
			return plan, err
		}
		titles[i], err = d.Title(v.Setup)
		if err != nil {
			return plan, server.BadRequest("%v", err)
		}
	}
	return playtest.Plan{Title: titles[0], Versus: titles[1], Games: request.Games, Seed: request.Seed}, nil
}

func (b *workbench) startPlaytest(w http.ResponseWriter, r *http.Request) error {
	if err := b.host.Admit(r); err != nil {
		return err
	}
	plan, err := b.plan(w, r)
	if err != nil {
		return err
	}
	started, err := b.playtests.start(plan)
	if err != nil {
		return err
	}
	return sendProgress(w, started)
}

func (p *playtests) start(plan playtest.Plan) (progress, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.IndexFunc(p.all, func(j *job) bool { return j.Running }); i >= 0 {
		return progress{}, server.BadRequest("another playtest is running; see it, or stop it, at /playtest#%s", p.all[i].ID)
	}
	ctx, stop := context.WithTimeout(p.lifetime, playtestTime)
	j := &job{progress: progress{ID: rand.Text(), Total: plan.Games, Running: true}, stop: stop}
	p.all = append(p.all[max(0, len(p.all)-playtestsKept+1):], j)
	go p.run(ctx, j, plan)
	return j.progress, nil
}

func (p *playtests) run(ctx context.Context, j *job, plan playtest.Plan) {
	defer j.stop()
	report, err := playtest.Run(ctx, plan, func(done, total int) {
		p.mu.Lock()
		defer p.mu.Unlock()
		j.Done, j.Total = done, total
	})
	var page bytes.Buffer
	if err == nil {
		err = report.WriteHTML(&page)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	j.Running = false
	switch {
	case errors.Is(err, context.Canceled):
		j.Error = "the playtest was stopped"
	case errors.Is(err, context.DeadlineExceeded):
		j.Error = fmt.Sprintf("the playtest ran past the limit of %v", playtestTime)
	case err != nil:
		j.Error = err.Error()
	default:
		j.report = page.Bytes()
	}
}

// find gives a copy of the job that a request names.
func (p *playtests) find(r *http.Request) (job, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, j := range p.all {
		if j.ID == r.PathValue("id") {
			return *j, nil
		}
	}
	return job{}, server.BadRequest("there is no such playtest; the server keeps the last %d until it stops", playtestsKept)
}

func sendProgress(w http.ResponseWriter, p progress) error {
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return send(w, "application/json", text)
}

func (b *workbench) playtestProgress(w http.ResponseWriter, r *http.Request) error {
	j, err := b.playtests.find(r)
	if err != nil {
		return err
	}
	return sendProgress(w, j.progress)
}

func (b *workbench) stopPlaytest(w http.ResponseWriter, r *http.Request) error {
	if err := b.host.Admit(r); err != nil {
		return err
	}
	j, err := b.playtests.find(r)
	if err != nil {
		return err
	}
	j.stop()
	return sendProgress(w, j.progress)
}

func (b *workbench) playtestReport(w http.ResponseWriter, r *http.Request) error {
	j, err := b.playtests.find(r)
	if err != nil {
		return err
	}
	if j.report == nil {
		return server.BadRequest("that playtest has not finished")
	}
	return sendDocument(w, j.report)
}
