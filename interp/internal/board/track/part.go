package track

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// NotationError is a mistake in the one-line notation, at a byte offset.
type NotationError struct {
	Offset  int
	Message string
	Next    *NotationError
}

func (e *NotationError) Error() string { return e.Message }

// word is a stretch of the notation.
type word struct {
	text   string
	offset int
}

func (w word) trimmed() word {
	left := strings.TrimLeft(w.text, " \t\n")
	return word{strings.TrimRight(left, " \t\n"), w.offset + len(w.text) - len(left)}
}

func (w word) cut(sep string) (before, after word, found bool) {
	b, a, found := strings.Cut(w.text, sep)
	return word{b, w.offset}.trimmed(), word{a, w.offset + len(w.text) - len(a)}.trimmed(), found
}

func (w word) split(sep string) (words []word) {
	for more := w.text != ""; more; {
		var head word
		head, w, more = w.cut(sep)
		words = append(words, head)
	}
	return words
}

// part is one `kind=key:value,...` of the notation. It keeps the first mistake found in it.
type part struct {
	kind, rest word
	values     map[string]word
	err        *NotationError
}

func (p *part) fail(at word, format string, args ...any) {
	if p.err == nil {
		p.err = &NotationError{Offset: at.offset, Message: fmt.Sprintf(format, args...)}
	}
}

// keys reads the part's pairs, which may use only the given keys.
func (p *part) keys(allowed ...string) {
	p.values = map[string]word{}
	for _, pair := range p.rest.split(",") {
		key, value, ok := pair.cut(":")
		_, again := p.values[key.text]
		switch {
		case !ok:
			p.fail(pair, "expected key:value, not %q", pair.text)
		case !slices.Contains(allowed, key.text):
			p.fail(key, "a %s has no key %q%s", p.kind.text, key.text, diag.Suggest(key.text, allowed))
		case again:
			p.fail(key, "%q is given twice", key.text)
		case strings.ContainsAny(value.text, "=:"):
			p.fail(value, "%q runs into what follows; pairs are joined by , and parts by ;", value.text)
		}
		p.values[key.text] = value
	}
}

func (p *part) has(key string) bool {
	_, ok := p.values[key]
	return ok
}

// flag reads a key that is on if it is there at all, so that a 0 would mislead.
func (p *part) flag(key string) bool {
	if w, ok := p.values[key]; ok && !slices.Contains([]string{"1", "2", "true"}, w.text) {
		p.fail(w, "write %s:1 or leave it out; it cannot be %q", key, w.text)
	}
	return p.has(key)
}

func (p *part) required(key string) word {
	if !p.has(key) {
		p.fail(p.kind, "a %s needs %q", p.kind.text, key)
	}
	return p.values[key]
}

func (p *part) number(w word, least, most int) int {
	n, err := strconv.Atoi(w.text)
	if err != nil || n < least || n > most {
		p.fail(w, "expected a number from %d to %d, not %q", least, most, w.text)
		return least
	}
	return n
}

func (p *part) optionalNumber(key string, fallback, least, most int) int {
	if !p.has(key) {
		return fallback
	}
	return p.number(p.values[key], least, most)
}

func (p *part) oneOf(w word, what string, choices ...string) string {
	if !slices.Contains(choices, w.text) {
		p.fail(w, "%s", diag.NoSuch(what, w.text, choices))
		return choices[0]
	}
	return w.text
}

func (p *part) list(key string) (items []string) {
	for _, w := range p.values[key].split("|") {
		items = append(items, w.text)
	}
	return items
}
