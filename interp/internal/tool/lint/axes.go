package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
)

var transposed = declare(code{"transposed", diag.Error, true})

// checkAxes tries the map the three other ways round. If one of them fits far better, it says so, and the
// later checks look at the map that way, so that they find only what would still be wrong.
func checkAxes(p *pass) {
	written := p.Title.Grid.Axes
	flood := p.misfits(p.Setup)
	if len(flood) < 2 {
		return
	}
	best, fewest := p.Setup, len(flood)/4+1
	for _, axes := range []track.Axes{
		{Pointy: !written.Pointy, LetteredRows: !written.LetteredRows},
		{Pointy: written.Pointy, LetteredRows: !written.LetteredRows},
		{Pointy: !written.Pointy, LetteredRows: written.LetteredRows},
	} {
		title, other := *p.Title, *p.Setup
		title.Grid = track.NewGrid(axes, mapped(title.Grid.Hexes, func(h track.Hex) *track.Tile { return h.Printed }))
		other.Title = &title
		if n := len(p.misfits(&other)); n < fewest {
			best, fewest = &other, n
		}
	}
	if best == p.Setup {
		return
	}
	c := transposed
	if !slices.ContainsFunc(flood, func(f finding) bool { return f.code.severity == diag.Error }) {
		c = strayHex // it is no worse than what it stands for
	}
	field, fields := p.rewriting(best.Title.Grid.Axes)
	p.report(c, "layout", p.entry("setup", field).Value.Pos,
		"the map is transposed: its hexes do not fit together as a %s, and do as a %s; in `setup`, write %s",
		describeAxes(written), describeAxes(best.Title.Grid.Axes), list(fields, "and"))
	if !p.waived(c, "layout") {
		p.Setup = best
	}
}

// misfits lists what is found about how the hexes of a setup meet, less what is waived.
func (p *pass) misfits(s *Setup) []finding {
	trial := &pass{Setup: s, def: p.def, usage: p.usage}
	checkBorders(trial)
	checkExits(trial)
	checkGrid(trial)
	return filter(trial.found, func(f finding) bool { return !f.code.waivable || !p.waived(f.code, f.about) })
}

// rewriting lists the least that `setup` must say to get some axes, and names the field that is wrong.
func (p *pass) rewriting(axes track.Axes) (wrong string, fields []string) {
	layout, letters := axisWords(axes)
	given := p.Spec.Setup
	wrong = "layout"
	if layout != given.Layout {
		fields = append(fields, "`layout: \""+layout+"\"`")
	} else if given.Letters != "" {
		wrong = "letters"
	}
	if given.Letters != letters && (given.Letters != "" || axes.Pointy != axes.LetteredRows) {
		fields = append(fields, "`letters: \""+letters+"\"`")
	}
	return wrong, fields
}

func axisWords(axes track.Axes) (layout, letters string) {
	layout, letters = "flat", "columns"
	if axes.Pointy {
		layout = "pointy"
	}
	if axes.LetteredRows {
		letters = "rows"
	}
	return layout, letters
}

func describeAxes(axes track.Axes) string {
	layout, letters := axisWords(axes)
	return layout + " map with lettered " + letters
}
