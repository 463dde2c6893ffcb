// Package scenario runs the tests that designers write beside a title: a script of actions,
// arranged positions, expected values and expected refusals.
package scenario

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Scenario is schema.#Scenario.
type Scenario struct {
	Name    string
	Pos     diag.Pos
	Says    string    `cue:"says"`
	Title   diag.Text `cue:"title"`
	Players int       `cue:"players"`
	Options []string  `cue:"options"`
	Seed    int       `cue:"seed"`
	Script  *def.Node `cue:"script"`
}

type direction struct {
	Tiles   []diag.Text `cue:"tiles"`
	Arrange *def.Node   `cue:"arrange"`
	Round   diag.Text   `cue:"round"`
	Until   diag.Text   `cue:"until"`
	Refuse  diag.Text   `cue:"refuse"`
	By      diag.Text   `cue:"by"`
	Expect  *def.Node   `cue:"expect"`
}

// Read lists the scenarios of a file that the schema has accepted.
func Read(file *def.Node) (all []Scenario) {
	for _, f := range file.Get("scenarios").Fields {
		s := def.Decode[Scenario](f.Value)
		s.Name, s.Pos = f.Key, f.Pos
		all = append(all, s)
	}
	return all
}

// stage is one scenario being run.
type stage struct {
	game     *play.Game
	compiler *rules.Compiler
	report   *diag.Report
	rule     *rules.Rule
	scope    []expr.Var
	seats    []value.Value
}

// Run plays the script, and reports the first cue that fails.
func (s Scenario) Run(compiler *rules.Compiler, report *diag.Report) {
	st := stage{compiler: compiler, report: report, rule: &rules.Rule{Kind: "scenario", Name: s.Name, Says: s.Says, Pos: s.Pos}}
	var players []builtin.Player
	for seat := range s.Players {
		name := string(rune('A' + seat))
		players = append(players, builtin.Player{ID: name, Name: name})
		st.scope, st.seats = append(st.scope, expr.Var{Name: name, Type: value.Entity.Type()}), append(st.seats, value.Entity.Of(component.FirstPlayer+seat))
	}
	var err error
	st.game, err = play.New(compiler.Book, players, int64(s.Seed))
	st.check(s.Pos, err)
	for _, cue := range s.Script.Flattened() {
		if report.Count() > 0 {
			return
		}
		if cue.Kind == def.String {
			st.act(cue.AsText())
		} else {
			st.direct(def.Decode[direction](cue), cue.Pos)
		}
		if report.Count() == 0 {
			st.check(cue.Pos, st.game.World.State.Verify(st.game.World.Title))
		}
	}
}

func (st *stage) fail(pos diag.Pos, format string, args ...any) {
	st.report.Add(pos, "scenario", "%s: "+format, append([]any{st.rule.Name}, args...)...)
}

func (st *stage) check(pos diag.Pos, err error) bool {
	if err != nil {
		st.fail(pos, "%v", err)
	}
	return err == nil
}

func (st *stage) direct(d direction, pos diag.Pos) {
	for _, stage := range []func(){
		func() { st.lay(d.Tiles) },
		func() { st.arrange(d.Arrange, d.Round, pos) },
		func() { st.until(d.Until) },
		func() { st.refuse(d.Refuse, d.By) },
		func() { st.expect(d.Expect) },
	} {
		if st.report.Count() == 0 {
			stage()
		}
	}
}

func (st *stage) act(line diag.Text) {
	if a, ok := st.parse(line); ok {
		st.check(line.Pos, st.game.Apply(a))
	}
}

// parse reads an action, and gives it the entity_type that its entity usually has.
func (st *stage) parse(line diag.Text) (record.Action, bool) {
	a, err := record.ParseShorthand(line.S)
	if !st.check(line.Pos, err) {
		return a, false
	}
	if a.EntityType == "" {
		a.EntityType = "player"
		isPlayer := slices.ContainsFunc(st.game.World.Players, func(p builtin.Player) bool { return p.ID == string(a.Entity) })
		if entity, ok := st.game.World.Title.Lookup(component.DomainEntity, string(a.Entity)); ok && !isPlayer {
			a.EntityType = st.game.World.Title.Entities[value.Index(entity)].RecordedAs
		}
	}
	if a.Type == "run_routes" && a.Routes == nil {
		a.Routes = []record.Route{}
	}
	return a, true
}

