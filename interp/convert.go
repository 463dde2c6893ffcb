package interp

import (
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/record"
	"github.com/trestle18xx/trestle/interp/internal/tool/complete"
)

// The engine cannot import this package, so it has its own copies of a few public types. They are converted here.

// publicError gives an error of the engine its public type. Every such error that this package returns goes through it.
func publicError(err error) error {
	if err == nil {
		return nil
	}
	var (
		refusal  *rules.Refusal
		fault    *rules.Fault
		bug      *rules.Bug
		mistakes diag.List
		public   error
	)
	switch {
	case errors.As(err, &refusal):
		public = &Refusal{publicRule(refusal.Rule), refusal.Detail, refusal.Progress, refusal.Misnamed, refusal.DetailFirst}
	case errors.As(err, &fault):
		public = &Fault{publicRule(fault.Rule), Pos(fault.Pos), fault.Message}
	case errors.As(err, &bug):
		public = (*Bug)(bug)
	case errors.As(err, &mistakes):
		public = publicDiagnostics(mistakes)
	default:
		return err
	}
	if public.Error() != err.Error() { // it was wrapped: keep that message, and let errors.As find the public type
		return fmt.Errorf("%w%.0w", err, public)
	}
	return public
}

func publicDiagnostic(d diag.Diagnostic) Diagnostic {
	return Diagnostic{Pos(d.Pos), Severity(d.Severity), d.Code, d.Message, d.Source}
}

func internalDiagnostic(d Diagnostic) diag.Diagnostic {
	return diag.Diagnostic{Pos: diag.Pos(d.Pos), Severity: diag.Severity(d.Severity), Code: d.Code, Message: d.Message, Source: d.Source}
}

func publicDiagnostics(l diag.List) Diagnostics { return convert(l, publicDiagnostic) }

func (l Diagnostics) internal() diag.List { return convert(l, internalDiagnostic) }

func publicRule(r *rules.Rule) *Rule { return &Rule{r.Kind, r.Name, r.Says, r.Layer, Pos(r.Pos)} }

func internalRule(r *Rule) *rules.Rule {
	return &rules.Rule{Kind: r.Kind, Name: r.Name, Says: r.Says, Layer: r.Layer, Pos: diag.Pos(r.Pos)}
}

// publicReasons makes one copy of each rule, so that callers can compare the pointers.
func publicReasons(reasons []rules.Reason) []Reason {
	copies := map[*rules.Rule]*Rule{}
	return convert(reasons, func(r rules.Reason) Reason {
		if copies[r.Rule] == nil {
			copies[r.Rule] = publicRule(r.Rule)
		}
		inputs := each(r.Inputs, func(i rules.Input) Input { return Input(i) })
		return Reason{r.Depth, copies[r.Rule], Pos(r.Pos), r.Expression, inputs, r.Value, r.Effect}
	})
}

func publicHints(h complete.Hints) Hints {
	return Hints{h.Start, h.End, convert(h.Choices, func(c complete.Hint) Hint { return Hint(c) })}
}

// recorded is an action of a Record, as a game's history refers to it.
type recorded Action

func (a *recorded) Load(into *record.Action) { *into = internalAction(Action(*a)) }

// internalAction shares memory with its argument, so that replays stay fast.
func internalAction(a Action) record.Action {
	return record.Action{
		Type: a.Type, Entity: record.ID(a.Entity), EntityType: a.EntityType, ID: record.Number(a.ID), Round: a.Round,
		Company: record.ID(a.Company), Corporation: record.ID(a.Corporation), Shares: convert(a.Shares, asID[ID, record.ID]),
		Percent: (*record.Number)(a.Percent), SharePrice: record.LooseID(a.SharePrice), Hex: record.ID(a.Hex), Tile: record.ID(a.Tile),
		Rotation: (*record.Number)(a.Rotation), City: record.ID(a.City), Slot: (*record.Number)(a.Slot), Tokener: record.ID(a.Tokener),
		ExtraRevenue: (*record.Number)(a.ExtraRevenue), Subsidy: (*record.Number)(a.Subsidy), Revenue: (*record.Number)(a.Revenue),
		Kind: record.ID(a.Kind), Train: record.ID(a.Train), Price: (*record.Number)(a.Price), Variant: record.ID(a.Variant),
		Exchange: record.ID(a.Exchange), Description: record.ID(a.Description), Cost: (*record.Number)(a.Cost),
		Amount: (*record.Number)(a.Amount), Target: record.ID(a.Target), Message: record.ID(a.Message), Custom: a.Custom,
		Choice: record.Choice{Word: record.ID(a.Choice.Word), Parts: convertParts[record.ID](a.Choice.Parts)},
		Routes: convert(a.Routes, internalRoute), AutoActions: convert(a.AutoActions, internalAction),
	}
}

