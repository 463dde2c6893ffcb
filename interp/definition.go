package interp

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/trestle18xx/trestle/interp/internal/def"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/expr"
	"github.com/trestle18xx/trestle/interp/internal/load"
	"github.com/trestle18xx/trestle/interp/internal/rules"
	"github.com/trestle18xx/trestle/interp/internal/title"
)

// Definition is one title as its file declares it, with everything that it imports or extends.
type Definition struct {
	def     *def.Definition
	hooks   map[string]rules.Hook
	options []def.Option
	cache   *expr.Cache
	tiles   title.Cache

	digestOnce sync.Once
	digest     string

	mu     sync.Mutex
	titles map[string]func() (*Title, error)
}

// Info is what is on a title's box.
type Info struct {
	Name       string   `json:"name"`
	Subtitle   string   `json:"subtitle,omitempty"`
	Designer   string   `json:"designer,omitempty"`
	Publisher  string   `json:"publisher,omitempty"`
	MinPlayers int      `json:"min_players"`
	MaxPlayers int      `json:"max_players"`
	Options    []Option `json:"options"`
	// Pos is where the title is declared.
	Pos Pos `json:"pos"`
}

// Option is a choice that players make when they create a game.
type Option struct {
	ID   string `json:"id"`
	Says string `json:"says"`
	// Players lists the player counts at which it can be chosen. If it is empty, all can.
	Players  []int    `json:"players,omitempty"`
	Excludes []string `json:"excludes,omitempty"`
}

// Info describes the title.
func (d *Definition) Info() Info {
	info := Info{Name: d.def.Name, Subtitle: d.def.Subtitle, Designer: d.def.Designer, Publisher: d.def.Publisher,
		MinPlayers: d.def.MinPlayers, MaxPlayers: d.def.MaxPlayers, Options: []Option{}, Pos: d.def.Pos}
	for _, o := range d.options {
		option := Option{ID: o.Key, Says: o.Says, Players: slices.Clone(o.Players)}
		for _, other := range o.Excludes {
			option.Excludes = append(option.Excludes, other.S)
		}
		info.Options = append(info.Options, option)
	}
	return info
}

// IsNamed reports whether a name, in any case or spacing, is the title's own or that of its records.
func (d *Definition) IsNamed(name string) bool {
	return load.Fold(name) == load.Fold(d.def.Name) || load.Fold(name) == load.Fold(d.def.RecordName)
}

// Digest identifies the title's content. Comments and layout do not affect it.
func (d *Definition) Digest() string {
	d.digestOnce.Do(func() { d.digest = d.def.Digest() })
	return d.digest
}

// Setup is a player count and a set of options.
type Setup struct {
	Players int      `json:"players"`
	Options []string `json:"options"`
}

func (s Setup) String() string {
	return strings.Join(append([]string{fmt.Sprintf("%d players", s.Players)}, s.Options...), ", ")
}

// maxSetups is where Setups stops listing every combination of options.
const maxSetups = 64

// Setups lists every player count with every set of options that it allows. Where a count has more
// than 64 sets, it lists only those of up to two options.
func (d *Definition) Setups() (all []Setup) {
	for players := d.def.MinPlayers; players <= d.def.MaxPlayers; players++ {
		sets := d.optionSets(players, len(d.options))
		if len(sets) > maxSetups {
			sets = d.optionSets(players, 2)
		}
		all = append(all, sets...)
	}
	return all
}

func (d *Definition) optionSets(players, largest int) []Setup {
	sets := []Setup{{Players: players}}
	for _, o := range d.options {
		for _, smaller := range sets {
			larger := Setup{players, append(slices.Clip(smaller.Options), o.Key)}
			if len(larger.Options) <= largest && len(sets) <= maxSetups*maxSetups && d.allows(larger) == nil {
				sets = append(sets, larger)
			}
		}
	}
	return sets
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
	var known []string
	for _, o := range d.options {
		if o.Key == id {
			return o, nil
		}
		known = append(known, o.Key)
	}
	return def.Option{}, fmt.Errorf("%s has no option %q%s", d.def.Name, id, diag.Suggest(id, known))
}

// SetupOf is the setup of a recorded game. Options that do not suit its player count are dropped,
// and a record from 18xx.games gets the options that follow that site's rules.
func (d *Definition) SetupOf(r *Record) Setup {
	s := Setup{Players: len(r.Players)}
	for _, id := range r.Settings.Options {
		if o, err := d.option(string(id)); err != nil || o.Suits(s.Players) {
			s.Options = append(s.Options, string(id))
		}
	}
	for _, o := range d.options {
		if o.OnImport && r.Trestle == nil && o.Suits(s.Players) && !slices.Contains(s.Options, o.Key) {
			s.Options = append(s.Options, o.Key)
		}
	}
	return s
}

// Title checks and compiles the title for one setup. The result is kept, so asking again is cheap.
func (d *Definition) Title(s Setup) (*Title, error) {
	if err := d.allows(s); err != nil {
		return nil, err
	}
	s.Options = slices.Compact(slices.Sorted(slices.Values(s.Options)))
	d.mu.Lock()
	build := d.titles[s.String()]
	if build == nil {
		build = sync.OnceValues(func() (*Title, error) {
			report := &diag.Report{Sources: d.def.Sources}
			compiler := d.compile(s, report)
			if err := report.Err(); err != nil {
				return nil, err
			}
			return &Title{definition: d, setup: s, book: compiler.Book, spec: compiler.Spec}, nil
		})
		d.titles[s.String()] = build
	}
	d.mu.Unlock()
	return build()
}

// compile stops at the first stage that has mistakes, and then gives nil.
func (d *Definition) compile(s Setup, report *diag.Report) *rules.Compiler {
	spec := d.def.Merge(s.Players, s.Options, report)
	if report.Count() > 0 {
		return nil
	}
	components := d.tiles.Resolve(spec, s.Players, s.Options, d.def.Pos, report)
	if report.Count() > 0 {
		return nil
	}
	return rules.Compile(components, spec, d.cache, d.hooks, d.def.Pos, report)
}
