package server

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func TestAnImportKeepsItsRemarks(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		h, record := start(t, where, Config{}), botGame(t, "Shoal", 30)
		assert.Empty(t, h.gameFrom(h.call("POST /imports", "", record)).now().Remarks)
		record.Trestle.Digest, record.Status = "sha256:0", "finished"
		imported := as[created](h.call("POST /imports", "", record)).Game
		require.Len(t, imported.Remarks, 2)
		ending := imported.Remarks[1]
		assert.Equal(t, store.Remark{Code: interp.RemarkEnding, Says: ending.Says, Finding: true}, ending)
		assert.Contains(t, ending.Says, "the record is marked finished, but the game is not over: it is waiting for")
		assert.Equal(t, interp.RemarkVersion, imported.Remarks[0].Code)
		assert.Equal(t, imported.Remarks, hostedGame{host: start(t, where, Config{}), id: imported.ID}.now().Remarks)
	})
}

func TestAnImportKeepsItsIdsAndCanStopAtAnIllegalAction(t *testing.T) {
	h, record := start(t, storetest.SQLite(t), Config{}), botGame(t, "Shoal", 6)
	for i, id := range []interp.Number{1, 2, 7, 8, 20, 21} {
		record.Actions[i].ID = id
	}
	record.Actions[4].Type = "bankrupt"
	assert.GreaterOrEqual(t, h.call("POST /imports", "", record).status, http.StatusBadRequest)
	h.call("POST /imports?partial=yes", "", record).fails(badRequest, "true or false")
	g := h.gameFrom(h.call("POST /imports?partial=true", "", record))
	remarks := g.now().Remarks
	require.Len(t, remarks, 1)
	assert.Regexp(t, `^action 20 \(.* bankrupt.*leaves out 2 of the record's actions$`, remarks[0].Says)
	ids := func() []int { return as[idsView](g.read("/action-ids")).IDs }
	assert.Equal(t, []int{1, 2, 7, 8}, ids())
	assert.Contains(t, as[scenarioView](g.read("/scenario?at=3")).Text, `"after action 7"`)

	as[gameView](g.post("/undo", g.creator, fmt.Sprintf(`{"revision": %d, "to": 1}`, g.now().Revision)))
	assert.Equal(t, []int{1}, ids())
	as[gameView](g.post("/redo", g.creator, redoRequest{g.now().Revision}))
	assert.Equal(t, []int{1, 2, 7, 8}, ids())
}

func TestALargeImportGetsASmallError(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	long, many := strings.Repeat("x", 200_000), func(item string, n int) string { return strings.Repeat(item+",", n) + item }
	for want, record := range map[string]string{
		"more than 1000 bytes":  `"settings": {"optional_rules": ["` + long + `"]}`,
		"more than 100 players": `"settings": {"optional_rules": [` + many(`"a"`, 100_000) + `]}`,
		"the limit is 20000":    `"actions": [` + many(`{}`, 20_000) + `]`,
		"action 1 (1 bid": `"actions": [{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "shares": [` +
			many("1", 100_000) + `]}]`,
		"action 2 (" + long[:20]: `"actions": [{"id": 2, "type": "pass", "entity": "` + long + `", "entity_type": "player"}]`,
	} {
		reply := h.call("POST /imports", "", `{"title": "Shoal", "players": [{"id": 1}, {"id": 2}], `+record+`}`)
		assert.GreaterOrEqual(t, reply.status, http.StatusBadRequest)
		require.Less(t, len(reply.body), 2*maxDetail)
		assert.Contains(t, string(reply.body), want)
	}
}

func TestAGameOfTheFirstReleaseKeepsItsRulesThroughAnUpgrade(t *testing.T) {
	want, where := readFixture(t, "testdata/version1.db"), storetest.SQLite(t)
	require.NoError(t, os.WriteFile(where, []byte(contents(t, "testdata/version1.db")), 0o644))
	g := hostedGame{host: start(t, where, Config{}), id: want.Created.Game.ID}
	for _, options := range [][]string{{}, {"first_release"}} {
		assert.Equal(t, options, g.now().Options)
		assert.Contains(t, string(g.read("/record").body), `"optional_rules":[]},"status":"active","result":{},"trestle":{"format":1`)
		assert.Equal(t, want.State, as[stateView](g.read("/state")).State)
		assert.NotEqual(t, want.Created.Game.Digest, as[gameView](g.post("/upgrade", want.Created.CreatorToken, nil)).Digest)
	}
}

func TestPositionsKeepOnlySomeSetupsInMemory(t *testing.T) {
	p := newPositions(1000)
	stored, err := testTitles.Find(t.Context(), "Shoal")
	require.NoError(t, err)
	text, err := stored.Definition.MarshalJSON()
	require.NoError(t, err)
	for i := range setupsKept + 5 {
		d, err := interp.Library{}.Restore(text)
		require.NoError(t, err)
		title, err := d.Title(interp.Setup{Players: 2})
		require.NoError(t, err)
		game, err := title.NewGame(1)
		require.NoError(t, err)
		p.keep(store.Game{ID: fmt.Sprint(i)}, 0, game, withHistory)
	}
	assert.Equal(t, []int{setupsKept, setupsKept}, []int{p.positionOnly.Len(), p.withHistory.Len()})
}
