package load

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

var (
	// notCode matches a comment or a string. A block string ends at the next three quotes, or else with the file.
	notCode = regexp.MustCompile(`//.*|#*"""(?s:.*?)(?:"""#*|\z)|#+".*?"#+|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	// closedBlock matches a block string whose closing quotes stand first on their line, as CUE asks.
	closedBlock = regexp.MustCompile(`\n[ \t]*"""#*\z`)
	// runOn matches the end of a string that a word follows, which shows that its quotes were paired wrongly.
	runOn = regexp.MustCompile(`~[^~\s,:)\]}+&|=!?]`)
)

// codeLines gives a file's lines with each byte of a comment as a space, and of a string as a tilde.
// It ends at a block string that is not closed, whose opening quotes it keeps.
func codeLines(text string) []string {
	code := []byte(text)
	for _, span := range notCode.FindAllStringIndex(text, -1) {
		found, blank := text[span[0]:span[1]], byte('~')
		if block := strings.TrimLeft(found, "#"); strings.HasPrefix(block, `"""`) && !closedBlock.MatchString(block) {
			code = code[:span[1]-len(block)+len(`"""`)]
			break
		} else if found[0] == '/' {
			blank = ' '
		}
		for i := span[0]; i < span[1]; i++ {
			if code[i] != '\n' {
				code[i] = blank
			}
		}
	}
	return strings.Split(string(code), "\n")
}

// unclosed finds the quote or bracket that was left open at or before a syntax error. If there is none, it gives "".
func unclosed(lines []string, failed diag.Pos) (diag.Pos, string) {
	for n, line := range lines {
		quote := strings.IndexAny(line, `"'`)
		if quote < 0 {
			continue
		}
		if n >= failed.Line {
			return failed, "" // brackets cannot be counted past it
		}
		if strings.HasSuffix(line, `"""`) {
			return diag.Pos{File: failed.File, Line: n + 1, Column: quote + 1},
				`this """ is not closed; end the text with """ on its own line`
		}
		if span := runOn.FindStringIndex(line[:quote]); span != nil {
			quote = len(strings.TrimRight(line[:span[0]], "~"))
		}
		return diag.Pos{File: failed.File, Line: n + 1, Column: quote + 1}, "this quote has no partner; a string needs one at each end"
	}
	b := unclosedBracket(lines)
	if b == nil || b.line >= failed.Line {
		return failed, ""
	}
	end := b.line
	for n := b.line + 1; n < len(lines); n++ {
		if strings.TrimSpace(lines[n]) == "" {
			continue
		}
		if indentation(lines[n]) <= indentation(lines[b.line]) {
			break
		}
		end = n
	}
	where := "on this line"
	if end > b.line {
		where = fmt.Sprintf("after line %d", end+1)
	}
	if strings.TrimSpace(strings.Join(lines[end+1:], "")) == "" {
		where += ", unless the file is cut short"
	}
	return diag.Pos{File: failed.File, Line: b.line + 1, Column: b.column + 1},
		fmt.Sprintf("this %c is not closed; by the indentation, its %c belongs %s", openers[b.sort], closers[b.sort], where)
}

const openers, closers = "{[(", "}])"

// bracket is an opening one. Its line and column count from 0, and sort is its place in openers.
type bracket struct{ line, column, sort int }

// unclosedBracket pairs brackets up. One that lacks its closer takes its parent's, which is of another sort or indented less,
// and so on outwards. If an outer one still gets its own, the indentation was only untidy.
func unclosedBracket(lines []string) *bracket {
	var open []bracket
	var suspect *bracket
	code := strings.Join(lines, "")
	ifShort := func(b *bracket) *bracket {
		if strings.Count(code, openers[b.sort:b.sort+1]) <= strings.Count(code, closers[b.sort:b.sort+1]) {
			return nil
		}
		return b
	}
	for n, line := range lines {
		for column, char := range line {
			if sort := strings.IndexRune(openers, char); sort >= 0 {
				open = append(open, bracket{n, column, sort})
			}
			sort := strings.IndexRune(closers, char)
			if sort < 0 {
				continue
			}
			if len(open) == 0 {
				return nil
			}
			last := open[len(open)-1]
			open = open[:len(open)-1]
			switch outdent := indentation(lines[last.line]) - indentation(line); {
			case sort != last.sort && suspect != nil && suspect.sort == last.sort && last.line < suspect.line:
				return ifShort(suspect)
			case sort != last.sort:
				return ifShort(&last)
			case outdent > 0 && suspect == nil:
				suspect = &last
			case outdent == 0 && suspect != nil && last.line < suspect.line && strings.TrimSpace(line[:column]) == "":
				suspect = nil
			}
		}
	}
	if len(open) == 0 {
		return nil
	}
	if suspect == nil {
		return &open[len(open)-1]
	}
	return suspect
}

func indentation(line string) int {
	blanks := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return len(blanks) + 3*strings.Count(blanks, "\t")
}
