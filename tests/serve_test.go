package tests

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

// daemon is a running `trestle serve`.
type daemon struct {
	*exec.Cmd
	api    string
	client *http.Client
	log    *bytes.Buffer
}

func startDaemon(t testing.TB, dir string, args ...string) *daemon {
	t.Helper()
	return launchDaemon(t, dir,
		exec.Command(filepath.Join(built(t), "trestle"), append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...))
}

func launchDaemon(t testing.TB, dir string, cmd *exec.Cmd) *daemon {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("this test needs signals")
	}
	d := &daemon{Cmd: cmd, log: &bytes.Buffer{}, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
	d.Dir, d.Stderr, d.Env = dir, d.log, append(os.Environ(), "TRESTLE_DB=", "TRESTLE_ADMIN_TOKEN=")
	out, err := d.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, d.Start())
	t.Cleanup(func() { d.end(syscall.SIGKILL) })
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		d.end(syscall.SIGKILL)
		t.Fatalf("the server did not start: %s", d.log)
	}
	d.api = strings.Fields(line)[2] + "/api/v1"
	return d
}

// end sends a signal, and returns the exit status.
func (d *daemon) end(signal syscall.Signal) int {
	if d.ProcessState == nil {
		_ = d.Process.Signal(signal)
		_ = d.Wait()
		d.client.CloseIdleConnections()
	}
	return d.ProcessState.ExitCode()
}

// served has the fields that these tests read, of all the responses.
type served struct {
	Game struct {
		ID       string
		Revision int
	}
	Token   string `json:"creator_token"`
	Digest  string
	Broken  bool
	Actions json.RawMessage
	Detail  string
	Rule    interp.Rule
	Games   int `json:"games_in_memory"`

	code int
}

