package expr

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/google/cel-go/checker"
	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/decls"
	"github.com/google/cel-go/common/stdlib"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Symbol numbers a declaration within a Cache.
type Symbol int

// Cache holds the symbols and programs that Titles share.
// The zero value is ready for use.
type Cache struct {
	mu       sync.Mutex
	symbols  map[string]Symbol
	programs map[string][]*Program // by text
	kept     int                   // how many programs
}

var shared struct {
	sync.Mutex
	cache *Cache
}

// SharedCache returns a Cache that other Definitions use too, since most of their expressions come
// from the same packs. Once it has grown large a new one is begun, so that a long-lived host can drop the old.
func SharedCache() *Cache {
	const mostPrograms, mostSymbols = 10_000, 4000
	shared.Lock()
	defer shared.Unlock()
	if c := shared.cache; c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.kept < mostPrograms && len(c.symbols) < mostSymbols {
			return c
		}
	}
	shared.cache = &Cache{}
	return shared.cache
}

func (c *Cache) symbol(signature string) Symbol {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.symbols == nil {
		c.symbols = map[string]Symbol{}
	}
	s, ok := c.symbols[signature]
	if !ok {
		s = Symbol(len(c.symbols))
		c.symbols[signature] = s
	}
	return s
}

func (c *Cache) size() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.symbols)
}

func (c *Cache) find(text string, usable func(*Program) bool) *Program {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.programs[text], usable); i >= 0 {
		return c.programs[text][i]
	}
	return nil
}

func (c *Cache) keep(text string, p *Program) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.programs == nil {
		c.programs = map[string][]*Program{}
	}
	c.programs[text] = append(c.programs[text], p)
	c.kept++
}

// Env is everything that the expressions of one Title can read.
type Env struct {
	cache    *Cache
	decls    []Decl // by symbol
	globals  map[string]Symbol
	fields   map[string]map[string]Symbol // by type, then name
	calls    map[string][]Symbol
	overload map[string]Symbol
	checker  *checker.Env
}

// NewEnv makes an environment with only the standard functions.
func NewEnv(cache *Cache) *Env {
	e := &Env{cache: cache, globals: map[string]Symbol{}, calls: map[string][]Symbol{},
		fields: map[string]map[string]Symbol{}, overload: map[string]Symbol{}}
	for _, t := range value.ObjectTypes() {
		e.fields[t.TypeName()] = map[string]Symbol{}
	}
	return e
}

// Fork gives an Env for compiling more expressions, beside others. Nothing more may be declared in either.
func (e *Env) Fork() *Env {
	fork := *e
	fork.decls = slices.Clip(e.decls)
	return &fork
}

// Declare adds a name. Functions may share a name if they differ in their number of arguments.
func (e *Env) Declare(d Decl) (Symbol, error) {
	if keywords[d.Name] || d.Called && reservedNames()[d.Name] && !slices.Contains(onlyMethods, d.Name) {
		return 0, fmt.Errorf("CEL already uses the name %q", d.Name)
	}
	if other, taken := e.rival(d); taken {
		return 0, fmt.Errorf("the name %q is already used, by `%s`", d.Name, e.decls[other])
	}
	signature := d.String()
	s := e.cache.symbol(signature + " " + d.Domain)
	if d.Called {
		e.calls[d.Name] = append(e.calls[d.Name], s)
		e.overload[signature] = s
	} else {
		e.namesOf(d.Of)[d.Name] = s
	}
	e.Decls()[s], e.checker = d, nil
	return s, nil
}

// onlyMethods are names that a title may give to a helper too. CEL's own have a receiver and a helper has none, so they cannot be confused.
var onlyMethods = []string{existsOne, "replace"}

func (e *Env) namesOf(owner *value.Type) map[string]Symbol {
	if owner == nil {
		return e.globals
	}
	return e.fields[owner.TypeName()]
}

// Has reports whether a declaration's name is taken.
func (e *Env) Has(d Decl) bool {
	_, taken := e.rival(d)
	return taken
}

// rival finds the symbol that could not be told from a declaration.
func (e *Env) rival(d Decl) (Symbol, bool) {
	if !d.Called {
		s, taken := e.namesOf(d.Of)[d.Name]
		return s, taken
	}
	for _, s := range e.calls[d.Name] {
		known := e.decls[s]
		if len(known.Params) == len(d.Params) && (known.Of == nil) == (d.Of == nil) && (d.Of == nil || d.Of.IsExactType(known.Of)) {
			return s, true
		}
	}
	return 0, false
}

// Decl returns the declaration of a symbol. That of another title's symbol has no name.
func (e *Env) Decl(s Symbol) Decl {
	if int(s) >= len(e.decls) {
		return Decl{}
	}
	return e.decls[s]
}

// Decls has a place for each symbol of the Cache, and the declarations so far in theirs.
func (e *Env) Decls() []Decl {
	e.decls = append(e.decls, make([]Decl, e.cache.size()-len(e.decls))...)
	return e.decls
}

