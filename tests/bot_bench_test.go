package tests

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// firstSeed is where the measures of the bot start. Its weights were tuned on lower seeds.
const firstSeed = 100_000

// shapes collects how some finished games went. A phase counts from 1.
type shapes struct{ rounds, phases, winners []int }

func (s *shapes) add(t testing.TB, g *interp.Game) {
	state, err := g.State()
	require.NoError(t, err)
	last := slices.IndexFunc(g.Title().Components().Phases, func(p interp.Phase) bool { return p.Name == state.Phase })
	s.rounds, s.phases = append(s.rounds, len(g.Rounds())), append(s.phases, last+1)
	s.winners = append(s.winners, slices.Max(slices.Collect(maps.Values(state.Result))))
}

func median(all []int) float64 {
	slices.Sort(all)
	return float64(all[len(all)/2]+all[(len(all)-1)/2]) / 2
}

// BenchmarkBotLikePeople sets the medians of bots' games beside those of the games that people played until the bank, the trains
// or the market ended them. The bots have the same player counts and options. Its time means nothing.
func BenchmarkBotLikePeople(b *testing.B) {
	for _, folder := range folders {
		b.Run(folder, func(b *testing.B) {
			var people, bots shapes
			var titles []*interp.Title
			for _, game := range sharedGames(b, "r*") {
				if !strings.HasPrefix(string(game), folder+"/") {
					continue
				}
				title, record := game.open(b)
				g, err := title.Definition().Replay(record)
				require.NoError(b, err)
				if g.Over() && !slices.Contains([]string{"manually_ended", "bankrupt", "turn_limit", "dnf", "all_closed"}, g.EndReason()) {
					people.add(b, g)
					titles = append(titles, title)
				}
			}
			if titles == nil {
				b.Skip("people played no game of it to the end")
			}
			for seed := firstSeed; b.Loop(); seed++ {
				g, err := titles[seed%len(titles)].NewGame(int64(seed))
				require.NoError(b, err)
				require.NoError(b, interp.NewBot(int64(seed), 2).Finish(g), "seed %d", seed)
				bots.add(b, g)
			}
			b.Logf("bots/people (%d games): rounds %v/%v, last phase %v/%v, winner %v/%v", len(titles), median(bots.rounds),
				median(people.rounds), median(bots.phases), median(people.phases), median(bots.winners), median(people.winners))
			b.ReportMetric(100*median(bots.rounds)/median(people.rounds), "%rounds")
			b.ReportMetric(100*median(bots.phases)/median(people.phases), "%phase")
			b.ReportMetric(100*median(bots.winners)/median(people.winners), "%winner")
		})
	}
}
