package store

import (
	"context"
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

const columns = `id, digest, revision, rewritten, actions, bot_due, created, updated, details, public`

func (g *Game) scan(into func(...any) error) error {
	var (
		created, updated int64
		details          []byte
	)
	err := into(&g.ID, &g.Digest, &g.Revision, &g.Rewritten, &g.Actions, &g.BotDue, &created, &updated, &details, &g.Public)
	if err != nil {
		return err
	}
	g.Created, g.Updated = time.UnixMicro(created).UTC(), time.UnixMicro(updated).UTC()
	return json.Unmarshal(details, &g.Details)
}

// Create stores a new game with its actions. Its title must be stored already.
func (s *Store) Create(ctx context.Context, g Game, actions []Action, notices ...Notice) error {
	details, err := json.Marshal(g.Details)
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO games (`+columns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
			g.ID, g.Digest, g.Revision, g.Rewritten, g.Actions, g.BotDue, g.Created.UnixMicro(), g.Updated.UnixMicro(),
			string(details), g.Public)
		if err != nil {
			return err
		}
		return insert(ctx, tx, g, actions, notices)
	})
}

// Change stores a game's next revision, if the one before it is the latest. The added actions are
// the last of its Actions, and take the place of any that were there or beyond.
func (s *Store) Change(ctx context.Context, g Game, added []Action, notices ...Notice) error {
	details, err := json.Marshal(g.Details)
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx, `UPDATE games SET digest = $1, revision = revision + 1, rewritten = $2, actions = $3,
			bot_due = $4, updated = $5, details = $6, public = $7 WHERE id = $8 AND revision = $9`,
			g.Digest, g.Rewritten, g.Actions, g.BotDue, g.Updated.UnixMicro(), string(details), g.Public, g.ID, g.Revision-1)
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
			const moveBack = `UPDATE notices SET follows = $2 WHERE game = $1 AND follows > $2`
			if _, err := tx.ExecContext(ctx, moveBack, g.ID, g.Actions); err != nil {
				return err
			}
		}
		return insert(ctx, tx, g, added, notices)
	})
}

// Delete removes a game for good.
func (s *Store) Delete(ctx context.Context, id string) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// The first of these waits for any change in hand, and makes later ones stale.
		for _, statement := range []string{`UPDATE games SET revision = revision + 1 WHERE id = $1`,
			`DELETE FROM notices WHERE game = $1`, `DELETE FROM actions WHERE game = $1`, `DELETE FROM games WHERE id = $1`} {
			if _, err := tx.ExecContext(ctx, statement, id); err != nil {
				return err
			}
		}
		return nil
	})
}

func insert(ctx context.Context, tx *sql.Tx, g Game, last []Action, notices []Notice) error {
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
	return insertNotices(ctx, tx, g, notices)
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

// isMessage is true of an action that is chat. An action's JSON begins with its type.
const isMessage = `body LIKE '{"type":"message"%'`

// Messages counts those that some seats have sent in a game.
func (s *Store) Messages(ctx context.Context, g Game, seats []int) (int, error) {
	return s.ofSeats(ctx, g, seats, `count(*)`, isMessage)
}

// LastMove is the number of the last action that any of some seats made, other than a message, or 0.
func (s *Store) LastMove(ctx context.Context, g Game, seats []int) (int, error) {
	return s.ofSeats(ctx, g, seats, `coalesce(max(number), 0)`, `NOT `+isMessage)
}

func (s *Store) ofSeats(ctx context.Context, g Game, seats []int, figure, where string) (n int, err error) {
	if len(seats) == 0 {
		return 0, nil
	}
	args := []any{g.ID, g.Actions}
	for _, seat := range seats {
		args = append(args, seat)
	}
	query := `SELECT ` + figure + ` FROM actions WHERE game = $1 AND number <= $2 AND ` + where +
		` AND seat IN ` + placeholders(2, len(seats))
	err = s.read(ctx, func(ctx context.Context) error { return s.readers.QueryRowContext(ctx, query, args...).Scan(&n) })
	return n, err
}

// Reader says which games to list: all, or those that are public or whose details have one of some hashes of tokens.
type Reader struct {
	All    bool
	Hashes [][]byte
}

// List reads up to some number of games, newest first, that are older than a given one. Of that,
// only Created and ID count. The zero Game starts from the newest.
func (s *Store) List(ctx context.Context, reader Reader, before Game, most int) (games []Game, err error) {
	where, args := `WHERE true`, []any{most}
	if before.ID != "" {
		where, args = `WHERE (created, id) < ($2, $3)`, append(args, before.Created.UnixMicro(), before.ID)
	}
	if !reader.All {
		where += ` AND (public`
		for _, hash := range reader.Hashes {
			args = append(args, "%"+base64.StdEncoding.EncodeToString(hash)+"%")
			where += ` OR details LIKE $` + strconv.Itoa(len(args))
		}
		where += `)`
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
