package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// migrations take the schema from each version to the next, in SQL that both databases read. One
// that has been released never changes.
var migrations = []string{`
CREATE TABLE titles (
	digest TEXT PRIMARY KEY,
	packed BYTEA NOT NULL
);
CREATE TABLE games (
	id        TEXT PRIMARY KEY,
	digest    TEXT NOT NULL REFERENCES titles,
	revision  BIGINT NOT NULL,
	rewritten BIGINT NOT NULL,
	actions   INTEGER NOT NULL,
	bot_due   BOOLEAN NOT NULL,
	created   BIGINT NOT NULL,
	updated   BIGINT NOT NULL,
	details   TEXT NOT NULL
);
CREATE INDEX games_by_age ON games (created, id);
CREATE INDEX games_for_bots ON games (id) WHERE bot_due;
CREATE TABLE actions (
	game   TEXT NOT NULL REFERENCES games,
	number INTEGER NOT NULL,
	seat   INTEGER NOT NULL,
	body   TEXT NOT NULL,
	PRIMARY KEY (game, number)
);`, `
ALTER TABLE games ADD COLUMN public BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX public_games_by_age ON games (created, id) WHERE public;
CREATE TABLE notices (
	game    TEXT NOT NULL REFERENCES games,
	number  INTEGER NOT NULL,
	follows INTEGER NOT NULL,
	alert   BOOLEAN NOT NULL,
	says    TEXT NOT NULL,
	undone  TEXT NOT NULL,
	PRIMARY KEY (game, number)
);`,
}

var errNewer = errors.New("a later release of Trestle has used this database")

// keepVersions makes the table of the schema's versions, if there is none.
func (s *Store) keepVersions(ctx context.Context, tx *sql.Tx) error {
	if s.postgres {
		// Servers that start together take turns. The key is "trestle" in ASCII.
		if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(x'74726573746c65'::bigint)`); err != nil {
			return err
		}
		// PostgreSQL wants the right to create a table even if it exists.
		var exists bool
		if err := tx.QueryRowContext(ctx, `SELECT to_regclass('trestle_schema') IS NOT NULL`).Scan(&exists); err != nil || exists {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `CREATE TABLE IF NOT EXISTS trestle_schema (version INTEGER PRIMARY KEY)`)
	return err
}

// migrate applies the steps that the database lacks, all or none.
func (s *Store) migrate(ctx context.Context, steps []string) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.keepVersions(ctx, tx); err != nil {
			return err
		}
		var version int
		if err := tx.QueryRowContext(ctx, `SELECT coalesce(max(version), 0) FROM trestle_schema`).Scan(&version); err != nil {
			return err
		}
		if version > len(steps) {
			return fmt.Errorf("%w: its schema is version %d, and this one knows up to %d", errNewer, version, len(steps))
		}
		for ; version < len(steps); version++ {
			if _, err := tx.ExecContext(ctx, steps[version]); err != nil {
				return fmt.Errorf("migrating to version %d: %w", version+1, err)
			}
			if _, err := tx.ExecContext(ctx, `INSERT INTO trestle_schema VALUES ($1)`, version+1); err != nil {
				return err
			}
		}
		return nil
	})
}
