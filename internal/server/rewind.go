package server

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// rewind is an undo or a redo, worked out and not yet made. Both replace the moves after some point, and keep the messages.
type rewind struct {
	kind string
	// to is how many actions stay as they are, and movesLeft how many of those are not messages.
	to, movesLeft int
	// moves has those that are taken back or made again, and tail the actions that follow the ones that stay.
	moves, tail []store.Action
	// game is the position that it leads to.
	game *interp.Game
	// parties has everyone who has a say in it.
	parties []int
	// lines describes the moves in words that everyone may read.
	lines []string
}

func isMessage(a interp.Action) bool { return a.Type == chat && a.AutoActions == nil }

// lastOwnMove is the number of the move that an undo takes back unless it is told which, or 0. It is never the bot's,
// which would only be made again.
func (s *Server) lastOwnMove(ctx context.Context, v *visit) (last int, err error) {
	if v.Declared || !v.creator {
		last, err = s.config.Store.LastMove(ctx, v.Game, slices.DeleteFunc(everyone(v.Game), func(seat int) bool { return !v.plays(seat) }))
	}
	if last == 0 && err == nil && v.creator {
		return s.config.Store.LastMove(ctx, v.Game, everyone(v.Game))
	}
	return last, err
}

// plan works out an undo that leaves some number of actions, or by default one of the visitor's last move, or a redo.
func (s *Server) plan(ctx context.Context, v *visit, kind string, to *int) (*rewind, error) {
	actions, err := s.config.Store.Actions(ctx, v.Game, 0)
	if err != nil {
		return nil, err
	}
	record, err := recordOf(v.Game, actions)
	if err != nil {
		return nil, err
	}
	w := &rewind{kind: kind}
	if kind == undo {
		w.to, err = s.undoPoint(ctx, v, to)
	} else {
		w.to, w.moves, err = s.redoPoint(ctx, v, record)
	}
	if err != nil {
		return nil, err
	}
	for i, a := range record.Actions {
		switch {
		case i < w.to && !isMessage(a):
			w.movesLeft++
		case i >= w.to && isMessage(a):
			w.tail = append(w.tail, actions[i])
		case i >= w.to && kind == undo:
			w.moves = append(w.moves, actions[i])
		}
	}
	if len(w.moves) == 0 {
		return nil, refused.with("there is no move to take back")
	}
	if kind == undo && w.moves[0].Seat == store.ByBot && !v.creator {
		return nil, refused.with("action %d is the bot's, and the bot would only make it again; take back your own move before it", w.to+1)
	}
	if kind == redo {
		w.tail = append(w.tail, w.moves...)
	}
	if err := s.trace(ctx, v, w, actions[:w.to]); err != nil {
		return nil, err
	}
	return w, s.arrive(ctx, v.Game, w, actions[:w.to])
}

func (s *Server) undoPoint(ctx context.Context, v *visit, to *int) (int, error) {
	if to != nil && v.Actions > 0 {
		if *to < 0 || *to >= v.Actions {
			return 0, badRequest.with("`to` must be from 0 to %d", v.Actions-1)
		}
		return *to, nil
	}
	last, err := s.lastOwnMove(ctx, v)
	if err == nil && last == 0 {
		return 0, refused.with("you have made no move to take back")
	}
	return last - 1, err
}

func (s *Server) redoPoint(ctx context.Context, v *visit, record *interp.Record) (to int, moves []store.Action, err error) {
	if len(v.Undos) == 0 {
		return 0, nil, refused.with("there is nothing to redo; an undo can be redone until somebody moves")
	}
	last := v.Undos[len(v.Undos)-1]
	for left := last.Moves; left > 0; to++ {
		if !isMessage(record.Actions[to]) {
			left--
		}
	}
	moves, err = s.config.Store.Undone(ctx, v.Game, last)
	return to, moves, err
}

// trace replays a rewind's moves, to describe them and to find who has a say: whoever made one or agreed to it.
// Where there were secrets, everyone has, since a move may have shown one.
func (s *Server) trace(ctx context.Context, v *visit, w *rewind, staying []store.Action) error {
	replay, err := s.rebuild(ctx, v.Game, slices.Concat(staying, w.moves), w.to)
	if err != nil {
		return err
	}
	record, err := recordOf(v.Game, w.moves)
	if err != nil {
		return err
	}
	public, err := replay.Game.View()
	if err != nil {
		return err
	}
	secrets := public.Secrets()
	for i, a := range record.Actions {
		maker := w.moves[i].Seat
		if maker == store.ByCreator && a.Type != endGame && !a.IsCorrection() { // it is imported
			maker, err = seatFor(v.Game, replay.Game, a)
			if err != nil {
				return err
			}
		}
		w.parties = append(w.parties, maker)
		player, _ := replay.Game.Consent(a) // a record may hold what live play would refuse, and then nobody was asked
		if seat := seatIndex(v.Game, player); seat != anySeat && isPersons(v.Seats[seat]) {
			w.parties = append(w.parties, seat)
		}
		if err := replay.Game.Within(ctx, func() error { return replay.Through(w.to + i + 1) }); err != nil {
			return err
		}
		public, err = replay.Game.View()
		if err != nil {
			return err
		}
		secrets = secrets || public.Secrets()
	}
	for i, seat := range v.Seats {
		if secrets && w.kind == undo && isPersons(seat) {
			w.parties = append(w.parties, i)
		}
	}
	for _, line := range public.Log() {
		if line.Action > w.to && line.Kind == "move" && len(w.lines) < linesShown {
			w.lines = append(w.lines, line.Text)
		}
	}
	return nil
}

