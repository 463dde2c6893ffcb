package lint

import (
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	oddTable  = warning("player-table")
	bankShort = mistake("bank")
)

// checkPlayerTables looks at the figures that depend on the player count.
func checkPlayerTables(p *pass) {
	s := p.Spec.Setup
	p.playerTable("cash", s.Cash, true)
	p.playerTable("certificate_limit", s.CertificateLimit, true)
	p.playerTable("bank", s.Bank, false)
	figure := func(n *def.Node) Pos {
		if own := n.Get(itoa(p.Players)); own != nil {
			return own.Pos
		}
		return n.Pos
	}
	t := p.Title
	switch dealt := p.Players * t.StartingCash; {
	case t.UnlimitedBank:
	case dealt >= t.BankCash:
		p.report(bankShort, "bank", figure(s.Bank), "the bank has %d, and cannot pay %d players %d each and go on",
			t.BankCash, p.Players, t.StartingCash)
	case 5*dealt > 3*t.BankCash:
		p.report(oddTable, "bank", figure(s.Bank), "the players are dealt %d of the bank's %d, so it will soon break", dealt, t.BankCash)
	case 20*dealt < t.BankCash && t.BankCash < 99_999 && s.Cash.Kind == def.Int || 25*dealt < t.BankCash && p.isInLine(s.Cash):
		p.report(oddTable, "bank", figure(s.Bank), "the bank has %d, and the players only %d between them; is a digit too many or too few?",
			t.BankCash, dealt)
	}
	if t.CertificateLimit < 2 || t.CertificateLimit > 99 {
		p.report(oddTable, "certificate_limit "+itoa(p.Players), figure(s.CertificateLimit),
			"a certificate limit of %d is far from any usual one", t.CertificateLimit)
	}
}

// isInLine reports whether the figure for this player count is in line with the rest of its table.
func (p *pass) isInLine(table *def.Node) bool {
	return !slices.ContainsFunc(p.found, func(f finding) bool { return f.pos == table.Get(itoa(p.Players)).AsText().Pos })
}

// playerTable checks the row for this player count. A share is what each player gets of a total.
func (p *pass) playerTable(name string, table *def.Node, share bool) {
	var totals []int
	for _, f := range table.Fields {
		count, _ := strconv.Atoi(f.Key) // the schema has checked the form
		if count < p.def.title.MinPlayers || count > p.def.title.MaxPlayers || f.Key != itoa(count) {
			if p.def.owns(f.Pos) {
				p.report(oddTable, name+" "+f.Key, f.Pos, "%s has a figure for %q players, and the title is for %d to %d",
					name, f.Key, p.def.title.MinPlayers, p.def.title.MaxPlayers)
			}
			continue
		}
		totals = append(totals, f.Value.AsInt())
		if share {
			totals[len(totals)-1] *= count
		}
	}
	if table.Get(itoa(p.Players)) != nil {
		p.playerRow(name, table, share, totals)
	}
}

func (p *pass) playerRow(name string, table *def.Node, share bool, totals []int) {
	own, fewer := table.Get(itoa(p.Players)), table.Get(itoa(p.Players-1))
	about, n, total := name+" "+itoa(p.Players), own.AsInt(), own.AsInt()
	if share {
		total *= p.Players
	}
	// Two players often get less in all, as the game is cut down for them.
	usual, least := median(totals), 80
	if p.Players == 2 {
		least = 60
	}
	switch {
	case share && isFlat(table):
		p.flatRow(name, table, fewer, own)
	case share && len(totals) > 2 && (100*total > 122*usual || 100*total < least*usual):
		p.report(oddTable, about, own.Pos, "%s is %d for %d players, and the other rows suggest about %d",
			name, n, p.Players, usual/p.Players)
	case name == "cash" && p.Players > 2 && 100*abs(total-usual) > 3*usual &&
		len(filter(totals, func(t int) bool { return 100*abs(t-usual) <= usual })) >= max(3, len(totals)-2):
		p.report(oddTable, about, own.Pos, "%s is %d for %d players, and the other rows share out %d, which would be %d each",
			name, n, p.Players, usual, usual/p.Players)
	case fewer == nil:
	case share && (n > fewer.AsInt() || n == fewer.AsInt() && p.Players > 3 && len(totals) > 2):
		p.rises(name, fewer, own)
	case !share && n < fewer.AsInt():
		p.report(oddTable, about, own.Pos, "the bank is %d for %d players, and only %d for %d", fewer.AsInt(), p.Players-1, n, p.Players)
	}
}

func (p *pass) flatRow(name string, table, fewer, own *def.Node) {
	about, n := name+" "+itoa(p.Players), own.AsInt()
	if figure := median(mapped(table.Fields, func(f def.Field) int { return f.Value.AsInt() })); 3*n > 4*figure || 4*n < 3*figure {
		p.report(oddTable, about, own.Pos, "%s is %d for %d players, and about %d in the other rows", name, n, p.Players, figure)
	} else if fewer != nil && n > fewer.AsInt() {
		p.rises(name, fewer, own)
	}
}

func (p *pass) rises(name string, fewer, own *def.Node) {
	p.report(oddTable, name+" "+itoa(p.Players), own.Pos, "%s is %s for %d players and %s for %d; it usually falls as players are added",
		name, fewer.Text, p.Players-1, own.Text, p.Players)
}

// isFlat reports whether a table repeats figures as a habit, and so does not share out a total.
func isFlat(table *def.Node) bool {
	figures := mapped(table.Fields, func(f def.Field) int { return f.Value.AsInt() })
	return len(slices.Compact(slices.Sorted(slices.Values(figures)))) < len(figures)-1
}
