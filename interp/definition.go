package interp

import (
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

// Definition is one title as its file declares it, with everything that it imports or extends. [Library.Find] loads one.
type Definition struct {
	def     *def.Definition
	hooks   map[string]rules.Hook
	options []def.Option
	cache   *expr.Cache
	tiles   component.Cache

	digestOnce sync.Once
	digest     string

	titles *lru.Cache[string, func() (*Title, error)]
}

func (d *Definition) declare(layers *def.Definition, hooks map[string]rules.Hook) *Definition {
	d.titles, _ = lru.New[string, func() (*Title, error)](titleCacheSize) // fails only for a size below 1
	d.def, d.hooks, d.cache, d.options = layers, hooks, expr.SharedCache(), layers.Options()
	return d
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
	// Extends is the name of the title that it builds on, if any.
	Extends string `json:"extends,omitempty"`
	// Pos is where the title is declared.
	Pos Pos `json:"pos"`
}

// Option is a choice that players make when they create a game. Says describes it, and Excludes has the ids
// of the options that it cannot be combined with.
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
		MinPlayers: d.def.MinPlayers, MaxPlayers: d.def.MaxPlayers, Options: []Option{}, Pos: Pos(d.def.Pos)}
	if last := d.def.Inherited - 1; last >= 0 && last < len(d.def.Layers) {
		info.Extends = d.def.Layers[last].Name
	}
	for _, o := range d.offered() {
		option := Option{ID: o.Key, Says: o.Says, Players: slices.Clone(o.Players)}
		for _, other := range o.Excludes {
			option.Excludes = append(option.Excludes, other.S)
		}
		info.Options = append(info.Options, option)
	}
	return info
}

// IsNamed reports whether a name, in any case or spacing, is the title's own, that of its records or an alias.
func (d *Definition) IsNamed(name string) bool {
	names := append([]string{d.def.Name, d.def.RecordName}, d.def.Aliases...)
	return slices.ContainsFunc(names, func(own string) bool { return load.Fold(own) == load.Fold(name) })
}

// Digest identifies the title's content. Comments and layout do not affect it.
func (d *Definition) Digest() string {
	d.digestOnce.Do(func() { d.digest = d.def.Digest() })
	return d.digest
}

// titleCacheSize is how many compiled setups a Definition keeps.
const titleCacheSize = 16

// Title checks and compiles the title for one setup. The latest results are kept, so asking again is cheap.
func (d *Definition) Title(s Setup) (*Title, error) {
	if err := d.allows(s); err != nil {
		return nil, err
	}
	s = s.sorted()
	build := sync.OnceValues(func() (*Title, error) {
		report := &diag.Report{Sources: d.def.Sources}
		compiler := d.compile(s, report)
		if err := report.Err(); err != nil {
			return nil, d.placed(s, err)
		}
		return d.titleOf(s, compiler), nil
	})
	if earlier, kept, _ := d.titles.PeekOrAdd(s.String(), build); kept {
		d.titles.Get(s.String()) // marks it as used
		build = earlier
	}
	t, err := build()
	return t, publicError(err)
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
