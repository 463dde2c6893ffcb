package cores

import (
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestConcurrentResultsKeepTheirOrder(t *testing.T) {
	square := func(i int) int { return i * i }
	for n := range 6 {
		assert.Equal(t, []int{0, 1, 4, 9, 16}[:n], Map(n, Most, square))
		assert.Equal(t, []int{0, 1, 4, 9, 16}[:n], MapAfterFirst(n, square))
	}
}

func TestConcurrentPanicsReachTheCaller(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for failing := range 2 {
		var begun sync.WaitGroup // so that each piece has a worker of its own
		begun.Add(2)
		func() {
			defer func() { assert.Contains(t, recover(), "a bug") }()
			Map(2, 2, func(i int) int {
				begun.Done()
				if begun.Wait(); i == failing {
					panic("a bug")
				}
				return i
			})
		}()
	}
}
