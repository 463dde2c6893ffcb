package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// The life of a train is counted in purchases.
const (
	soon    = 2
	forEver = 1 << 20
)

// stock counts the trains in the depot, by type.
func (j *decision) stock() []int {
	return j.known.stock.get(func() []int {
		counts := make([]int, len(j.world.Title.Types))
		for _, t := range j.world.State.Trains {
			if t.Owner == component.Depot {
				counts[t.Card]++
			}
		}
		return counts
	})
}

// life is how many more trains can leave the depot before a type rusts or becomes obsolete.
func (j *decision) life(card int) int {
	life, kind := forEver, &j.world.Title.Types[card]
	for _, list := range [][]int{kind.RustsOn, kind.ObsoleteOn} {
		for _, fatal := range list {
			life = min(life, j.trainsAhead(fatal))
		}
	}
	return life
}

// trainsAhead counts the trains that must leave the depot before the first of a type.
func (j *decision) trainsAhead(card int) (ahead int) {
	for earlier, count := range j.stock()[:card] {
		if j.inQueue(earlier) {
			ahead += count
		}
	}
	return ahead
}

// inQueue reports whether a type is sold in its turn, and not from a phase on.
func (j *decision) inQueue(card int) bool { return j.world.Title.Types[card].AvailableIn == value.None }

// firstInDepot is the first type of train in the depot that passes a test, or value.None.
func (j *decision) firstInDepot(wanted func(card int) bool) int {
	for card, count := range j.stock() {
		if count > 0 && wanted(card) {
			return card
		}
	}
	return value.None
}

func (j *decision) nextTrain() int { return j.firstInDepot(func(int) bool { return true }) }

func (j *decision) priceOf(card int) int {
	if card == value.None {
		return 0
	}
	return j.world.Title.Types[card].Price
}

func (j *decision) nextTrainPrice() int { return j.priceOf(j.nextTrain()) }

// lastingPrice is the price of the first train in the depot that never rusts, or 0.
func (j *decision) lastingPrice() int {
	return j.priceOf(j.firstInDepot(func(card int) bool { return j.life(card) == forEver }))
}
