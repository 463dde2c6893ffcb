// Package rules compiles a title's rules into a Book, and evaluates them against a game.
//
// A Book is immutable and shared by all the games of a Title. A Runtime answers questions from it:
// a decision point, whether a move is legal, what a run earns. It changes nothing. Package play
// runs the Book's effect lists and turns.
package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Rule is a named entry of a title, as messages cite it.
type Rule struct {
	Kind  string   `json:"kind"`
	Name  string   `json:"name"`
	Says  string   `json:"says"`
	Layer string   `json:"layer"`
	Pos   diag.Pos `json:"pos"`

	index int // in its Book
}

// Expr is a compiled expression, or the place of an effect, within a rule.
type Expr struct {
	expr.Code
	Rule  *Rule
	Text  diag.Text
	Scope []expr.Var
	// Spoken says that it is part of a sentence, and so decides nothing.
	Spoken bool
	into   *expr.Source   // what takes its value, if anything does
	need   *expr.RoleRead // what an effect needs of its value, if anything
}

// Book is the compiled rules of one Title.
type Book struct {
	Title *component.Title

	// Initial is the first value of every variable. Those that reset are contiguous.
	Initial             []value.Value
	RoundVars, TurnVars component.Span

	Rules      []*Rule
	Routines   []*Routine
	Events     []*Routine // the triggers of each builtin.Event
	Moves      []*Move
	Sequences  [][]*Step
	Rounds     []*Round
	FirstRound int
	Points     Points
	Hooks      []string
	Displays   []*Display
	Invariants []*Expr
	Sentences  []*Sentence

	variables  []*Variable
	secrets    []*Variable
	procedures []procedure
	routeRules []routeRule
	bonuses    []bonus
	bindings   []expr.Binding // by symbol
	sites      []*Expr        // by expr.Site, less 1
	decls      []expr.Decl    // by symbol
	written    []def.Written  // every entry, so that a fault can cite the title's data
}

// TakesLongSeeds reports whether the title has secrets to keep, and need not shuffle as 18xx.games does.
func (b *Book) TakesLongSeeds() bool {
	return b.HasSecrets() && !slices.Contains(b.Title.Options, def.SiteRules)
}

// Start lays out the position from which a game begins.
func (b *Book) Start(seed int64) *state.State {
	s := state.New(b.Title)
	if seed >= state.SiteSeeds && b.TakesLongSeeds() {
		s.Key = seed
	} else {
		s.Seed(seed)
	}
	s.Vars, s.Round = slices.Clone(b.Initial), state.Round{Kind: int16(b.FirstRound), Previous: value.None, Resume: value.None}
	return s
}

// Names lists everything that the Book's expressions can read.
func (b *Book) Names() []expr.Decl {
	return slices.DeleteFunc(slices.Clone(b.decls), func(d expr.Decl) bool { return d.Name == "" })
}

// place makes an Expr with a new Site, so that a fault can name its rule and position. The program may be nil.
func (b *Book) place(p *expr.Program, rule *Rule, text diag.Text, scope []expr.Var) *Expr {
	x := &Expr{Code: p.At(expr.Site(len(b.sites) + 1)), Rule: rule, Text: text, Scope: scope}
	b.sites = append(b.sites, x)
	return x
}

// Points holds the decision points that the interpreter itself consults.
type Points struct {
	StopValue, StopSubsidy, RoutePercent *Function
	Worth, Scored, Debt, Listed, Decider *Function
}

// Function is a decision point, a helper or a step's wait condition.
type Function struct {
	expr.Function
	symbol expr.Symbol
	site   expr.Site
}

// StepKind is how a step takes part in a turn.
type StepKind uint8

// The kinds of step.
const (
	Once StepKind = iota
	Interrupt
	Side
)

// Step is an entry of a turn.
type Step struct {
	*Rule
	Kind      StepKind
	Moves     []*Move
	Waits     *Function
	Actor     *Expr
	Skip, End *Routine
	Auto      *Move
	AutoWhen  *Expr
	Lapses    *Expr
	name      value.Value
}

// Round is a kind of round.
type Round struct {
	*Rule
	Shown, Actor *Expr
	Heading      *Wording
	Sequence     int
	Next         []Transition
	name         value.Value
}

// Transition is a round that may follow another.
type Transition struct {
	When  *Expr
	Round int
}

// Hook is a Go function that a host has registered.
type Hook struct {
	Params []*value.Type
	Result *value.Type
	Call   func(args []value.Value) (value.Value, error)
}
