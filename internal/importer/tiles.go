package importer

import (
	"cmp"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"

	"github.com/trestle18xx/trestle/defs"
)

const (
	unlimited  = -1
	maxCopies  = 500
	maxDesigns = 512
)

type design struct{ Color, Track string }

// catalogue has the standard tiles. Maker's own library numbers them in the same way.
var catalogue = sync.OnceValue(func() (all map[string]design) {
	// The file is embedded, and the tests would find no tiles if either of these failed.
	text, _ := fs.ReadFile(defs.FS, "lib/tiles.cue")
	_ = cuecontext.New().CompileBytes(text).LookupPath(cue.ParsePath("catalogue.tiles")).Decode(&all)
	return all
})

type tile struct {
	design
	id       string
	count    int    // 0 keeps it out of the supply
	standard string // its number in the catalogue, unless it is drawn in the file
}

var labelPart = regexp.MustCompile(`(?:^|;)label=([^;]+)`)

func (im *importer) readTiles() {
	all := im.root.get("tiles")
	for _, n := range all.fields() {
		if n != all.get(n.key) {
			continue
		}
		// In "57|2" the second part only tells two entries apart.
		number, _, _ := strings.Cut(n.key, "|")
		name, where := n.key, "Tile "+word(number)
		if all.get(number) == nil && !im.tileIDs.taken[number] {
			name = number
		}
		t, ok := im.tile(n, number, where)
		if !ok {
			continue
		}
		if len(im.tiles) == maxDesigns-len(standInTiles) {
			im.leaveOut(where, "A title can have no more tiles.")
			continue
		}
		t.id = im.id(&im.tileIDs, "tile", name, "X")
		if !slices.Contains(tileColors, t.Color) {
			im.toWrite(where, "No rule lays a %s tile, so it is not in the supply.", t.Color)
			t.count = 0
		}
		im.tiles = append(im.tiles, t)
	}
	im.standInTiles()
	slices.SortFunc(im.tiles, func(a, b tile) int {
		return cmp.Or(strings.Compare(strings.TrimRight(a.id, "0123456789"), strings.TrimRight(b.id, "0123456789")),
			len(a.id)-len(b.id), strings.Compare(a.id, b.id))
	})
	im.labelColors = map[string]int{}
	for _, t := range im.tiles {
		for _, label := range labelPart.FindAllStringSubmatch(t.Track, -1) {
			color := slices.Index(tileColors, t.Color)
			if first, known := im.labelColors[label[1]]; color >= 0 && (!known || color < first) {
				im.labelColors[label[1]] = color
			}
		}
	}
	if upgrades := im.root.get("upgrades"); !upgrades.empty() {
		upgrades.skip()
		im.assume("", "Upgrades follow from colour, label and track, and not from the file's table. `trestle show` lists them.")
	}
}

func (im *importer) tile(n *node, number, where string) (t tile, ok bool) {
	t.count = 1
	switch quantity := n.or("quantity"); {
	case quantity.unlimited():
		t.count = unlimited
	case quantity != nil:
		t.count = im.numberOr(quantity, where, "The quantity", 0, maxCopies, 1)
	}
	if n.get("tile") != nil || n.get("color", "track") == nil {
		t.standard = cmp.Or(n.get("tile").text(), number)
		if t.design, ok = catalogue()[t.standard]; !ok {
			im.leaveOut(where, "It is in Maker's own library and not in Trestle's catalogue. Add it to `tiles` and `supply`.")
		} else {
			im.assume("", "A tile that is only listed is the one of that number in Trestle's catalogue.")
		}
		return t, ok
	}
	p := im.readFace(n, flat, where)
	for _, caption := range p.captions {
		if len(p.labels) == 0 {
			p.labels = appendNew(nil, word(caption))
		} else {
			im.toWrite(where, "It has the label %s too.", caption)
		}
	}
	for _, s := range p.stops {
		p.markers = append(p.markers, s.holders...)
	}
	for _, marker := range p.markers {
		im.toWrite(where, "It is marked for %s.", marker)
	}
	if p.name != "" {
		im.leaveOut(where, "A tile has no name of its own (%s).", p.name)
	}
	if p.borders != [6]*border{} {
		p.borders = [6]*border{}
		im.leaveOut(where, "A border belongs to the map, and not to a tile.")
	}
	im.unvalued(&p.face, where)
	t.design = design{p.color, p.notation()}
	return t, true
}
