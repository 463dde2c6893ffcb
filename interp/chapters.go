package interp

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
)

// Chapter is a part of a Rulebook.
type Chapter struct {
	// Kind is "setup", "round", "events", "ending" or "state".
	Kind    string `json:"kind"`
	Heading string `json:"heading"`
	// Round is the clause of a round itself. Recurs says that play comes back to it, and Inserted that only an effect starts it.
	Round    *Clause   `json:"round,omitempty"`
	Recurs   bool      `json:"recurs,omitempty"`
	Inserted bool      `json:"inserted,omitempty"`
	Sections []Section `json:"sections"`
}

// Section is a step, or what happens at some moment, and then the points, helpers and further steps that those rules bring in.
type Section struct {
	// Step is the key of its step, or else Event is the name of the moment, if it has one.
	Step  string `json:"step,omitempty"`
	Event string `json:"event,omitempty"`
	// Aside says that the step is not one of a turn's own, but an interrupt or a side step.
	Aside   bool     `json:"aside,omitempty"`
	Clauses []Clause `json:"clauses"`
}

// Chapters lists the rules in the order of play: set-up, each round with its steps, what can happen at any time, the end, and the
// variables. A rule stands where play is nearest to it.
func (b *Rulebook) Chapters() []Chapter {
	o := outline{Rulebook: b, taken: map[rules.Ref]bool{}, under: map[rules.Ref][]rules.Ref{}, brought: map[rules.Ref][]rules.Ref{}}
	chapters := o.plan()
	// The rounds that recur have first claim on what several places share, and an opening round has the last.
	for rank := range ranks {
		var queue []claim
		for _, c := range chapters {
			for _, s := range c.sections {
				if s.rank == rank {
					queue = append(queue, o.seed(s)...)
				}
			}
		}
		o.spread(queue)
	}
	var all []Chapter
	for _, c := range chapters {
		for _, s := range c.sections {
			s.Clauses = slices.DeleteFunc(o.trees(o.inReadingOrder(s)), func(c Clause) bool {
				return (c.Table == "events" || s.Aside && c.Table == "steps") && len(c.Under)+len(c.Also) == 0
			})
			if len(s.Clauses) > 0 {
				c.Sections = append(c.Sections, s.Section)
			}
		}
		if c.Round != nil || c.Sections != nil {
			all = append(all, c.Chapter)
		}
	}
	return all
}

// The ranks of sections, in the order in which they claim rules.
const (
	rankTurn = iota
	rankMoment
	rankAside
	rankRest
	ranks
)

type chapterPlan struct {
	Chapter
	sections []*sectionPlan
}

type sectionPlan struct {
	Section
	rank int
	// round is the one whose own needs it takes, roots are the rules that it is for, and heads those that it has taken.
	round        rules.Ref
	roots, heads []rules.Ref
}

// A claim is a section's on what one of its rules needs.
type claim struct {
	section *sectionPlan
	rule    rules.Ref
}

type outline struct {
	*Rulebook
	taken map[rules.Ref]bool
	// under has the parts that stand under a rule, and brought the rules that it has brought into its section.
	under, brought map[rules.Ref][]rules.Ref
}

func (o *outline) plan() []*chapterPlan {
	chapters := []*chapterPlan{{Chapter{Kind: "setup", Heading: "Setting up"}, []*sectionPlan{o.moment("game_started", "", rankRest)}}}
	for _, round := range o.rounds() {
		chapters = append(chapters, o.planRound(round))
	}
	events := &chapterPlan{Chapter: Chapter{Kind: "events", Heading: "At any time"}}
	for _, e := range builtin.Events {
		if e.Name != "game_started" && e.Name != "round_ended" && e.Name != "game_ending" {
			events.sections = append(events.sections, o.moment(e.Name, "", rankAside))
		}
	}
	point := func(name string) rules.Ref { return rules.Ref{Table: "points", Key: name} }
	events.sections = append(events.sections, &sectionPlan{rank: rankRest, roots: []rules.Ref{point("decider")}})
	result := &sectionPlan{rank: rankMoment, roots: []rules.Ref{point("worth"), point("scored"), point("debt")}}
	state := &sectionPlan{rank: rankRest}
	for _, v := range o.title.spec.Variables {
		if !o.Idle("variables", v.Key) {
			state.roots = append(state.roots, rules.Ref{Table: "variables", Key: v.Key})
		}
	}
	ending := []*sectionPlan{o.moment("round_ended", "", rankMoment), o.moment("game_ending", "", rankMoment), result}
	return append(chapters, events, &chapterPlan{Chapter{Kind: "ending", Heading: "The end of the game"}, ending},
		&chapterPlan{Chapter{Kind: "state", Heading: "What the game keeps track of"}, []*sectionPlan{state}})
}

// following adds the rounds that can come after one. A round's last `next` is the usual one, and so comes first.
func (o *outline) following(round rules.Ref, all []rules.Ref) []rules.Ref {
	for _, next := range slices.Backward(o.force.Needs[round]) {
		if next.Table == "rounds" && !slices.Contains(all, next) {
			all = o.following(next, append(all, next))
		}
	}
	return all
}

// sequence has the first round, and all that follow from it.
func (o *outline) sequence() []rules.Ref {
	book := o.title.book
	first := rules.Ref{Table: "rounds", Key: book.Rounds[book.FirstRound].Name}
	return o.following(first, []rules.Ref{first})
}

func (o *outline) rounds() []rules.Ref {
	all := o.sequence()
	for _, round := range o.title.book.Rounds {
		if r := (rules.Ref{Table: "rounds", Key: round.Name}); o.force.Has[r] && !slices.Contains(all, r) {
			all = append(all, r)
		}
	}
	return all
}

