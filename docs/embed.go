// Package docs holds the pages of the manual that the commands quote.
package docs

import _ "embed" // for the directive

// Checks is the page that explains each code of a finding.
//
//go:embed checks.md
var Checks string