// ask gives a status code of 0 if no whole answer came. With a body it posts.
func (d *daemon) ask(path, token, body string) (s served) {
	request, _ := http.NewRequest(http.MethodGet, d.api+path, strings.NewReader(body))
	if body != "" {
		request.Method = http.MethodPost
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := d.client.Do(request)
	if err != nil {
		return served{Detail: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	if text, err := io.ReadAll(response.Body); err == nil && json.Unmarshal(text, &s) == nil {
		s.code = response.StatusCode
	}
	return s
}

// hosted is a game on a daemon, at the last revision that was acknowledged.
type hosted struct {
	id, token string
	revision  int
}

func (d *daemon) open(t testing.TB, path, body string) *hosted {
	t.Helper()
	s := d.ask(path, "", body)
	require.Equal(t, http.StatusCreated, s.code, s.Detail)
	return &hosted{s.Game.ID, s.Token, s.Game.Revision}
}

func (d *daemon) act(g *hosted, action string) served {
	s := d.ask("/games/"+g.id+"/actions", g.token, fmt.Sprintf(`{"revision": %d, "action": %s}`, g.revision, action))
	if s.code == http.StatusOK {
		g.revision = s.Game.Revision
	}
	return s
}

func (d *daemon) actions(t testing.TB, g *hosted) (all []interp.Action) {
	t.Helper()
	s := d.ask("/games/"+g.id+"/record", "", "")
	require.Equal(t, http.StatusOK, s.code, s.Detail)
	require.NoError(t, json.Unmarshal(s.Actions, &all))
	return all
}

const shoalFile = "../internal/server/testdata/titles/shoal.cue"

func shoal(t testing.TB) string {
	text, _, _ := strings.Cut(read(t, shoalFile), `titles: "Shoal Tips"`)
	return text
}

const newShoal = `{"title": "Shoal", "seats": [{}, {}], "seed": 1}`

func (d *daemon) awaitTitle(t testing.TB, name string, wanted func(served) bool) (s served) {
	t.Helper()
	require.Eventually(t, func() bool {
		s = d.ask("/titles/"+name, "", "")
		return s.code == http.StatusOK && wanted(s)
	}, time.Minute, 5*time.Millisecond)
	return s
}

func TestServeLoadsANewTitleAndAnEditReachesOnlyNewGames(t *testing.T) {
	bid := func(player, price int) string {
		return fmt.Sprintf(`{"type": "bid", "entity": %d, "entity_type": "player", "price": %d}`, player, price)
	}
	dir := t.TempDir()
	d := startDaemon(t, dir, "--defs", ".", "--log", "json")
	require.Equal(t, http.StatusNotFound, d.ask("/games", "", newShoal).code)

	write(t, dir, "shoal.cue", shoal(t))
	fives := d.awaitTitle(t, "shoal", func(s served) bool { return !s.Broken }).Digest
	old := d.open(t, "/games", newShoal)
	require.Equal(t, http.StatusOK, d.act(old, bid(1, 0)).code)

	write(t, dir, "shoal.cue", strings.Replace(shoal(t), "value: 5\n", "value: 10\n", 1))
	d.awaitTitle(t, "shoal", func(s served) bool { return s.Digest != fives })
	young := d.open(t, "/games", newShoal)
	require.Equal(t, http.StatusOK, d.act(young, bid(1, 0)).code)
	assert.Equal(t, "higher_bid", d.act(young, bid(2, 5)).Rule.Name)
	assert.Equal(t, http.StatusOK, d.act(old, bid(2, 5)).code)

	assert.Zero(t, d.end(syscall.SIGTERM))
	assert.NoFileExists(t, filepath.Join(dir, "trestle.db-wal"), "a clean shutdown leaves one file to copy")
	for line := range strings.Lines(d.log.String()) {
		assert.True(t, json.Valid([]byte(line)), line)
		assert.NotContains(t, line, old.token)
	}
	assert.Equal(t, http.StatusOK, startDaemon(t, dir).act(old, bid(1, 10)).code, "the game needs no file")
}

// script is a game that the bot has played, with each action as a request would give it.
func script(t testing.TB, d *interp.Definition, players int, seed int64) (r *interp.Record, requests []string) {
	t.Helper()
	title, err := d.Title(interp.Setup{Players: players})
	require.NoError(t, err)
	game, err := title.NewGame(seed)
	require.NoError(t, err)
	require.NoError(t, interp.NewBot(seed, 0).Finish(game))
	r, err = game.Record()
	require.NoError(t, err)
	for _, a := range r.Actions {
		a.AutoActions = nil
		text, err := a.MarshalJSON()
		require.NoError(t, err)
		requests = append(requests, string(text))
	}
	return r, requests
}

// shoalStored starts some games of the test title, stops the server, and gives the bot's game of it.
func shoalStored(t *testing.T, dir, where string, count int) (games []*hosted, want *interp.Record, requests []string) {
	write(t, dir, "shoal.cue", shoal(t))
	definition, err := interp.Library{Folders: []interp.Folder{{FS: os.DirFS(dir)}}}.Find("Shoal")
	require.NoError(t, err)
	want, requests = script(t, definition, 2, 1)
	d := startDaemon(t, dir, "--defs", ".", "--db", where)
	d.awaitTitle(t, "shoal", func(served) bool { return true })
	for range count {
		games = append(games, d.open(t, "/games", newShoal))
	}
	require.Zero(t, d.end(syscall.SIGTERM))
	return games, want, requests
}

func TestServeHasEveryAcknowledgedActionAfterFiftyKills(t *testing.T) {
	const kills, clients = 50, 4
	storetest.Each(t, func(t *testing.T, where string) {
		t.Parallel()
		dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
		games, want, requests := shoalStored(t, dir, where, 10*clients)
		acknowledged := 0
		for range kills {
			d, busy := startDaemon(t, dir, "--db", where), make(chan struct{})
			var load sync.WaitGroup
			started := sync.OnceFunc(func() { close(busy) })
			for client := range clients {
				load.Go(func() {
					defer started()
					for i := client; i < len(games); i += clients {
						for g := games[i]; g.revision <= len(requests); started() {
							// A stale answer is for the action that was in flight at the last kill. If an
							// acknowledged one had been lost, the next request would be stale too.
							s := d.act(g, requests[g.revision-1])
							if s.code == http.StatusConflict && strings.HasSuffix(s.Detail, fmt.Sprintf("is at %d", g.revision+1)) {
								g.revision++
							} else if s.code != http.StatusOK {
								assert.Zero(t, s.code, s.Detail)
								return
							}
						}
					}
				})
			}
			<-busy
			time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
			d.end(syscall.SIGKILL)
			load.Wait()
		}
		d := startDaemon(t, dir, "--db", where)
		for _, g := range games {
			stored := d.actions(t, g)
			require.Contains(t, []int{g.revision - 1, g.revision}, len(stored))
			assert.Equal(t, want.Actions[:len(stored)], stored)
			acknowledged += g.revision - 1
		}
		assert.GreaterOrEqual(t, acknowledged, kills)
		assert.Less(t, acknowledged, len(games)*len(requests), "the load ran out before the last kill")
		t.Logf("%d actions acknowledged", acknowledged)
	})
}

func TestServeReportsADiskThatTakesNoMoreAndLosesNothing(t *testing.T) {
	dir := t.TempDir()
	games, want, requests := shoalStored(t, dir, "trestle.db", 1)
	g := games[0]
	// The limit is in blocks of 512 bytes, and stops the log of writes after some actions.
	d := launchDaemon(t, dir,
		exec.Command("sh", "-c", `ulimit -f 200 && exec "$0" serve --addr 127.0.0.1:0`, filepath.Join(built(t), "trestle")))
	s := served{code: http.StatusOK}
	for s.code == http.StatusOK {
		require.LessOrEqual(t, g.revision, len(requests), "the disk never filled")
		s = d.act(g, requests[g.revision-1])
	}
	assert.Equal(t, http.StatusServiceUnavailable, s.code)
	assert.Contains(t, s.Detail, "cannot be read or written")
	require.Greater(t, g.revision, 1)
	assert.Equal(t, want.Actions[:g.revision-1], d.actions(t, g))
	d.end(syscall.SIGKILL)
	assert.Contains(t, d.log.String(), "disk I/O error")
	assert.Equal(t, http.StatusOK, startDaemon(t, dir).act(g, requests[g.revision-1]).code)
}

func TestServeRefusesWrongUseBeforeItMakesAnything(t *testing.T) {
	t.Setenv("TRESTLE_ADMIN_TOKEN", "")
	t.Setenv("TRESTLE_DB", "")
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = taken.Close() }()
	// Should a check fail to refuse, the taken port keeps the server from listening.
	address := "--addr " + taken.Addr().String()
	_, port, _ := net.SplitHostPort(taken.Addr().String())
	for args, want := range map[string]string{
		address:                                "choose another address with --addr",
		"--addr :" + port:                      "TRESTLE_ADMIN_TOKEN",
		address + " --host games.test":         "TRESTLE_ADMIN_TOKEN",
		address + " --host https://games.test": "without a scheme",
		"--addr " + port:                       "HOST:PORT",
		address + " --defs none":               "need a folder",
		address + " --log xml":                 "text or json",
		address + " --max-games 0":             "at least 1",
		"--addr 127.0.0.1:0 --db none/a.db":    "no such file",
	} {
		dir := t.TempDir()
		o := run(t, dir, "trestle", strings.Fields("serve "+args)...)
		assert.Equal(t, 2, o.status, args)
		assert.Contains(t, o.stderr, want, args)
		assert.NoFileExists(t, filepath.Join(dir, "trestle.db"))
	}
}
