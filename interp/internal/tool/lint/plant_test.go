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
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/defs"
	"github.com/trestle18xx/trestle/interp"
)

var (
	plants = flag.Int("plant", 0, "plant each form of mistake this many times, and report the share caught")
	seed   = flag.Uint64("seed", 1, "chooses the places for -plant")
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
		assert.Empty(t, findings(t, defs.FS, name), name)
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

var boardUsed = regexp.MustCompile(`boards\.(\w+)`)

func sitesFor(t *testing.T, f form) (all []site) {
	t.Helper()
	read := func(name string) string {
		text, err := fs.ReadFile(defs.FS, name)
		require.NoError(t, err)
		return string(text)
	}
	pattern := regexp.MustCompile("(?m)" + f.pattern)
	for _, title := range titleFiles(t) {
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
	require.NotEmpty(t, all, "no shipped title has a place for %s", f)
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

// TestPlantedMistakes makes one mistake of each kind, in a form that has a code wherever it is made.
func TestPlantedMistakes(t *testing.T) {
	for i, f := range forms {
		if f.code == "" {
			continue
		}
		t.Run(f.String(), func(t *testing.T) {
			t.Parallel()
			found, edit := plant(t, f, sitesFor(t, f), rand.New(rand.NewPCG(1, uint64(i))))
			assert.True(t, slices.ContainsFunc(found, func(d interp.Diagnostic) bool { return d.Code == f.code }), "%s, and no %s in:\n%v",
				edit, f.code, found)
		})
	}
}

// TestShareCaught is a measurement: go test ./interp/internal/tool/lint -run ShareCaught -v -plant 3
func TestShareCaught(t *testing.T) {
	if *plants == 0 {
		t.Skip("it runs with -plant")
	}
	caught, planted := map[string]int{}, map[string]int{}
	for i, f := range forms {
		if !regexp.MustCompile(*only).MatchString(f.kind) {
			continue
		}
		sites, random := sitesFor(t, f), rand.New(rand.NewPCG(*seed, uint64(i)))
		for range *plants {
			found, edit := plant(t, f, sites, random)
			planted[f.kind]++
			planted["all"]++
			if found == nil {
				t.Logf("MISSED %s: %s", f, edit)
				continue
			}
			caught[f.kind]++
			caught["all"]++
			t.Logf("caught %s: %s: %d findings, first %s [%s] %s", f, edit, len(found), found[0].Pos, found[0].Code, found[0].Message)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(planted)) {
		t.Logf("%s: %d of %d", kind, caught[kind], planted[kind])
	}
}
