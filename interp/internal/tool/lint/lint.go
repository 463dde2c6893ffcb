// Package lint finds what loads, but contradicts itself or is probably not meant.
//
// A check is one file. It looks at one setup at a time. Run then merges the findings of all setups:
// one message for one cause, naming the setups that it concerns, less those that the title waives.
// Last, it moves each to the designer's own line that caused it.
//
// The checks know the habits of 18xx games and the names that the standard packs use, but no title.
package lint

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/internal/cores"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Setup is one player count and set of options, as far as it loads.
type Setup struct {
	Players  int
	Options  []string
	Spec     *def.Spec
	Title    *component.Title
	Rules    *rules.Compiler
	Mistakes diag.List // those of loading; a setup that has any is not looked at further
}

// checks each look at the tables and rules of a setup, which several player counts may share. They are run once for those,
// and so are not told the figures that depend on the count. Only checkPlayerTables is.
var checks = []func(*pass){
	checkAxes, checkBorders, checkProvinces, checkExits, checkGrid, checkPlaces, checkStops, checkAreas, checkTerrain,
	checkCatalogue, checkUpgrades, checkColors, checkSupply,
	checkMarket, checkMarks, checkPrices, checkRusting,
	checkPhases, checkPhaseNames, checkTrainLimits, checkDistances, checkHomes, checkTokens, checkAbilities, checkPercentages,
	checkRepeats, checkLayers, checkWords, checkKinds, checkLooseWords, checkProse, checkFlow,
	checkRoles, checkWording, checkPowers,
}

// code is a stable name for a sort of finding.
type code struct {
	name     string
	severity diag.Severity
	waivable bool
}

var codes = map[string]*code{}

func declare(c code) *code {
	codes[c.name] = &c
	return &c
}

func warning(name string) *code { return declare(code{name, diag.Warning, true}) }

func mistake(name string) *code { return declare(code{name, diag.Error, false}) }

// topic is what a finding says, and about what. It is what a waiver names.
type topic struct {
	code  *code
	about string
}

type finding struct {
	topic
	pos     diag.Pos
	message string
	// anywhere says that it stands only if no setup clears its topic.
	anywhere bool
}

// pass is one check's look at one setup.
type pass struct {
	*Setup
	def     *definition
	usage   *usage
	found   []finding
	cleared []topic
}

func (p *pass) report(c *code, about string, pos diag.Pos, format string, args ...any) {
	p.found = append(p.found, finding{topic{c, about}, pos, fmt.Sprintf(format, args...), false})
}

// expect reports something that needs to hold in only one setup, such as that a tile is used.
func (p *pass) expect(holds bool, c *code, about string, pos diag.Pos, format string, args ...any) {
	if holds {
		p.cleared = append(p.cleared, topic{c, about})
		return
	}
	p.report(c, about, pos, format, args...)
	p.found[len(p.found)-1].anywhere = true
}

// Run checks the setups of a title, and returns their Mistakes with what it finds.
func Run(of *def.Definition, setups []*Setup, load Loader) diag.List {
	return examine(newDefinition(of), setups).placed(load)
}

func examine(d *definition, setups []*Setup) *collector {
	t := newCollector(d, setups)
	shared, passes := map[*def.Spec]*pass{}, []*pass{}
	for _, s := range setups {
		if len(s.Mistakes) == 0 && shared[s.Spec] == nil {
			shared[s.Spec] = &pass{Setup: s.uncounted(), def: d}
			passes = append(passes, shared[s.Spec])
		}
	}
	for _, cleared := range cores.MapAfterFirst(len(passes), func(i int) []topic {
		passes[i].usage = newUsage(passes[i].Setup)
		passes[i].run(checks...)
		return passes[i].cleared
	}) {
		t.clear(cleared)
	}
	for i, s := range setups {
		for _, m := range s.Mistakes {
			t.add(m, i)
		}
		if len(s.Mistakes) > 0 {
			continue
		}
		own := &pass{Setup: s, def: d, usage: shared[s.Spec].usage}
		own.run(checkPlayerTables)
		t.clear(own.cleared)
		t.pending[i] = slices.Concat(shared[s.Spec].found, own.found)
	}
	t.settle(!slices.ContainsFunc(setups, func(s *Setup) bool { return len(s.Mistakes) > 0 }))
	return t
}

// run gives each check a pass of its own, and gathers what they find.
func (p *pass) run(checks ...func(*pass)) {
	for _, check := range checks {
		one := &pass{Setup: p.Setup, def: p.def, usage: p.usage}
		check(one)
		p.Setup = one.Setup // checkAxes may have turned the map
		p.found, p.cleared = append(p.found, one.found...), append(p.cleared, one.cleared...)
	}
}

// uncounted is the setup without its player count, and the figures that follow from that.
func (s Setup) uncounted() *Setup {
	title := *s.Title
	title.People, title.BankCash, title.StartingCash, title.CertificateLimit = 0, 0, 0, 0
	s.Players, s.Title = 0, &title
	return &s
}
