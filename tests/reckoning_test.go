package tests

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func demoDefinition(t *testing.T, entries string) *interp.Definition {
	d, err := interp.Library{Folders: []interp.Folder{{FS: demoFolder(t, entries)}}}.Find("V")
	require.NoError(t, err)
	return d
}

func finishedRecord(t *testing.T, d *interp.Definition) *interp.Record {
	title, err := d.Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	require.NoError(t, interp.NewBot(1, 0).Finish(g))
	r, err := g.Record()
	require.NoError(t, err)
	return r
}

func TestARecordedRunCanBeReckonedAnotherWay(t *testing.T) {
	t.Parallel()
	const first = `bonuses: first: {says: "F.", amount: 10}` + "\n"
	strict := demoDefinition(t, first)
	lenient := demoDefinition(t, first+`bonuses: other: {says: "O.", amount: 30, instead_of: "first"}`)

	theirs := finishedRecord(t, demoDefinition(t, `bonuses: other: {says: "O.", amount: 30}`))
	_, err := lenient.Replay(theirs)
	require.NoError(t, err)
	_, err = strict.Replay(theirs)
	require.ErrorContains(t, err, "not the recorded")

	_, err = lenient.Replay(finishedRecord(t, demoDefinition(t, `bonuses: both: {says: "B.", amount: 40}`)))
	require.ErrorContains(t, err, "not the recorded", "the two ways do not add up")
	_, err = strict.Replay(finishedRecord(t, lenient))
	assert.NoError(t, err, "the search keeps to the first way")
}

func TestALoneCityCanBeRecordedByItsHexAlone(t *testing.T) {
	t.Parallel()
	d := demoDefinition(t, `
		remove: routes: ["two_stops"]
		routes: one_stop: {says: "O.", count: true, max: 1}`)
	r, runs := finishedRecord(t, d), 0
	for _, a := range r.Actions {
		for i := range a.Routes {
			a.Routes[i].Connections, a.Routes[i].Nodes = [][]string{}, nil
			runs++
		}
	}
	require.Positive(t, runs)
	_, err := d.Replay(r)
	assert.NoError(t, err)
}
