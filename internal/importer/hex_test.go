package importer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func reading(t *testing.T, text string) *importer {
	t.Helper()
	root, err := parse([]byte(text))
	require.NoError(t, err)
	return &importer{root: root, looks: map[string]bool{}}
}

// said is the report with each note on one line.
func said(r Report) string { return strings.Join(r.Lines(10000), "\n") }

func TestFaces(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, drawn, want, says string
		frame                   frame
	}{
		{name: "curves", drawn: `"track": [{"type": "sharp", "side": 6}, {"type": "gentle", "side": 2}, {"type": "straight", "side": 3}]`,
			want: "path=a:0,b:5;path=a:1,b:3;path=a:2,b:5"},
		{name: "a pointy hex", frame: pointy, drawn: `"track": [{"type": "sharp", "side": 6}, {"type": "gentle"}]`,
			want: "path=a:0,b:1;path=a:1,b:3"},
		{name: "a town on a pointy hex's curve", frame: pointy,
			drawn: `"track": [{"type": "sharp"}, {"type": "sharp", "side": 4}], "towns": [{"angle": 120, "percent": 0.58}], "values": [10]`,
			want:  "town=revenue:10;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:5"},
		{name: "turned track", drawn: `"track": [{"type": "sharp", "rotation": 120}]`, want: "path=a:2,b:3"},
		{name: "two halves", drawn: `"track": [{"side": 1}, {"side": 3, "type": "straight", "end": 0.5}]`, want: "path=a:0,b:2"},
		{name: "mirrored halves", drawn: `"track": [{"type": "sharpStop"}, {"side": 2, "type": "sharpStopRev"}]`, want: "path=a:0,b:1"},
		{name: "a junction", drawn: `"track": [{"side": 1, "gauge": "narrow"}, {"side": 3}, {"side": 5, "gauge": "dual"}]`,
			want: "junction;path=a:0,b:_0,track:narrow;path=a:2,b:_0;path=a:4,b:_0,track:dual"},
		{name: "a bypass", drawn: `"cities": [{}], "values": [{"value": 10}], "track": [{"type": "straight"}, {"type": "bent"}]`,
			want: "city=revenue:10;path=a:0,b:3;path=a:0,b:_0;path=a:3,b:_0"},
		{name: "two stops on one line, each with its value",
			drawn: `"cities": [{"y": -35}], "towns": [{"y": 40}], "track": [{"type": "straight"}],
				"values": [{"value": 10, "x": 30, "y": 40}, {"value": 40, "x": 40, "y": -35}]`,
			want: "city=revenue:40;town=revenue:10;path=a:0,b:_1;path=a:3,b:_0;path=a:_0,b:_1", says: "drawn nearest"},
		{name: "a town beside its curve", drawn: `"centerTowns": [{}], "values": [10], "track": [{"type": "gentle"}]`,
			want: "town=revenue:10;path=a:0,b:_0;path=a:2,b:_0", says: "passes beside a stop"},
		{name: "lanes", drawn: `"track": [{"type": "straightLeft"}, {"type": "straightRight"}]`,
			want: "path=a:0,b:3,a_lane:2.0,b_lane:2.1;path=a:0,b:3,a_lane:2.1,b_lane:2.0"},
		{name: "lanes that part", drawn: `"track": [{"type": "straightRight"}, {"type": "gentleInner"}]`,
			want: "path=a:0,b:2,a_lane:2.0;path=a:0,b:3,a_lane:2.1"},
		{name: "a freehand arc through a town",
			drawn: `"towns": [{"angle": 30, "percent": 0.58}], "values": [10],
				"track": [{"type": "custom", "path": "m 0 85 v -10 A 43.3 43.3 0 0 0 -65 37.5"}]`,
			want: "town=revenue:10;path=a:0,b:_0;path=a:1,b:_0", says: "freehand"},
		{name: "a freehand curve", drawn: `"track": [{"type": "custom", "side": 2, "path": "M0,75 c0-50 0-75 65-112"}]`,
			want: "path=a:1,b:5"},
		{name: "a path that cannot be followed", drawn: `"track": [{"type": "custom", "path": "z"}]`, says: "cannot be followed"},
		{name: "a loose end", drawn: `"track": [{"type": "stub"}]`, says: "leads nowhere"},
		{name: "a thin line", drawn: `"track": [{"type": "straight", "gauge": "dashed"}]`, says: "thin line"},
		{name: "a spike into a city", drawn: `"cities": [{}], "values": [30], "track": [{"type": "offboard", "side": 2}]`,
			want: "city=revenue:30;path=a:1,b:_0,terminal:1", says: "ends there"},
		{name: "boxes", drawn: `"track": [{"side": 4}], "offBoardRevenue": {"groups": ["Far; West"], "revenues": [
				{"color": "yellow", "cost": "20"}, {"color": "pink", "value": 30}, {"color": "green", "value": 35}, {"value": "D80"}]}`,
			want: "offboard=revenue:yellow_20|green_30|diesel_80,groups:FarWest;path=a:3,b:_0", says: "second green value"},
		{name: "stubs",
			drawn: `"color": "plain", "cities": [{"percent": 0.4}], "track": [{"type": "stub"}, {"type": "offboard", "side": 3}]`,
			want:  "city=revenue:0;stub=edge:0;stub=edge:2", says: "is a stub"},
		{name: "terrain and its cost apart", drawn: `"color": "plain", "terrain": [{"type": "river"}, {"type": "", "cost": "$20"}]`,
			want: "upgrade=cost:20,terrain:water"},
		{name: "a tunnel on an edge", frame: pointy, drawn: `"color": "plain", "tunnels": [{"cost": 40, "angle": 90, "percent": 1}]`,
			want: "border=edge:1,type:mountain,cost:40", says: "first crosses"},
		{name: "stops that grow", drawn: `"color": "plain", "boomtowns": [{"city": true}], "mediumCities": [{}]`,
			want: "town=revenue:0;city=revenue:0", says: "can grow"},
		{name: "a ferry city", drawn: `"cities": [{"size": "3Ferry"}]`, want: "city=revenue:0,slots:3", says: `"3Ferry" is taken as 3`},
	} {
		t.Run(c.name, func(t *testing.T) {
			im := reading(t, `{"color": "gray", `+c.drawn+`}`)
			assert.Equal(t, c.want, im.readFace(im.root, c.frame, "A1").notation())
			assert.Contains(t, said(im.report()), c.says)
		})
	}
}

