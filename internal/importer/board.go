package importer

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/internal/importer/drawing"
)

const maxHexes = 2000

// coordinate is a hex's letters, counted from 1, and its number.
type coordinate struct{ letters, number int }

var coordinateForm = regexp.MustCompile(`^([A-Za-z]{1,2})0*(\d{1,3})$`)

func parseCoordinate(text string) (c coordinate, ok bool) {
	parts := coordinateForm.FindStringSubmatch(text)
	if parts == nil {
		return c, false
	}
	for _, letter := range strings.ToUpper(parts[1]) {
		c.letters = 26*c.letters + int(letter-'A') + 1
	}
	c.number, _ = strconv.Atoi(parts[2])
	return c, true
}

func (c coordinate) String() string {
	text := strconv.Itoa(c.number)
	for n := c.letters; n > 0; n = (n - 1) / 26 {
		text = string(rune('A'+(n-1)%26)) + text
	}
	return text
}

type hex struct {
	*printed
	coordinate
	id string
}

type board struct {
	frame frame
	hexes []*hex // in the order of their coordinates
	at    map[coordinate]*hex
}

// steps lead to the neighbour beyond each edge of a flat hex. A pointy map is a flat one with its axes exchanged.
var steps = [6]coordinate{{0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}, {1, 1}}

func (b *board) beyond(h *hex, edge int) *hex {
	if b.frame == pointy {
		edge = (10 - edge) % 6
	}
	return b.at[coordinate{h.letters + steps[edge].letters, h.number + steps[edge].number}]
}

func opposite(edge int) int { return (edge + 3) % 6 }

func (b *board) centre(c coordinate) drawing.Point {
	across, along := 1.7320508*float64(c.letters), float64(c.number)
	if b.frame == pointy {
		return complex(along, across)
	}
	return complex(across, along)
}

func (b *board) find(name string) *hex {
	c, _ := parseCoordinate(name)
	return b.at[c]
}

// chooseMap gives the map that is wanted, after the one that it copies, if any.
func (im *importer) chooseMap(wanted string) (layers []*node, err error) {
	all := im.root.get("map").objects()
	var names []string
	chosen := -1
	for i, m := range all {
		name := m.get("name").text()
		names = append(names, strconv.Itoa(i+1)+detail(name))
		if chosen < 0 && (wanted == "" || wanted == strconv.Itoa(i+1) || strings.EqualFold(wanted, name)) {
			chosen = i
		}
	}
	switch {
	case chosen < 0 && wanted != "":
		return nil, fmt.Errorf("the file has no map %q; it has %s", wanted, cmp.Or(strings.Join(names, ", "), "none"))
	case chosen < 0:
		return nil, nil
	case len(all) > 1:
		im.assume("", "The map is number %s. `--map` chooses among %s.", names[chosen], strings.Join(names, ", "))
	}
	layers = all[chosen : chosen+1]
	if base, err := strconv.Atoi(all[chosen].get("copy").peek()); err == nil && base >= 0 && base < len(all) && base != chosen {
		all[chosen].get("copy").skip()
		layers = []*node{all[base], all[chosen]}
	}
	for _, m := range all {
		if !slices.Contains(layers, m) {
			m.skip()
		}
		im.look(m.get("title"), m.get("market"), m.get("players"))
	}
	return layers, nil
}

// drawings gives the entry that draws each hex. A later one is drawn over an earlier.
func (im *importer) drawings(layers []*node) map[coordinate]*node {
	drawn := map[coordinate]*node{}
	for _, m := range layers {
		for _, name := range m.get("remove").texts() {
			c, _ := parseCoordinate(name)
			delete(drawn, c)
		}
		own := map[coordinate]*node{}
		for _, entry := range m.get("hexes").objects() {
			for _, name := range entry.get("hexes").list() {
				if c, ok := parseCoordinate(name.peek()); ok {
					if name.skip(); own[c] != nil && own[c] != entry {
						im.assume(c.String(), "It is drawn twice, and the later drawing counts.")
					}
					own[c] = entry
				}
			}
		}
		maps.Copy(drawn, own)
	}
	return drawn
}

