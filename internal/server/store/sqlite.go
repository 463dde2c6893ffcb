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

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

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
	const writing = "&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)&_txlock=immediate"
	writers, err := sql.Open("sqlite", file.String()+writing)
	if err != nil {
		return nil, err
	}
	readers, err := sql.Open("sqlite", file.String()+"&_pragma=query_only(on)")
	if err != nil {
		return nil, errors.Join(err, writers.Close())
	}
	limit(writers, 1)
	limit(readers, 5) // one is held by openFiles
	return &Store{name: "SQLite file " + path, files: openFiles{path: path}, readers: readers, writers: writers,
		writeLock: make(chan struct{}, 1)}, nil
}

// openFiles is the files of an SQLite database. SQLite goes on writing to one that has been deleted or replaced, and
// reports success. The zero value has no files.
type openFiles struct {
	path   string
	opened map[string]os.FileInfo
	// held keeps them open, since SQLite deletes its write-ahead log when the last connection closes.
	held *sql.Conn
}

// hold notes which files a database has.
func (f *openFiles) hold(ctx context.Context, pool *sql.DB) (err error) {
	f.held, err = pool.Conn(ctx)
	if err != nil {
		return err
	}
	var mode string
	if err := f.held.QueryRowContext(ctx, `SELECT journal_mode FROM pragma_journal_mode, trestle_schema`).Scan(&mode); err != nil {
		return err
	}
	paths := []string{f.path}
	if mode == "wal" {
		target, err := filepath.EvalSymlinks(f.path)
		if err != nil {
			return err
		}
		paths = append(paths, target+"-wal")
	}
	f.opened = map[string]os.FileInfo{}
	for _, path := range paths {
		f.opened[path], err = os.Stat(path)
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *openFiles) release() error {
	if f.held == nil {
		return nil
	}
	return f.held.Close()
}

// inPlace fails if a file is no longer the one that was opened.
func (f *openFiles) inPlace() error {
	for path, opened := range f.opened {
		now, err := os.Stat(path)
		if err != nil {
			return err
		}
		if !os.SameFile(opened, now) {
			return fmt.Errorf("%s has been replaced; restart the server to use the new file", path)
		}
	}
	return nil
}

// writable fails if a file has been made read-only. It does not open one to see, since closing it would drop SQLite's locks.
func (f *openFiles) writable() error {
	for path := range f.opened {
		if now, err := os.Stat(path); err == nil && now.Mode()&0o222 == 0 {
			return fmt.Errorf("%s is read-only", path)
		}
	}
	return nil
}
