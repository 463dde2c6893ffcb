package playtest

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"html"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// variant is a two-player title with a small bank, and some further entries.
func variant(t *testing.T, name, entries string) *interp.Title {
	t.Helper()
	source := `titles: "` + name + `": {language: 1, extends: "18Scan", players: {min: 2, max: 4}, replace: setup: bank: 3000` + "\n" +
		entries + "\n}"
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"t.cue": {Data: []byte(source)}}}, "t.cue")
	require.NoError(t, err)
	title, err := all[0].Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	return title
}

func report(t *testing.T, plan Plan) *Report {
	t.Helper()
	r, err := Run(t.Context(), plan, nil)
	require.NoError(t, err)
	return r
}

func rowOf(t *testing.T, r *Report, table, name string) Row {
	t.Helper()
	rows := r.Tables[slices.IndexFunc(r.Tables, func(x Table) bool { return x.ID == table })].Rows
	at := slices.IndexFunc(rows, func(row Row) bool { return row.Name == name })
	require.GreaterOrEqual(t, at, 0, "%s has no row %s", table, name)
	return rows[at]
}

func TestConcurrentGamesGiveOneReport(t *testing.T) {
	plan := Plan{Title: variant(t, "Short", ""), Games: 6, Seed: 3}
	on := func(cores int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		var steps []int
		r, err := Run(t.Context(), plan, func(done, total int) { steps = append(steps, done*10+total) })
		require.NoError(t, err)
		assert.Equal(t, []int{16, 26, 36, 46, 56, 66}, steps)
		text, err := json.Marshal(r.Tables)
		require.NoError(t, err)
		return string(text)
	}
	first := on(1)
	assert.Equal(t, first, on(4))
	plan.Seed++
	assert.NotEqual(t, first, on(4))
}

func TestFiguresAreThoseOfTheGame(t *testing.T) {
	title := variant(t, "Short", "")
	r := report(t, Plan{Title: title, Games: 1, Seed: 5})
	g, err := title.NewGame(5)
	require.NoError(t, err)
	require.NoError(t, interp.NewBot(5, randomPercent).Finish(g))
	state, err := g.State()
	require.NoError(t, err)
	metric := func(table, name string) int { return int(rowOf(t, r, table, name).Estimates[0].Value) }
	log := strings.Join(g.Log(), "\n")

	assert.Equal(t, strings.Count(log, "-- Operating round "), metric(length, operatingRow))
	assert.Equal(t, strings.Count(log, "-- Stock round "), metric(length, stockRow))
	assert.Equal(t, 1, metric(endings, g.EndReason()))
	assert.Equal(t, 1, metric(lastPhases, state.Phase))
	assert.Equal(t, state.Result["2"], metric(worths, "Seat 2"))
	assert.Equal(t, state.Result["1"] >= state.Result["2"], metric(wins, "Seat 1") == 1)
	before, _, bought := strings.Cut(log, "Phase 3 begins")
	require.True(t, bought)
	assert.Equal(t, strings.Count(before, "-- Operating round "), metric(trainTimes, "3"))
	for _, c := range title.Components().Companies {
		floated := strings.Contains(log, "\n"+c.ID+" floats") || strings.Contains(log, "\nMinor "+c.ID+" floats")
		assert.Equal(t, floated, metric(floats, c.ID) == 1, c.ID)
		if price := state.Companies[c.ID].Price; floated && price != nil {
			assert.Equal(t, *price, metric(prices, c.ID), c.ID)
		}
	}
	assert.Len(t, r.Tables[len(r.Tables)-1].Rows, len(state.Tiles))
	assert.Len(t, r.Versions[0].NeverFired, len(title.Rules())-len(g.Fired()))
}

