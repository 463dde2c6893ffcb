package store

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

func following(g Game) Game {
	g.Revision++
	g.Actions++
	return g
}

func TestAFileThatHasGoneIsNotWritten(t *testing.T) {
	for name, lose := range map[string]func(path string) error{
		"deleted":            os.Remove,
		"its log deleted":    func(path string) error { return os.Remove(path + "-wal") },
		"its folder deleted": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"replaced": func(path string) error {
			if err := os.WriteFile(path+".new", nil, 0o644); err != nil {
				return err
			}
			return os.Rename(path+".new", path)
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			s := open(t, path)
			g := create(t, s, 0)
			require.NoError(t, s.Ping(t.Context()))
			require.NoError(t, lose(path))
			assert.ErrorIs(t, s.Ping(t.Context()), ErrFailed)
			assert.ErrorIs(t, s.Change(t.Context(), following(g), numbered(1, 1)), ErrFailed)
			_, err := s.Game(t.Context(), g.ID)
			assert.ErrorIs(t, err, ErrFailed)
		})
	}
}

func TestAFileThatComesBackIsUsedAgain(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path)
	g := following(create(t, s, 0))
	require.NoError(t, os.Rename(path, path+".away"))
	require.ErrorIs(t, s.Change(t.Context(), g, numbered(1, 1)), ErrFailed)
	require.NoError(t, os.Rename(path+".away", path))
	assert.NoError(t, s.Change(t.Context(), g, numbered(1, 1)))
}

func TestAReadOnlyFileFailsItsPing(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path)
	require.NoError(t, os.Chmod(path, 0o444))
	assert.ErrorContains(t, s.Ping(t.Context()), "read-only")
	require.NoError(t, os.Chmod(path, 0o644))
	assert.NoError(t, s.Ping(t.Context()))
}

func TestLinksAndNewConnectionsAreNoLossOfAFile(t *testing.T) {
	link := filepath.Join(t.TempDir(), "a=b.db")
	require.NoError(t, os.Symlink(storetest.SQLite(t), link))
	s := open(t, link)
	s.readers.SetMaxIdleConns(0)
	s.writers.SetMaxIdleConns(0)
	create(t, s, 1)
	assert.NoError(t, s.Ping(t.Context()))
	assert.Equal(t, "SQLite file "+link, s.String())
}
