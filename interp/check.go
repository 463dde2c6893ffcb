package interp

import (
	"errors"
	"slices"

	"github.com/trestle18xx/trestle/internal/cores"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/tool/lint"
)

// Check looks for mistakes in each of the title's Setups, and returns each once, in source order.
// It gives those that keep a setup from loading, and then what is legal but contradicts itself or is
// unusual, unless the title waives it. Only the first sort makes Title fail.
func (d *Definition) Check() Diagnostics {
	setups := d.Setups()
	all := make([]*lint.Setup, len(setups))
	// Player counts that the same layers apply to share their tables and rules.
	var groups [][]int
	for i, s := range setups {
		at := slices.IndexFunc(groups, func(group []int) bool {
			return slices.Equal(setups[group[0]].Options, s.Options) && d.def.Alike(setups[group[0]].Players, s.Players)
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], i)
	}
	loaded := cores.MapAfterFirst(len(groups), func(g int) []*lint.Setup {
		merged := d.mergeLayers(d.def, setups[groups[g][0]])
		return each(groups[g], func(i int) *lint.Setup { return d.loadForLint(setups[i], merged) })
	})
	for g, group := range groups {
		for at, i := range group {
			all[i] = loaded[g][at]
		}
	}
	found := lint.Run(d.def, all, d.loadAltered)
	for _, group := range groups { // the plainer setups are often played next
		if first := all[group[0]]; len(first.Mistakes) == 0 && len(first.Options) <= 1 {
			t := d.titleOf(setups[group[0]].sorted(), first.Rules)
			d.titles.ContainsOrAdd(t.setup.String(), func() (*Title, error) { return t, nil })
		}
	}
	return publicDiagnostics(found)
}

// placed moves the mistakes that keep a setup from compiling to where Check has them.
func (d *Definition) placed(s Setup, err error) error {
	var mistakes diag.List
	errors.As(err, &mistakes)
	return lint.Place(d.def, d.loadAltered(d.def, s.Players, s.Options), mistakes, d.loadAltered)
}

// loadAltered loads a setup of the title, or of a copy that lacks some of its edits.
func (d *Definition) loadAltered(layers *def.Definition, players int, options []string) *lint.Setup {
	s := Setup{players, options}
	return d.loadForLint(s, d.mergeLayers(layers, s))
}

// mergedLayers is the result of merging one set of layers.
type mergedLayers struct {
	spec       *def.Spec
	components component.Unseated
	rules      *rules.Compiler
	report     diag.Report
}

func (d *Definition) mergeLayers(layers *def.Definition, s Setup) *mergedLayers {
	m := &mergedLayers{report: diag.Report{Sources: layers.Sources}}
	m.spec = layers.Merge(s.Players, s.Options, &m.report)
	m.components = d.tiles.Unseated(m.spec, s.Options, d.def.Pos, &m.report)
	return m
}

// loadForLint loads a setup. Unlike compile, it goes on past any mistake that leaves enough to work with.
func (d *Definition) loadForLint(s Setup, m *mergedLayers) *lint.Setup {
	report := &diag.Report{Sources: d.def.Sources}
	components := m.components.Seat(s.Players, report)
	mistakes := func() diag.List {
		var own, shared diag.List
		errors.As(report.Err(), &own)
		errors.As(m.report.Err(), &shared)
		return slices.Concat(own, shared)
	}
	compiled := m.rules != nil && m.rules.Book.HasRoomFor(components)
	if !compiled && components.Grid != nil && !slices.ContainsFunc(mistakes(), func(e diag.Diagnostic) bool { return e.Code == "limit" }) {
		m.rules = rules.Compile(components, m.spec, d.cache, d.hooks, d.def.Pos, &m.report)
	}
	return &lint.Setup{Players: s.Players, Options: s.Options, Spec: m.spec, Title: components, Rules: m.rules, Mistakes: mistakes()}
}
