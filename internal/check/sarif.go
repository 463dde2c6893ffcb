package check

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

// The parts of SARIF 2.1.0 that findings need.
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
		ID string `json:"id"`
	}
	sarifResult struct {
		RuleID  string `json:"ruleId"`
		Level   string `json:"level"`
		Message struct {
			Text string `json:"text"`
		} `json:"message"`
		Locations [1]struct {
			Physical struct {
				Artifact struct {
					URI string `json:"uri"`
				} `json:"artifactLocation"`
				Region struct {
					Line   int `json:"startLine"`
					Column int `json:"startColumn"`
				} `json:"region"`
			} `json:"physicalLocation"`
		} `json:"locations"`
	}
)

func (r *Report) sarif() sarifLog {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	driver := &run.Tool.Driver
	driver.Name, driver.Rules = "trestle validate", []sarifRule{}
	for _, f := range r.Findings {
		if !slices.Contains(driver.Rules, sarifRule{f.Code}) {
			driver.Rules = append(driver.Rules, sarifRule{f.Code})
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
		result.Message.Text, at.Artifact.URI = f.Message, address.String()
		at.Region.Line, at.Region.Column = max(f.Line, 1), max(f.Column, 1)
		run.Results = append(run.Results, result)
	}
	return sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}
}