func (im *importer) readBoard(layers []*node) error {
	b := &im.board
	b.frame, b.at = pointy, map[coordinate]*hex{}
	if orientation := im.root.get("info").get("orientation"); slices.Contains([]string{"horizontal", "vertical"}, orientation.peek()) {
		if orientation.text() == "horizontal" {
			b.frame = flat
		}
	}
	drawn := im.drawings(layers)
	if len(drawn) > maxHexes {
		return fmt.Errorf("the map has %d hexes; the limit is %d", len(drawn), maxHexes)
	}
	inOrder := func(a, b coordinate) int { return cmp.Or(a.letters-b.letters, a.number-b.number) }
	for _, c := range slices.SortedFunc(maps.Keys(drawn), inOrder) {
		b.add(c, im.readFace(withCopied(drawn[c], drawn, 0), b.frame, c.String()))
	}
	for _, m := range layers {
		// An entry whose hexes have all been drawn over or removed has nothing more to say.
		for _, entry := range m.get("hexes").objects() {
			if entry.get("hexes").touched() && !slices.ContainsFunc(b.hexes, func(h *hex) bool { return drawn[h.coordinate] == entry }) {
				entry.skip()
			}
		}
	}
	for _, h := range b.hexes {
		im.label(h)
	}
	im.readBorders(layers)
	im.joinAreas()
	for _, h := range b.hexes {
		im.unvalued(&h.face, h.id)
	}
	return nil
}

func (b *board) add(c coordinate, p *printed) {
	h := &hex{p, c, c.String()}
	b.hexes, b.at[c] = append(b.hexes, h), h
}

// withCopied gives an entry with what it copies from another hex.
func withCopied(entry *node, drawn map[coordinate]*node, depth int) *node {
	c, _ := parseCoordinate(entry.get("copy").peek())
	if drawn[c] == nil || drawn[c] == entry || depth == maxDepth {
		return entry
	}
	entry.get("copy").skip()
	return overlay(entry, withCopied(drawn[c], drawn, depth+1))
}

// overlay merges as Maker does: track adds up, some lists replace, and others merge item by item.
func overlay(own, base *node) *node {
	if own == nil || base == nil || own.kind == scalar || own.kind != base.kind {
		return cmp.Or(own, base)
	}
	merged := &node{kind: own.kind, parent: own.parent, key: own.key}
	switch {
	case own.kind == object:
		merged.items = slices.Clone(base.items)
		for _, field := range own.items {
			merged.items = append(merged.items, overlay(field, base.get(field.key)))
		}
	case own.key == "track" || own.key == "offBoardTrack":
		merged.items = slices.Concat(own.items, base.items)
	case own.key == "companies" || own.key == "removeBorders":
		return own
	default:
		for i := range min(len(own.items), len(base.items)) {
			merged.items = append(merged.items, overlay(own.items[i], base.items[i]))
		}
	}
	return merged
}

var labelForm = regexp.MustCompile(`^[\p{Lu}\d+*&/.-]{1,4}$|^\p{Lu}\p{Ll}{1,2}$`)

// label sorts the words on a hex into labels and others. A label holds from the colour of the first tile that has it.
func (im *importer) label(h *hex) {
	var labels []string
	for _, caption := range h.captions {
		switch _, onTile := im.labelColors[word(caption)]; {
		case onTile || labelForm.MatchString(caption):
			labels = appendNew(labels, word(caption))
		case h.name == "" && len(h.stops) > 0:
			h.name = caption
			im.assume(h.id, "The label %q is its name.", caption)
		default:
			im.toWrite(h.id, "It is marked %q.", caption)
		}
	}
	slices.SortStableFunc(labels, func(a, b string) int { return im.labelColors[a] - im.labelColors[b] })
	for _, label := range labels {
		from, next := im.labelColors[label], slices.Index(tileColors, h.color)+1
		switch buildable := h.color == "white" || next > 0; {
		case buildable && from > next && h.futureLabel == "":
			h.futureLabel, h.futureColor = label, tileColors[from]
			im.assume(h.id, "The label %s counts from %s, the colour of its first tile.", label, h.futureColor)
		case len(h.labels) == 0:
			h.labels = []string{label}
		default:
			im.toWrite(h.id, "It has the label %s too.", label)
		}
	}
}
