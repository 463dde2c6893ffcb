// Package textfile reads text as people really save it.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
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

// Clean returns the text as composed UTF-8 with Unix line ends and no byte order mark.
// It accepts UTF-8 and UTF-16.
func Clean(data []byte) ([]byte, error) {
	if order, ok := utf16Order(data); ok {
		var err error
		if data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err != nil {
			return nil, err
		}
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		for cut := max(0, len(data)-utf8.UTFMax+1); cut < len(data); cut++ {
			if !utf8.FullRune(data[cut:]) && utf8.Valid(data[:cut]) {
				return nil, errors.New("the file is cut short: it ends in the middle of a character")
			}
		}
		return nil, errors.New("the file is not UTF-8 or UTF-16 text; save it as UTF-8")
	}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	data = norm.NFC.Bytes(data)
	switch text := bytes.TrimSpace(data); {
	case len(text) == 0:
		return nil, errors.New("the file is empty")
	case text[0] == '<':
		return nil, errors.New("the file is a web page; save the raw file instead")
	}
	return data, nil
}

// utf16Order recognises UTF-16 by its mark, or by the zero byte in an opening ASCII character.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case len(data) < 2:
		return unicode.BigEndian, false
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0
}
