package playtest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func sampleOf(readings ...int) (s sample) {
	for _, r := range readings {
		s = s.with(r)
	}
	return s
}

func rateOf(hits, games int) sample { return sample{games, int64(hits), int64(hits)} }

// The expected figures come from summing the binomial and integrating Student's density directly.
func TestIntervals(t *testing.T) {
	for name, c := range map[string]struct {
		kind      Kind
		sample    sample
		low, high float64
	}{
		"a rate":          {Rate, rateOf(5, 20), 0.0866, 0.4910},
		"never":           {Rate, rateOf(0, 10), 0, 0.3085},
		"once in one":     {Rate, rateOf(1, 1), 0.025, 1},
		"many games":      {Rate, rateOf(333, 1000), 0.3038, 0.3632},
		"a mean":          {Mean, sampleOf(12, 15, 11, 19, 14), 10.3329, 18.0671},
		"two games":       {Mean, sampleOf(3, 5), -8.7062, 16.7062},
		"always the same": {Mean, sampleOf(7, 7, 7), 7, 7},
	} {
		assert.InDeltaSlice(t, []float64{c.low, c.high}, c.sample.estimate(c.kind).Interval[:], 1e-4, name)
	}
	assert.Nil(t, sampleOf(4).estimate(Mean).Interval, "one game gives a mean no interval")
	assert.Nil(t, sampleOf().estimate(Mean))
}

func TestComparisons(t *testing.T) {
	for name, c := range map[string]struct {
		kind Kind
		a, b sample
		p    float64
	}{
		"rates":               {Rate, rateOf(8, 10), rateOf(1, 6), 0.03497},
		"opposite, but few":   {Rate, rateOf(0, 3), rateOf(3, 3), 0.1},
		"equal rates":         {Rate, rateOf(9, 9), rateOf(9, 9), 1},
		"means":               {Mean, sampleOf(12, 15, 11, 19, 14), sampleOf(21, 17, 25, 30, 18, 22, 16), 0.01268},
		"equal constants":     {Mean, sampleOf(2, 2), sampleOf(2, 2), 1},
		"different constants": {Mean, sampleOf(2, 2, 2), sampleOf(3, 3, 3), 0.1},
	} {
		assert.InDelta(t, c.p, compare(c.kind, c.a, c.b).P, 1e-5, name)
	}
	assert.Nil(t, compare(Mean, sampleOf(1), sampleOf(1, 2)))
}

func TestLuckIsSeldomCalledADifference(t *testing.T) {
	const reports, figures, games = 400, 40, 50
	random := rand.New(rand.NewPCG(1, 8))
	roll := func(bonus int) (s sample) {
		for range games {
			s = s.with(random.IntN(6) + random.IntN(6) + bonus)
		}
		return s
	}
	alarms, found := 0, 0
	for range reports {
		planted := compare(Mean, roll(0), roll(3))
		all := []*Difference{planted}
		for range figures {
			all = append(all, compare(Mean, roll(0), roll(0)))
		}
		markSignificant(all)
		for _, d := range all {
			if d.BeyondChance && d == planted {
				found++
			} else if d.BeyondChance {
				alarms++
			}
		}
	}
	assert.Less(t, alarms, reports*8/100, "judged one at a time, there would be about %d", reports*figures/20)
	assert.Greater(t, found, reports*95/100)
}
