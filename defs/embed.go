// Package defs holds the built-in titles and the rule packs that titles import.
package defs

import "embed"

// FS holds the title files at its root, with the packs in lib and the long maps in boards.
//
//go:embed *.cue lib/*.cue boards/*.cue
var FS embed.FS
