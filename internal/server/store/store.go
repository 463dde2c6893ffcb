// Package store keeps games, and the versions of titles that they are pinned to, in SQLite or PostgreSQL.
//
// It knows no rules: a game is a row, a list of actions and a list of notices. Every change to a game names the
// revision that it follows and raises it by one, in the transaction that writes its actions. That
// is all that keeps two requests, or two servers, from both answering one position. A change that
// returns no error is on disk.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	// ErrMissing is the error for a game or a title that is not stored.
	ErrMissing = errors.New("not stored")
	// ErrStale is the error for a change that does not follow the game's latest revision.
	ErrStale = errors.New("the game has changed")
	// ErrFull is wrapped by the error for a write that found no room.
	ErrFull = errors.New("the database's disk is full")
	// ErrFailed is wrapped by every other error of the database itself.
	ErrFailed = errors.New("the database cannot be read or written")
)

// queryTimeout bounds each piece of work, so that a database that has gone silent gives an error.
const queryTimeout = 10 * time.Second

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// SQLite has one writer and several readers. On PostgreSQL they are one pool.
	readers, writers *sql.DB
	// writeLock admits writers in order of arrival, which a pool does not.
	writeLock chan struct{}
	postgres  bool
	files     openFiles
	name      string
}

// Open opens a PostgreSQL URL or keyword/value string, or else an SQLite file, and brings its schema up to date.
func Open(ctx context.Context, where string) (*Store, error) {
	open := openSQLite
	switch {
	case isPostgres(where):
		open = openPostgres
	case strings.Contains(where, "://"), strings.HasPrefix(where, "postgres:/"), passwordSetting.MatchString(where):
		// It is not quoted, and is not made the name of a file, since it may hold a password.
		return nil, errors.New("a database is a file or a postgres:// URL, or PostgreSQL's settings as in `host=HOST dbname=NAME`")
	}
	s, err := open(where)
	if err != nil {
		return nil, err
	}
	err = s.migrate(ctx, migrations)
	// While another process is making the same new file, SQLite refuses at once instead of waiting.
	for start := time.Now(); isBusy(err) && time.Since(start) < queryTimeout; err = s.migrate(ctx, migrations) {
		time.Sleep(20 * time.Millisecond)
	}
	if err == nil && !s.postgres {
		err = s.files.hold(ctx, s.readers)
	}
	if err != nil {
		_ = s.Close()
		return nil, fmt.Errorf("opening the %s: %w", s, err)
	}
	return s, nil
}

// String says which database this is, without any password.
func (s *Store) String() string { return s.name }

func limit(pool *sql.DB, connections int) {
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
}

// Close waits for work in hand, and closes the database.
func (s *Store) Close() error {
	_ = s.files.release() // it only returns a connection to its pool
	return errors.Join(s.readers.Close(), s.writers.Close())
}

// probes need every right that the store uses, and change no row.
var probes = []string{
	`SELECT version FROM trestle_schema`,
	`INSERT INTO titles SELECT * FROM titles WHERE false`,
	`INSERT INTO games SELECT * FROM games WHERE false`,
	`INSERT INTO actions SELECT * FROM actions WHERE false`,
	`UPDATE games SET revision = revision WHERE false`,
	`DELETE FROM actions WHERE false`,
	`DELETE FROM games WHERE false`,
	`INSERT INTO notices SELECT * FROM notices WHERE false`,
	`UPDATE notices SET follows = follows WHERE false`,
	`DELETE FROM notices WHERE false`,
}

// Ping reports whether the database can be read and written.
func (s *Store) Ping(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, probe := range probes {
			if _, err := tx.ExecContext(ctx, probe); err != nil {
				return err
			}
		}
		return s.files.writable()
	})
}

func (s *Store) read(ctx context.Context, work func(context.Context) error) error {
	if err := s.files.inPlace(); err != nil { // or a new connection would make an empty file
		return classify(err)
	}
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	return classify(work(ctx))
}

// write runs a transaction. Once it has its turn it goes on even if the caller has left.
func (s *Store) write(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	select {
	case s.writeLock <- struct{}{}:
		defer func() { <-s.writeLock }()
	case <-ctx.Done():
		return classify(ctx.Err())
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), queryTimeout)
	defer cancel()
	return classify(s.transact(ctx, work))
}

func (s *Store) transact(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	if err := s.files.inPlace(); err != nil {
		return err
	}
	var options sql.TxOptions
	if s.postgres {
		options.Isolation = sql.LevelReadCommitted // behind a pooler, the session may not be the one that was set up
	}
	tx, err := s.writers.BeginTx(ctx, &options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	if err := work(ctx, tx); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	return s.files.inPlace() // a file may have gone in the meantime
}

func classify(err error) error {
	const postgresDiskFull = "53100"
	var (
		lite *sqlite.Error
		pg   *pgconn.PgError
	)
	switch {
	case err == nil, errors.Is(err, ErrStale), errors.Is(err, errNewer):
		return err
	case errors.Is(err, sql.ErrNoRows):
		return ErrMissing
	case errors.As(err, &lite) && lite.Code() == codes.SQLITE_FULL, errors.As(err, &pg) && pg.Code == postgresDiskFull:
		return fmt.Errorf("%w: %w", ErrFull, err)
	}
	return fmt.Errorf("%w: %w", ErrFailed, err)
}

// each runs a query, and calls a function at each row.
func each(ctx context.Context, from querier, query string, args []any, row func(*sql.Rows) error) error {
	rows, err := from.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := row(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

type querier interface {
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
}
