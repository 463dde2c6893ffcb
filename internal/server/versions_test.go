package server

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestAGameKeepsItsVersionUntilAnUpgradeThatReplays(t *testing.T) {
	shoal, _, _ := strings.Cut(contents(t, "testdata/titles/shoal.cue"), `titles: "Shoal Tips"`)
	storetest.Each(t, func(t *testing.T, where string) {
		dir := t.TempDir()
		titles, err := catalogue.Open(catalogue.Config{Dirs: []string{dir}, Log: quiet})
		require.NoError(t, err)
		t.Cleanup(titles.Close)
		h := start(t, where, Config{Titles: titles})
		next := listen[titleList](h, "/events", "titles", "TitleList")
		save := func(text string, wanted func(titleView) bool) titleView {
			require.NoError(t, os.WriteFile(filepath.Join(dir, "shoal.cue"), []byte(text), 0o644))
			next(func(l titleList) bool {
				return slices.ContainsFunc(l.Titles, func(v titleView) bool { return v.File != "" && wanted(v) })
			})
			return as[titleView](h.get("/titles/shoal"))
		}

		save(shoal[:len(shoal)/2], func(v titleView) bool { return v.Broken })
		assert.NotEmpty(t, h.call("POST /games", "", `{"title": "shoal", "seats": [{}, {}]}`).fails(brokenTitle, "shoal.cue").Diagnostics)
		fives := save(shoal, func(v titleView) bool { return !v.Broken }).Digest
		odd, even := h.begin("Shoal", "pp"), h.begin("Shoal", "pp")
		rich := h.gameFrom(h.call("POST /games", "", `{"title": "shoal", "seats": [{}, {}], "options": ["rich"]}`))
		odd.play(bid("1", 0), bid("2", 5))
		even.play(bid("1", 0), bid("2", 10))
		exported := string(odd.read("/record").body)

		tens := save(strings.NewReplacer("value: 5\n", "value: 10\n", "cash:              400", "cash: 410", "options: rich",
			"options: wealthy").Replace(shoal),
			func(v titleView) bool { return v.Digest != fives }).Digest
		p := odd.post("/upgrade", odd.creator, nil).fails(refused, "does not replay on the newest version: action 2")
		assert.EqualValues(t, 2, p.Action.ID)
		assert.Equal(t, "higher_bid", p.Rule.Name)
		rich.post("/upgrade", rich.creator, nil).fails(refused, `no option "rich"`)
		even.post("/upgrade", even.seats[0], nil).fails(forbidden, "only the creator")
		changes := []string{"Player 1's cash: $410, was $400", "Player 2's cash: $410, was $400", "The bank's cash: $1180, was $1200"}
		assert.Equal(t, upgradePreview{tens, true, changes}, as[upgradePreview](even.readAs(even.creator, "/upgrade")))
		even.post("/upgrade?digest="+fives, even.creator, nil).fails(stale, "changed again")
		elsewhere := start(t, where, Config{Titles: titles})
		even.on(elsewhere).lines() // which puts the old version in that server's memory
		assert.Equal(t, tens, as[gameView](even.post("/upgrade", even.creator, nil)).Digest)
		log := even.view(even.seats[1]).Log
		assert.Equal(t, interp.Line{Action: 2, Kind: "alert",
			Text: "The creator moves the game to a new version of Shoal. " + strings.Join(changes, "; ") + "."}, log[len(log)-1].Line)
		even.act(even.creator, bid("1", 15)).fails(refused, "")
		even.on(elsewhere).act(even.creator, bid("1", 15)).fails(refused, "")
		assert.Equal(t, fives, h.gameFrom(h.call("POST /imports", "", exported)).now().Digest)
		h.call("POST /imports?title=Shoal", "", exported).fails(refused, "action 2")

		require.NoError(t, os.Remove(filepath.Join(dir, "shoal.cue")))
		next(func(l titleList) bool { return len(l.Titles) == len(interp.Library{}.Names()) })
		h.stop()
		odd = odd.on(start(t, where, Config{Titles: titles}))
		odd.play(bid("1", 15))
		assert.Equal(t, fives, as[componentsView](odd.read("/components")).Digest)
		odd.post("/upgrade", odd.creator, nil).fails(notFound, `unknown title "Shoal"`)
	})
}

