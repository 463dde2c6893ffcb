package route

import "slices"

// bonusMask is a Bonus whose lists of hexes are bits of a mask.
type bonusMask struct {
	needs  uint64
	amount int
}

// listsOf gathers the hex lists of bonuses, each once.
func listsOf(lists [][]int, bonuses []Bonus) [][]int {
	for _, b := range bonuses {
		for _, list := range b.Touches {
			if listIndex(lists, list) < 0 {
				lists = append(lists, list)
			}
		}
	}
	return lists
}

func listIndex(lists [][]int, list []int) int {
	return slices.IndexFunc(lists, func(known []int) bool { return slices.Equal(known, list) })
}

// bonuses gives each its mask, and leaves out those whose hexes have no track.
func (g *graph) bonuses(bonuses []Bonus) (masks []bonusMask) {
	for _, b := range bonuses {
		p := bonusMask{amount: b.Amount}
		for _, list := range b.Touches {
			p.needs |= 1 << listIndex(g.lists, list)
		}
		if p.needs&g.touchable == p.needs {
			masks = append(masks, p)
		}
	}
	return masks
}

// touched has a bit for each bonus list that has one of some hexes.
func (g *graph) touched(hexes ...int) (lists uint64) {
	for _, hex := range hexes {
		lists |= g.listsAt[hex]
	}
	return lists
}
