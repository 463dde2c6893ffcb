package interp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Setup is a player count and a set of options.
type Setup struct {
	Players int      `json:"players"`
	Options []string `json:"options"`
}

// String gives the player count and then the options.
func (s Setup) String() string {
	return strings.Join(append([]string{fmt.Sprintf("%d players", s.Players)}, s.Options...), ", ")
}

func (s Setup) sorted() Setup {
	return Setup{s.Players, slices.Compact(slices.Sorted(slices.Values(s.Options)))}
}

func (s Setup) with(options ...string) Setup {
	return Setup{s.Players, slices.Concat(s.Options, options)}
}

// Bounds on the sets of options that Setups lists for one player count.
const (
	mostListed   = 16 // of all combinations
	mostCovering = 64 // of the large sets that bring pairs together
)

// Setups lists every player count with every set of options that it allows. Where a count has more
// than 16 sets, it lists the empty one, each option alone, those that a variant needs, and a few large
// ones that between them have every pair.
func (d *Definition) Setups() (all []Setup) {
	for players := d.def.MinPlayers; players <= d.def.MaxPlayers; players++ {
		sets := d.combinations(players)
		if len(sets) > mostListed {
			sets = d.pairwise(players)
		}
		all = append(all, sets...)
	}
	return all
}

// offered lists the options that a new game can have.
func (d *Definition) offered() []def.Option {
	return slices.DeleteFunc(slices.Clone(d.options), func(o def.Option) bool { return o.Key == def.FirstRelease })
}

// combinations lists the allowed sets of options, and stops once there are more than mostListed.
func (d *Definition) combinations(players int) []Setup {
	sets := []Setup{{Players: players}}
	for _, o := range d.offered() {
		for _, smaller := range sets {
			if larger := smaller.with(o.Key); len(sets) <= mostListed && d.allows(larger) == nil {
				sets = append(sets, larger)
			}
		}
	}
	return sets
}

// pairwise lists few enough sets to check, while still trying every pair of options together.
func (d *Definition) pairwise(players int) []Setup {
	none := Setup{Players: players}
	sets := []Setup{none}
	add := func(s Setup) {
		s = s.sorted()
		if d.allows(s) == nil && !slices.ContainsFunc(sets, func(o Setup) bool { return slices.Equal(o.Options, s.Options) }) {
			sets = append(sets, s)
		}
	}
	var options []string
	for _, o := range d.offered() {
		if o.Suits(players) {
			options = append(options, o.Key)
			add(none.with(o.Key))
		}
	}
	for _, needed := range d.def.Needs() {
		if !slices.Contains(needed, def.FirstRelease) {
			add(none.with(needed...))
		}
	}
	most := len(sets) + mostCovering
	for i, a := range options {
		for _, b := range options[i+1:] {
			met := func(s Setup) bool { return slices.Contains(s.Options, a) && slices.Contains(s.Options, b) }
			if pair := none.with(a, b); len(sets) < most && !slices.ContainsFunc(sets, met) && d.allows(pair) == nil {
				add(d.filled(pair, options))
			}
		}
	}
	return sets
}

// filled adds to a setup each of some options that it still allows.
func (d *Definition) filled(s Setup, options []string) Setup {
	for _, o := range options {
		if larger := s.with(o); !slices.Contains(s.Options, o) && d.allows(larger) == nil {
			s = larger
		}
	}
	return s
}

func (d *Definition) allows(s Setup) error {
	if s.Players < d.def.MinPlayers || s.Players > d.def.MaxPlayers {
		return fmt.Errorf("%s is for %d to %d players, not %d", d.def.Name, d.def.MinPlayers, d.def.MaxPlayers, s.Players)
	}
	for _, id := range s.Options {
		o, err := d.option(id)
		if err != nil {
			return err
		}
		if !o.Suits(s.Players) {
			return fmt.Errorf("the option %s of %s is not for %d players", id, d.def.Name, s.Players)
		}
		for _, other := range o.Excludes {
			if slices.Contains(s.Options, other.S) {
				return fmt.Errorf("the options %s and %s of %s exclude each other", id, other.S, d.def.Name)
			}
		}
	}
	return nil
}

func (d *Definition) option(id string) (def.Option, error) {
	if i := slices.IndexFunc(d.options, func(o def.Option) bool { return o.Key == id }); i >= 0 {
		return d.options[i], nil
	}
	var known []string
	for _, o := range d.offered() {
		known = append(known, o.Key)
	}
	return def.Option{}, fmt.Errorf("%s has no option %.60q%s", d.def.Name, id, diag.Suggest(id, known))
}

// SetupOf is the setup of a recorded game. A record from 18xx.games gets `site_rules` and any other
// option that is meant for imports, and one of format 1 gets `first_release`. An option that does not
// suit the player count is left out, as is one of the site's that the title lacks: [Game.Review] says so.
func (d *Definition) SetupOf(r *Record) Setup {
	if r == nil {
		return Setup{}
	}
	s, _ := d.statedSetup(r)
	for _, o := range d.options {
		if d.implies(r, o) && o.Suits(s.Players) && !slices.Contains(s.Options, o.Key) {
			s.Options = append(s.Options, o.Key)
		}
	}
	return s
}

// implies reports whether a record was played with an option that it need not name.
func (d *Definition) implies(r *Record, o def.Option) bool {
	if r.Trestle == nil {
		return o.OnImport || o.Key == def.SiteRules
	}
	return o.Key == def.FirstRelease && r.FromFirstRelease() && d.def.Format >= 2
}

// statedSetup is the setup that a record names, with the reasons for leaving out any of its options.
func (d *Definition) statedSetup(r *Record) (s Setup, dropped []string) {
	s.Players = len(r.Players)
	for _, id := range r.Settings.Options {
		switch o, err := d.option(string(id)); {
		case id == "": // the site writes that for no option
		case err != nil && r.Trestle == nil:
			dropped = append(dropped, err.Error())
		case err == nil && !o.Suits(s.Players):
			dropped = append(dropped, fmt.Sprintf("the option %s of %s is not for %d players", id, d.def.Name, s.Players))
		default:
			s.Options = append(s.Options, string(id))
		}
	}
	return s, dropped
}
