package load

import (
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"

	"github.com/trestle18xx/trestle/internal/filename"
)

// Outline is what a file appears to declare, judged with nothing evaluated.
//
// A file that is broken must still hide the titles that it would override. So where the syntax does
// not show all its titles, the file may declare any name that is written in it, and where it cannot
// be read, any name at all.
type Outline struct {
	folder Folder
	file   string
	// text is as much as could be decoded, and whole says that this is all of it.
	text  string
	whole bool
	// unreadable says that nothing is known of the file's contents.
	unreadable bool

	declared []declaration
	// complete says that the file can have no titles but the declared ones.
	complete bool
	foreign  bool
}

// unparsedOutline reads a file, and does not parse it yet.
func (f Folder) unparsedOutline(name string) *Outline {
	data, err := f.read(name)
	o := &Outline{folder: f, file: name, text: string(data), whole: err == nil}
	if err != nil {
		o.unreadable = data == nil || strings.Contains(o.text, "\x00")
	}
	return o
}

// Outline reads a file. It is safe outside a child process, since a file that is large enough to
// exhaust the parser's stack is judged by its text alone.
func (f Folder) Outline(name string) *Outline {
	const mostParsed = 512 << 10
	o := f.unparsedOutline(name)
	if len(o.text) <= mostParsed {
		o.parse()
	}
	return o
}

func (f Folder) outlines() (all []*Outline) {
	for _, file := range filename.Titles(f.FS) {
		o := f.unparsedOutline(file)
		o.parse()
		all = append(all, o)
	}
	return all
}

// worthParsing is false if the text alone shows that the file declares none of some names.
func (o *Outline) worthParsing(names ...string) bool {
	const escape, interpolation = `\`, `\(`
	if o.unreadable || strings.Count(o.text, escape) > strings.Count(o.text, interpolation) {
		return true
	}
	folded := Fold(o.text)
	return slices.ContainsFunc(names, func(name string) bool { return o.calledAfter(name) || strings.Contains(folded, Fold(name)) })
}

func (o *Outline) parse() {
	if o.folder.builtIn {
		if known := builtInSnapshot().node(outlineKey(o.file), o.folder.shown); known != nil {
			for _, title := range known.Fields {
				o.declared = append(o.declared, declarationsOf(title)...)
			}
			o.complete = true
			return
		}
	}
	tree, err := parser.ParseFile(o.folder.shown(o.file), o.text, parser.Version(cueVersion))
	parsed := err == nil && o.whole
	for _, titles := range fieldsNamed(tree.Decls, "titles") {
		for _, title := range childFields(titles) {
			o.declare(title)
		}
	}
	o.unreadable = o.unreadable && o.declared == nil
	o.complete = parsed && o.declared != nil && !slices.ContainsFunc(tree.Decls, mayHideTitles)
	o.foreign = !o.unreadable && isForeign(o.file, o.text, tree, parsed)
}

func (o *Outline) declare(title *ast.Field) {
	name := labelOf(title)
	if name == "" || isHidden(title.Label) {
		return
	}
	o.declared = append(o.declared, declaration{name, name, position(title.Pos())})
	for _, field := range childFields(title) {
		if list, ok := field.Value.(*ast.ListLit); ok && labelOf(field) == "aliases" {
			for _, alias := range list.Elts {
				o.declareOther(alias, name)
			}
		} else if labelOf(field) == "record_name" {
			o.declareOther(field.Value, name)
		}
	}
}

// declareOther adds another name of a title, if it is plainly written.
func (o *Outline) declareOther(written ast.Expr, title string) {
	if lit, ok := written.(*ast.BasicLit); ok {
		if other, err := literal.Unquote(lit.Value); err == nil {
			o.declared = append(o.declared, declaration{other, title, position(lit.Pos())})
		}
	}
}

// mayHideTitles reports whether a top-level declaration could give a title whose name is not written
// as a label under `titles`. Another regular field could, as it may be `titles` misspelt.
func mayHideTitles(decl ast.Decl) bool {
	switch decl := decl.(type) {
	case *ast.Package, *ast.ImportDecl, *ast.CommentGroup, *ast.Attribute, *ast.LetClause:
		return false
	case *ast.Field:
		return !isHidden(decl.Label) && (labelOf(decl) != "titles" || !isWrittenOut(decl.Value))
	}
	return true
}

// isWrittenOut reports whether a value is a struct that has only named fields and patterns.
func isWrittenOut(value ast.Expr) bool {
	if both, ok := value.(*ast.BinaryExpr); ok {
		return both.Op == token.AND && isWrittenOut(both.X) && isWrittenOut(both.Y)
	}
	body, ok := value.(*ast.StructLit)
	return ok && !slices.ContainsFunc(body.Elts, func(decl ast.Decl) bool {
		field, ok := decl.(*ast.Field)
		if !ok {
			return true
		}
		_, pattern := field.Label.(*ast.ListLit)
		return !pattern && labelOf(field) == ""
	})
}

// Names lists the names, and the names in records, that are written for the file's titles.
func (o *Outline) Names() (names []string) {
	for _, d := range o.declared {
		names = append(names, d.name)
	}
	return names
}

// Foreign reports whether the file is CUE that has nothing to do with titles.
func (o *Outline) Foreign() bool { return o.foreign }

// MayDeclare reports whether a name might find one of the file's titles, were the file in order.
func (o *Outline) MayDeclare(name string) bool {
	switch {
	case declares(o.declared, name):
		return true
	case o.complete || o.foreign || Fold(name) == "":
		return false
	}
	return o.unreadable || o.declared == nil && o.calledAfter(name) || o.mentions(name)
}

var wordBreaks = strings.NewReplacer("-", "", "_", "")

// calledAfter reports whether the file has the name of a title. File names have other marks for spaces.
func (o *Outline) calledAfter(name string) bool {
	return wordBreaks.Replace(Fold(filename.Trim(o.file, filename.CUE))) == wordBreaks.Replace(Fold(name))
}

// noName matches what is never the name of a title of the file: a comment, the title that it
// extends, and the word that a title's name follows. A line end parts names too.
var noName = regexp.MustCompile(`//.*|\bextends\b"?[\s:=]*["“'‘][^"”'’\n]*|\btitles\b|\n`)

// mentions reports whether a name stands by itself in the text, as a label or a string would, however mistyped its marks.
func (o *Outline) mentions(name string) bool {
	const marks = `["“”'‘’:;={},]`
	alone, err := regexp.Compile(marks + regexp.QuoteMeta(Fold(name)) + marks)
	return err == nil && alone.MatchString(":"+Fold(noName.ReplaceAllString(o.text, ":"))+":")
}

// labelOf is empty for a pattern or a computed label.
func labelOf(f *ast.Field) string {
	label, _, _ := ast.LabelName(f.Label)
	return label
}

func fieldsNamed(decls []ast.Decl, name string) (found []*ast.Field) {
	for _, decl := range decls {
		if f, ok := decl.(*ast.Field); ok && (name == "" || labelOf(f) == name) {
			found = append(found, f)
		}
	}
	return found
}

func childFields(f *ast.Field) (found []*ast.Field) {
	for _, s := range structsOf(f.Value) {
		found = append(found, fieldsNamed(s.Elts, "")...)
	}
	return found
}
