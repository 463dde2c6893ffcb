package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// fullView is all that a visitor may see and do.
type fullView struct {
	Game       gameView         `json:"game"`
	At         int              `json:"at"`
	State      interp.State     `json:"state"`
	Position   interp.Position  `json:"position"`
	Displays   []interp.Display `json:"displays"`
	Moves      []moveView       `json:"moves"`
	Fault      *problem         `json:"fault,omitempty"`
	Nodes      []interp.Node    `json:"nodes"`
	Orders     []orderOffer     `json:"orders"`
	Log        []line           `json:"log"`
	LogFrom    int              `json:"log_from"`
	LogVersion string           `json:"log_version"`
	Secrets    bool             `json:"secrets"`
	CanUndo    bool             `json:"can_undo"`
	CanRedo    bool             `json:"can_redo"`
}

// line is one of the game's log, or a notice with its ID.
type line struct {
	interp.Line
	ID int `json:"id,omitempty"`
}

func (s *Server) showView(r *http.Request) (fullView, error) {
	v, err := s.gameAt(r, withHistory)
	if err != nil {
		return fullView{}, err
	}
	return s.fullView(r.Context(), v)
}

func (s *Server) viewEvents(w http.ResponseWriter, r *http.Request) error {
	return streamGame(s, w, r, "view", func(ctx context.Context, visit visit) (fullView, error) {
		v, err := s.openFor(ctx, visit, visit.Actions, positionOnly)
		if err != nil {
			return fullView{}, err
		}
		return s.fullView(ctx, v)
	})
}

func (s *Server) fullView(ctx context.Context, v requested) (fullView, error) {
	view := fullView{Game: v.summary(), At: v.At, Moves: []moveView{}, Nodes: []interp.Node{}, Orders: []orderOffer{},
		LogFrom: v.view.LogFrom(), LogVersion: fmt.Sprint(v.Rewritten, ".", v.view.LogVersion()), Secrets: v.view.Secrets()}
	var errs [4]error
	view.State, errs[0] = v.view.State()
	view.Position, errs[1] = v.view.Position()
	view.Displays, errs[2] = v.view.Displays()
	view.Log, errs[3] = s.logOf(ctx, v)
	if err := cmp.Or(errs[:]...); err != nil || v.At < v.Actions || v.mayChange() != nil {
		return view, err
	}
	return view, s.addChoices(ctx, v, &view)
}

// addChoices adds what a player can do in the latest position.
func (s *Server) addChoices(ctx context.Context, v requested, view *fullView) (err error) {
	moves := v.view.OwnMoves
	if v.creator {
		moves = v.view.Moves
	}
	// The bot is quick, and listing a run is not, so nobody's moves are listed while it is about to move.
	if seat := seatIndex(v.Game, v.Decider); !v.BotDue || seat != anySeat && !v.Seats[seat].Bot {
		view.Moves, err = s.listMoves(ctx, v, moves)
	}
	if errors.As(err, new(*interp.Fault)) { // the players still need the position, and a way to undo
		view.Moves, view.Fault = []moveView{}, problemOf(err)
	} else if err != nil {
		return err
	}
	if slices.ContainsFunc(view.Moves, func(m moveView) bool { return m.Action.City != "" || m.Action.Routes != nil }) {
		view.Nodes = list(v.view.Network())
	}
	view.Orders = list(v.orderOffers(view.Position))
	last, err := s.lastOwnMove(ctx, &v.visit)
	view.CanUndo, view.CanRedo = last > 0, len(v.Undos) > 0
	return err
}

// logOf is a view's log, with the table's notices among its lines.
func (s *Server) logOf(ctx context.Context, v requested) ([]line, error) {
	notices, err := s.config.Store.Notices(ctx, v.Game, v.view.LogFrom(), v.At)
	lines := []line{}
	for _, l := range v.view.Log() {
		lines = append(lines, line{Line: l})
	}
	for _, n := range notices {
		l := line{interp.Line{Action: n.Follows, Kind: "notice", Text: n.Says}, n.Number}
		if n.Alert {
			l.Kind = "alert"
		}
		lines = append(lines, l)
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.Action - b.Action })
	return lines, err
}
