package lint

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// token is a word or a figure of a sentence.
type token struct {
	text string
	at   int
}

var (
	tokenPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN]+([&+][\pL\pN]+)*`) }) // slow to compile
	coordinate   = regexp.MustCompile(`^[A-Z]{1,2}[0-9]{1,2}$`)
	moneyPattern = regexp.MustCompile(`([$£€¥₹₧]|\b(?:Pt|SF|Fr|Rs|kr|K|M))([0-9]+)\b|` +
		`\b([0-9]+) ?([$£€¥G]\B|G\b|kr\b|dollars|pounds)`)
	numberWords = []string{"", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
)

// parsed is a sentence's words, and the amounts of money in it.
type parsed struct{ tokens, amounts []token }

func (d *definition) parse(text string) *parsed {
	find := func(pattern *regexp.Regexp) []token {
		return mapped(pattern.FindAllStringIndex(text, -1), func(span []int) token { return token{text[span[0]:span[1]], span[0]} })
	}
	if known, ok := d.sentences.Load(text); ok {
		return known.(*parsed)
	}
	p := &parsed{tokens: find(tokenPattern())}
	if strings.ContainsAny(text, "0123456789") {
		p.amounts = find(moneyPattern)
	}
	d.sentences.Store(text, p)
	return p
}

type sentence struct {
	*pass
	of   def.Written
	text diag.Text
	*parsed
}

func (s sentence) blame(at int, format string, args ...any) {
	s.report(badProse, s.of.Key, s.def.title.Sources.Locate(s.text, at), format, args...)
}

func (s sentence) currency() {
	for _, amount := range s.amounts {
		written := amount.text
		figure, _ := strconv.Atoi(strings.TrimFunc(written, func(r rune) bool { return r < '0' || r > '9' }))
		if written != s.Title.Money(figure) && !s.is(component.DomainHex, written) &&
			!s.is(component.DomainEntity, written) && s.def.owns(s.of.Pos) {
			s.blame(amount.at, "this says %s, and the title's currency writes that %s", written, s.Title.Money(figure))
		}
	}
}

// said sorts the things that the sentence names.
func (s sentence) said() map[string][]token {
	said := map[string][]token{}
	before, after, _ := strings.Cut(s.Title.Currency, "#")
	context := ""
	for i, t := range s.tokens {
		word, sort := strings.ToLower(t.text), ""
		bare := strings.TrimSuffix(strings.TrimPrefix(t.text, before), after)
		switch {
		case slices.Contains([]string{"phase", "phases", "tile", "tiles"}, word):
			context = strings.TrimSuffix(word, "s")
			continue
		case context != "" && slices.Contains([]string{"and", "or", "to", "from"}, word):
			continue
		case context != "" && word[0] <= '9' && !strings.HasPrefix(s.text.S[t.at+len(t.text):], "%"):
			said[context] = append(said[context], t)
			continue
		case s.countsPlayers(i):
			if n := slices.Index(numberWords, word); n > 0 {
				t.text = itoa(n)
			}
			sort = sortPlayers
		case isFigure(bare) && (bare == t.text || !s.is(component.DomainHex, t.text) || strings.HasSuffix(bare, "0") && before != ""):
			t.text, sort = bare, sortFigure
		case s.is(component.DomainEntity, t.text) && len(t.text) > 1:
			sort = component.DomainEntity
		case s.is(component.DomainTrain, t.text):
			sort = component.DomainTrain
		case coordinate.MatchString(t.text) && !s.is(component.DomainTile, t.text):
			sort = component.DomainHex
		}
		context, said[sort] = "", append(said[sort], t)
	}
	return said
}

func isFigure(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}

// countsPlayers reports whether a token is a number in "two players" or "3 or 6 players".
func (s sentence) countsPlayers(i int) bool {
	for j, t := range s.tokens[i:] {
		word := strings.ToLower(t.text)
		if !isFigure(word) && !slices.Contains(numberWords, word) && (j == 0 || word != "or" && word != "and") {
			return j > 0 && word == "players"
		}
	}
	return false
}

func (s sentence) compare(f facts) {
	if len(f) == 0 && !strings.ContainsAny(s.text.S, "0123456789") {
		return // it names no hex, phase or tile, and there is nothing else to compare with
	}
	said := s.said()
	s.addPlaces(said, f)
	var all []string
	for _, tokens := range said {
		all = append(all, mapped(tokens, func(t token) string { return t.text })...)
	}
	for _, sort := range []string{component.DomainHex, component.DomainPhase, component.DomainTile,
		component.DomainEntity, component.DomainTrain, sortPlayers, sortFigure} {
		if said[sort] == nil {
			continue
		}
		unsaid := filter(slices.Compact(slices.Sorted(slices.Values(f[sort]))), func(id string) bool {
			return !slices.Contains(all, id) && (sort != sortFigure || s.notable(id))
		})
		for _, t := range said[sort] {
			named := sort == component.DomainHex || sort == component.DomainPhase || sort == component.DomainTile
			switch {
			case slices.Contains(f[sort], t.text), s.implied(sort, t, f):
			case named && !s.is(sort, t.text):
				if s.def.owns(s.of.Pos) {
					s.expect(false, badProse, s.of.Key+" "+t.text, s.def.title.Sources.Locate(s.text, t.at),
						"this names the %s %s, which the title does not have%s", sort, t.text, instead(unsaid))
				}
			case unsaid != nil:
				s.blame(t.at, "this names the %s %s%s", sort, t.text, instead(unsaid))
				return
			}
			if named && s.is(sort, t.text) {
				s.cleared = append(s.cleared, topic{badProse, s.of.Key + " " + t.text})
			}
		}
	}
}

func instead(unsaid []string) string {
	if unsaid == nil {
		return ""
	}
	return ", where the entry itself has " + list(unsaid, "and") + "; one of them is wrong"
}

// notable is false for the small numbers that expressions count with, and for a whole percentage.
func (s sentence) notable(figure string) bool {
	n, _ := strconv.Atoi(figure)
	return n >= 5 && (n != 100 || !strings.Contains(s.of.Value.String(), "/ 100"))
}

// implied reports whether the entry can mean what the sentence names, without naming it too.
func (s sentence) implied(sort string, t token, f facts) bool {
	before, after := strings.ToLower(s.text.S[:t.at]), s.text.S[t.at:]
	switch sort {
	case sortFigure:
		isName := slices.Contains(slices.Concat(f[component.DomainTile], f[component.DomainTrain], f[component.DomainPhase]), t.text)
		inShares := strings.HasPrefix(after, t.text+"%") && t.text != "10" && slices.Contains(f[sort], strings.TrimSuffix(t.text, "0"))
		return len(t.text) < 2 || len(t.text) == 4 && strings.HasPrefix(t.text, "18") || isName || inShares
	case component.DomainEntity:
		return slices.ContainsFunc(f[sort], func(id string) bool { return strings.HasPrefix(t.text, id) })
	case component.DomainPhase:
		// What holds only in or after a phase is written with from_phase and the next one.
		i := slices.IndexFunc(s.Title.Phases, func(p component.Phase) bool { return p.Name == t.text })
		return i >= 0 && i+1 < len(s.Title.Phases) && slices.Contains(f[sort], s.Title.Phases[i+1].Name) &&
			strings.Contains(s.of.Value.String(), "from_phase") && !strings.HasSuffix(before, "from phase ") &&
			!strings.HasSuffix(before, "before phase ")
	}
	return false
}

// addPlaces counts a place name in the sentence as its coordinate. A name may cover several hexes.
func (s sentence) addPlaces(said map[string][]token, f facts) {
	if f[component.DomainHex] == nil || ruleKinds[s.of.Table] == "" {
		return
	}
	for i, h := range s.Title.Hexes {
		at := slices.IndexFunc(s.tokens, func(t token) bool { return t.text == h.Name })
		if at >= 0 {
			said[component.DomainHex] = append(said[component.DomainHex], token{s.Title.Grid.Hexes[i].ID, s.tokens[at].at})
		}
	}
}
