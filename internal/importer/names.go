package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"
)

var betweenFigures = regexp.MustCompile(`(\d)[^\pL\d&+/*.∞]+(\d)`)

// word keeps of a text what is safe in an id, in the track notation and in an action as it is typed.
// Figures stay apart, since tile "5|3" is not tile 53.
func word(text string) string {
	for betweenFigures.MatchString(text) {
		text = betweenFigures.ReplaceAllString(text, "$1.$2")
	}
	kept := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("&+/*.∞", r) {
			return r
		}
		return -1
	}, text))
	return string(kept[:min(len(kept), 24)])
}

// initials makes "M&Z" of "Madrid & Zaragoza".
func initials(name string) (id string) {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '-' })
	if len(words) == 1 {
		return word(name)
	}
	for _, w := range words {
		if first := []rune(word(w)); len(first) > 0 {
			id += string(first[0])
		}
	}
	// The small words of "Bank of the North" are left out.
	if capitals := slices.DeleteFunc([]rune(id), unicode.IsLower); len(capitals) > 1 {
		id = string(capitals)
	}
	return word(strings.ToUpper(id))
}

// series writes "A, B or C".
func series(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + last + " " + items[len(items)-1]
}

// ids gives out the ids of one kind of component, and finds them again by what the file calls them.
type ids struct {
	taken  map[string]bool
	byName map[string]string
}

// id makes a free id of a name in the file, and reports one that differs from it.
func (im *importer) id(of *ids, what, name, fallback string) string {
	if of.taken == nil {
		of.byName = map[string]string{}
		of.taken = map[string]bool{"bank": true, "pool": true, "ipo": true, "depot": true, "nobody": true}
	}
	stem := cmp.Or(word(name), fallback)
	id := stem
	for n := 2; of.taken[id]; n++ {
		id = stem + "." + strconv.Itoa(n)
	}
	of.taken[id] = true
	if of.byName[name] == "" {
		of.byName[cmp.Or(name, id)] = id
	}
	if name != "" && id != name {
		im.assume("", "The %s %q is called %s.", what, name, id)
	}
	return id
}

func (of *ids) find(name string) string { return of.byName[name] }

// appendNew appends the items that are neither zero nor there already.
func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if item != *new(T) && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// plainColor is the colour of a hex that one of Maker's stands for, or "".
func plainColor(drawn string) string {
	switch color := strings.ToLower(drawn); color {
	case "", "plain", "land":
		return "white"
	case "offboard":
		return "red"
	case "water":
		return "blue"
	case "grey":
		return "gray"
	case "russet":
		return "brown"
	case "white", "yellow", "green", "brown", "gray", "red", "blue":
		return color
	}
	return ""
}

var (
	hexPaint = regexp.MustCompile(`^#([0-9a-fA-F]{3}){1,2}$`)
	shade    = regexp.MustCompile(`^(bright|dark|light)`)
	// nearPaints stand in for the colours of Maker's themes that CSS lacks.
	nearPaints = map[string]string{
		"natural": "wheat", "inky": "midnightblue", "navyblue": "navy", "lightbrown": "burlywood", "lightred": "salmon",
		"darkgold": "darkgoldenrod", "darklime": "olivedrab", "brightgreen": "limegreen", "water": "skyblue", "mountain": "sienna",
	}
)

// paint gives a colour as CSS writes it, or "" for one that it does not know.
func (im *importer) paint(name string) string {
	own := im.root.get("colors").get(name)
	color := strings.ToLower(cmp.Or(own.or("default", "color").text(), name))
	if hexPaint.MatchString(color) && len(color) == 4 {
		return string([]byte{'#', color[1], color[1], color[2], color[2], color[3], color[3]})
	}
	for _, css := range []string{nearPaints[color], color, shade.ReplaceAllString(color, "")} {
		if _, known := colornames.Map[css]; known || hexPaint.MatchString(css) {
			return css
		}
	}
	return ""
}