func TestAnImportWithRevenuesAndNoRoutesReopens(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		h := start(t, where, Config{})
		record := botGame(t, "Shoal", 100)
		at := firstRun(t, record)
		declared := interp.Number(70)
		run := interp.Action{Type: "run_routes", Entity: "SR", EntityType: "corporation", Revenue: &declared}
		record.Actions = append(record.Actions[:at], run)
		assert.NotNil(t, h.call("POST /imports", "", record).fails(refused, "").Action)
		record.Trestle, record.Settings.ImpliedPasses = nil, true
		g := h.gameFrom(h.call("POST /imports", "", record)).on(start(t, where, Config{}))
		g.read("/state?at=1")
		assert.Contains(t, g.lines(), "SR runs for $70")
		as[explanation](g.read("/explanation"))
		as[gameView](g.undo(g.creator, at))
		g.act(g.creator, run).fails(refused, "") // the trust does not extend to live play
	})
}

func TestGamesFromTheSiteImportAndReopenWithTheirResults(t *testing.T) {
	var paths []string
	for _, pattern := range []string{"*/real-*.json", "*/rails-*.json"} {
		found, err := filepath.Glob("../../../shared/conformance/" + pattern)
		require.NoError(t, err)
		paths = append(paths, found...)
	}
	if paths == nil && os.Getenv("TRESTLE_NO_SKIP") == "" {
		t.Skip("this test needs the conformance games in ../shared")
	}
	where := storetest.SQLite(t)
	h, later, folders := start(t, where, Config{}), start(t, where, Config{}), map[string]int{}
	for _, path := range paths {
		record, err := interp.ReadRecord(strings.NewReader(contents(t, path)))
		require.NoError(t, err)
		if _, err := testTitles.Find(t.Context(), string(record.Title)); err != nil || record.Status != "finished" ||
			folders[filepath.Dir(path)] == 2 {
			continue
		}
		folders[filepath.Dir(path)]++
		result := as[stateView](h.gameFrom(h.call("POST /imports", "", contents(t, path))).on(later).read("/state")).State.Result
		for _, p := range record.Players {
			if worth, stated := record.Result[interp.ID(p.ID)]; stated {
				assert.EqualValues(t, worth, result[string(p.ID)], path)
			}
		}
	}
	assert.NotEmpty(t, folders)
}

var freeze = flag.String("freeze", "", "write testdata/`NAME`.db and NAME.json, which every later release must open")

// fixture is what a database of an earlier release must still give.
type fixture struct {
	Created created       `json:"created"`
	State   interp.State  `json:"state"`
	Next    interp.Action `json:"next"`
}

// The files in testdata are never renewed. A new schema, or a new form of stored titles, adds a pair.
func TestDatabasesOfEarlierReleasesStillOpen(t *testing.T) {
	if *freeze != "" {
		writeFixture(t, filepath.Join("testdata", *freeze))
	}
	paths, err := filepath.Glob("testdata/*.db")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		want, where := readFixture(t, path), storetest.SQLite(t)
		require.NoError(t, os.WriteFile(where, []byte(contents(t, path)), 0o644))
		g := hostedGame{host: start(t, where, Config{}), id: want.Created.Game.ID}
		now := g.now()
		now.You, now.Proposals = want.Created.Game.You, want.Created.Game.Proposals // which a fixture may be too old to have
		assert.Equal(t, want.Created.Game, now, path)
		guarded := g.on(start(t, where, Config{AdminToken: "the admin's own secret"}))
		guarded.read("").fails(needsToken, "private")
		assert.NotEmpty(t, guarded.view(want.Created.CreatorToken).Moves)
		assert.Equal(t, want.State, as[stateView](g.read("/state")).State, path)
		seat := slices.IndexFunc(want.Created.SeatTokens, func(s seatToken) bool { return s.Seat == want.Created.Game.Decider })
		as[acted](g.act(want.Created.SeatTokens[seat].Token, want.Next))
		assert.Equal(t, http.StatusAccepted, g.undo(want.Created.CreatorToken, 0).status, "the creator has not said which seats are theirs")
		var all []string
		for _, s := range want.Created.SeatTokens {
			all = append(all, s.Token)
		}
		assert.Zero(t, as[gameView](g.undo(strings.Join(all, ","), 0)).Actions)
	}
}

