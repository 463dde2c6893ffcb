package tests

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var mediaBox = regexp.MustCompile(`/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]`)

// farAfield has names that are long, and in other scripts.
const farAfield = `titles: "Далеко": {
	language: 1
	extends:  "18Scan"
	subtitle: "北欧の鉄道"
	amend: companies: DSB: name: "Kaiserlich-königliche privilegierte Österreichisch-ungarische Staats-Eisenbahn-Gesellschaft"
	amend: companies: VR: name:  "Московско-Киево-Воронежская железная дорога"
	amend: privates: Ferry: {name: "阿波電気軌道", says: "` + unspacedText + unspacedText + unspacedText + `"}
}`

const unspacedText = "この会社を所有するプレイヤーは、港のある町にタイルを無料で置くことができる。"

func TestASetPrintsOnA4AndLetter(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "far.cue", farAfield)
	require.Zero(t, run(t, dir, "trestle", "draw", "far.cue", "--print", "-o", "set.html").status)
	pages := strings.Count(read(t, filepath.Join(dir, "set.html")), `width="190mm"`)
	require.Greater(t, pages, 15)

	b := newBrowser(startChromium(t), t)
	b.do(chromedp.Navigate("file://" + filepath.Join(dir, "set.html")))
	const pixels = 96 / 25.4 // to a millimetre
	assert.InDelta(t, 50*pixels, evaluate[float64](b, `$("[data-scale]").getBoundingClientRect().width`), 0.1)
	assert.InDelta(t, 38.1*pixels, evaluate[float64](b, `{
		const box = $("[data-outline]").getBoundingClientRect();
		return Math.min(box.width, box.height);
	}`), 0.1)
	assert.Empty(t, evaluate[[]string](b, `$$("[data-piece]").flatMap((piece) => {
		const boxes = [...piece.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]);
		const depth = (a, b) =>
			Math.min(a.right - b.left, b.right - a.left, 2 * (a.bottom - b.top) - a.height, 2 * (b.bottom - a.top) - b.height);
		return boxes.filter(([, a], i) => boxes.slice(0, i).some(([, b]) => depth(a, b) > 0)).map(([words]) => words);
	})`), "text lies on other text")

	for name, inches := range map[string][2]float64{"A4": {210 / 25.4, 297 / 25.4}, "Letter": {8.5, 11}} {
		pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(func(p *page.PrintToPDFParams) {
			p.PaperWidth, p.PaperHeight = inches[0], inches[1]
		}))
		require.NoError(t, err)
		boxes := mediaBox.FindAllSubmatch(pdf, -1)
		assert.Len(t, boxes, pages, "%s: each page takes one sheet, and none spills onto another", name)
		for _, box := range boxes {
			for side, want := range inches {
				points, err := strconv.ParseFloat(string(box[side+1]), 64)
				require.NoError(t, err)
				assert.InDelta(t, 72*want, points, 1, name)
			}
		}
	}
}
