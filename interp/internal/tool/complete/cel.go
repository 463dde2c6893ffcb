package complete

import (
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// environment is what one expression can read.
type environment struct {
	compiler *rules.Compiler // nil if no title loads
	scope    []expr.Var
	decls    []expr.Decl
	env      *expr.Env
}

// standard describes the functions of CEL itself that titles use.
var standard = []expr.Decl{
	expr.Declare("size(items: list(T)): int", "How many items a list has, or characters a string."),
	expr.Declare("string(n: int): string", "A number as text."),
	expr.Declare("string.startsWith(prefix: string): bool", "Whether it begins with some text."),
	expr.Declare("string.endsWith(suffix: string): bool", "Whether it ends with some text."),
	expr.Declare("string.contains(part: string): bool", "Whether some text occurs in it."),
}

func (v *environment) declare() {
	if v.compiler != nil {
		v.decls = v.compiler.Book.Names()
	} else {
		for _, q := range builtin.Queries() {
			v.decls = append(v.decls, q.Decl)
		}
		for _, q := range rules.ProgressQueries {
			v.decls = append(v.decls, q.Decl)
		}
	}
	v.env = expr.NewEnv(&expr.Cache{})
	for _, d := range v.decls {
		_, _ = v.env.Declare(d) // they have been declared together before
	}
	for _, f := range expr.Pure {
		v.decls = append(v.decls, f.Decl)
	}
	v.decls = append(v.decls, standard...)
}

func (v *environment) typeOf(text string) *value.Type {
	p, err := v.env.Compile(text, v.scope)
	if err != nil {
		return nil
	}
	return p.Type
}

var loopHead = regexp.MustCompile(`^\(\s*(\w+)\s*,`)

// enter adds the names of the loops that are open at the end of some text. If a string is open
// there, it gives the offset of its quote, and otherwise -1.
func (v *environment) enter(text string) (quote int) {
	var open []int
	quote = -1
	for at := range len(text) {
		switch b := text[at]; {
		case b == '\'' && quote < 0:
			quote = at
		case b == '\'':
			quote = -1
		case quote < 0 && b == '(':
			open = append(open, at)
		case quote < 0 && b == ')' && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	for _, at := range open[:min(len(open), expr.MaxScope)] {
		start, _ := wordAt(text, at)
		head, loop := loopHead.FindStringSubmatch(text[at:]), text[start:at]
		items, isMethod := receiver(text[:start])
		if head == nil || !isMethod || !slices.ContainsFunc(expr.Loops, func(l expr.Loop) bool { return l.Name == loop }) {
			continue
		}
		if t := v.typeOf(items); t != nil && loop == "bind" {
			v.scope = append(v.scope, expr.Var{Name: head[1], Type: t})
		} else if t != nil && t.Kind() == types.ListKind {
			v.scope = append(v.scope, expr.Var{Name: head[1], Type: t.Parameters()[0]})
		}
	}
	return quote
}

const blanks = " \t\r\n"

// receiver gives the operand before the dot that ends some text.
func receiver(text string) (string, bool) {
	text, dotted := strings.CutSuffix(strings.TrimRight(text, blanks), ".")
	text = strings.TrimRight(text, blanks)
	start, depth, quoted := len(text), 0, false
	for ; start > 0; start-- {
		switch b := text[start-1]; {
		case b == '\'':
			quoted = !quoted
		case quoted:
		case b == ')' || b == ']':
			depth++
		case depth > 0 && (b == '(' || b == '['):
			depth--
		case depth > 0 || isWord(b) || b == '.':
		case strings.IndexByte(blanks, b) < 0 || !strings.HasPrefix(strings.TrimLeft(text[start:], blanks), "."):
			return text[start:], dotted
		}
	}
	return text, dotted
}

func (v *environment) hints(text string, offset int) (h Hints) {
	if len(text) > expr.MaxLength {
		return h
	}
	if quote := v.enter(text[:offset]); quote >= 0 {
		return Hints{quote + 1, offset + max(0, strings.IndexByte(text[offset:], '\'')), ids(v.domain(text[:quote]), v.compiler)}
	}
	h.Start, h.End = wordAt(text, offset)
	if operand, dotted := receiver(text[:h.Start]); dotted {
		h.Choices = v.members(operand)
		return h
	}
	for _, name := range slices.Backward(v.scope) {
		if isWord(name.Name[0]) && !slices.ContainsFunc(h.Choices, func(c Hint) bool { return c.Name == name.Name }) {
			h.Choices = append(h.Choices, Hint{Name: name.Name, Kind: "variable", Detail: name.Name + ": " + expr.TypeName(name.Type)})
		}
	}
	for _, d := range v.decls {
		group, _, grouped := strings.Cut(d.Name, ".")
		switch {
		case d.Of != nil || !d.Called && slices.ContainsFunc(v.scope, func(local expr.Var) bool { return local.Name == d.Name }):
		case !grouped:
			h.Choices = append(h.Choices, hintOf(d, d.Name))
		case !slices.ContainsFunc(h.Choices, func(c Hint) bool { return c.Name == group }):
			h.Choices = append(h.Choices, Hint{Name: group, Kind: "variable", Detail: group + ".NAME(...)"})
		}
	}
	return h
}

func hintOf(d expr.Decl, name string) Hint {
	h := Hint{name, "variable", d.String(), d.Doc}
	if d.Called {
		h.Kind = "function"
	} else if d.Of != nil {
		h.Kind = "field"
	}
	return h
}

// fits reports whether a member that is declared on one type, which may be generic, applies to another.
func fits(of, t *value.Type) bool {
	if of == nil || t == nil {
		return false
	}
	return of.IsExactType(t) || of.Kind() == t.Kind() && len(of.Parameters()) > 0 && of.Parameters()[0].Kind() == types.TypeParamKind
}

func (v *environment) members(operand string) (all []Hint) {
	t := v.typeOf(operand)
	for _, d := range v.decls {
		if name, grouped := strings.CutPrefix(d.Name, operand+"."); grouped || fits(d.Of, t) {
			all = append(all, hintOf(d, name))
		}
	}
	for _, l := range expr.Loops {
		if t != nil && (t.Kind() == types.ListKind || l.Name == "bind") {
			all = append(all, Hint{l.Name, "function", l.Name + "(x, " + l.Body + "): " + l.Result, l.Doc})
		}
	}
	return all
}

// beforeID matches a name, and then what makes the string after it one of that name's ids.
var beforeID = regexp.MustCompile(`(\w+)(?:\s*[=!]=|\s+in\s*\[[^\]]*|\((?:[^()]*,)?)\s*$`)

// domain names the set that a string after some text must come from.
func (v *environment) domain(text string) string {
	match := beforeID.FindStringSubmatchIndex(text)
	if match == nil {
		return ""
	}
	operand, dotted := receiver(text[:match[2]])
	for _, d := range v.decls {
		if d.Name == text[match[2]:match[3]] && d.Domain != "" && (!dotted && d.Of == nil || dotted && fits(d.Of, v.typeOf(operand))) {
			return d.Domain
		}
	}
	return ""
}
