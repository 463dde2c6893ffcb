package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Other people's CI compiles this command on every push, so it must stay small.
func TestLinksNoServerDatabaseOrStatistics(t *testing.T) {
	const own = "github.com/trestle18xx/trestle/internal/"
	banned := []string{
		own + "server", "modernc.org", "github.com/jackc",
		own + "lsp", "go.lsp.dev",
		own + "playtest", "gonum.org",
		own + "draw", "golang.org/x/image/font",
	}
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	linked := strings.Fields(string(out))
	require.Contains(t, linked, own+"check")
	for _, prefix := range banned {
		for _, path := range linked {
			if !assert.False(t, strings.HasPrefix(path+"/", prefix+"/"), "validate links %s", path) {
				break
			}
		}
	}
}
