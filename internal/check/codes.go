package check

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/trestle18xx/trestle/docs"
)

// explanation is what the manual says of a code, in Markdown.
type explanation struct{ short, full, help string }

// explain quotes the manual, so that there is one account of each code. That has a row in a table,
// a section that starts with its severity and a paragraph, or both.
func explain(code string) explanation {
	quoted := regexp.QuoteMeta("`" + code + "`")
	row := firstGroup(`(?m)^\| (?:[^|]*, )?` + quoted + `(?:, [^|]*)? \| (.+) \|$`)
	section := firstGroup(`(?s)\n### ` + quoted + `\n\n(?:Error|Warning)[^.]*\. (.*?)\n(?:##|$)`)
	paragraph, _, _ := strings.Cut(section, "\n\n")
	paragraph = strings.ReplaceAll(paragraph, "\n", " ")
	if row != "" {
		row = strings.ToUpper(row[:1]) + row[1:] + "."
	}
	full := cmp.Or(strings.TrimSpace(row+" "+paragraph), "A finding of `validate`.")
	short, _, _ := strings.Cut(full, ". ")
	return explanation{strings.TrimSuffix(short, ".") + ".", full, cmp.Or(strings.TrimSpace(row+" "+section), full)}
}

func firstGroup(pattern string) string {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(strings.ReplaceAll(docs.Checks, "\r", "")); match != nil {
		return match[1]
	}
	return ""
}
