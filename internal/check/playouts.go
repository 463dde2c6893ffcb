package check

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/trestle18xx/trestle/internal/cores"
	"github.com/trestle18xx/trestle/interp"
)

// The lengths of games, in actions.
const (
	shortGame = 200
	wholeGame = 20_000
)

// Exploring is the percentage of a bot's decisions that are random, where it is looking for trouble.
const Exploring = 10

var errInvariant = errors.New("an invariant is broken")

// playout is how one bot game went.
type playout struct {
	setup   interp.Setup
	seed    int
	failure error
	// record leads to the failure. It is nil if there was none, or the game did not start.
	record       *interp.Record
	rules, fired []interp.Rule
}

func (c child) play(d *interp.Definition, setup interp.Setup, seed, actions int) (p playout) {
	p.setup, p.seed = setup, seed
	title, err := d.Title(setup)
	var g *interp.Game
	if err == nil {
		g, err = title.NewGame(int64(seed))
	}
	p.failure = err
	if err != nil {
		return p
	}
	bot := interp.NewBot(int64(seed), Exploring)
	failed, err := c.advance(g, bot, actions)
	switch {
	case err != nil || actions < wholeGame:
		p.failure = err
	case g.Over():
		p.failure = bot.Finish(g) // which judges the ending
	default:
		p.failure = fmt.Errorf("%w in %d actions", interp.ErrEndless, actions)
	}
	p.rules, p.fired = title.Rules(), g.Fired()
	if p.failure != nil {
		p.record, _ = g.Record() // a rule that fails in scoring still leaves the actions
	}
	if p.record != nil && failed != nil {
		failed.ID = interp.Number(len(p.record.Actions) + 1)
		p.record.Actions = append(p.record.Actions, *failed)
	}
	return p
}

// advance plays until something goes wrong, and gives the action if it was one that failed.
func (c child) advance(g *interp.Game, bot *interp.Bot, actions int) (*interp.Action, error) {
	for lastSent := time.Now(); actions > 0 && !g.Over(); actions-- {
		a, err := bot.Choose(g)
		if err != nil {
			return nil, err
		}
		if err := g.Apply(a); err != nil {
			return &a, fmt.Errorf("the listed move `%s` failed: %w", a, err)
		}
		if err := g.Verify(); err != nil {
			return nil, fmt.Errorf("%w after `%s`: %w", errInvariant, a, err)
		}
		if time.Since(lastSent) > time.Second {
			lastSent = time.Now()
			c.send(message{})
		}
	}
	return nil, nil
}

func (p playout) finding(d *interp.Definition) Finding {
	var fault *interp.Fault
	pos, code, what := d.Info().Pos, "playout", p.failure.Error()
	switch {
	case errors.As(p.failure, &fault):
		pos, code, what = fault.Pos, "rule-error", fmt.Sprintf("the %s %s went wrong: %s", fault.Rule.Kind, fault.Rule.Name, fault.Message)
	case errors.Is(p.failure, interp.ErrStuck):
		code = "dead-end"
	case errors.Is(p.failure, interp.ErrEndless):
		code = "endless"
	case errors.Is(p.failure, errInvariant):
		code = "invariant"
	}
	when := "at set-up"
	if p.record != nil {
		when = "after " + counted(len(p.record.Actions), "action")
	}
	return findingAt(d, pos, Error, code, "%s (%s, %s, seed %d, %s)", what, d.Info().Name, p.setup, p.seed, when)
}

// spread orders setups with a stride near the golden ratio, so that the first few differ widely. The first stays first.
func spread(setups []interp.Setup) []interp.Setup {
	all, taken := make([]interp.Setup, 0, len(setups)), make([]bool, len(setups))
	for at := 0; len(all) < len(setups); at = (at + len(setups)*5/8) % len(setups) {
		for taken[at] {
			at = (at + 1) % len(setups)
		}
		all, taken[at] = append(all, setups[at]), true
	}
	return all
}

func (c child) playouts(d *interp.Definition) (r result) {
	if !compiles(d) {
		return r
	}
	name, setups := d.Info().Name, spread(d.Setups())
	fired := coverage{fired: map[ruleID]bool{}, rules: map[ruleID]interp.Rule{}, earliest: map[cause]int{}}
	games := cores.Map(c.Playouts, c.atOnce(), func(i int) playout {
		c.send(message{Doing: fmt.Sprintf("%s: playout %d of %d", name, i+1, c.Playouts)})
		p := c.play(d, setups[i%len(setups)], i+1, wholeGame)
		fired.note(p)
		if p.failure == nil || !fired.first(p.finding(d), i) {
			p.record = nil
		}
		p.rules, p.fired = nil, nil
		return p
	})
	r.Records = map[string][]byte{}
	at, alike := map[cause]int{}, map[cause]int{}
	for _, p := range games {
		if p.failure == nil {
			continue
		}
		f := p.finding(d)
		alike[causeOf(f)]++
		if alike[causeOf(f)] > 1 {
			continue
		}
		at[causeOf(f)] = len(r.Findings)
		var text bytes.Buffer
		if p.record != nil && p.record.Write(&text) == nil {
			f.Record = recordName(name, p.seed)
			r.Records[f.Record] = text.Bytes()
		}
		r.Findings = append(r.Findings, f)
	}
	for cause, i := range at {
		r.Findings[i].Message += fmt.Sprintf(", in %d of %s", alike[cause], counted(c.Playouts, "playout"))
	}
	if r.Findings != nil {
		return r // games that were cut short say little of which rules can fire
	}
	played := fmt.Sprintf("%s in %d of %s", counted(c.Playouts, "playout"), min(c.Playouts, len(setups)), counted(len(setups), "setup"))
	r.Passed = []string{fmt.Sprintf("%s: %s, %s", c.Shown(c.Title), name, played)}
	for _, rule := range fired.never() {
		r.Findings = append(r.Findings,
			findingAt(d, rule.Pos, Info, "never-fired", "%s: the %s %s never fired", name, rule.Kind, rule.Name))
	}
	return r
}

// coverage gathers what the playouts of a title have met, so that they need not all be kept.
type coverage struct {
	mu       sync.Mutex
	fired    map[ruleID]bool
	rules    map[ruleID]interp.Rule
	earliest map[cause]int
}

// ruleID names a rule across the setups of a title.
type ruleID struct {
	kind, name string
	pos        interp.Pos
}

func (c *coverage) note(p playout) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, rule := range p.rules {
		c.rules[ruleID{rule.Kind, rule.Name, rule.Pos}] = rule
	}
	for _, rule := range p.fired {
		c.fired[ruleID{rule.Kind, rule.Name, rule.Pos}] = true
	}
}

// first reports whether a game is the earliest so far to fail for its cause.
func (c *coverage) first(f Finding, game int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if earlier, met := c.earliest[causeOf(f)]; met && earlier < game {
		return false
	}
	c.earliest[causeOf(f)] = game
	return true
}

func (c *coverage) never() []interp.Rule {
	maps.DeleteFunc(c.rules, func(id ruleID, _ interp.Rule) bool { return c.fired[id] })
	return slices.SortedFunc(maps.Values(c.rules), func(a, b interp.Rule) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
}
