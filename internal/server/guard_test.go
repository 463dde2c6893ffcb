package server

import (
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

func TestOriginsBehindAProxy(t *testing.T) {
	const public, inner = "https://games.test:8443", "127.0.0.1:8018"
	s := &Server{config: Config{Hosts: []string{"games.test", "localhost"}}}
	for _, c := range []struct {
		method, host, origin, site string
		allowed                    bool
	}{
		{"POST", "games.test:8443", public, "same-origin", true},
		{"POST", "games.test", public, "same-origin", true},
		{"POST", inner, public, "same-origin", true},
		{"POST", "games.test:8443", public, "", true},
		{"POST", "games.test", public, "", true},
		{"POST", inner, public, "", true},
		{"POST", inner, "https://localhost:8443", "same-origin", true},
		{"POST", inner, "", "", true},
		{"GET", inner, "", "cross-site", true},

		{"POST", "games.test", "https://games.test:9000", "same-site", false},
		{"POST", "games.test:8443", "https://games.test", "same-site", false},
		{"POST", inner, "https://other.test:8443", "cross-site", false},
		{"POST", inner, "https://other.test:8443", "", false},
		{"POST", inner, "https://games.test.other.test:8443", "", false},
		{"POST", inner, "", "cross-site", false},
		{"GET", inner, "https://other.test", "cross-site", false},
		{"POST", "localhost:8018", "http://localhost:3000", "same-site", false},
		{"POST", "localhost:8018", "http://localhost:3000", "", false},
		{"POST", inner, "http://127.0.0.1:3000", "", false},
		{"POST", inner, "null", "", false},
		{"POST", "other.test:8018", "http://other.test:8018", "same-origin", false},
	} {
		r := httptest.NewRequest(c.method, "/", nil)
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		r.Header.Set("Sec-Fetch-Site", c.site)
		assert.Equal(t, c.allowed, s.checkOrigin(r) == nil, "%+v", c)
	}
}

func TestAServerWhoseFileHasGoneIsUnhealthyAndTakesNoAction(t *testing.T) {
	path := storetest.SQLite(t)
	g := start(t, path, Config{}).begin("Shoal", "pp")
	assert.Equal(t, http.StatusOK, g.get("/health").status)
	require.NoError(t, os.Remove(path))
	g.get("/health").fails(noDatabase, "cannot be read or written")
	g.post("/actions", g.creator, actRequest{Revision: 1, Action: bid("1", 0)}).fails(noDatabase, "cannot be read or written")
}
