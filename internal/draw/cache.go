package draw

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/trestle18xx/trestle/interp"
)

// cachedFaces is about the hexes of thirty games.
const cachedFaces = 4096

type cacheKey [sha256.Size]byte

func keyOf(parts ...any) cacheKey { return sha256.Sum256(fmt.Appendf(nil, "%#v", parts)) }

// A Cache keeps the layouts of tiles and the markup of hexes. Most of a map's cost is in finding room for stops and captions,
// and a move changes few hexes. It is safe for concurrent use.
type Cache struct {
	layouts *lru.Cache[cacheKey, *tileLayout]
	faces   *lru.Cache[cacheKey, []byte]
}

// NewCache makes an empty Cache.
func NewCache() *Cache {
	layouts, _ := lru.New[cacheKey, *tileLayout](cachedFaces) // the size is positive
	faces, _ := lru.New[cacheKey, []byte](cachedFaces)
	return &Cache{layouts, faces}
}

// layout is layoutOf, from the cache if the scene has one. Nothing changes a layout once it is made.
func (s *Scene) layout(tile interp.Tile, b bearing) *tileLayout {
	if s.Cache == nil {
		return layoutOf(tile, b)
	}
	key := keyOf(tile, b)
	layout, ok := s.Cache.layouts.Get(key)
	if !ok {
		layout = layoutOf(tile, b)
		s.Cache.layouts.Add(key, layout)
	}
	return layout
}

// paint draws a face, from the cache if the scene has one.
func (s *Scene) paint(f *face, c *canvas) {
	if s.Cache == nil {
		f.paint(c)
		return
	}
	// The key has every field of the face, with the layout and the money's format replaced by what they are made from.
	plain := *f
	plain.tileLayout, plain.money = nil, nil
	key := keyOf(plain, f.tile, s.box.Currency)
	markup, ok := s.Cache.faces.Get(key)
	if !ok {
		var fresh canvas
		f.paint(&fresh)
		markup = fresh.Bytes()
		s.Cache.faces.Add(key, markup)
	}
	c.Write(markup)
}

// addUnlessHeld adds a hex's markup under its checksum, or only the checksum if the reader has it already.
func (s *Scene) addUnlessHeld(c *canvas, markup []byte) {
	if s.Held == nil {
		c.Write(markup)
		return
	}
	hash := sha256.Sum256(markup)
	sum := base64.RawURLEncoding.EncodeToString(hash[:6])
	c.add(`<g data-sum="%v">`, sum)
	if !slices.Contains(s.Held, sum) {
		c.Write(markup)
	}
	c.add(`</g>`)
}
