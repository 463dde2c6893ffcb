package tests

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var otherTree = flag.String("other", "..", "a checkout of another commit, which BenchmarkInTurns compares this one with")

// tree is a checkout, with its commands and its starter title.
type tree struct{ root, commands, starter string }

func buildTree(b *testing.B, root string) tree {
	t := tree{root, b.TempDir(), b.TempDir()}
	timed(b, root, "go", "build", "-trimpath", "-o", t.commands, "./cmd/...")
	timed(b, root, filepath.Join(t.commands, "trestle"), "new", "Demo", "--dir", t.starter)
	return t
}

func timed(b *testing.B, dir, command string, args ...string) time.Duration {
	cmd, start := exec.Command(command, args...), time.Now()
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	require.NoError(b, err, "%s", output)
	return time.Since(start)
}

// file is that of a shipped title, or of the starter.
func (t tree) file(title string) (dir, name string) {
	if title == "Demo" {
		return t.starter, "demo.cue"
	}
	return filepath.Join(t.root, "defs"), strings.ToLower(title) + ".cue"
}

// BenchmarkInTurns times what a designer waits for, in this tree and in another by turns. It reports the median time here,
// and the median of its ratio to the other's.
func BenchmarkInTurns(b *testing.B) {
	here, other := buildTree(b, ".."), buildTree(b, *otherTree)
	compare := func(name string, prepare func(*testing.B, tree) func() time.Duration) {
		b.Run(name, func(b *testing.B) {
			ours, theirs := prepare(b, here), prepare(b, other)
			var times, ratios []float64
			for b.Loop() {
				took := ours().Seconds()
				times, ratios = append(times, took), append(ratios, took/theirs().Seconds())
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*slices.Sorted(slices.Values(times))[len(times)/2], "ms")
			b.ReportMetric(slices.Sorted(slices.Values(ratios))[len(ratios)/2], "ratio")
		})
	}
	for _, title := range []string{"18Scan", "1824", "1858"} {
		compare("draw/"+title, func(b *testing.B, t tree) func() time.Duration {
			return func() time.Duration { return timed(b, t.starter, filepath.Join(t.commands, "trestle"), "draw", title) }
		})
	}
	for _, title := range []string{"Demo", "18Scan", "1824", "1858"} {
		compare("validate/"+title, func(b *testing.B, t tree) func() time.Duration {
			dir, name := t.file(title)
			return func() time.Duration { return timed(b, dir, filepath.Join(t.commands, "validate"), name) }
		})
		compare("save/"+title, func(b *testing.B, t tree) func() time.Duration { return saver(b, t, title) })
	}
}

// saver starts a server. Its function saves an edit of a title, and takes the time until it has the new map, as the title's page does.
func saver(b *testing.B, t tree, title string) func() time.Duration {
	from, name := t.file(title)
	dir, text := b.TempDir(), read(b, filepath.Join(from, name))
	d := launchDaemon(b, dir, exec.Command(filepath.Join(t.commands, "trestle"), "serve", "--addr", "127.0.0.1:0", "--defs", "."))
	get := func(address string) io.Reader {
		response, err := d.client.Get(address + "?draft=true") //nolint:bodyclose // it ends with the benchmark
		require.NoError(b, err)
		require.Equal(b, http.StatusOK, response.StatusCode)
		b.Cleanup(func() { _ = response.Body.Close() })
		return response.Body
	}
	type version struct {
		Name, Digest, Draft string
		Broken              bool
	}
	events, latest, edits := bufio.NewReader(get(d.api+"/events")), version{}, 0
	await := func(wanted func() bool) {
		for !wanted() {
			line, err := events.ReadString('\n')
			require.NoError(b, err)
			var list struct{ Titles []version }
			if data, is := strings.CutPrefix(line, "data: "); is {
				require.NoError(b, json.Unmarshal([]byte(data), &list))
			}
			if i := slices.IndexFunc(list.Titles, func(v version) bool { return v.Name == title }); i >= 0 {
				latest = list.Titles[i]
			}
			require.False(b, slices.ContainsFunc(list.Titles, func(v version) bool { return v.Broken }), line)
		}
	}
	save := func() time.Duration {
		time.Sleep(100*time.Millisecond + rand.N(100*time.Millisecond)) // so that it falls anywhere between two of the server's looks
		edits++
		edit := fmt.Sprintf(`titles: %q: constants: edit: {says: "An edit.", type: "int", value: %d}`, title, edits)
		before, start := latest.Digest, time.Now()
		write(b, dir, "edited.cue", text+edit)
		await(func() bool { return latest.Draft != "" || latest.Digest != before && latest.Digest != "" })
		_, err := io.Copy(io.Discard, get(strings.TrimSuffix(d.api, "/api/v1")+"/workbench/titles/"+title+"/pictures/map"))
		require.NoError(b, err)
		took := time.Since(start)
		await(func() bool { return latest.Digest != before })
		return took
	}
	await(func() bool { return latest.Digest != "" || title == "Demo" })
	save() // the first brings the file in
	return save
}
