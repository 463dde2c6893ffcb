// Package scenario runs the tests that designers write beside a title: a script of actions,
// arranged positions, expected values and expected refusals. It also writes one from any position of a game.
package scenario

import (
	"cmp"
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
	Seed    string    `cue:"seed"`
	Script  *def.Node `cue:"script"`
}

type direction struct {
	Position *position   `cue:"position"`
	Tiles    []diag.Text `cue:"tiles"`
	Arrange  *def.Node   `cue:"arrange"`
	Round    diag.Text   `cue:"round"`
	Until    diag.Text   `cue:"until"`
	Alone    diag.Text   `cue:"alone"`
	Refuse   diag.Text   `cue:"refuse"`
	By       diag.Text   `cue:"by"`
	Expect   *def.Node   `cue:"expect"`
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

// runner holds the state of one running scenario.
type runner struct {
	game     *play.Game
	compiler *rules.Compiler
	report   *diag.Report
	rule     *rules.Rule
	scope    []expr.Var
	seats    []value.Value
}

// Run plays the script, and reports the first item that fails. It gives the game as the script left it, or nil if none could start.
func (s Scenario) Run(compiler *rules.Compiler, report *diag.Report) *play.Game {
	r := runner{compiler: compiler, report: report, rule: &rules.Rule{Kind: "scenario", Name: s.Name, Says: s.Says, Pos: s.Pos}}
	players := cast(s.Players)
	for seat, p := range players {
		r.scope = append(r.scope, expr.Var{Name: p.ID, Type: value.Entity.Type()})
		r.seats = append(r.seats, value.Entity.Of(component.FirstPlayer+seat))
	}
	var err error
	seed, _ := strconv.ParseInt(s.Seed, 10, 64) // the schema has made sure of it, and the default is 0
	r.game, err = play.New(compiler.Book, players, seed)
	if !r.check(s.Pos, err) {
		return nil
	}
	r.game.Refereed = true
	for _, item := range s.Script.Flattened() {
		if report.Count() > 0 {
			break
		}
		r.play(item)
		if report.Count() == 0 {
			r.check(item.Pos, r.game.Verify())
		}
	}
	return r.game
}

// cast is the players of a scenario.
func cast(people int) (players []builtin.Player) {
	for seat := range people {
		name := string(rune('A' + seat))
		players = append(players, builtin.Player{ID: name, Name: name})
	}
	return players
}

func (r *runner) play(cue *def.Node) {
	if cue.Kind == def.String {
		r.act(cue.AsText())
	} else {
		r.direct(def.Decode[direction](cue), cue.Pos)
	}
}

func (r *runner) fail(pos diag.Pos, format string, args ...any) {
	r.report.Add(pos, "scenario", "%s: "+format, append([]any{r.rule.Name}, args...)...)
}

func (r *runner) check(pos diag.Pos, err error) bool {
	if err != nil {
		r.fail(pos, "%v", err)
	}
	return err == nil
}

func (r *runner) direct(d direction, pos diag.Pos) {
	for _, step := range []func(){
		func() { r.place(d.Position, pos) },
		func() { r.lay(d.Tiles) },
		func() { r.arrange(d.Arrange, d.Round, pos) },
		func() { r.until(d.Until) },
		func() { r.alone(d.Alone) },
		func() { r.refuse(d.Refuse, d.By) },
		func() { r.expect(d.Expect) },
	} {
		if r.report.Count() == 0 {
			step()
		}
	}
}

func (r *runner) act(line diag.Text) {
	if a, ok := r.parse(line); ok {
		r.check(line.Pos, r.game.Apply(a))
	}
}

func (r *runner) alone(line diag.Text) {
	if !line.Given() {
		return
	}
	if a, ok := r.parse(line); ok {
		r.check(line.Pos, r.game.Replay(record.Header{}, &a))
	}
}

// parse reads an action, and gives it the entity_type that its entity usually has.
func (r *runner) parse(line diag.Text) (record.Action, bool) {
	a, err := record.ParseShorthand(line.S)
	if !r.check(line.Pos, err) {
		return a, false
	}
	a.EntityType = cmp.Or(a.EntityType, usualType(r.game.World, a.Entity))
	if a.Type == "run_routes" && a.Routes == nil {
		a.Routes = []record.Route{}
	}
	return a, true
}

func usualType(w *builtin.World, id record.ID) string {
	isPlayer := slices.ContainsFunc(w.Players, func(p builtin.Player) bool { return p.ID == string(id) })
	if entity, ok := w.Title.Lookup(component.DomainEntity, string(id)); ok && !isPlayer {
		return w.Title.Entities[value.Index(entity)].RecordedAs
	}
	return "player"
}

var placedTile = regexp.MustCompile(`^(\w+) +([^/'\\ ]+)/([0-5])$`)

func (r *runner) lay(tiles []diag.Text) {
	for _, text := range tiles {
		parts := placedTile.FindStringSubmatch(text.S)
		if parts == nil {
			r.fail(text.Pos, "a tile is written as its hex, its name and its rotation, as in \"E19 57/1\"")
			return
		}
		lay := &def.Node{Kind: def.String, Pos: text.Pos,
			Text: "hex('" + parts[1] + "').lay(tile('" + parts[2] + "').next_copy, " + parts[3] + ")"}
		effect := &def.Node{Kind: def.Struct, Pos: text.Pos, Fields: []def.Field{{Key: "lay_tile", Pos: text.Pos, Value: lay}}}
		r.arrange(&def.Node{Kind: def.List, Items: []*def.Node{effect}}, diag.Text{}, text.Pos)
	}
}

func (r *runner) arrange(effects *def.Node, round diag.Text, pos diag.Pos) {
	if effects == nil && !round.Given() {
		return
	}
	routine, index := r.compiler.Effects(r.rule, effects, r.scope), -1
	if round.Given() {
		index = r.compiler.RoundIndex(round)
	}
	if r.report.Count() == 0 {
		r.check(pos, r.game.Arrange(routine, r.seats, index))
	}
}

func (r *runner) until(condition diag.Text) {
	const mostActions = 2000
	x := r.compiler.Expr(r.rule, condition, r.scope, value.BoolType)
	if x == nil {
		return
	}
	for range mostActions {
		holds, err := r.game.Evaluate(x, r.seats)
		if !r.check(condition.Pos, err) || value.AsBool(holds) {
			return
		}
		options, err := r.game.Legal()
		if !r.check(condition.Pos, err) {
			return
		}
		if len(options) == 0 {
			break
		}
		pass := slices.IndexFunc(options, func(o rules.Option) bool { return o.Move.Action == rules.Pass })
		a, err := r.game.Write(options[max(pass, 0)])
		if !r.check(condition.Pos, err) || !r.check(condition.Pos, r.game.Apply(a)) {
			return
		}
	}
	r.fail(condition.Pos, "passing never makes this hold")
}

func (r *runner) refuse(line, by diag.Text) {
	if !line.Given() {
		if by.Given() {
			r.fail(by.Pos, "`by` needs an action under `refuse`")
		}
		return
	}
	a, ok := r.parse(line)
	if !ok {
		return
	}
	var refusal *rules.Refusal
	switch err := r.game.Apply(a); {
	case err == nil:
		r.fail(line.Pos, "expected a refusal, but the action was accepted")
	case !errors.As(err, &refusal):
		r.check(line.Pos, err)
	case refusal.Misnamed:
		r.fail(line.Pos, "this is refused for naming what the game does not have, which tests no rule: %s", refusal.Detail)
	case !by.Given() && !slices.ContainsFunc(r.game.Rules.Book.Moves, func(m *rules.Move) bool { return m.Action == a.Type }):
		r.fail(line.Pos, "no move has the action %q; if that is the point, say `by: %q`", a.Type, refusal.Rule.Name)
	case by.Given() && refusal.Rule.Name != by.S:
		r.fail(by.Pos, "expected a refusal by %s, but got: %v", by.S, refusal)
	}
}

func (r *runner) expect(values *def.Node) {
	for _, f := range values.Entries() {
		x := r.compiler.Expr(r.rule, f.Name(), r.scope)
		if x == nil {
			continue
		}
		if got, err := r.game.Evaluate(x, r.seats); r.check(f.Pos, err) && r.game.World.Describe(got) != describe(f.Value) {
			r.fail(f.Value.Pos, "expected %s to be %s, but it is %s", f.Key, describe(f.Value), r.game.World.Describe(got))
		}
	}
}

// describe writes a datum as World.Describe writes the value that it stands for.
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
