package check

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/plain"
)

// The parts of SARIF 2.1.0 that findings need, with all that GitHub's code scanning requires.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name  string      `json:"name"`
				Rules []sarifRule `json:"rules"`
			} `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifRule struct {
		ID    string    `json:"id"`
		Short sarifText `json:"shortDescription"`
		Full  sarifText `json:"fullDescription"`
		Help  sarifText `json:"help"`
	}
	sarifText struct {
		Text     string `json:"text"`
		Markdown string `json:"markdown,omitempty"`
	}
	sarifResult struct {
		RuleID    string    `json:"ruleId"`
		Level     string    `json:"level"`
		Message   sarifText `json:"message"`
		Locations [1]struct {
			Physical struct {
				Artifact struct {
					URI string `json:"uri"`
				} `json:"artifactLocation"`
				Region struct {
					Line      int `json:"startLine"`
					Column    int `json:"startColumn"`
					EndLine   int `json:"endLine"`
					EndColumn int `json:"endColumn"`
				} `json:"region"`
			} `json:"physicalLocation"`
		} `json:"locations"`
	}
)

func (r *Report) sarif() sarifLog {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	driver := &run.Tool.Driver
	driver.Name, driver.Rules = "trestle validate", []sarifRule{}
	for _, f := range r.ownFindings() {
		if !slices.ContainsFunc(driver.Rules, func(rule sarifRule) bool { return rule.ID == f.Code }) {
			e := explain(f.Code)
			rule := sarifRule{f.Code, sarifText{Text: e.short}, sarifText{Text: e.full}, sarifText{e.help, e.help}}
			driver.Rules = append(driver.Rules, rule)
		}
		result := sarifResult{RuleID: f.Code, Level: string(f.Severity)}
		if f.Severity == Info {
			result.Level = "note"
		}
		address := url.URL{Path: f.File}
		if filepath.IsAbs(f.File) {
			address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(f.File, "/")
		}
		at := &result.Locations[0].Physical
		result.Message.Text, at.Artifact.URI = plain.Line(f.Message), address.String()
		at.Region.Line, at.Region.Column = f.Line, f.Column
		at.Region.EndLine, at.Region.EndColumn = f.Line, f.endColumn()
		run.Results = append(run.Results, result)
	}
	return sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}
}
