// Package proof writes a title out for people: a sheet to hold against the rulebook, and the
// differences between two titles.
package proof

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/interp"
)

// sheet is text in aligned columns.
type sheet struct {
	columns *tabwriter.Writer
	interp.Components
}

// row writes a line. Errors show when the columns are flushed.
func (s *sheet) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = plain.Line(strings.Join(strings.Fields(cell), " "))
	}
	_, _ = fmt.Fprintln(s.columns, "  "+strings.Join(cells, "\t"))
}

func (s *sheet) heading(text string, columns ...string) {
	plain.Fprintf(s.columns, "\n%s\n", strings.ToUpper(text))
	if columns != nil {
		s.row(columns...)
	}
}

func list[T any](items []T, word func(T) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return strings.Join(words, ", ")
}

func count(n int) string {
	if n < 0 {
		return "unlimited"
	}
	return strconv.Itoa(n)
}

func data(all []interp.Datum) string {
	return strings.ReplaceAll(list(all, func(d interp.Datum) string { return d.Name + " " + d.Value + ";" }), ";,", ";")
}

// Write prints a title's components, and then each rule in force with the layer that it came from.
func Write(to io.Writer, t *interp.Title) error {
	var text strings.Builder
	s := &sheet{tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), t.Components()}
	s.box(t)
	s.market()
	s.trains()
	s.companies()
	s.board(t.Entries())
	s.rules(t.Entries())
	if err := s.columns.Flush(); err != nil {
		return err
	}
	var out strings.Builder
	for line := range strings.Lines(text.String()) {
		out.WriteString(strings.TrimRight(line, " ;\n") + "\n")
	}
	_, err := io.WriteString(to, out.String())
	return err
}

func (s *sheet) box(t *interp.Title) {
	info := t.Definition().Info()
	plain.Fprintf(s.columns, "%s (%s)\n", info.Name, t.Setup())
	bank := s.Money(s.Bank)
	if s.UnlimitedBank {
		bank = "unlimited"
	}
	for _, fact := range [][]string{
		{"subtitle", info.Subtitle}, {"designer", info.Designer}, {"publisher", info.Publisher},
		{"players", fmt.Sprintf("%d to %d", info.MinPlayers, info.MaxPlayers)},
		{"bank", bank}, {"starting cash", s.Money(s.StartingCash)}, {"certificate limit", count(s.CertificateLimit)},
		{"hooks", cmp.Or(strings.Join(t.Hooks(), ", "), "none")}, {"digest", t.Definition().Digest()},
	} {
		if fact[1] != "" {
			s.row(fact...)
		}
	}
	if len(info.Options) > 0 {
		s.heading("Options")
	}
	for _, o := range info.Options {
		s.row(o.ID, map[bool]string{true: "on", false: "off"}[slices.Contains(t.Setup().Options, o.ID)], o.Says)
	}
}

func (s *sheet) market() {
	s.heading("Market")
	var rows [][]string
	width := 0
	for _, c := range s.Market {
		rows = append(rows, make([][]string, max(0, c.Row+1-len(rows)))...)
		rows[c.Row] = append(rows[c.Row], make([]string, max(0, c.Column-len(rows[c.Row])))...)
		initials := list(c.Marks, func(mark string) string { return mark[:1] })
		rows[c.Row] = append(rows[c.Row], strconv.Itoa(c.Price)+strings.ReplaceAll(initials, ", ", ""))
		width = max(width, c.Column+1)
	}
	for _, row := range rows {
		s.row(append(row, make([]string, width-len(row))...)...)
	}
}

