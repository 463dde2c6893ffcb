package expr

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/checker"
	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/parser"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// MaxLength is the longest expression, in bytes.
const MaxLength = 10_000

// Program is a checked expression. It serves every Title that declares the symbols it uses.
type Program struct {
	Type *value.Type
	// Uses lists the declared symbols that it reads.
	Uses []Symbol
	// Literals lists its strings that name something. Each Title must resolve them.
	Literals []Literal
	// Words lists its other strings, and Numbers its numbers.
	Words   []Word
	Numbers []Number

	body
	vars  []Var // its scope
	head  *head
	whole *part
	open  bool // its value is an empty list, which fits any list type
}

// body is what it takes to run a Program.
type body struct {
	// Reads has a bit for each name of its scope that it reads.
	Reads uint64
	root  node
	scope int // how many names are in it
	loops int // how deeply its loops are nested; each level has a slot after the scope
	// unwritten marks a default value or one argument of a call. No title wrote it as an expression, so no Observer sees it.
	unwritten bool
}

// head is the symbol that a Program is a single call or read of, with its arguments.
type head struct {
	symbol Symbol
	args   []node
}

// Constant returns a Code that gives a value.
func Constant(v value.Value) *Code {
	return &Code{body: body{root: constant(v), unwritten: true}}
}

// Arguments gives a Code for each argument of one that has a Head.
func (c *Code) Arguments() (args []*Code) {
	for i, arg := range c.head.args {
		reads := c.Reads
		if len(c.whole.args) == len(c.head.args) {
			reads &= c.whole.args[i].reads
		}
		args = append(args, &Code{body: body{reads, withLoops(arg, c.scope, c.loops), c.scope, c.loops, true}, Site: c.Site})
	}
	return args
}

func (b *body) reads(slot int) bool { return b.Reads>>slot&1 != 0 }

// MaxScope is the most names that can be in scope at once.
const MaxScope = 64

// Literal is a string in an expression that must be a member of a domain.
type Literal struct {
	Domain, Text string
	Offset       int
	// Symbol stands for the whole call, if the string is the argument of a lookup. Otherwise it is -1.
	Symbol Symbol
}

// Head returns the symbol that the program is a single call or read of.
func (p *Program) Head() (Symbol, bool) {
	if p.head == nil {
		return 0, false
	}
	return p.head.symbol, true
}

// Fits reports whether the program's value can stand where a type is wanted.
func (p *Program) Fits(want *value.Type) bool {
	return p.Type.IsExactType(want) || p.open && want.Kind() == types.ListKind
}

// Error is a mistake at a byte offset in an expression.
type Error struct {
	Offset  int
	Message string
	// NoName or NoFunction is what is not declared, if that is the mistake.
	NoName, NoFunction string
}

func (e *Error) Error() string { return e.Message }

// maxNesting is how deep an expression can be.
const maxNesting = 100

var celParser = sync.OnceValues(func() (*parser.Parser, error) {
	return parser.NewParser(parser.Macros(macros()...), parser.MaxRecursionDepth(maxNesting), parser.ErrorRecoveryLimit(1))
})

// Compile parses and checks an expression. A mistake in the text is an *Error.
func (e *Env) Compile(text string, scope []Var) (*Program, error) {
	switch {
	case strings.TrimSpace(text) == "":
		return nil, &Error{Offset: 0, Message: "the expression is empty"}
	case len(text) > MaxLength:
		return nil, &Error{Offset: 0, Message: fmt.Sprintf("the expression has %d bytes; the limit is %d", len(text), MaxLength)}
	case len(scope) > MaxScope:
		return nil, &Error{Offset: 0, Message: fmt.Sprintf("%d names are in scope; the limit is %d", len(scope), MaxScope)}
	}
	if at := slotOf(scope, text); at >= 0 {
		whole := &part{form: formSlot, name: text, slot: at, reads: 1 << at, run: slot(at), entities: holdsEntities(scope[at].Type)}
		return &Program{Type: scope[at].Type, body: body{Reads: 1 << at, root: whole.run, scope: len(scope)}, whole: whole}, nil
	}
	if p := e.cache.find(text, func(p *Program) bool { return slices.EqualFunc(p.vars, scope, Var.same) && e.declaresAll(p) }); p != nil {
		return p, nil
	}
	p, err := e.compile(text, scope)
	if err == nil {
		e.cache.keep(text, p)
	}
	return p, err
}

func (e *Env) declaresAll(p *Program) bool {
	return !slices.ContainsFunc(p.Uses, func(s Symbol) bool { return int(s) >= len(e.decls) || e.decls[s].Name == "" })
}

func (e *Env) compile(text string, scope []Var) (*Program, error) {
	u := &unit{env: e, text: text, scope: scope, program: &Program{vars: slices.Clone(scope)}, tree: parsePlain(text)}
	if u.tree == nil || !e.checkExact(u.tree, scope) {
		if err := u.checkInFull(); err != nil {
			return nil, err
		}
	}
	return u.finish()
}

// checkInFull has cel-go check the text.
func (u *unit) checkInFull() error {
	env, err := u.env.checkerFor(u.scope)
	if err != nil {
		return err
	}
	source, parsed := common.NewTextSource(u.text), parsePlain(u.text)
	if parsed == nil {
		parsed, err = u.parse(source)
	}
	if err != nil {
		return err
	}
	var problems *common.Errors
	u.tree, problems = checker.Check(parsed, source, env)
	if len(problems.GetErrors()) > 0 {
		return u.typeError(problems.GetErrors()[0])
	}
	return nil
}

func (u *unit) parse(source common.Source) (*ast.AST, error) {
	reader, err := celParser()
	if err != nil {
		return nil, err
	}
	parsed, problems := reader.Parse(source)
	if all := problems.GetErrors(); len(all) > 0 {
		return nil, u.syntaxError(all[0], source)
	}
	return parsed, nil
}
