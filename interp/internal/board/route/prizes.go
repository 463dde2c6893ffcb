package route

import "slices"

// prize is a bonus as the search sees it.
type prize struct {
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

// prizes leaves out the bonuses whose hexes have no track.
func (g *graph) prizes(bonuses []Bonus) (prizes []prize) {
	for _, b := range bonuses {
		p := prize{amount: b.Amount}
		for _, list := range b.Touches {
			p.needs |= 1 << listIndex(g.lists, list)
		}
		if p.needs&g.touchable == p.needs {
			prizes = append(prizes, p)
		}
	}
	return prizes
}

// touched has a bit for each bonus list that has one of some hexes.
func (g *graph) touched(hexes ...int) (lists uint64) {
	for _, hex := range hexes {
		lists |= g.listsAt[hex]
	}
	return lists
}
