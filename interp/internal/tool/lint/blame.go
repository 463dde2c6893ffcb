package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Loader loads one setup of a title, as far as it goes.
type Loader func(d *def.Definition, players int, options []string) *Setup

// mostTrials bounds how many altered copies of a title are loaded to place its findings.
const mostTrials = 150

// blamer moves a finding from an entry that was right to the later edit that made it wrong.
//
// It does so by delta debugging, and so needs nothing from the checks: an edit is the cause if the title without it loses the
// finding, and gains no mistake of loading. It undoes a whole layer first, and then its tables, entries and fields.
type blamer struct {
	*definition
	load   Loader
	edits  []*edit
	editAt func(Pos) *edit
	trials map[string]*collector
}

// Place puts the mistakes of loading one setup where Run would.
func Place(of *def.Definition, s *Setup, mistakes diag.List, load Loader) diag.List {
	t := newCollector(newDefinition(of), []*Setup{s})
	for _, m := range mistakes {
		t.add(m, 0)
	}
	return t.placed(load)
}

// advice matches the end of a message that guesses at a typo.
var advice = regexp.MustCompile(`; (did you mean|the choices are|it is in lower case).*`)

// placed gives each cause at the designer's own line for it. None is left in a built-in file, unless the title is in one itself.
func (t *collector) placed(load Loader) (all diag.List) {
	b := blamer{definition: t.def, load: load, trials: map[string]*collector{}}
	if t.causes != nil && !diag.IsBuiltIn(t.def.title.Pos) {
		b.edits = editsOf(t.def.title)
		b.editAt = locator(b.edits)
	}
	others := map[diag.Diagnostic][]string{}
	for _, c := range t.causes {
		d, other := b.move(c, t.setups[c.in[0]])
		if where := t.describe(c.in); where != "" && !strings.Contains(d.Message, where) {
			d.Message += " (with " + where + ")"
		}
		d.Message += c.hint
		if others[d] == nil {
			all = append(all, d)
		}
		others[d] = append(others[d], other)
	}
	for i, d := range all {
		const mostNamed = 3
		places := filter(others[d], func(s string) bool { return s != "" })
		if len(places) > mostNamed+1 {
			places = append(places[:mostNamed], fmt.Sprintf("%d other places", len(places)-mostNamed))
		}
		if places != nil {
			all[i].Message = "this affects " + list(places, "and") + ": " + d.Message
		}
	}
	all.Sort()
	return all
}

// move gives a cause at its new position, and names the place that it comes from.
func (b *blamer) move(c *cause, s *Setup) (d diag.Diagnostic, from string) {
	if b.edits == nil {
		return c.Diagnostic, ""
	}
	d, from = c.Diagnostic, c.Pos.String()
	victim := b.editAt(c.Pos)
	if c.File == b.title.Pos.File && c.Line == b.title.Pos.Line && (c.Code == "missing" || c.key.pos == b.title.Pos) {
		victim, from = &edit{layer: -1}, "" // it is about the title as a whole
	} else if victim != nil {
		from = fmt.Sprintf("%s.%s (%s)", victim.part(byTable).Key, victim.part(byKey).Key, c.Pos)
	}
	culprit, pos := b.search(c, s, b.suspects(c, s, victim), byLayer)
	switch {
	case culprit != nil && culprit.takesAway() && len(s.Mistakes) > 0:
		d.Message = advice.ReplaceAllString(d.Message, "")
	case culprit == nil && diag.IsBuiltIn(c.Pos):
		pos = b.brought(victim, c)
	case culprit == nil:
		return d, ""
	}
	at := b.title.Sources.Diagnostic(pos, "", "")
	d.Pos, d.Source = at.Pos, at.Source
	return d, from
}

