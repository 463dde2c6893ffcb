package draw

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestConcurrentScenesShareACacheAndDrawTheSame(t *testing.T) {
	cache := NewCache()
	for _, name := range []string{"18Scan", "18Scan", "1889"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, err := titled(t, name).NewGame(1)
			require.NoError(t, err)
			bot := interp.NewBot(1, 0)
			for i := 0; i < 6 && !g.Over(); i++ {
				require.NoError(t, bot.Play(g, 40))
				scene, err := OfGame(g)
				require.NoError(t, err)
				scene.Routes = g.Last().Routes
				want := string(scene.SVG(Map))
				scene.Cache = cache
				require.Equal(t, want, string(scene.SVG(Map)))
			}
		})
	}
}

func TestHeldHexesAreLeftOut(t *testing.T) {
	scene := OfTitle(titled(t, "1889"))
	scene.Held = []string{}
	sums := regexp.MustCompile(`data-sum="(.+?)"`).FindAllStringSubmatch(string(scene.SVG(Map)), -1)
	require.Len(t, sums, len(scene.box.Hexes))
	for _, sum := range sums[1:] {
		scene.Held = append(scene.Held, sum[1])
	}
	require.Equal(t, 1, strings.Count(string(scene.SVG(Map)), "data-hex"))
}

func BenchmarkLateMap(b *testing.B) {
	g, err := titled(b, "1824").NewGame(1)
	require.NoError(b, err)
	require.NoError(b, interp.NewBot(1, 0).Finish(g))
	for name, cache := range map[string]*Cache{"uncached": nil, "cached": NewCache()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				scene, err := OfGame(g)
				require.NoError(b, err)
				scene.Cache = cache
				scene.SVG(Map)
			}
		})
	}
}
