// Package store keeps games, and the versions of titles that they are pinned to, in SQLite or PostgreSQL.
//
// It knows no rules: a game is a row and a list of actions. Every change to a game names the
// revision that it follows and raises it by one, in the transaction that writes its actions. That
// is all that keeps two requests, or two servers, from both answering one position. A change that
// returns no error is on disk.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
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

// patience bounds each piece of work, so that a database that has gone silent gives an error.
const patience = 10 * time.Second

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// SQLite has one writer and several readers. On PostgreSQL they are one pool.
	readers, writers *sql.DB
	// turns admits writers in order of arrival, which a pool does not.
	turns    chan struct{}
	postgres bool
}

// Open opens a PostgreSQL URL or an SQLite file, and brings its schema up to date.
func Open(ctx context.Context, where string) (*Store, error) {
	open := openSQLite
	if scheme, _, isURL := strings.Cut(where, "://"); isURL {
		if scheme != "postgres" && scheme != "postgresql" {
			return nil, fmt.Errorf("a database is a file or a postgres:// URL, not a %s:// URL", scheme)
		}
		open = openPostgres
	}
	s, err := open(where)
	if err != nil {
		return nil, err
	}
	err = s.migrate(ctx, migrations)
	// While another process is making the same new file, SQLite refuses at once instead of waiting.
	for start := time.Now(); isBusy(err) && time.Since(start) < patience; err = s.migrate(ctx, migrations) {
		time.Sleep(20 * time.Millisecond)
	}
	if err != nil {
		_ = s.Close()
		if s.postgres {
			where = "PostgreSQL" // the URL may hold a password
		}
		return nil, fmt.Errorf("opening %s: %w", where, err)
	}
	return s, nil
}

func isBusy(err error) bool {
	var lite *sqlite.Error
	return errors.As(err, &lite) && lite.Code()&0xff == codes.SQLITE_BUSY
}

func openSQLite(path string) (*Store, error) {
	if path == "" {
		return nil, errors.New("the database's path is empty")
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// SQLite would say only that it is unable to open the file.
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("the database's folder: %w", err)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a directory, and not a database", path)
	}
	file := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(5000)"}
	writers, err := sql.Open("sqlite", file.String()+"&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	readers, err := sql.Open("sqlite", file.String()+"&_pragma=query_only(on)")
	if err != nil {
		return nil, errors.Join(err, writers.Close())
	}
	limit(writers, 1)
	limit(readers, 4)
	return &Store{readers: readers, writers: writers, turns: make(chan struct{}, 1)}, nil
}

func openPostgres(address string) (*Store, error) {
	const connections = 16
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	// Where the server's default is `off`, it would acknowledge a commit that a crash can lose.
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, c *pgx.Conn) error {
		_, err := c.Exec(ctx, `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
		return err
	}))
	limit(pool, connections)
	return &Store{readers: pool, writers: pool, turns: make(chan struct{}, connections), postgres: true}, nil
}

func limit(pool *sql.DB, connections int) {
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
}

// Close waits for work in hand, and closes the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writers.Close()) }

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	return read(ctx, func(ctx context.Context) error {
		var version int
		return s.readers.QueryRowContext(ctx, `SELECT version FROM trestle_schema`).Scan(&version)
	})
}

func read(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return classify(work(ctx))
}

// write runs a transaction. Once it has its turn it goes on even if the caller has left.
func (s *Store) write(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	select {
	case s.turns <- struct{}{}:
		defer func() { <-s.turns }()
	case <-ctx.Done():
		return classify(ctx.Err())
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	return classify(transact(ctx, s.writers, nil, work))
}

func transact(ctx context.Context, pool *sql.DB, options *sql.TxOptions, work func(context.Context, *sql.Tx) error) error {
	tx, err := pool.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	if err := work(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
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
