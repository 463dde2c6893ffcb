package record

import (
	"maps"
	"slices"
)

// Clone returns a copy that shares no memory with the action.
func (a Action) Clone() Action {
	for _, n := range a.numbers() {
		*n = (*n).clone()
	}
	a.Shares, a.Choice.Parts = slices.Clone(a.Shares), maps.Clone(a.Choice.Parts)
	a.Custom = maps.Clone(a.Custom)
	for name, raw := range a.Custom {
		a.Custom[name] = slices.Clone(raw)
	}
	a.Routes, a.AutoActions = cloneEach(a.Routes, Route.clone), cloneEach(a.AutoActions, Action.Clone)
	return a
}

func (r Route) clone() Route {
	r.Connections, r.Revenue = cloneEach(r.Connections, slices.Clone), r.Revenue.clone()
	r.Hexes, r.Nodes = slices.Clone(r.Hexes), slices.Clone(r.Nodes)
	return r
}

func (n *Number) clone() *Number {
	if n == nil {
		return nil
	}
	return Num(int(*n))
}

func cloneEach[T any](items []T, clone func(T) T) []T {
	items = slices.Clone(items)
	for i := range items {
		items[i] = clone(items[i])
	}
	return items
}
