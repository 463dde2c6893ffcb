package tests

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func recordText(t testing.TB, g *interp.Game) string {
	t.Helper()
	record, err := g.Record()
	require.NoError(t, err)
	var text bytes.Buffer
	require.NoError(t, record.Write(&text))
	return text.String()
}

// linesOfLog is a game's log as the holder of every seat sees it.
func linesOfLog(t testing.TB, g *interp.Game) []interp.Line {
	t.Helper()
	var seats []string
	for _, player := range g.Players() {
		seats = append(seats, player.ID)
	}
	view, err := g.View(seats...)
	require.NoError(t, err)
	return view.Log()
}

func logOf(t testing.TB, g *interp.Game) (texts []string) {
	t.Helper()
	for _, line := range linesOfLog(t, g) {
		texts = append(texts, line.Text)
	}
	return texts
}

// resume opens a game's page at its position, and takes every seat.
func (b *browser) resume(g *interp.Game) {
	b.t.Helper()
	made := b.server.open(b.t, "/imports", recordText(b.t, g))
	b.visit("/games/" + made.id + "#token=" + made.token)
	b.click(b.button("#whose", "I play them all"))
	b.await(`!$("#whose")`)
	b.shows(g)
}

// shows waits until the page is ready, and has a game's log among its notices.
func (b *browser) shows(g *interp.Game) {
	b.t.Helper()
	const lines = `$$("#log [data-kind]:not([data-kind=notice], [data-kind=alert])").map((p) => p.textContent)`
	log := logOf(b.t, g)
	b.await(`$("#panel").ariaBusy === "false" && `+lines+`.length === $1 && `+lines+`.at(-1) === $2`, len(log), log[len(log)-1])
	require.Equal(b.t, log, evaluate[[]string](b, lines))
}

// legalMove finds the move that a line names, as `trestle moves` prints it. A run's line has no routes.
func (b *browser) legalMove(g *interp.Game, line string) (m interp.Move, amount int) {
	b.t.Helper()
	moves, err := g.Moves()
	require.NoError(b.t, err)
	amount, _ = strconv.Atoi(line[strings.LastIndex(line, "=")+1:]) // a line with an open amount ends in it
	i := slices.IndexFunc(moves, func(m interp.Move) bool {
		return m.At(amount).String() == line || m.Action.Routes != nil && strings.HasPrefix(m.Action.String(), line)
	})
	require.GreaterOrEqual(b.t, i, 0, "%s is not among %v", line, moves)
	return moves[i], amount
}

// buttonFor is a selector for the button that makes a move.
func (b *browser) buttonFor(m interp.Move) string {
	text, err := m.Action.MarshalJSON()
	require.NoError(b.t, err)
	return having("data-move", m.Name) + having("data-action", string(text))
}

// aim chooses a move's place on the map, and turns its tile, until its button is there.
func (b *browser) aim(g *interp.Game, m interp.Move) {
	b.t.Helper()
	offered := func() bool { return evaluate[bool](b, `Boolean($($1))`, b.buttonFor(m)) }
	target := string(m.Action.Hex)
	if string(m.Action.Custom["target_type"]) == `"hex"` {
		target = string(m.Action.Target)
	}
	for _, node := range g.Network() {
		if node.City != "" && node.City == string(m.Action.City) {
			target = node.Hex + "/" + strconv.Itoa(node.Stop)
		}
	}
	if target == "" || offered() {
		return
	}
	b.click(having("data-target", target))
	b.await(`$('#moves [aria-keyshortcuts="Escape"]')`)
	if instead := having("data-instead", m.Name); evaluate[bool](b, `Boolean($($1))`, instead) {
		b.click(instead)
	}
	if m.Action.Tile != "" && !offered() {
		b.click(having("data-key", strings.Join([]string{"tile", m.Name, string(m.Action.Entity), string(m.Action.Tile)}, " ")))
		for turns := 0; turns < 6 && !offered(); turns++ {
			b.click(`[data-key="rotate"]`)
		}
	}
}

// play makes a move by clicks, makes it in a game of the test's own, and waits until the page agrees with that.
func (b *browser) play(g *interp.Game, m interp.Move, amount int) {
	b.t.Helper()
	b.clickMove(g, m, amount)
	b.followMove(g, m, amount)
}

// withAllStretches is a move as the page has it, where one box takes the amounts on both sides of a gap.
func (b *browser) withAllStretches(g *interp.Game, m interp.Move) interp.Move {
	b.t.Helper()
	if m.Range == nil {
		return m
	}
	moves, err := g.Moves()
	require.NoError(b.t, err)
	moves = slices.DeleteFunc(moves, func(other interp.Move) bool {
		return other.Name != m.Name || other.At(0).String() != m.At(0).String()
	})
	require.NotEmpty(b.t, moves)
	moves[0].Range.Max = moves[len(moves)-1].Range.Max
	return moves[0]
}

func (b *browser) clickMove(g *interp.Game, m interp.Move, amount int) {
	b.t.Helper()
	m = b.withAllStretches(g, m)
	b.aim(g, m)
	if m.Action.Tile != "" {
		b.await(`$(".preview [data-tile]")`)
	}
	if len(m.Action.Routes) > 0 {
		b.await(`$("#board [data-route]")`)
	}
	if m.Range != nil && m.Range.Max > m.Range.Min {
		b.enter("input:has(+ "+b.buttonFor(m)+")", strconv.Itoa(amount))
	}
	b.click(b.buttonFor(m))
}

// followMove agrees to the warnings of a move that has been clicked, and waits for its result.
func (b *browser) followMove(g *interp.Game, m interp.Move, amount int) {
	b.t.Helper()
	before := len(linesOfLog(b.t, g))
	require.NoError(b.t, g.Apply(m.At(amount)))
	cautions := slices.DeleteFunc(linesOfLog(b.t, g)[before:], func(line interp.Line) bool { return !line.Caution })
	for _, line := range cautions {
		b.sees("dialog .cautions", line.Text[1:]) // its first letter is now a capital
	}
	if len(cautions) > 0 {
		b.choose("Go on")
	}
	b.shows(g)
}
