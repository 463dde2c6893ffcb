package interp

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

// Tile is a tile design or a printed hex, in rotation 0. Stubs are the edges that track laid on it must reach.
type Tile struct {
	Name  string `json:"name"`
	Color string `json:"color"`
	Stops []Stop `json:"stops"`
	Paths []Path `json:"paths"`
	// Labels restrict upgrades. FutureLabel is the one that a tile of FutureColor must have.
	Labels      []string  `json:"labels"`
	FutureLabel string    `json:"future_label,omitempty"`
	FutureColor string    `json:"future_color,omitempty"`
	Terrain     []Terrain `json:"terrain"`
	Borders     []Border  `json:"borders"`
	Stubs       []int     `json:"stubs"`
	Icons       []Icon    `json:"icons"`
}

// Stop is a "city", "town" or "offboard" of a Tile, as its Kind says. Stops that share one of their Groups are one place.
type Stop struct {
	// Number is how records name it within its tile.
	Number  int       `json:"number"`
	Kind    string    `json:"kind"`
	Slots   int       `json:"slots"`
	Revenue []Revenue `json:"revenue"`
	Groups  []string  `json:"groups"`
	// Hidden says that its value is not drawn, and Towards is the edge or corner that it is drawn towards.
	Hidden  bool   `json:"hidden,omitempty"`
	Towards string `json:"towards,omitempty"`
	// Format is how a value is drawn, with %d for the number.
	Format string `json:"format,omitempty"`
}

// Revenue is one of a stop's values. When is a colour, "diesel", or empty for a fixed value.
type Revenue struct {
	When   string `json:"when,omitempty"`
	Amount int    `json:"amount"`
}

// Path is one piece of track, from A to B. A route cannot pass through a Terminal one.
type Path struct {
	A End `json:"a"`
	B End `json:"b"`
	// Gauge is "broad", "narrow" or "dual".
	Gauge    string `json:"gauge"`
	Terminal bool   `json:"terminal,omitempty"`
}

// End is one end of a Path.
type End struct {
	// Kind is "edge", "stop" or "junction". Index is the edge, or the stop's place in Stops.
	Kind  string `json:"kind"`
	Index int    `json:"index"`
	// An edge has Lanes parallel tracks, numbered anticlockwise from 0.
	Lane  int `json:"lane,omitempty"`
	Lanes int `json:"lanes,omitempty"`
}

// Terrain is a cost of replacing a tile. Types are what it is for, such as "water".
type Terrain struct {
	Cost  int      `json:"cost"`
	Types []string `json:"types"`
}

// Border is a marked edge. One with no type only hides the line between two hexes of one area.
type Border struct {
	Edge int    `json:"edge"`
	Type string `json:"type"`
	Cost int    `json:"cost,omitempty"`
	// Color, as CSS writes it, takes the place of the one that goes with its type.
	Color string `json:"color,omitempty"`
}

// Icon is a marker. A sticky one stays when a tile is laid.
type Icon struct {
	Name   string `json:"name"`
	Sticky bool   `json:"sticky,omitempty"`
}

func tileOf(t *track.Tile) Tile {
	end := func(p track.Port) End {
		switch {
		case p.IsEdge():
			return End{Kind: "edge", Index: p.Edge(), Lane: p.Lane(), Lanes: t.Face(0).Lanes(p.Edge())}
		case p.IsStop():
			return End{Kind: "stop", Index: p.Stop()}
		}
		return End{Kind: "junction"}
	}
	out := Tile{
		Name: t.Name, Color: t.Color.String(), Labels: copyOf(t.Labels), FutureLabel: t.FutureLabel, Stubs: copyOf(t.Stubs),
		Stops: each(t.Stops, func(s track.Stop) Stop {
			revenue := each(s.Revenue, func(r track.Revenue) Revenue { return Revenue{r.When, r.Amount} })
			return Stop{s.Number, s.Kind.String(), s.Slots, revenue, copyOf(s.Groups), s.Hidden, s.Towards, s.Format}
		}),
		Paths:   each(t.Pieces, func(p track.Piece) Path { return Path{end(p.A), end(p.B), p.Gauge.String(), p.Terminal} }),
		Terrain: each(t.Terrain, func(x track.Terrain) Terrain { return Terrain{x.Cost, copyOf(x.Types)} }),
		Borders: each(t.Borders, func(b track.Border) Border { return Border(b) }),
		Icons:   each(t.Icons, func(i track.Icon) Icon { return Icon{i.Name, i.Sticky} }),
	}
	if t.FutureColor != track.White {
		out.FutureColor = t.FutureColor.String()
	}
	return out
}

// upgrades names the designs that can replace a tile under the family's usual rules.
func upgrades(t *component.Title, old *track.Tile) []string {
	names := []string{}
	for _, d := range t.Designs {
		label := strings.Join(old.Labels, "+")
		if old.FutureColor == d.Color {
			label = old.FutureLabel
		}
		cities := d.Count(track.City) == old.Count(track.City) || len(old.Labels) > 0 && d.Count(track.City) > 0
		towns := d.Count(track.Town) == old.Count(track.Town)
		if d.Color == old.Color+1 && d.Color <= track.Gray && strings.Join(d.Labels, "+") == label && cities && towns &&
			slices.ContainsFunc([]int{0, 1, 2, 3, 4, 5}, func(rotation int) bool {
				u := track.Upgrade{Old: old.Face(0), New: d.Face(rotation)}
				return u.KeepsTrack(false) && u.KeepsStopExits()
			}) {
			names = append(names, d.Name)
		}
	}
	return names
}
