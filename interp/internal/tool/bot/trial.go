package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// mostTrials bounds the options of one decision that are tried on a copy of the game.
const mostTrials = 24

func (j *decision) viewer() play.Viewer { return play.Viewer{Players: []int{j.player}} }

// scoreByTrial values a move that the bot does not know, by what its effects do to the player's standing. A small loss is still risked
// now and then, since it may buy something that only the title's variables show. While anything is secret from the player,
// a trial could give it away.
func (j *decision) scoreByTrial(d *candidate) int {
	if j.rules.Book.IsScoredByAdvice(d.Move) {
		return unknown
	}
	if j.trials++; j.trials > mostTrials || j.player == value.None || j.game.Hides(j.viewer(), j.rules.Secrets()) {
		return unknown
	}
	if j.standing == nil {
		j.standing = new(j.lead())
	}
	copied := j.game.Clone()
	copied.World.State.Seed(j.bot.random.Int64()) // or it would foresee a draw
	after, gain := decision{game: copied, rules: &copied.Rules, world: copied.World, player: j.player}, 0
	if err := copied.Inspect(func() {
		copied.RunEffects(d.Option)
		gain = after.lead() - *j.standing
	}); err != nil {
		return unknown // making the move will report the fault
	}
	if gain > 0 {
		return acceptable + min(gain/moneyPerPoint, good)
	}
	return max(unknown+gain/(4*moneyPerPoint), unwanted+gain/(20*moneyPerPoint))
}

// lead is how far the player is ahead of the mean of the others. Each has their worth by the title's rules, and their part of what
// their companies have to work with.
func (j *decision) lead() int {
	t, lead := j.world.Title, 0
	weights, rivals := make([]int, t.People), max(1, t.People-1)
	for seat := range weights {
		if weights[seat] = -1; t.Players.From+seat == j.player {
			weights[seat] = rivals
		}
		lead += weights[seat] * value.AsInt(j.rules.Consult(j.rules.Book.Points.Worth, value.Entity.Of(t.Players.From+seat)))
	}
	for company := t.Companies.From; company < t.Companies.To; company++ {
		c, percent := j.charter(company), 0
		for seat, weight := range weights {
			if player := t.Players.From + seat; len(c.Certificates) > 0 {
				percent += weight * c.Percent(player)
			} else if j.president(company) == player {
				percent += weight * 100
			}
		}
		if percent != 0 && !j.world.State.Entities[company].Closed {
			lead += j.assets(company) * percent / 100
		}
	}
	return lead / rivals
}

// assets counts a company's cash, stations and privates, and its trains by how long they have to live.
func (j *decision) assets(company int) int {
	const station = 40
	t, s := j.world.Title, j.world.State
	sum := j.cash(company) + station*len(j.world.Stations(company))
	for _, train := range s.Trains {
		if int(train.Owner) == company {
			sum += t.Types[train.Side].Price * (1 + min(j.life(int(train.Card)), 2*soon)) / (1 + 2*soon)
		}
	}
	for private := t.Privates.From; private < t.Privates.To; private++ {
		if j.president(private) == company && !s.Entities[private].Closed {
			sum += t.Entities[private].Value/2 + roundsOfIncome*t.Entities[private].Income/2
		}
	}
	return sum
}
