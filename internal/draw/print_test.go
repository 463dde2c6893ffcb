package draw

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// printed has the text of a subject's pages, and how many they have of each value of an attribute.
func printed(t *testing.T, s *Scene, what Subject, attribute string) (text string, counts map[string]int) {
	t.Helper()
	pages, err := s.Pages(what)
	require.NoError(t, err)
	counts = map[string]int{}
	for _, page := range pages {
		all, words := elements(t, page)
		text += strings.Join(strings.Fields(words), " ") + " "
		for _, value := range marked(all, attribute) {
			counts[value]++
		}
	}
	return text, counts
}

func variantOf1830(t *testing.T, body string) *interp.Title {
	t.Helper()
	source := fmt.Sprintf("titles: Mine: {\nlanguage: 1\nextends: \"1830\"\n%s\n}", body)
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"mine.cue": {Data: []byte(source)}}}, "mine.cue")
	require.NoError(t, err)
	title, err := all[0].Title(interp.Setup{Players: 4})
	require.NoError(t, err)
	return title
}

func TestPrintedTilesAreTrueSizeAndHaveEveryCopy(t *testing.T) {
	s := OfTitle(titled(t, "1830"))
	_, tiles := printed(t, s, Tiles, "data-tile")
	for _, d := range s.box.Tiles {
		assert.Equal(t, d.Count, tiles[d.Name], d.Name)
	}
	pages, err := s.Pages(Tiles)
	require.NoError(t, err)
	all, _ := elements(t, pages[0])
	var millimetres, units float64
	_, err = fmt.Sscanf(marked(all, "width")[0]+" "+marked(all, "viewBox")[0], "%gmm 0 0 %g", &millimetres, &units)
	require.NoError(t, err)
	assert.InDelta(t, 38.1, radius*math.Sqrt(3)*millimetres/units, 0.01)
}

func TestASetHasEveryPiece(t *testing.T) {
	for name, want := range map[string]map[string]int{
		// A minor has a charter, a private and tokens, and no certificate. A card with two sides is one card.
		"18Scan": {"DSB": 1, "DSB 20": 1, "DSB 10": 8, "station DSB": 3, "marker DSB": 1, "station 1": 2, "1": 2, "ferry_bonus": 2,
			"Ferry": 1, "4D": 6, "1+1": 0, "priority": 1},
		// A company of five shares gets five more when it converts.
		"1858": {"N 40": 1, "N 20": 3, "N new": 5, "4H": 5},
		// Its rules make certificates, tokens, shorts and loans in play.
		"1817": {"A&S 100": 1, "A&S new": 8, "station A&S": 8, "short A&S": 5, "loan": 70},
	} {
		_, pieces := printed(t, OfTitle(titled(t, name)), Set, "data-name")
		for piece, count := range want {
			assert.Equal(t, count, pieces[piece], "%s: %s", name, piece)
		}
	}
}

func TestPaperSaysWhatIsInForce(t *testing.T) {
	for _, c := range []struct {
		title      *interp.Title
		what       Subject
		has, lacks string
	}{
		{titled(t, "1889"), Charters, "Floats at 50%.", "60%"},
		{titled(t, "18Scan"), Charters, "floats once players hold 20%, 30%, 40% or 50%", "Floats at"},
		{titled(t, "18Scan"), Trains, "1 city + 1 town", "No local"},
		{titled(t, "1858"), Aid, "There is no rise for being sold out.", "rises one row"},
		{variantOf1830(t, `values: own: {says: "Its own.", point: "float_percent", when: "company.id == 'PRR'", value: 30}`),
			Charters, "Home: Altoona (H12) Floats at 30%.", "Its own."},
		{variantOf1830(t, `values: flat: {says: "The limit is 12.", point: "certificate_limit", value: 12}`),
			Aid, "The limit is 12.", "Certificate limit"},
	} {
		text, _ := printed(t, OfTitle(c.title), c.what, "")
		assert.Contains(t, text, c.has)
		assert.NotContains(t, text, c.lacks)
	}
}

func TestPanelsCoverTheMapWithNoSliver(t *testing.T) {
	titles, err := shipped()
	require.NoError(t, err)
	for _, title := range titles {
		s := OfTitle(title)
		for _, j := range []*jigsaw{press{Scene: s}.mapJigsaw(), press{Scene: s}.marketJigsaw()} {
			for _, part := range j.parts {
				covered := 0.0
				for _, panel := range j.panels {
					covered += panel.shared(part)
				}
				assert.InEpsilon(t, part.shared(part), covered, 1e-6, "%s: each part is printed, once", s.name)
			}
			for _, panel := range j.panels {
				assert.LessOrEqual(t, max(2*panel.half.x-largestPanel.x, 2*panel.half.y-largestPanel.y), 1e-6, s.name)
				if len(j.panels) > 1 {
					assert.Greater(t, j.areaOn(panel), 2*hexAcross*hexAcross*mm*mm, "%s has a sliver", s.name)
				}
			}
		}
	}
}

func TestEachCrossIsOnTwoPages(t *testing.T) {
	_, crosses := printed(t, OfTitle(titled(t, "1824")), Map, "data-align")
	require.NotEmpty(t, crosses)
	for at, pages := range crosses {
		assert.Equal(t, 2, pages, at)
	}
}

func TestTextKeepsToItsBox(t *testing.T) {
	box := point{40 * mm, 12 * mm}
	for words, wantWhole := range map[string]bool{
		"Kaiserlich-königliche privilegierte Südbahn-Gesellschaft": true,
		strings.Repeat("Donaudampfschifffahrt", 3):                 true,
		strings.Repeat("阿波鉄道、", 10):                                true,
		strings.Repeat("Московско-Курская железная дорога ", 2):    true,
		strings.Repeat("far too much ", 100):                       false,
	} {
		p, whole := fit(plainly(words), 4*mm, box)
		assert.Equal(t, wantWhole, whole, words)
		set := ""
		for _, l := range p.lines {
			assert.LessOrEqual(t, l.font.width(l.words), box.x+1e-6, words)
			assert.LessOrEqual(t, l.y+l.font.size/2, box.y, words)
			assert.Greater(t, l.font.size, 1.2*mm, words)
			set += l.words
		}
		if whole {
			assert.Equal(t, strings.ReplaceAll(words, " ", ""), strings.ReplaceAll(set, " ", ""))
		} else {
			assert.True(t, strings.HasSuffix(set, "…"))
		}
	}
}

func TestPrintedNamesStayText(t *testing.T) {
	const name = `\"><script>alert(1)</script>`
	s := OfTitle(variantOf1830(t, strings.ReplaceAll(`subtitle: "NAME"
		amend: {companies: PRR: name: "NAME", privates: SV: {name: "NAME", says: "NAME"}, steps: track: says: "NAME"}`, "NAME", name)))
	pages, err := s.Pages(Set)
	require.NoError(t, err)
	assert.NotContains(t, string(s.Booklet(Set, pages)), "<script")
	assert.True(t, slices.ContainsFunc(pages, func(page []byte) bool {
		_, text := elements(t, page)
		return strings.Contains(text, "<script>")
	}))
}

func TestNothingToPrintIsAnError(t *testing.T) {
	_, err := OfTitle(variantOf1830(t, `clear: ["supply"]
		amend: privates: {CS: data: lays_tiles: [], DH: data: lays_tiles: []}`)).Pages(Tiles)
	assert.EqualError(t, err, "Mine has no tiles to print")
}
