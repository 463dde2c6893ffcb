package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue/literal"
)

// A text from the file reaches the title only through quote, label or a line of the report.

func quote(text string) string { return literal.String.Quote(text) }

// bareLabel can hide no package, keyword or built-in name, since those are in lower case.
var bareLabel = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)

func label(text string) string {
	if bareLabel.MatchString(text) {
		return text
	}
	return quote(text)
}

func integer(n int) string { return strconv.Itoa(n) }

func count(n int) string {
	if n == unlimited {
		return quote("unlimited")
	}
	return integer(n)
}

func listOf[T any](items []T, write func(T) string) string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return "[" + strings.Join(written, ", ") + "]"
}

func quotes(texts []string) string { return listOf(texts, quote) }

func integers(numbers []int) string { return listOf(numbers, integer) }

// field is a key and a value, both in CUE.
type field struct{ key, value string }

// optional is a field that is left out if it is empty.
func optional(key, value string) field {
	if slices.Contains([]string{`""`, "[]", "{}", "0", "false"}, value) {
		return field{}
	}
	return field{key, value}
}

func joined(fields []field, separator string) string {
	var written []string
	for _, f := range fields {
		if f != (field{}) {
			written = append(written, f.key+": "+f.value)
		}
	}
	return strings.Join(written, separator)
}

// inline is a struct on one line.
func inline(fields ...field) string { return "{" + joined(fields, ", ") + "}" }

// block is a struct with a line for each field.
func block(fields ...field) string {
	if text := joined(fields, "\n"); text != "" {
		return "{\n" + text + "\n}"
	}
	return "{}"
}
