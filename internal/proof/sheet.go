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
	book *interp.Rulebook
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

// Write prints a title as a rulebook is ordered: its components, the rules in force in the order of play, and the map and tiles.
func Write(to io.Writer, t *interp.Title) error {
	var text strings.Builder
	book := t.Rulebook()
	s := &sheet{tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), book.Components(), book}
	s.box(t)
	s.companies()
	s.trains()
	s.market()
	s.rules()
	s.board(t.Entries(), t.Upgrades())
	s.idle(t)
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

// figure is a printed figure, unless no rule in force reads it by its name in CEL.
func (s *sheet) figure(text, query string) string {
	if !s.book.Reads(query) {
		return "by rule"
	}
	return text
}

// varied warns that value rules can change a printed figure.
func (s *sheet) varied(point string) string {
	rules := slices.DeleteFunc(s.book.Answer(point, "").Rules, func(c interp.Clause) bool { return c.Table == "points" })
	if len(rules) == 0 {
		return ""
	}
	return " (see " + list(rules, func(c interp.Clause) string { return c.Key }) + ")"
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
		{"bank", bank}, {"starting cash", s.figure(s.Money(s.StartingCash), "starting_cash")},
		{"certificate limit", s.figure(count(s.CertificateLimit), "printed_certificate_limit") + s.varied("certificate_limit")},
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
	s.heading("Trains", "name", "count", "price"+s.varied("train_price"), "runs", "gauge", "obsolete on", "rusts on", "")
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
	s.heading("Phases", "name", "begun by", "train limit"+s.varied("train_limit"), "tiles", "rounds"+s.varied("operating_rounds"), "")
	for _, p := range s.Phases {
		var limits []string
		for _, l := range p.TrainLimits {
			limits = append(limits, l.Kind+" "+count(l.Limit))
		}
		s.row(p.Name, strings.Join(p.On, ", "), s.figure(strings.Join(limits, ", "), "Phase.train_limit"),
			s.figure(strings.Join(p.Colors, ", "), "Phase.colors"), s.figure(count(p.OperatingRounds), "Phase.operating_rounds"),
			data(p.Data))
	}
}

func (s *sheet) companies() {
	s.heading("Privates", "id", "name", "value", "income"+s.varied("private_income"), "")
	for _, p := range s.Privates {
		s.row(p.ID, p.Name, s.Money(p.Value), s.figure(s.Money(p.Income), "Entity.income"), data(p.Data))
	}
	if slices.ContainsFunc(s.Privates, func(p interp.Private) bool { return p.Says != "" }) {
		s.heading("What the privates do")
	}
	for _, p := range s.Privates {
		if p.Says != "" {
			s.row(p.ID, p.Says)
		}
	}
	s.heading("Companies", "id", "name", "kind", "home", "tokens"+s.varied("token_cost"), "certificates", "")
	for _, c := range s.Companies {
		tokens := list(c.Tokens, count)
		if !s.book.Reads("Token.price") {
			tokens = count(len(c.Tokens)) + ", priced by rule"
		}
		s.row(c.ID, c.Name, c.Kind, c.Home, tokens, list(c.Shares, count), data(c.Data))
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

func (s *sheet) board(entries []interp.Entry, upgrades map[string][]string) {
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
		if len(upgrades[t.Name]) > 0 {
			design += " -> " + strings.Join(upgrades[t.Name], " ")
		}
		s.row(t.Name, t.Color, count(t.Count), design)
	}
}
