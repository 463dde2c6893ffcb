package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// upgraded is a game on another version of its title.
type upgraded struct {
	store.Game
	game *interp.Game
}

type upgradePreview struct {
	Digest  string   `json:"digest"`
	Newer   bool     `json:"newer"`
	Changes []string `json:"changes"`
}

func (s *Server) previewUpgrade(r *http.Request) (preview upgradePreview, err error) {
	v, err := s.visit(r)
	if err != nil {
		return preview, err
	}
	if err := v.mayRun("upgrades a game"); err != nil {
		return preview, err
	}
	d, err := s.Definition(r.Context(), v.Title)
	if err != nil {
		return preview, err
	}
	preview = upgradePreview{d.Digest(), d.Digest() != v.Digest, []string{}}
	if !preview.Newer {
		return preview, nil
	}
	t, err := s.tableOf(r.Context(), v, positionOnly)
	if err != nil {
		return preview, err
	}
	changes, err := s.tryUpgrade(r.Context(), t, d, &upgraded{})
	preview.Changes = list(changes)
	return preview, err
}

func (s *Server) upgrade(r *http.Request) (gameView, error) {
	if err := s.Admit(r); err != nil {
		return gameView{}, err
	}
	var next upgraded // it lasts from one attempt to another, so that a busy game need not start again after each new action
	return s.change(r, func(t *table) error {
		if err := t.mayRun("upgrades a game"); err != nil {
			return err
		}
		d, err := s.Definition(r.Context(), t.Title)
		switch seen := r.URL.Query().Get("digest"); {
		case err != nil:
			return err
		case seen != "" && seen != d.Digest():
			return stale.with("%s has changed again since that preview", t.Title)
		case d.Digest() == t.Digest:
			return errUnchanged
		}
		changes, err := s.tryUpgrade(r.Context(), t, d, &next)
		if err != nil {
			return err
		}
		t.Title, t.Digest, t.Options, t.game = d.Info().Name, next.Digest, next.Options, next.game.Clone()
		t.Rewritten, t.Undos = t.Revision+1, nil
		t.lapse()
		t.stopOrders("the rules have changed")
		t.alert("%s moves the game to a new version of %s. %s.", t.name(t.self()), t.Title,
			cmp.Or(strings.Join(changes, "; "), "No cash, price or holding has changed"))
		return s.pin(r.Context(), d)
	})
}

// tryUpgrade replays a game on another version of its title, and says what differs. It goes on from an earlier attempt if it can.
func (s *Server) tryUpgrade(ctx context.Context, t *table, d *interp.Definition, next *upgraded) ([]string, error) {
	view, err := t.viewOf(t.game)
	if err != nil {
		return nil, err
	}
	g := t.Game
	g.Digest = d.Digest()
	g.Options, err = upgradedOptions(d, g)
	if err != nil {
		return nil, err
	}
	if next.Digest != g.Digest || next.Rewritten != g.Rewritten {
		*next = upgraded{}
	}
	game, err := s.replayOn(ctx, d, g, next.game, next.Actions)
	if err != nil {
		return nil, view.Redact(err)
	}
	*next = upgraded{g, game}
	for _, seat := range g.Seats {
		if shows, err := showsMore(t.game, game, seat.ID); err != nil {
			return nil, view.Redact(err)
		} else if shows {
			return nil, secret.with("the new version would show %s what the rules now keep from them; upgrade once that is out", seat.Name)
		}
	}
	changes, err := differences(t.game, game)
	return changes, view.Redact(err)
}

// upgradedOptions adds to a game's options any that keep its rules on another version of its title.
func upgradedOptions(d *interp.Definition, g store.Game) ([]string, error) {
	record, err := recordOf(g, nil)
	if err != nil {
		return nil, err
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(g.Options, d.SetupOf(record).Options)))), nil
}

// replayOn plays a game's actions on another version of its title, going on from a position there
// after some of them, if there is one.
func (s *Server) replayOn(ctx context.Context, d *interp.Definition, g store.Game, from *interp.Game, done int) (*interp.Game, error) {
	actions, err := s.config.Store.Actions(ctx, g, done)
	if err != nil {
		return nil, err
	}
	if from != nil {
		return s.advance(ctx, g, from, actions)
	}
	t, err := setUp(d, interp.Setup{Players: len(g.Seats), Options: g.Options}, refused)
	if err != nil {
		return nil, err
	}
	record, err := recordOf(g, actions)
	if err != nil {
		return nil, err
	}
	replay, err := s.replay(ctx, t, record, len(actions))
	if err != nil {
		return nil, fmt.Errorf("the game does not replay on the newest version: %w", err)
	}
	return replay.Game, nil
}
