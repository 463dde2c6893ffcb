scenarios: {
	"the tile must meet the track from Ashby": script: [
		_open, _blue, {tiles: ["B4 57/2", "C5 8/2", "B8 57/0"]}, _operate,
		{refuse: "BLUE lay_tile hex=C7 tile=57-2 rotation=0", by: "dunmore_joins_ashby"},
		"BLUE lay_tile hex=C7 tile=6-0 rotation=1",
	]
	"track is followed past any tokens, and between hexes with none": script: [
		_open, _blue, {tiles: ["B6 4/1", "B8 57/1", "B10 9/1"]},
		{expect: {
			"hex('B4').leads_to(4, hex('B12'))": [1]
			"hex('B4').leads_to(5, hex('B12'))": []
			"hex('B4').leads_to(3, hex('A5'))": [0]
			"hex('B4').leads_to(4, hex('B8'))": [1]
		}},
	]
}
