package server

import (
	"slices"
	"time"

	"github.com/trestle18xx/trestle/internal/server/store"
)

// gameView is a game in brief, as one visitor sees it. It needs no position.
type gameView struct {
	ID          string         `json:"id"`
	Title       string         `json:"title"`
	Digest      string         `json:"digest"`
	Options     []string       `json:"options"`
	Seats       []seatView     `json:"seats"`
	Revision    int64          `json:"revision"`
	Actions     int            `json:"actions"`
	Decider     string         `json:"decider,omitempty"`
	Over        bool           `json:"over"`
	EndReason   string         `json:"end_reason,omitempty"`
	Private     bool           `json:"private"`
	Corrections bool           `json:"corrections,omitempty"`
	You         you            `json:"you"`
	Proposals   []proposalView `json:"proposals"`
	Moved       time.Time      `json:"moved,omitzero"`
	BotError    string         `json:"bot_error,omitempty"`
	Remarks     []store.Remark `json:"remarks,omitempty"`
	Created     time.Time      `json:"created"`
	Updated     time.Time      `json:"updated"`
}

type seatView struct {
	ID           string `json:"id"`
	Name         string `json:"name"`
	Bot          bool   `json:"bot"`
	Until        string `json:"until,omitempty"`
	Order        string `json:"order,omitempty"`
	OrderStopped string `json:"order_stopped,omitempty"`
}

type you struct {
	Seats      []string `json:"seats"`
	Creator    bool     `json:"creator"`
	Undeclared bool     `json:"undeclared,omitempty"`
	Watcher    bool     `json:"watcher,omitempty"`
	Awaited    bool     `json:"awaited"`
}

type proposalView struct {
	ID      int64    `json:"id"`
	Kind    string   `json:"kind"`
	By      string   `json:"by"`
	Waiting []string `json:"waiting"`
	Says    string   `json:"says"`
	Lines   []string `json:"lines"`
	Yours   bool     `json:"yours"`
	AsksYou bool     `json:"asks_you"`
}

func (v *visit) summary() gameView {
	view := gameView{ID: v.ID, Title: v.Title, Digest: v.Digest, Options: list(v.Options), Revision: v.Revision, Actions: v.Actions,
		Decider: v.Decider, Over: v.EndReason != "", EndReason: v.EndReason, Private: v.isPrivate(), Moved: v.Moved,
		You:         you{v.ids(v.own()), v.creator, v.creator && !v.Declared, v.watcher, slices.ContainsFunc(awaited(v.Game), v.plays)},
		Corrections: v.Corrections,
		Proposals:   []proposalView{}, BotError: v.BotError, Remarks: v.Remarks, Created: v.Created, Updated: v.Updated}
	for i, seat := range v.Seats {
		view.Seats = append(view.Seats, seatView{ID: seat.ID, Name: seat.Name, Bot: seat.Bot, Until: seat.Until})
		if v.plays(i) {
			view.Seats[i].OrderStopped = seat.OrderStopped
		}
		if v.plays(i) && seat.Order != nil {
			view.Seats[i].Order = orderOf(seat).Says()
		}
	}
	for _, p := range v.Proposals {
		view.Proposals = append(view.Proposals,
			proposalView{p.ID, p.Kind, v.name(p.By), v.ids(p.Waiting), p.Says, list(p.Lines), v.plays(p.By),
				slices.ContainsFunc(p.Waiting, v.plays)})
	}
	return view
}
