package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
)

// mostNotices bounds those that are read at once.
const mostNotices = 5000

func insertNotices(ctx context.Context, tx *sql.Tx, g Game, notices []Notice) error {
	for _, n := range notices {
		undone, err := json.Marshal(n.Undone)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO notices (game, number, follows, alert, says, undone) VALUES ($1, $2, $3, $4, $5, $6)`,
			g.ID, n.Number, n.Follows, n.Alert, n.Says, string(undone))
		if err != nil {
			return err
		}
	}
	return nil
}

// Notices reads, in order, the latest of those that follow a number of actions within a range.
func (s *Store) Notices(ctx context.Context, g Game, from, to int) (notices []Notice, err error) {
	if g.Notices == 0 {
		return nil, nil
	}
	const query = `SELECT number, follows, alert, says FROM notices WHERE game = $1 AND number <= $2 AND follows BETWEEN $3 AND $4
		ORDER BY number DESC LIMIT $5`
	err = s.read(ctx, func(ctx context.Context) error {
		return each(ctx, s.readers, query, []any{g.ID, g.Notices, from, to, mostNotices}, func(row *sql.Rows) error {
			var n Notice
			err := row.Scan(&n.Number, &n.Follows, &n.Alert, &n.Says)
			notices = append(notices, n)
			return err
		})
	})
	slices.Reverse(notices)
	return notices, err
}

// Undone reads the actions that an undo took back.
func (s *Store) Undone(ctx context.Context, g Game, undo Undo) (actions []Action, err error) {
	err = s.read(ctx, func(ctx context.Context) error {
		var text []byte
		err := s.readers.QueryRowContext(ctx, `SELECT undone FROM notices WHERE game = $1 AND number = $2`, g.ID, undo.Notice).Scan(&text)
		if err != nil {
			return err
		}
		return json.Unmarshal(text, &actions)
	})
	return actions, err
}
