package server

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/orders"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

var gift = interp.Correction{Kind: "pay", From: "bank", To: "2", Amount: 40, Reason: "missed income"}

const giftLine = "The referee has the bank pay Blue $40: “missed income”"

// refereed is seated, for a game that allows corrections.
func (h host) refereed(title string) hostedGame {
	h.t.Helper()
	return h.gameFrom(h.call("POST /games", "", fmt.Sprintf(`{"title": %q, "corrections": true, "seed": 1,
		"seats": [{"name": "Red", "mine": true}, {"name": "Blue"}, {"name": "Green"}]}`, title)))
}

func (g hostedGame) correct(token string, c interp.Correction) reply {
	g.t.Helper()
	return g.post("/corrections", token, correctRequest{g.now().Revision, c})
}

func (g hostedGame) bluesCash() int {
	g.t.Helper()
	return as[stateView](g.read("/state")).State.Players["2"].Cash
}

func TestOnlyTheCreatorCorrectsAndOnlyWhereItWasAllowed(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	g, plain := h.refereed("Shoal"), h.seated("Shoal")
	before := g.now()
	assert.True(t, before.Corrections)
	assert.False(t, plain.now().Corrections)
	assert.Contains(t, g.lines(), "The creator is the referee, and may correct this game by hand")
	for _, c := range []struct {
		game  hostedGame
		token string
		kind  kind
		words string
	}{
		{g, g.seats[0], forbidden, "only the creator"},
		{g, g.watcher, forbidden, "only reads"},
		{g, "", needsToken, ""},
		{plain, plain.creator, forbidden, "not created with `corrections`"},
	} {
		c.game.correct(c.token, gift).fails(c.kind, c.words)
		c.game.post("/corrections/trial", c.token, correctionTrial{gift}).fails(c.kind, c.words)
		c.game.readAs(c.token, "/corrections").fails(c.kind, c.words)
	}
	g.act(g.seats[0], gift.Action()).fails(badRequest, "/corrections")
	g.post("/trial", "", trialRequest{gift.Action()}).fails(badRequest, "/corrections")
	g.post("/corrections", g.creator, correctRequest{before.Revision + 1, gift}).fails(stale, "")
	g.post("/corrections", g.creator, `{"revision": 1, "correction": {"kind": "pay", "amonut": 5}}`).fails(badRequest, "amonut")
	g.correct(g.creator, interp.Correction{Kind: "pay", From: "2", To: "bank", Amount: 401, Reason: "x"}).fails(refused, "Blue has $400")
	assert.Equal(t, []string{giftLine}, as[trial](g.post("/corrections/trial", g.creator, correctionTrial{gift})).Lines)
	assert.Equal(t, before, g.now())
}

func TestACorrectionLastsThroughARestartAnImportAndAnUndo(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		g := start(t, where, Config{}).refereed("Shoal")
		as[acted](g.act(g.seats[0], bid("1", 0)))
		as[acted](g.act(g.seats[1], bid("2", 5)))
		assert.Equal(t, "referee correction kind=pay amount=40 from=bank reason='missed income' to=player:2",
			as[acted](g.correct(g.creator, gift)).Action.String())
		g.stop()

		g = g.on(start(t, where, Config{}))
		assert.Equal(t, 440, g.bluesCash())
		log := g.view(g.seats[2]).Log
		assert.Equal(t, interp.Line{Action: 3, Kind: "move", Text: giftLine, Correction: true}, log[len(log)-1].Line)
		as[explanation](g.read("/explanation"))
		imported := g.gameFrom(g.call("POST /imports", "", string(g.read("/record").body)))
		as[acted](imported.correct(imported.creator, gift))
		assert.Equal(t, 480, imported.bluesCash())

		assert.Equal(t, []string{"the creator"}, as[rewindPreview](g.readAs(g.seats[1], "/undo")).Needs,
			"a player cannot take it back alone")
		assert.Equal(t, []string{giftLine}, as[rewindPreview](g.readAs(g.creator, "/undo")).Lines)
		assert.Empty(t, as[gameView](g.undo(g.creator)).Proposals)
		assert.Equal(t, 400, g.bluesCash())
		as[gameView](g.post("/redo", g.creator, redoRequest{g.now().Revision}))
		assert.Equal(t, 440, g.bluesCash())
	})
}

func TestACorrectionEndsOffersAndOrdersAndTheBotPlaysOn(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).refereed("Shoal Market")
	g.order(2, orders.Order{Kind: orders.Pass})
	require.NotEmpty(t, as[acted](g.act(g.seats[0], buysPier(1))).Game.Proposals)
	assert.Empty(t, as[acted](g.correct(g.creator, gift)).Game.Proposals)
	assert.Equal(t, "the referee has corrected the game", g.stopped(2))

	as[gameView](g.call("PUT /games/"+g.id+"/seats/2", g.creator, `{"bot": true}`))
	as[acted](g.correct(g.creator, interp.Correction{Kind: "end", What: "turn", Reason: "Red is away"}))
	g.await(func(v gameView) bool { return v.Decider == "3" })
}

func TestAnUpgradeReplaysTheCorrections(t *testing.T) {
	shoal, _, _ := strings.Cut(contents(t, "testdata/titles/shoal.cue"), `titles: "Shoal Tips"`)
	path := filepath.Join(t.TempDir(), "shoal.cue")
	where := storetest.SQLite(t)
	serve := func(cash string) host {
		require.NoError(t, os.WriteFile(path, []byte(strings.Replace(shoal, "cash:              400", "cash: "+cash, 1)), 0o644))
		titles, err := catalogue.Open(catalogue.Config{Dirs: []string{filepath.Dir(path)}, Log: quiet})
		require.NoError(t, err)
		t.Cleanup(titles.Close)
		return start(t, where, Config{Titles: titles})
	}
	g := serve("400").refereed("Shoal")
	as[acted](g.correct(g.creator, interp.Correction{Kind: "pay", From: "2", To: "bank", Amount: 390, Reason: "a fine"}))
	g.on(serve("300")).post("/upgrade", g.creator, nil).fails(refused, "Blue has $300, and cannot pay $390")
	g = g.on(serve("410"))
	assert.True(t, as[gameView](g.post("/upgrade", g.creator, nil)).Corrections)
	assert.Equal(t, 20, g.bluesCash())
}

func TestACorrectedSecretReachesNoOtherViewer(t *testing.T) {
	h := startSealed(t)
	one, other := h.refereed("Sealed"), h.refereed("Sealed")
	for bid, g := range map[string]hostedGame{"17": one, "23": other} {
		as[acted](g.correct(g.creator,
			interp.Correction{Kind: "variable", What: "offer", Of: []string{"2", "Pier"}, Value: []string{bid}, Reason: "misheard"}))
		assert.True(t, slices.ContainsFunc(g.view(g.seats[1]).Position.Notes, func(n interp.Note) bool { return n.Value == bid }))
	}
	assert.Equal(t, one.told(one.seats[2]), other.told(other.seats[2]))
	assert.Equal(t, one.told(one.creator), other.told(other.creator))
	one.correct(one.creator, interp.Correction{Kind: "private", What: "Pier", To: "1", Reason: "a look"}).fails(refused, "keep from them")
}
