// Package storetest gives tests an empty database of each kind, so that one suite runs on both.
//
// PostgreSQL is the one that TRESTLE_TEST_POSTGRES names, and each test has a schema of its own
// there. `.ci/postgres COMMAND` starts one.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// Each runs a test on each kind of database.
func Each(t *testing.T, test func(t *testing.T, where string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite is the path of a new database.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "games.db") }

// Postgres is the URL of a new database.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("TRESTLE_TEST_POSTGRES")
	if server == "" {
		const reason = "this test needs PostgreSQL; run it under .ci/postgres"
		if os.Getenv("TRESTLE_NO_SKIP") != "" {
			t.Fatal(reason)
		}
		t.Skip(reason)
	}
	ctx, schema := context.Background(), "test_"+strings.ToLower(rand.Text())
	connection, err := pgx.Connect(ctx, server)
	require.NoError(t, err)
	_, err = connection.Exec(ctx, "CREATE SCHEMA "+schema)
	require.NoError(t, err)
	t.Cleanup(func() {
		_, err := connection.Exec(ctx, "DROP SCHEMA "+schema+" CASCADE")
		require.NoError(t, err)
		require.NoError(t, connection.Close(ctx))
	})
	address, err := url.Parse(server)
	require.NoError(t, err)
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}
