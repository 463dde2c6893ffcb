package store

import (
	"encoding/json"
	"time"
)

// Game is all that is stored of a game but its actions and notices.
type Game struct {
	ID string
	// Digest names the version of the title that it is pinned to.
	Digest string
	// Revision rises with every change, and so never names two positions.
	Revision int64
	// Rewritten is the last revision that did more than add to the game: an undo or an upgrade.
	Rewritten int64
	// Actions is how many it has.
	Actions int
	// BotDue says that the game waits for the bot, or for a standing order.
	BotDue bool
	// Public says that it can be read without a token on any server.
	Public           bool
	Created, Updated time.Time
	Details
}

// Details is the part of a Game that no query looks into. Its JSON is part of the schema.
type Details struct {
	Title   string   `json:"title"`
	Options []string `json:"options"`
	Seed    int64    `json:"seed"`
	Seats   []Seat   `json:"seats"`
	// Creator is the hash of the creator's token.
	Creator []byte `json:"creator"`
	// Watcher is the hash of the watchers' token, if there is one.
	Watcher []byte `json:"watcher,omitempty"`
	// Declared says that the creator has said which seats are theirs.
	Declared bool `json:"declared,omitempty"`
	// Corrections says that the creator may correct it by hand.
	Corrections bool `json:"corrections,omitempty"`
	// Moved is when the last move was made, and Notices how many of those it has.
	Moved     time.Time  `json:"moved,omitzero"`
	Notices   int        `json:"notices,omitempty"`
	Proposals []Proposal `json:"proposals,omitempty"`
	// Undos is a stack of those that can be redone.
	Undos []Undo `json:"undos,omitempty"`
	// UncheckedRevenue says that the game was imported with revenues that have no routes.
	UncheckedRevenue bool `json:"unchecked_revenue,omitempty"`
	// RecordFormat is the format of its record. It is 0 in a game that the first release stored.
	RecordFormat int `json:"record_format,omitempty"`
	// Remarks are what was said about its record when it was imported.
	Remarks   []Remark `json:"remarks,omitempty"`
	Decider   string   `json:"decider,omitempty"`
	EndReason string   `json:"end_reason,omitempty"`
	// BotError says why the bot could not move.
	BotError string `json:"bot_error,omitempty"`
}

// Remark is one thing that an import should be known for.
type Remark struct {
	Code    string `json:"code"`
	Says    string `json:"says"`
	Finding bool   `json:"finding"`
}

// Seat is one player.
type Seat struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
	// Token is the hash of the seat's token.
	Token []byte `json:"token"`
	// Creators says that the creator plays it. The first release did not record that, and none of its seats is taken to be.
	Creators bool `json:"creators,omitempty"`
	// Lent says that a person has played it, even if the bot does now.
	Lent bool `json:"lent,omitempty"`
	// Until is "turn" or "round" if the bot has it only for one, and Since says which, or is 0 for the seat's next turn.
	Until string `json:"until,omitempty"`
	Since int    `json:"since,omitempty"`
	// Order is its standing order, and OrderStopped why it no longer has one.
	Order        *Order `json:"order,omitempty"`
	OrderStopped string `json:"order_stopped,omitempty"`
}

// Action is one action of a game.
type Action struct {
	// Seat is the index of the seat that made it, or ByCreator or ByBot.
	Seat int `json:"seat"`
	// Body is the action as a record holds it.
	Body json.RawMessage `json:"body"`
}

// The makers of an Action, other than seats. An imported action is the creator's.
const (
	ByCreator = -1
	ByBot     = -2
)

// Order is a seat's standing order, which lasts for one round.
type Order struct {
	Kind    string `json:"kind"`
	Company string `json:"company,omitempty"`
	Round   int    `json:"round"`
}

// Proposal is a change that waits for others to agree. By and Waiting have indexes of seats, or ByCreator.
type Proposal struct {
	ID      int64    `json:"id"`
	Kind    string   `json:"kind"`
	By      int      `json:"by"`
	Waiting []int    `json:"waiting"`
	Says    string   `json:"says"`
	Lines   []string `json:"lines"`
	// Action is what a deal would make, and To how many actions an undo would leave.
	Action *Action `json:"action,omitempty"`
	To     int     `json:"to,omitempty"`
}

// Undo is one that can be redone: the Notice that has its actions, and how many moves it left.
type Undo struct {
	Notice int `json:"notice"`
	Moves  int `json:"moves"`
}

// Notice is a line of the log that is about the table, and is not in the record.
type Notice struct {
	// Number counts from 1, and Follows is how many actions come before it.
	Number, Follows int
	// Alert says that every seat should see it.
	Alert bool
	Says  string
	// Undone has the actions that it took back. [Store.Notices] leaves them out.
	Undone []Action
}