func (s *sheet) trains() {
	s.heading("Trains", "name", "count", "price", "runs", "gauge", "obsolete on", "rusts on", "")
	for _, t := range s.Trains {
		number, notes := count(t.Count), data(t.Data)
		if t.Card != t.Name {
			number = "side of " + t.Card
		}
		if t.AvailableIn != "" {
			notes += " on sale from phase " + t.AvailableIn + ";"
		}
		for _, old := range t.TradeIns {
			notes += fmt.Sprintf(" %s off for a %s;", s.Money(old.Discount), old.Train)
		}
		s.row(t.Name, number, s.Money(t.Price), t.Distance, t.Gauge, strings.Join(t.ObsoleteOn, ", "), strings.Join(t.RustsOn, ", "), notes)
	}
	s.heading("Phases", "name", "begun by", "train limit", "tiles", "rounds", "")
	for _, p := range s.Phases {
		var limits []string
		for _, l := range p.TrainLimits {
			limits = append(limits, l.Kind+" "+count(l.Limit))
		}
		s.row(p.Name, strings.Join(p.On, ", "), strings.Join(limits, ", "), strings.Join(p.Colors, ", "), count(p.OperatingRounds),
			data(p.Data))
	}
}

func (s *sheet) companies() {
	s.heading("Privates", "id", "name", "value", "income", "")
	for _, p := range s.Privates {
		s.row(p.ID, p.Name, s.Money(p.Value), s.Money(p.Income), data(p.Data))
	}
	if slices.ContainsFunc(s.Privates, func(p interp.Private) bool { return p.Says != "" }) {
		s.heading("What the privates do")
	}
	for _, p := range s.Privates {
		if p.Says != "" {
			s.row(p.ID, p.Says)
		}
	}
	s.heading("Companies", "id", "name", "kind", "home", "tokens", "certificates", "")
	for _, c := range s.Companies {
		s.row(c.ID, c.Name, c.Kind, c.Home, list(c.Tokens, count), list(c.Shares, count), data(c.Data))
	}
}

func field(e interp.Entry, name string) string {
	for _, f := range e.Fields {
		if f.Name == name {
			return strings.Trim(f.Value, `"`)
		}
	}
	return ""
}

func (s *sheet) board(entries []interp.Entry) {
	track := map[[2]string]string{}
	for _, e := range entries {
		track[[2]string{e.Table, e.Key}] = field(e, "track")
	}
	s.heading("Map", "hex", "name", "colour", "printed")
	hexes := slices.SortedFunc(slices.Values(s.Hexes), func(a, b interp.Hex) int {
		if s.LetteredRows {
			return cmp.Or(a.Y-b.Y, a.X-b.X)
		}
		return cmp.Or(a.X-b.X, a.Y-b.Y)
	})
	for _, h := range hexes {
		s.row(h.ID, h.Name, h.Printed.Color, track[[2]string{"hexes", h.ID}]+" "+data(h.Data))
	}
	s.heading("Tiles", "tile", "colour", "count", "design")
	colors := []string{"white", "yellow", "green", "brown", "gray"}
	for _, t := range slices.SortedFunc(slices.Values(s.Tiles), func(a, b interp.Design) int {
		return cmp.Or(slices.Index(colors, a.Color)-slices.Index(colors, b.Color), len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
	}) {
		design := track[[2]string{"tiles", t.Name}] + " " + data(t.Data)
		if len(t.Upgrades) > 0 {
			design += " -> " + strings.Join(t.Upgrades, " ")
		}
		s.row(t.Name, t.Color, count(t.Count), design)
	}
}

// rules lists every entry that has a sentence, with what it is attached to.
func (s *sheet) rules(entries []interp.Entry) {
	table := ""
	for _, e := range entries {
		if e.Says == "" {
			continue
		}
		if e.Table != table {
			table = e.Table
			s.heading(table)
		}
		says := e.Says
		if about := cmp.Or(field(e, "point"), field(e, "on"), field(e, "after"), field(e, "checks")); about != "" {
			says += " (" + strings.NewReplacer(`"`, "", "[", "", "]", "").Replace(about) + ")"
		}
		if value := field(e, "value"); value != "" && (e.Table == "constants" || len(value) < 8) {
			says += " = " + value
		}
		s.row(e.Key, "["+e.Layer+"]", says)
	}
}
