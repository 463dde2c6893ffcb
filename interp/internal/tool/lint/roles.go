package lint

import "github.com/trestle18xx/trestle/interp/internal/diag"

// A declared role is trusted where nothing else is known, so a title whose declaration is too narrow may waive this.
var wrongRole = declare(code{"role", diag.Error, true})

// checkRoles finds reads that can only fail, such as the price of a player.
func checkRoles(p *pass) {
	for _, m := range p.Rules.Misreads() {
		p.report(wrongRole, m.Rule.Name, p.def.title.Sources.Locate(m.Text, m.Offset), "%s", m.Message)
	}
}
