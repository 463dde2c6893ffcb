package tests

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// BenchmarkServe holds 1,000 games on SQLite, of every built-in title and at every stage, each with
// an open stream of its creator's view, which lists every move. Then four clients act in them in turn, as fast as the server answers.
//
//	go test ./tests -run '^$' -bench 'Serve$' -benchtime 10000x
func BenchmarkServe(b *testing.B) {
	const games, clients = 1000, 4
	type playing struct {
		*hosted
		left []string
	}
	var (
		records  []*interp.Record
		requests [][]string
		all      []playing
		held     int
	)
	for _, name := range (interp.Library{}).Names() {
		r, actions := script(b, builtIn(b, name), min(4, builtIn(b, name).Info().MaxPlayers), 1)
		records, requests = append(records, r), append(requests, actions)
	}
	d := startDaemon(b, b.TempDir())
	for i := range games {
		const spare = 50 // actions that each game has left, at least
		r := *records[i%len(records)]
		r.Actions, r.Result = r.Actions[:(len(r.Actions)-spare)*i/games], nil
		var text bytes.Buffer
		require.NoError(b, r.Write(&text))
		g := d.open(b, "/imports", text.String())
		all, held = append(all, playing{g, requests[i%len(records)][len(r.Actions):]}), held+len(r.Actions)
		request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, d.api+"/games/"+g.id+"/view/events", nil)
		require.NoError(b, err)
		request.Header.Set("Authorization", "Bearer "+g.token)
		stream, err := d.client.Do(request) //nolint:bodyclose // it ends with the server
		require.NoError(b, err)
		require.Equal(b, http.StatusOK, stream.StatusCode)
		go func() { _, _ = io.Copy(io.Discard, stream.Body) }()
	}

	var (
		load  sync.WaitGroup
		mu    sync.Mutex
		took  []time.Duration
		turns = make(chan playing)
	)
	for range clients {
		load.Go(func() {
			for g := range turns {
				start := time.Now()
				s := d.act(g.hosted, g.left[g.revision-1])
				elapsed := time.Since(start)
				assert.Equal(b, http.StatusOK, s.code, s.Detail)
				mu.Lock()
				took = append(took, elapsed)
				mu.Unlock()
			}
		})
	}
	for i := 0; b.Loop(); i++ {
		require.Less(b, i/games, 50, "the games have run out of actions; use a smaller -benchtime")
		turns <- all[i%games]
	}
	close(turns)
	load.Wait()

	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(d.ask("/health", "", "").Games), "games-in-memory")
	b.ReportMetric(float64(held+len(took))/games, "actions/game")
	if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.Process.Pid)); err == nil { // only Linux has it
		peak, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
		require.NoError(b, err)
		b.ReportMetric(float64(peak)/1024, "peak-MB")
	}
}
