package lint_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/defs"
	"github.com/trestle18xx/trestle/interp"
)

var (
	plants = flag.Int("plant", 0, "plant every form of mistake this many times, and not just a sample once")
	seed   = flag.Uint64("seed", 1, "chooses where mistakes are planted")
	only   = flag.String("kinds", "", "a pattern for the kinds to plant")
)

func titleFiles(t testing.TB) []string {
	t.Helper()
	files, err := fs.Glob(defs.FS, "*.cue")
	require.NoError(t, err)
	return slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, interp.ScenarioSuffix) })
}

// findings loads and checks the titles of one file.
func findings(t testing.TB, files fs.FS, name string) (found interp.Diagnostics) {
	t.Helper()
	titles, err := interp.Library{}.File(interp.Folder{FS: files}, name)
	if err != nil {
		require.True(t, errors.As(err, &found), err)
	}
	for _, d := range titles {
		found = found.With(d.Check())
	}
	return found
}

func TestShippedTitlesHaveNoFinding(t *testing.T) {
	for _, name := range titleFiles(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assert.Empty(t, findings(t, defs.FS, name))
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	library := interp.Library{}
	check := func(b *testing.B, name string) {
		d, err := library.Find(name)
		require.NoError(b, err)
		require.Empty(b, d.Check())
	}
	for _, name := range library.Names() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check(b, name)
			}
		})
	}
	b.Run("all", func(b *testing.B) {
		for b.Loop() {
			for _, name := range titleFiles(b) {
				require.Empty(b, findings(b, defs.FS, name))
			}
		}
	})
}

// site is a place in a shipped title, or in its board, where a form of mistake can be made.
type site struct {
	title, file, text string
	span              []int
}

// plantedTitles are those in which every form is known to be a mistake.
var plantedTitles = []string{"1824.cue", "1824cisleithania.cue", "1830.cue", "1858.cue", "1858india.cue", "1889.cue", "18chesapeake.cue",
	"18scan.cue"}

var boardUsed = regexp.MustCompile(`boards\.(\w+)`)

func sitesFor(t *testing.T, f form) (all []site) {
	t.Helper()
	read := func(name string) string {
		text, err := fs.ReadFile(defs.FS, name)
		require.NoError(t, err)
		return string(text)
	}
	pattern := regexp.MustCompile("(?m)" + f.pattern)
	for _, title := range plantedTitles {
		files := []string{title}
		for _, m := range boardUsed.FindAllStringSubmatch(read(title), -1) {
			files = append(files, "boards/"+m[1]+".cue")
		}
		for _, file := range files {
			text := read(file)
			for _, span := range pattern.FindAllStringSubmatchIndex(text, -1) {
				all = append(all, site{title, file, text, span[2:4]})
			}
		}
	}
	if all == nil {
		t.Skipf("no shipped title has a place for %s", f)
	}
	return all
}

// plant makes the mistake in a copy, and returns what is found and a line that shows the edit.
func plant(t *testing.T, f form, sites []site, random *rand.Rand) (interp.Diagnostics, string) {
	t.Helper()
	for {
		// A title is drawn first, so that the large ones do not get most of the mistakes.
		byTitle := map[string][]site{}
		for _, s := range sites {
			byTitle[s.title] = append(byTitle[s.title], s)
		}
		own := byTitle[slices.Sorted(maps.Keys(byTitle))[random.IntN(len(byTitle))]]
		s := own[random.IntN(len(own))]
		right := s.text[s.span[0]:s.span[1]]
		wrong := f.typo(right, random)
		if wrong == right {
			continue
		}
		title, err := fs.ReadFile(defs.FS, s.title)
		require.NoError(t, err)
		files := fstest.MapFS{s.title: {Data: title}}
		files[s.file] = &fstest.MapFile{Data: []byte(s.text[:s.span[0]] + wrong + s.text[s.span[1]:])}
		return findings(t, files, s.title), fmt.Sprintf("%s:%d: %.70q became %.70q",
			s.file, strings.Count(s.text[:s.span[0]], "\n")+1, right, wrong)
	}
}

// TestShareCaught plants mistakes at places drawn at random: each form that has a code, and a quarter of the others.
// With -v it lists what it misses.
func TestShareCaught(t *testing.T) {
	var planted, caught, single atomic.Int64
	t.Cleanup(func() {
		t.Logf("caught %d of %d, %d with one message", caught.Load(), planted.Load(), single.Load())
		if *only == "" {
			assert.Greater(t, planted.Load(), int64(50), "too few forms still have a place")
			assert.GreaterOrEqual(t, 100*caught.Load(), 85*planted.Load(), "the share caught has fallen below 85%")
		}
	})
	for i, f := range forms {
		if !regexp.MustCompile(*only).MatchString(f.kind) || *plants == 0 && f.code == "" && i%4 != 0 {
			continue
		}
		t.Run(f.String(), func(t *testing.T) {
			t.Parallel()
			sites, random := sitesFor(t, f), rand.New(rand.NewPCG(*seed, uint64(i)))
			for range max(*plants, 1) {
				found, edit := plant(t, f, sites, random)
				planted.Add(1)
				if f.code != "" {
					assert.Contains(t, shown(found), "["+f.code+"]", edit)
				}
				for _, d := range found {
					assert.NotContains(t, d.File, "built-in/", edit)
				}
				if found == nil {
					t.Logf("missed %s: %s", f, edit)
					continue
				}
				caught.Add(1)
				if len(found) == 1 {
					single.Add(1)
				}
			}
		})
	}
}
