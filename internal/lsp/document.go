package lsp

import (
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
	"golang.org/x/text/unicode/norm"
)

// document is the text of an open file. The protocol counts its columns in UTF-16 units.
type document struct {
	uri uri.URI
	// rawURI is sent back with diagnostics, since an editor may compare it as a string.
	rawURI  string
	version int32
	text    string
}

// pathOf gives a document's path. One that is not on disk gets a name in the working folder.
func pathOf(id uri.URI) string {
	address, err := url.Parse(string(id))
	if err != nil || address.Scheme != "file" {
		return "unsaved-" + url.QueryEscape(string(id))
	}
	path := filepath.FromSlash(address.Path)
	if drive := strings.TrimPrefix(path, string(filepath.Separator)); filepath.VolumeName(drive) != "" {
		path = drive
	}
	return filepath.Clean(path)
}

func units(text string) (n uint32) {
	for _, r := range text {
		n += uint32(utf16.RuneLen(r))
	}
	return n
}

// line gives a line by its number from 0, and the offset at which it starts.
func (d *document) line(number int) (string, int) {
	start := 0
	for ; number > 0; number-- {
		length := strings.IndexByte(d.text[start:], '\n')
		if length < 0 {
			return "", len(d.text)
		}
		start += length + 1
	}
	line, _, _ := strings.Cut(d.text[start:], "\n")
	return strings.TrimSuffix(line, "\r"), start
}

func (d *document) offset(p protocol.Position) int {
	line, start := d.line(int(p.Line))
	left := int(p.Character)
	for i, r := range line {
		left -= utf16.RuneLen(r)
		if left < 0 {
			return start + i
		}
	}
	return start + len(line)
}

func (d *document) position(offset int) protocol.Position {
	before := d.text[:offset]
	return protocol.Position{Line: uint32(strings.Count(before, "\n")), Character: units(before[strings.LastIndexByte(before, '\n')+1:])}
}

// span covers the word at a finding's line and column, which counts composed characters from 1.
func span(text string, line, column int) protocol.Range {
	rest := strings.TrimPrefix(text, "\ufeff")
	for column > 1 && rest != "" {
		size := norm.NFC.NextBoundaryInString(rest, true)
		column, rest = column-utf8.RuneCountInString(norm.NFC.String(rest[:size])), rest[size:]
	}
	word := rest
	if end := strings.IndexAny(rest, " \t,:.()[]{}'"); end >= 0 {
		word = rest[:max(end, 1)]
	}
	start := protocol.Position{Line: uint32(max(line-1, 0)), Character: units(text[:len(text)-len(rest)])}
	end := protocol.Position{Line: start.Line, Character: start.Character + units(strings.TrimSuffix(word, `"`))}
	return protocol.Range{Start: start, End: end}
}
