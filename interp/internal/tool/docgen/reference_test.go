package docgen

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the generated files")

func TestGeneratedFilesAreFresh(t *testing.T) {
	for _, file := range []struct {
		path     string
		generate func() ([]byte, error)
	}{
		{"../../../../schema/effects.cue", EffectsSchema},
		{"../../../../docs/reference.md", Manual},
	} {
		want, err := file.generate()
		require.NoError(t, err)
		if *update {
			require.NoError(t, os.WriteFile(file.path, want, 0o644))
		}
		got, err := os.ReadFile(file.path)
		require.NoError(t, err)
		require.Equal(t, string(want), string(got), "%s is stale; run: go test ./interp/internal/tool/docgen -update", file.path)
	}
}
