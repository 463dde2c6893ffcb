package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"
)

const (
	// pollEvery is how soon a stream hears of a change that another server made.
	pollEvery = 500 * time.Millisecond
	// keepAliveEvery is short enough that proxies leave a quiet stream open.
	keepAliveEvery = 20 * time.Second
)

// broker passes changes of games to their open streams (publish and subscribe).
type broker struct {
	mu    sync.Mutex
	games map[string]*topic
}

// topic counts the subscribers of one game. Its channel is closed and replaced at each new revision.
type topic struct {
	subscribers int
	revision    int64
	changed     chan struct{}
}

// subscribe returns a way to wait for a game's next change, and a way to leave.
func (a *broker) subscribe(id string) (changed func() <-chan struct{}, unsubscribe func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	g := a.games[id]
	if g == nil {
		g = &topic{changed: make(chan struct{})}
		a.games[id] = g
	}
	g.subscribers++
	changed = func() <-chan struct{} {
		a.mu.Lock()
		defer a.mu.Unlock()
		return g.changed
	}
	return changed, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		g.subscribers--
		if g.subscribers == 0 {
			delete(a.games, id)
		}
	}
}

func (a *broker) publish(id string, revision int64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if g := a.games[id]; g != nil && revision != g.revision {
		close(g.changed)
		g.revision, g.changed = revision, make(chan struct{})
	}
}

func (a *broker) subscribed() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Keys(a.games))
}

func (s *Server) pollRevisions(ctx context.Context) {
	every(ctx, pollEvery, func() {
		latest, _ := s.config.Store.Revisions(ctx, s.broker.subscribed()) // requests report a failed database, and this tries again
		for _, m := range latest {
			s.broker.publish(m.ID, m.Revision)
		}
	})
}

func (s *Server) gameEvents(w http.ResponseWriter, r *http.Request) error {
	return streamGame(s, w, r, "game", func(_ context.Context, v visit) (gameView, error) { return v.summary(), nil })
}

// streamGame sends something about each revision of a game. It checks the request's tokens each time, since they can be replaced.
func streamGame[T any](
	s *Server, w http.ResponseWriter, r *http.Request, event string, read func(context.Context, visit) (T, error),
) error {
	v, err := s.visit(r)
	if err != nil {
		return err
	}
	changed, unsubscribe := s.broker.subscribe(v.ID)
	defer unsubscribe()
	var last time.Time // a restored backup can repeat a revision, but not its time
	return s.stream(w, r, event, changed, func(ctx context.Context) (text []byte, err error) {
		ctx, cancel := context.WithTimeout(ctx, requestTime)
		defer cancel()
		// Streams that wait here hold no position, and skip the revisions that they miss.
		err = within(ctx, s.eventSlots, func() error {
			v, err := s.visit(r.WithContext(ctx))
			if err != nil {
				return err
			}
			if v.Updated.Equal(last) {
				return errUnchanged
			}
			data, err := read(ctx, v)
			if err != nil {
				return err
			}
			last = v.Updated
			text, err = json.Marshal(data)
			return err
		})
		return text, err
	})
}

func (s *Server) titleEvents(w http.ResponseWriter, r *http.Request) error {
	drafts, err := switched(r, "draft")
	if err != nil {
		return err
	}
	return s.stream(w, r, "titles", s.config.Titles.Changed, func(ctx context.Context) ([]byte, error) {
		titles, err := s.titleList(ctx, drafts)
		if err != nil {
			return nil, err
		}
		return json.Marshal(titles)
	})
}

// stream sends something as it is now, and again whenever it differs. An event is the whole of it,
// so a client that is slow, or reconnects, has missed nothing.
func (s *Server) stream(
	w http.ResponseWriter, r *http.Request, event string, changed func() <-chan struct{}, read func(context.Context) ([]byte, error),
) error {
	select {
	case s.streams <- struct{}{}:
		defer func() { <-s.streams }()
	default:
		return busy.with("the server has its limit of %d open streams", cap(s.streams))
	}
	ctx, control := r.Context().Value(untimed{}).(context.Context), http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{})
	keepAlive := time.NewTicker(keepAliveEvery)
	defer keepAlive.Stop()
	for sent := []byte(nil); ; { // the hash of the last event
		next := changed()
		text, err := read(ctx)
		if err != nil && sent == nil {
			return err
		}
		if err != nil && !errors.Is(err, errUnchanged) && problemOf(err).lasts() {
			return nil // such as a game that has gone; the client is told why when it connects again
		}
		if sent == nil {
			w.Header().Set("Content-Type", "text/event-stream")
			w.Header().Set("X-Accel-Buffering", "no")
		}
		// After a failed read the stream stays open, since a browser gives up on one that is refused.
		message := ":\n\n"
		if sum := sha256.Sum256(text); err == nil && !bytes.Equal(sum[:], sent) {
			sent, message = sum[:], fmt.Sprintf("event: %s\ndata: %s\n\n", event, text)
		}
		if !push(w, control, message) || r.Method == http.MethodHead {
			return nil
		}
		select {
		case <-next:
		case <-keepAlive.C:
		case <-ctx.Done():
			return nil
		case <-s.closing:
			return nil
		}
	}
}

// push reports whether the client is still there.
func push(w http.ResponseWriter, control *http.ResponseController, message string) bool {
	_ = control.SetWriteDeadline(time.Now().Add(keepAliveEvery + requestTime))
	_, err := fmt.Fprint(w, message)
	return err == nil && control.Flush() == nil
}
