// Package draw makes SVG pictures of a title or a game: its map, its tiles and its market, and every piece of a set to print.
//
// A hex is drawn in three stages. Its stops are placed so that they avoid each other and each
// other's track. Its track follows as arcs. Then each caption searches the hex for free space,
// shrinking if it must. Pictures use no style sheet, script or link, so a page with a strict
// security policy can hold them inline, and find their parts by their data attributes.
package draw

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// Scene is what there is to draw.
type Scene struct {
	// Routes are drawn over the track of the map.
	Routes []interp.Route
	// Heat shades hexes of the map, each by a share from 0 to 1.
	Heat map[string]float64
	// Cache is optional, and can be shared by all scenes.
	Cache *Cache
	// Held has the checksums of hexes that the reader of a map has from an earlier one. Unless it is nil, each hex is in a group
	// whose data-sum is its checksum, and the groups of those that are held are empty.
	Held []string

	title    *interp.Title
	name     string
	box      interp.Components
	position interp.Position
	network  []interp.Node
	inPlay   bool
}

// OfTitle is a title as it comes out of the box.
func OfTitle(t *interp.Title) *Scene {
	s := &Scene{title: t, name: t.Definition().Info().Name, box: t.Components()}
	// Only a game knows which slots are kept. A title whose set-up fails is still worth seeing.
	if g, err := t.NewGame(1); err == nil {
		if p, err := g.Position(); err == nil {
			s.position.Reservations, s.position.Tokens = p.Reservations, p.Tokens
		}
	}
	return s
}

// Game is an [interp.Game], or an [interp.View] of one.
type Game interface {
	Title() *interp.Title
	Position() (interp.Position, error)
	Network() []interp.Node
}

// OfGame is a game as it stands.
func OfGame(g Game) (*Scene, error) {
	p, err := g.Position()
	if err != nil {
		return nil, err
	}
	t := g.Title()
	return &Scene{title: t, name: t.Definition().Info().Name, box: t.Components(), position: p, network: g.Network(), inPlay: true}, nil
}

// Subject is one of the pictures of a Scene.
type Subject string

// The subjects. Those after Market are only printed, and Set is all the others together.
const (
	Map          Subject = "map"
	Tiles        Subject = "tiles"
	Market       Subject = "market"
	Trains       Subject = "trains"
	Privates     Subject = "privates"
	Certificates Subject = "certificates"
	Charters     Subject = "charters"
	Tokens       Subject = "tokens"
	Aid          Subject = "aid"
	Set          Subject = "game"
)

// ParseSubject reads the name of a Subject that is one picture.
func ParseSubject(name string) (Subject, error) {
	if !slices.Contains([]Subject{Map, Tiles, Market}, Subject(name)) {
		return "", fmt.Errorf("there is no picture of %q; choose map, tiles or market", name)
	}
	return Subject(name), nil
}

// ParsePrinted reads the name of any Subject.
func ParsePrinted(name string) (Subject, error) {
	if !slices.Contains([]Subject{Set, Map, Tiles, Market, Trains, Privates, Certificates, Charters, Tokens, Aid}, Subject(name)) {
		return "", fmt.Errorf("there are no pages of %q; choose game, map, tiles, market, trains, privates, certificates, "+
			"charters, tokens or aid", name)
	}
	return Subject(name), nil
}

// SVG draws a subject as one document.
func (s *Scene) SVG(what Subject) []byte { return s.picture(what).document() }

func (s *Scene) picture(what Subject) *picture {
	switch what {
	case Tiles:
		return s.tileSheet()
	case Market:
		return s.market()
	default:
		return s.board()
	}
}

func (s *Scene) design(name string) (interp.Design, bool) {
	i := slices.IndexFunc(s.box.Tiles, func(d interp.Design) bool { return d.Name == name })
	if i < 0 {
		return interp.Design{}, false
	}
	return s.box.Tiles[i], true
}

// livery is a company's colour. One that declares none gets one by its place in the title.
func (s *Scene) livery(company string) string {
	for i, c := range s.box.Companies {
		if c.ID == company && c.Color != "" {
			return c.Color
		} else if c.ID == company {
			return liveries[i%len(liveries)]
		}
	}
	return muted
}
