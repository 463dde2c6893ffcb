package interp

import (
	"errors"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lint"
	"github.com/trestle18xx/trestle/interp/internal/rules"
)

// Check looks for mistakes in each of the title's Setups, and returns each once, in source order.
// It gives those that keep a setup from loading, and then what is legal but contradicts itself or is
// unusual, unless the title waives it. Only the first sort makes Title fail.
func (d *Definition) Check() Diagnostics {
	setups := d.Setups()
	all := make([]*lint.Setup, len(setups))
	// Rules are the same wherever the same layers apply. The most players need the most variables.
	compiled := map[string]*lint.Setup{}
	for i, s := range slices.Backward(setups) {
		all[i] = d.examine(s, compiled)
	}
	return lint.Run(d.def, all)
}

// examine loads a setup. Unlike compile, it goes on past any mistake that leaves enough to work with.
func (d *Definition) examine(s Setup, compiled map[string]*lint.Setup) *lint.Setup {
	report := &diag.Report{Sources: d.def.Sources}
	found := &lint.Setup{Players: s.Players, Options: s.Options, Spec: d.def.Merge(s.Players, s.Options, report)}
	found.Title = d.tiles.Resolve(found.Spec, s.Players, s.Options, d.def.Pos, report)
	errors.As(report.Err(), &found.Mistakes)
	if found.Title.Grid == nil || slices.ContainsFunc(found.Mistakes, func(m Diagnostic) bool { return m.Code == "limit" }) {
		return found
	}
	alike := compiled[found.Spec.Stamp()]
	if alike == nil {
		report = &diag.Report{Sources: d.def.Sources}
		alike = &lint.Setup{Rules: rules.Compile(found.Title, found.Spec, d.cache, d.hooks, d.def.Pos, report)}
		errors.As(report.Err(), &alike.Mistakes)
		compiled[found.Spec.Stamp()] = alike
	}
	found.Rules, found.Mistakes = alike.Rules, slices.Concat(found.Mistakes, alike.Mistakes)
	return found
}
