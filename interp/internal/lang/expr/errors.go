package expr

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// byteOffset converts one of cel-go's offsets, which count characters.
func (u *unit) byteOffset(characters int32) int {
	for i := range u.text {
		if characters <= 0 {
			return i
		}
		characters--
	}
	return len(u.text)
}

func (u *unit) offset(id int64) int {
	span, _ := u.tree.SourceInfo().GetOffsetRange(id)
	return u.byteOffset(span.Start)
}

var ifThen = regexp.MustCompile(`(?s)(?:^|[\s(])(if)\b.*\bthen\b`)

func (u *unit) syntaxError(problem *common.Error, source common.Source) *Error {
	characters, _ := source.LocationOffset(problem.Location)
	err := &Error{Offset: u.byteOffset(characters), Message: strings.TrimPrefix(problem.Message, "Syntax error: ")}
	rest := u.text[err.Offset:]
	switch {
	case strings.ContainsAny(u.text, "“”‘’"):
		err.Offset, err.Message = strings.IndexAny(u.text, "“”‘’"), "curly quotes do not make a string; type straight ones (')"
	case strings.HasPrefix(rest, "="):
		err.Message = "CEL compares with ==, not ="
	case strings.HasPrefix(rest, "and ") || strings.HasPrefix(rest, "or "):
		err.Message = "CEL writes && for `and`, and || for `or`"
	case strings.HasSuffix(" "+strings.TrimLeft(u.text[:err.Offset], "("), " not "):
		err.Offset, err.Message = err.Offset-len("not "), "CEL writes ! for `not`"
	case ifThen.MatchString(u.text):
		err.Offset, err.Message = ifThen.FindStringSubmatchIndex(u.text)[2], "CEL writes `a ? b : c` for `if a then b else c`"
	case strings.HasSuffix(strings.TrimSpace(u.text), "%"):
		err.Message = "CEL has no sign for a percentage; write 50 for a percent, or `x * 50 / 100` for that much of x"
	case strings.TrimSpace(rest) == "":
		err.Message = "the expression ends too soon"
	default:
		err.Message, _, _ = strings.Cut(err.Message, " expecting {")
	}
	return err
}

// typeError rewords the checker's complaint with what was probably meant.
func (u *unit) typeError(problem *common.Error) *Error {
	err := &Error{Offset: u.offset(problem.ExprID), Message: problem.Message}
	var at ast.Expr
	scope := slices.Clone(u.scope)
	ast.PreOrderVisit(u.tree.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		if e.ID() == problem.ExprID {
			at = e
		}
		if e.Kind() == ast.ComprehensionKind {
			scope = append(scope, u.itemAround(e, problem.ExprID)...)
		}
	}))
	switch {
	case at == nil:
	case at.Kind() == ast.IdentKind && strings.HasPrefix(problem.Message, "undeclared"):
		u.explainName(err, at.AsIdent(), scope)
	case at.Kind() == ast.SelectKind && strings.HasPrefix(problem.Message, "undefined field"):
		owner, field := u.tree.GetType(at.AsSelect().Operand().ID()).TypeName(), at.AsSelect().FieldName()
		err.Message = fmt.Sprintf("%s has no field %q%s", owner, field, diag.Suggest(field, slices.Collect(maps.Keys(u.env.fields[owner]))))
		if symbols := u.env.calls[field]; symbols != nil {
			err.Message = fmt.Sprintf("%s is a function: `%s`", field, u.env.decls[symbols[0]])
		}
		if i := strings.Index(u.text[err.Offset:], "."+field); i >= 0 {
			err.Offset += i + 1
		}
	case at.Kind() == ast.CallKind:
		u.explainCall(err, at.AsCall())
	}
	return err
}

// itemAround gives the variable of a loop, if a part of the expression is in the loop's body.
func (u *unit) itemAround(loop ast.Expr, part int64) (item []Var) {
	args := loopCall(loop).Args()
	ast.PreOrderVisit(loop.AsComprehension().LoopStep(), ast.NewExprVisitor(func(e ast.Expr) {
		if e.ID() == part {
			item = []Var{{Name: args[0].AsIdent(), Type: u.tree.GetType(args[0].ID())}}
		}
	}))
	return item
}

