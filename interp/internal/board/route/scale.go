package route

import "slices"

// scale turns earnings into a score, in which any difference of revenue outweighs subsidies. The
// scores of two runs are equal, or at least a unit apart.
type scale struct {
	revenueStep, subsidyStep int // what every revenue, and every subsidy, is a multiple of
	revenueWeight            int64
}

// unit is large enough for multipliers to be fine, and divides by 100 for percentages.
const unit = 1600

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func scaleOf(fleets []*fleet, runBonuses []bonusMask) (s scale) {
	subsidies := 0
	for _, f := range fleets {
		step := 0
		for _, stop := range f.stops {
			step, s.subsidyStep = gcd(step, stop.value), gcd(s.subsidyStep, stop.subsidy)
			subsidies += stop.subsidy * len(f.members)
		}
		step *= f.train.Percent
		if step%100 != 0 {
			step = 100
		}
		s.revenueStep = gcd(s.revenueStep, step/100)
		for i := range f.offers {
			s.revenueStep = gcd(s.revenueStep, f.offers[i].step())
		}
		for _, p := range slices.Concat(f.bonuses, runBonuses) {
			s.revenueStep = gcd(s.revenueStep, p.amount)
		}
	}
	s.revenueStep, s.subsidyStep = max(s.revenueStep, 1), max(s.subsidyStep, 1)
	s.revenueWeight = int64(min(subsidies/s.subsidyStep, 1<<16)+1) * unit
	return s
}

// step is what an offer's share or amounts are multiples of, given that the revenue so far is on the scale.
func (o *offer) step() (step int) {
	if o.Percent%100 != 0 || o.RoundDown > 1 {
		return max(1, o.RoundDown)
	}
	for _, amount := range o.amounts {
		step = gcd(step, amount)
	}
	return step
}

func (s scale) score(e Earnings) int64 {
	return int64(e.Revenue/s.revenueStep)*s.revenueWeight + int64(e.Subsidy/s.subsidyStep)*unit
}

// most is the score of a stop that pays a percentage of its value, rounded up.
func (s scale) most(value, percent, subsidy int) int64 {
	step := int64(s.revenueStep)
	return (int64(value*percent)*(s.revenueWeight/100)+step-1)/step + s.score(Earnings{Subsidy: subsidy})
}

func (s scale) revenue(score int64) int { return int(score/s.revenueWeight) * s.revenueStep }