func readFixture(t *testing.T, database string) (f fixture) {
	require.NoError(t, json.Unmarshal([]byte(contents(t, strings.TrimSuffix(database, ".db")+".json")), &f))
	return f
}

func writeFixture(t *testing.T, stem string) {
	require.NoFileExists(t, stem+".db")
	const actions = 250
	h, record := start(t, stem+".db", Config{}), botGame(t, "18Scan", actions+1)
	f := fixture{Next: record.Actions[actions]}
	record.Actions, f.Next.AutoActions = record.Actions[:actions], nil
	f.Created = as[created](h.call("POST /imports", "", record))
	f.State = as[stateView](h.get(fmt.Sprintf("/games/%s/state", f.Created.Game.ID))).State
	h.stop()
	var text bytes.Buffer
	require.NoError(t, json.NewEncoder(&text).Encode(f))
	require.NoError(t, os.WriteFile(stem+".json", text.Bytes(), 0o644))
}

func TestADraftIsShownOnlyToThoseWhoAskAndStartsNoGame(t *testing.T) {
	dir := t.TempDir()
	save := func(bank int, more string) {
		text := fmt.Sprintf("titles: House: {language: 1, extends: \"1830\", replace: setup: bank: %d\n%s}", bank, more)
		require.NoError(t, os.WriteFile(filepath.Join(dir, "house.cue"), []byte(text), 0o644))
	}
	save(9000, "")
	titles, err := catalogue.Open(catalogue.Config{Dirs: []string{dir}, Log: quiet})
	require.NoError(t, err)
	t.Cleanup(titles.Close)
	h := start(t, filepath.Join(t.TempDir(), "games.db"), Config{Titles: titles})
	next := listen[titleList](h, "/events?draft=true", "titles", "TitleList")
	await := func(wanted func(titleView) bool) (found titleView) {
		next(func(l titleList) bool {
			return slices.ContainsFunc(l.Titles, func(v titleView) bool { found = v; return v.Name == "House" && wanted(v) })
		})
		return found
	}
	bank := func(query string) int {
		return as[componentsView](h.get("/titles/house/components" + query)).Components.Bank
	}
	good := await(func(v titleView) bool { return v.Digest != "" }).Digest

	save(11_000, contents(t, "../../tests/testdata/workbench/many_setups.txt"))
	shown := await(func(v titleView) bool { return v.Draft != "" || v.Digest != good || v.Broken })
	require.NotEmpty(t, shown.Draft)
	assert.Equal(t, []int{11_000, 9000}, []int{bank("?draft=true"), bank("")})
	assert.Equal(t, good, h.begin("House", "pp").now().Digest)
	plain := listen[titleList](h, "/events", "titles", "TitleList")(func(titleList) bool { return true })
	assert.False(t, slices.ContainsFunc(plain.Titles, func(v titleView) bool { return v.Draft != "" }))

	save(11_000, "odd: 1")
	assert.Empty(t, await(func(v titleView) bool { return v.Broken }).Draft)
	assert.Equal(t, 9000, bank("?draft=true"))
}
