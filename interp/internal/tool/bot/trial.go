package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// mostTrials bounds the options of one decision that are tried on a copy of the game.
const mostTrials = 24

func (j *decision) viewer() play.Viewer { return play.Viewer{Players: []int{j.player}} }

func (j *decision) inTheDark() bool {
	return j.known.inTheDark.get(func() bool { return j.game.Hides(j.viewer(), j.rules.Secrets()) })
}

// scoreByTrial values a move that the bot does not know, by what its effects do to the player's standing. A small loss is still risked
// now and then, since it may buy something that only the title's variables show.
func (j *decision) scoreByTrial(d *candidate) int {
	if j.rules.Book.IsScoredByAdvice(d.Move) {
		return unknown
	}
	gain := 0
	if !j.try(d, func(after *decision) { gain = after.lead() }) {
		return unknown
	}
	gain -= j.known.standing.get(j.lead)
	if gain > 0 {
		return acceptable + min(gain/moneyPerPoint, good)
	}
	return max(unknown+gain/(2*moneyPerPoint), unwanted+gain/(20*moneyPerPoint))
}

// try runs the effects of an option on a copy of the game, and looks at the result. It reports whether it could.
// While anything is secret from the player, a trial could give it away.
func (j *decision) try(d *candidate, look func(after *decision)) bool {
	j.trials++
	if j.trials > mostTrials || j.player == value.None || j.inTheDark() {
		return false
	}
	copied := j.game.Fork(0)
	copied.World.State.Seed(j.bot.random.Int64()) // or it would foresee a draw
	// Making the move will report any fault.
	return copied.Inspect(func() {
		copied.RunEffects(d.Option)
		after := decision{game: copied, rules: &copied.Rules, world: copied.World, player: j.player}
		after.known.ledger = j.known.ledger // a fork has no history to read it from
		look(&after)
	}) == nil
}

// lead is how far the player is ahead of the mean of the others. Each has their worth by the title's rules, and their part of what
// their companies have to work with. The player must also expect to pay for the train that a company of theirs lacks.
func (j *decision) lead() (lead int) {
	t := j.world.Title
	for player := t.Players.From; player < t.Players.From+t.People; player++ {
		worth := value.AsInt(j.rules.Consult(j.rules.Book.Points.Worth, value.Entity.Of(player)))
		if player != j.player {
			worth /= -max(1, t.People-1)
		}
		lead += worth
	}
	for company := t.Companies.From; company < t.Companies.To; company++ {
		if stake := j.stake(company); stake != 0 && !j.world.State.Entities[company].Closed {
			lead += j.assets(company) * stake / 100
		}
	}
	for company := range j.presidencies(j.player) {
		if j.fleet(company).all == 0 && j.hasStation(company) {
			lead -= j.shortfall(company)
		}
	}
	return lead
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
