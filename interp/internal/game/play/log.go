package play

import (
	"fmt"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Line is a line of the log.
type Line struct {
	// Action is the number of the action that it belongs to or follows, or 0.
	Action int
	Kind   string
	Text   string
	Secret bool
}

// Lines is the log in words, as a viewer may read it: a heading for each round, a line for each action, and
// indented beneath it, what the action brought about.
func (g *Game) Lines(v Viewer) []Line {
	lines, number := make([]Line, 0, len(g.World.Log)), 0
	for at, e := range g.World.Log {
		switch e.Verb {
		case builtin.Kept:
		case builtin.Heading:
			lines = append(lines, Line{number, "heading", "-- " + g.World.Line(e) + " --", false})
		case builtin.Acted:
			number = g.forgotten + e.Amount + 1
			a := g.Played(e.Amount)
			if e.From > 0 {
				a = &a.AutoActions[e.From-1]
			}
			switch {
			case g.hides(at, v):
				lines = append(lines, Line{number, "move", g.actor(a) + " makes a secret choice", true})
			case !a.IsNote():
				lines = append(lines, Line{number, "move", g.actor(a) + " " + g.describe(a), false})
			case a.Message != "":
				lines = append(lines, Line{number, "message", g.actor(a) + " " + g.describe(a), false})
			}
		default:
			lines = append(lines, Line{number, "effect", "  " + g.World.Line(e), false})
		}
	}
	return lines
}

// Rounds names the kind of each round that has begun, in order.
func (g *Game) Rounds() (names []string) {
	for _, e := range g.World.Log {
		if e.Verb == builtin.Heading && e.Amount != value.None {
			names = append(names, g.Rules.Book.Rounds[e.Amount].Name)
		}
	}
	return names
}

func (g *Game) actor(a *record.Action) string {
	if entity, err := codec.ReadActor(g.World, a); err == nil {
		return g.World.Name(entity)
	}
	return string(a.Entity)
}

// describe says what an action does. Its effects have lines of their own.
func (g *Game) describe(a *record.Action) string {
	price := ""
	if a.Price != nil {
		price = g.World.Title.Money(int(*a.Price))
	}
	switch a.Type {
	case "message", "log":
		return fmt.Sprintf("says %q", a.Message)
	case "pass":
		return "passes"
	case "bid":
		return strings.TrimSuffix("bids "+price+" for "+string(a.Company), " for ")
	case "par":
		return "starts " + string(a.Corporation)
	case "buy_company":
		return "buys " + string(a.Company)
	case "buy_shares":
		return "buys " + join(a.Shares)
	case "sell_shares":
		return "sells " + join(a.Shares)
	case "buy_train":
		return "buys train " + string(a.Train)
	case "lay_tile":
		return "lays track"
	case "place_token":
		return "places a token"
	case "run_routes":
		return g.runs(a)
	case "dividend":
		return "declares a dividend: " + string(a.Kind)
	}
	return strings.TrimSpace("chooses " + strings.ReplaceAll(a.Type, "_", " ") + " " + a.Fields())
}

func join(ids []record.ID) string { return strings.Trim(fmt.Sprint(ids), "[]") }

func (g *Game) runs(a *record.Action) string {
	if a.Routes == nil && a.Revenue != nil {
		return "runs for " + g.World.Title.Money(int(*a.Revenue))
	}
	if len(a.Routes) == 0 {
		return "runs no train"
	}
	var parts []string
	for _, r := range a.Routes {
		part := string(r.Train)
		if len(r.Hexes) > 0 {
			part += " (" + strings.Join(r.Hexes, "-") + ")"
		}
		if r.Revenue != nil {
			part += " for " + g.World.Title.Money(int(*r.Revenue))
		}
		parts = append(parts, part)
	}
	return "runs " + strings.Join(parts, ", ")
}
