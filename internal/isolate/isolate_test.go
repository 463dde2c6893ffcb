package isolate

import (
	"context"
	"crypto/sha256"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

const house = `titles: House: {language: 1, extends: "1830", players: {min: 3, max: 3}}` + "\n"

func unsaved(text string) Request {
	return Request{Place: Place{Unsaved: map[string][]byte{"house.cue": []byte(text)}}, File: "house.cue"}
}

func TestATitleComesBackWhole(t *testing.T) {
	r := unsaved(house)
	loaded, err := Load(t.Context(), r)
	require.NoError(t, err)
	require.NoError(t, loaded.Err())
	direct, err := r.Library().File(r.Folder(), r.File)
	require.NoError(t, err)
	want, err := direct[0].MarshalJSON()
	require.NoError(t, err)
	got, err := loaded.Titles[0].MarshalJSON()
	require.NoError(t, err)
	assert.Equal(t, sha256.Sum256(want), sha256.Sum256(got))
}

func TestOnlyTitlesThatCompileAreShownAsDrafts(t *testing.T) {
	const mistake = `values: v: {says: "V.", point: "token_cost", value: "bas"}`
	for text, want := range map[string]struct{ draft, broken bool }{
		"":                          {draft: true},
		"titles: House: " + mistake: {broken: true},
		`titles: House: options: o: {says: "O.", ` + mistake + "}": {draft: true, broken: true},
	} {
		var drafts []*interp.Definition
		loaded, err := LoadInStages(t.Context(), unsaved(house+text), func(shown []*interp.Definition) { drafts = shown })
		require.NoError(t, err)
		assert.Len(t, loaded.Titles, 1, text)
		assert.Equal(t, want.draft, drafts != nil, text)
		assert.Equal(t, want.broken, loaded.Err() != nil, text)
	}
}

func TestMistakesComeBackAsDiagnostics(t *testing.T) {
	loaded, err := Load(t.Context(), unsaved(house+`titles: House: values: v: {says: "V.", point: "token_cost", value: "bas"}`))
	require.NoError(t, err)
	require.Error(t, loaded.Err())
	assert.Contains(t, loaded.Err().Error(), "house.cue:2:69")
}

func TestWhatIsMissingIsAnError(t *testing.T) {
	_, err := Load(t.Context(), Request{Title: "1831"})
	require.ErrorIs(t, err, interp.ErrNoTitle)
	assert.ErrorContains(t, err, `unknown title "1831"`)
	_, err = Load(t.Context(), Request{Place: Place{Dir: t.TempDir()}, File: "none.cue"})
	assert.ErrorContains(t, err, "none.cue")
}

func TestABillionNumbersAreRefused(t *testing.T) {
	r := unsaved("import \"list\"\n_n: [for i in list.Range(0, 1000000000, 1) {i}]\n" + house)
	r.Caps.Memory = 64 << 20
	loaded, err := Load(t.Context(), r)
	require.NoError(t, err)
	assert.ErrorContains(t, loaded.Err(), "house.cue:1:1: error: evaluating the file ran past the limit of 64 MB of memory [runaway]")
}

var hoard [][]byte

func recurse(n int) int { return recurse(n+1) + 1 } //nolint:staticcheck // it is meant to overflow

var misbehave = Job[string, int]{Name: "misbehave", Work: func(how string, answer func(int)) {
	switch how {
	case "hang":
		time.Sleep(time.Hour)
	case "hoard":
		for {
			hoard = append(hoard, make([]byte, 1<<20))
		}
	case "recurse":
		answer(recurse(0))
	case "panic":
		panic("a bug")
	}
}}

func init() { misbehave.Serve() }

func TestEachWayOfRunningAwayIsNamed(t *testing.T) {
	for _, c := range []struct {
		how  string
		caps Caps
		want string
	}{
		{"hang", Caps{Time: 200 * time.Millisecond}, "200ms of time"},
		{"hoard", Caps{Memory: 50 << 20}, "50 MB of memory"},
		{"recurse", Caps{}, "64 MB of stack"},
		{"panic", Caps{}, "panic: a bug"},
	} {
		assert.ErrorContains(t, misbehave.Run(t.Context(), c.caps, c.how, func(int) {}), c.want)
	}
}

var chatter = Job[int, int]{Name: "chatter", Whole: true, Work: func(_ int, answer func(int)) {
	for range time.Tick(time.Millisecond) {
		answer(0)
	}
}}

func init() { chatter.Serve() }

func TestAnswersDoNotStretchAWholeCap(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	assert.ErrorContains(t, chatter.Run(ctx, Caps{Time: 200 * time.Millisecond}, 0, func(int) {}), "200ms of time")
}

func TestCancellingEndsTheChild(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	assert.ErrorIs(t, misbehave.Run(ctx, Caps{}, "hang", func(int) {}), context.DeadlineExceeded)
}