func TestVersionsSideBySide(t *testing.T) {
	plain := variant(t, "Short", "")
	assert.Empty(t, report(t, Plan{Title: plain, Versus: plain, Games: 3}).verdict())

	r := report(t, Plan{Title: plain, Games: 12, Versus: variant(t, "Unfair", `
		values: gift: {says: "The second seat gets a gift.", point: "worth", when: "player == seats[1]", value: "base + 9000"}
		values: idle: {says: "Nobody is this rich.", point: "worth", when: "player.cash > 99999", value: 0}
		companies: NEW: {order: 99, name: "New", tokens: [0], kind: "spare"}`)})
	assert.True(t, rowOf(t, r, worths, "Seat 2").Marked())
	assert.False(t, rowOf(t, r, worths, "Seat 1").Marked())
	assert.Equal(t, Row{Name: "NEW", Estimates: []*Estimate{nil, rateOf(0, 12).estimate(Rate)}}, rowOf(t, r, floats, "NEW"))
	var text strings.Builder
	require.NoError(t, r.WriteText(&text))
	assert.Regexp(t, `Seat 2 .* beyond chance`, text.String())
	assert.Contains(t, text.String(), "bots' results")
	changes, neverFired, _ := strings.Cut(text.String(), "Rules that never fired")
	assert.Contains(t, changes, "- values gift: The second seat gets a gift.")
	assert.Regexp(t, `Seat 2: .* in the variant, against .* in its base`, changes)
	assert.Contains(t, neverFired, "Nobody is this rich.")
	assert.NotContains(t, neverFired, "gets a gift")
}

func TestGamesThatGoWrongAreListedAndNotCounted(t *testing.T) {
	r := report(t, Plan{Games: 3, Seed: 7, Title: variant(t, "Broken", `
		triggers: oops: {says: "It divides by zero.", on: "tile_laid", do: [{log: "string(1 / (size(players) - 2))"}]}`)})
	require.True(t, r.Failed())
	v := r.Versions[0]
	assert.Zero(t, v.Finished)
	require.Len(t, v.Failures, 3)
	assert.EqualValues(t, 9, v.Failures[2].Seed)
	assert.Contains(t, v.Failures[2].Error, "trigger oops")
	assert.Nil(t, rowOf(t, r, wins, "Seat 1").Estimates[0])
	var page bytes.Buffer
	require.NoError(t, r.WriteHTML(&page))
	assert.Contains(t, page.String(), "Games that went wrong in Broken: 3")
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	played := 0
	_, err := Run(ctx, Plan{Title: variant(t, "Short", ""), Games: MaxGames}, func(done, _ int) { played = done; cancel() })
	require.ErrorIs(t, err, context.Canceled)
	assert.LessOrEqual(t, played, runtime.GOMAXPROCS(0))
}

func TestUsersTextStaysText(t *testing.T) {
	const script = "<script>alert(1)</script>"
	title := variant(t, script, `
		companies: "`+script+`": {order: 99, name: "`+script+`", tokens: [0], kind: "spare", home: "B5"}
		amend: hexes: G4: name: "`+script+`"
		values: idle: {says: "`+script+`", point: "worth", when: "player.cash > 99999", value: 0}`)
	var out strings.Builder
	require.NoError(t, report(t, Plan{Title: title, Versus: title, Games: 2}).WriteHTML(&out))
	page := out.String()
	assert.NotContains(t, page, "<script")
	assert.NotContains(t, page, "://", "it fetches nothing")
	for _, place := range []string{"<h1>Playtest of %", `<th scope="row">%</th>`, "<td>%</td>"} {
		assert.Contains(t, page, strings.Replace(place, "%", html.EscapeString(script), 1))
	}
	maps := regexp.MustCompile(`;base64,([^"]+)`).FindAllStringSubmatch(html.UnescapeString(page), -1)
	require.Len(t, maps, 2)
	svg, err := base64.StdEncoding.DecodeString(maps[0][1])
	require.NoError(t, err)
	assert.Contains(t, string(svg), "100%")
	assert.Contains(t, string(svg), "&lt;script")
	assert.NotContains(t, string(svg), "<script")
}
