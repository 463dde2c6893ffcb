package proof

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/interp"
)

var moments = map[string]string{
	"round_started": "When a round begins", "turn_started": "When a turn begins", "turn_ended": "When a turn ends",
	"round_ended": "When a round ends", "phase_started": "When a phase begins", "price_moved": "When a price moves",
	"tile_laid": "When a tile is laid", "token_placed": "When a token is placed", "closed": "When something closes",
	"game_ending": "When the game ends", "game_waits": "When the game is about to wait",
}

// leads say how a rule bears on the one that it stands under.
var leads = map[string]string{"moves": "move: ", "checks": "- ", "routes": "- ", "bonuses": "bonus: ", "exceptions": "except: ",
	"triggers": "then: ", "values": "but: "}

// line writes text that has no columns.
func (s *sheet) line(depth int, text string) {
	plain.Fprintf(s.columns, "%s%s\n", strings.Repeat("  ", depth), plain.Line(strings.Join(strings.Fields(text), " ")))
}

func (s *sheet) rules() {
	s.heading("The rules")
	s.line(1, `Each is followed by its name and its layer. Under a rule, the last "but" that applies takes its place.`)
	for _, chapter := range s.book.Chapters() {
		s.heading(chapter.Heading)
		if chapter.Round != nil {
			s.clause(1, "", *chapter.Round)
		}
		for _, section := range chapter.Sections {
			heading, depth := moments[section.Event], 1
			if section.Step != "" {
				heading = map[bool]string{false: "Step: ", true: "When it applies: "}[section.Aside]
				heading += strings.ReplaceAll(section.Step, "_", " ")
			}
			if heading != "" || len(chapter.Sections) > 1 {
				s.line(0, "")
				s.line(1, cmp.Or(heading, section.Event, map[string]string{"ending": "The result", "events": "Who decides"}[chapter.Kind]))
				depth++
			}
			for i, c := range section.Clauses {
				if i == 1 && section.Step != "" {
					s.line(0, "")
				}
				s.clause(depth, "", c)
			}
		}
	}
}

func (s *sheet) clause(depth int, lead string, c interp.Clause) {
	name := c.Key
	if first := slices.IndexFunc(c.Under, func(u interp.Clause) bool { return u.Table == "values" }); c.Says == "" && first >= 0 {
		// The point's own answer never counts, so its first value rule stands in its place.
		rest := slices.Delete(slices.Clone(c.Under), first, first+1)
		c = c.Under[first]
		name, c.Under = c.Key+" for "+name, slices.Concat(c.Under, rest)
	}
	says := c.Says
	switch {
	case c.Per != "":
		says += " Each " + strings.ReplaceAll(c.Per, "_", " ") + " sets it in its `data`"
		if c.Value != "" {
			says += ", or else it is " + c.Value
		}
		says += "."
	case c.Value != "":
		says += " = " + c.Value
	}
	s.line(depth, lead+says+" ["+name+", "+c.Layer+"]")
	for _, f := range c.Amended {
		if strings.HasPrefix(f.Value, "[{") { // effects and terms are unreadable on one line
			f.Value = "[…]"
		}
		s.line(depth+1, "amended since that was written: "+f.Name+" "+f.Value)
	}
	for _, under := range c.Under {
		s.clause(depth+1, leads[under.Table], under)
	}
	if c.Also != nil {
		s.line(depth+1, "also, as given elsewhere: "+strings.Join(c.Also, ", "))
	}
}

// machinery has the tables whose entries may be there only for other moves to be like, or for a quirk that is off.
var machinery = []string{"moves", "variables", "helpers"}

// idle names the rules that the title itself wrote, and that never count. Its designer may have thought that they did.
func (s *sheet) idle(t *interp.Title) {
	own := slices.DeleteFunc(t.Entries(), func(e interp.Entry) bool {
		return e.Layer != t.Definition().Info().Name || slices.Contains(machinery, e.Table) || !s.book.Idle(e.Table, e.Key)
	})
	if len(own) > 0 {
		s.heading("Not in force")
		s.line(1, "The title gives these, but they are overridden, or no rule in force uses them.")
	}
	for _, e := range own {
		s.row(e.Table, e.Key, e.Pos.String())
	}
}