// arrive numbers a rewind's tail, and replays the game to its end.
func (s *Server) arrive(ctx context.Context, g store.Game, w *rewind, staying []store.Action) error {
	record, err := recordOf(g, w.tail)
	if err != nil {
		return err
	}
	for i, a := range record.Actions {
		a.ID = interp.Number(w.to + i + 1)
		id, imported := originalID(w.tail[i])
		w.tail[i], err = storable(a, w.tail[i].Seat)
		if err != nil {
			return err
		}
		if imported {
			w.tail[i] = withID(w.tail[i], id)
		}
	}
	w.game, err = s.advance(ctx, g, nil, slices.Concat(staying, w.tail))
	return err
}

// needs lists those, besides the visitor, who must agree to a rewind.
func (v *visit) needs(w *rewind) []int {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(w.parties))), func(seat int) bool {
		return seat == store.ByBot || v.plays(seat)
	})
}

// what names a rewind's moves.
func (w *rewind) what() string {
	first := slices.Concat(w.lines, []string{"a move"})[0]
	if len(w.moves) == 1 {
		return "“" + first + "”"
	}
	return fmt.Sprintf("%d moves, from “%s” on", len(w.moves), first)
}

// rewind makes one, on behalf of a seat.
func (t *table) rewind(w *rewind, by int) {
	t.game, t.added, t.Actions, t.Rewritten, t.Moved = w.game, w.tail, w.to+len(w.tail), t.Revision+1, clock()
	for i := range t.notices {
		t.notices[i].Follows = min(t.notices[i].Follows, t.Actions)
	}
	t.lapse()
	t.stopOrders("moves have been taken back or made again")
	if w.kind == redo {
		t.Undos = t.Undos[:len(t.Undos)-1]
		t.note("%s redoes %s", t.name(by), w.what())
		return
	}
	notice := t.note("%s takes back %s", t.name(by), w.what())
	notice.Undone = w.moves
	notice.Alert = slices.ContainsFunc(w.parties, func(seat int) bool { return seat != by && seat != store.ByBot })
	t.Undos = append(t.Undos, store.Undo{Notice: notice.Number, Moves: w.movesLeft})
	if seat := w.moves[0].Seat; seat >= 0 {
		t.takeFromBot(seat) // or it would make the move before its player could
	}
}

type undoRequest struct {
	Revision int64 `json:"revision"`
	// To is how many actions stay.
	To *int `json:"to"`
}

type redoRequest struct {
	Revision int64 `json:"revision"`
}

type rewound struct {
	gameView
	pending
}

func (s *Server) undo(r *http.Request) (rewound, error) {
	request, err := decode[undoRequest](r)
	if err != nil {
		return rewound{}, err
	}
	return s.rewindOrAsk(r, undo, request)
}

func (s *Server) redo(r *http.Request) (rewound, error) {
	request, err := decode[redoRequest](r)
	if err != nil {
		return rewound{}, err
	}
	return s.rewindOrAsk(r, redo, undoRequest{Revision: request.Revision})
}

func (s *Server) rewindOrAsk(r *http.Request, kind string, request undoRequest) (rewound, error) {
	t, err := s.atRevision(r, request.Revision)
	if err != nil {
		return rewound{}, err
	}
	w, err := s.plan(r.Context(), &t.visit, kind, request.To)
	if err != nil {
		return rewound{}, err
	}
	needs := t.needs(w)
	if len(needs) == 0 {
		t.rewind(w, t.self())
	} else {
		t.propose(store.Proposal{Kind: kind, By: t.self(), Waiting: needs, To: w.to, Lines: w.lines,
			Says: fmt.Sprintf("%s asks %s to agree to %s %s", t.name(t.self()), t.names(needs), kind, w.what())})
	}
	view, err := s.commit(r.Context(), t)
	return rewound{view, len(needs) > 0}, err
}

type rewindPreview struct {
	Revision int64    `json:"revision"`
	Moves    int      `json:"moves"`
	Lines    []string `json:"lines"`
	Needs    []string `json:"needs"`
}

func (s *Server) previewRewind(kind string) func(*http.Request) (rewindPreview, error) {
	return func(r *http.Request) (preview rewindPreview, err error) {
		v, err := s.visit(r)
		if err != nil {
			return preview, err
		}
		if err := v.mayChange(); err != nil {
			return preview, err
		}
		var to *int
		if r.URL.Query().Has("to") {
			n, err := number(r, "to", 0, 0, v.Actions)
			if err != nil {
				return preview, err
			}
			to = &n
		}
		w, err := s.plan(r.Context(), &v, kind, to)
		if err != nil {
			return preview, err
		}
		preview = rewindPreview{v.Revision, len(w.moves), list(w.lines), []string{}}
		for _, seat := range v.needs(w) {
			preview.Needs = append(preview.Needs, v.names([]int{seat}))
		}
		return preview, nil
	}
}
