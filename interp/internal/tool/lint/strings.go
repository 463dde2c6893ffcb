package lint

import (
	"slices"
	"strings"
	"unicode"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

func isPlainWord(word string) bool {
	odd := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) && r != '_' && r != '-' }
	return word != "" && !strings.ContainsFunc(word, odd)
}

// wordUse is one place at which a string of no domain is written.
type wordUse struct {
	text     diag.Text
	offset   int
	compared bool
}

// checkLooseWords looks at strings of no domain. One that a rule tests for must come from somewhere, and
// one that stands alone beside a word in use is probably that word.
func checkLooseWords(p *pass) {
	uses, fixed := p.wordUses(), p.fixedWords()
	all := sortedKeys(uses)
	for _, word := range all {
		first := uses[word][0]
		given := slices.ContainsFunc(uses[word], func(u wordUse) bool { return !u.compared })
		if slices.Contains(fixed, word) || given && len(uses[word]) > 1 {
			p.cleared = append(p.cleared, topic{spelling, word})
		} else if inLibrary(first.text.Pos) {
			continue
		} else if near, ok := typoFor(word, all, fixed); ok && (!given || len(uses[near]) != 1 || uses[near][0].compared) {
			p.expect(false, spelling, word, p.def.title.Sources.Locate(first.text, first.offset),
				"nothing else in the title has the word %q; did you mean %q?", word, near)
		} else if !given && !p.isID(word) && len(word) > 3 {
			p.expect(false, spelling, word, p.def.title.Sources.Locate(first.text, first.offset),
				"this tests for the word %q, which no rule or data ever gives", word)
		}
	}
}

func (p *pass) wordUses() map[string][]wordUse {
	uses := map[string][]wordUse{}
	note := func(word string, u wordUse) {
		if isPlainWord(word) {
			uses[word] = append(uses[word], u)
		}
	}
	for _, r := range p.usage.rules {
		for _, x := range r.exprs {
			for _, w := range x.Words {
				note(w.Text, wordUse{x.Text, w.Offset, w.Compared})
			}
		}
	}
	p.data(func(k def.Constant, _ string, n *def.Node) {
		if strings.Contains(k.Type.S, "string") {
			for _, s := range filter(scalars(n), func(s *def.Node) bool { return s.Kind == def.String }) {
				note(s.Text, wordUse{text: s.AsText()})
			}
		}
	})
	return uses
}

// fixedWords lists the words that are right wherever they stand.
func (p *pass) fixedWords() []string {
	fixed := []string{"cash", "certificates", "privates", "trains", "tokens"} // what `transfer` takes
	p.data(func(k def.Constant, _ string, n *def.Node) {
		if strings.Contains(k.Type.S, "string") {
			walk(n, func(f *def.Field) { fixed = append(fixed, f.Key) })
		}
	})
	for _, k := range p.Spec.Constants {
		fixed = append(fixed, k.OneOf...)
	}
	for _, domains := range []map[string][]string{p.vocabulary(), builtin.Words} {
		for _, words := range domains {
			fixed = append(fixed, words...)
		}
	}
	for _, v := range p.Spec.Variables {
		fixed = append(fixed, mapped(scalars(v.Value), func(n *def.Node) string { return n.Text })...)
	}
	return slices.Compact(slices.Sorted(slices.Values(fixed)))
}

func (p *pass) isID(word string) bool {
	return slices.ContainsFunc(p.Spec.All, func(e def.Written) bool { return e.Key == word })
}
