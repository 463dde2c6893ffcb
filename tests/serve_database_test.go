package tests

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

func TestServeSaysWhichFileItUses(t *testing.T) {
	dir := t.TempDir()
	d := startDaemon(t, dir)
	d.end(syscall.SIGTERM)
	assert.Regexp(t, "SQLite file .*"+filepath.Base(dir)+".trestle.db", d.log.String())
}

func TestServeTakesKeywordsAsPostgresAndHidesThePassword(t *testing.T) {
	address, err := url.Parse(storetest.Postgres(t))
	require.NoError(t, err)
	password, _ := address.User.Password()
	settings := []string{"host=" + address.Hostname(), "port=" + address.Port(), "dbname=" + address.Path[1:],
		"user=" + address.User.Username(), "password='" + password + "'", "search_path=" + address.Query().Get("search_path")}
	dir := t.TempDir()
	d := startDaemon(t, dir, "--db", strings.Join(settings, " "))
	d.end(syscall.SIGTERM)
	assert.Contains(t, d.log.String(), "PostgreSQL database "+address.Path[1:]+" at "+address.Host)
	assert.NotContains(t, d.log.String(), password)
	made, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, made)
}

func TestServeDoesNotRepeatAPasswordThatLacksQuotes(t *testing.T) {
	o := run(t, t.TempDir(), "trestle", "serve", "--db", "dbname=games", "password=secret")
	assert.Equal(t, 2, o.status)
	assert.Contains(t, o.stderr, "needs quotes")
	assert.NotContains(t, o.stderr, "secret")
}
