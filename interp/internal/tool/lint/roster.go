package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// card is a type of train in the depot.
type card struct {
	def.Train
	face *component.TrainType
	// series numbers the runs of the depot. A new one begins with a train that is on sale early.
	series, place int
	// era is the phase that the game is in once one has been bought.
	era int
	// onSale says that the depot can come to it.
	onSale bool
}

type roster []*card

func (p *pass) roster() (all roster) {
	t := p.Title
	era, blocked, series := 0, false, 0
	for i := range t.Types {
		face := &t.Types[i]
		if face.Card != i {
			continue
		}
		starts := slices.IndexFunc(t.Phases, func(phase component.Phase) bool { return slices.Contains(phase.On, i) })
		if face.AvailableIn != value.None && face.AvailableIn < era && starts < 0 {
			series, era = series+1, face.AvailableIn
		}
		era = max(era, starts, face.AvailableIn)
		// A train cannot come on sale in the phase that only its own purchase starts.
		early := face.AvailableIn != value.None && (starts < 0 || face.AvailableIn < starts || len(t.Phases[starts].On) > 1)
		all = append(all, &card{p.Spec.Trains[len(all)], face, series, len(all), era, !blocked || early})
		blocked = blocked || face.Copies == component.Unlimited
	}
	return all
}

// of finds a card by the index of its first side.
func (r roster) of(index int) *card {
	return r[slices.IndexFunc(r, func(c *card) bool { return c.face.Card == index })]
}

// beside is the card some places on in the same series, or nil.
func (r roster) beside(c *card, places int) *card {
	if i := c.place + places; i >= 0 && i < len(r) && r[i].series == c.series {
		return r[i]
	}
	return nil
}
