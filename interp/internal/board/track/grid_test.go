package track

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDistanceIsTheFewestSteps(t *testing.T) {
	var printed []*Tile
	for letter := 'A'; letter <= 'H'; letter++ {
		for number := 1 + letter%2; number <= 9; number += 2 {
			printed = append(printed, &Tile{Name: fmt.Sprintf("%c%d", letter, number)})
		}
	}
	for _, axes := range []Axes{{false, false}, {false, true}, {true, false}, {true, true}} {
		g := NewGrid(axes, printed)
		for from := range g.Hexes {
			steps := map[int]int{from: 0}
			for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
				for _, next := range g.Hexes[queue[0]].Adjacent {
					if _, seen := steps[next]; next >= 0 && !seen {
						steps[next], queue = steps[queue[0]]+1, append(queue, next)
					}
				}
			}
			for to := range g.Hexes {
				assert.Equal(t, steps[to], g.Distance(from, to), "%+v from %s to %s", axes, g.Hexes[from].ID, g.Hexes[to].ID)
			}
		}
	}
}
