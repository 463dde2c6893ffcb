package playtest

import (
	_ "embed"
	"html/template"
	"io"
)

//go:embed report.html
var pageSource string

// WriteHTML writes the report as one page, which has no script and fetches nothing.
func (r *Report) WriteHTML(to io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"label": r.label, "summary": r.summary, "method": r.method, "verdict": r.verdict,
		"value": r.value, "interval": r.interval, "change": Kind.change, "bar": barOf,
		"first": func(all []Failure) []Failure { return all[:min(len(all), mostFailures)] },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(to, r)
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
