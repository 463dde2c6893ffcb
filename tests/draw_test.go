package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDraw(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "game.json", run(t, dir, "trestle", "selfplay", "18Scan", "--players", "2").stdout)
	for _, c := range []struct {
		args       string
		status     int
		file       string
		has, lacks string
	}{
		{"18scan -o map.svg", 0, "map.svg", "Stockholm", "#57"},
		{"18scan --what market", 0, "", "data-cell", "data-token"},
		{"game.json --what market", 0, "", "data-token", "data-hex"},
		{"game.json --what tiles", 0, "", " left)", "data-hex"},
		{"game.json --at 0", 0, "", "data-hex", "data-token"},
		{"18scan --print -o board.svg", 0, "board-2.svg", `width="190mm"`, "page 1 of"},
		{"18scan --print --what tiles -o tiles.html", 0, "tiles.html", "page 2 of", "data-hex"},
		{"18scan --print -o set.html", 0, "set.html", "Danske Statsbaner", "Floats at 60%"},
		{"18scan --print --what trains -o trains.html", 0, "trains.html", "1 city + 1 town", "data-hex"},
		{"game.json --print -o position.html", 0, "position.html", "data-token", "data-piece"},
		{"18scan --what tiles", 0, "", `data-upgrades-of="403" data-upgrades="121"`, "usual rules"},
		{"18scan --what trains", 2, "", "choose map, tiles or market, or add --print", "<svg"},
		{"18scan --print --what money -o money.html", 2, "", "charters, tokens or aid", "<svg"},
		{"18scan --at 3", 2, "", "--at is for a record", "<svg"},
		{"18scan --print", 2, "", "--print needs -o", "<svg"},
		{"18scan -o map.png", 2, "", "the picture is SVG", "<svg"},
		{"game.json --at 99999", 2, "", "no action 99999", "<svg"},
	} {
		t.Run(c.args, func(t *testing.T) {
			o := run(t, dir, "trestle", append([]string{"draw"}, strings.Fields(c.args)...)...)
			require.Equal(t, c.status, o.status, o.stderr)
			text := o.stdout + o.stderr
			if c.file != "" {
				text = read(t, filepath.Join(dir, c.file))
			}
			assert.Contains(t, text, c.has)
			assert.NotContains(t, text, c.lacks)
		})
	}
}