func (u *unit) explainName(err *Error, name string, scope []Var) {
	// The checker takes `can` in `can.nonsense(x)` for a name of its own.
	if rest, qualified := strings.CutPrefix(u.text[err.Offset:], name+"."); qualified {
		var members []string
		for function := range u.env.calls {
			if member, ok := strings.CutPrefix(function, name+"."); ok {
				members = append(members, member)
			}
		}
		if member, _, _ := strings.Cut(rest, "("); members != nil {
			err.Offset, err.Message = err.Offset+len(name)+1, fmt.Sprintf("`%s` has no %q%s", name, member, diag.Suggest(member, members))
			return
		}
	}
	var own []Var
	known := slices.Collect(maps.Keys(u.env.globals))
	for i, v := range scope {
		if slotOf(scope, v.Name) == i && !strings.HasPrefix(v.Name, "@") { // an `each` has slots that no rule can name
			own, known = append(own, v), append(known, v.Name)
		}
	}
	hint := diag.Suggest(name, known)
	if symbols := u.env.calls[name]; symbols != nil && u.env.decls[symbols[0]].Of == nil {
		hint = fmt.Sprintf("; there is a function `%s`", u.env.decls[symbols[0]])
	}
	inScope := "the rule has no names of its own here"
	if own != nil {
		inScope = "in scope are `" + describeVars(own) + "`"
	}
	err.NoName, err.Message = name, fmt.Sprintf("nothing here is named %q (%s)%s", name, inScope, hint)
}

func (u *unit) explainCall(err *Error, call ast.CallExpr) {
	name := call.FunctionName()
	var given []string
	for _, arg := range argsOf(call) {
		given = append(given, TypeName(u.tree.GetType(arg.ID())))
	}
	if loop := loopOf(call); loop != nil {
		part := "body"
		if len(loop.bodies()) > 1 {
			part = "condition"
		}
		err.Offset = u.offset(call.Args()[1].ID())
		err.Message = fmt.Sprintf("the %s of %s must be of type %s, not %s", part, loop.Name, loop.bodies()[0], given[1])
		return
	}
	if name == operators.Conditional {
		err.Message = fmt.Sprintf("`?:` needs a bool and two values of one type, not %s", strings.Join(given, ", "))
		return
	}
	if symbol, isOperator := operators.FindReverse(name); isOperator {
		if symbol != "" {
			err.Message = fmt.Sprintf("%s cannot be applied to %s", symbol, strings.Join(given, " and ")) + u.adviseOnOperands(call)
		}
		return
	}
	if strings.HasSuffix(u.text[:err.Offset], name) {
		err.Offset -= len(name)
	}
	var forms []string
	for _, s := range u.env.calls[name] {
		forms = append(forms, "`"+u.env.decls[s].String()+"`")
	}
	for _, f := range Pure {
		if f.Name == name {
			forms = append(forms, "`"+f.String()+"`")
		}
	}
	switch {
	case forms != nil:
		err.Message = fmt.Sprintf("%s cannot take (%s); it is %s", name, strings.Join(given, ", "), strings.Join(forms, " or "))
	case slices.ContainsFunc(Loops, func(l Loop) bool { return l.Name == name }):
		err.Message = fmt.Sprintf("write this loop as `items.%s(x, body)`", name)
	case strings.HasPrefix(err.Message, "undeclared"):
		err.NoFunction = name
		err.Message = diag.NoSuch("function", name, slices.AppendSeq(slices.Collect(maps.Keys(u.env.calls)), maps.Keys(reservedNames())))
	}
}

// adviseOnOperands ends the message for an operator that is given a fraction, or a component and the name of one.
func (u *unit) adviseOnOperands(call ast.CallExpr) string {
	args := call.Args()
	for i, arg := range args {
		other := u.tree.GetType(args[len(args)-1-i].ID())
		switch literal := arg.AsLiteral().(type) {
		case types.Double:
			return "; " + unusable(types.DoubleType)
		case types.String, types.Int:
			for _, field := range []string{"id", "name"} {
				if _, has := u.env.fields[other.TypeName()][field]; has && call.FunctionName() != operators.In {
					return fmt.Sprintf("; compare its .%s with '%v'", field, literal)
				}
			}
		}
	}
	return ""
}
