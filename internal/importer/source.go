package importer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/internal/textfile"
)

// Limits of a file. No title could use more.
const (
	MaxBytes = 8 << 20
	maxItems = 2000
	maxDepth = 32
)

type kind uint8

const (
	scalar kind = iota
	array
	object
)

// node is a value of the file. Maker's fields change type freely, so the file is kept as a tree and not decoded into
// structs. Each value remembers whether it was read, so that the rest can be reported. A nil node is an absent or null value.
type node struct {
	kind   kind
	parent *node
	key    string // in an object
	raw    string // of a scalar
	items  []*node
	read   bool
}

func parse(data []byte) (*node, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than %d MB", MaxBytes>>20)
	}
	text, err := textfile.Clean(data)
	if err != nil {
		return nil, err
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal(text, new(json.RawMessage)); errors.As(err, &syntax) {
		return nil, notJSON(text, syntax)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return parseValue(decoder, nil, "", 0)
}

func notJSON(text []byte, err *json.SyntaxError) error {
	if strings.Contains(err.Error(), "unexpected end") {
		return errors.New("the file is cut short, or lacks a closing bracket")
	}
	before := text[:max(err.Offset-1, 0)]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	cause := err.Error()
	switch next, _ := utf8.DecodeRune(text[len(before):]); {
	case strings.ContainsRune("“”‘’", next):
		cause = "it has curly quotes, where JSON needs straight ones"
	case next == '/':
		cause = "JSON has no comments"
	case strings.ContainsRune("]}", next) && bytes.HasSuffix(bytes.TrimSpace(before), []byte(",")):
		cause = "the comma before this bracket must go"
	}
	return fmt.Errorf("line %d, column %d is not JSON: %s", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1, cause)
}

func parseValue(decoder *json.Decoder, parent *node, key string, depth int) (*node, error) {
	token, err := decoder.Token()
	if err != nil || token == nil {
		return nil, err
	}
	n := &node{parent: parent, key: key}
	switch token {
	case json.Delim('['):
		n.kind = array
	case json.Delim('{'):
		n.kind = object
	default:
		n.raw = fmt.Sprint(token)
		if number, is := token.(json.Number); is {
			if value, err := number.Float64(); err == nil && math.Abs(value) < 1e15 {
				n.raw = strconv.FormatFloat(value, 'f', -1, 64) // so that 3.0 names what 3 does
			}
		}
		return n, nil
	}
	if depth == maxDepth {
		return nil, fmt.Errorf("values are nested more than %d deep", maxDepth)
	}
	for decoder.More() {
		if len(n.items) == maxItems {
			return nil, fmt.Errorf("%s has more than %d entries", n.path(), maxItems)
		}
		name := ""
		if n.kind == object {
			token, _ := decoder.Token() // the syntax has been checked
			name = fmt.Sprint(token)
		}
		item, err := parseValue(decoder, n, name, depth+1)
		if err != nil {
			return nil, err
		}
		if item != nil || n.kind == array {
			n.items = append(n.items, item)
		}
	}
	_, err = decoder.Token()
	return n, err
}

// path is as in map.hexes[3].track.
func (n *node) path() string {
	switch {
	case n.parent == nil:
		return "the file"
	case n.parent.kind == array:
		return fmt.Sprintf("%s[%d]", n.parent.path(), slices.Index(n.parent.items, n))
	case n.parent.parent == nil:
		return n.key
	}
	return n.parent.path() + "." + n.key
}

func (n *node) is(k kind) bool { return n != nil && n.kind == k }

// get gives the first of some fields that an object has. Of a key that is written twice, the last counts, as in Maker.
func (n *node) get(keys ...string) *node {
	for _, key := range keys {
		for _, field := range slices.Backward(n.fields()) {
			if field.key == key {
				return field
			}
		}
	}
	return nil
}

func (n *node) fields() []*node {
	if !n.is(object) {
		return nil
	}
	return n.items
}

// or gives a field of an object, and any other value itself: Maker takes "Leeds" for {"name": "Leeds"}.
func (n *node) or(keys ...string) *node {
	if n.is(object) {
		return n.get(keys...)
	}
	return n
}

// cells gives the items of an array, with its nulls. Any other value is a list of one.
func (n *node) cells() []*node {
	switch {
	case n == nil:
		return nil
	case n.kind == array:
		return n.items
	}
	return []*node{n}
}

// list is cells without the nulls.
func (n *node) list() []*node {
	return slices.DeleteFunc(slices.Clone(n.cells()), func(item *node) bool { return item == nil })
}

// objects is list with only the objects.
func (n *node) objects() []*node {
	return slices.DeleteFunc(n.list(), func(item *node) bool { return item.kind != object })
}

// peek gives a scalar as one line, and leaves it unread.
func (n *node) peek() string {
	if !n.is(scalar) {
		return ""
	}
	return plain.Line(strings.Join(strings.Fields(strings.ReplaceAll(n.raw, "\ufeff", "")), " "))
}

func (n *node) text() string {
	if n.is(scalar) {
		n.read = true
	}
	return n.peek()
}

func (n *node) texts() (all []string) {
	for _, item := range n.list() {
		if text := item.text(); text != "" {
			all = append(all, text)
		}
	}
	return all
}

// flag leaves unread what is neither true nor false.
func (n *node) flag() bool {
	value, err := strconv.ParseBool(n.peek())
	if err == nil {
		n.read = true
	}
	return value
}

// float gives 0 for what is not a number, and leaves that unread.
func (n *node) float() float64 {
	value, err := strconv.ParseFloat(n.peek(), 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > 1e9 {
		return 0
	}
	n.read = true
	return value
}

// skip counts a value and all that it holds as read, for what is reported in other words.
func (n *node) skip() {
	if n != nil {
		n.read = true
		for _, item := range n.items {
			item.skip()
		}
	}
}

// String is the value in brief, for a report. It counts as read.
func (n *node) String() string {
	if n == nil || n.kind == scalar {
		return n.text()
	}
	var parts []string
	for _, item := range n.list() {
		if n.kind == array {
			parts = append(parts, item.String())
		}
	}
	for _, field := range n.fields() {
		if !isLook(field.key) {
			parts = append(parts, plain.Line(field.key)+" "+field.String())
		}
	}
	return strings.Join(parts, ", ")
}

var (
	digits    = regexp.MustCompile(`\d{1,3}(?:[,.' ]\d{3})+\b|\d+`)
	onlyMoney = regexp.MustCompile(`^(?:\p{Sc} ?)?(?:\d{1,3}(?:,\d{3})+|\d+)(?: ?\p{Sc})?$`)
	noFigure  = regexp.MustCompile(`(?i)^(|free|home)$`)
)

const maxMoney = 1_000_000

// figures gives the whole numbers in a text such as "20/16" or "$1,200".
func figures(text string) (all []int) {
	if f, err := strconv.ParseFloat(text, 64); err == nil && math.Abs(f) < 1e9 {
		return []int{int(math.Round(f))}
	}
	for _, found := range digits.FindAllString(text, -1) {
		value, _ := strconv.Atoi(strings.NewReplacer(",", "", ".", "", "'", "", " ", "").Replace(found)) // too large gives the largest
		all = append(all, value)
	}
	return all
}

func (n *node) unlimited() bool {
	if slices.Contains([]string{"∞", "unlimited", "infinite"}, strings.ToLower(n.peek())) {
		n.read = true
		return true
	}
	return false
}

// number reads a figure within bounds, and reports whatever else it had to take for one.
// What has no figure in it is left unread.
func (im *importer) number(n *node, where, what string, least, most int) (value int, ok bool) {
	text := n.peek()
	all := figures(text)
	if len(all) == 0 {
		return least, false
	}
	n.read = true
	value = min(max(all[0], least), most)
	if !onlyMoney.MatchString(text) || value != all[0] {
		im.assume(where, "%s %q is taken as %d.", what, text, value)
	}
	return value, true
}

// numberOr is number with a stand-in, which is reported.
func (im *importer) numberOr(n *node, where, what string, least, most, standIn int) int {
	value, ok := im.number(n, where, what, least, most)
	if !ok {
		im.assume(where, "%s is not given as a figure, so it is %d.", what, standIn)
		return standIn
	}
	return value
}