func (o *outline) planRound(round rules.Ref) *chapterPlan {
	c := &chapterPlan{Chapter: Chapter{Kind: "round", Round: new(o.clause(round)), Inserted: !slices.Contains(o.sequence(), round)}}
	c.Heading = strings.ToUpper(round.Key[:1]) + strings.ReplaceAll(strings.TrimSuffix(round.Key[1:], "_round"), "_", " ") + " round"
	c.Recurs = !c.Inserted && slices.Contains(o.following(round, nil), round)
	rank := func(usual int) int {
		if c.Recurs {
			return usual
		}
		return rankRest
	}
	start := o.moment("round_started", round.Key, rank(rankTurn))
	start.round = round
	c.sections = append(c.sections, start, o.moment("turn_started", round.Key, rank(rankMoment)))
	var asides []*sectionPlan
	for _, step := range o.force.Parts[round] {
		s := &sectionPlan{Section: Section{Step: step.Key}, rank: rank(rankTurn), roots: []rules.Ref{step}}
		if kind := o.field(step, "kind"); kind == "side" || kind == "interrupt" {
			s.Aside, s.rank, asides = true, rank(rankAside), append(asides, s)
		} else {
			c.sections = append(c.sections, s)
		}
	}
	c.sections = append(slices.Concat(c.sections, asides),
		o.moment("turn_ended", round.Key, rank(rankMoment)), o.moment("round_ended", round.Key, rank(rankMoment)))
	return c
}

// moment is the section for the triggers of a built-in event. Only those of a round or a turn are told apart by their round.
func (o *outline) moment(event, during string, rank int) *sectionPlan {
	s := &sectionPlan{Section: Section{Event: event}, rank: rank}
	byRound := strings.HasPrefix(event, "round_") || strings.HasPrefix(event, "turn_")
	for _, t := range o.title.spec.Triggers {
		if t.On.S == event && o.force.Has[rules.Ref{Table: "triggers", Key: t.Key}] && (!byRound || t.During.S == during) {
			s.roots = append(s.roots, rules.Ref{Table: "triggers", Key: t.Key})
		}
	}
	return s
}

// seed gives a section its own rules. A step that another round has is named again, without what is under it.
func (o *outline) seed(s *sectionPlan) (claims []claim) {
	for _, root := range s.roots {
		if !o.taken[root] {
			s.heads, claims = append(s.heads, root), append(claims, o.take(s, root)...)
		} else if root.Table == "steps" {
			s.heads = append(s.heads, rules.Ref{Table: again, Key: root.Key})
		}
	}
	return append(claims, claim{s, s.round})
}

// again is the table of a step that has been set out elsewhere.
const again = "again"

// take marks a rule as placed, with all its parts and constants that are still free.
func (o *outline) take(s *sectionPlan, r rules.Ref) []claim {
	o.taken[r] = true
	claims := []claim{{s, r}}
	constants := slices.DeleteFunc(slices.Clone(o.force.Needs[r]), func(need rules.Ref) bool { return need.Table != "constants" })
	for _, part := range slices.Concat(constants, o.force.Parts[r]) {
		if !o.taken[part] {
			o.under[r] = append(o.under[r], part)
			claims = append(claims, o.take(s, part)...)
		}
	}
	return claims
}

// spread is a breadth-first search from several sections at once.
func (o *outline) spread(queue []claim) {
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0].section
		for _, need := range o.force.Needs[queue[0].rule] {
			if !o.taken[need] && !o.hasOwnPlace(need) {
				o.brought[queue[0].rule] = append(o.brought[queue[0].rule], need)
				queue = append(queue, o.take(s, need)...)
			}
		}
	}
}

// hasOwnPlace reports whether something belongs to a chapter or a step, whatever else mentions it.
func (o *outline) hasOwnPlace(r rules.Ref) bool {
	if r.Table != "steps" && r.Table != "moves" {
		return r.Table == "rounds" || r.Table == "variables" || r.Table == rules.Queries
	}
	for whole, parts := range o.force.Parts {
		if o.force.Has[whole] && slices.Contains(parts, r) {
			return true
		}
	}
	return false
}

// inReadingOrder has a section's own rules, and then what they have brought in, depth first, so that like stays with like.
func (o *outline) inReadingOrder(s *sectionPlan) []rules.Ref {
	all := slices.Clone(s.heads)
	var visit func(r rules.Ref)
	visit = func(r rules.Ref) {
		for _, next := range o.brought[r] {
			all = append(all, next)
			visit(next)
		}
		for _, part := range o.under[r] {
			visit(part)
		}
	}
	for _, head := range append(slices.Clone(s.heads), s.round) {
		visit(head)
	}
	return all
}

// trees leaves out a rule that is void, and has in its place what makes it so.
func (o *outline) trees(refs []rules.Ref) (all []Clause) {
	for _, r := range refs {
		if c := o.tree(r); o.force.Void[r] {
			all = append(all, c.Under...)
		} else if c.Says != "" || c.Under != nil {
			all = append(all, c)
		}
	}
	return all
}

func (o *outline) tree(r rules.Ref) Clause {
	whole := r
	if r.Table == again {
		whole.Table = "steps"
	}
	c := o.clause(whole)
	c.Under = o.trees(o.under[r])
	for _, part := range o.force.Parts[whole] {
		switch {
		case slices.Contains(o.under[r], part), o.force.Void[part]:
		case part.Table == "exceptions": // the check would be wrong without it
			c.Under = append(c.Under, o.clause(part))
		default:
			c.Also = append(c.Also, part.Key)
		}
	}
	return c
}
