package watch

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// start watches the file "old", which exists, and the file "new", which does not.
func start(t *testing.T) (w *Watcher[string], paths map[string]string) {
	dir := t.TempDir()
	paths = map[string]string{"old": filepath.Join(dir, "old"), "new": filepath.Join(dir, "new")}
	require.NoError(t, os.WriteFile(paths["old"], []byte("a"), 0o644))
	return New(func() map[string]string { return paths }), paths
}

func TestAChangeCountsOnceTwoPollsAgree(t *testing.T) {
	for name, c := range map[string]struct {
		file   string
		change func(path string) error
		left   int
	}{
		"an edit":         {"old", func(path string) error { return os.WriteFile(path, []byte("ab"), 0o644) }, 1},
		"a new mode":      {"old", func(path string) error { return os.Chmod(path, 0o444) }, 1},
		"a removal":       {"old", os.Remove, 0},
		"a new file":      {"new", func(path string) error { return os.WriteFile(path, nil, 0o644) }, 2},
		"a dangling link": {"new", func(path string) error { return os.Symlink("nowhere", path) }, 2},
	} {
		t.Run(name, func(t *testing.T) {
			w, paths := start(t)
			before := w.Files()
			assert.False(t, w.poll())
			require.NoError(t, c.change(paths[c.file]))
			assert.Equal(t, []bool{false, true, false}, []bool{w.poll(), w.poll(), w.poll()})
			assert.NotEqual(t, before[c.file], w.Files()[c.file])
			assert.Len(t, w.Files(), c.left)
		})
	}
}

func TestAFileThatIsBeingWrittenHoldsUpNoOther(t *testing.T) {
	w, paths := start(t)
	require.NoError(t, os.Remove(paths["old"]))
	require.NoError(t, os.WriteFile(paths["new"], []byte("a"), 0o644))
	assert.False(t, w.poll())
	require.NoError(t, os.WriteFile(paths["new"], []byte("ab"), 0o644))
	assert.True(t, w.poll())
	assert.Empty(t, w.Files())
}

func TestWaitEndsWithAChangeOrItsContext(t *testing.T) {
	w, paths := start(t)
	require.NoError(t, os.Remove(paths["old"]))
	ctx, cancel := context.WithCancel(t.Context())
	assert.True(t, w.Wait(ctx))
	cancel()
	assert.False(t, w.Wait(ctx))
}