var keywords = func() map[string]bool {
	set := map[string]bool{}
	for _, word := range []string{"as", "break", "const", "continue", "else", "false", "for", "function", "if", "import",
		"in", "let", "loop", "namespace", "null", "package", "return", "true", "var", "void", "while"} {
		set[word] = true
	}
	return set
}()

var reservedNames = sync.OnceValue(func() map[string]bool {
	set := maps.Clone(keywords)
	for _, f := range stdlib.Functions() {
		set[f.Name()] = true
	}
	for _, f := range Pure {
		set[f.Name] = true
	}
	for _, l := range Loops {
		set[l.Name] = true
	}
	set["has"] = true
	return set
})

func functionDecl(name string, overloads ...Decl) (*decls.FunctionDecl, error) {
	var options []decls.FunctionOpt
	for _, d := range overloads {
		if d.Of != nil {
			options = append(options, decls.MemberOverload(d.String(), d.argTypes(), d.Result))
		} else {
			options = append(options, decls.Overload(d.String(), d.argTypes(), d.Result))
		}
	}
	return decls.NewFunction(name, options...)
}

// standardFunctions are those that every title has.
var standardFunctions = sync.OnceValue(func() []*decls.FunctionDecl {
	functions := slices.Clone(stdlib.Functions())
	for _, d := range append(loopDecls(), pureDecls()...) {
		f, err := functionDecl(d.Name, d)
		if err != nil {
			panic(err) // they are the interpreter's own
		}
		functions = append(functions, f)
	}
	return functions
})

var standardSignatures = sync.OnceValue(func() map[string][]signature {
	byName := map[string][]signature{}
	for _, f := range standardFunctions() {
		for _, o := range f.OverloadDecls() {
			byName[f.Name()] = append(byName[f.Name()], signature{o.ID(), o.IsMemberFunction(), o.ArgTypes(), o.ResultType()})
		}
	}
	return byName
})

// signatures yields the overloads of a function.
func (e *Env) signatures(name string) iter.Seq[signature] {
	return func(yield func(signature) bool) {
		for _, s := range e.calls[name] {
			if d := &e.decls[s]; !yield(signature{d.String(), d.Of != nil, d.argTypes(), d.Result}) {
				return
			}
		}
		slices.Values(standardSignatures()[name])(yield)
	}
}

// standard is the checker's environment for the standardFunctions.
var standard = sync.OnceValues(func() (*checker.Env, error) {
	env, err := checker.NewEnv(containers.DefaultContainer, provider{})
	if err != nil {
		return nil, err
	}
	return env, env.AddFunctions(standardFunctions()...)
})

// checkerFor returns the checker's environment with some names in scope. Of two with one name,
// the later hides the earlier.
func (e *Env) checkerFor(scope []Var) (*checker.Env, error) {
	if e.checker == nil {
		shared, err := e.buildChecker()
		if err != nil {
			return nil, err
		}
		e.checker = shared
	}
	env, err := checker.NewEnv(containers.DefaultContainer, provider{e}, checker.ValidatedDeclarations(e.checker))
	for i, v := range scope {
		if err == nil && slotOf(scope, v.Name) == i {
			err = env.AddIdents(decls.NewVariable(v.Name, v.Type))
		}
	}
	return env, err
}

func slotOf(scope []Var, name string) int {
	for i := len(scope) - 1; i >= 0; i-- {
		if scope[i].Name == name {
			return i
		}
	}
	return -1
}

func (e *Env) buildChecker() (*checker.Env, error) {
	base, err := standard()
	if err != nil {
		return nil, err
	}
	env, err := checker.NewEnv(containers.DefaultContainer, provider{e}, checker.ValidatedDeclarations(base))
	if err != nil {
		return nil, err
	}
	for name, s := range e.globals {
		if err := env.AddIdents(decls.NewVariable(name, e.decls[s].Result)); err != nil {
			return nil, err
		}
	}
	for name, symbols := range e.calls {
		overloads := make([]Decl, len(symbols))
		for i, s := range symbols {
			overloads[i] = e.decls[s]
		}
		f, err := functionDecl(name, overloads...)
		if err == nil {
			err = env.AddFunctions(f)
		}
		if err != nil {
			return nil, err
		}
	}
	return env, nil
}

// provider tells the checker about the fields of the game's types.
type provider struct{ env *Env }

func (provider) EnumValue(name string) ref.Val { return types.NewErr("unknown enum %s", name) }

func (provider) FindIdent(string) (ref.Val, bool) { return nil, false }

func (provider) NewValue(name string, _ map[string]ref.Val) ref.Val {
	return types.NewErr("a %s cannot be made in CEL", name)
}

func (p provider) FindStructType(name string) (*types.Type, bool) {
	if t, ok := namedTypes[name]; ok && t.Kind() == types.StructKind {
		return types.NewTypeTypeWithParam(t), true
	}
	return nil, false
}

func (p provider) FindStructFieldNames(name string) ([]string, bool) {
	fields, ok := p.env.fields[name]
	return slices.Sorted(maps.Keys(fields)), ok
}

func (p provider) FindStructFieldType(name, field string) (*types.FieldType, bool) {
	s, ok := p.env.fields[name][field]
	return &types.FieldType{Type: p.env.Decl(s).Result}, ok
}
