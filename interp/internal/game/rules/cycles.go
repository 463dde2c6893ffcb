package rules

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
)

// callGraph records what each point, helper and move reads, to refuse recursion.
type callGraph struct {
	order   []*Rule
	rules   map[expr.Symbol]*Rule
	uses    map[*Rule][]expr.Symbol
	current *Rule
}

func newCallGraph() callGraph {
	return callGraph{rules: map[expr.Symbol]*Rule{}, uses: map[*Rule][]expr.Symbol{}}
}

func (g *callGraph) add(s expr.Symbol, rule *Rule) {
	g.rules[s], g.order = rule, append(g.order, rule)
}

// within counts everything compiled during f as read by a rule.
func (g *callGraph) within(rule *Rule, f func()) {
	g.current = rule
	f()
	g.current = nil
}

func (g *callGraph) note(uses []expr.Symbol) {
	if g.current != nil {
		g.uses[g.current] = append(g.uses[g.current], uses...)
	}
}

func (g *callGraph) reportCycles(report *diag.Report) {
	done := map[*Rule]bool{}
	var visit func(path []*Rule)
	visit = func(path []*Rule) {
		rule := path[len(path)-1]
		if first := slices.Index(path, rule); first < len(path)-1 {
			var names []string
			for _, r := range path[first:] {
				names = append(names, r.Name)
			}
			report.Add(rule.Pos, "cycle", "%s %s depends on itself: %s", rule.Kind, rule.Name, strings.Join(names, " -> "))
			return
		}
		if !done[rule] {
			for _, s := range g.uses[rule] {
				if next := g.rules[s]; next != nil {
					visit(append(path, next))
				}
			}
			done[rule] = true
		}
	}
	for _, rule := range g.order {
		visit([]*Rule{rule})
	}
}
