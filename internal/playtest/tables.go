package playtest

import "slices"

// The ids of the tables.
const (
	length       = "length"
	endings      = "endings"
	lastPhases   = "last_phase"
	wins         = "wins"
	worths       = "worth"
	floats       = "floats"
	prices       = "prices"
	trainsBought = "trains_bought"
	trainTimes   = "train_times"
	track        = "track"
)

// The rows of the table of length.
const (
	stockRow     = "Stock rounds"
	operatingRow = "Operating rounds"
	actionsRow   = "Actions"
)

// tableSpec declares a table. Its rows are those that a version has, whether or not a game met them.
// A tableSpec without them has whatever rows the games of any version met.
type tableSpec struct {
	id, heading, says string
	kind              Kind
	rows              func(t *tally) []string
}

var tableSpecs = []tableSpec{
	{length, "Game length", "The mean for a game.", Mean, func(*tally) []string { return []string{stockRow, operatingRow, actionsRow} }},
	{endings, "How games end", "The share of games that ended for each of the title's reasons.", Rate, nil},
	{lastPhases, "Last phase", "The share of games that ended in each phase.", Rate, phases},
	{wins, "Wins by seat", "The share of games won. A tie is a win for each seat in it.", Rate, seats},
	{worths, "Final worth by seat", "The mean, over the games in which the seat was scored.", Mean, seats},
	{floats, "Float rate", "The share of games in which the company floated.", Rate, companies},
	{prices, "Final share price", "The mean, over the games in which the company floated and was open at the end.", Mean, corporations},
	{trainsBought, "Trains bought", "The share of games in which a company bought one from the bank.", Rate, cards},
	{trainTimes, "When each train is bought",
		"The mean operating round of the first purchase, counted from the start, over the games that had one.", Mean, cards},
	{track, "Track", "The share of games that ended with a tile on the hex. Hexes that never had one are left out.", Rate, hexes},
}

func phases(t *tally) (rows []string) {
	for _, p := range t.parts.Phases {
		rows = append(rows, p.Name)
	}
	return rows
}

func seats(t *tally) (rows []string) {
	for seat := range t.title.Setup().Players {
		rows = append(rows, seatRow(seat, false, ""))
	}
	return union(rows, t.seen(worths))
}

func companies(t *tally) (rows []string) {
	for _, c := range t.parts.Companies {
		rows = append(rows, c.ID)
	}
	return rows
}

func corporations(t *tally) (rows []string) {
	for _, c := range t.parts.Companies {
		if len(c.Shares) > 0 {
			rows = append(rows, c.ID)
		}
	}
	return rows
}

func cards(t *tally) (rows []string) {
	for _, train := range t.parts.Trains {
		rows = append(rows, train.Card)
	}
	return union(nil, rows)
}

func hexes(t *tally) (rows []string) {
	for _, h := range t.parts.Hexes {
		rows = append(rows, h.ID)
	}
	return rows
}

// union adds the names that a list lacks to its end.
func union(list, more []string) []string {
	for _, name := range more {
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}
