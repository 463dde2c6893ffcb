package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// bonusMask is a Bonus whose lists are bits of a mask.
type bonusMask struct {
	needs  uint64
	amount int
}

// listsOf gathers the lists of bonuses, each once.
func listsOf(lists Touches, bonuses []Bonus) Touches {
	for i := range bonuses {
		for _, list := range bonuses[i].Touches {
			if listIndex(lists, list) < 0 {
				lists = append(lists, list)
			}
		}
	}
	return lists
}

func listIndex(lists Touches, list []track.Place) int {
	return slices.IndexFunc(lists, func(known []track.Place) bool { return slices.Equal(known, list) })
}

// markLists notes the lists that have each hex and each stop.
func (g *graph) markLists() {
	g.listsAt = append(g.listsAt[:0], make([]uint64, g.Layout.Len())...)
	for i, list := range g.lists {
		for _, place := range list {
			if place.Stop == Anywhere {
				g.listsAt[place.Hex] |= 1 << i
			} else {
				g.nodes[g.nodeAt(place)].touches |= 1 << i
			}
		}
	}
	for i := range g.nodes {
		n := &g.nodes[i]
		n.touches |= g.listsAt[n.place.Hex]
		g.touchable |= n.touches
	}
}

// needs has a bit for each of some lists that has one.
func (g *graph) needs(lists Touches) (mask uint64) {
	for _, list := range lists {
		if i := listIndex(g.lists, list); i >= 0 {
			mask |= 1 << i
		}
	}
	return mask
}

// bonuses gives each its mask, and leaves out those whose hexes have no track.
func (g *graph) bonuses(bonuses []Bonus) (masks []bonusMask) {
	for i := range bonuses {
		if p := (bonusMask{g.needs(bonuses[i].Touches), bonuses[i].Amount}); p.needs&g.touchable == p.needs {
			masks = append(masks, p)
		}
	}
	return masks
}

// touched has a bit for each bonus list that has one of some hexes.
func (g *graph) touched(hexes []int) (lists uint64) {
	for _, hex := range hexes {
		lists |= g.listsAt[hex]
	}
	return lists
}
