// Package server hosts games over HTTP, as openapi.yaml describes.
//
// The store is authoritative, and memory only a cache of it. Each request reads its game's revision,
// and works on a copy of the position. A change is stored on condition that the revision has not
// moved, and only then cached and acknowledged (optimistic concurrency). So there is no lock on a game,
// a failed write leaves nothing to undo, and several servers can share one database.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// The limits that are not in Config.
const (
	maxBody         = 256 << 10
	maxImport       = 8 << 20
	maxActions      = 20_000
	maxMessages     = 2000 // for each seat
	maxText         = 1000
	maxName         = 40
	maxImportedName = 100
	requestTime     = 30 * time.Second
	pageTime        = 2 * time.Minute
	shutdownTime    = 10 * time.Second
	titlesKept      = 32
)

// The defaults of Config.
const (
	DefaultGames   = 2000
	DefaultStreams = 5000
)

// Config is what a Server needs.
type Config struct {
	Store  *store.Store
	Titles *catalogue.Catalogue
	Log    *slog.Logger
	// AdminToken, if there is one, is needed to create, import and upgrade games, and makes games private by default.
	AdminToken string
	// Hosts are the names by which the server may be called, besides localhost and IP addresses.
	Hosts []string
	// Webhook, if there is one, is the address that is told whose turn it is.
	Webhook string
	// Games bounds the games in memory, and Streams the open event streams.
	Games, Streams int
}

// Server is safe for concurrent use.
type Server struct {
	config    Config
	positions *positions
	pinned    *lru.Cache[string, *interp.Definition] // by digest
	restoring singleflight.Group
	broker    broker
	bots      botQueue
	reminders chan reminder
	// These are semaphores: cpuSlots for replays and searches, eventSlots for making games' events, and streams for open event streams.
	cpuSlots, eventSlots, streams chan struct{}

	closing <-chan struct{}
	stop    context.CancelFunc
	work    sync.WaitGroup
}

// New starts a server's background work: the bot, the webhook, and the watch on other servers' changes.
func New(config Config) *Server {
	ctx, stop := context.WithCancel(context.Background())
	positions := newPositions(cmp.Or(config.Games, DefaultGames))
	// The only error is a size under 1.
	pinned, _ := lru.NewWithEvict(titlesKept, func(_ string, d *interp.Definition) { positions.forget(d) })
	s := &Server{config: config, positions: positions, pinned: pinned,
		broker: broker{games: map[string]*topic{}}, bots: botQueue{queued: map[string]bool{}, wake: make(chan struct{}, 1)},
		cpuSlots: make(chan struct{}, 2*runtime.GOMAXPROCS(0)), streams: make(chan struct{}, cmp.Or(config.Streams, DefaultStreams)),
		eventSlots: make(chan struct{}, 2*runtime.GOMAXPROCS(0)),
		reminders:  make(chan reminder, remindersQueued), closing: ctx.Done(), stop: stop}
	s.work.Go(func() { s.playBots(ctx) })
	s.work.Go(func() { s.findBots(ctx) })
	s.work.Go(func() { s.pollRevisions(ctx) })
	s.work.Go(func() { s.sendReminders(ctx) })
	return s
}

// Close ends the background work and the open streams. The store and the catalogue stay open.
func (s *Server) Close() {
	s.stop()
	s.work.Wait()
}

// Serve answers requests until the context ends, and then finishes those in hand and closes.
func (s *Server) Serve(ctx context.Context, listener net.Listener, pages http.Handler) error {
	defer s.Close()
	web := &http.Server{Handler: s.Handler(pages), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 64 << 10, ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn)}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.config.Log.Info("shutting down")
	s.stop()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if err := web.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	s.config.Log.Warn("cutting off the requests that have not finished")
	return web.Close()
}

// limitCPU runs processor-heavy work once one of the cpuSlots is free.
func (s *Server) limitCPU(ctx context.Context, work func() error) error {
	return within(ctx, s.cpuSlots, work)
}

// within runs some work while it holds a place in a semaphore.
func within(ctx context.Context, slots chan struct{}, work func() error) error {
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// every does some work now and at intervals, until the context ends.
func every(ctx context.Context, interval time.Duration, work func()) {
	tick := time.NewTicker(interval)
	defer tick.Stop()
	for {
		work()
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
	}
}
