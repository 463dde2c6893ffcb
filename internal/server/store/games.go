package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Game is all that is stored of a game but its actions.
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
	// BotDue says that the game waits for the bot.
	BotDue           bool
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
}

// Action is one action of a game.
type Action struct {
	// Seat is the index of the seat that made it, or ByCreator or ByBot.
	Seat int
	// Body is the action as a record holds it.
	Body json.RawMessage
}

// The makers of an Action, other than seats. An imported action is the creator's.
const (
	ByCreator = -1
	ByBot     = -2
)

const columns = `id, digest, revision, rewritten, actions, bot_due, created, updated, details`

func (g *Game) scan(into func(...any) error) error {
	var (
		created, updated int64
		details          []byte
	)
	if err := into(&g.ID, &g.Digest, &g.Revision, &g.Rewritten, &g.Actions, &g.BotDue, &created, &updated, &details); err != nil {
		return err
	}
	g.Created, g.Updated = time.UnixMicro(created).UTC(), time.UnixMicro(updated).UTC()
	return json.Unmarshal(details, &g.Details)
}

// Create stores a new game with its actions. Its title must be stored already.
func (s *Store) Create(ctx context.Context, g Game, actions []Action) error {
	details, err := json.Marshal(g.Details)
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO games (`+columns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			g.ID, g.Digest, g.Revision, g.Rewritten, g.Actions, g.BotDue, g.Created.UnixMicro(), g.Updated.UnixMicro(), string(details))
		if err != nil {
			return err
		}
		return insert(ctx, tx, g, actions)
	})
}

// Change stores a game's next revision, if the one before it is the latest. The added actions are
// the last of its Actions, and take the place of any that were there or beyond.
func (s *Store) Change(ctx context.Context, g Game, added []Action) error {
	details, err := json.Marshal(g.Details)
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx, `UPDATE games SET digest = $1, revision = revision + 1, rewritten = $2, actions = $3,
			bot_due = $4, updated = $5, details = $6 WHERE id = $7 AND revision = $8`,
			g.Digest, g.Rewritten, g.Actions, g.BotDue, g.Updated.UnixMicro(), string(details), g.ID, g.Revision-1)
		if err != nil {
			return err
		}
		switch changed, err := result.RowsAffected(); {
		case err != nil:
			return err
		case changed == 0:
			return ErrStale
		}
		if g.Rewritten == g.Revision {
			const truncate = `DELETE FROM actions WHERE game = $1 AND number > $2`
			if _, err := tx.ExecContext(ctx, truncate, g.ID, g.Actions-len(added)); err != nil {
				return err
			}
		}
		return insert(ctx, tx, g, added)
	})
}

func insert(ctx context.Context, tx *sql.Tx, g Game, last []Action) error {
	const rowsAtOnce = 50
	number := g.Actions - len(last)
	for some := range slices.Chunk(last, rowsAtOnce) {
		var (
			rows []string
			args []any
		)
		for _, a := range some {
			number++
			rows, args = append(rows, placeholders(len(args), 4)), append(args, g.ID, number, a.Seat, string(a.Body))
		}
		query := `INSERT INTO actions (game, number, seat, body) VALUES ` + strings.Join(rows, ", ")
		if _, err := tx.ExecContext(ctx, query, args...); err != nil {
			return err
		}
	}
	return nil
}

func placeholders(after, count int) string {
	revisions := make([]string, count)
	for i := range revisions {
		revisions[i] = "$" + strconv.Itoa(after+i+1)
	}
	return "(" + strings.Join(revisions, ", ") + ")"
}

// Game reads a game without its actions.
func (s *Store) Game(ctx context.Context, id string) (g Game, err error) {
	err = s.read(ctx, func(ctx context.Context) error {
		return g.scan(s.readers.QueryRowContext(ctx, `SELECT `+columns+` FROM games WHERE id = $1`, id).Scan)
	})
	return g, err
}

// Actions reads those of a game's actions that come after some number. It gives ErrStale if the
// game has been rewritten since it was read.
func (s *Store) Actions(ctx context.Context, g Game, after int) (actions []Action, err error) {
	err = s.read(ctx, func(ctx context.Context) error {
		err := each(ctx, s.readers, `SELECT seat, body FROM actions WHERE game = $1 AND number > $2 AND number <= $3 ORDER BY number`,
			[]any{g.ID, after, g.Actions}, func(row *sql.Rows) error {
				var a Action
				err := row.Scan(&a.Seat, (*[]byte)(&a.Body))
				actions = append(actions, a)
				return err
			})
		if err != nil {
			return err
		}
		var rewritten int64
		switch err := s.readers.QueryRowContext(ctx, `SELECT rewritten FROM games WHERE id = $1`, g.ID).Scan(&rewritten); {
		case err != nil:
			return err
		case rewritten != g.Rewritten:
			return ErrStale
		case after+len(actions) != g.Actions:
			return fmt.Errorf("game %s should have %d actions, and has %d", g.ID, g.Actions, after+len(actions))
		}
		return nil
	})
	return actions, err
}

// List reads up to some number of games, newest first, that are older than a given one. Of that,
// only Created and ID count. The zero Game starts from the newest.
func (s *Store) List(ctx context.Context, before Game, most int) (games []Game, err error) {
	where, args := "", []any{most}
	if before.ID != "" {
		where, args = `WHERE (created, id) < ($2, $3)`, append(args, before.Created.UnixMicro(), before.ID)
	}
	err = s.read(ctx, func(ctx context.Context) error {
		query := `SELECT ` + columns + ` FROM games ` + where + ` ORDER BY created DESC, id DESC LIMIT $1`
		return each(ctx, s.readers, query, args, func(row *sql.Rows) error {
			games = append(games, Game{})
			return games[len(games)-1].scan(row.Scan)
		})
	})
	return games, err
}

// GameRevision is a game's id and its latest revision.
type GameRevision struct {
	ID       string
	Revision int64
}

// Revisions reads the latest revisions of some games.
func (s *Store) Revisions(ctx context.Context, ids []string) (all []GameRevision, err error) {
	const idsAtOnce = 200
	for some := range slices.Chunk(ids, idsAtOnce) {
		args := make([]any, len(some))
		for i, id := range some {
			args[i] = id
		}
		revisions, err := s.revisions(ctx, `id IN `+placeholders(0, len(args)), args)
		if err != nil {
			return nil, err
		}
		all = append(all, revisions...)
	}
	return all, nil
}

// BotsDue reads the latest revisions of the games that wait for the bot.
func (s *Store) BotsDue(ctx context.Context) ([]GameRevision, error) {
	return s.revisions(ctx, `bot_due`, nil)
}

func (s *Store) revisions(ctx context.Context, where string, args []any) (revisions []GameRevision, err error) {
	err = s.read(ctx, func(ctx context.Context) error {
		return each(ctx, s.readers, `SELECT id, revision FROM games WHERE `+where, args, func(row *sql.Rows) error {
			var m GameRevision
			err := row.Scan(&m.ID, &m.Revision)
			revisions = append(revisions, m)
			return err
		})
	})
	return revisions, err
}
