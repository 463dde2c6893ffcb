// Package textfile reads text as people really save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Read returns at most the first limit bytes. A file that tells its size is read without regrowing a buffer.
func Read(from io.Reader, limit int64) ([]byte, error) {
	var buffer bytes.Buffer
	if file, ok := from.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			buffer.Grow(int(min(max(info.Size(), 0), limit)) + bytes.MinRead)
		}
	}
	_, err := buffer.ReadFrom(io.LimitReader(from, limit))
	return buffer.Bytes(), err
}

// Clean returns the text as composed UTF-8 with Unix line ends and no byte order mark. It accepts
// UTF-8, and UTF-16 that has its mark. With an error it returns what it could decode.
func Clean(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	text = norm.NFC.Bytes(text)
	const remedy = "or in another encoding; save it as UTF-8"
	line := func(at int) int { return bytes.Count(text[:at], []byte("\n")) + 1 }
	if at := bytes.IndexByte(text, 0); at >= 0 {
		return text, fmt.Errorf("line %d has a zero byte, so the file is damaged %s", line(at), remedy)
	}
	// This finds bytes that are not UTF-8, and what the decoder has put in the place of bad UTF-16.
	if !utf8.Valid(data) {
		if at := bytes.IndexRune(text, utf8.RuneError); at >= 0 {
			return text, fmt.Errorf("line %d has a broken character, so the file is cut short %s", line(at), remedy)
		}
	}
	switch trimmed := bytes.TrimSpace(text); {
	case len(trimmed) == 0:
		return text, errors.New("the file is empty")
	case trimmed[0] == '<':
		return text, errors.New("the file is a web page; save the raw file instead")
	}
	return text, nil
}