var placedTile = regexp.MustCompile(`^(\w+) +([^/'\\ ]+)/([0-5])$`)

func (st *stage) lay(tiles []diag.Text) {
	for _, text := range tiles {
		parts := placedTile.FindStringSubmatch(text.S)
		if parts == nil {
			st.fail(text.Pos, "a tile is written as its hex, its name and its rotation, as in \"E19 57/1\"")
			return
		}
		lay := &def.Node{Kind: def.String, Pos: text.Pos, Text: "hex('" + parts[1] + "').lay(tile('" + parts[2] + "').next_copy, " + parts[3] + ")"}
		effect := &def.Node{Kind: def.Struct, Pos: text.Pos, Fields: []def.Field{{Key: "lay_tile", Pos: text.Pos, Value: lay}}}
		st.arrange(&def.Node{Kind: def.List, Items: []*def.Node{effect}}, diag.Text{}, text.Pos)
	}
}

func (st *stage) arrange(effects *def.Node, round diag.Text, pos diag.Pos) {
	if effects == nil && !round.Given() {
		return
	}
	routine, index := st.compiler.Effects(st.rule, effects, st.scope), -1
	if round.Given() {
		index = st.compiler.RoundIndex(round)
	}
	if st.report.Count() == 0 {
		st.check(pos, st.game.Arrange(routine, st.seats, index))
	}
}

func (st *stage) until(condition diag.Text) {
	const mostActions = 2000
	x := st.compiler.Expr(st.rule, condition, st.scope, value.BoolType)
	if x == nil {
		return
	}
	for range mostActions {
		holds, err := st.game.Evaluate(x, st.seats)
		if !st.check(condition.Pos, err) || value.AsBool(holds) {
			return
		}
		options, err := st.game.Legal()
		if !st.check(condition.Pos, err) {
			return
		}
		if len(options) == 0 {
			break
		}
		pass := slices.IndexFunc(options, func(o rules.Option) bool { return o.Move.Action == rules.Pass })
		if !st.check(condition.Pos, st.game.Apply(st.game.Rules.Write(options[max(pass, 0)]))) {
			return
		}
	}
	st.fail(condition.Pos, "passing never makes this hold")
}

func (st *stage) refuse(line, by diag.Text) {
	if !line.Given() {
		if by.Given() {
			st.fail(by.Pos, "`by` needs an action under `refuse`")
		}
		return
	}
	a, ok := st.parse(line)
	if !ok {
		return
	}
	var refusal *rules.Refusal
	switch err := st.game.Apply(a); {
	case err == nil:
		st.fail(line.Pos, "expected a refusal, but the action was accepted")
	case !errors.As(err, &refusal):
		st.check(line.Pos, err)
	case refusal.Misnamed:
		st.fail(line.Pos, "this is refused for naming what the game does not have, which tests no rule: %s", refusal.Detail)
	case !by.Given() && !slices.ContainsFunc(st.game.Rules.Book.Moves, func(m *rules.Move) bool { return m.Action == a.Type }):
		st.fail(line.Pos, "no move has the action %q; if that is the point, say `by: %q`", a.Type, refusal.Rule.Name)
	case by.Given() && refusal.Rule.Name != by.S:
		st.fail(by.Pos, "expected a refusal by %s, but got: %v", by.S, refusal)
	}
}

func (st *stage) expect(values *def.Node) {
	for _, f := range values.Entries() {
		x := st.compiler.Expr(st.rule, f.Name(), st.scope)
		if x == nil {
			continue
		}
		if got, err := st.game.Evaluate(x, st.seats); st.check(f.Pos, err) && st.game.World.Describe(got) != describe(f.Value) {
			st.fail(f.Value.Pos, "expected %s to be %s, but it is %s", f.Key, describe(f.Value), st.game.World.Describe(got))
		}
	}
}

// describe writes a datum as world.Describe writes the value that it stands for.
func describe(n *def.Node) string {
	switch n.Kind {
	case def.List:
		parts := make([]string, len(n.Items))
		for i, item := range n.Items {
			parts[i] = describe(item)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case def.Struct:
		return "a table of " + strconv.Itoa(len(n.Fields))
	}
	return n.Text
}
