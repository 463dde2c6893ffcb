package playtest

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"

	"github.com/trestle18xx/trestle/internal/draw"
)

//go:embed report.html
var pageSource string

// WriteHTML writes the report as one page, which has no script and fetches nothing.
func (r *Report) WriteHTML(to io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"heading": r.heading, "changes": r.changes, "label": r.label, "summary": r.summary, "method": r.method, "verdict": r.verdict,
		"value": r.value, "interval": r.interval, "change": Kind.change, "bar": barOf, "heatMap": r.heatMap,
		"first": func(all []Failure) []Failure { return all[:min(len(all), mostFailures)] },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(to, r)
}

// heatMap draws the table of track on a version's map. As an image, it cannot disturb the page. It
// is empty for a report that was read back from JSON, which has no map.
func (r *Report) heatMap(t Table, version int) template.URL {
	if r.Versions[version].title == nil {
		return ""
	}
	scene := draw.OfTitle(r.Versions[version].title)
	scene.Heat = map[string]float64{}
	for _, row := range t.Rows {
		if e := row.Estimates[version]; e != nil && e.Value > 0 {
			scene.Heat[row.Name] = e.Value
		}
	}
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(scene.SVG(draw.Map)))
}

// bar is an estimate and its interval, as percentages of the width of a table's scale.
type bar struct{ Value, Low, High float64 }

// barOf is nil where the rows of a table have no common scale.
func barOf(t Table, e *Estimate) *bar {
	if e == nil || t.ID == length {
		return nil
	}
	scale := 1.0
	for _, row := range t.Rows {
		for _, other := range row.Estimates {
			if t.Kind == Mean && other != nil {
				const roomForIntervals = 1.2
				scale = max(scale, other.Value*roomForIntervals)
			}
		}
	}
	percent := func(x float64) float64 { return min(100, max(0, 100*x/scale)) }
	if e.Interval == nil {
		return &bar{percent(e.Value), 0, 100}
	}
	return &bar{percent(e.Value), percent(e.Interval[0]), percent(e.Interval[1])}
}
