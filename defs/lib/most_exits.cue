package lib

most_exits: {
	pack: "most_exits"
	says: "A city takes a tile with as many exits as possible."

	helpers: "city_tiles(color: string): list(Tile)": {
		says:  "The designs of a colour that have a city."
		value: "designs.filter(t, t.color == color && t.city_count > 0)"
	}

	moves: fit_tile: {
		says: "A tile fits if it could be laid, whatever its cost and its number of exits."
		like: "lay_tile"
		waives: ["most_exits", "lay_money"]
	}

	checks: most_exits: {
		says: "On a city hex, only the tiles that fit with the most exits may be chosen."
		moves: ["lay_tile"]
		when:    "tile.city_count > 0"
		require: "!city_tiles(tile.color).exists(t, t.exit_count > tile.exit_count && t.label == tile.label && can.fit_tile(actor, hex, t.next_copy))"
		order:   2
	}
}
