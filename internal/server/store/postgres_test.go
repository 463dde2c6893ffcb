package store

import (
	"crypto/rand"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

func TestConnectionStringsAreToldFromPaths(t *testing.T) {
	for where, want := range map[string]bool{
		"postgresql://db/games":       true,
		"dbname=games":                true,
		" host = db password='a://b'": true,
		"search_path=s host=db":       true,
		"service=games":               true,
		"games.db":                    false,
		"year=1830.db":                false,
		"./host=db":                   false,
		"my host=db/games.db":         false,
	} {
		assert.Equal(t, want, isPostgres(where), where)
	}
}

func TestAMistakenConnectionStringShowsNoPasswordAndMakesNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for where, want := range map[string]string{
		"host=DIR password=secret":                            "opening the PostgreSQL database",
		"host=DIR password = secret port=none":                "invalid port",
		`host=DIR password='a\' secret' channel_binding=odd`:  "unknown channel_binding",
		"host=DIR password='secret":                           "single quotes",
		"host=DIR password=my secret dbname=games":            "single quotes",
		"host=DIR user= password=secret":                      "single quotes",
		"host=DIR target_session_attrs= password=secret":      "single quotes",
		"postgres://user:my@secret@/games?host=DIR&port=none": "cannot parse",
		"Host=DIR;Password=secret":                            "a database is a file or",
		"postgres:/user:secret@db":                            "a database is a file or",
	} {
		_, err := Open(t.Context(), strings.Replace(where, "DIR", dir, 1))
		require.ErrorContains(t, err, want, where)
		assert.NotContains(t, err.Error(), "secret", where)
	}
	_, err := parsePostgres("postgres://user:my@secret@db/games")
	assert.ErrorIs(t, err, errMalformed)
	made, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, made)
}

// settings writes a URL's database in keyword/value form.
func settings(t *testing.T, address string) (string, *pgx.ConnConfig) {
	c, err := pgx.ParseConfig(address)
	require.NoError(t, err)
	return fmt.Sprintf("host=%s port=%d dbname=%s user=%s password='%s' search_path=%s",
		c.Host, c.Port, c.Database, c.User, c.Password, c.RuntimeParams["search_path"]), c
}

func TestKeywordsNameTheSameDatabaseAsAURL(t *testing.T) {
	address := storetest.Postgres(t)
	want := create(t, open(t, address), 1)
	where, c := settings(t, address)
	s := open(t, where)
	got, err := s.Game(t.Context(), want.ID)
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Equal(t, fmt.Sprintf("PostgreSQL database %s at %s:%d as %s", c.Database, c.Host, c.Port, c.User), s.String())
}

func TestPostgresReadsCommittedWhateverItsDefault(t *testing.T) {
	s := open(t, storetest.Postgres(t)+"&default_transaction_isolation=serializable")
	var level string
	require.NoError(t, s.readers.QueryRow(`SHOW transaction_isolation`).Scan(&level))
	assert.Equal(t, "read committed", level)
}

func TestAReadOnlyPostgresFailsItsPing(t *testing.T) {
	address := storetest.Postgres(t)
	require.NoError(t, open(t, address).Ping(t.Context()))
	assert.ErrorContains(t, open(t, address+"&default_transaction_read_only=on").Ping(t.Context()), "read-only")
}

func TestARoleNeedsOnlyTheRightsThatItsPingTests(t *testing.T) {
	address := storetest.Postgres(t)
	owner, role := open(t, address), "role_"+strings.ToLower(rand.Text())
	where, c := settings(t, address)
	run := func(format string) {
		_, err := owner.writers.Exec(fmt.Sprintf(format, role))
		require.NoError(t, err)
	}
	run("CREATE ROLE %s LOGIN PASSWORD 'word'")
	t.Cleanup(func() { run("DROP OWNED BY %[1]s; DROP ROLE %[1]s") })
	run("GRANT USAGE ON SCHEMA " + c.RuntimeParams["search_path"] + " TO %s")
	rights := []string{"SELECT ON trestle_schema", "SELECT ON titles", "INSERT ON titles", "SELECT ON games", "INSERT ON games",
		"UPDATE ON games", "SELECT ON actions", "INSERT ON actions", "DELETE ON actions", "DELETE ON games",
		"SELECT ON notices", "INSERT ON notices", "UPDATE ON notices", "DELETE ON notices"}
	for _, right := range rights {
		run("GRANT " + right + " TO %s")
	}

	s := open(t, where+" password=word user="+role)
	g := following(create(t, s, 1))
	g.Rewritten = g.Revision
	require.NoError(t, s.Change(t.Context(), g, numbered(1, 2)))
	for _, right := range rights {
		require.NoError(t, s.Ping(t.Context()))
		run("REVOKE " + right + " FROM %s")
		assert.ErrorContains(t, s.Ping(t.Context()), "permission denied", right)
		run("GRANT " + right + " TO %s")
	}
}
