package importer

import (
	_ "embed"
	"slices"
	"strings"
)

// A title cannot be played without a map, tiles, a market, trains and companies, so a file that lacks one gets a stand-in.

//go:embed standins.json
var standIns []byte

func (im *importer) standIn(part string) *node {
	im.toWrite("", "The file has no %s. The title has a stand-in.", part)
	all, _ := parse(standIns) // the tests import an empty game
	return all.get(part)
}

func (im *importer) standInMarket() {
	var row []*cell
	for _, n := range im.standIn("market").list() {
		row = append(row, im.cell(n, nil))
	}
	im.market.rows = [][]*cell{row}
}

var standInTiles = strings.Fields("3 4 5 6 7 8 9 57 58 14 15 23 24 25 26 27 28 29 39 41 42 45 46 47 63")

func (im *importer) standInTiles() {
	if slices.ContainsFunc(im.tiles, func(t tile) bool { return t.Color == "yellow" && t.count != 0 }) {
		return
	}
	var added []string
	for _, number := range standInTiles {
		if !im.tileIDs.taken[number] {
			im.tiles = append(im.tiles, tile{catalogue()[number], im.id(&im.tileIDs, "tile", number, ""), unlimited, number})
			added = append(added, number)
		}
	}
	im.toWrite("", "The file has no yellow tiles. These, with their upgrades, stand in without limit: %s.", strings.Join(added, ", "))
}

// standInBoard is three rows of open ground, with a city for each company in the middle one.
func (im *importer) standInBoard() {
	b := &im.board
	if len(b.hexes) > 0 {
		return
	}
	im.toWrite("", "The file has no map. The title has a stand-in.")
	b.frame = pointy
	width := 4*max(len(im.companies), 3) - 1
	for row := 1; row <= 3; row++ {
		for number := 2 - row%2; number <= min(width, 999); number += 2 {
			p := &printed{face: face{color: "white"}}
			if row == 2 && number%4 == 2 {
				p.stops = []*stop{{kind: "city", slots: 1}}
			}
			b.add(coordinate{row, number}, p)
		}
	}
	for i, c := range im.companies {
		b.at[coordinate{2, 4*i + 2}].settle(c, nil)
	}
}
