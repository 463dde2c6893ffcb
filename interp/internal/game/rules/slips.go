package rules

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// This file words the mistakes in an expression for which it takes the title, or the place of the expression, to say what was meant.

// withQuoting adds, to the message for an unknown name, how to write it if it is the id of a component or stands for a word.
func (c *Compiler) withQuoting(mistake *expr.Error, text string, want []*value.Type) string {
	word := mistake.NoName
	if word == "" {
		return mistake.Message
	}
	for _, domain := range []string{component.DomainCompany, component.DomainPrivate, component.DomainHex} {
		if _, is := c.Book.Title.Lookup(domain, word); is {
			return fmt.Sprintf("nothing here is named %q; the %s is written %s('%s')", word, domain, domain, word)
		}
	}
	if word == text && slices.Contains(want, value.StringType) {
		return fmt.Sprintf("%s (the word itself is written '%s')", mistake.Message, word)
	}
	return mistake.Message
}

func mismatch(got *value.Type, want []*value.Type) string {
	switch {
	case got == expr.EffectType:
		return "an effect helper or an event has no value; use it in `call` or `raise`"
	case want[0] == expr.EffectType:
		return "this must be a call of a helper that has `do`, or of an event"
	}
	wanted := expr.TypeName(want[0])
	var advice string
	if slices.ContainsFunc(want, value.ListOf(got).IsExactType) {
		advice = "; put it in [ ] to make a list of it"
	}
	for _, t := range want[1:] {
		wanted += " or " + expr.TypeName(t)
	}
	return "this is of type " + expr.TypeName(got) + ", and must be of type " + wanted + advice
}