// suspects lists the designer's edits that are in force and may have broken an entry. Those that the message names come first.
func (b *blamer) suspects(c *cause, s *Setup, victim *edit) []*edit {
	// A title's new entries are the other half of its own packs and boards, so a finding there is as likely to be right where it is.
	foreign := diag.IsBuiltIn(c.Pos) || victim != nil && victim.layer >= 0 && victim.layer < b.title.Inherited
	all := filter(b.edits, func(e *edit) bool {
		return !diag.IsBuiltIn(e.part(byKey).Pos) && slices.Contains(s.Spec.Applied, e.part(byLayer).Key) &&
			(diag.IsBuiltIn(c.Pos) || victim != nil && e.after(victim)) && (foreign || e.nested || e.verb != "")
	})
	named := c.names()
	return append(filter(all, named), filter(all, func(e *edit) bool { return !named(e) })...)
}

var messageWord = regexp.MustCompile(`[^\s",;:?()]+`)

// names makes a test for an edit whose key is a word of the message.
func (c *cause) names() func(*edit) bool {
	words := messageWord.FindAllString(advice.ReplaceAllString(c.Message, ""), -1)
	return func(e *edit) bool { return slices.Contains(words, e.part(byKey).Key) }
}

// search groups edits by a step of their paths, and finds the smallest group whose undoing cures a finding.
// It gives that group's first edit, or nil, and where the group is written.
func (b *blamer) search(c *cause, s *Setup, edits []*edit, depth int) (*edit, Pos) {
	for len(edits) > 0 {
		first := edits[0]
		alike := func(e *edit) bool { return e.layer == first.layer && e.part(depth).Key == first.part(depth).Key }
		group := filter(edits, alike)
		edits = filter(edits, func(e *edit) bool { return !alike(e) })
		without := b.trial(s, group)
		if without == nil {
			break
		} else if without.byKey[c.key] != nil {
			continue
		}
		if slices.ContainsFunc(group, func(e *edit) bool { return len(e.path) > depth+1 }) {
			if culprit, pos := b.search(c, s, group, depth+1); culprit != nil {
				return culprit, pos
			}
		}
		// Putting back what a message misses may let loading go on to other mistakes.
		restored := len(group) == 1 && first.takesAway() && c.names()(first) && len(s.Mistakes) > 0
		if (depth > byLayer || first.nested) && (restored || len(without.setups[0].Mistakes.Besides(s.Mistakes)) == 0) {
			return first, first.part(depth).Pos
		}
	}
	return nil, Pos{}
}

// trial checks a setup without some edits of one layer. It gives nil once there have been too many.
func (b *blamer) trial(s *Setup, edits []*edit) *collector {
	key := fmt.Sprint(s.Players, s.Options, edits)
	if b.trials[key] == nil && len(b.trials) < mostTrials {
		d := *b.definition
		d.title = undone(*b.title, edits)
		b.trials[key] = examine(&d, []*Setup{b.load(d.title, s.Players, s.Options)})
	}
	return b.trials[key]
}

// brought is where the title takes on a built-in entry that no edit of its own has broken.
func (b *blamer) brought(victim *edit, c *cause) Pos {
	patterns := []string{`\bextends\b`, `\bpacks\b`}
	if c.Code == "missing" && strings.HasSuffix(c.Message, " players") {
		patterns = []string{`\bplayers\b`}
	} else if victim != nil && victim.layer >= b.title.Inherited {
		patterns = []string{`\w+\.` + regexp.QuoteMeta(b.title.Layers[victim.layer].Name) + `\b`, `\bpacks\b`}
	}
	at := b.title.Pos
	lines := strings.Split(b.title.Sources[at.File], "\n")
	for _, pattern := range mapped(patterns, regexp.MustCompile) {
		for n := max(at.Line, 1); n <= len(lines); n++ {
			code, _, _ := strings.Cut(lines[n-1], "//")
			if span := pattern.FindStringIndex(code); span != nil {
				return Pos{File: at.File, Line: n, Column: span[0] + 1}
			}
		}
	}
	return at
}
