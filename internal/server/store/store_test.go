package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

func open(t *testing.T, where string) *Store {
	t.Helper()
	s, err := Open(t.Context(), where)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func numbered(from, to int) (actions []Action) {
	for n := from; n <= to; n++ {
		actions = append(actions, Action{Seat: n % 3, Body: fmt.Appendf(nil, `{"id":%d}`, n)})
	}
	return actions
}

func create(t *testing.T, s *Store, actions int) Game {
	t.Helper()
	now := time.UnixMicro(1_700_000_000_000_000).UTC()
	g := Game{ID: "a", Digest: "d", Revision: 1, Rewritten: 1, Actions: actions, Created: now, Updated: now,
		Details: Details{Title: "T", Seats: []Seat{{ID: "1", Name: "'); DROP TABLE games; -- \x00é", Token: []byte{0, 255}}}}}
	require.NoError(t, s.KeepTitle(t.Context(), "d", json.RawMessage(`{}`)))
	require.NoError(t, s.Create(t.Context(), g, numbered(1, actions)))
	return g
}

func TestAGameComesBackAsItWasStored(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		want := create(t, open(t, where), 120)
		s := open(t, where)
		got, err := s.Game(t.Context(), "a")
		require.NoError(t, err)
		assert.Equal(t, want, got)
		actions, err := s.Actions(t.Context(), got, 7)
		require.NoError(t, err)
		assert.Equal(t, numbered(8, 120), actions)
		_, err = s.Game(t.Context(), "b")
		assert.ErrorIs(t, err, ErrMissing)
	})
}

func TestATitleIsStoredOnceAndCompressed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		s, text := open(t, where), `"`+strings.Repeat("track ", 100_000)+`"`
		require.NoError(t, s.KeepTitle(t.Context(), "d", json.RawMessage(text)))
		require.NoError(t, s.KeepTitle(t.Context(), "d", json.RawMessage(`"other comments"`)))
		got, err := s.Title(t.Context(), "d")
		require.NoError(t, err)
		assert.True(t, text == string(got))
		var size int
		require.NoError(t, s.readers.QueryRow(`SELECT sum(length(packed)) FROM titles`).Scan(&size))
		assert.Less(t, size, len(text)/100)
	})
}

func TestARewriteReplacesTheTailAndOutdatesEarlierReads(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		s := open(t, where)
		before := create(t, s, 5)
		g := before
		g.Revision, g.Rewritten, g.Actions = 2, 2, 3
		require.NoError(t, s.Change(t.Context(), g, numbered(9, 9)))
		actions, err := s.Actions(t.Context(), g, 0)
		require.NoError(t, err)
		assert.Equal(t, append(numbered(1, 2), numbered(9, 9)...), actions)
		_, err = s.Actions(t.Context(), before, 0)
		assert.ErrorIs(t, err, ErrStale)
	})
}

func TestConcurrentChangesToOneRevisionHaveOneWinner(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		stores := []*Store{open(t, where), open(t, where)}
		g := create(t, stores[0], 0)
		for range 10 {
			g.Revision, g.Actions = g.Revision+1, g.Actions+1
			var race sync.WaitGroup
			outcomes := make([]error, 8)
			for i := range outcomes {
				race.Go(func() { outcomes[i] = stores[i%2].Change(t.Context(), g, numbered(i, i)) })
			}
			race.Wait()
			winner := slices.Index(outcomes, nil)
			require.Equal(t, []error{nil}, slices.DeleteFunc(outcomes, func(err error) bool { return errors.Is(err, ErrStale) }))
			last, err := stores[0].Actions(t.Context(), g, g.Actions-1)
			require.NoError(t, err)
			assert.Equal(t, numbered(winner, winner), last)
		}
	})
}

func TestConcurrentFirstStartsAllSucceed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		var starts sync.WaitGroup
		for range 6 {
			starts.Go(func() {
				if s, err := Open(t.Context(), where); assert.NoError(t, err) {
					assert.NoError(t, s.Close())
				}
			})
		}
		starts.Wait()
	})
}

func TestMigrationsAreAllOrNoneAndNeverRunBackwards(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		s := open(t, where)
		create(t, s, 1)
		next := append(slices.Clone(migrations), `ALTER TABLE games ADD COLUMN note TEXT`)
		require.ErrorContains(t, s.migrate(t.Context(), append(slices.Clone(next), `NONSENSE`)),
			fmt.Sprintf("migrating to version %d", len(next)+1))
		open(t, where)
		require.NoError(t, s.migrate(t.Context(), next))
		require.NoError(t, s.migrate(t.Context(), next))
		_, err := s.Game(t.Context(), "a")
		require.NoError(t, err)
		_, err = Open(t.Context(), where)
		assert.ErrorContains(t, err, "a later release of Trestle has used this database")
	})
}

func TestAFullDatabaseSaysSoAndKeepsWhatItHad(t *testing.T) {
	s := open(t, storetest.SQLite(t))
	before := create(t, s, 1)
	_, err := s.writers.Exec(`PRAGMA max_page_count = 1`) // it cannot go below the present size
	require.NoError(t, err)
	g := before
	g.Revision, g.Actions = 2, 2000
	require.ErrorIs(t, s.Change(t.Context(), g, numbered(2, 2000)), ErrFull)
	got, err := s.Game(t.Context(), "a")
	require.NoError(t, err)
	assert.Equal(t, before, got)
	_, err = s.writers.Exec(`PRAGMA max_page_count = 100000`)
	require.NoError(t, err)
	assert.NoError(t, s.Change(t.Context(), g, numbered(2, 2000)))
}

// A killed process cannot show this, since the system keeps what it wrote.
func TestSQLiteSyncsEveryCommit(t *testing.T) {
	const full = 2
	var mode int
	require.NoError(t, open(t, storetest.SQLite(t)).writers.QueryRow(`PRAGMA synchronous`).Scan(&mode))
	assert.Equal(t, full, mode)
}

func TestPostgresSyncsEveryCommitWhateverItsDefault(t *testing.T) {
	var mode string
	require.NoError(t, open(t, storetest.Postgres(t)+"&synchronous_commit=off").writers.QueryRow(`SHOW synchronous_commit`).Scan(&mode))
	assert.Equal(t, "on", mode)
}

func TestAPathIsTakenLiterally(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my games #1 100%.db")
	open(t, path)
	assert.FileExists(t, path)
}

func TestWhatIsNoDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	dir, text := t.TempDir(), strings.Repeat("Not a database.\n", 100)
	notes := filepath.Join(dir, "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte(text), 0o644))
	for where, want := range map[string]string{
		notes:                              "not a database",
		filepath.Join(dir, "no", "a.db"):   "no such file or directory",
		dir:                                "is a directory",
		"mysql://user:secret@127.0.0.1/db": "a file or a postgres:// URL",
		"postgres://user:secret@[/db":      "cannot parse",
	} {
		_, err := Open(t.Context(), where)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "secret")
	}
	after, err := os.ReadFile(notes)
	require.NoError(t, err)
	assert.Equal(t, text, string(after))
}
