package tests

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/trace"
	"github.com/trestle18xx/trestle/interp"
)

// traceLine is what only the tests read from a line of a trace.
type traceLine struct {
	ID   interp.Number `json:"id"`
	Best *int          `json:"best"`
}

type probe struct {
	After  interp.Number   `json:"after"`
	Legal  bool            `json:"legal"`
	Action *interp.Action  `json:"action"`
	Why    string          `json:"why"`
	Patch  json.RawMessage `json:"patch"`
	Lays   []string        `json:"lays"`
}

func TestConformance(t *testing.T) {
	for _, game := range sharedGames(t, "*") {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			conform(t, game)
		})
	}
}

func conform(t *testing.T, game sharedGame) {
	title, record := game.open(t)
	replay, err := title.Replay(record)
	require.NoError(t, err)
	states, err := trace.Read(game.beside("trace"), record)
	require.NoError(t, err)
	lines, probes := linesOf[traceLine](t, game, "trace"), map[interp.Number][]probe{}
	for _, p := range linesOf[probe](t, game, "probes") {
		probes[p.After] = append(probes[p.After], p)
	}
	var want trace.Follower
	for n, line := range lines {
		if line.Best != nil {
			require.NoError(t, replay.Ready())
			best, err := replay.Game.BestRun(t.Context(), 0)
			require.NoError(t, err)
			assert.Equal(t, *line.Best, best.Revenue, "the best run at action %d", line.ID)
		}
		require.NoError(t, replay.Through(n))
		if found := differences(t, &want, states[n], replay.Game); found != nil {
			t.Fatalf("after action %d: %s", line.ID, strings.Join(found, "; "))
		}
		require.NoError(t, replay.Game.Verify())
		// Where ids repeat, a probe belongs to the last action with its id.
		if !slices.ContainsFunc(lines[n+1:], func(later traceLine) bool { return later.ID == line.ID }) {
			for _, p := range probes[line.ID] {
				checkProbe(t, replay.Game, p, want)
			}
			delete(probes, line.ID)
		}
	}
	assert.Empty(t, probes, "probes were never tried")
	assert.Empty(t, replay.Game.Disputes(record))
}

func differences(t *testing.T, want *trace.Follower, line trace.Line, g *interp.Game) []string {
	state, err := g.State()
	require.NoError(t, err)
	found, err := want.Compare(line, state)
	require.NoError(t, err)
	return found
}

func checkProbe(t *testing.T, g *interp.Game, p probe, before trace.Follower) {
	if p.Action == nil {
		if got := laysOpen(t, g); !slices.Equal(got, p.Lays) {
			t.Errorf("after %d: lays missing %q, and extra %q", p.After, without(p.Lays, got), without(got, p.Lays))
		}
		return
	}
	g = g.Clone()
	var refusal *interp.Refusal
	switch err := g.ApplyRecorded(*p.Action); {
	case !p.Legal && err == nil:
		t.Errorf("after %d: `%s` was accepted, against: %s", p.After, p.Action, p.Why)
	case !p.Legal:
		if !g.Over() {
			assert.ErrorAs(t, err, &refusal, "after %d: `%s`", p.After, p.Action)
		}
	case err != nil:
		t.Errorf("after %d: `%s` was refused: %v", p.After, p.Action, err)
	default:
		if found := differences(t, &before, trace.Line{Patch: p.Patch}, g); found != nil {
			t.Errorf("after %d and `%s`: %s", p.After, p.Action, strings.Join(found, "; "))
		}
	}
}

func without(all, others []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(others, s) })
}

// laysOpen lists the lays of the acting company, without those by the power of a private.
func laysOpen(t *testing.T, g *interp.Game) (lays []string) {
	moves, err := g.Moves()
	require.NoError(t, err)
	for _, m := range moves {
		if a := m.Action; a.Type == "lay_tile" && a.EntityType != "company" {
			lays = append(lays, fmt.Sprintf("%s %s/%d", a.Hex, a.Tile[:strings.LastIndex(string(a.Tile), "-")], *a.Rotation))
		}
	}
	slices.Sort(lays)
	return slices.Compact(lays)
}

func revenueOf(run interp.Action) (total int) {
	for _, route := range run.Routes {
		if route.Revenue != nil {
			total += int(*route.Revenue)
		}
	}
	if run.ExtraRevenue != nil {
		total += int(*run.ExtraRevenue)
	}
	return total
}