func internalRoute(r Route) record.Route {
	return record.Route{Train: record.ID(r.Train), Connections: r.Connections, Hexes: r.Hexes, Nodes: r.Nodes,
		Revenue: (*record.Number)(r.Revenue), RevenueText: r.RevenueText}
}

// publicAction shares memory with its argument.
func publicAction(a record.Action) Action {
	return Action{
		Type: a.Type, Entity: ID(a.Entity), EntityType: a.EntityType, ID: Number(a.ID), Round: a.Round,
		Company: ID(a.Company), Corporation: ID(a.Corporation), Shares: convert(a.Shares, asID[record.ID, ID]),
		Percent: (*Number)(a.Percent), SharePrice: LooseID(a.SharePrice), Hex: ID(a.Hex), Tile: ID(a.Tile),
		Rotation: (*Number)(a.Rotation), City: ID(a.City), Slot: (*Number)(a.Slot), Tokener: ID(a.Tokener),
		ExtraRevenue: (*Number)(a.ExtraRevenue), Subsidy: (*Number)(a.Subsidy), Revenue: (*Number)(a.Revenue),
		Kind: ID(a.Kind), Train: ID(a.Train), Price: (*Number)(a.Price), Variant: ID(a.Variant),
		Exchange: ID(a.Exchange), Description: ID(a.Description), Cost: (*Number)(a.Cost),
		Amount: (*Number)(a.Amount), Target: ID(a.Target), Message: ID(a.Message), Custom: a.Custom,
		Choice: Choice{Word: ID(a.Choice.Word), Parts: convertParts[ID](a.Choice.Parts)},
		Routes: convert(a.Routes, publicRoute), AutoActions: convert(a.AutoActions, publicAction),
	}
}

func publicRoute(r record.Route) Route {
	return Route{Train: ID(r.Train), Connections: r.Connections, Hexes: r.Hexes, Nodes: r.Nodes,
		Revenue: (*Number)(r.Revenue), RevenueText: r.RevenueText}
}

func asID[From, To ~string](id From) To { return To(id) }

func convertParts[To, From ~string](parts map[string]From) map[string]To {
	if parts == nil {
		return nil
	}
	out := make(map[string]To, len(parts))
	for key, id := range parts {
		out[key] = To(id)
	}
	return out
}

func publicRun(r play.BestRun) Run { return Run{publicAction(r.Action), r.Revenue, r.Optimal, r.Bound} }

func (r *Record) header() record.Header {
	return record.Header{Imported: r.Trestle == nil, FirstRelease: r.FromFirstRelease(),
		ImpliedPasses: r.Settings.ImpliedPasses, UncheckedRevenue: r.Trestle != nil && r.Trestle.UncheckedRevenue}
}

// each maps a function over a list. It never gives nil, so that JSON has an array.
func each[A, B any](items []A, f func(A) B) []B {
	out := make([]B, len(items))
	for i := range items {
		out[i] = f(items[i])
	}
	return out
}

// convert is like each, but nil stays nil.
func convert[A, B any](items []A, f func(A) B) []B {
	if items == nil {
		return nil
	}
	return each(items, f)
}

// copyOf is like slices.Clone, but never gives nil.
func copyOf[T any](items []T) []T { return append([]T{}, items...) }
