package tests

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// TestReentry enters the decisions of real games afresh, by picking each from the listed moves, and
// holds what Trestle then writes against what 18xx.games wrote.
func TestReentry(t *testing.T) {
	for _, game := range sharedGames(t, "real-*") {
		// The others are older than some of the fields and automatic passes that the site writes today.
		recent := game == "1867/real-219169" || game == "1861/real-183734"
		if !recent && !strings.HasPrefix(string(game), "1858") && !strings.HasPrefix(string(game), "1824") {
			continue
		}
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			title, record := game.open(t)
			replay, err := title.Replay(record)
			require.NoError(t, err)
			g := replay.Game
			var entered []interp.Action
			for rest := flatten(record.Actions); len(rest) > 0; {
				require.NoError(t, g.Apply(decide(t, g, rest[0])), "action %d", rest[0].ID)
				written := g.Last()
				entered = append(entered, written)
				for i, got := range append([]interp.Action{written}, written.AutoActions...) {
					// That record has been spliced, and never buys SD_3, which the site offers first.
					if game == "1824/real-kk-formation" && len(got.Shares) == 1 && stem(got.Shares[0], "_") == "SD" {
						got.Shares = rest[i].Shares
					}
					assertWritten(t, rest[i], got)
				}
				rest = rest[1+len(written.AutoActions):]
			}
			whole, err := g.Record()
			require.NoError(t, err)
			assert.Equal(t, entered, whole.Actions)
		})
	}
}

func flatten(actions []interp.Action) (all []interp.Action) {
	for _, a := range actions {
		for _, part := range append([]interp.Action{a}, a.AutoActions...) {
			part.ID, part.AutoActions = a.ID, nil
			if !part.IsNote() {
				all = append(all, part)
			}
		}
	}
	return all
}

func stem(id interp.ID, separator string) string {
	return string(id[:max(0, strings.LastIndex(string(id), separator))])
}

// decide finds the listed move that makes the same choice as a recorded action. Of several, such
// as a share from the pool and one from a treasury, it prefers the one with the recorded ids.
func decide(t *testing.T, g *interp.Game, want interp.Action) interp.Action {
	if want.Type == "end_game" {
		return want
	}
	if want.Type == "run_routes" {
		bare := interp.Action{Type: want.Type, Entity: want.Entity, EntityType: want.EntityType, Routes: []interp.Route{}}
		for _, r := range want.Routes {
			bare.Routes = append(bare.Routes, interp.Route{Train: r.Train, Connections: r.Connections})
		}
		return bare
	}
	moves, err := g.Moves()
	require.NoError(t, err)
	var alike []interp.Action
	for _, m := range moves {
		a := m.Action
		if m.Range != nil && want.Price != nil {
			a = m.At(int(*want.Price))
		} else if m.Range != nil && want.Amount != nil {
			a = m.At(int(*want.Amount))
		}
		if decision(a, want) == decision(want, want) {
			alike = append(alike, a)
		}
	}
	require.NotEmpty(t, alike, "action %d (%s) is not among the listed moves", want.ID, want)
	return alike[max(0, slices.IndexFunc(alike, func(a interp.Action) bool {
		return slices.Equal(a.Shares, want.Shares) && a.Train == want.Train && a.Exchange == want.Exchange
	}))]
}

// decision is what a player chose in an action, without the ids of the copies that it took.
func decision(a, recorded interp.Action) string {
	a.Tile, a.Train, a.Exchange = interp.ID(stem(a.Tile, "-")), interp.ID(stem(a.Train, "-")), interp.ID(stem(a.Exchange, "-"))
	a.Cost = nil
	if len(a.Shares) > 0 {
		a.Shares, a.SharePrice = []interp.ID{interp.ID(stem(a.Shares[0], "_"))}, ""
	}
	if recorded.Variant == "" {
		a.Variant = ""
	}
	return a.EntityType + " " + a.String()
}

// assertWritten compares two actions, apart from what depends on where a player happened to click:
// the direction in which a route or a leg is given, and which of a city's empty slots was taken.
func assertWritten(t *testing.T, want, got interp.Action) {
	if want.Slot != nil && got.Slot != nil && *want.Slot > *got.Slot {
		want.Slot = got.Slot
	}
	if want.Type == "run_routes" {
		want.Routes, got.Routes = undirected(want.Routes), undirected(got.Routes)
	}
	got.ID, got.AutoActions = want.ID, nil
	wanted, err := json.Marshal(want)
	require.NoError(t, err)
	written, err := json.Marshal(got)
	require.NoError(t, err)
	assert.JSONEq(t, string(wanted), string(written))
}

func undirected(routes []interp.Route) []interp.Route {
	either := func(hexes []string) []string {
		back := slices.Clone(hexes)
		slices.Reverse(back)
		return slices.MinFunc([][]string{hexes, back}, slices.Compare)
	}
	var out []interp.Route
	for _, r := range routes {
		stops, _, _ := strings.Cut(r.RevenueText, " ") // the site may add the name of a bonus
		plain := interp.Route{Train: r.Train, Revenue: r.Revenue, Hexes: either(r.Hexes), Nodes: slices.Sorted(slices.Values(r.Nodes)),
			RevenueText: strings.Join(either(strings.Split(stops, "-")), "-")}
		for _, leg := range r.Connections {
			plain.Connections = append(plain.Connections, either(leg))
		}
		out = append(out, plain)
	}
	return out
}