func TestMaps(t *testing.T) {
	t.Parallel()
	const four = `{"hexes": ["A1", "A3", "B2", "B4"]}`
	for _, c := range []struct{ name, drawn, hex, want, says string }{
		{"a line between corners", `"borders": [{"coords": ["A1p5", "A1p6"]}], "hexes": [` + four + `]`,
			"A3", "border=edge:1,type:impassable", "No track may cross"},
		{"a cost on a side", `"borderTexts": [{"cost": 60, "coord": "A1s5", "bgColor": "mountain"}], "hexes": [` + four + `]`,
			"B2", "border=edge:2,type:mountain,cost:60", ""},
		{"a line that cuts the map in two", `"hexes": [{"hexes": ["A3"]}, {"hexes": ["A1"], "borders": [{"side": 4, "color": "red"}]}]`,
			"A3", "border=edge:1,type:province", "province"},
		{"a copy", `"hexes": [{"hexes": ["A1"], "color": "gray", "track": [{"type": "sharp"}], "water": {"cost": 5}},
			{"hexes": ["a03"], "copy": "A1", "water": {"cost": 9}}]`, "A3", "path=a:1,b:2;upgrade=cost:9,terrain:water", ""},
		{"a hex that is drawn twice", `"hexes": [` + four + `, {"hexes": ["B4"], "towns": [{}]}]`,
			"B4", "town=revenue:0", "B4: It is drawn twice"},
		{"a caption", `"hexes": [{"hexes": ["A1"], "labels": [{"label": "No entry; ever"}]}]`, "A1", "", `marked "No entry; ever"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			im := reading(t, `{`+c.drawn+`}`)
			require.NoError(t, im.readBoard([]*node{im.root}))
			assert.Equal(t, c.want, im.board.find(c.hex).notation())
			assert.Contains(t, said(im.report()), c.says)
		})
	}
}
