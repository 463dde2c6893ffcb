package playtest

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
)

// alpha is the significance level: of each confidence interval, and of a report's comparisons taken together.
const alpha = 0.05

// Estimate is a figure with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	// Interval is its least and greatest, or nil for the mean of a single game.
	Interval *[2]float64 `json:"interval"`
	// Games is how many it rests on.
	Games int `json:"games"`
}

// Difference is the second version's figure less the first's.
type Difference struct {
	Value float64 `json:"value"`
	// P is the chance of so large a difference between like versions, were this the only figure compared.
	P float64 `json:"p"`
	// BeyondChance allows for all the figures that the report compares.
	BeyondChance bool `json:"beyond_chance"`
}

// sample sums some readings. Those of a rate are 0 or 1.
type sample struct {
	n            int
	sum, squares int64
}

func (s sample) with(reading int) sample {
	return sample{s.n + 1, s.sum + int64(reading), s.squares + int64(reading)*int64(reading)}
}

func (s sample) mean() float64 { return float64(s.sum) / float64(s.n) }

// varianceOfMean is the square of the standard error.
func (s sample) varianceOfMean() float64 {
	n := float64(s.n)
	return max(0, float64(s.squares)-float64(s.mean()*float64(s.sum))) / (n - 1) / n
}

func (s sample) estimate(kind Kind) *Estimate {
	if s.n == 0 {
		return nil
	}
	e := &Estimate{Value: s.mean(), Games: s.n}
	if kind == Rate {
		e.Interval = s.clopperPearson()
	} else if degreesOfFreedom := float64(s.n - 1); degreesOfFreedom > 0 {
		student := math.Sqrt(degreesOfFreedom * (1/mathext.InvRegIncBeta(degreesOfFreedom/2, 0.5, alpha) - 1))
		margin := student * math.Sqrt(s.varianceOfMean())
		e.Interval = &[2]float64{e.Value - margin, e.Value + margin}
	}
	return e
}

// clopperPearson is the exact interval of a rate, which holds for few games and for rates near 0 or 1.
func (s sample) clopperPearson() *[2]float64 {
	hits, misses, interval := float64(s.sum), float64(int64(s.n)-s.sum), [2]float64{0, 1}
	if hits > 0 {
		interval[0] = mathext.InvRegIncBeta(hits, misses+1, alpha/2)
	}
	if misses > 0 {
		interval[1] = mathext.InvRegIncBeta(hits+1, misses, 1-alpha/2)
	}
	return &interval
}

// compare treats the samples as independent. Shared seeds can make versions more alike than that,
// which errs towards calling a difference chance.
func compare(kind Kind, a, b sample) *Difference {
	if kind == Rate && min(a.n, b.n) > 0 {
		return &Difference{Value: b.mean() - a.mean(), P: fisher(a, b)}
	}
	if min(a.n, b.n) > 1 {
		return &Difference{Value: b.mean() - a.mean(), P: welch(a, b)}
	}
	return nil
}

// welch is the two-sided t-test for unequal variances.
func welch(a, b sample) float64 {
	gap, u, v := b.mean()-a.mean(), a.varianceOfMean(), b.varianceOfMean()
	if gap == 0 {
		return 1
	}
	if u+v == 0 { // each version always gave one value, which a few games can do by luck
		return fisher(sample{n: a.n}, sample{n: b.n, sum: int64(b.n)})
	}
	degreesOfFreedom := (u + v) * (u + v) / (u*u/float64(a.n-1) + v*v/float64(b.n-1))
	return mathext.RegIncBeta(degreesOfFreedom/2, 0.5, degreesOfFreedom/(degreesOfFreedom+gap*gap/(u+v)))
}

// fisher is the two-sided exact test: the chance of every way to share out the hits that is no
// likelier than this one.
func fisher(a, b sample) float64 {
	hits := int(a.sum + b.sum)
	chance := func(inA int) float64 {
		return math.Exp(logChoose(a.n, inA) + logChoose(b.n, hits-inA) - logChoose(a.n+b.n, hits))
	}
	const rounding = 1 + 1e-7
	seen, p := chance(int(a.sum)), 0.0
	for inA := max(0, hits-b.n); inA <= min(hits, a.n); inA++ {
		if c := chance(inA); c <= seen*rounding {
			p += c
		}
	}
	return min(p, 1)
}

func logChoose(n, k int) float64 {
	return -math.Log(float64(n+1)) - mathext.Lbeta(float64(n-k+1), float64(k+1))
}

// markSignificant marks the differences that are beyond chance, by Holm's method. A report compares some
// hundreds of figures, so judged one at a time, several would always seem to differ.
func markSignificant(differences []*Difference) {
	slices.SortStableFunc(differences, func(a, b *Difference) int { return cmp.Compare(a.P, b.P) })
	for i, d := range differences {
		if d.P > alpha/float64(len(differences)-i) {
			return
		}
		d.BeyondChance = true
	}
}
