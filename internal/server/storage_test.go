package server

import (
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func TestConcurrentServersAcceptOneActionAPosition(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		first := start(t, where, Config{}).begin("Shoal", "pp")
		servers := []hostedGame{first, first.on(start(t, where, Config{}))}
		var accepted []interp.Action
		for turn := range 8 {
			var race sync.WaitGroup
			replies := make([]reply, 6)
			for i := range replies {
				a := bid(interp.ID(fmt.Sprint(1+turn%2)), interp.Number(5*(turn*len(replies)+i)))
				race.Go(func() {
					replies[i] = servers[i%2].post("/actions", first.creator, actRequest{Revision: int64(turn + 1), Action: a})
				})
				race.Go(func() { assert.Equal(t, http.StatusOK, servers[i%2].read("/moves").status) })
			}
			race.Wait()
			for _, r := range replies {
				if r.status == http.StatusOK {
					accepted = append(accepted, as[acted](r).Action)
				} else {
					r.fails(stale, "")
				}
			}
			require.Len(t, accepted, turn+1)
		}
		for _, g := range servers {
			assert.Equal(t, accepted, as[interp.Record](g.read("/record")).Actions)
		}
	})
}

// Every reader clones the one position in memory, and then works on track that the copies share.
func TestConcurrentReadersOfOnePositionAgree(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	record := botGame(t, "Shoal", 100)
	record.Actions = record.Actions[:firstRun(t, record)]
	g := h.gameFrom(h.call("POST /imports", "", record))
	var readers sync.WaitGroup
	for _, part := range []string{"/moves", "/routes", "/network", "/position", "/log", "/record", "/components"} {
		bodies := make([]string, 4)
		for i := range bodies {
			readers.Go(func() { bodies[i] = string(g.read(part).body) })
		}
		defer func() { assert.Len(t, slices.Compact(bodies), 1, part) }()
	}
	readers.Wait()
}

func TestAStreamHearsOfAnotherServersChanges(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		g := start(t, where, Config{}).begin("Shoal", "pp")
		next := listen[gameView](start(t, where, Config{}), "/games/"+g.id+"/events", "game", "Game", g.watcher)
		anything := func(gameView) bool { return true }
		assert.Zero(t, next(anything).Actions)
		g.play(bid("1", 0))
		assert.Equal(t, g.now(), next(anything))
	})
}

func TestGamesBeyondTheLimitAreReadBack(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{Games: 2})
	games := []hostedGame{h.begin("Shoal", "pp"), h.begin("Shoal", "pp"), h.begin("Shoal", "pp")}
	for _, a := range []interp.Action{bid("1", 0), bid("2", 5), bid("1", 10)} {
		for _, g := range games {
			g.play(a)
		}
	}
	assert.Equal(t, 2, as[health](h.get("/health")).GamesInMemory)
}

func TestThePastsOfGamesAreLimitedByTheirActions(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	game, err := h.server.open(t.Context(), must(h.server.stored(t.Context(), h.begin("Shoal", "pp").id)), 0, withHistory)
	require.NoError(t, err)
	p := newPositions(10)
	for _, id := range []string{"a", "a", "b", "c"} {
		p.keep(store.Game{ID: id, Actions: p.most / 2}, p.most/2, game, withHistory)
	}
	assert.Equal(t, []slot{{game: "b"}, {game: "c"}}, p.withHistory.Keys())
	assert.Equal(t, 3, p.count())
}

func TestAVersionOfATitleLeavesMemoryWithItsGames(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	h.server.pinned.Resize(1)
	g := h.begin("Shoal", "pp")
	h.begin("Shoal Tips", "pp")
	assert.Equal(t, 1, as[health](h.get("/health")).GamesInMemory)
	g.play(bid("1", 0))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAFailedWriteLeavesNothingInMemory(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		g := start(t, where, Config{}).begin("Shoal", "pp")
		driver := "pgx"
		if where[0] == '/' {
			driver = "sqlite"
		}
		db := must(sql.Open(driver, where))
		defer func() { _ = db.Close() }()
		before := g.lines()
		must(db.Exec(`ALTER TABLE actions RENAME TO elsewhere`)) // the game's row is written, and then the action is not
		g.act(g.creator, bid("1", 50)).fails(noDatabase, "cannot be read or written")
		must(db.Exec(`ALTER TABLE elsewhere RENAME TO actions`))
		assert.Equal(t, before, g.lines())
		assert.Equal(t, 1, as[acted](g.post("/actions", g.creator, actRequest{Revision: 1, Action: bid("1", 0)})).Game.Actions)
	})
}

// proxy relays connections to a database, while it is not cut.
type proxy struct {
	mu   sync.Mutex
	cut  bool
	ends []net.Conn
}

func (c *proxy) set(cut bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, end := range c.ends {
		_ = end.Close()
	}
	c.cut, c.ends = cut, nil
}

func (c *proxy) relay(from net.Listener, to string) {
	for {
		near, err := from.Accept()
		if err != nil {
			return
		}
		far, err := net.Dial("tcp", to)
		c.mu.Lock()
		if err == nil {
			c.ends = append(c.ends, near, far)
		}
		if c.cut || err != nil {
			_ = near.Close()
		} else {
			go func() { _, _ = io.Copy(near, far) }()
			go func() { _, _ = io.Copy(far, near) }()
		}
		c.mu.Unlock()
	}
}

func TestALostDatabaseIsReportedAndFoundAgain(t *testing.T) {
	address, listener, wire := must(url.Parse(storetest.Postgres(t))), must(net.Listen("tcp", "127.0.0.1:0")), &proxy{}
	t.Cleanup(func() {
		_ = listener.Close()
		wire.set(true)
	})
	go wire.relay(listener, address.Host)
	address.Host = listener.Addr().String()
	g := start(t, address.String(), Config{}).begin("Shoal", "pp")
	request := actRequest{Revision: 1, Action: bid("1", 0)}

	wire.set(true)
	for _, r := range []reply{g.post("/actions", g.creator, request), g.read("/state"), g.get("/health")} {
		assert.NotContains(t, r.fails(noDatabase, "cannot be read or written").Detail, "127.0.0.1")
	}
	wire.set(false)
	require.Eventually(t, func() bool { return g.get("/health").status == http.StatusOK }, patience, 10*time.Millisecond)
	assert.Equal(t, 1, as[acted](g.post("/actions", g.creator, request)).Game.Actions)
}
