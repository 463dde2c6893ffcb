package interp

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// endsWhenAsked is a context that ends once it has been consulted some number of times.
type endsWhenAsked struct {
	context.Context
	left int
}

func (c *endsWhenAsked) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func gameAtARun(t *testing.T) *Game {
	d, err := Library{}.Find("1830")
	require.NoError(t, err)
	title, err := d.Title(Setup{Players: 3})
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	for bot := NewBot(1, 0); ; {
		require.NoError(t, bot.Play(g, 1))
		if _, err := g.BestRun(t.Context(), 0); err == nil {
			return g
		}
	}
}

func TestASearchWithinMovesCanBeCancelled(t *testing.T) {
	g := gameAtARun(t)
	_, err := g.MovesContext(&endsWhenAsked{t.Context(), 1}) // after the listing has begun
	require.ErrorIs(t, err, context.Canceled)
	require.ErrorIs(t, g.Within(&endsWhenAsked{t.Context(), 1}, func() error { return NewBot(1, 0).Play(g, 1) }), context.Canceled)

	moves, err := g.Moves()
	require.NoError(t, err)
	assert.True(t, slices.ContainsFunc(moves, func(m Move) bool { return len(m.Action.Routes) > 0 }))
}

func TestACancelledReplayIsAsItWas(t *testing.T) {
	g := gameAtARun(t)
	r, err := g.Record()
	require.NoError(t, err)
	replay, err := g.Title().Replay(r)
	require.NoError(t, err)
	require.NoError(t, replay.Through(3))
	before := replay.Game.Log()

	err = replay.Game.Within(&endsWhenAsked{t.Context(), 10}, func() error { return replay.Through(len(r.Actions)) })
	require.ErrorIs(t, err, context.Canceled)
	assert.False(t, errors.As(err, new(*ActionError)), "no action is to blame")
	assert.Equal(t, 3, replay.Done())
	assert.Equal(t, before, replay.Game.Log())

	require.NoError(t, replay.Through(len(r.Actions)))
	assert.Equal(t, g.Log(), replay.Game.Log())
}

func TestABugIsNotBlamedOnAnAction(t *testing.T) {
	g := gameAtARun(t)
	r, err := g.Record()
	require.NoError(t, err)
	replay, err := g.Title().Replay(r)
	require.NoError(t, err)
	replay.Game.play.World.State.Vars = nil

	var bug *Bug
	err = replay.Through(1)
	require.ErrorAs(t, err, &bug)
	assert.Contains(t, bug.Stack, "lang/expr")
	assert.False(t, errors.As(err, new(*ActionError)))
}
